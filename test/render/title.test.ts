import { expect, test } from 'vitest';
import { renderTitle } from '../../src/render/title.js';
import { times } from '../support/repository.js';
import { blocker, change, detected, document, inherited, moved, reportOf, warning } from './reports.js';

const unchecked = [document({ unchecked: times(3, () => ({ pointer: '', reason: 'It is external.' })) })];
const noneFound = warning({ rule: 'document/none-found', path: null, line: null });
const added = (collection) => change('added', 'A', { collection });
const claim = (rest) => change('changed', 'A', { collection: 'claims', restated: true, ...rest });
const dismissed = (severity) => detected(severity, { rule: 'findings/dismissed', level: 'notice' });
const flipped = change('changed', 'run-1', { collection: 'record', leads: true, headline: 'Verdict FAIL → PASS' });

test.each([
  [
    '1 citation stale, 2 entities changed',
    { changes: [change('changed', 'A'), change('changed', 'B')], diagnostics: [warning()] },
  ],
  [
    '2 anchors stale, 1 citation stale, 1 entity not examined',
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
    '1 entity added, 1 case added, 1 claim added and more',
    { changes: ['entities', 'cases', 'claims', 'relations', 'mappings'].map(added) },
  ],
  ['1 pack added, 2 suites added', { changes: ['pack', 'suite', 'suite'].map(added) }],
  ['No substantive changes', {}],
  ['No substantive changes', { changes: [change('changed', 'A', { wording_only: true }), change('untracked', 'B')] }],
  ['No substantive changes, 1 inherited problem, 3 unchecked', { documents: unchecked, diagnostics: [inherited()] }],
  ['1 citation stale', { diagnostics: [warning(), inherited(), inherited()] }],
  [
    'No new problems, 1 inherited problem',
    { documents: [document({ status: 'refused' })], diagnostics: [inherited()] },
  ],
  ['No problems found in 1 document, 3 unchecked', { mode: 'audit', documents: unchecked }],
  ['No documents found', { documents: [], diagnostics: [noneFound] }],
  ['No documents found', { documents: [document({ status: 'skipped' })] }],
  ['2 anchors stale', { diagnostics: [blocker(), blocker({ origin: 'inherited' })] }],
  ['1 citation stale', { diagnostics: [moved(), warning()] }],
  ['No substantive changes, 2 anchors moved', { diagnostics: [moved(), moved()] }],
  ['1 anchor moved', { diagnostics: [moved({ level: 'warning' })] }],
  [
    '1 claim restated, 2 statements reworded',
    { changes: [claim({ leads: true }), ...times(2, () => claim({ wording_only: true }))] },
  ],
  ['12 statements reworded', { changes: times(12, () => claim({ wording_only: true })) }],
  ['Verdict FAIL → PASS, 1 citation stale', { changes: [flipped], diagnostics: [warning()] }],
  ['1 critical finding dismissed, 1 citation stale', { diagnostics: [warning(), dismissed('CRITICAL')] }],
  ['1 citation stale, 1 low finding dismissed', { diagnostics: [dismissed('LOW'), warning()] }],
  ['3 findings detected (1 critical)', { diagnostics: ['LOW', 'CRITICAL', 'HIGH'].map((one) => detected(one)) }],
  [
    '1,000,001 entities added',
    {
      documents: [document({ changes: [added('entities')], omitted_changes: [{ ...added('entities'), count: 1e6 }] })],
    },
  ],
])('%s', (title, parts) => expect(renderTitle(reportOf(parts))).toBe(title));

test('counts diagnostics that are not listed', () => {
  const report = reportOf({ diagnostics: [blocker()] });
  Object.assign(report.rules['anchor/stale'], { blocking: 2500, introduced: 2500 });
  expect(renderTitle(report)).toBe('2,500 anchors stale');
});

test('stays short, and counts every blocker, however much happened', () => {
  const report = reportOf({
    diagnostics: [blocker(), ...times(29, (index) => blocker({ rule: `some/long-rule-${index}` })), warning()],
    changes: times(4000, (index) => added(`collection_${index % 13}_rows`)),
  });
  expect(renderTitle(report)).toMatch(
    /^1 anchor stale, 29 other blocking problems, 1 citation stale, .{0,50} and more$/,
  );
});
