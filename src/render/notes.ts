import type { DocumentReport, Report } from '../model/report.js';
import { counted } from '../text/phrases.js';

export interface Note {
  /** Null for a note on the whole run. */
  path: string | null;
  text: string;
}

export function notesOf(report: Report): Note[] {
  return [
    ...notesOnRun(report).map((text) => ({ path: null, text })),
    ...report.documents.flatMap((document) => notesOn(document).map((text) => ({ path: document.path, text }))),
  ];
}

function notesOn(document: DocumentReport): string[] {
  const { path, base_path: formerPath, omitted_diagnostics: diagnostics, omitted_changes = [] } = document;
  const changes = omitted_changes.reduce((sum, { count }) => sum + count, 0);
  const unlisted = (count: number, noun: string): string[] =>
    count > 0 ? [`${counted(count, `more ${noun} is`, `more ${noun}s are`)} counted, not listed.`] : [];
  return [
    ...document.notes,
    ...(document.status === 'refused' ? ['Refused whole, so nothing in it counts and no changes are listed.'] : []),
    ...(formerPath !== null && formerPath !== path ? [`Compared with ${formerPath}.`] : []),
    ...unlisted(diagnostics, 'diagnostic'),
    ...unlisted(changes, 'change'),
  ];
}

/** Explains why new errors pass, when they do. */
function notesOnRun({ notes, counts, conclusion }: Report): string[] {
  const lenient = conclusion === 'success' && counts.errors > 0;
  return lenient ? [...notes, 'Errors do not block, because `fail_on` is `never`.'] : notes;
}
