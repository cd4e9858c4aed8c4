// Refuses what is not SARIF 2.1.0, and any scan that failed: with few results, it would look like a clean one.
import { locate } from '../../../json/positions.js';
import { checkShape } from '../../../json/shape.js';
import type { JsonInput } from '../../../model/document.js';
import { CannotRun } from '../../../model/errors.js';
import { isObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import { quote } from '../../../text/phrases.js';
import { messageText } from './message.js';
import { validateSarif } from './sarif.generated.cjs';
import type { Invocation, Log, Notification, Run } from './sarif.schema.js';

const VERSION = '2.1.0';

/** The runs of a scan that finished. */
export function runsOf(input: JsonInput, remedy = 'Fix the cause, and scan again.'): Run[] {
  const runs = allRunsOf(input);
  for (const run of runs) {
    const failure = failureOf(run);
    if (failure)
      throw new CannotRun(`The run of ${quote(run.tool.driver.name)} in ${quote(input.path)} ${failure} ${remedy}`);
  }
  return runs;
}

/** Failed ones too. */
export function allRunsOf(input: JsonInput): Run[] {
  const notSarif = (why: string, position?: Problem['position']): CannotRun => {
    const place = position ? `${input.path}:${position.line}:${position.column}` : quote(input.path);
    return new CannotRun(`${place} cannot be read as SARIF ${VERSION}. ${why}`);
  };
  if ('problems' in input) throw notSarif(input.problems[0]?.message ?? '', input.problems[0]?.position);

  const { value } = input.json;
  if (!isObject(value) || !('runs' in value) || typeof value.version !== 'string') {
    throw notSarif('It is no object with a "version" and "runs". Ask the scanner for SARIF output.');
  }
  if (value.version !== VERSION) {
    throw notSarif(`It declares the version ${quote(value.version)}. Ask the scanner for ${VERSION}.`);
  }
  const [fault] = checkShape(validateSarif, value).problems;
  if (fault) throw notSarif(fault.message, locate(input.json, [fault])[0]);

  const runs = (value as Log).runs ?? [];
  if (runs.length === 0) throw new CannotRun(`The SARIF file ${quote(input.path)} has no run, so nothing was scanned.`);
  return runs;
}

/** What the scanner says of its own work, such as that it could not parse a file. */
export function notificationsOf({ invocations, tool }: Run, wanted: 'error' | 'warning'): Notification[] {
  const described = tool.driver.notifications ?? [];
  const byId = new Map(described.map((one) => [one.id, one]));
  const levelOf = ({ level, descriptor }: Notification): string =>
    level ??
    (byId.get(descriptor?.id ?? '') ?? described[descriptor?.index ?? -1])?.defaultConfiguration?.level ??
    'warning';
  return (invocations ?? [])
    .flatMap((one) => [...(one.toolExecutionNotifications ?? []), ...(one.toolConfigurationNotifications ?? [])])
    .filter((one) => levelOf(one) === wanted);
}

export function textOf(notification: Notification | undefined): string {
  const thrown = notification?.exception?.message;
  return messageText(notification?.message) || (typeof thrown === 'string' ? thrown : '');
}

const hasFailed = ({ executionSuccessful, exitSignalName, processStartFailureMessage }: Invocation): boolean =>
  !(executionSuccessful ?? !(exitSignalName || processStartFailureMessage));

function endOf({ processStartFailureMessage, exitCodeDescription, exitSignalName, exitCode }: Invocation): string {
  return (
    processStartFailureMessage || exitCodeDescription || exitSignalName || (exitCode ? `exit code ${exitCode}` : '')
  );
}

/** Completes "The run …". Only the scanner's own verdict counts: Qodana notes errors in many a run that succeeds. */
function failureOf(run: Run): string | null {
  const failed = run.invocations?.find(hasFailed);
  if (failed) {
    const error = notificationsOf(run, 'error')[0] ?? notificationsOf(run, 'warning')[0];
    const cause = textOf(error) || endOf(failed);
    const uri = error?.locations?.[0]?.physicalLocation?.artifactLocation?.uri;
    return `failed${uri ? ` on ${quote(uri)}` : ''}${cause ? `: ${quote(cause, 300)}` : ''}. Results may be missing.`;
  }
  if (run.externalPropertyFileReferences?.results?.length)
    return 'keeps results in external files, which are not read.';
  return run.results ? null : 'has no list of "results", which in SARIF means that the scan did not start.';
}
