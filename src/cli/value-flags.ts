import type { Selector } from '../citations/values/artifact.js';
import type { TableLayout } from '../citations/values/table-records.js';
import { repeatsAmong } from '../collections/groups.js';
import { isEncoding } from '../json/decode.js';
import { stepsOf } from '../json/pointer.js';
import { CannotRun } from '../model/errors.js';
import type { RowMatch } from '../model/place.schema.js';
import { quote } from '../text/phrases.js';
import type { Arguments } from './command.js';

const COUNT = /^[1-9]\d{0,14}$/;

export function selectorOf(args: Arguments): Selector {
  const [pointer, row, column] = [args.value('pointer'), rowOf(args.values('row')), args.value('column')];
  if (pointer !== undefined && stepsOf(pointer) === null) {
    const guess = pointer.startsWith('/') ? 'Write ~0 for "~".' : `Did you mean ${quote(suggestedPointer(pointer))}?`;
    throw new CannotRun(`--pointer takes an RFC 6901 pointer such as /folds/0/auc, not ${quote(pointer)}. ${guess}`);
  }
  if (row === undefined && (pointer === undefined || column !== undefined)) {
    throw new CannotRun('A table is cited by its row. Add --row COLUMN=VALUE, or --row NUMBER.');
  }
  return {
    ...(row !== undefined && { row }),
    ...(column !== undefined && { column }),
    ...(pointer !== undefined && { pointer }),
  };
}

/** Corrects a pointer that is written as a URI fragment, or as a JavaScript, jq or JSONPath path. */
function suggestedPointer(written: string): string {
  if (written.startsWith('#/')) return written.slice(1);
  const steps = written.replace(/^[$#](?=$|[.[])/, '').match(/[^./[\]"']+/g) ?? [];
  return steps.map((step) => `/${step}`).join('');
}

function rowOf(flags: readonly string[]): Selector['row'] {
  const [first, second] = flags;
  if (first === undefined) return undefined;
  if (second === undefined) return COUNT.test(first) ? Number(first) : matchOf(first);
  if (flags.some((flag) => COUNT.test(flag)))
    throw new CannotRun('A row is picked by its number or by columns. Keep one number, or only COLUMN=VALUE.');
  const matches = flags.map(matchOf);
  const [repeat] = repeatsAmong(matches, ({ column }) => column);
  if (repeat)
    throw new CannotRun(`--row names the column ${quote(repeat.key)} twice, and an anchor cites one row. Keep one.`);
  return matches;
}

function matchOf(flag: string): RowMatch {
  const sign = flag.indexOf('=');
  if (sign === -1) throw new CannotRun(`--row takes COLUMN=VALUE, or a data row's number from 1, not ${quote(flag)}.`);
  return { column: flag.slice(0, sign), equals: flag.slice(sign + 1) };
}

export function encodingOf(args: Arguments): string | undefined {
  const name = args.value('encoding');
  if (name === undefined || isEncoding(name)) return name?.trim();
  throw new CannotRun(`--encoding takes a name such as windows-1252, shift_jis or utf-16le, not ${quote(name)}.`);
}

export function tableLayoutOf(args: Arguments): Partial<TableLayout> {
  const delimiter = args.value('delimiter')?.replace(/^(?:tab|\\t)$/, '\t');
  const line = args.value('header-row');
  if (delimiter !== undefined && !/^[^"\r\n]$/u.test(delimiter)) {
    throw new CannotRun(`--delimiter takes one character other than a quote, or "tab", not ${quote(delimiter)}.`);
  }
  if (line !== undefined && !COUNT.test(line))
    throw new CannotRun(`--header-row takes a line from 1, not ${quote(line)}.`);
  return { delimiter, header_row: line === undefined ? undefined : Number(line) };
}
