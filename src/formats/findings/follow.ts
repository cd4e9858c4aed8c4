// What became of an established anchor.

import { readCited } from '../../citations/cited-file.js';
import { followPath } from '../../citations/follow-path.js';
import { followExcerpt } from '../../citations/text/exact.js';
import type { Artifact } from '../../citations/values/artifact.js';
import { openArtifact } from '../../citations/values/open.js';
import { isContainer } from '../../model/json.js';
import type { Snapshot } from '../../model/snapshot.js';
import { quote } from '../../text/phrases.js';
import type { Citation } from './document.js';
import { explainLayout, explainMiss } from './explain.js';
import type { ArtifactAnchor } from './findings.schema.js';
import type { Inquiry } from './inquiry.js';
import { citationAt, describePlace, spanOf } from './place.js';
import { holdsAt, rehydrate } from './rehydrate.js';
import type { Verdict } from './verdict.js';

/** For an anchor that fails as it is written, so wherever its excerpt is found, it has moved. `held` holds in `from`. */
export async function follow(held: Citation, from: Snapshot, inquiry: Inquiry): Promise<Verdict> {
  const { anchor, path } = held;
  if (anchor.kind === 'artifact') return followValue(anchor, path, from, inquiry);
  const { tree, history, budget } = inquiry;
  const followed = await followExcerpt({ from, path, span: spanOf(anchor) }, tree, history, budget);
  switch (followed.state) {
    case 'in-place':
      return (await movedTo(held, inquiry)) ?? fileGone(path);
    case 'moved':
      return { state: 'moved', now: citationAt(anchor, followed.path, followed.span), cited: followed.cited };
    case 'stale': {
      if (followed.cited === null) return fileGone(path);
      const how = followed.whiteSpaceOnly ? 'changed in white space only' : 'edited or deleted';
      const { cited } = followed;
      const successor = followed.successor && citationAt(anchor, cited.path, followed.successor);
      return { state: 'stale', why: `The text at ${describePlace(anchor, path)} was ${how}.`, cited, successor };
    }
    case 'not-searched':
      return { ...followed, path };
    default:
      return followed;
  }
}

/** The last resort, for an established anchor whose old text no known revision has. */
export async function followByHash(citation: Citation, inquiry: Inquiry): Promise<Verdict> {
  const { anchor, path } = citation;
  // A value such as 0.9 turns up elsewhere by chance, so its hash alone does not show that it moved.
  const found = anchor.kind === 'artifact' ? { copies: [] } : await inquiry.search(citation);
  if ('notSearched' in found) return { state: 'not-searched', path, reason: found.notSearched };
  if (found.copies.length > 1) return { state: 'ambiguous', path, copies: found.copies.length };
  const moved = await movedTo(found.copies[0] ?? citation, inquiry);
  return moved ?? staleAt(citation, `The hash is not that of ${describePlace(anchor, path)}.`, inquiry);
}

async function followValue(
  anchor: ArtifactAnchor,
  oldPath: string,
  from: Snapshot,
  inquiry: Inquiry,
): Promise<Verdict> {
  const file = await followPath(oldPath, from, inquiry.tree, inquiry.history);
  if (file.state === 'gone') return fileGone(oldPath);
  if (file.state === 'not-searched') return { ...file, path: oldPath };
  const path = file.state === 'moved' ? file.path : oldPath;
  const renamed = await movedTo({ anchor, path }, inquiry);
  if (renamed) return renamed;

  const [before, after] = await Promise.all([
    artifactIn(from, oldPath, anchor),
    artifactIn(inquiry.tree, path, anchor),
  ]);
  const selector = before && after && before.shifted(anchor, after);
  const shifted = selector && (await movedTo({ anchor: { ...anchor, ...selector }, path }, inquiry));
  if (shifted) return shifted;
  if (before && after && mayHaveMoved(anchor, before, after)) {
    const now = await inquiry.onlyCopy(inquiry.tree, path, anchor);
    const moved = now && (await inquiry.onlyCopy(from, oldPath, anchor)) && (await movedTo(now, inquiry));
    if (moved) return moved;
  }
  return staleAt({ anchor, path }, `The anchor cites ${describePlace(anchor, path)}, which changed.`, inquiry);
}

/** A bare value whose place now holds another was edited, even if some other place has come to equal it. */
function mayHaveMoved(anchor: ArtifactAnchor, before: Artifact, after: Artifact): boolean {
  const old = before.select(anchor);
  return 'miss' in after.select(anchor) || ('value' in old && isContainer(old.value));
}

async function artifactIn(tree: Snapshot, path: string, anchor: ArtifactAnchor): Promise<Artifact | null> {
  const file = await readCited(tree, path);
  const artifact = 'unreadable' in file ? file : await openArtifact(file, path, anchor);
  return 'select' in artifact ? artifact : null;
}

async function movedTo(now: Citation, { tree }: Inquiry): Promise<Verdict | null> {
  const cited = await holdsAt(tree, now);
  return cited && { state: 'moved', now, cited };
}

/** `differs` is what to say when the place exists, with other content. */
async function staleAt(citation: Citation, differs: string, inquiry: Inquiry): Promise<Verdict> {
  const { anchor, path } = citation;
  const [there, layout] = await Promise.all([rehydrate(inquiry.tree, path, anchor), explainLayout(citation, inquiry)]);
  if (there.state === 'unreadable') {
    if (layout === null) return { state: 'unreadable', path, unreadable: there.unreadable };
    return { state: 'stale', why: `${differs} ${layout}`, cited: null };
  }
  const why = there.state === 'found' ? differs : explainMiss(path, there, inquiry);
  if (layout !== null) return { state: 'stale', why: `${why} ${layout}`, cited: there.cited ?? null };
  return { state: 'stale', why, cited: there.cited ?? null, ...(there.state === 'found' && { successor: citation }) };
}

function fileGone(path: string): Verdict {
  return { state: 'stale', why: `The cited file ${quote(path)} is gone, and git shows no rename.`, cited: null };
}
