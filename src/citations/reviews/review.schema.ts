// Locks and reviews. Both say which text a citation means, by its place and hash, and hold none of that text.
import { type Static, Type } from '@sinclair/typebox';
import { CHARACTERS, from, hash, LINES, VALUE } from '../../model/place.schema.js';
import { choice, closed, filled, optional, type SchemaExports, tagged, whenMember } from '../../model/schema-kit.js';
import { LAYOUT_HASH_PATTERN } from '../text/layout-hash.js';

const described = (description: string) => ({ ...hash, description });

const revision = Type.String({ pattern: '^[0-9a-f]{7,64}$', title: 'a commit id of 7 to 64 hex digits' });

const checksum = (without: string) =>
  described(`SHA-256 of the RFC 8785 text of this object without ${without}. It shows edits by hand and bad merges.`);

/** They help to find the text again. Only `hash` says which text is meant. */
const Hints = Type.Object({
  above: optional(described('Of the three lines above an excerpt that has a twin in its file.')),
  below: optional(described('Of the three lines below it.')),
  blob: optional(Type.String({ pattern: '^[0-9a-f]{40}(?:[0-9a-f]{24})?$', title: "git's id of the file" })),
  layout: optional(Type.String({ pattern: LAYOUT_HASH_PATTERN, title: 'a hash of the text that ignores its layout' })),
});

const EXCERPT = {
  cites: filled({ description: 'What the row cites, as the document writes it.' }),
  path: filled({ description: "From the document's root." }),
  hash,
  ...Hints.properties,
};

const LockEntry = closed({ key: filled({ description: 'The evidence key.' }), ...EXCERPT, ...LINES });

const Lock = closed(
  {
    $schema: optional(Type.String()),
    schema: Type.Literal('evidence-check.lock/1'),
    revision: { ...revision, description: 'The `source.revision` that it was made for.' },
    scanned: optional(
      closed(
        { revision, scan_job_id: filled() },
        { description: 'The commit that this job really scanned, when `revision` has moved on from it.' },
      ),
    ),
    citations: Type.Array(LockEntry),
    checksum: checksum('`$schema` and `checksum`'),
  },
  { title: 'Evidence Check lock', description: 'Written by `evidence-check refresh`, beside its package.' },
);

const REVIEWED = {
  ...EXCERPT,
  replaces: optional(described('Of the text that the document or its lock cites.')),
  file_hash: described('Of the whole file, as it was when the decision was made.'),
};

const ReviewedExcerpt = tagged('kind', [
  closed({ kind: Type.Literal('code'), ...REVIEWED, ...LINES }),
  closed({ kind: Type.Literal('text'), ...REVIEWED, ...CHARACTERS }),
  closed({ kind: Type.Literal('artifact'), ...REVIEWED, ...VALUE }),
]);

const Review = closed(
  {
    $schema: optional(Type.String()),
    schema: Type.Literal('evidence-check.review/1'),
    document: filled({ description: "From the repository's root." }),
    id: filled({ description: 'An evidence key or a finding id.' }),
    decision: choice(['accept', 'dismiss', 'resolve']),
    by: optional(filled({ maxLength: 200, description: 'Who decided.' })),
    model: optional(Type.Boolean({ description: 'A model decided, and `by` is its name.' })),
    note: optional(Type.String({ maxLength: 2000 })),
    reason: optional(choice(['false-positive', 'accepted-risk'])),
    until: optional(
      Type.String({ format: 'date', title: 'a day such as 2027-06-30', description: 'Its last day, in UTC.' }),
    ),
    finding: optional(
      closed(
        {
          rule_id: filled(),
          occurrence: from(0, "The finding's `occurrence`."),
          siblings: optional(from(1, 'How many other findings of the rule had the very same anchors and message.')),
          severity: optional(choice(['LOW', 'MEDIUM', 'HIGH', 'CRITICAL'])),
          scanner: optional(filled()),
          scanner_version: optional(filled()),
          message: optional(described("Of the scanner's message, without positions.")),
          inputs: optional(described('Of the names that the local variables of its code are made from.')),
          file: optional(
            closed(
              { path: EXCERPT.path, hash, layout: EXCERPT.layout },
              { description: 'For a finding on a whole file, in place of the excerpts.' },
            ),
          ),
          renews: optional(described('The checksum of the dismissal that this one takes the place of.')),
        },
        { description: 'With the excerpts, it finds a dismissed finding again under a new id.' },
      ),
    ),
    revision: optional({ ...revision, description: "The document's `source.revision` at the time." }),
    excerpts: Type.Array(ReviewedExcerpt, { description: 'The text that the decision is about.' }),
    covers: optional(Type.Array(hash, { description: 'A hash for each change to what that text rests on.' })),
    fix: optional(
      described('For `resolve`: of the cited files as they were then, so that each fix has its own review.'),
    ),
    checksum: checksum('`$schema`, `note`, `until` and `checksum`'),
  },
  {
    title: 'Evidence Check review',
    description: 'Written by `evidence-check accept`, `dismiss` and `resolve`, under .evidence/reviews/.',
    allOf: [
      whenMember('decision', ['dismiss'], { required: ['reason', 'note', 'finding'] }),
      whenMember('decision', ['accept'], { properties: { excerpts: { minItems: 1 } } }),
    ],
  },
);

export const schemas: SchemaExports = {
  validators: { validateLock: Lock, validateReview: Review },
  published: { lock: Lock, review: Review },
};

export type Hints = Static<typeof Hints>;
export type Lock = Static<typeof Lock>;
export type LockEntry = Static<typeof LockEntry>;
export type Review = Static<typeof Review>;
export type ReviewedExcerpt = Static<typeof ReviewedExcerpt>;
