import type { Doc, Sides, Verification } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import { quote } from '../../text/phrases.js';
import { detectedIds } from './detected.js';
import { type Entry, type Findings, isDetected } from './document.js';
import type { Finding } from './findings.schema.js';
import { judgeAnchors } from './judge.js';
import { stands } from './verdict.js';

/** A finding of the base, and what is left of it in the head's version of its document. */
export interface Fate {
  base: Entry;
  head: Entry | null;
}

/** `findings/dropped` for each finding that is no longer DETECTED anywhere, though its evidence stands. */
export async function droppedProblems(
  base: Doc<Findings>,
  fates: readonly Fate[],
  sides: Sides | null,
): Promise<Verification> {
  const detected = fates.filter((fate) => isDetected(fate.base.finding));
  if (sides === null) {
    const withdrawn = detected.filter(({ head }) => !(head && isDetected(head.finding)));
    return { problems: [], unchecked: withdrawn.map((fate) => undecided(fate, 'no other file is read')) };
  }
  const [atBase, atHead] = await Promise.all([detectedIds(sides.base), detectedIds(sides.head)]);
  const lost = detected.flatMap((fate): Fate[] => {
    if (atHead.has(fate.base.finding.finding_id)) return [];
    if (fate.head === null || !isDetected(fate.head.finding)) return [fate];
    // It was re-anchored, unless what took its place only came here from another document.
    return atBase.has(fate.head.finding.finding_id) ? [{ base: fate.base, head: null }] : [];
  });
  const judged = await judgeAnchors(
    { ...base, data: { ...base.data, entries: lost.map((fate) => fate.base) } },
    { side: sides.head, change: { base: sides.base, before: base } },
  );

  const result: Verification = { problems: [], unchecked: [] };
  for (const [index, fate] of lost.entries()) {
    const verdicts = judged[index]?.anchors.map(({ verdict }) => verdict) ?? [];
    const failing = verdicts.filter((verdict) => !stands(verdict));
    if (failing.length === 0) {
      const [cited] = verdicts.flatMap((verdict) => ('cited' in verdict && verdict.cited) || []);
      result.problems.push({ ...dropped(fate), ...(cited && { cited }) });
    } else if (failing.every(({ state }) => state === 'unreadable' || state === 'not-searched')) {
      result.unchecked.push(undecided(fate, 'a file that it cites could not be read or searched'));
    }
  }
  return result;
}

const pointerOf = ({ head }: Fate): string => (head ? `${head.pointer}/status` : '/findings');

const nameOf = ({ severity, finding_id, rule_id }: Finding): string =>
  `${severity} finding ${finding_id} of the rule ${quote(rule_id)}`;

function dropped(fate: Fate): Problem {
  const identity = fate.base.finding.finding_id;
  const now = fate.head ? `is now ${fate.head.finding.status}` : 'is DETECTED in no document now';
  return {
    rule: 'findings/dropped',
    message: `The ${nameOf(fate.base.finding)} ${now}, though its evidence is intact: it was dropped, not fixed. Restore it, or fix what it cites.`,
    pointer: pointerOf(fate),
    identity,
    fault: { item: identity, part: 'dropped' },
  };
}

function undecided(fate: Fate, because: string): Unchecked {
  const reason = `Whether the ${nameOf(fate.base.finding)} was fixed or only dropped was not checked: ${because}.`;
  return { pointer: pointerOf(fate), reason };
}
