import type { Doc } from '../../model/document.js';
import type { Reader } from '../../model/format.js';
import type { Verification } from '../../model/problem.js';
import { listed } from '../../text/phrases.js';
import { compareStates } from './compare.js';
import { parseState } from './parse.js';
import { isReviewed, SECTIONS } from './state.js';
import type { QaState } from './state.schema.js';
import { improvedVerdict, uncheckedVerdict } from './verdict.js';

/** A state cites nothing in the repository, so verifying it only adds notes. */
function describe({ data }: Doc<QaState>): Verification {
  const unreviewed = data.status === 'completed' ? SECTIONS.filter((section) => !isReviewed(data, section)) : [];
  const notes = unreviewed.length === 0 ? [] : [`The review did not cover ${listed(unreviewed, 'or')}.`];
  if (data.verdict === 'pass') {
    notes.push(
      'The recorded pass says only that the review found no objective fault against a required criterion; a person decides whether the task is good.',
    );
  }
  return { problems: [], unchecked: uncheckedVerdict(data), notes };
}

export const reader: Reader<QaState> = {
  parse: parseState,
  verify: async (doc) => describe(doc),
  verifyAlone: describe,
  compare: async (base, head) => ({
    changes: compareStates(base?.data ?? null, head.data),
    problems: base ? improvedVerdict(base.data, head.data) : [],
  }),
};
