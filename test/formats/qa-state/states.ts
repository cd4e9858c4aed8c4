export const row = (criterion, severity, satisfied) => ({
  criterion,
  severity,
  occurrences: satisfied ? 0 : 1,
  satisfied,
  earned: satisfied ? severity : 0,
});

const dimension = (score, weight, earned, total, contribution, criteria) => ({
  score,
  weight,
  severity_earned: earned,
  severity_total: total,
  contribution,
  criteria,
});

export const UNREVIEWED = dimension(null, 0, 0, 0, 0, []);

export const UNFINISHED = { task_key: 'nda-markup', task_id: 'task-3', task_version_id: 'v2', status: 'in_progress' };

/** A pass of all three sections, with one recommended finding and one judgment call. */
export const STATE = {
  ...UNFINISHED,
  status: 'completed',
  verdict: 'pass',
  judgment_call_count: 1,
  preflight: { verdict: 'pass', findings: [] },
  sections: {
    prompt: {
      verdict: 'pass',
      findings: [{ id: 'p1', title: 'No deadline', criterion: 'PROMPT-R6', gate: 'recommended' }],
    },
    rubric: { verdict: 'pass', findings: [{ title: 'Term length', criterion: 'RUBRIC-R1', basis: 'legal_judgment' }] },
    load_bearing_files: { verdict: 'pass', findings: [] },
  },
  score: {
    score: 91.4,
    prompt: dimension(71.4, 0.3, 5, 7, 21.4, [row('PROMPT-R1', 5, true), row('PROMPT-R6', 2, false)]),
    rubric: dimension(100, 0.5, 4, 4, 50, [row('RUBRIC-R1', 4, true)]),
    load_bearing_files: dimension(100, 0.2, 3, 3, 20, [row('FILES-R1', 3, true)]),
  },
};
