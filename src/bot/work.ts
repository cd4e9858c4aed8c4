// Runs one task, for either queue.
import { isRefusal } from '../github/failure.js';
import { messageOf } from '../model/errors.js';
import { explainAppError } from './app.js';
import type { Services } from './attempt.js';
import { workOnCheck } from './check.js';
import { workOnDecision } from './decide.js';
import type { Log } from './log.js';
import { PermanentFailure, type TaskHandler } from './queue.js';
import { logFieldsOf } from './task.js';

export function taskHandler(services: Services): TaskHandler {
  return async (task, interrupted) => {
    const log: Log = (level, message, fields) => services.log(level, message, { ...logFieldsOf(task), ...fields });
    const failed = (reason: string, isFinal: boolean): never => {
      log('error', isFinal ? 'task refused' : 'attempt failed', { reason });
      throw isFinal ? new PermanentFailure(reason) : new Error(reason);
    };
    const token = await services.app
      .tokenFor('check', task.installation, task.repository)
      .catch((error: unknown) => failed(explainAppError(error), isRefusal(error, 403, 404, 410, 422)));
    const attempt = { ...services, log, token, api: services.app.withToken(token, task.repository), interrupted };
    try {
      await (task.cause === 'decision' ? workOnDecision({ ...attempt, task }) : workOnCheck({ ...attempt, task }));
    } catch (error) {
      // A 401, 404 or 422 is not final: GitHub gives those for a token or a commit that has not replicated yet.
      failed(messageOf(error).replaceAll(token.token, '[redacted]'), isRefusal(error, 403, 410));
    }
  };
}
