import { type ComparedItem, changesOf, matchByIdentity } from '../../compare/collection.js';
import { checkShape, otherVersion } from '../../json/shape.js';
import type { Doc, Parsed, Reader, Verification } from '../../model/format.js';
import type { ParsedJson } from '../../model/json.js';
import { distinctSorted } from './finding-id.js';
import { validateTaxonomy } from './findings.generated.cjs';
import type { Taxonomy } from './findings.schema.js';
import { credentialProblems } from './own-bytes.js';
import { repeatedRules } from './taxonomy.js';

function parse({ value }: ParsedJson): Parsed<Taxonomy> {
  const credentials = credentialProblems(value);
  const version = otherVersion(value, 'evidence-check.taxonomy/1');
  if (version) return { problems: [version, ...credentials] };
  const { problems, usable } = checkShape(validateTaxonomy, value);
  if (!usable) return { problems: [...problems, ...credentials] };
  const data = value as Taxonomy;
  return { data, problems: [...problems, ...credentials, ...repeatedRules(data, '')] };
}

function itemsOf(doc: Doc<Taxonomy> | null): ComparedItem[] {
  return (doc?.data.rules ?? []).map(({ id, version, title, description, needs }, index) => ({
    name: id,
    identity: `id:${id}`,
    pointer: `/rules/${index}`,
    fields: { version, title, description, needs: distinctSorted(needs ?? []) },
  }));
}

/** A taxonomy cites nothing. */
const verifyAlone = (): Verification => ({ problems: [], unchecked: [] });

export const reader: Reader<Taxonomy> = {
  parse,
  verify: async () => verifyAlone(),
  verifyAlone,
  compare: async (base, head) => ({
    changes: changesOf(matchByIdentity(itemsOf(base), itemsOf(head), 'id'), {
      collection: 'rules',
      wording: ['title', 'description'],
    }),
  }),
};
