// What `accept`, `dismiss` and `resolve` share. They return the files to write, so that the command line and the bot do the same.
import { nameOfTarget } from '../../citations/place.js';
import { differ, editLines, sinceVouchedFor, WHOLE } from '../../citations/views/edits.js';
import { safeEdit, secretsOn } from '../../citations/views/secrets.js';
import { CannotRun } from '../../model/errors.js';
import type { FileChange } from '../../model/repair.js';
import type { Decision } from '../../model/report.js';
import { findCredential } from '../../text/credentials.js';
import { capped } from '../../text/lines.js';
import { counted, grouped, listed, quote } from '../../text/phrases.js';
import { describeDecision, headingOf } from '../items.js';
import type { ChosenPlace, GivenPlace } from './places.js';
import { excerptsAt, type Terms, writeReview } from './review-file.js';
import type { Subject } from './subjects.js';

const MAX_NOTE_LENGTH = 2000;
const MAX_TEXT_LINES = 40;

export interface Request extends Decision {
  /** Evidence keys or finding ids, each perhaps as `FILE#ID`. */
  ids: readonly string[];
  /** Where the evidence is now, for one id. */
  at: readonly GivenPlace[];
  /** For `accept`: also take all that this change was warned of. */
  all: boolean;
  /** For `accept`: new words for the one claim that rests on the id. */
  statement?: string;
  /** For `dismiss`. */
  undo: boolean;
  /** For `dismiss`: also take the findings that these rules have now. */
  rules?: readonly string[];
}

/** What was decided about one id. */
export interface Decided {
  /** As a command line names it. */
  name: string;
  /** A model's verdict that settles nothing has `left` the warning. */
  outcome: 'recorded' | 'unchanged' | 'refused' | 'left';
  /** A phrase or a few sentences. It quotes no cited text. */
  summary: string;
  statements: string[];
  /** Lines that may quote cited text, so they are for a terminal and never for a reply. */
  details: string[];
  file: FileChange | null;
}

export interface Decisions {
  decided: Decided[];
  /** Sentences about the whole command. */
  notes: string[];
  /** All are under `.evidence/reviews/`. */
  files: FileChange[];
  /** Those with a rewritten claim. A comment rewrites none. */
  documents: FileChange[];
  /** Something that was asked for is not recorded. */
  isRefused: boolean;
}

export function decisionsOf(decided: Decided[], notes: string[] = [], documents: FileChange[] = []): Decisions {
  const files = decided.flatMap(({ file }) => file ?? []);
  return {
    decided,
    notes,
    files,
    documents,
    isRefused: decided.some(({ outcome }) => outcome === 'refused' || outcome === 'left'),
  };
}

export function checkRequest({ ids, all, at, note = '' }: Request): void {
  if (at.length > 0 && (all || ids.length !== 1)) {
    throw new CannotRun('--at says where the evidence of one id is. Give exactly one id with it.');
  }
  if (note.length > MAX_NOTE_LENGTH) {
    throw new CannotRun(
      `The note has ${counted(note.length, 'character')}. Shorten it to ${grouped(MAX_NOTE_LENGTH)}.`,
    );
  }
  const credential = findCredential(note);
  if (credential) {
    throw new CannotRun(`The note has the shape of ${credential}, and a review is committed. Leave the secret out.`);
  }
}

/** Throws for an evidence key. */
export function findingOf({ id, doc, tools }: Subject, verb: 'dismissed' | 'resolved'): { rule_id: string } {
  const finding = tools.findingOf?.(doc, id);
  if (finding) return finding;
  throw new CannotRun(
    `${quote(id)} is an evidence key, and only a finding is ${verb}. Use \`accept\`, or remove the row and what rests on it.`,
  );
}

export function outcomeFor({ name, statements }: Subject, outcome: Decided['outcome'], summary: string): Decided {
  return { name, outcome, summary, statements: statements.map(headingOf), details: [], file: null };
}

const VERBS = { accept: 'accepted', dismiss: 'dismissed', resolve: 'resolved' } as const;

/** Records a decision about the text that is now at these places. */
export async function recordDecision(subject: Subject, chosen: readonly ChosenPlace[], terms: Terms): Promise<Decided> {
  const file = await writeReview(subject, { ...terms, ...(await excerptsAt(subject, chosen)) });
  if (file === null) return outcomeFor(subject, 'unchanged', 'already recorded');
  const details = subject.isSecret ? [] : await Promise.all(chosen.map((one) => editOrText(one, subject)));
  const places = listed(chosen.map(({ place }) => (place.kind === 'code' ? nameOfTarget(place) : place.path)));
  const decision = describeDecision(VERBS[terms.decision], {
    reason: terms.reason ?? undefined,
    until: terms.until ?? undefined,
  });
  return { ...outcomeFor(subject, 'recorded', `${decision}, at ${places}`), details: details.flat(), file };
}

/** The whole edit that is vouched for, or else the text as it stands. */
async function editOrText({ entry, place }: ChosenPlace, { side, base }: Subject): Promise<string[]> {
  const [since, isSecret] = await Promise.all([sinceVouchedFor(entry, side, base), secretsOn(side, base)]);
  const edit = since && (await safeEdit(since, side, base, place));
  const withheld = edit?.isWithheld ? ['The edit is not quoted, since it may hold a secret.'] : [];
  if (edit && edit.lines.length + withheld.length > 0) return [...editLines(edit, WHOLE), ...withheld];
  const text = await (await differ()).quoted({ tree: side.tree, place }, since?.text ?? null, 'alone', isSecret);
  return capped(text?.lines ?? [], MAX_TEXT_LINES);
}
