// Finds line numbers. Each text is searched once, and only for the diagnostics and changes that will be listed.

import { sha256 } from '../json/canonical.js';
import { locate } from '../json/positions.js';
import type { ItemChange } from '../model/format.js';
import type { JsonText } from '../model/json.js';
import type { Change, Diagnostic } from '../model/report.js';
import { byCodeUnit } from '../text/phrases.js';
import { faultKey, type Judged } from './judge.js';
import type { Outcome } from './outcome.js';
import { safeProblem } from './sanitise.js';

/** Sorted by position, with blocking diagnostics first. */
export function locateDiagnostics(listed: readonly Judged[], { path, json }: Outcome): Diagnostic[] {
  const problems = listed.map((one) => one.problem);
  const positions = json === null ? [] : locate(json, problems);
  const seen = new Map<string, number>();

  const diagnostics = listed.map(({ problem, level, origin, blocking }, index): Diagnostic => {
    const { rule } = problem;
    const { message, pointer, ...details } = safeProblem(problem);
    const position = problem.position ?? positions[index];
    const fault = `${path}\0${rule}\0${faultKey(problem, path ?? '')}`;
    const occurrence = seen.get(fault) ?? 0;
    seen.set(fault, occurrence + 1);
    return {
      rule,
      level,
      origin,
      blocking,
      message,
      path,
      pointer,
      line: position?.line ?? null,
      column: position?.column ?? null,
      ...details,
      fingerprint: sha256(`${fault}\0${occurrence}`).slice(-32),
    };
  });
  return diagnostics.sort(
    (a, b) =>
      Number(b.blocking) - Number(a.blocking) ||
      (a.line ?? 0) - (b.line ?? 0) ||
      (a.column ?? 0) - (b.column ?? 0) ||
      byCodeUnit(a.rule, b.rule),
  );
}

export function locateChanges(
  changes: readonly ItemChange[],
  json: JsonText | null,
  baseJson: JsonText | null,
): Change[] {
  const lines = lineNumbersOf(
    json,
    changes.map((change) => change.pointer),
  );
  const baseLines = lineNumbersOf(
    baseJson,
    changes.map((change) => change.basePointer),
  );
  return changes.map((change, index) => ({
    kind: change.kind,
    collection: change.collection,
    name: change.name,
    identity: change.identity ?? null,
    matched_by: change.matchedBy ?? null,
    line: lines[index] ?? null,
    base_line: baseLines[index] ?? null,
    wording_only: change.wordingOnly ?? false,
    ...(change.leads && { leads: true }),
    ...(change.restated && { restated: true }),
    ...(change.headline !== undefined && { headline: change.headline }),
    ...(change.note !== undefined && { note: change.note }),
    ...(change.finding && { finding: change.finding }),
    fields: change.fields ?? [],
  }));
}

function lineNumbersOf(json: JsonText | null, pointers: readonly (string | undefined)[]): (number | null)[] {
  if (json === null) return [];
  const places = pointers.map((pointer) => ({ pointer: pointer ?? '' }));
  return locate(json, places).map((position, index) => (pointers[index] === undefined ? null : position.line));
}
