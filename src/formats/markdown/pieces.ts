// The parts of a document that can hold a mention.
import type { Range } from '../../collections/ranges.js';

/** `text` is as the file has it, from the offset `start`. */
export interface Written {
  text: string;
  start: number;
}

export type Piece = Written &
  (
    | {
        kind: 'link';
        /** Without Markdown's escapes. */
        url: string;
      }
    | {
        kind: 'span';
        /** It is the label of a link to this address. */
        labels?: string;
      }
    | { kind: 'block'; language: string }
    | { kind: 'text' }
  );

/** A link in its paragraph, heading or table row. */
export interface LinkInProse {
  url: string;
  start: number;
  paragraph: Range;
  sentence(): string;
}

const ROUGH_PIECE =
  /^ *(?<fence>```|~~~)(?<language>[\w-]*)[^\n`]*\n(?<block>[\s\S]*?)(?:\k<fence>|(?![\s\S]))|`(?<span>[^`\n]+)`|(?:\]\(<?|\]: *<?|(?:href|src)=["'])(?<url>[^\s<>()"']+)|(?<=^|\s)(?<word>(?:@|https:)\S+)/gm;

/** Nearly what the parser gives, at a fraction of its cost. It is enough to tell whether a document has any mention. */
export function* roughPieces(text: string): Generator<Piece> {
  for (const { groups, index: start } of text.matchAll(ROUGH_PIECE)) {
    const { language = '', block, span, url, word = '' } = groups ?? {};
    if (block !== undefined) yield { kind: 'block', language, text: block, start };
    else if (span !== undefined) yield { kind: 'span', text: span, start };
    else yield url === undefined ? { kind: 'text', text: word, start } : { kind: 'link', url, text: url, start };
  }
}
