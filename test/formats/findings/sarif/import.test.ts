import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { codeAnchor, finding, findingsDocument, taxonomy } from '../../../support/findings.js';
import { folder, pretty } from '../../../support/repository.js';
import { cli } from '../../../support/run.js';
import { at, idsOf, LOADER, log, OUT, placeOf, project, result, run } from './support.js';

const RESULTS = [
  result('unpickle', 'load.py', { startLine: 8, startColumn: 18 }),
  result('unpickle', 'load.py', { startLine: 8, startColumn: 38 }),
  result('unclosed', 'load.py', 5, { fixes: [{ description: { text: 'Use with.' } }] }),
];

test('results become findings, with only the rules that they use', async () => {
  const { findings, taxonomy, generated_by, printed } = await project().scan(run(RESULTS));
  expect(findings.map((one) => `${one.rule_id} ${one.severity} ${placeOf(one)}`)).toEqual([
    'unclosed LOW load.py:5',
    'unpickle CRITICAL load.py:8',
    'unpickle CRITICAL load.py:8',
  ]);
  expect(findings[0]).toMatchObject({
    anchors: [codeAnchor('load.py', LOADER, 5)],
    origin: 'EXTERNAL_VALIDATOR',
    rationale: 'Take care.',
    repair: 'Use with.',
    scanner_version: '4.2',
  });
  expect(taxonomy.rules.map(({ title }) => title)).toEqual(['A file stays open', 'Untrusted data is unpickled']);
  expect(generated_by).toEqual({ agent: 'sniffer', version: '4.2' });
  expect(printed).toContain('3 findings (3 new, 0 gone, 0 kept)');
});

test('the bytes depend on no order of results, repeated run or later commit', async () => {
  const [one, other] = [project(), project()];
  await one.scan(run(RESULTS));
  const bytes = one.read(OUT);
  one.commit();
  await one.scan(run(RESULTS.toReversed()));
  await other.scan([run(RESULTS.toReversed()), run(RESULTS.slice(1))]);
  expect([one.read(OUT), other.read(OUT)]).toEqual([bytes, bytes]);
});

test('a result that cannot be anchored says what is missing', async () => {
  const repo = project({ 'load.py': LOADER, 'fit.ipynb': '{\n"cells": []\n}\n', 'logo.png': Buffer.from([0, 255, 0]) });
  const { findings, printed } = await repo.scan(
    run([
      result('a', 'load.py', undefined),
      result('b', 'gone.py', 1),
      result('c', 'load.py', 99),
      result('d', 'load.py', 2),
      result('e', 'load.py', { startLine: 1, snippet: { text: 'import json' } }),
      result('f', 'fit.ipynb', 2),
      result('g', 'logo.png', 1),
      { ruleId: 'h', message: { text: 'Somewhere.' } },
      result('i', 'scan.sarif', 1),
    ]),
  );
  expect(
    findings
      .toSorted((a, b) => a.rule_id.localeCompare(b.rule_id))
      .map(placeOf)
      .join(),
  ).toBe('no location,no file,no code,no code,no code,no location,no file,no location,no file');
  expect(new Set(findings.map(({ status }) => status))).toEqual(new Set(['INSUFFICIENT_EVIDENCE']));
  expect(
    findings
      .flatMap(({ rule_id, file }) => (file ? rule_id : []))
      .sort()
      .join(''),
  ).toBe('acdefg');
  expect(printed).toContain('The repository has no file "gone.py".');
});

test('each location is an anchor', async () => {
  const locations = [at('load.py', { startLine: 7 }), at('gone.py', { startLine: 1 }), at('load.py', { startLine: 1 })];
  const [only] = (await project().scan(run([result('unpickle', '', 1, { locations })]))).findings;
  expect([placeOf(only), only.status, only.missing_information.length]).toEqual(['load.py:7 load.py:1', 'DETECTED', 1]);
});

