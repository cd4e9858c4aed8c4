// Decides which revision's settings apply to a run.

import { CannotRun } from '../model/errors.js';
import { SETTINGS_PATH } from '../model/settings.js';
import type { FailOn, Settings } from '../model/settings.schema.js';
import type { Snapshot } from '../model/snapshot.js';
import { listed } from '../text/phrases.js';
import { inheritedAmong, judge } from './judge.js';
import { NO_JSON, type Outcome } from './outcome.js';
import { DEFAULT_PATTERNS, type DocumentPatterns, pathsFound } from './patterns.js';
import { hasProse } from './prose.js';
import { isUnrecognised } from './reading.js';
import { ruleNamed } from './rules.js';
import {
  describeFirstError,
  notesOnPendingRoots,
  notesOnUnusedRoots,
  readSettings,
  rootsOf,
  type SettingsFile,
} from './settings-file.js';
import { DocumentSide } from './side.js';
import type { Sources } from './source.js';

/** Flags and inputs, which override the settings file. */
export interface Overrides {
  files?: readonly string[];
  failOn?: FailOn;
}

export interface Policy {
  settings: Settings;
  search: DocumentPatterns;
  roots: Map<string, string>[];
  notes: string[];
}

interface ChangePolicy extends Policy {
  baseRoots: Map<string, string>[];
  /** The patterns that will apply after the merge. */
  searchAfterMerge: DocumentPatterns;
  /** The problems in the head's settings file. */
  outcome: Outcome;
}

function policyOf(file: Settings, overrides: Overrides, addedFiles?: readonly string[] | null): Policy {
  const written = new Set([file.files ?? DEFAULT_PATTERNS, addedFiles ?? []]);
  const lists = overrides.files?.length ? [overrides.files] : [...written];
  const notLowered = Object.entries(file.rules ?? {})
    .filter(([name, level]) => ruleNamed(name).fixed && level !== 'error')
    .map(([name]) => name);
  return {
    settings: { ...file, fail_on: overrides.failOn ?? file.fail_on },
    search: { lists, exclude: file.exclude ?? [] },
    roots: [rootsOf(file)],
    notes:
      notLowered.length === 0
        ? []
        : [`No setting lowers ${listed(notLowered)}; ${SETTINGS_PATH} tries to, with no effect.`],
  };
}

export async function auditPolicy(sources: Sources, tree: Snapshot, overrides: Overrides): Promise<Policy> {
  const file = await readSettings(sources, tree);
  if (file.problems.length > 0) throw new CannotRun(`The settings are broken. ${describeFirstError(file)}`);
  const policy = policyOf(file.settings, overrides);
  return { ...policy, notes: [...policy.notes, ...notesOnUnusedRoots(file.settings, tree)] };
}

export async function changePolicy(
  sources: Sources,
  trees: { target: Snapshot; base: Snapshot; head: Snapshot },
  overrides: Overrides & { hasScan?: boolean },
): Promise<ChangePolicy> {
  const read = (tree: Snapshot): Promise<SettingsFile> => readSettings(sources, tree);
  const [target, base, head] = await Promise.all([read(trees.target), read(trees.base), read(trees.head)]);
  const edited = head.source && base.source ? !head.source.sameAs(base.source) : head.source !== base.source;
  const isValidEdit = edited && head.problems.length === 0;
  if (target.problems.length > 0 && !isValidEdit) {
    throw new CannotRun(
      `The settings on the target branch are broken, and this change does not repair them. ${describeFirstError(target)}`,
    );
  }

  let policy = policyOf(target.settings, overrides, isValidEdit ? (head.settings.files ?? DEFAULT_PATTERNS) : null);
  if (isValidEdit) {
    // The head's settings apply only to a repository's first documents. The target's tip is searched too, or a branch
    // from before the first document could choose its own settings.
    const { search } = policyOf(target.settings, overrides);
    const hadNone =
      !(await hasDocuments(sources, trees.base, search)) && !(await hasDocuments(sources, trees.target, search));
    // In a repository with only a README, a change that adds a package and settings is checked by those settings.
    // One that only adds `"markdown": []` is not, and nor is one with a scan: either could excuse itself.
    const isFirst =
      hadNone &&
      !overrides.hasScan &&
      ((await hasDocuments(sources, trees.head, policyOf(head.settings, overrides).search)) ||
        !(await hasProse(new DocumentSide({ ...policy, tree: trees.base, history: null, sources }))));
    if (isFirst) policy = policyOf(head.settings, overrides);
    policy.notes.push(noteOnEdit(target, head, isFirst));
    if (!isFirst) policy.notes.push(...notesOnPendingRoots(target.settings, head.settings, trees.head));
  }
  policy.notes.push(...notesOnUnusedRoots(head.settings, trees.head));

  const faults = (file: SettingsFile) => ({ path: SETTINGS_PATH, problems: file.problems });
  const inherited = inheritedAmong(faults(head), faults(base));
  return {
    ...policy,
    roots: [...policy.roots, rootsOf(head.settings)],
    // The base never uses the head's roots: a wrong root would break both sides, and its errors would pass as inherited.
    baseRoots: [rootsOf(target.settings), rootsOf(base.settings)],
    searchAfterMerge: isValidEdit ? policyOf(head.settings, overrides).search : policy.search,
    outcome: {
      path: SETTINGS_PATH,
      json: head.source?.json ?? NO_JSON,
      judged: judge(head.problems, { settings: policy.settings, fromParsing: head.problems, inherited, edited }),
    },
  };
}

function noteOnEdit(target: SettingsFile, head: SettingsFile, isFirst: boolean): string {
  if (head.source === null) {
    const effect = isFirst || target.problems.length > 0 ? 'govern this run' : 'apply once merged';
    return `This change deletes ${SETTINGS_PATH}. The defaults ${effect}.`;
  }
  const edits = `This change edits ${SETTINGS_PATH}.`;
  if (isFirst) return `${edits} The base has no documents yet, so the new settings govern this run.`;
  const meanwhile = target.problems.length > 0 ? " The target's file is broken, so the defaults govern this run." : '';
  return `${edits} Its "files" and "roots" are added now; the rest applies once merged.${meanwhile}`;
}

async function hasDocuments(sources: Sources, tree: Snapshot, search: DocumentPatterns): Promise<boolean> {
  const paths = await pathsFound(await tree.paths(), search);
  const found = await Promise.all(paths.map((path) => sources.at(tree, path)));
  return found.some((source) => !source.format?.prose && !isUnrecognised({ source, format: source.format }));
}
