// Tells the author which command settles a diagnostic.
import type { Diagnostic, Report } from '../model/report.js';
import { diagnosticsOf, needsPlace } from './entries.js';
import type { Outline } from './outline.js';

/** Gives the words that run a command, such as "run `evidence-check accept limit`". A comment cannot edit a document. */
export type CommandPhrase = (args: string, where?: 'in a clone') => string;

function dismissal(id: string, command: CommandPhrase): string {
  return `${command(`dismiss ${id} --reason false-positive --note "Why"`)} (or \`--reason accepted-risk\`)`;
}

/** For diagnostics with one cause; empty when no command helps. Findings that do not block share a `dismissHint`. */
export function nextStep(diagnostic: Diagnostic, command: CommandPhrase, alike: readonly Diagnostic[]): string {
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

/** Said once, below all the statements in doubt. It may be empty. */
export function doubtsHint({ blocking, doubts }: Outline, mode: Report['mode'], command: CommandPhrase): string {
  const acceptable = diagnosticsOf([...blocking.entries, ...doubts.entries]).filter(({ accept }) => accept);
  const mayAcceptAll = mode === 'change' && acceptable.length > 1 && !acceptable.some(needsPlace);
  const states = ({ statements }: Diagnostic, kind: string) => statements?.some((one) => one.kind === kind);
  const [claim, second] = acceptable.filter((one) => states(one, 'claim') && !needsPlace(one));
  const correction = `accept ${second ? 'ID' : claim?.accept} --statement "What is true now"`;
  const sentences = [
    mayAcceptAll && `If all of them are still true, ${command('accept --all')}.`,
    claim && `To correct a claim, ${command(correction, 'in a clone')}.`,
    acceptable.some((one) => states(one, 'sentence')) && 'To correct a sentence, rewrite it in its file.',
  ];
  return sentences.filter(Boolean).join(' ');
}

/** Said once, below the new findings. It may be empty. */
export function dismissHint({ detected }: Outline, command: CommandPhrase): string {
  const [first, second] = detected.entries.flatMap(({ diagnostic }) => diagnostic.dismiss ?? []);
  if (first === undefined) return '';
  return second === undefined
    ? `To dismiss it, ${dismissal(first, command)}.`
    : `To dismiss one, ${dismissal('ID', command)}.`;
}
