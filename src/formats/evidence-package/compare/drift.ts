// What git shows about the code between two scans.

import { type CitedFile, readCited } from '../../../citations/cited-file.js';
import { follow } from '../../../citations/follow.js';
import { type FollowedPath, followPath, isSameFile } from '../../../citations/follow-path.js';
import { ledgerOf } from '../../../citations/ledger/ledger.js';
import { baseEntriesOf } from '../../../citations/ledger/step.js';
import { Search } from '../../../citations/search.js';
import { occurrences } from '../../../citations/text/occurrences.js';
import { once } from '../../../collections/memo.js';
import { type Citation, isIntact, type Status } from '../../../model/citation.js';
import type { Sides } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { citationsByKey, citing, type PackageDoc, packagePath, repositoryPath } from '../citations.js';
import type { EvidencePackage } from '../package.js';
import { type Scan, scanOf, snapshotWith } from '../scan.js';
import { standardPath } from '../spelling.js';

/** For a path that only one package names: its path in the other package, or `absent` if that code lacks it. */
export type TracedPath = { path: string | null } | 'absent';

export class CodeDrift {
  /** By the base's path. */
  readonly forward = new Map<string, TracedPath>();
  /** By the head's path. */
  readonly backward = new Map<string, TracedPath>();
  /** Paths for which git had too many candidates to look for a rename. */
  notSearched = 0;
  readonly #search: Search;

