import type { Command } from '../command.js';

export const ANCHOR: Record<string, Command> = {
  anchor: {
    operands: 'PATH[:START[-END]|#SYMBOL]',
    takes: [1, 1],
    summary: 'Print a code, text or artifact anchor as JSON, with its hash.',
    options: {
      quote: {
        value: 'TEXT',
        verbatim: true,
        help: 'Cite this exact text. Where it repeats, the lines after PATH say which is meant.',
      },
      source: { value: 'NAME', help: "A text anchor's source. Default: the name already declared for PATH, or PATH." },
      pointer: {
        value: 'POINTER',
        verbatim: true,
        help: "Cite the value at this RFC 6901 pointer of a JSON file or a JSON line. `''` is the whole value.",
      },
      row: {
        value: 'COLUMN=VALUE',
        repeats: true,
        help: 'Cite this row of a table or of JSON Lines. Repeat it to pick by several columns. A number counts data rows from 1.',
      },
      column: { value: 'NAME', help: 'Cite this cell of the row. Default: the whole row.' },
      delimiter: { value: 'CHARACTER', help: "A table's delimiter, or `tab`. Default: detected." },
      'header-row': { value: 'LINE', help: "The line of a table's column names. Default: detected." },
      encoding: { value: 'NAME', help: "A table's encoding, such as `windows-1252`. Default: UTF-8." },
    },
    load: () => import('../commands/anchor.js'),
  },
};
