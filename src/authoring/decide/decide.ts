// `accept` and `dismiss`. They return the files to write, so that the command line and the bot do the same.
import { readExcerpt } from '../../citations/excerpt.js';
import { nameOfTarget } from '../../citations/place.js';
import { encodeReview, signedReview } from '../../citations/reviews/encoding.js';
import { isIntact, type LinesPlace, type Origin } from '../../model/citation.js';
import { CannotRun } from '../../model/errors.js';
import type { FileChange } from '../../model/repair.js';
import type { Decision } from '../../model/report.js';
import { findCredential } from '../../text/credentials.js';
import { counted, grouped, listed, quote } from '../../text/phrases.js';
import type { AuthoringContext } from '../context.js';
import { describeDecision, headingOf } from '../items.js';
import { type Chosen, choosePlaces } from './places.js';
import { earlierText, fileChange, type Terms, writeReview } from './review-file.js';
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
  checkRequest(request, all ? 2 : ids.length);
  const subjects = await Subjects.open(context);
  const named = await Promise.all(ids.map((id) => subjects.named(id)));
  const everything = all ? await subjects.all() : [];
  const wanted = new Set([...named, ...everything.filter(isNewlyStale)]);
  const decided = await Promise.all([...wanted].map((subject) => acceptOne(subject, request)));
  if (!all) return decisionsOf(decided, []);

  const inherited = everything.filter((subject) => !wanted.has(subject) && subject.citations.some(isStale));
  const names = listed(inherited.map(({ name }) => name));
  const notes = [
    decided.length === 0 && 'This change made nothing stale.',
    inherited.length > 0 &&
      `Left alone, since this change did not make ${inherited.length === 1 ? 'it' : 'them'} stale: ${names}. Name one to accept it.`,
    ...subjects.refused.map(
      ({ path }) => `Not searched: ${path} is refused. \`evidence-check validate\` on it says why.`,
    ),
  ];
  return decisionsOf(
    decided,
    notes.filter((note) => note !== false),
  );
}

/** Throws as `accept` does. */
export async function dismiss(request: DismissRequest, context: AuthoringContext): Promise<Decisions> {
  checkDismissal(request, context.now);
  checkRequest(request, request.ids.length);
  const subjects = await Subjects.open(context);
  const named = new Set(await Promise.all(request.ids.map((id) => subjects.named(id))));
  const decided = await Promise.all([...named].map((subject) => dismissOne(subject, request)));
  return decisionsOf(decided, []);
}

function decisionsOf(decided: Decided[], notes: string[]): Decisions {
  const files = decided.flatMap(({ file }) => file ?? []);
  return { decided, notes, files, isRefused: decided.some(({ outcome }) => outcome === 'refused') };
}

