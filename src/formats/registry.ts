import type { Format } from '../model/format.js';

/** Tried in this order: the first to recognise a document has it. */
export const FORMATS: readonly Format[] = [];
