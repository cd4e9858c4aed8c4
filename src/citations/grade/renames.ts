// Whether two lists of words say the same once renamed variables and definitions are set aside.
import { remember } from '../../collections/memo.js';
import { type Binding, bindingsOf, localsOf } from './bindings.js';
import type { Import } from './languages/roles.js';
import { isLocalRenamed } from './local-renames.js';
import { type Meaning, meaningsOf } from './meanings.js';
import { isSameOrigin, mayBeIn, type Origin, originOf } from './origins.js';
import { attributesOf } from './shapes.js';
import { type Change, lineage, overlaps, type Source } from './source.js';
import { isSelf, nameOf, sharedWordsIn, type Word } from './words.js';

/** A renamed definition may use another that was renamed, which may use a third. */
const MAX_DEPTH = 3;

const VISIBILITY = /^(?:pub|public|private|protected|internal)$/;
/** Either side may spell the name alone, or after a qualifier and a dot. */
const QUALIFIER_LENGTHS = [
  [0, 0],
  [2, 2],
  [0, 2],
  [2, 0],
] as const;

/** The old names that were replaced; null when anything else differs. */
export function renamesBetween(old: readonly Word[], now: readonly Word[], change: Change): string[] | null {
  const match = matchAt(old, now, 0, change);
  return match?.end === now.length ? match.renamed : null;
}

export const isSame = (old: readonly Word[], now: readonly Word[], change: Change): boolean =>
  renamesBetween(old, now, change) !== null;

/**
 * Compares all of `old` with the words of `now` from `start` on. `assumed` are the renames that are being checked:
 * to see that `def a(): a()` became `def b(): b()`, the call in it is taken to be renamed too.
 */
export function matchAt(
  old: readonly Word[],
  now: readonly Word[],
  start: number,
  change: Change,
  assumed: string[] = [],
) {
  const renamed = new Set<string>();
  const verdicts = new Map<string, boolean>();
  const isRenamed = (a?: Word, b?: Word): boolean => {
    if (!a || !b) return false;
    const locals = [a, b].map((word) => localsOf(word)[0]?.node.start);
    return remember(verdicts, [a.receiver?.text, a.text, b.receiver?.text, b.text, locals].join(), () =>
      locals.some((start) => start !== undefined)
        ? isLocalRenamed(a, b, change.old)
        : isDefinitionRenamed(a, b, change, assumed),
    );
  };
  let end = start;
  for (let at = 0; at < old.length; at++, end++) {
    const [a, b] = [old[at] as Word, now[end]];
    if (!b || (at > 0 && a.shape !== b.shape)) return null;
    if (a.text === b.text) continue;
    const lengths = QUALIFIER_LENGTHS.find(([inOld, inNow]) =>
      isRenamed(inOld ? qualified(old, at) : a, inNow ? qualified(now, end) : b),
    );
    if (!lengths) return null;
    const isMoved = old[at + lengths[0]]?.text === now[end + lengths[1]]?.text;
    renamed.add((isMoved ? a : (old[at + lengths[0]] as Word)).text);
    at += lengths[0];
    end += lengths[1];
  }
  return { end, renamed: [...renamed] };
}

/** `b` of `a.b` at this index, where `a` is a module or a class and no value. */
function qualified(words: readonly Word[], at: number): Word | undefined {
  const [qualifier, member] = [words[at] as Word, words[at + 2]];
  return member?.receiver === qualifier && !isSelf(qualifier) && localsOf(qualifier).length === 0 ? member : undefined;
}

/** A definition with its decorators, and without what it may gain or lose when it moves to another file. */
export function codeOf({ source, node }: Binding): Word[] {
  const start = Math.min(node.start, attributesOf(source, node)[0]?.start ?? node.start);
  const words = sharedWordsIn(source, { start, end: node.end });
  return VISIBILITY.test(words[0]?.text ?? '') ? words.slice(1) : words;
}

const lacks = (source: Source | null, { name, owner }: Binding): boolean =>
  !source ||
  !bindingsOf(source)
    .byName.get(name)
    ?.some((one) => one.owner === owner);

/** Whether its file has it on this side of the change only. `ownFile` is the other side of the word's file. */
export const isOneSided = (meaning: Meaning, ownFile: Source | null): boolean =>
  lacks(meaning.otherSide === undefined ? ownFile : meaning.otherSide, meaning);

function isDefinitionRenamed(a: Word, b: Word, change: Change, assumed: string[]): boolean {
  const pair = `${nameOf(a).replace(/^#/, '')} ${nameOf(b).replace(/^#/, '')}`;
  if (assumed.includes(pair)) return true;
  if (!a.use || !b.use || assumed.length >= MAX_DEPTH) return false;
  const [from, to] = [originOf(a), originOf(b)];
  // Other files may take `b` of a cited `import a as b`.
  const isExported = ({ node }: Import): boolean =>
    a.source === change.old.source && overlaps(node, change.old) && !lineage(node).some(a.source.language.functions);
  if (from && to && isSameOrigin(from, to)) return !isExported(from.from);
  // Go's `auth.Check` is `Check` to code that has moved into that package.
  const isInPackage = (origin: Origin | null, { source, use }: Word): boolean =>
    !!origin && use === 'variable' && source.roles.sees === 'folder' && mayBeIn(origin, source.path, true);
  if (a.text === b.text && a.source.path !== b.source.path && (isInPackage(from, b) || isInPackage(to, a))) return true;
  const isCited = ({ source, node }: Binding): boolean => source === change.old.source && overlaps(node, change.old);
  // `a` to `#a`, which bindings know by one name.
  const isRespelt = a.text !== b.text && nameOf(a) === nameOf(b);
  const gone = meaningsOf(a, 'old', change, 'any').filter((one) => isRespelt || isOneSided(one, b.source));
  const fresh = meaningsOf(b, 'now', change, 'any').filter((one) => isRespelt || isOneSided(one, a.source));
  const isUnchanged = (old: Binding, now: Binding): boolean => {
    const [was, is] = [codeOf(old), codeOf(now)];
    return matchAt(was, is, 0, change, [...assumed, `${old.name} ${now.name}`])?.end === is.length;
  };
  // `this.total = 0` only sets a field that is defined above.
  const isDefined = gone.some((one, at) => isCited(one) && (at === 0 || one.kind !== 'variable'));
  return gone.length > 0 && !isDefined && gone.every((old) => fresh.some((now) => isUnchanged(old, now)));
}
