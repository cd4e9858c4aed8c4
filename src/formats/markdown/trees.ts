// Reads a directory tree that is drawn in a code block.
import { childPath } from '../../text/paths.js';
import type { EntryMention, Written } from './mention.js';
import { TREE_FENCE } from './vocabulary.js';

const ENTRY = /^(?<margin>(?:[ \t\u00a0>│┃├└┣┗╰─━┬|]|[`+\\|]?-{2,}|📁|📂|📄)*)(?<name>[^\s#]+)(?<rest>.*)$/gmu;
const BRANCH = /[├└┣┗╰]|[|`+\\]--/;
/** A folder, with something indented under it. */
const INDENTED = /^([ \t]*)[^\s/]\S*\/(?:[ \t].*)?\r?\n\1[ \t]+\S/m;
const NAME = /^[\p{L}\p{N}_.@[(][\p{L}\p{M}\p{N}_.@[\]()+/-]*$/u;
const MAX_DEPTH = 50;

export function treeEntries(block: Written, language: string): EntryMention[] {
  const isDrawn = BRANCH.test(block.text);
  const isTree = TREE_FENCE.test(language) ? isDrawn || INDENTED.test(block.text) : /^\s*[├└]─/m.test(block.text);
  if (!isTree) return [];
  const entries: EntryMention[] = [];
  /** The entries above the current line, each with its column. One that is no name, such as `<topic>/`, is null. */
  const above: { column: number; entry: EntryMention | null }[] = [];
  for (const { groups, index } of block.text.matchAll(ENTRY)) {
    const { margin = '', name = '', rest = '' } = groups ?? {};
    const isRemark = isDrawn && !BRANCH.test(margin) && (/[│|]/.test(margin + name) || /^ \w/.test(rest));
    if (isRemark) continue;
    while ((above.at(-1)?.column ?? -1) >= margin.length) above.pop();
    const parent = above.at(-1)?.entry;
    const isName = NAME.test(name) && !name.includes('..') && parent !== null && above.length < MAX_DEPTH;
    const path = childPath(parent?.path ?? '', name.replace(/\/$/, ''));
    const start = block.start + index + margin.length;
    const entry = isName
      ? ({ kind: 'entry', text: name, start, path, parent: parent ?? null, entries } as const)
      : null;
    if (entry) entries.push(entry);
    // A first line such as `<root>/` stands for the root, whatever it is called.
    if (entry || entries.length > 0) above.push({ column: margin.length, entry });
  }
  return entries;
}