test('suppressed, passing and absent results are left out and counted', async () => {
  const kinds = [
    { suppressions: [] },
    { suppressions: [{ kind: 'external', status: 'rejected' }] },
    { suppressions: [{ kind: 'external', status: 'underReview' }] },
    { suppressions: [{ kind: 'inSource' }] },
    { kind: 'pass' },
    { baselineState: 'absent' },
  ];
  const { findings, printed } = await project().scan(run(kinds.map((kind, n) => result(`r${n}`, 'load.py', 1, kind))));
  expect(findings.map(({ rule_id }) => rule_id)).toEqual(['r0', 'r1', 'r2']);
  expect(printed).toContain('left out 1 absent, 1 passing and 1 suppressed');
});

test('no secret that a scanner quotes is written or printed', async () => {
  const [shaped, plain] = [`ghp_${'a1B2c3'.repeat(6)}`, 'tulip field 9'];
  const repo = project({ 'keys.py': `connect("${plain}")\n` });
  const rule = {
    id: 'leaked-password',
    shortDescription: { text: `Key ${shaped}` },
    fullDescription: { text: `Match: ${plain}` },
  };
  const told = {
    message: { text: `Found ${plain} and {0}.`, arguments: [shaped] },
    fixes: [{ description: { text: `Drop ${plain}` } }],
  };
  const results = [
    result('leaked-password', 'keys.py', 1, told),
    result('leaked-password', `${shaped}.py`, { snippet: { text: plain } }, told),
    result('leaked-password', 'moved.py', 1, { message: { text: 'Found {0}.', arguments: [plain] } }),
    {
      ...result('leaked-password', 'moved.py', 2, told),
      locations: [{ physicalLocation: { contextRegion: { snippet: { text: `connect("${plain}")` } } } }],
    },
  ];
  const document = await repo.scan({ tool: { driver: { name: 'sniffer', rules: [rule] } }, results });
  expect(document.findings[0].rationale).toBe('Found [redacted] and [redacted].');
  expect(JSON.stringify(document)).not.toMatch(/tulip|ghp_/);
});

test("a scanner's warnings are told, since an empty scan would look clean", async () => {
  const invocations = [
    { executionSuccessful: true, toolExecutionNotifications: [{ message: { text: 'Timed out.' } }] },
  ];
  expect((await project().scan(run([], { invocations }))).printed).toMatch(/1 warning from the scanner.*Timed out/);
});

