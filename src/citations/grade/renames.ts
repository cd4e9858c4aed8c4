// Whether two lists of words say the same once renamed variables and definitions are set aside.
import { rememberedWeakly } from '../../collections/memo.js';
import type { Range } from '../../collections/ranges.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { type Binding, bindingsOf, localsOf } from './bindings.js';
import { type Meaning, meaningsOf } from './meanings.js';
import { isSameOrigin, originOf } from './origins.js';
import { attributesOf, headerOf, isControl } from './shapes.js';
import { type Change, overlaps, type Source } from './source.js';
import { isSelf, nameOf, sharedWordsIn, WITHOUT_BODIES, WITHOUT_NOTHING, type Word } from './words.js';

/** A renamed definition may use another that was renamed, which may use a third. */
const MAX_DEPTH = 3;
/** What a definition may gain or lose when it moves to another file. */
const VISIBILITY = /^(?:export|pub|public|private|protected|internal)$/;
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

/** Compares all of `old` with the words of `now` from `start` on. `assumed` are the renames that are being checked. */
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
    if (localsOf(a).length > 0 || localsOf(b).length > 0) return isLocalRenamed(a, b, change);
    const key = [a.receiver?.text, a.text, b.receiver?.text, b.text].join();
    if (!verdicts.has(key)) verdicts.set(key, isDefinitionRenamed(a, b, change, assumed));
    return verdicts.get(key) === true;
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

const variablesIn = rememberedWeakly((source: Source) =>
  rememberedWeakly((scope: SyntaxNode) => {
    const words = sharedWordsIn(source, scope, WITHOUT_NOTHING);
    return new Set(words.filter(({ use }) => use === 'variable').map(({ text }) => text));
  }),
);

/** The old name is nowhere in the new function, the new one was nowhere in the old, and they are declared alike. */
function isLocalRenamed(a: Word, b: Word, change: Change): boolean {
  const [old, now] = [localsOf(a)[0], localsOf(b)[0]];
  if (!old || !now || old.isForeign || now.isForeign || old.kind !== now.kind) return false;
  if (old.source === change.old.source && overlaps(old.node, change.old) && isNamedByCallers(old)) return false;
  const onlyIn = (one: Binding, other: Binding): string[] => {
    const others = variablesIn(other.source)(other.scope);
    return [...(bindingsOf(one.source).byScope.get(one.scope)?.keys() ?? [])].filter((name) => !others.has(name));
  };
  const [gone, fresh] = [onlyIn(old, now), onlyIn(now, old)];
  if (!gone.includes(a.text) || gone.indexOf(a.text) !== fresh.indexOf(b.text)) return false;
  const [was, is] = [declarationOf(old), declarationOf(now)];
  const isAlike = (word: Word, other?: Word): boolean =>
    word.text === other?.text ||
    (word.use === 'variable' &&
      other?.use === 'variable' &&
      localsOf(word).length > 0 &&
      localsOf(other).length > 0 &&
      !variablesIn(now.source)(now.scope).has(word.text));
  return was.length === is.length && was.every((word, at) => isAlike(word, is[at]));
}

function declarationOf({ source, node, kind }: Binding): Word[] {
  const range: Range =
    kind === 'parameter' && node.parent ? node.parent : isControl(source, node) ? headerOf(source, node) : node;
  return sharedWordsIn(source, range, WITHOUT_BODIES);
}

/** A parameter that can be passed by name, or that a framework fills by its name. */
function isNamedByCallers({ source, kind, scope, node }: Binding): boolean {
  if (kind !== 'parameter') return false;
  const isDecorated = [scope, node].some((one) => attributesOf(source, one).length > 0);
  return isDecorated || (!!source.roles.hasNamedArguments && source.language.declared(scope) !== null);
}

/** A definition with its decorators. */
export function codeOf({ source, node }: Binding): Word[] {
  const start = Math.min(node.start, attributesOf(source, node)[0]?.start ?? node.start);
  return sharedWordsIn(source, { start, end: node.end });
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
  if (from && to && isSameOrigin(from, to)) return true;
  const isCited = ({ source, node }: Binding): boolean => source === change.old.source && overlaps(node, change.old);
  const gone = meaningsOf(a, 'old', change.definers).filter((one) => isOneSided(one, b.source));
  const fresh = meaningsOf(b, 'now', change.definers).filter((one) => isOneSided(one, a.source));
  const isUnchanged = (old: Binding, now: Binding): boolean => {
    const [was = [], is = []] = [old, now].map((one) => withoutVisibility(codeOf(one)));
    return matchAt(was, is, 0, change, [...assumed, `${old.name} ${now.name}`])?.end === is.length;
  };
  return gone.length > 0 && gone.every((old) => !isCited(old) && fresh.some((now) => isUnchanged(old, now)));
}

export function withoutVisibility(words: Word[]): Word[] {
  const start = words.findIndex(({ text }) => !VISIBILITY.test(text));
  return start > 0 ? words.slice(start) : words;
}
