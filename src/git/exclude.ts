import { appendFileSync, mkdirSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { tryGit } from './process.js';

/** Keeps `git add --all` from taking a file, by a line in `info/exclude`. Does nothing outside a repository. */
export async function excludeFromGit(file: string): Promise<void> {
  const cwd = dirname(file);
  const found = await tryGit({ cwd }, ['rev-parse', '--git-path', 'info/exclude', '--show-prefix']);
  const [list, folder] = found.stdout.toString().split('\n');
  if (found.status !== 0 || !list) return;
  const pattern = `/${folder}${basename(file)}`.replace(/[\\*?[ ]/g, '\\$&');
  mkdirSync(dirname(resolve(cwd, list)), { recursive: true });
  appendFileSync(resolve(cwd, list), `\n${pattern}\n`);
}
