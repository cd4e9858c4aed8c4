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
import type { Intact, Place } from '../../model/citation.js';
import type { Verification } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import { grouped, quote, shellWord } from '../../text/phrases.js';
import { anchorKey } from './citations.js';
import type { Finding } from './findings.schema.js';
import { isRejection, type JudgedAnchor, type JudgedFinding } from './judge.js';
import { citedOf, intactOf } from './located.js';
import type { Rejection } from './reject.js';
import type { Wording } from './wording.js';

type Said = Omit<Problem, 'pointer'>;

const ANCHOR_USAGE = {
  code: 'PATH:START-END',
  text: 'PATH --quote TEXT',
  artifact: 'PATH (--pointer P | --row COLUMN=VALUE --column C)',
};

const refreshCommand = ({ doc }: Wording, flags = ''): string =>
  `\`evidence-check refresh ${shellWord(doc.path)}${flags}\``;

/** `inRefresh` leaves out the advice to run `refresh`. */
export function anchorProblems(
  owner: JudgedFinding,
  judged: JudgedAnchor,
  wording: Wording,
  inRefresh = false,
): Verification {
  const { finding } = owner;
  const { anchor, pointer, resolved, verdict, inherited } = judged;
  const intact = intactOf(verdict);
  if (intact?.state === 'holds' && !intact.besideChange && !intact.caveat) return { problems: [], unchecked: [] };
  const cited = citedOf(verdict);
  const about: About = {
    ...wording.about({ finding, verdicts: [verdict] }),
    pointer,
    fault: { item: finding.finding_id, part: anchorKey(wording.doc, anchor) },
    ...(cited && { cited }),
    // An anchor with no path was never looked up at the base.
    ...(resolved && { inherited }),
  };
  if (isRejection(verdict)) return rejectionProblems(verdict, judged, { about, wording, inRefresh, finding });
  const { problems, unchecked } = notChecked(verdict, about);
  const own = resolved && ownProblem(owner, { ...resolved, status: verdict }, wording, judged);
  return { problems: own ? [{ ...about, ...own }, ...problems] : problems, unchecked };
}

function ownProblem(
  { finding, anchors }: JudgedFinding,
  resolved: Resolved,
  wording: Wording,
  { anchor, isAdded }: JudgedAnchor,
): Said | null {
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
      anchors.flatMap(({ verdict }) => (isRejection(verdict) ? [] : verdict)),
    );
  if (status.state === 'stale') {
    const accept = acceptWith();
    const ifFixed = `If the finding is fixed, resolve it with ${refreshCommand(wording, ` --resolve ${finding.finding_id}`)}.`;
    let step = `${status.successor ? 'run' : 'say where:'} \`evidence-check accept ${accept}\``;
    if (isAdded && status.successor) step = `run ${refreshCommand(wording, ` --accept ${finding.finding_id}`)}`;
    else if (isAdded) step = `replace the anchor with one from \`evidence-check anchor ${ANCHOR_USAGE[anchor.kind]}\``;
    const ifNot = `If it still applies, ${step}.`;
    return { ...say(`${staleFate(status)} ${ifFixed}`, ifNot), rule: 'anchor/stale', accept };
  }
  if (status.state === 'ambiguous') {
    const fate = `has moved, and several copies remain (${grouped(status.copies)} in ${quote(status.path)}). Say which is meant: \`evidence-check accept ${acceptWith()}\`.`;
    return { ...say(fate), rule: 'anchor/moved' };
  }
  const intact = intactOf(status);
  if (intact?.besideChange) return { ...say(BESIDE_CHANGE), rule: 'citation/context-changed' };
  if (!intact || intact.state === 'holds') return null;
  const what = intact.state === 'moved' ? 'is now at' : 'has a new layout and the same meaning, at';
  const advice = `Nothing needs doing; ${refreshCommand(wording)} writes the new place.`;
  return { ...say(`${what} ${newPlace(resolved, intact)}.`, advice), rule: `anchor/${intact.state}` };
}

function newPlace({ citation, pin }: Resolved, { now, cited }: Intact): string {
  const old = pin?.place ?? (citation.target as Place);
  const namesOf = (place: Place): string => describePosition(place).replace(/\d[\d,]*/g, '');
  // A member or a column that the anchor does not name would quote the cited file.
  const isNew = now.kind === 'artifact' && namesOf(now) !== namesOf(old);
  const position = isNew
    ? `line ${cited.start_line}, under another name`
    : describePosition(now).replace(/^the value at /, '');
  return now.path === old.path ? position : `${position} of ${quote(now.path)}`;
}

function rejectionProblems(
  { state, why, notSearched }: Rejection,
  { anchor, pointer, resolved }: JudgedAnchor,
  { about, wording, inRefresh, finding }: { about: About; wording: Wording; inRefresh: boolean; finding: Finding },
): Verification {
  const refresh = refreshCommand(wording);
  // A change that adds a finding may go on to edit its code, and a new hash would then cite the wrong lines.
  const ifOutdated =
    inRefresh || !resolved ? '' : ` If the code changed after the anchor was written, first run ${refresh}.`;
  const remedy =
    state === 'fabricated'
      ? `If that place supports the finding, remove the hash and run ${refresh}; otherwise remove the anchor.`
      : `Correct the anchor; \`evidence-check anchor ${ANCHOR_USAGE[anchor.kind]}\` prints one that holds.`;
  const said = wording.say(finding, `has an anchor that does not hold. ${why}${ifOutdated} ${remedy}`);
  const problems: Problem[] = [{ ...about, ...said, rule: `anchor/${state}` }];
  if (!notSearched) return { problems, unchecked: [] };

  const reason = `Whether the hash belongs to another place than the anchor's in ${quote(notSearched.path)} was not checked: ${notSearched.reason}.`;
  problems.push({
    rule: 'citation/unverifiable',
    message: `${reason} Look for the text yourself before you remove the anchor.`,
    pointer,
    identity: about.identity,
    inherited: false,
  });
  return { problems, unchecked: [{ pointer, reason }] };
}
