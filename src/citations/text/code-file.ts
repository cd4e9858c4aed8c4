// One version of a cited file, with its code where that can be parsed.

import { remember, rememberedWeakly } from '../../collections/memo.js';
import { lengthOf, type Range } from '../../collections/ranges.js';
import type { ParseFault } from '../../model/fate.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Code } from '../../syntax/code.js';
import { parseEdited } from '../../syntax/edited.js';
import { parseCode } from '../../syntax/flatten.js';
import { languageOf } from '../../syntax/languages/index.js';
import { Outline } from '../../syntax/outline.js';
import type { Unparsed } from '../../syntax/parser.js';
import { linesOf, type Tokens } from '../../syntax/tokens.js';
import { type CitedFile, readCited, type Span } from '../cited-file.js';

export interface CodeFile {
  path: string;
  file: CitedFile;
  /** Null in a language with no grammar, and when `unparsed` says why. */
  code: Code | null;
  unparsed?: ParseFault;
}

export type ParsedFile = CodeFile & { code: Code };

export type CodeExcerpt<V extends CodeFile = CodeFile> = V & { span: Span };

export const isParsed = (version: CodeFile): version is ParsedFile => version.code !== null;

const parsingOfFile = new WeakMap<CitedFile, Promise<Code | Unparsed>>();

/** With `earlier`, another version of the file, only what differs from that is parsed. */
export async function parseCodeFile(path: string, file: CitedFile, earlier?: CodeFile | null): Promise<CodeFile> {
  const language = languageOf(path, file.text);
  if (!language) return { path, file, code: null };
  const code = await remember(parsingOfFile, file, () =>
    earlier?.code?.language === language ? parseEdited(file.text, earlier.code) : parseCode(file.text, language),
  );
  return 'unparsed' in code ? { path, file, code: null, ...code } : { path, file, code };
}

/** Null when the file cannot be read as text. */
export async function readCodeFile(tree: Snapshot, path: string, earlier?: CodeFile | null): Promise<CodeFile | null> {
  const file = await readCited(tree, path);
  return 'text' in file ? parseCodeFile(path, file, earlier) : null;
}

/** A longer text is followed by its exact lines only. */
const MAX_CHARACTERS_AS_LINES = 2 ** 23;

export const lineTokensOf = rememberedWeakly(
  ({ text }: CitedFile): Tokens => linesOf(text.length > MAX_CHARACTERS_AS_LINES ? '' : text),
);

const outlines = new WeakMap<CitedFile, Outline>();

/** Null for a text that is too long. */
export const outlineOf = ({ path, file }: Pick<CodeFile, 'path' | 'file'>): Outline | null =>
  file.text.length > MAX_CHARACTERS_AS_LINES ? null : remember(outlines, file, () => new Outline(path, file.text));

/** What an excerpt is compared by: its code, else the words of its comments, else its lines. */
export type TokenKind = 'code' | 'words' | 'lines';

export function tokenKindOf({ code, file, span }: CodeExcerpt): TokenKind {
  const offsets = offsetsOf(file, span);
  if (!code?.parses(offsets)) return 'lines';
  if (lengthOf(code.overlapping(offsets)) > 0) return 'code';
  return lengthOf(code.words().overlapping(offsets)) > 0 ? 'words' : 'lines';
}

/** Null when they need a parse that the file does not have. */
export function tokensOf({ code, file }: CodeFile, kind: TokenKind): Tokens | null {
  if (kind === 'lines') return lineTokensOf(file);
  return kind === 'words' ? (code?.words() ?? null) : code;
}

/** Lines end before their last line break. */
export function offsetsOf(file: CitedFile, { unit, start, end }: Span): Range {
  return unit === 'lines'
    ? { start: file.offsetOfLine(start - 1), end: file.offsetOfLine(end) - 1 }
    : { start: file.offsetOfCharacter(start), end: file.offsetOfCharacter(end) };
}

export function spanOver(file: CitedFile, offsets: Range, unit: Span['unit']): Span {
  const [start, end] = [file.characterAtOffset(offsets.start), file.characterAtOffset(offsets.end)];
  return unit === 'characters' ? { unit, start, end } : linesOver(file, { unit: 'characters', start, end });
}

export function linesOver(file: CitedFile, span: Span): Span {
  const { start_line, end_line } = file.linesOf(span);
  return { unit: 'lines', start: start_line, end: end_line };
}

/** The offsets of the whole lines that these offsets touch. */
export const wholeLines = (file: CitedFile, offsets: Range): Range => offsetsOf(file, spanOver(file, offsets, 'lines'));
