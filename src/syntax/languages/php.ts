import {
  besideMisread,
  declaredBy,
  isParenthesized,
  isTrailingComma,
  keyNamed,
  type Language,
  named,
  quotedUnless,
} from '../language.js';
import { childIn, childOfType, type SyntaxNode, types } from '../node.js';

const isBesideMisread = besideMisread('** instanceof print');
const declaration = named(`function_definition method_declaration class_declaration interface_declaration
  trait_declaration enum_declaration`);
/** Where a class or a function is named, `(name)` is what a constant holds. */
const takesName = types(`function_call_expression object_creation_expression scoped_call_expression
  class_constant_access_expression scoped_property_access_expression`);

const isString = types('string encapsed_string');
/** From a tag that a framework reads, such as `@Route(…)` or `@ORM\Id`, to the next tag that starts a line. */
const ANNOTATION =
  /(?<=[\s*])@(?:[A-Z]\w*[a-z\\]|[\w\\]+\(|(?:test|dataProvider|depends|required)\b).*?(?=\n[ \t*]{0,200}@|\*\/$)/gs;

function annotationsIn(comment: string) {
  if (!comment.startsWith('/**')) return [];
  return [...comment.matchAll(ANNOTATION)].map(({ 0: match, index: start }) => {
    const text = match.replace(/\n[ \t]*\*/g, (margin) => ' '.repeat(margin.length)).trimEnd();
    const spelling = (text.match(/"[^"]*"|\w+|\S/g) ?? []).join(' ');
    return { start, end: start + text.length, spelling };
  });
}

const isKeyed = ({ type, children }: SyntaxNode): boolean =>
  type === 'array_element_initializer' && children[1]?.type === '=>';

export const php: Language = {
  grammar: 'php',
  annotationsIn,
  strings: types('string encapsed_string heredoc nowdoc shell_command_expression text_interpolation'),
  quoted: quotedUnless(/[\\$]/),
  isOptional: (node) =>
    isTrailingComma(node) ||
    (node.type === 'arguments' && node.children.length === 2 && node.parent?.type === 'object_creation_expression'),
  isGrouping: (node) =>
    isParenthesized(node) && !takesName(node.parent) && node.previous?.type !== 'instanceof' && !isBesideMisread(node),
  bodies: types('program compound_statement declaration_list colon_block case_statement default_statement'),
  blocks: types(`if_statement else_if_clause else_clause for_statement foreach_statement while_statement do_statement
    try_statement catch_clause finally_clause switch_statement match_expression`),
  functions: types('function_definition method_declaration anonymous_function arrow_function'),
  declared(node) {
    if (node.type === 'const_declaration')
      return declaredBy(childOfType(node, 'const_element')?.children[0], 'variable');
    if (isKeyed(node)) return isString(node.children[0]) ? keyNamed(node.children[0]) : null;
    if (node.type === 'enum_case') return declaredBy(childIn(node, 'name'), 'member');
    if (node.type === 'property_promotion_parameter')
      return declaredBy(childOfType(childIn(node, 'name'), 'name'), 'constructed');
    if (node.type !== 'property_declaration') return declaration(node);
    return declaredBy(childOfType(childIn(childOfType(node, 'property_element'), 'name'), 'name'), 'variable');
  },
  lists: (node) => node.type === 'arguments' || (node.type === 'array_element_initializer' && !isKeyed(node)),
  attributes: types('attribute_list comment'),
};
