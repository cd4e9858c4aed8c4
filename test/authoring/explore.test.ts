import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { artifactAnchor, codeAnchor, finding, findingsDocument, hashOf, textAnchor } from '../support/findings.js';
import { LIBRARY_CODE, library, PACKAGE_PATH } from '../support/packages.js';
import { folder } from '../support/repository.js';
import { AUDIT, complaint, FIT, onFit, resultOf, scannedLibrary, succeeds } from './support.js';

const LOANS = LIBRARY_CODE['src/loans.py'];
const CLAIM = 'A member may hold five books at most.';
const onLoans = finding([codeAnchor('src/loans.py', LOANS, 20)]);
const loose = (files = {}) => folder({ ...LIBRARY_CODE, [PACKAGE_PATH]: library(), ...files });

describe('show', () => {
  test('prints a claim beside its evidence, where that is now', async () => {
    const repo = scannedLibrary();
    repo.write({
      'src/loans.py': `${'#\n'.repeat(3)}${LOANS}`,
      'old/cards.py': LIBRARY_CODE['old/cards.py'].replace('cards_2', 'x'),
    });
    const [claim, evidence] = (await succeeds(['show', PACKAGE_PATH], repo.dir)).split('\n\n');
    expect(claim.split('\n')).toEqual([
      `claim: ${CLAIM}`,
      '  about: Loans; perspective: OBSERVED',
      '  src/loans.py:8-10 (limit): moved',
      '    The document cites it as src/loans.py:5-7.',
      '     8 | loans_5 = step("loans", 5)',
      '     9 | loans_6 = step("loans", 6)',
      '    10 | loans_7 = step("loans", 7)',
    ]);
    expect(evidence).toMatch(
      /old\/cards.py:2-3 \(print\): stale\n.*accept print.*\n.*not the cited evidence:\n {4}2 \| x =/,
    );
  });

  test.each([
    ['limit', ['claim', 'evidence']],
    ['loans', ['entity', 'claim']],
    ['fully_qualified_name:library.loans.Loans', ['entity', 'claim']],
    ['desk', ['interface', 'operation']],
  ])('finds %s', async (id, kinds) => {
    expect((await resultOf(['show', PACKAGE_PATH, id], loose())).items.map(({ kind }) => kind)).toEqual(kinds);
  });

  test('gives the state and text of each kind of anchor', async () => {
    const row = finding([
      textAnchor('paper', 'Top.\nIt works.', 'works'),
      artifactAnchor('m.json', { pointer: '/a' }, { b: 1 }),
      { ...codeAnchor('fit.py', FIT, 2), hash: hashOf('invented') },
      codeAnchor('fit.py', FIT, 90),
    ]);
    const document = findingsDocument([onFit(1), row], { sources: [{ name: 'paper', path: 'p.md' }] });
    const dir = folder({ 'fit.py': FIT, 'p.md': 'Top.\nIt works.', 'm.json': { a: { b: 1 } }, [AUDIT]: document });
    const { items } = await resultOf(['show', AUDIT, row.finding_id], dir);
    expect(
      items.flatMap(({ citations }) => citations.map(({ state, start_line, text }) => [state, start_line, text])),
    ).toEqual([
      ['holds', 2, 'works'],
      ['holds', 2, '{"b":1}'],
      ['fabricated', 2, 'fit_2 = step("fit", 2)'],
      ['out-of-range', null, null],
    ]);
  });

  test.each(['text', 'json'])('lets no escape, workflow command or credential into %s', async (format) => {
    const token = `ghp_${'a1B2c3'.repeat(6)}`;
    const code = `\u001b[2J\u009b\n::error::x\r::stop-commands::y\n##[group]z\nkey = "${token}"\n`;
    const row = finding([codeAnchor('a.py', code, 1, 4)], { repair: 'One.\n::warning::two \u001b[31m' });
    const shown = await succeeds(
      ['show', AUDIT, '--format', format],
      folder({ 'a.py': code, [AUDIT]: findingsDocument([row]) }),
    );
    expect(shown).toContain('stop-commands');
    for (const part of ['\u001b', '\u009b', '\r', '##[', token]) expect(shown).not.toContain(part);
    expect(shown).not.toMatch(/^\s*::/m);
  });
});

describe('impact', () => {
  const namesFor = async (place, cwd) =>
    (await resultOf(['impact', place], cwd)).items.map(({ id, kind }) => id ?? kind);

  test('goes by where cited lines are now', async () => {
    const repo = scannedLibrary(undefined, { [AUDIT]: findingsDocument([onLoans]) });
    repo.git('mv', 'src/loans.py', 'src/lend.py');
    const cwd = join(repo.write({ 'src/lend.py': `#\n#\n${LOANS}` }), 'src');
    expect(await namesFor('lend.py:5', cwd)).toEqual(['loans']);
    expect(await namesFor('lend.py:9-22', cwd)).toEqual(['loans', 'claim', 'operation', onLoans.finding_id]);
  });

  test.each([
    ['src', ['loans', 'catalog', 'claim', 'operation']],
    ['old/cards.py', ['cards']],
    ['other.py', []],
  ])('of %s', async (place, names) => {
    expect(await namesFor(place, loose({ 'other.py': '' }))).toEqual(names);
  });

  test('lists an entity whose folder holds the file, and what cites a deleted file', async () => {
    const repo = scannedLibrary((document) => Object.assign(document.entities[1], { repository_path: 'src' }));
    repo.write({ 'src/new.py': 'x\n', 'old/cards.py': null });
    expect([await namesFor('src/new.py:1', repo.dir), await namesFor('old/cards.py', repo.dir)]).toEqual([
      ['catalog'],
      ['cards'],
    ]);
  });

  test('prints statements and no cited text, and says which documents it could not search', async () => {
    const told = await succeeds(['impact', 'src/loans.py:6'], loose({ [AUDIT]: '{' }));
    expect(told).toContain(CLAIM);
    expect(told).toContain(`Not searched: ${AUDIT} is refused`);
    expect(told).not.toContain('step(');
  });
});

test.each([
  [`show ${PACKAGE_PATH} loans-db`, 'Did you mean "external_id:loans-db"?'],
  [`show ${PACKAGE_PATH} limti`, 'Did you mean "limit"?'],
  ['show other.json', 'is in no known format'],
  ['impact src/laons.py:3', 'Did you mean'],
  ['impact src/loans.py:31', 'has 30 lines'],
  ['impact src:3', 'is a folder'],
  [`show ${PACKAGE_PATH} Loan_store`, `Did you mean "${library().entities[3].key}"?`],
  [`history ${PACKAGE_PATH} x`, 'not in the git repository'],
])('%s cannot run', async (args, told) => {
  expect(await complaint(args.split(' '), loose({ 'other.json': {} }))).toContain(told);
});
