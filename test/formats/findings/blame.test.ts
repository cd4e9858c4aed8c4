import { describe, expect, test } from 'vitest';
import { succeeds } from '../../authoring/support.js';
import { codeAnchor, finding, findingsDocument, hashOf, textAnchor } from '../../support/findings.js';
import { numberedLines, repository } from '../../support/repository.js';
import { diagnosticOf, errorsOf, propose, report, rulesOf } from '../../support/run.js';

const DOC = 'audit.findings.json';
const fit = numberedLines('fit', 60);
const at = (start, end = start, text = fit) => codeAnchor('fit.py', text, start, end);
const edit = (text, ...lines) => lines.reduce((edited, line) => edited.replace(`fit_${line} =`, `new_${line} =`), text);
const shifted = (text) => `import os\n${text}`;
const audited = (rows, code = fit) => repository({ 'fit.py': code, [DOC]: findingsDocument(rows) });
const introduced = (result) => rulesOf(result, { origin: 'introduced' });
const anchorRules = (result, where) => rulesOf(result, where).filter((rule) => rule.startsWith('anchor/'));
const audit = (repo) => report(['check'], repo.dir);
const UNRELATED = { 'README.md': 'Study\n' };

test.each(['generated_by', 'taxonomy'])(
  'adding the missing %s is not blamed for an old stale anchor',
  async (member) => {
    const whole = findingsDocument([finding([at(10)])]);
    const repo = repository({ 'fit.py': fit, [DOC]: { ...whole, [member]: undefined } });
    repo.commit({ 'fit.py': edit(fit, 10) });
    const result = await propose(repo, { [DOC]: whole });
    expect([result.conclusion, anchorRules(result, { origin: 'inherited' })]).toEqual(['success', ['anchor/stale']]);
  },
);

test('an audit calls an anchor stale, not fabricated, after its document was renamed', async () => {
  const repo = audited([finding([at(10)])]);
  repo.commit({ 'fit.py': edit(fit, 10) });
  repo.commit({ [DOC]: null, 'old.findings.json': repo.read(DOC) });
  expect(anchorRules(await audit(repo))).toEqual(['anchor/stale']);
});

describe('a change to cited code', () => {
  test.each([
    ['shifts it', { 'fit.py': shifted(fit) }, 'anchor/moved', { path: 'fit.py', start_line: 11, end_line: 13 }],
    ['renames its file', { 'fit.py': null, 'ml/fit.py': fit }, 'anchor/moved', { path: 'ml/fit.py', start_line: 10 }],
    ['edits it', { 'fit.py': edit(fit, 11) }, 'anchor/stale', { path: 'fit.py' }],
    ['indents it', { 'fit.py': fit.replace('fit_11', '  fit_11') }, 'anchor/stale', { path: 'fit.py' }],
  ])('that %s is blamed once, and the next change is not', async (_, changes, rule, cited) => {
    const repo = audited([finding([at(10, 12)])]);
    const result = await propose(repo, changes);
    expect(introduced(result)).toEqual([rule]);
    expect(diagnosticOf(result, rule).cited).toMatchObject(cited);
    const next = await propose(repo, UNRELATED);
    expect([introduced(next), anchorRules(next), anchorRules(await audit(repo))]).toEqual([[], [rule], [rule]]);
  });

  test('that deletes its file is stale, with both ways out', async () => {
    const row = finding([at(10)]);
    const { message } = diagnosticOf(await propose(audited([row]), { 'fit.py': null }), 'anchor/stale');
    expect(message).toContain(`resolve ${row.finding_id}`);
    expect(message).toContain(`accept ${row.finding_id} --at PATH:START-END`);
  });

  test('is stale though a twin of the excerpt was already there', async () => {
    const twins = `${fit}${fit.split('\n')[9]}\n`;
    const result = await propose(audited([finding([at(10)])], twins), { 'fit.py': edit(twins, 10) });
    expect(introduced(result)).toEqual(['anchor/stale']);
  });

  test('says when several copies remain', async () => {
    const line = `${fit.split('\n')[9]}\n`;
    const copied = fit.replace(line, '').replace('fit_30 =', `${line}$&`).replace('fit_50 =', `${line}$&`);
    const result = await propose(audited([finding([at(10)])]), { 'fit.py': copied });
    expect(diagnosticOf(result, 'anchor/moved').message).toMatch(/several copies remain/);
  });

  test('is blamed only when the state gets worse: holds, moved, broken', async () => {
    const repo = audited([finding([at(10)])]);
    const states = [shifted(fit), shifted(shifted(fit)), shifted(edit(fit, 10)), edit(fit, 10, 11), shifted(fit), fit];
    const blamed = [];
    for (const code of states) blamed.push(introduced(await propose(repo, { 'fit.py': code })));
    expect(blamed).toEqual([['anchor/moved'], [], ['anchor/stale'], [], [], []]);
  });

  test('is followed on from the base, though the file has drifted too far from the audit for a rename', async () => {
    const repo = audited([finding([at(10)])]);
    const rewritten = `${numberedLines('other', 200)}${fit}`;
    repo.commit({ 'fit.py': rewritten });
    const result = await propose(repo, { 'fit.py': null, 'ml/fit.py': rewritten });
    expect(introduced(result)).toEqual([]);
    expect(diagnosticOf(result, 'anchor/moved').cited).toMatchObject({ path: 'ml/fit.py', start_line: 210 });
  });
});

