// Which grammar reads a file. It is apart from the languages' rules, which a run that parses nothing does not load.
import { fileNameOf } from '../text/paths.js';

const ENDINGS = {
  python: 'py pyi pyw',
  javascript: 'js jsx mjs cjs',
  typescript: 'ts mts cts',
  tsx: 'tsx',
  go: 'go',
  rust: 'rs',
  java: 'java',
  kotlin: 'kt kts',
  'c-sharp': 'cs',
  cpp: 'c h cc cpp cxx c++ hh hpp hxx h++ ipp inl',
  ruby: 'rb rake gemspec ru',
  php: 'php phtml',
  bash: 'sh bash',
  yaml: 'yaml yml',
  json: 'json jsonc',
  toml: 'toml',
  hcl: 'hcl tf tfvars tofu nomad',
};

const INTERPRETERS = {
  python: /\bpython/,
  javascript: /\bnode\b/,
  ruby: /\bruby/,
  php: /\bphp/,
  bash: /\b(?:ba|da)?sh\b/,
};

const BY_ENDING = new Map(
  Object.entries(ENDINGS).flatMap(([grammar, endings]) => endings.split(' ').map((ending) => [ending, grammar])),
);

const endingOf = (path: string): string => /\.([^.]+)$/.exec(fileNameOf(path))?.[1]?.toLowerCase() ?? '';

/** By the file's ending or, when it has none, by its `#!` line. */
export function grammarOf(path: string, text = ''): string | undefined {
  const ending = endingOf(path);
  if (ending !== '') return BY_ENDING.get(ending);
  const [line] = /^#!.{0,200}/.exec(text) ?? [''];
  return Object.entries(INTERPRETERS).find(([, interpreter]) => interpreter.test(line))?.[0];
}

export const familyOfGrammar = (grammar: string): string =>
  grammar === 'typescript' || grammar === 'tsx' ? 'javascript' : grammar;

/** Equal for files that code can move between: those of one language, or else with one ending. */
export function familyOf(path: string): string {
  const ending = endingOf(path);
  return familyOfGrammar(BY_ENDING.get(ending) ?? `.${ending}`);
}
