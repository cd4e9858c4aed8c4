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

/** The ends of containers are recorded down to this depth: a document, its lists, and their rows. */
const MAX_JUMP_DEPTH = 3;
/** Reading through a shorter container is as quick as looking up its end. */
const MIN_JUMP_LENGTH = 64;

type Measure = { members: number; jumps: Jumps } | { exceeds: 'depth' | 'values'; offset: number };

/**
 * Counts depth, values and members without building anything, so that a file past a limit is refused before it is
 * parsed. It also records where large containers end, for `positions.ts` to jump over them.
 */
export function measure(text: string): Measure {
  const starts: number[] = [];
  const ends: number[] = [];
  const openJumps = new Int32Array(MAX_JUMP_DEPTH + 1);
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
      if (depth <= MAX_JUMP_DEPTH) {
        openJumps[depth] = starts.push(at) - 1;
        ends.push(at);
      }
      // Commas count every value of a container but its first. In ASCII, `]` is `[` plus 2, and `}` is `{` plus 2.
      const isEmpty = text.charCodeAt(skipSpace(text, at + 1)) === code + 2;
      if (!isEmpty && ++values > MAX_VALUES) return { exceeds: 'values', offset: at };
    } else if ((code === CLOSE_BRACE || code === CLOSE_BRACKET) && depth > 0) {
      const jump = openJumps[depth--];
      if (jump === undefined) continue;
      ends[jump] = at + 1;
      // The containers inside a short one were dropped already, so its own entry is the last.
      if (at - (starts[jump] ?? at) < MIN_JUMP_LENGTH) {
        starts.pop();
        ends.pop();
      }
    }
  }
  return { members, jumps: { starts, ends } };
}
