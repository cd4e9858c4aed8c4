// The stand-in's REST routes, named as in GitHub's OpenAPI description. Each returns [status, body, headers].

const APP_ID = 1;
export const INSTALLATION_ID = 7;
const NOT_FOUND = [404, { message: 'Not Found' }];

function paged({ url, query }, rows, member?) {
  const size = Math.min(Number(query.get('per_page') ?? 30), 100);
  const page = Number(query.get('page') ?? 1);
  const next = new URL(url);
  next.searchParams.set('page', String(page + 1));
  const shown = rows.slice((page - 1) * size, page * size);
  const headers = rows.length > page * size ? { link: `<${next}>; rel="next"` } : {};
  return [200, member ? { total_count: rows.length, [member]: shown } : shown, headers];
}

function tryGit({ repo }, ...args) {
  try {
    return repo.git(...args);
  } catch {
    return null;
  }
}

const commitOf = (hosted, ref) => tryGit(hosted, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
const byId = (rows, id) => rows.find((row) => row.id === Number(id));
const orNotFound = (found, reply) => (found ? reply(found) : NOT_FOUND);

const shownRun = ({ annotations, ...run }) => ({
  ...run,
  output: { ...run.output, annotations_count: annotations.length },
});

function updateRun(run, { output: { annotations = [], ...output } = {}, ...members }) {
  Object.assign(run, members, members.conclusion && { status: 'completed', completed_at: new Date().toISOString() });
  Object.assign(run.output, output);
  run.annotations.push(...annotations);
  return shownRun(run);
}

function createRun({ hub, hosted, body }) {
  if (!commitOf(hosted, body.head_sha)) return [422, { message: `No commit found for SHA: ${body.head_sha}` }];
  const id = hub.nextId++;
  const html_url = `${hub.url}/${hosted.payload.full_name}/runs/${id}`;
  const run = { id, html_url, app: { id: APP_ID }, external_id: null, status: 'queued', conclusion: null };
  // The API takes no suite, and a run that is made with a workflow's token joins the commit's oldest.
  const suite = hosted.suites.find(({ head }) => head === body.head_sha);
  hosted.runs.push(Object.assign(run, { output: {}, annotations: [], check_suite: { id: suite?.id ?? 0 } }));
  return [201, updateRun(run, body)];
}

function createStatus({ hosted, sha, body }) {
  hosted.statuses.push({ sha, ...body });
  return [201, hosted.statuses.at(-1)];
}

function listRuns(call) {
  const { hosted, query, ref } = call;
  const fits = (parameter, value) => !query.has(parameter) || query.get(parameter) === String(value);
  const head = /^[0-9a-f]{40,}$/.test(ref) ? ref : commitOf(hosted, ref);
  const onHead = hosted.runs.filter((run) => run.head_sha === head).reverse();
  const isLatest = (run) => run === onHead.find((other) => other.name === run.name && other.app.id === run.app.id);
  const runs = onHead
    .filter((run) => query.get('filter') === 'all' || isLatest(run))
    .filter((run) => fits('check_name', run.name) && fits('app_id', run.app.id) && fits('status', run.status));
  return paged(call, runs.map(shownRun), 'check_runs');
}

function compare({ hosted, basehead }) {
  const sides = basehead.split('...');
  const areCommits = sides.every((side) => tryGit(hosted, 'cat-file', '-t', side) === 'commit');
  const sha = areCommits && tryGit(hosted, 'merge-base', ...sides);
  return orNotFound(sha, () => [200, { merge_base_commit: { sha }, commits: [], files: [] }]);
}

function getCommit({ hosted, ref, headers }) {
  const sha = commitOf(hosted, ref);
  if (!sha) return [422, { message: `No commit found for SHA: ${ref}` }];
  return /\.sha\b/.test(headers.accept) ? [200, sha] : [200, { sha }];
}

function listCommits(call) {
  const ids = tryGit(call.hosted, 'rev-list', call.query.get('sha') ?? 'main', '--', call.query.get('path') ?? '.');
  const commits = ids?.match(/\w+/g)?.map((sha) => ({ sha })) ?? [];
  return ids === null ? NOT_FOUND : paged(call, commits);
}

function listPulls(call) {
  const state = call.query.get('state') ?? 'open';
  const pulls = call.hosted.pulls.filter((pull) => state === 'all' || pull.state === state);
  return paged(call, pulls);
}

function listComments(call) {
  const comments = call.hosted.comments.filter((comment) => comment.issue === Number(call.issue_number));
  return paged(call, comments);
}

function createComment({ hub, hosted, issue_number, body }) {
  const user = hub.user ?? { login: 'github-actions[bot]', type: 'Bot' };
  hosted.comments.push({ id: hub.nextId++, issue: Number(issue_number), user, ...body });
  return [201, hosted.comments.at(-1)];
}

function createToken({ hub, installation_id, body }) {
  const { repositories, repository_ids, permissions = { checks: 'write', contents: 'read' } } = body;
  const narrowed = Boolean(repositories ?? repository_ids);
  const installed = hub.repositories.filter((hosted) => hosted.installation === Number(installation_id));
  if (installed.length === 0) return NOT_FOUND;
  const chosen = installed
    .map((hosted) => hosted.payload)
    .filter(({ id, name }) => !narrowed || repositories?.includes(name) || repository_ids?.includes(id));
  if (chosen.length === 0) return [422, { message: 'There is at least one repository that does not exist.' }];
  if (Object.entries(permissions).some(([name, level]) => ![level, 'write'].includes(hub.granted[name]))) {
    return [422, { message: 'The permissions requested are not granted to this installation.' }];
  }
  const token = hub.token + (hub.tokenRequests.push({ installation: Number(installation_id), ...body }) - 1);
  const expires_at = new Date(Date.now() + 3_600_000).toISOString();
  const repository_selection = narrowed ? 'selected' : 'all';
  return [201, { token, expires_at, permissions, repository_selection, repositories: chosen }];
}

function listInstallations(call) {
  const accounts = new Map(call.hub.repositories.map((hosted) => [hosted.installation, hosted.payload.owner]));
  const installations = [...accounts].map(([id, account]) => ({ id, account, app_id: APP_ID, suspended_at: null }));
  return paged(call, installations);
}

function listRepositories(call) {
  const repositories = call.hub.repositories.map((hosted) => hosted.payload);
  return paged(call, repositories, 'repositories');
}

/** GitHub's page for a new App, whose user confirms at once. */
export function newApp(hub, { method, headers }, url, form) {
  if (method !== 'POST' || headers['content-type'] !== 'application/x-www-form-urlencoded') return NOT_FOUND;
  const manifest = JSON.parse(new URLSearchParams(form.toString()).get('manifest'));
  const code = `code-${hub.nextId++}`;
  hub.manifests.push({ manifest, code, path: url.pathname, browser: headers['user-agent'] });
  return [302, '', { location: `${manifest.redirect_url}?code=${code}&state=${url.searchParams.get('state')}` }];
}

function convertManifest({ hub, code }) {
  const unused = hub.manifests.find((posted) => posted.code === code && !posted.isUsed);
  if (unused) unused.isUsed = true;
  return orNotFound(unused, () => [201, { id: APP_ID, html_url: `${hub.url}/apps/evidence-check`, ...hub.newApp }]);
}

const REPO = '/repos/{owner}/{repo}';
const runOf = (call) => byId(call.hosted.runs, call.check_run_id);
const pullOf = ({ hosted, pull_number }) => hosted.pulls.find(({ number }) => number === Number(pull_number));

export const ROUTES = {
  'GET /app': () => [200, { id: APP_ID, slug: 'evidence-check' }],
  'POST /app-manifests/{code}/conversions': convertManifest,
  'GET /app/installations': listInstallations,
  'GET /app/installations/{installation_id}': ({ hub }) => [
    200,
    { permissions: hub.granted, events: ['issue_comment'] },
  ],
  'POST /app/installations/{installation_id}/access_tokens': createToken,
  'GET /installation/repositories': listRepositories,
  'GET /user': ({ hub }) => (hub.user ? [200, hub.user] : [403, { message: 'Resource not accessible by integration' }]),
  [`GET ${REPO}`]: ({ hosted }) => [200, hosted.payload],
  [`GET ${REPO}/collaborators/{username}/permission`]: ({ hosted, username }) => [
    200,
    { permission: hosted.roles[username] ?? 'read' },
  ],
  [`GET ${REPO}/pulls`]: listPulls,
  [`GET ${REPO}/pulls/{pull_number}`]: (call) => orNotFound(pullOf(call), (pull) => [200, pull]),
  [`GET ${REPO}/pulls/{pull_number}/reviews`]: (call) => paged(call, call.hosted.reviews),
  [`POST ${REPO}/statuses/{sha}`]: createStatus,
  [`GET ${REPO}/compare/{basehead}`]: compare,
  [`GET ${REPO}/commits`]: listCommits,
  [`GET ${REPO}/commits/{ref}`]: getCommit,
  [`GET ${REPO}/commits/{ref}/check-runs`]: listRuns,
  [`GET ${REPO}/git/ref/{ref}`]: ({ hosted, ref }) =>
    orNotFound(tryGit(hosted, 'show-ref', '--verify', '--hash', `refs/${ref}`), (sha) => [200, { object: { sha } }]),
  [`GET ${REPO}/git/tags/{tag_sha}`]: ({ hosted, tag_sha }) =>
    orNotFound(tryGit(hosted, 'cat-file', 'tag', tag_sha), (tag) => [200, { object: { sha: tag.split(/\s/)[1] } }]),
  [`POST ${REPO}/check-runs`]: createRun,
  [`GET ${REPO}/check-runs/{check_run_id}`]: (call) => orNotFound(runOf(call), (run) => [200, shownRun(run)]),
  [`PATCH ${REPO}/check-runs/{check_run_id}`]: (call) =>
    orNotFound(runOf(call), (run) => [200, updateRun(run, call.body)]),
  [`GET ${REPO}/check-runs/{check_run_id}/annotations`]: (call) =>
    orNotFound(runOf(call), (run) => paged(call, run.annotations)),
  [`GET ${REPO}/issues/{issue_number}/comments`]: listComments,
  [`POST ${REPO}/issues/{issue_number}/comments`]: createComment,
  [`PATCH ${REPO}/issues/comments/{comment_id}`]: ({ hosted, comment_id, body }) =>
    orNotFound(byId(hosted.comments, comment_id), (comment) => [200, Object.assign(comment, body)]),
};
