import { lstatSync, mkdirSync, mkdtempSync, unlinkSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, isAbsolute, join, resolve } from 'node:path';
import { CannotRun, messageOf } from '../model/errors.js';
import type { Report } from '../model/report.js';
import { type RunInputs, refuseToOverwriteInput } from '../output/protect-inputs.js';
import { renderSarif } from '../render/sarif.js';
import { jsonParts } from '../text/json-parts.js';
import { quote } from '../text/phrases.js';

/** Returns the file's path. Its folder is new, so that two steps of one job keep both reports. */
export async function writeReport(report: Report, runnerTemp: string): Promise<string> {
  try {
    const file = join(mkdtempSync(join(runnerTemp, 'evidence-check-report-')), 'report.json');
    await writeFile(file, jsonParts(report));
    return file;
  } catch (error) {
    throw new CannotRun(
      `The report could not be written under RUNNER_TEMP (${messageOf(error)}). Free some space there.`,
    );
  }
}

export async function writeSarif(report: Report, path: string, inputs: RunInputs): Promise<void> {
  const sarif = renderSarif(report);
  const file = resolve(inputs.root, path);
  try {
    // A pull request could commit a symlink of this name, pointing at any file that the job can write.
    if (lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() && !isAbsolute(path)) unlinkSync(file);
    await refuseToOverwriteInput({ option: 'sarif-file', path, file }, { ...inputs, documents: report.documents });
    mkdirSync(dirname(file), { recursive: true });
    await writeFile(file, sarif);
  } catch (error) {
    if (error instanceof CannotRun) throw error;
    throw new CannotRun(
      `The sarif-file ${quote(path)} could not be written (${messageOf(error)}). Name a file in a folder that the job can write to.`,
    );
  }
}
