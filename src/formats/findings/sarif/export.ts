// `export`: findings as SARIF for code scanning.
import type { Location, Log, ReportingDescriptor, Result, Suppression } from 'sarif';
import { citedOf } from '../../../citations/status.js';
import { decisionOf } from '../../../citations/views/problems.js';
import { groupBy } from '../../../collections/groups.js';
import { locate } from '../../../json/positions.js';
import type { Cited, Decision } from '../../../model/report.js';
import type { VerifyContext } from '../../../model/side.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { resolvePath } from '../../../text/paths.js';
import { counted, grouped, safeText } from '../../../text/phrases.js';
import { plainJson } from '../../../text/plain.js';
import { sarifMessage } from '../../../text/sarif-message.js';
import { encodePath } from '../../../text/uri.js';
import { anchorOf } from '../citations.js';
import { isInForce } from '../dismissals.js';
import { type FindingRow, type Findings, type FindingsDoc, rankOf } from '../document.js';
import { examineFindings } from '../examine.js';
import type { Finding, FindingsFile, TaxonomyRule } from '../findings.schema.js';
import type { Located } from '../located.js';
import { anchorNow } from '../tools/update-anchor.js';

/** What code scanning keeps of a run, of a result and of a rule. */
const MAX_RESULTS = 5000;
const MAX_LOCATIONS = 10;
const MAX_DESCRIPTION_LENGTH = 1024;

const GRADES = {
  CRITICAL: { level: 'error', score: '9.5' },
  HIGH: { level: 'error', score: '8.0' },
  MEDIUM: { level: 'warning', score: '5.5' },
  LOW: { level: 'note', score: '2.0' },
} as const satisfies Record<Finding['severity'], { level: Result.level; score: string }>;

interface Exportable extends FindingRow {
  /** Its anchors, with paths from the repository's root, and their lines. Null when the cited text is not there. */
  now: { anchors: Finding['anchors']; lines: Cited[]; file?: string } | null;
  dismissal: Decision | null;
}

export async function exportSarif(
  doc: FindingsDoc,
  context: VerifyContext<Findings>,
  options: { dismissed: boolean },
): Promise<{ sarif: string; notes: string[] }> {
  const { side, now } = context;
  const { findings, byFinding, resolutions, wording } = await examineFindings(doc, context);
  const items: Exportable[] = [];
  const leftOut: string[] = [];
  for (const one of findings) {
    const { finding, pointer } = one;
    const review = byFinding.get(finding);
    const dismissal = review && isInForce(review, now) ? decisionOf(review.value) : null;
    // Code scanning opens an alert for every result, whatever its kind and its suppressions.
    if (finding.status === 'NOT_APPLICABLE') leftOut.push(finding.status);
    else if (resolutions.has(finding)) leftOut.push('resolved');
    else if (dismissal && !options.dismissed) leftOut.push('dismissed');
    else items.push({ finding, pointer, now: await anchorsNow(doc, one, side.tree), dismissal });
  }
  const weightOf = ({ finding, dismissal }: Exportable): number => (dismissal ? -1 : rankOf(finding.severity));
  const worst = new Set(items.toSorted((a, b) => weightOf(b) - weightOf(a)).slice(0, MAX_RESULTS));
  const log = logOf(
    doc,
    items.filter((one) => worst.has(one)),
    wording.rules,
  );
  return { sarif: plainJson(log), notes: notesOf(items, leftOut) };
}

async function anchorsNow(doc: FindingsDoc, located: Located, tree: Snapshot): Promise<Exportable['now']> {
  const anchors: Finding['anchors'] = [];
  const file = located.anchors.length === 0 && (located.file ?? resolvePath(doc.root, located.finding.file ?? ''));
  if (file && tree.kind(file) === 'file') return { anchors, lines: [{ path: file, start_line: 1, end_line: 1 }], file };
  for (const { citation, status } of located.anchors) {
    const now = await anchorNow(doc, anchorOf(citation).anchor, status, tree);
    if (now === null) return null;
    anchors.push(now.anchor.kind === 'text' ? now.anchor : { ...now.anchor, path: now.place.path });
  }
  return { anchors, lines: located.statuses.flatMap((status) => citedOf(status) ?? []) };
}

