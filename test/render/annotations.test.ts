import { expect, test } from 'vitest';
import { annotationsOf } from '../../src/render/annotations.js';
import { times } from '../support/repository.js';
import { blocker, busyReport, change, inherited, PACKAGE, reportOf, warning } from './reports.js';

const cited = { path: 'src/pay.js', start_line: 7, end_line: 9 };
const of = (...diagnostics) => annotationsOf(reportOf({ diagnostics }));

test('marks what blocks, what is introduced and what it cites, then the changes that can be seen at head', () => {
  expect(
    annotationsOf(busyReport()).map(({ level, path, start_line, title }) => [level, path, start_line, title]),
  ).toEqual([
    ['error', PACKAGE, 20, 'anchor/stale'],
    ['warning', PACKAGE, 12, 'citation/stale'],
    ['warning', 'src/pay.js', 7, 'citation/stale'],
    ['notice', PACKAGE, 70, 'findings/dismissed'],
    ['notice', PACKAGE, 60, 'Operation changed: POST /pay'],
    ['notice', PACKAGE, 40, 'Entity changed: Basket'],
    ['notice', PACKAGE, 50, 'Entity added: Refunds'],
  ]);
});

test('blockers come first, even inherited ones, then the rest by level', () => {
  const annotations = of(
    warning({ line: 1, level: 'notice' }),
    warning({ line: 2 }),
    warning({ line: 3, level: 'error' }),
    inherited({ line: 4, level: 'error', cited }),
    blocker({ line: 5, origin: 'inherited' }),
  );
  expect(annotations.map((annotation) => annotation.start_line)).toEqual([5, 3, 2, 1]);
});

test('columns are given only on a single line, and cited code names the document', () => {
  const shared = { level: 'warning', title: 'citation/stale' };
  const message = 'The cited lines were edited.';
  expect(of(warning({ cited }))).toEqual([
    { ...shared, path: PACKAGE, start_line: 12, end_line: 12, start_column: 5, end_column: 5, message },
    { ...shared, ...cited, message: `${message}\nCited by ${PACKAGE}:12.` },
  ]);
});

test('there is none without a file or a line, but cited code still gets its own', () => {
  expect(of(warning({ path: null }), warning({ line: null }))).toEqual([]);
  expect(of(warning({ line: null, cited }))).toMatchObject([cited]);
});

test('diagnostics that share a place share an annotation, at the gravest level', () => {
  const annotations = of(warning({ cited, message: 'First.' }), blocker({ cited, line: 30, message: 'Second.' }));
  expect(annotations.filter(({ path }) => path === cited.path)).toEqual([
    {
      ...cited,
      level: 'error',
      title: 'anchor/stale and citation/stale',
      message: `Second.\nCited by ${PACKAGE}:30.\n\nFirst.\nCited by ${PACKAGE}:12.`,
    },
  ]);
});

test('a change gives its note and its fields', () => {
  expect(annotationsOf(busyReport())[5].message).toBe(
    'Entity changed: Basket (possibly renamed)\nauthentication: A session and a second factor are always required. → None.',
  );
});

test('a document on one line gets one short annotation for all its changes', () => {
  const annotations = annotationsOf(
    reportOf({ changes: times(5000, (n) => change('added', `${'x'.repeat(300)}${n}`)) }),
  );
  expect(annotations).toHaveLength(1);
  expect(annotations[0].title.length).toBeLessThanOrEqual(255);
  expect(annotations[0].message).toMatch(/… and 4,990 others at this place\.$/);
});
