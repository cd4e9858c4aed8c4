import { expect, test } from 'vitest';
import { artifactAnchor } from '../support/findings.js';
import { folder, pretty } from '../support/repository.js';
import { cli } from '../support/run.js';

const LOAD = ['rows = load("a.csv")\n', 'split(r"\\d+")\n', 'print("done")'];
const FIT = 'fit("café")\r\nscore(rows)';
const NOTEBOOK = pretty({
  cells: [
    { cell_type: 'code', source: LOAD, outputs: [{ output_type: 'stream', text: ['{"auc": 0.9}\n'] }] },
    { cell_type: 'code', source: FIT, outputs: [] },
    { cell_type: 'code', source: ['print("done")'], outputs: [] },
  ],
}).replace('é', '\\u00e9');
const anchor = (place, text) => cli(['anchor', place, '--quote', text], folder({ 'a.ipynb': NOTEBOOK }));

test.each([
  ['a.ipynb', 'load("a.csv")', '/cells/0/source/0', LOAD[0]],
  ['a.ipynb', '\\d+', '/cells/0/source/1', LOAD[1]],
  ['a.ipynb', '"a.csv")\r\nsplit', '/cells/0/source', LOAD],
  ['a.ipynb', '"auc": 0.9', '/cells/0/outputs/0/text/0', '{"auc": 0.9}\n'],
  ['a.ipynb', 'café', '/cells/1/source', FIT],
  ['a.ipynb', ')\nscore(rows)\n', '/cells/1/source', FIT],
  ['a.ipynb:8', 'print("done")', '/cells/0/source/2', LOAD[2]],
])('in %s, %j is cited by the value that shows it', async (place, text, pointer, value) => {
  const { stdout, stderr } = await anchor(place, text);
  expect(JSON.parse(stdout)).toEqual(artifactAnchor('a.ipynb', { pointer }, value));
  expect(stderr).toContain('cites the whole value');
});

test.each(['score(rows)', 'load(\\"a.csv\\")'])('%s is in the file as it is quoted, and stays text', async (text) => {
  expect(JSON.parse((await anchor('a.ipynb', text)).stdout)).toMatchObject({ start: NOTEBOOK.indexOf(text) });
});

test.each([
  ['a.ipynb', 'print("done")', /occurs 2 times .* at lines 8 and 27\. .* a\.ipynb:8/],
  ['a.ipynb:1', 'print("done")', /It is elsewhere in the file/],
  ['a.ipynb', 'print("done")\nfit(', /is not in "a.ipynb"/],
])('in %s, %j is refused', async (place, text, message) => {
  expect(await anchor(place, text)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
});
