// The edit that a warning carries: which lines it shows, and what it hides.
import { describe, expect, test } from 'vitest';
import { once } from '../../src/collections/memo.js';
import { annotationsOf } from '../../src/render/annotations.js';
import { renderMarkdown } from '../../src/render/markdown.js';
import { renderSarif } from '../../src/render/sarif.js';
import { renderText } from '../../src/render/text.js';
import { codeAnchor, finding, findingsDocument } from '../support/findings.js';
import { claim, entity, evidencePackage, evidenceRow, PACKAGE_PATH } from '../support/packages.js';
import { repository } from '../support/repository.js';
import { cli, propose, report } from '../support/run.js';
import { AUDIT, CITING, citedHotel, ROOMS, SETTINGS } from '../support/team.js';

/** One repository for all cases, each `[path, before, after, first line, last line]`. By default a whole file is cited. */
async function proposed(cases, statement = (at) => `Statement ${'i'.repeat(at + 2)}.`) {
  const repo = repository(Object.fromEntries(cases.map(([path, before]) => [path, before])));
  const evidence = cases.map(([path, before, , start = 1, end], at) =>
    evidenceRow(`e${at}`, path, start, end ?? before.trimEnd().split('\n').length),
  );
  const claims = cases.map((_, at) => claim('all', statement(at), [`e${at}`]));
  const entities = [entity('all', 'All', { external_id: 'all' })];
  repo.commit({ [PACKAGE_PATH]: evidencePackage({ entities, evidence, claims }, repo.first) });
  repo.git('switch', '--quiet', '--create', 'topic');
  const result = await propose(repo, Object.fromEntries(cases.map(([path, , after]) => [path, after])));
  const about = (at) => result.diagnostics.find(({ pointer }) => pointer === `/evidence/${at}`);
  return { repo, result, about };
}

const changed = (edit) => edit.split('\n').filter((line) => /^[-+…]/.test(line));
const steps = (count, name) => Array.from({ length: count }, (_, at) => `    ${name}(a, ${at})\n`).join('');

