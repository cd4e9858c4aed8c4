// Finds the scripts and targets that commands run.
import { childPath, tidyPath } from '../../text/paths.js';
import type { Runner, ScriptMention, Written } from './mention.js';
import { BUN_COMMAND, PACKAGE_MANAGER_COMMAND } from './vocabulary.js';

/** A command starts a line, or follows a prompt or another command. */
const COMMAND =
  /(?<=^|[;&|(])[ \t>]{0,40}(?:[$%] )?(?:(?:[A-Z_]+=\S{0,200}|sudo|time|uv run|poetry run) +){0,5}(?<program>cd|npm|pnpm|yarn|bun|make|just) +(?<rest>[^\n#;&|)]*)/gm;
/** These run it in some other folder. */
const ELSEWHERE = /(?:^|\s)(?:-[CFfrwd]|--(?:filter|workspaces?|prefix|cwd|dir|directory|file|justfile|recursive))\b/;
const NAME = /^\w[\w:./-]*$/;
const MAX_TARGETS = 10;

function scriptsRunBy(program: string, words: readonly string[]): string[] {
  if (program === 'make') return words.slice(0, MAX_TARGETS);
  if (program === 'just') return words.slice(0, 1);
  const [first = '', ...others] = words.filter((word) => !word.startsWith('-'));
  if (first === 'run' || first === 'run-script') return others.slice(0, 1);
  if (program === 'npm') return first === 'test' || first === 'start' ? [first] : [];
  return (program === 'bun' && BUN_COMMAND.test(first)) || PACKAGE_MANAGER_COMMAND.test(first) ? [] : [first];
}

export function scriptMentions(code: Written): ScriptMention[] {
  const mentions: ScriptMention[] = [];
  let folder = '';
  for (const { 0: whole, groups, index } of code.text.matchAll(COMMAND)) {
    const { program = '', rest = '' } = groups ?? {};
    const words = rest.trim().split(/\s+/);
    if (program === 'cd') folder = tidyPath(childPath(folder.slice(0, 1000), words[0] ?? ''));
    if (program === 'cd' || ELSEWHERE.test(rest.split(' -- ', 1)[0] ?? '')) continue;
    const runner: Runner = program === 'make' || program === 'just' ? program : 'npm';
    const start = code.start + index + whole.length - rest.length;
    for (const name of scriptsRunBy(program, words).filter((name) => NAME.test(name))) {
      const text = [program, ...words.slice(0, words.indexOf(name) + 1)].join(' ');
      mentions.push({ kind: 'script', text, start, runner, name, folder });
    }
  }
  return mentions;
}
