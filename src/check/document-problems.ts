// Problems about a document as a whole.

import { FORMATS } from '../formats/registry.js';
import type { Problem } from '../model/problem.js';
import type { Unchecked } from '../model/report.js';
import { SETTINGS_PATH } from '../model/settings.js';
import type { Settings } from '../model/settings.schema.js';
import { listed, quote } from '../text/phrases.js';
import type { DocumentPatterns } from './patterns.js';
import type { Reading } from './reading.js';

/** Above the default of 1, so that this error is not inherited from a base where the file was merely skipped. */
const GRAVITY_IF_EXPECTED = 2;

/** Whether the problem says that a file which should be a document is in no known format. */
export function isExpectedDocument({ rule, fault }: Problem): boolean {
  return rule === 'document/unrecognized' && fault?.gravity === GRAVITY_IF_EXPECTED;
}

export function unrecognised(path: string, before: Reading | null, wasGiven: boolean, settings: Settings): Problem {
  const expectedFormat = before?.format ?? FORMATS.find(({ suffix }) => suffix && path.toLowerCase().endsWith(suffix));
  const isExpected = expectedFormat !== undefined || wasGiven;
  const about = {
    rule: 'document/unrecognized',
    pointer: '',
    fault: { item: '', part: 'format', gravity: isExpected ? GRAVITY_IF_EXPECTED : 1 },
  };
  const found = 'The file is valid JSON in no known format';
  if (expectedFormat) {
    const why = before?.format ? 'at the base it was' : 'by its name it should be';
    const message = `${found}, though ${why} ${expectedFormat.name}. Restore the members that identify it: \`evidence-check schema ${expectedFormat.name}\` prints the shape.`;
    return { ...about, message };
  }
  if (wasGiven) {
    const names = FORMATS.filter(({ prose }) => !prose).map((format) => format.name);
    const message = `${found}; expected ${listed(names, 'or')}. \`evidence-check schema FORMAT\` prints the members that identify each.`;
    return { ...about, message };
  }
  const level = settings.rules?.[about.rule] ?? 'notice';
  const consequence = level === 'error' ? 'which the settings make an error' : 'so it was skipped';
  const message = `${found}, ${consequence}. If it is not a document, list it under "exclude" in ${SETTINGS_PATH}.`;
  return { ...about, message, ...(level === 'notice' && { level }) };
}

/** For a file that should be a document but is in no known format, when the settings lower that error. */
export const NOT_READ: Unchecked = {
  pointer: '',
  reason: 'The file should be a document but is in no known format, so nothing in it was checked.',
};

export function baseRefused(refusal: Problem): Problem {
  const message = `No changes are listed, because the base's version is refused (${refusal.rule}): ${refusal.message}`;
  return { rule: 'document/base-refused', message, pointer: '' };
}

export function deleted(path: string): Problem {
  const message = `The document ${quote(path, 200)} is gone, or has moved to a path that no pattern matches, so nothing checks it any more. If that is not intended, restore it or add its new path to "files".`;
  return { rule: 'document/deleted', message, pointer: '' };
}

export function replaced(base: Reading, head: Reading): Problem {
  const message = `The ${base.format?.name} document that was here is gone: the file now holds ${head.format?.name}. If that is not intended, restore it and give the new document a path of its own.`;
  return { ...deleted(base.path), message };
}

export function unmatched(format: string): Problem {
  const message = `The file is in the format ${format}, but no pattern matches it, so it was not checked. Add it to "files" in ${SETTINGS_PATH}, or to "exclude" if it is not meant to be.`;
  return { rule: 'document/unmatched', message, pointer: '' };
}

export function noneFound({ lists, exclude }: DocumentPatterns): Problem {
  const quoted = (patterns: readonly string[]): string[] => [...new Set(patterns)].map((pattern) => quote(pattern));
  const outside = exclude.length === 0 ? '' : ` outside ${listed(quoted(exclude), 'and', 30)}`;
  const message = `No documents were found, so nothing was checked: no file${outside} matches ${listed(quoted(lists.flat()), 'or', 30)}. Patterns start at the repository's root and skip what git ignores. Set "files" in ${SETTINGS_PATH}, or write a first document with \`evidence-check prompt package\`.`;
  return { rule: 'document/none-found', message, pointer: '' };
}
