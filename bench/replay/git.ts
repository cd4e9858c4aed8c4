import { execFileSync } from 'node:child_process';

/** Plain git, apart from the product's own git layer. */
export function gitIn(dir) {
  const bytes = (...args) => execFileSync('git', ['-C', dir, ...args], { maxBuffer: 2 ** 30, stdio: 'pipe' });
  const text = (...args) => bytes(...args).toString('utf8');
  const versions = new Map();

  /** Each regular file of a commit, by path, with its blob id. */
  function files(commit) {
    const entries = text('ls-tree', '-r', '-z', '--full-tree', commit).split('\0');
    const blobs = entries.map((entry) => /^100\d+ blob (\w+)\t(.*)$/s.exec(entry)).filter(Boolean);
    return new Map(blobs.map(([, id, path]) => [path, id]));
  }

  /** A blob's lines; null when it is not UTF-8 text. */
  function lines(id) {
    if (!versions.has(id)) {
      const content = text('cat-file', 'blob', id);
      const isText = !/[\0\ufffd]/.test(content) && !content.startsWith('version https://git-lfs');
      const body = content.replace(/^\ufeff/, '').replace(/\r?\n$/, '');
      versions.set(id, isText ? body.split(/\r?\n/) : null);
    }
    return versions.get(id);
  }

  return { text, files, lines };
}

/** The texts of a commit's files that match `only`, by path. */
export function textsOf(git, commit, only) {
  const files = [...git.files(commit)].filter(([path, id]) => only.test(path) && git.lines(id) !== null);
  return new Map(files.map(([path, id]) => [path, `${git.lines(id).join('\n')}\n`]));
}
