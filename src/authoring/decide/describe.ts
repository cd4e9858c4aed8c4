import { capped, indented } from '../../text/lines.js';
import { counted } from '../../text/phrases.js';
import type { Decided, Decisions } from './decision.js';

const MAX_STATEMENTS = 10;

const OPENINGS = { recorded: '', unchanged: '', refused: 'refused. ', left: 'still in doubt. ' };

function describeOne({ name, outcome, summary, statements, details }: Decided): string[] {
  return [
    `${name}: ${OPENINGS[outcome]}${summary}`,
    ...indented([...capped(statements, MAX_STATEMENTS), ...details]),
    '',
  ];
}

/** For a terminal, since it prints cited text. */
export function describeDecisions({ decided, notes, files, documents }: Decisions, dryRun: boolean): string[] {
  const paths = [...documents, ...files].map(({ path }) => path);
  const counts = [
    documents.length > 0 && counted(documents.length, 'document'),
    files.length > 0 && counted(files.length, 'review'),
  ];
  const changed = `${counts.filter(Boolean).join(' and ')} ${dryRun ? 'would change' : 'changed'}`;
  const next = dryRun ? '' : `. Commit ${paths.length === 1 ? 'it' : 'them'} with the code`;
  const written = paths.length === 0 ? ['Nothing was written.'] : [`${changed}${next}:`, ...indented(paths)];
  const left = decided.filter(({ outcome }) => outcome === 'left').length;
  const rest =
    left > 0
      ? [
          `${counted(left, 'warning is', 'warnings are')} left for a person. To see the edits, run \`evidence-check check\`.`,
        ]
      : [];
  return [...decided.flatMap(describeOne), ...notes, ...written, ...rest];
}
