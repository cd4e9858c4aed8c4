import type { Command, Option } from '../command.js';

const REPORTING: Record<string, Option> = {
  format: {
    value: 'FORMAT',
    choices: ['text', 'json', 'markdown', 'sarif'],
    help: 'How to write the report. Default: text.',
  },
  output: { value: 'FILE', help: 'Write the report to this file and not to stdout.' },
  'fail-on': { value: 'LEVEL', choices: ['error', 'warning', 'never'], help: 'The lowest level that fails the check.' },
};

export const CHECKING: Record<string, Command> = {
  check: {
    operands: '',
    takes: [0, 0],
    summary: 'Validate, verify and compare every document against the base.',
    options: {
      base: { value: 'REV', help: 'The target branch. Default: the default branch. Its merge base with head is used.' },
      head: { value: 'REV', help: 'The commit to check. Default: the work tree, untracked files included.' },
      repo: { value: 'DIR', help: 'The repository. Default: the one around the current folder.' },
      files: { value: 'GLOB', repeats: true, help: 'Look for documents here and not at the usual patterns.' },
      scan: {
        value: 'FILE',
        repeats: true,
        takesList: true,
        help: "SARIF of the code that is checked out. It stands in for its scanner's committed findings.",
      },
      ...REPORTING,
    },
    load: () => import('../commands/check.js'),
  },
  validate: {
    operands: 'FILE…',
    takes: [1, Infinity],
    summary: 'Audit these files against the work tree.',
    options: REPORTING,
    load: () => import('../commands/validate.js'),
  },
  diff: {
    operands: 'OLD NEW',
    takes: [2, 2],
    summary: 'Compare two files as one document, reading nothing that they cite.',
    options: REPORTING,
    load: () => import('../commands/diff.js'),
  },
};
