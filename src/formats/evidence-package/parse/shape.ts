import type { ErrorObject } from 'ajv';
import { checkShape, otherVersion, unsupportedVersion } from '../../../json/shape.js';
import { describeValue, placeName } from '../../../json/shape-message.js';
import { isObject, type Json, type JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { listed } from '../../../text/phrases.js';
import { Suggester } from '../../../text/suggest.js';
import { validatePackage } from '../package.generated.cjs';
import { CITING_SECTIONS, IDENTITY_MEMBERS, KEYED_SECTIONS, REFERENCES } from '../package.js';
import { eachObject } from './loose.js';
import { memberFault } from './member-fault.js';

const UPGRADE = 'Write the package in that version, or upgrade Evidence Check.';

/** The members that are needed to verify citations. With errors only elsewhere, citations are still verified. */
const READ_BY_VERIFY = [
  ['source/revision', 'scan_job_id', 'claims/statement', 'unknowns/question', 'entities/type', 'relations/type'],
  ['key', 'path', 'symbol', 'start_line', 'end_line'].map((member) => `evidence/${member}`),
  ['name', 'evidence', 'algorithm'].map((member) => `interfaces/operations/${member}`),
  KEYED_SECTIONS.flatMap((section) => ['key', 'name', ...IDENTITY_MEMBERS].map((member) => `${section}/${member}`)),
  CITING_SECTIONS.map((section) => `${section}/evidence`),
  Object.entries(REFERENCES).flatMap(([section, members]) => members.map(({ member }) => `${section}/${member}`)),
].flat();

/** An unsupported version is the only problem reported, since its other rules are unknown. */
export function checkVersion(document: JsonObject): Problem | null {
  const ofSchema = otherVersion(document, '1adk.evidence-package/1', UPGRADE);
  if (ofSchema) return ofSchema;
  const protocol = document.protocol_version;
  if ((typeof protocol === 'string' || typeof protocol === 'number') && String(protocol) !== '1') {
    return unsupportedVersion('/protocol_version', `${describeValue(protocol)} of the protocol`, '"1"', UPGRADE);
  }
  return null;
}

export function checkPackageShape(value: Json): { problems: Problem[]; isVerifiable: boolean } {
  const suggester = new Suggester();
  const { problems, usable, isSound } = checkShape(validatePackage, value, {
    unknownMemberRule: 'package/unknown-member',
    explain: (error) => explainVocabulary(error, suggester) ?? explainUncitedClaim(error),
  });
  const reversed = isObject(value) ? reversedRanges(value) : [];
  const withFaults = problems.map((problem) =>
    problem.onName ? { ...problem, fault: memberFault(value, problem.pointer, 'unknown') } : problem,
  );
  return { problems: withFaults.concat(reversed), isVerifiable: usable || isSound(READ_BY_VERIFY) };
}

function explainVocabulary(error: ErrorObject, suggester: Suggester): string | undefined {
  const words: string[] | undefined = error.parentSchema?.examples;
  if (words === undefined) return undefined;
  const hint = typeof error.data === 'string' ? suggester.didYouMean(error.data, words) : '';
  return `${placeName(error)} is ${describeValue(error.data)}; expected ${listed(words, 'or')}.${hint || ' Use one of those.'}`;
}

function explainUncitedClaim(error: ErrorObject): string | undefined {
  const place =
    error.keyword === 'required' ? `${error.instancePath}/${error.params.missingProperty}` : error.instancePath;
  const isMistyped = error.keyword === 'type' && error.data !== null;
  if (!/^\/claims\/\d+\/evidence$/.test(place) || isMistyped) return undefined;
  const claim = placeName(error).replace(/\.evidence$/, '');
  return `${claim} cites no evidence; an OBSERVED or DECLARED claim needs at least one evidence key. Add one, or make the perspective INFERRED.`;
}

function reversedRanges(document: JsonObject): Problem[] {
  const problems: Problem[] = [];
  eachObject(document.evidence, ({ start_line: start, end_line: end }, index) => {
    if (typeof start !== 'number' || typeof end !== 'number' || end >= start || end < 1) return;
    problems.push({
      rule: 'schema/invalid',
      message: `evidence[${index}].end_line is ${end}; expected at least its start_line, ${start}. Correct the range.`,
      pointer: `/evidence/${index}/end_line`,
    });
  });
  return problems;
}
