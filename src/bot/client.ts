import { Octokit } from 'octokit';

const silent = (): void => {};

/** `RepositoryApi` does the waiting and the retries, and only the bot's own log may print. */
export function clientClass(apiUrl: string): typeof Octokit {
  return Octokit.defaults({
    baseUrl: apiUrl,
    userAgent: 'evidence-check',
    throttle: { enabled: false },
    retry: { enabled: false },
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
}
