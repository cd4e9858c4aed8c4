// Finds the line and column of pointers in valid JSON text, in one pass that skips the values they do not enter.
import { countBelow } from '../collections/sorted.js';
import type { JsonText, Position } from '../model/json.js';
import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COMMA,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  skipSpace,
  skipString,
  stringBetween,
} from './characters.js';
import { type Step, stepsOf } from './pointer.js';

/** Offsets into the text. */
interface Extent {
  /** Where the member's name starts; for an array's item or the root, where the value does. */
  name: number;
  start: number;
}

/** An index is kept as a number, so that walking a long array makes no strings. */
const stepOf = (text: string): Step => (/^(?:0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text);

/** The pointers that are looked for, as a tree of their steps. */
interface PointerTree {
  children?: Map<Step, PointerTree>;
  extent?: Extent;
}

/** A pointer to something missing gets the extent of its nearest ancestor that exists. */
export function findExtents(json: JsonText, pointers: readonly string[]): Extent[] {
  const root: PointerTree = {};
  const paths = pointers.map((pointer) => addPointer(root, stepsOf(pointer) ?? []));
  const start = skipSpace(json.text, 0);
  if (root.children) visit(json, start, root, true);
  return paths.map((path) => path.findLast((wanted) => wanted.extent)?.extent ?? { name: start, start });
}

function addPointer(root: PointerTree, steps: readonly string[]): PointerTree[] {
  let parent = root;
  return steps.map(stepOf).map((step) => {
    parent.children ??= new Map();
    const child = parent.children.get(step) ?? {};
    parent.children.set(step, child);
    parent = child;
    return child;
  });
}

/** Returns the offset after the value. With `last`, nothing after it is wanted, so it stops early. */
function visit(json: JsonText, start: number, wanted: PointerTree, last: boolean): number {
  const { text } = json;
  const opener = text.charCodeAt(start);
  if (!wanted.children || (opener !== OPEN_BRACE && opener !== OPEN_BRACKET)) return skipValue(json, start);
  let missing = wanted.children.size;
  let at = skipSpace(text, start + 1);
  for (let index = 0; at < text.length && text.charCodeAt(at) !== opener + 2; index++) {
    const name = at;
    let step: Step = index;
    if (opener === OPEN_BRACE) {
      const end = skipString(text, at);
      step = stepOf(stringBetween(text, at, end));
      at = skipSpace(text, skipSpace(text, end) + 1);
    }
    const child = wanted.children.get(step);
    if (child && !child.extent) {
      child.extent = { name, start: at };
      const done = --missing === 0 && last;
      at = visit(json, at, child, done);
      if (done) return at;
    } else at = skipValue(json, at);
    at = skipSpace(text, at);
    if (text.charCodeAt(at) === COMMA) at = skipSpace(text, at + 1);
  }
  return at + 1;
}

/** The offset after the valid value that starts here. */
export function skipValue({ text, jumps }: JsonText, start: number): number {
  const jump = countBelow(jumps?.starts ?? [], start);
  if (jumps?.starts[jump] === start) return jumps.ends[jump] ?? start;
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE) at = skipString(text, at) - 1;
    else if (code === OPEN_BRACE || code === OPEN_BRACKET) depth++;
    else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      if (--depth <= 0) return depth === 0 ? at + 1 : at;
    } else if (depth === 0 && (code === COMMA || code <= 0x20)) return at;
  }
  return text.length;
}

/** Lines end at LF, as git counts them. */
export function positionsAt(text: string, offsets: readonly number[]): Position[] {
  const positions = new Array<Position>(offsets.length);
  let line = 1;
  let lineStart = 0;
  let lineEnd = text.indexOf('\n');
  for (const [index, offset] of [...offsets.entries()].sort((a, b) => a[1] - b[1])) {
    while (lineEnd !== -1 && lineEnd < offset) {
      line++;
      lineStart = lineEnd + 1;
      lineEnd = text.indexOf('\n', lineStart);
    }
    positions[index] = { line, column: offset - lineStart + 1 };
  }
  return positions;
}

/** With `onName`, the position is that of the member's name rather than its value. */
export function locate(json: JsonText, places: readonly { pointer: string; onName?: boolean }[]): Position[] {
  const extents = findExtents(
    json,
    places.map((place) => place.pointer),
  );
  return positionsAt(
    json.text,
    extents.map((extent, index) => (places[index]?.onName ? extent.name : extent.start)),
  );
}
