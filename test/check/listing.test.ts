import { expect, test } from 'vitest';
import { assembleReport } from '../../src/check/assemble.js';
import { MAX_LISTED_CHANGES } from '../../src/check/listing.js';
import { renderText } from '../../src/render/text.js';
import { times } from '../support/repository.js';

const change = (kind, name, more = {}) => ({ kind, collection: 'entities', name, ...more });

function reportOf(changes, judged = []) {
  const document = { path: 'a.json', base_path: 'a.json', format: null, status: 'accepted', unchecked: [], notes: [] };
  const outcome = { path: 'a.json', json: null, judged, document: { ...document, changes, baseJson: null } };
  return assembleReport({ mode: 'diff', base: null, head: null, notes: [] }, [outcome]);
}

test('past the limit, changes are counted, and neither a decision nor a rare kind is crowded out', () => {
  const report = reportOf([
    ...times(5, () => change('changed', 'Reworded', { wordingOnly: true })),
    ...times(MAX_LISTED_CHANGES + 8, (n) => change('added', `New ${n}`)),
    change('removed', 'Old'),
    change('changed', 'Decided', { leads: true }),
  ]);
  const [{ changes, omitted_changes }] = report.documents;
  expect([changes.length, ...changes.slice(-2).map(({ name }) => name)]).toEqual([
    MAX_LISTED_CHANGES,
    'Old',
    'Decided',
  ]);
  expect(omitted_changes).toEqual([
    { kind: 'changed', collection: 'entities', wording_only: true, count: 5 },
    { kind: 'added', collection: 'entities', wording_only: false, count: 10 },
  ]);
  expect(report.counts).toMatchObject({ changes: MAX_LISTED_CHANGES + 10, wording_only: 5 });
  expect(renderText(report, { colour: false })).toMatch(/15 more changes are counted.*10,008 entities added/s);
});

test('when only decisions are left to cut, the worst findings stay', () => {
  const removed = (severity) => change('removed', severity, { leads: true, finding: { severity, title: 'A fault' } });
  const { changes } = reportOf([...times(MAX_LISTED_CHANGES, () => removed('LOW')), removed('CRITICAL')]).documents[0];
  expect(changes.at(-1).name).toBe('CRITICAL');
});

test('a decision that is only a notice is listed before a thousand warnings', () => {
  const judged = (rule, level) => ({
    problem: { rule, message: 'M', pointer: '' },
    level,
    origin: 'introduced',
    blocking: false,
  });
  const report = reportOf(
    [],
    [...times(1000, () => judged('record/unresolved', 'warning')), judged('record/resealed', 'notice')],
  );
  expect(report.diagnostics.filter(({ rule }) => rule === 'record/resealed')).toHaveLength(1);
});
