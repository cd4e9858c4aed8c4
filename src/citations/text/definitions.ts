// Which definition of a file's new version an old definition has become.
import { groupBy } from '../../collections/groups.js';
import { once, remember, rememberedWeakly } from '../../collections/memo.js';
import { lengthOf } from '../../collections/ranges.js';
import type { Code, Definition } from '../../syntax/code.js';
import { soleBest } from './choose-copy.js';
import { inherits } from './inherits.js';
import { namesIn, similarity } from './similarity.js';

/** More definitions than this are not compared one by one. */
const MAX_COMPARED = 200;

export const nameOf = (definition: Definition): string => definition.names.join('.');

const codeOf = (code: Code, { start, end }: Definition): string => code.slice(start, end);

/** A function up to the end of its parameters, or a key or an element up to the end of its first member. */
function headOf(code: Code, definition: Definition): string {
  const isLast = (at: number): boolean =>
    isData(definition) ? code.isAt(at, 'endsStatement') : code.texts[at] === ')';
  let last = definition.undecoratedStart;
  while (last < definition.end - 1 && !isLast(last)) last++;
  return code.slice(definition.undecoratedStart, last + 1);
}

const byQualifiedName = rememberedWeakly((code: Code) => groupBy(code.definitions, nameOf));
const childrenOf = rememberedWeakly((code: Code) => groupBy(code.definitions, ({ parent }) => parent));
const comparisons = rememberedWeakly((_old: Code) => new WeakMap<Code, Comparison>());

/** It has the same name, or else it is new and has mostly the same code. */
export function counterpartOf(definition: Definition, old: Code, now: Code): Definition | null {
  return remember(comparisons(old), now, () => new Comparison(old, now)).counterpartOf(definition);
}

/** A definition in both versions. */
export type Scope = Record<'old' | 'now', Definition>;

/** The definition, or else the innermost one around it, that still exists. */
export function scopeOf(definition: Definition | null, old: Code, now: Code): Scope | null {
  for (let one = definition; one; one = one.parent) {
    const counterpart = counterpartOf(one, old, now);
    if (counterpart) return { old: one, now: counterpart };
  }
  return null;
}

export const isData = ({ kind }: Definition): boolean => kind === 'key' || kind === 'element';

/** Each qualified name, and each start of one. In Go, a type's methods may be all that a file has of it. */
const qualifiersOf = rememberedWeakly(
  ({ definitions }: Code) =>
    new Set(definitions.flatMap(({ names }) => names.map((_, at) => names.slice(0, at + 1).join('.')))),
);

/**
 * Whether a definition is in its old place when it has these names now. `Admin.may` is not `Guest.may` while there is
 * an `Admin`, unless that inherits from `Guest`.
 */
export function keepsPlace({ names: old }: Definition, names: readonly string[], now: Code): boolean {
  const [was, is] = [old.slice(0, -1), names.slice(0, -1)];
  const shared = was.findIndex((name, at) => name !== is[at]);
  if (was.length === 0 || (shared === -1 && was.length === is.length)) return true;
  const left = shared === -1 ? was : was.slice(0, shared + 1);
  return !qualifiersOf(now).has(left.join('.')) || inherits(was.at(-1) ?? '', is.at(-1) ?? '', () => [now]);
}

export const isRenamed = (old: Definition, now: Definition): boolean => old.names.at(-1) !== now.names.at(-1);

export function isOnlyRenamed(old: Code, before: Definition, now: Code, after: Definition): boolean {
  if (lengthOf(before) !== lengthOf(after)) return false;
  const [was, is] = [codeOf(old, before).split('\0'), codeOf(now, after).split('\0')];
  return was.every((part, at) => part === is[at] || (part === before.names.at(-1) && is[at] === after.names.at(-1)));
}

/** The definitions of `now` whose qualified name `old` does not have. */
export function addedSince(old: Code | null, now: Code, among = now.definitions): Definition[] {
  return among.filter((definition) => !old || !byQualifiedName(old).has(nameOf(definition)));
}

function grouped(definitions: Definition[]) {
  const lookUpBy = (keyOf: (definition: Definition) => string | undefined) => {
    const groups = groupBy(definitions, keyOf);
    return (definition: Definition): Definition[] => groups.get(keyOf(definition) ?? '') ?? [];
  };
  return {
    namesakesOf: lookUpBy(({ names }) => names.at(-1)),
    siblingsOf: lookUpBy(({ names }) => names.slice(0, -1).join()),
  };
}

class Comparison {
  private readonly pairs = new Map<Definition[], Map<Definition, Definition>>();
  private readonly counterparts = new Map<Definition, Definition | null>();
  private readonly childrenByName = new Map<Definition, Map<string, Definition[]>>();
  private readonly unmatched = once(() => ({
    removed: grouped(addedSince(this.now, this.old)),
    added: grouped(addedSince(this.old, this.now)),
  }));

  constructor(
    private readonly old: Code,
    private readonly now: Code,
  ) {}

  counterpartOf(definition: Definition): Definition | null {
    return remember(this.counterparts, definition, () => {
      const [olds, nows] = this.namesakesOf(definition);
      if (!olds || !nows) return this.underAnotherName(definition);
      return remember(this.pairs, olds, () => this.pair(olds, nows)).get(definition) ?? null;
    });
  }

