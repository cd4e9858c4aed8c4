import { checkShape, unsupportedVersion } from '../../../json/shape.js';
import type { Parsed } from '../../../model/format.js';
import { isObject, type ParsedJson } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { quote } from '../../../text/phrases.js';
import { withExactNumbers } from '../exact-numbers.js';
import { validatePack } from './pack.generated.cjs';
import type { Pack } from './pack.schema.js';
import { referenceProblems } from './references.js';

const SPEC_VERSION = '0.2.0-draft';
/** The earlier draft has the same document rules, so its other faults can be named in the same pass. */
const EARLIER_VERSION = '0.1.0-draft';

/** Checks the schema and the references. Only a pack with no problems has `data`. */
export function parsePack(json: ParsedJson): Parsed<Pack> {
  let { value } = json;
  const versionProblems: Problem[] = [];
  if (isObject(value) && typeof value.specVersion === 'string' && value.specVersion !== SPEC_VERSION) {
    versionProblems.push(otherVersion(value.specVersion));
    if (value.specVersion !== EARLIER_VERSION) return { problems: versionProblems };
    value = { ...value, specVersion: SPEC_VERSION };
  }
  const shapeProblems = checkShape(validatePack, value).problems;
  const problems = versionProblems.concat(shapeProblems, referenceProblems(value, shapeProblems));
  return problems.length > 0 ? { problems } : { data: withExactNumbers(json) as unknown as Pack, problems };
}

function otherVersion(found: string): Problem {
  const remedy =
    found === EARLIER_VERSION
      ? `Set "specVersion" to "${SPEC_VERSION}"; nothing else in the format changed.`
      : `Write the pack for that version, and set "specVersion" to "${SPEC_VERSION}".`;
  return unsupportedVersion('/specVersion', quote(found), `"${SPEC_VERSION}"`, remedy);
}
