// What is done for one task, whichever queue it came from.
import { isRefusal } from '../github/failure.js';
import { messageOf } from '../model/errors.js';
import { appFault } from './app.js';
import type { Services } from './attempt.js';
import { workOnCheck } from './check.js';
import { workOnDecision } from './decide.js';
import type { Log } from './log.js';
import { Refused, type Work } from './queue.js';
import { fieldsOf } from './task.js';

export function worker(services: Services): Work {
  return async (task, interrupted) => {
    const log: Log = (level, message, fields) => services.log(level, message, { ...fieldsOf(task), ...fields });
    const failed = (reason: string, isFinal: boolean): never => {
      log('error', isFinal ? 'task refused' : 'attempt failed', { reason });
      throw isFinal ? new Refused(reason) : new Error(reason);
    };
    const token = await services.app
      .tokenTo('check', task.installation, task.repository)
      .catch((error: unknown) => failed(appFault(error), isRefusal(error, 403, 404, 410, 422)));
    const attempt = { ...services, log, token, api: services.app.withToken(token, task.repository), interrupted };
    try {
      await (task.cause === 'decision' ? workOnDecision({ ...attempt, task }) : workOnCheck({ ...attempt, task }));
    } catch (error) {
      // A 401, 404 or 422 is not final: GitHub gives those for a token or a commit that has not replicated yet.
      failed(messageOf(error).replaceAll(token.token, '[redacted]'), isRefusal(error, 403, 410));
    }
  };
}
