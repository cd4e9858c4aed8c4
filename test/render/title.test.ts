import { expect, test } from 'vitest';
import { renderTitle } from '../../src/render/title.js';
import { blocker, change, document, inherited, reportOf, times, warning } from './reports.js';

const unchecked = [document({ unchecked: times(3, () => ({ pointer: '', reason: 'It is external.' })) })];
const noneFound = warning({ rule: 'document/none-found', path: null, line: null });
const added = (collection) => change('added', 'A', { collection });

test.each([
  [
    '2 entities changed, 1 citation stale',
    { changes: [change('changed', 'A'), change('changed', 'B')], diagnostics: [warning()] },
  ],
  [
    '2 anchors stale, 1 entity not examined, 1 citation stale',
    { changes: [change('not_examined', 'A')], diagnostics: [warning(), blocker(), blocker()] },
  ],
  [
    '1 operation changed, 1 entity added',
    { changes: [added('entities'), change('changed', 'B', { collection: 'operations', leads: true })] },
  ],
  [
    '1 data object added, 1 evidence requirement added, 1 coverage entry added',
    { changes: ['data_objects', 'evidenceRequirements', 'coverage'].map(added) },
  ],
  [
    '1 entity added, 1 case added, 1 claim added, 2 more changes',
    { changes: ['entities', 'cases', 'claims', 'relations', 'mappings'].map(added) },
  ],
  ['1 pack added, 2 suites added', { changes: ['pack', 'suite', 'suite'].map(added) }],
  ['No substantive changes', {}],
  ['No substantive changes', { changes: [change('changed', 'A', { wording_only: true }), change('untracked', 'B')] }],
  ['No substantive changes, 1 inherited problem, 3 unchecked', { documents: unchecked, diagnostics: [inherited()] }],
  ['1 citation stale, 2 inherited', { diagnostics: [warning(), inherited(), inherited()] }],
  [
    'No new problems, 1 inherited problem',
    { documents: [document({ status: 'refused' })], diagnostics: [inherited()] },
  ],
  ['No problems found in 1 document, 3 unchecked', { mode: 'audit', documents: unchecked }],
  ['No documents found', { documents: [], diagnostics: [noneFound] }],
  ['No documents found', { documents: [document({ status: 'skipped' })] }],
  ['2 anchors stale', { diagnostics: [blocker(), blocker({ origin: 'inherited' })] }],
  [
    '1 citation stale, 2 anchors moved',
    { diagnostics: [...times(2, () => warning({ rule: 'anchor/moved', level: 'notice' })), warning()] },
  ],
])('%s', (title, parts) => expect(renderTitle(reportOf(parts))).toBe(title));

test('counts diagnostics that are not listed', () => {
  const report = reportOf({ diagnostics: [blocker()] });
  Object.assign(report.rules['anchor/stale'], { blocking: 2500, introduced: 2500 });
  expect(renderTitle(report)).toBe('2,500 anchors stale');
});

test('stays short, and accounts for everything, however much happened', () => {
  const report = reportOf({
    diagnostics: [
      ...times(30, (index) => blocker({ rule: `some/long-rule-${index}` })),
      ...times(20, (index) => warning({ rule: `other/long-rule-${index}` })),
      inherited(),
    ],
    changes: times(4000, (index) => added(`collection_${index % 13}_rows`)),
  });
  expect(renderTitle(report)).toBe('30 blockers, 4,000 changes, 20 other problems, 1 inherited');
});

test('names a second kind of blocker before anything that does not block', () => {
  const report = reportOf({
    diagnostics: [blocker(), blocker({ rule: 'a/b' }), warning(), warning({ rule: 'c/d' }), inherited()],
    changes: ['entities', 'cases'].map(added),
  });
  expect(renderTitle(report)).toMatch(/^1 \S+ \S+, 1 \S+ \S+, 2 changes, .*1 inherited$/);
  expect(renderTitle(report)).not.toContain('blocker');
});
