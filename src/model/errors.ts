/** Ends the run with exit code 2. The message is one line for the user, with the cause and the remedy. */
export class CannotRun extends Error {
  override name = 'CannotRun';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
