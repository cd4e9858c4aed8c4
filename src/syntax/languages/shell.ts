import { declaredBy, type Language, named, quotedUnless } from '../language.js';
import { childIn, textOf, types } from '../node.js';

const declaration = named('function_definition');

export const shell: Language = {
  grammar: 'bash',
  isDirective: (comment) => /^#(?:SBATCH|PBS|BSUB) /.test(comment),
  strings: types('string raw_string translated_string expansion heredoc_body'),
  interpolations: types('command_substitution'),
  quoted: quotedUnless(/[\\$`!]/),
  isOptional: (node) => node.type === ';' && node.parent?.type !== 'c_style_for_statement',
  isGrouping: () => false,
  normalise(node) {
    // The grammar starts a here-document after its leading white space, which is part of its text.
    if (node.type === 'heredoc_body') node.start = node.source.indexOf('\n', node.previous?.end) + 1;
    // A line break ends `[`, as it does any command, but the grammar reads on.
    const isTest = node.type === 'test_command' && node.children[0]?.type === '[';
    if (isTest && /(?<!\\)\n/.test(textOf(node))) node.spelling = textOf(node);
  },
  spacesSeparateWords: true,
  bodies: types('program compound_statement do_group subshell'),
  blocks: types(`if_statement elif_clause else_clause for_statement c_style_for_statement while_statement
    case_statement case_item subshell command_substitution`),
  functions: types('function_definition'),
  declared: (node) =>
    node.type === 'variable_assignment' && node.parent?.type !== 'command'
      ? declaredBy(childIn(node, 'name'), 'variable')
      : declaration(node),
  wrappers: types('declaration_command'),
};
