import { childIn, childOfType, onlyChild, type SyntaxNode, textOf, types } from '../../../syntax/node.js';
import { afterKeyword, CONSTANT, type Import, NO_ROLES, namedChildren, type Roles } from './roles.js';

/** Decorators that read annotations, though they are no calls. */
const READS_TYPES = /\b(?:register|validate\w*|typechecked|beartype|inject|tool)$/;

const isComprehension = types('list_comprehension set_comprehension dictionary_comprehension generator_expression');

/** `..a.b` is `./../a/b`. */
function moduleOf(text: string): string {
  const dots = text.length - text.replace(/^\.+/, '').length;
  return (dots > 0 ? `./${'../'.repeat(dots - 1)}` : '') + text.slice(dots).replaceAll('.', '/');
}

function imported(statement: SyntaxNode): Import[] {
  const from = childIn(statement, 'module_name');
  const nodes = statement.children.filter((child) => child.field === 'name' || child.type === 'wildcard_import');
  return nodes.map((node) => {
    const [original, alias] = [textOf(childIn(node, 'name') ?? node), childIn(node, 'alias')];
    const name = alias ? textOf(alias) : original.replace(/\..*/, '');
    if (from) return { name, module: moduleOf(textOf(from)), member: original, node };
    return { name, module: alias ? moduleOf(original) : name, member: null, node };
  });
}

/** Frameworks read the fields of a class, the signature under a decorator such as `@app.get(…)`, and `Depends(…)`. */
function isReadAtRunTime(annotation: SyntaxNode): boolean {
  if (textOf(annotation).includes('Annotated[')) return true;
  let owner = annotation.parent;
  while (owner && !/^(?:function|class)_definition$/.test(owner.type)) owner = owner.parent;
  if (owner?.type !== 'function_definition') return owner !== null;
  const readsTypes = (node: SyntaxNode): boolean =>
    node.type === 'decorator' && (onlyChild(node)?.type === 'call' || READS_TYPES.test(textOf(node)));
  return annotation.parent?.type !== 'assignment' && !!owner.parent?.children.some(readsTypes);
}

const isAnnotation = (node: SyntaxNode | null | undefined): node is SyntaxNode =>
  /^(?:type|return_type|type_parameters)$/.test(node?.field ?? '') && !isReadAtRunTime(node as SyntaxNode);

function withoutType(node: SyntaxNode): SyntaxNode[] | null {
  if (isAnnotation(node.type === ':' || node.type === '->' ? node.next : node)) return [];
  // `total: int` only declares a type.
  const assignment = node.type === 'expression_statement' ? childOfType(node, 'assignment') : undefined;
  if (assignment && !childIn(assignment, 'right') && isAnnotation(childIn(assignment, 'type'))) return [];
  if (node.type !== 'call' || !/^(?:(?:t|typing)\.)?cast$/.test(textOf(node.children[0] ?? node))) return null;
  const [type, value, more] = namedChildren(childIn(node, 'arguments'));
  // SQLAlchemy's `cast(column, Integer)` has its type last.
  const isTypeFirst =
    type && /^(?:\w+\.)*(?:["'A-Z]|(?:int|str|float|bool|bytes|list|dict|set|tuple|type)\b)/.test(textOf(type));
  const isSql = node.children[0]?.type === 'identifier' && value && /^(?:\w+\.)*[A-Z]/.test(textOf(value));
  return value && !more && isTypeFirst && !isSql ? [value] : null;
}

export const python: Roles = {
  ...NO_ROLES,
  declarations: types('assignment named_expression for_statement for_in_clause as_pattern'),
  isBlockScoped: ({ type, parent }) => type === 'for_in_clause' || parent?.type === 'except_clause',
  outerNames: types('global_statement nonlocal_statement'),
  imports: types('import_statement import_from_statement future_import_statement'),
  imported,
  moduleEndings: ['.py', '/__init__.py'],
  calls: types('call'),
  keys: types('pair keyword_argument'),
  controls: types('conditional_expression'),
  isCondition: ({ parent, previous }) =>
    previous?.type === 'assert' || (previous?.type === 'if' && parent?.type !== 'if_statement'),
  conditionsIn: ({ field, parent }) =>
    field === 'body' && isComprehension(parent) ? namedChildren(parent).slice(1) : [],
  exits: /^(?:(?:sys\.|os\._)?exit|quit|(?:os\.|flask\.)?abort)$/,
  prints: /^(?:p?print|pprint\.pprint|(?:click|typer)\.s?echo|traceback\.print_exc|sys\.std(?:out|err)\.write)\(/,
  withoutType,
  defines: [afterKeyword('def|class'), CONSTANT],
  hasNamedArguments: true,
};
