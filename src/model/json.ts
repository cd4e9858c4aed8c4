export type Json = null | boolean | number | string | Json[] | { [member: string]: Json };

export type JsonObject = { [member: string]: Json };

/** Both count from 1. A column counts UTF-16 code units, as editors and SARIF do. */
export interface Position {
  line: number;
  column: number;
}

/** The offsets where the large outer containers of a JSON text start, in ascending order, and where each ends. */
export interface Jumps {
  starts: readonly number[];
  ends: readonly number[];
}

export interface JsonText {
  /** Decoded, without its byte order mark. Line ends are as they were saved. */
  text: string;
  /** Lets a search for a position skip whole containers. */
  jumps?: Jumps;
}

/** A file that is strict JSON. */
export interface ParsedJson extends JsonText {
  value: Json;
  encoding: Encoding;
  byteLength: number;
}

export type Encoding = 'utf-8' | 'utf-8-bom' | 'utf-16le' | 'utf-16be';

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const isContainer = (value: Json): value is Json[] | JsonObject => typeof value === 'object' && value !== null;

const NOTHING: readonly Json[] = [];

/** For a document whose shape may be wrong: anything but an array has no items. */
export function itemsOf(list: Json | undefined): readonly Json[] {
  return Array.isArray(list) ? list : NOTHING;
}
