// Ids are unique, and every cited observation is declared.
import { repeatsAmong } from '../../collections/groups.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';
import { Suggester } from '../../text/suggest.js';
import { about, findingIdentity, judgedIdentity, judgedName, observationIdentity, oracleIdentity } from './identity.js';
import type { RunRecord } from './record.schema.js';

interface Key<T> {
  collection: string;
  member: string;
  /** What to call it, where it is more than the member. */
  called?: string;
  of(item: T): string | number | undefined;
  identity(item: T): string;
}

function repeats<T>(items: readonly T[], key: Key<T>): Problem[] {
  const { collection, member, called = member } = key;
  return repeatsAmong(items, key.of).map(({ item, key: value, index, first }) => ({
    rule: 'reference/duplicate',
    message: `The ${called} ${typeof value === 'string' ? quote(value) : value} is also used by ${collection}[${first}]; expected it to be unique. Change or remove one.`,
    ...about(`/${collection}/${index}/${member}`, key.identity(item), `repeated ${member}`),
  }));
}

export function repeatedObservations({ observations }: RunRecord): Problem[] {
  return (['observationId', 'sequence'] as const).flatMap((member) =>
    repeats(observations, {
      collection: 'observations',
      member,
      of: (item) => item[member],
      identity: observationIdentity,
    }),
  );
}

export function repeatedFindings({ findings }: RunRecord): Problem[] {
  return repeats(findings, {
    collection: 'findings',
    member: 'findingId',
    of: (item) => item.findingId,
    identity: findingIdentity,
  });
}

export function repeatedOracles({ oracleDispositions }: RunRecord): Problem[] {
  return repeats(oracleDispositions, {
    collection: 'oracleDispositions',
    member: 'oracleId',
    of: (item) => item.oracleId,
    identity: oracleIdentity,
  });
}

export function repeatedJudgements({ judgeResults }: RunRecord): Problem[] {
  return repeats(judgeResults, {
    collection: 'judgeResults',
    member: 'criterionId',
    called: 'rubric and criterion',
    of: judgedName,
    identity: judgedIdentity,
  });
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
