// Documents within the limits whose shape once multiplied the work or the report.

import { expect, test } from 'vitest';
import { matrix, row } from '../formats/judgment-pack/builders.js';
import { artifactAnchor, finding, findingsDocument, hashOf } from '../support/findings.js';
import { entity, evidencePackage, evidenceRow } from '../support/packages.js';
import { folder, repository, times } from '../support/repository.js';
import { cli, diff, errorsOf, report, validate } from '../support/run.js';

test('2,000 new relations to an entity with a name of megabytes', async () => {
  const long = 'word '.repeat(800_000);
  const entities = [entity('hub', long, { external_id: long })].concat(
    times(2000, (n) => entity(`e${n}`, `Unit ${n}`, { external_id: `u${n}` })),
  );
  const relations = times(2000, (n) => ({ type: 'USES', from: `e${n}`, to: 'hub' }));
  const { changes } = (await diff(evidencePackage({ entities }), evidencePackage({ entities, relations })))
    .documents[0];
  expect(changes).toHaveLength(2000);
  expect(changes[7].name).toBe(`${`Unit 7 USES ${long}`.slice(0, 499)}…`);
});

test('a deep value is cut in the report, and a difference below the cut is still shown', async () => {
  const suite = (facts) =>
    JSON.stringify(matrix([row('deep', 'FACTS', 'refund')])).replace(
      '"FACTS"',
      `${'['.repeat(100)}${facts}${']'.repeat(100)}`,
    );
  const fieldsOf = async (before, after) => (await diff(before, after)).documents[0].changes[0].fields;
  expect(await fieldsOf(suite(1), suite(2))).toEqual([
    { field: `facts.total${'[0]'.repeat(100)}`, before: 1, after: 2 },
  ]);
  const [{ after }] = await fieldsOf(matrix([row('deep', 1, 'refund')]), suite(2));
  expect(JSON.stringify(after)).toBe(`{"total":${'['.repeat(31)}"…"${']'.repeat(31)}}`);
});

test('the search of other sources stops, and says so, while every anchor still fails', async () => {
  const sources = times(300, (n) => ({ name: `s${n}`, path: `s${n}.txt` }));
  const findings = sources.map(({ name }) =>
    finding([{ kind: 'text', source: name, start: 0, end: 4, hash: hashOf(name) }]),
  );
  const files = Object.fromEntries(sources.map(({ path }) => [path, 'text']));
  const result = await validate(findingsDocument(findings, { sources }), files);
  expect(errorsOf(result)).toEqual(times(300, () => 'anchor/fabricated'));
  expect(result.counts.unchecked).toBe(300 - Math.floor(50_000 / 299));
});

test('documents that share the scan of an artifact each find their own value', async () => {
  const documents = times(3, (n) => [
    `${n}.findings.json`,
    findingsDocument([finding([artifactAnchor('runs.json', { pointer: '/0' }, { seed: n + 1 })])]),
  ]);
  const runs = `[${times(4, (seed) => JSON.stringify({ seed })).join(',\n')}]`;
  const result = await report(['check'], folder({ 'runs.json': runs, ...Object.fromEntries(documents) }));
  expect(result.diagnostics.map(({ cited }) => cited.start_line)).toEqual([2, 3, 4]);
});

test('each of many mistyped paths gets its hint in a repository of many files', async () => {
  const paths = times(600, (n) => `src/area${n % 30}/stage${n}.py`);
  const slips = paths.map((path, n) => (n % 2 ? path.replace('src', 'scr') : path.replace('stage', 'stege')));
  const evidence = slips.map((path, n) => evidenceRow(`e${n}`, path));
  const { dir } = repository({
    ...Object.fromEntries(paths.map((path) => [path, 'pass\n'])),
    'a.evidence.json': evidencePackage({ evidence }),
  });
  const { diagnostics } = await report(['check'], dir);
  expect(diagnostics.flatMap(({ message }) => /Did you mean "(.+?)"/.exec(message)?.[1] ?? [])).toEqual(paths);
});

test('a pattern that the glob library refuses is named', async () => {
  const { status, stderr } = await cli(['check', '--files', `${'*(a)'.repeat(1000)}.json`], folder({ 'a.json': {} }));
  expect(status).toBe(2);
  expect(stderr).toMatch(/The pattern "\*\(a\).*" is too long or too complex/);
});
