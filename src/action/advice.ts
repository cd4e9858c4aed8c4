import type { Advice } from '../github/advice.js';

export const ACTION_ADVICE: Advice = {
  wholeReport:
    "The whole report is in the step's `report-file` output, and `evidence-check check --format json` prints it.",
  annotationCap: 'max-annotations',
  tooLargeToCompare: 'If the change is too large for GitHub to compare, check out with fetch-depth: 0.',
  baseIsGone: 'Push again, or name a branch in the input base.',
  grantPermission: 'A workflow can grant that, except to a pull request from a fork.',
  afterApproval: "After approving, re-run this job: GitHub keeps its result beside that of the review's own run.",
};
