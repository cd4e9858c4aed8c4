import { expect, test } from 'vitest';
import { findingsDocument } from '../support/findings.js';
import { repository } from '../support/repository.js';
import { propose } from '../support/run.js';
import { AUDIT, SETTINGS } from '../support/team.js';

const FINDINGS = findingsDocument([]);

test('only a document that the change writes, and that nothing covers, is unmatched', async () => {
  const repo = repository({
    [AUDIT]: FINDINGS,
    'kept.json': FINDINGS,
    'edited.json': {},
    [SETTINGS]: { exclude: ['samples'] },
  });
  const documents = ['added.JSON', 'edited.json', 'samples/a.json', 'node_modules/a/b.json', 'new.findings.json'];
  const result = await propose(repo, {
    ...Object.fromEntries(documents.map((path) => [path, FINDINGS])),
    'data.json': [],
    'broken.json': '{',
  });
  const notice = { rule: 'document/unmatched', level: 'notice', origin: 'introduced' };
  expect(result.diagnostics).toMatchObject(['added.JSON', 'edited.json'].map((path) => ({ ...notice, path })));
});
