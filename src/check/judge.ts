import { matchInPasses } from '../compare/match.js';
import type { Problem } from '../model/problem.js';
import type { Diagnostic, Level } from '../model/report.js';
import type { Settings } from '../model/settings.schema.js';
import { levelOf } from './rules.js';

export interface Judged extends Pick<Diagnostic, 'level' | 'origin' | 'blocking'> {
  problem: Problem;
  refuses: boolean;
}

/** One document's problems on one side. */
interface FileProblems {
  path: string;
  problems: readonly Problem[];
}

/** A key that stays the same when a problem moves to another line or index, or its file is renamed. */
export function faultKey(problem: Problem, path: string, formerItems?: ReadonlyMap<string, string>): string {
  const { fault, rule, pointer, message } = problem;
  if (fault) return `${formerItems?.get(fault.item) ?? fault.item}\0${fault.part}`;
  const words = message.replaceAll(path, '').replace(/\[\d+\]|\/\d+\b/g, '');
  return `${rule}\0${pointer.replace(/\/\d+(?=\/|$)/g, '/')}\0${words}`;
}

/** Each base problem marks at most one head problem, of equal or lower gravity, as inherited. */
export function inheritedAmong(
  head: FileProblems,
  base: FileProblems,
  formerItems?: ReadonlyMap<string, string>,
): Set<Problem> {
  const keyed = ({ path, problems }: FileProblems, items?: ReadonlyMap<string, string>) =>
    problems.map((problem) => ({ problem, key: faultKey(problem, path, items), gravity: problem.fault?.gravity ?? 1 }));
  const { pairs } = matchInPasses(keyed(base), keyed(head, formerItems), [
    { name: 'place', repeats: true, key: ({ key, gravity, problem }) => `${gravity} ${problem.pointer} ${key}` },
    { name: 'gravity', repeats: true, key: ({ key, gravity }) => `${gravity} ${key}` },
    { name: 'fault', repeats: true, key: ({ key }) => key, allows: (before, now) => before.gravity >= now.gravity },
  ]);
  return new Set(pairs.map((pair) => pair.head.problem));
}

interface JudgeContext {
  settings: Settings;
  /** The problems found by parsing the document alone. An error among them refuses it. */
  fromParsing?: readonly Problem[];
  inherited?: ReadonlySet<Problem>;
  /** This change added the file or changed its bytes. */
  edited?: boolean;
}

/** Gives each problem its level and origin, and decides whether it blocks. Rules that are off are dropped. */
export function judge(problems: readonly Problem[], context: JudgeContext): Judged[] {
  const { settings, fromParsing, inherited, edited = false } = context;
  const parseProblems = new Set(fromParsing);
  const failOn = settings.fail_on ?? 'error';
  const fails = (level: Level): boolean => level === 'error' || level === failOn;
  return problems.flatMap((problem) => {
    const level = levelOf(problem, settings);
    if (level === 'off') return [];
    const origin = (problem.inherited ?? inherited?.has(problem)) ? 'inherited' : 'introduced';
    const refuses = level === 'error' && (problem.refuses === true || parseProblems.has(problem));
    const blocking = failOn !== 'never' && ((fails(level) && origin === 'introduced') || (refuses && edited));
    return { problem, level, origin, blocking, refuses };
  });
}
