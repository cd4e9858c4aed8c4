// Reads a comment such as `/evidence accept limit --note "Still true."`.
import { split } from 'shlex';
import { DECISIONS } from '../../arguments/decisions.js';
import { type Arguments, parseArguments } from '../../arguments/parse.js';
import { CannotRun } from '../../model/errors.js';
import { grouped, quote } from '../../text/phrases.js';

const MAX_COMMAND_LENGTH = 10_000;

export interface DecisionCommand {
  name: keyof typeof DECISIONS;
  args: Arguments;
  /** The name and the arguments, as a shell would pass them. */
  words: string[];
}

/** What follows `/evidence` on a comment's first line. Null for any other comment. */
export function commandLineIn(comment: string): string | null {
  // One character past the limit is kept, so that a line that is too long is refused and never cut.
  return (
    /^\s*\/evidence(?!\S)(.*)/i
      .exec(comment)?.[1]
      ?.trim()
      .slice(0, MAX_COMMAND_LENGTH + 1) ?? null
  );
}

/** Throws `CannotRun` with what is wrong. */
export function parseCommand(line: string): DecisionCommand {
  if (line.length > MAX_COMMAND_LENGTH) {
    throw new CannotRun(`The command is over ${grouped(MAX_COMMAND_LENGTH)} characters.`);
  }
  const words = wordsOf(line);
  const [name, ...rest] = words;
  const local =
    name === 'drop' ? name : rest.find((word) => /^--(?:statement|verdicts)(?:=|$)/.test(word))?.split('=')[0];
  if (local)
    throw new CannotRun(`\`${local}\` edits a document, and a comment writes only reviews. Run it in a clone.`);
  if (name !== 'accept' && name !== 'dismiss' && name !== 'resolve') {
    throw new CannotRun(name === undefined ? 'The command is missing.' : `There is no command ${quote(name)}.`);
  }
  if (rest.includes('--help')) throw new CannotRun('The command asks for help.');
  return { name, args: parseArguments(name, DECISIONS[name], rest), words };
}

/**
 * Phones turn straight quotes into curly ones and `--` into a dash. This undoes that, except inside straight quotes.
 */
function wordsOf(line: string): string[] {
  const typed = line.replace(
    /"(?:\\.|[^"\\])*"|'[^']*'|“([^”]*)”|(?<=\s)([—–])(?=[a-z])|(\s)/g,
    (quoted, curly?: string, dash?: string, space?: string) => {
      if (curly !== undefined) return `"${curly.replace(/["\\]/g, '\\$&')}"`;
      return dash ? '--' : space ? ' ' : quoted;
    },
  );
  try {
    return split(typed);
  } catch {
    throw new CannotRun('A quotation is not closed. The whole command must be on the first line.');
  }
}
