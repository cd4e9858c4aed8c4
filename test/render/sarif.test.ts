import { createRequire } from 'node:module';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { renderSarif } from '../../src/render/sarif.js';
import { times } from '../support/repository.js';
import { blocker, busyReport, document, inherited, PACKAGE, reportOf, warning } from './reports.js';

const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function runOf(report) {
  const log = JSON.parse(renderSarif(report));
  validate(log);
  expect(validate.errors).toBeNull();
  return log.runs[0];
}

const resultOf = (diagnostic) => runOf(reportOf({ diagnostics: [diagnostic] })).results[0];

test('each result has its rule, its level and its state against the base', () => {
  const { results, tool } = runOf(busyReport());
  expect(
    results.map((result) => [
      tool.driver.rules[result.ruleIndex].id,
      result.ruleId,
      result.level,
      result.baselineState,
    ]),
  ).toEqual([
    ['anchor/stale', 'anchor/stale', 'error', 'new'],
    ['citation/stale', 'citation/stale', 'warning', 'new'],
    ['findings/dismissed', 'findings/dismissed', 'note', 'new'],
    ['anchor/moved', 'anchor/moved', 'note', 'new'],
    ['citation/stale', 'citation/stale', 'warning', 'unchanged'],
  ]);
  expect(tool.driver.rules[0]).toMatchObject({
    shortDescription: { text: 'When it is raised.' },
    fullDescription: { text: 'Why it matters.' },
    help: { text: expect.stringContaining('What to do.') },
  });
});

test('an audit has no baseline, and a notice is a note', () => {
  const [result] = runOf(reportOf({ mode: 'audit', diagnostics: [warning({ level: 'notice' })] })).results;
  expect([result.level, result.baselineState]).toEqual(['note', undefined]);
});

test('a clean run has an empty list of results, which closes old alerts', () => {
  expect(runOf(reportOf()).results).toEqual([]);
});

test('places are encoded as URIs, and cited lines are a related location', () => {
  const result = resultOf(
    warning({ path: 'a:b/é #1%.json', cited: { path: 'src/a b.py', start_line: 7, end_line: 9 } }),
  );
  expect([result.locations[0].physicalLocation, result.relatedLocations[0].physicalLocation]).toEqual([
    { artifactLocation: { uri: 'a%3Ab/%C3%A9%20%231%25.json' }, region: { startLine: 12, startColumn: 5 } },
    { artifactLocation: { uri: 'src/a%20b.py' }, region: { startLine: 7, endLine: 9 } },
  ]);
  expect(result.message.text).toContain(`[the cited lines](${result.relatedLocations[0].id})`);
});

test('a diagnostic about the whole run still has a place, which GitHub requires', () => {
  expect(resultOf(warning({ path: null, line: null, column: null })).locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: '.github/evidence-check.json' },
    region: { startLine: 1 },
  });
});

test('fingerprints follow the fault, not its line or wording', () => {
  const { partialFingerprints } = resultOf(warning());
  expect(Object.keys(partialFingerprints)).toEqual(['evidenceCheck/v1']);
  expect(resultOf(warning({ line: 99, message: 'Other.' })).partialFingerprints).toEqual(partialFingerprints);
  expect(resultOf(warning({ fingerprint: 'f2' })).partialFingerprints).not.toEqual(partialFingerprints);
});

test.each([
  ['Found {0}.', 'Found {{0}}.'],
  ['Found [a](1) and \\[b].', 'Found \\[a\\](1) and \\\\\\[b\\].'],
  ['Found steps[0] and a\\b.', 'Found steps[0] and a\\b.'],
])('%s holds no placeholder or link, and no needless escape', (message, text) => {
  expect(resultOf(warning({ message, cited: undefined })).message.text).toBe(text);
});

test('what was not checked is a notification', () => {
  expect(runOf(busyReport()).invocations[0].toolExecutionNotifications[0]).toEqual({
    level: 'warning',
    message: { text: 'Not checked: It is external.' },
    locations: [{ physicalLocation: { artifactLocation: { uri: PACKAGE } } }],
    properties: { pointer: '/sources/0' },
  });
});

test('a findings document keeps its provenance', () => {
  const provenance = {
    generated_by: { agent: 'auditor', version: '1', model: 'm' },
    source: { revision: 'abc1234' },
    findings: [{ finding_id: 'F-1', rule_version: '2', anchors: [{ kind: 'code' }] }],
  };
  expect(runOf(reportOf({ documents: [document(provenance)] })).artifacts[0].properties).toMatchObject(provenance);
});

test("past GitHub's limit, blockers stay and the cut is reported", () => {
  const { results, invocations } = runOf(reportOf({ diagnostics: [...times(5002, () => inherited()), blocker()] }));
  expect([results.length, results[0].ruleId]).toEqual([5000, 'anchor/stale']);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('3 results');
});
