import { anchorProblem } from '../../formats/findings/anchor-problem.js';
import { type Citation, citedPath, type Findings } from '../../formats/findings/document.js';
import type { JudgedAnchor } from '../../formats/findings/judge.js';
import { describePosition } from '../../formats/findings/place.js';
import { rehydrate } from '../../formats/findings/rehydrate.js';
import type { Doc } from '../../model/format.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Scene } from '../scene.js';
import type { CitedPlace, Statement } from '../statement.js';
import { judgeNow } from './judge-now.js';

export async function findingStatements(doc: Doc<Findings>, scene: Scene): Promise<Statement[]> {
  const statements = (await judgeNow(doc, scene)).map(async ({ finding, anchors }): Promise<Statement> => {
    const { finding_id: id, rule_id, severity, status, rationale, repair, verification } = finding;
    const missing = finding.missing_information.map(({ field, description }) => `${field}: ${description}`).join(' ');
    return {
      kind: 'finding',
      id,
      title: `${severity} ${rule_id}, ${status}. ${rationale}`,
      details: { repair, verification: verification.step, ...(missing && { missing }) },
      names: [id],
      isListed: true,
      citations: await Promise.all(anchors.map((judged) => placeOf(doc, id, judged, scene.side.tree))),
    };
  });
  return Promise.all(statements);
}

async function placeOf(doc: Doc<Findings>, id: string, judged: JudgedAnchor, tree: Snapshot): Promise<CitedPlace> {
  const { anchor, verdict } = judged;
  const written = citedPath(doc, anchor);
  let shown: Citation | undefined;
  if (verdict.state === 'moved') shown = verdict.now;
  else if (verdict.state === 'stale') shown = verdict.successor;
  else if (written !== null && verdict.state !== 'ambiguous') shown = { anchor, path: written };
  const there = shown && (await rehydrate(tree, shown.path, shown.anchor));
  const found = there?.state === 'found' ? there : null;
  const cited = found?.cited ?? ('cited' in verdict ? verdict.cited : null);
  const position = anchor.kind === 'code' ? null : `It cites ${describePosition(anchor)}.`;
  return {
    key: null,
    state: verdict.state,
    path: cited?.path ?? ('path' in verdict ? verdict.path : written),
    start_line: cited?.start_line ?? null,
    end_line: cited?.end_line ?? null,
    note: anchorProblem(doc, id, judged, true)?.problem.message ?? position,
    read: async () => found?.text ?? null,
  };
}
