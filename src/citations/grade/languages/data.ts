// YAML, JSON, TOML and HCL.

import { type SyntaxNode, textOf, types } from '../../../syntax/node.js';
import { NO_ROLES, type Roles } from './roles.js';

const DATA: Roles = { ...NO_ROLES, isData: true };

/** The members of a mapping that have one of these keys. */
const membersOf =
  (type: string, key: RegExp): Roles['conditionsIn'] =>
  (node) =>
    node.type === type ? node.children.filter(({ children: [first] }) => first && key.test(textOf(first))) : [];

export const yaml: Roles = {
  ...DATA,
  declarations: types('anchor'),
  access: [],
  conditionsIn: membersOf('block_mapping', /^(?:if|when|continue-on-error|allow_failure|ignore_errors)$/),
  keys: types('block_mapping_pair flow_pair'),
};

export const json: Roles = { ...DATA, keys: types('pair') };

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
  conditionsIn: membersOf('body', /^(?:count|for_each)$/),
  sees: 'folder',
  defines: [/^variable "?(\w+)/, /^ {2}(?!default\b)(\w+) *=/],
  calls: types('function_call'),
  keys: types('block attribute object_elem'),
};
