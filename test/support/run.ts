import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { expect, inject } from 'vitest';
import { runCli } from '../../src/cli/run.js';
import { folder } from './repository.js';

/** A file of the product, such as `cli.js` or `action.js`, for tests that start a process. */
export const productFile = (name) => join(inject('product'), name);

/** Runs the command line in this process. */
export async function cli(args, cwd, terminal = {}) {
  const result = { status: -1, stdout: '', stderr: '' };
  result.status = await runCli(args, {
    cwd,
    env: {},
    launcher: productFile('cli.js'),
    now: new Date('2027-01-15T00:00:00Z'),
    colour: false,
    columns: null,
    print: (text) => {
      result.stdout += text;
    },
    warn: (text) => {
      result.stderr += text;
    },
    progress: () => {},
    ...terminal,
  });
  return result;
}

/** Runs the command line as users do: the shipped bundle, in a process of its own. */
export function shipped(args, cwd) {
  return new Promise((resolve) => {
    execFile(process.execPath, [productFile('cli.js'), ...args], { cwd }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export async function report(args, cwd) {
  const { status, stdout, stderr } = await cli([...args, '--format', 'json'], cwd);
  expect(stderr).toBe('');
  const parsed = JSON.parse(stdout);
  expect(status).toBe(parsed.conclusion === 'success' ? 0 : 1);
  return parsed;
}

/** Audits one document, saved as `doc.json` beside these other files, outside any repository. */
export const validate = (document, others = {}) =>
  report(['validate', 'doc.json'], folder({ ...others, 'doc.json': document }));

export const diff = (before, after) =>
  report(['diff', 'old.json', 'new.json'], folder({ 'old.json': before, 'new.json': after }));

/** Commits the changes, and checks them as a pull request on the commit before. */
export const propose = (repo, changes) =>
  report(['check', '--base', repo.head(), '--head', repo.commit(changes)], repo.dir);

/** The sorted rule names of the diagnostics that have all of these members, such as `{ blocking: true }`. */
export const rulesOf = (result, where = {}) =>
  result.diagnostics
    .filter((diagnostic) => Object.entries(where).every(([member, value]) => diagnostic[member] === value))
    .map((diagnostic) => diagnostic.rule)
    .sort();

export const errorsOf = (result) => rulesOf(result, { level: 'error' });

/** Sorted lines such as `changed Cart`. */
export const changesOf = (result, collection) =>
  result.documents
    .flatMap((document) => document.changes)
    .filter((change) => collection === undefined || change.collection === collection)
    .map((change) => `${change.kind} ${change.name}`)
    .sort();

/** The one diagnostic of this rule. */
export function diagnosticOf(result, rule) {
  expect(
    rulesOf(result).filter((name) => name === rule),
    `among ${rulesOf(result)}`,
  ).toHaveLength(1);
  return result.diagnostics.find((diagnostic) => diagnostic.rule === rule);
}
