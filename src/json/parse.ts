import type { Json, ParsedJson } from '../model/json.js';
import type { Problem } from '../model/problem.js';
import { MAX_FILE_BYTES } from '../model/snapshot.js';
import { grouped, quote } from '../text/phrases.js';
import { decode } from './decode.js';
import { MAX_DEPTH, MAX_VALUES, measure } from './limits.js';
import { pointerTo } from './pointer.js';
import { positionsAt } from './positions.js';
import { scan } from './scan.js';
import { explainSyntax } from './syntax-message.js';

/** When the only problem is repeated members, `lenient` has the last of each. It serves only to recognise the format. */
export type JsonRead = { json: ParsedJson } | { problems: Problem[]; lenient?: Json };

type TextRead = Pick<ParsedJson, 'value' | 'jumps'> | { problems: Problem[]; lenient?: Json };

const MAX_REPEATS_NAMED = 10_000;

const LIMIT_MESSAGES = {
  depth: `The JSON nests deeper than the limit of ${grouped(MAX_DEPTH)} levels. Flatten it.`,
  values: `The JSON holds more than the limit of ${grouped(MAX_VALUES)} values. Split it into several documents.`,
};

export const TOO_LARGE: Problem = {
  rule: 'json/limit',
  message: `The file is larger than the limit of ${MAX_FILE_BYTES >> 20} MiB. Split it into several documents.`,
  pointer: '',
};

/** Decodes and parses a file strictly. */
export function parseJson(bytes: Buffer): JsonRead {
  if (bytes.length > MAX_FILE_BYTES) return { problems: [TOO_LARGE] };
  const decoded = decode(bytes);
  if ('undecodable' in decoded) {
    const message = `The file ${decoded.undecodable}. Save it as UTF-8.`;
    return faultAt(decoded.readable, decoded.readable.length, 'json/syntax', message);
  }
  const read = parseJsonText(decoded.text);
  return 'value' in read ? { json: { ...decoded, ...read, byteLength: bytes.length } } : read;
}

export function parseJsonText(text: string): TextRead {
  const size = measure(text);
  if ('exceeds' in size) return faultAt(text, size.offset, 'json/limit', LIMIT_MESSAGES[size.exceeds]);
  let value: Json;
  try {
    value = JSON.parse(text);
  } catch {
    // The message of JSON.parse quotes the input, which may hold a credential, so it is never shown.
    const { message, offset } = explainSyntax(text, scan(text) ?? { offset: 0, expected: 'value' });
    return faultAt(text, offset, 'json/syntax', message);
  }
  // JSON.parse keeps one of each repeated member, so the value then has fewer members than the text.
  if (countMembers(value) !== size.members) return { problems: repeatedMembers(text), lenient: value };
  return { value, jumps: size.jumps };
}

function countMembers(value: Json | undefined): number {
  if (typeof value !== 'object' || value === null) return 0;
  let members = 0;
  if (Array.isArray(value)) for (const item of value) members += countMembers(item);
  else for (const name in value) members += 1 + countMembers(value[name]);
  return members;
}

function repeatedMembers(text: string): Problem[] {
  const problems: Problem[] = [];
  const offsets: number[] = [];
  scan(text, {
    repeatedMember(path, offset) {
      if (problems.length === MAX_REPEATS_NAMED) return;
      const message = `The member ${quote(String(path.at(-1)))} appears twice in one object, and readers differ on which one counts. Keep one.`;
      problems.push({ rule: 'json/duplicate-key', message, pointer: pointerTo('', ...path) });
      offsets.push(offset);
    },
  });
  const positions = positionsAt(text, offsets);
  return problems.map((problem, index) => ({ ...problem, position: positions[index] }));
}

function faultAt(text: string, offset: number, rule: string, message: string): { problems: Problem[] } {
  return { problems: [{ rule, message, pointer: '', position: positionsAt(text, [offset])[0] }] };
}
