// Whether two units differ only in types, logging and renames. It imports nothing from src/.
// A unit's `words` are its tree without types and logging. A name is `$name`, and `=name` where it is defined or set.
// A member's name starts with a dot.

const isName = (word) => /^[$=]/.test(word);

/** The words of the innermost function around the unit; else its own. */
function wordsAround(unit, byPath) {
  const isAround = ({ kind, start, end }) => kind === 'function' && start <= unit.start && end >= unit.end;
  return (byPath.get(unit.path).findLast(isAround) ?? unit).words;
}

const defines = (byPath, name) =>
  [...byPath.values()].some((units) =>
    units?.some(({ words, owner }) => words.includes(`=${name}`) || owner.split('.').includes(name)),
  );

/** One defined name replaces another, and neither stands on the other side in the function around it. */
export function isMinorEdit(old, now, before, after) {
  if (old.words.length === 0 || old.words.length !== now.words.length) return false;
  const renames = new Map();
  for (const [at, was] of old.words.entries()) {
    const is = now.words[at];
    if (was === is) continue;
    if (!isName(was) || was[0] !== is[0] || (renames.get(was.slice(1)) ?? is.slice(1)) !== is.slice(1)) return false;
    renames.set(was.slice(1), is.slice(1));
  }
  const has = (words, name) => words.some((word) => isName(word) && word.slice(1) === name);
  return [...renames].every(
    ([was, is]) =>
      !has(wordsAround(now, after), was) &&
      !has(wordsAround(old, before), is) &&
      [is, is.replace(/^\./, '')].some((name) => defines(after, name)),
  );
}
