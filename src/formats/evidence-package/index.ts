import type { Format } from '../../model/format.js';
import { isObject } from '../../model/json.js';
import type { EvidencePackage } from './package.js';
import { RULES } from './rules.js';

export const evidencePackage: Format<EvidencePackage> = {
  name: 'evidence-package',
  patterns: ['.evidence/**/*.json', '**/*.evidence.json'],
  suffix: '.evidence.json',
  rules: RULES,
  tools: ['items', 'refresh', 'prompt', 'updatePrompt', 'age', 'page'],
  prompt: { name: 'package', usualPath: '.evidence/system.json', takesScanJobs: true },
  recognise: (value) =>
    isObject(value) && typeof value.schema === 'string' && value.schema.startsWith('1adk.evidence-package/'),
  reader: async () => (await import('./reader.js')).reader,
};
