import { expect, test } from 'vitest';
import { gradeFate } from '../../../src/citations/grade/index.js';
import { followText } from '../../../src/citations/text/follow.js';
import { marked, newSearch, treeOf } from '../support.js';

const EDIT = /⟦([^¦]*)¦([^⟧]*)⟧/g;

/** Both versions of some files, in which `⟦a¦b⟧` is an edit. A file that is empty on a side does not exist there. */
export function versionsOf(files) {
  const side = (part) =>
    Object.fromEntries(
      Object.entries(files)
        .map(([path, text]) => [path, text.replace(EDIT, part)])
        .filter(([, text]) => text !== ''),
    );
  const [[path, first], ...others] = Object.entries(side('$1'));
  const { text, place } = marked(first, path);
  const after = Object.entries(side('$2')).map(([name, code]) => [name, code.replace(/[«»]/g, '')]);
  return { place, before: { [path]: text, ...Object.fromEntries(others) }, after: Object.fromEntries(after) };
}

export async function gradeIn(origin, to) {
  const search = newSearch();
  return gradeFate(origin, to, await followText(origin, to, search, { parseIntact: true }));
}

/** The graded fate of the lines between « and » in the first file, or of all its lines. */
export function graded(files) {
  const { place, before, after } = versionsOf(files);
  const to = treeOf(after);
  const isFolder = (path) => Object.keys(after).some((name) => name.startsWith(`${path}/`));
  return gradeIn(
    { tree: treeOf(before), place },
    { ...to, kind: (path) => (isFolder(path) ? 'directory' : to.kind(path)) },
  );
}

/** Such as "stale", "intact", "types rename" or "value LIMIT". */
async function verdictOf(files) {
  const { state, causes = [], minorEdits = [] } = await graded(files);
  const found = [...minorEdits.map(({ kind }) => kind), ...causes.map(({ kind, name }) => `${kind} ${name}`)];
  return found.join(', ') || (state === 'stale' ? 'stale' : 'intact');
}

/** Each row is the verdict, the cited file's name and text, and any other files. */
export function table(rows) {
  for (const [verdict, path, text, others] of rows) {
    test(`${path} ${JSON.stringify(text)} ${Object.keys(others ?? {})}`, async () => {
      expect(await verdictOf({ [path]: text, ...others })).toBe(verdict);
    });
  }
}
