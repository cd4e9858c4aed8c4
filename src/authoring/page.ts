// Documents as pages for people to read.
import { openSide } from '../check/audit.js';
import { allPaths } from '../check/discover.js';
import type { DocumentSide } from '../check/side.js';
import type { Block } from '../model/page.js';
import type { Revisions } from '../model/snapshot.js';
import { expectFormat, formatsWith, toolOf, usableDocument } from './tools.js';

/** It is read as in an audit, so that the branch which is checked out makes no difference. */
export async function pageOf(path: string, side: DocumentSide, now: Date, asWritten = false): Promise<Block[]> {
  const reading = await side.read(path);
  expectFormat(reading, formatsWith('page'), 'show --format markdown');
  const page = await toolOf(reading.format, 'page');
  return page(usableDocument(reading), { side, change: null, now }, { asWritten });
}

/** The pages of the documents that describe the system. An audit's own summary lists the findings. */
export async function architecturePages({ head: tree, history }: Revisions, files: string[] | undefined, now: Date) {
  const { side } = await openSide({ tree, history, files });
  const readings = await Promise.all((await allPaths(side)).map((path) => side.read(path)));
  const described = readings.filter(({ format, refusal }) => !refusal && format?.tools?.includes('age'));
  return (await Promise.all(described.map(({ path }) => pageOf(path, side, now)))).flat();
}
