import type { Doc } from '../../../model/document.js';
import type { Problem } from '../../../model/problem.js';
import type { ScanJob } from '../../../model/settings.schema.js';
import type { VerifyContext } from '../../../model/side.js';
import { tidyPath } from '../../../text/paths.js';
import { counted, listed, quote } from '../../../text/phrases.js';
import type { EvidencePackage } from '../package.js';

const ISSUE = 'merge an entry for it in "scan_jobs" in the settings first';

/** Only a package that is added, edited or renamed needs a job, so that a merged one never expires. */
export function checkScanJob(
  doc: Doc<EvidencePackage>,
  { side, change, now }: VerifyContext<EvidencePackage>,
): Problem[] {
  const jobs = side.settings.scan_jobs;
  if (jobs == null || !change || (!change.edited && change.before?.path === doc.path)) return [];
  const id = doc.data.document.scan_job_id;
  const issued = jobs.filter((job) => tidyPath(job.path) === doc.path);
  const breaches = issued.filter((job) => job.id === id).map((job) => breachesOf(job, doc, now));
  const messages = breaches.find((found) => found.length === 0) ?? breaches[0] ?? [notIssued(id, issued)];
  return messages.map((message) => ({
    rule: 'package/scan-job',
    message,
    pointer: '/scan_job_id',
    refuses: true,
    inherited: false,
  }));
}

function notIssued(id: string, issued: readonly ScanJob[]): string {
  const found = `The scan job ${quote(id)} was not issued for this path`;
  if (issued.length === 0) return `${found}, and no other was. To add or edit this package, ${ISSUE}.`;
  const ids = issued.map((job) => quote(job.id));
  return `${found}; expected ${listed(ids, 'or', 5)}. Scan under that job, or ${ISSUE}.`;
}

function breachesOf({ id, expires_at, max_bytes }: ScanJob, { json }: Doc<EvidencePackage>, now: Date): string[] {
  const breaches: string[] = [];
  if (expires_at != null && !(now.getTime() < Date.parse(expires_at))) {
    breaches.push(`The scan job ${quote(id)} expired at ${quote(expires_at)}. Scan under a new job: ${ISSUE}.`);
  }
  if (max_bytes != null && json.byteLength > max_bytes) {
    breaches.push(
      `The package has ${counted(json.byteLength, 'byte')}, and the scan job ${quote(id)} allows ${counted(max_bytes, 'byte')}. Shorten it, or first merge a higher "max_bytes" in the settings.`,
    );
  }
  return breaches;
}