test('a long message is cut, and control characters reach no terminal', async () => {
  const text = `\u001b[2J\n::error::${'😀'.repeat(3000)}`;
  const { findings, printed } = await project().scan(run([result('x\n::stop', 'load.py', 1, { message: { text } })]));
  expect(findings[0].rationale).toMatch(/^.\[2J\n::error::(?:😀)+…$/u);
  expect(printed).not.toContain('\u001b');
  expect(printed).not.toMatch(/^\s*::/m);
});

test('--revision reads the code of that commit', async () => {
  const repo = project();
  repo.commit({ 'load.py': `import os\n${LOADER}` });
  const { findings, source } = await repo.scan(run([RESULTS[2]]), '--revision', 'HEAD~');
  expect([findings[0].anchors, source]).toEqual([[codeAnchor('load.py', LOADER, 5)], { revision: repo.first }]);
});

test("paths start at the document's root", async () => {
  const settings = { roots: { [`app/${OUT}`]: 'app' } };
  const repo = project({ 'app/load.py': LOADER, '.github/evidence-check.json': settings });
  repo.write({ 'scan.sarif': log(run([result('unclosed', 'app/load.py', 5)])) });
  await repo.must('import', 'scan.sarif', '--output', `app/${OUT}`);
  expect(JSON.parse(repo.read(`app/${OUT}`)).findings.map(placeOf)).toEqual(['load.py:5']);
  await repo.must('validate', `app/${OUT}`);
});

describe('a new scan', () => {
  const HUMAN = finding([codeAnchor('load.py', LOADER, 6)], { origin: 'HUMAN_KEY' });

  test('keeps the ids of twins when the first is fixed, and gives its id to no other', async () => {
    const repo = project({ 'a.py': 'eval(x)\n', 'b.py': 'eval(x)\n', 'c.py': 'eval(x)\n' });
    const [first, second] = idsOf(await repo.scan(run([result('r', 'a.py', 1), result('r', 'b.py', 1)])));
    repo.commit();
    repo.commit({ 'b.py': 'import x\neval(x)\n' });
    const after = await repo.scan(run([result('r', 'b.py', 2), result('r', 'c.py', 1)]), '--prune');
    expect(after.findings.map(placeOf)).toEqual(['b.py:2', 'c.py:1']);
    expect(idsOf(after)[0]).toBe(second);
    expect(idsOf(after)[1]).not.toBe(first);
    expect(after.printed).toMatch(new RegExp(`New:\\n.*c\\.py:1.*\\n\\nGone:\\n  ${first}.*a\\.py:1`));
  });

  test('tells two results of one line by their messages', async () => {
    const repo = project();
    const saying = (text, startColumn) => result('r', 'load.py', { startLine: 8, startColumn }, { message: { text } });
    const [, second] = idsOf(await repo.scan(run([saying('One.', 1), saying('Two.', 9)])));
    expect(idsOf(await repo.scan(run([saying('Two.', 9)]), '--prune'))).toEqual([second]);
  });

  test.each([
    ['keeps a long finding whose message and end changed', { startLine: 4, endLine: 8 }, '0 new, 0 gone, 1 kept'],
    ['does not take another result inside a long finding for that one', { startLine: 6 }, '1 new, 0 gone, 1 kept'],
  ])('%s', async (_, region, tally) => {
    const repo = project();
    await repo.scan(run([result('r', 'load.py', { startLine: 4, endLine: 7 })]));
    const { printed } = await repo.scan(run([result('r', 'load.py', region, { message: { text: 'Other.' } })]));
    expect(printed).toContain(tally);
  });

  test('replaces only the findings of its own scanner and category', async () => {
    const repo = project({ 'load.py': LOADER, [OUT]: findingsDocument([HUMAN]) });
    const inCategory = (id, results) => run(results, { automationDetails: { id } });
    await repo.scan([
      run([RESULTS[2]], {}, 'other'),
      inCategory('py/1', [RESULTS[0]]),
      inCategory('js/1', [RESULTS[2]]),
    ]);
    const { findings, taxonomy, generated_by } = await repo.scan(inCategory('py/2', []), '--prune');
    expect(findings.map(({ scanner }) => scanner)).toEqual([undefined, 'other', 'sniffer (js)']);
    expect(findings[0]).toEqual(HUMAN);
    expect(taxonomy.rules.map(({ id }) => id)).toEqual(['LEAKAGE', 'UNSEEDED', 'unclosed']);
    expect(generated_by.agent).toBe('method-audit');
  });

  test('of one scanner among several changes nothing', async () => {
    const repo = project();
    await repo.scan([run(RESULTS, {}, 'zeta'), run(RESULTS, {}, 'alpha')]);
    const bytes = repo.read(OUT);
    expect((await repo.scan(run(RESULTS, {}, 'alpha'))).generated_by.agent).toBe('alpha, zeta');
    expect(repo.read(OUT)).toBe(bytes);
  });

  test('takes over a finding that a script wrote for the same result', async () => {
    const scripted = [5, 7].map((line) =>
      finding([codeAnchor('load.py', LOADER, line)], { origin: 'EXTERNAL_VALIDATOR' }),
    );
    const repo = project({ 'load.py': LOADER, [OUT]: findingsDocument(scripted) });
    const { findings } = await repo.scan(run([result('LEAKAGE', 'load.py', 5)]));
    expect(findings).toMatchObject([scripted[1], { finding_id: scripted[0].finding_id, scanner: 'sniffer' }]);
  });

  test('that could not read a file says so, and keeps what was found there', async () => {
    const repo = project();
    const before = idsOf(await repo.scan(run(RESULTS)));
    const error = { level: 'error', message: { text: 'Timed out.' }, locations: [at('load.py')] };
    const after = await repo.scan(
      run([], { invocations: [{ executionSuccessful: true, toolExecutionNotifications: [error] }] }),
      '--prune',
    );
    expect(idsOf(after)).toEqual(before);
    expect(after.printed).toMatch(/1 error from the scanner.*Timed out/);
  });

  test("keeps the file's indentation and line ends", async () => {
    const saved = JSON.stringify(findingsDocument([HUMAN]), null, '\t').replaceAll('\n', '\r\n');
    const repo = project({ 'load.py': LOADER, [OUT]: saved });
    const { printed: _, ...document } = await repo.scan(run(RESULTS));
    expect(repo.read(OUT)).toBe(`${JSON.stringify(document, null, '\t')}\n`.replaceAll('\n', '\r\n'));
  });

  test('uses a taxonomy file that has its rules', async () => {
    const files = {
      'load.py': LOADER,
      'rules.json': taxonomy({ version: '7' }),
      [OUT]: findingsDocument([], { taxonomy: 'rules.json' }),
    };
    const document = await project(files).scan(run([result('LEAKAGE', 'load.py', 5)]));
    expect([document.taxonomy, document.findings[0].taxonomy_version]).toEqual(['rules.json', '7']);
  });
});

describe('exit 2 names the cause, and leaves the document as it was', () => {
  const good = log(run(RESULTS));
  const failing = (invocation) => log(run(RESULTS), run([], { invocations: [invocation] }));
  const document = pretty(findingsDocument([]));

  test.each([
    ['an empty file', '', document, /scan\.sarif.*cannot be read as SARIF/],
    ['a cut file', pretty(good).slice(0, 300), document, /scan\.sarif:\d+:\d+ cannot be read as SARIF/],
    ['other JSON', { results: [] }, document, /"version" and "runs"/],
    ['another version', { ...good, version: '1.0.0' }, document, /declares the version "1\.0\.0"/],
    ['a wrong type', log(run([result('r', 'a', { startLine: '4' })])), document, /scan\.sarif:\d+:\d+.*startLine/],
    ['no run', log(), document, /has no run/],
    ['no results', log(run(null)), document, /did not start/],
    [
      'results elsewhere',
      log(run([], { externalPropertyFileReferences: { results: [{}] } })),
      document,
      /external files/,
    ],
    ['a failed run', failing({ executionSuccessful: false }), document, /"sniffer".* failed.*--incomplete/],
    ['a killed run', failing({ exitSignalName: 'SIGKILL' }), document, /failed: "SIGKILL"/],
    ['a run that did not start', failing({ processStartFailureMessage: 'No Java.' }), document, /No Java/],
    ['a failed run with an exit code', failing({ executionSuccessful: false, exitCode: 7 }), document, /exit code 7/],
    [
      'a failed run that only warns',
      failing({ executionSuccessful: false, toolExecutionNotifications: [{ exception: { message: 'No rules.' } }] }),
      document,
      /No rules/,
    ],
    ['an output that is other JSON', good, '{"name": "shop"}', /no known format/],
    ['an output with a conflict', good, `<<<<<<< HEAD\n${document}`, /is refused/],
    [
      'a taxonomy file without the rules',
      good,
      pretty(findingsDocument([], { taxonomy: 'rules.json' })),
      /lacks the rule "unclosed"/,
    ],
  ])('%s', async (_, sarif, output, cause) => {
    const repo = project({ 'load.py': LOADER, 'rules.json': taxonomy(), [OUT]: output, 'scan.sarif': sarif });
    const { status, stderr } = await cli(['import', 'scan.sarif', '--output', OUT], repo.dir);
    expect([status, repo.read(OUT)]).toEqual([2, output]);
    expect(stderr).toMatch(cause);
  });

  test.each([
    [['--output', '../out.findings.json'], /outside the repository/],
    [['--output', OUT, '--prune', '--incomplete'], /cannot go with/],
    [['--output', 'src'], /is a folder/],
    [['--output', OUT, '--revision', 'HEAD'], /--revision needs a git repository/],
  ])('%j', async (flags, cause) => {
    const dir = folder({ 'scan.sarif': good, 'src/a.py': 'a\n' });
    const { status, stderr } = await cli(['import', 'scan.sarif', ...flags], dir);
    expect([status, existsSync(join(dir, OUT))]).toEqual([2, false]);
    expect(stderr).toMatch(cause);
  });
});
