// Finds every version of a document, under whichever names it has had.
import { discover } from '../../check/discover.js';
import { type Discovered, pairDocuments } from '../../check/pair.js';
import type { DocumentSide } from '../../check/side.js';
import type { AuthoringContext } from '../context.js';
import type { DocumentVersion } from './versions.js';

type Progress = (line: string) => void;

/** Oldest first. The work tree's is last, when it is not the last commit's. */
export async function loadVersions(
  path: string,
  context: AuthoringContext,
  progress: Progress,
): Promise<DocumentVersion[]> {
  const { side } = context;
  let versions = await committedVersions(path, undefined, context, progress);
  const reading = side.has(path) ? await side.read(path) : null;
  if (reading && !versions.at(-1)?.reading.source.sameAs(reading.source)) {
    versions.push({ stamp: { commit: null, date: null, subject: 'not committed', path }, side, reading });
  }
  for (let [first] = versions; first; ) {
    const replaced = await replacedBy(first, context);
    const earlier = replaced ? await committedVersions(replaced.path, replaced.commit, context, progress) : [];
    versions = earlier.concat(versions);
    [first] = earlier;
  }
  return versions;
}

async function committedVersions(
  path: string,
  upTo: string | undefined,
  context: AuthoringContext,
  progress: Progress,
): Promise<DocumentVersion[]> {
  const log = await context.versionsOf(path, upTo);
  const versions: DocumentVersion[] = [];
  for (const stamp of log) {
    progress(`Reading version ${versions.length + 1} of ${log.length}`);
    const commit = await context.side.history?.commit(stamp.commit);
    const side = commit && (await context.sideAt(commit));
    if (side) versions.push({ stamp, side, reading: await side.read(stamp.path) });
  }
  return versions;
}

/** The document that `check` takes for this one's base in the commit before. Git sees no rename between unlike files. */
async function replacedBy(
  { stamp, side }: DocumentVersion,
  context: AuthoringContext,
): Promise<{ path: string; commit: string } | null> {
  const parent = stamp.commit === null ? context.head : await context.side.history?.parent(side.tree);
  if (!parent?.commit) return null;
  const [before, after] = await Promise.all([context.sideAt(parent).then(documentsOf), documentsOf(side)]);
  const base = (await pairDocuments(before, after)).pairs.find(({ head }) => head.path === stamp.path)?.base;
  return base ? { path: base.path, commit: parent.commit } : null;
}

async function documentsOf(side: DocumentSide): Promise<Discovered> {
  return { side, documents: await discover(side, await side.matchedPaths()) };
}
