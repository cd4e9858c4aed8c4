import type { Format } from '../../model/format.js';
import { isObject } from '../../model/json.js';
import { RULES } from './rules.js';
import type { QaState } from './state.schema.js';

export const qaState: Format<QaState> = {
  name: 'qa-state',
  patterns: ['**/*.qa.json'],
  suffix: '.qa.json',
  rules: RULES,
  recognise: (value) => isObject(value) && ('task_version_id' in value || ('task_key' in value && 'status' in value)),
  reader: async () => (await import('./reader.js')).reader,
};
