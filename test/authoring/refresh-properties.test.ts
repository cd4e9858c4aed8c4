// The model knows each line by an identity of its own, so it can tell an edited line from its twin.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { evidencePackage, evidenceRow, PACKAGE_PATH } from '../support/packages.js';
import { repository } from '../support/repository.js';
import { cli, report } from '../support/run.js';
import { AUDIT, readJson } from './support.js';

const CITED = [4, 12, 20];
const LINES = 24;

/** Each cited line has a twin at the end of the file, which a search by hash would take for it. */
const firstLines = () =>
  [...Array.from({ length: LINES }, (_, at) => at + 1), ...CITED].map((number, at) => ({
    id: at + 1,
    text: `step_${number}()`,
  }));

const textOf = (lines) => lines.map(({ text }) => `${text}\n`).join('');

const step = fc.record({
  insertAt: fc.nat(LINES),
  edit: fc.option(fc.constantFrom(...CITED), { freq: 2 }),
  commitsCode: fc.boolean(),
  commitsResult: fc.boolean(),
});

const FORMATS = {
  findings: {
    path: AUDIT,
    write: (code, source) =>
      findingsDocument(
        CITED.map((line) => finding([codeAnchor('a.py', code, line)])),
        source,
      ),
    linesIn: (document) => document.findings.map(({ anchors }) => anchors[0].start_line),
    failing: /^anchor\//,
  },
  package: {
    path: PACKAGE_PATH,
    write: (_, { source }) =>
      evidencePackage({ evidence: CITED.map((line) => evidenceRow(`e${line}`, 'a.py', line)) }, source?.revision),
    linesIn: (document) => document.evidence.map(({ start_line }) => start_line),
    failing: /^citation\//,
  },
};

test.each(Object.entries(FORMATS))(
  'refresh of %s is idempotent, and never passes what is stale',
  { timeout: 240_000 },
  async (name, { path, write, linesIn, failing }) => {
    const seen = new Set();
    const property = fc.asyncProperty(
      fc.boolean(),
      fc.array(step, { minLength: 2, maxLength: 3 }),
      async (hasRevision, steps) => {
        const lines = firstLines();
        const edited = new Set();
        const repo = repository({ 'a.py': textOf(lines) });
        repo.commit({ [path]: write(textOf(lines), hasRevision ? { source: { revision: repo.first } } : {}) });
        const refresh = async () => [(await cli(['refresh', path], repo.dir)).status, repo.read(path)];

        for (const [round, { insertAt, edit, commitsCode, commitsResult }] of steps.entries()) {
          lines.splice(insertAt, 0, { id: 0, text: `added_${round}()` });
          if (edit !== null) {
            edited.add(edit);
            lines.find(({ id }) => id === edit).text = `edited_${edit}_${round}()`;
          }
          repo.write({ 'a.py': textOf(lines) });
          if (commitsCode) repo.commit();
          const before = linesIn(readJson(repo, path));
          const first = await refresh();
          expect(await refresh()).toEqual(first);

          const isHeldBack = name === 'package' && (edited.size > 0 || !commitsCode);
          const expected = CITED.map((id, at) =>
            isHeldBack || edited.has(id) ? before[at] : lines.findIndex((line) => line.id === id) + 1,
          );
          expect([first[0], linesIn(readJson(repo, path))]).toEqual([Number(edited.size > 0), expected]);
          seen.add(`${first[0]} ${String(before) !== String(expected)}`);
          if (commitsResult) repo.commit();
        }

        repo.commit();
        expect((await refresh())[0]).toBe(Number(edited.size > 0));
        const { diagnostics } = await report(['validate', path], repo.dir);
        expect(diagnostics.filter(({ rule }) => failing.test(rule))).toHaveLength(edited.size);
      },
    );
    await fc.assert(property, { seed: 11, numRuns: 8, endOnFailure: true });
    expect([...seen]).toEqual(expect.arrayContaining(['0 true', '1 false']));
  },
);
