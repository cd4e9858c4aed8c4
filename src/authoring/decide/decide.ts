// `accept` and `dismiss`. They return the files to write, so that the command line and the bot do the same.
import { readExcerpt } from '../../citations/excerpt.js';
import { nameOfTarget } from '../../citations/place.js';
import { encodeReview, reviewWithChecksum } from '../../citations/reviews/encoding.js';
import { followPins, textMeantBy } from '../../citations/standings.js';
import { type CheckedCitation, isIntact, type LinesPlace, type Origin } from '../../model/citation.js';
import { CannotRun } from '../../model/errors.js';
import type { FileChange } from '../../model/repair.js';
import type { Decision } from '../../model/report.js';
import { findCredential } from '../../text/credentials.js';
import { counted, grouped, listed, quote } from '../../text/phrases.js';
import type { AuthoringContext } from '../context.js';
import { describeDecision, headingOf } from '../items.js';
import { notSearched } from '../tools.js';
import { type ChosenPlace, choosePlaces } from './places.js';
import { fileChange, type Terms, writeReview } from './review-file.js';
import { type Subject, type SubjectCitation, Subjects } from './subjects.js';

const MAX_NOTE_LENGTH = 2000;
const MAX_NAME_LENGTH = 200;

interface Request {
  /** Evidence keys or finding ids, each perhaps as `FILE#ID`. */
  ids: readonly string[];
  /** Where the evidence is now, for one id. */
  at?: readonly LinesPlace[];
  note?: string;
  /** Who decides. */
  by?: string;
}

export interface AcceptRequest extends Request {
  /** Also take all that this change made stale. */
  all?: boolean;
}

export type DismissRequest = Request & Pick<Decision, 'reason' | 'until'> & { undo?: boolean };

/** What was decided about one id. */
export interface Decided {
  /** As a command line names it. */
  name: string;
  outcome: 'recorded' | 'unchanged' | 'refused';
  /** A phrase or a few sentences. It quotes no cited text. */
  summary: string;
  statements: string[];
  /** Cited text, which is for a terminal and never for a reply. */
  texts: { label: string; firstLine: number; text: string }[];
  file: FileChange | null;
}

export interface Decisions {
  decided: Decided[];
  /** Sentences about the whole command. */
  notes: string[];
  /** All are under `.evidence/reviews/`. */
  files: FileChange[];
  /** Something that was asked for is not recorded. */
  isRefused: boolean;
}

/** Throws `CannotRun` for a request that cannot be understood, such as an unknown id. */
export async function accept(request: AcceptRequest, context: AuthoringContext): Promise<Decisions> {
  const { ids, all } = request;
  if (ids.length === 0 && !all) {
    throw new CannotRun(
      '`accept` needs an evidence key or a finding id, or --all for all that this change made stale.',
    );
  }
  checkRequest(request, !all && ids.length === 1);
  const subjects = await Subjects.open(context, request.ids);
  const named = await Promise.all(ids.map((id) => subjects.named(id)));
  if (!all) return decisionsOf(await Promise.all([...new Set(named)].map((one) => acceptOne(one, request))), []);

  const { subjects: everything, homes } = await subjects.all();
  const isWanted = ({ citations, verifying }: Subject): boolean =>
    verifying.change !== null && citations.some(({ checked }) => isNewlyStale(checked));
  const wanted = new Set([...named, ...everything.filter(isWanted)]);
  const decided = await Promise.all([...wanted].map((subject) => acceptOne(subject, request)));
  const inherited = everything.filter(
    (one) => !wanted.has(one) && one.citations.some(({ checked }) => isStale(checked)),
  );
  const notes = homes
    .filter(isNewlyStale)
    .map(({ problems }) => `Only an edit of the package repairs this: ${problems[0]?.message}`);
  if (decided.length + notes.length === 0) notes.push('This change made nothing stale.');
  if (inherited.length > 0) {
    const [them, names] = [inherited.length === 1 ? 'it' : 'them', listed(inherited.map(({ name }) => name))];
    notes.push(`Left alone, since this change did not make ${them} stale: ${names}. Name one to accept it.`);
  }
  return decisionsOf(decided, notes.concat(subjects.refused.map(({ path }) => notSearched(path))));
}

