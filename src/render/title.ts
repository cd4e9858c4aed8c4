import { groupBy } from '../collections/groups.js';
import { type Change, type ChangeCount, type Report, severityRank } from '../model/report.js';
import { counted, grouped } from '../text/phrases.js';
import { plainText } from '../text/plain.js';
import { type Entry, findingOf, rankOf } from './entries.js';
import { kindWordOf, nounsOf } from './nouns.js';
import { changeSectionOf, needsReading, type Outline, outlineOf, sectionOf } from './outline.js';
import { countedByRule } from './tally.js';

const MAX_TITLE = 120;
const MAX_NAMED_BLOCKERS = 2;
/** Minor parts are added only until the title has this many parts. */
const MAX_PARTS_WITH_MINOR = 3;

/** Left out of the counts, since the title says "No documents found" instead. */
const NONE_FOUND = 'document/none-found';

interface TitlePart {
  text: string;
  count: number;
  rank: number;
}

/** "1 critical finding dismissed", or "6 findings detected (1 critical)". `entries` are sorted, worst first. */
function partOf(text: string, count: number, entries: readonly Entry[]): TitlePart {
  const [first] = entries;
  const rank = first ? rankOf(first) : severityRank();
  const severity = first && findingOf(first)?.severity;
  if (!severity || !/^\S+ finding/.test(text)) return { text, count, rank };
  const worst = entries.filter((entry) => findingOf(entry)?.severity === severity).length;
  const word = severity.toLowerCase();
  return {
    text: worst === count ? text.replace(' ', ` ${word} `) : `${text} (${grouped(worst)} ${word})`,
    count,
    rank,
  };
}

const byRank = (a: TitlePart, b: TitlePart): number => a.rank - b.rank;
const hasHeadline = ({ change }: Entry): boolean => change?.headline !== undefined;

function headlineParts({ blocking, decisions }: Outline): TitlePart[] {
  const entries = [...blocking.entries, ...decisions.entries].filter(hasHeadline);
  return Array.from(
    groupBy(entries, ({ change }) => change?.headline ?? ''),
    ([headline, { length: count }]) => ({
      text: count > 1 ? `${headline} in ${counted(count, 'document')}` : headline,
      count,
      rank: -1,
    }),
  );
}

function ruleParts(outline: Outline, name: 'blocking' | ReturnType<typeof sectionOf>): TitlePart[] {
  const all: Entry[] = outline[name].entries;
  const entries = all.filter((entry) => 'diagnostic' in entry);
  const byRule = groupBy(entries, ({ diagnostic }) => diagnostic.rule);
  const rules = new Map(outline.rules.map((rule) => [rule.name, rule]));
  // In the order of the section, then the rules that have nothing listed.
  return [...new Set([...byRule.keys(), ...rules.keys()])].flatMap((ruleName) => {
    const rule = rules.get(ruleName);
    if (!rule || ruleName === NONE_FOUND) return [];
    const listed = byRule.get(ruleName) ?? [];
    const total = name === 'blocking' ? rule.blocking : listed.length + (sectionOf(rule) === name ? rule.unlisted : 0);
    const count = total - listed.filter(hasHeadline).length;
    return count === 0 ? [] : [partOf(countedByRule(count, rule), count, listed)];
  });
}

const categoryOf = (change: Change | ChangeCount): string => `${kindWordOf(change)} ${change.collection}`;

/** One part for each collection and kind. */
function changeParts(entries: readonly Entry[], omitted: readonly ChangeCount[]): TitlePart[] {
  const listed = entries.flatMap((entry) => ('document' in entry && !hasHeadline(entry) ? entry : []));
  const all = [...listed, ...omitted.map((change) => ({ change }))];
  return Array.from(groupBy(all, ({ change }) => categoryOf(change)).values(), (group) => {
    const count = group.reduce((sum, { change }) => sum + ('count' in change ? change.count : 1), 0);
    const { change } = group[0] as (typeof all)[number];
    const worstFirst = group.filter((one) => 'document' in one).sort((a, b) => rankOf(a) - rankOf(b));
    return partOf(`${counted(count, ...nounsOf(change.collection))} ${kindWordOf(change)}`, count, worstFirst);
  });
}

