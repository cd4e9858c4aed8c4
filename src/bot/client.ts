import { Octokit } from 'octokit';
import { once } from '../collections/memo.js';

const silent = (): void => {};

/** Node's own `fetch` ignores `https_proxy` and `no_proxy`, which git obeys. */
const throughProxy = once(async () => {
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const dispatcher = new EnvHttpProxyAgent();
  return (url: string, init: object) => fetch(url, { ...init, dispatcher });
});

function fetchForGitHub(url: string, init: object): Promise<unknown> {
  const hasProxy = Object.entries(process.env).some(([name, value]) => value && /^https?_proxy$/i.test(name));
  return hasProxy ? throughProxy().then((send) => send(url, init)) : fetch(url, init);
}

/** Turns off Octokit's throttling and retries, which `RepositoryApi` does, and its logging, which is not JSON. */
export function clientClass(apiUrl: string): typeof Octokit {
  return Octokit.defaults({
    baseUrl: apiUrl,
    userAgent: 'evidence-check',
    request: { fetch: fetchForGitHub },
    throttle: { enabled: false },
    retry: { enabled: false },
    log: { debug: silent, info: silent, warn: silent, error: silent },
  });
}
