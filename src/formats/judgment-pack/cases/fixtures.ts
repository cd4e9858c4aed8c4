import type { Doc } from '../../../model/document.js';
import type { Problem } from '../../../model/problem.js';
import type { Side } from '../../../model/side.js';
import { fileNameOf } from '../../../text/paths.js';
import { quote } from '../../../text/phrases.js';
import { fileNamesIn, relativeTo } from '../named-file.js';
import { bindingsOfPack } from './bindings.js';
import type { Suite } from './suite.js';

/** The files in a corpus's `packs/` that no case, of this suite or another, is run against. */
export async function unusedFixtures(suite: Doc<Suite>, side: Side): Promise<Problem[]> {
  const { suiteVersion, groups, complete } = suite.data;
  if (suiteVersion === null || !complete) return [];
  const named = new Set(groups.map(({ pack }) => relativeTo(suite.path, pack ?? '').path));
  const folder = relativeTo(suite.path, 'packs').path;
  if (folder === null) return [];
  const others = (await fileNamesIn(folder, side))
    .filter((name) => name.endsWith('.json') && !name.endsWith('.matrix.json'))
    .map((name) => `${folder}/${name}`)
    .filter((path) => !named.has(path));
  const users = await Promise.all(others.map((path) => bindingsOfPack(path, side)));
  return others
    .filter((_, at) => users[at]?.length === 0)
    .map((path) => ({
      rule: 'case/uncovered',
      message: `The fixture ${quote(path)} is named by no row. Add a row for it, or delete it.`,
      pointer: '/cases',
      fault: { item: 'fixture', part: fileNameOf(path) },
    }));
}
