// A findings document as the check and the commands see it: each finding, its anchors, and what was decided about it.
import type { Entry, Ledger } from '../../citations/ledger/entry.js';
import { ledgerOf } from '../../citations/ledger/ledger.js';
import { followPins } from '../../citations/ledger/standing.js';
import { isInDoubt } from '../../citations/status.js';
import { Reporter } from '../../citations/views/problems.js';
import type { Side, VerifyContext } from '../../model/side.js';
import { baseDecisions, type Decisions } from './candidates.js';
import { citing, RULES } from './citations.js';
import { type Dismissal, type Dismissals, dismissalsAmong } from './dismissals.js';
import type { Findings, FindingsDoc } from './document.js';
import type { Finding } from './findings.schema.js';
import { type Lapse, lapsesIn } from './lapses.js';
import { findingsIn, type Located, withWholeFiles } from './located.js';
import { type Resolution, resolutionsOn } from './resolutions.js';
import { voiceOf } from './voice.js';
import { Wording } from './wording.js';

export interface Examined {
  ledger: Ledger;
  findings: Located<Entry>[];
  dismissals: Dismissals;
  /** Why this change ends a dismissal that would fit a finding. */
  lapses: Map<Finding, Lapse>;
  resolutions: Map<Finding, Resolution>;
  /** What was decided at the base, by finding id. */
  atBase(id: string): Decisions;
  wording: Wording;
  reporter: Reporter;
}

export async function examineFindings(doc: FindingsDoc, context: VerifyContext<Findings>): Promise<Examined> {
  const { side, change } = context;
  const [ledger, wording] = await Promise.all([ledgerOf(doc, citing, context), Wording.of(doc, side)]);
  const findings = await withWholeFiles(findingsIn(doc, ledger), doc, side);
  const sides = change && { base: change.base, head: side };
  const atBase = sides && change.before ? (await baseDecisions(change.before, sides)).on : () => ({});
  const [dismissals, resolutions] = await Promise.all([
    dismissalsAmong(findings, doc, side),
    resolutionsAmong(findings, { doc, ledger, atBase }, context),
  ]);
  const lapses = sides ? await lapsesIn(findings, dismissals, { doc, before: change.before, sides }) : new Map();
  for (const finding of lapses.keys()) {
    dismissals.lapsed.push(dismissals.byFinding.get(finding) as Dismissal);
    dismissals.byFinding.delete(finding);
  }
  const reporter = new Reporter(ledger, voiceOf(ledger, wording, side), context);
  return { ledger, findings, dismissals, lapses, resolutions, atBase, wording, reporter };
}

async function resolutionsAmong(
  findings: readonly Located<Entry>[],
  { doc, ledger, atBase }: Pick<Examined, 'ledger' | 'atBase'> & { doc: FindingsDoc },
  { side, change }: VerifyContext<Findings>,
): Promise<Map<Finding, Resolution>> {
  const resolutionOf = await resolutionsOn(doc, side);
  const resolutions = new Map<Finding, Resolution>();
  for (const one of findings) {
    const review = resolutionOf(one);
    if (!review) continue;
    const { resolution, spent } = atBase(one.finding.finding_id);
    // A fix was reverted, and this change edits the code again. The old review does not say that this is a fix.
    if (spent?.value.checksum === review.value.checksum) continue;
    const isNew = change !== null && resolution === undefined;
    if (!isNew || (await showsFix(one, ledger, side))) resolutions.set(one.finding, review);
  }
  return resolutions;
}

/** `resolve` refuses a finding whose code stands, but a review can be written by hand, or its fix left uncommitted. */
async function showsFix({ anchors }: Located<Entry>, { records }: Ledger, side: Side): Promise<boolean> {
  if (anchors.some(({ status, before }) => isInDoubt(status) || (before && isInDoubt(before.atHead)))) return true;
  const pins = anchors.flatMap(({ citation, before }) => before?.pin ?? records.ownPins.get(citation) ?? []);
  return [...(await followPins(pins, { side, rules: RULES })).values()].some(({ status }) => isInDoubt(status));
}
