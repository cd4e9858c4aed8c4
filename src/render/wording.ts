import type { Change, Decision, Diagnostic, FindingSummary, Statement } from '../model/report.js';
import { capitalised, counted, quote } from '../text/phrases.js';
import { clipped } from '../text/plain.js';

/** How much of a statement, a rationale or a changed value is shown. */
export const MAX_STATEMENT = 400;

/** An old and a new value that are longer than this together get a line each. */
export const MAX_PAIR_ON_A_LINE = 50;

export const HEADINGS = {
  blocking: 'Blocking',
  doubts: 'May no longer be true',
  decisions: 'Decided in this change',
  detected: 'New findings',
  problems: 'Other problems',
} as const;

export const INHERITED_BLOCKER = '(inherited, in a document that this change edits)';

export const moreFields = (count: number): string[] => (count > 0 ? [`… and ${counted(count, 'more field')}`] : []);

/** Empty when it only repeats the title, which may be a scanner's whole message. */
export const rationaleOf = (finding?: FindingSummary): string =>
  finding?.rationale && finding.rationale !== finding.title ? clipped(finding.rationale, MAX_STATEMENT) : '';

export function findingName({ severity, title }: FindingSummary): string {
  return `${title} (${severity.toLowerCase()})`;
}

/** A diagnostic's statements, except the one that would repeat its finding's title. */
export function statementsToShow({ statements = [], finding }: Diagnostic): Statement[] {
  return statements.filter(({ text }) => text !== finding?.title);
}

/** The statements of diagnostics with one cause. One that rests on several of their citations comes once. */
export function sharedStatements(diagnostics: readonly Diagnostic[]): Statement[] {
  const all = diagnostics.flatMap(statementsToShow);
  return diagnostics.length === 1 ? all : [...new Map(all.map((one) => [`${one.kind} ${one.text}`, one])).values()];
}

/** A model found that the statements are still true as they stand. Each such decision takes one line. */
export const isClearedByModel = ({ decision, statements }: Diagnostic): boolean =>
  decision?.model === true && !statements?.some(({ before }) => before !== undefined);

/** The lines of a diff, and the line that counts what it leaves out. */
export function splitEdit(edit: string): { lines: string[]; rest?: string } {
  const lines = edit.split('\n');
  return lines.at(-1)?.startsWith('…') ? { lines: lines.slice(0, -1), rest: lines.at(-1) } : { lines };
}

/** Whether this field's new value is the item's name, as for a restated claim. The name is then not shown twice. */
export function isNamedByField({ restated, name, fields }: Change, field: string): boolean {
  const after = fields.find((one) => one.field === field)?.after;
  return (
    restated === true &&
    typeof after === 'string' &&
    (after === name || (name.endsWith('…') && after.startsWith(name.slice(0, -1))))
  );
}

export const isNamedByAnyField = (change: Change): boolean =>
  change.fields.some(({ field }) => isNamedByField(change, field));

/** `False positive, in the name of ann (not verified), until 2027-03-01: "Only tests call it."` Empty when the review says nothing. */
export function decisionSentence({ by, model, reason, until, note }: Decision): string {
  const facts = [
    reason?.replace('-', ' '),
    by && (model ? `decided by the model ${by}` : `in the name of ${by} (not verified)`),
    until && `until ${until}`,
  ].filter(Boolean);
  if (facts.length === 0 && !note) return '';
  const start = capitalised(facts.join(', ')) || 'Note';
  return note ? `${start}: ${quote(note, MAX_STATEMENT)}` : `${start}.`;
}
