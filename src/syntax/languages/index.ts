import { fileNameOf } from '../../text/paths.js';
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

const BY_ENDING = new Map(LANGUAGES.flatMap((language) => language.endings.map((ending) => [ending, language])));

const endingOf = (path: string): string => /\.([^.]+)$/.exec(fileNameOf(path))?.[1]?.toLowerCase() ?? '';

/** By the file's ending or, when it has none, by its `#!` line. */
export function languageOf(path: string, text: string): Language | undefined {
  const ending = endingOf(path);
  if (ending !== '') return BY_ENDING.get(ending);
  const [line] = /^#!.{0,200}/.exec(text) ?? [''];
  return LANGUAGES.find(({ interpreter }) => interpreter?.test(line));
}

/** Equal for files that code can move between: those of one language, or else with one ending. */
export function familyOf(path: string): string {
  const language = BY_ENDING.get(endingOf(path));
  return language ? (language.family ?? language.grammar) : `.${endingOf(path)}`;
}
