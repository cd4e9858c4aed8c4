import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { schemas } from '../../../src/formats/findings/findings.schema.js';
import { codeAnchor, finding, findingsDocument, hashOf, taxonomy, undecided } from '../../support/findings.js';
import { altered, folder, numberedLines, repository } from '../../support/repository.js';
import { changesOf, diagnosticOf, diff, errorsOf, propose, report, rulesOf, validate } from '../../support/run.js';

const fit = numberedLines('fit');
const FILES = { 'fit.py': fit };
const leak = finding([codeAnchor('fit.py', fit, 3, 5)]);
const valid = findingsDocument([leak]);
const published = new Ajv({ strict: false }).compile(JSON.parse(JSON.stringify(schemas.published.findings)));
const withFinding = (members) => findingsDocument([{ ...leak, ...members }]);
const withAnchor = (members) => withFinding({ anchors: [{ ...leak.anchors[0], ...members }] });
const withArtifact = (members) =>
  withFinding({ anchors: [{ kind: 'artifact', path: 'runs.csv', hash: leak.anchors[0].hash, ...members }] });

describe('the published schema alone decides the shape', () => {
  test.each([
    ['no finding_id', withFinding({ finding_id: undefined }), /`evidence-check refresh` on this file/],
    ['an id of another form', withFinding({ finding_id: 'leak-1' }), /`evidence-check refresh` on this file/],
    ['no hash', withAnchor({ hash: undefined }), /`evidence-check refresh` on this file/],
    ['an upper-case hash', withAnchor({ hash: hashOf('x').toUpperCase() }), /lower-case/],
    ['a MODEL origin with no model', withFinding({ origin: 'MODEL' }), /required when a finding's origin is MODEL/],
    [
      'a MODEL origin with a null model',
      altered(withFinding({ origin: 'MODEL' }), (doc) => Object.assign(doc.generated_by, { model: null })),
      /required when a finding's origin is MODEL/,
    ],
    ['DETECTED with no anchors', withFinding({ anchors: [] }), /only the status INSUFFICIENT_EVIDENCE/],
    ['NOT_APPLICABLE with no anchors', withFinding({ anchors: [], status: 'NOT_APPLICABLE' }), /INSUFFICIENT/],
    ['nothing said to be missing', withFinding({ status: 'INSUFFICIENT_EVIDENCE' }), /missing_information is empty/],
    ['no missing_information', withFinding({ missing_information: undefined }), /"missing_information"/],
    ['a lower-case severity', withFinding({ severity: 'high' }), /Did you mean "HIGH"/],
    ['a long rationale', withFinding({ rationale: 'x'.repeat(2001) }), /2,000 characters/],
    ['a fractional occurrence', withFinding({ occurrence: 0.5 }), /whole number/],
    ['an unknown member', withFinding({ excerpt: 'x = 1' }), /unknown member "excerpt"/],
    ['a misspelt member', withAnchor({ end_line: undefined, end_lin: 5 }), /Did you mean "end_line"/],
    ['an unknown kind', withAnchor({ kind: 'cod' }), /Did you mean "code"/],
    ['line 0', withAnchor({ start_line: 0 }), /at least 1/],
    ['row 0', withArtifact({ row: 0 }), /at least 1/],
    ['a pointer with no slash', withArtifact({ pointer: 'auc' }), /RFC 6901/],
    ['a pointer with a bare tilde', withArtifact({ pointer: '/a~b' }), /RFC 6901/],
    ['a long delimiter', withArtifact({ row: 1, delimiter: ';;' }), /one character/],
    ['a branch for a revision', { ...valid, source: { revision: 'main' } }, /commit id/],
    ['a taxonomy that is a list', { ...valid, taxonomy: [] }, /a string or an object/],
    ['findings that are no list', { ...valid, findings: {} }, /an array/],
    ['a finding that is null', { ...valid, findings: [null] }, /an object/],
  ])('%s is one error', async (_, document, message) => {
    const result = await validate(document, FILES);
    expect([errorsOf(result), result.documents[0].status]).toEqual([['schema/invalid'], 'refused']);
    expect(diagnosticOf(result, 'schema/invalid').message).toMatch(message);
    expect(published(JSON.parse(JSON.stringify(document)))).toBe(false);
  });

  test.each([
    ['null for optional members', { ...withFinding({ occurrence: null }), $schema: null, source: null, sources: null }],
    ['2,000 characters that take 4,000 code units', withFinding({ rationale: '🧪'.repeat(2000) })],
    ['missing evidence that says what is missing', findingsDocument([undecided()])],
    ['no findings', findingsDocument([])],
    [
      'a MODEL origin with its model',
      altered(withFinding({ origin: 'MODEL' }), (doc) => Object.assign(doc.generated_by, { model: 'm-1' })),
    ],
  ])('%s is accepted', async (_, document) => {
    expect((await validate(document, FILES)).documents[0].status).toBe('accepted');
    expect(published(document)).toBe(true);
  });
});

test('another version is named, and nothing else', async () => {
  const result = await validate({ schema: 'evidence-check.findings/2', results: [] });
  expect(rulesOf(result)).toEqual(['schema/unsupported-version']);
});

test('all errors come in one pass', async () => {
  const token = ['gh', 'p_', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('');
  const document = findingsDocument(
    [
      { ...leak, finding_id: 'F-0000000000000000', rationale: `It signs in with ${token}.` },
      finding([{ ...codeAnchor('fit.py', fit, 9), hash: hashOf('invented') }], { rule_id: 'LEAKAGES' }),
      undecided(),
      undecided({ rationale: 'Said twice.' }),
      { ...leak, severity: 'SEVERE' },
    ],
    { sources: ['a.md', 'b.md'].map((path) => ({ name: 'paper', path })) },
  );
  const result = await validate(document, FILES);
  expect(errorsOf(result)).toEqual([
    'anchor/fabricated',
    'findings/credential',
    'findings/id-mismatch',
    'findings/unknown-rule',
    'reference/duplicate',
    'reference/duplicate',
    'schema/invalid',
  ]);
  expect(diagnosticOf(result, 'findings/id-mismatch').message).toContain(leak.finding_id);
  expect(diagnosticOf(result, 'findings/unknown-rule').message).toContain('Did you mean "LEAKAGE"?');
  expect(JSON.stringify(result)).not.toContain(token.slice(4, 16));
});

test('an id depends on the rule, the distinct hashes and the occurrence alone', async () => {
  const [one, two] = [codeAnchor('fit.py', fit, 3), codeAnchor('fit.py', fit, 7)];
  const { finding_id } = finding([one, two]);
  const reworded = { ...finding([two, one, two], { severity: 'LOW', repair: 'Other words.' }), finding_id };
  const twin = finding([one, two], { occurrence: 1 });
  expect(errorsOf(await validate(findingsDocument([reworded, twin]), FILES))).toEqual([]);
});

describe.each([
  ['inline', taxonomy(), 'refused'],
  ['in a file', 'rules/taxonomy.json', 'unverified'],
])('a taxonomy %s', (_, named, status) => {
  const files = { ...FILES, 'rules/taxonomy.json': taxonomy() };

  test.each([
    ['rule_id', finding(leak.anchors, { rule_id: 'constructor' })],
    ['taxonomy_version', finding(leak.anchors, { taxonomy_version: '2' })],
    ['missing_information/0/field', undecided({ rule_id: 'UNSEEDED' })],
  ])('rejects an unknown %s', async (member, row) => {
    const result = await validate(findingsDocument([row], { taxonomy: named }), files);
    expect(diagnosticOf(result, 'findings/unknown-rule').pointer).toBe(`/findings/0/${member}`);
    expect(result.documents.find(({ path }) => path === 'doc.json').status).toBe(status);
  });

  test('gives the report its rule versions, beside the provenance', async () => {
    const generated_by = { agent: 'a', version: '1', model: 'm-1', protocol: 'p-2' };
    const source = { revision: 'abc1234' };
    const result = await validate(findingsDocument([leak], { taxonomy: named, generated_by, source }), files);
    const { finding_id, rule_id, origin, anchors } = leak;
    expect(result.documents.find(({ path }) => path === 'doc.json')).toMatchObject({
      generated_by,
      source,
      findings: [{ finding_id, rule_id, rule_version: '3', taxonomy_version: '1', origin, anchors }],
    });
  });
});

describe('a taxonomy file', () => {
  const named = findingsDocument([leak], { taxonomy: 'taxonomy.json' });

  test.each([
    ['missing', {}, ['reference/unusable']],
    [
      'without its schema',
      { 'taxonomy.json': taxonomy({ schema: undefined }) },
      ['reference/unusable', 'schema/invalid'],
    ],
    ['not JSON', { 'taxonomy.json': 'rules:' }, ['json/syntax', 'reference/unusable']],
    [
      'repeating a rule',
      { 'taxonomy.json': altered(taxonomy(), ({ rules }) => rules.push(rules[0])) },
      ['reference/duplicate', 'reference/unusable'],
    ],
  ])('that is %s is unusable', async (_, files, errors) => {
    const result = await validate(named, { ...FILES, ...files });
    expect(errorsOf(result)).toEqual(errors);
    expect(result.documents.find(({ path }) => path === 'doc.json').unchecked).toHaveLength(1);
  });

  test('is not read outside the folder', async () => {
    const dir = folder({ 'taxonomy.json': taxonomy(), 'in/doc.json': { ...named, taxonomy: '../taxonomy.json' } });
    expect(errorsOf(await report(['validate', 'doc.json'], `${dir}/in`))).toContain('reference/unusable');
  });

  test('is compared by rule, and a change to it is blamed for the findings that it orphans', async () => {
    const repo = repository({ ...FILES, 'taxonomy.json': taxonomy(), 'a.findings.json': named });
    const result = await propose(repo, { 'taxonomy.json': altered(taxonomy(), ({ rules }) => rules.shift()) });
    expect([changesOf(result), rulesOf(result, { blocking: true })]).toEqual([
      ['removed LEAKAGE'],
      ['findings/unknown-rule'],
    ]);
    expect((await propose(repo, { 'notes.md': 'x' })).conclusion).toBe('success');
  });

  test('is unchecked by diff, as anchors are', async () => {
    const [document] = (await diff(named, named)).documents;
    expect(document.unchecked.map(({ pointer }) => pointer)).toEqual(['/taxonomy', '/findings/0/anchors/0']);
    expect(document.findings).toMatchObject([{ finding_id: leak.finding_id, rule_version: null }]);
  });
});

test('a member named __proto__ reaches the report as a member', async () => {
  const generated_by = JSON.parse('{"agent":"a","version":"1","__proto__":{"x":1}}');
  const { documents } = await validate(findingsDocument([], { generated_by }));
  expect(Object.keys(documents[0].generated_by)).toEqual(['__proto__', 'agent', 'version']);
});
