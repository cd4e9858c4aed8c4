// What git adds to a comparison.
import { describe, expect, test } from 'vitest';
import { claim, entity, evidenceRow, LIBRARY_CODE } from '../../support/packages.js';
import { numberedLines, repository } from '../../support/repository.js';
import { changesOf, diagnosticOf, propose, rulesOf } from '../../support/run.js';
import { described, EDITED_LOANS, LOANS, scanned } from './described.js';

const set = Object.assign;
const CATALOG = LIBRARY_CODE['src/catalog.py'];
const partial = (p) => set(p.coverage[0], { status: 'PARTIAL' });
const withoutCards = (p) => [p.entities.splice(2, 1), p.evidence.pop()];

/** Commits the code, and proposes a scan of that commit. */
const rescan = (repo, code, edit) => propose(repo, scanned(repo.commit(code), edit));

test("a new package's items are added, but for untracked ones and operations", async () => {
  const repo = repository(LIBRARY_CODE);
  const result = await propose(
    repo,
    scanned(repo.first, (p) => [partial(p), p.entities.push(entity('x', 'Helper'))]),
  );
  expect(changesOf(result).filter((line) => !line.startsWith('added'))).toEqual(['untracked Helper']);
  expect([changesOf(result).length, changesOf(result, 'operations')]).toEqual([17, []]);
});

describe('a moved path is the same entity', () => {
  const move = { 'src/catalog.py': null, 'web/shelf.py': CATALOG };
  const follow = (p) => set(p.entities[1], { repository_path: 'web/shelf.py' });

  test('when it moved in an earlier change', async () => {
    expect(changesOf(await rescan(described(), move, follow))).toEqual(['changed Catalog']);
  });

  test('when the scan read the move before it was committed', async () => {
    const repo = described();
    expect(changesOf(await propose(repo, { ...move, ...scanned(repo.first, follow) }))).toEqual(['changed Catalog']);
  });

  test('when an evidence row keeps the old path', async () => {
    const repo = described();
    const result = await propose(repo, {
      'old/cards.py': null,
      'new/cards.py': LIBRARY_CODE['old/cards.py'],
      ...scanned(repo.first, (p) => set(p.entities[2], { repository_path: 'new/cards.py' })),
    });
    expect([changesOf(result), rulesOf(result)]).toEqual([['changed Index cards'], []]);
  });

  test('when it is a folder', async () => {
    const at = (repository_path) => (p) => p.entities.push(entity('ui', 'Screens', { repository_path }));
    const repo = described(at('ui'), { 'ui/a.py': numberedLines('a') });
    expect(changesOf(await rescan(repo, { ui: null, 'web/a.py': numberedLines('a') }, at('web/')))).toEqual([
      'changed Screens',
    ]);
  });
});

test.each([
  [{ 'old/cards.py': null }, 'removed'],
  [{}, 'not_examined'],
])('under partial coverage, an entity left out after %j is %s', async (code, kind) => {
  const result = await rescan(described(partial), code, (p) => [partial(p), withoutCards(p)]);
  expect([changesOf(result), rulesOf(result)]).toEqual([[`${kind} Index cards`], []]);
});

test.each([
  ['src/fees.py', 'added'],
  ['src/fines.py', 'newly_examined'],
  ['src/renamed.py', 'newly_examined'],
])('under partial coverage, a new entity at %s is %s', async (repository_path, kind) => {
  const repo = described(partial, { 'src/fines.py': numberedLines('fines'), 'src/holds.py': numberedLines('holds') });
  const code = { 'src/fees.py': 'FEE = 1\n', 'src/holds.py': null, 'src/renamed.py': numberedLines('holds') };
  const result = await rescan(repo, code, (p) => [
    partial(p),
    p.entities.push(entity('x', 'Fees', { repository_path })),
  ]);
  expect(changesOf(result)).toEqual([`${kind} Fees`]);
});

test('an entity is dropped while its cited lines hold', async () => {
  const cards = LIBRARY_CODE['old/cards.py'];
  const result = await rescan(described(), { 'old/cards.py': `# new\n${cards}` }, withoutCards);
  expect(diagnosticOf(result, 'package/dropped').cited).toEqual({ path: 'old/cards.py', start_line: 3, end_line: 4 });
  expect(rulesOf(await rescan(described(), { 'old/cards.py': 'pass\n' }, withoutCards))).toEqual([]);
});

