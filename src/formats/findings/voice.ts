// What only a findings document can say of its anchors.
import type { Entry, Ledger } from '../../citations/ledger/entry.js';
import { type About, notChecked, type Voice } from '../../citations/views/problems.js';
import { linesCitedBy } from '../../citations/views/secrets.js';
import { describeNotSearched } from '../../citations/words/fate.js';
import { once } from '../../collections/memo.js';
import { isIntact } from '../../model/citation.js';
import type { Verification } from '../../model/problem.js';
import type { Side } from '../../model/side.js';
import { quote } from '../../text/phrases.js';
import { anchorKey, anchorOf, citing } from './citations.js';
import type { FindingsDoc } from './document.js';
import { type Rejection, Rejections } from './reject.js';
import { Wording } from './wording.js';

const ANCHOR_USAGE = {
  code: 'PATH:START-END',
  text: 'PATH --quote TEXT',
  artifact: 'PATH (--pointer P | --row COLUMN=VALUE --column C)',
};

export function voiceOf({ entries }: Ledger, wording: Wording, side: Side): Voice {
  const rejections = once(() => {
    const rejected = entries.filter(({ status }) => status.state === 'never-held');
    return new Rejections(
      wording.doc,
      side,
      rejected.map(({ citation }) => anchorOf(citation).anchor),
    );
  });
  return {
    argument: wording.argument,
    isSecret: ({ citation }) => wording.isAboutSecrets(anchorOf(citation).finding),
    subjectOf({ citation, status }) {
      const { finding, anchor } = anchorOf(citation);
      const fault = { item: finding.finding_id, part: anchorKey(wording.doc, anchor) };
      const about = { ...wording.about({ finding, statuses: [status] }), pointer: citation.pointer, fault };
      return { about, resting: { name: wording.name(finding), count: 1 } };
    },
    async explain(entry, about) {
      const { finding, anchor } = anchorOf(entry.citation);
      const rejection = await rejections().of(anchor);
      if (rejection.state === 'unreadable') return notChecked(rejection, () => about);
      const { state, why, cited } = rejection;
      const said = wording.say(
        finding,
        `has an anchor that does not hold. ${why} ${remedyFor(entry, rejection, wording)}`,
      );
      const { problems, unchecked } = unfinishedSearch(rejection, about);
      return {
        problems: [{ ...about, ...said, ...(cited && { cited }), rule: `anchor/${state}` }, ...problems],
        unchecked,
      };
    },
  };
}

export async function secretLines(doc: FindingsDoc, side: Side): Promise<string[]> {
  const [document, wording] = [citing.documentOf(doc), await Wording.of(doc, side)];
  const secrets = document.citations.filter((citation) => wording.isAboutSecrets(anchorOf(citation).finding));
  return secrets.length > 0 ? linesCitedBy(secrets, document, side) : [];
}

function remedyFor({ citation, status }: Entry, { state }: Rejection, wording: Wording): string {
  const { finding, anchor } = anchorOf(citation);
  const refresh = wording.refreshCommand();
  if (status.state === 'never-held' && status.followed && isIntact(status.followed)) {
    return `A commit has the text, and ${refresh} writes where it is now.`;
  }
  const remedy =
    state === 'fabricated'
      ? `If that place supports the finding, remove the hash and run ${refresh}; otherwise remove the anchor.`
      : `Correct the anchor; \`evidence-check anchor ${ANCHOR_USAGE[anchor.kind]}\` prints one that holds.`;
  return finding.scanner
    ? `If the code changed after the scan, scan again and import the new results. ${remedy}`
    : remedy;
}

/** The anchor fails either way, but the search that would have explained it gave up. */
function unfinishedSearch({ notSearched }: Rejection, { pointer, identity, inherited }: About): Verification {
  if (!notSearched) return { problems: [], unchecked: [] };
  const subject = `Whether the hash belongs to another place than the anchor's in ${quote(notSearched.path)}`;
  const reason = describeNotSearched(notSearched, subject);
  const message = `${reason} Look for the text yourself before you remove the anchor.`;
  return {
    problems: [{ rule: 'citation/unverifiable', message, pointer, identity, inherited }],
    unchecked: [{ pointer, reason }],
  };
}
