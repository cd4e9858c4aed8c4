// `accept --verdicts`: records a model's answer to `prompt review`.
import { groupBy } from '../../collections/groups.js';
import { decode } from '../../json/decode.js';
import { parseJson } from '../../json/parse.js';
import { checkShape } from '../../json/shape.js';
import { CannotRun } from '../../model/errors.js';
import type { FileChange } from '../../model/repair.js';
import { quote, safeText } from '../../text/phrases.js';
import type { AuthoringContext } from '../context.js';
import { type Decided, type Decisions, decisionsOf, outcomeFor, recordDecision } from '../decide/decision.js';
import { type ChosenPlace, choosePlaces } from '../decide/places.js';
import { type Restatement, restate, withRestatement } from '../decide/restate.js';
import { validEdit } from '../edit-document.js';
import { citationIn, type Doubt, doubtsOf } from './doubts.js';
import { validateVerdicts } from './verdicts.generated.cjs';
import type { Verdict, Verdicts } from './verdicts.schema.js';

const FENCE = /^[ \t]*(?:`{3,}|~{3,})\w*[ \t]*\r?$/m;
const MAX_ANSWER_BYTES = 8 * 2 ** 20;

/** The answer is the whole text, or its one Markdown fence. */
export function readVerdicts(bytes: Buffer | null): Verdicts {
  const refusal = (why: string) =>
    new CannotRun(`Nothing was written. ${why} \`evidence-check schema verdicts\` prints what is expected.`);
  if (bytes === null || bytes.length > MAX_ANSWER_BYTES) throw refusal('The answer is over 8 MiB.');
  const decoded = decode(bytes);
  const [, fenced, , second] = 'text' in decoded ? decoded.text.split(FENCE) : [];
  if (second !== undefined) throw refusal('The answer has several fenced blocks, so it is not known which one counts.');
  const read = parseJson(fenced === undefined ? bytes : Buffer.from(fenced));
  if ('problems' in read) throw refusal(`The answer is not JSON: ${read.problems[0]?.message}`);
  const [problem] = checkShape(validateVerdicts, read.json.value).problems;
  if (problem)
    throw refusal(`The answer does not fit${problem.pointer && ` at ${quote(problem.pointer)}`}: ${problem.message}`);
  return read.json.value as Verdicts;
}

/** What a verdict comes to, before anything is recorded. */
type Plan = Doubt & ({ left: string } | { verdict: Verdict; chosen: ChosenPlace[]; restatement?: Restatement });

async function planFor(doubt: Doubt, [verdict, second]: readonly Verdict[]): Promise<Plan> {
  const { subject, item } = doubt;
  const left = (why: string): Plan => ({ ...doubt, left: why });
  if (!verdict) return left('The answer has no verdict on it.');
  if (second) return left('The answer has more than one verdict on it.');
  if (verdict.id !== item.id) {
    return left(
      'The verdict is about other code or words than there are now. Run `evidence-check prompt review` again.',
    );
  }
  const chosen = await choosePlaces(subject, [], `evidence-check accept ${subject.name}`);
  const accepted = (restatement?: Restatement): Plan =>
    'refused' in chosen ? left(chosen.refused) : { ...doubt, verdict, chosen, restatement };
  if (verdict.verdict === 'true') return accepted();
  const said = `The verdict is ${verdict.verdict}: ${quote(verdict.reason, 2000)}`;
  if (verdict.verdict === 'unsure' || !verdict.statement) return left(said);
  const restatement = restate(subject, verdict.statement);
  if ('refused' in restatement) return left(`${said} ${restatement.refused}`);
  return restatement.after === restatement.before
    ? left(`${said} Its statement is the old one.`)
    : accepted(restatement);
}

const restatementOf = (plan: Plan): Restatement | undefined => ('verdict' in plan ? plan.restatement : undefined);

/** Rewrites one document. A rewrite that would make it invalid, or that another verdict contradicts, leaves its warning. */
async function rewrite(
  path: string,
  plans: readonly Plan[],
  context: AuthoringContext,
): Promise<[Plan[], FileChange | null]> {
  const byClaim = groupBy(
    plans.flatMap((plan) => restatementOf(plan) ?? []),
    ({ edit }) => edit.pointer,
  );
  const edits = [...byClaim.values()].map(([first]) => (first as Restatement).edit);
  const file = edits.length > 0 ? await validEdit(path, edits, context) : null;
  const errors = file && 'errors' in file ? file.errors : [];
  const checked = plans.map((plan): Plan => {
    const { edit, after } = restatementOf(plan) ?? {};
    if (!edit) return plan;
    const isDisputed = byClaim.get(edit.pointer)?.some((other) => other.after !== after);
    const error = errors.find(({ pointer }) => pointer === edit.pointer || !byClaim.has(pointer));
    const why = isDisputed ? 'Another verdict gives its claim other words.' : error?.message;
    return why ? { subject: plan.subject, item: plan.item, left: `Its new statement was not taken. ${why}` } : plan;
  });
  const isSettled = checked.every((plan, at) => plan === plans[at]);
  return isSettled ? [checked, file as FileChange | null] : rewrite(path, checked, context);
}

export async function acceptVerdicts({ by, verdicts }: Verdicts, context: AuthoringContext): Promise<Decisions> {
  const { doubts, notes } = await doubtsOf(context);
  const answers = groupBy(verdicts, ({ id }) => citationIn(id));
  const plans = await Promise.all(doubts.map((doubt) => planFor(doubt, answers.get(citationIn(doubt.item.id)) ?? [])));
  const byDocument = groupBy(plans, ({ subject }) => subject.doc.path);
  const rewritten = await Promise.all(Array.from(byDocument, ([path, some]) => rewrite(path, some, context)));

  const decide = async (plan: Plan): Promise<Decided> => {
    const { subject } = plan;
    if ('left' in plan) return outcomeFor(subject, 'left', plan.left);
    const [name, note] = [safeText(by, 200), safeText(plan.verdict.reason, 2000)];
    const terms = { decision: 'accept', by: name, model: true, note } as const;
    const decided = { ...(await recordDecision(subject, plan.chosen, terms)), details: [`Reason: ${note}`] };
    return plan.restatement ? withRestatement(decided, subject, plan.restatement) : decided;
  };
  const decided = await Promise.all(rewritten.flatMap(([some]) => some).map(decide));
  const known = new Set(doubts.map(({ item }) => citationIn(item.id)));
  const unknown = verdicts
    .filter(({ id }) => !known.has(citationIn(id)))
    .map(({ id }): Decided => {
      const summary = 'No statement in doubt has this id: it is mistyped, or settled already.';
      return { name: quote(id, 200), outcome: 'refused', summary, statements: [], details: [], file: null };
    });
  const isLeft = ({ outcome }: Decided): number => Number(outcome !== 'recorded');
  const all = [...decided.sort((a, b) => isLeft(a) - isLeft(b)), ...unknown];
  const documents = rewritten.flatMap(([, file]) => file ?? []);
  return decisionsOf(all, notes, documents);
}
