// Reads a state's members with the schema's defaults applied.
import type { Problem } from '../../model/problem.js';
import type { Finding, QaState, SectionName } from './state.schema.js';

export const SECTIONS: readonly SectionName[] = ['prompt', 'rubric', 'load_bearing_files'];
export const STATE = 'state';

export interface LocatedFinding {
  finding: Finding;
  section: SectionName;
  pointer: string;
}

export const isObjective = (finding: Finding): boolean => finding.basis !== 'legal_judgment';
export const isBlocking = (finding: Finding): boolean => isObjective(finding) && finding.gate !== 'recommended';
export const policyVersionOf = (state: QaState): number => state.qa_policy_version ?? 1;

/** A state does not list the sections that were reviewed, but each has a verdict or a weight. */
export function isReviewed({ sections, score }: QaState, section: SectionName): boolean {
  return sections?.[section]?.verdict != null || (score?.[section].weight ?? 0) > 0;
}

function located(findings: readonly Finding[] | undefined, section: SectionName, parent: string): LocatedFinding[] {
  return (findings ?? []).map((finding, index) => ({ finding, section, pointer: `${parent}/findings/${index}` }));
}

export function sectionFindings({ sections }: QaState): LocatedFinding[] {
  return SECTIONS.flatMap((section) => located(sections?.[section]?.findings, section, `/sections/${section}`));
}

/** The preflight checks the prompt. Its findings may or may not be repeated in that section. */
export function preflightFindings({ preflight }: QaState): LocatedFinding[] {
  return located(preflight?.findings, 'prompt', '/preflight');
}

export function findingName({ title, id, criterion }: Finding): string {
  return title || id || criterion || 'Untitled finding';
}

/** `part` matches the problem between base and head. Pass one when the pointer has an array index, which can shift. */
export function stateProblem(rule: string, pointer: string, message: string, part = pointer): Problem {
  return { rule, pointer, message, fault: { item: STATE, part } };
}
