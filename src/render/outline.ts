// Sorts a report into the sections of a summary, so that the title, the text and the Markdown agree.

import { groupBy } from '../collections/groups.js';
import {
  type Change,
  type ChangeCount,
  type Diagnostic,
  type DocumentReport,
  isSubstantive,
  LEVEL_RANK,
  type Report,
  type Unchecked,
} from '../model/report.js';
import { byImportance, type ChangeEntry, type DiagnosticEntry, diagnosticsOf, type Entry, rankOf } from './entries.js';
import { type Note, notesOf } from './notes.js';
import { KINDS } from './nouns.js';
import { countedByRule, type RuleTally, tallyRules } from './tally.js';
import { MAX_STATEMENT } from './wording.js';

export interface Section<T = Entry> {
  entries: T[];
  /** Also counts what the report does not list. */
  total: number;
}

/** A document's substantive changes, except its decisions. */
export interface ChangedDocument extends Section<ChangeEntry> {
  document: DocumentReport;
  omitted: ChangeCount[];
}

export interface Outline {
  rules: RuleTally[];
  blocking: Section<DiagnosticEntry>;
  /** Statements that may no longer be true. */
  doubts: Section<DiagnosticEntry>;
  decisions: Section;
  /** New findings. */
  detected: Section<DiagnosticEntry>;
  problems: Section<DiagnosticEntry>;
  changed: ChangedDocument[];
  /** Notices that ask nothing of the author, such as that cited code moved. */
  harmless: Section<DiagnosticEntry>;
  reworded: Section<ChangeEntry>;
  untracked: Section<ChangeEntry>;
  inherited: Section<DiagnosticEntry>;
  unchecked: (Unchecked & { path: string })[];
  notes: Note[];
  /** Documents that have no diagnostic, no change and nothing unchecked. */
  quiet: string[];
}

/** The sections of introduced diagnostics that do not block. */
type IntroducedSection = 'doubts' | 'decisions' | 'detected' | 'problems' | 'harmless';

export function sectionOf({ section, example }: RuleTally, diagnostic = example): IntroducedSection {
  if (section === 'doubt') return diagnostic?.finding && diagnostic.level === 'notice' ? 'harmless' : 'doubts';
  if (section === 'decision') return 'decisions';
  if (section === 'folded') return (diagnostic?.level ?? 'notice') === 'notice' ? 'harmless' : 'problems';
  return diagnostic?.finding ? 'detected' : 'problems';
}

export function changeSectionOf(change: Change | ChangeCount): 'decisions' | 'changed' | 'reworded' | 'untracked' {
  if (change.leads) return 'decisions';
  if (isSubstantive(change)) return 'changed';
  return change.kind === 'untracked' ? 'untracked' : 'reworded';
}

const emptySection = <T>(): Section<T> => ({ entries: [], total: 0 });

export function outlineOf(report: Report): Outline {
  const diagnosed = new Set(report.diagnostics.map(({ path }) => path));
  const isQuiet = ({ path, status, changes, unchecked }: DocumentReport): boolean =>
    status === 'accepted' && changes.length + unchecked.length === 0 && !diagnosed.has(path);
  const outline: Outline = {
    rules: tallyRules(report),
    blocking: emptySection(),
    doubts: emptySection(),
    decisions: emptySection(),
    detected: emptySection(),
    problems: emptySection(),
    harmless: emptySection(),
    inherited: emptySection(),
    reworded: emptySection(),
    untracked: emptySection(),
    changed: [],
    unchecked: report.documents.flatMap(({ path, unchecked }) => unchecked.map((one) => ({ ...one, path }))),
    notes: notesOf(report),
    quiet: report.documents.filter(isQuiet).map(({ path }) => path),
  };
  const covered = addDiagnostics(outline, report);
  for (const change of restatedInDiagnostics(outline, report)) covered.add(change);
  for (const document of report.documents) addChanges(outline, document, covered);
  const { blocking, doubts, decisions, detected, problems, inherited } = outline;
  for (const { entries } of [blocking, doubts, decisions, detected, problems, inherited]) entries.sort(byImportance);
  return outline;
}

