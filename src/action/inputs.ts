import { DEFAULT_MAX_ANNOTATIONS } from '../github/publish.js';
import { CannotRun } from '../model/errors.js';
import type { FailOn } from '../model/settings.schema.js';
import { listed, quote } from '../text/phrases.js';
import { Suggester } from '../text/suggest.js';

export interface Inputs {
  token: string;
  /** Absent when the settings file decides, as is `failOn`. */
  files?: string[];
  failOn?: FailOn;
  checkName: string;
  comment: boolean;
  /** Absent when the workflow does not say whether comments are carried out. */
  commands?: boolean;
  sarifFile?: string;
  /** SARIF files of the code that is checked out. */
  scan?: string[];
  maxAnnotations: number;
  base?: string;
  head?: string;
}

export const FAIL_ON: readonly FailOn[] = ['error', 'warning', 'never'];

/** A line break, or a comma after `.json` and outside braces. Any other comma may be part of a name. */
const BETWEEN_GLOBS = /\n|(?<=\.json),(?![^{}\n]*\})/i;
/** A line break, or a comma or a space after a file's extension. */
const BETWEEN_SCANS = /\n|(?<=\.sarif|\.json)[, ]/i;

/** `input` gives an input's trimmed text, or `''`. Throws one line that names every bad input. */
export function readInputs(input: (name: string) => string): Inputs {
  const faults: string[] = [];
  const given = (name: string): string | undefined => input(name) || undefined;

  function oneOf<Word extends string>(name: string, words: readonly Word[]): Word | undefined {
    const text = input(name);
    const word = words.find((candidate) => candidate === text.toLowerCase());
    if (text !== '' && word === undefined) {
      const hint = new Suggester().didYouMean(text, words);
      faults.push(`The input ${name} is ${quote(text)}; expected ${listed(words, 'or')}.${hint}`);
    }
    return word;
  }

  function flag(name: string): boolean | undefined {
    const word = oneOf(name, ['true', 'false']);
    return word && word === 'true';
  }

  function count(name: string): number | undefined {
    const text = given(name);
    if (text === undefined) return undefined;
    if (!/^\d{1,9}$/.test(text)) faults.push(`The input ${name} is ${quote(text)}; expected a whole number from 0.`);
    return Number(text);
  }

  function list(name: string, between: RegExp): string[] | undefined {
    const items = input(name)
      .split(between)
      .flatMap((item) => item.trim() || []);
    return items.length > 0 ? items : undefined;
  }

  const token = input('token');
  if (token === '') faults.push("The input token is empty; leave it out to use the workflow's own token.");
  else if (/[^!-~]/.test(token)) faults.push('The input token holds a space or a line break; store the secret again.');
  const inputs: Inputs = {
    token,
    files: list('files', BETWEEN_GLOBS),
    failOn: oneOf('fail-on', FAIL_ON),
    checkName: given('check-name') ?? 'Evidence Check',
    comment: flag('comment') ?? false,
    commands: flag('commands'),
    scan: list('scan', BETWEEN_SCANS),
    sarifFile: given('sarif-file'),
    maxAnnotations: count('max-annotations') ?? DEFAULT_MAX_ANNOTATIONS,
    base: given('base'),
    head: given('head'),
  };
  if (faults.length > 0) throw new CannotRun(faults.join(' '));
  return inputs;
}
