// One side of an edit, and its lines as they may be quoted.
import type { Origin, ValuePlace } from '../../../model/fate.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { REDACTED } from '../../../text/credentials.js';
import { CitedFile, readCited } from '../../cited-file.js';
import { readExcerpt } from '../../excerpt.js';
import { describePosition, spanOf } from '../../place.js';
import { type CodeExcerpt, linesOver, readCodeFile } from '../../text/code-file.js';
import { type Row, wholeOf } from './changes.js';
import { alsoHiding, quotedLine } from './hide.js';
import { namesSecret } from './secret-lines.js';

/** Whether a finding says that a line with this text holds a secret. */
export type IsSecret = (line: string) => boolean;

/** The file that lines are new in, or gone from. */
export interface Lacking {
  tree: Snapshot;
  path: string;
}

/** One side of an edit: some lines of a file, or a value written out. */
export interface Side extends CodeExcerpt {
  /** For a value: where it is, and whether that place is one for secrets. */
  value?: { position: string; isSecret: boolean };
}

export const range = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, at) => first + at);
export const linesIn = (rows: readonly Row[]): number[] => rows.flatMap(({ first, last }) => range(first, last));
export const rawLine = ({ file }: Side, line: number): string => file.lines(line - 1, line);

export async function sideOf(origin: Origin | Lacking | null, isSecret: IsSecret): Promise<Side | null> {
  if (!origin || 'path' in origin) return null;
  const { tree, place } = origin;
  if (place.kind === 'artifact') return valueAt({ tree, place }, isSecret);
  const version = await readCodeFile(tree, place.path);
  return version && { ...version, span: linesOver(version.file, spanOf(place)) };
}

async function valueAt({ tree, place }: Origin<ValuePlace>, isSecretLine: IsSecret): Promise<Side | null> {
  const [excerpt, source] = await Promise.all([readExcerpt(tree, place), readCited(tree, place.path, place.encoding)]);
  if (excerpt.state !== 'found' || 'unreadable' in source) return null;
  const value: unknown = JSON.parse(excerpt.text);
  // A notebook's cell is one string, or a list of its lines.
  const isLines = Array.isArray(value) && value.length > 0 && value.every((one) => typeof one === 'string');
  const text = isLines && place.path.endsWith('.ipynb') ? value.join('') : value;
  const file = new CitedFile(typeof text === 'string' && text.includes('\n') ? text : JSON.stringify(value, null, 2));
  const position = describePosition(place);
  // In a table, a column of secrets says nothing of the other columns.
  const { start_line, end_line } = excerpt.cited;
  const isNextToName = /\.[ct]sv$/i.test(place.path)
    ? namesSecret(source.lines(start_line - 1, start_line))
    : quotedLine({ path: place.path, file: source, code: null }, start_line).hidden.length > 0;
  const isFound = source
    .lines(start_line - 1, end_line)
    .split('\n')
    .some(isSecretLine);
  const isSecret = namesSecret(position) || isNextToName || isFound;
  return { ...wholeOf({ path: `${place.path}.json`, file, code: null }), value: { position, isSecret } };
}

export function quoting(
  sides: readonly [Side | null, number[]][],
  isSecret: IsSecret,
): (side: Side, line: number) => string {
  const isSecretValue = sides.some(([side]) => side?.value?.isSecret);
  const elsewhere = alsoHiding(sides.flatMap(([side, lines]) => (side ? lines.map((at) => quotedLine(side, at)) : [])));
  return (side, line) =>
    isSecretValue || isSecret(rawLine(side, line)) ? REDACTED : elsewhere(quotedLine(side, line).text);
}
