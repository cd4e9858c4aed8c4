// A findings document as the check and the commands see it: each finding, its anchors, and what was decided about it.
import type { Entry, Ledger } from '../../citations/ledger/entry.js';
import { ledgerOf } from '../../citations/ledger/ledger.js';
import { Reporter } from '../../citations/views/problems.js';
import type { VerifyContext } from '../../model/format.js';
import { baseDecisions, type Decisions } from './candidates.js';
import { citing } from './citations.js';
import { type Dismissals, dismissalsAmong } from './dismissals.js';
import type { Findings, FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { findingsIn, type Located } from './located.js';
import { type Resolution, resolutionsOn } from './resolutions.js';
import { voiceOf } from './voice.js';
import { Wording } from './wording.js';

export interface Examined {
  ledger: Ledger;
  findings: Located<Entry>[];
  dismissals: Dismissals;
  resolutions: Map<Finding, Resolution>;
  /** What was decided at the base, by finding id. */
  atBase(id: string): Decisions;
  wording: Wording;
  reporter: Reporter;
}

export async function examineFindings(doc: FindingsDoc, context: VerifyContext<Findings>): Promise<Examined> {
  const { side, change } = context;
  const [ledger, wording, resolutionOf] = await Promise.all([
    ledgerOf(doc, citing, context),
    Wording.of(doc, side),
    resolutionsOn(doc, side),
  ]);
  const findings = findingsIn(doc, ledger);
  const atBase = change?.before ? await baseDecisions(change.before, { base: change.base, head: side }) : () => ({});
  const resolutions = new Map<Finding, Resolution>();
  for (const one of findings) {
    const review = resolutionOf(one);
    // A fix was reverted, and this change edits the code again. The old review does not say that this is a fix.
    const isSpent = ({ resolution, spent }: Decisions) =>
      !resolution && spent?.value.checksum === review?.value.checksum;
    if (review && !isSpent(atBase(one.finding.finding_id))) resolutions.set(one.finding, review);
  }
  const dismissals = await dismissalsAmong(findings, doc, side);
  const reporter = new Reporter(ledger, voiceOf(ledger, wording, side), context);
  return { ledger, findings, dismissals, resolutions, atBase, wording, reporter };
}