/** Throws as `accept` does. */
export async function dismiss(request: DismissRequest, context: AuthoringContext): Promise<Decisions> {
  checkDismissal(request, context.now);
  checkRequest(request, request.ids.length === 1);
  const subjects = await Subjects.open(context, request.ids);
  const named = new Set(await Promise.all(request.ids.map((id) => subjects.named(id))));
  const decided = await Promise.all([...named].map((subject) => dismissOne(subject, request)));
  return decisionsOf(decided, []);
}

function decisionsOf(decided: Decided[], notes: string[]): Decisions {
  const files = decided.flatMap(({ file }) => file ?? []);
  return { decided, notes, files, isRefused: decided.some(({ outcome }) => outcome === 'refused') };
}

function checkRequest({ at = [], note = '' }: Request, isAboutOneId: boolean): void {
  if (at.length > 0 && !isAboutOneId)
    throw new CannotRun('--at says where the evidence of one id is. Give exactly one id with it.');
  if (note.length > MAX_NOTE_LENGTH) {
    throw new CannotRun(
      `The note has ${counted(note.length, 'character')}. Shorten it to ${grouped(MAX_NOTE_LENGTH)}.`,
    );
  }
  const credential = findCredential(note);
  if (credential)
    throw new CannotRun(`The note has the shape of ${credential}, and a review is committed. Leave the secret out.`);
}

function checkDismissal({ reason, note, until, at = [], undo }: DismissRequest, now: Date): void {
  if (undo) {
    if (reason || note || until || at.length > 0)
      throw new CannotRun('--undo takes no --reason, --note, --until or --at.');
    return;
  }
  if (!reason || !note?.trim()) {
    throw new CannotRun(
      '`dismiss` needs --reason false-positive or --reason accepted-risk, and a --note that says why.',
    );
  }
  if (until === undefined) return;
  if (!/^\d{4}-\d\d-\d\d$/.test(until) || !new Date(until).toJSON()?.startsWith(until)) {
    throw new CannotRun(`--until takes a day as YYYY-MM-DD, not ${quote(until)}.`);
  }
  if (until < now.toJSON().slice(0, 10)) throw new CannotRun(`--until ${until} has passed already. Give a later day.`);
}

const isStale = ({ status }: CheckedCitation): boolean => status?.state === 'stale';

const isNewlyStale = (checked: CheckedCitation): boolean => isStale(checked) && !checked.problems[0]?.inherited;

function outcomeFor({ name, statements }: Subject, outcome: Decided['outcome'], summary: string): Decided {
  return { name, outcome, summary, statements: statements.map(headingOf), texts: [], file: null };
}

async function acceptOne(subject: Subject, { at = [], note, by }: AcceptRequest): Promise<Decided> {
  const { review, dismissal } = subject;
  const isInDoubt = ({ checked: { status } }: SubjectCitation): boolean =>
    status === null || !isIntact(status) || status.state === 'reformatted' || status.besideChange === true;
  const hasNewNote = review?.value.decision === 'accept' && note !== undefined && note !== review.value.note;
  if (at.length === 0 && !hasNewNote && !subject.citations.some(isInDoubt)) {
    return outcomeFor(subject, 'unchanged', review ? 'already accepted' : 'it holds, so there is nothing to accept');
  }
  if (dismissal) return outcomeFor(subject, 'unchanged', 'it is dismissed, and its code has not changed since');
  const chosen = await choosePlaces(subject, at, `evidence-check accept ${subject.name}`);
  if ('refused' in chosen) return outcomeFor(subject, 'refused', chosen.refused);
  return recordDecision(subject, chosen, { decision: 'accept', by, note: note || undefined });
}

