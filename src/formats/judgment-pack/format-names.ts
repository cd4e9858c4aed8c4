import type { FormatName } from '../../model/document.js';
import type { Suite } from './cases/suite.js';
import type { Pack } from './pack/pack.schema.js';
import type { Project } from './project/project.schema.js';

export const PACK: FormatName<Pack> = { name: 'judgment-pack' };
export const CASES: FormatName<Suite> = { name: 'judgment-cases' };
export const PROJECT: FormatName<Project> = { name: 'judgment-project' };
