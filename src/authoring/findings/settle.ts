// Decides where one anchor goes.
import { type Citation, citedPath, type Findings } from '../../formats/findings/document.js';
import type { Inquiry } from '../../formats/findings/inquiry.js';
import type { JudgedAnchor } from '../../formats/findings/judge.js';
import { rehydrate } from '../../formats/findings/rehydrate.js';
import type { Doc } from '../../model/format.js';

export type Settlement =
  | { how: 'holds' }
  /** `now` holds. Only an `accepted` one may have another hash. */
  | { how: 'moved' | 'accepted'; now: Citation }
  | { how: 'fails' };

export async function settle(
  doc: Doc<Findings>,
  judged: JudgedAnchor,
  isAccepted: boolean,
  inquiry: Inquiry,
): Promise<Settlement> {
  const { verdict } = judged;
  if (verdict.state === 'holds') return { how: 'holds' };
  if (verdict.state === 'moved') return { how: 'moved', now: verdict.now };
  const place = isAccepted ? await acceptedPlace(doc, judged, inquiry) : undefined;
  const there = place && (await rehydrate(inquiry.tree, place.path, place.anchor));
  if (!place || there?.state !== 'found') return { how: 'fails' };
  return { how: 'accepted', now: { path: place.path, anchor: { ...place.anchor, hash: there.hash } } };
}

async function acceptedPlace(
  doc: Doc<Findings>,
  { anchor, verdict }: JudgedAnchor,
  inquiry: Inquiry,
): Promise<Citation | undefined> {
  if (verdict.state === 'stale') return verdict.successor;
  const path = 'path' in verdict ? verdict.path : citedPath(doc, anchor);
  if (path === null) return undefined;
  if (verdict.state === 'fabricated' || verdict.state === 'not-searched') return { anchor, path };
  const isInFile = verdict.state === 'ambiguous' || ('cited' in verdict && verdict.cited?.path === path);
  if (!isInFile) return undefined;
  // A value turns up elsewhere by chance, so the selector says more of what was meant than the hash does.
  if (anchor.kind === 'artifact') return { anchor, path };
  const found = await inquiry.search({ anchor, path });
  return 'copies' in found ? found.copies[0] : undefined;
}
