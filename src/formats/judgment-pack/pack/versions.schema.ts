// The parts of a pack's schema that depend on its `specVersion` and `profile`.
import { whenMember } from '../../../model/schema-kit.js';
import { ANNOTATIONS, type Feature, hasFeature, SPEC_VERSIONS, VERSIONS_WITH } from '../versions.js';

/** A `$comment` is the message for a value that does not fit, after the name of its place. */
export const explained = (keywords: object, $comment: string): object => ({ ...keywords, $comment });
export const refused = (message: string): object => explained({ not: {} }, message);

export const members = (properties: Record<string, object>): object => ({ properties });
const annotated = (annotations: object): object => members({ extensions: members({ [ANNOTATIONS]: annotations }) });

/** Applies a schema to the annotations of the root, of each outcome and of each rule. */
function ownAnnotations(annotations: object): object {
  const each = { items: annotated(annotations) };
  return { allOf: [annotated(annotations), members({ outcomes: each, rules: each })] };
}

function onlyWith(feature: Feature, place: (schema: object) => object): object {
  const [first] = VERSIONS_WITH[feature];
  const without = SPEC_VERSIONS.filter((version) => !hasFeature(version, feature));
  const refusal = refused(`needs version "${first}" or later. Raise "specVersion", or remove it.`);
  return whenMember('specVersion', without, place(refusal));
}

/** Section 4.1 of the specification. The profile `extended` doubles each maximum. */
function ceilings(profile: 'base' | 'extended'): object {
  const atMost = (keyword: string, base: number, what: string): object => {
    const limit = profile === 'base' ? base : 2 * base;
    const remedy = profile === 'base' ? `, or set "profile" to "extended", which allows ${2 * base}` : '';
    return explained({ [keyword]: limit }, `has more than ${limit} ${what}. Remove some${remedy}.`);
  };
  const text = atMost('maxLength', 256, 'characters');
  const annotations = {
    ...atMost('maxProperties', 16, 'keys'),
    propertyNames: atMost('maxLength', 64, 'characters in a key'),
    additionalProperties: { allOf: [text, atMost('maxItems', 16, 'strings')], items: text },
  };
  const entries = { ...atMost('maxItems', 512, 'entries'), items: annotated(annotations) };
  return {
    ...ownAnnotations(annotations),
    ...members({
      escalation: members({ routes: atMost('maxItems', 8, 'routes') }),
      valueSets: { ...atMost('maxItems', 64, 'sets'), items: members({ entries }) },
    }),
  };
}

export const VERSION_RULES: readonly object[] = [
  onlyWith('profiles', (profile) => members({ profile })),
  onlyWith('routes', (routes) => members({ escalation: members({ routes }) })),
  onlyWith('valueSets', (valueSets) => members({ valueSets })),
  onlyWith('annotations', ownAnnotations),
  { ...whenMember('profile', ['extended'], ceilings('extended')), else: ceilings('base') },
];
