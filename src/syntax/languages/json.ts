// JSON, also with comments and trailing commas.
import { type Declared, elementLabel, keyNamed, type Language, unquoted } from '../language.js';
import { childIn, type SyntaxNode, types } from '../node.js';

const isCollection = types('object array');
const STRING = String.raw`"[^"\\\n]*(?:\\.[^"\\\n]*)*"?`;
const COMMENT = String.raw`//.*(?:\n|$)|/\*[^*]*(?:\*(?!/)[^*]*)*(?:\*/|$)`;
const UNREAD = new RegExp(String.raw`${STRING}|${COMMENT}|,(?=(?:\s|${COMMENT})*[\]}])|(?<=\d[eE])\+`, 'g');

function declared(node: SyntaxNode): Declared | null {
  if (node.type === 'pair') return keyNamed(childIn(node, 'key'));
  if (!isCollection(node) || node.parent?.type !== 'array') return null;
  return { name: node, kind: 'element', names: [elementLabel(node.children, unquoted)] };
}

export const json: Language = {
  grammar: 'json',
  // The grammar has no trailing comma, and reads `1e05` but not `1e+5`.
  prepare: (source) => source.replace(UNREAD, (text) => (text === ',' ? ' ' : text === '+' ? '0' : text)),
  mustParseWhole: true,
  strings: types('string'),
  quoted: () => ({ prefix: '', opening: 1, closing: 1, escapesQuotes: false }),
  isOptional: (node) => node.type === ',',
  isGrouping: () => false,
  bodies: isCollection,
  blocks: types(''),
  functions: types(''),
  declared,
};
