// The places in the repository that a package names.
import type { Span } from '../../../citations/cited-file.js';
import type { Doc } from '../../../model/format.js';
import { resolvePath, whyUnsafe } from '../../../text/paths.js';
import { type EvidencePackage, type KeyedRow, type Row, rowsOf } from '../package.js';
import { present } from '../spelling.js';

/** An evidence row, or the `repository_path` of a keyed row. */
export interface Citation {
  row: Row<'evidence'> | KeyedRow;
  /** From the repository's root, whatever the package's own root is. */
  path: string;
  /** Null cites the whole file or folder. */
  span: Span | null;
  symbol: string | null;
}

/** Leaves out unsafe paths and reversed ranges, which refuse the package and are never looked up. */
export function citationsOf(doc: Doc<EvidencePackage>): Citation[] {
  const citations = rowsOf(doc.data, 'evidence').flatMap((row) => evidenceCitation(doc, row) ?? []);
  for (const row of doc.data.keyed) {
    const path = repositoryPath(doc, present(row.value.repository_path));
    if (path !== null) citations.push({ row, path, span: null, symbol: null });
  }
  return citations;
}

/** The citations that these evidence keys stand for. */
export function citationsByKey(doc: Doc<EvidencePackage>, keys: readonly string[]): Citation[] {
  return keys.flatMap((key) => {
    const index = doc.data.evidenceByKey.get(key) ?? -1;
    const value = doc.data.document.evidence?.[index];
    return (value && evidenceCitation(doc, { collection: 'evidence', index, value })) ?? [];
  });
}

function evidenceCitation(doc: Doc<EvidencePackage>, row: Row<'evidence'>): Citation | null {
  const { start_line, end_line, symbol } = row.value;
  const path = repositoryPath(doc, row.value.path);
  const start = start_line ?? end_line;
  const span: Span | null = start == null ? null : { unit: 'lines', start, end: end_line ?? start };
  if (path === null || (span !== null && span.end < span.start)) return null;
  return { row, path, span, symbol: present(symbol) };
}

export function repositoryPath({ root }: Doc<EvidencePackage>, path: string | null): string | null {
  return path === null || whyUnsafe(path) !== null ? null : resolvePath(root, path);
}

/** A repository path as the package would write it; null when it lies outside the package's root. */
export function packagePath({ root }: Doc<EvidencePackage>, path: string): string | null {
  if (path === root) return '.';
  if (root === '') return path;
  return path.startsWith(`${root}/`) ? path.slice(root.length + 1) : null;
}

/** A citation is known by its path and symbol, else by its path and range. */
export function citationIdentity({ path, symbol, span }: Omit<Citation, 'row'>): string {
  return symbol === null ? `${path}\0${span?.start}-${span?.end}` : `${path}\0#${symbol}`;
}

/** `refund` of `shop.Billing#refund(int)`; null when there is no word in it. */
export function lastSegment(symbol: string): string | null {
  // Brackets within a name hold a receiver or type arguments. The first that remains opens its parameters.
  const [name = ''] = symbol.replace(/^[(<[]|[(<[][^()<>[\]]{0,200}[)>\]](?=\.|::|#)/g, '').split(/[(<[]/, 1);
  return name.split(/[^\p{L}\p{N}_$-]+/u).findLast((word) => /[\p{L}\p{N}]/u.test(word)) ?? null;
}
