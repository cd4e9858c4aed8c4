import { declaredBy, isParenthesized, isTrailingComma, keyNamed, type Language, named } from '../language.js';
import { childIn, onlyChild, types } from '../node.js';

const isSeparatedByLines =
  types(`source_file statement_list block field_declaration_list interface_type import_spec_list
  const_declaration var_spec_list type_declaration expression_case default_case type_case communication_case`);
const isVariable = types('const_spec var_spec');
const member = named('field_declaration method_elem', 'member');
const declaration = named('function_declaration type_spec type_alias');

export const go: Language = {
  grammar: 'go',
  // The comment before `import "C"` is C code.
  isDirective: (comment, following) =>
    /^\/\/(?:go:|line |export |extern | ?\+[a-zA-Z])/.test(comment) || /^import\s+"C"/.test(following()),
  strings: types('interpreted_string_literal raw_string_literal'),
  isOptional: (node) => isTrailingComma(node) || (node.type === ';' && isSeparatedByLines(node.parent)),
  isGrouping(node) {
    // `func f() (error)`.
    const isResult = node.field === 'result' ? onlyChild(node) : node.parent?.field === 'result' ? node : undefined;
    const isLoneResult = isResult?.type === 'parameter_declaration' && onlyChild(isResult.parent) === isResult;
    return isParenthesized(node) || (isLoneResult && isResult.children.length === 1);
  },
  bodies: types('source_file statement_list'),
  blocks: types(`if_statement for_statement expression_switch_statement type_switch_statement select_statement
    expression_case type_case default_case communication_case defer_statement go_statement`),
  functions: types('function_declaration method_declaration func_literal'),
  declared(node) {
    if (isVariable(node)) return declaredBy(childIn(node, 'name'), 'variable');
    if (node.type === 'keyed_element') return keyNamed(childIn(node, 'key'));
    if (node.type !== 'method_declaration') return declaration(node) ?? member(node);
    const name = childIn(node, 'name');
    return name ? { name, owner: childIn(onlyChild(childIn(node, 'receiver')), 'type') } : null;
  },
  lists: (node) => node.type === 'argument_list' || (node.type === 'literal_element' && node.field === null),
  wrappers: types('type_declaration const_declaration var_declaration'),
  attributes: types('comment'),
};
