// Keeps a run's output from overwriting what the run reads.
import { type BigIntStats, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { Source } from '../check/source.js';
import { lockPathOf } from '../citations/reviews/files.js';
import { decode } from '../json/decode.js';
import { CannotRun } from '../model/errors.js';
import { isObject } from '../model/json.js';
import type { Report } from '../model/report.js';
import { isLock, REVIEWS_FOLDER, SETTINGS_PATH } from '../model/settings.js';
import { type History, MAX_FILE_BYTES, type Revisions, type Snapshot } from '../model/snapshot.js';
import { fileNameOf, folderOf, isWithin, tidyPath } from '../text/paths.js';
import { quote } from '../text/phrases.js';

/** The revisions that a run reads, with a record of the renames that it followed. */
export interface TrackedRevisions extends Revisions {
  /** The new paths of renamed files. No document names them. */
  renamedTo: readonly string[];
}

export interface RunInputs {
  /** The folder on this machine that relative paths start from. */
  root: string;
  /** The files that the user named. */
  named?: readonly string[];
  revisions?: TrackedRevisions;
  documents?: Report['documents'];
}

interface Output {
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
export async function refuseToOverwriteInput({ option, path, file }: Output, inputs: RunInputs): Promise<void> {
  const what = describeReserved(file) ?? describeReserved(realPath(file)) ?? (await describeInput(file, inputs));
  if (what) throw new CannotRun(`${option} would overwrite ${quote(path)}, which is ${what}. Name another file.`);
}

/** Run the check on the result, which fills in `renamedTo`. */
export function trackRenames(revisions: Revisions): TrackedRevisions {
  const { history } = revisions;
  const renamedTo: string[] = [];
  if (history === null) return { ...revisions, renamedTo };
  const renames: History['renames'] = async (...args) => {
    const found = await history.renames(...args);
    for (const path of found.moved.values()) renamedTo.push(path);
    return found;
  };
  return { ...revisions, history: { ...history, renames }, renamedTo };
}

/** Names the kind of file, if it is one that a later run or git would read. An output may not even create these. */
function describeReserved(file: string): string | null {
  const path = file.replaceAll(sep, '/').toLowerCase();
  if (path.endsWith(`/${SETTINGS_PATH}`)) return 'the settings file';
  if (READ_BY_GIT.test(path)) return 'a file that git reads';
  if (isLock(path)) return "a package's lock";
  return path.includes(`/${REVIEWS_FOLDER}/`) ? 'in the folder of reviews' : null;
}

/** Completes "…, which is"; null when the file is not an input. */
async function describeInput(file: string, inputs: RunInputs): Promise<string | null> {
  const { root, named = [], revisions, documents = [] } = inputs;
  const stats = statsOf(file);
  if (stats === null) return null;
  const name = basename(realPath(file)).toLowerCase();
  const isOutput = (path: string): boolean => isSameInode(resolve(root, path), file);
  if (named.some(isOutput)) return 'a file that the command reads';

  const bytes = bytesOf(file);
  const { format, json } = new Source({ bytes });
  if (format) return `a document (${format.name})`;
  // An earlier report is opened when a pattern matches its path, but only to be skipped.
  const isEarlierReport = json !== null && REPORT_MARK.test(bytes.toString('latin1'));
  if (!isEarlierReport && documents.some(({ path }) => isOutput(path))) return 'being checked';
  if (!isEarlierReport && revisions?.renamedTo.some(isOutput)) return 'the new name of a cited file';

  // Calling stat on every string would be slow. Unless the file has hard links, only a path with its name can reach it.
  const mayBeOutput = (path: string): boolean => stats.nlink > 1n || fileNameOf(path).toLowerCase() === name;
  const [roots, citingFiles] = await Promise.all([configuredRoots(inputs), filesThatCite(inputs)]);
  const citing = citingFiles.find(({ path, versions }) => {
    const folders = [...foldersAbove(path), ...roots];
    const mentions = versions.flatMap(stringsIn).map(tidyPath).filter(mayBeOutput);
    return mentions.some((mention) => folders.some((folder) => isOutput(join(folder, mention))));
  });
  return citing === undefined ? null : `named in ${quote(citing.path)}`;
}

/** The checked documents, their locks and the reviews. The checked commits may have some that are not on disk. */
async function filesThatCite(inputs: RunInputs): Promise<{ path: string; versions: Buffer[] }[]> {
  const { root, revisions, documents = [] } = inputs;
  const trees = [revisions?.head, revisions?.base].filter((tree) => tree != null);
  const checked = documents
    .filter(({ status }) => status !== 'skipped')
    .flatMap(({ path, base_path }) => [path, base_path ?? path]);
  const tracked = (await Promise.all(trees.map((tree) => tree.paths()))).flat();
  const paths = new Set([
    ...checked.flatMap((path) => [path, lockPathOf(path)]),
    ...reviewsOnDisk(root),
    ...tracked.filter((path) => isWithin(path, REVIEWS_FOLDER)),
  ]);
  return Promise.all([...paths].map(async (path) => ({ path, versions: await versionsOf(path, root, trees) })));
}

/** The distinct contents that a file has on disk and in these trees. */
async function versionsOf(path: string, root: string, trees: readonly Snapshot[]): Promise<Buffer[]> {
  const reads = await Promise.all(trees.map((tree) => tree.read(path)));
  const all = [bytesOf(resolve(root, path)), ...reads.flatMap((read) => ('bytes' in read ? [read.bytes] : []))];
  return all.filter((bytes, at) => all.findIndex((other) => other.equals(bytes)) === at);
}

/** The text is searched rather than parsed, so that the files which a broken document cites are safe too. */
function stringsIn(bytes: Buffer): string[] {
  const decoded = decode(bytes);
  const literals = new Set(('text' in decoded ? decoded.text : decoded.readable).match(JSON_STRING));
  return [...literals].map((literal) => orUndefined(() => JSON.parse(literal) as string) ?? literal.slice(1, -1));
}

function foldersAbove(path: string): string[] {
  const folder = folderOf(path);
  return folder === '' ? [''] : [folder, ...foldersAbove(folder)];
}

async function configuredRoots({ root, revisions }: RunInputs): Promise<string[]> {
  const trees = [revisions?.head, revisions?.base, revisions?.target].filter((tree) => tree != null);
  const roots = (await versionsOf(SETTINGS_PATH, root, trees)).flatMap((bytes) => {
    const settings = new Source({ bytes }).json?.value;
    return isObject(settings) && isObject(settings.roots) ? Object.values(settings.roots) : [];
  });
  return [...new Set(roots.map(String))];
}

function reviewsOnDisk(root: string): string[] {
  const names = orUndefined(() => readdirSync(join(root, REVIEWS_FOLDER), { recursive: true, encoding: 'utf8' }));
  return (names ?? []).map((name) => `${REVIEWS_FOLDER}/${name}`);
}

/** Whether both paths lead to one regular file, through symlinks and hard links too. */
function isSameInode(one: string, other: string): boolean {
  const [a, b] = [statsOf(one), statsOf(other)];
  if (a === null || b === null) return false;
  // Some network file systems have no inode numbers.
  return a.ino === 0n ? realPath(one) === realPath(other) : a.dev === b.dev && a.ino === b.ino;
}

/** Null for anything but a regular file. */
function statsOf(file: string): BigIntStats | null {
  const stats = orUndefined(() => statSync(file, { bigint: true, throwIfNoEntry: false }));
  return stats?.isFile() ? stats : null;
}

function bytesOf(file: string): Buffer {
  const stats = statsOf(file);
  return (stats && stats.size <= MAX_FILE_BYTES && orUndefined(() => readFileSync(file))) || Buffer.alloc(0);
}

/** Resolves the symlinks in as much of the path as exists. */
export function realPath(path: string): string {
  const parent = dirname(path);
  return (
    orUndefined(() => realpathSync.native(path)) ?? (parent === path ? path : join(realPath(parent), basename(path)))
  );
}

function orUndefined<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}
