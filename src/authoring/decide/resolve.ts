// `resolve`: a finding is fixed.
import { readCited } from '../../citations/cited-file.js';
import { fileHashOf } from '../../citations/ledger/pin.js';
import { citedOf, isInDoubt } from '../../citations/status.js';
import { sha256 } from '../../json/canonical.js';
import type { AuthoringContext } from '../context.js';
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
import { choosePlaces, mistakeIn } from './places.js';
import { writeReview } from './review-file.js';
import { type Subject, Subjects } from './subjects.js';

export async function resolve(request: Request, context: AuthoringContext): Promise<Decisions> {
  checkRequest(request);
  const named = await (await Subjects.open(context, request.ids)).named(request.ids);
  return decisionsOf(await Promise.all(named.map((subject) => resolveOne(subject, request))));
}

async function resolveOne(subject: Subject, { note, by }: Request): Promise<Decided> {
  const { name, citations, settled, review } = subject;
  findingOf(subject, 'resolved');
  const statuses = citations.map(({ entry }) => entry.status);
  const isResolved = settled?.verb === 'resolved';
  if (isResolved && (note === undefined || note === settled.decision.note))
    return outcomeFor(subject, 'unchanged', 'already resolved');
  const refusal = mistakeIn(subject) ?? (isResolved || statuses.some(isInDoubt) ? null : whyNotFixed(subject));
  if (refusal) return outcomeFor(subject, 'refused', refusal);

  const terms = { decision: 'resolve', by, note: note || undefined, fix: await hashOfFix(subject) } as const;
  if (!statuses.some(({ state }) => state === 'stale')) {
    const chosen = await choosePlaces(subject, [], `evidence-check accept ${name}`);
    return 'refused' in chosen
      ? outcomeFor(subject, 'refused', chosen.refused)
      : recordDecision(subject, chosen, terms);
  }
  // An earlier review may have made the finding mean other text. If that comes back, so does the finding.
  const earlier = review?.value.excerpts ?? [];
  const excerpts = earlier.some(({ hash, replaces }) => hash !== replaces) ? earlier : [];
  return { ...outcomeFor(subject, 'recorded', 'resolved'), file: await writeReview(subject, { ...terms, excerpts }) };
}

function whyNotFixed({ name, citations }: Subject): string {
  if (citations.length === 0)
    return 'It has no anchor, so nothing shows a fix. Import a new scan, or remove it from its document.';
  const unchecked = citations.find(({ entry }) => ['unreadable', 'not-searched'].includes(entry.status.state));
  return (
    unchecked?.problems[0]?.message ??
    `Its code stands, and nothing that it rests on has changed. Fix it first, or run \`evidence-check dismiss ${name} --reason false-positive --note TEXT\`.`
  );
}

async function hashOfFix({ citations, records }: Subject): Promise<string> {
  const paths = citations.map(({ entry }) => (citedOf(entry.status) ?? entry.citation.target).path);
  const files = await Promise.all(paths.map((path) => readCited(records.side.tree, path)));
  return sha256(files.map((file) => ('text' in file ? fileHashOf(file) : '')).join());
}
