// The texts of a Jupyter notebook: sources and outputs. Each is saved as one string or as a list of lines.

import { remember } from '../../collections/memo.js';
import { sameJson } from '../../json/equal.js';
import { pointerTo, valueAt } from '../../json/pointer.js';
import { isContainer, isObject, type Json } from '../../model/json.js';
import type { DiffLines } from '../line-diff.js';
import { followSteps } from './follow-steps.js';
import { areCells } from './notebook.js';

type Text = string | string[];

/** An output whose media type ends in `json` is data, and no text. */
const TEXT_POINTER =
  /^\/cells\/\d+\/(?:source|outputs\/\d+\/text|(?:outputs\/\d+\/data|attachments\/[^/]+)\/[^/]+(?<!json))$/;

const isText = (value: Json, pointer: string): value is Text =>
  TEXT_POINTER.test(pointer) && [value].flat().every((line) => typeof line === 'string');
const isLine = (pointer: string): boolean => TEXT_POINTER.test(pointer.replace(/\/\d+$/, '')) && /\/\d+$/.test(pointer);

const joined = (text: Text): string => [text].flat().join('');
/** Jupyter also ends a line at a lone CR, which progress bars print. */
const asLines = (text: Text): string[] => (typeof text === 'string' ? text.split(/(?<=\n|\r(?!\n))/) : text);
/** The last line gains a line end when another is added. */
const withoutEnd = (line: Json | undefined): string => String(line).replace(/\n$/, '');

export function isNotebook(value: Json): boolean {
  return isObject(value) && Array.isArray(value.cells) && areCells(value.cells);
}

/** A copy of the value at this pointer of a notebook, with each text in it replaced. */
function withTexts(value: Json, pointer: string, replace: (text: Text, pointer: string) => Text): Json {
  if (isText(value, pointer)) return replace(value, pointer);
  if (!isContainer(value) || !/^(?:$|\/cells\b)/.test(pointer)) return value;
  const members = Object.entries(value).map(
    ([step, member]) => [step, withTexts(member, pointerTo(pointer, step), replace)] as const,
  );
  return Array.isArray(value) ? members.map(([, member]) => member) : Object.fromEntries(members);
}

const savedAsLines = new WeakMap<object, Json>();
const inLines = (notebook: Json): Json =>
  remember(savedAsLines, notebook as object, () => withTexts(notebook, '', asLines));

/** Like `followSteps`. A pointer cannot select a part of a string, so a line that is now in one leads to all of it. */
export async function followInNotebook(
  before: Json,
  after: Json,
  steps: readonly string[],
  diff: DiffLines,
): Promise<string[] | null> {
  const now = await followSteps(inLines(before), inLines(after), steps, diff);
  if (now === null || valueAt(after, now) !== undefined) return now;
  return withoutEnd(valueAt(before, steps)) === withoutEnd(valueAt(inLines(after), now)) ? now.slice(0, -1) : null;
}

interface Selected {
  pointer: string;
  value: Json;
}

/** Whether a value and the one that it was followed to differ only in how their texts are saved. */
export function isSameInNotebook(was: Selected, is: Selected): boolean {
  if (!isLine(was.pointer)) {
    return sameJson(withTexts(was.value, was.pointer, joined), withTexts(is.value, is.pointer, joined));
  }
  if (typeof was.value !== 'string' || typeof is.value !== 'string') return false;
  return (isLine(is.pointer) ? [is.value] : asLines(is.value)).map(withoutEnd).includes(withoutEnd(was.value));
}

export interface Shown {
  /** The least value that holds all of the quote: a line, or else the whole text. */
  pointer: string;
  /** The value in which the quote starts. */
  start: string;
}

/** Where a notebook displays these words. Several copies that start in one saved line count as one. */
export function copiesShown(notebook: Json, quote: string): Shown[] {
  const copies: Shown[] = [];
  withTexts(notebook, '', (text, pointer) => {
    const lines = [text].flat().map((line) => line.replaceAll('\r\n', '\n'));
    const whole = lines.join('');
    let [found, end] = [whole.indexOf(quote), 0];
    for (const [index, line] of lines.entries()) {
      end += line.length;
      if (found === -1 || found >= end) continue;
      const start = Array.isArray(text) ? `${pointer}/${index}` : pointer;
      copies.push({ pointer: found + quote.length <= end ? start : pointer, start });
      found = whole.indexOf(quote, end);
    }
    return text;
  });
  return copies;
}
