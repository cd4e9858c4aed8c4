import type { Format } from '../../model/format.js';
import { isObject } from '../../model/json.js';
import type { Suite } from './cases/suite.js';
import { CASES, PACK, PROJECT } from './format-names.js';
import type { Pack } from './pack/pack.schema.js';
import type { Project } from './project/project.schema.js';
import { CASE_RULES, PACK_RULES, PROJECT_RULES } from './rules.js';

export const judgmentPack: Format<Pack> = {
  ...PACK,
  patterns: ['**/*.pack.json'],
  suffix: '.pack.json',
  rules: PACK_RULES,
  tools: ['evaluate'],
  recognise: (value) =>
    isObject(value) && 'specVersion' in value && ['decision', 'outcomes', 'rules'].some((member) => member in value),
  reader: async () => (await import('./pack/reader.js')).reader,
};

export const judgmentCases: Format<Suite> = {
  ...CASES,
  patterns: ['**/*.matrix.json', '**/evaluation/manifest.json'],
  suffix: '.matrix.json',
  rules: CASE_RULES,
  recognise: (value) =>
    isObject(value) &&
    Array.isArray(value.cases) &&
    ('matrixVersion' in value || value.cases.some((row) => isObject(row) && 'facts' in row)),
  reader: async () => (await import('./cases/reader.js')).reader,
};

export const judgmentProject: Format<Project> = {
  ...PROJECT,
  patterns: ['**/jpack.json'],
  rules: PROJECT_RULES,
  recognise: (value) => isObject(value) && 'configVersion' in value && 'packs' in value,
  reader: async () => (await import('./project/reader.js')).reader,
};
