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

export interface Option {
  /** The name of its value in the help, such as `FILE`. A flag with none is a switch. */
  value?: string;
  choices?: readonly string[];
  required?: true;
  repeats?: true;
  /** Its value may be empty, or look like a flag. */
  verbatim?: true;
  help: string;
}

export interface Arguments {
  /** Their number is already known to fit the command. */
  operands: string[];
  has(option: string): boolean;
  value(option: string): string | undefined;
  values(option: string): string[];
}

/** Resolves to the exit code: 0 passed, 1 failed. It throws `CannotRun` for 2. */
export type Run = (args: Arguments, terminal: Terminal) => Promise<0 | 1>;

export interface Command {
  /** As the help shows them, such as `FILE [ID]`. */
  operands: string;
  takes: readonly [least: number, most: number];
  summary: string;
  options: Readonly<Record<string, Option>>;
  /** Each command is a chunk of its own, so that none pays for another's libraries. */
  load(): Promise<{ run: Run }>;
}
