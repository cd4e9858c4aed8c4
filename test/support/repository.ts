import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const pretty = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** Distinct lines of code: line 3 of `numberedLines('pay')` is `pay_3 = step("pay", 3)`. */
export const numberedLines = (name, count = 30) =>
  Array.from({ length: count }, (_, index) => `${name}_${index + 1} = step("${name}", ${index + 1})\n`).join('');

class Link {
  constructor(target) {
    this.target = target;
  }
}

export const symlinkTo = (target) => new Link(target);

/** Text and bytes are written as they are, null deletes, and any other value is written as JSON. */
export function writeFiles(dir, files) {
  for (const [path, content] of Object.entries(files)) {
    const file = join(dir, path);
    rmSync(file, { recursive: true, force: true });
    if (content === null) continue;
    mkdirSync(dirname(file), { recursive: true });
    if (content instanceof Link) symlinkSync(content.target, file);
    else writeFileSync(file, typeof content === 'string' || Buffer.isBuffer(content) ? content : pretty(content));
  }
  return dir;
}

/** A folder that is removed when the running test ends. */
export function folder(files = {}) {
  const dir = realpathSync.native(mkdtempSync(join(tmpdir(), 'evidence-check-test-')));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true, maxRetries: 10 }));
  return writeFiles(dir, files);
}

/** Maintenance would start one more process after each commit. */
const GIT_SETTINGS = ['user.name=Tests', 'user.email=tests@example.invalid', 'maintenance.auto=false'];
const GIT_OPTIONS = GIT_SETTINGS.flatMap((setting) => ['-c', setting]);

/** A repository on the branch `main`, whose commit `first` holds these files. */
export function repository(files = {}) {
  const dir = folder();
  const git = (...args) =>
    execFileSync('git', [...GIT_OPTIONS, ...args], { cwd: dir, encoding: 'utf8', stdio: 'pipe' }).trim();
  const write = (changes) => writeFiles(dir, changes);
  const read = (path) => readFileSync(join(dir, path), 'utf8');
  const head = () => git('rev-parse', 'HEAD');
  function commit(changes = {}, message = 'Change') {
    write(changes);
    git('add', '--all');
    git('commit', '--quiet', '--allow-empty', '--message', message);
    return head();
  }
  git('init', '--quiet', '--initial-branch=main');
  return { dir, git, write, read, head, commit, first: commit(files) };
}

/** A changed copy. */
export function altered(value, alter) {
  const copy = structuredClone(value);
  alter(copy);
  return copy;
}
