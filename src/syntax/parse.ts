import { counted } from '../text/phrases.js';
import type { Code } from './code.js';
import { flatten } from './flatten.js';
import type { Language } from './language.js';
import { MAX_PARSED_CHARACTERS, parserFor, type Unparsed } from './parser.js';

export async function parseCode(source: string, language: Language): Promise<Code | Unparsed> {
  if (source.length > MAX_PARSED_CHARACTERS) {
    return { unparsed: `is over the parser's limit of ${counted(MAX_PARSED_CHARACTERS, 'character')}` };
  }
  const tree = (await parserFor(language))(source);
  return 'unparsed' in tree ? tree : flatten(tree, language);
}
