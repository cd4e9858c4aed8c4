import { mkdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Hunk } from '../model/snapshot.js';
import { toBytes } from '../text/bytes.js';
import { batched } from './batched.js';
import { diskFull, gitFailed, isDiskFull, tryGit } from './process.js';
import { makeScratch, removeScratch } from './scratch.js';

interface Texts {
  before: string;
  after: string;
}

const DIFF = ['diff', '--no-index', '--no-color', '--no-ext-diff', '--no-textconv', '--no-renames', '--no-prefix'];
const HUNKS_ONLY = ['-U0', '--text', '--inter-hunk-context=0', '--diff-algorithm=myers'];
const FILE_HEADER = /^diff --git a\/(\d+) /;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const MAX_HEADER_LENGTH = 80;
const NEWLINE = 0x0a;
const PLUS = 0x2b;
const MINUS = 0x2d;

/** Git counts a missing final newline as an edit of the last line. */
const withFinalNewline = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

/** The hunks of each file, by its number. */
function parsePatch(patch: Buffer): Map<number, Hunk[]> {
  const files = new Map<number, Hunk[]>();
  let hunks: Hunk[] = [];
  for (let at = 0; at < patch.length; at = patch.indexOf(NEWLINE, at) + 1 || patch.length) {
    if (patch[at] === PLUS || patch[at] === MINUS) continue;
    const header = patch.toString('latin1', at, at + MAX_HEADER_LENGTH);
    const file = FILE_HEADER.exec(header);
    if (file) {
      hunks = [];
      files.set(Number(file[1]), hunks);
    }
    const [, oldStart, oldCount = 1, newStart, newCount = 1] = HUNK_HEADER.exec(header) ?? [];
    if (oldStart === undefined) continue;
    hunks.push({
      oldStart: Number(oldStart),
      oldCount: Number(oldCount),
      newStart: Number(newStart),
      newCount: Number(newCount),
    });
  }
  return files;
}

/** Turns off all of the machine's git configuration and attributes. `nowhere` is a path that does not exist. */
const withoutConfiguration = (nowhere: string): Record<string, string> => ({
  GIT_DIR: nowhere,
  GIT_CONFIG_GLOBAL: nowhere,
  XDG_CONFIG_HOME: nowhere,
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_ATTR_NOSYSTEM: '1',
  GIT_CONFIG_COUNT: '0',
  GIT_CONFIG_PARAMETERS: '',
});

/** Runs `git diff` on two temporary folders, in which each pair's files are named by its index. */
async function patchOf(pairs: readonly Texts[]): Promise<Buffer> {
  const cwd = makeScratch(tmpdir());
  try {
    for (const side of ['a', 'b']) mkdirSync(join(cwd, side));
    for (const [index, { before, after }] of pairs.entries()) {
      writeFileSync(join(cwd, 'a', String(index)), toBytes(withFinalNewline(before)));
      writeFileSync(join(cwd, 'b', String(index)), toBytes(withFinalNewline(after)));
    }
    const args = [...DIFF, ...HUNKS_ONLY, '--', 'a', 'b'];
    const { status, stdout, stderr } = await tryGit({ cwd, env: withoutConfiguration(join(cwd, 'none')) }, args);
    // Git exits with 1 when the files differ, but also when it cannot read one.
    if (status !== 0 && (status !== 1 || stdout.length === 0)) throw gitFailed(args, stderr);
    return stdout;
  } catch (error) {
    throw isDiskFull(error) ? diskFull(cwd) : error;
  } finally {
    removeScratch(cwd);
  }
}

const diffTogether = batched(async (pairs: Texts[]) => {
  const files = parsePatch(await patchOf(pairs));
  const hunks = new Map(pairs.map((pair, index) => [pair, files.get(index)]));
  return (pair: Texts): Hunk[] => hunks.get(pair) ?? [];
});

/** The hunks that `git diff -U0` gives for two texts. Calls that start in the same tick share one process. */
export async function diffLines(before: string, after: string): Promise<Hunk[]> {
  return before === after ? [] : diffTogether({ before, after });
}
