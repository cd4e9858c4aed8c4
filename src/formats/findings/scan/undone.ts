// A fix of a finding about a whole file makes no anchor stale, so only the file's history shows that one was undone.
import { readCited } from '../../../citations/cited-file.js';
import { remembered } from '../../../collections/memo.js';
import type { Sides } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import type { Candidate } from '../candidates.js';
import { citedPath, type FindingsDoc } from '../document.js';
import { mayBeAboutFile, pathNow, wholeFileOf, writtenAt } from '../whole-file.js';

const VERSION = /(?<!\d)\d+(?:\.\d+)+/g;

/** Gives whether the change takes back an edit that was made to a finding's file since the finding was recorded. */
export function undoingIn({ base, head }: Sides): (before: Candidate) => Promise<boolean> {
  const undoneIn = remembered((doc: FindingsDoc) =>
    remembered(async (path: string) => {
      const [recorded, was, is] = await Promise.all([
        linesOf(await writtenAt(doc, base), path),
        linesOf(base.tree, await pathNow(path, base)),
        linesOf(head.tree, await pathNow(path, head)),
      ]);
      const undone = recorded.size > 0 ? undoneLines(recorded, was, is) : [];
      return { undone, recorded: versionsIn(recorded), restored: versionsIn(undone) };
    }),
  );
  return async ({ finding, doc }) => {
    const [first] = finding.anchors;
    const path = first ? citedPath(doc, first) : wholeFileOf(finding, doc.root);
    if (path === null || !mayBeAboutFile(finding)) return false;
    const { undone, recorded, restored } = await undoneIn(doc)(path);
    // An advisory names its package's version. To revert the upgrade of another package does not bring it back.
    const named = [...versionsIn([finding.rationale])].filter((version) => recorded.has(version));
    return named.length > 0 ? named.some((version) => restored.has(version)) : undone.length > 0;
  };
}

/** The lines that come back. Else those that were added and go again, unless something new replaces them. */
function undoneLines(recorded: Set<string>, was: Set<string>, is: Set<string>): string[] {
  const added = [...is].filter((line) => !was.has(line));
  if (added.length > 0) return added.filter((line) => recorded.has(line));
  return [...was].filter((line) => !is.has(line) && !recorded.has(line));
}

async function linesOf(tree: Snapshot | null, path: string): Promise<Set<string>> {
  const file = tree && (await readCited(tree, path));
  return new Set(file && 'text' in file ? file.text.split('\n').flatMap((line) => line.trim() || []) : []);
}

const versionsIn = (lines: Iterable<string>): Set<string> =>
  new Set([...lines].flatMap((line) => line.match(VERSION) ?? []));
