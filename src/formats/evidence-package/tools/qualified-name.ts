// In most languages a qualified name spells out its file's path, so it changes when the file moves.

const SEPARATOR = /(::|[./\\#:])/;

/** `src/shop/pay/__init__.py` is `src`, `shop`, `pay`. */
const segmentsOf = (path: string): string[] =>
  path
    .replace(/\.\w+$/, '')
    .replace(/\/(?:__init__|index|mod)$/, '')
    .split('/');

/**
 * What the name probably is now: `shop.billing.pay.Till` for `shop.pay.Till`, when `shop/pay.py` moves into `shop/billing/`.
 * `?` when it is wrong and the new path does not say what is right. Null when the move does not touch it.
 */
export function nameAfterMove(name: string, from: string, to: string): string | null {
  const [old, now] = [segmentsOf(from), segmentsOf(to)];
  const parts = name.split(SEPARATOR);
  const words = parts.filter((_, index) => index % 2 === 0);
  const run = longestShared(words, old);
  // A class that is named as its file says nothing of the folders.
  if (!run || (run.length === 1 && /^\p{Lu}/u.test(words[run.inName] ?? '') && old.at(-1) === words[run.inName]))
    return null;

  const [above, below] = [old.slice(0, run.inPath), old.length - run.inPath - run.length];
  const was = old.slice(run.inPath, run.inPath + run.length);
  const spelt = now.slice(0, now.length - below);
  if (!above.every((segment, at) => spelt[at] === segment))
    return spelt.slice(-was.length).join() === was.join() ? null : '?';
  const is = spelt.slice(above.length || Number(/^(?:src|lib)$/.test(spelt[0] ?? '') && spelt[0] !== was[0]));
  if (is.join() === was.join()) return null;
  if (is.length === 0) return '?';
  const separator = parts[run.inName * 2 + 1] ?? parts[1] ?? '.';
  return [
    ...parts.slice(0, run.inName * 2),
    is.join(separator),
    ...parts.slice((run.inName + run.length) * 2 - 1),
  ].join('');
}

/** The longest run of segments that both have, and of equal ones the deepest in the path. */
function longestShared(words: readonly string[], segments: readonly string[]) {
  let best: { inName: number; inPath: number; length: number } | null = null;
  for (const [inPath] of segments.entries()) {
    const inName = words.indexOf(segments[inPath] as string);
    let length = 0;
    while (inName >= 0 && inPath + length < segments.length && words[inName + length] === segments[inPath + length])
      length++;
    if (length > 0 && length >= (best?.length ?? 0)) best = { inName, inPath, length };
  }
  return best;
}
