// What `accept`, `dismiss` and `resolve` share. They return the files to write, so that the command line and the bot do the same.
import { readExcerpt } from '../../citations/excerpt.js';
import { textMeantBy } from '../../citations/ledger/source.js';
import { nameOfTarget } from '../../citations/place.js';
import type { LinesPlace, Origin } from '../../model/citation.js';
import { CannotRun } from '../../model/errors.js';
import type { FileChange } from '../../model/repair.js';
import type { Decision } from '../../model/report.js';
import { findCredential } from '../../text/credentials.js';
import { counted, grouped, listed, quote } from '../../text/phrases.js';
import { describeDecision, headingOf } from '../items.js';
import type { ChosenPlace } from './places.js';
import { excerptsAt, type Terms, writeReview } from './review-file.js';
import type { Subject } from './subjects.js';

const MAX_NOTE_LENGTH = 2000;

export interface Request extends Decision {
  /** Evidence keys or finding ids, each perhaps as `FILE#ID`. */
  ids: readonly string[];
  /** Where the evidence is now, for one id. */
  at: readonly LinesPlace[];
  /** For `accept`: also take all that this change was warned of. */
  all: boolean;
  /** For `dismiss`. */
  undo: boolean;
}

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

export function decisionsOf(decided: Decided[], notes: string[] = []): Decisions {
  const files = decided.flatMap(({ file }) => file ?? []);
  return { decided, notes, files, isRefused: decided.some(({ outcome }) => outcome === 'refused') };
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

/** What a review records of the finding. Throws for an evidence key. */
export function findingOf({ id, doc, tools }: Subject, verb: 'dismissed' | 'resolved'): NonNullable<Terms['finding']> {
  const finding = tools.findingOf?.(doc, id);
  if (finding) return finding;
  throw new CannotRun(
    `${quote(id)} is an evidence key, and only a finding is ${verb}. Use \`accept\`, or remove the row and what rests on it.`,
  );
}

export function outcomeFor({ name, statements }: Subject, outcome: Decided['outcome'], summary: string): Decided {
  return { name, outcome, summary, statements: statements.map(headingOf), texts: [], file: null };
}

const VERBS = { accept: 'accepted', dismiss: 'dismissed', resolve: 'resolved' } as const;

/** Records a decision about the text that is now at these places. */
export async function recordDecision(subject: Subject, chosen: readonly ChosenPlace[], terms: Terms): Promise<Decided> {
  const file = await writeReview(subject, { ...terms, ...(await excerptsAt(subject, chosen)) });
  if (file === null) return outcomeFor(subject, 'unchanged', 'already recorded');
  const { side } = subject.records;
  const texts = await Promise.all(
    chosen.map(async ({ entry, place }) => {
      const [was, now] = await Promise.all([
        textAt('was', await textMeantBy(entry, side)),
        textAt('now', { tree: side.tree, place }),
      ]);
      return was[0]?.text === now[0]?.text ? now : [...was, ...now];
    }),
  );
  const places = listed(chosen.map(({ place }) => (place.kind === 'code' ? nameOfTarget(place) : place.path)));
  const decision = describeDecision(VERBS[terms.decision], {
    reason: terms.reason ?? undefined,
    until: terms.until ?? undefined,
  });
  return { ...outcomeFor(subject, 'recorded', `${decision}, at ${places}`), texts: texts.flat(), file };
}

async function textAt(when: 'was' | 'now', origin: Origin | null): Promise<Decided['texts']> {
  const excerpt = origin && (await readExcerpt(origin.tree, origin.place));
  if (!origin || excerpt?.state !== 'found') return [];
  return [{ label: `${when} ${nameOfTarget(origin.place)}`, firstLine: excerpt.cited.start_line, text: excerpt.text }];
}
