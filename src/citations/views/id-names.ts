import { repeatsAmong } from '../../collections/groups.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { CitingDocument } from '../../model/citation.js';
import type { Citing } from '../../model/format.js';
import type { Side } from '../../model/side.js';
import { shellWord } from '../../text/phrases.js';

const sharedIdsAmong = rememberedWeakly((documents: readonly CitingDocument[]): Set<string> => {
  if (documents.length < 2) return new Set();
  const ids = documents.flatMap(({ citations }) => [...new Set(citations.flatMap(({ id }) => id ?? []))]);
  return new Set(repeatsAmong(ids, (id) => id).map(({ key }) => key));
});

const matchedOn = rememberedWeakly(async (side: Side) => new Set(await side.matchedPaths()));

/** How a command line names an id of this document: `FILE#ID` where the id alone would be misread or not found. */
export async function idNamer<T>(path: string, citing: Citing<T>, side: Side): Promise<(id: string) => string> {
  const [documents, matched] = await Promise.all([citing.documentsOn(side), matchedOn(side)]);
  return (id) => {
    const needsFile = !matched.has(path) || id.startsWith('-') || sharedIdsAmong(documents).has(id);
    return shellWord(needsFile ? `${path}#${id}` : id);
  };
}
