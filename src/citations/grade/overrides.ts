// A later definition, key or assignment that now replaces the cited one.
import { groupBy } from '../../collections/groups.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { Range } from '../../collections/ranges.js';
import { firstIndex } from '../../collections/sorted.js';
import type { Cause } from '../../model/fate.js';
import type { Definition } from '../../syntax/code.js';
import { onlyChild, type SyntaxNode, textOf } from '../../syntax/node.js';
import { laterWins, withOverrides } from '../text/overrides.js';
import { type Binding, bindingsOf } from './bindings.js';
import { added, startOf } from './causes.js';
import { nodesAround } from './frames.js';
import { isFunction, isMember, isStatement, keyOf, targetOf, valueIn } from './shapes.js';
import { type Change, childrenIn, lineage, type Piece, type Source } from './source.js';
import { keyOfWords, wordsIn } from './words.js';

/** Something that the excerpt sets, and all that sets it, in the order of the file. */
interface Setting {
  name: string;
  own: Range;
  all: readonly Range[];
}

const offsetsOf = rememberedWeakly((all: readonly Definition[]) => all.map(({ offsets }) => offsets));
const nodesOf = rememberedWeakly((all: Binding[]) => all.map(({ node }) => node));

/** Those around the excerpt, and those that start in it. */
function definitionsOf(piece: Piece): Setting[] {
  const { code } = piece.source;
  const tokens = code.overlapping(piece);
  const from = (token: number): number =>
    firstIndex(code.symbols.length, (at) => (code.symbols[at] as Definition).start >= token);
  const definitions = new Set(code.symbols.slice(from(tokens.start), from(tokens.end)));
  for (let one = code.definitionAround(tokens); one; one = one.parent) definitions.add(one);
  return [...definitions].map((one) => {
    const name = one.names.at(-1) ?? '';
    // `HOSTS += […]` and `HOSTS.add(…)` are no definitions, and set the constant too.
    const isConstant = one.kind === 'variable' && !one.parent && laterWins(code.language);
    const setters = isConstant ? bindingsOf(piece.source).byScope.get(code.root)?.get(name) : undefined;
    return { name, own: one.offsets, all: setters ? nodesOf(setters) : offsetsOf(withOverrides(code, one)) };
  });
}

/** What a node sets, whether or not that is a definition: a key in a function, `a.b = c`, or a variable as in `a = 1`. */
function placeSetBy(source: Source, node: SyntaxNode): Range | null {
  const isLocal = (): boolean => lineage(node).some((one) => isFunction(source, one));
  if (!isStatement(source, node)) return laterWins(source.language) && isLocal() ? keyOf(source, node) : null;
  const assignment = (node.type === 'expression_statement' && onlyChild(node)) || node;
  const [target, value] = [targetOf(source, assignment), valueIn(assignment)];
  if (!target || !value) return null;
  const names = wordsIn(source, value).filter(({ use }) => use);
  // `a.b = a.b + 1` builds on the old value.
  const isSetAnew = isMember(target) ? !textOf(value).includes(textOf(target)) : names.length === 0;
  return isSetAnew ? target : null;
}

function keyOfPlace(source: Source, node: SyntaxNode): string | null {
  const place = placeSetBy(source, node);
  return place && keyOfWords(wordsIn(source, place)).replace(/^["']/, '');
}

const settersIn = rememberedWeakly((source: Source) =>
  rememberedWeakly((parent: SyntaxNode) => groupBy(parent.children, (child) => keyOfPlace(source, child))),
);

function assignmentsOf(piece: Piece): Setting[] {
  const { source } = piece;
  const nodes = new Set([...nodesAround(piece), ...childrenIn(source.code.nodeAround(piece), piece)]);
  return [...nodes].flatMap((own) => {
    const [place, key] = [placeSetBy(source, own), keyOfPlace(source, own)];
    const all = key && own.parent && settersIn(source)(own.parent).get(key);
    return place && all ? { name: own.source.slice(place.start, place.end).replace(/["']/g, ''), own, all } : [];
  });
}

const countLater = ({ own, all }: Setting): number =>
  all.length - firstIndex(all.length, (at) => (all[at] as Range).start >= own.end);

export function overrideCauses({ old, now }: Change): Cause[] {
  const overriddenIn = (piece: Piece): Setting[] =>
    [...definitionsOf(piece), ...assignmentsOf(piece)].filter((one) => countLater(one) > 0);
  const before = groupBy(overriddenIn(old), ({ name }) => name);
  const causes = overriddenIn(now).flatMap((one) => {
    const isNew = !before.get(one.name)?.some((was) => countLater(was) >= countLater(one));
    return isNew ? added({ kind: 'override', name: one.name }, startOf(now.source, one.all.at(-1) as Range)) : [];
  });
  // `a = 1` at the top of a file is both a definition and an assignment.
  return [...groupBy(causes, ({ cited }) => `${cited.start_line}`).values()].flatMap((alike) => alike.slice(0, 1));
}
