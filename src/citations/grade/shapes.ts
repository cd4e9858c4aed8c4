// The parts of calls, conditions and definitions, which grammars spell in many ways.
import { rememberedWeakly } from '../../collections/memo.js';
import type { Range } from '../../collections/ranges.js';
import { childIn, childOfType, onlyChild, type SyntaxNode, types } from '../../syntax/node.js';
import { namedChildren } from './languages/roles.js';
import type { Source } from './source.js';

const isArgumentList = types('arguments argument_list value_arguments function_arguments token_tree');
const endsKey = types(': = => ] ]] block_start');
const endsHeader = types(': -> => then { )');
const isShortCircuit = types('&& || and or ?? ?:');
const isModifierList = types('modifiers');

export const isName = ({ type, parent }: SyntaxNode): boolean =>
  /identifier(?:_pattern)?$|^(?:name|constant|variable_name|implicit_parameter|anchor_name|alias_name)$/.test(type)
    ? !/^(?:scoped|qualified|nested)_/.test(type)
    : type === 'word' && (parent?.type === 'command_name' || parent?.type === 'function_definition');

export const isFunction = ({ language, roles }: Source, node: SyntaxNode | null | undefined): boolean =>
  language.functions(node) || roles.closures(node);

export const isControl = ({ language, roles }: Source, node: SyntaxNode): boolean =>
  node.isNamed && (language.blocks(node) || roles.controls(node)) && !roles.closures(node);

export const isLoop = (source: Source, node: SyntaxNode): boolean =>
  isControl(source, node) && /^(?:(?:enhanced_|c_style_)?for|foreach|while|until|do|loop)(?:_|$)/.test(node.type);

export const isCollection = ({ type }: SyntaxNode): boolean =>
  /^(?:list|array|tuple|set|dictionary|hash|object|composite_literal|initializer_list|(?:array|tuple|struct|collection)_\w+|\w+_comprehension)$/.test(
    type,
  );

export const isStatement = ({ language }: Source, node: SyntaxNode): boolean =>
  node.isNamed && language.bodies(node.parent);

/** The first keyword or name, as in `if` or `#ifdef`. */
export const keywordOf = (node: Range & { source: string }): string =>
  /^#?\s*\w+/.exec(node.source.slice(node.start, Math.min(node.end, node.start + 40)))?.[0] ?? '';

/** A call's arguments, with the block or the template that follows it. */
export const argumentsOf = rememberedWeakly((call: SyntaxNode): SyntaxNode[] =>
  call.children.flatMap((child) => {
    if (isArgumentList(child) && child.children[0]?.type !== '{') return namedChildren(child);
    return isArgumentPart(child) ? [child] : [];
  }),
);

const isArgumentPart = (node: SyntaxNode): boolean =>
  isArgumentList(node) || node.type === 'annotated_lambda' || /^(?:arguments?|block)$/.test(node.field ?? '');

/** All of a call before its arguments. */
export const calleeOf = (call: SyntaxNode): Range => ({
  start: call.start,
  end: call.children.find(isArgumentPart)?.previous?.end ?? call.end,
});

/** The callee on one line, for tests of its name. A long chain is cut at its start. */
export function calleeText(call: SyntaxNode): string {
  const { start, end } = calleeOf(call);
  return call.source.slice(Math.max(start, end - 200), end).replace(/\s+/g, '');
}

/** `a` of `a: 1`, `a = 1` or `[a]`; null when the node has no key. */
export function keyOf({ roles }: Source, node: SyntaxNode): Range | null {
  const last = roles.keys(node) ? node.children.find(endsKey)?.previous : null;
  return last ? { start: (namedChildren(node)[0] ?? node).start, end: last.end } : null;
}

/** The left side of `a && b` or `a or b`, which decides whether this right side runs. */
export const shortCircuitBefore = ({ previous }: SyntaxNode): SyntaxNode | null =>
  (isShortCircuit(previous) && previous?.previous) || null;

