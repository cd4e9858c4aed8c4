// Where a file gives its names their meaning.
import { remember, remembered, rememberedWeakly } from '../../collections/memo.js';
import { segmentsOf } from '../../syntax/names.js';
import { childIn, childOfType, type SyntaxNode, textOf, types } from '../../syntax/node.js';
import { type Import, namedChildren } from './languages/roles.js';
import { isControl, isFunction, isName, valueIn } from './shapes.js';
import { lineage, type Source } from './source.js';
import type { Word } from './words.js';

/** One place where a name is defined or set. */
export interface Binding {
  source: Source;
  name: string;
  kind: 'function' | 'type' | 'variable' | 'parameter';
  /** All of the definition, the assignment or the parameter. */
  node: SyntaxNode;
  value?: SyntaxNode;
  /** The function, class or file that has the name. */
  scope: SyntaxNode;
  /** The class that it is a member of. */
  owner: string | null;
  /** It belongs to a function. */
  isLocal: boolean;
  /** It is set here, and may be used far outside its scope. */
  isForeign?: boolean;
}

interface Bindings {
  byScope: Map<SyntaxNode, Map<string, Binding[]>>;
  /** Those that are not local. */
  byName: Map<string, Binding[]>;
  imports: Map<string, Import[]>;
}

interface Scope extends Pick<Binding, 'scope' | 'owner' | 'isLocal'> {
  /** For a function, the class or the file that it is in. */
  holder?: Scope;
}
type Named = Pick<Binding, 'name' | 'kind' | 'node' | 'value' | 'isForeign'> & { owner?: string };

const TARGET_FIELD = /^(?:left|name|pattern|declarator|variable|parameter|alias|property)$/;
const PATTERN =
  /pattern|_list$|^tuple$|^pair$|(?:pointer|reference|array|variable)_declarator|variable_declaration|structured_binding/;
const PARAMETER_LIST = /(?<!type_|class_)parameters$|^parameter_list$/;
const isList = types('expression_list tuple');
/** `HOSTS += …`, `HOSTS[a] = …` and `HOSTS.add(…)` at the top of a file are part of the constant's value. */
const UPDATE =
  /^(_?[A-Z][A-Z\d_]+)(?: ?(?:[-+*|&]=|<<)|\[.*?\] ?=(?!=)|\.(?:add|append|push|extend|insert|update|set|remove|discard|pop|delete|clear)\b)/;
/** Names that say where a JavaScript definition is stored. */
const HOLDER = /^(?:module|exports|this)$/;

function namesIn(pattern: SyntaxNode): string[] {
  if (isName(pattern)) return [textOf(pattern)];
  if (!PATTERN.test(pattern.type)) return [];
  const parts = namedChildren(pattern).filter(({ field }) => !/^(?:type|key|right|condition|size)$/.test(field ?? ''));
  // In a pattern, `None` or `LIMIT` is matched, and not set.
  return parts.flatMap(namesIn).filter((name) => !pattern.type.endsWith('_pattern') || !/^[A-Z]/.test(name));
}

function targetsOf(node: SyntaxNode): string[] {
  if (isName(node)) return [textOf(node)];
  const parts = namedChildren(node);
  const named = parts.filter(({ field }) => TARGET_FIELD.test(field ?? ''));
  // Java's `a instanceof B b` declares only `b`.
  if (node.type === 'instanceof_expression') return named.filter(({ field }) => field === 'name').flatMap(namesIn);
  if (named.length > 0) return named.flatMap(namesIn);
  const first = childOfType(node, 'as')?.next ?? parts.find((part) => part.field === null && namesIn(part).length > 0);
  return first && first !== valueIn(node) ? namesIn(first) : [];
}

function variablesOf(node: SyntaxNode, kind: Binding['kind']): Named[] {
  const [names, value] = [targetsOf(node), valueIn(node)];
  // `a, b = 1, 2`.
  const values = isList(value) && (names.length > 1 || value?.type !== 'tuple') ? namedChildren(value) : [];
  return names.map((name, at) => ({ name, kind, node, value: values.length === names.length ? values[at] : value }));
}

