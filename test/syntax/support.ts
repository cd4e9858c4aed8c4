import { parseCode } from '../../src/syntax/flatten.js';
import { languageOf } from '../../src/syntax/languages/index.js';

export const parsed = (ending, text) => parseCode(text, languageOf(`a.${ending}`, text));

/** Equal for texts that differ only in layout. Null for one that is not parsed. */
export async function shapeOf(ending, text) {
  const code = await parsed(ending, text);
  return 'unparsed' in code ? null : code.slice(0, code.length);
}
