// Code as a list of words, without its layout and without whatever else a grader sets aside.
import { remember, rememberedWeakly } from '../../collections/memo.js';
import { contains, lengthOf, type Range } from '../../collections/ranges.js';
import { type SyntaxNode, textOf } from '../../syntax/node.js';
import { withoutLogging } from './logging.js';
import { isFunction, isName, isStatement, keyOf } from './shapes.js';
import { childrenIn, type Piece, type Source } from './source.js';

export interface Word extends Piece {
  text: string;
  /** The nodes that end and start before it, so that `(a || b) && c` differs from `a || b && c`. */
  shape: string;
  node: SyntaxNode;
  /** Null for what refers to nothing: a keyword, a literal, a key. */
  use: 'variable' | 'member' | null;
  /** `a` of `a.b`, when that is a name. */
  receiver?: Word;
}

/** Null keeps a node. Otherwise only the nodes that it gives stand for it. */
export type Without = (source: Source, node: SyntaxNode) => SyntaxNode[] | null;

export const WITHOUT_NOTHING: Without = () => null;
export const WITHOUT_TYPES: Without = ({ roles }, node) => roles.withoutType(node);
export const WITHOUT_LOGGING: Without = withoutLogging;
export const WITHOUT_MINOR: Without = (source, node) => WITHOUT_TYPES(source, node) ?? withoutLogging(source, node);
/** Also without what functions do, whose parameters remain. */
export const WITHOUT_BODIES: Without = (source, node) => {
  const isBody =
    node.field === 'body' || node.type === 'function_body' || source.language.bodies(node) || isStatement(source, node);
  return isBody && isFunction(source, node.parent) ? [] : WITHOUT_MINOR(source, node);
};

const SHORTHAND = /^shorthand_(?:property_identifier|field_initializer)/;
const LABEL = /^(?:property|field|statement)_identifier$/;
const SELF = /^(?:\$?this|self|Self|cls|static|super|base|parent)$/;

export const isSelf = (word: Word | undefined): boolean => SELF.test(word?.text ?? '');

