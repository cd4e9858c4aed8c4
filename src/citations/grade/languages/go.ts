import { childIn, type SyntaxNode, textOf, types } from '../../../syntax/node.js';
import { afterKeyword, type FailedCall, type Import, NO_ROLES, namedChildren, type Roles } from './roles.js';

const isCase = types('expression_case default_case');
/** A line in `struct {…}` or `const (…)`. */
const FIELD_OR_CONSTANT = /^\t(?!(?:return|if|for|switch|select|case|defer|go|var|err|_) )(\w+) +[\w*[=]/;

/** A call with such a name is made for its error, whatever else it gives. */
const CHECKS = /auth|verif|valid|check|require|ensure|permi|allow|access|login|sign_?in|session|token|current|limit/i;

/** The major version in a path is the version of a dependency, and no other place. */
function imported(node: SyntaxNode): Import[] {
  const module = textOf(childIn(node, 'path') ?? node)
    .slice(1, -1)
    .replace(/[/.]v\d+(?=\/|$)/, '');
  const alias = childIn(node, 'name');
  const name = alias ? textOf(alias) : module.replace(/^.*\/(?:go-)?|[-.]go$/g, '');
  return [{ name: name === '.' ? '*' : name, module, member: null, node }];
}

/**
 * A call that gives only an error is a check, and the `return` after it counts. This one does not:
 *   user, err := load(id); if err != nil { return fmt.Errorf("no user: %w", err) }
 */
function failedCall(exit: SyntaxNode): FailedCall | null {
  const block = exit.type === 'return_statement' ? exit.parent?.parent : null;
  const check = block?.field === 'consequence' && !childIn(block.parent, 'initializer') ? block.parent : null;
  const callee = childIn(childIn(check?.previous, 'right')?.children[0], 'function');
  const values = namedChildren(childIn(check?.previous, 'left')).map(textOf);
  const [error, condition] = [values.pop(), childIn(check, 'condition')];
  const isFetch = values.some((name) => name !== '_') && !!condition && textOf(condition) === `${error} != nil`;
  // A handler has no result, and gives the error to whatever answers the request.
  const answer = exit.children.length > 1 ? exit : exit.previous;
  const isHandedOn =
    isFetch &&
    !!answer &&
    textOf(answer)
      .split(/\W+/)
      .some((word) => word === error);
  const name = callee && textOf(callee).replace(/\s+/g, '');
  return isHandedOn && name && !CHECKS.test(name) ? { callee: name, values } : null;
}

/** The `fallthrough` that leads into a case. A `switch` with no value is a chain of `else if`. */
function conditionsIn(node: SyntaxNode): SyntaxNode[] {
  if (!isCase(node)) return [];
  const last = node.previous?.children.at(-1)?.children.at(-1);
  const isChain = !childIn(node.parent, 'value');
  const above = isChain ? namedChildren(node.parent).filter(({ start }) => start < node.start) : [];
  return [
    ...above.flatMap((one) => childIn(one, 'value') ?? []),
    ...(last?.type === 'fallthrough_statement' ? [last] : []),
  ];
}

export const go: Roles = {
  ...NO_ROLES,
  declarations: types('short_var_declaration var_spec const_spec range_clause receive_statement type_switch_statement'),
  isBlockScoped: () => true,
  assignments: types('assignment_statement'),
  imports: types('import_declaration import_spec package_clause'),
  imported: (node) => (node.type === 'import_spec' ? imported(node) : []),
  sees: 'folder',
  calls: types('call_expression'),
  keys: types('keyed_element'),
  isCondition: ({ type, field, parent }) =>
    (field === 'initializer' && parent?.type === 'if_statement') ||
    (field === null && parent?.type === 'for_statement' && !type.endsWith('_clause')) ||
    (field === 'value' && parent?.type === 'expression_case'),
  conditionsIn,
  failedCall,
  exits: /^(?:panic|os\.Exit|.*\.(?:Fatal|Panic)(?:f|ln|w)?)$/,
  prints: /^(?:fmt\.Print(?:f|ln)?\(|fmt\.Fprint(?:f|ln)?\(os\.Std(?:err|out),|print(?:ln)?\()/,
  defines: [afterKeyword('func|type|const'), /^var (\w+)/, FIELD_OR_CONSTANT],
};
