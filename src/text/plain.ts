import { spellRawBytes } from './bytes.js';
import { lazyPattern } from './unicode.js';

const BREAK = /[\t\n\v\f\r\u0085\u2028\u2029]+/g;

/** Control characters, lone surrogates and zero-width characters, except the joiners that emoji and some scripts need. */
const INVISIBLE = lazyPattern(
  String.raw`[\p{Cc}\p{Cs}]|(?![\ufe0f\u200c\u200d])[\p{Cf}\p{DI}]|(?<![^\p{ASCII}\s\p{C}\p{DI}]\ufe0f?)[\ufe0f\u200c\u200d]`,
  'gu',
);

const PRINTABLE_ASCII = /^[ -~]*$/;

function unicodeEscape(character: string): string {
  return character.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/**
 * GitHub's runner takes `::` at the start of a line, and `##[` anywhere in it, for a workflow command.
 * An ordinary space is inserted to prevent that, since the runner may ignore a zero-width one.
 */
export function defuseCommands(line: string): string {
  return line.replace(/^(\s*):(?=:)/, '$1: ').replaceAll('##[', '## [');
}

/** One line with no control character, terminal escape or workflow command. Invisible characters become `\uXXXX`. */
export function plainText(text: string): string {
  return defuseCommands(
    PRINTABLE_ASCII.test(text) ? text : spellRawBytes(text).replace(BREAK, ' ').replace(INVISIBLE(), unicodeEscape),
  );
}

/** JSON that parses to the same value, and is safe to print in a terminal and in the runner's log. */
export function plainJson(value: unknown): string {
  const json = JSON.stringify(value, null, 2)
    .replace(/[\u007f-\u009f\u00ad\u061c\u200b-\u200f\u2028-\u202e\u2060-\u206f\ufeff]/g, unicodeEscape)
    .replaceAll('##[', '##\\u005b');
  return `${json}\n`;
}

/** At most `limit` code units, never ending in half a character. */
export function clipped(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}