export function isCondition({ roles }: Source, node: SyntaxNode): boolean {
  // C# calls `a` of `a?.b` a condition.
  const isNamedSo =
    /^(?:condition|guard)$/.test(node.field ?? '') && node.parent?.type !== 'conditional_access_expression';
  return isNamedSo || (node.isNamed && roles.isCondition(node));
}

/** What decides whether the code in a control runs: `if (a)`, `for a in b`, `case 1`, `#ifdef A`. */
export function headerOf(source: Source, control: SyntaxNode): Range {
  const { children, start } = control;
  const body = children.find(({ field }) => field === 'body' || field === 'consequence');
  const conditions = children.filter((child) => isCondition(source, child));
  const [first, last] = [conditions[0], conditions.at(-1)];
  if (first && last && (!body || body.start < first.start)) return { start: first.start, end: last.end };
  // The `:` of Kotlin's `catch (e: Refused)` ends nothing.
  const closing = !body && children[1]?.type === '(' ? childOfType(control, ')') : undefined;
  if (closing) return { start, end: closing.end };
  const isPast = (child: SyntaxNode): boolean =>
    (endsHeader(child) && (child.next !== null || child.type === ':')) ||
    isControl(source, child) ||
    source.language.bodies(child);
  const past = body ?? childIn(control, 'name')?.next ?? children.find((child) => child.previous && isPast(child));
  return { start, end: (past?.previous ?? children[0] ?? control).end };
}

/** The decorators and attributes of a node, whether the grammar puts them in it, around it or before it. */
export function attributesOf({ language, roles }: Source, node: SyntaxNode): SyntaxNode[] {
  const isAttribute = (one: SyntaxNode | null): one is SyntaxNode => !!language.attributes?.(one);
  const before: SyntaxNode[] = [];
  for (let one = node.previous; node.isNamed && isAttribute(one); one = one.previous) before.unshift(one);
  const leading: SyntaxNode[] = [];
  // In a body, an attribute belongs to what follows it.
  const isBody = language.bodies(node) || (/_list$/.test(node.type) && !isAttribute(node));
  for (let one = node.children[0] ?? null; one; one = one.next) {
    if (roles.moduleAttributes(one) || (!isBody && isAttribute(one))) leading.push(one);
    else if (isModifierList(one)) leading.push(...one.children.filter(isAttribute));
    else if (one.isNamed && !roles.imports(one) && one.type !== 'comment') break;
  }
  return [...before, ...leading];
}

/** What a declaration or an assignment sets, when it has a value. */
export function targetOf({ roles }: Source, node: SyntaxNode): SyntaxNode | undefined {
  const isSetting = (roles.declarations(node) || roles.assignments(node)) && valueIn(node);
  return isSetting ? node.children.find(({ field }) => /^(?:left|name|pattern)$/.test(field ?? '')) : undefined;
}

/** Go has a list on each side of `=`, even for one name. */
export const unlisted = (node: SyntaxNode): SyntaxNode => (node.type === 'expression_list' && onlyChild(node)) || node;

/** `a.b` or `a[b]`. */
export const isMember = (node: SyntaxNode): boolean =>
  /attribute|member|selector|subscript|index|field_(?:access|expression)|element_|navigation|^call$/.test(
    unlisted(node).type,
  );

/** The value that follows `=`, or that the grammar calls one. */
export function valueIn(node: SyntaxNode): SyntaxNode | undefined {
  const equals = childOfType(node, '=') ?? childOfType(node, ':=') ?? (node.next?.type === '=' ? node.next : undefined);
  if (equals) return equals.next ?? undefined;
  if (node.type === 'anchor') return node.next ?? undefined;
  if (node.type === 'enum_constant') return childIn(node, 'arguments');
  const value = /^(?:preproc_|keyword_parameter|init_|property_declaration)/.test(node.type) && childIn(node, 'value');
  // C++'s `int tries{3}`.
  return (value && ((/_list$/.test(value.type) && onlyChild(value)) || value)) || undefined;
}
