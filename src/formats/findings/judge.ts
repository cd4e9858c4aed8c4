// Decides which anchors the engine may follow. An anchor that never held is rejected instead.
import { readIfHash } from '../../citations/excerpt.js';
import { resolveCitations, resolveSome } from '../../citations/resolve.js';
import { isInherited, type Resolved, stands } from '../../citations/resolved.js';
import { groupBy } from '../../collections/groups.js';
import type { Place, Status } from '../../model/citation.js';
import type { VerifyContext } from '../../model/format.js';
import { citing, useOf } from './citations.js';
import type { Entry, Findings, FindingsDoc } from './document.js';
import type { Anchor } from './findings.schema.js';
import { type Precedent, precedentOf } from './precedent.js';
import { type Rejection, Rejections } from './reject.js';

export type Verdict = Status | Rejection;

export const isRejection = (verdict: Verdict): verdict is Rejection => 'why' in verdict;

export const verdictStands = (verdict: Verdict): boolean => !isRejection(verdict) && stands(verdict);

export interface JudgedAnchor {
  anchor: Anchor;
  pointer: string;
  /** Null when it names no file of the repository. */
  resolved: Resolved | null;
  verdict: Verdict;
  /** Its state is no worse than at the base. */
  inherited: boolean;
  /** The change adds it, so `check` wants its exact hash, and only `refresh` can accept an edit. */
  isAdded?: boolean;
}

export interface JudgedFinding extends Entry {
  anchors: JudgedAnchor[];
}

export const allStand = ({ anchors }: JudgedFinding): boolean => anchors.every(({ verdict }) => verdictStands(verdict));

/** A commit that a shallow clone lacks may have the text of one of its anchors. */
export const isCutOff = ({ anchors }: JudgedFinding): boolean => anchors.some(({ resolved }) => resolved?.isCutOff);

export type Context = Omit<VerifyContext<Findings>, 'now'>;

type AnchorState = Pick<JudgedAnchor, 'resolved' | 'verdict' | 'inherited' | 'isAdded'>;

/**
 * In a change, only an anchor that the base has is followed, and one that the change adds must hold exactly.
 * With `followsOwnCommits`, as for `refresh`, it is enough that the anchor held in some commit of the branch.
 */
export async function judgeFindings(
  doc: FindingsDoc,
  context: Context,
  followsOwnCommits = false,
): Promise<JudgedFinding[]> {
  const { resolved } = await resolveCitations(doc, citing, context);
  const judgements = new Map<Anchor, AnchorState>();
  const doubtful: Resolved[] = [];
  for (const one of resolved) {
    const isAsAtBase = one.isCarried && one.before?.citation.id === one.citation.id;
    const holdsAsWritten = one.status.state === 'holds' && one.review === null;
    if (isAsAtBase || holdsAsWritten) judgements.set(useOf(one.citation).anchor, followed(one, isAsAtBase));
    else doubtful.push(one);
  }
  for (const judgement of await judgeDoubtful(doc, doubtful, context, followsOwnCommits)) {
    if (judgement?.resolved) judgements.set(useOf(judgement.resolved.citation).anchor, judgement);
  }

  const rejected = doc.data.entries.flatMap(({ finding }) =>
    finding.anchors.filter((anchor) => !judgements.has(anchor)),
  );
  const rejections = new Rejections(doc, context.side, rejected);
  const ofAnchor = new Map(doubtful.map((one) => [useOf(one.citation).anchor, one]));
  for (const anchor of rejected) {
    judgements.set(anchor, {
      resolved: ofAnchor.get(anchor) ?? null,
      verdict: await rejections.of(anchor),
      inherited: false,
    });
  }
  return doc.data.entries.map(({ finding, pointer }) => ({
    finding,
    pointer,
    anchors: finding.anchors.map((anchor, index) => ({
      anchor,
      pointer: `${pointer}/anchors/${index}`,
      ...(judgements.get(anchor) as AnchorState),
    })),
  }));
}

function followed(resolved: Resolved, mayInherit: boolean): AnchorState {
  return { resolved, verdict: resolved.status, inherited: mayInherit && isInherited(resolved) };
}

/** Null for an anchor to reject. */
async function judgeDoubtful(
  doc: FindingsDoc,
  doubtful: readonly Resolved[],
  context: Context,
  followsOwnCommits: boolean,
): Promise<(AnchorState | null)[]> {
  const { side, change } = context;
  const precedents = await Promise.all(
    doubtful.map(({ citation }) => change && precedentOf({ doc, ...useOf(citation) }, side, change)),
  );
  const uses = doubtful.map((resolved, index) => ({ resolved, precedent: precedents[index] as Precedent | null }));
  // An anchor that came from another document is followed from that one.
  for (const [before, some] of groupBy(uses, ({ precedent }) => precedent?.doc)) {
    if (!change || before === change.before) continue;
    const citations = some.map(({ resolved }) => resolved.citation);
    const again = await resolveSome(doc, citing, { ...context, change: { ...change, before } }, citations);
    for (const [index, use] of some.entries()) use.resolved = again.resolved[index] as Resolved;
  }
  const judgements = uses.map(async ({ resolved, precedent }): Promise<AnchorState | null> => {
    if (precedent) return followed(resolved, precedent.carried);
    const { citation, review, foundBy } = resolved;
    const heldAsWritten = review !== null || foundBy === 'place';
    const isFollowed = followsOwnCommits ? heldAsWritten || foundBy === 'history' : heldAsWritten && !change;
    if (isFollowed) return { ...followed(resolved, false), isAdded: change !== null };
    const place = citation.target as Place;
    const found = await readIfHash(side.tree, place, citation.hash ?? '');
    return found && { resolved, verdict: { state: 'holds', now: place, cited: found.cited }, inherited: false };
  });
  return Promise.all(judgements);
}
