// Each criterion's row of the score, against the findings that cite the criterion.
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import { isObjective, nameOf, preflightFindings, SECTIONS, sectionFindings, stateProblem } from './review.js';
import type { CriterionRow, Finding, QaState } from './state.schema.js';

interface CitingFindings {
  objective: Finding[];
  judgmentCalls: number;
}

export function criterionProblems(state: QaState): Problem[] {
  const citing = new Map<string, CitingFindings>();
  for (const { finding } of [...sectionFindings(state), ...preflightFindings(state)]) {
    if (finding.criterion == null) continue;
    const entry = citing.get(finding.criterion) ?? { objective: [], judgmentCalls: 0 };
    if (isObjective(finding)) entry.objective.push(finding);
    else entry.judgmentCalls++;
    citing.set(finding.criterion, entry);
  }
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

function faultOf(row: CriterionRow, { objective: [first, repeat], judgmentCalls }: CitingFindings): RowFault | null {
  if (first && row.satisfied) {
    return { member: 'satisfied', expected: false, because: `the objective finding ${quote(nameOf(first))} cites it` };
  }
  if (row.testable === false) return null;
  if (!first && judgmentCalls > 0 && row.earned < row.severity) {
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
