// Symbols, and the definitions that they name.

import { remembered } from '../collections/memo.js';
import { contains, type Range } from '../collections/ranges.js';
import type { Declared } from './language.js';

interface Named extends Range {
  names: string[];
  shortNames?: string[];
  kind?: Declared['kind'];
  isPrototype: boolean;
}

/** `shop`, `Billing` and `refund` of `shop.Billing#refund(int)`. */
export function segmentsOf(symbol: string): string[] {
  if (/^\w+$/.test(symbol)) return wordsIn(symbol);
  const [name = ''] = symbol
    // A receiver, as in `(*Cart).Total` and `(c *Cart) Total`, and a type, as in `<Cart as Priced>::total`.
    .replace(/(?<=^|\.|^func )\((?:\w+ )?\*?([^()[\]]{1,200})(?:\[[^()]{0,200}\])?\)[. ]/g, '$1.')
    .replace(/^<([^<> ]{1,200}) as [^<>]{1,200}>/, '$1')
    // Other brackets within a name hold type arguments. The name ends at its parameters, its type or its value.
    .replace(/^[(<[]|[(<[][^()<>[\]]{0,200}[)>\]](?=\.|::|#)/g, '')
    .split(/[(<[]|:\s|\s(?:=|extends|implements)\s/, 1);
  return wordsIn(name);
}

/** A key such as `@types/node` has several. Words before the last space are keywords or a type, as in `def pay`. */
export function wordsIn(name: string): string[] {
  if (/^[a-z]\w*$/i.test(name) && name !== 'prototype') return [name];
  const words = name.trim().split(/\s+/).findLast(hasWord) ?? '';
  return (words.match(/~?[\p{L}\p{M}\p{N}_$-]+[?!=]?/gu) ?? []).filter((word) => hasWord(word) && word !== 'prototype');
}

const hasWord = (text: string): boolean => /[\p{L}\p{N}_$]/u.test(text);

/** Terraform refers to what a block declares by a shorter word. */
const BLOCK_OF = new Map([
  ['var', 'variable'],
  ['local', 'locals'],
]);

/** How many segments match whole names from the end, and a half more if no name is left over. 0 when they differ. */
function fitOf(names: readonly string[], segments: readonly string[]): number {
  let left = segments.length;
  for (const words of names.toReversed().map(wordsIn)) {
    if (left === 0) return segments.length;
    for (const word of words.reverse()) {
      const segment = segments[--left] ?? '';
      if (word !== segment && word !== BLOCK_OF.get(segment)) return 0;
    }
  }
  return left === segments.length ? 0 : segments.length - left + 0.5;
}

function keepBest<T>(definitions: T[], scoreOf: (definition: T) => number): T[] {
  const best = definitions.reduce((score, definition) => Math.max(score, scoreOf(definition)), 0);
  return definitions.filter((definition) => scoreOf(definition) === best);
}

/** The definitions that fit a symbol best. Its first segments may name a package, which the file does not spell out. */
export function bestNamed<T extends Named>(namesakes: readonly T[], segments: readonly string[]): T[] {
  const score = remembered(({ names, shortNames = names }: T) =>
    Math.max(fitOf(names, segments), fitOf(shortNames, segments)),
  );
  const longest = keepBest(namesakes.filter(score), (one) => Math.floor(score(one)));
  // A method comes before a field or a key of its name.
  const greatest = keepBest(longest, ({ kind }) => Number(!kind || kind === 'variable' || kind === 'prototype'));
  const defined = keepBest(keepBest(greatest, score), ({ isPrototype }) => Number(!isPrototype));
  // A class has the name of its constructors, and a list that of its elements.
  const outermost: T[] = [];
  for (const one of defined) {
    const last = outermost.at(-1);
    if (!last || !contains(last, one)) outermost.push(one);
  }
  return outermost;
}
