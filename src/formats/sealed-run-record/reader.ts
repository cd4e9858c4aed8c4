import type { Reader } from '../../model/format.js';
import { unreadArtifacts, verifyArtifacts } from './artifacts.js';
import { compareNewRevision, compareRecords } from './compare.js';
import { checkAgainstBaseParent, editedRevision, findParent, parentOf, verifyLineage } from './lineage.js';
import { parseRecord } from './parse.js';
import type { RunRecord } from './record.schema.js';
import { improvedVerdict, resealed } from './same-trial.js';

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
    if (base === null) {
      const parent = sides && ((await findParent(head, sides.head)) ?? (await findParent(head, sides.base)));
      return { changes: parent ? compareNewRevision(parent.data, head.data) : compareRecords(null, head.data) };
    }
    // In a repository, `verify` has already checked the lineage against the base's version.
    const checks = [improvedVerdict, resealed, ...(sides ? [] : [checkAgainstBaseParent, editedRevision])];
    return { changes: compareRecords(base.data, head.data), problems: checks.flatMap((check) => check(head, base)) };
  },
};
