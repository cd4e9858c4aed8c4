// `dismiss`: a finding is a false positive, or a risk that is taken.
import { followPins } from '../../citations/ledger/standing.js';
import { encodeReview, reviewWithChecksum } from '../../citations/reviews/encoding.js';
import { isSound, stands } from '../../citations/status.js';
import { groupBy } from '../../collections/groups.js';
import { CannotRun } from '../../model/errors.js';
import { quote } from '../../text/phrases.js';
import type { AuthoringContext } from '../context.js';
import { describeDecision } from '../items.js';
import { notSearched } from '../tools.js';
import { unknownName } from '../unknown-name.js';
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
import { fileChange, type Terms, writeReview } from './review-file.js';
import { type Subject, Subjects } from './subjects.js';

const NOTHING_TO_DISMISS = 'It has no anchor and no file, so it raises nothing that could be dismissed.';

export async function dismiss(request: Request, context: AuthoringContext): Promise<Decisions> {
  checkDismissal(request, context.now);
  checkRequest(request);
  const subjects = await Subjects.open(context, request.ids);
  const named = await subjects.named(request.ids);
  const ofRules = request.rules?.length ? findingsOfRules((await subjects.all()).subjects, request) : [];
  const decided = [...new Set([...named, ...ofRules])].map((subject) => dismissOne(subject, request, context));
  const notes = request.rules?.length ? subjects.refused.map(({ path }) => notSearched(path)) : [];
  return decisionsOf(await Promise.all(decided), notes);
}

/** Those that are there now: not one whose code was edited, since nobody has looked at that, and no later one. */
function findingsOfRules(all: readonly Subject[], { rules = [], undo }: Request): Subject[] {
  const findingIn = ({ tools, doc, id }: Subject) => tools.findingOf?.(doc, id);
  const byRule = groupBy(all, (subject) => findingIn(subject)?.rule_id);
  const isPresent = (subject: Subject): boolean =>
    findingIn(subject)?.isOpen === true &&
    subject.settled?.verb !== 'resolved' &&
    subject.citations.every(({ entry }) => stands(entry.status));
  return rules.flatMap((rule) => {
    const findings = byRule.get(rule);
    if (!findings) {
      const paths = new Set(all.map(({ doc }) => doc.path));
      throw unknownName('finding of the rule', rule, [...byRule.keys()], [...paths]);
    }
    const present = undo ? findings : findings.filter(isPresent);
    if (present.length > 0) return present;
    throw new CannotRun(`No finding of ${quote(rule)} is detected on code that stands. Name one by its id.`);
  });
}

function checkDismissal({ ids, rules, reason, note, until, at, undo }: Request, now: Date): void {
  if (ids.length === 0 && !rules?.length) throw new CannotRun('`dismiss` needs the id of a finding, or --rule.');
  if (rules?.length && at.length > 0) throw new CannotRun('--at is about one finding, so it takes no --rule.');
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

async function dismissOne(subject: Subject, request: Request, context: AuthoringContext): Promise<Decided> {
  const { at, reason, note, until, by, undo } = request;
  const { id, name, doc, tools, citations, settled } = subject;
  findingOf(subject, 'dismissed');
  if (undo) return undoDismissal(subject);
  const was = settled?.decision;
  if (was && at.length === 0 && was.reason === reason && was.note === note && was.until === until) {
    return outcomeFor(subject, 'unchanged', `already ${describeDecision('dismissed', was)}`);
  }
  const command = `evidence-check dismiss ${name} --reason ${reason} --note TEXT`;
  const chosen = citations.length > 0 ? await choosePlaces(subject, at, command) : [];
  if ('refused' in chosen) return outcomeFor(subject, 'refused', chosen.refused);
  const [places, verifying] = [chosen.map(({ place }) => place), await context.verifying(doc.path)];
  const finding = (await tools.dismissalRecord?.(doc, id, places, verifying)) as Terms['finding'];
  if (!finding) return outcomeFor(subject, 'refused', NOTHING_TO_DISMISS);
  const terms = { decision: 'dismiss', by, note, reason, until, finding } as const;
  if (!finding.file) return recordDecision(subject, chosen, terms);
  const summary = `${describeDecision('dismissed', { reason, until })}, while ${finding.file.path} stays as it is`;
  return { ...outcomeFor(subject, 'recorded', summary), file: await writeReview(subject, { ...terms, excerpts: [] }) };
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
