// Names the fault of an anchor that does not hold and is not established.
import type { Doc } from '../../model/format.js';
import { resolvePath, whyUnsafe } from '../../text/paths.js';
import { quote } from '../../text/phrases.js';
import { type Citation, type Findings, writtenPath } from './document.js';
import { explainLayout, explainMiss, explainSlip } from './explain.js';
import type { Anchor } from './findings.schema.js';
import type { Copies, Inquiry } from './inquiry.js';
import { describePlace, describePosition } from './place.js';
import { holdsAt, rehydrate } from './rehydrate.js';
import type { Rejection, Verdict } from './verdict.js';

/** For an anchor whose source is not declared, or whose path leaves the repository. */
export function rejectUnresolved(doc: Doc<Findings>, anchor: Anchor, { suggester }: Inquiry): Rejection {
  const written = writtenPath(doc.data, anchor);
  if (written !== undefined) {
    const why = `The path ${quote(written)} ${whyUnsafe(written) ?? 'leaves the repository'}, and an anchor cites only files inside the repository.`;
    return { state: 'source-mismatch', why };
  }
  const name = anchor.kind === 'text' ? anchor.source : '';
  const why = `The source ${quote(name)} is not declared in "sources".${suggester.didYouMean(name, doc.data.sources.keys())}`;
  return { state: 'source-mismatch', why };
}

export async function reject(doc: Doc<Findings>, citation: Citation, inquiry: Inquiry): Promise<Verdict> {
  const { anchor, path } = citation;
  const there = await rehydrate(inquiry.tree, path, anchor);
  if (there.state === 'no-file') return { state: 'source-mismatch', why: explainMiss(path, there, inquiry) };

  const place = describePlace(anchor, path);
  const layout = await explainLayout(citation, inquiry);
  if (there.state === 'unreadable') {
    if (layout === null) return { state: 'unreadable', path, unreadable: there.unreadable };
    return { state: 'out-of-range', why: `The file ${quote(path)} is not a table as the anchor reads it. ${layout}` };
  }
  const state = there.state === 'found' ? 'fabricated' : 'out-of-range';
  const fault = there.state === 'found' ? `The hash is not that of ${place}.` : explainMiss(path, there, inquiry);
  if (layout !== null) return { state: there.state === 'found' ? 'source-mismatch' : state, why: `${fault} ${layout}` };

  const inFile = await inquiry.search(citation);
  const [copy] = 'copies' in inFile ? inFile.copies : [];
  if (copy) {
    const cited = (await holdsAt(inquiry.tree, copy)) ?? undefined;
    const isExcerpt = anchor.kind !== 'artifact';
    // A pointer or a column name would quote the cited file.
    const owner = isExcerpt ? describePosition(copy.anchor) : `another value, at line ${cited?.start_line ?? 1}`;
    const why = `${fault} The hash belongs to ${owner}.`;
    return { state: state === 'fabricated' ? 'source-mismatch' : state, why, cited, displaced: isExcerpt };
  }
  const slip = there.state === 'found' ? explainSlip(anchor, there) : null;
  if (slip !== null) return { state, why: `${fault} ${slip}` };
  const inSources = 'copies' in inFile ? await searchOtherSources(doc, citation, inquiry) : inFile;
  if ('notSearched' in inSources) {
    if (state === 'out-of-range') return { state, why: fault };
    return { state, why: fault, notSearched: { path, reason: inSources.notSearched } };
  }
  const [other] = inSources.copies;
  if (other?.anchor.kind !== 'text') return { state, why: fault };
  return {
    state: 'source-mismatch',
    why: `${fault} The hash belongs to ${describePosition(other.anchor)} of the source ${quote(other.anchor.source)}.`,
    cited: (await holdsAt(inquiry.tree, other)) ?? undefined,
  };
}

async function searchOtherSources(doc: Doc<Findings>, { anchor, path }: Citation, inquiry: Inquiry): Promise<Copies> {
  if (anchor.kind !== 'text') return { copies: [] };
  if (!inquiry.takeLooks(doc.data.sources.size - 1)) {
    return { notSearched: 'a search of the other sources is over the work budget' };
  }
  for (const [source, written] of doc.data.sources) {
    const other = resolvePath(doc.root, written);
    if (other === null || other === path) continue;
    const found = await inquiry.search({ anchor: { ...anchor, source }, path: other }, inquiry.otherSourcesBudget);
    if ('notSearched' in found || found.copies.length > 0) return found;
  }
  return { copies: [] };
}
