// The rule that a result breaks, and how severe that is.
import { remember, rememberedWeakly } from '../../../collections/memo.js';
import type { Json } from '../../../model/json.js';
import type { Finding } from '../findings.schema.js';
import type { Result, Rule, RuleReference, Run, ToolComponent } from './sarif.schema.js';

type Severity = Finding['severity'];

/** The least `security-severity` of each, as code scanning reads it. 0 is no score. */
const LEAST_SCORES: readonly [Severity, number][] = [
  ['CRITICAL', 9],
  ['HIGH', 7],
  ['MEDIUM', 4],
  ['LOW', Number.MIN_VALUE],
];

export interface FoundRule {
  id: string;
  /** Empty when the scanner does not describe the rule. */
  rule: Rule;
  component: ToolComponent;
}

const rulesById = rememberedWeakly(({ tool }: Run) => {
  const byId = new Map<string, FoundRule>();
  for (const component of [tool.driver, ...(tool.extensions ?? [])]) {
    for (const rule of component.rules ?? []) {
      if (rule.id) remember(byId, rule.id, (id) => ({ id, rule, component }));
    }
  }
  return byId;
});

export function ruleOf({ ruleId, ruleIndex, rule }: Result, run: Run): FoundRule {
  return findRule({ ...rule, id: ruleId || rule?.id, index: rule?.index ?? ruleIndex }, run);
}

/** Where the id and the index disagree, the id counts. A result that has neither is filed under its scanner's name. */
function findRule({ id, index, toolComponent }: RuleReference, run: Run): FoundRule {
  const component = componentOf(toolComponent, run);
  const indexed = component.rules?.[index ?? -1];
  if (indexed?.id && (!id || `${id}/`.startsWith(`${indexed.id}/`))) {
    return { id: id || indexed.id, rule: indexed, component };
  }
  if (!id) return { id: run.tool.driver.name, rule: {}, component };
  const byId = rulesById(run);
  // An id may have one more part than its rule's, as in CA5350/md5.
  return { rule: {}, component, ...(byId.get(id) ?? byId.get(id.replace(/\/[^/]*$/, ''))), id };
}

function componentOf(reference: RuleReference['toolComponent'], { tool }: Run): ToolComponent {
  const { index, guid, name } = reference ?? {};
  const isNamed = (one: ToolComponent): boolean => (guid ? one.guid === guid : !!name && one.name === name);
  return tool.extensions?.[index ?? -1] ?? tool.extensions?.find(isNamed) ?? tool.driver;
}

const configuredLevels = rememberedWeakly((run: Run) => {
  const overrides = (run.invocations ?? []).flatMap((invocation) => invocation.ruleConfigurationOverrides ?? []);
  return new Map(
    overrides.map(({ descriptor, configuration }) => [findRule(descriptor, run).id, configuration?.level]),
  );
});

export function severityOf(result: Result, { id, rule }: FoundRule, run: Run): Severity {
  const scored = scoredAs(result.properties?.['security-severity']) ?? scoredAs(rule.properties?.['security-severity']);
  if (scored) return scored;
  const ownLevel = result.level ?? ((result.kind ?? 'fail') === 'fail' ? null : 'none');
  const level = ownLevel ?? configuredLevels(run).get(id) ?? rule.defaultConfiguration?.level ?? 'warning';
  if (level === 'error') return 'HIGH';
  return level === 'warning' ? 'MEDIUM' : 'LOW';
}

/** Scanners write the score as a string, as a number, or as the name of a severity. */
function scoredAs(score: Json | undefined): Severity | undefined {
  const written = String(score).trim().toUpperCase();
  return LEAST_SCORES.find(([severity, least]) => written === severity || Number.parseFloat(written) >= least)?.[0];
}
