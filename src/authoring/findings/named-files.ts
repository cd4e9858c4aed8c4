// Follows the files that a findings document names once for all its findings: its sources and its taxonomy.
import { followPath } from '../../citations/follow-path.js';
import type { Citation, Findings } from '../../formats/findings/document.js';
import type { FindingsFile } from '../../formats/findings/findings.schema.js';
import type { Doc } from '../../model/format.js';
import { resolvePath } from '../../text/paths.js';
import { quote } from '../../text/phrases.js';
import { pathFrom, type Repair } from '../repair.js';
import type { Scene } from '../scene.js';

/** `moved` are the anchors that this refresh rewrites, at their new places. */
export async function followNamedFiles(
  doc: Doc<Findings>,
  moved: readonly Citation[],
  scene: Scene,
  repair: Repair,
): Promise<void> {
  const { sources, taxonomy } = doc.json.value as FindingsFile;
  const followed = new Map(
    moved.flatMap(({ anchor, path }) => (anchor.kind === 'text' ? [[anchor.source, path]] : [])),
  );
  const named = (sources ?? []).map(({ name, path }, index) => ({
    label: `source ${quote(name)}`,
    pointer: `/sources/${index}/path`,
    written: path,
    known: followed.get(name),
  }));
  if (typeof taxonomy === 'string')
    named.push({ label: 'taxonomy', pointer: '/taxonomy', written: taxonomy, known: undefined });

  const renamed = await Promise.all(
    named.map(async ({ written, known }) => {
      const path = resolvePath(doc.root, written);
      if (path === null || scene.side.tree.kind(path) === 'file') return null;
      return known ?? renameOf(path, doc, scene);
    }),
  );
  for (const [index, { label, pointer, written }] of named.entries()) {
    const path = renamed[index];
    if (!path) continue;
    repair.edits.push({ pointer, set: pathFrom(doc.root, path) });
    repair.changes.push(`${label}: renamed ${quote(written)} -> ${quote(pathFrom(doc.root, path))}`);
  }
}

async function renameOf(
  path: string,
  doc: Doc<Findings>,
  { side, base, head, versionsOf }: Scene,
): Promise<string | null> {
  const { tree, history } = side;
  const last = (await versionsOf(doc.path)).at(-1);
  const commits = [head, base?.tree, last && (await history?.commit(last.commit))];
  const from = commits.find((commit) => commit?.kind(path) === 'file');
  const followed = from ? await followPath(path, from, tree, history) : null;
  return followed?.state === 'moved' ? followed.path : null;
}