describe('an anchor that the change brought up to date', () => {
  const row = finding([at(10)]);
  const quoted = fit.replaceAll('"', "'");
  async function refreshedThen(updated, isCommitted, final) {
    const repo = audited([row]);
    repo.git('switch', '--quiet', '--create', 'topic');
    await succeeds(['refresh', DOC], repo.write({ 'fit.py': updated }));
    if (isCommitted) repo.commit();
    repo.commit({ 'fit.py': final });
    return repo;
  }

  test.each([
    ['a shift', shifted(fit), true],
    ['a shift that no commit has', shifted(fit), false],
    ['a formatter run', quoted, true],
  ])('after %s is stale once its code is edited, and `accept` settles it', async (_, updated, isCommitted) => {
    const repo = await refreshedThen(updated, isCommitted, edit(updated, 10));
    const { identity, blocking } = diagnosticOf(await audit(repo), 'anchor/stale');
    await succeeds(['accept', identity], repo.dir);
    expect([blocking, introduced(await audit(repo))]).toEqual([true, ['citation/reaffirmed']]);
  });

  test('has only moved when its code is shifted again', async () => {
    const repo = await refreshedThen(shifted(fit), true, shifted(shifted(fit)));
    expect(introduced(await audit(repo))).toEqual(['anchor/moved']);
  });
});

describe('with stale anchors at the base', () => {
  const lines = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50];
  const broken = edit(fit, ...lines);
  const rows = lines.map((line) => finding([at(line)]));
  function neglected(findings = rows) {
    const repo = audited(findings);
    repo.commit({ 'fit.py': broken });
    return repo;
  }

  test.each([
    ['one is resolved', { [DOC]: findingsDocument(rows.slice(1)) }, 9],
    ['one is re-anchored', { [DOC]: findingsDocument(rows.with(0, finding([at(5, 5, broken)]))) }, 9],
    ['they are reordered', { [DOC]: findingsDocument(rows.toReversed()) }, 10],
    ['the document is renamed', { [DOC]: null, 'old/june.findings.json': findingsDocument(rows) }, 10],
    [
      'some move to another document',
      { [DOC]: findingsDocument(rows.slice(3)), 'b.findings.json': findingsDocument(rows.slice(0, 3)) },
      10,
    ],
  ])('nothing is blamed when %s, or afterwards', async (_, changes, left) => {
    const repo = neglected();
    for (const result of [await propose(repo, changes), await propose(repo, UNRELATED)]) {
      const blamed = introduced(result).filter((rule) => rule !== 'citation/reaffirmed');
      expect([blamed, errorsOf(result)]).toEqual([[], Array(left).fill('anchor/stale')]);
    }
  });

  test('nothing is blamed when the ids of two findings change, each by one re-anchored anchor', async () => {
    const pairs = (text) => [finding([at(5, 5, text), at(10)]), finding([at(15, 15, text), at(20)])];
    const result = await propose(neglected(pairs(fit)), { [DOC]: findingsDocument(pairs(broken)) });
    expect([introduced(result), errorsOf(result)]).toEqual([
      ['citation/reaffirmed', 'citation/reaffirmed'],
      ['anchor/stale', 'anchor/stale'],
    ]);
  });

  test.each([
    ['an edited hash', { [DOC]: findingsDocument(rows.with(0, finding([{ ...at(5), hash: hashOf('x') }]))) }],
    ['an edited position', { [DOC]: findingsDocument(rows.with(0, finding([{ ...at(5), start_line: 4 }]))) }],
    ['a new finding on a stale anchor', { [DOC]: findingsDocument([...rows, finding([at(5)], { occurrence: 1 })]) }],
    ['a copy in another document', { 'b.findings.json': findingsDocument([rows[0]]) }],
  ])('%s is never excused', async (_, changes) => {
    expect(anchorRules(await propose(neglected(), changes), { blocking: true })).toHaveLength(1);
  });

  test('repairing the shape of another finding is not blamed for them', async () => {
    const repo = neglected([...rows, { ...finding([at(1)]), severity: 'high' }]);
    const result = await propose(repo, { [DOC]: findingsDocument([...rows, finding([at(1)])]) });
    expect(result.conclusion).toBe('success');
  });
});

