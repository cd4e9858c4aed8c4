// An edit is not minor for a statement that names what it changed.
import type { MinorEdit } from '../../model/fate.js';

const ABOUT: Record<MinorEdit['kind'], RegExp | null> = {
  types: /(?<!(?:content|media|mime|file)[ -])\btype[sd]?\b|\b(?:annotat|cast(?:s|ing)?\b)/i,
  rename: null,
  logging:
    /\b(?:log(?:s|ged|ging|gers?|files?)?\b(?!-in\b)|print|output|console|std(?:out|err)|echo|audit|trac(?:e|ing)|warn|record(?:s|ed)\b|report(?:s|ed)\b)/i,
  versions: /\d/,
};

/** Types that a statement names in plain words. */
const PLAIN_TYPE = /^(str|int|bool|dict|decimal|float|list|bytes|optional|number|array)(?:ing|eger|ean|ionary)?s?$/i;

/** Another type is told from a plain word by its case: "the user" does not name `User`. */
function names(statement: string, { kind, names }: MinorEdit): boolean {
  const spelt = (word: string): string =>
    kind === 'types' ? (PLAIN_TYPE.exec(word)?.[1]?.toLowerCase() ?? word) : word.toLowerCase();
  // "a" is a name only in backticks.
  const words = new Set(statement.match(/[\p{L}\p{N}_]{2,}|(?<=`)\w(?=`)/gu)?.map(spelt));
  return names.some((name) => words.has(spelt(name.replace(/^[$#@]|[?!]$/g, ''))));
}

/** Whether the edits leave all of these statements as they were. */
export function isMinorFor(edits: readonly MinorEdit[], statements: readonly string[]): boolean {
  return !edits.some((edit) =>
    statements.some((statement) => ABOUT[edit.kind]?.test(statement) || names(statement, edit)),
  );
}
