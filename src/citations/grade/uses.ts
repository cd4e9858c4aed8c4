// The names that code uses, paired across a change.
import { localsOf } from './bindings.js';
import { lineage, type Pair, type Piece } from './source.js';
import { hasOtherCode, WITHOUT_MINOR, WITHOUT_TYPES, type Word, wordsIn } from './words.js';

/** Without types and logging. An excerpt that only logs is about its logging. */
export function excerptWords(piece: Piece): Word[] {
  const { source, parts = [piece] } = piece;
  return parts.flatMap((part) => wordsIn(source, part, hasOtherCode(source, part) ? WITHOUT_MINOR : WITHOUT_TYPES));
}

/** Each name once for each thing that it may mean. The two lists say the same, renames aside. */
export function usesOf(was: Word[], is: Word[]): Pair<Word>[] {
  const keyOf = (word: Word): string => `${word.receiver?.text}.${word.text}`;
  const byKey = new Map(is.map((word) => [keyOf(word), word]));
  const uses = new Map<string, Pair<Word>>();
  for (const [at, old] of was.entries()) {
    const now = was.length === is.length ? is[at] : byKey.get(keyOf(old));
    if (!old.use || !now?.use) continue;
    const key = `${keyOf(old)} ${localsOf(old)[0]?.node.start}`;
    if (!uses.has(key) && !isInType(old) && !isSet(old)) uses.set(key, { old, now });
  }
  return [...uses.values()];
}

const isSet = ({ node }: Word): boolean => node.field === 'left' && node.next?.type === '=';

/** `new Cart()` and `Cart{}` use the class, and `Cart cart` only names a type. */
const isInType = ({ node, source }: Word): boolean =>
  lineage(node).some(
    ({ field, parent }) =>
      /^(?:type|return_type|returns|result)$/.test(field ?? '') &&
      !source.roles.calls(parent) &&
      parent?.type !== 'composite_literal',
  );
