// Which definition of a file's new version an old definition has become.
import { groupBy } from '../../collections/groups.js';
import { once, remember, rememberedWeakly } from '../../collections/memo.js';
import { lengthOf } from '../../collections/ranges.js';
import type { Code, Definition } from '../../syntax/code.js';
import { soleBest } from './choose-copy.js';
import { namesIn, similarity } from './similarity.js';

/** More definitions than this are not compared one by one. */
const MAX_COMPARED = 200;

export const nameOf = (definition: Definition): string => definition.names.join('.');

const codeOf = (code: Code, { start, end }: Definition): string => code.slice(start, end);

const byQualifiedName = rememberedWeakly((code: Code) => groupBy(code.definitions, nameOf));
const comparisons = rememberedWeakly((_old: Code) => new WeakMap<Code, Comparison>());

/** It has the same name, or else it is new and has mostly the same code. */
export function counterpartOf(definition: Definition, old: Code, now: Code): Definition | null {
  return remember(comparisons(old), now, () => new Comparison(old, now)).counterpartOf(definition);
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
  private readonly pairsByName = new Map<string, Map<Definition, Definition>>();
  private readonly moved = new Map<Definition, Definition | null>();
  private readonly unmatched = once(() => ({
    removed: grouped(addedSince(this.now, this.old)),
    added: grouped(addedSince(this.old, this.now)),
  }));

  constructor(
    private readonly old: Code,
    private readonly now: Code,
  ) {}

  counterpartOf(definition: Definition): Definition | null {
    const name = nameOf(definition);
    const namesakes = byQualifiedName(this.now).get(name);
    if (!namesakes) return remember(this.moved, definition, () => this.underAnotherName(definition));
    const pairs = remember(this.pairsByName, name, () =>
      this.pair(byQualifiedName(this.old).get(name) ?? [], namesakes),
    );
    return pairs.get(definition) ?? null;
  }

  /** Overloads and other namesakes pair by equal code first. */
  private pair(olds: Definition[], nows: Definition[]): Map<Definition, Definition> {
    const pairs = new Map<Definition, Definition>();
    let [oldsLeft, nowsLeft] = [olds, nows];
    if (olds.length + nows.length > 2) {
      const oldsByCode = groupBy(olds, (one) => codeOf(this.old, one));
      const nowsByCode = groupBy(nows, (one) => codeOf(this.now, one));
      for (const [code, equals] of oldsByCode) {
        const others = nowsByCode.get(code);
        if (others?.length !== equals.length) continue;
        for (const [index, one] of equals.entries()) pairs.set(one, others[index] as Definition);
      }
      oldsLeft = [...oldsByCode].flatMap(([code, all]) => (nowsByCode.has(code) ? [] : all));
      nowsLeft = [...nowsByCode].flatMap(([code, all]) => (oldsByCode.has(code) ? [] : all));
    }
    const isOneEach = oldsLeft.length === 1 && nowsLeft.length === 1;
    for (const one of oldsLeft.length * nowsLeft.length > MAX_COMPARED ? [] : oldsLeft) {
      const other = isOneEach ? nowsLeft[0] : this.mostAlike(one, oldsLeft, nowsLeft);
      if (other) pairs.set(one, other);
    }
    return pairs;
  }

  /** In another class, or renamed. */
  private underAnotherName(definition: Definition): Definition | null {
    const { removed, added } = this.unmatched();
    const [olds, nows] = [removed.siblingsOf(definition), added.siblingsOf(definition)];
    return (
      this.mostAlike(definition, removed.namesakesOf(definition), added.namesakesOf(definition)) ??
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
