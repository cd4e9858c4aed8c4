import type { RuleTable } from '../../model/problem.js';

export const FINDINGS_RULES: RuleTable = {
  'anchor/moved': {
    level: 'warning',
    summary: "An established anchor's exact excerpt is now elsewhere in its file, or in the file's git rename.",
    headline: ['anchor moved', 'anchors moved'],
    section: 'folded',
    reason: 'The evidence still stands, but a reader who follows the anchor lands on other text.',
    example: 'An anchor cites lines 20-21 of train.py, and two lines are added above them.',
    remedy: 'Run `evidence-check refresh FILE`, which writes the new place.',
  },
  'anchor/stale': {
    level: 'error',
    summary: "An established anchor's excerpt or value was edited or deleted.",
    headline: ['anchor stale', 'anchors stale'],
    section: 'doubt',
    reason: 'The finding rests on something that is no longer there, so it may be fixed or false by now.',
    example: 'A finding cites the line that fits a scaler on all rows, and that line is rewritten.',
    remedy:
      'If the finding is fixed, run `evidence-check refresh FILE --resolve ID`. If it still applies, re-anchor it with `evidence-check refresh FILE --accept ID`.',
  },
  'anchor/source-mismatch': {
    level: 'error',
    summary:
      'An anchor that is not established names a source or file that does not exist, or has the hash of another place in it or of another declared source.',
    headline: ['anchor in the wrong place', 'anchors in the wrong place'],
    reason: 'Evidence that is not where the finding says it is cannot be checked by a reader.',
    example: 'An anchor names lines 10-11 and carries the hash of lines 8-9.',
    remedy: 'Correct the path, source or position; `evidence-check anchor PATH:START-END` prints an anchor that holds.',
  },
  'anchor/out-of-range': {
    level: 'error',
    summary:
      'An anchor that is not established selects lines, offsets, a pointer, a row or a column that do not exist, or only white space.',
    headline: ['anchor out of range', 'anchors out of range'],
    reason: 'An anchor that selects nothing is no evidence.',
    example: 'An anchor cites lines 90-91 of a file of 30 lines.',
    remedy: 'Correct the position; `evidence-check anchor PATH:START-END` prints an anchor that holds.',
  },
  'anchor/fabricated': {
    level: 'error',
    summary:
      'An anchor that is not established selects a place that exists, and its hash is not the hash of that place.',
    headline: ['anchor fabricated', 'anchors fabricated'],
    reason: 'The hash is the proof that the author read the excerpt. A model can invent one that looks right.',
    example: 'An anchor cites lines 3-5 of train.py with a hash that no lines of the file have.',
    remedy:
      'Read the cited place. If it supports the finding, remove the `hash` and run `evidence-check refresh FILE`; otherwise remove the finding.',
  },
  'findings/id-mismatch': {
    level: 'error',
    summary: "A `finding_id` is not the one derived from the finding's rule, evidence and occurrence.",
    headline: ['wrong finding id', 'wrong finding ids'],
    reason: 'Only a derived id stays the same when a finding is reworded, moved or found again by another run.',
    example: 'A finding has the id F-0000000000000001, which its author chose.',
    remedy: 'Run `evidence-check refresh FILE`, or write the id that the message gives.',
  },
  'findings/unknown-rule': {
    level: 'error',
    summary: "A finding's `rule_id`, `taxonomy_version` or missing `field` is not the taxonomy's.",
    headline: ['unknown rule', 'unknown rules'],
    reason: 'Findings can be counted and compared only against a finite, versioned list of rules.',
    example: 'A finding has the rule HUNCH, and the taxonomy lists only LEAKAGE.',
    remedy: 'Use what the taxonomy lists, or add the rule or the need to the taxonomy.',
  },
  'findings/credential': {
    level: 'error',
    fixed: true,
    summary: 'A string in a findings document or a taxonomy has the shape of a credential.',
    headline: ['credential in findings', 'credentials in findings'],
    reason: 'Findings are committed and shown in reports, so a secret in one is published.',
    example: 'A rationale repeats the access token that the finding is about.',
    remedy: 'Describe the secret without its value, and revoke it if it is real.',
  },
  'findings/detected': {
    level: 'warning',
    summary: 'A finding is DETECTED, and its anchors hold or only moved.',
    headline: ['finding detected', 'findings detected'],
    reason: 'A finding whose evidence stands belongs on the code it is about, where its author will see it.',
    example: 'A change adds a HIGH finding whose anchor reproduces its hash.',
    remedy: "Make the finding's repair, then run `evidence-check refresh FILE --resolve ID`.",
  },
  'findings/dropped': {
    level: 'warning',
    summary:
      'A finding that the base had as DETECTED is DETECTED in no document, though its anchors hold or only moved.',
    headline: ['finding dropped', 'findings dropped'],
    section: 'decision',
    reason: 'A finding that vanishes while its evidence stands was missed or silenced, not fixed.',
    example: 'A second audit leaves out a finding, and the lines that it cited are untouched.',
    remedy: 'Restore the finding, or fix what it cites. If it was wrong, say so in the pull request.',
  },
};
