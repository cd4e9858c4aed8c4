import { checkShape, otherVersion } from '../../json/shape.js';
import type { Parsed } from '../../model/document.js';
import type { Reader } from '../../model/format.js';
import type { ParsedJson } from '../../model/json.js';
import type { Verification } from '../../model/problem.js';
import { validateTaxonomy } from './findings.generated.cjs';
import type { Taxonomy } from './findings.schema.js';
import { credentialProblems } from './shared-checks.js';
import { repeatedRules } from './taxonomy.js';
import { compareRules } from './taxonomy-changes.js';

function parse({ value }: ParsedJson): Parsed<Taxonomy> {
  const credentials = credentialProblems(value);
  const version = otherVersion(value, 'evidence-check.taxonomy/1');
  if (version) return { problems: [version, ...credentials] };
  const { problems, usable } = checkShape(validateTaxonomy, value);
  if (!usable) return { problems: [...problems, ...credentials] };
  const data = value as Taxonomy;
  return { data, problems: [...problems, ...credentials, ...repeatedRules(data, '')] };
}

/** A taxonomy cites nothing. */
const verifyAlone = (): Verification => ({ problems: [], unchecked: [] });

export const reader: Reader<Taxonomy> = {
  parse,
  verify: async () => verifyAlone(),
  verifyAlone,
  compare: async (base, head) => ({ changes: compareRules(base?.data.rules ?? [], head.data.rules) }),
};
