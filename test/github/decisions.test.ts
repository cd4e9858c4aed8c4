import { describe, expect, test } from 'vitest';
import { ACTION_ADVICE } from '../../src/action/advice.js';
import { decideByComment } from '../../src/action/decide.js';
import { commandLineIn, parseCommands } from '../../src/github/decisions/command.js';
import { commitReviews } from '../../src/github/decisions/commit.js';
import { faults, isComment, isCommit } from '../support/github.js';
import { folder, numberedLines, symlinkTo } from '../support/repository.js';
import { connect, emptyHub } from './harness.js';
import { FINDING, raiseLimit, staleProposal } from './stale-proposal.js';

const ID = FINDING.finding_id;
const FIXED = { 'fit.py': numberedLines('fit').replace('fit_3 =', 'fixed =') };
const graphqlError = (type, message) => [200, { data: null, errors: [{ type, message }] }];

function giveResult(hub, head_sha) {
  const completed = { status: 'completed', conclusion: 'success', completed_at: new Date().toISOString() };
  const run = { name: 'Evidence Check', app: { id: 1 }, external_id: 'pull:1:a:main', head_sha, annotations: [] };
  hub.runs.push({ id: hub.nextId++, ...run, ...completed });
}

/** A pull request whose head has a result. `say` comments on it, and resolves to the replies so far. */
async function checked(moreChanges?) {
  const pull = await staleProposal(moreChanges);
  const { hub } = pull;
  giveResult(hub, pull.head);
  const job = { name: 'Evidence Check', token: hub.token, repositoryUrl: `${hub.url}/acme/shop` };
  async function say(line, { sender = 'maintainer', comment = 1, at = Date.now() + 1000 } = {}) {
    const request = { pullRequest: 1, sender, line, source: { comment, createdAt: new Date(at).toISOString() } };
    const access = { workspace: null, scratchParent: folder(), advice: ACTION_ADVICE };
    await decideByComment(connect(hub).api, request, { ...job, ...access }, {});
    return hub.comments.map(({ body }) => body);
  }
  return { ...pull, say };
}

describe('a comment is read', () => {
  test.each([
    ['/evidence accept limit', ['accept', 'limit']],
    ['\r\n /Evidence  accept\u00a0limit \r\nThanks!', ['accept', 'limit']],
    [`/evidence accept 'a b.json#k' --note "It's \\"5\\" $(id)"`, ['accept', 'a b.json#k', '--note', `It's "5" $(id)`]],
    ['/evidence accept limit —note “It’s "so" —really”', ['accept', 'limit', '--note', 'It’s "so" —really']],
    [
      '/evidence dismiss a\r\n\r\n  --until 2999-01-01\n—note x\n--\nAnn',
      ['dismiss', 'a', '--until', '2999-01-01', '--note', 'x'],
    ],
    ['/evidence accept a \\\n b\n---', ['accept', 'a', 'b']],
    ['/evidence accept limit --note "a “b” —c"', ['accept', 'limit', '--note', 'a “b” —c']],
  ])('%j', (comment, words) => {
    expect(parseCommands(commandLineIn(comment))).toMatchObject([{ words }]);
  });

  test.each([
    'Shall we /evidence accept?',
    'Fine.\n/evidence accept --all',
    '> /evidence accept --all',
    '/evidence.json',
    '',
  ])('%j is no command', (comment) => {
    expect(commandLineIn(comment)).toBeNull();
  });

  test.each([
    ['', 'missing'],
    ['refresh', 'no command "refresh"'],
    ['accept limit --note "Two', 'not closed'],
    ['dismiss a\nUntil then:\n--until 2999-01-01', 'belongs to no command'],
    ['accept limit\n/evidence acept a', 'no command "acept"'],
    ['accept limit --help', 'asks for help'],
    ['accept limit --statement New', 'in a clone'],
    ['drop limit', 'in a clone'],
    ['accept limit --nte x', 'Did you mean --note?'],
    [`accept ${'x '.repeat(6000)}`, 'over 10,000 characters'],
  ])('case %# is not understood', (line, reason) => {
    expect(() => parseCommands(commandLineIn(`/evidence ${line}`))).toThrow(reason);
  });
});

