import { expect, test } from 'vitest';
import { canonical, sha256 } from '../../../src/json/canonical.js';
import { altered, repository, symlinkTo } from '../../support/repository.js';
import { diagnosticOf, diff, propose, report, rulesOf, validate } from '../../support/run.js';
import { PATH, publicArtifact, RECORD } from './records.js';

const LOG = '{"step":1}\n{"step":2}\n';
const CRLF_LOG = LOG.replaceAll('\n', '\r\n');
const BINARY = Buffer.from([0xff, 0, 0x80]);
const LFS = `version https://git-lfs.github.com/spec/v1\noid ${sha256(LOG)}\nsize 22\n`;
const FOLDER = canonical({ protocol: 'eval-quality/directory/v1', members: { a: sha256(LOG), 'deep/b': sha256('b') } });

const sealing = (path, content) => ({ ...RECORD, actionsArtifact: publicArtifact(path, content) });
const isUnchecked = (result) =>
  result.documents[0].unchecked.some(({ pointer }) => pointer.startsWith('/actionsArtifact'));

test.each([
  ['bytes', 'log', LOG, { log: LOG }],
  ['bytes that are not text', './log', BINARY, { log: BINARY }],
  ['canonical form', 'log', '{"a":1,"b":2}', { log: '{ "b": 2.0,\r\n"a": 1 }' }],
  ['members', 'logs/', FOLDER, { 'logs/a': LOG, 'logs/deep/b': 'b', 'logs.txt': 'x', 'logs2/c': 'c' }],
])('an artifact holds by its %s', async (_, path, content, files) => {
  const result = await validate(sealing(path, content), files);
  expect([rulesOf(result), isUnchecked(result)]).toEqual([[], false]);
});

test.each([
  ['Restore the artifact', LOG, '{}'],
  ['Only its line ends differ', LOG, CRLF_LOG],
  ['Only its line ends differ', CRLF_LOG, LOG],
  ['Restore the artifact', '9007199254740992', '9007199254740993'],
])('other content is a mismatch: %s', async (words, sealed, log) => {
  const result = await validate(sealing('log', sealed), { log });
  expect(diagnosticOf(result, 'record/digest-mismatch').message).toContain(words);
  expect(result.documents[0].status).toBe('unverified');
});

test.each([
  ['record/unresolved', 'not in the repository', 'gone', {}],
  ['record/unresolved', 'is absolute', '/log', { log: LOG }],
  ['record/unresolved', 'climbs out', 'a/../../log', { log: LOG }],
  ['citation/unreadable', 'Git LFS', 'log', { log: LFS }],
  ['citation/unreadable', 'symlink', 'link', { log: LOG, link: symlinkTo('log') }],
  ['citation/unreadable', 'Git LFS', 'logs', { 'logs/a': LFS }],
])('%s is said and unchecked: %s', async (rule, words, path, files) => {
  const result = await validate(sealing(path, LOG), files);
  expect([rulesOf(result), isUnchecked(result)]).toEqual([[rule], true]);
  expect(result.diagnostics[0].message).toContain(words);
});

test("paths start at the document's root", async () => {
  const settings = { roots: { [PATH]: 'evals' } };
  const repo = repository({ [PATH]: sealing('log', LOG), 'evals/log': LOG, '.github/evidence-check.json': settings });
  expect(rulesOf(await report(['check'], repo.dir))).toEqual([]);
});

test('a checkout with CRLF is judged by the bytes that git would store', async () => {
  const repo = repository({ [PATH]: sealing('log', LOG), log: LOG, '.gitattributes': '*log text eol=crlf\n' });
  repo.write({ log: null });
  repo.git('checkout', 'log');
  expect(repo.read('log')).toBe(CRLF_LOG);
  expect(rulesOf(await report(['validate', PATH], repo.dir))).toEqual([]);

  repo.write({ [PATH]: sealing('new-log', LOG), 'new-log': CRLF_LOG });
  expect(rulesOf(await report(['validate', PATH], repo.dir))).toEqual([]);
});

test('editing an artifact is blamed once, and reordering the findings afterwards is not', async () => {
  const record = altered(RECORD, (copy) => copy.findings[0].evidenceArtifacts.push(publicArtifact('log', LOG)));
  const repo = repository({ [PATH]: record, log: LOG });
  expect(diagnosticOf(await propose(repo, { log: '{}' }), 'record/digest-mismatch')).toMatchObject({
    blocking: true,
    cited: { path: 'log' },
  });
  const reordered = await propose(repo, { [PATH]: altered(record, (copy) => copy.findings.reverse()) });
  expect(diagnosticOf(reordered, 'record/digest-mismatch').origin).toBe('inherited');
});

test('a manifest of another run is noted', async () => {
  const manifest = '{"runId":"cart-6"}';
  const result = await validate(
    { ...RECORD, isolationManifestArtifact: publicArtifact('m', manifest) },
    { m: manifest },
  );
  expect(result.documents[0].notes).toEqual([expect.stringContaining('another runId')]);
});

test('loose files leave their artifacts unchecked', async () => {
  expect(isUnchecked(await diff(RECORD, sealing('log', LOG)))).toBe(true);
});
