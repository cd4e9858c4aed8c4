import { type ChangeKind, type Graph, MAX_GRAPH_NODES, type Report } from '../model/report.js';
import { counted } from '../text/phrases.js';
import { KIND_WORDS } from './nouns.js';
import { clipped, plainText } from './plain.js';

const LONGEST_LABEL = 40;

/** More would be a tangle, and Mermaid refuses a graph of over 500. */
const MOST_EDGES = 60;

/** Each sets its own text colour, to be read on a light page and on a dark one. */
const STYLES: Readonly<Record<ChangeKind | 'unchanged', string>> = {
  changed: 'fill:#fff8c5,stroke:#9a6700,color:#1f2328',
  added: 'fill:#dafbe1,stroke:#1a7f37,color:#1f2328',
  removed: 'fill:#ffebe9,stroke:#cf222e,color:#1f2328,stroke-dasharray:4',
  not_examined: 'fill:#ddf4ff,stroke:#0969da,color:#1f2328,stroke-dasharray:4',
  newly_examined: 'fill:#ddf4ff,stroke:#0969da,color:#1f2328',
  untracked: 'fill:#f6f8fa,stroke:#818b98,color:#1f2328,stroke-dasharray:4',
  unchanged: 'fill:#f6f8fa,stroke:#818b98,color:#1f2328',
};

/** All but words and the marks inside them. Mermaid also finds `direction LR` within a quoted label. */
const MEANINGFUL =
  /[^\p{L}\p{M}\p{N} ,/…._-]|(?<![\p{L}\p{N}])[._-]|[._](?![\p{L}\p{N}])|(?<=direction) |(?<=www)\./giu;

function label(text: string, kind: ChangeKind | null): string {
  const name = clipped(plainText(text).trim(), LONGEST_LABEL).replace(MEANINGFUL, (mark) => `#${mark.codePointAt(0)};`);
  return `"${[name, kind === null ? '' : `(${KIND_WORDS[kind]})`].join(' ').trim() || ' '}"`;
}

function changedFirst<T extends { kind: ChangeKind | null }>(items: readonly T[], most: number): T[] {
  return items.toSorted((a, b) => Number(a.kind === null) - Number(b.kind === null)).slice(0, most);
}

function united(graphs: readonly Graph[]): Graph {
  const all: Graph = { nodes: [], edges: [], omitted: 0 };
  for (const { nodes, edges, omitted } of graphs) {
    const offset = all.nodes.length;
    for (const node of nodes) all.nodes.push({ ...node });
    for (const edge of edges) all.edges.push({ ...edge, from: edge.from + offset, to: edge.to + offset });
    all.omitted += omitted;
  }
  return all;
}

/** One diagram of every document's changed items and their neighbours; null when there are none. */
export function renderGraph(report: Report): string | null {
  const all = united(report.documents.flatMap((document) => document.graph ?? []));
  const nodes = changedFirst(all.nodes, MAX_GRAPH_NODES);
  if (nodes.length === 0) return null;
  const ids = new Map(nodes.map((node, index) => [node, `n${index}`]));
  const idAt = (index: number): string | undefined => all.nodes[index] && ids.get(all.nodes[index]);
  const drawable = all.edges.filter(({ from, to }) => idAt(from) && idAt(to));
  const edges = changedFirst(drawable, MOST_EDGES);
  const classOf = ({ kind }: Graph['nodes'][number]): keyof typeof STYLES => kind ?? 'unchanged';

  const lines = [
    ...nodes.map((node) => `${ids.get(node)}[${label(node.name, node.kind)}]:::${classOf(node)}`),
    ...edges.map(({ from, to, label: text, kind }) => {
      const arrow = kind === null ? '-->' : kind === 'removed' || kind === 'not_examined' ? '-.->' : '==>';
      return `${idAt(from)} ${arrow}|${label(text, kind)}| ${idAt(to)}`;
    }),
    ...Array.from(new Set(nodes.map(classOf)), (name) => `classDef ${name} ${STYLES[name]}`),
  ];
  const omitted = all.omitted + all.nodes.filter((node) => node.kind !== null && !ids.has(node)).length;
  const missing = [
    ...(omitted > 0 ? [counted(omitted, 'more changed item')] : []),
    ...(drawable.length > edges.length ? [counted(drawable.length - edges.length, 'more arrow')] : []),
  ];
  const caption = missing.length > 0 ? `\n\nNot drawn: ${missing.join(' and ')}.` : '';
  return `\`\`\`mermaid\nflowchart LR\n${lines.map((line) => `  ${line}\n`).join('')}\`\`\`${caption}`;
}
