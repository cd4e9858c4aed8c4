// Decides the state of each anchor of a document, and whether the base had it in that state already.
import { followPath } from '../../citations/follow-path.js';
import type { ChangeContext, Doc, Side } from '../../model/format.js';
import type { Snapshot } from '../../model/snapshot.js';
import { type Citation, citedPath, type Entry, type Findings } from './document.js';
import type { Anchor, Finding } from './findings.schema.js';
import { follow, followByHash } from './follow.js';
import { Inquiry } from './inquiry.js';
import { olderOriginOf, originOf } from './origin.js';
import { type Precedent, precedentOf } from './precedent.js';
import { holdsAt, whereEachHolds } from './rehydrate.js';
import { reject, rejectUnresolved } from './reject.js';
import { gravityOf, type Verdict } from './verdict.js';

export interface JudgedAnchor {
  anchor: Anchor;
  pointer: string;
  verdict: Verdict;
  /** It fails, and its state is no worse than at the base. */
  inherited: boolean;
}

export interface JudgedFinding extends Entry {
  anchors: JudgedAnchor[];
}

export interface Setting {
  side: Side;
  /** Null in an audit. */
  change: Pick<ChangeContext<Findings>, 'base' | 'before'> | null;
  /** Looks further back for an anchor's old text than a check does. It is asked before any search by hash. */
  recall?(finding: Finding, citation: Citation): Promise<{ held: Citation; from: Snapshot } | null>;
}

type Judgement = Pick<JudgedAnchor, 'verdict' | 'inherited'>;

interface Inquiries {
  here: Inquiry;
  base: Inquiry;
}

/** All that is left to decide about one anchor, once every revision that it needs has been read. */
type Decision = (inquiries: Inquiries) => Judgement | Promise<Judgement>;

export async function judgeAnchors(doc: Doc<Findings>, setting: Setting): Promise<JudgedFinding[]> {
  const { side, change } = setting;
  const { entries } = doc.data;
  const uses = entries.flatMap(({ finding }) =>
    finding.anchors.map((anchor) => ({ finding, anchor, path: citedPath(doc, anchor) })),
  );
  const holding = await whereEachHolds(side.tree, uses);
  const failing = uses.filter((use) => !holding.has(use.anchor));
  const decisions = await Promise.all(failing.map(({ finding, anchor }) => prepare(doc, finding, anchor, setting)));

  // Searches start only now, in the document's order, so the order in which files arrive cannot share out the budget.
  const hashes = new Set(failing.map(({ anchor }) => anchor.hash));
  const inquiries = { here: new Inquiry(side, hashes), base: new Inquiry(change?.base ?? side, hashes) };
  const judgements = (await Promise.all(decisions.map((decide) => decide(inquiries)))).values();
  return entries.map(({ finding, pointer }) => ({
    finding,
    pointer,
    anchors: finding.anchors.map((anchor, index): JudgedAnchor => {
      const cited = holding.get(anchor);
      const { verdict, inherited } = cited ? fresh({ state: 'holds', cited }) : (judgements.next().value as Judgement);
      return { anchor, pointer: `${pointer}/anchors/${index}`, verdict, inherited };
    }),
  }));
}

const fresh = (verdict: Verdict): Judgement => ({ verdict, inherited: false });

/** For an anchor that does not hold. */
async function prepare(doc: Doc<Findings>, finding: Finding, anchor: Anchor, setting: Setting): Promise<Decision> {
  const { side, change } = setting;
  const path = citedPath(doc, anchor);
  if (path === null) return ({ here }) => fresh(rejectUnresolved(doc, anchor, here));
  const citation = { anchor, path };
  const recalled = async (): Promise<Decision | undefined> => {
    const earlier = await setting.recall?.(finding, citation);
    return earlier ? async ({ here }) => fresh(await follow(earlier.held, earlier.from, here)) : undefined;
  };
  if (change === null) {
    const origin = await originOf(doc, citation, side);
    if (origin) return async ({ here }) => fresh(await follow(citation, origin, here));
  } else {
    const precedent = await precedentOf({ doc, finding, anchor }, side, change);
    if (precedent) {
      if (await holdsAt(change.base.tree, precedent.citation)) {
        return async ({ here }) => fresh(await follow(precedent.citation, change.base.tree, here));
      }
      const origin =
        (await originOf(precedent.doc, precedent.citation, change.base)) ??
        (await olderOriginOf(precedent.doc, precedent.citation, change.base));
      const judgeOld: Decision = (inquiries) => judgeOldFault(precedent, origin, inquiries);
      return origin ? judgeOld : ((await recalled()) ?? judgeOld);
    }
  }
  return (await recalled()) ?? (async ({ here }) => fresh(await reject(doc, citation, here)));
}

/** For an established anchor that already failed at the base. */
async function judgeOldFault(
  { citation, carried }: Precedent,
  origin: Snapshot | null,
  { here, base }: Inquiries,
): Promise<Judgement> {
  const atBase = await (origin ? follow(citation, origin, base) : followByHash(citation, base));
  let verdict: Verdict;
  // Going on from where the base had it leaves only this change's own edits to judge.
  if (atBase.state === 'moved') verdict = await follow(atBase.now, base.tree, here);
  else if (origin) verdict = await follow(citation, origin, here);
  else {
    const file = await followPath(citation.path, base.tree, here.tree, here.history);
    verdict = await followByHash(file.state === 'moved' ? { ...citation, path: file.path } : citation, here);
  }
  return { verdict, inherited: carried && gravityOf(verdict) <= gravityOf(atBase) };
}
