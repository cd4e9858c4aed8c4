import type { Format } from '../../model/format.js';
import { isObject, type Json } from '../../model/json.js';
import type { Findings } from './document.js';
import type { Taxonomy } from './findings.schema.js';
import { FINDINGS_RULES } from './rules.js';

const declares = (value: Json, family: string): boolean =>
  isObject(value) && typeof value.schema === 'string' && value.schema.startsWith(family);

export const findingsFormat: Format<Findings> = {
  name: 'findings',
  patterns: ['**/*.findings.json'],
  suffix: '.findings.json',
  rules: FINDINGS_RULES,
  tools: ['items', 'refresh', 'prompt', 'score', 'page', 'sourceName', 'importSarif', 'exportSarif'],
  prompt: { name: 'findings', usualPath: '.evidence/audit.findings.json' },
  recognise: (value) => declares(value, 'evidence-check.findings/'),
  verifyScan: async (...args) => (await import('./scan/verify.js')).verifyScan(...args),
  reader: async () => (await import('./reader.js')).reader,
};

/** Has no pattern of its own: it is checked when a findings document names it. */
export const taxonomyFormat: Format<Taxonomy> = {
  name: 'taxonomy',
  patterns: [],
  rules: {},
  recognise: (value) => declares(value, 'evidence-check.taxonomy/'),
  reader: async () => (await import('./taxonomy-reader.js')).reader,
};