function logOf(doc: FindingsDoc, items: readonly Exportable[], rules: ReadonlyMap<string, TaxonomyRule>): Log {
  const { generated_by, source, sources } = doc.json.value as FindingsFile;
  const byRule = groupBy(items, ({ finding }) => finding.rule_id);
  const ruleIndex = new Map([...byRule.keys()].map((id, index) => [id, index]));
  const unplaced = items.filter(({ now }) => !now?.lines.length);
  const positions = locate(doc.json, unplaced);
  const lineInDocument = new Map(unplaced.map((item, index) => [item, positions[index]?.line ?? 1]));

  const results = items.map((item): Result => {
    // Code scanning needs a location, and the document is the only one that is surely right.
    const line = lineInDocument.get(item);
    const lines = line ? [{ path: doc.path, start_line: line, end_line: line }] : (item.now?.lines ?? []);
    return {
      ...resultOf(item),
      ruleIndex: ruleIndex.get(item.finding.rule_id),
      locations: lines.slice(0, MAX_LOCATIONS).map(locationOf),
    };
  });
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: {
            name: generated_by.agent,
            version: generated_by.version,
            rules: [...byRule].map(([id, ofRule]) => descriptorOf(id, rules.get(id), ofRule)),
          },
        },
        // Each document is a category of its own, so that one upload does not close the alerts of another.
        automationDetails: { id: `${doc.path}/` },
        results,
        properties: {
          evidenceCheck: {
            document: doc.path,
            generated_by,
            source,
            sources: sources?.map(({ name, path }) => ({ name, path: resolvePath(doc.root, path) ?? path })),
          },
        },
      },
    ],
  };
}

function resultOf({ finding, now, dismissal }: Exportable): Pick<Result, 'message'> & Partial<Result> {
  const { finding_id, rule_id, severity, status, rationale, repair, missing_information } = finding;
  const sentences = [
    rationale,
    `Repair: ${repair}`,
    ...missing_information.map(({ description }) => `Missing: ${description}`),
    ...(now ? [] : ['The text that this finding cites has changed or is gone.']),
  ];
  return {
    ruleId: rule_id,
    ...(status === 'DETECTED' ? { level: GRADES[severity].level } : { kind: 'open', level: 'none' }),
    message: sarifMessage(sentences.join(' ')),
    // GitHub reads only `primaryLocationLineHash`, which upload-sarif computes. It warns about any other value.
    partialFingerprints: { 'findingId/v1': finding_id },
    suppressions: dismissal ? [suppressionOf(dismissal)] : [],
    properties: {
      'security-severity': GRADES[severity].score,
      evidenceCheck: { ...finding, ...(now && { anchors: now.anchors }), file: now?.file },
    },
  };
}

function suppressionOf({ note, reason, by, until }: Decision): Suppression {
  return { kind: 'external', status: 'accepted', justification: note, properties: { reason, by, until } };
}

function locationOf({ path, start_line, end_line }: Cited): Location {
  return {
    physicalLocation: {
      artifactLocation: { uri: encodePath(path) },
      region: { startLine: start_line, endLine: end_line },
    },
  };
}

/** Code scanning takes the score from the rule, so the rule has that of its worst finding. */
function descriptorOf(id: string, rule: TaxonomyRule | undefined, items: readonly Exportable[]): ReportingDescriptor {
  const worst = items.map(({ finding }) => finding.severity).reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a));
  const title = rule?.title ?? id;
  const description = rule?.description || title;
  return {
    id,
    shortDescription: shortMessage(title),
    fullDescription: shortMessage(description),
    help: sarifMessage(description),
    defaultConfiguration: { level: GRADES[worst].level },
    properties: {
      'security-severity': GRADES[worst].score,
      tags: ['security'],
      ...(rule && { evidenceCheck: { version: rule.version } }),
    },
  };
}

/** Escaping may double the length. */
function shortMessage(text: string): { text: string } {
  const message = sarifMessage(safeText(text, MAX_DESCRIPTION_LENGTH));
  return message.text.length <= MAX_DESCRIPTION_LENGTH
    ? message
    : sarifMessage(safeText(text, MAX_DESCRIPTION_LENGTH / 2));
}

function notesOf(items: readonly Exportable[], leftOut: readonly string[]): string[] {
  const lost = items.filter(({ now }) => now === null).length;
  const notes = [...groupBy(leftOut, String)].map(
    ([why, { length }]) =>
      `Left out: ${counted(length, `${why} finding`)}.${why === 'dismissed' ? ' See --dismissed.' : ''}`,
  );
  if (lost > 0) {
    notes.push(
      `Placed on the document, since the cited text has changed: ${counted(lost, 'finding')}. See \`evidence-check validate\`.`,
    );
  }
  if (items.length > MAX_RESULTS) {
    const mildest = counted(items.length - MAX_RESULTS, 'finding');
    notes.push(
      `Left out: the mildest ${mildest}, since code scanning keeps ${grouped(MAX_RESULTS)}. Split the document.`,
    );
  }
  return notes;
}
