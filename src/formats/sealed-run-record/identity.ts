// Identities that match the parts of a record between base and head, whatever their array indexes.
import type { FormatName } from '../../model/document.js';
import type { Problem } from '../../model/problem.js';
import type { Disposition, Finding, JudgeResult, Observation, RunRecord } from './record.schema.js';

export const RUN_RECORD: FormatName<RunRecord> = { name: 'sealed-run-record' };

/** The item that holds a record's own members. */
export const RECORD = 'record';

export const findingIdentity = (finding: Finding): string => `findingId:${finding.findingId}`;
export const observationIdentity = (observation: Observation): string => `observationId:${observation.observationId}`;
export const oracleIdentity = (disposition: Disposition): string => `oracleId:${disposition.oracleId}`;
export const judgedName = (result: JudgeResult): string => `${result.rubricId}/${result.criterionId}`;
export const judgedIdentity = (result: JudgeResult): string => `criterion:${judgedName(result)}`;

type About = Pick<Problem, 'pointer' | 'identity' | 'fault'>;

/** The members of a problem that say where it is and which item it concerns. */
export function about(pointer: string, item: string, part: string): About {
  return { pointer, fault: { item, part }, ...(item !== RECORD && { identity: item }) };
}
