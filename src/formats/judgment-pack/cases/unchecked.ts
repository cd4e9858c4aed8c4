// What running the cases does not show.
import { parseJson } from '../../../json/parse.js';
import { valueAt } from '../../../json/pointer.js';
import type { Unchecked } from '../../../model/report.js';
import type { Side } from '../../../model/side.js';
import { counted, quote } from '../../../text/phrases.js';
import { isNewer, SPEC_VERSIONS } from '../versions.js';
import type { Binding } from './bindings.js';
import { expectsBrokenPack, type Suite } from './suite.js';

/** A case that expects a broken pack would pass for a sound pack of version 9.0.0, only because that is not read here. */
export async function ofNewerPack({ pack: { path }, group }: Binding, side: Side): Promise<Unchecked[]> {
  const cases = group.cases.filter(expectsBrokenPack);
  if (cases[0] === undefined || path === null) return [];
  const read = await side.tree.read(path);
  const parsed = 'bytes' in read ? parseJson(read.bytes) : null;
  const version = parsed && 'json' in parsed ? valueAt(parsed.json.value, ['specVersion']) : undefined;
  if (typeof version !== 'string' || !isNewer(version, SPEC_VERSIONS)) return [];
  const reason = `${counted(cases.length, 'case expects', 'cases expect')} that ${quote(path)} does not conform, but its version ${quote(version)} is newer than this release knows.`;
  return [{ pointer: `/cases/${cases[0].at}`, reason }];
}

export function uncheckedCites({ groups }: Suite): Unchecked[] {
  const citing = groups.flatMap(({ cases }) => cases).filter(({ row }) => row.cites?.length);
  const reason = `The "cites" of ${counted(citing.length, 'case')} name signed calls in a gateway's records, which are never fetched.`;
  return citing[0] ? [{ pointer: `/cases/${citing[0].at}/cites`, reason }] : [];
}