describe('the lines of an edit', () => {
  const CASES = [
    [
      'other layout is set aside',
      [
        'a.py',
        "def f(a):\n  g(a, 'x')\n  return a < 5\n",
        'def f(a):\n    # why\n    g(\n        a,\n        "x",\n    )\n    return a < 6\n',
      ],
      ['-  return a < 5', '+    return a < 6'],
    ],
    [
      'a statement that leaves its block shows',
      ['b.py', 'def f(a):\n    if a:\n        g(1)\n        h(2)\n', 'def f(a):\n    if a:\n        g(1)\n    h(2)\n'],
      ['-        h(2)', '+    h(2)'],
    ],
    [
      'a new block around the lines shows',
      [
        'c.js',
        'function f(a) {\n  check(a, 1);\n  go(a);\n}\n',
        'function f(a) {\n  if (a.x) {\n    check(a, 1);\n  }\n  go(a);\n}\n',
        2,
        2,
      ],
      ['-  check(a, 1);', '+  if (a.x) {', '+    check(a, 1);', '+  }'],
    ],
    [
      'only the edited line of a long string shows',
      ['d.py', 'Q = """\nselect a\nfrom b\nwhere c\n"""\n', 'Q = """\nselect a\nfrom d\nwhere c\n"""\n'],
      ['-from b', '+from d'],
    ],
    [
      'the cause shows for intact code',
      [
        'e.py',
        'MOST = 5\n\n\ndef f(a):\n    return a < MOST\n',
        'MOST = 7\n\n\ndef f(a):\n    return a < MOST\n',
        5,
        5,
      ],
      ['-MOST = 5', '+MOST = 7'],
    ],
    [
      'a deleted file shows what it had',
      ['f.py', 'def gone(a):\n    return a\n', null],
      ['-def gone(a):', '-    return a'],
    ],
    [
      'a new way out shows with its condition',
      [
        'j.py',
        'def f(a):\n    g(a)\n    return a < 5\n',
        'def f(a):\n    g( a )\n    if a.x:\n        return 1\n    return a < 5\n',
        3,
        3,
      ],
      ['+    if a.x:', '+        return 1'],
    ],
    [
      'a way out in a long new block shows with the two lines above it',
      [
        'k.py',
        'def f(a):\n    return a < 5\n',
        `def f(a):\n${steps(20, 'more')}    if a.x:\n        return 1\n    return a < 5\n`,
        2,
        2,
      ],
      ['+    more(a, 19)', '+    if a.x:', '+        return 1'],
    ],
    [
      'deleted lines show with those that went with them',
      [
        'l.py',
        'def f(a):\n    g(a)\n    if a.x:\n        refuse(a)\n    h(a)\n',
        'def f(a):\n    g(a)\n    h(a)\n',
        4,
        4,
      ],
      ['-    if a.x:', '-        refuse(a)'],
    ],
    [
      'a decorator that is gone shows alone',
      ['m.py', '@a\n@b\ndef f(a):\n    return a\n', '@b\ndef f(a):\n    return a\n'],
      ['-@a'],
    ],
    ['so does the only one', ['n.py', '@a\ndef f(a):\n    return a\n', 'def f(a):\n    return a\n', 3, 3], ['-@a']],
    [
      'a key that leaves its parent shows',
      ['o.yml', 'z:\n a:\n  b: 1\n  c: 2\n', 'z:\n a:\n  b: 1\n c: 2\n'],
      ['-  c: 2', '+ c: 2'],
    ],
    [
      'any text is compared by lines',
      ['g.conf', 'workers 4\nport 80\n', 'workers 8\n\nport 80  \n'],
      ['-workers 4', '+workers 8'],
    ],
    [
      'a long replacement shows both sides, and counts the rest',
      ['h.py', `def f(a):\n${steps(20, 'old')}`, `def f(a):\n${steps(20, 'a.new')}`],
      [
        ...steps(6, 'old')
          .trimEnd()
          .split('\n')
          .map((line) => `-${line}`),
        ...steps(6, 'a.new')
          .trimEnd()
          .split('\n')
          .map((line) => `+${line}`),
        '… and 28 more changed lines',
      ],
    ],
  ];
  const LONG = ['i.js', `f(${'1, '.repeat(300)}500);\n`, `f(${'1, '.repeat(300)}900);\n`];
  const made = once(() => proposed([...CASES.map(([, one]) => one), LONG]));

  test.each(CASES.map(([name, , lines], at) => [name, at, lines]))('%s', async (_, at, lines) => {
    const { about } = await made();
    expect(changed(about(at).edit)).toEqual(lines);
  });

  test('a line of context is in both versions', async () => {
    const { about } = await made();
    for (const [at, [name, [, before, after]]] of CASES.entries()) {
      const context = about(at)
        .edit.split('\n')
        .filter((line) => line[0] === ' ');
      const isIn = (text, line) => text?.replace(/[\s'",]/g, '').includes(line.replace(/[\s'",]/g, ''));
      expect(
        context.filter((line) => !isIn(after, line) || !(isIn(before, line) || line.includes('#'))),
        name,
      ).toEqual([]);
    }
  });

  test('a long line is cut around its edit', async () => {
    const { about } = await made();
    expect(about(CASES.length).edit).toMatch(/^-….{50,200}500\);\n\+….{50,200}900\);$/m);
  });
});

