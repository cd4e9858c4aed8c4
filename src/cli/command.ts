import type { Arguments } from '../arguments/parse.js';
import type { Option, Usage } from '../arguments/usage.js';

export type { Arguments, Option };

/** A command's only access to its process, so that tests can run it in memory. */
export interface Terminal {
  cwd: string;
  env: Readonly<Record<string, string | undefined>>;
  /** The path of the file that was started. The published schemas lie beside it. */
  launcher: string;
  now: Date;
  colour: boolean;
  /** Null when stdout is not a terminal. */
  columns: number | null;
  /** All of standard input. */
  input(): Promise<Buffer>;
  print(text: string): void;
  warn(text: string): void;
  /** Shows a progress line in place of the last one, on a terminal only. `''` clears it. */
  progress(line: string): void;
}

/** Resolves to the exit code: 0 passed, 1 failed. It throws `CannotRun` for 2. */
export type RunCommand = (args: Arguments, terminal: Terminal) => Promise<0 | 1>;

export interface Command extends Usage {
  /** Loaded on demand, so that a run does not load the libraries of other commands. */
  load(): Promise<{ run: RunCommand }>;
}
