import type { Command, Option } from './command.js';

const REPORTING: Record<string, Option> = {
  format: {
    value: 'FORMAT',
    choices: ['text', 'json', 'markdown', 'sarif'],
    help: 'How to write the report. Default: text.',
  },
  output: { value: 'FILE', help: 'Write the report to this file and not to stdout.' },
  'fail-on': { value: 'LEVEL', choices: ['error', 'warning', 'never'], help: 'The lowest level that fails the check.' },
};

const LISTING: Record<string, Option> = {
  format: { value: 'FORMAT', choices: ['text', 'json'], help: 'How to write the result. Default: text.' },
};

export const COMMANDS: Readonly<Record<string, Command>> = {
  check: {
    operands: '',
    takes: [0, 0],
    summary: 'Validate, verify and compare every document against the base.',
    options: {
      base: { value: 'REV', help: 'The target branch. Default: the default branch. Its merge base with head is used.' },
      head: { value: 'REV', help: 'The commit to check. Default: the work tree, untracked files included.' },
      repo: { value: 'DIR', help: 'The repository. Default: the one around the current folder.' },
      files: { value: 'GLOB', repeats: true, help: 'Look for documents here and not at the usual patterns.' },
      ...REPORTING,
    },
    load: () => import('./commands/check.js'),
  },
  validate: {
    operands: 'FILE…',
    takes: [1, Infinity],
    summary: 'Audit these files against the work tree.',
    options: REPORTING,
    load: () => import('./commands/validate.js'),
  },
  diff: {
    operands: 'OLD NEW',
    takes: [2, 2],
    summary: 'Compare two files as one document, reading nothing that they cite.',
    options: REPORTING,
    load: () => import('./commands/diff.js'),
  },
  init: {
    operands: '',
    takes: [0, 0],
    summary: 'Write the workflow file, and say what to do next. Overwrites nothing.',
    options: {
      action: { value: 'OWNER/REPO@REF', help: "The workflow's `uses:`. Default: OWNER/evidence-check@v1." },
    },
    load: () => import('./commands/init.js'),
  },
  prompt: {
    operands: 'package|findings [FILE]',
    takes: [1, 2],
    summary: 'Print the instruction for a coding agent to write a package or findings.',
    options: {},
    load: () => import('./commands/prompt.js'),
  },
  anchor: {
    operands: 'PATH[:START[-END]]',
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
        help: 'Cite this row of a table or of JSON Lines. A number counts data rows from 1.',
      },
      column: { value: 'NAME', help: 'Cite this cell of the row. Default: the whole row.' },
      delimiter: { value: 'CHARACTER', help: "A table's delimiter, or `tab`. Default: detected." },
      'header-row': { value: 'LINE', help: "The line of a table's column names. Default: detected." },
    },
    load: () => import('./commands/anchor.js'),
  },
  refresh: {
    operands: 'FILE…',
    takes: [1, Infinity],
    summary: 'Fill in hashes and ids, and follow moved citations. Exit 1 while anything stale remains.',
    options: {
      accept: {
        value: 'ID',
        repeats: true,
        help: 'This finding or evidence key still holds: cite the text that replaced what it cited.',
      },
      resolve: { value: 'ID', repeats: true, help: 'This finding is fixed: take it out.' },
      'dry-run': { help: 'Say what would change, and write nothing.' },
    },
    load: () => import('./commands/refresh.js'),
  },
  show: {
    operands: 'FILE [ID]',
    takes: [1, 2],
    summary: 'Print each finding or claim with the text that it cites.',
    options: LISTING,
    load: () => import('./commands/show.js'),
  },
  impact: {
    operands: 'PATH[:LINE]',
    takes: [1, 1],
    summary: 'List the entities, claims and findings that rest on a line, file or folder.',
    options: LISTING,
    load: () => import('./commands/impact.js'),
  },
  history: {
    operands: 'FILE IDENTITY',
    takes: [2, 2],
    summary: 'Follow one item through the commits that changed its document.',
    options: LISTING,
    load: () => import('./commands/history.js'),
  },
  score: {
    operands: 'KEY CANDIDATE',
    takes: [2, 2],
    summary: 'Print the precision and recall of findings against an answer key.',
    options: LISTING,
    load: () => import('./commands/score.js'),
  },
  schema: {
    operands: 'NAME',
    takes: [1, 1],
    summary: 'Print the JSON Schema of a format, of `settings` or of `report`.',
    options: {},
    load: () => import('./commands/schema.js'),
  },
  explain: {
    operands: '[RULE]',
    takes: [0, 1],
    summary: "Print a rule's reason, example and remedy, or list every rule.",
    options: {},
    load: () => import('./commands/explain.js'),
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
    load: () => import('./commands/evaluate.js'),
  },
  serve: {
    operands: '',
    takes: [0, 0],
    summary: 'Run the GitHub App. Needs APP_ID, PRIVATE_KEY or PRIVATE_KEY_PATH, and WEBHOOK_SECRET.',
    options: {
      'catch-up': {
        help: 'At start, check the open pull requests that were missed. Without REDIS_URL it always does.',
      },
    },
    load: () => import('./commands/serve.js'),
  },
};
