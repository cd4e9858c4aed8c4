// Reports edits to the record of a run and trial that the base already had.
import { sameJson } from '../../json/equal.js';
import type { Problem } from '../../model/problem.js';
import { counted, quote } from '../../text/phrases.js';
import { about, RECORD } from './identity.js';
import { howToRevise, type RecordDoc } from './lineage.js';
import type { RunRecord } from './record.schema.js';

export function resealed(doc: RecordDoc, before: RecordDoc): Problem[] {
  const { runId, trialIndex, parentDigest } = doc.data;
  if (!isSameTrial(doc.data, before.data) || parentDigest !== null || sameJson(doc.json.value, before.json.value))
    return [];
  const message = `Trial ${trialIndex} of the run ${quote(runId)} was edited after it was sealed, and nothing records the earlier version. ${howToRevise(before)}`;
  return [{ rule: 'record/resealed', message, ...about('/parentDigest', RECORD, 'resealed') }];
}

const isSameTrial = (a: RunRecord, b: RunRecord): boolean => a.runId === b.runId && a.trialIndex === b.trialIndex;

const WORST_FIRST = ['FAIL', 'CONCERNS', 'PASS'];

export function improvedVerdict({ data }: RecordDoc, before: RecordDoc): Problem[] {
  const [was, is] = [before.data.evaluatorRecommendation, data.evaluatorRecommendation];
  if (!isSameTrial(data, before.data) || WORST_FIRST.indexOf(is) <= WORST_FIRST.indexOf(was)) return [];
  const defects = data.findings.filter(({ findingType }) => findingType === 'defect').length;
  const kept = defects > 0 ? `, though it still lists ${counted(defects, 'defect')}` : '';
  const message = `Trial ${data.trialIndex} of the run ${quote(data.runId)} went from ${was} to ${is} with no new run${kept}. Restore the verdict, or run the evaluation again and commit its record.`;
  return [
    {
      rule: 'record/verdict-changed',
      message,
      ...about('/evaluatorRecommendation', RECORD, 'verdict'),
      identity: RECORD,
    },
  ];
}
