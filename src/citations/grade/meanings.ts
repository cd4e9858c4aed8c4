// The definitions that a word may refer to: in its own file, and in the files that the change edits.
import { groupBy } from '../../collections/groups.js';
import { once, remembered, rememberedWeakly } from '../../collections/memo.js';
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
/** A bundle repeats the code's own classes, and those of every library. */
const isWrittenHere = (path: string): boolean => !/(?:^|\/)(?:dist|node_modules)\/|\.min\.js$/.test(path);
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

const outsideClasses = rememberedWeakly((all: Binding[]) => all.filter(({ owner }) => owner === null));

function ofVariable(word: Word, elsewhere: Elsewhere): Meaning[] {
  const { source, text: name } = word;
  const { roles, language } = source;
  const { byScope, byName, imports } = bindingsOf(source);
  let isInFunction = false;
  for (const scope of lineage(word.node)) {
    isInFunction ||= language.functions(scope);
    const found = byScope.get(scope)?.get(name) ?? [];
    const visible = roles.hasImplicitThis || !isInFunction ? found : outsideClasses(found);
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

/** A file's namesakes: those in classes, and all by their class. Thousands of citations may ask for them. */
const namesakesIn = rememberedWeakly((source: Source) =>
  remembered((name: string) => {
    const all = bindingsOf(source).byName.get(name) ?? [];
    return { members: all.filter(({ owner }) => owner !== null), byOwner: groupBy(all, ({ owner }) => owner ?? '') };
  }),
);

function ofMember(word: Word, elsewhere: Elsewhere, guess: Guess): Meaning[] {
  const { source, receiver } = word;
  const name = nameOf(word);
  const { members, byOwner } = namesakesIn(source)(name);
  const local = receiver && localsOf(receiver)[0];
  // Go has no subclasses, so a parameter's type says whose method is meant.
  const type = source.roles.sees === 'folder' && childIn(local?.node, 'type');
  const ofType = type ? byOwner.get(textOf(type).replace('*', '')) : undefined;
  if (ofType?.[0]?.kind === 'function') return ofType;
  if (isSelf(receiver) || (local?.node.parent?.field === 'receiver' && members.length > 0)) {
    if (members.length === 0) return elsewhere(name, isWrittenHere).filter((one) => isMentioned(source, one));
    const inScopes = lineage(word.node).map((scope) => bindingsOf(source).byScope.get(scope)?.get(name));
    return inScopes.find((found) => found?.[0]?.owner) ?? members;
  }
  if (receiver?.use === 'variable' && !local) {
    const isOwned = (one: Binding): boolean => isQualifiedBy(receiver, one);
    const own = byOwner.get(receiver.text) ?? byOwner.get('')?.filter(isOwned) ?? [];
    const owned = own.length > 0 ? own : elsewhere(name, isWrittenHere).filter(isOwned);
    if (owned.length > 0 || /^[A-Z]/.test(receiver.text)) return owned;
  }
  const all =
    guess !== 'none' && members.length <= MAX_NAMESAKES ? [...members, ...elsewhere(name, isWrittenHere)] : [];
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