/** As its definition spells it: a private `#a` and a static `$a` are the member `a`. */
export const nameOf = ({ text, use }: Word): string => (use === 'member' ? text.replace(/^[#$]/, '') : text);

/** Equal for words that say the same. */
export const keyOfWords = (words: readonly Word[]): string =>
  words.map(({ shape, text }, index) => (index > 0 ? `${shape}\0${text}` : text)).join('\0');

export function wordsIn(source: Source, range: Range, without: Without = WITHOUT_MINOR): Word[] {
  const reader = new Reader(source, range, without);
  reader.visit(source.root);
  return reader.words;
}

/** Whether anything is left without types, and without logging and what its arguments call. */
export const hasOtherCode = (source: Source, range: Range): boolean =>
  wordsIn(source, range, (_, node) => WITHOUT_TYPES(source, node) ?? (withoutLogging(source, node) && [])).some(
    ({ text }) => /\w/.test(text),
  );

const known = rememberedWeakly((_source: Source) => new Map<Without, Map<string, Word[]>>());

/** For code that many citations rest on. */
export function sharedWordsIn(source: Source, range: Range, without: Without = WITHOUT_MINOR): Word[] {
  const byRange = remember(known(source), without, () => new Map());
  return remember(byRange, `${range.start} ${range.end}`, () => wordsIn(source, range, without));
}

class Reader {
  readonly words: Word[] = [];
  private shape = '';
  private readonly tokens: Range;

  constructor(
    private readonly source: Source,
    private readonly range: Range,
    private readonly without: Without,
  ) {
    this.tokens = source.code.overlapping(range);
  }

  visit(node: SyntaxNode): void {
    const { source } = this;
    // The bodies that are set aside are those in the range, and not the one around it.
    const isAround = this.without === WITHOUT_BODIES && !contains(this.range, node);
    const remaining = isAround ? null : this.without(source, node);
    if (!remaining && isStatement(source, node) && this.hasTokens(node)) this.shape += ';';
    if (remaining) this.visitRemains(node, remaining);
    else if (node.type === 'variable_name' || SHORTHAND.test(node.type)) this.addName(node);
    else this.visitParts(node);
  }

  private visitParts(node: SyntaxNode): void {
    const isGroup = this.isGroup(node);
    if (isGroup) this.shape += '(';
    for (const child of node.spelling === undefined ? childrenIn(node, this.range) : []) {
      this.addTokens(node, child.start);
      this.visit(child);
    }
    this.addTokens(node, node.end);
    if (isGroup) this.shape += ')';
  }

  private visitRemains(node: SyntaxNode, remaining: SyntaxNode[]): void {
    const { source } = this;
    // In `def ok?; admin?; puts 'asked'; end` the log line changes the result, and in `if (a) log(); b()` it is the body.
    if (isStatement(source, node) ? source.roles.isResult(node) : withoutLogging(source, node))
      this.add('', node, node, null);
    for (const part of remaining) {
      this.skipTo(part.start);
      this.visit(part);
    }
    this.skipTo(node.end);
  }

  private hasTokens(node: SyntaxNode): boolean {
    return lengthOf(this.source.code.overlapping(node)) > 0;
  }

  /** A node with one part adds nothing to it, and `a.b` may come to stand for `b`. */
  private isGroup(node: SyntaxNode): boolean {
    const { source } = this;
    const [first, second] = node.children;
    if (!first || !second || node.spelling !== undefined) return false;
    const { bodies, strings, piecesOf, isGrouping } = source.language;
    if (bodies(node) || strings(node) || piecesOf?.(node) || isGrouping(node)) return false;
    const isQualified =
      node.children.length === 3 && source.roles.access.includes(second.type === 'optional_chain' ? '?.' : second.type);
    let parts = 0;
    for (let child: SyntaxNode | null = first; child && parts < 2 && !isQualified; child = child.next) {
      if (this.hasTokens(child) && this.without(source, child)?.length !== 0) parts++;
    }
    return parts === 2;
  }

  private hasTokenBefore(offset: number): boolean {
    return lengthOf(this.tokens) > 0 && this.source.code.offsetsAt(this.tokens.start).start < offset;
  }

  private skipTo(offset: number): void {
    while (this.hasTokenBefore(offset)) this.tokens.start++;
  }

  /** `{ fee }` is read as `{ fee: fee }`, so that its variable can be renamed and its key cannot. */
  private addName(node: SyntaxNode): void {
    if (!this.hasTokenBefore(node.end)) return;
    const [text, isShorthand] = [textOf(node), SHORTHAND.test(node.type)];
    if (isShorthand) {
      this.shape += '(';
      for (const part of [text, ':']) this.add(part, node, node, null);
    }
    this.add(text, node, node, 'variable');
    if (isShorthand) this.shape += ')';
    this.skipTo(node.end);
  }

  private addTokens(node: SyntaxNode, end: number): void {
    const { code, roles, language } = this.source;
    for (; this.hasTokenBefore(end); this.tokens.start++) {
      const [text = '', offsets] = [code.texts[this.tokens.start], code.offsetsAt(this.tokens.start)];
      if (roles.interpolated && (language.strings(node) || /["'$]/.test(text))) {
        // Every other part is a name.
        const parts = text.split(roles.interpolated);
        for (const [at, part] of parts.entries()) this.add(part, offsets, node, at % 2 === 1 ? 'variable' : null);
      } else this.add(text, offsets, node, isName(node) ? 'variable' : null);
    }
  }

  private add(text: string, { start, end }: Range, node: SyntaxNode, use: Word['use']): void {
    const { source, words, shape } = this;
    const word: Word = { source, start, end, text, shape, node, use };
    if (use && source.roles.access.includes(words.at(-1)?.text ?? '')) {
      const before = words.at(-2);
      word.use = 'member';
      word.receiver = before?.use || isSelf(before) ? before : undefined;
    } else if (use && isLabel(source, node)) word.use = namesField(node) ? 'member' : null;
    words.push(word);
    this.shape = '';
  }
}

/** `a` of Go's and Rust's `Cart{a: 1}`. */
const namesField = ({ parent }: SyntaxNode): boolean =>
  /^(?:literal_element|field_initializer)$/.test(parent?.type ?? '');

/** The key of `f(a=1)` or `{a: 1}`. In a Python or a Ruby dictionary a name is a variable. */
function isLabel(source: Source, node: SyntaxNode): boolean {
  if (LABEL.test(node.type)) return true;
  const owner = node.parent?.type === 'literal_element' ? node.parent.parent : node.parent;
  const isDictionary = owner?.type === 'pair' || owner?.type === 'array_element_initializer';
  return !!owner && !isDictionary && keyOf(source, owner)?.end === node.end;
}

/** The nodes that hold the excerpt's first word and its last. */
export function edgesOf(piece: Piece): [first: SyntaxNode, last: SyntaxNode] | null {
  const { code } = piece.source;
  const { start, end } = code.overlapping(piece);
  const nodeOf = (token: number): SyntaxNode => code.nodeAround(code.offsetsAt(token));
  return start < end ? [nodeOf(start), nodeOf(end - 1)] : null;
}
