import { expect } from 'vitest';
import { codeAnchor, finding } from '../support/findings.js';
import { LIBRARY_CODE, library, PACKAGE_PATH } from '../support/packages.js';
import { altered, numberedLines, repository } from '../support/repository.js';
import { cli } from '../support/run.js';

export const AUDIT = 'audit.findings.json';
export const FIT = numberedLines('fit');

/** A finding on these lines of fit.py. */
export const onFit = (start, end = start, members = {}) => finding([codeAnchor('fit.py', FIT, start, end)], members);

export const readJson = (repo, path) => JSON.parse(repo.read(path));

/** The document without what `refresh` works out. */
export const draftOf = (document) =>
  altered(document, ({ findings }) => {
    for (const row of findings) {
      delete row.finding_id;
      for (const anchor of row.anchors) delete anchor.hash;
    }
  });

/** A repository whose second commit adds the package of the library. */
export function scannedLibrary(alter = () => {}, files = {}) {
  const repo = repository({ ...LIBRARY_CODE, ...files });
  repo.commit({ [PACKAGE_PATH]: altered(library(repo.first), alter) }, 'Scan the library');
  return repo;
}

export async function succeeds(args, cwd) {
  const { status, stdout, stderr } = await cli(args, cwd);
  expect([status, stderr], stdout).toEqual([0, '']);
  return stdout;
}

export const resultOf = async (args, cwd) => JSON.parse(await succeeds([...args, '--format', 'json'], cwd));

/** The one line of a command that cannot run. */
export async function complaint(args, cwd) {
  const { status, stdout, stderr } = await cli(args, cwd);
  expect([status, stdout, stderr.split('\n').length], stderr).toEqual([2, '', 2]);
  return stderr;
}

/** The arguments of the first command in a message that has this word. */
export function commandIn(message, word = 'refresh') {
  const commands = [...message.matchAll(/`evidence-check ([^`]+)`/g)].map((match) => match[1]);
  return commands
    .find((command) => command.includes(word))
    .replaceAll("'", '')
    .split(' ');
}

/** Accepts these ids, folds the reviews into the document, and returns what `refresh` printed. */
export async function acceptAndRefresh(path, ids, cwd) {
  await succeeds(['accept', ...ids], cwd);
  return succeeds(['refresh', path], cwd);
}
