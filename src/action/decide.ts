import type { RepositoryApi } from '../github/api.js';
import { publicReason } from '../github/check.js';
import { hasResult, listCheckRuns, oldestFirst } from '../github/check-run.js';
import { type DecisionHost, type DecisionResult, decide, type PullRequestHead } from '../github/decisions/decide.js';
import { type DraftJob, draftReviews } from '../github/decisions/draft.js';
import { renderReply, reply } from '../github/decisions/reply.js';
import type { DecisionRequest } from '../github/decisions/request.js';
import { parseExternalId } from '../github/external-id.js';
import { messageOf } from '../model/errors.js';
import type { FailOn } from '../model/settings.schema.js';
import { logWarning } from './log.js';
import { repeatOf, type VerdictInputs } from './run-id.js';

const WHY_UNCHECKED = {
  scan: 'The check reads a scan, which only its own workflow can make.',
  files: 'The check has another input `files` than this workflow, so only its own workflow can repeat it.',
};
const TO_START_IT = 'If that does not start on the new commit, approve its run, or close and reopen the pull request.';

interface CommentResult {
  /** The reply, in Markdown. */
  summary: string;
  isRefused: boolean;
  /** The head to check next, since a commit made with the workflow's token starts no workflow. */
  headToCheck: PullRequestHead | null;
  failOn: FailOn | undefined;
}

export async function decideByComment(
  api: RepositoryApi,
  request: DecisionRequest,
  job: Omit<DraftJob, 'request'> & { name: string },
  inputs: VerdictInputs,
): Promise<CommentResult> {
  const host: DecisionHost = {
    api,
    check: { name: job.name },
    draft: (draftRequest) => draftReviews(api, { ...job, request: draftRequest }),
    committer: async () => api,
    grantPermission: "Grant it in the workflow's permissions.",
  };
  const tryToReply = (answer: DecisionResult): Promise<void> =>
    reply(api, request, answer).catch((error: unknown) => {
      logWarning(`The reply was not posted: ${messageOf(error)}. It needs the permission pull-requests: write.`);
    });
  const answer = await decide(host, request).catch(async (error: unknown) => {
    // This job is not shown on the pull request, so without a reply its failure would go unnoticed.
    await tryToReply({ outcome: 'failed', reason: publicReason(error, job.token) });
    throw error;
  });
  const headToCheck = await headWithoutResult(api, job.name, answer);
  const { failOn, lacks } = repeatOf(headToCheck && (await lastRunId(api, job.name, headToCheck)), inputs);
  const told = lacks && 'pull' in answer ? { ...answer, next: `${WHY_UNCHECKED[lacks]} ${TO_START_IT}` } : answer;
  await tryToReply(told);
  return {
    summary: renderReply(request, told),
    isRefused: !('pull' in answer) || answer.refusals.length > 0,
    headToCheck: lacks ? null : headToCheck,
    failOn,
  };
}

async function headWithoutResult(
  api: RepositoryApi,
  name: string,
  answer: DecisionResult,
): Promise<PullRequestHead | null> {
  if (answer.outcome === 'committed') return answer.pull;
  if (answer.outcome !== 'unchanged' || answer.refusals.length > 0) return null;
  // An earlier run of this job may have made the commit, and died before its check.
  const runs = await listCheckRuns(api, { name, head: answer.pull.head });
  return runs.some(hasResult) ? null : answer.pull;
}

/** The id of the last check before the decision. When an earlier run of this job made the commit, it is on the parent. */
async function lastRunId(api: RepositoryApi, name: string, { head, before }: PullRequestHead): Promise<string | null> {
  const route = 'GET /repos/{owner}/{repo}/commits';
  const commits = head === before ? await api.request<{ sha: string }[]>(route, { sha: head, per_page: 2 }) : [];
  const heads = new Set([before, commits[1]?.sha ?? before]);
  const runs = (await Promise.all([...heads].map((sha) => listCheckRuns(api, { name, head: sha })))).flat();
  return oldestFirst(runs).findLast(({ external_id }) => parseExternalId(external_id))?.external_id ?? null;
}
