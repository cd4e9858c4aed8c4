import type { RepositoryApi } from '../github/api.js';
import { publicReason } from '../github/check.js';
import { hasVerdict, listCheckRuns } from '../github/check-run.js';
import { type DecisionHost, type DecisionResult, decide, type PullRequestHead } from '../github/decisions/decide.js';
import { type DraftJob, draftReviews } from '../github/decisions/draft.js';
import { renderReply, reply } from '../github/decisions/reply.js';
import type { DecisionRequest } from '../github/decisions/request.js';
import { messageOf } from '../model/errors.js';
import { logWarning } from './log.js';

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
  job: Omit<DraftJob, 'request'> & { name: string },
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
  await tryToReply(answer);
  return {
    summary: renderReply(request, answer),
    isRefused: !('pull' in answer) || answer.refusals.length > 0,
    headToCheck: await headWithoutResult(api, job.name, answer),
  };
}

async function headWithoutResult(
  api: RepositoryApi,
  name: string,
  answer: DecisionResult,
): Promise<PullRequestHead | null> {
  if (answer.outcome === 'committed') return answer.pull;
  if (answer.outcome !== 'unchanged') return null;
  // An earlier run of this job may have made the commit, and died before its check.
  const runs = await listCheckRuns(api, { name, head: answer.pull.head });
  return runs.some(hasVerdict) ? null : answer.pull;
}
