// What git shows about the code between two scans.
import { SearchBudget } from '../../../citations/budget.js';
import { type CitedFile, readCited } from '../../../citations/cited-file.js';
import { type FollowedPath, followPath } from '../../../citations/follow-path.js';
import { occurrences } from '../../../citations/text/occurrences.js';
import { rememberedWeakly } from '../../../collections/memo.js';
import type { Doc, Sides } from '../../../model/format.js';
import type { Snapshot } from '../../../model/snapshot.js';
import type { EvidencePackage } from '../package.js';
import { standardPath } from '../spelling.js';
import { type Citation, citationsByKey, packagePath, repositoryPath } from '../verify/citations.js';
import { Scan } from '../verify/scan.js';
import { type CitationState, followCitation, holds } from '../verify/states.js';

/** For a path that only one package names: what the other would call it, or that it is not in the other's code. */
export type Fate = { path: string | null } | 'absent';

interface Scanned {
  scan: Scan;
  /** Its revision, or else its stand-in. */
  snapshot: Snapshot;
}

export class CodeDrift {
  /** By the base's path. */
  readonly forward = new Map<string, Fate>();
  /** By the head's path. */
  readonly backward = new Map<string, Fate>();
  /** Paths for which git had too many candidates to look for a rename. */
  notSearched = 0;
  readonly #budget = new SearchBudget();

  static async between(base: Doc<EvidencePackage>, head: Doc<EvidencePackage>, sides: Sides): Promise<CodeDrift> {
    const [before, after] = await Promise.all([
      Scan.open(base, { side: sides.base, change: null }).then(scanned),
      Scan.open(head, { side: sides.head, change: { base: sides.base, before: base, edited: true } }).then(scanned),
    ]);
    const drift = new CodeDrift(before, after);
    const [basePaths, headPaths] = [pathsOf(base.data), pathsOf(head.data)];
    await Promise.all([
      Promise.all(onlyIn(basePaths, headPaths).map(({ path, others }) => drift.traceForward(path, others))),
      Promise.all(onlyIn(headPaths, basePaths).map(({ path }) => drift.traceBackward(path))),
    ]);
    return drift;
  }

  private constructor(
    private readonly before: Scanned,
    private readonly after: Scanned,
  ) {}

  /** A path of the base, carried through renames. */
  carried(path: string): string {
    const fate = this.forward.get(path);
    return (fate !== 'absent' && fate?.path) || path;
  }

  /** Whether the file that the head's scan read at this path has this word in it. */
  async hasWord(path: string, word: string): Promise<boolean> {
    const place = repositoryPath(this.after.scan.doc, path);
    if (place === null) return false;
    const file = await readCited(await homeOf(this.after, place), place);
    return 'text' in file && containsWord(file, word);
  }

