// Bytes to text and back. A byte order mark or the user names the encoding; it is never guessed.
import { isAscii } from 'node:buffer';
import type { Encoding } from '../model/json.js';
import { quote } from '../text/phrases.js';

export type Decoded =
  | { text: string; encoding: Encoding }
  | {
      /** Completes "The file …". */
      undecodable: string;
      /** The text before the first bad byte. */
      readable: string;
    };

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

export function isLfsPointer(text: string): boolean {
  return text.length < 1024 && text.startsWith(LFS_POINTER);
}

/** What the byte order mark says; null when there is none. */
export function markedEncoding(bytes: Buffer): Encoding | null {
  const start = bytes.toString('hex', 0, 3);
  if (start === 'efbbbf') return 'utf-8-bom';
  if (start.startsWith('fffe')) return 'utf-16le';
  return start.startsWith('feff') ? 'utf-16be' : null;
}

/** Whether the WHATWG Encoding Standard has this name, as it has `windows-1252` and `shift_jis`. */
export function isEncoding(label: string): boolean {
  try {
    return new TextDecoder(label).encoding !== '';
  } catch {
    return false;
  }
}

/** A failure completes "The file …". */
export function decodeAs(bytes: Buffer, label: string): string | { undecodable: string } {
  if (!isEncoding(label)) return { undecodable: `cannot be read as ${quote(label)}, which is no known encoding` };
  const decoder = new TextDecoder(label, { fatal: true });
  try {
    // Unless it streams, Node 20 reads Windows-1252 as ISO 8859-1, which has no euro sign or curly quotes.
    return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch {
    return { undecodable: `is not ${label.toUpperCase()} text` };
  }
}

/** UTF-8 with or without a byte order mark, or UTF-16 with one. */
export function decode(bytes: Buffer): Decoded {
  // The same text as the decoder gives, but a large one stays outside V8's heap, where it slows every collection.
  if (isAscii(bytes)) return { text: bytes.toString('latin1'), encoding: 'utf-8' };
  const encoding = markedEncoding(bytes) ?? 'utf-8';
  const label = encoding === 'utf-8-bom' ? 'utf-8' : encoding;
  const text = decodeAs(bytes, label);
  if (typeof text === 'string') return { text, encoding };
  return { ...text, readable: new TextDecoder(label).decode(bytes).split('\ufffd', 1)[0] ?? '' };
}

/** The inverse of `decode`, byte order mark included. */
export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-8-bom') return Buffer.from(`\ufeff${text}`);
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
