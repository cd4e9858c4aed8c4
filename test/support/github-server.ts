// A stand-in for GitHub on loopback: real git over HTTP, and the REST routes that the Action and the bot use.
import { createServer } from 'node:http';
import { serveGit } from './git-server.js';
import { graphqlFault, runGraphql } from './github-graphql.js';
import { requestFault } from './github-openapi.js';
import { INSTALLATION_ID, newApp, ROUTES } from './github-routes.js';

const GRAPHQL = 'POST /api/graphql';

/** The permission that each kind of write needs. */
const WRITES = [
  [/^(?:POST|PATCH) .*\/check-runs/, 'checks'],
  [/^(?:POST|PATCH) .*\/comments/, 'pull_requests'],
  [/^POST .*\/statuses/, 'statuses'],
];

/** An App's token is `hub.token` and the number of its request. A workflow's has all that is granted. */
const permissionsOf = (hub, token) => hub.tokenRequests[token.slice(hub.token.length)]?.permissions ?? hub.granted;

const PATTERNS = [...Object.keys(ROUTES), GRAPHQL].map((route) => [
  route,
  new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
]);

function match(method, path) {
  const [route, pattern] = PATTERNS.find(([, pattern]) => pattern.test(`${method} ${path}`)) ?? [];
  const groups = Object.entries(pattern?.exec(`${method} ${path}`).groups ?? {});
  return { route, parameters: Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)])) };
}

function answer(hub, request) {
  const { route, parameters, query, body, headers } = request;
  if (route === undefined) return [404, { message: 'Not Found' }];
  const credential = headers.authorization?.split(' ')[1] ?? '';
  const isAppRoute = /^\w+ \/app\b/.test(route);
  const isOpen = route.startsWith('POST /app-manifests/');
  if (!isOpen && (isAppRoute ? credential.split('.').length !== 3 : !credential.startsWith(hub.token))) {
    return [401, { message: 'Bad credentials' }];
  }
  const invalid = route === GRAPHQL ? graphqlFault(body) : requestFault(route, query, body);
  if (invalid !== null) {
    hub.invalid.push(`${route}: ${invalid}`);
    return [422, { message: `Invalid request: ${invalid}` }];
  }
  const hosted = hub.repositories.find(({ payload }) => payload.full_name === `${parameters.owner}/${parameters.repo}`);
  if (parameters.repo !== undefined && hosted === undefined) return [404, { message: 'Not Found' }];
  if (route === GRAPHQL) return runGraphql(hub, body, permissionsOf(hub, credential));
  const needed = WRITES.find(([pattern]) => pattern.test(route))?.[1];
  if (needed && permissionsOf(hub, credential)[needed] !== 'write') {
    return [403, { message: 'Resource not accessible by integration' }];
  }
  return ROUTES[route]({ ...request, ...parameters, hub, hosted });
}

function reply(response, [status, body, headers]) {
  const type = typeof body === 'string' ? 'text/plain' : 'application/json';
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, ...headers });
  response.end(typeof body === 'string' ? body : JSON.stringify(body));
}

async function serve(hub, incoming, response) {
  const url = new URL(incoming.url, hub.url);
  const raw = Buffer.concat(await incoming.toArray());
  if (url.pathname.endsWith('/settings/apps/new')) return reply(response, newApp(hub, incoming, url, raw));
  const git = !url.pathname.startsWith('/api/');
  const path = url.pathname.replace(/^\/api\/v3/, '');
  const { method, headers } = incoming;
  const body = !git && raw.length > 0 ? JSON.parse(raw) : {};
  const request = { git, method, path, url, query: url.searchParams, headers, body, ...match(method, path) };
  hub.requests.push(request);

  const fault = await hub.fault(request);
  if (Array.isArray(fault)) return reply(response, fault);
  if (fault === 'hang') return;
  if (fault === 'drop') return incoming.socket.destroy();
  if (git) {
    const prefix = path.match(/^\/[^/]+\/[^/]+/)?.[0] ?? '';
    const hosted = hub.repositories.find(({ payload }) => `/${payload.full_name}` === prefix.replace(/\.git$/, ''));
    if (hosted === undefined) return reply(response, [404, 'Repository not found.']);
    return serveGit(incoming, response, raw, { dir: hosted.repo.dir, prefix, token: hub.token });
  }
  const answered = answer(hub, request);
  if (fault === 'lose-reply') incoming.socket.destroy();
  else if (fault === 'fail-after') reply(response, [502, { message: 'Bad Gateway' }]);
  else if (fault === 'cut-reply') reply(response, [200, '{"id":', { 'content-type': 'application/json' }]);
  else if (fault !== 'hang-after') reply(response, answered);
}

