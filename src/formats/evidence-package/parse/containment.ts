import { groupBy } from '../../../collections/groups.js';
import type { JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { counted, safeText } from '../../../text/phrases.js';
import { faultItemOf } from '../names.js';
import { type Columns, type KeyedRow, NO_ROW } from '../package.js';
import { standardWord } from '../spelling.js';
import { describeRow } from './identities.js';
import { eachObject } from './loose.js';

const MAX_NAMED_IN_CYCLE = 6;

interface Edge {
  index: number;
  view: string;
  parent: KeyedRow;
  child: KeyedRow;
}

export function checkContainment(document: JsonObject, keyed: readonly KeyedRow[], columns: Columns): Problem[] {
  const [parents, children] = [columns.get('structure.parent'), columns.get('structure.child')];
  const edges: Edge[] = [];
  eachObject(document.structure, ({ view }, index) => {
    const parent = keyed[parents?.[index] ?? NO_ROW];
    const child = keyed[children?.[index] ?? NO_ROW];
    if (typeof view === 'string' && parent && child) edges.push({ index, view: standardWord(view), parent, child });
  });
  return [...groupBy(edges, (edge) => edge.view).values()].flatMap(checkView);
}

function checkView(edges: readonly Edge[]): Problem[] {
  const problems: Problem[] = [];
  const upward = new Map<KeyedRow, Edge>();
  for (const edge of edges) {
    const first = upward.get(edge.child);
    if (edge.parent === edge.child) problems.push(cycle([edge], edge));
    else if (first === undefined) upward.set(edge.child, edge);
    else if (first.parent !== edge.parent) problems.push(twoParents(first, edge));
  }

  // Each edge is walked once. A walk that reaches an edge of its own trail has found a cycle.
  const reachedFrom = new Map<Edge, Edge>();
  for (const start of upward.values()) {
    const trail: Edge[] = [];
    let edge: Edge | undefined = start;
    for (; edge !== undefined && !reachedFrom.has(edge); edge = upward.get(edge.parent)) {
      reachedFrom.set(edge, start);
      trail.push(edge);
    }
    if (edge === undefined || reachedFrom.get(edge) !== start) continue;
    const loop = trail.slice(trail.indexOf(edge));
    problems.push(
      cycle(
        loop,
        loop.reduce((last, next) => (next.index > last.index ? next : last)),
      ),
    );
  }
  return problems;
}

function twoParents(first: Edge, second: Edge): Problem {
  const found = `${describeRow(second.child)} has two parents, ${describeRow(first.parent)} and ${describeRow(second.parent)}; expected one`;
  return containment(second, found, faultItemOf(second.child), 'parents');
}

function cycle(loop: readonly Edge[], closing: Edge): Problem {
  const names = loop.slice(0, MAX_NAMED_IN_CYCLE).map((edge) => describeRow(edge.child));
  const rest = loop.length > names.length ? [counted(loop.length - names.length, 'other')] : [];
  const found = `containment forms a cycle: ${[...names, ...rest, names[0]].join(' in ')}; expected a tree`;
  const [least = ''] = loop.map((edge) => faultItemOf(edge.child)).sort();
  return containment(closing, found, least, 'cycle');
}

function containment({ view, index }: Edge, found: string, item: string, kind: string): Problem {
  return {
    rule: 'package/containment',
    message: `In the ${safeText(view, 40)} view, ${found}. Remove a structure row, or state it as a relation.`,
    pointer: `/structure/${index}`,
    fault: { item, part: `${kind}\0${view}` },
  };
}
