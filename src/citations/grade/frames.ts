// What encloses an excerpt: its conditions, decorators, calls and names.
import { rememberedWeakly } from '../../collections/memo.js';
import { contains, type Range } from '../../collections/ranges.js';
import type { Cause } from '../../model/fate.js';
import { childIn, type SyntaxNode, textOf, types } from '../../syntax/node.js';
import { localsOf } from './bindings.js';
import {
  argumentsOf,
  attributesOf,
  calleeOf,
  calleeText,
  headerOf,
  isCollection,
  isControl,
  isFunction,
  isMember,
  keyOf,
  keywordOf,
  shortCircuitBefore,
  targetOf,
  unlisted,
  valueIn,
} from './shapes.js';
import { lineage, overlaps, type Piece, type Source } from './source.js';
import { edgesOf, sharedWordsIn, WITHOUT_BODIES, WITHOUT_NOTHING, type Word, wordsIn } from './words.js';

export interface Frame extends Pick<Cause, 'kind' | 'name'> {
  node: SyntaxNode;
  words: Word[];
  /** It may come or go without moving anything. */
  isLabel?: true;
}

const HANDLER = /^(?:catch_(?:clause|block)|except_(?:group_)?clause|rescue)$/;
const ELSE_IF = /^(?:elif|else_if)_clause$/;
const SUPPRESSION =
  /^(?:@(?:file:)?Suppress(?:Warnings)?\(|@Override$|#!?\[(?:allow|expect)\(|\[SuppressMessage\(|\/\/go:generate|\/\/ ?(?:go:|\+)build)/;
const isConstruction = types('composite_literal struct_expression');
const isElement = types('jsx_element jsx_self_closing_element');
const STYLE = /^(?:class(?:Name)?|style|sx|key)=/;
const isNegation = types('! not');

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

const framesAt = rememberedWeakly((source: Source) =>
  rememberedWeakly((node: SyntaxNode) => [...conditionsOf(source, node), ...namesOf(source, node)]),
);

/** The words of the conditions and decorators around the excerpt. */
export const wordsAround = (piece: Piece): Word[] =>
  nodesAround(piece).flatMap((node) => [
    ...framesAt(piece.source)(node).flatMap(({ kind, words }) => (kind === 'condition' ? words : [])),
    ...attributesOf(piece.source, node).flatMap((one) => sharedWordsIn(piece.source, one)),
  ]);

export function framesOf(piece: Piece): Frame[] {
  const { source } = piece;
  const nodes = nodesAround(piece);
  // `@Valid` belongs to the code that reads its parameter.
  const parameters = wordsIn(source, piece)
    .flatMap((word) => localsOf(word).slice(0, 1))
    .filter(({ kind }) => kind === 'parameter');
  const decorated = new Set([...nodes, ...parameters.map(({ node }) => node)]);
  const attributes = new Set([...decorated].flatMap((node) => attributesOf(source, node)));
  const frames = [
    ...nodes.flatMap((node) => [...framesAt(source)(node), ...callOf(piece, node)]),
    ...[...attributes]
      .sort((a, b) => a.start - b.start)
      .filter((one) => !SUPPRESSION.test(textOf(one)))
      .map((one) => decoratorOf(source, one)),
  ];
  // The excerpt's own words have been compared, though not the order of its decorators among the others.
  return frames.filter(({ kind, words }) => words.some((word) => kind === 'decorator' || !contains(piece, word)));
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
  const negation = child.previous?.previous === null && isNegation(child.previous) ? child.previous : null;
  if (negation) frames.push({ ...frame(negation, negation), name: negation.type });
  frames.push(...source.roles.conditionsIn(child).map((pair) => frame(pair, pair)));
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
  const [head] = node.children;
  const tag = isConstruction(node)
    ? head
    : isElement(node) && childIn(node.type === 'jsx_element' ? head : node, 'name');
  if (tag) {
    // The fields of `Admin{…}` are no arguments, and nor are the styles of `<Admin role="…" className="…">`.
    const props = node.type === 'jsx_element' && /^[A-Z]/.test(textOf(tag)) ? (head?.children ?? []) : [];
    const others = props.filter(
      (one) => one.field === 'attribute' && !overlaps(one, piece) && !STYLE.test(textOf(one)),
    );
    return [
      { kind: 'call', name: textOf(tag), node, words: [tag, ...others].flatMap((one) => headerWords(source, one)) },
    ];
  }
  // The command that a here-document is for, and the file that a loop reads.
  if (node.type === 'redirected_statement') {
    const parts = [...node.children, ...(node.children.at(-1)?.children ?? [])].filter(
      (part) => !overlaps(part, piece),
    );
    const words = parts.filter(({ type }) => !type.startsWith('heredoc_')).flatMap((part) => headerWords(source, part));
    return [{ kind: 'call', name: keywordOf(node), node, words }];
  }
  if (!source.roles.calls(node) || source.roles.withoutType(node)) return [];
  if (!overlaps(piece, { start: calleeOf(node).end, end: node.end })) return [];
  const own = argumentsOf(node).filter((argument) => overlaps(argument, piece));
  const [start = node.end, end = node.end] = [own[0]?.start, own.at(-1)?.end];
  const words = callWords(source)(node).filter((word) => word.end <= start || word.start >= end);
  return [{ kind: 'call', name: calleeName(node), node, words }];
}

const callWords = rememberedWeakly((source: Source) =>
  rememberedWeakly((call: SyntaxNode) =>
    [calleeOf(call), ...argumentsOf(call)].flatMap((part) =>
      wordsIn(source, part, WITHOUT_BODIES).map((word, at) => (at === 0 ? { ...word, shape: ',' } : word)),
    ),
  ),
);

/** `app.get`, and only `then` of `load(a).then`. */
const calleeName = (call: SyntaxNode): string =>
  /[\w$.:!]*$/.exec(calleeText(call).replace(/(?<!-)<.*>$|\(.*\)$/, ''))?.[0].replace(/^\./, '') ?? '';

/** The key, the variable or the name of the definition that a node gives to what is in it. */
function namesOf(source: Source, node: SyntaxNode): Frame[] {
  const declared = source.language.declared(node);
  if (declared?.kind === 'element') return labelOf(source, node, declared.names?.at(-1) ?? '[]');
  const isLocal = declared?.kind === 'variable' && lineage(node).some((one) => isFunction(source, one));
  const key = keyOf(source, node) ?? holderOf(source, node);
  const isNamed = declared && !isLocal;
  const parts = (key ? [key] : isNamed ? [childIn(node, 'trait'), declared.owner, declared.name] : []).flatMap(
    (part) => part ?? [],
  );
  // `(c *Cart)` and `(c Cart)` are the same class.
  const words = parts
    .flatMap((part) => sharedWordsIn(source, part, WITHOUT_NOTHING))
    .filter(({ text }) => key || text !== '*');
  const name = parts.map(({ start, end }) => node.source.slice(start, end).replace(/^["'*]|["']$/g, '')).join('.');
  // C# may write its namespace around a class or above it.
  const isLabel = node.type === 'namespace_declaration' || undefined;
  return [{ kind: 'owner', name, node, words: words.map((word) => ({ ...word, shape: '' })), isLabel }];
}

/** `a.b` of `a.b = …`, and the variable that a table is given to. What a call's result is kept in says little. */
function holderOf(source: Source, node: SyntaxNode): SyntaxNode | undefined {
  const [target, value] = [targetOf(source, node), valueIn(node)];
  return target && value && (isMember(target) || isCollection(unlisted(value))) ? target : undefined;
}

/** An element of a list is known by its `name` or `id`, where it has one. A title such as `Run the tests` is no name. */
function labelOf(source: Source, node: SyntaxNode, label: string): Frame[] {
  const at = node.source.slice(node.start, node.end).indexOf(label.slice(1, -1).replace(/^.* /s, ''));
  const start = node.start + Math.max(0, at);
  const word = { source, start, end: start + 1, text: label, shape: '', node, use: null };
  const isProse = node.parent?.type !== 'document' && label.includes(' ');
  return label === '[]' || isProse
    ? []
    : [{ kind: 'owner', name: label.slice(1, -1), node, words: [word], isLabel: true }];
}

function decoratorOf(source: Source, node: SyntaxNode): Frame {
  const name = /^(?:\/\/ ?|#!?\[|\[|@)?[\w.:+\\]*/.exec(textOf(node).replace(/^\/\*[^@]*/, ''))?.[0] ?? '';
  return { kind: 'decorator', name: name.includes('[') ? `${name}]` : name, node, words: sharedWordsIn(source, node) };
}
