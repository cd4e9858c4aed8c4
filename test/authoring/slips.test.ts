import { basename, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { LIBRARY_CODE, library, PACKAGE_PATH } from '../support/packages.js';
import { folder } from '../support/repository.js';
import { complaint, scannedLibrary, succeeds } from './support.js';

test.each([
  [`show limit ${PACKAGE_PATH}`, `show ${PACKAGE_PATH} limit`],
  ['impact src/loans.py#L5-L7', 'Did you mean src/loans.py:5-7?'],
  ['impact src/loans.py:5:12', 'Did you mean src/loans.py:5?'],
  ['anchor src/loans.py:L5', 'Did you mean src/loans.py:5?'],
  ['anchor package.json --pointer $.a[0].b', 'Did you mean "/a/0/b"?'],
  ['anchor package.json --pointer .a', 'Did you mean "/a"?'],
  ['anchor package.json --pointer #/a', 'Did you mean "/a"?'],
  ['evaluate package.json --facts {"a":1}', 'Put the JSON in a file'],
  ['evaluate package.json --facts -', '/dev/stdin'],
  ['schema findings.schema.json', 'Did you mean "findings"?'],
  [`prompt ${PACKAGE_PATH}`, 'A file comes after'],
  ['prompt package package.json', 'would overwrite it'],
  ['prompt findings src/loans.py', 'would overwrite it'],
])('%s says what was meant', async (args, told) => {
  const dir = folder({ ...LIBRARY_CODE, [PACKAGE_PATH]: library(), 'package.json': { a: [{ b: 1 }] } });
  expect(await complaint(args.split(' '), dir)).toContain(told);
});

test.each([
  ['refresh', PACKAGE_PATH],
  ['impact', 'src/loans.py:5'],
])('%s from above the repository is sent into it', async (command, path) => {
  const { dir } = scannedLibrary();
  expect(await complaint([command, `${basename(dir)}/${path}`], dirname(dir))).toContain('Run the command there');
});

test('the validate command of a message works in a subfolder', async () => {
  expect(await succeeds(['validate', PACKAGE_PATH], join(scannedLibrary().dir, 'src'))).toContain('Passed');
});
