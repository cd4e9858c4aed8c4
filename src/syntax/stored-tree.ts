// A run may parse hundreds of files. Their trees as objects would not fit in memory, and parsing again is slow.
// So each tree is stored as three numbers a node, and only the few that were asked for last are kept as objects.
import { remember } from '../collections/memo.js';
import type { Range } from '../collections/ranges.js';
import { adopt, type SyntaxNode } from './node.js';

const MAX_TREES_KEPT = 8;
const NUMBERS_PER_NODE = 3;
/** The first number holds a node's kind and its depth. The parser refuses trees that come near this deep. */
const DEPTHS = 1024;

type Kind = Pick<SyntaxNode, 'type' | 'field' | 'isNamed'>;

const kinds: Kind[] = [];
const kindIndexes = new Map<string, Map<string | null | false, number>>();

function indexOfKind({ type, field, isNamed }: SyntaxNode): number {
  const byField = remember(kindIndexes, type, () => new Map());
  return remember(byField, isNamed && field, () => kinds.push({ type, field, isNamed }) - 1);
}

/** The one that was asked for last is last. */
const kept = new Map<StoredTree, SyntaxNode>();

/** A child of the root, and where its numbers start. */
export type TopNode = Kind & Range & { at: number };

/** The children of a tree's root that start in these offsets, to be moved `by` characters. */
export interface TreeSlice extends Range {
  tree: StoredTree;
  by: number;
}

export class StoredTree {
  private constructor(
    readonly source: string,
    private readonly numbers: Uint32Array,
    private readonly spellings: ReadonlyMap<number, string>,
  ) {}

  static of(root: SyntaxNode): StoredTree {
    const numbers: number[] = [];
    const spellings = new Map<number, string>();
    const store = (node: SyntaxNode, depth: number): void => {
      if (node.spelling !== undefined) spellings.set(numbers.length, node.spelling);
      numbers.push(indexOfKind(node) * DEPTHS + depth, node.start, node.end);
      for (const child of node.children) store(child, depth + 1);
    };
    store(root, 0);
    return new StoredTree(root.source, new Uint32Array(numbers), spellings);
  }

  /** The root starts where that of the first slice does, and ends with that of the last. */
  static joined(source: string, slices: readonly TreeSlice[]): StoredTree {
    const [first, last] = [slices[0], slices.at(-1)] as [TreeSlice, TreeSlice];
    const [kind = 0, start = 0] = first.tree.numbers;
    const joined = [kind, start + first.by, (last.tree.numbers[2] ?? 0) + last.by];
    const spellings = new Map<number, string>();
    for (const { tree, by, ...offsets } of slices) {
      const { numbers } = tree;
      const top = tree.topNodes();
      const [from = numbers.length, to = numbers.length] = [offsets.start, offsets.end].map(
        (offset) => top.find((node) => node.start >= offset)?.at,
      );
      for (const [at, text] of tree.spellings)
        if (at >= from && at < to) spellings.set(at - from + joined.length, text);
      for (let at = from; at < to; at += NUMBERS_PER_NODE) {
        joined.push(numbers[at] as number, (numbers[at + 1] as number) + by, (numbers[at + 2] as number) + by);
      }
    }
    return new StoredTree(source, new Uint32Array(joined), spellings);
  }

  topNodes(): TopNode[] {
    const { numbers } = this;
    const nodes: TopNode[] = [];
    for (let at = 0; at < numbers.length; at += NUMBERS_PER_NODE) {
      const first = numbers[at] as number;
      if (first % DEPTHS !== 1) continue;
      const { type, field, isNamed } = kinds[Math.floor(first / DEPTHS)] as Kind;
      nodes.push({ type, field, isNamed, start: numbers[at + 1] as number, end: numbers[at + 2] as number, at });
    }
    return nodes;
  }

  get root(): SyntaxNode {
    const root = kept.get(this) ?? this.build();
    kept.delete(this);
    kept.set(this, root);
    const [oldest] = kept.keys();
    if (oldest && kept.size > MAX_TREES_KEPT) kept.delete(oldest);
    return root;
  }

  private build(): SyntaxNode {
    const { numbers, source } = this;
    const lastAtDepth: SyntaxNode[] = [];
    for (let at = 0; at < numbers.length; at += NUMBERS_PER_NODE) {
      const first = numbers[at] as number;
      const { type, field, isNamed } = kinds[Math.floor(first / DEPTHS)] as Kind;
      const node: SyntaxNode = {
        type,
        field,
        isNamed,
        start: numbers[at + 1] as number,
        end: numbers[at + 2] as number,
        parent: null,
        children: [],
        previous: null,
        next: null,
        source,
        spelling: this.spellings.get(at),
      };
      const depth = first % DEPTHS;
      if (depth > 0) adopt(lastAtDepth[depth - 1] as SyntaxNode, node);
      lastAtDepth[depth] = node;
    }
    return lastAtDepth[0] as SyntaxNode;
  }
}
