import {
  type ChangeCount,
  type Diagnostic,
  type DocumentReport,
  isSubstantive,
  type Report,
  type RuleReport,
} from '../model/report.js';
import { byCodeUnit } from '../text/phrases.js';
import type { Judged } from './judge.js';
import { changesToList, diagnosticsToList } from './listing.js';
import { locateChanges, locateDiagnostics } from './locate.js';
import type { Outcome } from './outcome.js';
import { ruleNamed } from './rules.js';
import { safeDocument } from './sanitise.js';

/** The counts and the conclusion cover everything, including what the report does not list. */
export function assembleReport(
  run: Pick<Report, 'mode' | 'base' | 'head' | 'notes' | 'quiet_documents'>,
  outcomes: readonly Outcome[],
): Report {
  const documents: DocumentReport[] = [];
  const diagnostics: Diagnostic[] = [];
  for (const outcome of outcomes.toSorted((a, b) => byCodeUnit(a.path ?? '', b.path ?? ''))) {
    const listed = locateDiagnostics(diagnosticsToList(outcome.judged), outcome);
    diagnostics.push(...listed);
    if (!outcome.document) continue;
    const { baseJson, ...document } = outcome.document;
    const { changes, omitted } = changesToList(document.changes);
    documents.push(
      safeDocument({
        ...document,
        changes: locateChanges(changes, outcome.json, baseJson),
        omitted_diagnostics: outcome.judged.length - listed.length,
        ...(omitted.length > 0 && { omitted_changes: omitted }),
      }),
    );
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
  const changes = documents.flatMap((document) => [...document.changes, ...(document.omitted_changes ?? [])]);
  const countChanges = (test: (change: Omit<ChangeCount, 'count'>) => boolean): number =>
    changes.filter(test).reduce((sum, change) => sum + ('count' in change ? change.count : 1), 0);
  return {
    blocking: judged.filter((one) => one.blocking).length,
    errors: introduced.filter((one) => one.level === 'error').length,
    warnings: introduced.filter((one) => one.level === 'warning').length,
    notices: introduced.filter((one) => one.level === 'notice').length,
    inherited: judged.length - introduced.length,
    changes: countChanges(isSubstantive),
    wording_only: countChanges((change) => change.wording_only && change.kind !== 'untracked'),
    untracked: countChanges((change) => change.kind === 'untracked'),
    unchecked: documents.reduce((sum, document) => sum + document.unchecked.length, 0),
  };
}

function rulesOf(judged: readonly Judged[]): Report['rules'] {
  const rules = new Map<string, RuleReport>();
  for (const { problem, level, origin, blocking } of judged) {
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
    if (origin === 'inherited' && level === 'notice') tally.inherited_notices = (tally.inherited_notices ?? 0) + 1;
    if (blocking) tally.blocking++;
  }
  return Object.fromEntries([...rules].sort(([a], [b]) => byCodeUnit(a, b)));
}
