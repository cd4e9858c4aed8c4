import { remember } from '../../collections/memo.js';
import { type Citation, citedPath, type Findings } from '../../formats/findings/document.js';
import type { Anchor, Finding } from '../../formats/findings/findings.schema.js';
import { findingsFormat } from '../../formats/findings/index.js';
import { type JudgedFinding, judgeAnchors, type Setting } from '../../formats/findings/judge.js';
import { holdsAt } from '../../formats/findings/rehydrate.js';
import type { Doc } from '../../model/format.js';
import type { Snapshot } from '../../model/snapshot.js';
import { documentAt, type Scene } from '../scene.js';

const MOST_VERSIONS_RECALLED = 200;

/** Each anchor's state in the work tree, as `check` judges it. */
export async function judgeNow(doc: Doc<Findings>, scene: Scene): Promise<JudgedFinding[]> {
  const { side, base } = scene;
  const change = base && { base, before: await documentAt(base, doc.path, findingsFormat) };
  return judgeAnchors(doc, { side, change, recall: recallFor(doc, scene) });
}

const keyOf = ({ finding_id }: Finding, anchor: Anchor): string =>
  `${finding_id} ${anchor.hash} ${anchor.kind} ${anchor.kind === 'text' ? anchor.source : ''}`;

/**
 * A partial refresh rewrites the document, so its last commit no longer shows where a stale anchor held, and a search
 * by hash would take any twin of the edited text for a move. The document's earlier commits still show it.
 */
function recallFor(doc: Doc<Findings>, scene: Scene): Setting['recall'] {
  const { tree, history } = scene.side;
  const anchorsByCommit = new Map<Snapshot, Promise<Map<string, Citation[]>>>();
  let commits: Promise<{ commit: string; path: string }[]> | undefined;
  return async (finding, citation) => {
    commits ??= earlierCommits(doc, scene);
    for (const { commit, path } of await commits) {
      const from = await history?.commit(commit);
      if (!from) continue;
      if (await holdsAt(from, citation)) return { held: citation, from };
      // An earlier refresh may have moved the anchor to a place where no commit has its text.
      const anchors = await remember(anchorsByCommit, from, () => anchorsAt(from, path, scene));
      for (const held of anchors.get(keyOf(finding, citation.anchor)) ?? []) {
        const isSameFile = held.path === citation.path || tree.kind(held.path) === 'missing';
        if (isSameFile && (await holdsAt(from, held))) return { held, from };
      }
    }
    return null;
  };
}

async function earlierCommits(
  { path, data }: Doc<Findings>,
  scene: Scene,
): Promise<{ commit: string; path: string }[]> {
  const named = [scene.head?.commit, data.revision].flatMap((commit) => (commit ? [{ commit, path }] : []));
  return named.concat((await scene.versionsOf(path)).slice(-MOST_VERSIONS_RECALLED).reverse());
}

async function anchorsAt(commit: Snapshot, path: string, scene: Scene): Promise<Map<string, Citation[]>> {
  const anchors = new Map<string, Citation[]>();
  const doc = await documentAt(await scene.sideAt(commit), path, findingsFormat);
  if (doc === null) return anchors;
  for (const { finding } of doc.data.entries) {
    for (const anchor of finding.anchors) {
      const cited = citedPath(doc, anchor);
      if (cited !== null) remember(anchors, keyOf(finding, anchor), () => []).push({ anchor, path: cited });
    }
  }
  return anchors;
}
