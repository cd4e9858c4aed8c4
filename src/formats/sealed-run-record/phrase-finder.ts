const ROOT = 0;
const NONE = 0;

/** Aho-Corasick over UTF-8: finds which of many phrases a text holds, in one pass over the text. */
export class PhraseFinder {
  // The trie. A node's children form a list, so that a node costs a few words whatever the alphabet.
  private readonly byte: Uint8Array;
  private readonly firstChild: Int32Array;
  private readonly nextSibling: Int32Array;
  /** The node of the longest proper suffix that is in the trie. */
  private readonly fallback: Int32Array;
  /** The nearest node at which a phrase ends: the node itself, or one along its fallbacks. */
  private readonly ending: Int32Array;
  private readonly phraseAt = new Map<number, string>();
  private size = 1;

  constructor(phrases: ReadonlySet<string>) {
    let capacity = 1;
    for (const phrase of phrases) capacity += Buffer.byteLength(phrase);
    this.byte = new Uint8Array(capacity);
    this.firstChild = new Int32Array(capacity);
    this.nextSibling = new Int32Array(capacity);
    this.fallback = new Int32Array(capacity);
    this.ending = new Int32Array(capacity);
    for (const phrase of phrases) this.insert(phrase);
    this.linkFallbacks();
  }

  phrasesIn(text: string): Set<string> {
    const found = new Set<string>();
    let node = ROOT;
    for (const byte of Buffer.from(text)) {
      node = this.advance(node, byte);
      for (let end = this.ending[node]; end; end = this.ending[this.fallback[end] ?? ROOT]) {
        const phrase = this.phraseAt.get(end) ?? '';
        // The shorter phrases that end here were found with it.
        if (found.has(phrase)) break;
        found.add(phrase);
      }
    }
    return found;
  }

  private insert(phrase: string): void {
    let node = ROOT;
    for (const byte of Buffer.from(phrase)) {
      let child = this.child(node, byte);
      if (child === NONE) {
        child = this.size++;
        this.byte[child] = byte;
        this.nextSibling[child] = this.firstChild[node] ?? NONE;
        this.firstChild[node] = child;
      }
      node = child;
    }
    this.phraseAt.set(node, phrase);
    this.ending[node] = node;
  }

  /** Breadth first, since a node's fallback is nearer the root than the node. */
  private linkFallbacks(): void {
    const queue = new Int32Array(this.size);
    for (let done = 0, queued = 1; done < queued; done++) {
      const parent = queue[done] ?? ROOT;
      for (let node = this.firstChild[parent]; node; node = this.nextSibling[node]) {
        const fallback = parent === ROOT ? ROOT : this.advance(this.fallback[parent] ?? ROOT, this.byte[node] ?? 0);
        this.fallback[node] = fallback;
        this.ending[node] ||= this.ending[fallback] ?? NONE;
        queue[queued++] = node;
      }
    }
  }

  private advance(from: number, byte: number): number {
    for (let node = from; ; node = this.fallback[node] ?? ROOT) {
      const child = this.child(node, byte);
      if (child !== NONE || node === ROOT) return child;
    }
  }

  private child(parent: number, byte: number): number {
    let node = this.firstChild[parent] ?? NONE;
    while (node !== NONE && this.byte[node] !== byte) node = this.nextSibling[node] ?? NONE;
    return node;
  }
}