describe('one commit and one reply', () => {
  test('a review names who decided, its note stays text, and the reply quotes no code', async () => {
    const { say, added, changedPaths, reviewAt, repo } = await checked();
    const note = '@acme/all ../../x [skip ci] <b>';
    const replies = await say(`accept limit --note "${note}"`);
    expect(changedPaths()).toEqual([expect.stringMatching(/^\.evidence\/reviews\/[\w-]+\.json$/)]);
    expect(reviewAt(changedPaths()[0])).toMatchObject({ id: 'limit', by: 'maintainer', note });
    expect(replies).toEqual([expect.stringContaining(`Recorded in ${added()[0]}`)]);
    expect(replies[0] + repo.git('log', '-1', '--format=%B', added()[0])).not.toMatch(/step\(|acme\/all|skip ci/);
    expect([await say(`accept limit --note "${note}"`), added().length]).toEqual([replies, 1]);
  });

  test('a dismissal is committed, and --undo deletes it', async () => {
    const { say, hub, added, changedPaths, reviewAt } = await checked();
    await say(`dismiss ${ID} --reason accepted-risk --note Known --until 2999-01-01`);
    expect(reviewAt(changedPaths()[0])).toMatchObject({ decision: 'dismiss', until: '2999-01-01' });
    giveResult(hub, added()[0]);
    await say(`dismiss ${ID} --undo`, { comment: 2 });
    expect([added().length, changedPaths()]).toEqual([2, []]);
  });

  test('for several commands, of which one that names a finding comes before --all', async () => {
    const { say, added, changedPaths, reviewAt } = await checked(FIXED);
    await say(`accept --all\nresolve ${ID} --note Gone`);
    expect(added()).toHaveLength(1);
    expect(changedPaths().map(reviewAt)).toMatchObject([
      { id: ID, decision: 'resolve', by: 'maintainer' },
      { id: 'limit', decision: 'accept' },
    ]);
  });

  test('that lets Dependabot go on rebasing its branch', async () => {
    const { say, hub, repo, head } = await checked();
    hub.pulls[0].head.ref = 'dependabot/pip/x';
    repo.git('branch', 'dependabot/pip/x', head);
    await say('accept limit');
    expect(repo.git('log', '-1', '--format=%b', 'dependabot/pip/x')).toContain('[dependabot skip]');
  });

  test('--at starts at the root', async () => {
    const { say, changedPaths, reviewAt } = await checked();
    await say('accept limit --at ./src/loans.py:5-9');
    expect(reviewAt(changedPaths()[0]).excerpts).toMatchObject([{ path: 'src/loans.py', start_line: 5, end_line: 9 }]);
  });

  test.each([
    ['a lost reply', 'lose-reply'],
    ['a 502 after the commit', 'fail-after'],
    ['a rate limit', graphqlError('RATE_LIMITED', 'API rate limit exceeded')],
    ['an internal error', graphqlError(undefined, 'Something went wrong while executing your query.')],
  ])('through %s', async (_, fault) => {
    const { say, hub, added } = await checked();
    const [onCommit, onReply] = [faults(isCommit, fault), faults(isComment, 'lose-reply')];
    hub.fault = (request) => onCommit(request) ?? onReply(request);
    const replies = await say('accept --all');
    expect([added().length, replies]).toEqual([1, [expect.stringContaining(`Recorded in ${added()[0]}`)]]);
  });
});

describe('no commit and one reply', () => {
  const LOCALLY = '.*`evidence-check accept limit`';
  const answering = (reply) => (pull) => Object.assign(pull.hub, { fault: (request) => isCommit(request) && reply });
  const pushAfterReading =
    (limit) =>
    ({ hub, push }) => {
      hub.fault = (request) => isCommit(request) && push(raiseLimit(limit)) && null;
    };

  test.each([
    ['a fork', ({ hub }) => Object.assign(hub.pulls[0].head, { repo: { id: 99 } }), 'fork'],
    ['a deleted fork', ({ hub }) => Object.assign(hub.pulls[0].head, { repo: null }), 'fork'],
    ['a closed pull request', ({ hub }) => Object.assign(hub.pulls[0], { state: 'closed' }), 'closed'],
    ['a head with no result', ({ push }) => push(raiseLimit(9)), 'had no result'],
    ['a cancelled run', ({ hub }) => Object.assign(hub.runs[0], { conclusion: 'cancelled' }), 'had no result'],
    [
      'a run that could not finish',
      ({ hub }) => Object.assign(hub.runs[0], { output: { title: 'The check could not finish' } }),
      'had no result',
    ],
    [
      'a run against a former target',
      ({ hub }) => Object.assign(hub.runs[0], { external_id: 'pull:1:a:old' }),
      'had no result',
    ],
    ["the job's own run", ({ hub }) => Object.assign(hub.runs[0], { external_id: 'ca395085-040a' }), 'had no result'],
    ['the default branch', ({ hub }) => Object.assign(hub.payload, { default_branch: 'topic-1' }), 'default branch'],
    ["another check's run", ({ hub }) => Object.assign(hub.runs[0], { name: 'Lint' }), 'had no result'],
    [
      'a later result',
      ({ hub }) => Object.assign(hub.runs[0], { completed_at: '2999-01-01T00:00:00Z' }),
      'had no result',
    ],
    ['a push just before the commit', pushAfterReading(9), 'has moved'],
    ['a push that undoes the edit just before the commit', pushAfterReading(6), 'has moved'],
    ['a missing permission', ({ hub }) => Object.assign(hub.granted, { contents: 'read' }), 'contents: write'],
    [
      'a protected branch',
      answering(graphqlError('FORBIDDEN', 'Repository rule violations found')),
      'violations.*protected',
    ],
  ])('%s', async (_, arrange, reason) => {
    const pull = await checked();
    arrange(pull);
    expect(await pull.say('accept limit')).toEqual([expect.stringMatching(new RegExp(reason + LOCALLY, 's'))]);
    expect(pull.changedPaths().filter((path) => path.startsWith('.evidence'))).toEqual([]);
  });

  test.each([
    ['accept limt', /Did you mean "limit".*Usage/s],
    [`dismiss ${ID}`, /needs --reason.*Usage/s],
    ['accept limit --at ../outside.py:1', /outside the repository/],
    ['accept limit --dry-run', /dry run.*limit: accepted/s],
    [`accept limit\nresolve ${ID}`, /Nothing was committed.*Its code stands/s],
    ['accept limit\naccept limt', /Did you mean "limit"/],
    ['accept limit --note A\naccept limit --note B', /Two commands decide/],
    ['accept print', /Nothing is left to record/],
    ['accept --help', /\/evidence accept \[ID…\].*\n\/evidence dismiss/],
  ])('%s', async (line, reply) => {
    const { say, added } = await checked();
    expect([await say(line), added()]).toEqual([[expect.stringMatching(reply)], []]);
  });

  test('a refusal gives the comment to write next, and none of the code', async () => {
    const { say } = await checked({ 'fit.py': 'print(private_code)\n' });
    const [reply] = await say(`accept ${ID}`);
    expect(reply).toContain(`\`/evidence accept ${ID} --at`);
    expect(reply).not.toMatch(/private_code|step\(/);
  });

  test('when the folder of reviews is a symlink', async () => {
    const { say, hub } = await checked({ '.evidence/reviews': symlinkTo('../.github/workflows') });
    expect([await say('accept limit'), hub.requests.some(isCommit)]).toEqual([
      [expect.stringContaining('symlink')],
      false,
    ]);
  });

  test('when GitHub keeps failing, the reply does not claim to know', async () => {
    const { say, hub } = await checked();
    hub.fault = (request) => isCommit(request) && [502, { message: 'Bad Gateway' }];
    await expect(say('accept limit')).rejects.toThrow('502');
    expect(hub.comments).toMatchObject([{ body: expect.stringContaining('could not be finished') }]);
  });

  test('a reader is not obeyed, quoted or worked for', async () => {
    const { say, hub, added } = await checked();
    hub.requests.length = 0;
    const replies = await say('accept limit --note /deploy', { sender: 'visitor' });
    expect([replies, added()]).toEqual([[expect.stringContaining('write permission')], []]);
    expect([replies[0].includes('/deploy'), hub.requests.some(({ git }) => git)]).toEqual([false, false]);
  });
});

test.each([
  '.github/workflows/ci.json',
  '.evidence/system.json',
  '.evidence/reviews.json',
  '.evidence/reviews-2/a.json',
  '.evidence/reviews/../system.json',
  '.evidence/reviews/..\\system.json',
  '.evidence/reviews/.gitattributes',
])('%s is never committed', async (path) => {
  const { api, hub } = await emptyHub();
  await expect(commitReviews(api, { files: [{ path, contents: '' }] })).rejects.toThrow('is not a review');
  expect(hub.requests).toEqual([]);
});

test("the stand-in rejects a mutation that breaks GitHub's schema", async () => {
  const { api, hub } = await emptyHub();
  const commit = { branch: 'main', parent: hub.repo.first, message: { title: 'Wrong' }, files: [] };
  await expect(commitReviews(api, commit)).rejects.toThrow('422');
  await expect(api.graphql('mutation { createCommitOnBranch { sha } }', {})).rejects.toThrow('422');
  expect(hub.invalid.splice(0)).toEqual([expect.stringContaining('headline'), expect.stringContaining('sha')]);
});
