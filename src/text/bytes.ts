// Carries bytes that are not UTF-8 through code that works on strings, so that they are compared and hashed as they
// are. Such a byte, 0x80 to 0xFF, stands as the lone surrogate U+DC80 to U+DCFF, which no real text contains.
import { isUtf8 } from 'node:buffer';

const FIRST_NON_ASCII = 0x80;
const SURROGATE_BASE = 0xdc00;
const RAW_BYTES = /[\udc80-\udcff]+/gu;

/** Each run of non-ASCII bytes is decoded separately, so that bad bytes elsewhere in a file do not change a line. */
export function fromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  const units = Buffer.alloc(bytes.length * 2);
  let length = 0;
  for (let start = 0, end = 0; start < bytes.length; start = end) {
    const isAscii = (bytes[start] as number) < FIRST_NON_ASCII;
    while (end < bytes.length && (bytes[end] as number) < FIRST_NON_ASCII === isAscii) end++;
    const run = bytes.subarray(start, end);
    if (isUtf8(run)) length += units.write(run.toString(), length, 'utf16le');
    else for (const byte of run) length = units.writeUInt16LE(SURROGATE_BASE + byte, length);
  }
  return units.toString('utf16le', 0, length);
}

/** The inverse of `fromBytes`. Ordinary text becomes UTF-8. */
export function toBytes(text: string): Buffer {
  if (text.isWellFormed()) return Buffer.from(text);
  const bytes = Buffer.alloc(Buffer.byteLength(text));
  let length = 0;
  let done = 0;
  for (const { 0: run, index } of text.matchAll(RAW_BYTES)) {
    length += bytes.write(text.slice(done, index), length);
    // Latin-1 writes the low byte of each code unit.
    length += bytes.write(run, length, 'latin1');
    done = index + run.length;
  }
  return bytes.subarray(0, length + bytes.write(text.slice(done), length));
}

/** Writes each byte that is not UTF-8 as `\xe9`, for a person to read. */
export function spellRawBytes(text: string): string {
  return text.replace(RAW_BYTES, (run) => Buffer.from(run, 'latin1').toString('hex').replace(/../g, '\\x$&'));
}
