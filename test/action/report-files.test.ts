import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSarif } from '../../src/action/report-files.js';
import { reportOf } from '../render/reports.js';
import { evidencePackage } from '../support/packages.js';
import { folder } from '../support/repository.js';

test.skipIf(process.platform === 'win32')('a link named as the sarif-file is replaced, not followed', async () => {
  const workspace = folder({ 'build.sh': 'make\n' });
  symlinkSync('build.sh', join(workspace, 'out.sarif'));
  await writeSarif(reportOf(), 'out.sarif', { root: workspace });
  expect(readFileSync(join(workspace, 'build.sh'), 'utf8')).toBe('make\n');
  expect(JSON.parse(readFileSync(join(workspace, 'out.sarif'), 'utf8')).version).toBe('2.1.0');
});

test('the sarif-file does not overwrite a document', async () => {
  const workspace = folder({ 'a.evidence.json': evidencePackage({}) });
  const writing = writeSarif(reportOf(), 'a.evidence.json', { root: workspace });
  await expect(writing).rejects.toThrow('sarif-file would overwrite');
});
