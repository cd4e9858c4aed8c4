// Which mentions a change is told that it broke. Each case is one document, and all share one change.
import { expect, test } from 'vitest';
import { groupBy } from '../../../src/collections/groups.js';
import { numberedLines, repository, symlinkTo } from '../../support/repository.js';
import { cli, propose, report, rulesOf } from '../../support/run.js';
import { SETTINGS } from '../../support/team.js';

const code = (name) => `def ${name}(job):\n    return job("${name.length}")\n`;
const fenced = (language, ...lines) => [`\`\`\`${language}`, ...lines, '```'].join('\n');

const BASE = {
  'src/desk/booking.py': numberedLines('booking'),
  'src/desk/rates.py': numberedLines('rates'),
  'src/keep.py': 'TOOLS = ["still_listed"]\n',
  'src/main.py': numberedLines('main'),
  'src/jobs.py': [code('retry_job'), code('still_listed'), code('twice_defined'), code('plain')].join('\n'),
  'src/guest.py': 'class Visitor:\n    def check_out(self):\n        pass\n',
  'src/room.rb': 'def is_free?\n  true\nend\n',
  ...Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`uses/${n}.py`, `retry_job(${n})\n`])),
  'routes/$id.tsx': numberedLines('route'),
  'runs/2026-03-01/findings.md': numberedLines('findings'),
  'src/more.py': code('twice_defined'),
  'src/built.py': numberedLines('built'),
  'src/café menu.py': numberedLines('menu'),
  'a/twin.py': numberedLines('a'),
  'b/twin.py': numberedLines('b'),
  'examples/tour/walk.py': numberedLines('walk'),
  'tools/lint.sh': 'lint\n',
  '.robot/agents/one.txt': 'one\n',
  'rooms.json': [],
  'logo.png': Buffer.from([0, 1]),
  'package.json': {
    repository: 'https://github.com/inn/hotel.git',
    scripts: { 'lint:all': 'lint .', install: 'fetch', test: 'test' },
  },
  'web/package.json': { scripts: { 'lint:all': 'lint .' } },
  Makefile: 'include more.mk\nclean dist:\n\trm -r out\nshifted:\n\techo\nunit-test:\n\ttest\n',
  'more.mk': '',
  justfile: 'fmt target="a":\n  format\nalias f := fmt\ncheck:\n  check\n',
};
const CHANGE = {
  ...Object.fromEntries(Object.keys(BASE).map((path) => [path, null])),
  'src/front/booking.py': BASE['src/desk/booking.py'],
  'src/front/rates.py': BASE['src/desk/rates.py'],
  'src/keep.py': BASE['src/keep.py'],
  'src/jobs.py': code('retry_all'),
  'examples/copy/src/desk/booking.py': 'copy\n',
  '.gitignore': 'built.py\n',
  'package.json': { scripts: { lint: 'lint .', test: 'test' } },
  'web/package.json': BASE['web/package.json'],
  Makefile: 'include more.mk # shared\n-include local.mk\nclean:\n\trm -r out\n%-test:\n\ttest\n',
  'more.mk': 'shifted:\n\techo\n',
  justfile: 'check:\n  check\n',
};

const SPAN = '`src/desk/booking.py`';
const LINK = '[it](/src/desk/booking.py)';
const TREE = ['hotel/', '├── src/', '│   ├── keep.py', '│   └── desk/   # the front', '│       └── rates.py'];

