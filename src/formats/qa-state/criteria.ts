// Checks each criterion's row of the score against the findings that cite it.
import { groupBy } from '../../collections/groups.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import { findingName, isObjective, preflightFindings, SECTIONS, sectionFindings, stateProblem } from './state.js';
import type { CriterionRow, Finding, QaState } from './state.schema.js';

export function criterionProblems(state: QaState): Problem[] {
  const findings = [...sectionFindings(state), ...preflightFindings(state)].map(({ finding }) => finding);
  const citing = groupBy(findings, ({ criterion }) => criterion);
  return SECTIONS.flatMap((section) =>
    (state.score?.[section].criteria ?? []).flatMap((row, index) => {
      const cited = citing.get(row.criterion);
      const fault = cited && faultOf(row, cited);
      if (!fault) return [];
      const { member, expected, because } = fault;
      const message = `${member} of ${quote(row.criterion)} is ${row[member]}; expected ${expected}, since ${because}. Fetch the state again, or correct the row.`;
      const pointer = `/score/${section}/criteria/${index}/${member}`;
      return stateProblem('qa/score', pointer, message, `${section} ${row.criterion} ${member}`);
    }),
  );
}

interface RowFault {
  member: 'satisfied' | 'earned';
  expected: boolean | number;
  because: string;
}

/** `citing` are the findings that cite the row's criterion. There is at least one. */
function faultOf(row: CriterionRow, citing: readonly Finding[]): RowFault | null {
  const [first, repeat] = citing.filter(isObjective);
  if (first && row.satisfied) {
    return {
      member: 'satisfied',
      expected: false,
      because: `the objective finding ${quote(findingName(first))} cites it`,
    };
  }
  if (row.testable === false) return null;
  if (!first && row.earned < row.severity) {
    return {
      member: 'earned',
      expected: row.severity,
      because: 'only legal-judgment findings cite it, and they cost nothing',
    };
  }
  if (repeat && row.earned < 0)
    return { member: 'earned', expected: 0, because: 'repeated findings cost no more than one' };
  return null;
}
