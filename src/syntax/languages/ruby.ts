import {
  besideMisread,
  declaredBy,
  endsChainWith,
  isTrailingComma,
  keyNamed,
  type Language,
  named,
  quotedUnless,
} from '../language.js';
import { childIn, onlyChild, types } from '../node.js';

const isList = types('argument_list array hash');
const isParenthesis = types('( )');
const hasOptionalParentheses = types('argument_list method_parameters');
/** These can mean something else without their parentheses. */
const needsParentheses = types('range splat_argument test_pattern');
const isBesideMisread = besideMisread('rescue');
const endsOptionalChain = endsChainWith('&.', 'call element_reference binary');
const declaration = named('method singleton_method class module');

export const ruby: Language = {
  grammar: 'ruby',
  isDirective: (comment) =>
    /^#\s*(?:-\*-.*)?(?:frozen_string_literal|(?:en)?coding|shareable_constant_value):/.test(comment),
  strings: types('string regex subshell delimited_symbol heredoc_body bare_string bare_symbol'),
  interpolations: types('interpolation'),
  quoted: quotedUnless(/\\|#[{$@]/),
  isOptional: (node) =>
    // In `|a; b|`, b is a local variable and no parameter.
    (node.type === ';' && node.parent?.type !== 'block_parameters') ||
    (isTrailingComma(node) && isList(node.parent)) ||
    // Empty ones count: `super()` is not `super`, and `name()` is never a variable.
    (isParenthesis(node) && hasOptionalParentheses(node.parent) && (node.parent?.children.length ?? 0) > 2),
  isGrouping: (node) =>
    node.type === 'parenthesized_statements' &&
    !!onlyChild(node) &&
    !needsParentheses(onlyChild(node)) &&
    !isBesideMisread(node) &&
    !endsOptionalChain(node),
  bodies: types('program body_statement block_body then else do begin ensure'),
  blocks: types(`if unless elsif while until for case case_match when in_clause else begin rescue ensure if_modifier
    unless_modifier while_modifier until_modifier rescue_modifier block do_block`),
  functions: types('method singleton_method lambda'),
  declared(node) {
    if (node.type === 'pair') return keyNamed(childIn(node, 'key'));
    const target = node.type === 'assignment' ? childIn(node, 'left') : undefined;
    if (target?.type === 'instance_variable') return declaredBy(target, 'constructed');
    return target?.type === 'constant' ? declaredBy(target, 'variable') : declaration(node);
  },
  lists: types('array argument_list block do_block'),
};
