import { once } from '../collections/memo.js';

/**
 * A pattern that is built on first use. For one with many Unicode properties, such as `\p{L}`: V8 looks each up three
 * times for a literal, even in a run that never uses it.
 */
export const lazyPattern = (source: string, flags: string): (() => RegExp) => once(() => new RegExp(source, flags));
