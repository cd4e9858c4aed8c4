// Parses a new version of a file. Most edits touch few of its top-level statements, and only those are parsed again.
import { lengthOf, type Range } from '../collections/ranges.js';
import { countBelow } from '../collections/sorted.js';
import { Code, type CodeParts } from './code.js';
import { parseCode } from './flatten.js';
import type { SyntaxNode } from './node.js';
import { MAX_CHARACTERS, type Unparsed } from './parser.js';
import { StoredTree } from './stored-tree.js';

/** Whole top-level statements of some code, which stand `by` characters later in the new version. */
interface Slice extends Range {
  code: Code;
  by: number;
}

/** Gives what `parseCode` gives. */
export async function parseEdited(source: string, earlier: Code): Promise<Code | Unparsed> {
  const { language } = earlier;
  const prepared = source.length <= MAX_CHARACTERS && !earlier.hasErrors && (language.prepare?.(source) ?? source);
  const slices = prepared ? await slicesOf(prepared, earlier) : null;
  return prepared && slices ? joined(prepared, slices) : parseCode(source, language);
}

/**
 * The edited statements are parsed with one more on each side. When those two come out as they were, the edit ends
 * between them. When it opens a string, or goes on with the statement above, they do not, and the result is null.
 */
async function slicesOf(source: string, old: Code): Promise<Slice[] | null> {
  const was = old.tree.source;
  const growth = source.length - was.length;
  const cuts = [0, ...cutsIn(old), was.length];
  const differing = differingIn(was, source);
  const statementAt = (offset: number): number => Math.min(countBelow(cuts, offset + 1), cuts.length - 1) - 1;
  const [first, last] = [statementAt(differing.start), statementAt(differing.end)];
  const above = { start: cuts[first - 1] ?? 0, end: cuts[first] as number };
  const below = { start: cuts[last + 1] as number, end: cuts[last + 2] ?? was.length };
  if (above.start === 0 && below.end === was.length) return null;

  const part = await parseCode(source.slice(above.start, below.end + growth), old.language);
  if ('unparsed' in part || part.hasErrors) return null;
  const edited = {
    code: part,
    start: above.end - above.start,
    end: below.start + growth - above.start,
    by: above.start,
  };
  const isApart =
    lengthOf(tokensOf(edited)) > 0 &&
    shapeOf(old, above) === shapeOf(part, { start: 0, end: edited.start }) &&
    shapeOf(old, below) === shapeOf(part, { start: edited.end, end: edited.end + lengthOf(below) }) &&
    (lengthOf(below) === 0 || cutsIn(part).includes(edited.end));
  const before = { code: old, start: 0, end: above.end, by: 0 };
  const after = { code: old, start: below.start, end: was.length, by: growth };
  return isApart ? [before, edited, after].filter((slice) => lengthOf(slice) > 0) : null;
}

/** What is left of the old text between what both start with and what both end with. */
function differingIn(old: string, now: string): Range {
  const shorter = Math.min(old.length, now.length);
  let [start, tail] = [0, 0];
  while (start < shorter && old.charCodeAt(start) === now.charCodeAt(start)) start++;
  while (start + tail < shorter && old.charCodeAt(old.length - 1 - tail) === now.charCodeAt(now.length - 1 - tail))
    tail++;
  return { start, end: old.length - tail };
}

/** Where a top-level statement starts a line, with code before it. Attributes stay with what follows them. */
function cutsIn(code: Code): number[] {
  const isCut = (node: SyntaxNode): boolean => {
    const tokens = code.within(node);
    const startsLine = node.source[node.start - 1] === '\n' && !code.language.attributes?.(node.previous);
    return node.isNamed && startsLine && tokens.start > 0 && lengthOf(tokens) > 0;
  };
  return code.root.children.filter(isCut).map(({ start }) => start);
}

const tokensOf = ({ code, start, end }: Range & { code: Code }): Range => ({
  start: countBelow(code.starts, start),
  end: countBelow(code.starts, end),
});

/** Equal for equal text that is parsed alike. */
function shapeOf(code: Code, { start, end }: Range): string {
  const nodes = code.root.children.filter((node) => node.start >= start && node.start < end);
  const tokens = tokensOf({ code, start, end });
  const outline = nodes.map((node) => `${node.type} ${node.start - start} ${node.end - start}`);
  return `${outline} ${lengthOf(tokens) > 0 && code.slice(tokens.start, tokens.end)}`;
}

function joined(source: string, slices: readonly Slice[]): Code {
  const tokens = { texts: [], starts: [], ends: [], opens: [], closes: [], edges: [] };
  const parts: CodeParts = { ...tokens, definitions: [], symbols: [], blocks: [], comments: [], errors: [] };
  for (const slice of slices) append(parts, slice);
  const trees = slices.map(({ code, ...slice }) => ({ ...slice, tree: code.tree }));
  return new Code((slices[0] as Slice).code.language, StoredTree.joined(source, trees), parts);
}

function append(parts: CodeParts, slice: Slice): void {
  const { code, by } = slice;
  const tokens = tokensOf(slice);
  const byTokens = parts.texts.length - tokens.start;
  for (let at = tokens.start; at < tokens.end; at++) {
    parts.texts.push(code.texts[at] as string);
    parts.starts.push((code.starts[at] as number) + by);
    parts.ends.push((code.ends[at] as number) + by);
    parts.opens.push(code.opensAt(at));
    parts.closes.push(code.closesAt(at));
    parts.edges.push(code.edges[at] as number);
  }
  const moved = ({ start, end }: Range): Range => ({ start: start + by, end: end + by });
  for (const comment of code.commentsIn(slice)) parts.comments.push(moved(comment));
  for (const block of copiesIn(code.blocks, tokens, byTokens).values()) parts.blocks.push(block);
  const symbols = copiesIn(code.symbols, tokens, byTokens);
  for (const symbol of symbols.values()) {
    symbol.undecoratedStart += byTokens;
    symbol.offsets = moved(symbol.offsets);
    parts.symbols.push(symbol);
  }
  for (const definition of code.definitions) {
    const copy = symbols.get(definition);
    if (copy) parts.definitions.push(copy);
  }
}

/** A copy of each that lies in these tokens, moved `by` tokens. */
function copiesIn<T extends Range & { parent: T | null }>(all: readonly T[], tokens: Range, by: number): Map<T, T> {
  const copies = new Map<T, T>();
  for (const one of all) {
    const parent = one.parent && copies.get(one.parent);
    const isIn = one.parent ? parent !== undefined : one.start >= tokens.start && one.start < tokens.end;
    if (isIn) copies.set(one, { ...one, parent, start: one.start + by, end: one.end + by });
  }
  return copies;
}
