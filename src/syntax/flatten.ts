// Turns a syntax tree into tokens and their shape, leaving out what the language's rules call layout.
import { remembered } from '../collections/memo.js';
import type { Range } from '../collections/ranges.js';
import { firstIndex } from '../collections/sorted.js';
import { type Block, Code, type CodeParts, type Definition, EDGE } from './code.js';
import { namingOf, type Place, startsOf } from './declarations.js';
import { type Language, unescaped } from './language.js';
import { type SyntaxNode, textOf, types } from './node.js';
import { parse, type SyntaxTree, type Unparsed } from './parser.js';
import { StoredTree } from './stored-tree.js';

const isBracket = types('( ) { }');
const SHELL_OPERATOR = /^(?:[;|&(){}<>`]+|[$<>]\(+)$/;

export function parseCode(source: string, language: Language): Promise<Code | Unparsed> {
  return parse(source, language, (tree) => {
    const flattener = new Flattener(tree, language);
    flattener.visit(tree.root, { qualifiers: [], definition: null, block: null, isInFunction: false, isInList: false });
    return new Code(language, StoredTree.of(tree.root), flattener.finish());
  });
}

interface Context extends Place {
  definition: Definition | null;
  block: Block | null;
}

class Flattener {
  private readonly parts: CodeParts;
  private readonly source: string;
  private readonly comments: readonly Range[];
  /** Equal texts share one string. */
  private readonly shared = remembered((text: string) => text);
  /** The nodes that have started, and have no token yet. */
  private opening: string[] = [];
  /** Where the last token, optional punctuation or docstring ended. */
  private position = 0;

  constructor(
    { root, comments, errors }: SyntaxTree,
    private readonly language: Language,
  ) {
    this.source = root.source;
    this.comments = comments;
    const tokens = { texts: [], starts: [], ends: [], opens: [], closes: [], edges: [] };
    this.parts = { ...tokens, definitions: [], symbols: [], blocks: [], comments: [...comments], errors };
  }

  private get count(): number {
    return this.parts.texts.length;
  }

  finish(): CodeParts {
    this.addTextBefore(this.source.length);
    return this.parts;
  }

  visit(node: SyntaxNode, outer: Context): void {
    const { language } = this;
    this.addTextBefore(node.start);
    language.normalise?.(node);
    const isDocstring = language.isDocstring?.(node);
    if (isDocstring) this.parts.comments.push({ start: node.start, end: node.end });
    const start = this.count;
    const entered = node.isNamed ? this.enterDefinition(node, outer) : null;
    const inner = entered?.inner ?? outer;
    const pieces = language.strings(node) ? [node] : language.piecesOf?.(node);
    if (isDocstring || language.isOptional(node)) this.position = node.end;
    else if (node.spelling !== undefined) this.add(node.spelling, node);
    else if (pieces) this.addString(pieces, inner);
    else if (node.children.length > 0) this.visitParent(node, inner);
    else if (node.parent !== null && !language.bodies(node)) this.addLeaf(node);
    if (entered?.definition) this.endDefinition(entered.definition, node);
    if (node.isNamed && this.count > start && language.bodies(node.parent)) this.markStatement(node, start);
  }

  private visitParent(node: SyntaxNode, outer: Context): void {
    const { language } = this;
    const start = this.count;
    let inner = language.lists?.(node) && !outer.isInList ? { ...outer, isInList: true } : outer;
    const isFunction = language.functions(node);
    // Braces that stand alone among statements are a block too.
    const isBareBlock = node.children[0]?.type === '{' && node.field === null && language.bodies(node.parent);
    const block = (isFunction || (isBareBlock && language.bodies(node))) && this.startBlock(node.type, '', outer.block);
    if (block) {
      block.isFunction = isFunction;
      inner = { ...inner, block, isInFunction: isFunction || outer.isInFunction };
    }

    const isGrouping = language.isGrouping(node);
    const hasParts = language.blocks(node);
    if (!isGrouping) this.opening.push(node.type);
    for (const child of node.children) {
      if (isGrouping && isBracket(child)) {
        this.addTextBefore(child.start);
        this.position = child.end;
      } else if (hasParts && child.isNamed) {
        const part = this.startBlock(node.type, child.field ?? '', inner.block);
        this.visit(child, { ...inner, block: part });
        part.end = this.count;
      } else this.visit(child, inner);
    }
    this.addTextBefore(node.end);
    if (!isGrouping) this.close(start);
    if (block) block.end = this.count;
  }

  private close(start: number): void {
    if (this.count === start) this.opening.pop();
    else this.parts.closes[this.count - 1] = (this.parts.closes[this.count - 1] ?? 0) + 1;
  }

  private startBlock(type: string, part: string, parent: Block | null): Block {
    const block = { type, part, isFunction: false, parent, start: this.count, end: this.count };
    this.parts.blocks.push(block);
    return block;
  }

  private markStatement(node: SyntaxNode, start: number): void {
    const { edges, blocks, definitions } = this.parts;
    const isCompound = [blocks.at(-1), definitions.at(-1)].some((last) => last && last.start >= start);
    const isSimple = !isCompound || /^expression_statement$|^(?:lexical|variable)_declaration$/.test(node.type);
    edges[start] = (edges[start] ?? 0) | EDGE.startsStatement | (isSimple ? EDGE.startsSimple : 0);
    edges[this.count - 1] = (edges[this.count - 1] ?? 0) | EDGE.endsStatement | (isSimple ? EDGE.endsSimple : 0);
  }

  private enterDefinition(node: SyntaxNode, outer: Context): { inner: Context; definition?: Definition } | null {
    const declared = this.language.declared(node);
    const naming = declared && namingOf(declared, outer);
    if (!declared || !naming) return null;
    const { names, shortNames, qualifiers, isOnlySymbol } = naming;
    if (declared.kind === 'scope') return { inner: { ...outer, qualifiers } };

    const { start, undecorated } = startsOf(node, this.language);
    const definition: Definition = {
      names,
      shortNames,
      kind: declared.kind,
      parent: outer.definition,
      start: firstIndex(this.count, (index) => (this.parts.starts[index] ?? 0) >= start),
      end: this.count,
      // An offset until the definition ends.
      undecoratedStart: undecorated,
      offsets: { start, end: node.end },
      isPrototype: declared.kind === 'prototype',
    };
    this.parts.symbols.push(definition);
    if (isOnlySymbol) return { inner: declared.kind === 'key' ? { ...outer, qualifiers } : outer, definition };
    this.parts.definitions.push(definition);
    return { inner: { ...outer, qualifiers, definition }, definition };
  }

  private endDefinition(definition: Definition, node: SyntaxNode): void {
    const offset = definition.undecoratedStart;
    definition.undecoratedStart = firstIndex(this.count, (index) => (this.parts.starts[index] ?? 0) >= offset);
    definition.end = this.count;
    // The node's own end can take in the comments below it, or a line break.
    definition.offsets.end = node.start + this.source.slice(node.start, this.position).trimEnd().length;
  }

  private addLeaf(node: SyntaxNode): void {
    const text = textOf(node);
    if (node.isNamed ? text.trim() !== '' : text.length === 1 && text > ' ') this.add(text, node);
    else this.add(text.replace(/[\s\0]+/g, ''), node);
  }

  /** One token for each run of text between interpolations, in however many pieces it is written. */
  private addString(pieces: SyntaxNode[], context: Context): void {
    const { language } = this;
    const [first, last] = [pieces[0], pieces.at(-1)] as [SyntaxNode, SyntaxNode];
    const interpolationsIn = (piece: SyntaxNode) => piece.children.filter((child) => language.interpolations?.(child));
    const hasParts = pieces.some((piece) => interpolationsIn(piece).length > 0);
    const start = this.count;
    if (hasParts) this.opening.push(first.type);
    let [run, runStart, mark] = ['', first.start, ''];
    for (const piece of pieces) {
      const quoted = language.quoted?.(piece);
      // The marks keep a string apart from a name, and quotes that are set aside apart from those that count.
      mark = quoted ? `${quoted.prefix}"` : "'";
      let from = piece.start + (quoted?.opening ?? 0);
      for (const next of interpolationsIn(piece)) {
        run += unescaped(this.source.slice(from, next.start), quoted);
        const isFirst = this.count === start && next.start > runStart;
        this.add(run !== '' || isFirst ? mark + run : '', { start: runStart, end: next.start });
        this.visit(next, context);
        [run, runStart, from] = ['', next.end, next.end];
      }
      run += unescaped(this.source.slice(from, piece.end - (quoted?.closing ?? 0)), quoted);
    }
    if (last.end > runStart) this.add(mark + run, { start: runStart, end: last.end });
    if (hasParts) this.close(start);
  }

  /** A grammar may leave text out of its tree. Unless it is white space or a comment, it counts. */
  private addTextBefore(offset: number): void {
    if (offset <= this.position || isBlank(this.source, this.position, offset)) return;
    const { comments } = this;
    let from = this.position;
    for (let index = firstIndex(comments.length, (at) => (comments[at] as Range).end > from); from < offset; index++) {
      const comment = comments[index];
      const base = from;
      const text = this.source.slice(from, Math.min(comment?.start ?? offset, offset));
      for (const { 0: word, index: at } of text.matchAll(/(?:(?!\\\n)\S)+/g)) {
        this.add(this.language.hidesSemicolons && word === ';' ? '' : word, {
          start: base + at,
          end: base + at + word.length,
        });
      }
      from = comment?.end ?? offset;
    }
  }

  private add(text: string, { start, end }: Range): void {
    const { parts } = this;
    if (text !== '') {
      const joined = this.language.spacesSeparateWords && this.touchesWord(text, start) ? '+' : '';
      parts.texts.push(this.shared(text));
      parts.starts.push(start);
      parts.ends.push(end);
      parts.opens.push(this.opening.length === 0 ? joined : this.shared(joined + this.opening.join(' ')));
      parts.closes.push(0);
      parts.edges.push(0);
      if (this.opening.length > 0) this.opening = [];
    }
    this.position = end;
  }

  private touchesWord(text: string, start: number): boolean {
    const { texts, ends } = this.parts;
    const between = this.source.slice(ends.at(-1) ?? 0, start).replaceAll('\\\n', '');
    return between === '' && ![text, texts.at(-1) ?? ';'].some((one) => SHELL_OPERATOR.test(one));
  }
}

function isBlank(source: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (source.charCodeAt(at) > 0x20) return false;
  return true;
}
