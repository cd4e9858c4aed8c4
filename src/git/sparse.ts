import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { CloneLayout } from './layout.js';
import { blobIdOf } from './objects.js';
import { git, tryGit } from './process.js';
import { makeScratch, removeScratch } from './scratch.js';

/**
 * Whether `git add` would refuse this path, which need not exist, for lying outside a sparse checkout.
 * Before 2.41 git has no command to ask, but `git rm` refuses the same paths. It is tried on an index of its own.
 */
export async function isOutsideCheckout(
  { directory: { cwd }, isSparse, objectFormat }: CloneLayout,
  path: string,
): Promise<boolean> {
  if (!isSparse) return false;
  const scratch = makeScratch(tmpdir());
  try {
    const directory = { cwd, env: { GIT_INDEX_FILE: join(scratch, 'index') } };
    const settings = ['-c', 'index.sparse=false', '-c', 'core.splitIndex=false', '-c', `core.hooksPath=${scratch}`];
    const entry = `100644 ${blobIdOf(Buffer.alloc(0), objectFormat)}\t${path}\0`;
    await git(directory, [...settings, 'update-index', '-z', '--index-info'], entry);
    const { status } = await tryGit(directory, [...settings, 'rm', '--cached', '--force', '--dry-run', '--', path]);
    return status === 1;
  } finally {
    removeScratch(scratch);
  }
}
