// Changes to what the names in intact code stand for: where they are imported from, and what they are set to.
import type { Cause } from '../../model/fate.js';
import type { SyntaxNode } from '../../syntax/node.js';
import { bindingsOf } from './bindings.js';
import { added, changed, pieceOf, removed } from './causes.js';
import { wordsAround } from './frames.js';
import { type Meaning, meaningsOf } from './meanings.js';
import { handedOn, isSameFolder, isSameOrigin, type Origin, originOf, originOfImport } from './origins.js';
import { isOneSided } from './renames.js';
import type { Change, Pair, Piece } from './source.js';
import { subtract } from './subtract.js';
import { excerptWords, usesOf } from './uses.js';
import { valueCause, valueWords } from './values.js';
import type { Word } from './words.js';

interface Use extends Pair<Word> {
  meanings: Pair<Meaning[]>;
}

export function nameCauses(change: Change): Cause[] {
  const resolve = ({ old, now }: Pair<Word>): Use => {
    const meanings = { old: meaningsOf(old, 'old', change), now: meaningsOf(now, 'now', change) };
    return { old, now, meanings };
  };
  const uses = usesOf(excerptWords(change.old), excerptWords(change.now)).map(resolve);
  // `if amount > LIMIT:` around it changes when the constant does.
  const around = usesOf(wordsAround(change.old), wordsAround(change.now)).map(resolve);
  const constants = around.filter(({ meanings }) =>
    meanings.old.some(({ isLocal, kind }) => !isLocal && kind === 'variable'),
  );
  const indirect = causesOf([...constants, ...usedByConstants(uses, resolve, change)], change);
  return [...causesOf(uses, change), ...indirect.filter(({ cited }) => cited.path === change.now.source.path)];
}

/** `LIMIT = BASE * 2` changes when `BASE` does, and so does a local variable or a default that is just `BASE`. */
function usedByConstants(uses: Use[], resolve: (words: Pair<Word>) => Use, change: Change): Use[] {
  const all = [...uses];
  const followed = new Set<SyntaxNode>();
  for (const { meanings } of all) {
    const [[old], [now]] = [meanings.old, meanings.now];
    if (!old || !now || old.source !== change.old.source || followed.has(old.node)) continue;
    if (old.isLocal && (meanings.old.length > 1 || valueWords(old).length > 1)) continue;
    followed.add(old.node);
    if (valueCause(meanings, change)) continue;
    for (const use of usesOf(valueWords(old), valueWords(now))) all.push(resolve(use));
  }
  return all.slice(uses.length);
}

function causesOf(uses: Use[], change: Change): Cause[] {
  const imports = uses.map((use) => importCause(use, change));
  // `a` of `a.b` may come from elsewhere when either `a` or `b` moved there.
  const moved = new Set(uses.flatMap((use, at) => (imports[at] && hasMoved(use) ? imports[at].name : [])));
  return uses.flatMap((use, at) => {
    const [imported, value] = [imports[at], valueCause(use.meanings, change)];
    if (imported && !moved.has(imported.name)) return imported;
    return value && (!imported || value.change === 'changed') ? value : [];
  });
}

function hasMoved({ old, now, meanings }: Use): boolean {
  const hasLeft = meanings.old.some((one) => isOneSided(one, now.source));
  const hasArrived = meanings.now.some((one) => isOneSided(one, old.source));
  // It is the excerpt that moved.
  const hasStayed = meanings.old.some((one) => meanings.now.some(({ source }) => source.path === one.source.path));
  return (
    (hasLeft && hasArrived) || hasStayed || isAlias(meanings.old, originOf(now)) || isAlias(meanings.now, originOf(old))
  );
}

/** `loads = json.loads` is `from json import loads`. */
function isAlias(meanings: Meaning[], origin: Origin | null): boolean {
  return meanings.some((one) => {
    const [, , member, more] = valueWords(one);
    const aliased = member && !more ? originOf(member) : null;
    return !!aliased && !!origin && isSameOrigin(aliased, origin);
  });
}

/** A name may have several imports, as in `try: import a; except: import b as a`. Gives the two that differ, if any do. */
function originsOf({ old, now, meanings }: Use): Pair<Origin | null> {
  const [was = [], is = []] = [old, now].map(({ source, text, use }) =>
    ((use === 'variable' && bindingsOf(source).imports.get(text)) || []).map((one) => originOfImport(source, one)),
  );
  const origins = { old: originOf(old), now: originOf(now) };
  if (!origins.old && !origins.now && old.use === 'variable' && meanings.old.length === 0)
    return replacedStar(old, now);
  if (!origins.old || !origins.now || was.length !== is.length) return origins;
  const pairs = was.map((one, at) => ({ old: one, now: is[at] as Origin }));
  return pairs.find((pair) => !isSameOrigin(pair.old, pair.now)) ?? origins;
}

/** A name that nothing else defines may come from `import *`. It has a new source when one of those replaces another. */
function replacedStar(old: Word, now: Word): Pair<Origin | null> {
  const [was = [], is = []] = [old, now].map(({ source }) => bindingsOf(source).imports.get('*') ?? []);
  const [[gone], [fresh]] = [subtract(was, is, ({ module }) => module), subtract(is, was, ({ module }) => module)];
  if (!gone || !fresh || was.length > 1) return { old: null, now: null };
  return { old: originOfImport(old.source, gone), now: originOfImport(now.source, fresh) };
}

function isSameSource(use: Use, { old: from, now: to }: Pair<Origin | null>, change: Change): boolean {
  // `import a.B` and `import a.*`.
  const hasStar = ({ source }: Word, { from: { module } }: Origin): boolean =>
    !!bindingsOf(source)
      .imports.get('*')
      ?.some((star) => star.module === module);
  if (!from || !to) return from ? hasStar(use.now, from) : !to || hasStar(use.old, to);
  if (isSameOrigin(from, to)) return true;
  if (use.now.source.roles.sees === 'folder') return isSameFolder(from, to, change.isFolder);
  const further = [to, ...handedOn(to, use.now.source, 'now', change)];
  return [from, ...handedOn(from, use.old.source, 'old', change)].some((one) =>
    further.some((other) => isSameOrigin(one, other)),
  );
}

function importCause(use: Use, change: Change): Cause | null {
  const { old, now, meanings } = use;
  const origins = originsOf(use);
  if (isSameSource(use, origins, change)) return null;
  const { old: from, now: to } = origins;
  const name = (from ?? to)?.from.name;
  if (name === undefined) return null;
  const placeOf = ({ source }: Word, origin: Origin | null, known: Meaning[]): Piece | undefined => {
    const own = known.find((one) => one.source === source)?.node;
    const node = origin?.from.node ?? (own && (source.language.declared(own)?.name ?? own));
    return node && pieceOf(source, node);
  };
  const subject = { kind: 'import', name } as const;
  const [before, after] = [placeOf(old, from, meanings.old), placeOf(now, to, meanings.now)];
  if (before && after) return changed(subject, before, after);
  return before ? removed(subject, before, now) : after ? added(subject, after) : null;
}
