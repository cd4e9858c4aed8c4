/** The run cannot go on (exit 2). Its message is one line for the user: the cause and the remedy. */
export class CannotRun extends Error {
  override name = 'CannotRun';
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
