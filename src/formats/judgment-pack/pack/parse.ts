import type { ErrorObject } from 'ajv';
import { checkShape } from '../../../json/shape.js';
import { placeName } from '../../../json/shape-message.js';
import type { Parsed } from '../../../model/document.js';
import { isObject, type ParsedJson } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { withExactNumbers } from '../exact-numbers.js';
import { loneSurrogates } from '../surrogates.js';
import { ANNOTATIONS, SPEC_VERSIONS, unknownVersion } from '../versions.js';
import { validatePack } from './pack.generated.cjs';
import type { Pack } from './pack.schema.js';
import { referenceProblems } from './references.js';
import { withValuesOfSets } from './value-sets.js';

/** Versions that are not read, but have the document rules of one that is. So their other faults are named at once. */
const SUCCESSORS = new Map([
  ['0.1.0-draft', { version: '0.2.0-draft', why: 'nothing else in the format changed' }],
  ['0.4.0-draft', { version: '0.5.0', why: 'that draft was released under this number' }],
  ['0.4.0', { version: '0.5.0', why: 'no pack has version 0.4.0, since the release of that number holds "0.3.0"' }],
]);

/** Checks the text, the schema and the references. Only a pack with no problems has `data`. */
export function parsePack(json: ParsedJson): Parsed<Pack> {
  const root = isObject(json.value) ? json.value : {};
  const { specVersion } = root;
  const successor = typeof specVersion === 'string' ? SUCCESSORS.get(specVersion) : undefined;
  const remedy = successor && `Set "specVersion" to "${successor.version}"; ${successor.why}.`;
  const ofVersion = unknownVersion('specVersion', specVersion, SPEC_VERSIONS, remedy);
  if (ofVersion && !successor) return { problems: [ofVersion] };

  const value = successor ? { ...root, specVersion: successor.version } : json.value;
  const ofShape = checkShape(validatePack, value, { explain }).problems;
  const ofText = loneSurrogates(value, specVersion).map(({ pointer, onName }): Problem => {
    const message = 'This text holds half of a surrogate pair, such as \\ud800 alone. Write the whole character.';
    return { rule: 'json/syntax', message, pointer, onName };
  });
  const problems = [...(ofVersion ? [ofVersion] : []), ...ofText, ...ofShape, ...referenceProblems(value, ofShape)];
  if (problems.length > 0) return { problems };
  return { data: withValuesOfSets(withExactNumbers(json) as unknown as Pack), problems };
}

function explain(error: ErrorObject): string | undefined {
  if (error.keyword === 'pattern' && error.data === ANNOTATIONS) {
    return `${placeName(error)} cannot have "${ANNOTATIONS}". Annotations go on the pack, an outcome, a rule or an entry of a value set, and are never required. Remove it here.`;
  }
  const comment: string | undefined = error.parentSchema?.$comment;
  return comment && `${placeName(error)} ${comment}`;
}
