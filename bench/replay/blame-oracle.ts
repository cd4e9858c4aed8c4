// Decides what became of a range without the follower: it imports nothing from src/, and where the follower
// compares two commits, it walks every commit between them.

/** The first line, from 1, of each place where `lines` has the excerpt. */
function placesOf(excerpt, lines) {
  return lines.flatMap((_, at) => (excerpt.every((line, offset) => lines[at + offset] === line) ? [at + 1] : []));
}

/** Every rename on the way, oldest first. */
function renamesBetween(git, from, to) {
  const options = [
    '--first-parent',
    '-m',
    '--reverse',
    '-M',
    '-l0',
    '--diff-filter=R',
    '--name-status',
    '--format=',
    '-z',
  ];
  const log = git.text('log', ...options, `${from}..${to}`);
  return [...log.matchAll(/R\d+\0([^\0]+)\0([^\0]+)\0/g)].map(([, before, after]) => ({ before, after }));
}

/** For each line of the file at `to`, its number at `from`; nothing for a line that was written since. */
function lineOrigins(git, from, to, path) {
  const options = ['--first-parent', '-M', '--porcelain', '--no-textconv', '--ignore-revs-file='];
  const blame = git.text('blame', ...options, `${from}..${to}`, '--', path);
  const headers = blame.matchAll(new RegExp(`^${from} (\\d+) (\\d+)`, 'gm'));
  return new Map([...headers].map(([, old, now]) => [Number(now), Number(old)]));
}

/** Gives, for a range, the places where it survives (none when it was edited) and what that rests on. */
export function oracleFor(git, from, to) {
  const [before, after] = [git.files(from), git.files(to)];
  const renames = renamesBetween(git, from, to);
  const origins = new Map();
  const pathAtEnd = (path) =>
    after.has(path) ? path : renames.reduce((now, rename) => (rename.before === now ? rename.after : now), path);

  return ({ path: oldPath, start, end }) => {
    const path = pathAtEnd(oldPath);
    const oldLines = git.lines(before.get(oldPath));
    const excerpt = oldLines.slice(start - 1, end);
    const places = after.has(path) ? placesOf(excerpt, git.lines(after.get(path)) ?? []) : [];
    if (places.length === 0 || placesOf(excerpt, oldLines).length === 1) return { path, starts: places, by: 'text' };
    if (!origins.has(path)) origins.set(path, lineOrigins(git, from, to, path));
    const descends = (place) => excerpt.every((_, offset) => origins.get(path).get(place + offset) === start + offset);
    return { path, starts: places.filter(descends), by: 'blame' };
  };
}
