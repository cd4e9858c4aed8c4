// A document as a page for people to read. Every string is plain text, which the renderer escapes.

interface FileLink {
  /** From the repository's root. */
  path: string;
  start_line?: number;
  end_line?: number;
}

export type Span = string | { strong: string } | { text: string; to: FileLink };

export interface ListItem {
  spans: Span[];
  /** The list under it. */
  list?: List;
}

export interface List {
  items: ListItem[];
  isNumbered?: true;
}

interface Arrow {
  from: number;
  to: number;
  label?: string;
}

export interface Diagram {
  boxes: string[];
  /** Their ends are places in `boxes`. */
  arrows: Arrow[];
  direction: 'across' | 'down';
}

export type Block = { heading: string; level: 1 | 2 | 3 | 4 } | { paragraph: Span[] } | List | Diagram;