/** The lines that are broken, and the text. */
const TEXTS = [
  [[1], SPAN],
  [[1], '`src/desk/booking.py:10-12`'],
  [[1], '`src/desk/booking.py::book`'],
  [[1], '`src/desk/booking.py:book`'],
  [[1, 1], '`routes/$id.tsx` `src/café menu.py`'],
  [[1], '`desk/booking.py`'],
  [[1], '`src/desk/`'],
  [[1], '`../src/desk`'],
  [[1], '[it](../src/desk/rates.py#L3 "Title")'],
  [[1], '![logo](../logo.png?raw=true)'],
  [[1, 2, 3], '<img src="../logo.png">\n<IMG SRC=../logo.png>\n<source srcset="../logo.png">'],
  [[1], `[^1]: ${LINK}`],
  [[3], `!!! note\n\n    Open ${SPAN}.`],
  [[1], '[it](../src/caf%C3%A9%20menu.py)'],
  [[1], '[it](<../src/café menu.py>)'],
  [[1], '[it](file://src/desk/rates.py#L1-L9)'],
  [[1], 'See https://github.com/Inn/hotel/blob/main/src/desk/rates.py.'],
  [[], '[a](https://github.com/inn/other/tree/main/src/desk) <https://github.com/inn/hotel/tree/v1/src/desk>'],
  [[3], `<Steps>\n  <Step>\n      Open ${SPAN}.\n  </Step>\n</Steps>`],
  [[2], `<rules>\nOpen ${SPAN}.\n</rules>\n\n<example>\nOpen ${SPAN}.\n</example>`],
  [[1], '<Card title="Rates" href="../src/desk/rates.py" />'],
  [[3], `${'[a]('.repeat(30_000)}\n\n${SPAN}`],
  [[1201], `${'| [a](b) |\n'.repeat(1200)}| ${LINK} |`],
  [[5, 6], fenced('ini', ...TREE)],
  [[5, 6], fenced('', 'Makefile', 'src/    the code', '  keep.py', '  desk/', '    rates.py')],
  [[1], '`hotel.guest.check_out()`'],
  [[1], '``is_free?``'],
  [[1], `The legacy examples are in ${SPAN}.`],
  [[1], `- ✅ DO: call the old ${SPAN}`],
  [[1], '[it](mdc:src/desk/rates.py)'],
  [[3], '[it][ref]\n\n[ref]: ../rooms.json'],
  [[1], `[${SPAN}](../src/desk/booking.py)`],
  [[1], `We no longer use ${LINK}.`],
  [[3], `| a | b |\n|---|---|\n| ${SPAN} | c |`],
  [[5], `\ufeff---\r\ntitle: ${SPAN}\r\n---\r\n\r\n${SPAN}\r\n`],
  [[5, 6], fenced('', ...TREE)],
  [[1], '`npm run lint:all`'],
  [[1, 2], '`pnpm lint:all`\n`bun lint:all`'],
  [[3], fenced('sh', 'git clone x && cd hotel', '$ CI=1 make dist # all of it')],
  [[1, 1], '`just fmt` or `just f`'],
  [[1], '`retry_job()`'],
  [[], '`booking.py`, `some/where.py`, `src/desk/*.py`, `/desk`, src/desk/booking.py, `cat src/desk/booking.py`'],
  [[], '`main.py`, `twin.py`, `walk.py`, `findings.md`, `tools/`, `.robot/agents/`, `rooms.json`, `src/built.py`'],
  [[], fenced('py title="src/desk/booking.py"', `# ${LINK}`)],
  [[], fenced('', 'yours/', '├── app/', '│   ├── one.py', '│   └── two.py', '└── src/main.py')],
  [[], `<!-- ${LINK} -->`],
  [[], `[${SPAN}](https://example.com/other)`],
  [[], `It was in ${SPAN}.\nFor example, ${SPAN}.\nWe used to call ${SPAN}.\n~~${SPAN}~~\n\n- [ ] Split ${SPAN}`],
  [[], '`npm test`, `pnpm install`, `npm run lint:all -w web`, `cd web && npm run lint:all`, `npm run other`'],
  [[], '`make clean`, `make shifted`, `make unit-test`, `just check`'],
  [[], '`still_listed`, `twice_defined`, `plain`, `Other.retry_job`'],
  [[2], `${LINK} <!-- evidence-check: ignore -->\n${SPAN}\n\n<!-- evidence-check: ignore -->\n\n${LINK}`],
  [[3], `{/* evidence-check: ignore */}\n${LINK}\n${SPAN}`],
  [[], `<!-- evidence-check: ignore (made by the build) -->\n${fenced('', ...TREE)}`],
  [[], `${LINK}\n\n<!-- evidence-check: ignore-file -->`],
  [[1], `${SPAN} \`<!-- evidence-check: ignore-file -->\``],
  [[], `# Idea\n\n**Status:** draft\n\n${LINK}`],
];

