// A findings document as the check and the commands see it: each finding, its anchors, and what was decided about it.
import type { Entry, Ledger } from '../../citations/ledger/entry.js';
import { ledgerOf } from '../../citations/ledger/ledger.js';
import { Reporter } from '../../citations/views/problems.js';
import type { VerifyContext } from '../../model/side.js';
import { citing } from './citations.js';
import { decisionsAmong } from './decisions.js';
import type { Findings, FindingsDoc } from './document.js';
import { type Located, locate } from './located.js';
import { voiceOf } from './voice.js';
import { Wording } from './wording.js';

export interface Examined extends Awaited<ReturnType<typeof decisionsAmong>> {
  ledger: Ledger;
  findings: Located<Entry>[];
  wording: Wording;
  reporter: Reporter;
}

export async function examineFindings(doc: FindingsDoc, context: VerifyContext<Findings>): Promise<Examined> {
  const { side } = context;
  const [ledger, wording] = await Promise.all([ledgerOf(doc, citing, context), Wording.of(doc, side)]);
  const findings = await locate(doc, ledger.entries, side);
  const reporter = new Reporter(ledger, voiceOf(ledger, wording, side), context);
  return { ledger, findings, wording, reporter, ...(await decisionsAmong(findings, doc, ledger, context)) };
}
