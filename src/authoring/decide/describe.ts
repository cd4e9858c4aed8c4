import { capped, indented } from '../../text/lines.js';
import { counted } from '../../text/phrases.js';
import { numberedLines } from '../show.js';
import type { Decided, Decisions } from './decision.js';

const MAX_STATEMENTS = 10;
const MAX_TEXT_LINES = 40;

function describeOne({ name, outcome, summary, statements, texts }: Decided): string[] {
  const excerpts = texts.flatMap(({ label, firstLine, text }) => [
    `${label}:`,
    ...indented(capped(numberedLines(text, firstLine), MAX_TEXT_LINES)),
  ]);
  const heading = outcome === 'refused' ? `${name}: refused. ${summary}` : `${name}: ${summary}`;
  return [heading, ...indented([...capped(statements, MAX_STATEMENTS), ...excerpts]), ''];
}

/** For a terminal, since it prints cited text. */
export function describeDecisions({ decided, notes, files }: Decisions, dryRun: boolean): string[] {
  const changed = `${counted(files.length, 'review')} ${dryRun ? 'would change' : 'changed'}`;
  const next = dryRun ? '' : `. Commit ${files.length === 1 ? 'it' : 'them'} with the code`;
  const written =
    files.length === 0 ? ['Nothing was written.'] : [`${changed}${next}:`, ...indented(files.map(({ path }) => path))];
  return [...decided.flatMap(describeOne), ...notes, ...written];
}
