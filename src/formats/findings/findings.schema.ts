import { type Static, Type } from '@sinclair/typebox';
import { CHARACTERS, from, hash, LINES, VALUE } from '../../model/place.schema.js';
import {
  choice,
  closed,
  either,
  filled,
  optional,
  type SchemaExports,
  tagged,
  whenMember,
} from '../../model/schema-kit.js';

const prose = (description: string) => filled({ maxLength: 2000, description });

const CodeAnchor = closed({ kind: Type.Literal('code'), path: filled(), ...LINES, hash });

const TextAnchor = closed({
  kind: Type.Literal('text'),
  source: filled({ description: 'A name in `sources`.' }),
  ...CHARACTERS,
  hash,
});

const ArtifactAnchor = closed({ kind: Type.Literal('artifact'), path: filled(), ...VALUE, hash });

const Anchor = tagged('kind', [CodeAnchor, TextAnchor, ArtifactAnchor]);

const listsOne = (member: string) => ({ properties: { [member]: { minItems: 1 } } });

export const Finding = closed(
  {
    finding_id: Type.String({ pattern: '^F-[0-9a-f]{16}$', title: '"F-" and 16 lower-case hex digits' }),
    rule_id: filled(),
    taxonomy_version: filled(),
    severity: choice(['LOW', 'MEDIUM', 'HIGH', 'CRITICAL']),
    status: choice(['DETECTED', 'INSUFFICIENT_EVIDENCE', 'NOT_APPLICABLE']),
    anchors: Type.Array(Anchor),
    origin: choice(['DETERMINISTIC_CHECKER', 'MODEL', 'HUMAN_KEY', 'EXTERNAL_VALIDATOR']),
    rationale: prose('Why the evidence shows what the rule describes.'),
    repair: prose('What to change.'),
    verification: closed({ kind: choice(['COMMAND', 'MANUAL']), step: filled() }, { description: 'Shown, never run.' }),
    missing_information: Type.Array(
      closed({ field: filled({ description: "One of the rule's `needs`." }), description: filled() }),
    ),
    occurrence: optional(from(0, 'Tells apart findings whose ids would otherwise be equal.')),
    scanner: optional(
      filled({ description: 'Written by `import`: the scanner whose next scan replaces this finding.' }),
    ),
    scanner_version: optional(filled({ description: 'The version of that scanner which last reported it.' })),
    file: optional(filled({ description: 'For a finding with no anchor: the path of the file that it is about.' })),
  },
  {
    allOf: [
      whenMember('status', ['DETECTED', 'NOT_APPLICABLE'], listsOne('anchors')),
      whenMember('status', ['INSUFFICIENT_EVIDENCE'], listsOne('missing_information')),
    ],
  },
);

const TaxonomyRule = closed({
  id: filled(),
  version: filled(),
  title: filled(),
  description: optional(Type.String()),
  needs: optional(
    Type.Array(Type.String({ pattern: '^[a-z0-9][a-z0-9._-]*$', title: 'a lower-case slug such as split-unit' }), {
      description: 'The information that the rule needs.',
    }),
  ),
});

const taxonomySchema = Type.Literal('evidence-check.taxonomy/1');
const taxonomyMembers = { $schema: optional(Type.String()), version: filled(), rules: Type.Array(TaxonomyRule) };
const InlineTaxonomy = closed({ schema: optional(choice([taxonomySchema.const])), ...taxonomyMembers });
const TaxonomyFile = closed({ schema: taxonomySchema, ...taxonomyMembers }, { title: 'Evidence Check taxonomy' });

const fromModel = { type: 'object', required: ['origin'], properties: { origin: { const: 'MODEL' } } };

const FindingsFile = closed(
  {
    $schema: optional(Type.String()),
    schema: Type.Literal('evidence-check.findings/1'),
    generated_by: closed({
      agent: filled(),
      version: filled(),
      model: optional(filled({ description: "Required when a finding's origin is MODEL." })),
      protocol: optional(filled()),
    }),
    source: optional(
      closed({ revision: Type.String({ pattern: '^[0-9a-fA-F]{7,64}$', title: 'a commit id of 7 to 64 hex digits' }) }),
    ),
    taxonomy: either(filled({ description: 'The path of a taxonomy file.' }), InlineTaxonomy),
    sources: optional(Type.Array(closed({ name: filled(), path: filled() }))),
    findings: Type.Array(Finding),
  },
  {
    title: 'Evidence Check findings',
    if: { properties: { findings: { items: { not: fromModel } } } },
    else: { properties: { generated_by: { required: ['model'], properties: { model: { type: 'string' } } } } },
  },
);

export const schemas: SchemaExports = {
  validators: { validateFindings: FindingsFile, validateTaxonomy: TaxonomyFile },
  published: { findings: FindingsFile, taxonomy: TaxonomyFile },
};

export type Anchor = Static<typeof Anchor>;
export type Finding = Static<typeof Finding>;
export type TaxonomyRule = Static<typeof TaxonomyRule>;
export type Taxonomy = Static<typeof InlineTaxonomy>;
export type FindingsFile = Static<typeof FindingsFile>;
