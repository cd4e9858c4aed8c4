// A strict RFC 8259 scanner, for what JSON.parse does not tell: where a mistake is, which member is repeated, and
// how a number was written. jsonc-parser is not used: it reports a bad token at its start, and not what was expected.
// The scanner recurses, so call it only on text that `measure` has accepted.
import { skipSpace, skipString, stringBetween } from './characters.js';
import type { Step } from './pointer.js';

export type Expectation = 'value' | 'name' | 'colon' | 'comma' | 'end' | 'closing-quote' | 'escape' | 'no-control';

export interface SyntaxFault {
  offset: number;
  expected: Expectation;
}

interface ScanVisitor {
  repeatedMember?(path: readonly Step[], offset: number): void;
  number?(literal: string, offset: number): void;
}

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /true|false|null/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON forbids exactly these inside a string.
const PLAIN_RUN = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;

/** The first syntax fault, or null when the text is JSON. */
export function scan(text: string, visitor: ScanVisitor = {}): SyntaxFault | null {
  const path: Step[] = [];
  let at = 0;
  let expected: Expectation = 'end';

  function fail(what: Expectation): false {
    expected = what;
    return false;
  }

  function take(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  }

  function punctuation(mark: string): boolean {
    at = skipSpace(text, at);
    if (text[at] !== mark) return false;
    at++;
    return true;
  }

  function string(): boolean {
    at++;
    do take(PLAIN_RUN);
    while (take(ESCAPE));
    if (text[at] === '\\') return fail('escape');
    if (text[at] !== '"') return fail(at < text.length ? 'no-control' : 'closing-quote');
    at++;
    return true;
  }

  function object(): boolean {
    if (punctuation('}')) return true;
    const names = new Set<string>();
    do {
      at = skipSpace(text, at);
      const start = at;
      if (text[at] !== '"') return fail('name');
      if (!string()) return false;
      const name = stringBetween(text, start, skipString(text, start));
      path.push(name);
      if (names.has(name)) visitor.repeatedMember?.(path, start);
      names.add(name);
      if (!punctuation(':')) return fail('colon');
      if (!value()) return false;
      path.pop();
    } while (punctuation(','));
    return punctuation('}') || fail('comma');
  }

  function array(): boolean {
    if (punctuation(']')) return true;
    let index = 0;
    do {
      path.push(index++);
      if (!value()) return false;
      path.pop();
    } while (punctuation(','));
    return punctuation(']') || fail('comma');
  }

  function value(): boolean {
    if (punctuation('{')) return object();
    if (punctuation('[')) return array();
    if (text[at] === '"') return string();
    const start = at;
    if (!take(NUMBER)) return take(WORD) || fail('value');
    visitor.number?.(text.slice(start, at), start);
    return true;
  }

  if (!value()) return { offset: at, expected };
  at = skipSpace(text, at);
  return at < text.length ? { offset: at, expected: 'end' } : null;
}
