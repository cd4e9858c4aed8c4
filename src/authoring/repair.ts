// What `refresh` means to do to one document, whatever its format.
import { posix } from 'node:path';
import { locate } from '../json/positions.js';
import type { Problem } from '../model/problem.js';
import type { Snapshot } from '../model/snapshot.js';
import { capped, indented } from '../text/lines.js';
import { counted } from '../text/phrases.js';
import type { JsonEdit } from './json-edits.js';
import type { Scene } from './scene.js';

const MOST_LISTED = 100;

export interface Orders {
  accept: ReadonlySet<string>;
  resolve: ReadonlySet<string>;
  now: Date;
}

export interface Repair {
  edits: JsonEdit[];
  /** A line for each thing that the edits do. */
  changes: string[];
  /** What still fails, each with the command or edit that resolves it. */
  remaining: string[];
  notes: string[];
}

export const SHALLOW_CLONE =
  'This clone is shallow, so the text that was cited may be older than its first commit. Run `git fetch --unshallow`.';

export const noRepair = (): Repair => ({ edits: [], changes: [], remaining: [], notes: [] });

/** A line for each problem, with its place in the document. */
export function placed(path: string, text: string, problems: readonly Problem[]): string[] {
  const positions = problems.length === 0 ? [] : locate({ text }, problems);
  return problems.map(({ message }, at) => `${path}:${positions[at]?.line}:${positions[at]?.column} ${message}`);
}

/** A document with errors that `refresh` cannot put right is left as it is. */
export function refusal(path: string, text: string, errors: readonly Problem[]): Repair {
  const notes = ['Nothing is written until these errors are corrected.'];
  return { ...noRepair(), remaining: placed(path, text, errors), notes };
}

/** How a document whose paths start at `root` writes this repository path. */
export function pathFrom(root: string, path: string): string {
  return posix.relative(`/${root}`, `/${path}`) || '.';
}

/**
 * Sets `source.revision` to HEAD. When that would be the only edit and nothing but documents changed since, it stays:
 * committing a refresh would otherwise call for the next one.
 */
export async function advanceRevision(repair: Repair, revision: string, path: string, scene: Scene): Promise<void> {
  const { head, side } = scene;
  if (!head?.commit || head.commit.startsWith(revision.toLowerCase())) return;
  const scanned = repair.edits.length === 0 ? await side.history?.commit(revision.toLowerCase()) : null;
  if (scanned && (await differOnlyIn(new Set([path, ...(await side.matchedPaths())]), scanned, head))) return;
  repair.edits.push({ pointer: '/source/revision', set: head.commit });
  repair.changes.push(`source.revision: ${revision.slice(0, 12)} -> ${head.commit.slice(0, 12)}`);
}

async function differOnlyIn(documents: ReadonlySet<string>, before: Snapshot, after: Snapshot): Promise<boolean> {
  const paths = (await Promise.all([before.paths(), after.paths()])).flat();
  return paths.every((path) => before.blobId(path) === after.blobId(path) || documents.has(path));
}

export function describeRepair(path: string, { edits, changes, remaining, notes }: Repair, dryRun: boolean): string[] {
  const made = `${counted(changes.length, 'change')} ${dryRun ? 'would be written' : 'written'}`;
  const unchanged = remaining.length + notes.length === 0 ? 'up to date' : 'not changed';
  const left =
    remaining.length === 0 ? [] : [`${path}: ${counted(remaining.length, 'problem remains', 'problems remain')}`];
  return [
    `${path}: ${edits.length > 0 ? made : unchanged}`,
    ...indented(capped(changes, MOST_LISTED)),
    ...left,
    ...indented(capped(remaining, MOST_LISTED)),
    ...indented(capped(notes, MOST_LISTED)),
  ];
}
