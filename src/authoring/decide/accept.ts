// `accept`: the statements are still true of the code as it is now.
import { changeOf, isInDoubt } from '../../citations/status.js';
import { isIntact } from '../../model/citation.js';
import { CannotRun } from '../../model/errors.js';
import { listed } from '../../text/phrases.js';
import type { CheckedCitation } from '../checked.js';
import type { AuthoringContext } from '../context.js';
import { validEdit } from '../edit-document.js';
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
import { restate, withRestatement } from './restate.js';
import { type Subject, Subjects } from './subjects.js';

export async function accept(request: Request, context: AuthoringContext): Promise<Decisions> {
  const { ids, all } = request;
  if (ids.length === 0 && !all) {
    throw new CannotRun(
      '`accept` needs an evidence key or a finding id, or --all for all that this change was warned of.',
    );
  }
  checkRequest(request);
  if (request.statement !== undefined && (all || ids.length !== 1)) {
    throw new CannotRun('--statement rewrites the claim of one id. Give exactly one id with it.');
  }
  const subjects = await Subjects.open(context, ids);
  const named = await subjects.named(ids);
  if (request.statement !== undefined) return acceptRestated(named[0] as Subject, request.statement, request, context);
  if (!all) return decisionsOf(await Promise.all(named.map((one) => acceptOne(one, request))));

  const warned = await subjects.warned();
  const wanted = new Set([...named, ...warned.subjects]);
  const decided = await Promise.all([...wanted].map((subject) => acceptOne(subject, request)));
  const isWarning = ({ problems }: CheckedCitation): boolean => problems.some(({ accept, level }) => accept && !level);
  const inherited = (await subjects.all()).subjects.filter((one) => !wanted.has(one) && one.citations.some(isWarning));
  const notes = warned.paths.map(({ problems }) => `Only an edit of the package repairs this: ${problems[0]?.message}`);
  if (decided.length + notes.length === 0) notes.push('This change made nothing stale.');
  if (inherited.length > 0) {
    const [them, names] = [inherited.length === 1 ? 'it' : 'them', listed(inherited.map(({ name }) => name))];
    notes.push(`Left alone, since this change did not make ${them} stale: ${names}. Name one to accept it.`);
  }
  return decisionsOf(decided, notes.concat(subjects.refused.map(({ path }) => notSearched(path))));
}

async function acceptRestated(subject: Subject, statement: string, request: Request, context: AuthoringContext) {
  const restatement = restate(subject, statement);
  if ('refused' in restatement) throw new CannotRun(restatement.refused);
  const document = await validEdit(subject.doc.path, [restatement.edit], context);
  if (document && 'errors' in document) {
    throw new CannotRun(`Nothing was written, since the package would be refused: ${document.errors[0].message}`);
  }
  const decided = await acceptOne(subject, request);
  if (document === null || decided.outcome === 'refused') return decisionsOf([decided]);
  const summary = decided.outcome === 'recorded' ? `rewritten and ${decided.summary}` : 'rewritten';
  return decisionsOf([withRestatement({ ...decided, summary }, subject, restatement)], [], [document]);
}

async function acceptOne(subject: Subject, { at, note, by }: Request): Promise<Decided> {
  const { review, settled, citations } = subject;
  const statuses = citations.map(({ entry }) => entry.status);
  const hasChanged = statuses.some((status) => !isIntact(status) || (changeOf(status) ?? 'moved') !== 'moved');
  const hasNewNote = review?.value.decision === 'accept' && note !== undefined && note !== review.value.note;
  // A person who accepts what a model did takes the decision over.
  if (at.length === 0 && !hasNewNote && !review?.value.model && !hasChanged && settled?.verb !== 'resolved') {
    return outcomeFor(subject, 'unchanged', review ? 'already accepted' : 'it holds, so there is nothing to accept');
  }
  if (settled?.verb === 'dismissed' && !statuses.some(isInDoubt)) {
    return outcomeFor(subject, 'unchanged', 'it is dismissed, and its code has not changed since');
  }
  const chosen = await choosePlaces(subject, at, `evidence-check accept ${subject.name}`);
  if ('refused' in chosen) return outcomeFor(subject, 'refused', chosen.refused);
  return recordDecision(subject, chosen, { decision: 'accept', by, note: note || undefined });
}
