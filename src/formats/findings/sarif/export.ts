// `export`: findings as SARIF for code scanning.
import type { Location, Log, ReportingDescriptor, Result, Suppression } from 'sarif';
import { citedOf } from '../../../citations/status.js';
import { decisionOf } from '../../../citations/views/problems.js';
import { groupBy } from '../../../collections/groups.js';
import { locate } from '../../../json/positions.js';
import type { VerifyContext } from '../../../model/format.js';
import type { Cited, Decision } from '../../../model/report.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { resolvePath } from '../../../text/paths.js';
import { counted, grouped } from '../../../text/phrases.js';
import { plainJson } from '../../../text/plain.js';
import { sarifMessage } from '../../../text/sarif-message.js';
import { encodePath } from '../../../text/uri.js';
import { anchorOf } from '../citations.js';
import { isInForce } from '../dismissals.js';
import { type FindingRow, type Findings, type FindingsDoc, rankOf } from '../document.js';
import { examineFindings } from '../examine.js';
import type { Finding, FindingsFile, TaxonomyRule } from '../findings.schema.js';
import type { Located } from '../located.js';
import { rulesById, taxonomyOf } from '../taxonomy.js';
import { anchorNow } from '../tools/update-anchor.js';

/** Code scanning rejects a run that has more. */
const MAX_RESULTS = 25_000;

const GRADES = {
  CRITICAL: { level: 'error', score: '9.5' },
  HIGH: { level: 'error', score: '8.0' },
  MEDIUM: { level: 'warning', score: '5.5' },
  LOW: { level: 'note', score: '2.0' },
} as const satisfies Record<Finding['severity'], { level: Result.level; score: string }>;

interface Exportable extends FindingRow {
  /** Its anchors, with paths from the repository's root, and their lines. Null when the cited text is not there. */
  now: { anchors: Finding['anchors']; lines: Cited[] } | null;
  dismissal: Decision | null;
}

export async function exportSarif(
  doc: FindingsDoc,
  context: VerifyContext<Findings>,
): Promise<{ sarif: string; notes: string[] }> {
  const { side, now } = context;
  const { findings, dismissals, resolutions } = await examineFindings(doc, context);
  const unfixed = findings.filter(({ finding }) => !resolutions.has(finding));
  const items: Exportable[] = [];
  for (const one of unfixed) {
    // Code scanning opens an alert for every result, whatever its kind.
    if (one.finding.status === 'NOT_APPLICABLE') continue;
    const review = dismissals.byFinding.get(one.finding);
    const dismissal = review && isInForce(review, now) ? decisionOf(review.value) : null;
    items.push({ finding: one.finding, pointer: one.pointer, now: await anchorsNow(doc, one, side.tree), dismissal });
  }
  const log = logOf(doc, items, rulesById(await taxonomyOf(doc, side)));
  return { sarif: plainJson(log), notes: notesOf(items, unfixed.length - items.length) };
}

async function anchorsNow(doc: FindingsDoc, located: Located, tree: Snapshot): Promise<Exportable['now']> {
  const anchors: Finding['anchors'] = [];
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
    return { ...resultOf(item), ruleIndex: ruleIndex.get(item.finding.rule_id), locations: lines.map(locationOf) };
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
    // GitHub reads only the second.
    partialFingerprints: { 'findingId/v1': finding_id, primaryLocationLineHash: finding_id },
    suppressions: dismissal ? [suppressionOf(dismissal)] : [],
    properties: {
      'security-severity': GRADES[severity].score,
      evidenceCheck: { ...finding, ...(now && { anchors: now.anchors }) },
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
  const description = sarifMessage(rule?.description || title);
  return {
    id,
    shortDescription: sarifMessage(title),
    fullDescription: description,
    help: description,
    defaultConfiguration: { level: GRADES[worst].level },
    properties: {
      'security-severity': GRADES[worst].score,
      tags: ['security'],
      ...(rule && { evidenceCheck: { version: rule.version } }),
    },
  };
}

function notesOf(items: readonly Exportable[], leftOut: number): string[] {
  const lost = items.filter(({ now }) => now === null).length;
  const notes: [applies: boolean, text: string][] = [
    [leftOut > 0, `Left out: ${counted(leftOut, 'NOT_APPLICABLE finding')}.`],
    [
      lost > 0,
      `Placed on the document, since the cited text has changed: ${counted(lost, 'finding')}. See \`evidence-check validate\`.`,
    ],
    [
      items.length > MAX_RESULTS,
      `Code scanning rejects more than ${grouped(MAX_RESULTS)} results. Split the document.`,
    ],
  ];
  return notes.filter(([applies]) => applies).map(([, text]) => text);
}
