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

const COMMAND = /^\/evidence(?!\S)\s*/i;
/** A line of dashes alone is a rule or starts a signature. A phone turns `--` into one long dash. */
const FLAGS = /^(?:--(?!-*$)|[—–][a-z])/;

/**
 * What follows each `/evidence` that starts a line, one command a line. Null unless the comment starts with one.
 * Flags on the next line go on with the command. Flags further down get a line of their own, and are refused.
 */
export function commandLineIn(comment: string): string | null {
  const lines = comment.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  if (!COMMAND.test(lines[0] ?? '')) return null;
  const commands: string[] = [];
  let isOpen = false;
  for (const line of lines) {
    const last = commands.at(-1) ?? '';
    if (COMMAND.test(line)) commands.push(line.replace(COMMAND, ''));
    else if (isOpen && (FLAGS.test(line) || last.endsWith(' \\')))
      commands.push(`${commands.pop()?.replace(/ \\$/, '')} ${line}`);
    else if (FLAGS.test(line)) commands.push(line);
    else {
      isOpen = false;
      continue;
    }
    isOpen = true;
  }
  // One character past the limit is kept, so that commands that are too long are refused and never cut.
  return commands.join('\n').slice(0, MAX_COMMAND_LENGTH + 1);
}

/** Throws `CannotRun` with what is wrong. */
export function parseCommands(lines: string): DecisionCommand[] {
  if (lines.length > MAX_COMMAND_LENGTH) {
    throw new CannotRun(`The commands are over ${grouped(MAX_COMMAND_LENGTH)} characters.`);
  }
  return lines.split('\n').map(parseCommand);
}

function parseCommand(line: string): DecisionCommand {
  if (FLAGS.test(line)) throw new CannotRun(`The line ${quote(line)} belongs to no command. Put it right below one.`);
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
    throw new CannotRun('A quotation is not closed. A quoted text must stay on one line.');
  }
}