/** Whether a file is read for all mentions, for links, or not at all. */
const PLACES = {
  all: [
    'AGENTS.md',
    'web/README.md',
    'packages/reports/README.md',
    'CONTRIBUTING.md',
    '.cursor/rules/a.mdc',
    '.claude/commands/plan.md',
    'wiki/Home.md',
  ],
  links: ['scratch/ideas.md', '.robot/docs/guide.md', 'docs/tasks/queue.md', 'templates/app/AGENTS.md'],
  none: [
    'CHANGELOG.md',
    'docs/adr/1.md',
    'docs/2026-03-01-x.md',
    'docs/test-plan.md',
    'test/fixtures/AGENTS.md',
    'vendor/x/README.md',
  ],
};

const linesIn = ({ diagnostics }, path) => diagnostics.filter((one) => one.path === path).map(({ line }) => line);
const messageIn = ({ diagnostics }, text) =>
  diagnostics.find(({ path }) => path === `docs/${TEXTS.findIndex((row) => row[1] === text)}.md`).message;

test('the forms of a mention, and the documents that are read', async () => {
  const places = Object.values(PLACES).flat();
  const repo = repository({
    ...BASE,
    ...Object.fromEntries(TEXTS.map(([, text], index) => [`docs/${index}.md`, text])),
    ...Object.fromEntries(places.map((path) => [path, `${LINK}\n${SPAN}\n`])),
    'GEMINI.md': 'Read @src/desk/rates.py. Ask @someone.\n',
    'CLAUDE.md': symlinkTo('AGENTS.md'),
    'docs/edited.md': `See ${SPAN}.\n`,
  });
  const result = await propose(repo, { ...CHANGE, 'docs/edited.md': `Do see ${SPAN}.\n` });

  expect(TEXTS.map(([, text], index) => [linesIn(result, `docs/${index}.md`), text])).toEqual(TEXTS);
  const readFor = (path) => ['none', 'links', 'all'][linesIn(result, path).length];
  expect(Object.fromEntries(groupBy(places, readFor))).toEqual(PLACES);
  expect(['GEMINI.md', 'CLAUDE.md', 'docs/edited.md'].map((path) => linesIn(result, path))).toEqual([[1], [], []]);
  expect([result.conclusion, ...new Set(rulesOf(result))]).toEqual(['success', 'mention/broken']);
  expect(result.documents.map(({ path }) => path)).toEqual([...new Set(result.diagnostics.map(({ path }) => path))]);

  expect(messageIn(result, SPAN)).toContain('was moved to "src/front/booking.py"');
  expect(messageIn(result, '`npm run lint:all`')).toContain('was renamed to "lint"');
  expect(messageIn(result, '`retry_job()`')).toContain('was renamed to "retry_all"');
});

const GUIDE = `${numberedLines('words')}\n[Rates](../src/desk/rates.py)\n`;

test('a document that moves is told of its links, and one that is deleted is not missed', async () => {
  const repo = repository({ ...BASE, 'docs/guide.md': GUIDE, 'docs/other.md': SPAN });
  const result = await propose(repo, { 'docs/guide.md': null, 'docs/dev/guide.md': GUIDE, 'docs/other.md': null });
  expect(result.diagnostics).toMatchObject([{ rule: 'mention/broken', path: 'docs/dev/guide.md', line: 32 }]);
});

