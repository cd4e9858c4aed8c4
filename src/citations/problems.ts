import type { Problem } from '../model/problem.js';
import type { Unchecked } from '../model/report.js';
import { quote } from '../text/phrases.js';

type About = Omit<Problem, 'rule' | 'message'>;

interface NotChecked {
  problem: Problem;
  unchecked: Unchecked;
}

/** `unreadable` completes "The file …", with the remedy. */
export function unreadableCitation(path: string, unreadable: string, about: About): NotChecked {
  const message = `The cited file ${quote(path)} ${unreadable.replace(/\.$/, '')}.`;
  return {
    problem: { ...about, rule: 'citation/unreadable', message },
    unchecked: { pointer: about.pointer, reason: message },
  };
}

/** `reason` is that of a search that was not made, in which "it" is the file. */
export function unverifiableCitation(path: string, reason: string, about: About): NotChecked {
  const notChecked = `The citation of ${quote(path)} was not checked: ${reason.replace(/\.$/, '')}.`;
  const remedy = 'Look at the file yourself, and cite the path and place where the text is now.';
  return {
    problem: { ...about, rule: 'citation/unverifiable', message: `${notChecked} ${remedy}` },
    unchecked: { pointer: about.pointer, reason: notChecked },
  };
}
