import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { CannotRun } from '../model/errors.js';
import { quote, shellWord } from '../text/phrases.js';
import { type GitDirectory, gitFailed, splitOutput, tryGit } from './process.js';

/** Where the parts of a repository on this machine are. */
export interface CloneLayout {
  /** Runs git at the top of the work tree, or in the repository itself when there is none. */
  directory: GitDirectory;
  hasWorkTree: boolean;
  objectFormat: string;
  objectsDir: string;
  isSparse: boolean;
  /** The commits whose parents a shallow clone lacks. */
  shallowCommits: ReadonlySet<string>;
  /** The commits that a merge in progress brings into the work tree. */
  mergeHeads: readonly string[];
}

const REV_PARSE = [
  'rev-parse',
  '--show-object-format',
  '--git-common-dir',
  '--is-inside-work-tree',
  '--absolute-git-dir',
  '--show-cdup',
];

/** Null when the folder is in no repository. */
export async function findLayout(dir: string): Promise<CloneLayout | null> {
  const cwd = realFolder(dir);
  const { status, stdout, stderr } = await tryGit({ cwd }, REV_PARSE);
  if (status !== 0) {
    if (stderr.includes('not a git repository (or any')) return null;
    throw ownershipError(stderr) ?? gitFailed(REV_PARSE, stderr);
  }
  const [objectFormat = '', common = '', isInside, gitDir = '', pathToTop = ''] = splitOutput(stdout.toString());
  const hasWorkTree = isInside === 'true';
  const commonDir = resolve(cwd, common);
  return {
    directory: { cwd: hasWorkTree ? resolve(cwd, pathToTop) : resolve(gitDir) },
    hasWorkTree,
    objectFormat,
    objectsDir: join(commonDir, 'objects'),
    isSparse: existsSync(join(gitDir, 'info', 'sparse-checkout')),
    shallowCommits: shallowCommitsIn(commonDir),
    mergeHeads: linesOf(join(gitDir, 'MERGE_HEAD')),
  };
}

export function idPatternOf(objectFormat: string): RegExp {
  return objectFormat === 'sha256' ? /^[0-9a-f]{64}$/ : /^[0-9a-f]{40}$/;
}

export function isPartialClone({ objectsDir }: CloneLayout): boolean {
  const packs = join(objectsDir, 'pack');
  return existsSync(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor'));
}

function realFolder(dir: string): string {
  if (existsSync(dir) && statSync(dir).isDirectory()) return realpathSync.native(dir);
  throw new CannotRun(`There is no folder ${quote(dir)}.`);
}

export function shallowCommitsIn(gitDir: string): Set<string> {
  return new Set(linesOf(join(gitDir, 'shallow')));
}

function linesOf(file: string): string[] {
  return existsSync(file) ? splitOutput(readFileSync(file, 'utf8')) : [];
}

function ownershipError(stderr: string): CannotRun | null {
  const dir = /(?:dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(stderr)?.[1];
  if (dir === undefined) return null;
  const remedy = `git config --global --add safe.directory ${shellWord(dir)}`;
  return new CannotRun(
    `Git refuses ${quote(dir)} for dubious ownership: it is another user's. If you trust it, run: ${remedy}`,
  );
}
