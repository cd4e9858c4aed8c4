import { type Change, isSubstantive, type Report } from '../model/report.js';
import { counted, grouped } from '../text/phrases.js';
import { plainText } from '../text/plain.js';
import { countedChanges } from './nouns.js';
import { type RuleTally, tallyRules, totalOf } from './tally.js';

const LONGEST_TITLE = 90;

/** How many kinds of blockers, of changes and of other diagnostics to name, from the most telling to the shortest. */
const DETAIL = [
  [3, 3, 3],
  [2, 2, 2],
  [2, 1, 2],
  [2, 1, 1],
  [1, 1, 1],
  [2, 0, 1],
  [2, 0, 0],
  [1, 0, 1],
  [1, 0, 0],
  [0, 0, 0],
] as const;

/** Its headline would count the warning, where the title says that there is nothing to count. */
const NONE_FOUND = 'document/none-found';

interface Part {
  count: number;
  text: string;
}

function ruleParts(rules: readonly RuleTally[], group: 'blocking' | 'introduced'): Part[] {
  return rules
    .filter((rule) => rule[group] > 0)
    .sort((a, b) => Number(a.onlyNotices) - Number(b.onlyNotices) || b[group] - a[group])
    .map(({ name, headline: [one = name, many = one], [group]: count }) => ({
      count,
      text: counted(count, one, many),
    }));
}

/** One part for each collection and kind: those that lead, then in the report's order. */
function changeParts(report: Report): Part[] {
  const groups = new Map<string, { count: number; leads: boolean; first: Change }>();
  for (const change of report.documents.flatMap((document) => document.changes.filter(isSubstantive))) {
    const key = `${change.kind} ${change.collection}`;
    const group = groups.get(key) ?? { count: 0, leads: false, first: change };
    group.count++;
    group.leads ||= change.leads === true;
    groups.set(key, group);
  }
  return [...groups.values()]
    .sort((a, b) => Number(b.leads) - Number(a.leads))
    .map(({ count, first }) => ({ count, text: countedChanges(count, first) }));
}

/** Names the first parts, and sums up the rest under one noun. */
function named(parts: readonly Part[], most: number, noun: string, alone = noun): string[] {
  const texts = parts.slice(0, most).map((part) => part.text);
  const rest = parts.slice(most).reduce((sum, part) => sum + part.count, 0);
  return rest === 0 ? texts : [...texts, counted(rest, most === 0 ? alone : `more ${noun}`)];
}

/** What to say first when nothing happened, if that can be said truthfully. */
function nothingFound(report: Report, happened: boolean): string[] {
  const documents = report.documents.filter((document) => document.status !== 'skipped');
  if (documents.length === 0) return ['No documents found'];
  if (happened) return [];
  if (report.mode === 'audit') return [`No problems found in ${counted(documents.length, 'document')}`];
  return [documents.some(({ status }) => status === 'refused') ? 'No new problems' : 'No substantive changes'];
}

/** The answer in one line of plain text, such as "2 entities changed, 1 citation stale". */
export function renderTitle(report: Report): string {
  const rules = tallyRules(report).filter(({ name }) => name !== NONE_FOUND);
  const blockers = ruleParts(rules, 'blocking');
  const changes = changeParts(report);
  const others = ruleParts(rules, 'introduced');
  const happened = blockers.length + changes.length + others.length > 0;
  const opening = nothingFound(report, happened);
  const inherited = totalOf(rules, 'inherited');
  const caveats = [
    ...(inherited > 0 ? [happened ? `${grouped(inherited)} inherited` : counted(inherited, 'inherited problem')] : []),
    ...(report.counts.unchecked > 0 ? [`${grouped(report.counts.unchecked)} unchecked`] : []),
  ];
  let title = '';
  for (const [mostBlockers, mostChanges, mostOthers] of DETAIL) {
    title = [
      ...named(blockers, mostBlockers, 'blocker'),
      ...opening,
      ...named(changes, mostChanges, 'change'),
      ...named(others, mostOthers, 'problem', 'other problem'),
      ...caveats,
    ].join(', ');
    if (title.length <= LONGEST_TITLE) break;
  }
  return plainText(title);
}
