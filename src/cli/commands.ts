import { closestName } from '../arguments/parse.js';
import { CannotRun } from '../model/errors.js';
import { listed, quote } from '../text/phrases.js';
import type { Command } from './command.js';
import { AUTHORING } from './usage/authoring.js';
import { CHECKING } from './usage/checking.js';
import { GITHUB } from './usage/github.js';

export const COMMANDS: Readonly<Record<string, Command>> = { ...CHECKING, ...AUTHORING, ...GITHUB };

export function commandNamed(name: string): Command {
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (command) return command;
  const guess = closestName(name, [...Object.keys(COMMANDS), 'help', '--help', '--version']);
  if (!guess && name.startsWith('-')) {
    throw new CannotRun(`The command comes before ${quote(name)}: evidence-check COMMAND [flags].`);
  }
  const remedy = guess ? `Did you mean "${guess}"?` : `The commands are ${listed(Object.keys(COMMANDS), 'and', 30)}.`;
  throw new CannotRun(`There is no command ${quote(name)}. ${remedy}`);
}
