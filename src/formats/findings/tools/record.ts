// What a dismissal records of its finding, to find it again under another id and to tell it from another problem.
import { reviewsOf } from '../../../citations/ledger/records.js';
import { decisionOf } from '../../../citations/views/problems.js';
import { groupBy } from '../../../collections/groups.js';
import { rememberedWeakly } from '../../../collections/memo.js';
import type { Side } from '../../../model/side.js';
import type { Settled, Tools } from '../../../model/tools.js';
import { pathFrom } from '../../../text/paths.js';
import { anchorKey } from '../citations.js';
import type { Decisions } from '../decisions.js';
import { isDismissal, isInForce } from '../dismissals.js';
import { type Findings, type FindingsDoc, isOpen } from '../document.js';
import { gistOf } from '../gist.js';
import { hashOfInputs } from '../lapses.js';
import { hashOfFile, layoutOfFile, pathNow, wholeFileOf } from '../whole-file.js';

/** By id, each with the number of others that only their occurrence tells from it. */
const findingsIn = rememberedWeakly((doc: FindingsDoc) => {
  const findings = doc.data.rows.map(({ finding }) => ({ finding, gist: gistOf({ finding, doc }) }));
  const alike = groupBy(findings, ({ finding: { rule_id, file, anchors }, gist }) =>
    [rule_id, file, gist.message, ...anchors.map((anchor) => anchorKey(doc, anchor)).sort()].join('\0'),
  );
  const each = [...alike.values()].flatMap((all) => all.map((one) => ({ ...one, siblings: all.length - 1 })));
  return new Map(each.map((one) => [one.finding.finding_id, one]));
});

const dismissalsIn = rememberedWeakly((doc: FindingsDoc) =>
  rememberedWeakly(async (side: Side) => {
    const reviews = (await reviewsOf(doc.path, side)).filter(isDismissal);
    return new Map(reviews.map(({ value }) => [value.id, value.checksum]));
  }),
);

export const findingOf: Tools<Findings>['findingOf'] = (doc, id) => {
  const one = findingsIn(doc).get(id);
  return one ? { rule_id: one.finding.rule_id, isOpen: isOpen(one.finding) } : null;
};

export const dismissalRecord: Tools<Findings>['dismissalRecord'] = async (doc, id, places, { side, change }) => {
  const one = findingsIn(doc).get(id);
  if (!one) return null;
  const { finding, gist, siblings } = one;
  const [own, atBase] = await Promise.all([dismissalsIn(doc)(side), change && dismissalsIn(doc)(change.base)]);
  const record = {
    ...{ rule_id: finding.rule_id, occurrence: finding.occurrence ?? 0, siblings: siblings || undefined, ...gist },
    renews: atBase?.get(id) ?? own.get(id),
  };
  if (finding.anchors.length > 0) return { ...record, inputs: await hashOfInputs(places, side.tree) };
  const written = wholeFileOf(finding, doc.root);
  const path = written && (await pathNow(written, side));
  const hash = path && (await hashOfFile(side.tree, path));
  if (!path || !hash) return null;
  const layout = (await layoutOfFile(side.tree, path)) ?? undefined;
  return { ...record, file: { path: pathFrom(doc.root, path), hash, layout } };
};

/** What was decided about each finding, by its id. */
export function settledIn({ byFinding, resolutions }: Decisions, now: Date): Map<string, Settled> {
  const settled = [...byFinding, ...resolutions].map(([{ finding_id }, review]): [string, Settled] => {
    const decision = { ...decisionOf(review.value), ...(!isInForce(review, now) && { expired: true }) };
    return [finding_id, { path: review.path, verb: isDismissal(review) ? 'dismissed' : 'resolved', decision }];
  });
  return new Map(settled);
}
