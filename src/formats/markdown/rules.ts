import type { RuleTable } from '../../model/problem.js';

export const RULES: RuleTable = {
  'mention/broken': {
    level: 'warning',
    section: 'doubt',
    summary: 'A Markdown document mentions a file, folder, script or name that was there and is gone.',
    headline: ['mention broken', 'mentions broken'],
    reason: 'People and coding agents act on what a README or an AGENTS.md says.',
    example: 'A pull request moves `src/pay.py`, and AGENTS.md still says that payments are there.',
    remedy: 'Correct the line. For a renamed file or folder, `evidence-check refresh FILE.md` does it.',
  },
};
