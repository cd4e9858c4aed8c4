import { parseArgs } from 'node:util';
import { CannotRun } from '../model/errors.js';
import { listed, quote } from '../text/phrases.js';
import { Suggester } from '../text/suggest.js';
import { type Option, type Usage, usageOf } from './usage.js';

export interface Arguments {
  /** Their number has been checked against the command's usage. */
  operands: string[];
  has(option: string): boolean;
  value(option: string): string | undefined;
  values(option: string): string[];
}

/** The name that the word is a typo for, or else the only name that starts with it. */
export function closestName(word: string, names: readonly string[]): string | undefined {
  const completions = names.filter((name) => name.startsWith(word));
  return new Suggester().nearest(word, names) ?? (completions.length === 1 ? completions[0] : undefined);
}

export function parseArguments(name: string, command: Usage, args: readonly string[]): Arguments {
  const types = Object.entries(command.options).map(([flag, { value }]) => [
    flag,
    { type: value ? 'string' : 'boolean' },
  ]);
  // Strict mode is off because the errors below are more helpful than Node's.
  const { tokens } = parseArgs({ args, options: Object.fromEntries(types), strict: false, tokens: true });
  const given = new Map<string, string[]>();
  const positionals: string[] = [];
  let list = positionals;
  for (const token of tokens) {
    if (token.kind === 'positional') list.push(token.value);
    if (token.kind !== 'option') continue;
    const option = Object.hasOwn(command.options, token.name) ? command.options[token.name] : undefined;
    if (!option) throw unknownFlag(name, command, (args[token.index] ?? '').replace(/=.*/s, ''));
    const values = given.get(token.name) ?? [];
    if (values.length > 0 && option.value && !option.repeats)
      throw new CannotRun(`--${token.name} is given twice. Keep one.`);
    const isNextFlag = !option.verbatim && !token.inlineValue && token.value?.startsWith('--');
    values.push(checkedValue(token.name, option, isNextFlag ? undefined : token.value));
    given.set(token.name, values);
    list = option.takesList ? values : positionals;
  }

  const [least, most] = command.takes;
  const extra = positionals[most];
  if (positionals.length < least || extra !== undefined) {
    const fault = extra === undefined ? `needs ${command.operands}` : `does not take ${quote(extra)}`;
    throw new CannotRun(`\`${name}\` ${fault}. Usage: ${usageOf(name, command)}`);
  }
  const missing = Object.keys(command.options).find((flag) => command.options[flag]?.required && !given.has(flag));
  if (missing) throw new CannotRun(`\`${name}\` needs --${missing}. Usage: ${usageOf(name, command)}`);
  return {
    operands: positionals,
    has: (flag) => given.has(flag),
    value: (flag) => given.get(flag)?.[0],
    values: (flag) => given.get(flag) ?? [],
  };
}

function unknownFlag(name: string, command: Usage, written: string): CannotRun {
  const guess = closestName(written.replace(/^-+/, ''), [...Object.keys(command.options), 'help']);
  const remedy = guess ? `Did you mean --${guess}?` : `\`evidence-check ${name} --help\` lists its flags.`;
  return new CannotRun(`\`${name}\` has no flag ${quote(written)}. ${remedy}`);
}

function checkedValue(
  flag: string,
  { value: placeholder, choices, verbatim }: Option,
  value: string | undefined,
): string {
  if (!placeholder) {
    if (value !== undefined) throw new CannotRun(`--${flag} takes no value. Remove the "=" and what follows it.`);
    return '';
  }
  if (value === undefined || (value === '' && !verbatim))
    throw new CannotRun(`--${flag} needs a value: ${choices ? listed(choices, 'or') : placeholder}.`);
  if (!choices || choices.includes(value)) return value;
  const guess = closestName(value, choices);
  throw new CannotRun(
    `--${flag} takes ${listed(choices, 'or')}, not ${quote(value)}.${guess ? ` Did you mean "${guess}"?` : ''}`,
  );
}
