import { DECISIONS, DRY_RUN } from '../../arguments/decisions.js';
import type { Command, Option } from '../command.js';

const LISTING: Record<string, Option> = {
  format: { value: 'FORMAT', choices: ['text', 'json'], help: 'How to write the result. Default: text.' },
};

const decision = (name: keyof typeof DECISIONS): Command => ({
  ...DECISIONS[name],
  load: async () => ({ run: (await import('../commands/decide.js')).decisionCommand(name) }),
});

export const AUTHORING: Record<string, Command> = {
  accept: {
    ...decision('accept'),
    options: {
      statement: { value: 'TEXT', verbatim: true, help: 'New words for the one claim that rests on the ID.' },
      verdicts: { value: 'FILE', help: "Record a model's answer to `prompt review`. `-` reads standard input." },
      ...DECISIONS.accept.options,
    },
  },
  drop: {
    operands: 'KEY…',
    takes: [1, Infinity],
    summary: 'Take an evidence row or an entity out of its package, with the rows that cannot stand without it.',
    options: { 'dry-run': DRY_RUN },
    load: () => import('../commands/drop.js'),
  },
  dismiss: decision('dismiss'),
  resolve: decision('resolve'),
  prompt: {
    operands: 'package|update|findings|review [FILE]',
    takes: [1, 2],
    summary:
      'Print the instruction for a coding agent to write or update a package or to write findings, or for a model to judge the statements in doubt.',
    options: { format: { ...LISTING.format, help: 'For `review`: how to write it. Default: text.' } },
    load: () => import('../commands/prompt.js'),
  },
  refresh: {
    operands: 'FILE…',
    takes: [1, Infinity],
    summary:
      'Bring a document up to date: hashes, ids, lines, its lock and its reviews. Exit 1 while anything is stale or affected.',
    options: { 'dry-run': DRY_RUN },
    load: () => import('../commands/refresh.js'),
  },
  show: {
    operands: 'FILE [ID]',
    takes: [1, 2],
    summary: 'Print each finding or claim with the text that it cites. Long excerpts are cut, unless an ID is given.',
    options: {
      format: {
        value: 'FORMAT',
        choices: ['text', 'json', 'markdown'],
        help: 'How to write the result. Markdown is a page for people, with diagrams and no code. Default: text.',
      },
      'link-base': {
        value: 'PREFIX',
        help: "Put before each link of the page, which starts at the repository's root: `../` for a page in docs/.",
      },
      'as-written': {
        help: 'Leave out of the page what changes with the code: line numbers, doubts and the age of the scan.',
      },
    },
    load: () => import('../commands/show.js'),
  },
  impact: {
    operands: '[PATH[:LINE|#SYMBOL]…]',
    takes: [0, Infinity],
    summary:
      'List the entities, claims and findings that rest on lines, symbols, files or folders. Default: the files that this change touches.',
    options: LISTING,
    load: () => import('../commands/impact.js'),
  },
  history: {
    operands: 'FILE IDENTITY|KEY',
    takes: [2, 2],
    summary:
      'Follow one item, or the claim that rests on an evidence key, through the commits that changed its document.',
    options: LISTING,
    load: () => import('../commands/history.js'),
  },
  score: {
    operands: 'KEY CANDIDATE',
    takes: [2, 2],
    summary: 'Print the precision and recall of findings against an answer key.',
    options: LISTING,
    load: () => import('../commands/score.js'),
  },
  evaluate: {
    operands: 'PACK',
    takes: [1, 1],
    summary: 'Print the disposition that a Judgment Pack gives for one input.',
    options: {
      facts: { value: 'FILE', required: true, help: 'The facts, as one JSON document.' },
      evidence: { value: 'FILE', help: 'The state of each evidence requirement. Default: all unknown.' },
      'supported-extension': {
        value: 'NAME',
        repeats: true,
        help: 'A required extension to accept. Default: supported_extensions in the settings.',
      },
    },
    load: () => import('../commands/evaluate.js'),
  },
  schema: {
    operands: 'NAME',
    takes: [1, 1],
    summary: 'Print the JSON Schema of a format, or of `settings`, `report`, `lock`, `review` or `verdicts`.',
    options: {},
    load: () => import('../commands/schema.js'),
  },
  explain: {
    operands: '[RULE]',
    takes: [0, 1],
    summary: "Print a rule's reason, example and remedy, or list every rule.",
    options: {},
    load: () => import('../commands/explain.js'),
  },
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
  import: {
    operands: 'SARIF…',
    takes: [1, Infinity],
    summary: "Turn scanners' SARIF 2.1.0 files into findings with verified anchors.",
    options: {
      output: {
        value: 'FILE',
        required: true,
        help: "The findings document to write. If it exists, only these scanners' findings are replaced.",
      },
      revision: {
        value: 'REV',
        help: 'The commit that was scanned. Default: the one that the scan names, else the work tree.',
      },
      prune: { help: 'Also remove the findings that are no longer reported, though their code stands.' },
      incomplete: { help: 'Import a scan that failed, and remove nothing.' },
    },
    load: async () => ({ run: (await import('../commands/sarif.js')).runImport }),
  },
  export: {
    operands: 'FILE',
    takes: [1, 1],
    summary: 'Print findings as SARIF for code scanning.',
    options: { dismissed: { help: 'Include dismissed findings, as suppressed results.' } },
    load: async () => ({ run: (await import('../commands/sarif.js')).runExport }),
  },
};
