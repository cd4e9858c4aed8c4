import { type GitDirectory, tryGit } from './process.js';

/** How many commits `to` has that `from` lacks. Null when the clone lacks either, or some of those between them. */
export async function countCommits(
  directory: GitDirectory,
  shallowCommits: ReadonlySet<string>,
  from: string,
  to: string,
): Promise<number | null> {
  const { status, stdout } = await tryGit(directory, ['rev-list', '--boundary', to, `^${from}`, '--']);
  const lines = stdout.toString().split('\n').filter(Boolean);
  const between = lines.filter((line) => !line.startsWith('-'));
  // Without its parents, a commit that the walk did not reach excludes nothing.
  const isApart = shallowCommits.has(from) && between.length > 0 && !lines.includes(`-${from}`);
  return status !== 0 || isApart || between.some((id) => shallowCommits.has(id)) ? null : between.length;
}
