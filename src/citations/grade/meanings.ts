// The definitions that a word may refer to: in its own file, and in the files that the change edits.
import { once } from '../../collections/memo.js';
import { contains } from '../../collections/ranges.js';
import { childIn, textOf } from '../../syntax/node.js';
import { fileNameOf, folderOf } from '../../text/paths.js';
import { includesName } from '../text/occurrences.js';
import { type Binding, bindingsOf, localsOf } from './bindings.js';
import { WHOLE_MODULE } from './changed-names.js';
import { handedOn, isModule, mayBeIn, type Origin, originOf, originOfImport } from './origins.js';
import { type Change, lineage, type Side, type Source } from './source.js';
import { isSelf, nameOf, type Word } from './words.js';

export interface Meaning extends Binding {
  /** Its file on the other side of the change, when it is not the word's own. */
  otherSide?: Source | null;
}

/** For which names of methods to guess. */
type Guess = 'none' | 'uncommon' | 'any';

const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|__mocks__|mocks?|spec|testdata)\/|(?:^|\/)test_|[._](?:test|spec|mock)\.|Tests?\.\w+$/;
/** Methods that every library has. Such a name alone does not tell whose method is called. */
const COMMON =
  /^(?:get|set|has|is|add|put|pop|next|test|match|matches|exec|run|find|some|every|includes|contains|equals?|err|error|string|len|size|count|read|write|close|open|parse|load|lock|any|all|keys|values|items|startsWith|endsWith|is_?empty|empty|exists|nil|present|blank|include)\??$/i;

/** Nor does a name that more classes than this have. */
const MAX_NAMESAKES = 40;

/**
 * Empty when nothing is known of it, or when only files that did not change define it.
 * The class of `user` in `user.may()` is not known: a guess is that any class's `may` is meant.
 */
export function meaningsOf(word: Word, side: Side, change: Change, guess: Guess = 'none'): Meaning[] {
  const { source } = word;
  const locals = localsOf(word);
  if (word.use === null || locals.length > 0) return locals;
  const elsewhere = (name: string, isWanted: (path: string) => boolean): Meaning[] =>
    change
      .definers(
        name,
        (path) => path !== source.path && isWanted(path) && (!TEST_FILE.test(path) || TEST_FILE.test(source.path)),
      )
      .flatMap((pair) => {
        const [file, otherSide] = side === 'old' ? [pair.old, pair.now] : [pair.now, pair.old];
        return (file ? (bindingsOf(file).byName.get(name) ?? []) : []).map((one) => ({ ...one, otherSide }));
      });
  const origin = originOf(word);
  if (origin)
    return imported(
      word,
      origin,
      once(() => handedOn(origin, source, side, change)),
      elsewhere,
    );
  return word.use === 'member' ? ofMember(word, elsewhere, guess) : ofVariable(word, elsewhere);
}

type Elsewhere = (name: string, isWanted: (path: string) => boolean) => Meaning[];

function imported(word: Word, origin: Origin, further: () => Origin[], elsewhere: Elsewhere): Meaning[] {
  const { members, from, module } = origin;
  const isFolderOnly = word.source.roles.sees === 'folder';
  const isWanted = (path: string): boolean =>
    mayBeIn(origin, path, isFolderOnly) || further().some((one) => mayBeIn(one, path, isFolderOnly));
  const found = (members.length > 0 ? members.slice(-1) : [from.name, ...WHOLE_MODULE]).flatMap((name) =>
    elsewhere(name, name === from.name || members.length > 0 ? isWanted : (path) => isModule(origin, path)),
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

function ofMember(word: Word, elsewhere: Elsewhere, guess: Guess): Meaning[] {
  const { source, receiver } = word;
  const name = nameOf(word);
  const own = bindingsOf(source).byName.get(name) ?? [];
  const members = own.filter(({ owner }) => owner !== null);
  // Go has no subclasses, so a parameter's type says whose method is meant.
  const type = receiver && source.roles.sees === 'folder' && childIn(localsOf(receiver)[0]?.node, 'type');
  const isOfType = ({ owner }: Binding): boolean => !!type && textOf(type).replace('*', '') === owner;
  if (members.some((one) => one.kind === 'function' && isOfType(one))) return members.filter(isOfType);
  if (isSelf(receiver) || (type && type.parent?.parent?.field === 'receiver' && members.length > 0)) {
    const inClass = members.filter(({ scope }) => contains(scope, word));
    if (members.length > 0) return inClass.length > 0 ? inClass : members;
    return elsewhere(name, () => true).filter((one) => isMentioned(source, one));
  }
  if (receiver?.use === 'variable' && localsOf(receiver).length === 0) {
    const isOwned = (one: Binding): boolean => isQualifiedBy(receiver, one);
    const owned = own.some(isOwned) ? own.filter(isOwned) : elsewhere(name, () => true).filter(isOwned);
    if (owned.length > 0 || /^[A-Z]/.test(receiver.text)) return owned;
  }
  const all = guess !== 'none' && own.length <= MAX_NAMESAKES ? [...own, ...elsewhere(name, () => true)] : [];
  const isTelling = all.length <= MAX_NAMESAKES && (guess === 'any' || !COMMON.test(name));
  return all.filter((one) => one.owner !== null && (isTelling || (one.source !== source && isMentioned(source, one))));
}

/** `Rules.may`, or Rust's `rules::may` for `rules.rs`. */
function isQualifiedBy({ source, text }: Word, { owner, source: { path } }: Binding): boolean {
  if (source.roles.sees === 'folder' && !isInSight(source, path)) return false;
  return owner === null
    ? source.roles.access.includes('::') && fileNameOf(path).startsWith(`${text}.`)
    : owner === text;
}
