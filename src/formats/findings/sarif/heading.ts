// What a finding is called in a report.
import { safeText } from '../../../text/phrases.js';
import type { Finding } from '../findings.schema.js';

const MAX_HEADING_LENGTH = 160;
const PLACEHOLDER = /\{[\w.:?]*\}|%[sd]\b|\$[A-Z]{2,}/;
const SHARED_WORDS = 2;

/** Its rule's title, unless a scanner's title would say nothing of this finding, or something false. */
export function headingOf({ rule_id, origin, rationale }: Finding, title = rule_id): string {
  if (origin !== 'EXTERNAL_VALIDATOR') return title;
  const message = rationale.split('\n', 1)[0] ?? '';
  // `B602`, `hardcoded_password`, `Semgrep Finding: python.lang.eval`.
  const isId = !/\s/.test(title) || (title.endsWith(` ${rule_id}`) && title.split(' ').length <= 3);
  // Ruff's title is the first of a rule's messages: "… `shell=True` seems safe" also for "… `shell=True` identified".
  const start = (text: string): string => text.split(' ', SHARED_WORDS).join(' ');
  const isOtherMessage = start(title) === start(message) && !message.startsWith(title);
  return isId || isOtherMessage || PLACEHOLDER.test(title) ? safeText(message, MAX_HEADING_LENGTH) || title : title;
}