  /** The elements of a list have the same keys, so a key is looked for in what its own parent has become. */
  private namesakesOf(definition: Definition): (Definition[] | undefined)[] {
    const { parent, names } = definition;
    const byName = [this.old, this.now].map((code) => byQualifiedName(code).get(nameOf(definition)));
    if (!parent || (byName[1] && !this.isInRepeated(definition))) return byName;
    const childrenNamed = (code: Code, of: Definition | null) =>
      of
        ? remember(this.childrenByName, of, () =>
            groupBy(childrenOf(code).get(of) ?? [], (one) => one.names.at(-1)),
          ).get(names.at(-1) ?? '')
        : undefined;
    return [childrenNamed(this.old, parent), childrenNamed(this.now, this.counterpartOf(parent))];
  }

  private isInRepeated({ parent }: Definition): boolean {
    if (!parent || !isData(parent)) return false;
    const counts = [this.old, this.now].map((code) => byQualifiedName(code).get(nameOf(parent))?.length ?? 0);
    return Math.max(...counts) > 1 || this.isInRepeated(parent);
  }

  /** Overloads and other namesakes pair by equal code, then by how they start, and then by likeness. */
  private pair(olds: Definition[], nows: Definition[]): Map<Definition, Definition> {
    const pairs = new Map<Definition, Definition>();
    const pairInOrder = (some: Definition[], others: Definition[]): void => {
      for (const [index, one] of some.entries()) pairs.set(one, others[index] as Definition);
    };
    // A key at the top of several YAML documents is told from its namesakes by its document alone.
    const isOfDocuments = this.old.language.grammar === 'yaml' && olds[0]?.kind === 'key' && !olds[0].parent;
    let [oldsLeft, nowsLeft] = [olds, nows];
    const isOneEach = (): boolean => oldsLeft.length === 1 && nowsLeft.length === 1;
    const keys = isOfDocuments && olds.length === nows.length ? [() => ''] : [codeOf, headOf];
    for (const keyOf of isOneEach() ? [] : keys) {
      if (keyOf === headOf && this.haveSameHeads(oldsLeft, nowsLeft)) {
        pairInOrder(oldsLeft, nowsLeft);
        return pairs;
      }
      const nowsByKey = groupBy(nowsLeft, (one) => keyOf(this.now, one));
      for (const [key, equals] of groupBy(oldsLeft, (one) => keyOf(this.old, one))) {
        const others = nowsByKey.get(key);
        if (others?.length === equals.length && (keyOf !== headOf || equals.length === 1)) pairInOrder(equals, others);
      }
      const taken = new Set(pairs.values());
      [oldsLeft, nowsLeft] = [oldsLeft.filter((one) => !pairs.has(one)), nowsLeft.filter((one) => !taken.has(one))];
    }
    if (isOneEach()) pairInOrder(oldsLeft, nowsLeft);
    for (const one of isOneEach() || oldsLeft.length * nowsLeft.length > MAX_COMPARED ? [] : oldsLeft) {
      const other = this.mostAlike(one, oldsLeft, nowsLeft);
      if (other) pairs.set(one, other);
    }
    return pairs;
  }

  /** Edited elements of a list may have swapped just their first members: `Effect: Deny` and `Effect: Allow`. */
  private haveSameHeads(olds: Definition[], nows: Definition[]): boolean {
    const headsOf = (code: Code, all: Definition[]): string =>
      all
        .map((one) => headOf(code, one))
        .sort()
        .join('\n');
    return olds[0]?.kind === 'element' && headsOf(this.old, olds) === headsOf(this.now, nows);
  }

  /** In another class, or renamed. */
  private underAnotherName(definition: Definition): Definition | null {
    const { removed, added } = this.unmatched();
    const [olds, nows] = [removed.siblingsOf(definition), added.siblingsOf(definition)];
    const namesakes = added
      .namesakesOf(definition)
      .slice(0, MAX_COMPARED)
      .filter(({ names }) => keepsPlace(definition, names, this.now));
    return (
      this.mostAlike(definition, removed.namesakesOf(definition), namesakes) ??
      this.onlyRenamed(definition, olds, nows) ??
      this.mostAlike(definition, olds, nows)
    );
  }

  private onlyRenamed(definition: Definition, olds: Definition[], nows: Definition[]): Definition | null {
    if (olds.length + nows.length > MAX_COMPARED) return null;
    const [only, other] = nows.filter((one) => isOnlyRenamed(this.old, definition, this.now, one));
    const rivals = only ? olds.filter((one) => isOnlyRenamed(this.old, one, this.now, only)) : [];
    return only && !other && rivals.length === 1 ? only : null;
  }

  /** Each of the two must be the other's best match. */
  private mostAlike(definition: Definition, olds: Definition[], nows: Definition[]): Definition | null {
    if (olds.length + nows.length > MAX_COMPARED) return null;
    const own = namesIn(this.old, definition);
    const best = soleBest(nows, (other) => similarity(own, namesIn(this.now, other)));
    if (best === null || best.score <= 0.5) return null;
    const theirs = namesIn(this.now, best.range);
    return soleBest(olds, (rival) => similarity(namesIn(this.old, rival), theirs))?.range === definition
      ? best.range
      : null;
  }
}
