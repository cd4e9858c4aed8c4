// Tells whether two wordings could state the same thing, by the parts that a paraphrase would keep.
import { isObject, type Json } from '../../../model/json.js';
import { lazyPattern } from '../../../text/unicode.js';
import { hasOpposite } from './opposites.js';

const NUMBER_WORDS = new Map([
  ...'zero one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, at) => [word, `${at}`] as const),
  ...'once twice half double dozen fifteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion'
    .split(' ')
    .map((word) => [word, word] as const),
]);

/** They count alike, since "is not allowed" may become "is never allowed". */
const NEGATION = /^(?:no|not|non|never|none|nobody|nothing|nowhere|neither|nor|cannot|without|\p{L}+n['’]t)$/u;
/** These change the meaning: "Only admins may pay" says more than "Admins may pay". */
const RESTRICTION = /^(?:only|solely|unless|except)$/;

const QUOTED = String.raw`"[^"]{0,200}"|\x60[^\x60]{0,200}\x60|“[^”]{0,200}”|(?<![\p{L}\p{N}])['‘][^'’]{0,200}['’](?![\p{L}\p{N}])`;
const NUMBER = String.raw`(?:(?<![\p{L}\p{N}])-)?\p{N}+(?:[.,]\p{N}+)*`;
const WORD = String.raw`(?:--|[/$@])?[\p{L}_][\p{L}\p{N}_]*(?:(?:['’./]|::)[\p{L}\p{N}_]+)*(?:\(\))?`;
const TOKEN = lazyPattern(String.raw`(${QUOTED})|(${NUMBER})|(${WORD})|[<>=!]=|[<>≤≥≠%\p{Sc}]`, 'gu');
const CODE_LIKE = lazyPattern(String.raw`[_./:($@\p{N}]|^--|.\p{Lu}`, 'u');

function factOfWord(word: string): string | undefined {
  const lower = word.toLowerCase();
  if (NEGATION.test(lower)) return 'not';
  if (RESTRICTION.test(lower)) return 'only';
  return NUMBER_WORDS.get(lower) ?? (CODE_LIKE().test(word) ? word : undefined);
}

/** A text's numbers, negations and quoted or code-like names, in a form to compare. */
export function factsOf(text: string): string {
  const facts = Array.from(text.matchAll(TOKEN()), ([token, quoted, number, word]) => {
    if (quoted !== undefined) return quoted.slice(1, -1);
    if (number !== undefined) return number.replace(/,(?=\d{3}(?!\d))/g, '');
    return word === undefined ? token : factOfWord(word);
  });
  return JSON.stringify(facts.filter((fact) => fact !== undefined).sort());
}

/** An algorithm must also keep its steps, in their order. */
export function sameFacts(before: Json | undefined, after: Json | undefined): boolean {
  if (typeof before === 'string' && typeof after === 'string')
    return factsOf(before) === factsOf(after) && !hasOpposite(before, after);
  if (Array.isArray(before) && Array.isArray(after)) {
    return before.length === after.length && before.every((item, at) => sameFacts(item, after[at]));
  }
  if (!isObject(before) || !isObject(after)) return before === after;
  return Object.keys({ ...before, ...after }).every((name) => sameFacts(before[name], after[name]));
}