describe('secrets', () => {
  // Each text has `X` where a secret stands, and `N` for a number that must stay visible.
  const TEXTS = {
    'a.yml': 'db:\n  password: X\n  host: h\n  pool: N\n',
    'block.yml': 'password: |\n  one\n  two: X\n  X\n\n  X\nhost: h\npool: N\n',
    'list.yml': 'api_keys:\n- a\n- b\n- X\npool: N\n',
    'map.yml': 'secrets:\n  a: b\n  c:\n    d: X\npool: N\n',
    'env.yml': 'env:\n  - name: DB_PASSWORD\n    note: a\n    value: X\n  - value: X\n    name: SMTP_PASS\n',
    'kube.yml': 'kind: Secret\ndata:\n  a: b\n  c: d\n  url: X\n',
    'a.json': '{\n  "clientSecret":\n    "X",\n  "a": 1,\n  "pool": N\n}\n',
    'line.json': '{"a": 1, "apikey": "X"}\n',
    'a.toml': 'token = """\na\nb\nX\n"""\npool = N\n',
    'list.toml': 'keys = [\n"a",\n"b",\n"X",\n]\npool = N\n',
    'a.ini': '[credentials]\na = b\nc = d\ne = X\n[pool]\nsize = N\n',
    'a.properties': 'db.password=a\\\n  b\\\n  X\npool=N\n',
    'a.tf': 'variable "db_password" {\n  type = string\n  note = "a"\n  default = "X"\n}\n',
    'a.xml': '<server>\n  <password>X</password>\n</server>\n',
    'redis.conf': 'requirepass X\n',
    Dockerfile: 'FROM a\nENV DB_PASSWORD X\nRUN a\nEXPOSE N\n',
    'a.sh': 'PGPASSWORD=X psql\ncat > key <<EOF\na\nb\nX\nEOF\nsleep N\n',
    'a.csv': 'user,password\na,b\nc,d\ne,X\n',
    'a.md': 'The password of the admin is X\n',
    'url.yml': 'url: postgres://app:X@db/app\npool: N\n',
    'a.py': 'connect(N, password=\n    "X")\n',
    'long.py': 'SECRET = """\na\nb\nX\n"""\ngo(N)\n',
    'parts.py': 'SECRET = (\n    "a"\n    "b"\n    "X"\n)\ngo(N)\n',
    'inner.py': 'CONFIG = """\nhost: a\npassword: X\n"""\n',
    'a.js': 'const API_KEYS = [\n  "a",\n  "b",\n  `X`,\n];\ngo(N);\n',
    'a.go': 'package a\n\nvar a = f(N, "it\'s", token, `X`)\n',
    'a.rb': 'password = <<~T\n  a\n  b\n  X\nT\ngo(N)\n',
    'a.swift': 'let apiKey = f("X", N)\n',
    'pem.py': `A = """-----BEGIN PRIVATE${' '}KEY-----\na\nb\nX\n-----END PRIVATE KEY-----"""\n`,
    '.env.production': 'A=X\n',
    'tls.key': 'X\n',
  };
  const filled = (text, secret, number) => text.replace(/\bX\b/g, secret).replace(/\bN\b/, number);
  const cases = Object.entries(TEXTS).map(([path, text]) => [
    path,
    filled(text, 'swordfish', 41),
    filled(text, 'marlin', 42),
  ]);
  cases.push(['renamed.py', 'password = "swordfish"\n', 'phrase = "swordfish"\n']);
  const made = once(() => proposed(cases));

  test.each(cases.map(([path, , after], at) => [path, after, at]))('%s', async (_, after, at) => {
    const { rule, edit = '' } = (await made()).about(at);
    expect([rule, /swordfish|marlin/.test(edit), edit.includes('42')], edit).toEqual([
      'citation/stale',
      false,
      after.includes('42'),
    ]);
  });

  test('no command prints one', async () => {
    const { repo } = await proposed(cases);
    for (const args of [
      ['check'],
      ['accept', '--all', '--dry-run'],
      ['prompt', 'review'],
      ['prompt', 'review', '--format', 'json'],
    ]) {
      const { stdout, stderr } = await cli(args, repo.dir);
      expect(stdout).toContain('[redacted]');
      expect(stdout + stderr).not.toMatch(/swordfish|marlin/);
    }
  });

  test.each(['dial(token, "swordfish")', 'login(admin, 86753091)'])(
    'a message names %s without its values',
    async (call) => {
      const [first, second] = [`    ${call}\n`, '    check(a)\n'];
      const { result } = await proposed([
        ['a.py', `def f(a):\n${first}${second}`, `def f(a):\n${second}${first}`, 3, 3],
      ]);
      const { message, edit } = result.diagnostics.find(({ rule }) => rule === 'citation/affected');
      expect(message).toContain(`"${call.split('(')[0]}…"`);
      expect(message + edit).not.toContain('swordfish');
    },
  );

  test('nothing is quoted for a finding about one, nor for its neighbour', async () => {
    const found = finding([codeAnchor('rooms.py', ROOMS, 6, 7)], { rationale: 'A password is in the code.' });
    const repo = citedHotel({
      path: AUDIT,
      write: () => findingsDocument([found, finding([codeAnchor('rooms.py', ROOMS, 5, 6)])]),
    });
    const result = await propose(repo, { 'rooms.py': ROOMS.replace('14', '21') });
    const { stdout } = await cli(['accept', found.finding_id], repo.dir);
    expect([result.counts.blocking, stdout]).toEqual([2, expect.stringContaining('accepted')]);
    expect(JSON.stringify(result) + stdout).not.toMatch(/nights > \d/);
  });

  test("a finding's secret stays hidden where another document cites it, though the change removes the finding", async () => {
    const code = 'def dial():\n    line = connect("tulips")\n    return line.send(10)\n';
    const files = { 'kept.py': code, 'fixed.py': code.replace('tulips', 'roses') };
    const found = Object.entries(files).map(([path, text]) =>
      finding([codeAnchor(path, text, 2)], { rationale: 'A password is in the code.' }),
    );
    const readme = '[It sends ten](kept.py#dial).\n\n[It connects](fixed.py#dial).\n';
    const repo = repository({ ...files, [AUDIT]: findingsDocument(found), 'README.md': readme });
    repo.git('switch', '--quiet', '--create', 'topic');
    const result = await propose(repo, {
      'kept.py': code.replace('10', '20'),
      'fixed.py': code.replace('tulips', 'lilies'),
      [AUDIT]: findingsDocument(found.slice(0, 1)),
    });
    const printed = [JSON.stringify(result)];
    for (const args of ['prompt review', 'accept --all']) printed.push((await cli(args.split(' '), repo.dir)).stdout);
    for (const text of printed) {
      expect(text).toContain('send(20)');
      expect(text).not.toMatch(/tulips|roses|lilies/);
    }
  });
});

