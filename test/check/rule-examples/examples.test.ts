// Carries out the `example` of every rule as a pull request, and then its `remedy`.
//
// A case has `base`, `change` and `remedy`, each a step or a list of steps. A step is files to write, a command line,
// or a function from the repository to a step. `also` names the other rules that the example raises.
// `remaining` names those that are left after the remedy. A rule that only asks a reviewer to look has no `remedy`.
// A file `scan.sarif` is given to the check as its scan. An example that describes several situations has a list of cases.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { RULES } from '../../../src/check/rules.js';
import { repository } from '../../support/repository.js';
import { cli, rulesOf } from '../../support/run.js';
import { branch } from '../../support/team.js';
import { PACKAGE_CASES } from './evidence-package.js';
import { FINDINGS_CASES } from './findings.js';
import { PACK_CASES } from './judgment-pack.js';
import { MARKDOWN_CASES } from './markdown.js';
import { QA_CASES } from './qa-state.js';
import { RECORD_CASES } from './sealed-run-record.js';
import { SHARED_CASES } from './shared.js';

const CASES = {
  ...SHARED_CASES,
  ...PACKAGE_CASES,
  ...FINDINGS_CASES,
  ...RECORD_CASES,
  ...QA_CASES,
  ...PACK_CASES,
  ...MARKDOWN_CASES,
};

const BASE_DATE = new Date('2026-06-01');
const CHANGE_DATE = new Date('2026-07-01');

async function carryOut(repo, step, now) {
  if (Array.isArray(step)) for (const one of step) await carryOut(repo, one, now);
  else if (typeof step === 'function') await carryOut(repo, step(repo), now);
  else if (typeof step === 'string') {
    const { status, stdout, stderr } = await cli(step.split(' '), repo.dir, { now });
    expect(status, `${step}\n${stdout}${stderr}`).toBe(0);
  } else repo.write(step);
}

async function rulesAfter(repo, steps) {
  await carryOut(repo, steps, CHANGE_DATE);
  const args = ['check', '--base', 'main', '--head', repo.commit(), '--format', 'json'];
  if (existsSync(join(repo.dir, 'scan.sarif'))) args.push('--scan', 'scan.sarif');
  const { stdout, stderr } = await cli(args, repo.dir, { now: CHANGE_DATE });
  expect(stderr).toBe('');
  return [...new Set(rulesOf(JSON.parse(stdout)))];
}

test('every rule has a case', () => {
  expect(Object.keys(CASES).sort()).toEqual(Object.keys(RULES).sort());
});

const ROWS = Object.entries(CASES).flatMap(([rule, cases]) => [cases].flat().map((one) => [rule, one]));

test.each(ROWS)('%s', async (rule, { base = [], change, also = [], remedy, remaining = [] }) => {
  const repo = repository();
  for (const step of [base].flat()) {
    await carryOut(repo, step, BASE_DATE);
    repo.commit();
  }
  branch(repo, 'topic');
  expect(await rulesAfter(repo, change)).toEqual([rule, ...also].sort());
  if (!remedy) return;

  for (const command of [remedy].flat().filter((step) => typeof step === 'string'))
    expect(RULES[rule].remedy).toContain(`\`evidence-check ${command.split(' ')[0]} `);
  expect(await rulesAfter(repo, remedy)).toEqual(remaining);
});
