// The bytes of locks and reviews.
import { canonical, sha256 } from '../../json/canonical.js';
import { parseJson, TOO_LARGE } from '../../json/parse.js';
import { checkShape, otherVersion, type Validator } from '../../json/shape.js';
import { isObject, type Json, type JsonObject, type JsonText } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import type { FileRead } from '../../model/snapshot.js';
import { plainJson } from '../../text/plain.js';
import { validateLock, validateReview } from './review.generated.cjs';
import type { Lock, Review } from './review.schema.js';

export type ValueOrProblem<T> = { value: T } | { problem: Problem; json: JsonText | null };

export type WithoutChecksum<T> = Omit<T, 'schema' | 'checksum'>;

const LOCK = 'evidence-check.lock/1';
const REVIEW = 'evidence-check.review/1';

/** A person may correct a note or move a date. Neither says which text is meant. */
function checksumOf(record: JsonObject): string {
  const { $schema: _schema, note: _note, until: _until, checksum: _checksum, ...covered } = record;
  return sha256(canonical(covered));
}

/** One fault is enough, since the remedy is to write the file again. */
function decode<T>(read: FileRead, schema: string, validate: Validator): ValueOrProblem<T> {
  if ('unreadable' in read) {
    const notAFile = { rule: 'json/syntax', message: `The path is a ${read.unreadable}, not a file.`, pointer: '' };
    return { problem: read.unreadable === 'too-large' ? TOO_LARGE : notAFile, json: null };
  }
  const parsed = parseJson(read.bytes);
  if ('problems' in parsed) return { problem: parsed.problems[0] as Problem, json: null };
  const { json } = parsed;
  const problem =
    otherVersion(json.value, schema, 'A later release wrote it.') ??
    checkShape(validate, json.value).problems[0] ??
    edited(json.value);
  return problem ? { problem, json } : { value: json.value as T };
}

function edited(value: Json): Problem | undefined {
  if (!isObject(value) || value.checksum === checksumOf(value)) return undefined;
  const message = 'The content does not match the checksum: the file was edited by hand, or merged line by line.';
  return { rule: 'schema/invalid', message, pointer: '/checksum' };
}

export const decodeLock = (read: FileRead): ValueOrProblem<Lock> => decode(read, LOCK, validateLock);

export const decodeReview = (read: FileRead): ValueOrProblem<Review> => decode(read, REVIEW, validateReview);

function withChecksum<T>(schema: string, members: object): T {
  // The round trip drops the members that are undefined, which the file will not have.
  const record = JSON.parse(JSON.stringify({ schema, ...members, checksum: undefined }));
  return { ...record, checksum: checksumOf(record) };
}

export const reviewWithChecksum = (review: WithoutChecksum<Review>): Review => withChecksum(REVIEW, review);

export const encodeReview = (review: Review): Buffer => Buffer.from(plainJson(review));

/** One line for each citation, so that a diff shows which ones changed. */
export function encodeLock(members: WithoutChecksum<Lock>): Buffer {
  const lock = withChecksum<Lock>(LOCK, members);
  const entries = lock.citations.map((entry) => `\n    ${JSON.stringify(entry)}`).join(',');
  const frame = plainJson({ ...lock, citations: [] });
  return Buffer.from(entries === '' ? frame : frame.replace('[]', () => `[${entries}\n  ]`));
}
