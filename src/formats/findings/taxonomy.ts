import { rememberedWeakly } from '../../collections/memo.js';
import type { Problem } from '../../model/problem.js';
import { listed, quote } from '../../text/phrases.js';
import { Suggester } from '../../text/suggest.js';
import type { Entry } from './document.js';
import type { Taxonomy, TaxonomyRule } from './findings.schema.js';
import { repeatProblems } from './own-bytes.js';

const MOST_NAMED = 8;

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
export function unknownRules(entries: readonly Entry[], taxonomy: Taxonomy): Problem[] {
  const { ids, needsByRule } = indexOf(taxonomy);
  const suggester = new Suggester();
  const problems: Problem[] = [];
  for (const { finding, pointer } of entries) {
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
    if (named.push(quote(name)) > MOST_NAMED) return ` Use one from ${where}, or add it there.`;
  }
  return named.length === 0 ? ` Add it to ${where}.` : ` Use ${listed(named, 'or')}, or add it to ${where}.`;
}
