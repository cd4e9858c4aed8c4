// Changes one token of a text. It has a rough lexer of its own.
import { hasOracle } from './syntax-oracle.js';

const TOKEN = /\w+|\n[ \t]+|\S/g;
const INSERTED = [',', ';', '-', '!', 'x', '\n', ' ', '    ', 'b', 'f', '\\'];
/** Comments and strings of the C family, or else the names and numbers in group 1. */
const CODE_WORD = /\/\/.*|\/\*[\s\S]*?\*\/|^\s*#.*| # .*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|(\w+)/gm;

const splice = (text, start, length, inserted) => text.slice(0, start) + inserted + text.slice(start + length);

/** Removes a parenthesis and its partner. */
function unwrap(text, open) {
  for (let depth = 0, at = open; at < text.length; at++) {
    depth += Number(text[at] === '(') - Number(text[at] === ')');
    if (depth === 0) return splice(splice(text, at, 1, ''), open, 1, ' ');
  }
  return null;
}

/** `lines` count from 1 and include `end`. The choices are any whole numbers. Null when there is no token. */
export function mutate(path, text, lines, [whichToken, how]) {
  const offsetOf = (line) => text.split('\n', line - 1).reduce((sum, one) => sum + one.length + 1, 0);
  const [start, end] = [offsetOf(lines.start), lines.end === Infinity ? text.length : offsetOf(lines.end + 1)];
  const all = [...text.slice(start, end).matchAll(hasOracle(path) ? TOKEN : CODE_WORD)];
  const tokens = hasOracle(path) ? all : all.filter((match) => match[1]);
  if (tokens.length === 0) return null;
  const { 0: token, index } = tokens[whichToken % tokens.length];
  const at = start + index;
  if (!hasOracle(path)) return splice(text, at, token.length, `${token}1`);
  if (token.startsWith('\n'))
    return splice(text, at + 1, how % 2 ? Math.min(4, token.length - 1) : 0, how % 2 ? '' : '    ');
  if (token === '(' && how % 2) return unwrap(text, at);
  const replaced = /\w/.test(token) ? `${token}1` : '+*<,."'[(how >> 2) % 6];
  return [
    splice(text, at, token.length, ''),
    splice(text, at, token.length, replaced),
    splice(text, at, 0, INSERTED[(how >> 2) % INSERTED.length]),
  ][how % 3];
}
