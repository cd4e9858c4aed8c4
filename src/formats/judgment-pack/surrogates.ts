import { findInStrings, type StringFound } from '../../json/strings.js';
import type { Json } from '../../model/json.js';
import { hasFeature } from './versions.js';

/** The strings and names that hold half of a surrogate pair, if this version of the specification refuses that. */
export function loneSurrogates(value: Json, specVersion: unknown): StringFound<true>[] {
  return hasFeature(specVersion, 'wellFormedText') ? findInStrings(value, (text) => !text.isWellFormed() || null) : [];
}
