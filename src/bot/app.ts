import { isUtf8 } from 'node:buffer';
import { App, type Octokit } from 'octokit';
import { RepositoryApi, type Timing } from '../github/api.js';
import { type CheckRunResponse, listCheckRuns } from '../github/check-run.js';
import { isRefusal } from '../github/failure.js';
import { messageOf } from '../model/errors.js';
import { clientClass } from './client.js';
import type { BotSettings } from './settings.js';
import type { Repository } from './task.js';

export const CHECK_NAME = 'Evidence Check';

/** Each purpose gets its own token, so that checks still work where an installation has not approved commits. */
const PERMISSIONS = {
  check: { checks: 'write', contents: 'read', metadata: 'read', pull_requests: 'read' },
  commit: { contents: 'write' },
  reply: { pull_requests: 'write' },
};
const LISTING_PERMISSIONS = { checks: 'read', metadata: 'read', pull_requests: 'read' };
/** For routes that need no repository. */
const NO_REPOSITORY: Repository = { id: 0, owner: '', name: '' };

/** How long GitHub may refuse a new token because it has not reached all of its servers. */
const TOKEN_REPLICATION_MS = 12_000;
/** Shorter, since a person is waiting for the reply and can comment again. Octokit waits as long. */
const COMMIT_TOKEN_REPLICATION_MS = 5000;

export interface InstallationToken {
  token: string;
  tokenIsNewUntil: number;
}

/** Holds the App's private key and webhook secret, and makes tokens. */
export class GitHubApp {
  private readonly Client: typeof Octokit;
  private readonly app: App;

  constructor(private readonly settings: Pick<BotSettings, 'appId' | 'privateKey' | 'secret' | 'apiUrl'>) {
    const { appId, privateKey, secret, apiUrl } = settings;
    this.Client = clientClass(apiUrl);
    this.app = new App({ appId, privateKey, webhooks: { secret }, Octokit: this.Client });
  }

  /** Octokit verifies a string, which equals the signed bytes only if they are valid UTF-8. */
  async isSigned(body: Buffer, signature: string): Promise<boolean> {
    return body.length > 0 && isUtf8(body) && this.app.webhooks.verify(body.toString(), signature);
  }

  /** For the routes under `/app`. */
  asApp(timing?: Partial<Timing>): RepositoryApi {
    return apiOf(this.app.octokit, NO_REPOSITORY, timing);
  }

  withToken(
    { token, tokenIsNewUntil }: InstallationToken,
    repository = NO_REPOSITORY,
    timing?: Partial<Timing>,
  ): RepositoryApi {
    return apiOf(new this.Client({ auth: token }), repository, { ...timing, tokenIsNewUntil });
  }

  /** Always makes a new token, since a cached one could expire in the middle of a check. */
  async tokenFor(
    purpose: keyof typeof PERMISSIONS,
    installation: number,
    repository: Repository,
  ): Promise<InstallationToken> {
    const token = await this.token(installation, {
      repository_ids: [repository.id],
      permissions: PERMISSIONS[purpose],
    });
    return purpose === 'commit' ? { ...token, tokenIsNewUntil: Date.now() + COMMIT_TOKEN_REPLICATION_MS } : token;
  }

  /** A token that can list the installation's pull requests and check runs, but cannot write or read files. */
  listingToken(installation: number, timing: Partial<Timing>): Promise<InstallationToken> {
    return this.token(installation, { permissions: LISTING_PERMISSIONS }, timing);
  }

  /** Whether the installation has approved what comments and the button need. True when GitHub does not say. */
  async canCommitDecisions(installation_id: number): Promise<boolean> {
    type Installation = { permissions?: Record<string, string>; events?: string[] };
    const found = await this.asApp().tryOnce<Installation>('GET /app/installations/{installation_id}', {
      installation_id,
    });
    if (!found?.permissions) return true;
    const { contents, pull_requests } = found.permissions;
    return contents === 'write' && pull_requests === 'write' && (found.events?.includes('issue_comment') ?? true);
  }

  ownRuns(api: RepositoryApi, head: string): Promise<CheckRunResponse[]> {
    return listCheckRuns(api, { name: CHECK_NAME, head, appId: this.settings.appId });
  }

  private async token(installation: number, scope: object, timing?: Partial<Timing>): Promise<InstallationToken> {
    const route = 'POST /app/installations/{installation_id}/access_tokens';
    const parameters = { installation_id: installation, ...scope };
    const { token } = await this.asApp(timing).request<{ token: string }>(route, parameters);
    return { token, tokenIsNewUntil: Date.now() + TOKEN_REPLICATION_MS };
  }
}

/** The error's message. For a refusal it adds what the bot's operator should check. */
export function explainAppError(error: unknown): string {
  const message = messageOf(error);
  if (isRefusal(error, 401)) return `${message}. Check APP_ID, the private key and this machine's clock.`;
  if (isRefusal(error, 404)) return `${message}. Check APP_ID and GITHUB_API_URL, and that the App is installed.`;
  if (isRefusal(error, 403, 422)) return `${message}. Check that the App is installed there, with all its permissions.`;
  return message;
}

function apiOf(client: Pick<Octokit, 'request'>, { owner, name }: Repository, timing?: Partial<Timing>): RepositoryApi {
  return new RepositoryApi(client, { owner, repo: name }, timing);
}
