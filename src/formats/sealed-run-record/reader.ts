import type { Reader } from '../../model/format.js';
import { unreadArtifacts, verifyArtifacts } from './artifacts.js';
import { compareRecords } from './compare.js';
import { asSuccessorOf, editedRevision, parentOf, resealed, verifyLineage } from './lineage.js';
import { parseRecord } from './parse.js';
import type { RunRecord } from './record.schema.js';

export const reader: Reader<RunRecord> = {
  parse: parseRecord,

  async verify(doc, context) {
    const [lineage, artifacts] = await Promise.all([verifyLineage(doc, context), verifyArtifacts(doc, context.side)]);
    return {
      problems: [...lineage.problems, ...artifacts.problems],
      unchecked: [...lineage.unchecked, ...artifacts.unchecked],
      notes: artifacts.notes,
    };
  },

  verifyAlone({ data }) {
    const parent = { pointer: '/parentDigest', reason: 'This command does not search the repository for the parent.' };
    return { problems: [], unchecked: [...(parentOf(data) === null ? [] : [parent]), ...unreadArtifacts(data)] };
  },

  async compare(base, head, sides) {
    // In a repository, `verify` has already held the record against the base's version.
    const checks = sides ? [resealed] : [resealed, asSuccessorOf, editedRevision];
    const problems = base ? checks.flatMap((check) => check(head, base)) : [];
    return { changes: compareRecords(base?.data ?? null, head.data), problems };
  },
};
