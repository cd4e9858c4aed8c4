// Ids are unique, and every cited observation is declared.
import { repeatsAmong } from '../../collections/groups.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import { Suggester } from '../../text/suggest.js';
import { about, findingIdentity, judgedIdentity, judgedName, observationIdentity, oracleIdentity } from './identity.js';
import type { RunRecord } from './record.schema.js';

interface UniqueKey<T> {
  member: keyof T & string;
  identity(item: T): string;
  /** For a key that is more than the one member: its name in a message, and its value. */
  called?: string;
  of?(item: T): string;
}

function repeats<T>(collection: string, items: readonly T[], key: UniqueKey<T>): Problem[] {
  const { member, called = member, of = (item: T) => item[member] as string | number | undefined } = key;
  return repeatsAmong(items, of).map(({ item, key: value, index, first }) => ({
    rule: 'reference/duplicate',
    message: `The ${called} ${typeof value === 'string' ? quote(value) : value} is also used by ${collection}[${first}]; expected it to be unique. Change or remove one.`,
    ...about(`/${collection}/${index}/${member}`, key.identity(item), `repeated ${member}`),
  }));
}

export function repeatedObservations({ observations }: RunRecord): Problem[] {
  return (['observationId', 'sequence'] as const).flatMap((member) =>
    repeats('observations', observations, { member, identity: observationIdentity }),
  );
}

export function repeatedFindings({ findings }: RunRecord): Problem[] {
  return repeats('findings', findings, { member: 'findingId', identity: findingIdentity });
}

export function repeatedOracles({ oracleDispositions }: RunRecord): Problem[] {
  return repeats('oracleDispositions', oracleDispositions, { member: 'oracleId', identity: oracleIdentity });
}

export function repeatedJudgements({ judgeResults }: RunRecord): Problem[] {
  const key = {
    member: 'criterionId',
    identity: judgedIdentity,
    called: 'rubric and criterion',
    of: judgedName,
  } as const;
  return repeats('judgeResults', judgeResults, key);
}

export function undeclaredObservations(record: RunRecord): Problem[] {
  const declared = new Set(record.observations.map((observation) => observation.observationId));
  const suggester = new Suggester();
  const undeclared = (ids: readonly string[], pointer: string, name: string, identity: string): Problem[] =>
    ids.flatMap((id, index) => {
      if (declared.has(id)) return [];
      const remedy = suggester.didYouMean(id, declared) || ' Add the observation, or remove the citation.';
      return {
        rule: 'reference/undeclared',
        message: `${quote(name)} cites ${quote(id)}, which is not among the record's observations.${remedy}`,
        ...about(`${pointer}/observationIds/${index}`, identity, `citation ${id}`),
      };
    });
  return [
    ...record.findings.flatMap((finding, index) =>
      undeclared(finding.observationIds, `/findings/${index}`, finding.findingId, findingIdentity(finding)),
    ),
    ...record.oracleDispositions.flatMap((oracle, index) =>
      undeclared(oracle.observationIds, `/oracleDispositions/${index}`, oracle.oracleId, oracleIdentity(oracle)),
    ),
  ];
}
