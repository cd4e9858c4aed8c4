import type { RepositoryApi } from '../github/api.js';
import type { RepositoryAccess } from '../github/revisions.js';
import { BOT_ADVICE } from './advice.js';
import type { GitHubApp, InstallationToken } from './app.js';
import type { Log } from './log.js';
import type { BotSettings } from './settings.js';
import type { LaunchOptions } from './supervise.js';
import type { Task } from './task.js';

/** What every task may use. */
export interface Services {
  app: GitHubApp;
  settings: Pick<BotSettings, 'appId' | 'apiUrl' | 'serverUrl'>;
  launch: LaunchOptions;
  log: Log;
  enqueue(task: Task): Promise<void>;
}

/** One try at one task, with a token that can read its repository and write checks. */
export interface Attempt<Kind extends Task> extends Services {
  task: Kind;
  token: InstallationToken;
  api: RepositoryApi;
  interrupted: AbortSignal;
}

/** What a child process needs to read the task's repository. */
export function accessOf({ task, token, settings, api }: Attempt<Task>): Omit<RepositoryAccess, 'scratchParent'> {
  const repositoryUrl = `${settings.serverUrl}/${api.name.owner}/${api.name.repo}`;
  return { ...token, repositoryUrl, defaultBranch: task.repository.defaultBranch, workspace: null, advice: BOT_ADVICE };
}
