import { grammarOf } from '../file-types.js';
import type { Language } from '../language.js';
import { cpp } from './cpp.js';
import { csharp } from './csharp.js';
import { go } from './go.js';
import { hcl } from './hcl.js';
import { java } from './java.js';
import { javascript, tsx, typescript } from './javascript.js';
import { json } from './json.js';
import { kotlin } from './kotlin.js';
import { php } from './php.js';
import { python } from './python.js';
import { ruby } from './ruby.js';
import { rust } from './rust.js';
import { shell } from './shell.js';
import { toml } from './toml.js';
import { yaml } from './yaml.js';

export const LANGUAGES = [
  python,
  javascript,
  typescript,
  tsx,
  go,
  rust,
  java,
  kotlin,
  csharp,
  cpp,
  ruby,
  php,
  shell,
  yaml,
  json,
  toml,
  hcl,
];

export function languageOf(path: string, text: string): Language | undefined {
  const grammar = grammarOf(path, text);
  return LANGUAGES.find((language) => language.grammar === grammar);
}
