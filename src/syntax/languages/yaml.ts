// YAML. Flow style becomes block style, and a scalar is spelt by its value.
import { type Declared, elementLabel, type Language } from '../language.js';
import { childIn, childOfType, leafOf, type SyntaxNode, setChildren, textOf, types } from '../node.js';

const isNode = types('block_node flow_node');
const isScalar = types('plain_scalar single_quote_scalar double_quote_scalar');
const isCollection = types('block_mapping block_sequence flow_mapping flow_sequence');
const isFlowPunctuation = types('[ ] { } , ?');
/** Without quotes, YAML 1.1 or 1.2 may read these as something other than a string. */
const TYPED = /^(?:y|n|yes|no|on|off|true|false|null|~|=|<<|[-+]?\.(?:inf|nan)|[-+]?\.?[\d_][\da-fxotz_:.+\s-]*)$/i;
const VERSION = /^\d+\.(?:\d+\.[\dx]|x)/;

/** A line break is a space, and each blank line is a line break. */
function folded(space: string): string {
  const breaks = space.split('\n').length - 1;
  return breaks === 0 ? space : '\n'.repeat(breaks - 1) || ' ';
}

/** Its value as it stands between double quotes, but with no backslash before a quote. */
function contentOf(scalar: SyntaxNode): string {
  const text = scalar.type === 'plain_scalar' ? textOf(scalar) : textOf(scalar).slice(1, -1);
  if (scalar.type === 'double_quote_scalar') {
    return text.replace(/(\\\n[ \t]*(?!\s))|\\(")|(\\.)|[ \t\n]+/gs, (space, joint, quote, other) =>
      joint ? '' : (quote ?? other ?? folded(space)),
    );
  }
  const unescaped = scalar.type === 'plain_scalar' ? text : text.replaceAll("''", "'");
  return unescaped.replaceAll('\\', '\\\\').replace(/[ \t\n]+/g, folded);
}

function spellingOf(scalar: SyntaxNode): string {
  const value = contentOf(scalar);
  return scalar.type === 'plain_scalar' && TYPED.test(value) && !VERSION.test(value) ? value : `"${value}`;
}

const columnOf = ({ source, start }: SyntaxNode): number => start - source.lastIndexOf('\n', start) - 1;

/** A token for its header, and one for each line of a `|` scalar or each paragraph of a `>` one. */
function splitBlockScalar(scalar: SyntaxNode): void {
  const { source, start } = scalar;
  const [header = '', stated] = /^.[-+]?(\d)?[-+]?/.exec(textOf(scalar)) ?? [];
  const first = source.indexOf('\n', start) + 1 || source.length;
  const lines = source.slice(first, scalar.end + matchAt(/[ \t\n]*\n/y, source, scalar.end).length).split('\n');
  const indent = stated
    ? columnOf(scalar.parent?.parent ?? scalar) + Number(stated)
    : (lines.find((line) => /[^ ]/.test(line))?.search(/[^ ]/) ?? Infinity);
  const parts = [leafOf(scalar, header.charAt(0), { start, end: start + header.length }, header)];
  let [offset, breaks, isFolding] = [first, '', false];
  for (const line of lines) {
    const [text, last] = [line.slice(indent), parts.at(-1) as SyntaxNode];
    const folds = header.startsWith('>') && /^[^ \t]/.test(text);
    const place = { start: offset + indent, end: offset + line.length };
    if (folds && isFolding) Object.assign(last, { end: place.end, spelling: `${last.spelling} ${text}` });
    else if (text !== '') parts.push(leafOf(scalar, 'string_scalar', place, `"${breaks}${text}`));
    [offset, breaks, isFolding] = [place.end + 1, text === '' ? `${breaks}\n` : '', folds];
  }
  // With `+`, the blank lines at the end are part of the value.
  if (header.includes('+')) (parts.at(-1) as SyntaxNode).spelling += breaks;
  setChildren(scalar, parts);
}

function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}

/** Its `-` is not written, so that token shares the first character of the value. */
function asItem(value: SyntaxNode): SyntaxNode {
  const item = leafOf(value, 'block_sequence_item', value);
  setChildren(item, [leafOf(value, '-', { start: value.start, end: value.start + 1 }, '-'), value]);
  return item;
}

function normalise(node: SyntaxNode): void {
  if (isScalar(node)) node.spelling = spellingOf(node);
  else if (node.type === 'block_scalar') splitBlockScalar(node);
  else if (!node.type.startsWith('flow_') || isNode(node)) return;
  else if (node.type === 'flow_pair') node.type = 'block_mapping_pair';
  // `{{ name }}` is a template's placeholder, and `{ { name } }` is not.
  else if (node.source.startsWith('{{', node.start)) node.spelling = textOf(node);
  else if (node.children.length === 2) node.spelling = node.type === 'flow_mapping' ? '{}' : '[]';
  else if (node.type === 'flow_mapping') node.type = 'block_mapping';
  else {
    node.type = 'block_sequence';
    setChildren(
      node,
      node.children.map((child) => (child.isNamed ? asItem(child) : child)),
    );
  }
}

function nameIn(node: SyntaxNode): string {
  const scalar = node.children.find(isScalar);
  return scalar ? contentOf(scalar) : textOf(node);
}

function valueAt(node: SyntaxNode | undefined, key: string): SyntaxNode | undefined {
  const isWanted = ({ children: [first] }: SyntaxNode): boolean => first?.field === 'key' && nameIn(first) === key;
  return childIn(node?.children.find(isCollection)?.children.find(isWanted), 'value');
}

function declared(node: SyntaxNode): Declared | null {
  const key = node.type === 'block_mapping_pair' ? childIn(node, 'key') : undefined;
  if (key) return { name: key, kind: 'key', names: [nameIn(key)] };
  if (node.type === 'block_sequence_item') {
    const collection = node.children.at(-1)?.children.find(isCollection);
    return collection ? { name: node, kind: 'element', names: [elementLabel(collection.children, nameIn)] } : null;
  }
  if (node.parent?.type !== 'document') return null;
  // The Kubernetes objects of one file have the same keys.
  const [kind, name] = [valueAt(node, 'kind'), valueAt(valueAt(node, 'metadata'), 'name')];
  return kind && name ? { name, kind: 'element', names: [`[${nameIn(kind)} ${nameIn(name)}]`] } : null;
}

export const yaml: Language = {
  grammar: 'yaml',
  mustParseWhole: true,
  isDirective: (comment) => /^#(?:cloud-config$|@[ a-z])/.test(comment),
  strings: types(''),
  isOptional: (node) =>
    isFlowPunctuation(node) ||
    (node.type === '---' && node.parent?.previous === null && !!node.next && !childOfType(node.parent, '...')),
  isGrouping: isNode,
  normalise,
  bodies: types('block_mapping block_sequence block_scalar'),
  blocks: types(''),
  functions: types(''),
  declared,
};
