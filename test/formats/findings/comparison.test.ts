import { describe, expect, test } from 'vitest';
import { codeAnchor, finding, findingsDocument, taxonomy, undecided } from '../../support/findings.js';
import { altered, numberedLines, repository } from '../../support/repository.js';
import { changesOf, diagnosticOf, diff, propose, rulesOf } from '../../support/run.js';

const DOC = 'audit.findings.json';
const fit = numberedLines('fit');
const on = (line, members) => finding([codeAnchor('fit.py', fit, line)], members);
const [first, second] = [on(3), on(9)];
const compare = async (before, after) =>
  (await diff(findingsDocument(before), findingsDocument(after))).documents[0].changes;
const audited = (files = {}) => repository({ 'fit.py': fit, [DOC]: findingsDocument([first, second]), ...files });
const introduced = (result) => rulesOf(result, { origin: 'introduced' });

describe('comparison', () => {
  test('clean and defective twins differ only in the defect', async () => {
    const defective = `import leak\n${fit}`;
    const defect = finding([codeAnchor('defective/fit.py', defective, 1)]);
    const result = await diff(
      findingsDocument([finding([codeAnchor('clean/fit.py', fit, 3, 4)]), undecided()]),
      findingsDocument([undecided(), defect, finding([codeAnchor('defective/fit.py', defective, 4, 5)])]),
    );
    expect(changesOf(result)).toEqual([`added ${defect.finding_id}`]);
  });

  test('the order of anchors and of missing information, and an explicit occurrence 0, are no change', async () => {
    const anchors = [...first.anchors, ...second.anchors];
    const missing = ['split-unit', 'fold-count'].map((field) => ({ field, description: 'Not stated.' }));
    const before = finding(anchors, { missing_information: missing });
    const after = finding(anchors.toReversed(), { missing_information: missing.toReversed(), occurrence: 0 });
    expect(await compare([before], [after])).toEqual([]);
  });

  test.each([
    [{ rationale: 'Other words.', repair: 'Others.', verification: { kind: 'MANUAL', step: 'Look.' } }, true],
    [{ severity: 'LOW' }, false],
    [{ status: 'NOT_APPLICABLE', rationale: 'Other words.' }, false],
  ])('a change of %j has wording_only %s', async (members, wording_only) => {
    const [change] = await compare([first], [on(3, members)]);
    expect(change).toMatchObject({ kind: 'changed', name: first.finding_id, matched_by: 'finding_id', wording_only });
    expect(change.fields.map(({ field }) => field)).toEqual(Object.keys(members).sort());
  });

  test.each([
    ['the one left of its rule and file is re-anchored', [first], [second], ['changed']],
    ['two on one side are not', [first], [second, on(12)], ['added', 'added', 'removed']],
    ['another rule is not', [first], [on(9, { rule_id: 'UNSEEDED' })], ['added', 'removed']],
    ['another file is not', [first], [finding([codeAnchor('b.py', fit, 9)])], ['added', 'removed']],
  ])('%s', async (_, before, after, kinds) => {
    expect((await compare(before, after)).map(({ kind }) => kind).sort()).toEqual(kinds);
  });
});

describe('a change of the taxonomy', () => {
  const WHERE = {
    inside: (rules) => ({ [DOC]: findingsDocument([first], { taxonomy: rules }) }),
    file: (rules) => ({ [DOC]: findingsDocument([first], { taxonomy: 'rules.json' }), 'rules.json': rules }),
  };
  const retitle = ({ rules }) => Object.assign(rules[0], { title: 'A matter of style' });
  const ruleChanges = (result) =>
    result.documents
      .flatMap(({ changes }) => changes)
      .filter(({ collection }) => collection === 'rules')
      .map(
        ({ kind, name, leads, wording_only }) => `${kind} ${name}${leads ? ' leads' : wording_only ? ' folded' : ''}`,
      );

  describe.each(Object.keys(WHERE))('that is %s', (where) => {
    test.each([
      ['changed LEAKAGE leads', retitle],
      ['changed LEAKAGE', ({ rules }) => Object.assign(rules[0], { version: '4' })],
      ['changed LEAKAGE', ({ rules }) => rules[0].needs.pop()],
      ['changed LEAKAGE folded', ({ rules }) => Object.assign(rules[0], { description: 'More words.' })],
      ['removed UNSEEDED leads', ({ rules }) => rules.pop()],
      ['added SKEW', ({ rules }) => rules.push({ id: 'SKEW', version: '1', title: 'Classes are skewed' })],
    ])('is listed once: %s', async (expected, edit) => {
      const result = await propose(audited(WHERE[where](taxonomy())), WHERE[where](altered(taxonomy(), edit)));
      expect(ruleChanges(result)).toEqual([expected]);
    });
  });

  test.each([
    ['inside', 'file'],
    ['file', 'inside'],
  ])('is seen when the taxonomy goes from %s to %s', async (from, to) => {
    const result = await propose(audited(WHERE[from](taxonomy())), WHERE[to](altered(taxonomy(), retitle)));
    expect(ruleChanges(result)).toContain('changed LEAKAGE leads');
  });

  test('lists no rule that comes or goes with its findings', async () => {
    const only = (index, row) => findingsDocument([row], { taxonomy: taxonomy({ rules: [taxonomy().rules[index]] }) });
    expect(ruleChanges(await diff(only(0, first), only(1, on(9, { rule_id: 'UNSEEDED' }))))).toEqual([]);
  });
});

