import { Octokit } from 'octokit';

const silent = (): void => {};

/** Turns off Octokit's throttling and retries, which `RepositoryApi` does, and its logging, which is not JSON. */
export function clientClass(apiUrl: string): typeof Octokit {
  return Octokit.defaults({
    baseUrl: apiUrl,
    userAgent: 'evidence-check',
    throttle: { enabled: false },
    retry: { enabled: false },
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
}
