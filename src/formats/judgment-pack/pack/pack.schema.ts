import { type Static, type TSchema, Type } from '@sinclair/typebox';
import type { Json } from '../../../model/json.js';
import {
  anyJson,
  choice,
  closed,
  dictionary,
  filled,
  type SchemaExports,
  whenMember,
} from '../../../model/schema-kit.js';

const ORDERINGS = ['greater-than', 'greater-than-or-equal', 'less-than', 'less-than-or-equal'] as const;
export const TRIGGERS = ['not-applicable', 'missing-required-evidence', 'unknown', 'conflict', 'no-match'] as const;

export type Ordering = (typeof ORDERINGS)[number];

export type FactCondition =
  | { op: 'fact'; path: string; operator: 'equals' | 'not-equals'; value: Json }
  | { op: 'fact'; path: string; operator: 'in'; value: Json[] }
  | { op: 'fact'; path: string; operator: Ordering; value: string };

export type Condition =
  | { op: 'literal'; value: boolean }
  | { op: 'all' | 'any'; conditions: Condition[] }
  | { op: 'not'; condition: Condition }
  | { op: 'evidence-present'; evidenceRequirement: string }
  | FactCondition;

const { Optional } = Type;
const matching = (pattern: string, title: string, keywords: object = {}) =>
  Type.String({ pattern, title, ...keywords });

export const localId = () => matching('^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$', 'a lower-case id such as "late-fee"');
export const extensionName = () =>
  matching(
    '^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$',
    'a reverse-domain name such as "com.example.review", outside the reserved "org.judgmentpack."',
  );
/** For strings only, where uniqueness is checked in linear time. */
export const setOf = <S extends TSchema>(item: S, minItems = 0) => Type.Array(item, { uniqueItems: true, minItems });

// The `date-time` format alone admits a space for the T, an hour 24 and an offset with no colon, which RFC 3339 does not.
const timestamp = () =>
  matching('^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$', 'a time such as "2027-01-31T09:00:00Z"', {
    format: 'date-time',
  });

// RFC 3986. The `uri` format admits a port that is no number, refuses an empty path and is slow to compile, so it
// only checks an IP address in brackets.
const uri = () => {
  const plain = "\\w.~!$&'()*+,;=%\\-";
  const escapes = '(?![!-~]*%(?![\\dA-Fa-f]{2}))';
  const authority = `//(?:[${plain}:]*@)?(?:\\[[${plain}:]+\\]|[${plain}]*)(?::\\d*)?(?![${plain}:@])`;
  const rest = `[${plain}:@/?]*`;
  const title = 'an absolute URI such as "https://example.com/packs/refunds"';
  return matching(`^${escapes}[A-Za-z][A-Za-z\\d+.-]*:(?:${authority}|(?!//))${rest}(?:#${rest})?$`, title, {
    if: { not: { pattern: '\\[' } },
    else: { format: 'uri', title },
  });
};
const extensions = () => Optional(dictionary(anyJson(), { propertyNames: extensionName() }));
const defined = (name: string) => ({ $ref: `#/definitions/${name}` });
const condition = () => Type.Unsafe<Condition>(defined('condition'));
const onUnknown = () => choice(['ignore', 'escalate']);
const operand = (value: object) => ({ properties: { value } });

const FactComparison = closed(
  {
    op: Type.Literal('fact'),
    path: matching(
      '^(?![\\s\\S]*~(?![01]))(?:/|$)',
      'a JSON Pointer such as "/order/total", with "~" only in ~0 and ~1',
    ),
    operator: choice(['equals', 'not-equals', ...ORDERINGS, 'in']),
    value: anyJson(),
  },
  {
    allOf: [
      whenMember('operator', ORDERINGS, operand(defined('decimal'))),
      whenMember('operator', ['in'], operand({ type: 'array', minItems: 1 })),
    ],
  },
);

/** The values of `op` that lead to each definition. */
const OPS = { literal: ['literal'], junction: ['all', 'any'], comparison: ['fact'], presence: ['evidence-present'] };

