import { once, remember } from '../collections/memo.js';
import { contains, lengthOf, type Range } from '../collections/ranges.js';
import { firstIndex } from '../collections/sorted.js';
import type { Declared, Language } from './language.js';
import { wordsIn } from './names.js';
import type { SyntaxNode } from './node.js';
import type { StoredTree } from './stored-tree.js';
import { Tokens, wordsOf } from './tokens.js';

/** A range of tokens that may lie in another of its kind. */
interface Nested<T> extends Range {
  parent: T | null;
}

export interface Definition extends Nested<Definition> {
  /** Its qualified name within the file. */
  names: string[];
  /** As a symbol may also give it: without the elements of lists and, for a function, without the keys above it. */
  shortNames: string[];
  kind: Declared['kind'];
  /** The first token after its decorators. */
  undecoratedStart: number;
  offsets: Range;
  isPrototype: boolean;
}

/** A function, or one part of a statement such as `if`. */
export interface Block extends Nested<Block> {
  /** Such as `if_statement`. */
  type: string;
  /** Such as `alternative`. */
  part: string;
  isFunction: boolean;
}

/** What a token is the first or last of. A simple statement has no block or definition of its own. */
export const EDGE = { startsStatement: 1, endsStatement: 2, startsSimple: 4, endsSimple: 8 };

export interface CodeParts {
  texts: string[];
  starts: number[];
  ends: number[];
  /** For each token: the types of the nodes that start at it, how many nodes end at it, and its `EDGE` bits. */
  opens: string[];
  closes: number[];
  edges: number[];
  /** Outer ones come before those in them. */
  definitions: Definition[];
  /** The definitions, and what else a symbol can name. */
  symbols: Definition[];
  blocks: Block[];
  comments: Range[];
  errors: Range[];
}

function innermost<T extends Nested<T>>(all: readonly T[], tokens: Range): T | null {
  let found = all[firstIndex(all.length, (index) => (all[index] as T).start > tokens.start) - 1] ?? null;
  while (found && !contains(found, tokens)) found = found.parent;
  return found;
}

/** A parsed file: its tokens, and the shape of the tree over them. */
export class Code extends Tokens {
  readonly definitions: readonly Definition[];
  /** The words of its comments and docstrings. */
  readonly words: () => Tokens;
  readonly symbols: readonly Definition[];
  readonly comments: readonly Range[];
  readonly blocks: readonly Block[];
  private readonly opens: readonly string[];
  private readonly closes: Uint16Array;
  readonly edges: Uint8Array;
  private readonly errors: readonly Range[];
  private readonly byName: () => Map<string, Definition[]>;

  constructor(
    readonly language: Language,
    readonly tree: StoredTree,
    parts: CodeParts,
  ) {
    super(parts.texts, parts.starts, parts.ends);
    this.opens = parts.opens;
    this.closes = new Uint16Array(parts.closes);
    this.edges = new Uint8Array(parts.edges);
    this.definitions = parts.definitions;
    this.symbols = parts.symbols;
    this.blocks = parts.blocks;
    this.errors = parts.errors;
    const comments = parts.comments.toSorted((a, b) => a.start - b.start);
    this.comments = comments;
    this.words = lazyWords(tree.source, comments);
    this.byName = lazyIndex(parts.symbols);
  }

  /**
   * The tree after the language's rules have normalised it. A node's tokens are `code.within(node)`.
   * Its nodes are made anew once several other trees have been asked for, so do not keep them across an `await`.
   */
  get root(): SyntaxNode {
    return this.tree.root;
  }

  /** The innermost node that holds these offsets, or else the root. */
  nodeAround(offsets: Range): SyntaxNode {
    let node = this.root;
    for (;;) {
      const { children } = node;
      const child = children[firstIndex(children.length, (at) => (children[at] as Range).start > offsets.start) - 1];
      if (!child || !contains(child, offsets)) return node;
      node = child;
    }
  }

  get hasErrors(): boolean {
    return this.errors.length > 0;
  }

  /** The tokens and the shape between them, so that `(a || b) && c` differs from `a || b && c`. */
  override slice(start: number, end: number): string {
    let text = this.texts[start] ?? '';
    for (let at = start + 1; at < end; at++) text += `\0${this.closes[at - 1]}${this.opens[at]}\0${this.texts[at]}`;
    return text;
  }

  opensAt(token: number): string {
    return this.opens[token] ?? '';
  }

  closesAt(token: number): number {
    return this.closes[token] ?? 0;
  }

  isAt(token: number, edge: keyof typeof EDGE): boolean {
    return ((this.edges[token] ?? 0) & EDGE[edge]) !== 0;
  }

  parses(offsets: Range): boolean {
    return !this.errors.some(({ start, end }) => start <= offsets.end && end >= offsets.start);
  }

  /** The comments and docstrings that start in these offsets. */
  commentsIn({ start, end }: Range): Range[] {
    const from = (offset: number) =>
      firstIndex(this.comments.length, (at) => (this.comments[at] as Range).start >= offset);
    return this.comments.slice(from(start), from(end));
  }

  /** Whether the text has no whole token, and lies in a comment or a string. */
  isCommentOrString(offsets: Range): boolean {
    if (lengthOf(this.within(offsets)) > 0) return false;
    const { comments } = this;
    const comment = comments[firstIndex(comments.length, (at) => (comments[at] as Range).end > offsets.start)];
    const { start, end } = this.overlapping(offsets);
    return (
      (comment !== undefined && comment.start < offsets.end) || (end > start && /["'`]/.test(this.texts[start] ?? ''))
    );
  }

  /** What has this as its own name, or as the last word of it. Look at its `kind`: it may be a key or a field. */
  named(name: string | undefined): readonly Definition[] {
    return this.byName().get(name ?? '') ?? [];
  }

  definitionAround(tokens: Range): Definition | null {
    return innermost(this.definitions, tokens);
  }

  /** The definition that these tokens are, with or without its decorators. */
  definitionOf(tokens: Range): Definition | null {
    const around = this.definitionAround(tokens);
    return around?.end === tokens.end && tokens.start <= around.undecoratedStart ? around : null;
  }

  /** From the inside out. */
  blocksAround(tokens: Range): Block[] {
    const blocks: Block[] = [];
    for (let block = innermost(this.blocks, tokens); block; block = block.parent) blocks.push(block);
    return blocks;
  }
}

// These are outside the constructor, so that their closures do not keep the parts alive.

const lazyIndex = (symbols: readonly Definition[]): (() => Map<string, Definition[]>) =>
  once(() => {
    const byName = new Map<string, Definition[]>();
    for (const one of symbols) {
      const own = [one.names, one.shortNames].map((names) => names.at(-1) ?? '');
      for (const name of new Set([...own, ...own.flatMap((name) => wordsIn(name).slice(-1))])) {
        remember(byName, name, () => []).push(one);
      }
    }
    return byName;
  });

const lazyWords = (source: string, comments: readonly Range[]): (() => Tokens) => once(() => wordsOf(source, comments));
