// A run may parse hundreds of files. Their trees as objects would not fit in memory, and parsing again is slow.
// So each tree is stored as three numbers a node, and only the few that were asked for last are kept as objects.
import { remember } from '../collections/memo.js';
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

export class StoredTree {
  private readonly source: string;
  private readonly numbers: Uint32Array;
  private readonly spellings = new Map<number, string>();

  constructor(root: SyntaxNode) {
    const numbers: number[] = [];
    const store = (node: SyntaxNode, depth: number): void => {
      if (node.spelling !== undefined) this.spellings.set(numbers.length, node.spelling);
      numbers.push(indexOfKind(node) * DEPTHS + depth, node.start, node.end);
      for (const child of node.children) store(child, depth + 1);
    };
    store(root, 0);
    this.source = root.source;
    this.numbers = Uint32Array.from(numbers);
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
