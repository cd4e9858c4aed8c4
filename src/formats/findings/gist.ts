// What tells two problems of one rule on the same code apart. Every advisory of a lock file may be on its line 1.
import type { Review } from '../../citations/reviews/review.schema.js';
import { sha256 } from '../../json/canonical.js';
import { fileNameOf } from '../../text/paths.js';
import { rankOf, writtenFile } from './document.js';
import type { Finding } from './findings.schema.js';
import type { Located } from './located.js';
import { rulesById } from './taxonomy.js';

/** A dismissal records it. Those of version 1 have none of it. */
export type Gist = Pick<NonNullable<Review['finding']>, 'severity' | 'scanner' | 'scanner_version' | 'message'>;

const NUMBERS = String.raw`\d+(?:(?:[-–:]|, ?| and | to )\d+)*`;

/** `line 12`, `col 3`, `lines 3-5`, `app.py:12:4`, `app.py(12,4)`, `#L12`, `at 12:4`, and the `(1)` of SARIF's links. */
const POSITIONS = new RegExp(
  [
    String.raw`\b(?:lines?|ln|rows?|col(?:umn)?s?|offset|pos(?:ition)?)(?:\(s\)| numbers?)?[ :=#]{0,3}${NUMBERS}`,
    String.raw`(?<=\.[a-z]\w{0,9}|\0)(?::${NUMBERS}|\(${NUMBERS}\))`,
    String.raw`#L\d+(?:-L\d+)?|(?<=\bat )\d+:\d+|(?<=\])\(\d+\)`,
  ].join('|'),
  'gi',
);

/** The scanner's message, less its file's name and the positions in it. Every other number counts. */
export function messageOf({ rationale, anchors: [first], file }: Finding): string {
  const name = fileNameOf(file ?? (first ? writtenFile(first) : ''));
  const words = rationale.split(/([\s"'`()[\]:,#]+|\.(?!\S))/);
  const unplaced = words.map((word) => (word === name || word.endsWith(`/${name}`) ? '\0' : word));
  return unplaced.join('').replace(POSITIONS, '').replace(/\s+/g, ' ');
}

type Said = Pick<Located, 'finding' | 'doc'>;

export function gistOf({ finding, doc: { data } }: Said): Gist {
  const { severity, scanner, scanner_version, rule_id, rationale } = finding;
  if (!scanner) return { severity };
  // Version 1 kept the scanner's version with the rule, and redacted more than a scan does now.
  const ofRule = typeof data.taxonomy === 'object' ? rulesById(data.taxonomy).get(rule_id)?.version : undefined;
  const isComparable = scanner_version != null || !rationale.includes('[redacted]');
  return {
    severity,
    scanner,
    scanner_version: scanner_version ?? (ofRule === 'unknown' ? undefined : ofRule),
    message: isComparable ? sha256(messageOf(finding)) : undefined,
  };
}

const differ = (a: unknown, b: unknown): boolean => a != null && b != null && a !== b;

/** A new version of a scanner may word the same problem anew. */
function isAnotherProblem(was: Gist, now: Gist): boolean {
  const isReworded = differ(was.message, now.message) && !differ(was.scanner_version, now.scanner_version);
  return isReworded || differ(was.scanner, now.scanner);
}

function isGraver(was: Pick<Gist, 'severity'>, now: Pick<Gist, 'severity'>): boolean {
  return was.severity != null && now.severity != null && rankOf(now.severity) > rankOf(was.severity);
}

/** Whether a decision about the one is a decision about the other. */
export const covers = (was: Gist, now: Gist): boolean => !isAnotherProblem(was, now) && !isGraver(was, now);

/** Whether two findings of one rule on one piece of code are about different problems. */
export function saysOtherwise(was: Said, now: Said): boolean {
  const isVerbatim = was.finding.rationale === now.finding.rationale && was.finding.scanner === now.finding.scanner;
  return !isVerbatim && isAnotherProblem(gistOf(was), gistOf(now));
}

/** `covers`, for two findings. */
export const isCovered = (was: Said, now: Said): boolean =>
  !saysOtherwise(was, now) && !isGraver(was.finding, now.finding);
