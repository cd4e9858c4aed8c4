import { unreadableCitation, unverifiableCitation } from '../../citations/problems.js';
import type { Doc } from '../../model/format.js';
import type { Problem } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import { grouped, quote, shellWord } from '../../text/phrases.js';
import { anchorKey, citedPath, type Findings, type Place } from './document.js';
import type { JudgedAnchor } from './judge.js';
import { describePlace, describePosition } from './place.js';
import { gravityOf } from './verdict.js';

interface AnchorProblem {
  problem: Problem;
  unchecked?: Unchecked;
}

/**
 * What to report about an anchor of the finding with this id; null when it holds.
 * `isRecalled` when earlier commits were searched for its text, as `refresh` does and a check does not.
 */
export function anchorProblem(
  doc: Doc<Findings>,
  identity: string,
  { anchor, pointer, verdict, inherited }: JudgedAnchor,
  isRecalled = false,
): AnchorProblem | null {
  if (verdict.state === 'holds') return null;
  const about: Omit<Problem, 'rule' | 'message'> = {
    pointer,
    identity,
    fault: { item: identity, part: anchorKey(doc, anchor), gravity: gravityOf(verdict) },
    ...('cited' in verdict && verdict.cited && { cited: verdict.cited }),
    // An anchor with no path was never looked up at the base.
    ...(citedPath(doc, anchor) !== null && { inherited }),
  };
  const raise = (rule: string, message: string) => ({ problem: { ...about, rule, message } });
  const refresh = (flags = ''): string => `\`evidence-check refresh ${shellWord(doc.path)}${flags}\``;
  const evidence = `The evidence at ${describePlace(anchor, citedPath(doc, anchor) ?? '')}`;
  const anchorCommand = `\`evidence-check anchor ${ANCHOR_USAGE[anchor.kind]}\``;
  // A change that adds a finding may go on to edit its code, and a new hash would then vouch for the wrong lines.
  const ifOutdated = isRecalled ? '' : ` If the code changed after the anchor was written, first run ${refresh()}.`;

  switch (verdict.state) {
    case 'moved': {
      const { anchor: moved, path } = verdict.now;
      // A member or a column that the anchor does not name would quote the cited file.
      const position =
        namesOf(moved) === namesOf(anchor) ? describePosition(moved) : `line ${verdict.cited.start_line}`;
      const now = path === citedPath(doc, anchor) ? position : `${position} of ${quote(path)}`;
      return raise('anchor/moved', `${evidence} is now at ${now}. Run ${refresh()} to write the new place.`);
    }
    case 'ambiguous':
      return raise(
        'anchor/moved',
        `${evidence} has moved, and several copies remain (${grouped(verdict.copies)} in ${quote(verdict.path)}). Cite the right one with ${anchorCommand}.`,
      );
    case 'stale': {
      const reanchor = verdict.successor
        ? `re-anchor it with ${refresh(` --accept ${identity}`)}`
        : `re-anchor it by hand, as nothing stands in its place: replace the anchor with one from ${anchorCommand}, and run ${refresh()}`;
      return raise(
        'anchor/stale',
        `${verdict.why} If the finding is fixed, resolve it with ${refresh(` --resolve ${identity}`)}. If it still applies, ${reanchor}.`,
      );
    }
    case 'fabricated':
      return raise(
        'anchor/fabricated',
        `${verdict.why}${ifOutdated} If that place supports the finding, remove the hash and run ${refresh()}; otherwise remove the anchor.`,
      );
    case 'unreadable':
      return unreadableCitation(verdict.path, verdict.unreadable, about);
    case 'not-searched':
      return unverifiableCitation(verdict.path, verdict.reason, about);
    default:
      return raise(
        `anchor/${verdict.state}`,
        `${verdict.why} Correct the anchor; ${anchorCommand} prints one that holds.${citedPath(doc, anchor) === null ? '' : ifOutdated}`,
      );
  }
}

/** An anchor that is not established fails whatever a search finds. That the search gave up is said beside it. */
export function abandonedSearch(identity: string, { pointer, verdict }: JudgedAnchor): AnchorProblem | null {
  if (!('notSearched' in verdict && verdict.notSearched)) return null;
  const { path, reason } = verdict.notSearched;
  const message = `Whether the hash belongs to another place than the anchor's in ${quote(path)} was not checked: ${reason}.`;
  return {
    problem: {
      rule: 'citation/unverifiable',
      message: `${message} Look for the text yourself before you remove the anchor.`,
      pointer,
      identity,
      inherited: false,
    },
    unchecked: { pointer, reason: message },
  };
}

const namesOf = (place: Place): string => describePosition(place).replace(/\d[\d,]*/g, '');

const ANCHOR_USAGE = {
  code: 'PATH:START-END',
  text: 'PATH --quote TEXT',
  artifact: 'PATH (--pointer P | --row COLUMN=VALUE --column C)',
};
