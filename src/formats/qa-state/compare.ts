import { type ComparedItem, changesOf, matchByIdentity } from '../../compare/collection.js';
import type { Fields } from '../../compare/fields.js';
import { matchInPasses, type Pass } from '../../compare/match.js';
import { withVerdictFirst } from '../../compare/verdict.js';
import { inCanonicalOrder } from '../../json/canonical.js';
import type { ItemChange } from '../../model/format.js';
import {
  findingName,
  isBlocking,
  isReviewed,
  type LocatedFinding,
  policyVersionOf,
  preflightFindings,
  SECTIONS,
  STATE,
  sectionFindings,
} from './state.js';
import type { QaState, SectionName } from './state.schema.js';

interface FindingItem extends ComparedItem {
  section: SectionName;
  byId: string | null;
  byTitle: string;
  inPreflight: boolean;
}

/** These fields identify or describe the review. Every other field is a result. */
const NAMING_FIELDS = ['task_key', 'task_id', 'task_version_id', 'summary', 'note'];
/** These fields decide whether a finding counts, and for how much. */
const WEIGHING_FIELDS = ['gate', 'basis', 'criterion', 'priority'];

const withContent = (key: string | null, item: FindingItem): string | null => key && key + JSON.stringify(item.fields);

/** A key may repeat. Identical findings are paired first, so that reordering them is not a change. */
const PASSES: readonly Pass<FindingItem>[] = [
  { name: 'id', key: (item) => withContent(item.byId, item), repeats: true },
  { name: 'id', key: (item) => item.byId, repeats: true },
  { name: 'criterion_and_title', key: (item) => withContent(item.byTitle, item), repeats: true },
  // Two untitled findings with different ids have only their criterion in common, which is not enough for a match.
  {
    name: 'criterion_and_title',
    key: (item) => item.byTitle,
    allows: (base, head) => Boolean(head.fields.title) || base.byId === null || head.byId === null,
    repeats: true,
  },
];

export function compareStates(base: QaState | null, head: QaState): ItemChange[] {
  return [...compareOutcomes(base, head), ...compareFindings(base, head)];
}

function findingItem({ finding, section, pointer }: LocatedFinding): FindingItem {
  const { id, title, criterion } = finding;
  return {
    name: findingName(finding),
    identity: id ? `${section}:${id}` : `${section}:${criterion ?? ''}:${title ?? ''}`,
    pointer,
    section,
    byId: id ? `${section}:${id}` : null,
    byTitle: JSON.stringify([section, criterion ?? null, title ?? null]),
    inPreflight: false,
    note: `${isBlocking(finding) ? 'blocking' : 'not blocking'}, in ${section}${title || !finding.description ? '' : `: ${finding.description}`}`,
    fields: {
      title,
      criterion,
      gate: finding.gate ?? 'required',
      basis: finding.basis ?? 'objective',
      priority: finding.priority,
      issue_type: finding.issue_type,
      evidence_quality: finding.evidence_quality,
      affected_paths: [...new Set(finding.affected_paths)].sort(),
      description: finding.description,
      suggested_fix: finding.suggested_fix,
      writer_position: finding.writer_position,
      alternative: finding.alternative,
    },
  };
}

/** A finding that is in both the preflight and the prompt's section is one finding. */
function findingItems(state: QaState): FindingItem[] {
  const items = sectionFindings(state).map(findingItem);
  const { pairs, onlyHead } = matchInPasses(items, preflightFindings(state).map(findingItem), PASSES);
  for (const item of [...pairs.map((pair) => pair.base), ...onlyHead]) item.inPreflight = true;
  return [...items, ...onlyHead];
}

/** Why this review could not have listed the finding; null when it could have. */
function whyUnexamined(state: QaState, { section, inPreflight }: FindingItem): string | null {
  if (state.status !== 'completed') return 'the run is not completed';
  if (inPreflight && state.preflight) return null;
  if (!isReviewed(state, section)) return `${section} was not reviewed`;
  return state.sections?.[section] ? null : `the findings of ${section} are not listed`;
}

