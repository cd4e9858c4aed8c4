import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PROJECT } from '../../src/build/schemas.js';
import { installed } from '../support/programs.js';
import { folder, repository, symlinkTo } from '../support/repository.js';
import { cli } from '../support/run.js';

const WORKFLOWS = '.github/workflows';
const [CHECK, COMMANDS] = ['evidence-check.yml', 'evidence-check-commands.yml'];
const [WORKFLOW, COMMANDS_WORKFLOW, ...STEPS] = ['docs/pull-requests', 'README', 'docs/reference/action'].flatMap(
  (page) => {
    const blocks = readFileSync(join(PROJECT, `${page}.md`), 'utf8').matchAll(/```yaml\n(.*?)```/gs);
    return [...blocks].map(([, block]) => block);
  },
);
/** The other pages show only the steps, which take the place of the first workflow's. */
const DOCUMENTED = [
  WORKFLOW,
  COMMANDS_WORKFLOW,
  ...STEPS.map((steps) => WORKFLOW.split('    steps:')[0] + steps.replace(/^(?=.)/gm, '    ')),
];

const workflowIn = (dir, name) => parse(readFileSync(join(dir, WORKFLOWS, name), 'utf8'));

async function init(dir, ...flags) {
  const { status, stdout, stderr } = await cli(['init', ...flags], dir);
  expect([status, stderr]).toEqual([0, '']);
  return stdout;
}

test('writes the documented workflow at the root, and never again', async () => {
  const repo = repository({ 'src/a.py': '' });
  expect(await init(join(repo.dir, 'src'))).toMatch(/replace OWNER.*\n.*prompt package/);
  expect(workflowIn(repo.dir, CHECK)).toEqual(parse(WORKFLOW));
  expect(await init(repo.write({ [`${WORKFLOWS}/${CHECK}`]: 'mine' }))).toContain('already exists');
  expect([workflowIn(repo.dir, CHECK), readdirSync(join(repo.dir, WORKFLOWS))]).toEqual(['mine', [CHECK]]);
});

test.each([
  ['acme/check@v2', ['acme/check@v2']],
  ['./tools/check', ['actions/checkout@v5', './tools/check']],
])('--action %s', async (action, uses) => {
  const dir = folder();
  expect(await init(dir, '--action', action)).not.toContain('OWNER');
  expect(workflowIn(dir, CHECK).jobs.evidence.steps.map((step) => step.uses)).toEqual(uses);
});

test('writes nothing through a link', async () => {
  const dir = folder({ 'other/keep': '', '.github': symlinkTo('other') });
  expect((await cli(['init'], dir)).stderr).toContain('symlink');
  expect(readdirSync(join(dir, 'other'))).toEqual(['keep']);
});

test.each([
  ['pull_request', '- uses', [COMMANDS]],
  ['pull_request', '# uses', [COMMANDS, CHECK]],
  ['issue_comment', '- uses', [CHECK]],
  ['[pull_request, issue_comment]', '- uses', []],
])('beside a workflow on %s with "%s", --commands adds %j', async (events, step, added) => {
  const { dir } = repository({
    [`${WORKFLOWS}/ci.yaml`]: `on: ${events}\nsteps:\n  ${step}: acme/evidence-check@v2\n`,
  });
  await init(dir, '--commands');
  expect(readdirSync(join(dir, WORKFLOWS))).toEqual(['ci.yaml', ...added]);
});

test('--commands uses the Action that the first workflow names, and only the second workflow can commit', async () => {
  const { dir } = repository();
  await init(dir, '--action', 'acme/evidence-check@v2');
  expect(await init(dir, '--commands')).not.toContain('OWNER');
  expect(workflowIn(dir, CHECK).permissions.contents).toBe('read');
  expect(workflowIn(dir, COMMANDS)).toEqual(parse(COMMANDS_WORKFLOW.replace('OWNER', 'acme')));
});

test.runIf(installed('actionlint'))('the workflows of init and of the docs pass actionlint', async () => {
  // As a local action, its inputs are checked against action.yml too.
  const { dir } = repository({
    'action.yml': readFileSync(join(PROJECT, 'action.yml')),
    'dist/action.js': '',
    ...Object.fromEntries(
      DOCUMENTED.map((text, at) => [`${WORKFLOWS}/docs-${at}.yml`, text.replaceAll('OWNER/evidence-check@v2', './')]),
    ),
  });
  await init(dir, '--commands', '--action', './');
  expect(readdirSync(join(dir, WORKFLOWS))).toEqual(expect.arrayContaining([CHECK, COMMANDS, 'docs-0.yml']));
  expect(spawnSync('actionlint', { cwd: dir, encoding: 'utf8' })).toMatchObject({ status: 0, stdout: '' });
});
