import { isAscii, isUtf8 } from 'node:buffer';
import type { Encoding } from '../model/json.js';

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

/** UTF-8 with or without a byte order mark, or UTF-16 with one. Nothing is guessed and no byte is replaced. */
export function decode(bytes: Buffer): Decoded {
  const mark = bytes.toString('hex', 0, 4);
  if (mark === 'fffe0000' || mark === '0000feff') return { undecodable: 'is UTF-32', readable: '' };
  if (mark.startsWith('fffe')) return decodeUtf16(bytes.subarray(2), 'utf-16le');
  if (mark.startsWith('feff')) return decodeUtf16(bytes.subarray(2), 'utf-16be');
  if (/^(?:00(?!00)..){2}$|^(?:(?!00)..00){2}$/.test(mark)) {
    return { undecodable: 'looks like UTF-16 with no byte order mark', readable: '' };
  }
  const encoding = mark.startsWith('efbbbf') ? 'utf-8-bom' : 'utf-8';
  const body = encoding === 'utf-8' ? bytes : bytes.subarray(3);
  // Latin-1 decoding is a plain copy, and gives the same text for ASCII.
  if (isAscii(body)) return { text: body.toString('latin1'), encoding };
  if (isUtf8(body)) return { text: body.toString('utf8'), encoding };
  return {
    undecodable: 'is not UTF-8 (it may be binary, or in a legacy encoding such as Windows-1252)',
    readable: body.toString('utf8').split('\ufffd', 1)[0] ?? '',
  };
}

function decodeUtf16(body: Buffer, encoding: 'utf-16le' | 'utf-16be'): Decoded {
  if (body.length % 2 === 0) {
    const text = (encoding === 'utf-16be' ? Buffer.from(body).swap16() : body).toString('utf16le');
    if (text.isWellFormed()) return { text, encoding };
  }
  return { undecodable: 'starts as UTF-16 but is not valid UTF-16', readable: '' };
}

/** The inverse of `decode`, byte order mark included. */
export function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-8-bom') return Buffer.from(`\ufeff${text}`);
  const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
