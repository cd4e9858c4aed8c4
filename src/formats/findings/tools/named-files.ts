// Follows the files that a findings document names once for all its findings: its sources and its taxonomy.
import { followPath } from '../../../citations/follow-path.js';
import { versionsOf } from '../../../citations/versions.js';
import type { Repair } from '../../../model/repair.js';
import type { RefreshContext } from '../../../model/tools.js';
import { pathFrom, resolvePath } from '../../../text/paths.js';
import { quote } from '../../../text/phrases.js';
import type { Findings, FindingsDoc } from '../document.js';
import type { FindingsFile } from '../findings.schema.js';

/** `followed` gives the path to which a source's anchors were followed, by the source's name. */
export async function followNamedFiles(
  doc: FindingsDoc,
  followed: ReadonlyMap<string, string>,
  context: RefreshContext<Findings>,
  repair: Repair,
): Promise<void> {
  const { sources, taxonomy } = doc.json.value as FindingsFile;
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
      if (path === null || context.side.tree.kind(path) === 'file') return null;
      return known ?? renameOf(path, doc, context);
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
  doc: FindingsDoc,
  { side, change, head }: RefreshContext<Findings>,
): Promise<string | null> {
  const { tree, history } = side;
  const written = head && (await versionsOf(history, head, doc.path)(0));
  const from = [head, change?.base.tree, written?.tree].find((commit) => commit?.kind(path) === 'file');
  const followed = from ? await followPath(path, from, tree, history) : null;
  return followed?.state === 'moved' ? followed.path : null;
}
