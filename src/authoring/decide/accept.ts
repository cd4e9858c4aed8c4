// `accept`: the statements are still true of the code as it is now.
import { levelOf } from '../../check/rules.js';
import { changeOf, isInDoubt } from '../../citations/status.js';
import { isIntact } from '../../model/citation.js';
import { CannotRun } from '../../model/errors.js';
import type { Settings } from '../../model/settings.schema.js';
import { listed } from '../../text/phrases.js';
import type { CheckedCitation } from '../checked.js';
import type { AuthoringContext } from '../context.js';
import { notSearched } from '../tools.js';
import {
  checkRequest,
  type Decided,
  type Decisions,
  decisionsOf,
  outcomeFor,
  type Request,
  recordDecision,
} from './decision.js';
import { choosePlaces } from './places.js';
import { type Subject, Subjects } from './subjects.js';

export async function accept(request: Request, context: AuthoringContext): Promise<Decisions> {
  const { ids, all } = request;
  if (ids.length === 0 && !all) {
    throw new CannotRun(
      '`accept` needs an evidence key or a finding id, or --all for all that this change was warned of.',
    );
  }
  checkRequest(request);
  const subjects = await Subjects.open(context, ids);
  const named = await subjects.named(ids);
  if (!all) return decisionsOf(await Promise.all(named.map((one) => acceptOne(one, request))));

  const { subjects: everything, paths } = await subjects.all();
  const isWarnedOf = (citation: CheckedCitation): boolean => wasWarnedOf(citation, context.side.settings);
  const wanted = new Set([...named, ...everything.filter((one) => one.isInChange && one.citations.some(isWarnedOf))]);
  const decided = await Promise.all([...wanted].map((subject) => acceptOne(subject, request)));
  const inherited = everything.filter(
    (one) =>
      !wanted.has(one) && one.citations.some(({ problems }) => problems.some(({ accept, level }) => accept && !level)),
  );
  const notes = paths
    .filter(isWarnedOf)
    .map(({ problems }) => `Only an edit of the package repairs this: ${problems[0]?.message}`);
  if (decided.length + notes.length === 0) notes.push('This change made nothing stale.');
  if (inherited.length > 0) {
    const [them, names] = [inherited.length === 1 ? 'it' : 'them', listed(inherited.map(({ name }) => name))];
    notes.push(`Left alone, since this change did not make ${them} stale: ${names}. Name one to accept it.`);
  }
  return decisionsOf(decided, notes.concat(subjects.refused.map(({ path }) => notSearched(path))));
}

/** What this change made stale, and whatever else about a followed citation the settings make more than a notice. */
export function wasWarnedOf({ entry: { status }, problems: [problem] }: CheckedCitation, settings: Settings): boolean {
  if (!problem || problem.inherited || changeOf(status) === null || status.state === 'ambiguous') return false;
  const level = levelOf(problem, settings);
  return (
    problem.rule.endsWith('/stale') || ((level === 'warning' || level === 'error') && changeOf(status) !== 'moved')
  );
}

async function acceptOne(subject: Subject, { at, note, by }: Request): Promise<Decided> {
  const { review, settled, citations } = subject;
  const statuses = citations.map(({ entry }) => entry.status);
  const hasChanged = statuses.some((status) => !isIntact(status) || (changeOf(status) ?? 'moved') !== 'moved');
  const hasNewNote = review?.value.decision === 'accept' && note !== undefined && note !== review.value.note;
  if (at.length === 0 && !hasNewNote && !hasChanged && settled?.verb !== 'resolved') {
    return outcomeFor(subject, 'unchanged', review ? 'already accepted' : 'it holds, so there is nothing to accept');
  }
  if (settled?.verb === 'dismissed' && !statuses.some(isInDoubt)) {
    return outcomeFor(subject, 'unchanged', 'it is dismissed, and its code has not changed since');
  }
  const chosen = await choosePlaces(subject, at, `evidence-check accept ${subject.name}`);
  if ('refused' in chosen) return outcomeFor(subject, 'refused', chosen.refused);
  return recordDecision(subject, chosen, { decision: 'accept', by, note: note || undefined });
}
