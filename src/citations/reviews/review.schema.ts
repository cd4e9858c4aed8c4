// Locks and reviews. Both say which text a citation means, by its place and hash, and hold none of that text.
import { type Static, Type } from '@sinclair/typebox';
import { CHARACTERS, from, hash, LINES, VALUE } from '../../model/place.schema.js';
import { choice, closed, filled, optional, type SchemaExports, tagged, whenMember } from '../../model/schema-kit.js';

const described = (description: string) => ({ ...hash, description });

const revision = Type.String({ pattern: '^[0-9a-f]{7,64}$', title: 'a commit id of 7 to 64 hex digits' });

const checksum = (without: string) =>
  described(`SHA-256 of the RFC 8785 text of this object without ${without}. It shows edits by hand and bad merges.`);

const EXCERPT = {
  cites: filled({ description: 'What the row cites, as the document writes it.' }),
  path: filled({ description: "From the document's root." }),
  hash,
  above: optional(described('Of the three lines above an excerpt that has a twin in its file.')),
  below: optional(described('Of the three lines below it.')),
};

const LockEntry = closed({ key: filled({ description: 'The evidence key.' }), ...EXCERPT, ...LINES });

const Lock = closed(
  {
    $schema: optional(Type.String()),
    schema: Type.Literal('evidence-check.lock/1'),
    revision: { ...revision, description: 'The `source.revision` that it was made for.' },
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
    decision: choice(['accept', 'dismiss']),
    by: optional(filled({ maxLength: 200, description: 'Who decided.' })),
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
          siblings: optional(from(1, 'How many other findings of the rule had the very same anchors.')),
        },
        { description: 'With the excerpts, it finds a dismissed finding again under a new id.' },
      ),
    ),
    revision: optional({ ...revision, description: "The document's `source.revision` at the time." }),
    excerpts: Type.Array(ReviewedExcerpt, { minItems: 1, description: 'The text that the decision is about.' }),
    checksum: checksum('`$schema`, `note`, `until` and `checksum`'),
  },
  {
    title: 'Evidence Check review',
    description: 'Written by `evidence-check accept` and `evidence-check dismiss`, under .evidence/reviews/.',
    ...whenMember('decision', ['dismiss'], { required: ['reason', 'note', 'finding'] }),
  },
);

export const schemas: SchemaExports = {
  validators: { validateLock: Lock, validateReview: Review },
  published: { lock: Lock, review: Review },
};

export type Lock = Static<typeof Lock>;
export type LockEntry = Static<typeof LockEntry>;
export type Review = Static<typeof Review>;
export type ReviewedExcerpt = Static<typeof ReviewedExcerpt>;
