import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { safeDocument } from '../../src/check/sanitise.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { entity, evidencePackage, LIBRARY_CODE, library, PACKAGE_PATH } from '../support/packages.js';
import { altered, folder, pretty, repository } from '../support/repository.js';
import { cli, diff, productFile, propose, report, validate } from '../support/run.js';

const dangling = (...targets) =>
  evidencePackage({
    entities: [entity('a', 'A', { external_id: 'a' })],
    relations: targets.map((to) => ({ type: 'USES', from: 'a', to })),
  });
const verdicts = (result) =>
  result.diagnostics.filter((one) => one.level === 'error').map(({ origin, blocking }) => [origin, blocking]);

describe('a document that was refused at the base', () => {
  const refused = () => repository({ [PACKAGE_PATH]: dangling('lost') });

  test('blocks no change that leaves it alone, or only renames it', async () => {
    const repo = refused();
    expect(verdicts(await propose(repo, { 'other.txt': 'x' }))).toEqual([['inherited', false]]);
    const renamed = { [PACKAGE_PATH]: null, 'b.evidence.json': dangling('lost') };
    expect(verdicts(await propose(repo, renamed))).toEqual([['inherited', false]]);
  });

  test('blocks a change that edits it, which is blamed only for the new fault', async () => {
    expect(verdicts(await propose(refused(), { [PACKAGE_PATH]: dangling('missing', 'lost') }))).toEqual([
      ['introduced', true],
      ['inherited', true],
    ]);
  });

  test('is not edited by a checkout with CRLF', async () => {
    const repo = refused();
    repo.git('config', 'core.autocrlf', 'true');
    repo.write({ [PACKAGE_PATH]: pretty(dangling('lost')).replaceAll('\n', '\r\n'), 'other.txt': 'x' });
    expect(verdicts(await report(['check'], repo.dir))).toEqual([['inherited', false]]);
  });

  test('fails an audit', async () => {
    expect(verdicts(await report(['check'], refused().dir))).toEqual([['introduced', true]]);
  });
});

test('a shallow clone says that it could not see when the document was written', async () => {
  const repo = repository({ ...LIBRARY_CODE, [PACKAGE_PATH]: library() });
  repo.commit({ 'src/loans.py': LIBRARY_CODE['src/loans.py'].replace('loans_6 ', 'other ') });
  const clone = folder();
  repo.git('clone', '--quiet', '--depth=1', pathToFileURL(repo.dir).href, clone);
  const [full, shallow] = [await report(['check'], repo.dir), await report(['check'], clone)];
  expect([full.counts.warnings, full.documents[0].unchecked]).toEqual([1, []]);
  expect(shallow.documents[0].unchecked).toEqual([{ pointer: '', reason: expect.stringContaining('--unshallow') }]);
});

test('1,000 diagnostics are listed for one document, and all are counted', async () => {
  const many = dangling(...Array.from({ length: 1200 }, (_, n) => `lost${n}`));
  many.entities.unshift(entity('b', 'No identity'));
  const result = await diff(dangling(), many);
  expect([result.counts.errors, result.counts.warnings, result.documents[0].omitted_diagnostics]).toEqual([
    1200, 1, 201,
  ]);
  expect(result.diagnostics.filter((one) => one.blocking)).toHaveLength(1000);
});

test('a fingerprint stays when its fault moves, and differs between faults', async () => {
  const prints = async (document) => (await diff(dangling(), document)).diagnostics.map((one) => one.fingerprint);
  const [first, second] = await prints(dangling('one', 'other'));
  expect(first).not.toBe(second);
  expect(await prints(dangling('other', 'one'))).toEqual([second, first]);
});

test('a report fits its published schema, and is the same bytes each time', async () => {
  const code = LIBRARY_CODE['src/loans.py'];
  const repo = repository(LIBRARY_CODE);
  const audit = findingsDocument([finding([codeAnchor('src/loans.py', code, 6)])]);
  const base = repo.commit({ [PACKAGE_PATH]: library(repo.first), 'a.findings.json': audit, 'gone.qa.json': '[' });
  repo.commit({
    'src/loans.py': code.replace('loans_6 ', 'other '),
    [PACKAGE_PATH]: altered(library(repo.first), (next) => Object.assign(next.entities[1], { name: 'Shelves' })),
    'gone.qa.json': null,
  });
  const run = () => cli(['check', '--base', base, '--format', 'json'], repo.dir);
  const { stdout } = await run();
  expect((await run()).stdout).toBe(stdout);
  const fits = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(productFile('schemas/report.schema.json'))),
  );
  expect([fits(JSON.parse(stdout)), fits.errors]).toEqual([true, null]);
  expect(JSON.parse(stdout).counts).toMatchObject({ blocking: 1, changes: 1 });
});

describe('what enters the report', () => {
  const token = ['gh', 'p_', 'Qw7Er8Ty9'.repeat(4)].join('');

  test('a credential used as a member name is in no pointer or message', async () => {
    const result = await validate({ ...dangling(), [token]: 1 });
    expect([result.conclusion, JSON.stringify(result).includes(token.slice(4, 14))]).toEqual(['failure', false]);
  });

  const [prose, zeros] = ['word '.repeat(900), Array(900).fill(0)];
  const key = `${['-----BEGIN', 'PRIVATE KEY-----'].join(' ')}\n${'QUJD'.repeat(900)}`;
  const tail = `…${'word '.repeat(39)}`;
  test.each([
    ['late in a text', 'v', `${prose}old`, `${prose}new`, ['v', `${tail}old`, `${tail}new`]],
    ['late in a list', 'v', { list: [...zeros, 1] }, { list: [...zeros, 2] }, ['v.list[900]', 1, 2]],
    ['late in a nested text', 'v', [`${prose}old`], [`${prose}new`], ['v[0]', `${tail}old`, `${tail}new`]],
    ['late in a private key', 'v', `${key}old`, `${key}new`, ['v', '[redacted]', '[redacted]']],
    ['in a password', 'db.password', 'tr0ub4dor', 'c0rrecth0rse', ['db.password', '[redacted]', '[redacted]']],
  ])('a difference %s', (_, field, before, after, expected) => {
    const change = { name: 'a', identity: null, fields: [{ field, before, after }] };
    const [safe] = safeDocument({ changes: [change], unchecked: [], notes: [] }).changes[0].fields;
    expect([safe.field, safe.before, safe.after]).toEqual(expected);
  });

  test('field values are redacted and capped at any depth', () => {
    const after = {
      list: Array(900).fill(0),
      deep: [{ note: `see ${token}` }],
      db_password: 'tr0ub4dor',
      big: 'x'.repeat(9000),
    };
    const change = { name: token, identity: null, fields: [{ field: 'value', after }] };
    const [safe] = safeDocument({ changes: [change], unchecked: [], notes: [] }).changes;
    expect(safe.name).toBe('[redacted]');
    expect(safe.fields[0].after).toMatchObject({ deep: [{ note: 'see [redacted]' }], db_password: '[redacted]' });
    expect(safe.fields[0].after.big).toHaveLength(2000);
    expect(safe.fields[0].after.list.at(-1)).toMatch(/^… \d+ more$/);
  });
});
