import type { RuleTable } from '../../model/problem.js';

export const RULES: RuleTable = {
  'qa/verdict': {
    level: 'error',
    summary: "A QA state's verdict does not follow from its status, findings and preflight.",
    headline: ['QA verdict contradicted', 'QA verdicts contradicted'],
    reason: 'The verdict is derived from the findings. One that contradicts them did not come from this review.',
    example: '`"verdict": "pass"` beside an objective finding against a required criterion.',
    remedy: 'Fetch the state again, or set the verdict that the message gives.',
  },
  'qa/verdict-changed': {
    level: 'warning',
    summary: 'The state of one version of a task failed at the base, and now passes.',
    headline: ['QA verdict changed', 'QA verdicts changed'],
    section: 'decision',
    reason: 'The task is as it was, so the pass comes from an edit of the state, or from a narrower or luckier review.',
    example: '`verdict` goes from `fail` to `pass`, while `task_id` and `task_version_id` stay.',
    remedy: 'Restore the state, or correct the task and commit the review of its new version.',
  },
  'qa/count': {
    level: 'error',
    summary: '`judgment_call_count` is not the number of legal-judgment findings in the sections.',
    headline: ['QA count wrong', 'QA counts wrong'],
    reason: 'Judgment calls never change the verdict, so the count is how a reader learns of them.',
    example: '`"judgment_call_count": 0` beside a finding with `"basis": "legal_judgment"`.',
    remedy: 'Fetch the state again, or set the count that the message gives.',
  },
  'qa/score': {
    level: 'error',
    summary: "A step of a QA score's arithmetic does not follow from the one before it.",
    headline: ['QA score step wrong', 'QA score steps wrong'],
    reason: 'The score carries its own derivation so that it can be checked. How high it is never matters here.',
    example: '`"score": 90` in a dimension with `"severity_earned": 2` and `"severity_total": 3`.',
    remedy: 'Fetch the state again, or set the value that the message gives.',
  },
  'qa/unreliable': {
    level: 'warning',
    summary: 'A QA state comes from an outdated policy, a failed run, or a run that met a tooling fault.',
    headline: ['QA result unreliable', 'QA results unreliable'],
    reason: 'The review may have missed what a sound run would find.',
    example: '`"policy_outdated": true`',
    remedy: 'Run the review again and commit its state.',
  },
};
