// The rules and the words for what became of one anchor.

import { describePosition } from '../../citations/place.js';
import {
  type About,
  acceptArguments,
  BESIDE_CHANGE,
  citedName,
  describeFate,
  notChecked,
  staleFate,
} from '../../citations/problems.js';
import type { Resolved } from '../../citations/resolved.js';
import { describeNotSearched } from '../../citations/words/fate.js';
import type { Intact, Place } from '../../model/citation.js';
import type { Verification } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import { grouped, quote } from '../../text/phrases.js';
import { anchorKey } from './citations.js';
import type { Anchor, Finding } from './findings.schema.js';
import type { JudgedAnchor, JudgedFinding } from './judge.js';
import { intactOf, isRejection, type Rejection } from './verdict.js';
import type { Wording } from './wording.js';

const ANCHOR_USAGE = {
  code: 'PATH:START-END',
  text: 'PATH --quote TEXT',
  artifact: 'PATH (--pointer P | --row COLUMN=VALUE --column C)',
};

const anchorCommand = ({ kind }: Anchor): string => `\`evidence-check anchor ${ANCHOR_USAGE[kind]}\``;

/** `inRefresh` is for `refresh` itself, which has to give other advice than to run it. */
export function anchorProblems(
  owner: JudgedFinding,
  judged: JudgedAnchor,
  wording: Wording,
  inRefresh = false,
): Verification {
  const { finding } = owner;
  const { anchor, pointer, resolved, verdict, inherited } = judged;
  const intact = intactOf(verdict);
  if (intact?.state === 'holds' && !intact.besideChange && !intact.caveats) return { problems: [], unchecked: [] };
  const about: About = {
    ...wording.about({ finding, verdicts: [verdict] }),
    pointer,
    fault: { item: finding.finding_id, part: anchorKey(wording.doc, anchor) },
    // An anchor with no path was never looked up at the base.
    ...(resolved && { inherited }),
  };
  if (isRejection(verdict)) {
    const advice = adviceOnRejection(verdict, finding, judged, wording, inRefresh);
    const said = wording.say(finding, `has an anchor that does not hold. ${verdict.why} ${advice}`);
    const { problems, unchecked } = unfinishedSearch(verdict, about);
    return { problems: [{ ...about, ...said, rule: `anchor/${verdict.state}` }, ...problems], unchecked };
  }
  const { problems, unchecked } = notChecked(verdict, about);
  const fate = resolved && fateProblem(owner, judged, { ...resolved, status: verdict }, wording);
  return { problems: fate ? [{ ...about, ...fate }, ...problems] : problems, unchecked };
}

/** For an anchor that was followed. Null when there is nothing to say of it. */
function fateProblem(
  { finding, verdicts }: JudgedFinding,
  { anchor, isAdded }: JudgedAnchor,
  resolved: Resolved,
  wording: Wording,
): Omit<Problem, 'pointer'> | null {
  const { status } = resolved;
  const say = (fate: string, advice?: string) =>
    describeFate(
      { subject: `${wording.name(finding)} cites`, place: citedName(resolved), target: resolved.citation.target },
      fate,
      advice,
    );
  // One review covers all the anchors of a finding, so the command has to place each that is lost.
  const acceptWith = (): string =>
    acceptArguments(
      wording.argument(finding.finding_id),
      verdicts.flatMap((verdict) => (isRejection(verdict) ? [] : verdict)),
    );
  if (status.state === 'stale') {
    const accept = acceptWith();
    const ifFixed = `If the finding is fixed, resolve it with ${wording.refreshCommand('--resolve', finding.finding_id)}.`;
    let step = `${status.successor ? 'run' : 'say where:'} \`evidence-check accept ${accept}\``;
    if (isAdded && status.successor) step = `run ${wording.refreshCommand('--accept', finding.finding_id)}`;
    else if (isAdded) step = `replace the anchor with one from ${anchorCommand(anchor)}`;
    return { ...say(`${staleFate(status)} ${ifFixed}`, `If it still applies, ${step}.`), rule: 'anchor/stale', accept };
  }
  if (status.state === 'ambiguous') {
    const fate = `has moved, and several copies remain (${grouped(status.copies)} in ${quote(status.path)}). Say which is meant: \`evidence-check accept ${acceptWith()}\`.`;
    return { ...say(fate), rule: 'anchor/moved' };
  }
  const intact = intactOf(status);
  if (intact?.besideChange) return { ...say(BESIDE_CHANGE), rule: 'citation/context-changed' };
  if (!intact || intact.state === 'holds') return null;
  const what = intact.state === 'moved' ? 'is now at' : 'has a new layout and the same meaning, at';
  const advice = `Nothing needs doing; ${wording.refreshCommand()} writes the new place.`;
  return { ...say(`${what} ${newPlace(resolved, intact)}.`, advice), rule: `anchor/${intact.state}` };
}

function newPlace({ citation, pin }: Resolved, { now, cited }: Intact): string {
  const old = pin?.place ?? (citation.target as Place);
  const withoutNumbers = (place: Place): string => describePosition(place).replace(/\d[\d,]*/g, '');
  // The new name of a member or a column would quote the cited file.
  const isRenamed = now.kind === 'artifact' && withoutNumbers(now) !== withoutNumbers(old);
  const position = isRenamed
    ? `line ${cited.start_line}, under another name`
    : describePosition(now).replace(/^the value at /, '');
  return now.path === old.path ? position : `${position} of ${quote(now.path)}`;
}

function adviceOnRejection(
  { state, copy }: Rejection,
  finding: Finding,
  { anchor, resolved }: JudgedAnchor,
  wording: Wording,
  inRefresh: boolean,
): string {
  const refresh = wording.refreshCommand();
  const remedy =
    state === 'fabricated'
      ? `If that place supports the finding, remove the hash and run ${refresh}; otherwise remove the anchor.`
      : `Correct the anchor; ${anchorCommand(anchor)} prints one that holds.`;
  if (inRefresh)
    return copy
      ? `${remedy} Or take that place with ${wording.refreshCommand('--accept', finding.finding_id)}.`
      : remedy;
  if (!resolved) return remedy;
  // A change that adds a finding may go on to edit its code, and a new hash would then cite the wrong lines.
  const update = finding.scanner ? 'scan again, and import the new results' : `first run ${refresh}`;
  return `If the code changed after the anchor was written, ${update}. ${remedy}`;
}

/** The anchor fails either way, but the search that would have explained it gave up. */
function unfinishedSearch({ notSearched }: Rejection, { pointer, identity }: About): Verification {
  if (!notSearched) return { problems: [], unchecked: [] };
  const reason = describeNotSearched(
    notSearched,
    `Whether the hash belongs to another place than the anchor's in ${quote(notSearched.path)}`,
  );
  const message = `${reason} Look for the text yourself before you remove the anchor.`;
  return {
    problems: [{ rule: 'citation/unverifiable', message, pointer, identity, inherited: false }],
    unchecked: [{ pointer, reason }],
  };
}
