// Words that the text and the Markdown share.
import type { Change, Decision, Diagnostic, FindingSummary, Statement } from '../model/report.js';
import { quote } from '../text/phrases.js';

/** How much of a statement, a rationale or a changed value is shown. */
export const MAX_STATEMENT = 400;

export const HEADINGS = {
  blocking: 'Blocking',
  doubts: 'May no longer be true',
  decisions: 'Decided in this change',
  detected: 'New findings',
  problems: 'Other problems',
} as const;

export const INHERITED_BLOCKER = '(inherited, in a document that this change edits)';

export function findingName({ severity, title }: FindingSummary): string {
  return `${title} (${severity.toLowerCase()})`;
}

/** The statements to show beside a diagnostic's finding, which is not named twice. */
export function subjectsOf({ statements = [], finding }: Diagnostic): Statement[] {
  return statements.filter(({ text }) => text !== finding?.title);
}

export function acceptCondition({ finding }: Diagnostic): string {
  return finding ? 'If it still applies' : 'If it is still true, or once you have corrected it';
}

/** `command` gives the words that run one, such as "run `evidence-check dismiss`". */
export function dismissHint(command: (words: string) => string): string {
  return `To dismiss a finding, ${command('dismiss ID --reason false-positive --note "Why"')} (or \`--reason accepted-risk\`).`;
}

/** A restated claim is named by its new text, which its field shows anyway. */
export function isNamedByField({ restated, name, fields }: Change, field: string): boolean {
  const after = fields.find((one) => one.field === field)?.after;
  return (
    restated === true &&
    typeof after === 'string' &&
    (after === name || (name.endsWith('…') && after.startsWith(name.slice(0, -1))))
  );
}

/** `Decided by ann, false positive, until 2027-03-01: "Only tests call it."` Empty when the review says nothing. */
export function decisionSentence({ by, reason, until, note }: Decision): string {
  const facts = [reason?.replace('-', ' '), by && `decided by ${by}`, until && `until ${until}`].filter(Boolean);
  if (facts.length === 0 && !note) return '';
  const start = facts.join(', ').replace(/^./, (letter) => letter.toUpperCase()) || 'Note';
  return note ? `${start}: ${quote(note, MAX_STATEMENT)}` : `${start}.`;
}
