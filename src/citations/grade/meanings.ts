// The definitions that a word may refer to: in its own file, and in the files that the change edits.
import { folderOf } from '../../text/paths.js';
import { includesName } from '../text/occurrences.js';
import { type Binding, bindingsOf, localsOf } from './bindings.js';
import { mayBeIn, type Origin, originOf, originOfImport } from './origins.js';
import { type Definers, lineage, type Pair, type Source } from './source.js';
import { isSelf, nameOf, type Word } from './words.js';

export type Side = keyof Pair<unknown>;

export interface Meaning extends Binding {
  /** Its file on the other side of the change, when it is not the word's own. */
  otherSide?: Source | null;
}

const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|mocks?|spec|testdata)\/|(?:^|\/)test_|[._](?:test|spec|mock)\.|Tests?\.\w+$/;
/** Methods that every library has. Such a name alone does not tell whose method is called. */
const COMMON =
  /^(?:get|set|has|is|add|put|pop|next|test|match|matches|exec|run|find|some|every|includes|contains|equals?|err|error|string|len|size|count|read|write|close|open|parse|load|lock|any|all|keys|values|items|startsWith|endsWith|is_?empty|empty|exists|nil|present|blank|include)\??$/i;

/**
 * Empty when nothing is known of it, or when only files that did not change define it.
 * The class of `user` in `user.may()` is not known: with `mayGuess`, any class's `may` is meant.
 */
export function meaningsOf(word: Word, side: Side, definers: Definers, { mayGuess = false } = {}): Meaning[] {
  const { source } = word;
  const locals = localsOf(word);
  if (word.use === null || locals.length > 0) return locals;
  const elsewhere = (name: string, isWanted: (path: string) => boolean): Meaning[] =>
    definers(
      name,
      (path) => path !== source.path && isWanted(path) && (!TEST_FILE.test(path) || TEST_FILE.test(source.path)),
    ).flatMap((pair) => {
      const [file, otherSide] = side === 'old' ? [pair.old, pair.now] : [pair.now, pair.old];
      return (file ? (bindingsOf(file).byName.get(name) ?? []) : []).map((one) => ({ ...one, otherSide }));
    });
  const origin = originOf(word);
  if (origin) return imported(word, origin, elsewhere);
  return word.use === 'member' ? ofMember(word, elsewhere, mayGuess) : ofVariable(word, elsewhere);
}

type Elsewhere = (name: string, isWanted: (path: string) => boolean) => Meaning[];

function imported(word: Word, origin: Origin, elsewhere: Elsewhere): Meaning[] {
  const { members, from, module } = origin;
  const found = elsewhere(members.at(-1) ?? from.name, (path) =>
    mayBeIn(origin, path, word.source.roles.sees === 'folder'),
  );
  // A method may be that of an imported object, whose class has another name.
  const isOwned = ({ owner, kind }: Binding): boolean =>
    owner?.toLowerCase() === (members.at(-2)?.toLowerCase() ?? module.at(-1)) ||
    (word.use === 'member' && kind === 'function');
  return found.filter((one) => one.owner === null || isOwned(one));
}

const isInSight = ({ roles, path }: Source, other: string): boolean =>
  roles.sees === 'all' || (roles.sees === 'folder' && folderOf(other) === folderOf(path));

/** A class that the file never names is not one that it inherits from. */
const isMentioned = ({ file }: Source, { owner }: Binding): boolean => owner !== null && includesName(file, owner);

function ofVariable(word: Word, elsewhere: Elsewhere): Meaning[] {
  const { source, text: name } = word;
  const { roles, language } = source;
  const { byScope, byName, imports } = bindingsOf(source);
  let isInFunction = false;
  for (const scope of lineage(word.node)) {
    isInFunction ||= language.functions(scope);
    const found = byScope.get(scope)?.get(name) ?? [];
    const visible = found.filter(({ owner }) => owner === null || roles.hasImplicitThis || !isInFunction);
    if (visible.length > 0) return visible;
  }
  const members = roles.hasImplicitThis ? byName.get(name) : undefined;
  if (members) return members;
  const starred = (imports.get('*') ?? []).map((one) => originOfImport(source, one));
  const isWanted = (path: string): boolean =>
    isInSight(source, path) || starred.some((origin) => mayBeIn(origin, path, roles.sees === 'folder'));
  // An enum of C gives its members to the whole file.
  const isVisible = (one: Binding): boolean =>
    one.owner === null || (!!roles.hasImplicitThis && (one.node.type === 'enumerator' || isMentioned(source, one)));
  return elsewhere(name, isWanted).filter(isVisible);
}

function ofMember(word: Word, elsewhere: Elsewhere, mayGuess: boolean): Meaning[] {
  const { source, receiver } = word;
  const name = nameOf(word);
  const own = (bindingsOf(source).byName.get(name) ?? []).filter(({ owner }) => owner !== null);
  if (isSelf(receiver)) {
    const around = lineage(word.node);
    const inClass = own.filter(({ scope }) => around.includes(scope));
    if (own.length > 0) return inClass.length > 0 ? inClass : own;
    return elsewhere(name, () => true).filter((one) => isMentioned(source, one));
  }
  // `Rules.may`, or Rust's `rules::may` for `rules.rs`.
  const isOwned = ({ owner, scope, source: { path } }: Binding): boolean =>
    (source.roles.sees !== 'folder' || isInSight(source, path)) &&
    (owner === receiver?.text ||
      (source.roles.access.includes('::') && scope.parent === null && `/${path}`.includes(`/${receiver?.text}.`)));
  if (own.some(isOwned)) return own.filter(isOwned);
  const isValue = receiver?.use !== 'variable' || localsOf(receiver).length > 0;
  if (isValue && !mayGuess) return [];
  const all = [...own, ...elsewhere(name, () => true)];
  const isClass = !isValue && /^[A-Z]/.test(receiver.text);
  if (isClass || !mayGuess || all.some(isOwned)) return all.filter(isOwned);
  return all.filter(
    (one) => one.owner !== null && (!COMMON.test(name) || (one.source !== source && isMentioned(source, one))),
  );
}
