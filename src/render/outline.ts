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
  severityRank,
  type Unchecked,
} from '../model/report.js';
import { counted } from '../text/phrases.js';
import { KINDS } from './nouns.js';
import { countedByRule, type RuleTally, tallyRules } from './tally.js';
import { MAX_STATEMENT, needsPlace } from './wording.js';

export interface DiagnosticEntry {
  diagnostic: Diagnostic;
  /** The change that it is about. That change has no entry of its own. */
  change?: Change;
  /** Others with the same cause, which are shown as part of it. */
  alike?: Diagnostic[];
}

export interface ChangeEntry {
  document: DocumentReport;
  change: Change;
}

export type Entry = DiagnosticEntry | ChangeEntry;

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

export interface Note {
  /** Null for a note on the whole run. */
  path: string | null;
  text: string;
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

export const findingOf = (entry: Entry) => ('diagnostic' in entry && entry.diagnostic.finding) || entry.change?.finding;

/** A sort key: changes with a headline come first, then findings by severity. */
export function rankOf(entry: Entry): number {
  return entry.change?.headline === undefined ? severityRank(findingOf(entry)) : -1;
}

function byImportance(a: Entry, b: Entry): number {
  const levelRank = (entry: Entry): number => LEVEL_RANK['diagnostic' in entry ? entry.diagnostic.level : 'notice'];
  const isError = (entry: Entry): number => Number(levelRank(entry) === LEVEL_RANK.error);
  const isAcceptable = (entry: Entry): number => Number('diagnostic' in entry && entry.diagnostic.accept !== undefined);
  const isSuspect = (entry: Entry): number => Number('diagnostic' in entry && entry.diagnostic.suspect === true);
  return (
    isError(b) - isError(a) ||
    rankOf(a) - rankOf(b) ||
    levelRank(a) - levelRank(b) ||
    isSuspect(b) - isSuspect(a) ||
    isAcceptable(b) - isAcceptable(a)
  );
}

/** Equal for statements that one edit puts in doubt in the same way. Null for any other diagnostic. */
export function causeKey(diagnostic: Diagnostic): string | null {
  const { rule, level, origin, detail, cited, causes, edit, accept, finding } = diagnostic;
  if (finding || accept === undefined || needsPlace(diagnostic) || !(causes ?? edit)) return null;
  // Which lines are context depends on what is cited.
  const changed = edit?.split('\n').filter((line) => /^[-+]/.test(line));
  return JSON.stringify([rule, level, origin, detail, causes ?? cited, changed]);
}

/** One entry for each cause, at the place of its first statement. */
export function byCause<T extends Entry>(entries: readonly T[]): T[] {
  const groups = groupBy(
    entries,
    (entry) => ('diagnostic' in entry && (entry.diagnostic.gone ?? causeKey(entry.diagnostic))) || entry,
  );
  return Array.from(groups.values(), ([first, ...others]) => {
    const alike = others.flatMap((one) => ('diagnostic' in one ? one.diagnostic : []));
    return (alike.length === 0 ? first : { ...first, alike }) as T;
  });
}

const emptySection = <T>(): Section<T> => ({ entries: [], total: 0 });

export function outlineOf(report: Report): Outline {
  const diagnosed = new Set(report.diagnostics.map(({ path }) => path));
  const isQuiet = ({ path, status, changes, unchecked }: DocumentReport): boolean =>
    status === 'accepted' && changes.length + unchecked.length === 0 && !diagnosed.has(path);
  const outline: Outline = {
    rules: tallyRules(report),
    ...{ blocking: emptySection(), doubts: emptySection(), decisions: emptySection(), detected: emptySection() },
    ...{ problems: emptySection(), harmless: emptySection(), inherited: emptySection() },
    ...{ changed: [], reworded: emptySection(), untracked: emptySection() },
    unchecked: report.documents.flatMap(({ path, unchecked }) => unchecked.map((one) => ({ ...one, path }))),
    notes: [
      ...notesOnRun(report).map((text) => ({ path: null, text })),
      ...report.documents.flatMap((document) => notesOn(document).map((text) => ({ path: document.path, text }))),
    ],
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
    decisions.entries.flatMap((entry) => {
      const { path = null, statements = [] } = 'diagnostic' in entry ? entry.diagnostic : {};
      return statements.flatMap(({ before, text }) =>
        before !== undefined && isShownWhole(before, text) ? keyOf(path, before, text) : [],
      );
    }),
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

/** Whether the summary has anything that is not folded. */
export function needsReading({ blocking, doubts, decisions, detected, problems, changed }: Outline): boolean {
  return [blocking, doubts, decisions, detected, problems, ...changed].some(({ total }) => total > 0);
}

/**
 * The listed diagnostics that block or that this change introduced, most severe first. Harmless notices are left out.
 */
export function seriousDiagnostics({ blocking, doubts, decisions, detected, problems }: Outline): Diagnostic[] {
  const diagnosticsOf = ({ entries }: Section) => entries.flatMap((one) => ('diagnostic' in one ? one.diagnostic : []));
  const others = [doubts, decisions, detected, problems].flatMap(diagnosticsOf);
  return [...diagnosticsOf(blocking), ...others.sort((a, b) => LEVEL_RANK[a.level] - LEVEL_RANK[b.level])];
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

/** Where to read an item: at head, or at the base when it is gone. */
export function locationOfChange({ document, change }: ChangeEntry): {
  path: string;
  line: number | null;
  atBase: boolean;
} {
  const atBase = change.line === null && change.base_line !== null;
  return atBase
    ? { path: document.base_path ?? document.path, line: change.base_line, atBase }
    : { path: document.path, line: change.line, atBase };
}
