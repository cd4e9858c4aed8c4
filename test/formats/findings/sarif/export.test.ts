import { createRequire } from 'node:module';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import {
  artifactAnchor,
  codeAnchor,
  finding,
  findingsDocument,
  textAnchor,
  undecided,
} from '../../../support/findings.js';
import { cli, propose, report, rulesOf } from '../../../support/run.js';
import { idsOf, LOADER, OUT, project, result, run } from './support.js';

const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

const AUDIT = 'audit.findings.json';
const PAPER = 'Methods\nWe split after scaling.\n';
const FINDINGS = [
  finding([codeAnchor('my load.py', LOADER, 7, 8), codeAnchor('my load.py', LOADER, 1)], { severity: 'CRITICAL' }),
  finding([codeAnchor('my load.py', LOADER, 5)], {
    severity: 'LOW',
    rationale: 'Uses {0} and [a](1).\nTwice.',
    occurrence: 3,
  }),
  finding([textAnchor('paper', PAPER, 'after scaling'), artifactAnchor('auc.json', { pointer: '/auc' }, 0.99)], {
    rule_id: 'UNSEEDED',
  }),
  undecided(),
];

const audited = (findings = FINDINGS) =>
  project({
    'my load.py': LOADER,
    'paper.md': PAPER,
    'auc.json': { auc: 0.99 },
    [AUDIT]: findingsDocument(findings, { sources: [{ name: 'paper', path: 'paper.md' }] }),
  });