async function dismissOne(subject: Subject, request: DismissRequest): Promise<Decided> {
  const { id, name, doc, tools, citations, dismissal } = subject;
  const { at = [], reason, note, until, by } = request;
  const finding = tools.findingOf?.(doc, id);
  if (!finding) {
    throw new CannotRun(
      `${quote(id)} is an evidence key, and only a finding is dismissed. Use \`accept\`, or remove the row and what rests on it.`,
    );
  }
  if (request.undo) return undoDismissal(subject);
  if (citations.length === 0)
    return outcomeFor(subject, 'refused', 'It has no anchor, so it raises nothing that could be dismissed.');
  const was = dismissal?.decision;
  if (was && at.length === 0 && was.reason === reason && was.note === note && was.until === until) {
    return outcomeFor(subject, 'unchanged', `already ${describeDecision('dismissed', was)}`);
  }
  const chosen = await choosePlaces(subject, at, `evidence-check dismiss ${name} --reason ${reason} --note TEXT`);
  if ('refused' in chosen) return outcomeFor(subject, 'refused', chosen.refused);
  return recordDecision(subject, chosen, { decision: 'dismiss', by, note, reason, until, finding });
}

async function undoDismissal(subject: Subject): Promise<Decided> {
  const { records } = subject;
  const path = (subject.dismissal ?? subject.review)?.path;
  const review = records.reviews.find((one) => one.path === path && one.value.decision === 'dismiss');
  if (!review) return outcomeFor(subject, 'unchanged', 'it is not dismissed');
  const { reason: _reason, note: _note, until: _until, finding: _finding, ...rest } = review.value;
  // A dismissal of edited code also says which text the finding means now, and that part stays.
  const ownPins = subject.citations.flatMap(
    ({ resolved }) => (resolved && records.ownPins.get(resolved.citation)) ?? [],
  );
  const acceptsAnEdit =
    review === subject.review && ![...(await followPins(ownPins, records.side)).values()].every(isIntact);
  const after = acceptsAnEdit ? encodeReview(reviewWithChecksum({ ...rest, decision: 'accept' })) : null;
  const file = await fileChange(records.side.tree, review.path, after);
  return { ...outcomeFor(subject, 'recorded', 'no longer dismissed'), file };
}

async function recordDecision(subject: Subject, chosen: readonly ChosenPlace[], terms: Terms): Promise<Decided> {
  const by = terms.by?.trim().slice(0, MAX_NAME_LENGTH) || undefined;
  const file = await writeReview(subject, chosen, { ...terms, by });
  if (file === null) return outcomeFor(subject, 'unchanged', 'already recorded');
  const { tree } = subject.records.side;
  const texts = await Promise.all(
    chosen.map(async ({ resolved, place }) => {
      const [was, now] = await Promise.all([
        textAt('was', await textMeantBy(resolved)),
        textAt('now', { tree, place }),
      ]);
      return was[0]?.text === now[0]?.text ? now : [...was, ...now];
    }),
  );
  const verb = terms.decision === 'accept' ? 'accepted' : 'dismissed';
  const places = listed(chosen.map(({ place }) => (place.kind === 'code' ? nameOfTarget(place) : place.path)));
  const summary = `${describeDecision(verb, { reason: terms.reason ?? undefined, until: terms.until ?? undefined })}, at ${places}`;
  return { ...outcomeFor(subject, 'recorded', summary), texts: texts.flat(), file };
}

async function textAt(when: 'was' | 'now', origin: Origin | null): Promise<Decided['texts']> {
  const excerpt = origin && (await readExcerpt(origin.tree, origin.place));
  if (!origin || excerpt?.state !== 'found') return [];
  return [{ label: `${when} ${nameOfTarget(origin.place)}`, firstLine: excerpt.cited.start_line, text: excerpt.text }];
}
