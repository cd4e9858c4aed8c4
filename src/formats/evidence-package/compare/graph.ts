// The changed entities and their neighbours, with relations as edges.
import { type ChangeKind, type Graph, MAX_GRAPH_NODES } from '../../../model/report.js';
import { type AnyRow, NO_ROW } from '../package.js';
import { standardWord } from '../spelling.js';
import type { Difference, Differences } from './differences.js';
import type { PackageMatching } from './match.js';
import type { PackageSide } from './package-side.js';

/** Even a few nodes can have more edges than a picture can show. */
const MAX_EDGES = 3 * MAX_GRAPH_NODES;

/** `from` and `to` are shared ids, until the last step turns them into indexes of nodes. */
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

  const nodeIndexes = new Map<number, number>();
  function addNodes(...ids: number[]): void {
    const newIds = [...new Set(ids)].filter((id) => !nodeIndexes.has(id));
    if (nodeIndexes.size + newIds.length <= MAX_GRAPH_NODES)
      for (const id of newIds) nodeIndexes.set(id, nodeIndexes.size);
  }
  for (const id of [...changed.keys()].slice(0, MAX_GRAPH_NODES)) addNodes(id);
  for (const { from, to } of changedEdges) addNodes(from, to);
  const listed = new Set(relations.map((one) => one.head?.index));
  const unchangedEdges = edgesAround(head, (id) => changed.has(id) && nodeIndexes.has(id), listed);
  for (const { from, to } of unchangedEdges) addNodes(from, to);

  const edges = changedEdges.concat(unchangedEdges).flatMap((edge) => {
    const [from, to] = [nodeIndexes.get(edge.from), nodeIndexes.get(edge.to)];
    return from === undefined || to === undefined ? [] : [{ ...edge, from, to }];
  });
  const drawnEdges = edges.slice(0, MAX_EDGES);
  const drawnChanges = Math.min(changed.size, MAX_GRAPH_NODES) + drawnEdges.filter((edge) => edge.kind !== null).length;
  const nameOf = (id: number): string =>
    (head.data.keyed[head.sharedIds.indexOf(id)] ?? base.data.keyed[id])?.value.name ?? '';
  return {
    nodes: [...nodeIndexes.keys()].map((id) => ({ name: nameOf(id), kind: changed.get(id) ?? null })),
    edges: drawnEdges,
    omitted: changed.size + changedEdges.length - drawnChanges,
  };
}

function edgeOf(row: AnyRow | null, side: PackageSide, kind: ChangeKind): Edge[] {
  if (row?.collection !== 'relations') return [];
  return [{ from: side.id(row.value.from), to: side.id(row.value.to), label: standardWord(row.value.type), kind }];
}

function edgesAround(
  side: PackageSide,
  isCentre: (id: number) => boolean,
  skipped: ReadonlySet<number | undefined>,
): Edge[] {
  const [froms, tos] = [side.column('relations.from'), side.column('relations.to')];
  const edges: Edge[] = [];
  side.data.document.relations?.forEach(({ type }, index) => {
    const from = froms[index] ?? NO_ROW;
    const to = tos[index] ?? NO_ROW;
    if ((isCentre(from) || isCentre(to)) && !skipped.has(index))
      edges.push({ from, to, label: standardWord(type), kind: null });
  });
  return edges;
}
