import type { RepositoryApi } from '../github/api.js';
import { publicReason } from '../github/check.js';
import { hasResult, listCheckRuns } from '../github/check-run.js';
import { type DecisionHost, type DecisionResult, decide, type PullRequestHead } from '../github/decisions/decide.js';
import { type DraftJob, draftReviews } from '../github/decisions/draft.js';
import { renderReply, reply } from '../github/decisions/reply.js';
import type { DecisionRequest } from '../github/decisions/request.js';
import { messageOf } from '../model/errors.js';
import { logWarning } from './log.js';
import { hadScan } from './run-id.js';

const NEEDS_SCAN =
  'The check reads a scan, which only its own workflow can make. If that does not start on the new commit, approve its run, or close and reopen the pull request.';

interface CommentResult {
  /** The reply, in Markdown. */
  summary: string;
  isRefused: boolean;
  /** The head to check next, since a commit made with the workflow's token starts no workflow. */
  headToCheck: PullRequestHead | null;
}

export async function decideByComment(
  api: RepositoryApi,
  request: DecisionRequest,
  job: Omit<DraftJob, 'request'> & { name: string; hasScan?: boolean },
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
  const needsScan = headToCheck !== null && !job.hasScan && (await wasScanned(api, job.name, headToCheck));
  const told = needsScan && 'pull' in answer ? { ...answer, next: NEEDS_SCAN } : answer;
  await tryToReply(told);
  return {
    summary: renderReply(request, told),
    isRefused: !('pull' in answer) || answer.refusals.length > 0,
    headToCheck: needsScan ? null : headToCheck,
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

/**
 * Whether the head before the decision was checked with a scan. A check without it would pass what the scan blocks.
 * When an earlier run of this job made the commit, that head is the commit's parent.
 */
async function wasScanned(api: RepositoryApi, name: string, { head, before }: PullRequestHead): Promise<boolean> {
  const route = 'GET /repos/{owner}/{repo}/commits';
  const commits = head === before ? await api.request<{ sha: string }[]>(route, { sha: head, per_page: 2 }) : [];
  for (const sha of new Set([before, ...commits.slice(0, 2).map(({ sha }) => sha)])) {
    if ((await listCheckRuns(api, { name, head: sha })).some(({ external_id }) => hadScan(external_id))) return true;
  }
  return false;
}
