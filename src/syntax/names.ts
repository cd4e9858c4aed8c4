// Symbols, and the definitions that they name.

import { contains, type Range } from '../collections/ranges.js';

interface Named extends Range {
  names: string[];
  isPrototype: boolean;
}

/** `shop`, `Billing` and `refund` of `shop.Billing#refund(int)`. */
export function segmentsOf(symbol: string): string[] {
  const [name = ''] = symbol
    // A receiver, as in `(*Cart).Total` and `(c *Cart) Total`, and a type, as in `<Cart as Priced>::total`.
    .replace(/(?<=^|\.|^func )\((?:\w+ )?\*?([^()[\]]{1,200})(?:\[[^()]{0,200}\])?\)[. ]/g, '$1.')
    .replace(/^<([^<> ]{1,200}) as [^<>]{1,200}>/, '$1')
    // Other brackets within a name hold type arguments. The name ends at its parameters, its type or its value.
    .replace(/^[(<[]|[(<[][^()<>[\]]{0,200}[)>\]](?=\.|::|#)/g, '')
    .split(/[(<[]|:\s|\s(?:=|extends|implements)\s/, 1);
  // Words before the last space are keywords or a type, as in `def pay`.
  const words = name.trim().split(/\s+/).findLast(hasWord) ?? '';
  return (words.match(/~?[\p{L}\p{M}\p{N}_$-]+[?!=]?/gu) ?? []).filter((word) => hasWord(word) && word !== 'prototype');
}

const hasWord = (text: string): boolean => /[\p{L}\p{N}_$]/u.test(text);

/** How many segments match from the end, when one name ends with the other; else 0. */
function sharedEnding(a: readonly string[], b: readonly string[]): number {
  const length = Math.min(a.length, b.length);
  return a.slice(-length).every((segment, index) => segment === b.at(index - length)) ? length : 0;
}

function keepBest<T>(definitions: T[], scoreOf: (definition: T) => number): T[] {
  const best = definitions.reduce((score, definition) => Math.max(score, scoreOf(definition)), 0);
  return definitions.filter((definition) => scoreOf(definition) === best);
}

/** The definitions that fit a symbol best. Its first segments may name a package, which the file does not spell out. */
export function bestNamed<T extends Named>(namesakes: readonly T[], segments: readonly string[]): T[] {
  const fitting = namesakes.filter(({ names }) => sharedEnding(names, segments) > 0);
  const longest = keepBest(fitting, ({ names }) => sharedEnding(names, segments));
  const whole = keepBest(longest, ({ names }) => Number(names.length <= segments.length));
  const defined = keepBest(whole, ({ isPrototype }) => Number(!isPrototype));
  // A class has the name of its constructors.
  const [first] = defined;
  return first && defined.every((definition) => contains(first, definition)) ? [first] : defined;
}
