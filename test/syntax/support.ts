import { parseCode } from '../../src/syntax/flatten.js';
import { languageOf } from '../../src/syntax/languages/index.js';

export const parsed = (ending, text) => parseCode(text, languageOf(`a.${ending}`, text));