// A definition that refers to another becomes a function of its own. That keeps the frames of the recursive ones
// small enough for conditions nested as deep as JSON may be, above all for `not`, which takes only one level.
const definitions = {
  condition: {
    ...whenMember('op', ['not'], closed({ op: anyJson(), condition: condition() })),
    else: defined('term'),
  },
  term: Type.Object(
    { op: choice([...Object.values(OPS).flat(), 'not']) },
    { allOf: Object.entries(OPS).map(([name, ops]) => whenMember('op', ops, defined(name))) },
  ),
  junction: closed({ op: choice(['all', 'any']), conditions: Type.Array(condition(), { minItems: 1 }) }),
  literal: closed({ op: Type.Literal('literal'), value: Type.Unsafe(defined('truth')) }),
  comparison: FactComparison,
  presence: closed({ op: Type.Literal('evidence-present'), evidenceRequirement: Type.Unsafe(defined('localId')) }),
  decimal: matching('^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$', 'a plain decimal such as "1250" or "-0.75"'),
  localId: localId(),
  truth: Type.Boolean(),
};

const Requirement = closed({
  id: localId(),
  description: filled(),
  required: Type.Boolean(),
  kind: Optional(choice(['document', 'fact', 'measurement', 'attestation'])),
  extensions: extensions(),
});

const PackSource = closed({
  id: localId(),
  title: filled(),
  locator: closed({ kind: choice(['uri', 'repository', 'path', 'other']), value: filled() }),
  publisher: Optional(filled()),
  publishedAt: Optional(Type.String({ format: 'date', title: 'a date such as "2027-01-31"' })),
  citation: Optional(closed({ location: filled(), excerpt: filled() })),
  rights: Optional(filled()),
  extensions: extensions(),
});

const PackOutcome = closed({
  id: localId(),
  label: filled(),
  description: Optional(filled()),
  extensions: extensions(),
});

const clause = () => ({
  id: localId(),
  description: filled(),
  when: condition(),
  onUnknown: onUnknown(),
  sourceRefs: Optional(setOf(localId())),
  extensions: extensions(),
});

const Rule = closed({
  ...clause(),
  outcome: localId(),
  evidenceRequirementRefs: Optional(setOf(localId())),
  rationale: Optional(filled()),
});

const Exception = closed(
  {
    ...clause(),
    effect: choice(['suppress-rule', 'force-outcome', 'escalate']),
    targetRule: Optional(localId()),
    outcome: Optional(localId()),
  },
  {
    allOf: [
      whenMember('effect', ['suppress-rule'], { required: ['targetRule'], properties: { outcome: false } }),
      whenMember('effect', ['force-outcome'], { required: ['outcome'], properties: { targetRule: false } }),
      whenMember('effect', ['escalate'], { properties: { outcome: false, targetRule: false } }),
    ],
  },
);

const Escalation = closed({
  triggers: setOf(choice(TRIGGERS, { type: 'string' }), 1),
  target: closed({ kind: choice(['human-role', 'queue', 'system']), name: filled() }),
  message: Optional(filled()),
  extensions: extensions(),
});

const PackReview = closed({
  reviewer: filled(),
  reviewedAt: timestamp(),
  disposition: choice(['approved', 'changes-requested', 'rejected']),
  note: Optional(filled()),
});

const Metadata = closed({
  authors: Optional(setOf(filled(), 1)),
  createdAt: Optional(timestamp()),
  license: Optional(filled()),
  requiredExtensions: Optional(setOf(extensionName())),
  reviews: Optional(Type.Array(PackReview)),
  extensions: extensions(),
});

const Pack = closed(
  {
    specVersion: choice(['0.2.0-draft']),
    id: uri(),
    version: matching('^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$', 'three numbers such as "1.4.0"'),
    title: filled(),
    description: Optional(filled()),
    decision: closed({ intent: filled(), question: filled(), extensions: extensions() }),
    applicability: Optional(condition()),
    evidenceRequirements: Optional(Type.Array(Requirement)),
    sources: Optional(Type.Array(PackSource)),
    outcomes: Type.Array(PackOutcome, { minItems: 2 }),
    rules: Type.Array(Rule, { minItems: 1 }),
    exceptions: Optional(Type.Array(Exception)),
    fallbackOutcome: Optional(localId()),
    escalation: Optional(Escalation),
    metadata: Optional(Metadata),
    extensions: extensions(),
  },
  { title: 'Judgment Pack, as Evidence Check reads it', definitions },
);

export const schemas: SchemaExports = { validators: { validatePack: Pack }, published: { 'judgment-pack': Pack } };

export type Pack = Static<typeof Pack>;
export type Rule = Static<typeof Rule>;
export type Exception = Static<typeof Exception>;
