import { groupBy } from '../../../collections/groups.js';
import { stepsOf } from '../../../json/pointer.js';
import { checkShape } from '../../../json/shape.js';
import type { Parsed } from '../../../model/document.js';
import { isObject, type Json, type JsonObject, type ParsedJson } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { quote } from '../../../text/phrases.js';
import { withExactNumbers } from '../exact-numbers.js';
import { repeatedIds } from '../repeated-ids.js';
import { MATRIX_VERSIONS, ROW_MEMBERS_SINCE, unknownVersion } from '../versions.js';
import { whyMalformed } from './legality.js';
import { validateManifest, validateMatrix } from './suite.generated.cjs';
import type { Case, Suite } from './suite.js';
import type { Row } from './suite.schema.js';

/** The well-formed rows of a refused suite are kept, so that they are still run in the same pass. */
export function parseSuite(json: ParsedJson): Parsed<Suite> {
  const root = isObject(json.value) ? json.value : {};
  const { suiteVersion, matrixVersion = '1' } = root;
  const isManifest = suiteVersion !== undefined || isManifestWithoutVersion(root);
  const ofVersion = isManifest ? null : unknownVersion('matrixVersion', matrixVersion, MATRIX_VERSIONS);
  if (ofVersion) return { problems: [ofVersion] };
  const { problems: shapeProblems } = checkShape(isManifest ? validateManifest : validateMatrix, json.value);
  if (!Array.isArray(root.cases)) return { problems: shapeProblems };

  const problems = shapeProblems.concat(repeatedIds(root.cases, 'cases', 'case'));
  const malformed = new Set(shapeProblems.map(({ pointer }) => rowOf(pointer)));
  // A fault of the whole document may mean that validation stopped before the last rows.
  if (shapeProblems.some(({ pointer }) => pointer === '')) return { problems };

  const cases: Case[] = [];
  const exactRows = (withExactNumbers(json) as JsonObject).cases as Row[];
  (root.cases as Row[]).forEach((plain, at) => {
    if (malformed.has(at)) return;
    // Only facts are compared by exact value. A `workBudget` has to stay a number.
    const exact = exactRows[at] as Row;
    const row = exact === plain ? plain : { ...plain, facts: exact.facts };
    const fault = expectationFault(row, isManifest, matrixVersion);
    if (fault === null) cases.push({ row, at });
    else problems.push(rowProblem(row, at, fault));
  });
  const groups = isManifest
    ? [...groupBy(cases, ({ row }) => row.pack)].map(([pack, ofPack]) => ({ pack, cases: ofPack }))
    : [{ pack: null, cases }];
  const complete = cases.length === root.cases.length;
  return { data: { suiteVersion: isManifest ? String(suiteVersion) : null, groups, complete }, problems };
}

/** Read as a matrix, such a manifest would get an error for each row instead of one for the missing member. */
function isManifestWithoutVersion({ cases, matrixVersion }: JsonObject): boolean {
  const hasRows = Array.isArray(cases) && cases.length > 0;
  return hasRows && matrixVersion === undefined && cases.every((row) => isObject(row) && 'pack' in row);
}

function rowOf(pointer: string): number | undefined {
  const [member, index] = stepsOf(pointer) ?? [];
  return member === 'cases' ? Number(index) : undefined;
}

interface RowFault {
  member?: keyof Row;
  /** Completes "Case X …". */
  text: string;
}

function rowProblem(row: Row, at: number, { member, text }: RowFault): Problem {
  const pointer = member === undefined ? `/cases/${at}` : `/cases/${at}/${member}`;
  return { rule: 'schema/invalid', message: `Case ${quote(row.id)} ${text}`, pointer };
}

function expectationFault(row: Row, isManifest: boolean, matrixVersion: Json): RowFault | null {
  const { expectedDisposition: disposition, expectedErrorClass: errorClass } = row;
  if (disposition && errorClass) {
    const text = 'expects both a disposition and an error, and an evaluation gives only one. Remove one of them.';
    return { member: 'expectedErrorClass', text };
  }
  if (!disposition && !errorClass)
    return { text: 'expects nothing. Add "expectedDisposition" or "expectedErrorClass".' };
  if (disposition && row.expectedErrorPhase) {
    return { member: 'expectedErrorPhase', text: 'has "expectedErrorPhase" but expects no error. Remove it.' };
  }
  if (errorClass && row.expectedHandoffTarget !== undefined) {
    const member = 'expectedHandoffTarget';
    return { member, text: `has "${member}" beside an error, which hands off to nobody. Remove it.` };
  }
  for (const [member, since] of Object.entries(ROW_MEMBERS_SINCE)) {
    const isTooEarly = member in row && Number(matrixVersion) < Number(since);
    if (!isTooEarly) continue;
    const text = `has "${member}", which version ${matrixVersion} lacks. Set "matrixVersion" to "${since}".`;
    return { member: member as keyof Row, text };
  }
  // The corpus schema fixes a disposition's form. A matrix leaves it to `case/illegal`.
  const malformed = isManifest && disposition ? whyMalformed(disposition) : null;
  return malformed ? { member: 'expectedDisposition', text: `expects a malformed disposition. ${malformed}` } : null;
}
