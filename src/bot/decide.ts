// The bot's work for a comment or a button. The process that reads the pull request's files never holds a token that can commit.
import { decide, type PullHead } from '../github/decisions/decide.js';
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
  const clientTo = async (purpose: 'commit' | 'reply') => {
    const token = await app.tokenTo(purpose, task.installation, task.repository).catch((error: unknown) => {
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
        const order = { apiUrl: settings.apiUrl, repository: api.name, job: { ...accessOf(attempt), request } };
        const ending = await draftInChild(order, attempt.launch, attempt.interrupted);
        if (attempt.interrupted.aborted) throw new Error('The task was interrupted before its commit.');
        return 'died' in ending ? { failure: ending.died } : ending;
      },
      committer: () => clientTo('commit'),
      grantPermission: BOT_ADVICE.grantPermission,
    },
    task.decision,
  );
  if (answer.outcome === 'committed' || answer.outcome === 'unchanged') {
    await attempt.enqueue(checkOf(task, answer.pull)).catch((error: unknown) => {
      log('warning', 'check not queued', { head: answer.pull.head, reason: messageOf(error) });
    });
  }
  await reply(await clientTo('reply'), task.decision, answer);
  log('info', 'decision answered', { outcome: answer.outcome });
}

/** GitHub should also deliver the App's own push. Whichever task comes second finds the head checked. */
function checkOf({ delivery, installation, repository, decision }: DecisionTask, pull: PullHead): CheckTask {
  const { head, before, target } = pull;
  const subjects = [{ kind: 'pull' as const, number: decision.pullRequest, target }];
  return { delivery: `${delivery}-check`, cause: 'head', installation, repository, head, before, subjects };
}