  /** What became, at head, of the lines that these evidence keys of the base cite. */
  followLines(baseKeys: readonly string[]): Promise<CitationState[]> {
    const { scan } = this.before;
    const citations = citationsByKey(scan.doc, baseKeys).filter(({ span }) => span !== null);
    return Promise.all(citations.map((citation) => followCitation(scan, citation, this.headTree, this.#budget)));
  }

  /** Where a citation's lines are at head, or the lines that replaced them: one measure for both packages. */
  async placeAtHead(doc: Doc<EvidencePackage>, citation: Citation): Promise<Citation> {
    if (citation.span === null) return citation;
    const { scan } = doc === this.before.scan.doc ? this.before : this.after;
    const { followed } = await followCitation(scan, citation, this.headTree, this.#budget);
    const cited = followed !== null && 'cited' in followed ? followed.cited : null;
    return cited ? { ...citation, span: { unit: 'lines', start: cited.start_line, end: cited.end_line } } : citation;
  }

  /** True only when both rows cite code, and none of it differs between the scans or at head. */
  async isUnchanged(baseKeys: readonly string[], headKeys: readonly string[]): Promise<boolean> {
    const { before, after } = this;
    const [cited, citedNow] = [citationsByKey(before.scan.doc, baseKeys), citationsByKey(after.scan.doc, headKeys)];
    if (cited.length === 0 || citedNow.length === 0) return false;
    const same = await Promise.all([
      ...cited.flatMap((citation) => [after.snapshot, this.headTree].map((to) => this.isSameIn(before, citation, to))),
      ...citedNow.map(async (citation) => this.isSameIn(after, citation, await homeOf(before, citation.path))),
    ]);
    return same.every(Boolean);
  }

  private get headTree(): Snapshot {
    return this.after.scan.context.side.tree;
  }

  private async isSameIn({ scan }: Scanned, citation: Citation, to: Snapshot): Promise<boolean> {
    const { source, followed } = await followCitation(scan, citation, to, this.#budget);
    if (!holds(followed) || citation.span !== null) return holds(followed);
    const now = followed?.state === 'moved' ? followed.path : citation.path;
    const [was, is] = await Promise.all([readCited(source.snapshot, citation.path), readCited(to, now)]);
    return 'text' in was && 'text' in is && sameText(was)(is);
  }

  /** The head's scan may have read work that was not committed at its revision, so the head itself is asked too. */
  private async traceForward(path: string, headPaths: ReadonlySet<string>): Promise<void> {
    const { before, after, headTree } = this;
    const atScan = await this.trace(path, before, after, after.snapshot);
    const isNamed = (fate: Fate | null): boolean => fate !== 'absent' && headPaths.has(fate?.path ?? '');
    const isSettled = atScan === 'absent' || isNamed(atScan) || after.snapshot === headTree;
    const atHead = isSettled ? null : await this.trace(path, before, after, headTree);
    const fate = atHead === 'absent' || isNamed(atHead) ? atHead : atScan;
    if (fate !== null) this.forward.set(path, fate);
  }

  private async traceBackward(path: string): Promise<void> {
    const fate = await this.trace(path, this.after, this.before, this.before.snapshot);
    if (fate !== null) this.backward.set(path, fate);
  }

  /** Null when git shows nothing, as for a path that never existed. */
  private async trace(path: string, own: Scanned, other: Scanned, to: Snapshot): Promise<Fate | null> {
    const place = repositoryPath(own.scan.doc, path);
    if (place === null) return null;
    const from = await homeOf(own, place);
    if (from.kind(place) === 'missing') return null;
    const followed: FollowedPath = await followPath(place, from, to, own.scan.context.side.history);
    if (followed.state === 'gone') return 'absent';
    if (followed.state === 'not-searched') this.notSearched++;
    return { path: packagePath(other.scan.doc, followed.state === 'moved' ? followed.path : place) };
  }
}

async function scanned(scan: Scan): Promise<Scanned> {
  return { scan, snapshot: scan.revision ?? (await scan.standIn()) };
}

/** The snapshot in which a scan saw this path. */
async function homeOf({ scan, snapshot }: Scanned, path: string): Promise<Snapshot> {
  return snapshot.kind(path) === 'missing' ? scan.standIn() : snapshot;
}

interface Paths {
  /** Every `repository_path`. */
  homes: Set<string>;
  /** Those, and the paths of the evidence. */
  all: Set<string>;
}

function pathsOf({ keyed, document }: EvidencePackage): Paths {
  const homes = new Set<string>();
  for (const { path } of keyed) if (path !== null) homes.add(path);
  const all = new Set(homes);
  for (const { path } of document.evidence ?? []) all.add(standardPath(path));
  return { homes, all };
}

/** An evidence row that keeps an old path is still true, so it does not show that an entity stayed there. */
function onlyIn(own: Paths, other: Paths): { path: string; others: ReadonlySet<string> }[] {
  const only = [...own.all].filter((path) => !(own.homes.has(path) ? other.homes : other.all).has(path));
  return only.map((path) => ({ path, others: other.all.has(path) ? other.homes : other.all }));
}

/** Asked once for each citation of the file, which may be long. */
const sameText = rememberedWeakly((was: CitedFile) => rememberedWeakly((is: CitedFile) => was.text === is.text));

const IN_NAME = /[\p{L}\p{N}_$]/u;

/** Not a pattern made of the word, which may be longer than a pattern can be. */
function containsWord(file: CitedFile, word: string): boolean {
  for (const at of occurrences(file, word)) {
    if (!IN_NAME.test(file.text.charAt(at - 1) + file.text.charAt(at + word.length))) return true;
  }
  return false;
}