function checkRequest({ at = [], note = '' }: Request, idCount: number): void {
  if (at.length > 0 && idCount !== 1)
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

const isStale = ({ checked }: SubjectCitation): boolean => checked.status?.state === 'stale';

function isNewlyStale({ citations, verifying }: Subject): boolean {
  const isIntroduced = ({ checked }: SubjectCitation): boolean =>
    checked.problems.some(({ accept, inherited }) => accept !== undefined && !inherited);
  return verifying.change !== null && citations.some((one) => isStale(one) && isIntroduced(one));
}

function nothingWritten({ name, statements }: Subject, outcome: 'unchanged' | 'refused', summary: string): Decided {
  return { name, outcome, summary, statements: statements.map(headingOf), texts: [], file: null };
}

const reviewOf = ({ citations }: Subject) => citations.find(({ resolved }) => resolved?.review)?.resolved?.review;

async function acceptOne(subject: Subject, { at = [], note, by }: AcceptRequest): Promise<Decided> {
  const review = reviewOf(subject);
  const dismissal = (await subject.tools.dismissals?.(subject.doc, subject.verifying))?.get(subject.id);
  const isInDoubt = ({ checked: { status } }: SubjectCitation): boolean =>
    status === null || !isIntact(status) || status.state === 'reformatted' || status.besideChange === true;
  const hasNewNote = review?.value.decision === 'accept' && note !== undefined && note !== review.value.note;
  if (at.length === 0 && !hasNewNote && !subject.citations.some(isInDoubt)) {
    return nothingWritten(
      subject,
      'unchanged',
      review ? 'already accepted' : 'it holds, so there is nothing to accept',
    );
  }
  if (dismissal) return nothingWritten(subject, 'unchanged', 'it is dismissed, and its code has not changed since');
  const chosen = await choosePlaces(subject, at, `evidence-check accept ${subject.name}`);
  if ('refused' in chosen) return nothingWritten(subject, 'refused', chosen.refused);
  return record(subject, chosen, { decision: 'accept', by, note: note || undefined }, review?.path);
}

async function dismissOne(subject: Subject, request: DismissRequest): Promise<Decided> {
  const { id, name, doc, tools, verifying, citations } = subject;
  const { at = [], reason, note, until, by } = request;
  const finding = tools.findingOf?.(doc, id);
  if (!finding) {
    throw new CannotRun(
      `${quote(id)} is an evidence key, and only a finding is dismissed. Use \`accept\`, or remove the row and what rests on it.`,
    );
  }
  const existing = (await tools.dismissals?.(doc, verifying))?.get(id);
  if (request.undo) return undoDismissal(subject, existing?.path ?? reviewOf(subject)?.path);
  if (citations.length === 0)
    return nothingWritten(subject, 'refused', 'It has no anchor, so it raises nothing that could be dismissed.');
  const was = existing?.decision;
  if (was && at.length === 0 && was.reason === reason && was.note === note && was.until === until) {
    return nothingWritten(subject, 'unchanged', `already ${describeDecision('dismissed', was)}`);
  }
  const chosen = await choosePlaces(subject, at, `evidence-check dismiss ${name} --reason ${reason} --note TEXT`);
  if ('refused' in chosen) return nothingWritten(subject, 'refused', chosen.refused);
  const terms: Terms = { decision: 'dismiss', by, note, reason, until, finding };
  return record(subject, chosen, terms, existing?.path ?? reviewOf(subject)?.path);
}

async function undoDismissal(subject: Subject, path: string | undefined): Promise<Decided> {
  const { records } = subject;
  const review = records.reviews.find((one) => one.path === path && one.value.decision === 'dismiss');
  if (!review) return nothingWritten(subject, 'unchanged', 'it is not dismissed');
  const { reason: _reason, note: _note, until: _until, finding: _finding, ...rest } = review.value;
  // A dismissal of edited code also says which text the finding means now, and that part stays.
  const acceptsAnEdit = review === reviewOf(subject) && rest.excerpts.some(({ hash, replaces }) => hash !== replaces);
  const after = acceptsAnEdit ? encodeReview(signedReview({ ...rest, decision: 'accept' })) : null;
  const file = await fileChange(records.side.tree, review.path, after);
  return { ...nothingWritten(subject, 'unchanged', 'no longer dismissed'), outcome: 'recorded', file };
}

async function record(
  subject: Subject,
  chosen: readonly Chosen[],
  terms: Terms,
  existing: string | undefined,
): Promise<Decided> {
  const by = terms.by?.trim().slice(0, MAX_NAME_LENGTH) || undefined;
  const file = await writeReview(subject, chosen, { ...terms, by }, existing);
  if (file === null) return nothingWritten(subject, 'unchanged', 'already recorded');
  const { tree } = subject.records.side;
  const texts = await Promise.all(
    chosen.map(async ({ resolved, place }) => {
      const [was, now] = await Promise.all([
        textAt('was', await earlierText(resolved)),
        textAt('now', { tree, place }),
      ]);
      return was[0]?.text === now[0]?.text ? now : [...was, ...now];
    }),
  );
  const verb = terms.decision === 'accept' ? 'accepted' : 'dismissed';
  const places = listed(chosen.map(({ place }) => (place.kind === 'code' ? nameOfTarget(place) : place.path)));
  const summary = `${describeDecision(verb, { reason: terms.reason ?? undefined, until: terms.until ?? undefined })}, at ${places}`;
  return { ...nothingWritten(subject, 'unchanged', summary), outcome: 'recorded', texts: texts.flat(), file };
}

async function textAt(when: 'was' | 'now', origin: Origin | null): Promise<Decided['texts']> {
  const excerpt = origin && (await readExcerpt(origin.tree, origin.place));
  if (!origin || excerpt?.state !== 'found') return [];
  return [{ label: `${when} ${nameOfTarget(origin.place)}`, firstLine: excerpt.cited.start_line, text: excerpt.text }];
}
