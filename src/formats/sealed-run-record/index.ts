import type { Format } from '../../model/format.js';
import { isObject } from '../../model/json.js';
import { RUN_RECORD } from './identity.js';
import type { RunRecord } from './record.schema.js';
import { RULES } from './rules.js';

export const sealedRunRecord: Format<RunRecord> = {
  ...RUN_RECORD,
  patterns: ['**/*run-record*.json'],
  rules: RULES,
  recognise: (value) => isObject(value) && ('sealedBriefDigest' in value || 'oracleDispositions' in value),
  reader: async () => (await import('./reader.js')).reader,
};