test.each([
  ['class LoansDesk:\n', ['changed Desk']],
  ['class Loans:\nclass LoansDesk:\n', ['added Desk', 'removed Loans']],
])('a possible rename in a file with %j is %j', async (classes, expected) => {
  const rename = (p) => set(p.entities[0], { name: 'Desk', fully_qualified_name: 'library.loans.LoansDesk' });
  expect(changesOf(await rescan(described(), { 'src/loans.py': LOANS + classes }, rename), 'entities')).toEqual(
    expected,
  );
});

test('a qualified name of any length is looked for in its file', async () => {
  const named = (name) => (p) => set(p.entities[0], { name: name[0], fully_qualified_name: name });
  const result = await rescan(described(named('a'.repeat(200_000))), {}, named('b'));
  expect(changesOf(result)).toEqual(['changed b']);
});

test('a representation whose file is gone is removed, though its data object was not examined', async () => {
  const repo = described((p) => [partial(p), set(p.representations[0], { repository_path: 'form.json' })], {
    'form.json': '{}',
  });
  const result = await rescan(repo, { 'form.json': null }, (p) => [
    partial(p),
    set(p, { data_objects: [], representations: [], data_flows: [], mappings: [] }),
  ]);
  expect(changesOf(result, 'representations')).toEqual(['not_examined Loan record', 'removed Loan request']);
});

test.each([
  ['no symbol', {}],
  ['one symbol', { symbol: 'step' }],
])('reworded claims with %s pair by their lines, wherever those have shifted', async (_, more) => {
  const claiming = (word, lines) => (p) => {
    p.evidence.push(...lines.map((line, n) => evidenceRow(`k${n}`, 'src/catalog.py', line, line + 1, more)));
    p.claims.push(...lines.map((_, n) => claim('catalog', `${word} ${n}.`, [`k${n}`])));
  };
  const shifted = { 'src/catalog.py': numberedLines('top', 5) + CATALOG };
  const result = await rescan(described(claiming('Old', [5, 10])), shifted, claiming('New', [10, 15]));
  expect(result.documents[0].changes.map(({ fields }) => [fields[0]?.before, fields[0]?.after])).toEqual([
    ['Old 0.', 'New 0.'],
    ['Old 1.', 'New 1.'],
  ]);
});

describe('a claim, behaviour or algorithm in other words', () => {
  const operation = (p) => p.interfaces[0].operations[0];
  /** Besides the library's four statements. */
  const claims = (count, reworded) => (p) => {
    for (let n = 0; n < count; n++) {
      p.evidence.push(evidenceRow(`k${n}`, 'src/catalog.py', n + 1));
      p.claims.push(claim('catalog', n < reworded ? `Staff dust shelf ${n}.` : `Shelf ${n} is dusted.`, [`k${n}`]));
    }
  };
  function reword(p) {
    p.claims[0].statement = 'Five books is the limit.';
    operation(p).behaviour.authentication = 'Members show a card.';
    operation(p).algorithm.steps[1].description = 'A loan is stored.';
  }
  const leading = (result) => result.documents[0].changes.filter(({ leads }) => leads).map(({ name }) => name);
  const BOTH = ['POST /loans', 'Five books is the limit.'];

  test.each([
    ['is wording while its code is unchanged', { 'src/loans.py': `${LOANS}# new\n` }, () => {}, []],
    ['leads once that code changed', { 'src/loans.py': EDITED_LOANS }, () => {}, BOTH],
    ['leads where nothing is cited', {}, (p) => delete operation(p).evidence, [BOTH[0]]],
    ['leads with a new perspective', {}, (p) => set(p.claims[0], { perspective: 'DECLARED' }), [BOTH[1]]],
    ['leads when a behaviour is no longer stated', {}, (p) => delete operation(p).behaviour.retry, [BOTH[0]]],
    ['leads when the steps change places', {}, (p) => operation(p).algorithm.steps.reverse(), [BOTH[0]]],
  ])('in a wholesale rewrite %s', async (_, code, edit, expected) => {
    const result = await rescan(described(claims(10, 0)), code, (p) => [claims(10, 10)(p), reword(p), edit(p)]);
    expect([leading(result), result.counts.wording_only]).toEqual([expected, 12 - expected.length]);
  });

  test.each([
    [9, 13, 9],
    [10, 19, 0],
    [10, 20, 10],
  ])('with %i of %i reworded, %i lead', async (reworded, all, expected) => {
    const result = await rescan(described(claims(all - 4, 0)), {}, claims(all - 4, reworded));
    expect(leading(result)).toHaveLength(expected);
  });
});
