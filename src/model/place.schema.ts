// The members that select a part of a file. Anchors, locks and reviews share them.
import { type Static, type TObject, Type } from '@sinclair/typebox';
import { closed, either, optional } from './schema-kit.js';

export const from = (minimum: number, description: string) =>
  Type.Integer({ minimum, maximum: Number.MAX_SAFE_INTEGER, description });

export const hash = Type.String({ pattern: '^sha256:[0-9a-f]{64}$', title: '"sha256:" and 64 lower-case hex digits' });

export const LINES = { start_line: from(1, 'The first cited line.'), end_line: from(1, 'The last cited line.') };

export const CHARACTERS = {
  start: from(0, 'The first cited code point.'),
  end: from(0, 'The code point after the last cited one.'),
};

const RowMatch = closed({
  column: Type.String(),
  equals: Type.Unsafe<string | number | boolean>({ type: ['string', 'number', 'boolean'] }),
});

export const VALUE = {
  pointer: optional(
    Type.String({ pattern: '^(?![\\s\\S]*~(?![01]))(?:/|$)', title: 'an RFC 6901 pointer such as /folds/0/auc' }),
  ),
  row: optional(either(from(1, 'A data row.'), RowMatch, Type.Array(RowMatch, { minItems: 1 }))),
  column: optional(Type.String()),
  delimiter: optional(Type.String({ pattern: '^[^"\\r\\n]$', title: 'one character, not a quote or a line break' })),
  header_row: optional(from(1, 'The line that holds the column names.')),
  encoding: optional(
    Type.String({ pattern: '^[\\w.:-]{1,40}$', title: 'the name of an encoding, such as windows-1252' }),
  ),
};

export type RowMatch = Static<typeof RowMatch>;
export type LinesPlace = { kind: 'code'; path: string } & Static<TObject<typeof LINES>>;
export type CharactersPlace = { kind: 'text'; path: string } & Static<TObject<typeof CHARACTERS>>;
export type ValuePlace = { kind: 'artifact'; path: string } & Static<TObject<typeof VALUE>>;
