// The lines that stand where an excerpt stood.
import { lengthOf } from '../../collections/ranges.js';
import type { CitedFile, Span } from '../cited-file.js';
import { asOneHunk } from '../line-diff.js';
import { Alignment } from './alignment.js';
import { type CodeExcerpt, type CodeFile, linesOver } from './code-file.js';
import type { InFile, Lost } from './file-diff.js';
import type { LinesScope } from './judgement.js';

/**
 * What git's diff shows, if that is within the definition or section that held the excerpt. The diff may instead have
 * paired it with a copy elsewhere, or lost track of a definition that moved. Then the two versions of that are compared.
 */
export function whatReplaced(
  old: CodeExcerpt,
  now: CodeFile,
  exact: InFile | null,
  scope: LinesScope | null,
): Omit<Lost, 'state'> {
  const cited = linesOver(old.file, old.span);
  if (
    exact?.state === 'lost' &&
    (!scope || (exact.lines.end >= scope.now.start - 1 && exact.lines.start <= scope.now.end + 1))
  ) {
    return exact;
  }
  const gapAt = (line: number) => ({
    lines: { unit: 'lines', start: line, end: line - 1 } as const,
    replacement: null,
  });
  if (!scope) return gapAt(cited.start);

  const linesIn = (file: CitedFile, span: Span): string[] =>
    (file.excerpt(span) ?? '').split('\n').map((line) => line.trim());
  const alignment = Alignment.ofLines(asOneHunk(linesIn(old.file, scope.old), linesIn(now.file, scope.now)));
  const range = {
    start: Math.max(0, cited.start - scope.old.start),
    end: Math.min(cited.end, scope.old.end) - scope.old.start + 1,
  };
  const added = alignment.replacement(range);
  if (lengthOf(added) <= 0) return gapAt(scope.now.start + added.start);
  const lines: Span = { unit: 'lines', start: scope.now.start + added.start, end: scope.now.start + added.end - 1 };
  return { lines, replacement: { span: lines, isShared: alignment.isShared(range) } };
}
