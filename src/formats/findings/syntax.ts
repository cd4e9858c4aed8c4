// What takes a parser, and so is loaded on demand.
import { type Binding, localsOf } from '../../citations/grade/bindings.js';
import { type Source, sourceOf } from '../../citations/grade/source.js';
import { sharedWordsIn, type Word } from '../../citations/grade/words.js';
import { offsetsOf, readCodeFile } from '../../citations/text/code-file.js';
import type { Range } from '../../collections/ranges.js';
import type { Cited } from '../../model/report.js';
import type { Snapshot } from '../../model/snapshot.js';

/** The qualified name of the definition that has the first line. Empty outside any, and in a file with no grammar. */
export async function definitionAt(tree: Snapshot, { path, start_line }: Cited): Promise<string[]> {
  const version = await readCodeFile(tree, path);
  if (!version?.code) return [];
  const line = offsetsOf(version.file, { unit: 'lines', start: start_line, end: start_line });
  return version.code.definitionAround(version.code.overlapping(line))?.names ?? [];
}

/**
 * What the local variables of these lines are made from. Null when the lines cannot be parsed.
 * After `raw = read(CACHE); data = unpack(raw)`, the inputs of `loads(data)` are `unpack`, `read` and `CACHE`.
 */
export async function inputsAt(tree: Snapshot, { path, start_line, end_line }: Cited): Promise<string[] | null> {
  const version = await readCodeFile(tree, path);
  const lines = version && offsetsOf(version.file, { unit: 'lines', start: start_line, end: end_line });
  if (!lines || !version.code?.parses(lines)) return null;
  const source = sourceOf(version, version.code);
  const own = statementsAt(source, lines);
  const inputs = new Set<string>();
  const followed = new Set(sharedWordsIn(source, own).flatMap((word) => localsOf(word).slice(0, 1)));
  for (const variable of followed) {
    for (const words of assignmentsTo(variable, own.start)) {
      for (const [at, word] of words.entries()) {
        const [local] = localsOf(word);
        if (local) followed.add(local);
        if (word.use !== 'variable' || (local && local.kind !== 'parameter')) continue;
        // A parameter goes by its position, so that it may be renamed.
        const name = local ? local.node.parent?.children.indexOf(local.node) : word.text;
        inputs.add(`${name}.${words[at + 2]?.receiver === word ? words[at + 2]?.text : ''}`);
      }
    }
  }
  return [...inputs].sort();
}

/** The statements above `offset` that declare the variable or start with it, as `sql += name` and `args.push(name)` do. */
function assignmentsTo(variable: Binding, offset: number): Word[][] {
  const { source, scope, name } = variable;
  const isUse = ({ text, use, start }: Word): boolean => text === name && use === 'variable' && start < offset;
  const uses = sharedWordsIn(source, scope).filter(isUse);
  const isFirst = (word: Word): boolean => source.code.isAt(source.code.overlapping(word).start, 'startsSimple');
  const declarations = (uses[0] ? localsOf(uses[0]) : []).filter(({ kind }) => kind === 'variable');
  const starts = [...declarations.map(({ node }) => node), ...uses.filter(isFirst)].filter(
    ({ start }) => start < offset,
  );
  return starts.map(({ start }) => sharedWordsIn(source, statementsAt(source, { start, end: start + 1 })));
}

/** Widens a range to whole statements, since a scanner may cite one line of a long call. A block counts by its header. */
function statementsAt({ code }: Source, range: Range): Range {
  let { start, end } = code.overlapping(range);
  if (start >= end) return range;
  while (start > 0 && !code.isAt(start, 'startsStatement') && !code.isAt(start - 1, 'endsStatement')) start--;
  while (end < code.texts.length && !code.isAt(end - 1, 'endsStatement') && !code.isAt(end, 'startsStatement')) end++;
  return { start: code.offsetsAt(start).start, end: code.offsetsAt(end - 1).end };
}
