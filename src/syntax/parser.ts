// Runs tree-sitter, and copies its tree into plain objects.
import { readFileSync } from 'node:fs';
import type * as TreeSitter from 'web-tree-sitter';
import { once, remembered } from '../collections/memo.js';
import type { Range } from '../collections/ranges.js';
import type { ParseFault } from '../model/fate.js';
import { grammarFile } from './grammar-folder.js';
import type { Language } from './language.js';
import { adopt, leafOf, type SyntaxNode, textOf } from './node.js';

export const MAX_CHARACTERS = 2 ** 20;
const MAX_NODES = 400_000;
const MAX_DEPTH = 500;
/** tree-sitter reports progress every 100 steps. Real code takes about one step for each character. */
const MAX_REPORTS_PER_CHARACTER = 0.1;
/** In pages of 64 KiB: 256 MiB. */
const MEMORY = { initial: 512, maximum: 4096 };
const ERROR_TYPE_ID = 0xffff;

// Node has this global, and its types do not.
declare const WebAssembly: { Memory: new (pages: typeof MEMORY) => object };

export interface SyntaxTree {
  root: SyntaxNode;
  comments: Range[];
  /** What does not parse. A missing token is an empty range. */
  errors: Range[];
}

export interface Unparsed {
  unparsed: ParseFault;
}

// Loaded on first use, since a changed file is often in no language that is parsed.
const builtIn = process.getBuiltinModule;
const unpacked = (name: string): Buffer => builtIn('node:zlib').brotliDecompressSync(readFileSync(grammarFile(name)));

async function loadLibrary(): Promise<typeof TreeSitter> {
  const file = grammarFile('web-tree-sitter.cjs');
  const load = builtIn('node:module').createRequire(file);
  const library: typeof TreeSitter = load(file);
  // The next load must start afresh.
  delete load.cache[load.resolve(file)];
  const wasmBinary = unpacked('web-tree-sitter.wasm.br');
  // Optimising takes V8 longer than it saves, and a short run would wait for it at its end.
  builtIn('node:v8').setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  await library.Parser.init({ wasmBinary, wasmMemory: new WebAssembly.Memory(MEMORY), printErr: () => {} });
  return library;
}

/** One instance of tree-sitter, with a parser for each language that has been asked for. */
function newParsers(): (language: Language) => Promise<TreeSitter.Parser> {
  const library = once(loadLibrary);
  return remembered(async ({ grammar }: Language) => {
    const { Language, Parser } = await library();
    const loaded = await Language.load(unpacked(`tree-sitter-${grammar}.wasm.br`));
    return new Parser().setLanguage(loaded);
  });
}

let parsers = newParsers();

/** `use` is called at once with the tree, so that only one tree is in memory at a time. */
export async function parse<T>(text: string, language: Language, use: (tree: SyntaxTree) => T): Promise<T | Unparsed> {
  if (text.length > MAX_CHARACTERS) return { unparsed: { kind: 'character', limit: MAX_CHARACTERS } };
  const asked = parsers;
  const parser = await asked(language);
  if (asked !== parsers) return parse(text, language, use);
  const source = language.prepare?.(text) ?? text;
  let reportsLeft = 100 + source.length * MAX_REPORTS_PER_CHARACTER;
  let tree: TreeSitter.Tree | null;
  try {
    tree = parser.parse(source, null, { progressCallback: () => --reportsLeft < 0 });
  } catch {
    // A grammar failed an assertion, or ran out of stack or memory. What it leaves behind cannot be trusted.
    parsers = newParsers();
    return { unparsed: { kind: 'syntax' } };
  }
  parser.reset();
  if (tree === null) return { unparsed: { kind: 'steps' } };
  const copied = copyAndDelete(tree, source, language);
  return 'unparsed' in copied ? copied : use(copied);
}

function copyAndDelete(tree: TreeSitter.Tree, source: string, language: Language): SyntaxTree | Unparsed {
  const isTooLarge = tree.rootNode.descendantCount > MAX_NODES;
  if (isTooLarge || (language.mustParseWhole && tree.rootNode.hasError)) {
    tree.delete();
    return { unparsed: isTooLarge ? { kind: 'node', limit: MAX_NODES } : { kind: 'syntax' } };
  }
  const cursor = tree.walk();
  const copied = copy(cursor, { source, language, hasErrors: tree.rootNode.hasError, types: tree.language.types });
  const isErrorHidden = tree.rootNode.hasError && 'errors' in copied && copied.errors.length === 0;
  if (isErrorHidden && !language.hidesSemicolons) copied.errors.push(innermostError(tree.rootNode));
  cursor.delete();
  tree.delete();
  return copied;
}

/** The cursor skips a missing token that has no name of its own, such as a line break. */
function innermostError(root: TreeSitter.Node): Range {
  const inner = root.children.find((child) => child.hasError);
  return inner ? innermostError(inner) : { start: root.startIndex, end: root.endIndex };
}

interface Copying {
  source: string;
  language: Language;
  hasErrors: boolean;
  types: string[];
}

function copy(cursor: TreeSitter.TreeCursor, { source, language, hasErrors, types }: Copying): SyntaxTree | Unparsed {
  const comments: Range[] = [];
  const errors: Range[] = [];
  const namedTypes = [] as boolean[];
  let isTooDeep = false;

  /** Names, short punctuation and strings with nothing interpolated are most of a file, and each is one token. */
  function mayHaveParts(node: SyntaxNode): boolean {
    if (!node.isNamed) return node.end - node.start > 2;
    if (node.type === 'identifier') return false;
    return hasErrors || !language.strings(node) || /[{`$]/.test(textOf(node));
  }

  function visit(parent: SyntaxNode | null, depth: number): SyntaxNode {
    const id = cursor.nodeTypeId;
    const isNamed = namedTypes[id] ?? cursor.nodeIsNamed;
    namedTypes[id] = isNamed;
    const node: SyntaxNode = {
      type: types[id] ?? 'ERROR',
      // Each question to the cursor is a call into WebAssembly, so punctuation is asked as few as possible.
      field: (isNamed && cursor.currentFieldName) || null,
      isNamed,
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
      if (!isShebang && !language.isDirective?.(text, () => codeAfter(node))) {
        comments.push({ start: node.start, end: node.start + text.length });
        for (const { start, end, spelling } of language.annotationsIn?.(text) ?? []) {
          adopt(node, leafOf(node, 'annotation', { start: node.start + start, end: node.start + end }, spelling));
        }
        if (node.children.length === 0) return node;
      } else node.spelling = text.replace(/^\/\/ \+/, '//+');
    } else if (mayHaveParts(node) && cursor.gotoFirstChild()) {
      isTooDeep ||= depth === MAX_DEPTH;
      for (let hasNext = !isTooDeep; hasNext; hasNext = !isTooDeep && cursor.gotoNextSibling()) visit(node, depth + 1);
      cursor.gotoParent();
    }
    if (node.previous) node.previous.next = node;
    parent?.children.push(node);
    return node;
  }

  const root = visit(null, 0);
  return isTooDeep ? { unparsed: { kind: 'depth', limit: MAX_DEPTH } } : { root, comments, errors };
}

/** The start of what follows a comment and the `//` comments below it. */
function codeAfter({ source, end }: SyntaxNode): string {
  const skipped = /\s?(?:\/\/.*\n){0,100}/y;
  skipped.lastIndex = end;
  skipped.test(source);
  return source.slice(skipped.lastIndex, skipped.lastIndex + 20);
}
