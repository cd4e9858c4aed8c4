// `dismiss`: a finding is a false positive, or a risk that is taken.
import { followPins } from '../../citations/ledger/standing.js';
import { encodeReview, reviewWithChecksum } from '../../citations/reviews/encoding.js';
import { isSound } from '../../citations/status.js';
import { CannotRun } from '../../model/errors.js';
import { quote } from '../../text/phrases.js';
import type { AuthoringContext } from '../context.js';
import { describeDecision } from '../items.js';
import {
  checkRequest,
  type Decided,
  type Decisions,
  decisionsOf,
  findingOf,
  outcomeFor,
  type Request,
  recordDecision,
} from './decision.js';
import { choosePlaces } from './places.js';
import { fileChange } from './review-file.js';
import { type Subject, Subjects } from './subjects.js';

export async function dismiss(request: Request, context: AuthoringContext): Promise<Decisions> {
  checkDismissal(request, context.now);
  checkRequest(request);
  const named = await (await Subjects.open(context, request.ids)).named(request.ids);
  return decisionsOf(await Promise.all(named.map((subject) => dismissOne(subject, request))));
}

function checkDismissal({ reason, note, until, at, undo }: Request, now: Date): void {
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

async function dismissOne(subject: Subject, { at, reason, note, until, by, undo }: Request): Promise<Decided> {
  const { name, citations, settled } = subject;
  const finding = findingOf(subject, 'dismissed');
  if (undo) return undoDismissal(subject);
  if (citations.length === 0) {
    return outcomeFor(subject, 'refused', 'It has no anchor, so it raises nothing that could be dismissed.');
  }
  const was = settled?.decision;
  if (was && at.length === 0 && was.reason === reason && was.note === note && was.until === until) {
    return outcomeFor(subject, 'unchanged', `already ${describeDecision('dismissed', was)}`);
  }
  const chosen = await choosePlaces(subject, at, `evidence-check dismiss ${name} --reason ${reason} --note TEXT`);
  if ('refused' in chosen) return outcomeFor(subject, 'refused', chosen.refused);
  return recordDecision(subject, chosen, { decision: 'dismiss', by, note, reason, until, finding });
}

async function undoDismissal(subject: Subject): Promise<Decided> {
  const { side, document, reviews, ownPins } = subject.records;
  const path = (subject.settled ?? subject.review)?.path;
  const review = reviews.find((one) => one.path === path && one.value.decision === 'dismiss');
  if (!review) return outcomeFor(subject, 'unchanged', 'it is not dismissed');
  const { reason: _reason, note: _note, until: _until, finding: _finding, ...rest } = review.value;
  // A dismissal of edited code also says which text the finding means now, and that part stays.
  const pins = subject.citations.flatMap(({ entry }) => ownPins.get(entry.citation) ?? []);
  const own = review === subject.review ? [...(await followPins(pins, { side, rules: document.rules })).values()] : [];
  const acceptsAnEdit = !own.every(({ status }) => isSound(status));
  const after = acceptsAnEdit ? encodeReview(reviewWithChecksum({ ...rest, decision: 'accept' })) : null;
  return {
    ...outcomeFor(subject, 'recorded', 'no longer dismissed'),
    file: await fileChange(side.tree, review.path, after),
  };
}
