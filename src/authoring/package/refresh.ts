// A package has no hashes: its lines mean the text at `source.revision`. So they change with it, or not at all.
import { readCited } from '../../citations/cited-file.js';
import { followPath } from '../../citations/follow-path.js';
import { type EvidencePackage, pointerOf } from '../../formats/evidence-package/package.js';
import { acceptCommand } from '../../formats/evidence-package/verify/accept-command.js';
import { CitationProblems } from '../../formats/evidence-package/verify/citation-problems.js';
import { type Citation, packagePath, repositoryPath } from '../../formats/evidence-package/verify/citations.js';
import { presenceIn, type Scan } from '../../formats/evidence-package/verify/scan.js';
import { checkScanJob } from '../../formats/evidence-package/verify/scan-job.js';
import { holds } from '../../formats/evidence-package/verify/states.js';
import type { Doc } from '../../model/format.js';
import type { Snapshot } from '../../model/snapshot.js';
import { counted, listed, quote, shellWord } from '../../text/phrases.js';
import { advanceRevision, noRepair, type Orders, type Repair, SHALLOW_CLONE } from '../repair.js';
import type { Scene } from '../scene.js';
import { keyOf, placeOf, type Settled, settle, successorOf } from './settle.js';
import { statesNow } from './states-now.js';

/** Within the 8,191 characters of a Windows command line. */
const LONGEST_COMMAND = 8000;

export async function refreshPackage(doc: Doc<EvidencePackage>, orders: Orders, scene: Scene): Promise<Repair> {
  const { side, head } = scene;
  const { scan, states } = await statesNow(doc, scene);
  // A new revision would vouch for lines whose old text nobody has seen.
  if (scan.isCutOff && states.some(({ citation }) => citation.span))
    return { ...noRepair(), remaining: [SHALLOW_CLONE] };
  const settled = await settle(scan, states, orders.accept, scene);
  const repair = noRepair();
  const failing = settled.filter((one) => one.now === null || packagePath(doc, one.now.path) === null);
  repair.remaining = whatRemains(failing, new CitationProblems(scan, settled));
  if (head === null) return { ...repair, notes: ['With no commit to read, lines and the revision stay as they are.'] };

  const uncommitted = await uncommittedAmong(settled, side.tree, head);
  if (failing.length > 0 || uncommitted.length > 0) return heldBack(repair, settled, uncommitted, doc.path);

  for (const one of settled) writePlace(doc, one, repair);
  await followScopes(scan, head, repair);
  await advanceRevision(repair, doc.data.document.source.revision, doc.path, scene);
  if (repair.edits.length === 0) return repair;
  const breaches = checkScanJob(doc, { side, change: { base: side, before: null, edited: true, now: orders.now } });
  const refusals = breaches.map(({ message }) => `\`check\` will refuse the edited package. ${message}`);
  return { ...repair, notes: refusals.concat(await absentSymbols(settled, head)) };
}

async function absentSymbols(settled: readonly Settled[], head: Snapshot): Promise<string[]> {
  const named = settled.flatMap(({ now }) => (now?.symbol ? [now] : []));
  const presences = await Promise.all(named.map((now) => presenceIn(head, now)));
  return named
    .filter((_, at) => presences[at]?.is === 'there-without-symbol')
    .map((now) => `${labelOf(now)}: The symbol ${quote(now.symbol ?? '')} is not in ${quote(now.path)}. Correct it.`);
}

const labelOf = (citation: Citation): string => quote(keyOf(citation) ?? citation.row.value.key);

function whatRemains(failing: readonly Settled[], found: CitationProblems): string[] {
  return failing.map((one) => {
    const { citation, followed, now } = one;
    const label = labelOf(citation);
    if (now)
      return `${label}: It is now in ${quote(now.path)}, outside the package's root. Remove the row, or correct the root.`;
    found.add(one);
    const isLost = followed?.state === 'ambiguous' || followed?.state === 'not-searched';
    const settleIt =
      isLost && citation.span ? ` To settle it, cite the right lines and give ${label} to --accept.` : '';
    return `${label}: ${found.problems.at(-1)?.message}${settleIt}`;
  });
}