/** Returns the changes that a diagnostic already describes, such as the removal of a dropped finding. */
function addDiagnostics(outline: Outline, { diagnostics, documents }: Report): Set<Change> {
  const byIdentity = new Map(
    documents.map(({ path, changes }) => [path, groupBy(changes.filter(isSubstantive), ({ identity }) => identity)]),
  );
  const rules = new Map(outline.rules.map((rule) => [rule.name, rule]));
  const covered = new Set<Change>();
  for (const diagnostic of diagnostics) {
    const { rule, level, blocking, origin, path, identity } = diagnostic;
    if (origin === 'inherited' && level === 'notice') continue;
    const own = origin === 'inherited' ? 'inherited' : sectionOf(rules.get(rule) as RuleTally, diagnostic);
    const mayCover = identity !== undefined && (own === 'decisions' || own === 'detected');
    const [change, second] = (mayCover && byIdentity.get(path ?? '')?.get(identity)) || [];
    const covers = change !== undefined && second === undefined && !covered.has(change);
    if (covers) covered.add(change);
    const section = outline[blocking ? 'blocking' : own];
    section.entries.push(covers ? { diagnostic, change } : { diagnostic });
    if (!blocking && own !== 'inherited') section.total++;
  }
  for (const rule of outline.rules) {
    outline.blocking.total += rule.blocking;
    outline.inherited.total += rule.inherited;
    outline[sectionOf(rule)].total += rule.unlisted;
  }
  return covered;
}

/** The restated items whose old and new text is already shown by a reaffirmed citation. */
function restatedInDiagnostics({ decisions }: Outline, { documents }: Report): Change[] {
  const keyOf = (path: string | null, before: unknown, after: unknown): string => JSON.stringify([path, before, after]);
  const isShownWhole = (...texts: string[]): boolean => texts.every(({ length }) => length <= MAX_STATEMENT);
  const shown = new Set(
    diagnosticsOf(decisions.entries).flatMap(({ path, statements = [] }) =>
      statements.flatMap(({ before, text }) =>
        before !== undefined && isShownWhole(before, text) ? keyOf(path, before, text) : [],
      ),
    ),
  );
  return documents.flatMap(({ path, changes }) =>
    changes.filter(
      ({ restated, fields }) =>
        restated && fields.length > 0 && fields.every(({ before, after }) => shown.has(keyOf(path, before, after))),
    ),
  );
}

function addChanges(outline: Outline, document: DocumentReport, covered: ReadonlySet<Change>): void {
  const omitted = document.omitted_changes ?? [];
  const others = omitted.filter((count) => changeSectionOf(count) === 'changed');
  const changed: ChangedDocument = { document, omitted: others, entries: [], total: 0 };
  const sections = { ...outline, changed };
  for (const change of document.changes) {
    if (covered.has(change)) continue;
    const section = sections[changeSectionOf(change)];
    section.entries.push({ document, change });
    section.total++;
  }
  for (const count of omitted) sections[changeSectionOf(count)].total += count.count;
  changed.entries.sort((a, b) => KINDS.indexOf(a.change.kind) - KINDS.indexOf(b.change.kind) || rankOf(a) - rankOf(b));
  if (changed.total > 0) outline.changed.push(changed);
}

/** Whether the summary has anything that is not folded. */
export function needsReading({ blocking, doubts, decisions, detected, problems, changed }: Outline): boolean {
  return [blocking, doubts, decisions, detected, problems, ...changed].some(({ total }) => total > 0);
}

/**
 * The listed diagnostics that block or that this change introduced, most severe first. Harmless notices are left out.
 */
export function seriousDiagnostics({ blocking, doubts, decisions, detected, problems }: Outline): Diagnostic[] {
  const others = [doubts, decisions, detected, problems].flatMap(({ entries }) => diagnosticsOf(entries));
  return [...diagnosticsOf(blocking.entries), ...others.sort((a, b) => LEVEL_RANK[a.level] - LEVEL_RANK[b.level])];
}

/** Each with a label such as "3 anchors moved". */
export function harmlessByRule({ rules, harmless }: Outline): (Section<DiagnosticEntry> & { label: string })[] {
  const byRule = groupBy(harmless.entries, ({ diagnostic }) => diagnostic.rule);
  return rules.flatMap((rule) => {
    const entries = byRule.get(rule.name) ?? [];
    const total = entries.length + rule.unlisted;
    return entries.length === 0 ? [] : { entries, total, label: countedByRule(total, rule) };
  });
}
