// Which definitions a change to a file may have touched, told from its lines alone, so that few files are parsed.
import { remember } from '../../collections/memo.js';

/** A definition's name comes early in its line. */
const MAX_READ = 240;
/** Deeper definitions are taken as part of the one around them. */
const MAX_NESTING = 8;

export const WORD = /[\p{L}\p{N}_]+/gu;

/** What a JavaScript module is to `import a from` and to `require`: its `export default`, or its `module.exports`. */
export const WHOLE_MODULE = ['default', 'exports'];

/** Names are known here by their first word: `may` for `may?`, `#may` and `may-pay`. */
export const firstWordOf = (name: string): string => name.match(WORD)?.[0] ?? name;

/** The text of each name's definitions. One is taken to go on to the next that is indented no further. */
function definitionsIn(text: string, patterns: readonly RegExp[]): Map<string, string[]> {
  const definitions = new Map<string, string[]>();
  const open: { names: string[]; indent: number; start: number }[] = [];
  const closeFrom = (indent: number, end: number): void => {
    for (let last = open.at(-1); last && last.indent >= indent; last = open.at(-1)) {
      for (const name of last.names)
        remember(definitions, firstWordOf(name), () => []).push(text.slice(last.start, end).trimEnd());
      open.pop();
    }
  };
  let [offset, decorated]: [number, number | null] = [0, null];
  for (const whole of text.split('\n')) {
    const line = whole.slice(0, MAX_READ).trimEnd();
    const names = patterns
      .map((pattern) => pattern.exec(line)?.slice(1).find(Boolean))
      .filter((name) => name !== undefined);
    if (names.length > 0) {
      const indent = line.search(/\S/);
      closeFrom(indent, decorated ?? offset);
      if (open.length < MAX_NESTING) open.push({ names, indent, start: decorated ?? offset });
      else open.at(-1)?.names.push(...names);
    }
    decorated = names.length === 0 && /^\s*(?:@|#?\[)/.test(line) ? (decorated ?? offset) : null;
    offset += whole.length + 1;
  }
  closeFrom(0, text.length);
  return definitions;
}

export function changedNames(old: string, now: string, patterns: readonly RegExp[]): string[] {
  const [was, is] = [definitionsIn(old, patterns), definitionsIn(now, patterns)];
  const isSame = (a: string[] = [], b: string[] = []): boolean =>
    a.length === b.length && a.every((text, at) => text === b[at]);
  return [...new Set([...was.keys(), ...is.keys()])].filter((name) => !isSame(was.get(name), is.get(name)));
}
