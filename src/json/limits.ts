import type { Jumps } from '../model/json.js';
import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  skipSpace,
  skipString,
} from './characters.js';

export const MAX_DEPTH = 1024;
export const MAX_VALUES = 5_000_000;

/** The levels of a document's sections and their rows. */
const JUMP_DEPTH = 3;
/** Anything shorter is read as quickly as it is looked up. */
const SHORTEST_JUMP = 64;

export type Measure = { members: number; jumps: Jumps } | { exceeds: 'depth' | 'values'; offset: number };

/** Counts levels, values and members without building anything, so that no file can exhaust the parser. */
export function measure(text: string): Measure {
  const starts: number[] = [];
  const ends: number[] = [];
  const openJumps = new Int32Array(JUMP_DEPTH + 1);
  let depth = 0;
  let values = 1;
  let members = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code <= 0x20) continue;
    if (code === QUOTE) at = skipString(text, at) - 1;
    else if (code === COLON) members++;
    else if (code === COMMA) {
      if (++values > MAX_VALUES) return { exceeds: 'values', offset: at };
    } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      if (++depth > MAX_DEPTH) return { exceeds: 'depth', offset: at };
      if (depth <= JUMP_DEPTH) {
        openJumps[depth] = starts.push(at) - 1;
        ends.push(at);
      }
      // Commas count every value of a container but its first. A closer's code is its opener's plus 2.
      const isEmpty = text.charCodeAt(skipSpace(text, at + 1)) === code + 2;
      if (!isEmpty && ++values > MAX_VALUES) return { exceeds: 'values', offset: at };
    } else if ((code === CLOSE_BRACE || code === CLOSE_BRACKET) && depth > 0) {
      const jump = openJumps[depth--];
      if (jump === undefined) continue;
      ends[jump] = at + 1;
      // What a short value holds is shorter still and was dropped before, so it is the last of the lists.
      if (at - (starts[jump] ?? at) < SHORTEST_JUMP) {
        starts.pop();
        ends.pop();
      }
    }
  }
  return { members, jumps: { starts, ends } };
}
