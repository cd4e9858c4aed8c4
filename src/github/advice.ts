/** The remedies that differ between the Action, which has inputs, and the bot, which has none. */
export interface Advice {
  /** Where to find what a summary had no room for. */
  wholeReport: string;
  /** Names the cap on annotations, in "because … is 500". */
  annotationCap: string;
  /** For when GitHub gives up on finding the merge base. */
  tooLargeToCompare: string;
  /** For when the base commit of a push or a merge group is no longer in the repository. */
  baseIsGone: string;
  /** How to grant a missing write permission. */
  grantPermission: string;
  /** How a fork's pull request is checked again once it is approved. */
  afterApproval: string;
}
