// The commands that the README and each guide start with, run as they are printed, and the manual's links.
import { execFileSync, spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PROJECT } from '../../src/build/schemas.js';
import { confirmRegistration } from '../bot/harness.js';
import { PEM, SECRET, until } from '../bot/processes.js';
import { github } from '../support/github.js';
import { folder, repository } from '../support/repository.js';
import { productFile } from '../support/run.js';

const PRELUDE = `export GIT_{AUTHOR,COMMITTER}_NAME=Tests GIT_{AUTHOR,COMMITTER}_EMAIL=tests@example.invalid
  evidence-check() { "${process.execPath}" "${productFile('cli.js')}" "$@"; }\n`;

/** The shell blocks between a heading and the next one. */
function blocksUnder(page, heading) {
  const sections = readFileSync(join(PROJECT, page), 'utf8').split(/^#+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  return [...section.matchAll(/```sh\n(.*?)```/gs)].map(([, block]) => block);
}

/** A comment after a command quotes its output. */
const quotedIn = (line) => line.match(/ {2}# (.*)/)?.[1];

test.each([
  ['README.md', 'Your first warning'],
  ['docs/watch-docs.md', 'Watch your docs'],
  ['docs/keep-a-package-true.md', 'Keep a package true'],
  ['docs/gate-findings.md', 'Gate findings'],
])('%s prints what its comments say', (page, heading) => {
  const lines = blocksUnder(page, heading).join('').split('\n');
  const quotes = lines.map(quotedIn).filter(Boolean);
  const script = lines.map((line) => (quotedIn(line) ? `echo NEXT; {\n${line}\n} || echo EXIT $?` : line));
  const options = { cwd: folder(), env: { ...process.env, TMPDIR: folder() }, stdio: 'pipe' };
  const printed = execFileSync('bash', ['-ec', PRELUDE + script.join('\n')], options);
  const outputs = String(printed).split('NEXT').slice(1);
  expect(quotes).not.toEqual([]);
  expect(outputs).toEqual(quotes.map((quote) => expect.stringContaining(quote)));
  expect(outputs.map((output) => output.includes('EXIT'))).toEqual(quotes.map((quote) => quote.startsWith('Failed')));
});

// Windows has no process groups, by which the shell and the bot under it are ended.
test.skipIf(process.platform === 'win32')('docs/run-the-bot.md registers an App and starts it', async () => {
  const blocks = blocksUnder('docs/run-the-bot.md', 'Run the bot').join('');
  const hub = await github(repository());
  hub.newApp = { pem: PEM, webhook_secret: SECRET };
  const env = { PATH: process.env.PATH, TMPDIR: folder(), HOST: '127.0.0.1', PORT: '0', ...hub.env };
  const shell = spawn('bash', ['-ec', PRELUDE + blocks], { cwd: folder(), env, detached: true });
  onTestFinished(() => {
    if (shell.exitCode === null) process.kill(-shell.pid, 'SIGKILL');
  });
  let printed = '';
  shell.stdout.on('data', (chunk) => {
    printed += chunk;
  });
  await fetch(await confirmRegistration(await until('the address', () => printed.match(/http:\S+/)?.[0])));
  await expect.poll(() => printed, { timeout: 60_000 }).toContain(quotedIn(blocks));
});

const proseOf = (file) => readFileSync(file, 'utf8').replace(/```.*?```/gs, '');
const slugOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function leadsSomewhere(page, link) {
  const [path, heading] = link.split('#');
  const file = path ? join(dirname(page), path) : page;
  if (!existsSync(file)) return false;
  if (!heading || !file.endsWith('.md')) return true;
  return [...proseOf(file).matchAll(/^#+ (.*)/gm)].some(([, text]) => slugOf(text) === heading);
}

test('every link leads to a file, and to one of its headings', () => {
  const docs = readdirSync(join(PROJECT, 'docs'), { recursive: true }).map((name) => join('docs', name));
  const pages = ['README.md', 'CHANGELOG.md', 'examples/README.md', ...docs].filter((name) => name.endsWith('.md'));
  const links = pages.flatMap((page) => {
    const text = proseOf(join(PROJECT, page)).replace(/`[^`\n]*`/g, '');
    return [...text.matchAll(/\]\((?!https:)(.+?)\)/g)].map(([, link]) => ({ page, link }));
  });
  expect(links.length).toBeGreaterThan(pages.length);
  expect(links.filter(({ page, link }) => !leadsSomewhere(join(PROJECT, page), link))).toEqual([]);
});
