// Verifies, compares and judges one document.

import type { Comparison } from '../model/format.js';
import type { Problem, Verification } from '../model/problem.js';
import type { DocumentReport } from '../model/report.js';
import type { Settings } from '../model/settings.schema.js';
import type { Side, Sides } from '../model/side.js';
import {
  baseRefused,
  deleted,
  isExpectedDocument,
  NOT_READ,
  noneFound,
  replaced,
  unrecognised,
} from './document-problems.js';
import { inheritedAmong, type Judged, judge } from './judge.js';
import { NO_JSON, type Outcome } from './outcome.js';
import type { DocumentPair } from './pair.js';
import type { DocumentPatterns } from './patterns.js';
import { isUnrecognised, type Reading } from './reading.js';
import { firstError } from './rules.js';

type RunScope = { settings: Settings; now: Date } & (
  | { mode: 'change'; sides: Sides }
  /** `given` says that the user named the documents, as for `validate`. */
  | { mode: 'audit'; side: Side; given: boolean }
  | { mode: 'diff' }
);

const NOTHING_VERIFIED: Verification = { problems: [], unchecked: [] };
const NO_CHANGES: Comparison = { changes: [] };

export async function examine({ base, head }: DocumentPair, scope: RunScope): Promise<Outcome> {
  const { settings } = scope;
  const edited = !base?.source.sameAs(head.source);
  const before = base?.format === head.format ? base : null;
  const fromParsing = parseProblems(head, base, scope);
  const verification = await verifyHead(head, before, edited, scope);
  const refusing = fromParsing.concat(verification.problems.filter((problem) => problem.refuses));
  const isUsable = head.doc !== null && !firstError(refusing, settings);
  const comparison = isUsable && edited ? await compare(base, head, scope) : NO_CHANGES;

  const headProblems = fromParsing.concat(verification.problems);
  // The base is verified only to tell inherited from introduced, so it is skipped for a clean document.
  const needsBaseVerified = verification.problems.some(hasUnknownOrigin);
  const toMatch = needsBaseVerified ? headProblems : fromParsing;
  const inherited =
    base && toMatch.length > 0
      ? inheritedAmong(
          { path: head.path, problems: toMatch },
          { path: base.path, problems: await baseProblems(base, needsBaseVerified, scope) },
          comparison.formerItems,
        )
      : new Set<Problem>();
  const judged = judge(headProblems.concat(comparison.problems ?? []), { settings, fromParsing, inherited, edited });
  const status = statusOf(head, judged);
  const notRead = status === 'skipped' && fromParsing.some(isExpectedDocument) ? [NOT_READ] : [];
  const unchecked = verification.unchecked.concat(comparison.unchecked ?? [], notRead);
  const isLeftOut = head.format?.prose && !wasGiven(scope) && judged.length + unchecked.length === 0;
  if (isLeftOut) return { path: head.path, json: null, judged };

  return {
    path: head.path,
    json: head.source.json ?? NO_JSON,
    judged,
    document: {
      path: head.path,
      base_path: base?.path ?? null,
      format: head.format?.name ?? null,
      status,
      unchecked,
      notes: verification.notes ?? [],
      ...verification.provenance,
      ...(comparison.graph && { graph: comparison.graph }),
      changes: judged.some((one) => one.refuses) ? [] : comparison.changes,
      baseJson: before?.source.json ?? null,
    },
  };
}

export async function examineDeleted(
  { path, format, doc, refusal }: Reading,
  sides: Sides,
  now: Date,
): Promise<Outcome> {
  const context = { side: sides.head, change: { base: sides.base, before: doc, edited: true }, now };
  const consequences = (format && doc && !refusal && (await (await format.reader()).deleted?.(doc, context))) || [];
  return {
    path,
    json: null,
    judged: judge([deleted(path), ...consequences], { settings: sides.head.settings }),
    document: {
      path,
      base_path: path,
      format: format?.name ?? null,
      status: 'deleted',
      unchecked: [],
      notes: [],
      changes: [],
      baseJson: null,
    },
  };
}

/** Reports that no document was found. That fails the run only if the settings make the rule an error. */
export function noDocumentsFound(search: DocumentPatterns, { settings }: RunScope): Outcome {
  const judged = judge([noneFound(search)], { settings });
  return {
    path: null,
    json: null,
    judged: judged.map((one) => ({ ...one, blocking: one.blocking && one.level === 'error' })),
  };
}

function hasUnknownOrigin(problem: Problem): boolean {
  return problem.inherited === undefined;
}

const wasGiven = (scope: RunScope): boolean => scope.mode === 'diff' || (scope.mode === 'audit' && scope.given);

function parseProblems(reading: Reading, base: Reading | null, scope: RunScope): Problem[] {
  return isUnrecognised(reading)
    ? [unrecognised(reading.path, base, wasGiven(scope), scope.settings)]
    : reading.problems;
}

async function verifyHead(
  head: Reading,
  before: Reading | null,
  edited: boolean,
  scope: RunScope,
): Promise<Verification> {
  if (!head.format || !head.doc) return NOTHING_VERIFIED;
  const reader = await head.format.reader();
  if (scope.mode === 'diff') return reader.verifyAlone(head.doc);
  if (scope.mode === 'audit')
    return reader.verify(head.doc, { side: scope.side, change: null, now: scope.now, isAudit: true });
  const change = { base: scope.sides.base, before: before?.doc ?? null, edited };
  return reader.verify(head.doc, { side: scope.sides.head, change, now: scope.now });
}

async function baseProblems(base: Reading, verified: boolean, scope: RunScope): Promise<Problem[]> {
  const fromParsing = parseProblems(base, null, scope);
  if (!verified) return fromParsing;
  const baseScope: RunScope =
    scope.mode === 'change' ? { ...scope, mode: 'audit', side: scope.sides.base, given: false } : scope;
  return fromParsing.concat((await verifyHead(base, null, false, baseScope)).problems);
}

async function compare(base: Reading | null, head: Reading, scope: RunScope): Promise<Comparison> {
  if (scope.mode === 'audit' || !head.format || !head.doc) return NO_CHANGES;
  const refusal = base && (base.refusal ?? firstError(parseProblems(base, null, scope), scope.settings));
  if (refusal) return { changes: [], problems: [baseRefused(refusal)] };
  const sides = scope.mode === 'change' ? scope.sides : null;
  const isReplaced = base?.format && base.format !== head.format;
  const comparison = await (await head.format.reader()).compare(
    isReplaced ? null : (base?.doc ?? null),
    head.doc,
    sides,
    scope.now,
  );
  if (!isReplaced) return comparison;
  return { ...comparison, problems: [replaced(base, head), ...(comparison.problems ?? [])] };
}

function statusOf(head: Reading, judged: readonly Judged[]): DocumentReport['status'] {
  if (judged.some((one) => one.refuses)) return 'refused';
  if (head.doc === null) return 'skipped';
  return judged.some((one) => one.level === 'error') ? 'unverified' : 'accepted';
}
