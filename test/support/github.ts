import { expect, onTestFinished } from 'vitest';
import { startGitHub } from './github-server.js';

export { buttonOf, commentOn, pullRequest, requiredCheck, startWorkflow } from './github-server.js';

export const READ_ONLY = [403, { message: 'Resource not accessible by integration' }];

/**
 * The stand-in for one test, hosting `repo` as `acme/shop`, whose `runs`, `comments` and `pulls` it shows as its own.
 * The test fails if any request breaks GitHub's description or limits.
 */
export async function github(repo, fault?) {
  const hub = await startGitHub();
  onTestFinished(() => {
    hub.close();
    expect(hub.invalid).toEqual([]);
  });
  return Object.assign(hub, hub.host(repo), fault && { fault });
}

/** Gives these faults, in turn, to the first requests that match. */
export function faults(matches, ...planned) {
  return (request) => (matches(request) ? planned.shift() : null);
}

export const isCreate = ({ route }) => route === 'POST /repos/{owner}/{repo}/check-runs';
export const isBatch = ({ body }) => body.output?.annotations !== undefined;
export const isCompletion = ({ body }) => body.conclusion !== undefined;
export const isWrite = ({ git, method }) => !git && method !== 'GET';
export const isCommit = ({ path }) => path === '/api/graphql';
export const isComment = ({ method, path }) => method === 'POST' && path.endsWith('/comments');
