import { readFileSync } from 'node:fs';
import { parseArguments } from '../arguments/parse.js';
import { CannotRun, messageOf } from '../model/errors.js';
import { safeText } from '../text/phrases.js';
import { plainText } from '../text/plain.js';
import type { Terminal } from './command.js';
import { commandNamed } from './commands.js';
import { besideLauncher } from './files.js';
import { commandHelp, generalHelp } from './help.js';

const HELP = ['--help', '-h'];

/** Resolves to the exit code. Whatever goes wrong, the user gets one line and no stack trace. */
export async function runCli(args: readonly string[], terminal: Terminal): Promise<0 | 1 | 2> {
  try {
    return await dispatch(args, terminal);
  } catch (error) {
    const cause =
      error instanceof CannotRun ? error.message : `An unexpected error stopped the run: ${messageOf(error)}`;
    terminal.progress('');
    terminal.warn(`evidence-check: ${plainText(safeText(cause, 2000))}\n`);
    return 2;
  }
}

async function dispatch([name, ...rest]: readonly string[], terminal: Terminal): Promise<0 | 1> {
  if (name === undefined) throw new CannotRun('Name a command, such as `check`. `evidence-check --help` lists them.');
  if (name === '--version' || name === '-v') {
    terminal.print(`${JSON.parse(readFileSync(besideLauncher('package.json', terminal), 'utf8')).version}\n`);
    return 0;
  }
  if (name === 'help' || HELP.includes(name)) {
    terminal.print(rest[0] === undefined ? generalHelp() : commandHelp(rest[0], commandNamed(rest[0])));
    return 0;
  }
  const command = commandNamed(name);
  const flags = rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest;
  if (flags.some((flag) => HELP.includes(flag))) {
    terminal.print(commandHelp(name, command));
    return 0;
  }
  const parsed = parseArguments(name, command, rest);
  return (await command.load()).run(parsed, terminal);
}
