/** What a reader is told to do, where that differs between the Action, which has inputs, and the bot, which has none. */
export interface Advice {
  /** Where to find what a summary had no room for. */
  wholeReport: string;
  /** Names the cap on annotations, in "because … is 500". */
  annotationCap: string;
  /** GitHub gave up on finding the merge base. */
  tooLargeToCompare: string;
  /** The commit that a push or a merge group is compared with has left the repository. */
  baseIsGone: string;
  /** Follows the name of a permission to write that is missing. */
  grantPermission: string;
}
