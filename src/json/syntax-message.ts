// Names the cause of a syntax fault. It never quotes the text, which may hold a credential.
import { isLfsPointer } from './decode.js';
import type { Expectation, SyntaxFault } from './scan.js';

const EXPECTED: Record<Expectation, string> = {
  value: 'Expected a value here: an object, an array, a string in double quotes, a number, true, false or null.',
  name: 'Expected a member name in double quotes here. Put the name in double quotes.',
  colon: 'Expected ":" after the member name. Add it.',
  comma: 'Expected "," or the closing bracket here. Add the missing one, or escape a quote inside the text as \\".',
  end: 'More text follows the JSON value. A document is one value: remove the rest.',
  'closing-quote': 'The file ends inside a string: it was cut short. Write it again in full.',
  escape: 'This backslash starts no JSON escape. Write a backslash as \\\\, or use "/" in a path.',
  'no-control': 'A string holds a raw line break or control character. Close the string, or write \\n or \\t.',
};

const FENCE = 'The JSON is wrapped in a Markdown code fence. Remove the ``` lines and any text outside them.';

/** Each pattern is tried on the text at the fault. */
const COMMON_MISTAKES: readonly [RegExp, string][] = [
  [/^\/[/*]|^#/, 'JSON allows no comment. Remove it.'],
  [/^['‘’]/, 'JSON strings take double quotes, not single ones. Replace them.'],
  [/^[“”]/, 'This is a typographic quote. Replace it with a plain double quote.'],
  [/^(?:-?Infinity|NaN)\b/, 'JSON has no NaN or Infinity. Write null or a string.'],
  [/^(?:True|False|None|undefined)\b/, 'JSON spells its words true, false and null. Use one of those.'],
  [/^[\u00a0\u200b\u2028\u2029\ufeff]/, 'There is an invisible character here that JSON does not allow. Remove it.'],
];

export function explainSyntax(text: string, fault: SyntaxFault): { message: string; offset: number } {
  const { offset, expected } = fault;
  const at = (message: string, where = offset) => ({ message, offset: where });
  if (text.trim() === '') return at('The file is empty; expected a JSON document. Write it, or delete the file.', 0);
  if (isLfsPointer(text)) {
    return at('The file is a Git LFS pointer, not the document. Store the document in git itself, outside LFS.', 0);
  }
  if (text.slice(0, 2).includes('\0')) {
    return at('The file has NUL bytes, as UTF-32 does, and UTF-16 with no byte order mark. Save it as UTF-8.', 0);
  }
  const marker = text.search(/^(?:<{7}|>{7})(?: |$)/m);
  if (marker !== -1) return at('The file holds merge-conflict markers. Resolve the conflict.', marker);
  const fence = text.search(/^ {0,3}(?:```|~~~)/m);
  if (fence !== -1 && expected !== 'no-control') return at(FENCE, fence);
  if (expected === 'escape' || expected === 'no-control' || expected === 'closing-quote') return at(EXPECTED[expected]);
  if (offset >= text.length) return at('The file ends before its JSON does: it was cut short. Write it again in full.');

  const before = text.slice(0, offset).trimEnd();
  const rest = text.slice(offset, offset + 16);
  if (before.endsWith(',') && /^[\]}]/.test(rest)) {
    return at('JSON allows no trailing comma. Remove it.', before.length - 1);
  }
  if (/\d/.test(text[offset - 1] ?? '') && /^[\d.eExX_]/.test(rest)) {
    return at('This is not a JSON number. Write it in decimal with no leading zero, or put it in double quotes.');
  }
  return at(COMMON_MISTAKES.find(([pattern]) => pattern.test(rest))?.[1] ?? EXPECTED[expected]);
}
