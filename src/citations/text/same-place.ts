// Equal code is the cited code only in the same place: the same definition, and the same callback, branch or list element.
import { contains, lengthOf, type Range } from '../../collections/ranges.js';
import type { Code } from '../../syntax/code.js';
import type { SyntaxNode } from '../../syntax/node.js';
import type { Allowance } from '../budget.js';
import { counterpartOf, keepsPlace, type Scope } from './definitions.js';
import { namesIn } from './similarity.js';
import { changeOfNesting, type TokensInFile } from './surroundings.js';
import { allOf, runsLike } from './token-search.js';

const MAX_LABEL_TOKENS = 50;
/** A bare name or number does not tell one list from another. */
const MIN_MEMBER_TOKENS = 3;

/** The copy is in another place. `stood` is the tokens of the node that held the excerpt, where that still exists. */
export interface Displaced {
  stood?: Record<'old' | 'now', Range>;
}

/** Null when the copy is in the excerpt's place. It lies in `scope`, the innermost definition that still exists. */
export function displacementOf(
  old: TokensInFile,
  copy: TokensInFile,
  scope: Scope | null,
  allowance: Allowance,
): Displaced | null {
  const [home, around] = [old.code.definitionAround(old.range), copy.code.definitionAround(copy.range)];
  // What is left of a deleted definition may go on under a new name, but not in a definition that was there before.
  for (let one = around; one && one !== scope?.now; one = one.parent) {
    if (counterpartOf(one, copy.code, old.code)) return {};
  }
  if (home && home !== scope?.old && !keepsPlace(home, around?.names ?? [], copy.code)) return {};
  // It is stale, and the new nesting is the better thing to tell.
  if (changeOfNesting(old, copy)) return null;
  if (home === scope?.old && around !== scope.now) return {};

  const was = { ...old, scope: scope?.old ?? allOf(old.code) };
  const is = { ...copy, scope: scope?.now ?? allOf(copy.code) };
  const left = nodeLeft(was, is, allowance);
  return left ? { stood: { old: left[0], now: left[1] } } : nodeLeft(is, was, allowance) && {};
}

type Side = TokensInFile & { scope: Range };

/** The tokens by which a node is known, such as `if (user.admin) {`, `app.get('/admin', () => {` or `path: '/admin'`. */
interface Label {
  node: SyntaxNode;
  tokens: Range;
}

/** A node around the tokens of one version that the other also has, but not around them: its tokens in both. */
function nodeLeft(one: Side, other: Side, allowance: Allowance): [Range, Range] | null {
  const keyOf = (code: Code, { tokens }: Label): string => code.slice(tokens.start, tokens.end);
  const kept = new Set(labelsAround(other).map((label) => keyOf(other.code, label)));
  for (const label of labelsAround(one)) {
    if (kept.has(keyOf(one.code, label))) continue;
    const nodesIn = ({ code, scope }: Side): Range[] =>
      runsLike(one.code, label.tokens, code, allowance)
        .filter((run) => contains(scope, run))
        .flatMap((run) => nodesAround({ code, range: run, scope }).find(({ type }) => type === label.node.type) ?? [])
        .map((node) => code.within(node));
    const there = nodesIn(other);
    if (there.length === 0 || there.some((node) => contains(node, other.range))) continue;
    const here = nodesIn(one);
    // Where there are fewer than before, its own may be the one that was edited.
    const own = there.length >= here.length && there[here.findIndex((node) => contains(node, one.range))];
    if (own) return [one.code.within(label.node), own];
  }
  return null;
}

/** From the inside out. */
function nodesAround({ code, range, scope }: Side): SyntaxNode[] {
  const nodes: SyntaxNode[] = [];
  let node: SyntaxNode | null = code.nodeAround(code.offsetsOf(range));
  for (; node && contains(scope, code.within(node)); node = node.parent) nodes.push(node);
  return nodes;
}

function labelsAround(side: Side): Label[] {
  const { code } = side;
  return nodesAround(side).flatMap((node) => {
    const tokens = labelOf(node, side);
    return tokens && namesIn(code, tokens).length > 0 ? { node, tokens } : [];
  });
}

/** What a statement or a branch starts with, or the first other member between brackets. */
function labelOf(node: SyntaxNode, { code, range }: Side): Range | null {
  const { language } = code;
  if (language.bodies(node)) return null;
  const { start } = code.within(node);
  if (language.blocks(node) || language.bodies(node.parent)) {
    let end = start + 1;
    while (end < Math.min(range.start, start + MAX_LABEL_TOKENS) && !code.isAt(end, 'startsStatement')) end++;
    return start < range.start ? { start, end } : null;
  }
  const cited = code.offsetsOf(range);
  const isOther = (child: SyntaxNode): boolean =>
    child.isNamed && (child.end <= cited.start || child.start >= cited.end);
  const member = /^[([{]$/.test(node.children[0]?.type ?? '') && node.children.find(isOther);
  const tokens = member && code.within(member);
  return tokens && lengthOf(tokens) >= MIN_MEMBER_TOKENS && lengthOf(tokens) <= MAX_LABEL_TOKENS ? tokens : null;
}
