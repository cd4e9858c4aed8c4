// Reads a taxonomy file, and says what a change does to its rules or to those inside a findings document.

import { type ComparedItem, changesOf, matchByIdentity } from '../../compare/collection.js';
import { checkShape, otherVersion } from '../../json/shape.js';
import type { Parsed } from '../../model/document.js';
import type { ItemChange, Reader } from '../../model/format.js';
import type { ParsedJson } from '../../model/json.js';
import type { Verification } from '../../model/problem.js';
import type { Sides } from '../../model/side.js';
import type { FindingsDoc } from './document.js';
import { distinctSorted } from './finding-id.js';
import { validateTaxonomy } from './findings.generated.cjs';
import type { Taxonomy, TaxonomyRule } from './findings.schema.js';
import { credentialProblems } from './shared-checks.js';
import { repeatedRules, taxonomyOf } from './taxonomy.js';

/** Reports name a finding by its rule's title, so a new title restates every finding of the rule. */
function compareRules(base: readonly TaxonomyRule[], head: readonly TaxonomyRule[]): ItemChange[] {
  return changesOf(matchByIdentity(base.map(itemOf), head.map(itemOf), 'id'), {
    collection: 'rules',
    wording: ['description'],
    leads: (fields) => fields.some(({ field }) => field === 'title'),
    removalLeads: () => true,
  });
}

function itemOf({ id, version, title, description, needs }: TaxonomyRule, index: number): ComparedItem {
  const fields = { version, title, description, needs: distinctSorted(needs ?? []) };
  return { name: id, identity: `id:${id}`, pointer: `/rules/${index}`, note: title, fields };
}

/** For the taxonomy that a findings document holds, or that it now takes from somewhere else. */
export async function changedRules(base: FindingsDoc, head: FindingsDoc, sides: Sides | null): Promise<ItemChange[]> {
  // A file that both versions name is compared as a document of its own.
  if (base.data.taxonomy === head.data.taxonomy) return [];
  const [before, after] = await Promise.all([
    taxonomyOf(base, sides?.base ?? null),
    taxonomyOf(head, sides?.head ?? null),
  ]);
  if (!before || !after) return [];
  // A rule that comes or goes with its findings, as a scanner's does, needs no row beside theirs.
  const used = new Set([base, head].flatMap(({ data }) => data.rows.map(({ finding }) => finding.rule_id)));
  return compareRules(before.rules, after.rules)
    .filter(({ kind, name }) => kind === 'changed' || !used.has(name))
    .map(({ pointer, basePointer, ...change }) => ({
      ...change,
      pointer: pointer && pointerIn(head, pointer),
      basePointer: basePointer && pointerIn(base, basePointer),
    }));
}

const pointerIn = ({ data }: FindingsDoc, inTaxonomy: string): string =>
  typeof data.taxonomy === 'string' ? '/taxonomy' : `/taxonomy${inTaxonomy}`;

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
