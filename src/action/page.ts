// The packages of an audit, as pages in the job summary.
import { messageOf } from '../model/errors.js';
import type { Report } from '../model/report.js';
import type { Revisions } from '../model/snapshot.js';
import { renderBlocks } from '../render/document-page.js';
import { logWarning } from './log.js';

/** The check's verdict stands, whatever becomes of its pages. */
export async function auditPages(
  { mode, head }: Report,
  revisions: Revisions,
  { repositoryUrl, files }: { repositoryUrl: string; files?: string[] },
): Promise<string[]> {
  if (mode !== 'audit') return [];
  try {
    const { architecturePages } = await import('../authoring/page.js');
    return renderBlocks(await architecturePages(revisions, files, new Date()), `${repositoryUrl}/blob/${head}/`);
  } catch (error) {
    logWarning(`The job summary has no page of the packages: ${messageOf(error)}`);
    return [];
  }
}
