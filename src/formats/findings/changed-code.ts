// Whether a change wrote or affected some code of its head.
import { readCited } from '../../citations/cited-file.js';
import { type Following, follow } from '../../citations/follow.js';
import { followPath, isSameFile } from '../../citations/follow-path.js';
import { linesOverlap } from '../../citations/place.js';
import { Search } from '../../citations/search.js';
import { citedOf, isSound, stands } from '../../citations/status.js';
import { remembered } from '../../collections/memo.js';
import { isIntact, type Place } from '../../model/citation.js';
import type { Sides } from '../../model/format.js';
import type { Cited } from '../../model/report.js';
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
    const path = one.file ?? firstCited(one)?.path;
    if (!path || one.finding.rationale === earlier.rationale || !mayBeAboutFile(one.finding)) return false;
    if (!(await this.editsFile(path))) return false;
    const [added, said] = [await this.#addedWords(path), wordsOf(messageOf(earlier))];
    return [...wordsOf(messageOf(one.finding))].some((word) => added.has(word) && !said.has(word));
  }

  readonly #addedWords = remembered(async (path: string): Promise<Set<string>> => {
    const { base, head } = this.sides;
    const [was, is] = await Promise.all([readCited(base.tree, path), readCited(head.tree, path)]);
    if (!('text' in was && 'text' in is)) return new Set();
    const old = wordsOf(was.text);
    return new Set([...wordsOf(is.text)].filter((word) => !old.has(word)));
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
