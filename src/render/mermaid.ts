import { type ChangeKind, type Graph, MAX_GRAPH_NODES, type Report } from '../model/report.js';
import { counted } from '../text/phrases.js';
import { clipped, plainText } from '../text/plain.js';
import { KIND_WORDS } from './nouns.js';

const MAX_LABEL = 40;
const NODES_IN_A_ROW = 4;

/** More would be unreadable, and Mermaid refuses a graph with over 500. */
const MAX_EDGES = 60;

/** In a larger graph only changed arrows have labels: each label widens it, and it is shrunk to fit the page. */
const MAX_LABELLED_EDGES = 12;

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

/** What must be escaped: all but words and the marks inside them. Mermaid even obeys `direction LR` inside a label. */
const NEEDS_ESCAPE =
  /[^\p{L}\p{M}\p{N} ,/…._-]|(?<![\p{L}\p{N}])[._-]|[._](?![\p{L}\p{N}])|(?<=direction) |(?<=www)\./giu;

/** Text that stays text between the quotes of a label. */
export function mermaidLabel(text: string, limit = MAX_LABEL): string {
  return clipped(plainText(text).trim(), limit).replace(NEEDS_ESCAPE, (mark) => `#${mark.codePointAt(0)};`);
}

function label(text: string, kind: ChangeKind | null): string {
  return `"${[mermaidLabel(text), kind === null ? '' : `(${KIND_WORDS[kind]})`].join(' ').trim() || ' '}"`;
}

function changedFirst<T extends { kind: ChangeKind | null }>(items: readonly T[], most: number): T[] {
  return items.toSorted((a, b) => Number(a.kind === null) - Number(b.kind === null)).slice(0, most);
}

function mergeGraphs(graphs: readonly Graph[]): Graph {
  const all: Graph = { nodes: [], edges: [], omitted: 0 };
  for (const { nodes, edges, omitted } of graphs) {
    const offset = all.nodes.length;
    for (const node of nodes) all.nodes.push(node);
    for (const edge of edges) all.edges.push({ ...edge, from: edge.from + offset, to: edge.to + offset });
    all.omitted += omitted;
  }
  return all;
}

/** The part of the graph that is drawn: changed nodes and arrows before unchanged ones. */
function drawnPart(all: Graph): Graph & { omittedEdges: number } {
  const kept = changedFirst(
    all.nodes.map((node, index) => ({ ...node, index })),
    MAX_GRAPH_NODES,
  );
  const places = new Map(kept.map(({ index }, place) => [index, place]));
  const edges = all.edges.flatMap((edge) => {
    const [from, to] = [places.get(edge.from), places.get(edge.to)];
    return from === undefined || to === undefined ? [] : [{ ...edge, from, to }];
  });
  return {
    nodes: kept,
    edges: changedFirst(edges, MAX_EDGES),
    omitted: all.omitted + all.nodes.filter(({ kind }, index) => kind !== null && !places.has(index)).length,
    omittedEdges: Math.max(edges.length - MAX_EDGES, 0),
  };
}

function arrowLines({ edges }: Graph): string[] {
  return edges.map(({ from, to, label: text, kind }) => {
    const gone = kind === 'removed' || kind === 'not_examined';
    const arrow = kind === null ? '-->' : gone ? '-.->' : '==>';
    const labelled = kind !== null || edges.length <= MAX_LABELLED_EDGES;
    return `n${from} ${arrow}${labelled ? `|${label(text, kind)}|` : ''} n${to}`;
  });
}

/** Arranges unconnected nodes in rows with invisible links. Mermaid would otherwise stack them in one tall column. */
function rowLines({ nodes, edges }: Graph): string[] {
  const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
  const alone = [...nodes.keys()].filter((index) => !linked.has(index));
  return alone.flatMap((index, at) => (at % NODES_IN_A_ROW === 0 ? [] : [`n${alone[at - 1]} ~~~ n${index}`]));
}

/** One diagram of every document's changed items and their neighbours; null when there are none. */
export function renderGraph(report: Report): string | null {
  const graph = drawnPart(mergeGraphs(report.documents.flatMap((document) => document.graph ?? [])));
  const { nodes, omitted, omittedEdges } = graph;
  if (nodes.length === 0) return null;
  const classes = nodes.map(({ kind }) => kind ?? 'unchanged');
  const lines = [
    ...nodes.map(({ name, kind }, index) => `n${index}[${label(name, kind)}]:::${classes[index]}`),
    ...arrowLines(graph),
    ...rowLines(graph),
    ...Array.from(new Set(classes), (name) => `classDef ${name} ${STYLES[name]}`),
  ];
  const missing = [
    ...(omitted > 0 ? [counted(omitted, 'more changed item')] : []),
    ...(omittedEdges > 0 ? [counted(omittedEdges, 'more arrow')] : []),
  ];
  const caption = [
    ...(classes.includes('unchanged') ? ['Grey boxes are unchanged neighbours.'] : []),
    ...(missing.length > 0 ? [`Not drawn: ${missing.join(' and ')}.`] : []),
  ];
  const diagram = ['```mermaid', 'flowchart LR', ...lines.map((line) => `  ${line}`), '```'].join('\n');
  return caption.length === 0 ? diagram : `${diagram}\n\n${caption.join(' ')}`;
}
