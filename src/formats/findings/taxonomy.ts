import { rememberedWeakly } from '../../collections/memo.js';
import type { Problem, Verification } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import type { Side } from '../../model/side.js';
import { resolvePath } from '../../text/paths.js';
import { listed, quote } from '../../text/phrases.js';
import { Suggester } from '../../text/suggest.js';
import { type FindingRow, type FindingsDoc, TAXONOMY } from './document.js';
import type { Taxonomy, TaxonomyRule } from './findings.schema.js';
import { repeatProblems } from './shared-checks.js';

const MAX_NAMED = 8;

/** Made once for a taxonomy, which many documents may share. */
const indexOf = rememberedWeakly(({ rules }: Taxonomy) => {
  const byId = new Map(rules.toReversed().map((rule) => [rule.id, rule]));
  const needsByRule = new Map([...byId].map(([id, rule]) => [id, new Set(rule.needs)]));
  return { ids: rules.map((rule) => rule.id), byId, needsByRule };
});

export function rulesById(taxonomy: Taxonomy | null): ReadonlyMap<string, TaxonomyRule> {
  return taxonomy ? indexOf(taxonomy).byId : new Map();
}

export function repeatedRules(taxonomy: Taxonomy, pointer: string): Problem[] {
  const ids = taxonomy.rules.map((rule) => rule.id);
  return repeatProblems(ids, `${pointer}/rules`, 'id', 'rule');
}

/** Each `rule_id`, `taxonomy_version` and missing `field` that is not the taxonomy's. */
export function unknownRules(rows: readonly FindingRow[], taxonomy: Taxonomy): Problem[] {
  const { ids, needsByRule } = indexOf(taxonomy);
  const suggester = new Suggester();
  const problems: Problem[] = [];
  for (const { finding, pointer } of rows) {
    const tell = (member: string, part: string, message: string): void => {
      const identity = finding.finding_id;
      const fault = { item: identity, part };
      problems.push({ rule: 'findings/unknown-rule', message, pointer: `${pointer}/${member}`, identity, fault });
    };
    const { rule_id: id, taxonomy_version: version } = finding;
    if (version !== taxonomy.version) {
      const message = `The finding has taxonomy_version ${quote(version)}, and the taxonomy is version ${quote(taxonomy.version)}. Check the finding against that version, and write it here.`;
      tell('taxonomy_version', `taxonomy_version ${version}`, message);
    }
    const needs = needsByRule.get(id);
    if (needs === undefined) {
      const remedy = suggester.didYouMean(id, ids) || offer(ids, 'the taxonomy');
      tell('rule_id', 'rule_id', `The taxonomy has no rule ${quote(id)}.${remedy}`);
      continue;
    }
    for (const [index, { field }] of finding.missing_information.entries()) {
      if (needs.has(field)) continue;
      const remedy = suggester.didYouMean(field, needs) || offer(needs, 'the "needs" of the rule');
      const message = `The rule ${quote(id)} does not need ${quote(field)}.${remedy}`;
      tell(`missing_information/${index}/field`, `field ${field}`, message);
    }
  }
  return problems;
}

function offer(known: Iterable<string>, where: string): string {
  const named: string[] = [];
  for (const name of known) {
    if (named.push(quote(name)) > MAX_NAMED) return ` Use one from ${where}, or add it there.`;
  }
  return named.length === 0 ? ` Add it to ${where}.` : ` Use ${listed(named, 'or')}, or add it to ${where}.`;
}

/** The repository path of the document's taxonomy file; null when it names none inside the repository. */
export function taxonomyPath({ root, data }: FindingsDoc, { tree }: Side): string | null {
  if (typeof data.taxonomy !== 'string') return null;
  // The projects of a monorepo often share one taxonomy, outside all their roots.
  const paths = [resolvePath(root, data.taxonomy), resolvePath('', data.taxonomy)];
  return paths.find((path) => path !== null && tree.kind(path) !== 'missing') ?? paths[0] ?? null;
}

/** Null when its file cannot be used, or no other file may be read. */
export async function taxonomyOf(doc: FindingsDoc, side: Side | null): Promise<Taxonomy | null> {
  const { taxonomy } = doc.data;
  if (typeof taxonomy !== 'string') return taxonomy;
  const path = side && taxonomyPath(doc, side);
  const file = side && path !== null ? await side.load(path, TAXONOMY) : null;
  return file && 'data' in file ? file.data : null;
}

/** The faults against a taxonomy file. An inline taxonomy was applied when the document was parsed. */
export async function checkTaxonomyFile(doc: FindingsDoc, side: Side): Promise<Verification> {
  const { taxonomy: written, rows } = doc.data;
  if (typeof written !== 'string') return { problems: [], unchecked: [] };
  const path = taxonomyPath(doc, side);
  const file = path === null ? { unusable: 'is outside the repository' } : await side.load(path, TAXONOMY);
  if ('data' in file) return { problems: unknownRules(rows, file.data), unchecked: [] };
  const problem: Problem = {
    rule: 'reference/unusable',
    message: `The taxonomy file ${quote(path ?? written)} ${file.unusable}. Correct the path or that file, or write the taxonomy here as an object.`,
    pointer: '/taxonomy',
    fault: { item: 'taxonomy', part: written },
  };
  return { problems: [problem], unchecked: [rulesUnchecked('its file cannot be used')] };
}

export function rulesUnchecked(because: string): Unchecked {
  return { pointer: '/taxonomy', reason: `The findings were not checked against the taxonomy: ${because}.` };
}
