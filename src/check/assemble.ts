import { type Diagnostic, type DocumentReport, isSubstantive, type Report, type RuleReport } from '../model/report.js';
import { byCodeUnit } from '../text/phrases.js';
import type { Judged } from './judge.js';
import type { Outcome } from './outcome.js';
import { placeChanges, placeDiagnostics } from './place.js';
import { ruleNamed } from './rules.js';
import { safeDiagnostic, safeDocument } from './sanitise.js';

/** Everything is counted, and the verdict is given, before any list is cut. */
export function assembleReport(
  run: Pick<Report, 'mode' | 'base' | 'head' | 'notes'>,
  outcomes: readonly Outcome[],
): Report {
  const documents: DocumentReport[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const outcome of outcomes.toSorted((a, b) => byCodeUnit(a.path ?? '', b.path ?? ''))) {
    const listed = placeDiagnostics(outcome);
    for (const diagnostic of listed) diagnostics.push(safeDiagnostic(diagnostic));
    if (!outcome.document) continue;
    const { baseJson: _, ...document } = outcome.document;
    const changes = placeChanges(outcome.document, outcome.json);
    documents.push(safeDocument({ ...document, changes, omitted_diagnostics: outcome.judged.length - listed.length }));
  }

  const judged = outcomes.flatMap((outcome) => outcome.judged);
  const counts = countsOf(judged, documents);
  return {
    schema: 'evidence-check.report/1',
    conclusion: counts.blocking > 0 ? 'failure' : 'success',
    ...run,
    counts,
    documents,
    diagnostics,
    rules: rulesOf(judged),
  };
}

function countsOf(judged: readonly Judged[], documents: readonly DocumentReport[]): Report['counts'] {
  const introduced = judged.filter((one) => one.origin === 'introduced');
  const changes = documents.flatMap((document) => document.changes);
  return {
    blocking: judged.filter((one) => one.blocking).length,
    errors: introduced.filter((one) => one.level === 'error').length,
    warnings: introduced.filter((one) => one.level === 'warning').length,
    notices: introduced.filter((one) => one.level === 'notice').length,
    inherited: judged.length - introduced.length,
    changes: changes.filter(isSubstantive).length,
    wording_only: changes.filter((change) => change.wording_only && change.kind !== 'untracked').length,
    untracked: changes.filter((change) => change.kind === 'untracked').length,
    unchecked: documents.reduce((sum, document) => sum + document.unchecked.length, 0),
  };
}

function rulesOf(judged: readonly Judged[]): Report['rules'] {
  const rules = new Map<string, RuleReport>();
  for (const { problem, origin, blocking } of judged) {
    let tally = rules.get(problem.rule);
    if (!tally) {
      const { summary, reason, remedy, headline, section } = ruleNamed(problem.rule);
      tally = {
        summary,
        reason,
        remedy,
        headline: [...headline],
        ...(section && { section }),
        blocking: 0,
        introduced: 0,
        inherited: 0,
      };
      rules.set(problem.rule, tally);
    }
    tally[origin]++;
    if (blocking) tally.blocking++;
  }
  return Object.fromEntries([...rules].sort(([a], [b]) => byCodeUnit(a, b)));
}