describe('findings/detected', () => {
  const strict = { '.github/evidence-check.json': { fail_on_severity: 'HIGH' } };

  test.each([
    ['MEDIUM', 'warning'],
    ['HIGH', 'error'],
    ['CRITICAL', 'error'],
  ])('under fail_on_severity HIGH, a new %s finding is a %s and old ones block nothing', async (severity, level) => {
    const result = await propose(audited(strict), { [DOC]: findingsDocument([first, second, on(20, { severity })]) });
    expect(result.diagnostics.map((one) => `${one.origin} ${one.level}`).sort()).toEqual([
      'inherited warning',
      'inherited warning',
      `introduced ${level}`,
    ]);
  });

  test('is new when it takes the place of one that moved to another document', async () => {
    const changes = { [DOC]: findingsDocument([first, on(20)]), 'b.findings.json': findingsDocument([second]) };
    expect(rulesOf(await propose(audited(strict), changes), { blocking: true })).toEqual(['findings/detected']);
  });

  test('is new when the base had the finding with another status', async () => {
    const repo = audited({ ...strict, [DOC]: findingsDocument([on(3, { status: 'NOT_APPLICABLE' })]) });
    expect(rulesOf(await propose(repo, { [DOC]: findingsDocument([first]) }), { blocking: true })).toEqual([
      'findings/detected',
    ]);
  });

  test.each([
    [
      'given one more anchor',
      {
        [DOC]: findingsDocument([
          first,
          finding([...second.anchors, ...on(10).anchors], { severity: second.severity }),
        ]),
      },
    ],
    ['moved', { [DOC]: findingsDocument([first]), 'other/b.findings.json': findingsDocument([second]) }],
  ])('a finding that is %s is neither new nor dropped', async (_, changes) => {
    expect(introduced(await propose(audited(strict), changes))).toEqual([]);
  });
});

describe('findings/dropped', () => {
  const without = { [DOC]: findingsDocument([first]) };

  test.each([
    ['removed', without, 9],
    ['removed while its code shifts', { ...without, 'fit.py': fit.replace('fit_5', '\n$&') }, 10],
    ['called NOT_APPLICABLE', { [DOC]: findingsDocument([first, on(9, { status: 'NOT_APPLICABLE' })]) }, 9],
  ])('is raised for a finding that is %s', async (_, changes, line) => {
    expect(diagnosticOf(await propose(audited(), changes), 'findings/dropped')).toMatchObject({
      identity: second.finding_id,
      origin: 'introduced',
      cited: { path: 'fit.py', start_line: line },
    });
  });

  test.each([
    ['untouched', fit, 'dropped, not fixed'],
    ['in other quotes', fit.replaceAll('"', "'"), 'If the finding was about those, it is fixed'],
    ['under a comment that silences a scanner', fit.replace('9)\n', '9)  # nosec\n'), 'Otherwise restore it'],
  ])('says what to do when the code is %s', async (_, code, advice) => {
    const result = await propose(audited(), { ...without, 'fit.py': code });
    expect(diagnosticOf(result, 'findings/dropped').message).toContain(advice);
  });

  test('is raised though a finding from another document takes its place', async () => {
    const repo = audited({ 'b.findings.json': findingsDocument([on(20)]) });
    const changes = { [DOC]: findingsDocument([first, on(20)]), 'b.findings.json': findingsDocument([]) };
    expect(diagnosticOf(await propose(repo, changes), 'findings/dropped').identity).toBe(second.finding_id);
  });

  test('is not raised for one that was fixed, or was never DETECTED', async () => {
    const repo = audited({ [DOC]: findingsDocument([first, second, on(12, { status: 'NOT_APPLICABLE' })]) });
    expect(introduced(await propose(repo, { ...without, 'fit.py': fit.replace('fit_9', 'mended') }))).toEqual([]);
  });

  test("is raised for a deleted document's findings, except those that another document has", async () => {
    const result = await propose(audited({ 'b.findings.json': findingsDocument([first]) }), { [DOC]: null });
    expect(diagnosticOf(result, 'findings/dropped')).toMatchObject({ identity: second.finding_id, path: DOC });
  });

  test('is left unchecked when the cited file cannot be read', async () => {
    const repo = audited({ [DOC]: findingsDocument([first]) });
    const result = await propose(repo, { [DOC]: findingsDocument([]), 'fit.py': Buffer.from([0xc3, 0]) });
    expect([rulesOf(result), result.documents[0].unchecked.length]).toEqual([[], 1]);
  });
});
