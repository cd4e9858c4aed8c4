import { flagOf, usageOf } from '../arguments/usage.js';
import { aligned, indented } from '../text/lines.js';
import type { Command } from './command.js';
import { COMMANDS } from './commands.js';

export const EXIT_CODES = 'Exit 0: passed. 1: failed. 2: could not run, with one line on stderr.';

export function generalHelp(): string {
  const rows = Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary]);
  return `Warns when a change may have made a written statement about the code false. Start with \`evidence-check check\`.

Usage: evidence-check COMMAND [flags]

${indented(aligned(rows)).join('\n')}

\`evidence-check COMMAND --help\` describes one command; \`--version\` prints the version.
${EXIT_CODES}
`;
}

export function commandHelp(name: string, command: Command): string {
  const flags = Object.entries(command.options).map(
    ([flag, option]) => `  ${flagOf(flag, option)}\n      ${option.help}\n`,
  );
  const sections = [`${command.summary}\n`, `Usage: ${usageOf(name, command)}\n`, flags.join(''), `${EXIT_CODES}\n`];
  return sections.filter(Boolean).join('\n');
}
