// HCL, the language of Terraform.
import { type Declared, elementLabel, keyNamed, type Language, unquoted } from '../language.js';
import { type SyntaxNode, types } from '../node.js';

const isLabel = types('identifier string_lit');
const isPair = types('attribute object_elem');

function declared(node: SyntaxNode): Declared | null {
  if (isPair(node)) return keyNamed(node.children[0]);
  if (node.type === 'block') return { name: node, kind: 'key', names: node.children.filter(isLabel).map(unquoted) };
  const collection = node.parent?.type === 'tuple' ? node.children[0] : undefined;
  if (collection?.type !== 'collection_value') return null;
  return { name: node, kind: 'element', names: [elementLabel(collection.children[0]?.children ?? [], unquoted)] };
}

export const hcl: Language = {
  grammar: 'hcl',
  strings: types('string_lit quoted_template heredoc_template'),
  interpolations: types('template_interpolation'),
  isOptional: ({ type, parent, next }) =>
    type === ',' && (parent?.type === 'object' || next === null || next.type === 'tuple_end'),
  // Only around a whole value. Elsewhere the grammar leaves parentheses among the operands.
  isGrouping: ({ type, parent, previous, children }) =>
    type === 'expression' && isPair(parent) && previous !== null && children.length === 3 && children[0]?.type === '(',
  bodies: types('body object tuple'),
  blocks: types(''),
  functions: types(''),
  declared,
};