async function exported(repo, path = AUDIT, ...flags) {
  const log = JSON.parse(await repo.must('export', path, ...flags));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

const placesOf = ({ locations }) =>
  locations
    .map(({ physicalLocation: { artifactLocation, region } }) => `${artifactLocation.uri}:${region.startLine}`)
    .join(' ');

const dismiss = (repo, id) =>
  repo.must('dismiss', id, '--reason', 'accepted-risk', '--note', 'Our own cache.', '--until', '2027-06-30');

test('each finding is under its rule, on the lines that it cites now', async () => {
  const repo = audited();
  repo.commit({ 'my load.py': `import os\n${LOADER}` });
  const { results, tool } = await exported(repo);
  expect(results.map((one) => `${tool.driver.rules[one.ruleIndex].id} ${one.level} ${placesOf(one)}`)).toEqual([
    'LEAKAGE error my%20load.py:8 my%20load.py:2',
    'LEAKAGE note my%20load.py:6',
    'UNSEEDED error paper.md:2 auc.json:2',
    expect.stringMatching(/^LEAKAGE none audit\.findings\.json:\d\d/),
  ]);
  expect(tool.driver).toMatchObject({ name: 'method-audit', version: '2.1' });
  expect(tool.driver.rules.map(({ properties }) => properties['security-severity'])).toEqual(['9.5', '8.0']);
  expect(results[1].message.text).toContain('Uses {{0}} and \\[a\\](1).');
});

test('a finding whose code changed is not put on other code, and one that does not apply is left out', async () => {
  const repo = audited([FINDINGS[1], finding([codeAnchor('my load.py', LOADER, 1)], { status: 'NOT_APPLICABLE' })]);
  repo.commit({ 'my load.py': LOADER.replace('open(path).read()', 'fetch(path)') });
  expect((await exported(repo)).results.map(placesOf)).toEqual([expect.stringMatching(/^audit\.findings\.json:/)]);
  expect((await cli(['export', AUDIT], repo.dir)).stderr).toMatch(
    /1 NOT_APPLICABLE finding[\s\S]*has changed: 1 finding/,
  );
});

test('a finding about a whole file is on that file, and comes back with it', async () => {
  const repo = audited();
  await repo.scan(run([result('unpickle', 'paper.md')]));
  const sarif = await exported(repo, OUT);
  expect(sarif.results.map(placesOf)).toEqual(['paper.md:1']);
  expect((await audited().scan(sarif)).findings).toMatchObject([{ file: 'paper.md' }]);
});

test("an export keeps within code scanning's limits, and keeps the worst", async () => {
  const on = (line) => codeAnchor('my load.py', LOADER, line);
  const mild = Array.from({ length: 5000 }, (_, occurrence) => finding([on(1)], { severity: 'LOW', occurrence }));
  const worst = finding(Array(11).fill(on(5)), { severity: 'CRITICAL' });
  const document = findingsDocument([...mild, worst]);
  const rules = document.taxonomy.rules.map((rule) => ({ ...rule, description: '{long} '.repeat(300) }));
  const repo = project({ 'my load.py': LOADER, [AUDIT]: { ...document, taxonomy: { ...document.taxonomy, rules } } });
  const { stdout, stderr } = await cli(['export', AUDIT], repo.dir);
  const [{ results, tool }] = JSON.parse(stdout).runs;
  expect([results.length, results.at(-1).locations.length]).toEqual([5000, 10]);
  expect(tool.driver.rules[0].fullDescription.text.length).toBeLessThanOrEqual(1024);
  expect(results[0].partialFingerprints).not.toHaveProperty('primaryLocationLineHash');
  expect(stderr).toContain('the mildest 1 finding');
});

test('an export imports back to the same findings', async () => {
  const repo = audited();
  const { findings, taxonomy } = await repo.scan(await exported(repo));
  const asImported = FINDINGS.map((one) => ({
    ...one,
    origin: 'EXTERNAL_VALIDATOR',
    scanner: `method-audit (${AUDIT})`,
    scanner_version: '2.1',
  }));
  expect(findings).toEqual(expect.arrayContaining(asImported));
  expect(findings).toHaveLength(FINDINGS.length);
  expect(taxonomy.rules[0]).toMatchObject({ id: 'LEAKAGE', version: '3', title: 'Held-out data shapes the model' });
});

test('an export imported into its own document changes nothing', async () => {
  const repo = audited();
  await repo.scan(run([result('unpickle', 'my load.py', 7), result('unpickle', 'gone.py', 7)]));
  for (const path of [AUDIT, OUT]) {
    const before = JSON.parse(repo.read(path));
    repo.write({ 'back.sarif': await repo.must('export', path) });
    await repo.must('import', 'back.sarif', '--output', path);
    expect(JSON.parse(repo.read(path))).toEqual(before);
  }
});

test('an exported anchor is verified again on import', async () => {
  const repo = audited([FINDINGS[1]]);
  const old = await exported(repo);
  repo.write({ 'my load.py': LOADER.replace('open(path)', 'fetch(path)') });
  expect((await repo.scan(old)).findings).toMatchObject([{ status: 'INSUFFICIENT_EVIDENCE', anchors: [] }]);
});

test('a dismissed finding is left out until that expires, or is a suppression on request', async () => {
  const repo = audited(FINDINGS.slice(0, 2));
  await dismiss(repo, FINDINGS[1].finding_id);
  expect((await exported(repo)).results).toHaveLength(1);
  expect((await exported(repo, AUDIT, '--dismissed')).results.map(({ suppressions }) => suppressions)).toMatchObject([
    [],
    [
      {
        kind: 'external',
        justification: 'Our own cache.',
        properties: { reason: 'accepted-risk', until: '2027-06-30' },
      },
    ],
  ]);
  const { stdout } = await cli(['export', AUDIT], repo.dir, { now: new Date('2027-07-01') });
  expect(JSON.parse(stdout).runs[0].results[1].suppressions).toEqual([]);
});

test('a dismissal survives a formatter and a new scan, and covers no other result of its line', async () => {
  const repo = project();
  const saying = (text, region) => result('unpickle', 'load.py', region, { message: { text } });
  const [, second] = idsOf(
    await repo.scan(run([saying('Blob.', { startLine: 8 }), saying('Cache.', { startLine: 8, startColumn: 38 })])),
  );
  await dismiss(repo, second);
  repo.commit();
  const wrapped = 'merge(\n        pickle.loads(blob),\n        pickle.loads(cache["default"]),\n    )';
  repo.write({ 'load.py': LOADER.replace(/merge\(.*/, wrapped) });
  const after = await repo.scan(run([saying('Blob.', 9), saying('Cache.', 10)]));
  expect(after.printed).toContain('0 new, 0 gone, 2 kept');
  expect(rulesOf(await propose(repo, {}), { origin: 'introduced', level: 'warning' })).toEqual([]);
  const { diagnostics } = await report(['validate', OUT], repo.dir);
  const detected = diagnostics.filter(({ rule }) => rule === 'findings/detected');
  expect(detected.map(({ message }) => message)).toEqual([expect.stringContaining('Blob.')]);
});

const dismissedOf = async (repo) => {
  const { findings } = JSON.parse(repo.read(OUT));
  const { results } = await exported(repo, OUT, '--dismissed');
  return findings.filter((_, index) => results[index].suppressions.length > 0).map(({ rationale }) => rationale);
};
const saying = (text, path, startLine, startColumn) =>
  result('r', path, { startLine, startColumn }, { message: { text } });

test('the dismissal of a result that went does not pass to the other one of its line', async () => {
  const repo = project();
  const both = [saying('One.', 'load.py', 8, 18), saying('Two.', 'load.py', 8, 38)];
  await dismiss(repo, idsOf(await repo.scan(run(both)))[0]);
  repo.commit();
  await repo.scan(run(both.slice(1)), '--prune');
  expect(await dismissedOf(repo)).toEqual([]);
});

test.each([
  [
    'makes its line the twin of another',
    { 'a.py': 'f(x, y)\n', 'b.py': 'f(x,y)\n' },
    [
      ['a.py', 1],
      ['b.py', 1],
    ],
    [
      ['a.py', 1],
      ['b.py', 1],
    ],
  ],
  ['joins its line with another', { 'b.py': 'f(x,\n  y)\n' }, [['b.py', 0]], [['b.py', 1]]],
])('a dismissal stays with its result when a formatter %s', async (_, files, before, after) => {
  const repo = project(files);
  const results = (places) =>
    run(places.flatMap(([path, line]) => [saying(`${path} x`, path, 1, 1), saying(`${path} y`, path, line || 2, 3)]));
  const { findings } = await repo.scan(results(before));
  await dismiss(repo, findings.at(-1).finding_id);
  repo.commit();
  repo.write({ 'b.py': 'f(x, y)\n' });
  await repo.scan(results(after));
  expect(await dismissedOf(repo)).toEqual(['b.py y']);
});
