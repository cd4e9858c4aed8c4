/** A comment or a button that asks for a decision. Plain data, since a queue may hold it. */
export interface DecisionRequest {
  pullRequest: number;
  /** The login of whoever wrote the comment or pressed the button. */
  sender: string;
  /** What follows each `/evidence`, one command a line. */
  line: string;
  source: { comment: number; createdAt: string } | { checkRun: number; head: string; externalId?: string };
}

/** The button on the bot's check run, and the command that it stands for. */
export const ACCEPT_ALL = {
  button: { label: 'Accept all', description: 'The stale statements are still true', identifier: 'accept-all' },
  line: 'accept --all',
};
