import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { renderText } from '../../src/render/text.js';
import { wrap } from '../../src/render/wrap.js';
import { times } from '../support/repository.js';
import { blocker, busyReport, change, document, reportOf, warning } from './reports.js';

const text = (report, { colour = false, columns = 0 } = {}) =>
  renderText(report, { colour, wrap: columns ? (line, margin) => wrap(line, columns - margin) : undefined });
const changed = (before, after) =>
  reportOf({ changes: [change('changed', 'A', { fields: [{ field: 'f', before, after }] })] });

test('tells everything, with the verdict last', () => {
  expect(text(busyReport())).toMatchInlineSnapshot(`
    "Blocking (1)
      .evidence/system.json:20:5 error anchor/stale
        The excerpt is gone.

    May no longer be true (1)
      Only admins may pay. (claim)
        The cited code was edited.
        see src/pay.js:7 (to line 9)
        If it is still true, run \`evidence-check accept admin\`.
        .evidence/system.json:12:5 warning citation/stale
      To correct a claim, run \`evidence-check accept admin --statement "What is true now"\`.

    Decided in this change (2)
      ~ changed operation POST /pay (.evidence/system.json:60)
          authentication:
            - A session and a second factor are always required.
            + None.
      No seed (low) F-1
        Runs differ.
        This change dismisses it.
        see a.py:3
        Accepted risk, in the name of ann (not verified): "It is a demo."
        .evidence/system.json:70:5 notice findings/dismissed

    Changes in .evidence/system.json (3)
      ~ changed entity Basket (possibly renamed) (.evidence/system.json:40)
          authentication:
            - A session and a second factor are always required.
            + None.
      + added entity Refunds (.evidence/system.json:50)
      - removed entity Fax orders (was at .evidence/system.json:30)

    1 anchor moved

    Wording only (1)
      ~ reworded entity Store (.evidence/system.json:40)
          authentication:
            - A session and a second factor are always required.
            + None.

    Untracked, with no identity to compare by (1)
      ? untracked entity Helper (.evidence/system.json:40)

    Inherited from the base (1)
      .evidence/system.json:3:5 warning citation/stale
        An old fault.

    Not checked (1)
      .evidence/system.json /sources/0: It is external.

    Notes (2)
      Settings apply once merged.
      .evidence/system.json: 1 of 4 citations is stale.

    For a rule's reason and remedy: \`evidence-check explain anchor/stale\`
    Failed: 1 anchor stale, 1 citation stale, 1 operation changed, 1 low finding dismissed and more, 1 unchecked
    "
  `);
});

test('offers to accept all, blocking statements included', () => {
  const statements = [{ kind: 'claim', text: 'It holds.' }];
  const diagnostics = ['a', 'b'].map((accept) => blocker({ statements, accept }));
  expect(text(reportOf({ diagnostics }))).toMatch(/accept --all`\. To correct a claim, run .* accept ID --/);
});

test.each([
  ['Run `evidence-check refresh a.md` to write the new path.', 'Run `evidence-check refresh FILE`'],
  ['Correct or remove it.', 'Correct or remove these mentions.'],
])('mentions of one thing that say %j share one remedy', (message, remedy) => {
  const diagnostics = [3, 4].map((line) => warning({ gone: 'It went.', identity: 'a.py', line, message }));
  expect(text(reportOf({ diagnostics })).split(remedy)).toHaveLength(2);
});

test('a quiet run takes three lines', () => {
  expect(text(reportOf())).toBe('Nothing to report in .evidence/system.json.\n\nPassed: No substantive changes\n');
});

test('colour is added only when asked, and changes no word', () => {
  const coloured = text(busyReport(), { colour: true, columns: 60 });
  expect(coloured).toContain('\x1b[31merror\x1b[39m');
  expect(stripVTControlCharacters(coloured)).toBe(text(busyReport(), { columns: 60 }));
});

test('wraps to the width of a terminal, keeps a command whole, and otherwise does not wrap', () => {
  const message = `${'Some words. '.repeat(9)}Run \`evidence-check refresh a.json\`.`;
  const report = reportOf({ diagnostics: [blocker({ message })] });
  const lines = text(report, { columns: 50 }).split('\n');
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(50);
  expect(lines).toContain('    `evidence-check refresh a.json`.');
  expect(text(report)).toContain(`\n    ${message}\n`);
});

test('a wide character takes two cells, and a long path is never broken', () => {
  const path = `${'folder/'.repeat(12)}a.json`;
  const output = text(reportOf({ diagnostics: [blocker({ path, message: '決'.repeat(30) })] }), { columns: 44 });
  expect(output).toContain(`\n    ${'決'.repeat(20)}\n    ${'決'.repeat(10)}\n`);
  expect(output).toContain(`  ${path}:12:5\n`);
});

test('a diagnostic with no file, or no line, has no made-up place', () => {
  const gone = { line: null, column: null };
  const output = text(reportOf({ diagnostics: [warning({ ...gone, path: null }), warning(gone)] }));
  expect(output).toContain('\n  warning citation/stale\n');
  expect(output).toContain('\n  .evidence/system.json warning citation/stale\n');
});

test('long lists are cut with a count, and one kind of change does not hide another', () => {
  const changes = [...times(2025, (index) => change('added', `New ${index}`)), change('removed', 'Old')];
  const documents = [
    document({ changes }),
    ...times(24, (n) => document({ path: `${n}.json`, changes: changes.slice(0, 2) })),
  ];
  const output = text(reportOf({ documents, diagnostics: times(130, () => blocker()) }));
  expect(output).toContain('… and 30 more; see `--format json`.');
  expect(output).toContain('… and 2,000 more added; see `--format json`.\n  - removed entity Old');
  expect(output).toContain('… and 10 more in 5 other documents; see `--format json`.');
});

test.each([
  ['a value that appears', null, 'now', 'f: (none) → now'],
  ['a list of names', ['a'], ['a', 'b'], 'f: a → a, b'],
  ['values that differ only in type', 1, '1', 'f: 1 → "1"'],
  ['an empty text', '', 'x', 'f: "" → x'],
  ['a member of an object', { a: 1, b: { c: 2 } }, { a: 1, b: { c: 3 } }, 'f.b.c: 2 → 3\n\n'],
  ['a row put between others', [{ a: 1 }, { a: 3 }], [{ a: 1 }, { a: 2 }, { a: 3 }], 'f[1]: (none) → {"a":2}\n\n'],
  ['values that were redacted alike', '[redacted]', '[redacted]', 'f differs'],
  ['the end of a long text', `${'same '.repeat(99)}old`, `${'same '.repeat(99)}new`, '+ …same same same same same new'],
])('shows %s', (_, before, after, expected) => expect(text(changed(before, after))).toContain(expected));

test('a withheld field is named without its values', () => {
  const fields = [{ field: 'prompt', withheld: true }];
  expect(text(reportOf({ changes: [change('changed', 'A', { fields })] }))).toContain('\n      prompt differs\n');
});