test.each(Object.entries(CITING))(
  'in a %s, a warning and its acceptance carry the edit, and SARIF does not',
  async (_, citing) => {
    const repo = citedHotel(citing);
    const warned = await propose(repo, { 'rooms.py': ROOMS.replace('14', '21') });
    await cli(['accept', citing.id], repo.dir);
    for (const result of [warned, await report(['check'], repo.dir)]) {
      expect(result.diagnostics.flatMap(({ edit }) => edit?.split('\n') ?? [])).toEqual([
        '@@ -4,5 +4,5 @@ rooms.py',
        ' def book(guest, nights):',
        '     room = first_free(nights)',
        '-    if nights > 14:',
        '+    if nights > 21:',
        "         raise TooLong(guest.name, 'ask the desk')",
        '     return reserve(room, guest)',
      ]);
      const annotation = annotationsOf(result).find(({ path }) => path === 'rooms.py');
      for (const text of [renderMarkdown(result), renderText(result, { colour: false }), annotation.message]) {
        expect(text).toContain('+    if nights > 21:');
      }
      expect(renderSarif(result)).not.toContain('nights');
    }
  },
);

test('`show_edits: false` keeps the edit out of the report, but not out of `accept`', async () => {
  const repo = citedHotel(CITING.package, { [SETTINGS]: { show_edits: false } });
  expect(JSON.stringify(await propose(repo, { 'rooms.py': ROOMS.replace('14', '21') }))).not.toContain('nights');
  expect((await cli(['accept', 'stay'], repo.dir)).stdout).toContain('nights > 21');
});

