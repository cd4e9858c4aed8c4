// The files that a user names on the command line.

import { type Dirent, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { CannotRun, messageOf } from '../model/errors.js';
import { type FileRead, MAX_FILE_BYTES } from '../model/snapshot.js';
import { quote } from '../text/phrases.js';
import { Suggester } from '../text/suggest.js';
import type { Terminal } from './command.js';

const MAX_FOLDERS_SEARCHED = 1000;

export function besideLauncher(name: string, terminal: Terminal): string {
  return join(dirname(terminal.launcher), name);
}

/** Pipes are read too, so that `<(git show …)` works. A file over the size limit is not. */
export function readInput(path: string, cwd: string): FileRead {
  const file = resolve(cwd, path);
  try {
    return statSync(file).size > MAX_FILE_BYTES ? { unreadable: 'too-large' } : { bytes: readFileSync(file) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') throw noSuchFile(path, cwd);
    throw code === 'EISDIR' ? isAFolder(path) : new CannotRun(`Cannot read ${quote(path)}: ${messageOf(error)}`);
  }
}

export function isAFolder(path: string): CannotRun {
  return new CannotRun(`${quote(path)} is a folder; expected a file. Name the files in it.`);
}

export function noSuchFile(path: string, cwd: string): CannotRun {
  const guess = (nearestPath(path, cwd) ?? findByName(basename(path), cwd))?.replaceAll(sep, '/');
  return new CannotRun(
    `There is no file ${quote(path)}.${guess && guess !== path ? ` Did you mean ${quote(guess)}?` : ''}`,
  );
}

/** Corrects a path one segment at a time. */
function nearestPath(path: string, cwd: string): string | null {
  const parent = dirname(path);
  if (parent === path) return path;
  const folder = nearestPath(parent, cwd);
  const name = basename(path);
  if (folder === null) return null;
  const names = ['.', '..', ...entriesOf(resolve(cwd, folder)).map((entry) => entry.name)];
  const nearest = names.includes(name) ? name : new Suggester().nearest(name, names);
  const guess = nearest ?? names.find((candidate) => candidate.startsWith(`${name}.`));
  return guess === undefined ? null : join(folder, guess);
}

/** The shallowest file of this name, for a path whose folder was left out. */
function findByName(name: string, cwd: string): string | null {
  const folders = ['.'];
  for (const folder of folders) {
    for (const entry of entriesOf(resolve(cwd, folder))) {
      if (entry.isFile() && entry.name === name) return join(folder, name);
      const shouldSearch = entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules';
      if (shouldSearch && folders.length < MAX_FOLDERS_SEARCHED) folders.push(join(folder, entry.name));
    }
  }
  return null;
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

export async function writeOutput(path: string, parts: Iterable<string>, cwd: string): Promise<void> {
  const file = resolve(cwd, path);
  try {
    mkdirSync(dirname(file), { recursive: true });
    await writeFile(file, parts);
  } catch (error) {
    const isFolder = (error as NodeJS.ErrnoException).code === 'EISDIR';
    throw new CannotRun(`Cannot write ${quote(path)}: ${isFolder ? 'it is a folder. Name a file.' : messageOf(error)}`);
  }
}