describe('where the old text comes from', () => {
  test('source.revision establishes an anchor in an audit, and one that a change adds still needs its exact text', async () => {
    const repo = repository({ 'fit.py': fit });
    repo.commit({ 'fit.py': shifted(edit(fit, 20)) });
    const document = findingsDocument([finding([at(10)]), finding([at(20)])], { source: { revision: repo.first } });
    expect(anchorRules(await propose(repo, { [DOC]: document }), { blocking: true })).toEqual(['anchor/fabricated']);
    expect(anchorRules(await audit(repo))).toEqual(['anchor/moved', 'anchor/stale']);
  });

  test("an unknown source.revision gives way to the document's last change", async () => {
    const document = findingsDocument([finding([at(10)])], { source: { revision: 'deadbeef' } });
    const repo = repository({ 'fit.py': fit, [DOC]: document });
    repo.commit({ 'fit.py': shifted(fit) });
    expect(anchorRules(await audit(repo))).toEqual(['anchor/moved']);
  });

  const twins = `${fit}${fit.split('\n')[9]}\n`;
  test.each([
    ['a rename', 'ml/fit.py', { 'fit.py': null }],
    ['a shift, with a twin of the excerpt about', 'fit.py', {}],
  ])('an edit is still seen after %s and later changes of the document', async (_, path, removed) => {
    const worded = (repair) => findingsDocument([finding([at(10)], { repair })]);
    const repo = audited([finding([at(10)])], twins);
    repo.commit({ ...removed, [path]: shifted(twins) });
    repo.commit({ [DOC]: worded('Split first.') });
    repo.commit({ [DOC]: null, 'june.findings.json': worded('Split by subject.') });
    const quiet = await propose(repo, UNRELATED);
    expect([introduced(quiet), diagnosticOf(quiet, 'anchor/moved').cited]).toMatchObject([
      [],
      { path, start_line: 11 },
    ]);
    expect(introduced(await propose(repo, { [path]: shifted(edit(twins, 10)) }))).toEqual(['anchor/stale']);
  });

  test('an anchor that held at no known commit is found by its hash, and still watched', async () => {
    const repo = audited([finding([at(10)])], shifted(fit));
    expect(anchorRules(await audit(repo))).toEqual(['anchor/source-mismatch']);
    const quiet = await propose(repo, UNRELATED);
    expect([introduced(quiet), diagnosticOf(quiet, 'anchor/moved').cited.start_line]).toEqual([[], 11]);
    expect(introduced(await propose(repo, { 'fit.py': shifted(edit(fit, 10)) }))).toEqual(['anchor/stale']);
  });

  test.each([
    ['fabricated', { ...at(10), hash: hashOf('x') }],
    ['out of range', { ...at(10), end_line: 99 }],
    ['in a missing file', { ...at(10), path: 'gone.py' }],
    ['outside the repository', { ...at(10), path: '../fit.py' }],
    ['in an undeclared source', textAnchor('paper', fit, 'fit_1')],
  ])('an anchor that was always %s is an inherited error', async (_, anchor) => {
    const result = await propose(audited([finding([anchor])]), { 'fit.py': shifted(fit) });
    expect([introduced(result), errorsOf(result).length]).toEqual([[], 1]);
  });
});

describe('a text anchor', () => {
  const paper = `${numberedLines('intro', 10)}We split 🧪 by subject.\n`;
  const document = (path) =>
    findingsDocument([finding([textAnchor('paper', paper, 'by subject')])], { sources: [{ name: 'paper', path }] });
  const cited = () => repository({ 'paper.md': paper, [DOC]: document('paper.md') });

  test.each([
    ['moves within its line', { 'paper.md': paper.replace('We', 'Then we') }, 'anchor/moved'],
    ['is reworded', { 'paper.md': paper.replace('subject', 'trial') }, 'anchor/stale'],
    ['moves with its source', { 'paper.md': null, 'v2.md': `T\n${paper}`, [DOC]: document('v2.md') }, 'anchor/moved'],
    ['is pointed at another file', { 'v2.md': `T\n${paper}`, [DOC]: document('v2.md') }, 'anchor/source-mismatch'],
  ])('that %s', async (_, changes, rule) => {
    expect(introduced(await propose(cited(), changes))).toEqual([rule]);
  });
});