test('what moves into a submodule is not broken', async () => {
  const repo = repository({ ...BASE, 'AGENTS.md': `${SPAN} ${LINK} \`src/keep.py\`` });
  repo.git('rm', '-rq', 'src/desk');
  repo.git('update-index', '--add', '--cacheinfo', `160000,${repo.first},src/desk`);
  repo.git('commit', '-qm', 'Make it a submodule');
  expect(rulesOf(await report(['check', '--base', repo.first, '--head', 'HEAD'], repo.dir))).toEqual([]);
});

test.each([
  [{ markdown: [] }, []],
  [{ markdown: ['CHANGELOG.md', 'src/**'] }, ['CHANGELOG.md']],
  [{ exclude: ['docs'] }, ['AGENTS.md']],
])('the settings %j', async (settings, paths) => {
  const repo = repository({
    ...BASE,
    'AGENTS.md': SPAN,
    'docs/a.md': SPAN,
    'CHANGELOG.md': SPAN,
    [SETTINGS]: settings,
  });
  expect((await propose(repo, CHANGE)).documents.map(({ path }) => path)).toEqual(paths);
});

test.each([
  ['git@github.com:inn/motel.git', [1]],
  ['https://github.com/inn/motel', [1]],
  ['/backups/inn/motel', [2]],
])('with the origin %s, it says which URLs are of this repository', async (url, lines) => {
  const urls = ['motel', 'hotel'].map((name) => `https://github.com/inn/${name}/tree/main/src/desk\n`);
  const repo = repository({ ...BASE, 'README.md': urls.join('') });
  repo.git('remote', 'add', 'origin', url);
  expect(linesIn(await propose(repo, CHANGE), 'README.md')).toEqual(lines);
});

test('the title counts Markdown that is in order as checked', async () => {
  const { dir } = repository({ ...BASE, 'README.md': SPAN });
  expect((await cli(['check'], dir)).stdout).toContain('Passed: No problems found in 1 document');
});

test('a change cannot turn the check off for itself', async () => {
  const repo = repository({ ...BASE, 'AGENTS.md': SPAN });
  expect(rulesOf(await propose(repo, { ...CHANGE, [SETTINGS]: { markdown: [] } }))).toEqual(['mention/broken']);
});

test.each([
  [SPAN, []],
  ['`retry_job`', []],
  ['`make clean`', []],
  ['[A site](https://example.com), `some/where.py`', ['document/none-found']],
])('with only %s in a README', async (text, rules) => {
  const result = await propose(repository({ ...BASE, 'README.md': text }), { 'notes.txt': 'New.\n' });
  expect([rulesOf(result), result.documents]).toEqual([rules, []]);
});

test('a file past the limit is listed as unchecked', async () => {
  const repo = repository({ ...BASE, 'README.md': `${SPAN}\n`.repeat(30_000) });
  expect((await propose(repo, CHANGE)).documents).toMatchObject([
    { format: 'markdown', status: 'accepted', unchecked: [{ reason: expect.stringContaining('512 KiB') }] },
  ]);
});

test('the summary has one entry for a folder, and folds its mentions past five', async () => {
  const repo = repository({ ...BASE, 'AGENTS.md': `- ${SPAN}\n- \`src/desk/rates.py\`\n`.repeat(6) });
  repo.commit(CHANGE);
  const summary = async (format) => (await cli(['check', '--base', repo.first, '--format', format], repo.dir)).stdout;
  const [shown, folded] = (await summary('markdown')).split('<details>');
  expect([shown.match(/was moved to/g).length, shown.match(/AGENTS.md:\d/g).length]).toEqual([1, 5]);
  expect(folded.match(/AGENTS.md:\d/g)).toHaveLength(7);
  expect((await summary('text')).match(/The folder "src\/desk" was moved to "src\/front"/g)).toHaveLength(1);
});