function compareFindings(base: QaState | null, head: QaState): ItemChange[] {
  const matching = matchInPasses(base ? findingItems(base) : [], findingItems(head), PASSES);
  const otherPolicy = base && policyVersionOf(base) !== policyVersionOf(head) ? 'the QA policy changed' : null;
  const reasons = new Map(matching.onlyBase.map((item) => [item.pointer, whyUnexamined(head, item) ?? otherPolicy]));
  const changes = changesOf(matching, {
    collection: 'findings',
    wording: ['title', 'description', 'suggested_fix', 'writer_position', 'alternative'],
    leads: (fields) => fields.some(({ field }) => WEIGHING_FIELDS.includes(field)),
    removalLeads: () => true,
    kindOfGone: (item) => (reasons.get(item.pointer) ? 'not_examined' : 'removed'),
    kindOfNew: (item) => (base && isNewlyExamined(base, item) ? 'newly_examined' : 'added'),
  });
  return changes.map((change) => {
    const reason = reasons.get(change.basePointer ?? '');
    return reason ? { ...change, note: `${change.note}; ${reason}` } : change;
  });
}

/** The preflight runs whatever the status, so a base that has one did look for preflight findings. */
function isNewlyExamined(base: QaState, item: FindingItem): boolean {
  return !(item.inPreflight && base.preflight) && whyUnexamined(base, item) !== null;
}

function reviewedSections(state: QaState): SectionName[] {
  return SECTIONS.filter((section) => isReviewed(state, section));
}

function criteriaWith(wanted: 'not_assessed' | 'defect_found', { review_coverage }: QaState): string[] {
  const assessments = (review_coverage?.assessments ?? []).filter(({ status }) => status === wanted);
  return [...new Set(assessments.map(({ criterion }) => criterion))].sort();
}

function outcomeFields(state: QaState): Fields {
  const bySection = SECTIONS.flatMap((section) => [
    [`sections.${section}.verdict`, state.sections?.[section]?.verdict],
    [`score.${section}`, state.score?.[section].score],
  ]);
  return {
    task_key: state.task_key,
    task_id: state.task_id,
    task_version_id: state.task_version_id,
    qa_policy_version: policyVersionOf(state),
    policy_outdated: state.policy_outdated ?? false,
    status: state.status,
    verdict: state.verdict,
    'preflight.verdict': state.preflight?.verdict,
    failed_criteria: [...new Set(state.failed_criteria)].sort(),
    judgment_call_count: state.judgment_call_count ?? 0,
    reviewed_sections: reviewedSections(state),
    score: state.score?.score,
    meta_issues: inCanonicalOrder(
      (state.meta_issues ?? []).map(
        ({ type, description, severity }) => `${type ?? description ?? 'unnamed'}${severity ? ` (${severity})` : ''}`,
      ),
    ),
    failure_reason: state.failure_reason,
    error: state.error,
    not_assessed: criteriaWith('not_assessed', state),
    defect_found: criteriaWith('defect_found', state),
    summary: state.summary,
    note: state.note,
    ...Object.fromEntries(bySection),
  };
}

function compareOutcomes(base: QaState | null, head: QaState): ItemChange[] {
  const itemOf = (state: QaState): ComparedItem => ({
    name: state.task_key,
    identity: STATE,
    pointer: state.verdict == null ? '/status' : '/verdict',
    fields: outcomeFields(state),
  });
  const changes = changesOf(matchByIdentity(base ? [itemOf(base)] : [], [itemOf(head)], 'document'), {
    collection: STATE,
    wording: ['summary', 'note'],
    leads: (fields) => fields.some(({ field }) => !NAMING_FIELDS.includes(field)),
  });
  const note = base ? whyIncomparable(base, head) : head.verdict && `verdict ${head.verdict}`;
  return changes.map((change) => ({ ...withVerdictFirst(change, 'verdict'), ...(note && { note }) }));
}

function whyIncomparable(base: QaState, head: QaState): string | null {
  if (base.status !== 'completed' || head.status !== 'completed') return null;
  if (policyVersionOf(base) !== policyVersionOf(head)) return 'scores are not comparable: the QA policy changed';
  const isSameScope = reviewedSections(base).join() === reviewedSections(head).join();
  return isSameScope ? null : 'scores are not comparable: other sections were reviewed';
}
