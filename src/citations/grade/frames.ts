// What encloses an excerpt: its conditions, decorators, calls and names.
import { contains, type Range } from '../../collections/ranges.js';
import type { Cause } from '../../model/fate.js';
import { childIn, type SyntaxNode, textOf } from '../../syntax/node.js';
import { localsOf } from './bindings.js';
import { namedChildren } from './languages/roles.js';
import {
  argumentsOf,
  attributesOf,
  calleeOf,
  calleeText,
  headerOf,
  isControl,
  isFunction,
  keyOf,
  keywordOf,
  shortCircuitBefore,
} from './shapes.js';
import { lineage, overlaps, type Piece, type Source } from './source.js';
import { edgesOf, sharedWordsIn, WITHOUT_BODIES, WITHOUT_NOTHING, type Word } from './words.js';

export interface Frame extends Pick<Cause, 'kind' | 'name'> {
  node: SyntaxNode;
  words: Word[];
}

const HANDLER = /^(?:catch_(?:clause|block)|except_(?:group_)?clause|rescue)$/;
const ELSE_IF = /^(?:elif|else_if)_clause$/;
const SUPPRESSION =
  /^(?:@(?:file:)?Suppress(?:Warnings)?\(|@Override$|#!?\[(?:allow|expect)\(|\[SuppressMessage\(|\/\/go:generate|\/\/ ?(?:go:|\+)build)/;
const MEMBER = /attribute|member|selector|subscript|index|field_(?:access|expression)|element_/;

/** The nodes around the excerpt's two ends, and around what it decorates. */
export function nodesAround(piece: Piece): SyntaxNode[] {
  const nodes = new Set((edgesOf(piece) ?? []).flatMap(lineage));
  for (const node of nodes) {
    if (!piece.source.language.attributes?.(node)) continue;
    const decorated = node.parent?.type === 'modifiers' || node.next?.field === 'name' ? null : node.next;
    if (decorated?.isNamed) nodes.add(decorated).add(childIn(decorated, 'declaration') ?? decorated);
  }
  return [...nodes];
}

export function framesOf(piece: Piece): Frame[] {
  const { source } = piece;
  const nodes = nodesAround(piece);
  const attributes = new Set(nodes.flatMap((node) => attributesOf(source, node)));
  const frames = [
    ...nodes.flatMap((node) => [...conditionsOf(source, node), ...callOf(piece, node), ...namesOf(source, node)]),
    ...[...attributes].filter((one) => !SUPPRESSION.test(textOf(one))).map((one) => decoratorOf(source, one)),
  ];
  // The excerpt's own words have been compared.
  return frames.filter(({ words }) => words.some((word) => !contains(piece, word)));
}

const headerWords = (source: Source, range: Range): Word[] => sharedWordsIn(source, range, WITHOUT_BODIES);

/** What decides whether this child of its parent runs. */
function conditionsOf(source: Source, child: SyntaxNode): Frame[] {
  const frame = (node: SyntaxNode, range = headerOf(source, node)): Frame => {
    const name =
      (range.start > node.start && textOf(node.children.find((one) => !one.isNamed) ?? node)) || keywordOf(node);
    return {
      kind: 'condition',
      name: /ternary|conditional/.test(node.type) ? '?' : name,
      node,
      words: sharedWordsIn(source, range),
    };
  };
  const frames = isControl(source, child) ? [frame(child)] : [];
  // An earlier `elif`, or an earlier `case` that falls through.
  for (
    let before = child.previous;
    before && isControl(source, before) && isControl(source, child);
    before = before.previous
  ) {
    if (!ELSE_IF.test(before.type) && before.children.at(-1)?.type !== ':') break;
    frames.push(frame(before));
  }
  const left = shortCircuitBefore(child);
  if (left && child.previous)
    frames.push({ ...frame(left, { start: left.start, end: child.previous.end }), name: child.previous.type });
  return [...frames, ...handlersAfter(child).map((handler) => caughtBy(frame(handler)))];
}

function handlersAfter(child: SyntaxNode): SyntaxNode[] {
  const handlers: SyntaxNode[] = [];
  const isClause = ({ type }: SyntaxNode): boolean => HANDLER.test(type) || /^(?:else|finally|ensure|end)/.test(type);
  for (
    let one = child.parent?.children.at(-1);
    one && !isClause(child) && isClause(one);
    one = one.previous ?? undefined
  ) {
    if (HANDLER.test(one.type)) handlers.push(one);
  }
  return handlers;
}

/** The caught types matter to the code that is tried, and the name that they are given does not. */
function caughtBy(frame: Frame): Frame {
  const types = frame.words.filter((word, at) => at === 0 || (word.use !== null && localsOf(word).length === 0));
  return { ...frame, words: types.map((word) => ({ ...word, shape: '' })) };
}

/** The callee and the other arguments of a call that has the excerpt among its arguments. */
function callOf(piece: Piece, node: SyntaxNode): Frame[] {
  const { source } = piece;
  const tag = node.type === 'jsx_element' ? childIn(node.children[0], 'name') : undefined;
  if (tag) return [{ kind: 'call', name: textOf(tag), node, words: headerWords(source, tag) }];
  if (!source.roles.calls(node) || source.roles.withoutType(node)) return [];
  const callee = calleeOf(node);
  if (!overlaps(piece, { start: callee.end, end: node.end })) return [];
  const parts = [callee, ...argumentsOf(node).filter((argument) => !overlaps(argument, piece))];
  const words = parts.flatMap((part) =>
    headerWords(source, part).map((word, at) => (at === 0 ? { ...word, shape: ',' } : word)),
  );
  return [{ kind: 'call', name: calleeName(node), node, words }];
}

/** `app.get`, and only `then` of `load(a).then`. */
const calleeName = (call: SyntaxNode): string =>
  /[\w$.:!]*$/.exec(calleeText(call).replace(/(?<!-)<.*>$|\(.*\)$/, ''))?.[0].replace(/^\./, '') ?? '';

/** The key, or the name of the definition, that a node gives to what is in it. */
function namesOf(source: Source, node: SyntaxNode): Frame[] {
  const { language } = source;
  const declared = language.declared(node);
  const isLocal = declared?.kind === 'variable' && lineage(node).some((one) => isFunction(source, one));
  const isNamespace = declared?.kind === 'scope' && node.type !== 'impl_item';
  const target = node.type.includes('assignment') ? childIn(node, 'left') : undefined;
  const member =
    target && MEMBER.test((namedChildren(target).length === 1 ? (namedChildren(target)[0] ?? target) : target).type)
      ? target
      : undefined;
  const key = keyOf(source, node) ?? member;
  const parts = key
    ? [key]
    : declared && !isLocal && !isNamespace
      ? [childIn(node, 'trait'), declared.owner, declared.name]
      : [];
  const words = parts.flatMap((part) => (part ? sharedWordsIn(source, part, WITHOUT_NOTHING) : []));
  // `(c *Cart)` and `(c Cart)` are the same class.
  const named = key ? words : words.filter(({ text }) => text !== '*').map((word) => ({ ...word, shape: '' }));
  const name = parts.flatMap((part) => (part ? node.source.slice(part.start, part.end) : [])).join('.');
  return named.length > 0 ? [{ kind: 'owner', name: name.replace(/^["']|["']$/g, ''), node, words: named }] : [];
}

function decoratorOf(source: Source, node: SyntaxNode): Frame {
  const name = /^(?:\/\/ ?|#!?\[|\[|@)?[\w.:+\\]*/.exec(textOf(node))?.[0] ?? '';
  return { kind: 'decorator', name: name.includes('[') ? `${name}]` : name, node, words: sharedWordsIn(source, node) };
}
