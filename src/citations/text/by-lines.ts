// What became of an excerpt that has no syntax to go by. Its place is the headers that it is under in the file's outline.
import { remember } from '../../collections/memo.js';
import type { Header, Outline } from '../../syntax/outline.js';
import type { CitedFile, Span } from '../cited-file.js';
import { type CodeExcerpt, type CodeFile, linesOver, lineTokensOf, offsetsOf, outlineOf } from './code-file.js';
import { itemsIn } from './indentation.js';
import { type Clues, type Judgement, type LinesScope, LOST } from './judgement.js';
import { findSpan, select } from './token-search.js';

/** Only trailing white space and blank lines are layout. */
export function judgeLines(old: CodeExcerpt, now: CodeFile, { exact, allowance }: Clues): Judgement {
  const find = (scope?: LinesScope): Span | null => {
    const [was, is] = [select(old, lineTokensOf(old.file)), { file: now.file, tokens: lineTokensOf(now.file) }];
    const tokens = scope && {
      old: was.tokens.overlapping(offsetsOf(old.file, scope.old)),
      now: is.tokens.overlapping(offsetsOf(now.file, scope.now)),
    };
    return findSpan(was, is, allowance, tokens);
  };
  const copy = exact ?? find();
  if (copy === null) return LOST;
  const [before, after] = [outlineOf(old), outlineOf(now)];
  if (!before || !after) return { state: 'found', span: copy };

  const isProse = after.isMarkdown;
  const left = sectionLeft(old, { ...now, span: copy });
  const span = left ? find(left) : copy;
  // In prose, a paragraph also comes under another heading when that is put above it.
  if (span === null)
    return { state: 'lost', scope: left, ...(isProse && { unlessEdited: { state: 'found', span: copy } }) };

  const [wasHidden, isHidden] = [isInComment(before, old), isInComment(after, { ...now, span })];
  if (wasHidden !== isHidden) {
    return {
      state: 'changed',
      span,
      loss: { kind: isHidden ? 'commented-out' : 'uncommented' },
      isSuccessor: wasHidden,
    };
  }
  const grown = isProse ? null : grownItem(old, { ...now, span });
  return grown
    ? { state: 'changed', span: grown, loss: { kind: 'edited' }, isSuccessor: true }
    : { state: 'found', span };
}

function isInComment(outline: Outline, { file, span }: CodeExcerpt): boolean {
  const { start, end } = offsetsOf(file, span);
  return outline.isInComment(start + file.text.slice(start, end).search(/\S/));
}

/** Lines that were exactly one item stand for all of it, even for what is added at its end. */
function grownItem(old: CodeExcerpt, now: CodeExcerpt): Span | null {
  if (old.span.unit !== 'lines') return null;
  const [[was], [is]] = [itemsIn(old.file, old.span), itemsIn(now.file, now.span)];
  return was?.end === old.span.end && is && is.end > now.span.end ? { ...now.span, end: is.end } : null;
}

const pathOf = (headers: readonly { text: string }[]): string => headers.map(({ text }) => text).join('\n');

const headersAbove = (excerpt: CodeExcerpt): Header[] =>
  outlineOf(excerpt)?.headersAbove(linesOver(excerpt.file, excerpt.span)) ?? [];

const sectionsOfFile = new WeakMap<CitedFile, Map<string, Span[]>>();

/** Each header with the lines under it, by the path of headers that leads to it. */
function sectionsOf(version: CodeFile): Map<string, Span[]> {
  return remember(sectionsOfFile, version.file, () => {
    const [byPath, byLine] = [new Map<string, Span[]>(), new Map<number, Span>()];
    for (let end = 1; end <= version.file.lineCount; end++) {
      const headers = outlineOf(version)?.headersAbove({ start: end, end }) ?? [];
      for (const [depth, { line }] of headers.entries()) {
        const section = remember(byLine, line, (): Span => ({ unit: 'lines', start: line, end: line }));
        if (section.end === line) remember(byPath, pathOf(headers.slice(0, depth + 1)), () => []).push(section);
        section.end = end;
      }
    }
    return byPath;
  });
}

/** Where a header repeats, as `<user>` does, the first line under it tells its sections apart. */
function firstLineOf({ file }: CodeFile, header: number): string {
  return header < file.lineCount ? file.lines(header, header + 1).trim() : '';
}

/** The section that the excerpt was in, when that still exists and the copy is not in it. */
function sectionLeft(old: CodeExcerpt, copy: CodeExcerpt): LinesScope | null {
  const [was, is] = [headersAbove(old), headersAbove(copy)];
  const shared = was.findIndex(({ text }, depth) => text !== is[depth]?.text);
  for (const [depth, { line }] of [...was.entries()].reverse()) {
    const isRenamed = shared !== -1 && depth >= shared;
    const first = firstLineOf(old, line);
    const isAlike =
      first === firstLineOf(copy, is[depth]?.line ?? 0) || line + 1 >= linesOver(old.file, old.span).start;
    if (!isRenamed && isAlike) continue;
    const [olds = [], nows = []] = [old, copy].map((version) =>
      sectionsOf(version)
        .get(pathOf(was.slice(0, depth + 1)))
        ?.filter(({ start }) => isRenamed || firstLineOf(version, start) === first),
    );
    const index = olds.findIndex(({ start }) => start === line);
    // Where there are fewer than before, its own may be the one that was renamed.
    if (index !== -1 && nows.length >= olds.length) return { old: olds[index] as Span, now: nows[index] as Span };
  }
  return null;
}
