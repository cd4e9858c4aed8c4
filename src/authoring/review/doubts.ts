// What a model is asked to judge: each citation that this change was warned of, with all that it needs to judge it.
import { readExcerpt } from '../../citations/excerpt.js';
import { nameOfTarget } from '../../citations/place.js';
import { placeNow } from '../../citations/status.js';
import { differ, editLines, placeShown, sinceVouchedFor, WHOLE } from '../../citations/views/edits.js';
import { safeEdit, secretsOn } from '../../citations/views/secrets.js';
import { describeChange } from '../../citations/words/entry.js';
import { sha256 } from '../../json/canonical.js';
import { isIntact } from '../../model/citation.js';
import type { Statement } from '../../model/report.js';
import { REDACTED } from '../../text/credentials.js';
import { counted } from '../../text/phrases.js';
import type { CheckedCitation } from '../checked.js';
import type { AuthoringContext } from '../context.js';
import { claimsOn } from '../decide/restate.js';
import { slugOf } from '../decide/review-file.js';
import { type Subject, Subjects } from '../decide/subjects.js';
import { notSearched } from '../tools.js';

export interface ReviewItem {
  /** `KEY@HASH`. The hash changes with the statements and with the code that is shown. */
  id: string;
  statements: Pick<Statement, 'kind' | 'text'>[];
  /** What became of the cited code, in a sentence. */
  change: string;
  edit: string;
  /** Where the cited code is now, and the numbered lines around it. Null when it is gone. */
  cited: string | null;
  code: string | null;
  /** Says that something is hidden, when it is. */
  hidden?: string;
  /** It has exactly one claim, so a verdict may rewrite that. */
  takes_statement: boolean;
}

export interface Doubt {
  subject: Subject;
  item: ReviewItem;
}

/** The instruction says what follows from each, since nothing in an item may give orders. */
const HIDDEN = {
  inEdit: 'Part of the edit is hidden, since it may hold a secret or is too long.',
  around: 'Some values around the edit are hidden, since they may be secrets.',
};

/** The part of an item's id that says which citation it is about. */
export const citationIn = (id: string): string => id.replace(/@[^@]*$/, '');

/** `notes` name the warnings that are no model's to settle. */
export async function doubtsOf(context: AuthoringContext): Promise<{ doubts: Doubt[]; notes: string[] }> {
  const opened = await Subjects.open(context, []);
  const { subjects, paths } = await opened.warned();
  const statements = subjects.filter(({ tools, doc, id }) => !tools.findingOf?.(doc, id));
  const findings = subjects.length - statements.length;
  const notes = [
    ...(findings > 0
      ? [`Left out, since a model decides nothing about a finding: ${counted(findings, 'finding')}.`]
      : []),
    ...paths.map(({ problems }) => `Left out, since no review settles it: ${problems[0]?.message}`),
    ...opened.refused.map(({ path }) => notSearched(path)),
  ];
  const doubts = await Promise.all(statements.map(async (subject) => ({ subject, item: await itemOf(subject) })));
  return { doubts, notes };
}

async function itemOf(subject: Subject): Promise<ReviewItem> {
  const parts = await Promise.all(subject.citations.map((citation) => shownOf(citation, subject)));
  const all = (member: 'change' | 'edit' | 'cited' | 'code', between: string): string =>
    [...new Set(parts.map((part) => part[member]))].filter(Boolean).join(between);
  const statements = subject.citations.flatMap(({ entry, problems }) => {
    // A problem names only the first few.
    const kinds = new Map(problems.flatMap((one) => one.statements ?? []).map(({ text, kind }) => [text, kind]));
    return subject.records.document
      .statementsOn(entry.citation)
      .map((text) => ({ kind: kinds.get(text) ?? 'statement', text }));
  });
  const [edit, code] = [all('edit', '\n'), all('code', '\n')];
  const isEditHidden = parts.some(({ isWithheld }) => isWithheld) || /^[-+].*(?:\[redacted\]|…$)|^[-+]…/m.test(edit);
  const hidden = isEditHidden ? HIDDEN.inEdit : (edit + code).includes(REDACTED) && HIDDEN.around;
  const hash = sha256(JSON.stringify([statements, parts.map(({ bound }) => bound)])).slice(-12);
  return {
    id: `${slugOf(subject)}@${hash}`,
    statements,
    change: all('change', ' '),
    edit,
    cited: all('cited', ', ') || null,
    code: code || null,
    ...(hidden && { hidden }),
    takes_statement: claimsOn(subject).length === 1 && parts.every(({ canAccept }) => canAccept),
  };
}

async function shownOf({ entry }: CheckedCitation, { side, base }: Subject) {
  const { status } = entry;
  const { tree } = side;
  const place = placeShown(status);
  const [since, isSecret] = await Promise.all([sinceVouchedFor(entry, side, base), secretsOn(side, base)]);
  const edit = since && (await safeEdit(since, side, base));
  const around =
    place && (await (await differ()).quoted({ tree, place }, since?.text ?? null, 'in its function', isSecret));
  const causes = (since && isIntact(since.status) && since.status.causes) || [];
  const places = [
    place ?? [],
    causes.flatMap(({ change, cited }) => (change === 'removed' ? [] : { kind: 'code' as const, ...cited })),
  ];
  const excerpts = await Promise.all(places.flat().map((one) => readExcerpt(tree, one)));
  return {
    change: describeChange(entry, since?.status ?? status),
    edit: edit ? editLines(edit, WHOLE).join('\n') : '',
    cited: place && nameOfTarget(place),
    code: around?.lines.join('\n'),
    isWithheld: (edit?.isWithheld ?? false) || (place !== null && (!around || !edit?.lines.length)),
    canAccept: placeNow(status) !== undefined,
    // No line number is part of it, so an edit elsewhere in the file leaves the id as it is.
    bound: [around?.text, edit?.removed, edit?.added, excerpts.map((one) => one.state === 'found' && one.hash)],
  };
}
