// Checks what a record says about its own run: its oracles, judges and disclosures.
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import { about, judgedIdentity, judgedName, oracleIdentity, RECORD } from './identity.js';
import type { RunRecord } from './record.schema.js';

export function unsupportedDispositions({ findings, oracleDispositions }: RunRecord): Problem[] {
  const defects = findings.filter((finding) => finding.findingType === 'defect');
  const defectOf = new Map(defects.map((defect) => [defect.oracleId, defect.findingId]));
  const problems: Problem[] = [];
  oracleDispositions.forEach((oracle, index) => {
    const { oracleId, disposition, observationIds } = oracle;
    const report = (member: string, fault: string): void => {
      problems.push({
        rule: 'record/disposition',
        message: `The oracle ${quote(oracleId)} is ${disposition}, but ${fault}`,
        ...about(`/oracleDispositions/${index}/${member}`, oracleIdentity(oracle), member),
      });
    };
    if (disposition !== 'not-attempted' && observationIds.length === 0) {
      report('observationIds', 'cites no observation. Cite those that show it, or mark it not-attempted.');
    }
    const defect = defectOf.get(oracleId);
    if (disposition === 'violated' && defect === undefined) {
      report('disposition', 'no defect names it. Add the finding, or correct the disposition.');
    } else if (disposition !== 'violated' && defect !== undefined) {
      report('disposition', `the defect ${quote(defect)} names it. Mark it violated, or correct the finding.`);
    }
  });
  return problems;
}

export function unscoredCriteria({ judgeResults }: RunRecord): Problem[] {
  return judgeResults.flatMap((result, index) =>
    result.score === null
      ? {
          rule: 'record/unscored',
          message: `The judge's score for ${quote(judgedName(result))} is null; expected a whole number. Run the judge again and seal a new record.`,
          ...about(`/judgeResults/${index}/score`, judgedIdentity(result), 'score'),
        }
      : [],
  );
}

export function disclosedGaps({ evidenceDisclosure, invalidReason }: RunRecord): Problem[] {
  const gap = (pointer: string, what: string): Problem => ({
    rule: 'record/incomplete',
    message: `The record says that ${what}, so its results may not hold. Remove the cause and run the evaluation again.`,
    ...about(pointer, RECORD, pointer),
  });
  const problems: Problem[] = [];
  if (evidenceDisclosure.reportedIncomplete) {
    problems.push(gap('/evidenceDisclosure/reportedIncomplete', 'its evidence is incomplete'));
  }
  if (invalidReason != null) problems.push(gap('/invalidReason', `its run is invalid (${quote(invalidReason)})`));
  return problems;
}
