// A run may parse hundreds of files. Their trees as objects would not fit in memory, and parsing again is slow.
// So each tree is stored as four numbers a node. Objects are made of the nodes that are looked at, and are kept only
// for the few trees that were asked for last.
import { remember } from '../collections/memo.js';
import type { Range } from '../collections/ranges.js';
import type { SyntaxNode } from './node.js';

const MAX_TREES_KEPT = 8;
/** A node's kind, its start, its end, and how many numbers it takes with all that is in it. Its children follow. */
const [KIND, START, END, SIZE, NUMBERS_PER_NODE] = [0, 1, 2, 3, 4];

type Kind = Pick<SyntaxNode, 'type' | 'field' | 'isNamed'>;

const kinds: Kind[] = [];
const kindIndexes = new Map<string, Map<string | null | false, number>>();
const newIndexes = (): Map<string | null | false, number> => new Map();

function indexOfKind({ type, field, isNamed }: SyntaxNode): number {
  const byField = remember(kindIndexes, type, newIndexes);
  if (!byField.has(isNamed && field)) byField.set(isNamed && field, kinds.push({ type, field, isNamed }) - 1);
  return byField.get(isNamed && field) as number;
}

/** The one that was asked for last is last. */
const kept = new Map<StoredTree, StoredNode>();

/** The children of a tree's root that start in these offsets, to be moved `by` characters. */
export interface TreeSlice extends Range {
  tree: StoredTree;
  by: number;
}

export class StoredTree {
  private constructor(
    readonly source: string,
    readonly numbers: Int32Array,
    readonly spellings: ReadonlyMap<number, string>,
  ) {}

  static of(root: SyntaxNode): StoredTree {
    const numbers: number[] = [];
    const spellings = new Map<number, string>();
    const store = (node: SyntaxNode): void => {
      const at = numbers.length;
      if (node.spelling !== undefined) spellings.set(at, node.spelling);
      numbers.push(indexOfKind(node), node.start, node.end, 0);
      node.children.forEach(store);
      numbers[at + SIZE] = numbers.length - at;
    };
    store(root);
    return new StoredTree(root.source, new Int32Array(numbers), spellings);
  }

  /** The root starts where that of the first slice does, and ends with that of the last. */
  static joined(source: string, slices: readonly TreeSlice[]): StoredTree {
    const runs = slices.map(({ tree, by, start, end }) => {
      const offsetOf = (offset: number): number =>
        tree.root.children.find((node) => node.start >= offset)?.at ?? tree.numbers.length;
      return { tree, by, from: offsetOf(start), to: offsetOf(end) };
    });
    const numbers = new Int32Array(runs.reduce((size, { from, to }) => size + to - from, NUMBERS_PER_NODE));
    const spellings = new Map<number, string>();
    let next = NUMBERS_PER_NODE;
    for (const { tree, by, from, to } of runs) {
      for (const [at, text] of tree.spellings) if (at >= from && at < to) spellings.set(at - from + next, text);
      numbers.set(tree.numbers.subarray(from, to), next);
      for (const end = next + to - from; next < end; next += NUMBERS_PER_NODE) {
        numbers[next + START] = (numbers[next + START] as number) + by;
        numbers[next + END] = (numbers[next + END] as number) + by;
      }
    }
    const [first, last] = [slices[0], slices.at(-1)] as [TreeSlice, TreeSlice];
    numbers.set([indexOfKind(first.tree.root), first.tree.root.start + first.by, last.tree.root.end + last.by, next]);
    return new StoredTree(source, numbers, spellings);
  }

  get root(): StoredNode {
    const root = kept.get(this) ?? new StoredNode(this, 0, null, null);
    kept.delete(this);
    kept.set(this, root);
    const [oldest] = kept.keys();
    if (oldest && kept.size > MAX_TREES_KEPT) kept.delete(oldest);
    return root;
  }
}

class StoredNode implements SyntaxNode {
  readonly type: string;
  readonly field: string | null;
  readonly isNamed: boolean;
  readonly start: number;
  readonly end: number;
  readonly source: string;
  readonly spelling: string | undefined;
  next: StoredNode | null = null;
  #children: StoredNode[] | undefined;

  constructor(
    private readonly tree: StoredTree,
    /** Where its numbers start. */
    readonly at: number,
    readonly parent: StoredNode | null,
    readonly previous: StoredNode | null,
  ) {
    const { numbers } = tree;
    ({ type: this.type, field: this.field, isNamed: this.isNamed } = kinds[numbers[at + KIND] as number] as Kind);
    this.start = numbers[at + START] as number;
    this.end = numbers[at + END] as number;
    this.source = tree.source;
    this.spelling = tree.spellings.get(at);
    if (previous) previous.next = this;
  }

  get children(): StoredNode[] {
    if (this.#children) return this.#children;
    const { tree } = this;
    const endOf = (at: number): number => at + (tree.numbers[at + SIZE] as number);
    const children: StoredNode[] = [];
    for (let at = this.at + NUMBERS_PER_NODE; at < endOf(this.at); at = endOf(at)) {
      children.push(new StoredNode(tree, at, this, children.at(-1) ?? null));
    }
    this.#children = children;
    return children;
  }
}
