// Whether git ignores a path in a revision, which may not be checked out.
import ignore from 'ignore';
import { readCited } from '../../citations/cited-file.js';
import { remembered, rememberedWeakly } from '../../collections/memo.js';
import type { Snapshot } from '../../model/snapshot.js';
import { childPath } from '../../text/paths.js';

const rulesIn = rememberedWeakly((tree: Snapshot) =>
  remembered(async (folder: string) => {
    const file = await readCited(tree, childPath(folder, '.gitignore'));
    return 'text' in file ? ignore({ ignorecase: false, allowRelativePaths: true }).add(file.text) : null;
  }),
);

export async function isIgnored(path: string, isFolder: boolean, tree: Snapshot): Promise<boolean> {
  const names = path.split('/');
  const rules = await Promise.all(names.map((_, depth) => rulesIn(tree)(names.slice(0, depth).join('/'))));
  const verdicts = rules.map((one, depth) => one?.test(names.slice(depth).join('/') + (isFolder ? '/' : '')));
  // The nearest file that has a rule for it decides.
  return verdicts.findLast((verdict) => verdict?.ignored || verdict?.unignored)?.ignored ?? false;
}
