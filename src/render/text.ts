import { groupBy } from '../collections/groups.js';
import type { Report } from '../model/report.js';
import { capitalised, counted, listed } from '../text/phrases.js';
import { byCause } from './entries.js';
import { dismissHint, doubtsHint } from './next-steps.js';
import { KIND_WORDS } from './nouns.js';
import {
  type ChangedDocument,
  harmlessByRule,
  needsReading,
  type Outline,
  outlineOf,
  type Section,
  seriousDiagnostics,
} from './outline.js';
import { position, shellCommand, writeEntry } from './text-entries.js';
import { bold, dim, plain, type Span, type TextOptions, TextPage } from './text-page.js';
import { renderTitle } from './title.js';
import { HEADINGS } from './wording.js';

const MAX_ENTRIES = 100;
const MAX_NOTES = 50;
const MAX_OF_A_KIND = 25;
const MAX_DOCUMENTS = 20;
/** For the sections that GitHub's summary folds. */
const MAX_MINOR_ENTRIES = 10;

function writeSection(page: TextPage, heading: string, { entries, total }: Section, most: number): void {
  if (entries.length === 0) return;
  page.heading(heading, total);
  const shown = entries.slice(0, most);
  for (const entry of byCause(shown)) writeEntry(page, entry);
  page.cut(total - shown.length);
}

function writeChanges(page: TextPage, changed: readonly ChangedDocument[]): void {
  for (const { document, entries, omitted, total } of changed.slice(0, MAX_DOCUMENTS)) {
    page.heading(`Changes in ${document.path}`, total);
    for (const [kind, ofKind] of groupBy(entries, ({ change }) => change.kind)) {
      for (const entry of ofKind.slice(0, MAX_OF_A_KIND)) writeEntry(page, entry);
      const unlisted = omitted.reduce((sum, one) => sum + (one.kind === kind ? one.count : 0), 0);
      page.cut(Math.max(ofKind.length - MAX_OF_A_KIND, 0) + unlisted, `more ${KIND_WORDS[kind]}`);
    }
  }
  const others = changed.slice(MAX_DOCUMENTS);
  if (others.length === 0) return;
  page.gap();
  page.cut(
    others.reduce((sum, { total }) => sum + total, 0),
    `more in ${counted(others.length, 'other document')}`,
  );
}

/** A change gets one line for each rule. An audit is about the documents themselves, so it lists every notice. */
function writeHarmless(page: TextPage, outline: Outline, mode: Report['mode']): void {
  page.gap();
  for (const { label, entries, total } of harmlessByRule(outline)) {
    if (mode === 'audit') {
      writeSection(page, capitalised(label.replace(/^\S+ /, '')), { entries, total }, MAX_ENTRIES);
      continue;
    }
    const places = entries.flatMap(({ diagnostic: { cited } }) =>
      cited ? position(cited.path, cited.start_line) : [],
    );
    page.write(0, [dim(places.length === 0 ? label : `${label}: ${listed([...new Set(places)], 'and', 3)}`)], 2);
  }
}

function writeRemark(page: TextPage, about: string | null, sentence: string): void {
  page.write(2, [dim(about === null ? '' : `${about}:`), plain(sentence)], 2);
}

/** The report for a terminal or the runner's log. The verdict comes last, so that it stays on screen. */
export function renderText(report: Report, options: TextOptions): string {
  const page = new TextPage(options);
  const outline = outlineOf(report);
  for (const name of ['blocking', 'doubts', 'decisions', 'detected', 'problems'] as const) {
    writeSection(page, HEADINGS[name], outline[name], MAX_ENTRIES);
    if (name === 'doubts') page.write(2, [dim(doubtsHint(outline, report.mode, shellCommand))]);
    if (name === 'detected') page.write(2, [dim(dismissHint(outline, shellCommand))]);
  }
  writeChanges(page, outline.changed);
  // When nothing else needs reading, the title counts these notices instead.
  if (needsReading(outline) || report.mode === 'audit') writeHarmless(page, outline, report.mode);
  writeSection(page, 'Wording only', outline.reworded, MAX_MINOR_ENTRIES);
  writeSection(page, 'Untracked, with no identity to compare by', outline.untracked, MAX_MINOR_ENTRIES);
  writeSection(page, 'Inherited from the base', outline.inherited, MAX_MINOR_ENTRIES);
  page.list('Not checked', outline.unchecked, MAX_NOTES, ({ path, pointer, reason }) =>
    writeRemark(page, `${path} ${pointer}`.trim(), reason),
  );
  page.list('Notes', outline.notes, MAX_NOTES, ({ path, text }) => writeRemark(page, path, text));
  page.gap();
  if (outline.quiet.length > 0 && outline.harmless.total === 0) {
    page.write(0, [dim(`Nothing to report in ${listed(outline.quiet, 'and', MAX_MINOR_ENTRIES)}.`)]);
  }

  page.gap();
  const example = seriousDiagnostics(outline)[0] ?? outline.inherited.entries[0]?.diagnostic;
  if (example) page.write(0, [dim(`For a rule's reason and remedy: \`evidence-check explain ${example.rule}\``)]);
  const verdict: Span = report.conclusion === 'failure' ? ['Failed:', 'red'] : ['Passed:', 'green'];
  page.write(0, [verdict, bold(renderTitle(report, outline))]);
  return page.toString();
}
