import { proseFormatOf } from '../formats/registry.js';
import type { Report } from '../model/report.js';
import type { FailOn } from '../model/settings.schema.js';
import type { FileRead } from '../model/snapshot.js';
import { assembleReport } from './assemble.js';
import { examine } from './examine.js';
import { type Reading, readingOf } from './reading.js';
import { Source } from './source.js';

export interface LooseFile {
  path: string;
  content: FileRead;
}

/** Compares two files as one document. It reads no other file, the settings included. */
export async function diffFiles(
  before: LooseFile,
  after: LooseFile,
  { failOn, now }: { failOn?: FailOn; now: Date },
): Promise<Report> {
  const settings = { fail_on: failOn };
  const read = ({ path, content }: LooseFile): Promise<Reading> =>
    readingOf(new Source(content, proseFormatOf(path)), { path, root: '' }, settings);
  const outcome = await examine({ base: await read(before), head: await read(after) }, { mode: 'diff', settings, now });
  return assembleReport({ mode: 'diff', base: null, head: null, notes: [] }, [outcome]);
}
