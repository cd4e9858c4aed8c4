// What a document says about the repository, and what that resolves to.
import type { Range } from '../../collections/ranges.js';

/** `text` is as the file has it, from the offset `start`. */
export interface Written {
  text: string;
  start: number;
}

/** A part of a document that can hold a mention. */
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

/** Line numbers after a path. `text` is such as `10-12` or `L10-L12`. */
export interface Lines extends Written {
  lines: Range;
}

/** `text` is the path alone, as it is written. */
interface WrittenPath extends Written {
  path: string;
  lines?: Lines;
}

export interface LinkMention extends WrittenPath {
  kind: 'link';
  from: 'document' | 'root' | 'either';
  fragment: string;
  /** For a URL: `owner/name` in lower case, and the branch. */
  hosted?: { repository: string; branch: string };
}

interface SpanMention extends WrittenPath {
  kind: 'span';
}

/** `text` is the entry's own name, and `path` has the folders above it too. */
export interface EntryMention extends WrittenPath {
  kind: 'entry';
  parent: EntryMention | null;
  /** All entries of its tree. */
  entries: readonly EntryMention[];
}

export type PathMention = LinkMention | SpanMention | EntryMention;

export type Runner = 'npm' | 'make' | 'just';

export interface ScriptMention extends Written {
  kind: 'script';
  runner: Runner;
  name: string;
  /** Where a `cd` before it goes. */
  folder: string;
}

export interface NameMention extends Written {
  kind: 'name';
  name: string;
  /** `Cart` of `Cart.addItem`. */
  qualifier?: string;
}

export type Mention = PathMention | ScriptMention | NameMention;

export const isPath = (mention: Mention): mention is PathMention => 'path' in mention;