  /** What became, at head, of each citation of either package. */
  readonly #statuses = once(async (): Promise<Map<Citation, Status>> => {
    const { before, after } = this;
    const change = { base: before.side, before: before.doc };
    const [carried, { entries }] = await Promise.all([
      baseEntriesOf(citing.documentOf(before.doc), { base: before.side, head: after.side }),
      ledgerOf(after.doc, citing, { side: after.side, change }),
    ]);
    const statuses = new Map(carried.map(({ citation, atHead }) => [citation, atHead]));
    for (const { citation, status } of entries) statuses.set(citation, status);
    return statuses;
  });

  static async between(base: PackageDoc, head: PackageDoc, sides: Sides): Promise<CodeDrift> {
    const [before, after] = await Promise.all([scanOf(base, sides.base), scanOf(head, sides.head, sides.head.tree)]);
    const drift = new CodeDrift(before, after);
    const [basePaths, headPaths] = [pathsOf(base.data), pathsOf(head.data)];
    await Promise.all([
      Promise.all(onlyIn(basePaths, headPaths).map(({ path, others }) => drift.traceForward(path, others))),
      Promise.all(onlyIn(headPaths, basePaths).map(({ path }) => drift.traceBackward(path))),
    ]);
    return drift;
  }

  private constructor(
    private readonly before: Scan,
    private readonly after: Scan,
  ) {
    this.#search = new Search(after.side.history);
  }

  /** A path of the base, carried through renames. */
  carried(path: string): string {
    const traced = this.forward.get(path);
    return (traced !== 'absent' && traced?.path) || path;
  }

  /** Whether the file that the head's scan read at this path has this word in it. */
  async hasWord(path: string, word: string): Promise<boolean> {
    const place = repositoryPath(this.after.doc, path);
    if (place === null) return false;
    const file = await readCited(await snapshotWith(this.after, place), place);
    return 'text' in file && containsWord(file, word);
  }

  /** What became, at head, of the lines that these evidence keys of the base cite. */
  async linesAtHead(baseKeys: readonly string[]): Promise<Status[]> {
    const citations = citationsByKey(this.before.doc, baseKeys).filter(({ target }) => target.kind === 'code');
    const statuses = citations.length > 0 ? await this.#statuses() : null;
    return citations.flatMap((citation) => statuses?.get(citation) ?? []);
  }

  /** Where a citation's lines are at head, or the lines that replaced them, so that both packages can be compared. */
  async placeAtHead(citation: Citation): Promise<Citation> {
    const status = citation.target.kind === 'code' ? (await this.#statuses()).get(citation) : undefined;
    const cited = status && 'cited' in status ? status.cited : null;
    return cited ? { ...citation, target: { kind: 'code', ...cited } } : citation;
  }

  /** True only when both rows cite code, and none of it differs between the scans or at head. */
  async isUnchanged(baseKeys: readonly string[], headKeys: readonly string[]): Promise<boolean> {
    const [cited, citedNow] = [citationsByKey(this.before.doc, baseKeys), citationsByKey(this.after.doc, headKeys)];
    if (cited.length === 0 || citedNow.length === 0) return false;
    const statuses = await this.#statuses();
    const same = await Promise.all([...cited, ...citedNow].map((one) => this.isAsScanned(one, statuses.get(one))));
    return same.every(Boolean);
  }

  private get headTree(): Snapshot {
    return this.after.side.tree;
  }

  /** The cited code is intact at head, and was the same when the base was scanned. */
  private async isAsScanned(citation: Citation, status: Status | undefined): Promise<boolean> {
    if (!status || !isIntact(status) || status.causes) return false;
    const { now } = status;
    const scanned = await snapshotWith(this.before, citation.target.path);
    if (now.kind === 'path') {
      const path = scanned.kind(now.path) === 'missing' ? citation.target.path : now.path;
      return this.headTree.kind(now.path) === 'file' && isSameFile(scanned, this.headTree, path, now.path);
    }
    return isIntact(
      await follow({ tree: this.headTree, place: now }, scanned, { search: this.#search, isDeep: false }),
    );
  }

  /** The head's scan may have read work that was not committed at its revision, so the head itself is asked too. */
  private async traceForward(path: string, headPaths: ReadonlySet<string>): Promise<void> {
    const { before, after, headTree } = this;
    const atScan = await this.trace(path, before, after, after.snapshot);
    const isNamed = (traced: TracedPath | null): boolean => traced !== 'absent' && headPaths.has(traced?.path ?? '');
    const isSettled = atScan === 'absent' || isNamed(atScan) || after.snapshot === headTree;
    const atHead = isSettled ? null : await this.trace(path, before, after, headTree);
    const traced = atHead === 'absent' || isNamed(atHead) ? atHead : atScan;
    if (traced !== null) this.forward.set(path, traced);
  }

  private async traceBackward(path: string): Promise<void> {
    const traced = await this.trace(path, this.after, this.before, this.before.snapshot);
    if (traced !== null) this.backward.set(path, traced);
  }

  /** Null when git shows nothing, as for a path that never existed. */
  private async trace(path: string, own: Scan, other: Scan, to: Snapshot): Promise<TracedPath | null> {
    const place = repositoryPath(own.doc, path);
    if (place === null) return null;
    const from = await snapshotWith(own, place);
    if (from.kind(place) === 'missing') return null;
    const followed: FollowedPath = await followPath(place, from, to, own.side.history);
    if (followed.state === 'gone') return 'absent';
    if (followed.state === 'not-searched') this.notSearched++;
    return { path: packagePath(other.doc, followed.state === 'moved' ? followed.path : place) };
  }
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

/** An entity's path is looked up among the other's entity paths alone, since evidence may still cite an old path. */
function onlyIn(own: Paths, other: Paths): { path: string; others: ReadonlySet<string> }[] {
  const only = [...own.all].filter((path) => !(own.homes.has(path) ? other.homes : other.all).has(path));
  return only.map((path) => ({ path, others: other.all.has(path) ? other.homes : other.all }));
}

const IN_NAME = /[\p{L}\p{N}_$]/u;

/** It builds no regular expression from the word, which may be too long for one. */
function containsWord(file: CitedFile, word: string): boolean {
  for (const at of occurrences(file, word)) {
    if (!IN_NAME.test(file.text.charAt(at - 1) + file.text.charAt(at + word.length))) return true;
  }
  return false;
}
