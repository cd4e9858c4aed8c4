import type { ParsedJson } from './json.js';
import type { Problem } from './problem.js';

/** Lets a format's code refer to the format without importing its registry entry, which would be a cycle. */
export interface FormatName<D = unknown> {
  name: string;
  /** Never set. It carries the type of a document's data. */
  data?: D;
}

/** A parsed document, whether or not it is JSON. */
export interface AnyDoc<D> {
  path: string;
  /** The folder that its paths start from; `''` is the repository's root. */
  root: string;
  /** Shared by both sides when the bytes are the same, so never changed after `parse`. */
  data: D;
}

/** A document as a JSON format sees it. The reader of a `Prose` format takes `AnyDoc`. */
export interface Doc<D> extends AnyDoc<D> {
  json: ParsedJson;
}

export interface Parsed<D> {
  /** Absent when the shape is too broken to go on. A problem of a `fixed` rule must then say why. */
  data?: D;
  problems: Problem[];
}

/** Why a document cannot be loaded. */
export interface Unusable {
  /** Completes "The file …", such as "does not exist" or "is refused". */
  unusable: string;
  cause: 'missing' | 'refused' | 'other-format';
}

export type JsonInput = { path: string } & ({ json: ParsedJson } | { problems: Problem[] });
