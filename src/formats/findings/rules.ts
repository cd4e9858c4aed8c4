import type { RuleTable } from '../../model/problem.js';

export const FINDINGS_RULES: RuleTable = {
  'anchor/moved': {
    level: 'notice',
    summary: "An anchor's exact text is now elsewhere: in its file, in the file's rename, or in another file.",
    headline: ['anchor moved', 'anchors moved'],
    section: 'folded',
    reason: 'The evidence still stands, but a reader who opens the lines in the document lands on other text.',
    example: 'An anchor cites lines 20-21 of train.py, and two lines are added above them.',
    remedy: 'Nothing. `evidence-check refresh FILE` writes the new place.',
  },
  'anchor/reformatted': {
    level: 'notice',
    summary: "An anchor's code has a new layout: white space, comments, quotes, or optional commas and brackets.",
    headline: ['anchor reformatted', 'anchors reformatted'],
    section: 'folded',
    reason: 'Only the layout differs, so the finding still stands, though its hash no longer matches.',
    example: 'A formatter spreads a cited call over three lines.',
    remedy: 'Nothing. `evidence-check refresh FILE` writes the new place and hash.',
  },
  'anchor/stale': {
    level: 'error',
    summary: 'The text or value of an anchor that held before was edited or deleted.',
    headline: ['anchor stale', 'anchors stale'],
    section: 'doubt',
    reason: 'The finding rests on something that is no longer there, so it may be fixed or false by now.',
    example: 'A finding cites the line that fits a scaler on all rows, and that line is rewritten.',
    remedy:
      'If the finding is fixed, run `evidence-check resolve ID`. If it still applies, run `evidence-check accept ID`.',
  },
  'anchor/source-mismatch': {
    level: 'error',
    summary:
      'An anchor that never held names a missing file or source, or its hash is that of other text in that file or in another declared source.',
    headline: ['anchor in the wrong place', 'anchors in the wrong place'],
    reason: 'Evidence that is not where the finding says it is cannot be checked by a reader.',
    example: 'An anchor names lines 10-11 and carries the hash of lines 8-9.',
    remedy: 'Correct the path, source or position; `evidence-check anchor PATH:START-END` prints an anchor that holds.',
  },
  'anchor/out-of-range': {
    level: 'error',
    summary:
      'An anchor that never held selects lines, offsets, a pointer, a row or a column that do not exist, or only white space.',
    headline: ['anchor out of range', 'anchors out of range'],
    reason: 'An anchor that selects nothing is no evidence.',
    example: 'An anchor cites lines 90-91 of a file of 30 lines.',
    remedy:
      'Replace the anchor with one from `evidence-check anchor PATH:START-END`, then run `evidence-check refresh FILE` to update the id.',
  },
  'anchor/fabricated': {
    level: 'error',
    summary: 'An anchor that never held selects a place that exists, and its hash is not the hash of that place.',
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
    summary:
      "A finding's `rule_id`, `taxonomy_version` or a `field` of its `missing_information` is not in the taxonomy.",
    headline: ['unknown rule', 'unknown rules'],
    reason: 'Findings can be counted and compared only against a finite, versioned list of rules.',
    example: 'A finding has the rule HUNCH, and the taxonomy lists only LEAKAGE.',
    remedy: "Use what the taxonomy lists, or add the rule to it, or the field to the rule's `needs`.",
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
    summary:
      'A finding is DETECTED or is about a whole file, its evidence stands, and it is not dismissed. A new HIGH or CRITICAL one is an error on code that the change wrote or affected.',
    headline: ['finding detected', 'findings detected'],
    reason: 'A finding whose evidence stands belongs on the code it is about, where its author will see it.',
    example: 'A change adds a HIGH finding whose anchor reproduces its hash.',
    remedy:
      "Make the finding's repair, then run `evidence-check resolve ID`. To leave it, run `evidence-check dismiss ID`.",
  },
  'findings/dropped': {
    level: 'warning',
    summary:
      'A DETECTED finding was removed, given another status or pointed at other code, though its evidence stands.',
    headline: ['finding dropped', 'findings dropped'],
    section: 'decision',
    reason: 'A finding that vanishes while its evidence stands was missed or silenced, not fixed.',
    example: 'A second audit leaves out a finding, and the lines that the finding cited are untouched.',
    remedy:
      'Restore the finding. Then fix what it cites, or run `evidence-check dismiss ID` with a reason and a note. Nothing, if it was about layout and a formatter fixed it.',
  },
  'findings/downgraded': {
    level: 'warning',
    summary: "A DETECTED finding's severity was lowered.",
    headline: ['finding downgraded', 'findings downgraded'],
    section: 'decision',
    reason: 'A lower severity can hide a finding, or put it below `fail_on_severity`, with no change to the code.',
    example: 'A finding goes from CRITICAL to LOW.',
    remedy: 'Nothing, if the reviewer agrees. Otherwise restore the severity.',
  },
  'findings/dismissed': {
    level: 'notice',
    summary: 'This change dismisses a finding, or changes the reason, note or date of its dismissal.',
    headline: ['finding dismissed', 'findings dismissed'],
    section: 'decision',
    reason: 'A dismissed finding no longer warns or blocks, so a reviewer should see the decision once.',
    example: 'A pull request adds the review that `evidence-check dismiss` wrote for a false positive.',
    remedy: 'Nothing, if the reviewer agrees. Otherwise run `evidence-check dismiss ID --undo`.',
  },
  'findings/resolved': {
    level: 'notice',
    summary: 'This change says that a finding is fixed.',
    headline: ['finding resolved', 'findings resolved'],
    section: 'decision',
    reason: 'A resolved finding no longer warns or blocks, and only a reader can tell a fix from another edit.',
    example: 'A pull request rewrites a cited query, and adds the review that `evidence-check resolve` wrote.',
    remedy: 'Nothing, if the reviewer agrees. Otherwise run `evidence-check accept ID`.',
  },
  'findings/fixed': {
    level: 'notice',
    summary: "The code of a finding was edited or affected, and the change's own scan no longer reports it.",
    headline: ['finding fixed', 'findings fixed'],
    section: 'decision',
    reason: 'A fix should cost nothing, and a reviewer should still see that a finding is gone.',
    example: 'A pull request replaces a cited `eval`, and `check --scan` is given a scan of the new code.',
    remedy: 'Nothing. The next `evidence-check import` takes the finding out of its document.',
  },
  'review/expired': {
    level: 'warning',
    summary: "A dismissal's last day has passed, so its finding counts again.",
    headline: ['dismissal expired', 'dismissals expired'],
    reason: 'A risk that was accepted for a time must not stay accepted forever. No pull request is blamed for it.',
    example: 'A finding was dismissed with `--until 2026-06-30`, and it is July.',
    remedy: 'Fix the finding, or run `evidence-check dismiss ID` again with a later `--until`.',
  },
};
