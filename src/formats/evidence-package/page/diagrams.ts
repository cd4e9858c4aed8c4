// Splits a hierarchy, or a set of flows, into diagrams that can be read. GitHub shrinks a wide one to fit its page.
import { groupBy } from '../../../collections/groups.js';
import { remember } from '../../../collections/memo.js';
import type { Diagram } from '../../../model/page.js';
import type { KeyedRow } from '../package.js';

export interface Link {
  from: KeyedRow;
  to: KeyedRow;
  label?: string;
}

export interface Part {
  caption: string;
  diagram: Diagram;
}

const MAX_LINES = 16;
const MAX_ARROWS = 12;
/** How many boxes fit side by side, with bare lines between them and with labels. */
const MAX_ACROSS = 4;
const MAX_ACROSS_LABELLED = 3;

function diagramOf(links: readonly Link[], direction: Diagram['direction'] = 'across'): Diagram {
  const places = new Map<KeyedRow, number>();
  const placeOf = (row: KeyedRow): number => remember(places, row, () => places.size);
  const arrows = links.map(({ from, to, label }) => ({ from: placeOf(from), to: placeOf(to), label }));
  return { boxes: Array.from(places.keys(), ({ value }) => value.name), arrows, direction };
}

/** Each diagram has as many levels below its parent as fit. What lies deeper gets diagrams of its own. */
export function hierarchy(links: readonly Link[]): Part[] {
  const below = groupBy(links, ({ from }) => from);
  const children = new Set(links.map(({ to }) => to));
  const roots = [...below.keys()].filter((row) => !children.has(row));
  const parts: Part[] = [];
  const pending = roots.length > 1 && links.length <= MAX_LINES ? [roots] : roots.map((root) => [root]).reverse();
  for (let parents = pending.pop(); parents; parents = pending.pop()) {
    const under = (rows: readonly KeyedRow[]): Link[] => rows.flatMap((row) => below.get(row) ?? []);
    const drawn = under(parents);
    let next = under(drawn.map(({ to }) => to));
    for (let across = 2; across < MAX_ACROSS && drawn.length + next.length <= MAX_LINES; across++) {
      drawn.push(...next);
      next = under(next.map(({ to }) => to));
    }
    // 17 lines are drawn as 9 and 8.
    const size = Math.ceil(drawn.length / Math.ceil(drawn.length / MAX_LINES));
    for (let start = 0; start < drawn.length; start += size) {
      parts.push({
        caption: parents.length === 1 ? `Inside ${parents[0]?.value.name}` : 'The whole',
        diagram: diagramOf(drawn.slice(start, start + size)),
      });
    }
    for (const row of [...new Set(next.map(({ from }) => from))].reverse()) pending.push([row]);
  }
  return parts;
}

/**
 * Flows that do not fit one diagram get one for each kind of information, which keeps its journey whole.
 * One that is still too large is split by the parent of the part that each flow leaves.
 */
export function flows(links: readonly Link[], parentOf: (row: KeyedRow) => KeyedRow | undefined): Part[] {
  function whole(some: readonly Link[], caption: string): Part[] | null {
    const direction = directionFor(some);
    return direction && [{ caption, diagram: diagramOf(some, direction) }];
  }
  const byParent = (some: readonly Link[], label: string): Part[] =>
    [...groupBy(some, ({ from }) => parentOf(from) ?? 'top')].flatMap(([parent, group]) => {
      const caption = parent === 'top' ? label : `${label}, from within ${parent.value.name}`;
      const batches: Link[][] = [];
      for (const link of [...groupBy(group, ({ from }) => from).values()].flat()) {
        const last = batches.at(-1);
        if (last && directionFor([...last, link])) last.push(link);
        else batches.push([link]);
      }
      return batches.flatMap((batch) => whole(batch, caption) ?? []);
    });
  if (links.length === 0) return [];
  const kinds = [...groupBy(links, ({ label }) => label)];
  return whole(links, '') ?? kinds.flatMap(([label, some]) => whole(some, label) ?? byParent(some, label));
}

/** Across for short chains, down for narrow ones, and null when it would be too wide either way. */
function directionFor(links: readonly Link[]): Diagram['direction'] | null {
  if (links.length > MAX_ARROWS) return null;
  const steps = stepsOf(links);
  const deepest = Math.max(...steps.values());
  if (deepest < MAX_ACROSS_LABELLED) return 'across';
  // Drawn downwards, the arrows that pass between two rows stand side by side, and so does each loop.
  for (let row = 0; row < deepest; row++) {
    const isAbove = (part: KeyedRow): boolean => (steps.get(part) ?? 0) <= row;
    const passing = links.filter(({ from, to }) => from === to || isAbove(from) !== isAbove(to));
    if (passing.length > MAX_ACROSS) return null;
  }
  return 'down';
}

/** The longest chain of arrows that leads to each part, leaving out those that close a circle. */
function stepsOf(links: readonly Link[]): Map<KeyedRow, number> {
  const steps = new Map<KeyedRow, number>();
  function walk(trail: readonly KeyedRow[], row: KeyedRow): void {
    if (trail.includes(row) || (steps.get(row) ?? -1) >= trail.length) return;
    steps.set(row, trail.length);
    for (const { from, to } of links) if (from === row) walk([...trail, row], to);
  }
  for (const { from } of links) walk([], from);
  return steps;
}
