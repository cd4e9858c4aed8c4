import type { Doc } from '../model/document.js';
import type { Format } from '../model/format.js';
import type { Problem } from '../model/problem.js';
import type { Settings } from '../model/settings.schema.js';
import { firstError } from './rules.js';
import type { Source } from './source.js';

/** A file of one revision, parsed without reading any other file. */
export interface Reading {
  path: string;
  source: Source;
  format: Format | null;
  /** Null when the file is too broken to parse, or has no format. That of a prose format has no `json`. */
  doc: Doc<unknown> | null;
  problems: Problem[];
  /** The first error that refuses it. */
  refusal: Problem | null;
}

interface ReadingOptions {
  path: string;
  root: string;
  /** The format to parse it as when none recognises it, because another document names it as one. */
  namedAs?: Format | null;
}

export async function readingOf(source: Source, options: ReadingOptions, settings: Settings): Promise<Reading> {
  const { path, root, namedAs } = options;
  const { json } = source;
  const format = source.format ?? namedAs ?? null;
  const { data, problems } = await source.parseAs(format);
  const doc = data === undefined ? null : ({ path, root, json, data } as Doc<unknown>);
  return { path, source, format, doc, problems, refusal: firstError(problems, settings) ?? null };
}

/** Valid JSON that is in no known format, and that no document names as one. */
export function isUnrecognised(reading: Pick<Reading, 'source' | 'format'>): boolean {
  return reading.source.json !== null && reading.format === null;
}
