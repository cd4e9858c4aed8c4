// Words that the text and the Markdown share.
import type { Change, Decision, Diagnostic, FindingSummary, Statement } from '../model/report.js';
import { counted, quote } from '../text/phrases.js';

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

/** Whether the rationale adds to the title, which may be the scanner's whole message. */
export const saysMore = ({ title, rationale }: FindingSummary): boolean => rationale !== title;

export function findingName({ severity, title }: FindingSummary): string {
  return `${title} (${severity.toLowerCase()})`;
}

/** A diagnostic's statements, except the one that would repeat its finding's title. */
export function statementsToShow({ statements = [], finding }: Diagnostic): Statement[] {
  return statements.filter(({ text }) => text !== finding?.title);
}

/** Gives the words that run a command, such as "run `evidence-check accept limit`". A comment cannot edit a document. */
export type CommandPhrase = (args: string, where?: 'in a clone') => string;

/** No lines clearly replaced the cited text, so `accept` needs `--at`. */
export const needsPlace = ({ accept }: Diagnostic): boolean => accept?.endsWith(' --at PATH:START-END') === true;

function dismissal(id: string, command: CommandPhrase): string {
  return `${command(`dismiss ${id} --reason false-positive --note "Why"`)} (or \`--reason accepted-risk\`)`;
}

/** The command that resolves diagnostics with one cause. Findings that do not block share one `dismissHint` instead. */
export function nextStep(diagnostic: Diagnostic, command: CommandPhrase, alike: readonly Diagnostic[] = []) {
  const { accept, drop, dismiss, resolve, finding, blocking } = diagnostic;
  if (dismiss !== undefined && blocking) return `To leave it as it is, ${dismissal(dismiss, command)}.`;
  const ifGone = drop === undefined ? '' : ` If it no longer exists, ${command(`drop ${drop}`, 'in a clone')}.`;
  if (accept === undefined) return ifGone && `If it is elsewhere, correct its row.${ifGone}`;
  const ifFixed = resolve === undefined ? '' : `If it is fixed, ${command(`resolve ${resolve}`)}. `;
  const condition = finding
    ? `${ifFixed}If it still applies`
    : `If ${alike.length > 0 ? 'they are' : 'it is'} still true`;
  const run = command(`accept ${[diagnostic, ...alike].map((one) => one.accept).join(' ')}`);
  return needsPlace(diagnostic)
    ? `${condition}, say where its evidence is now: ${run}.${ifGone}`
    : `${condition}, ${run}.`;
}

/** Said once, below all the statements in doubt. */
export function correctionHint(entries: readonly { diagnostic: Diagnostic }[], command: CommandPhrase): string | null {
  const claims = entries.filter(
    ({ diagnostic: one }) => one.accept && !needsPlace(one) && one.statements?.some(({ kind }) => kind === 'claim'),
  );
  const hasSentence = entries.some(({ diagnostic: one }) => one.accept && one.statements?.[0]?.kind === 'sentence');
  const ofSentence = 'To correct a sentence, rewrite it in its file.';
  if (claims.length === 0) return hasSentence ? ofSentence : null;
  const id = claims.length === 1 ? claims[0]?.diagnostic.accept : 'ID';
  return `To correct a claim, ${command(`accept ${id} --statement "What is true now"`, 'in a clone')}.${hasSentence ? ` ${ofSentence}` : ''}`;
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

export function dismissHint(entries: readonly { diagnostic: Diagnostic }[], command: CommandPhrase): string | null {
  const [first, second] = entries.flatMap(({ diagnostic }) => diagnostic.dismiss ?? []);
  if (first === undefined) return null;
  return second === undefined
    ? `To dismiss it, ${dismissal(first, command)}.`
    : `To dismiss one, ${dismissal('ID', command)}.`;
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
  const start = facts.join(', ').replace(/^./, (letter) => letter.toUpperCase()) || 'Note';
  return note ? `${start}: ${quote(note, MAX_STATEMENT)}` : `${start}.`;
}
