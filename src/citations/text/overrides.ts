// Which definitions of one name take each other's place, and are no overloads.
import { groupBy } from '../../collections/groups.js';
import { remembered, rememberedWeakly } from '../../collections/memo.js';
import type { Code, Definition } from '../../syntax/code.js';
import type { Language } from '../../syntax/language.js';

/** Whether a second definition of a name replaces the first. */
export const laterWins = ({ grammar }: Language): boolean => !/^(?:java|kotlin|c-sharp|cpp|rust|go|hcl)$/.test(grammar);

/** `@total.setter` adds to `total`. */
const ADDS_TO = /^(?:getter|setter|deleter|register|overload)$/;
/** A second `class Cart` adds to the first, except in Python. */
const REOPENS = /^(?:class|module|interface|namespace|enum)$/;
/** `get total` and `set total` are two things. */
const MODIFIER = /^(?:get|set|static|self)$/;
/** A definition's name comes within this many tokens of its start. */
const MAX_HEAD = 6;

/** Equal for definitions that replace each other, and null for one that replaces nothing. */
function slotOf(code: Code, { names, kind, start, undecoratedStart, offsets }: Definition): string | null {
  const { language, texts } = code;
  if (!laterWins(language) && texts[start] !== '#define') return null;
  // The elements of a list, and the documents of a YAML file, have the same keys.
  if (kind === 'key') return `${names} ${code.nodeAround(offsets).parent?.start}`;
  if (kind !== undefined && kind !== 'variable') return null;
  const first = texts.slice(undecoratedStart, undecoratedStart + MAX_HEAD);
  const head = first.slice(0, Math.max(0, first.lastIndexOf(names.at(-1) ?? '')));
  const isAddition =
    texts.slice(start, undecoratedStart).some((word) => ADDS_TO.test(word)) ||
    (language.grammar !== 'python' && head.some((word) => REOPENS.test(word)));
  return isAddition ? null : `${names} ${head.filter((word) => MODIFIER.test(word))}`;
}

const slotsOf = rememberedWeakly((code: Code) =>
  remembered((name: string | undefined) => groupBy(code.named(name), (one) => slotOf(code, one))),
);

/** The definition among those that it overrides and that override it, in the order of the file. */
export function withOverrides(code: Code, definition: Definition): readonly Definition[] {
  const slot = slotOf(code, definition);
  return (slot && slotsOf(code)(definition.names.at(-1)).get(slot)) || [definition];
}
