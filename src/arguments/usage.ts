export interface Option {
  /** The name of its value in the help, such as `FILE`. A flag with none is a switch. */
  value?: string;
  choices?: readonly string[];
  required?: true;
  repeats?: true;
  /** The words that follow its value are values too, as when a shell expands `*.sarif`. */
  takesList?: true;
  /** Its value may be empty, or look like a flag. */
  verbatim?: true;
  help: string;
}

/** A command's operands and flags, on the command line or in a pull request comment. */
export interface Usage {
  /** As the help shows them, such as `FILE [ID]`. */
  operands: string;
  /** How many operands. */
  takes: readonly [least: number, most: number];
  summary: string;
  options: Readonly<Record<string, Option>>;
}

export function usageOf(name: string, { operands, options }: Usage): string {
  const required = Object.entries(options).flatMap(([flag, option]) => (option.required ? flagOf(flag, option) : []));
  const hasMore = Object.keys(options).length > required.length;
  return ['evidence-check', name, operands, ...required, hasMore && '[flags]'].filter(Boolean).join(' ');
}

export function flagOf(name: string, { value, choices, repeats, takesList }: Option): string {
  const flag = `--${name}${value ? ` ${choices?.join('|') ?? value}` : ''}`;
  return takesList ? `${flag}…` : repeats ? `${flag} [${flag}]…` : flag;
}
