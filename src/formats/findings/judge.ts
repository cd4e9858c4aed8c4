// Gives each anchor its verdict. One that once held is followed by the citation engine, and any other is rejected.
import { readIfHash } from '../../citations/excerpt.js';
import { resolveCitations, resolveSome } from '../../citations/resolve.js';
import { isInherited, type Resolved } from '../../citations/resolved.js';
import { groupBy } from '../../collections/groups.js';
import type { Place } from '../../model/citation.js';
import type { VerifyContext } from '../../model/format.js';
import { baseAnchorOf } from './base-anchor.js';
import { anchorOf, citing } from './citations.js';
import type { Findings, FindingsDoc } from './document.js';
import type { Anchor } from './findings.schema.js';
import type { Located } from './located.js';
import { Rejections } from './reject.js';
import type { Verdict } from './verdict.js';

interface Judgement {
  /** Null when the anchor names no file of the repository. */
  resolved: Resolved | null;
  verdict: Verdict;
  /** Its state is no worse than at the base. */
  inherited: boolean;
  /** The change adds the anchor, so `check` wants its exact hash, and only `refresh` can accept an edit. */
  isAdded?: boolean;
}

export interface JudgedAnchor extends Judgement {
  anchor: Anchor;
  pointer: string;
}

export interface JudgedFinding extends Located {
  anchors: JudgedAnchor[];
}

interface Context extends Omit<VerifyContext<Findings>, 'now'> {
  /** For `refresh`: also follow an anchor that the change adds, if it held in some commit of the branch. */
  followsAdded?: true;
}

/** A commit that a shallow clone lacks may have the text of one of its anchors. */
export const isCutOff = ({ anchors }: JudgedFinding): boolean => anchors.some(({ resolved }) => resolved?.isCutOff);

export async function judgeFindings(doc: FindingsDoc, context: Context): Promise<JudgedFinding[]> {
  const { resolved } = await resolveCitations(doc, citing, context);
  const judgements = new Map<Anchor, Judgement>();
  const doubtful = new Map<Anchor, Resolved>();
  for (const one of resolved) {
    const { anchor } = anchorOf(one.citation);
    const isAsAtBase = one.isCarried && one.before?.citation.id === one.citation.id;
    const holdsAsWritten = one.status.state === 'holds' && one.review === null;
    if (isAsAtBase || holdsAsWritten) judgements.set(anchor, followed(one, isAsAtBase));
    else doubtful.set(anchor, one);
  }
  for (const judgement of await judgeDoubtful(doc, [...doubtful.values()], context)) {
    if (judgement?.resolved) judgements.set(anchorOf(judgement.resolved.citation).anchor, judgement);
  }

  const rejected = doc.data.entries.flatMap(({ finding }) =>
    finding.anchors.filter((anchor) => !judgements.has(anchor)),
  );
  const rejections = new Rejections(doc, context.side, rejected);
  for (const anchor of rejected) {
    const verdict = await rejections.of(anchor);
    judgements.set(anchor, { resolved: doubtful.get(anchor) ?? null, verdict, inherited: false });
  }
  return doc.data.entries.map(({ finding, pointer }) => {
    const anchors = finding.anchors.map((anchor, index) => ({
      anchor,
      pointer: `${pointer}/anchors/${index}`,
      ...(judgements.get(anchor) as Judgement),
    }));
    const review = anchors.find(({ resolved }) => resolved?.review)?.resolved?.review ?? null;
    return { finding, pointer, anchors, verdicts: anchors.map(({ verdict }) => verdict), review };
  });
}

function followed(resolved: Resolved, mayInherit: boolean): Judgement {
  return { resolved, verdict: resolved.status, inherited: mayInherit && isInherited(resolved) };
}

/** For anchors that the base's version of their finding lacks, and that do not simply hold. Null for one to reject. */
async function judgeDoubtful(
  doc: FindingsDoc,
  doubtful: readonly Resolved[],
  context: Context,
): Promise<(Judgement | null)[]> {
  const { side, change } = context;
  const anchors = await Promise.all(
    doubtful.map(async (resolved) => ({
      resolved,
      atBase: change && (await baseAnchorOf({ doc, ...anchorOf(resolved.citation) }, side, change)),
    })),
  );
  // An anchor that came from another document is followed from that one.
  for (const [before, some] of groupBy(anchors, ({ atBase }) => atBase?.doc)) {
    if (!change || before === change.before) continue;
    const citations = some.map(({ resolved }) => resolved.citation);
    const again = await resolveSome(doc, citing, { ...context, change: { ...change, before } }, citations);
    for (const [index, one] of some.entries()) one.resolved = again.resolved[index] as Resolved;
  }
  return Promise.all(
    anchors.map(({ resolved, atBase }) => (atBase ? followed(resolved, !atBase.isCopy) : judgeNew(resolved, context))),
  );
}

/** For an anchor that the base does not have as it is written. In an audit, that is every anchor. */
async function judgeNew(resolved: Resolved, { side, change, followsAdded }: Context): Promise<Judgement | null> {
  const { citation, review, foundBy, status, before } = resolved;
  const heldAsWritten = review !== null || foundBy === 'place';
  const heldInSomeCommit = heldAsWritten || foundBy === 'history';
  // The change brought an anchor of the base up to date, as `refresh` and `import` do, and then edited its code.
  const isUpdated = before !== null && (heldAsWritten || (heldInSomeCommit && status.state === 'stale'));
  if (change ? isUpdated : heldAsWritten) return followed(resolved, false);
  if (followsAdded && heldInSomeCommit) return { ...followed(resolved, false), isAdded: change !== null };

  const place = citation.target as Place;
  const found = await readIfHash(side.tree, place, citation.hash ?? '');
  return found && { resolved, verdict: { state: 'holds', now: place, cited: found.cited }, inherited: false };
}
