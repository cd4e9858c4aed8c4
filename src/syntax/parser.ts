// Runs tree-sitter, and copies its tree into plain objects.
import { readFileSync } from 'node:fs';
import type { Parser, TreeCursor } from 'web-tree-sitter';
import { once, remembered } from '../collections/memo.js';
import type { Range } from '../collections/ranges.js';
import { grammarFile } from './grammar-folder.js';
import type { Language } from './language.js';
import type { SyntaxNode } from './node.js';

export const MAX_PARSED_CHARACTERS = 2 ** 20;
export const MAX_DEPTH = 500;
/** tree-sitter reports progress every 100 steps. Real code takes about one step for each character. */
const MAX_REPORTS_PER_CHARACTER = 0.2;
const ERROR_TYPE_ID = 0xffff;

export interface SyntaxTree {
  root: SyntaxNode;
  comments: Range[];
  /** What does not parse. A missing token is an empty range. */
  errors: Range[];
}

/** Completes "The file …". */
export interface Unparsed {
  unparsed: string;
}

// These modules are loaded here so that a run that parses nothing does not pay for them.
const builtIn = process.getBuiltinModule;
const unpacked = (name: string): Buffer => builtIn('node:zlib').brotliDecompressSync(readFileSync(grammarFile(name)));

const treeSitter = once(async () => {
  // Optimising a grammar takes V8 longer than it saves.
  builtIn('node:v8').setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  const file = grammarFile('web-tree-sitter.cjs');
  const library: typeof import('web-tree-sitter') = builtIn('node:module').createRequire(file)(file);
  await library.Parser.init({ wasmBinary: unpacked('web-tree-sitter.wasm.br'), printErr: () => {} });
  return library;
});

/** Loads a language's grammar on first use, and gives a function that parses it. */
export const parserFor = remembered(async (language: Language) => {
  const library = await treeSitter();
  const grammar = await library.Language.load(unpacked(`tree-sitter-${language.grammar}.wasm.br`));
  return (source: string): SyntaxTree | Unparsed => {
    try {
      return parse(new library.Parser().setLanguage(grammar), source, language);
    } catch (error) {
      // A grammar that overflows its stack or its memory stops with one of these.
      if (error instanceof RangeError || (error as Error).name === 'RuntimeError')
        return { unparsed: 'does not parse' };
      throw error;
    }
  };
});

function parse(parser: Parser, source: string, language: Language): SyntaxTree | Unparsed {
  let reportsLeft = 100 + source.length * MAX_REPORTS_PER_CHARACTER;
  const tree = parser.parse(source, null, { progressCallback: () => --reportsLeft < 0 });
  parser.delete();
  if (tree === null) return { unparsed: 'takes too many steps to parse' };
  const cursor = tree.walk();
  const copied = copy(cursor, { source, language, hasErrors: tree.rootNode.hasError, types: tree.language.types });
  const isErrorHidden = tree.rootNode.hasError && 'errors' in copied && copied.errors.length === 0;
  if (isErrorHidden) copied.errors.push(innermostError(tree.rootNode));
  cursor.delete();
  tree.delete();
  return copied;
}

/** The cursor skips a missing token that has no name of its own, such as a line break. */
function innermostError(root: import('web-tree-sitter').Node): Range {
  let node = root;
  for (let inner: typeof root | undefined = root; inner; inner = node.children.find((child) => child.hasError))
    node = inner;
  return { start: node.startIndex, end: node.endIndex };
}

interface Copying {
  source: string;
  language: Language;
  hasErrors: boolean;
  types: string[];
}

function copy(cursor: TreeCursor, { source, language, hasErrors, types }: Copying): SyntaxTree | Unparsed {
  const comments: Range[] = [];
  const errors: Range[] = [];
  const namedTypes = new Map<number, boolean>();
  let isTooDeep = false;

  function visit(parent: SyntaxNode | null, depth: number): SyntaxNode {
    const id = cursor.nodeTypeId;
    if (!namedTypes.has(id)) namedTypes.set(id, cursor.nodeIsNamed);
    const node: SyntaxNode = {
      type: types[id] ?? 'ERROR',
      field: cursor.currentFieldName ?? null,
      isNamed: namedTypes.get(id) === true,
      start: cursor.startIndex,
      end: cursor.endIndex,
      parent,
      children: [],
      previous: parent?.children.at(-1) ?? null,
      next: null,
      source,
      spelling: undefined,
    };
    if (hasErrors && (id === ERROR_TYPE_ID || cursor.nodeIsMissing)) errors.push({ start: node.start, end: node.end });
    if (node.isNamed && node.type.endsWith('comment')) {
      const text = source.slice(node.start, node.end).trimEnd();
      const isShebang = node.start === 0 && text.startsWith('#!');
      if (!isShebang && !language.isDirective?.(text, codeAfter(node))) {
        comments.push({ start: node.start, end: node.start + text.length });
        return node;
      }
      node.spelling = text;
    } else if (cursor.gotoFirstChild()) {
      isTooDeep ||= depth === MAX_DEPTH;
      for (let hasNext = !isTooDeep; hasNext; hasNext = !isTooDeep && cursor.gotoNextSibling()) visit(node, depth + 1);
      cursor.gotoParent();
    }
    if (node.previous) node.previous.next = node;
    parent?.children.push(node);
    return node;
  }

  const root = visit(null, 0);
  return isTooDeep ? { unparsed: `is nested more than ${MAX_DEPTH} levels deep` } : { root, comments, errors };
}

/** The start of what follows a comment and the `//` comments below it. */
function codeAfter({ source, end }: SyntaxNode): string {
  const skipped = /\s?(?:\/\/.*\n){0,100}/y;
  skipped.lastIndex = end;
  skipped.test(source);
  return source.slice(skipped.lastIndex, skipped.lastIndex + 20);
}
