import type { Format } from '../model/format.js';
import { qaState } from './qa-state/index.js';
import { sealedRunRecord } from './sealed-run-record/index.js';

/** Tried in this order: the first to recognise a document has it. */
export const FORMATS: readonly Format[] = [sealedRunRecord, qaState];
