// Runs a decision on a pull request, if the sender has write access and has seen the result for its head.
import { CannotRun } from '../../model/errors.js';
import { quote } from '../../text/phrases.js';
import type { RepositoryApi } from '../api.js';
import { type CheckIdentity, hasResult, listCheckRuns } from '../check-run.js';
import { branchTip } from '../commits.js';
import { isAgainst } from '../external-id.js';
import { isRefusal, RequestFailure } from '../failure.js';
import { isWriter } from '../permission.js';
import { isFromFork, type PullRequest } from '../pull-request.js';
import { type DecisionCommand, parseCommands } from './command.js';
import { commitReviews } from './commit.js';
import type { DraftFailure, DraftRequest, ReviewDraft } from './draft.js';
import type { DecisionRequest } from './request.js';

const HEADLINES = {
  accept: 'Record that cited statements still hold',
  dismiss: 'Record a decision about findings',
  resolve: 'Record that findings are fixed',
};

/** What differs between the Action and the bot. */
export interface DecisionHost {
  /** Used only to read. */
  api: RepositoryApi;
  /** The check whose result the sender must have seen. */
  check: Pick<CheckIdentity, 'name' | 'appId'>;
  draft(request: DraftRequest): Promise<ReviewDraft | DraftFailure>;
  /** A client that may commit. It is asked for only when there is something to commit. */
  committer(): Promise<RepositoryApi>;
  /** A sentence on how to grant the permission to commit. */
  grantPermission: string;
}

export interface PullRequestHead {
  head: string;
  target: string;
  /** The head that the pull request had when it was read. */
  before: string;
}

export type DecisionResult =
  | { outcome: 'not-a-writer' }
  | { outcome: 'not-understood' | 'failed'; reason: string }
  | { outcome: 'refused'; reason: string; commands: string[][] }
  /** `next` is what the sender has yet to do. */
  | ({ outcome: 'committed' | 'unchanged' | 'dry-run'; pull: PullRequestHead; next?: string } & Omit<
      ReviewDraft,
      'files'
    >);

/** Throws when GitHub cannot be asked. Running it again makes no second commit. */
export async function decide(host: DecisionHost, request: DecisionRequest): Promise<DecisionResult> {
  if (!(await isWriter(host.api, request.sender))) return { outcome: 'not-a-writer' };
  let commands: DecisionCommand[] | undefined;
  try {
    commands = parseCommands(request.line);
    return await runDecision(host, request, commands);
  } catch (error) {
    if (error instanceof RequestFailure || !(error instanceof CannotRun)) throw error;
    const reason = error.message;
    if (!commands) return { outcome: 'not-understood', reason };
    return { outcome: 'refused', reason, commands: commands.map(({ words }) => words) };
  }
}

async function runDecision(
  host: DecisionHost,
  request: DecisionRequest,
  commands: readonly DecisionCommand[],
): Promise<DecisionResult> {
  const { pullRequest: pull_number, sender, line } = request;
  const pull = await host.api.request<PullRequest>('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number });
  if (pull.state !== 'open') throw new CannotRun('The pull request is closed.');
  if (isFromFork(pull)) throw new CannotRun('The branch is in a fork, which the check cannot write to.');
  const [{ sha: before, ref: branch }, target] = [pull.head, pull.base.ref];
  const { default_branch } = pull.base.repo?.default_branch
    ? pull.base.repo
    : await host.api.request<{ default_branch: string }>('GET /repos/{owner}/{repo}');
  if (branch === default_branch)
    throw new CannotRun('The branch is the default branch, which the check never writes to.');
  const draftAt = (head: string) => host.draft({ head, target, line, by: sender });

  const draft = await draftAt(before);
  if ('failure' in draft) {
    if (draft.showUsage) return { outcome: 'not-understood', reason: draft.failure };
    throw new CannotRun(draft.failure);
  }
  const { files, ...lines } = draft;
  // A repeated request ends here, since its reviews are already committed.
  if (files.length === 0) return { outcome: 'unchanged', pull: { head: before, target, before }, ...lines };
  if (commands.some(({ args }) => args.has('dry-run')))
    return { outcome: 'dry-run', pull: { head: before, target, before }, ...lines };
  await requireSeen(host, request, before, target);

  const committed = (head: string): DecisionResult => ({
    outcome: 'committed',
    pull: { head, target, before },
    ...lines,
  });
  try {
    const message = commitMessage(commands, request, branch);
    return committed(await commitReviews(await host.committer(), { branch, parent: before, message, files }));
  } catch (error) {
    if (!(error instanceof RequestFailure) || (error.kind !== 'refused' && !error.mayHaveSucceeded)) throw error;
    const tip = await branchTip(host.api, branch);
    const hasMoved = tip !== null && tip !== before;
    if (!error.mayHaveSucceeded) throw hasMoved ? headMoved() : commitRefused(error, branch, host);
    // GitHub may have made the commit although its response was lost. If so, the new tip needs no more reviews.
    const left = hasMoved ? await draftAt(tip) : null;
    if (tip === null || left === null || 'failure' in left) throw error;
    if (left.files.length > 0) throw headMoved();
    return committed(tip);
  }
}

function commitMessage(commands: readonly DecisionCommand[], request: DecisionRequest, branch: string) {
  const [name, other] = new Set(commands.map(({ name }) => name));
  // Without these words, Dependabot stops rebasing a branch that has another's commit.
  const skip = branch.startsWith('dependabot/') ? '\n\n[dependabot skip]' : '';
  return {
    headline: name && !other ? HEADLINES[name] : 'Record decisions about evidence',
    body: `Decided by ${request.sender} on pull request ${request.pullRequest}.${skip}`,
  };
}

/**
 * Refuses a decision on a result that the sender has not seen. A button belongs to one check run. A comment names no
 * commit, so it must have been written after the head's result against the present target branch.
 */
async function requireSeen(
  { api, check }: DecisionHost,
  { source }: DecisionRequest,
  head: string,
  target: string,
): Promise<void> {
  if ('head' in source) {
    if (source.head !== head) throw headMoved();
    if (isAgainst(source.externalId, target)) return;
    throw new CannotRun(`The target branch is now ${quote(target)}. Read the result against that, then decide again.`);
  }
  const runs = (await listCheckRuns(api, { ...check, head })).filter((run) => isAgainst(run.external_id, target));
  if (runs.some((run) => hasResult(run) && Date.parse(run.completed_at ?? '') < Date.parse(source.createdAt))) return;
  throw new CannotRun(
    `The head is now ${head.slice(0, 7)}, which had no result of ${quote(check.name)} against ${quote(target)} when you commented. Read that result, or run the check again to get one, then comment again.`,
  );
}

const headMoved = (): CannotRun =>
  new CannotRun('The branch has moved since the result that you saw. Read the new result, then decide again.');

function commitRefused(error: RequestFailure, branch: string, { grantPermission }: DecisionHost): CannotRun {
  const remedy = isRefusal(error, 401, 403, 404)
    ? `Committing needs the permission contents: write. ${grantPermission}`
    : 'A protected branch or a ruleset can forbid the commit.';
  return new CannotRun(`The commit to ${quote(branch)} was refused: ${error.message}. ${remedy}`);
}
