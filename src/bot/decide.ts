// Handles a comment or a button. The child that reads the pull request's files never gets a token that can commit.
import { decide, type PullRequestHead } from '../github/decisions/decide.js';
import { reply } from '../github/decisions/reply.js';
import { isRefusal, RequestFailure } from '../github/failure.js';
import { messageOf } from '../model/errors.js';
import { BOT_ADVICE } from './advice.js';
import { CHECK_NAME } from './app.js';
import { type Attempt, accessOf } from './attempt.js';
import { draftInChild } from './supervise.js';
import type { CheckTask, DecisionTask } from './task.js';

export async function workOnDecision(attempt: Attempt<DecisionTask>): Promise<void> {
  const { app, api, task, settings, log } = attempt;
  const clientFor = async (purpose: 'commit' | 'reply') => {
    const token = await app.tokenFor(purpose, task.installation, task.repository).catch((error: unknown) => {
      // GitHub answers 422 to a request for a permission that the installation has not approved.
      throw isRefusal(error, 422) ? new RequestFailure(messageOf(error), 'refused', 403) : error;
    });
    return app.withToken(token, task.repository);
  };
  const answer = await decide(
    {
      api,
      check: { name: CHECK_NAME, appId: settings.appId },
      async draft(request) {
        const input = { apiUrl: settings.apiUrl, repository: api.name, job: { ...accessOf(attempt), request } };
        const exit = await draftInChild(input, attempt.launch, attempt.interrupted);
        if (attempt.interrupted.aborted) throw new Error('The task was interrupted before its commit.');
        return 'died' in exit ? { failure: exit.died } : exit;
      },
      committer: () => clientFor('commit'),
      grantPermission: BOT_ADVICE.grantPermission,
    },
    task.decision,
  );
  if (answer.outcome === 'committed' || answer.outcome === 'unchanged') {
    await attempt.enqueue(checkTaskFor(task, answer.pull)).catch((error: unknown) => {
      log('warning', 'check not queued', { head: answer.pull.head, reason: messageOf(error) });
    });
  }
  await reply(await clientFor('reply'), task.decision, answer);
  log('info', 'decision answered', { outcome: answer.outcome });
}

/** A task to check the new commit. GitHub should also deliver its push; whichever task runs second is skipped. */
function checkTaskFor(
  { delivery, installation, repository, decision }: DecisionTask,
  pull: PullRequestHead,
): CheckTask {
  const { head, before, target } = pull;
  const subjects = [{ kind: 'pull' as const, number: decision.pullRequest, target }];
  return { delivery: `${delivery}-check`, cause: 'head', installation, repository, head, before, subjects };
}
