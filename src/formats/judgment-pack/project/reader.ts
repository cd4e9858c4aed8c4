import type { ComparedItem } from '../../../compare/collection.js';
import { checkShape } from '../../../json/shape.js';
import type { Doc, Parsed } from '../../../model/document.js';
import type { Comparison, Reader } from '../../../model/format.js';
import { isObject, type ParsedJson } from '../../../model/json.js';
import { changesById } from '../changes.js';
import { CONFIG_VERSIONS, unknownVersion } from '../versions.js';
import { entriesOf } from './entries.js';
import { validateProject } from './project.generated.cjs';
import type { Project } from './project.schema.js';
import { documentsNamedBy, unreadMembers, verifyProject } from './verify.js';

export const reader: Reader<Project> = {
  parse: parseProject,
  names: documentsNamedBy,
  verify: (project, { side }) => verifyProject(project, side),
  verifyAlone: (project) => ({
    problems: [],
    unchecked: [
      {
        pointer: '/packs',
        reason: 'The packs, matrices and pins were not checked, since this command reads no other file.',
      },
      ...unreadMembers(project),
    ],
  }),
  compare: async (base, head) => compareProjects(base, head),
};

function parseProject({ value }: ParsedJson): Parsed<Project> {
  const version = isObject(value) ? value.configVersion : undefined;
  const ofVersion = unknownVersion('configVersion', version, CONFIG_VERSIONS);
  if (ofVersion) return { problems: [ofVersion] };
  const { problems, usable } = checkShape(validateProject, value);
  return usable ? { data: value as Project, problems } : { problems };
}

function compareProjects(base: Doc<Project> | null, head: Doc<Project>): Comparison {
  // An entry sets a pack's cases and pinned version, so editing or removing it can hide a failure.
  const rules = {
    collection: 'packs',
    wording: ['description', 'facts', 'evidence'],
    leads: () => true,
    removalLeads: () => true,
  };
  const ofPacks = changesById(base ? itemsOf(base) : [], itemsOf(head), rules);
  const ofProject = base ? changesById([ownItem(base)], [ownItem(head)], { collection: 'project' }) : [];
  return { changes: [...ofPacks, ...ofProject] };
}

function itemsOf(project: Doc<Project>): ComparedItem[] {
  return entriesOf(project).map(({ name, pointer, declaration }) => ({
    name,
    identity: `id:${name}`,
    pointer,
    fields: declaration,
    note: `the pack at ${declaration.path}`,
  }));
}

function ownItem({ data }: Doc<Project>): ComparedItem {
  return { name: 'project', identity: 'project', pointer: '', fields: { ...data, packs: null } };
}