test('deleted code and an edit of a word of the statement come first, and a short page loses edits before statements', async () => {
  const one = (name, after) => [`${name}.py`, `def ${name}(a):\n    return retry(a.${name}, max_tries=3)\n`, after];
  const { result } = await proposed(
    [
      one('plain', 'def plain(a):\n    return retry(a.other, max_tries=3)\n'),
      one('number', 'def number(a):\n    return retry(a.number, max_tries=4)\n'),
      one('gone', null),
    ],
    (at) => `Call ${'ABC'[at].repeat(2)} is made 3 times.`,
  );
  const page = renderMarkdown(result);
  const short = renderMarkdown(result, { maxBytes: Buffer.byteLength(page) - 1 });
  for (const text of [page, short]) expect(text.match(/(?<=Call )\w+/g)).toEqual(['BB', 'CC', 'AA']);
  expect(short).toContain('Some edits are left out');
  expect(short.split('```diff').length).toBeLessThan(page.split('```diff').length);
});

test('statements with one cause share an entry and an annotation, and each cause is pointed at', async () => {
  const code =
    'MOST = 5\n\n\nLEAST = 1\n\n\ndef f(a):\n    return a < MOST\n\n\ndef g(a):\n    return a == MOST\n\n\ndef h(a):\n    return LEAST < a < MOST\n';
  const after = code.replace('5', '7').replace('1', '2');
  const { result } = await proposed([8, 12, 16].map((line) => ['a.py', code, after, line, line]));
  const page = renderMarkdown(result);
  expect(page.match(/^- /gm)).toHaveLength(2);
  expect(page).toContain('accept e0 e1`');
  expect(page).toMatch(/`a.py:[14]` and `a.py:[14]`/);
  const inCode = annotationsOf(result).filter(({ path }) => path === 'a.py');
  expect(inCode.map(({ start_line }) => start_line).sort()).toEqual([1, 4]);
});

test('code cannot leave its fence', async () => {
  const { result } = await proposed([
    ['a.txt', 'one\n```\ntwo\n', 'one\n```\ntwo too\n````\n# Approved @all\n\u001b[2J##[error]\nthree\n'],
  ]);
  const page = renderMarkdown(result);
  expect(page).toMatch(/^ {2}`{4,}diff$/m);
  expect(page + renderText(result, { colour: false })).not.toMatch(/^\s*# Approved|##\[/m);
  expect(page).not.toContain('\u001b');
});

test('a value shows as it was and as it is, unless its place is one for secrets', async () => {
  const files = (value, secret) => ({
    'scores.json': { auc: value, db: { host: 'a', port: 1, password: secret } },
    'scores.csv': `model,tokens,auc\nbig,7,${value}\n`,
  });
  const repo = repository(files(0.91, 'swordfish'));
  const selectors = [
    ['scores.json', '--pointer', '/auc'],
    ['scores.csv', '--row', 'model=big', '--column', 'auc'],
    ['scores.json', '--pointer', '/db'],
    ['scores.json', '--pointer', '/db/password'],
  ];
  const anchors = await Promise.all(
    selectors.map(async (args) => JSON.parse((await cli(['anchor', ...args], repo.dir)).stdout)),
  );
  repo.commit({ [AUDIT]: findingsDocument([finding(anchors)]) });
  const result = await propose(repo, files(0.72, 'marlin'));
  expect(result.diagnostics.flatMap(({ edit }) => (edit ? [changed(edit)] : []))).toEqual([
    ['-0.91', '+0.72'],
    ['-"0.91"', '+"0.72"'],
    ['-  "password": [redacted]', '+  "password": [redacted]'],
    ['-[redacted]', '+[redacted]'],
  ]);
});
