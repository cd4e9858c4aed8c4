// The commands that can also be given in a pull request comment.
import type { Option, Usage } from './usage.js';

export const DRY_RUN: Option = { help: 'Say what would change, and write nothing.' };

const AT: Option = {
  value: 'PATH:START-END',
  repeats: true,
  help: 'Where the evidence is now, when no lines clearly replaced it; or PATH#SYMBOL. Once for each such citation of one ID.',
};

export const DECISIONS: Record<'accept' | 'dismiss' | 'resolve', Usage> = {
  accept: {
    operands: '[ID…]',
    takes: [0, Infinity],
    summary: 'Record that statements are still true of edited code. An ID is an evidence key, a finding id or FILE#ID.',
    options: {
      all: { help: 'Accept every citation that this change was warned of, but no inherited one.' },
      at: AT,
      note: { value: 'TEXT', verbatim: true, help: 'Why it is still true. The reviewer sees it.' },
      'dry-run': DRY_RUN,
    },
  },
  dismiss: {
    operands: '[ID…]',
    takes: [0, Infinity],
    summary: 'Record that a finding is a false positive or an accepted risk, until its code changes.',
    options: {
      reason: { value: 'REASON', choices: ['false-positive', 'accepted-risk'], help: 'Required, unless --undo.' },
      note: { value: 'TEXT', verbatim: true, help: 'Why. Required, unless --undo.' },
      until: { value: 'YYYY-MM-DD', help: 'The last day of the dismissal, in UTC.' },
      rule: { value: 'ID', repeats: true, help: 'Decide about all findings that this rule has now, and no later one.' },
      undo: { help: 'Remove the dismissal.' },
      at: AT,
      'dry-run': DRY_RUN,
    },
  },
  resolve: {
    operands: 'ID…',
    takes: [1, Infinity],
    summary: 'Record that a finding is fixed. Its code must be stale or affected.',
    options: {
      note: { value: 'TEXT', verbatim: true, help: 'How it was fixed. The reviewer sees it.' },
      'dry-run': DRY_RUN,
    },
  },
};
