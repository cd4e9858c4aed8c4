import type { Range } from '../collections/ranges.js';

/** A node of a syntax tree, with offsets in UTF-16 code units. Comments are not among its children. */
export interface SyntaxNode {
  type: string;
  /** Its role in its parent, such as `body`. Null for keywords and punctuation. */
  field: string | null;
  /** False for keywords and punctuation, whose type is their text. */
  isNamed: boolean;
  start: number;
  end: number;
  parent: SyntaxNode | null;
  children: SyntaxNode[];
  previous: SyntaxNode | null;
  next: SyntaxNode | null;
  /** The whole file. */
  source: string;
  /** Set by a language's rules: the node is one token with this text, or no token when that is empty. */
  spelling?: string;
}

export const textOf = (node: SyntaxNode): string => node.source.slice(node.start, node.end);

export const childIn = (node: SyntaxNode | null | undefined, field: string): SyntaxNode | undefined =>
  node?.children.find((child) => child.field === field);

export const childOfType = (node: SyntaxNode | null | undefined, type: string): SyntaxNode | undefined =>
  node?.children.find((child) => child.type === type);

/** The node's named child, when it has exactly one. */
export function onlyChild(node: SyntaxNode | null | undefined): SyntaxNode | undefined {
  const named = node?.children.filter((child) => child.isNamed);
  return named?.length === 1 ? named[0] : undefined;
}

/** Makes a node the last child of another. */
export function adopt(parent: SyntaxNode, child: SyntaxNode): void {
  child.parent = parent;
  child.previous = parent.children.at(-1) ?? null;
  child.next = null;
  if (child.previous) child.previous.next = child;
  parent.children.push(child);
}

export function setChildren(parent: SyntaxNode, children: SyntaxNode[]): void {
  parent.children = [];
  for (const child of children) adopt(parent, child);
}

/** A node that the grammar does not give, in the same file as another. */
export function leafOf({ source }: SyntaxNode, type: string, { start, end }: Range, spelling?: string): SyntaxNode {
  const isNamed = /^\w/.test(type);
  return {
    type,
    field: null,
    isNamed,
    start,
    end,
    parent: null,
    children: [],
    previous: null,
    next: null,
    source,
    spelling,
  };
}

/** A test for the node types in a list that is separated by white space. */
export interface Types {
  (node: SyntaxNode | null | undefined): boolean;
  names: ReadonlySet<string>;
}

export function types(list: string): Types {
  const names = new Set(list.match(/\S+/g));
  return Object.assign((node: SyntaxNode | null | undefined) => !!node && names.has(node.type), { names });
}
