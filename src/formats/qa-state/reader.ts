import { checkShape } from '../../json/shape.js';
import type { Doc, Reader, Verification } from '../../model/format.js';
import { listed } from '../../text/phrases.js';
import { compareStates } from './compare.js';
import { criterionProblems } from './criteria.js';
import { reliabilityProblems } from './reliability.js';
import { isReviewed, SECTIONS } from './review.js';
import { scoreProblems } from './score.js';
import { validateState } from './state.generated.cjs';
import type { QaState } from './state.schema.js';
import { countProblems, uncheckedVerdict, verdictProblems } from './verdict.js';

const CHECKS = [verdictProblems, countProblems, criterionProblems, scoreProblems, reliabilityProblems];

/** A state cites nothing in the repository, so its own bytes decide every rule. */
function describe({ data }: Doc<QaState>): Verification {
  const unreviewed = data.status === 'completed' ? SECTIONS.filter((section) => !isReviewed(data, section)) : [];
  const notes = unreviewed.length === 0 ? [] : [`The review did not cover ${listed(unreviewed, 'or')}.`];
  if (data.verdict === 'pass') {
    notes.push(
      'The recorded pass says only that no required criterion fired; a person decides whether the task is good.',
    );
  }
  return { problems: [], unchecked: uncheckedVerdict(data), notes };
}

export const reader: Reader<QaState> = {
  parse({ value }) {
    const { problems, usable } = checkShape(validateState, value);
    if (!usable) return { problems };
    const data = value as QaState;
    return { data, problems: CHECKS.flatMap((check) => check(data)) };
  },
  verify: async (doc) => describe(doc),
  verifyAlone: describe,
  compare: async (base, head) => ({ changes: compareStates(base?.data ?? null, head.data) }),
};
