// Whether a change wrote or affected some code of its head.
import { readCited } from '../../citations/cited-file.js';
import { type Following, follow } from '../../citations/follow.js';
import { followPath, isSameFile } from '../../citations/follow-path.js';
import { gradeFate } from '../../citations/grade/index.js';
import { linesOverlap } from '../../citations/place.js';
import { Search } from '../../citations/search.js';
import { citedOf, stands } from '../../citations/status.js';
import { remembered } from '../../collections/memo.js';
import { type Cause, isIntact, type Origin, type Place, type Status } from '../../model/citation.js';
import type { Cited } from '../../model/report.js';
import type { Sides } from '../../model/side.js';
import type { Snapshot } from '../../model/snapshot.js';
import { RULES } from './citations.js';
import type { Finding } from './findings.schema.js';
import { messageOf } from './gist.js';
import { intactOf, type Located, pathOf } from './located.js';
import { followFile, mayBeAboutFile } from './whole-file.js';

/** `left-pad` and `4.2.1` are one word each. */
const wordsOf = (text: string): Set<string> => new Set(text.match(/\w+(?:[.-]\w+)*/g));

export function followingFindings({ history }: Sides['head']): Following {
  return {
    search: new Search(history),
    isDeep: true,
    outlives: (edits) => edits.every(({ kind }) => RULES.minorEdits.includes(kind)),
  };
}

export class ChangedCode {
  readonly #following: Following;

  constructor(readonly sides: Sides) {
    this.#following = followingFindings(sides.head);
  }

  /** For a file of the head. To rename it is no edit. */
  readonly editsFile = remembered(async (path: string): Promise<boolean> => {
    const { base, head } = this.sides;
    const was = await followPath(path, head.tree, base.tree, head.history);
    return !(await isSameFile(head.tree, base.tree, path, was.state === 'moved' ? was.path : path));
  });

  readonly #writesFile = remembered(
    async (path: string) => !stands((await followFile(path, this.sides.head.tree, this.sides.base)).status),
  );

  /**
   * A new version of a scanner may word a problem anew. It is another problem all the same when the new message names
   * something that the change puts in the file: "Package: faker" became "Package: server".
   */
  async addsSubjectOf(one: Located, earlier: Finding): Promise<boolean> {
    if (one.finding.rationale === earlier.rationale) return false;
    const said = wordsOf(messageOf(earlier));
    return (await this.#subjects(one, 'added')).some((word) => !said.has(word));
  }

  /** To upgrade faker fixes "Package: faker 1.0", though line 1 of the lock file stays as it is. */
  async removesSubjectOf(one: Located): Promise<boolean> {
    return (await this.#subjects(one, 'removed')).length > 0;
  }

  /** The words of a message about a file that the change puts in that file, or takes out of it. */
  async #subjects(one: Located, how: 'added' | 'removed'): Promise<string[]> {
    const path = pathOf(one);
    if (!path || !mayBeAboutFile(one.finding) || !(await this.editsFile(path))) return [];
    const words = (await this.#editedWords(path))?.[how];
    return [...wordsOf(messageOf(one.finding))].filter((word) => words?.has(word));
  }

  readonly #editedWords = remembered(async (path: string) => {
    const { base, head } = this.sides;
    const [before, after] = await Promise.all([readCited(base.tree, path), readCited(head.tree, path)]);
    if (!('text' in before && 'text' in after)) return null;
    const [was, is] = [wordsOf(before.text), wordsOf(after.text)];
    const onlyIn = (one: Set<string>, other: Set<string>) => new Set([...one].filter((word) => !other.has(word)));
    return { added: onlyIn(is, was), removed: onlyIn(was, is) };
  });

  /**
   * Whether the change wrote or affected any of the finding's code.
   * A scanner's result that the base has no record of `mayBeOld`. A new `if` or `try` around it does not make it new.
   */
  async includes({ statuses, file }: Located, mayBeOld = false): Promise<boolean> {
    if (file) return this.#writesFile(file);
    const each = statuses.map((status) => {
      const intact = intactOf(status);
      // Which of several copies is meant is not known, so any of them may be new.
      return intact
        ? this.#writes(intact.now, intact.cited, mayBeOld)
        : status.state === 'ambiguous' && this.editsFile(status.path);
    });
    return (await Promise.all(each)).includes(true);
  }

  /** The place is followed back to find its code in the base. What that code rests on is compared forwards. */
  async #writes(place: Place, lines: Cited, mayBeOld: boolean): Promise<boolean> {
    const { base, head } = this.sides;
    const followed = async (from: Origin, to: Snapshot): Promise<Status> => {
      const status = await follow(from, to, this.#following);
      return mayBeOld ? despiteNesting(from, to, status) : status;
    };
    let origin = place;
    if (!(await isSameFile(base.tree, head.tree, place.path))) {
      const back = await followed({ tree: head.tree, place }, base.tree);
      if (!isIntact(back)) return !stands(back);
      origin = back.now as Place;
    }
    const step = await followed({ tree: base.tree, place: origin }, head.tree);
    const cited = citedOf(step);
    if (cited !== null && !(cited.path === lines.path && linesOverlap(cited, lines))) return true;
    if (!isIntact(step)) return !stands(step);
    return (step.causes ?? []).some((cause) => !(mayBeOld && onlyGuards(cause, lines)));
  }
}

/** Code that only entered or left a block counts as intact. That block is then among its causes. */
async function despiteNesting({ tree, place }: Origin, to: Snapshot, status: Status): Promise<Status> {
  const now = status.state === 'stale' && status.loss.kind === 'nesting' ? status.successor : null;
  if (now?.kind !== 'code' || place.kind !== 'code') return status;
  return gradeFate({ tree, place }, to, { state: 'reformatted', now, cited: now });
}

/** A new condition only makes the code run less often, and a handler below it runs after it. Neither adds a problem. */
function onlyGuards({ kind, change, name, cited }: Cause, lines: Cited): boolean {
  if (kind !== 'condition') return false;
  const isHandler = /^(?:except|catch|rescue)$/.test(name) && cited.start_line > lines.end_line;
  return isHandler || (change === 'added' && /^(?:if|unless|elif|else|try|begin)$/.test(name));
}
