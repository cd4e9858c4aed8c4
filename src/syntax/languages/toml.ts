import { type Declared, elementLabel, isTrailingComma, type Language, quotedUnless, unquoted } from '../language.js';
import { type SyntaxNode, textOf, types } from '../node.js';

const isCollection = types('inline_table array');

function pathOf(key: SyntaxNode): string[] {
  return key.type === 'dotted_key' ? key.children.filter((part) => part.isNamed).flatMap(pathOf) : [unquoted(key)];
}

function declared(node: SyntaxNode): Declared | null {
  const element = (path: string[]): Declared => {
    return { name: node, kind: 'element', names: [...path, elementLabel(node.children, unquoted)] };
  };
  if (isCollection(node)) return node.parent?.type === 'array' ? element([]) : null;
  const key = node.children.find((child) => child.isNamed);
  if (key && node.type === 'table_array_element') return element(pathOf(key));
  return key && (node.type === 'pair' || node.type === 'table') ? { name: key, kind: 'key', names: pathOf(key) } : null;
}

export const toml: Language = {
  grammar: 'toml',
  mustParseWhole: true,
  strings: types('string quoted_key'),
  quoted: quotedUnless(/\\|^(?:'''|""")/),
  isOptional: isTrailingComma,
  isGrouping: () => false,
  normalise(node) {
    if (node.type === 'quoted_key' && /^.[\w-]+.$/.test(textOf(node))) node.spelling = unquoted(node);
  },
  bodies: types('document table table_array_element inline_table array'),
  blocks: types(''),
  functions: types(''),
  declared,
};
