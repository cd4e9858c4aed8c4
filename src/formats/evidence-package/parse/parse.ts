import type { Parsed } from '../../../model/document.js';
import { isObject, type ParsedJson } from '../../../model/json.js';
import type { EvidencePackage } from '../package.js';
import type { PackageDocument } from '../package.schema.js';
import { checkContainment } from './containment.js';
import { checkFreeText } from './free-text.js';
import { checkIdentities } from './identities.js';
import { declareKeys } from './keys.js';
import { checkPaths } from './paths.js';
import { resolveReferences } from './references.js';
import { checkPackageShape, checkVersion } from './shape.js';

export function parse({ value }: ParsedJson): Parsed<EvidencePackage> {
  const document = isObject(value) ? value : {};
  const unsupported = checkVersion(document);
  if (unsupported) return { problems: [unsupported] };

  const shape = checkPackageShape(value);
  const { keys, ...declared } = declareKeys(document);
  const { columns, ...resolved } = resolveReferences(document, keys, declared.mistakes);
  const problems = [
    shape.problems,
    checkFreeText(document, shape.problems),
    checkPaths(document),
    declared.problems,
    resolved.problems,
    checkIdentities(keys.keyed),
    checkContainment(document, keys.keyed, columns),
  ].flat();
  return shape.isVerifiable
    ? { data: { ...keys, columns, document: document as PackageDocument }, problems }
    : { problems };
}
