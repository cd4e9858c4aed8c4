// The changed entities and their neighbours, with relations as edges.
import { type ChangeKind, type Graph, MAX_GRAPH_NODES } from '../../../model/report.js';
import { type AnyRow, NO_ROW } from '../package.js';
import { standardWord } from '../spelling.js';
import type { Difference, Differences } from './differences.js';
import type { PackageMatching } from './match.js';
import type { Version } from './version.js';

/** Thirty nodes can have any number of edges, and no picture can show them. */
const MAX_EDGES = 3 * MAX_GRAPH_NODES;

/** Nodes are known by their shared ids until the end. */
type Edge = Graph['edges'][number];

export function graphOf({ base, head }: PackageMatching, { entities, others }: Differences): Graph | undefined {
  const isDrawn = ({ kind, wordingOnly }: Difference): boolean => !wordingOnly && kind !== 'untracked';
  const changed = new Map<number, ChangeKind>();
  for (const one of entities.filter(isDrawn)) {
    changed.set(one.head ? head.sharedIdOf(one.head) : base.sharedIdOf(one.base ?? undefined), one.kind);
  }
  const relations = others.filter((one) => (one.head ?? one.base)?.collection === 'relations' && isDrawn(one));
  const changedEdges = relations.flatMap((one) =>
    one.head ? edgeOf(one.head, head, one.kind) : edgeOf(one.base, base, one.kind),
  );
  if (changed.size === 0 && changedEdges.length === 0) return undefined;

  const places = new Map<number, number>();
  function admit(...ids: number[]): void {
    const fresh = [...new Set(ids)].filter((id) => !places.has(id));
    if (places.size + fresh.length <= MAX_GRAPH_NODES) for (const id of fresh) places.set(id, places.size);
  }
  for (const id of [...changed.keys()].slice(0, MAX_GRAPH_NODES)) admit(id);
  for (const { from, to } of changedEdges) admit(from, to);
  const listed = new Set(relations.map((one) => one.head?.index));
  const steadyEdges = edgesAround(head, (id) => changed.has(id) && places.has(id), listed);
  for (const { from, to } of steadyEdges) admit(from, to);

  const edges = changedEdges.concat(steadyEdges).flatMap((edge) => {
    const [from, to] = [places.get(edge.from), places.get(edge.to)];
    return from === undefined || to === undefined ? [] : [{ ...edge, from, to }];
  });
  const drawnEdges = edges.slice(0, MAX_EDGES);
  const drawnChanges = Math.min(changed.size, MAX_GRAPH_NODES) + drawnEdges.filter((edge) => edge.kind !== null).length;
  const nameOf = (id: number): string =>
    (head.data.keyed[head.sharedIds.indexOf(id)] ?? base.data.keyed[id])?.value.name ?? '';
  return {
    nodes: [...places.keys()].map((id) => ({ name: nameOf(id), kind: changed.get(id) ?? null })),
    edges: drawnEdges,
    omitted: changed.size + changedEdges.length - drawnChanges,
  };
}

function edgeOf(row: AnyRow | null, version: Version, kind: ChangeKind): Edge[] {
  if (row?.collection !== 'relations') return [];
  return [
    { from: version.id(row.value.from), to: version.id(row.value.to), label: standardWord(row.value.type), kind },
  ];
}

function edgesAround(
  version: Version,
  isCentre: (id: number) => boolean,
  skipped: ReadonlySet<number | undefined>,
): Edge[] {
  const [froms, tos] = [version.column('relations.from'), version.column('relations.to')];
  const edges: Edge[] = [];
  version.data.document.relations?.forEach(({ type }, index) => {
    const from = froms[index] ?? NO_ROW;
    const to = tos[index] ?? NO_ROW;
    if ((isCentre(from) || isCentre(to)) && !skipped.has(index))
      edges.push({ from, to, label: standardWord(type), kind: null });
  });
  return edges;
}
