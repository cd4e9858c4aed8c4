import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSarif } from '../../src/action/report-files.js';
import { reportOf } from '../render/reports.js';
import { evidencePackage } from '../support/packages.js';
import { folder } from '../support/repository.js';

test.skipIf(process.platform === 'win32')('a link named as the sarif-file is replaced, not followed', () => {
  const workspace = folder({ 'build.sh': 'make\n' });
  symlinkSync('build.sh', join(workspace, 'out.sarif'));
  writeSarif(reportOf(), workspace, 'out.sarif');
  expect(readFileSync(join(workspace, 'build.sh'), 'utf8')).toBe('make\n');
  expect(JSON.parse(readFileSync(join(workspace, 'out.sarif'), 'utf8')).version).toBe('2.1.0');
});

test('the sarif-file does not overwrite a document', () => {
  const workspace = folder({ 'a.evidence.json': evidencePackage({}) });
  expect(() => writeSarif(reportOf(), workspace, 'a.evidence.json')).toThrow('sarif-file would overwrite');
});
