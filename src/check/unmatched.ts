// Finds the documents that a change adds or edits, and that no pattern matches.
import { isSameFile } from '../citations/follow-path.js';
import type { Snapshot } from '../model/snapshot.js';
import { counted, grouped } from '../text/phrases.js';
import { unmatched } from './document-problems.js';
import { judge } from './judge.js';
import { NO_JSON, type Outcome } from './outcome.js';
import type { Discovered } from './pair.js';
import { type DocumentPatterns, withoutExcluded } from './patterns.js';
import { Source } from './source.js';

const MAX_FILES = 10_000;
/** With no checkout, each batch is one fetch. Nothing of a batch is kept. */
const FILES_PER_BATCH = 2000;
/** Often edited, often large, and never a document. */
const MANIFEST = /(?:^|\/)(?:package(?:-lock)?|npm-shrinkwrap|composer|[jt]sconfig)\.json$/;

/** `searches` are the patterns of this run, and those that apply once it is merged. */
export async function unmatchedDocuments(
  base: Snapshot,
  { side, documents }: Discovered,
  searches: readonly DocumentPatterns[],
): Promise<{ outcomes: Outcome[]; notes: string[] }> {
  const { tree, history, settings } = side;
  if (settings.rules?.['document/unmatched'] === 'off') return { outcomes: [], notes: [] };
  const covered = new Set([...(await side.matchedPaths()), ...documents.keys()]);
  const mayDiffer = (path: string): boolean => tree.blobId(path) === null || tree.blobId(path) !== base.blobId(path);
  const changed = (await tree.paths()).filter(
    (path) => /\.json$/i.test(path) && !covered.has(path) && !MANIFEST.test(path) && mayDiffer(path),
  );
  const paths = await withoutExcluded(
    changed,
    searches.flatMap(({ exclude }) => exclude),
  );

  const outcomes: Outcome[] = [];
  for (let start = 0; start < Math.min(paths.length, MAX_FILES); start += FILES_PER_BATCH) {
    const batch = paths.slice(start, start + FILES_PER_BATCH).map(async (path): Promise<Outcome[]> => {
      const id = tree.blobId(path);
      // A clone may lack its largest files, and a notice is not worth ending the run for.
      const read = await (id && history ? history.blob(id) : tree.read(path));
      const format = read && new Source(read).format;
      if (format === null || (await isSameFile(base, tree, path))) return [];
      return [{ path, json: NO_JSON, judged: judge([unmatched(format.name)], { settings }) }];
    });
    outcomes.push(...(await Promise.all(batch)).flat());
  }
  const note = `This change edits ${counted(paths.length, 'JSON file')} that no pattern matches. Only the first ${grouped(MAX_FILES)} were tested for a known format.`;
  return { outcomes, notes: paths.length > MAX_FILES ? [note] : [] };
}
