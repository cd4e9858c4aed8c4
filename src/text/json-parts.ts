// The text of `plainJson` in parts, so that a report of 50 MB is never in memory whole, with a copy for each step.
import { plainJson } from './plain.js';

const ITEMS_PER_PART = 1000;
/** A report has its long lists no deeper than `documents[0].findings`. */
const MAX_DEPTH = 3;

const isLong = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > ITEMS_PER_PART;

const hasLong = (value: unknown, depth: number): value is object =>
  isLong(value) ||
  (depth < MAX_DEPTH && value instanceof Object && Object.values(value).some((one) => hasLong(one, depth + 1)));

export function* jsonParts(value: unknown): Generator<string> {
  yield* partsOf(value, 0);
  yield '\n';
}

function* partsOf(value: unknown, depth: number): Generator<string> {
  const newLine = `\n${'  '.repeat(depth)}`;
  const textOf = (part: unknown): string => plainJson(part).trimEnd().replaceAll('\n', newLine);
  const [opening, closing] = Array.isArray(value) ? '[]' : '{}';
  if (!hasLong(value, depth)) return yield textOf(value);
  if (isLong(value)) {
    for (let start = 0; start < value.length; start += ITEMS_PER_PART) {
      const items = textOf(value.slice(start, start + ITEMS_PER_PART)).slice(1, -newLine.length - 1);
      yield (start === 0 ? opening : ',') + items;
    }
  } else {
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    for (const [index, [name, member]] of members.entries()) {
      yield `${index === 0 ? opening : ','}${newLine}  ${Array.isArray(value) ? '' : `${textOf(name)}: `}`;
      yield* partsOf(member, depth + 1);
    }
  }
  yield newLine + closing;
}
