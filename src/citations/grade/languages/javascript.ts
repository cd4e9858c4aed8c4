// JavaScript, TypeScript and TSX.
import { childIn, childOfType, onlyChild, type SyntaxNode, textOf, types } from '../../../syntax/node.js';
import { afterKeyword, CONSTANT, type Import, NO_ROLES, namedChildren, type Roles } from './roles.js';

const isAnnotation = types(
  'type_annotation type_predicate_annotation asserts_annotation type_arguments type_parameters',
);
const isCast = types('as_expression satisfies_expression non_null_expression type_assertion');
const isTypeDeclaration = types('interface_declaration type_alias_declaration ambient_declaration index_signature');
const isSpecifier = types('import_specifier export_specifier pair_pattern shorthand_property_identifier_pattern');
const isImportedPart = types('import_clause export_clause *');
const isMarked = types('optional_parameter variable_declarator');

const EXPORT = /^(?:module\.)?exports\.([\w$]+)/;

function namesFrom(node: SyntaxNode, module: string): Import[] {
  if (node.type === 'identifier') return [{ name: textOf(node), module, member: null, node }];
  if (node.type === '*') return [{ name: '*', module, member: '*', node }];
  if (!isSpecifier(node)) return namedChildren(node).flatMap((child) => namesFrom(child, module));
  const [member = node, name = member] = namedChildren(node);
  return [{ name: textOf(name), module, member: textOf(member), node }];
}

function imported(node: SyntaxNode): Import[] {
  const value = childIn(node, 'value');
  const required =
    value?.children[0] && textOf(value.children[0]) === 'require' && onlyChild(childIn(value, 'arguments'));
  const [names, source] = required
    ? [childIn(node, 'name'), required]
    : [node.children.find(isImportedPart), childIn(node, 'source')];
  return names && source
    ? namesFrom(
        names,
        textOf(source)
          .slice(1, -1)
          .replace(/^node:/, ''),
      )
    : [];
}

const isDecoratorCall = (node: SyntaxNode | null): boolean =>
  node?.type === 'decorator' && onlyChild(node)?.type === 'call_expression';

function hasDecoratorCall(node: SyntaxNode | null | undefined): boolean {
  for (let before = node?.previous; before?.type === 'decorator'; before = before.previous) {
    if (isDecoratorCall(before)) return true;
  }
  return !!node?.children.some(isDecoratorCall);
}

/** A class's field, a type's own declaration, and the signatures that a decorator sees, with all their parts. */
function isDeclaredType(annotation: SyntaxNode): boolean {
  for (let node = annotation.parent; node; node = node.parent)
    if (isTypeDeclaration(node) || isAnnotation(node)) return true;
  const owner = annotation.parent;
  if (
    owner?.type === 'public_field_definition' ||
    childOfType(owner, 'accessibility_modifier')?.parent?.type.endsWith('parameter')
  )
    return true;
  const isParameter = owner?.type.endsWith('_parameter');
  if (isParameter && childOfType(owner, 'readonly')) return true;
  const method = isParameter ? owner?.parent?.parent : owner;
  if (method?.type !== 'method_definition') return false;
  const type = textOf(childIn(method, 'name') ?? method) === 'constructor' ? method.parent?.parent : null;
  return [owner, method, type, type?.parent].some(hasDecoratorCall);
}

function withoutType(node: SyntaxNode): SyntaxNode[] | null {
  const isMark = (node.type === '?' || node.type === '!') && isMarked(node.parent);
  if (isAnnotation(node) || isMark) return isDeclaredType(node) ? null : [];
  if (isCast(node)) return node.type === 'type_assertion' ? node.children.slice(-1) : node.children.slice(0, 1);
  const inner = node.type === 'parenthesized_expression' ? onlyChild(node) : undefined;
  return inner && (isCast(inner) || isCast(node.parent)) ? [inner] : null;
}

export const javascript: Roles = {
  ...NO_ROLES,
  declarations: types(`variable_declarator for_in_statement catch_clause public_field_definition field_definition
    enum_assignment assignment_pattern object_assignment_pattern`),
  isBlockScoped: (node) => node.parent?.type !== 'variable_declaration' && !childOfType(node, 'var'),
  assignments: types('assignment_expression'),
  imports: types('import_statement export_statement variable_declarator'),
  imported,
  moduleEndings: ['', '/index'].flatMap((name) =>
    ['ts', 'tsx', 'js', 'jsx', 'mjs'].map((ending) => `${name}.${ending}`),
  ),
  constant(node) {
    const exported = childOfType(node, 'default')?.next;
    if (exported && node.type === 'export_statement') return { name: 'default', value: exported };
    const [, name] = (node.type === 'assignment_expression' && EXPORT.exec(textOf(node.children[0] ?? node))) || [];
    return name ? { name, value: childIn(node, 'right') } : null;
  },
  access: ['.', '?.'],
  calls: types('call_expression new_expression'),
  keys: types('pair jsx_attribute'),
  controls: types('ternary_expression'),
  exits: /^(?:process|Deno)\.exit$/,
  prints: /^debug\(/,
  withoutType,
  defines: [
    afterKeyword(String.raw`function\*?|class|enum|interface|type`),
    CONSTANT,
    /^\s+(?:\w+ )*\*?#?(?!(?:if|for|while|switch|catch|return)\b)([\w$]+)(?:<.*>)?\((?:.*\{|.*\)(?::.*)? \{.*)?$/,
    /^\s*(?:\w+[ .])*#?([\w$]+)\s*(?::[^=]*)?[:=]\s*(?:async\b|function\b|[(<]|[\w$]+\s*=>)/,
    EXPORT,
    /^export (default)\b|^module\.(exports) *=|^\s+(\w+) = .*,$/,
  ],
};