function namedBy(source: Source, node: SyntaxNode): Named[] {
  const { language, roles } = source;
  const declared = language.declared(node);
  const isCallable = isFunction(source, node) || isFunction(source, node.children.at(-1));
  if (declared && (isCallable || !(declared.kind || roles.declarations(node) || roles.keys(node)))) {
    const names = [declared.owner, declared.name].flatMap((part) => (part ? segmentsOf(textOf(part)) : []));
    const [name = '', owner] = names.filter((one, at) => at === names.length - 1 || !HOLDER.test(one)).reverse();
    return [{ name, owner, kind: isCallable ? 'function' : 'type', node }];
  }
  const [, updated] =
    (node.parent === source.root && UPDATE.exec(node.source.slice(node.start, node.start + 200))) || [];
  if (updated) return [{ name: updated, kind: 'variable', node, value: node }];
  const constant = roles.constant(node);
  if (constant) return [{ ...constant, kind: isFunction(source, constant.value) ? 'function' : 'variable', node }];
  const isListed = PARAMETER_LIST.test(node.parent?.type ?? '') && node.previous?.type !== '=';
  if (isListed || (isName(node) && /^parameters?$/.test(node.field ?? ''))) return variablesOf(node, 'parameter');
  if (roles.declarations(node)) return variablesOf(node, 'variable');
  if (roles.outerNames(node)) {
    return namedChildren(node).map((one) => ({ name: textOf(one), kind: 'variable', node, isForeign: true }));
  }
  if (roles.assignments(node) && childOfType(node, '=')) {
    // A shell's `local a=1`.
    const isForeign = !/^(?:local|declare|typeset)$/.test(node.parent?.children[0]?.type ?? '');
    return variablesOf(node, 'variable').map((one) => ({ ...one, isForeign }));
  }
  return [];
}

const bindingsUnder = rememberedWeakly((source: Source) => remembered((top: SyntaxNode) => findBindings(source, top)));

export const bindingsOf = (source: Source): Bindings => bindingsUnder(source)(source.root);

/** Those of the outermost function around a node, which has all of its local names. Most of a file is outside that. */
export function bindingsAround(source: Source, node: SyntaxNode): Bindings | undefined {
  const outermost = lineage(node).findLast((one) => source.language.functions(one));
  return outermost && bindingsUnder(source)(outermost);
}

function findBindings(source: Source, top: SyntaxNode): Bindings {
  const { language, roles, root } = source;
  const bindings: Bindings = { byScope: new Map(), byName: new Map(), imports: new Map() };

  function add(named: Named, where: Scope): void {
    if (named.kind === 'parameter' && !where.isLocal) return;
    // An assignment in a closure sets the variable of a function around it.
    const declaring = named.isForeign && where.isLocal ? localsNamed(bindings, named.node, named.name)[0] : undefined;
    const { scope, isLocal } = declaring ?? where;
    const name = isLocal || where.owner === null ? named.name : named.name.replace(/^[#$]/, '');
    const binding = { ...named, source, name, scope, isLocal, owner: named.owner ?? where.owner };
    remember(
      remember(bindings.byScope, scope, () => new Map()),
      name,
      () => [],
    ).push(binding);
    if (!isLocal) remember(bindings.byName, name, () => []).push(binding);
  }

  function visit(node: SyntaxNode, outer: Scope): void {
    const imports = roles.imports(node) ? roles.imported(node) : [];
    for (const one of imports) remember(bindings.imports, one.name, () => []).push(one);
    if (imports.length > 0) return;
    const named = namedBy(source, node);
    for (const one of named) add(one, outer);
    // A field that has no value of its own can still be renamed.
    const declared = language.declared(node);
    if (declared?.kind === 'constructed' || (declared?.kind === 'member' && named.length === 0)) {
      const value = named[0]?.kind === 'parameter' ? named[0].value : undefined;
      add({ name: textOf(declared.name), kind: 'variable', node, value }, outer.holder ?? outer);
    }
    // Rust's `impl Cart`, and the methods of a JavaScript object.
    const holder =
      node.type === 'impl_item' ? childIn(node, 'type') : node.type === 'object' ? node.previous?.previous : null;
    const owner = named[0]?.kind === 'type' ? named[0].name : holder && segmentsOf(textOf(holder).slice(0, 200)).at(-1);
    let inner = outer;
    if (language.functions(node)) inner = { scope: node, owner: null, isLocal: true, holder: outer.holder ?? outer };
    else if (owner && !HOLDER.test(owner)) inner = { scope: node, owner, isLocal: false };
    for (const child of node.children) if (child.isNamed) visit(child, inner);
  }

  visit(top, { scope: root, owner: null, isLocal: false });
  return bindings;
}

function localsNamed({ byScope }: Bindings, node: SyntaxNode, name: string): Binding[] {
  for (const scope of lineage(node)) {
    const found = byScope.get(scope)?.get(name);
    if (found?.[0]?.isLocal) return found;
  }
  return [];
}

/** For a variable whose name ends with its block and not with its function, that block. */
export function blockOf({ source, node, kind, isForeign }: Binding): SyntaxNode | undefined {
  if (kind !== 'variable' || isForeign || !source.roles.isBlockScoped(node)) return undefined;
  const isBlock = (one: SyntaxNode): boolean =>
    isControl(source, one) || source.language.bodies(one) || one.type.endsWith('_comprehension');
  return lineage(node).find(isBlock);
}

/** Where a function around the word declares or sets it; empty when it is no local name. */
export function localsOf({ use, source, node, text }: Word): Binding[] {
  const bindings = use === 'variable' ? bindingsAround(source, node) : undefined;
  return bindings ? localsNamed(bindings, node, text) : [];
}