function blockerTexts(outline: Outline): string[] {
  const parts = ruleParts(outline, 'blocking');
  if (parts.length <= MAX_NAMED_BLOCKERS) return parts.map(({ text }) => text);
  const [first, ...others] = parts;
  const count = others.reduce((sum, part) => sum + part.count, 0);
  return [first?.text ?? '', counted(count, 'other blocking problem')];
}

/** The parts for everything that does not block, most important first, and how many of them to show. */
function otherTexts(outline: Outline, omitted: readonly ChangeCount[]): { texts: string[]; most: number } {
  const omittedOf = (section: string) => omitted.filter((count) => changeSectionOf(count) === section);
  const important = [
    ...headlineParts(outline),
    ...ruleParts(outline, 'doubts'),
    ...ruleParts(outline, 'decisions'),
    ...changeParts(outline.decisions.entries, omittedOf('decisions')),
    ...ruleParts(outline, 'detected'),
  ].sort(byRank);
  // "6 findings detected" already says that findings were added.
  const covered = new Set(
    [...outline.blocking.entries, ...outline.detected.entries].map(({ change }) => change && categoryOf(change)),
  );
  const isUncovered = (change: Change | ChangeCount): boolean => !covered.has(categoryOf(change));
  const changes = changeParts(
    outline.changed.flatMap(({ entries }) => entries.filter(({ change }) => isUncovered(change))),
    omittedOf('changed').filter(isUncovered),
  );
  const problems = ruleParts(outline, 'problems');
  const worstLevel = outline.problems.entries[0]?.diagnostic.level;
  const minor = worstLevel === 'notice' ? [changes, problems] : [problems, changes];
  const order = worstLevel === 'error' ? [problems, important, changes] : [important, ...minor];
  const most = Math.max(important.length + (worstLevel === 'error' ? problems.length : 0), MAX_PARTS_WITH_MINOR);
  return { texts: order.flat().map(({ text }) => text), most };
}

/**
 * The title when nothing needs reading. It avoids "No substantive changes" if a refusal or a rewording could hide one.
 */
function nothingFound(report: Report, reworded: number): string[] {
  const documents = report.documents.filter((document) => document.status !== 'skipped');
  if (report.mode === 'audit')
    return [`No problems found in ${counted(report.quiet_documents ?? documents.length, 'document')}`];
  if (documents.some(({ status }) => status === 'refused')) return ['No new problems'];
  if (report.quiet_documents) return ['No mentions broken'];
  return reworded > 0 ? [] : ['No substantive changes'];
}

function countReworded(outline: Outline, omitted: readonly ChangeCount[]): number {
  const unlisted = omitted.filter((count) => count.restated && changeSectionOf(count) === 'reworded');
  const listed = outline.reworded.entries.filter(({ change }) => change.restated);
  return unlisted.reduce((sum, { count }) => sum + count, listed.length);
}

/** The result in one line of plain text, such as "1 citation stale, 2 entities changed". */
export function renderTitle(report: Report, outline = outlineOf(report)): string {
  const omitted = report.documents.flatMap((document) => document.omitted_changes ?? []);
  const reworded = countReworded(outline, omitted);
  const isEmpty = !report.quiet_documents && report.documents.every(({ status }) => status === 'skipped');
  const isQuiet = !needsReading(outline);
  const start = [
    ...blockerTexts(outline),
    ...(isEmpty ? ['No documents found'] : isQuiet ? nothingFound(report, reworded) : []),
  ];
  const end = [
    ...(reworded > 0 ? [`${counted(reworded, 'statement')} reworded`] : []),
    ...(isQuiet && outline.inherited.total > 0 ? [counted(outline.inherited.total, 'inherited problem')] : []),
    ...(report.counts.unchecked > 0 ? [`${grouped(report.counts.unchecked)} unchecked`] : []),
  ];
  const harmless = ruleParts(outline, 'harmless').map(({ text }) => text);
  const { texts: others, most } = isQuiet ? { texts: harmless, most: harmless.length } : otherTexts(outline, omitted);
  const titleWith = (count: number): string => {
    const named = [...start, ...others.slice(0, count)].join(', ');
    return [count < others.length ? `${named} and more` : named, ...end].filter(Boolean).join(', ');
  };
  // The most important part is kept even if it does not fit.
  let count = most;
  while (count > 1 && titleWith(count).length > MAX_TITLE) count--;
  return plainText(titleWith(count));
}
