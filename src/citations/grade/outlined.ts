// Causes that the text alone shows: a file's first lines, and the headers and keys of a file that is not parsed.
import { groupBy } from '../../collections/groups.js';
import { remember, rememberedWeakly } from '../../collections/memo.js';
import type { Cause } from '../../model/fate.js';
import { DECORATOR, type Header } from '../../syntax/outline.js';
import type { CitedFile } from '../cited-file.js';
import type { TextFile } from '../text/changed-files.js';
import { offsetsOf, outlineOf } from '../text/code-file.js';
import { added, changed, citedOf, pieceOf, removed, type Subject } from './causes.js';
import type { Pair, Piece } from './source.js';
import { subtract } from './subtract.js';

type Excerpt = Piece<TextFile>;

/** Files in which the last of two equal keys wins. */
const SETTINGS =
  /\.(?:ini|cfg|co?nf|mk|properties|env|tfvars|ya?ml|json|toml)$|(?:^|\/)(?:\.env(?:\.\w+)?|\.npmrc|\.editorconfig|Makefile|Dockerfile)$/;
const KEY =
  /(?<=^\s{0,80}(?:(?:export|ENV|ARG) )?["']?)\w[\w.-]{0,200}(?=["']?\s*[=:])|^(?:USER|CMD|ENTRYPOINT|HEALTHCHECK)\b/;
/** A function is known by its name, and not by its whole signature. */
const DEFINITION = /\b(?:defp?|func?|fn|function|sub)\s+[\w.]+(?=\s*[(<[])/;
/** A key comes early in its line. */
const MAX_READ = 300;
const ELSE = /^\}?\s*(?:else|elif|elsif|elseif)\b/;
const DIRECTIVE = /^\s*#\s*(if(?:n?def)?|el(?:se)?if|else|endif)\b/;
const MAX_PRELUDE = 50;
const SHEBANG = /^#!(?!\[).*/;
/** `gofmt` writes the first from the second. */
const BUILD_LINES = [/^\/\/go:build .*/m, /^\/\/ ?\+build .*/m];

const linePiece = (source: TextFile, line: number): Excerpt =>
  pieceOf(source, offsetsOf(source.file, { unit: 'lines', start: line, end: line }));

const withoutSpacing = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .replace(/ ?([^\w ]) ?/g, '$1')
    .trim();

function difference(subject: Subject, old: Excerpt | null, now: Excerpt | null, user: Excerpt): Cause[] {
  const textOf = (piece: Excerpt): string => withoutSpacing(piece.source.file.text.slice(piece.start, piece.end));
  if (old && now) return textOf(old) === textOf(now) ? [] : [changed(subject, old, now)];
  return old ? [removed(subject, old, user)] : now ? [added(subject, now)] : [];
}

const buildLinesOf = rememberedWeakly(({ text }: CitedFile) => {
  const head = text.slice(0, Math.max(0, text.search(/^package /m)));
  return BUILD_LINES.map((pattern) => pattern.exec(head));
});

/** A definition that moves to another file leaves its `#!` line behind. */
export function fileLineCauses({ old, now }: Pair<Excerpt>, hasLeftFile: boolean): Cause[] {
  const compare = (name: string, find: (file: CitedFile) => RegExpExecArray | null | undefined): Cause[] => {
    const [was = null, is = null] = [old, now].map(({ source }) => {
      const match = find(source.file);
      return match ? pieceOf(source, { start: match.index, end: match.index + match[0].length }) : null;
    });
    return difference({ kind: 'file-line', name }, was, is, now);
  };
  const form = old.source.path.endsWith('.go')
    ? Number(!buildLinesOf(old.source.file)[0] && !!buildLinesOf(old.source.file)[1])
    : null;
  return [
    ...(hasLeftFile ? [] : compare('#!', ({ text }) => SHEBANG.exec(text))),
    ...(form === null ? [] : compare('//go:build', (file) => buildLinesOf(file)[form])),
  ];
}

const headersAbove = (source: TextFile, start: number, end = start): Header[] =>
  outlineOf(source)?.headersAbove({ start, end }) ?? [];

/** A header, after the decorators above it, or after the `if` that it is the `else` of. */
function withPrelude(source: TextFile, header: Header): Header[] {
  const headers = [header];
  for (let first = header; first.line > 1 && headers.length < MAX_PRELUDE; first = headers[0] as Header) {
    const above = { line: first.line - 1, text: source.file.lines(first.line - 2, first.line - 1).trim() };
    const earlier = ELSE.test(first.text)
      ? outlineOf(source)?.headerBefore(first.line)
      : DECORATOR.test(above.text) && !first.text.startsWith('[') && above;
    if (!earlier) break;
    headers.unshift(earlier);
  }
  return headers;
}

interface Directive extends Header {
  outer: Directive | null;
}

/** For each line, the `#if`, `#elif` or `#else` that is in force there. */
const directivesOf = rememberedWeakly(({ text }: CitedFile) => {
  let open: Directive | null = null;
  // Elsewhere, `#if` may start a comment.
  return (text.includes('#endif') ? text.split('\n') : []).map((line, index) => {
    const around = open;
    const [, keyword = ''] = DIRECTIVE.exec(line.slice(0, MAX_READ)) ?? [];
    if (keyword === 'endif') {
      while (open && !/^#\s*if/.test(open.text)) open = open.outer;
      open = open?.outer ?? null;
    } else if (keyword) open = { line: index + 1, text: line.trim().replace(/\s*\/[/*].*/, ''), outer: open };
    return around;
  });
});

function directivesAbove(file: CitedFile, line: number): Header[] {
  const headers: Header[] = [];
  for (let one = directivesOf(file)[line - 1]; one && headers.length < MAX_PRELUDE; one = one.outer)
    headers.unshift(one);
  return headers;
}

export function headerCauses({ old, now }: Pair<Excerpt>): Cause[] {
  const [was = [], is = []] = [old, now].map((piece) => {
    const { start_line, end_line } = citedOf(piece);
    const headers = headersAbove(piece.source, start_line, end_line);
    return [
      ...directivesAbove(piece.source.file, start_line),
      ...headers.flatMap((one) => withPrelude(piece.source, one)),
    ];
  });
  const keyOf = ({ text }: Header): string => withoutSpacing(DEFINITION.exec(text)?.[0] ?? text);
  const [gone, fresh] = [subtract(was, is, keyOf), subtract(is, was, keyOf)];
  return Array.from({ length: Math.max(gone.length, fresh.length) }, (_, at) => {
    const [before, after] = [gone[at], fresh[at]];
    const subject = { kind: 'owner', name: (before ?? after)?.text ?? '' } as const;
    return difference(
      subject,
      before ? linePiece(old.source, before.line) : null,
      after ? linePiece(now.source, after.line) : null,
      now,
    );
  }).flat();
}

const keyLines = new WeakMap<CitedFile, { keys: (string | null)[]; lines: Map<string, number[]> }>();

/** The lines below the excerpt that set one of its keys again, under the same headers. */
function laterKeys(piece: Excerpt): number[] {
  const { source } = piece;
  const { keys, lines } = remember(keyLines, source.file, ({ text }) => {
    const keys = text.split('\n').map((line, index) => {
      const key = KEY.exec(line.slice(0, MAX_READ))?.[0];
      return key ? `${headersAbove(source, index + 1).at(-1)?.line} ${key}` : null;
    });
    return { keys, lines: groupBy(keys.keys(), (index) => keys[index]) };
  });
  const { start_line, end_line } = citedOf(piece);
  const later = keys.slice(start_line - 1, end_line).flatMap((key) => lines.get(key ?? '') ?? []);
  return later.map((index) => index + 1).filter((line) => line > end_line);
}

export function laterKeyCauses({ old, now }: Pair<Excerpt>): Cause[] {
  if (!SETTINGS.test(now.source.path) || !outlineOf(old.source) || !outlineOf(now.source)) return [];
  return laterKeys(now)
    .slice(laterKeys(old).length)
    .map((line) => {
      const name = KEY.exec(now.source.file.lines(line - 1, line))?.[0] ?? '';
      return added({ kind: 'override', name }, linePiece(now.source, line));
    });
}
