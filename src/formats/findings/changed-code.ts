// Whether a change wrote or affected some code of its head.
import { readCited } from '../../citations/cited-file.js';
import { type Following, follow } from '../../citations/follow.js';
import { followPath, isSameFile } from '../../citations/follow-path.js';
import { linesOverlap } from '../../citations/place.js';
import { Search } from '../../citations/search.js';
import { citedOf, isSound, stands } from '../../citations/status.js';
import { remembered } from '../../collections/memo.js';
import { isIntact, type Place } from '../../model/citation.js';
import type { Cited } from '../../model/report.js';
import type { Sides } from '../../model/side.js';
import { RULES } from './citations.js';
import type { Finding } from './findings.schema.js';
import { messageOf } from './gist.js';
import { firstCited, intactOf, type Located } from './located.js';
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

  constructor(private readonly sides: Sides) {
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
    const path = one.file ?? firstCited(one)?.path;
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

  /** Whether the change wrote or affected any of the finding's code. */
  async includes({ statuses, file }: Pick<Located, 'statuses' | 'file'>): Promise<boolean> {
    if (file) return this.#writesFile(file);
    const each = statuses.map((status) => {
      const intact = intactOf(status);
      // Which of several copies is meant is not known, so any of them may be new.
      return intact
        ? this.#writes(intact.now, intact.cited)
        : status.state === 'ambiguous' && this.editsFile(status.path);
    });
    return (await Promise.all(each)).includes(true);
  }

  /** The place is followed back to find its code in the base. What that code rests on is compared forwards. */
  async #writes(place: Place, lines: Cited): Promise<boolean> {
    const { base, head } = this.sides;
    let origin = place;
    if (!(await isSameFile(base.tree, head.tree, place.path))) {
      const back = await follow({ tree: head.tree, place }, base.tree, this.#following);
      if (!isIntact(back)) return !stands(back);
      origin = back.now as Place;
    }
    const step = await follow({ tree: base.tree, place: origin }, head.tree, this.#following);
    const cited = citedOf(step);
    return !isSound(step) || (cited !== null && !(cited.path === lines.path && linesOverlap(cited, lines)));
  }
}
