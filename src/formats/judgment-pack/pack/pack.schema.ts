import { type Static, type TSchema, Type } from '@sinclair/typebox';
import type { Json } from '../../../model/json.js';
import {
  anyJson,
  choice,
  closed,
  dictionary,
  either,
  filled,
  type SchemaExports,
  when,
  whenMember,
} from '../../../model/schema-kit.js';
import { ANNOTATIONS, SPEC_VERSIONS } from '../versions.js';
import { explained, members, refused, VERSION_RULES } from './versions.schema.js';

const ORDERINGS = ['greater-than', 'greater-than-or-equal', 'less-than', 'less-than-or-equal'] as const;
export const TRIGGERS = ['not-applicable', 'missing-required-evidence', 'unknown', 'conflict', 'no-match'] as const;

export type Ordering = (typeof ORDERINGS)[number];

/** A reference to a value set has no `value` in the file. It gets one when the pack is parsed. */
export type FactCondition =
  | { op: 'fact'; path: string; operator: 'equals' | 'not-equals'; value: Json }
  | { op: 'fact'; path: string; operator: 'in'; value: Json[]; valueSet?: string }
  | { op: 'fact'; path: string; operator: Ordering; value: string };

export type Condition =
  | { op: 'literal'; value: boolean }
  | { op: 'all' | 'any'; conditions: Condition[] }
  | { op: 'not'; condition: Condition }
  | { op: 'evidence-present'; evidenceRequirement: string }
  | FactCondition;

export type Annotations = Record<string, string | string[]>;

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
const annotations = () => ({ [ANNOTATIONS]: Optional(Type.Unsafe<Annotations>(defined('annotations'))) });
export const extensionOrAnnotations = () => Type.String({ if: { const: ANNOTATIONS }, else: extensionName() });
const annotatedExtensions = () =>
  Optional(
    dictionary(anyJson(), {
      properties: annotations(),
      additionalProperties: true,
      propertyNames: extensionOrAnnotations(),
    }),
  );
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
    value: Optional(anyJson()),
    valueSet: Optional(localId()),
  },
  {
    if: { required: ['valueSet'] },
    else: {
      required: ['value'],
      allOf: [
        whenMember('operator', ORDERINGS, operand(defined('decimal'))),
        whenMember('operator', ['in'], operand({ type: 'array', minItems: 1 })),
      ],
    },
    dependencies: {
      valueSet: members({
        value: refused('is there beside "valueSet". Remove one of the two.'),
        operator: explained({ const: 'in' }, 'must be "in" to go with "valueSet". Correct it, or give a "value".'),
      }),
    },
  },
);

// Section 9.2 lists both by code point. They are neither `\s` nor any one Unicode property.
const INVISIBLE =
  '[\\u0000-\\u001f\\u007f-\\u009f\\u00ad\\u034f\\u061c\\u115f\\u1160\\u17b4\\u17b5\\u180b-\\u180f\\u200b-\\u200f\\u2028-\\u202e' +
  '\\u2060-\\u206f\\u3164\\ufe00-\\ufe0f\\ufeff\\uffa0\\ufff0-\\ufff8\u{1bca0}-\u{1bca3}\u{1d173}-\u{1d17a}\u{e0000}-\u{e0fff}]';
const SPACE = '[ \\u00a0\\u1680\\u2000-\\u200a\\u202f\\u205f\\u3000]';

const annotationText = () =>
  filled({
    allOf: [
      explained(
        { not: { type: 'string', pattern: INVISIBLE } },
        'holds a control or invisible character. Remove that.',
      ),
      explained(
        { not: { type: 'string', pattern: `^${SPACE}|${SPACE}$` } },
        'starts or ends with white space. Remove that.',
      ),
    ],
  });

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
  annotations: dictionary(either(annotationText(), setOf(annotationText(), 1)), {
    propertyNames: localId(),
    allOf: [explained({ minProperties: 1 }, 'is empty. Add an annotation, or remove it.')],
  }),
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
  extensions: annotatedExtensions(),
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
  extensions: annotatedExtensions(),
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

const ValueSet = closed({
  id: localId(),
  description: Optional(filled()),
  entries: Type.Array(
    closed({ value: anyJson(), description: Optional(filled()), extensions: Optional(closed(annotations())) }),
    { minItems: 1 },
  ),
});

const triggers = () => setOf(choice(TRIGGERS, { type: 'string' }), 1);
export const handoffTarget = () => closed({ kind: choice(['human-role', 'queue', 'system']), name: filled() });

function onlyIfDeclared(trigger: string): object {
  const isUndeclared = { required: ['triggers'], ...members({ triggers: { not: { contains: { const: trigger } } } }) };
  const message = `is "${trigger}", which the escalation's own "triggers" lack. Add it there, or remove it.`;
  const route = members({ triggers: { items: explained({ not: { const: trigger } }, message) } });
  return when(isUndeclared, members({ routes: { items: route } }));
}

const Escalation = closed(
  {
    triggers: triggers(),
    target: Optional(handoffTarget()),
    routes: Optional(Type.Array(closed({ target: handoffTarget(), triggers: Optional(triggers()) }), { minItems: 1 })),
    message: Optional(filled()),
    extensions: extensions(),
  },
  {
    if: { required: ['routes'] },
    else: { required: ['target'] },
    dependencies: { routes: members({ target: refused('is there beside "routes". Remove one of the two.') }) },
    allOf: TRIGGERS.map(onlyIfDeclared),
  },
);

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
    specVersion: choice(SPEC_VERSIONS),
    profile: Optional(choice(['base', 'extended'])),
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
    valueSets: Optional(Type.Array(ValueSet)),
    fallbackOutcome: Optional(localId()),
    escalation: Optional(Escalation),
    metadata: Optional(Metadata),
    extensions: annotatedExtensions(),
  },
  { title: 'Judgment Pack, as Evidence Check reads it', definitions, allOf: VERSION_RULES },
);

export const schemas: SchemaExports = { validators: { validatePack: Pack }, published: { 'judgment-pack': Pack } };

export type Pack = Static<typeof Pack>;
export type Rule = Static<typeof Rule>;
export type Exception = Static<typeof Exception>;
export type ValueSet = Static<typeof ValueSet>;
export type HandoffTarget = Static<ReturnType<typeof handoffTarget>>;