/** Says why nothing is written, and gives the one command that would do it all. */
function heldBack(repair: Repair, settled: readonly Settled[], uncommitted: readonly string[], path: string): Repair {
  const waiting = settled.filter((one) => one.isAccepted && one.now !== null && !holds(one.followed));
  const keys = settled.flatMap((one) => ((one.isAccepted || successorOf(one)) && keyOf(one.citation)) || []);
  const command = acceptCommand(path, keys);
  const files = listed(
    uncommitted.map((file) => quote(file)),
    'and',
    5,
  );
  const conditions = [
    uncommitted.length > 0 && `you have committed ${files}`,
    repair.remaining.length > 0 && 'all that is listed above is corrected or still true',
  ];
  return {
    ...repair,
    remaining: repair.remaining.concat(
      waiting.map(({ citation }) => `${labelOf(citation)}: Accepted, and not yet written.`),
    ),
    notes: [
      "Lines, paths and source.revision change together, once nothing is stale and the cited files equal HEAD's.",
      command.length > LONGEST_COMMAND
        ? `${counted(keys.length, 'citation')} are too many to accept in one command. Scan again, with \`evidence-check prompt package ${shellWord(path)}\`.`
        : `Run \`${command}\` when ${conditions.filter(Boolean).join(', and ')}.`,
    ],
  };
}

/** The cited files that differ from HEAD's, so that no commit yet has what the new lines would mean. */
async function uncommittedAmong(settled: readonly Settled[], tree: Snapshot, head: Snapshot): Promise<string[]> {
  const cited = settled.map((one) => one.now ?? successorOf(one) ?? one.citation);
  const read = new Set(cited.filter((citation) => keyOf(citation) !== null).map(({ path }) => path));
  async function differs(path: string): Promise<boolean> {
    if (tree.kind(path) !== head.kind(path)) return true;
    if (!read.has(path) || tree.kind(path) !== 'file') return false;
    const [mine, committed] = await Promise.all([readCited(tree, path), readCited(head, path)]);
    return ('text' in mine && mine.text) !== ('text' in committed && committed.text);
  }
  const paths = [...new Set(cited.map(({ path }) => path))];
  const differing = await Promise.all(paths.map(differs));
  return paths.filter((_, at) => differing[at]);
}

function writePlace(doc: Doc<EvidencePackage>, { citation, now, followed, isAccepted }: Settled, repair: Repair): void {
  if (now === null) return;
  const { row } = citation;
  const pointer = pointerOf(row);
  if (now.path !== citation.path) {
    const member = row.collection === 'evidence' ? 'path' : 'repository_path';
    repair.edits.push({ pointer: `${pointer}/${member}`, set: packagePath(doc, now.path) });
  }
  if (row.collection === 'evidence' && now.span) {
    const { start, end } = now.span;
    for (const [member, line] of [['start_line', start] as const, ['end_line', end] as const]) {
      // One of the two may be left out for a single line.
      if (row.value[member] == null ? start !== end : row.value[member] !== line) {
        repair.edits.push({ pointer: `${pointer}/${member}`, set: line });
      }
    }
  }
  const [from, to] = [placeOf(citation), placeOf(now)];
  const how = isAccepted && !holds(followed) ? 'accepted' : 'moved';
  if (from !== to || how === 'accepted')
    repair.changes.push(`${labelOf(citation)}: ${how} ${from === to ? to : `${from} -> ${to}`}`);
}

/** A scope that kept its old name would leave all that lives in it uncovered. */
async function followScopes(scan: Scan, head: Snapshot, repair: Repair): Promise<void> {
  const { doc, context } = scan;
  const from = scan.revision ?? (await scan.standIn());
  const scopes = doc.data.document.coverage.flatMap(({ scope, excluded }, row) => [
    { written: scope, pointer: `/coverage/${row}/scope` },
    ...(excluded ?? []).map((written, at) => ({ written, pointer: `/coverage/${row}/excluded/${at}` })),
  ]);
  async function renameOf({ written }: { written: string }): Promise<string | null> {
    const path = repositoryPath(doc, written);
    if (path === null || from.kind(path) === 'missing') return null;
    const followed = await followPath(path, from, head, context.side.history);
    // A folder that was there before holds more than the scan looked at.
    return followed.state === 'moved' && from.kind(followed.path) === 'missing'
      ? packagePath(doc, followed.path)
      : null;
  }
  const renamed = await Promise.all(scopes.map(renameOf));
  for (const [at, { written, pointer }] of scopes.entries()) {
    const path = renamed[at];
    if (!path) continue;
    repair.edits.push({ pointer, set: path });
    repair.changes.push(`coverage: renamed ${quote(written)} -> ${quote(path)}`);
  }
}
