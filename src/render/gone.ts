// One entry for each thing that went, with its broken mentions under it.

import type { Diagnostic } from '../model/report.js';
import { capitalised, counted, grouped } from '../text/phrases.js';
import { markdownCode, markdownSentence } from './markdown-text.js';
import { bold, dim, LEVEL_COLOURS, plain, type TextPage } from './text-page.js';

const MAX_UNFOLDED = 5;
/** An entry fits in a summary whole or not at all, so it must not grow without end. */
const MAX_LISTED = 50;

/** `refresh` helps only with a file or folder that moved, and then the mention's own message names it. */
const adviceOn = ({ message }: Diagnostic): string =>
  message.includes('`evidence-check refresh ')
    ? 'Run `evidence-check refresh FILE` to write the new path in each file.'
    : 'Correct or remove these mentions.';

/** An item of a Markdown list. `place` links to a line. */
export function goneRow(
  first: Diagnostic,
  others: readonly Diagnostic[],
  place: (at: { path: string; line: number | null }) => string,
): string {
  const mentions = [first, ...others];
  const rows = mentions
    .slice(0, MAX_LISTED)
    .map(({ path, line, identity = '' }) => `  - ${place({ path: path ?? '', line })}: ${markdownCode(identity)}\n`);
  if (mentions.length > MAX_LISTED) rows.push(`  - … and ${grouped(mentions.length - MAX_LISTED)} more\n`);
  const label = counted(mentions.length - MAX_UNFOLDED, 'more mention');
  const rest = rows.slice(MAX_UNFOLDED).join('');
  return [
    `- **${markdownSentence(first.gone ?? '')}** ${markdownSentence(adviceOn(first))}\n`,
    ...rows.slice(0, MAX_UNFOLDED),
    rest && `\n  <details><summary>${label}</summary>\n\n${rest}\n  </details>\n`,
    `\n  <sub>${capitalised(first.level)} ${markdownCode(first.rule)}</sub>\n`,
  ].join('');
}

export function writeGone(page: TextPage, first: Diagnostic, others: readonly Diagnostic[]): void {
  page.write(2, [bold(first.gone ?? '')], 2);
  for (const { path, line, column, identity = '' } of [first, ...others]) {
    page.write(4, [[`${path}:${line}:${column}`, 'cyan'], plain(identity)], 2);
  }
  page.write(4, [plain(adviceOn(first))]);
  page.write(4, [[first.level, LEVEL_COLOURS[first.level]], dim(first.rule)]);
}
