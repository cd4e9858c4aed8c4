import type { Arguments } from '../arguments/parse.js';
import type { Option, Usage } from '../arguments/usage.js';

export type { Arguments, Option };

/** All that a command may touch of the process it runs in. */
export interface Terminal {
  cwd: string;
  env: Readonly<Record<string, string | undefined>>;
  /** The path of the file that was started. The published schemas lie beside it. */
  launcher: string;
  now: Date;
  colour: boolean;
  /** Null when stdout is no terminal. */
  columns: number | null;
  print(text: string): void;
  warn(text: string): void;
  /** One line that the next replaces, shown only on a terminal. `''` clears it. */
  progress(line: string): void;
}

/** Resolves to the exit code: 0 passed, 1 failed. It throws `CannotRun` for 2. */
export type Run = (args: Arguments, terminal: Terminal) => Promise<0 | 1>;

export interface Command extends Usage {
  /** Each command is a chunk of its own, so that none pays for another's libraries. */
  load(): Promise<{ run: Run }>;
}
