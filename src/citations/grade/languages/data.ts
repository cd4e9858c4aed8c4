// YAML, JSON, TOML and HCL.

import { type SyntaxNode, textOf, types } from '../../../syntax/node.js';
import { NO_ROLES, type Roles } from './roles.js';

const DATA: Roles = { ...NO_ROLES, isData: true };

export const yaml: Roles = {
  ...DATA,
  declarations: types('anchor'),
  access: [],
  conditionsIn: ({ type, children, source }) =>
    type === 'block_mapping'
      ? children.filter(({ start }) => /^(?:if|when):/.test(source.slice(start, start + 5)))
      : [],
  keys: types('block_mapping_pair flow_pair'),
  laterWins: true,
};

export const json: Roles = { ...DATA, keys: types('pair'), laterWins: true };

export const toml: Roles = { ...DATA, keys: types('pair table table_array_element') };

/** What `local.a` and `var.a` stand for. */
function localOrVariable(node: SyntaxNode): ReturnType<Roles['constant']> {
  const block = node.type === 'attribute' ? node.parent?.parent : undefined;
  if (block?.type !== 'block') return null;
  const [kind, label = ''] = block.children.slice(0, 2).map(textOf);
  const [name, value] = [textOf(node.children[0] ?? node), node.children.at(-1)];
  if (kind === 'locals') return { name, owner: 'local', value };
  return kind === 'variable' && name === 'default' ? { name: label.replaceAll('"', ''), owner: 'var', value } : null;
}

export const hcl: Roles = {
  ...DATA,
  constant: localOrVariable,
  sees: 'folder',
  defines: [/^variable "?(\w+)/, /^ {2}(?!default\b)(\w+) *=/],
  calls: types('function_call'),
  keys: types('block attribute object_elem'),
};
