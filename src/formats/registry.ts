import type { FormatName } from '../model/document.js';
import type { Format } from '../model/format.js';
import { evidencePackage } from './evidence-package/index.js';
import { findingsFormat, taxonomyFormat } from './findings/index.js';
import { judgmentCases, judgmentPack, judgmentProject } from './judgment-pack/index.js';
import { markdown } from './markdown/index.js';
import { qaState } from './qa-state/index.js';
import { sealedRunRecord } from './sealed-run-record/index.js';

/** Tried in this order: the first to recognise a document has it. */
export const FORMATS: readonly Format[] = [
  evidencePackage,
  findingsFormat,
  taxonomyFormat,
  sealedRunRecord,
  qaState,
  judgmentPack,
  judgmentCases,
  judgmentProject,
  markdown,
];

export const PROSE_FORMATS = FORMATS.flatMap((format) => (format.prose ? { format, prose: format.prose } : []));

/** The format that a file has by its name alone; null for one that is read as JSON. */
export const proseFormatOf = (path: string): Format | null =>
  PROSE_FORMATS.find(({ prose }) => prose.isFileName(path))?.format ?? null;

export function formatNamed<D>({ name }: FormatName<D>): Format<D> {
  const format = FORMATS.find((one) => one.name === name);
  if (!format) throw new Error(`No format is named ${name}.`);
  return format as Format<D>;
}