/**
 * Laid out like GitHub Enterprise Server, with the API under `/api/v3`.
 *
 * `hub.fault(request)` may be async. It returns nothing, or what happens in place of the right answer:
 * - not carried out: `[status, body, headers]`, `'drop'` or `'hang'`;
 * - carried out: `'lose-reply'`, `'cut-reply'`, `'fail-after'` (a 502) or `'hang-after'`.
 */
export async function startGitHub() {
  const server = createServer((incoming, response) => {
    serve(hub, incoming, response).catch((error) => {
      // A client that is killed in the middle of a request is not the stand-in's fault.
      if (error.code !== 'ECONNRESET') hub.invalid.push(`the stand-in failed: ${error.stack}`);
      response.destroy();
    });
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const url = `http://127.0.0.1:${server.address().port}`;
  const hub = {
    url,
    env: { GITHUB_SERVER_URL: url, GITHUB_API_URL: `${url}/api/v3` },
    token: 'stand-in-installation-token',
    /** The person whose token it is; null for an App's. */
    user: null,
    fault: (_request) => null,
    requests: [],
    /** Why each request that broke GitHub's rules did. */
    invalid: [],
    /** The body of each request for an installation token. */
    tokenRequests: [],
    /** Each manifest that a browser posted, with the code that was given for it. */
    manifests: [],
    /** What a manifest's code is exchanged for. */
    newApp: null,
    /** What the App's installations have approved, or what the workflow grants. */
    granted: { checks: 'write', contents: 'write', metadata: 'read', pull_requests: 'write', statuses: 'write' },
    repositories: [],
    nextId: 1,
    /** Serves a test repository as `acme/NAME`. */
    host(repo, name = 'shop', installation = INSTALLATION_ID) {
      const id = hub.repositories.length + 1;
      const payload = { id, name, full_name: `acme/${name}`, owner: { login: 'acme' }, default_branch: 'main' };
      const lists = { runs: [], suites: [], statuses: [], comments: [], pulls: [], reviews: [] };
      const hosted = { repo, installation, payload, ...lists, roles: { maintainer: 'write' } };
      hub.repositories.push(hosted);
      return hosted;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return hub;
}

/** Opens a pull request on a hosted repository, or moves its head, and returns the event's payload. */
export function pullRequest(hosted, head, { number = 1, target = 'main', action = 'opened' } = {}) {
  const { payload: repository, installation, repo, pulls } = hosted;
  const base = { ref: target, sha: repo.first, repo: repository };
  const pull_request = { number, state: 'open', base, head: { ref: `topic-${number}`, sha: head, repo: repository } };
  const known = pulls.findIndex((pull) => pull.number === number);
  pulls[known < 0 ? pulls.length : known] = pull_request;
  return { action, number, pull_request, repository, installation: { id: installation } };
}

/** Starts a workflow's run on a commit: a new check suite, with a job whose `conclusion` the caller sets. */
export function startWorkflow(hosted, { head, event, jobName }) {
  const suite = { id: hosted.suites.length + 1, head, event, job: { name: jobName, conclusion: null } };
  hosted.suites.push(suite);
  return suite.job;
}

/**
 * What a branch rule that requires this name makes of a commit. It reads only a workflow's newest suite for each event,
 * and the newest status. Where several of these have the name, all must pass.
 */
export function requiredCheck({ suites, runs, statuses }, head, name) {
  const own = suites.filter((suite) => suite.head === head);
  const newest = own.filter((suite) => suite === own.findLast(({ event }) => event === suite.event));
  const checks = newest.flatMap(({ id, job }) => [
    job,
    runs.findLast((run) => run.head_sha === head && run.name === name && run.check_suite?.id === id) ?? [],
  ]);
  const status = statuses.findLast(({ sha, context }) => sha === head && context === name);
  const results = checks
    .flatMap((check) => (check.name === name ? [check.conclusion] : []))
    .concat(status?.state ?? []);
  return results.length === 0 ? 'expected' : results.every((one) => one === 'success') ? 'passed' : 'failed';
}

/** The payload of a new comment on a pull request. */
export function commentOn(hosted, body, { number = 1, login = 'maintainer', id = 9001, at = Date.now() + 1000 } = {}) {
  return {
    ...eventOf(hosted, 'created', login),
    issue: { number, pull_request: {} },
    comment: { id, body, created_at: new Date(at).toISOString() },
  };
}

/** The payload of a press on a check run's button. */
export function buttonOf(hosted, { annotations, ...check_run }, login = 'maintainer') {
  return { ...eventOf(hosted, 'requested_action', login), check_run, requested_action: { identifier: 'accept-all' } };
}

function eventOf({ payload: repository, installation: id }, action, login) {
  return { action, repository, installation: { id }, sender: { login } };
}
