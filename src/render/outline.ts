// What goes in which part of a summary, so that the text and the Markdown tell the same story.
import {
  type Change,
  type ChangeKind,
  type Diagnostic,
  type DocumentReport,
  isSubstantive,
  LEVEL_RANK,
  type Report,
  type Unchecked,
} from '../model/report.js';
import { counted } from '../text/phrases.js';
import { KINDS } from './nouns.js';

export interface DocumentChange {
  document: DocumentReport;
  change: Change;
}

/** A document's substantive changes, less those that lead. */
export interface ChangedDocument {
  document: DocumentReport;
  /** In the order of `byKind`. */
  changes: DocumentChange[];
  byKind: { kind: ChangeKind; changes: DocumentChange[] }[];
}

export interface Outline {
  blocking: Diagnostic[];
  /** These two hold none that blocks. */
  introduced: Diagnostic[];
  inherited: Diagnostic[];
  leading: DocumentChange[];
  changed: ChangedDocument[];
  reworded: DocumentChange[];
  untracked: DocumentChange[];
  unchecked: (Unchecked & { path: string })[];
  /** A null path is the run's own note. */
  notes: { path: string | null; text: string }[];
  /** Documents that have no diagnostic, no change and nothing unchecked. */
  quiet: string[];
}

/** Keeps the report's order within a level. */
function gravestFirst(diagnostics: Diagnostic[]): Diagnostic[] {
  return diagnostics.sort((a, b) => LEVEL_RANK[a.level] - LEVEL_RANK[b.level]);
}

function notesOf(document: DocumentReport): string[] {
  const { path, base_path: formerPath, omitted_diagnostics: omitted } = document;
  return [
    ...document.notes,
    ...(document.status === 'refused' ? ['Refused whole, so nothing in it counts and no changes are listed.'] : []),
    ...(formerPath !== null && formerPath !== path ? [`Compared with ${formerPath}.`] : []),
    ...(omitted > 0 ? [`${counted(omitted, 'more diagnostic is', 'more diagnostics are')} counted, not listed.`] : []),
  ];
}

/** Only one setting lets a new error pass, and a reader who sees one pass should learn which. */
function notesOnRun({ notes, counts, conclusion }: Report): string[] {
  const lenient = conclusion === 'success' && counts.errors > 0;
  return lenient ? [...notes, 'Errors do not block, because `fail_on` is `never`.'] : notes;
}

function addChanges(outline: Outline, document: DocumentReport): void {
  const others: DocumentChange[] = [];
  for (const change of document.changes) {
    if (isSubstantive(change)) (change.leads ? outline.leading : others).push({ document, change });
    else outline[change.kind === 'untracked' ? 'untracked' : 'reworded'].push({ document, change });
  }
  if (others.length === 0) return;
  const byKind = KINDS.map((kind) => ({ kind, changes: others.filter(({ change }) => change.kind === kind) })).filter(
    ({ changes }) => changes.length > 0,
  );
  outline.changed.push({ document, changes: byKind.flatMap(({ changes }) => changes), byKind });
}

export function outlineOf(report: Report): Outline {
  const others = report.diagnostics.filter((diagnostic) => !diagnostic.blocking);
  const outline: Outline = {
    blocking: gravestFirst(report.diagnostics.filter((diagnostic) => diagnostic.blocking)),
    introduced: gravestFirst(others.filter((diagnostic) => diagnostic.origin === 'introduced')),
    inherited: gravestFirst(others.filter((diagnostic) => diagnostic.origin === 'inherited')),
    leading: [],
    changed: [],
    reworded: [],
    untracked: [],
    unchecked: [],
    notes: notesOnRun(report).map((text) => ({ path: null, text })),
    quiet: [],
  };
  const diagnosed = new Set(report.diagnostics.map((diagnostic) => diagnostic.path));
  for (const document of report.documents) {
    const { path, status, changes, unchecked } = document;
    addChanges(outline, document);
    for (const entry of unchecked) outline.unchecked.push({ ...entry, path });
    for (const text of notesOf(document)) outline.notes.push({ path, text });
    if (status === 'accepted' && changes.length + unchecked.length === 0 && !diagnosed.has(path)) {
      outline.quiet.push(path);
    }
  }
  return outline;
}

/** Where to read an item: at head, or at the base when it is gone. */
export function placeOf({ document, change }: DocumentChange): { path: string; line: number | null; atBase: boolean } {
  const atBase = change.line === null && change.base_line !== null;
  return atBase
    ? { path: document.base_path ?? document.path, line: change.base_line, atBase }
    : { path: document.path, line: change.line, atBase };
}
