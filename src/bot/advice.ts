import type { Advice } from '../github/advice.js';

export const BOT_ADVICE: Advice = {
  wholeReport: 'For the whole report, run `evidence-check check` in a clone.',
  annotationCap: "the bot's limit",
  tooLargeToCompare: 'If the change is too large for GitHub to compare, split it into smaller pull requests.',
  baseIsGone: 'Add the pull request to the merge queue again.',
  grantPermission: "Grant that in the App's settings, and accept it where the App is installed.",
  afterApproval: 'The approval starts a new check.',
};
