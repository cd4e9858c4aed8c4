// What a document says beside its findings: who wrote them, and their rules.
import { groupBy } from '../../../collections/groups.js';
import { CannotRun } from '../../../model/errors.js';
import { byCodeUnit, listed, quote } from '../../../text/phrases.js';
import type { Finding, FindingsFile, Taxonomy, TaxonomyRule } from '../findings.schema.js';
import type { Merged } from './merge.js';
import type { ScannerRun } from './scan.js';

const SEPARATOR = ', ';

/** The scanners and their versions, as two lists. A document that has other findings keeps the author of those. */
export function generatedBy(
  before: FindingsFile | null,
  { others }: Merged,
  scans: readonly ScannerRun[],
): FindingsFile['generated_by'] {
  if (before && others.some(({ scanner }) => !scanner)) return before.generated_by;
  const versions = new Map<string, string>();
  const earlierVersions = before?.generated_by.version.split(SEPARATOR) ?? [];
  const remaining = [...new Set(others.map(({ scanner }) => `${scanner} (`))];
  for (const [index, name] of before?.generated_by.agent.split(SEPARATOR).entries() ?? []) {
    if (remaining.some((key) => key.startsWith(`${name} (`))) versions.set(name, earlierVersions[index] ?? 'unknown');
  }
  for (const { scanner } of scans) versions.set(scanner.name, scanner.version);
  const sorted = [...versions].sort(([a], [b]) => byCodeUnit(a, b));
  return {
    agent: sorted.map(([name]) => name).join(SEPARATOR),
    version: sorted.map(([, version]) => version).join(SEPARATOR),
  };
}

/** A scanner's rule is listed while a finding has it. A rule that some other finding has keeps its wording. */
export function mergedRules(
  before: { rules: readonly TaxonomyRule[]; findings: readonly Finding[] },
  { findings, others, drafts }: Merged,
): TaxonomyRule[] {
  const idsOf = (list: readonly Finding[]): Set<string> => new Set(list.map(({ rule_id }) => rule_id));
  const wasScanned = idsOf(before.findings.filter(({ scanner }) => scanner));
  const isScanned = groupBy(findings, ({ scanner, rule_id }) => (scanner ? rule_id : null));
  const isShared = idsOf(others);
  const earlier = new Map(before.rules.map((rule) => [rule.id, rule]));
  const reported = groupBy(drafts, ({ finding }) => finding.rule_id);

  const scanned = [...isScanned].map(([id, ofRule]): TaxonomyRule => {
    const rule = ((!isShared.has(id) && reported.get(id)?.[0]?.rule()) || earlier.get(id)) as TaxonomyRule;
    const fields = ofRule.flatMap(({ missing_information }) => missing_information.map(({ field }) => field));
    const needs = [...new Set([...(rule.needs ?? []), ...fields.sort(byCodeUnit)])];
    return needs.length > 0 ? { ...rule, needs } : rule;
  });
  const rest = before.rules.filter(({ id }) => !isScanned.has(id) && (isShared.has(id) || !wasScanned.has(id)));
  return [...rest, ...scanned.sort((a, b) => byCodeUnit(a.id, b.id))];
}

/** A taxonomy in a file of its own may serve other documents, so it is never rewritten. */
export function expectRulesIn(taxonomy: Taxonomy, file: string, { findings }: Merged): void {
  const needsById = new Map(taxonomy.rules.map(({ id, needs }) => [id, needs ?? []]));
  const lacking = findings.flatMap(({ rule_id, missing_information, scanner }) => {
    const needs = needsById.get(rule_id);
    if (!scanner) return [];
    if (!needs) return [`the rule ${quote(rule_id)}`];
    const fields = missing_information.filter(({ field }) => !needs.includes(field));
    return fields.map(({ field }) => `the need ${quote(field)} of ${quote(rule_id)}`);
  });
  if (lacking.length === 0) return;
  throw new CannotRun(
    `The document's taxonomy is the file ${quote(file)}, which lacks ${listed([...new Set(lacking)], 'and', 5)}. Add what it lacks, or import into a document of its own.`,
  );
}
