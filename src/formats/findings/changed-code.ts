// Whether a change wrote or affected some code of its head.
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
import { intactOf, type Located } from './located.js';
import { followFile } from './whole-file.js';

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
