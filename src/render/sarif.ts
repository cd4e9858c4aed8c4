import type { Artifact, Location, Log, Notification, ReportingDescriptor, Result } from 'sarif';
import type { Diagnostic, DocumentReport, Level, Report } from '../model/report.js';
import { SETTINGS_PATH } from '../model/settings.js';
import { counted } from '../text/phrases.js';
import { plainJson } from '../text/plain.js';
import { sarifMessage } from '../text/sarif-message.js';
import { encodePath } from '../text/uri.js';
import { type Outline, outlineOf, seriousDiagnostics } from './outline.js';
import { renderTitle } from './title.js';

/** GitHub's limit. Past it GitHub chooses by severity, and could drop a new warning to keep an inherited error. */
const MAX_RESULTS = 5000;

const LEVELS = { error: 'error', warning: 'warning', notice: 'note' } as const satisfies Record<Level, Result.level>;

function locationOf({ path, line, column, pointer }: Diagnostic): Location {
  return {
    physicalLocation: {
      // GitHub rejects a result with no location, so one about the whole run points at the settings file.
      artifactLocation: { uri: encodePath(path ?? SETTINGS_PATH) },
      region: { startLine: line ?? 1, ...(line !== null && column !== null && { startColumn: column }) },
    },
    ...(pointer !== '' && { logicalLocations: [{ fullyQualifiedName: pointer }] }),
  };
}

function resultOf(diagnostic: Diagnostic, ruleIndex: number, compared: boolean): Result {
  const { rule, level, origin, blocking, identity, cited, fingerprint } = diagnostic;
  return {
    ruleId: rule,
    ruleIndex,
    level: LEVELS[level],
    // GitHub shows a related location only where the message links to it.
    message: sarifMessage(diagnostic.message, cited ? ' See [the cited lines](1).' : ''),
    locations: [locationOf(diagnostic)],
    relatedLocations: cited && [
      {
        id: 1,
        message: { text: 'The cited lines.' },
        physicalLocation: {
          artifactLocation: { uri: encodePath(cited.path) },
          region: { startLine: cited.start_line, endLine: cited.end_line },
        },
      },
    ],
    // GitHub reads only `primaryLocationLineHash`, which upload-sarif computes. It warns about any other value.
    partialFingerprints: { 'evidenceCheck/v1': fingerprint },
    ...(compared && { baselineState: origin === 'introduced' ? 'new' : 'unchanged' }),
    properties: { origin, blocking, identity },
  };
}

function rulesOf(report: Report): ReportingDescriptor[] {
  return Object.entries(report.rules).map(([id, { summary, reason, remedy }]) => ({
    id,
    shortDescription: sarifMessage(summary),
    fullDescription: sarifMessage(reason),
    help: sarifMessage(`${remedy} For an example, run \`evidence-check explain ${id}\`.`),
  }));
}

function artifactOf({ path, format, status, generated_by, source, findings }: DocumentReport): Artifact {
  return { location: { uri: encodePath(path) }, properties: { format, status, generated_by, source, findings } };
}

function notificationsOf({ unchecked, notes }: Outline, resultsLeftOut: number): Notification[] {
  const at = (path: string | null): Location[] | undefined =>
    path === null ? undefined : [{ physicalLocation: { artifactLocation: { uri: encodePath(path) } } }];
  const leftOut = (count: number, noun: string): Notification[] =>
    count > 0
      ? [
          {
            level: 'warning',
            message: sarifMessage(`Left out to fit GitHub's limits: ${counted(count, noun)}. See --format json.`),
          },
        ]
      : [];
  return [
    ...leftOut(resultsLeftOut, 'result'),
    ...leftOut(unchecked.length - MAX_RESULTS, 'unchecked item'),
    ...unchecked.slice(0, MAX_RESULTS).map(
      ({ path, pointer, reason }): Notification => ({
        level: 'warning',
        message: sarifMessage(`Not checked: ${reason}`),
        locations: at(path),
        properties: { pointer },
      }),
    ),
    ...notes.map(
      ({ path, text }): Notification => ({ level: 'note', message: sarifMessage(text), locations: at(path) }),
    ),
  ];
}

/** SARIF 2.1.0, with the results that block first. */
export function renderSarif(report: Report): string {
  const outline = outlineOf(report);
  const byWeight = [...seriousDiagnostics(outline), ...outline.harmless.entries.map(({ diagnostic }) => diagnostic)];
  const diagnostics = [...new Set([...byWeight, ...report.diagnostics])];
  const rules = rulesOf(report);
  const ruleIndex = new Map(rules.map(({ id }, index) => [id, index]));
  const { conclusion, mode, base, head, counts } = report;
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Evidence Check', rules } },
        columnKind: 'utf16CodeUnits',
        invocations: [
          {
            executionSuccessful: true,
            toolExecutionNotifications: notificationsOf(outline, diagnostics.length - MAX_RESULTS),
          },
        ],
        artifacts: report.documents.map(artifactOf),
        results: diagnostics
          .slice(0, MAX_RESULTS)
          .map((diagnostic) => resultOf(diagnostic, ruleIndex.get(diagnostic.rule) ?? -1, mode !== 'audit')),
        properties: { title: renderTitle(report, outline), conclusion, mode, base, head, counts },
      },
    ],
  };
  return plainJson(log);
}
