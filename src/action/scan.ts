// The input `scan`: SARIF files of the code that the workflow has checked out.
import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { openRepository } from '../git/local.js';
import { parseJson, TOO_LARGE } from '../json/parse.js';
import type { JsonInput } from '../model/document.js';
import { CannotRun, messageOf } from '../model/errors.js';
import type { OwnScan } from '../model/side.js';
import { MAX_FILE_BYTES, type Revisions } from '../model/snapshot.js';
import { quote } from '../text/phrases.js';

export interface ScanRequest {
  files: readonly string[];
  workspace: string;
  /** What a checkout step takes, for a job that only downloads the scan. Absent when that is the head. */
  testMerge?: string;
}

export async function withScan<Result>(
  { files, workspace, testMerge }: ScanRequest,
  { head, target, history }: Revisions,
  use: (scan: OwnScan) => Promise<Result>,
): Promise<Result> {
  const clone = await openRepository(workspace);
  try {
    const checkedOut = await clone?.headCommit();
    const code = clone && checkedOut ? clone.workTree : (testMerge && (await history?.commit(testMerge))) || head;
    return await use({
      name: basename(files[0] ?? ''),
      logs: files.map((path) => () => readSarif(path, workspace)),
      checkout: { root: clone?.root ?? workspace, folder: '' },
      commit: (checkedOut ?? code).commit,
      code,
      target,
    });
  } finally {
    await clone?.close();
  }
}

function readSarif(path: string, workspace: string): JsonInput {
  const file = resolve(workspace, path);
  try {
    return {
      path,
      ...(statSync(file).size > MAX_FILE_BYTES ? { problems: [TOO_LARGE] } : parseJson(readFileSync(file))),
    };
  } catch (error) {
    const why = (error as NodeJS.ErrnoException).code ?? messageOf(error);
    throw new CannotRun(`The scan ${quote(path)} cannot be read (${why}). Let an earlier step write it.`);
  }
}
