// The results of the change's own scan that no document has.
import { FORMATS } from '../formats/registry.js';
import type { Side } from '../model/side.js';
import { judge } from './judge.js';
import type { Outcome } from './outcome.js';

/** Call it once the documents are verified. The scan is no file of the repository, so its diagnostics have no path. */
export async function examineScan(side: Side, base: Side | null, now: Date, notes: string[]): Promise<Outcome[]> {
  const { scan } = side.proposal;
  const verification = scan && (await FORMATS.find(({ verifyScan }) => verifyScan)?.verifyScan?.(side, base, now));
  if (!verification) return [];
  const { problems, unchecked, notes: own = [] } = verification;
  notes.push(...own);
  const status = 'accepted';
  const document = { path: scan.name, base_path: null, format: 'sarif', status, unchecked } as const;
  const judged = judge(problems, { settings: side.settings });
  return [{ path: null, json: null, judged, document: { ...document, notes: [], changes: [], baseJson: null } }];
}
