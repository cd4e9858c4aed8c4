// Keeps a run's output from overwriting what the run reads.
import { type BigIntStats, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { Source } from '../check/source.js';
import { decode } from '../json/decode.js';
import { CannotRun } from '../model/errors.js';
import { isObject } from '../model/json.js';
import type { Report } from '../model/report.js';
import { REVIEWS_FOLDER, SETTINGS_PATH } from '../model/settings.js';
import { type History, MAX_FILE_BYTES } from '../model/snapshot.js';
import { fileNameOf, folderOf, tidyPath } from '../text/paths.js';
import { quote } from '../text/phrases.js';

export interface RunInputs {
  /** The folder on this machine that relative paths start from. */
  root: string;
  /** The files that the user named. */
  named?: readonly string[];
  /** The paths that the run followed a renamed file to. No document names them. */
  renamedTo?: readonly string[];
  documents?: Report['documents'];
}

export interface Output {
  /** The flag or input that names it, such as `--output`. */
  option: string;
  /** As the user wrote it. */
  path: string;
  /** Absolute. */
  file: string;
}

const REPORT_MARK = /"schema":\s*"evidence-check\.report\/|"driver":\s*\{\s*"name":\s*"Evidence Check"/;
const READ_BY_GIT = /\/\.git(?:attributes|ignore|\/(?:head|config|index|packed-refs|(?:refs|objects)\/.+))?$/;
const JSON_STRING = /"(?:[^"\\\n]|\\.){1,4096}"/g;

/** Throws `CannotRun` when writing the output would destroy an input. Call it after the run, just before writing. */
export function refuseToOverwriteInput({ option, path, file }: Output, inputs: RunInputs): void {
  const what = reservedAs(file) ?? reservedAs(realPath(file)) ?? inputAt(file, inputs);
  if (what) throw new CannotRun(`${option} would overwrite ${quote(path)}, which is ${what}. Name another file.`);
}

/** The same history, and a list that it adds to with each rename that it is asked for. */
export function notingRenames(history: History | null): { history: History | null; renamedTo: string[] } {
  const renamedTo: string[] = [];
  if (history === null) return { history, renamedTo };
  const renames: History['renames'] = async (...question) => {
    const answer = await history.renames(...question);
    for (const path of answer.moved.values()) renamedTo.push(path);
    return answer;
  };
  return { history: { ...history, renames }, renamedTo };
}

/** These files are read as soon as they exist, so no output may create them either. */
function reservedAs(file: string): string | null {
  const path = file.replaceAll(sep, '/').toLowerCase();
  if (path.endsWith(`/${SETTINGS_PATH}`)) return 'the settings file';
  if (READ_BY_GIT.test(path)) return 'a file that git reads';
  if (path.endsWith('.json.lock')) return "a package's lock";
  return path.includes(`/${REVIEWS_FOLDER}/`) ? 'in the folder of reviews' : null;
}

function inputAt(file: string, { root, named = [], renamedTo = [], documents = [] }: RunInputs): string | null {
  const stats = statsOf(file);
  if (stats === null) return null;
  const name = basename(realPath(file)).toLowerCase();
  const isOutput = (path: string): boolean => isSameFile(resolve(root, path), file);
  if (named.some(isOutput)) return 'a file that the command reads';

  const bytes = bytesOf(file);
  const { format, json } = new Source({ bytes });
  if (format) return `a document (${format.name})`;
  // An earlier report is opened when a pattern matches its path, but only to be skipped.
  const isEarlierReport = json !== null && REPORT_MARK.test(bytes.toString('latin1'));
  if (!isEarlierReport && documents.some(({ path }) => isOutput(path))) return 'being checked';
  if (!isEarlierReport && renamedTo.some(isOutput)) return 'the new name of a cited file';

  // Looking up every string would be slow, and only a hard link can be this file under another name.
  const mayBeOutput = (path: string): boolean => stats.nlink > 1n || fileNameOf(path).toLowerCase() === name;
  const checked = documents.filter(({ status }) => status !== 'skipped').map(({ path }) => path);
  const roots = configuredRoots(root);
  const citing = [...checked.flatMap((path) => [path, `${path}.lock`]), ...reviewPaths(root)].find((path) => {
    const folders = [...foldersAbove(path), ...roots];
    const mentions = stringsIn(resolve(root, path)).map(tidyPath).filter(mayBeOutput);
    return mentions.some((mention) => folders.some((folder) => isOutput(join(folder, mention))));
  });
  return citing === undefined ? null : `named in ${quote(citing)}`;
}

/** The text is searched rather than parsed, so that the files which a broken document cites are safe too. */
function stringsIn(file: string): string[] {
  const decoded = decode(bytesOf(file));
  const literals = new Set(('text' in decoded ? decoded.text : decoded.readable).match(JSON_STRING));
  return [...literals].map((literal) => attempt(() => JSON.parse(literal) as string) ?? literal.slice(1, -1));
}

function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === '' ? [''] : [folder, ...foldersAbove(folder)];
}

function configuredRoots(root: string): string[] {
  const settings = new Source({ bytes: bytesOf(join(root, SETTINGS_PATH)) }).json?.value;
  const roots = isObject(settings) && isObject(settings.roots) ? Object.values(settings.roots) : [];
  return [...new Set(roots.map(String))];
}

function reviewPaths(root: string): string[] {
  const names = attempt(() => readdirSync(join(root, REVIEWS_FOLDER), { recursive: true, encoding: 'utf8' }));
  return (names ?? []).map((name) => `${REVIEWS_FOLDER}/${name}`);
}

/** Whether both paths lead to one regular file, through symlinks and hard links too. */
function isSameFile(one: string, other: string): boolean {
  const [a, b] = [statsOf(one), statsOf(other)];
  if (a === null || b === null) return false;
  // Some network file systems have no inode numbers.
  return a.ino === 0n ? realPath(one) === realPath(other) : a.dev === b.dev && a.ino === b.ino;
}

/** Null for anything but a regular file. */
function statsOf(file: string): BigIntStats | null {
  const stats = attempt(() => statSync(file, { bigint: true, throwIfNoEntry: false }));
  return stats?.isFile() ? stats : null;
}

function bytesOf(file: string): Buffer {
  const stats = statsOf(file);
  return (stats && stats.size <= MAX_FILE_BYTES && attempt(() => readFileSync(file))) || Buffer.alloc(0);
}

/** Resolves the symlinks in as much of the path as exists. */
export function realPath(path: string): string {
  const parent = dirname(path);
  return attempt(() => realpathSync.native(path)) ?? (parent === path ? path : join(realPath(parent), basename(path)));
}

function attempt<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
