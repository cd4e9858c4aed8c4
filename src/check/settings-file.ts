import { locate } from '../json/positions.js';
import type { Problem } from '../model/problem.js';
import { SETTINGS_PATH } from '../model/settings.js';
import type { Settings } from '../model/settings.schema.js';
import type { Snapshot } from '../model/snapshot.js';
import { tidyPath } from '../text/paths.js';
import { counted, listed, quote } from '../text/phrases.js';
import type { Source, Sources } from './source.js';

export interface SettingsFile {
  /** Null when there is no such file. */
  source: Source | null;
  /** Empty when the file is absent or broken. */
  settings: Settings;
  problems: Problem[];
}

export async function readSettings(sources: Sources, tree: Snapshot): Promise<SettingsFile> {
  if (!sources.has(tree, SETTINGS_PATH) || tree.kind('.github') !== 'directory') {
    return { source: null, settings: {}, problems: [] };
  }
  const source = await sources.at(tree, SETTINGS_PATH);
  if (!source.json) return { source, settings: {}, problems: source.problems };
  const { value } = source.json;
  const problems = (await import('./settings-problems.js')).settingsProblems(value);
  return { source, settings: problems.length === 0 ? (value as Settings) : {}, problems };
}

export function rootsOf(settings: Settings): Map<string, string> {
  return new Map(Object.entries(settings.roots ?? {}).map(([document, root]) => [tidyPath(document), tidyPath(root)]));
}

/** Notes on `roots` entries that name no file or folder. Without them, a typo shows only as missing cited files. */
export function notesOnUnusedRoots(settings: Settings, tree: Snapshot): string[] {
  const roots = rootsOf(settings);
  const documents = [...roots.keys()].filter((path) => ['missing', 'directory'].includes(tree.kind(path)));
  const folders = [...new Set(roots.values())].filter((path) => tree.kind(path) !== 'directory');
  const note = (paths: readonly string[], what: string): string[] => {
    const quoted = paths.map((path) => quote(path));
    return paths.length === 0
      ? []
      : [`"roots" in ${SETTINGS_PATH} names ${listed(quoted)}, but there is no such ${what}`];
  };
  return [
    ...note(documents, "file. Each key is one document's exact path from the repository's root."),
    ...note(folders, "folder. Each is a path from the repository's root."),
  ];
}

/** A note on the roots that a change edits. Until it is merged, the target branch's roots apply. */
export function notesOnPendingRoots(target: Settings, head: Settings, tree: Snapshot): string[] {
  const proposed = rootsOf(head);
  const pending = [...rootsOf(target)]
    .filter(([document, root]) => root !== (proposed.get(document) ?? ''))
    .filter(([document, root]) => tree.kind(document) === 'file' && tree.kind(root) === 'directory')
    .map(([document, root]) => `${quote(root || '.')} for ${quote(document)}`);
  if (pending.length === 0) return [];
  return [
    `Until this change is merged, the target's root applies: ${listed(pending)}. To rewrite a document's paths for a new root, merge the new root first.`,
  ];
}

/** The first error of a broken settings file, with its line and column. */
export function describeFirstError({ source, problems }: SettingsFile): string {
  const [first] = problems;
  if (!first) return '';
  const place = first.position ?? (source?.json && locate(source.json, [first])[0]);
  const more = problems.length > 1 ? ` (and ${counted(problems.length - 1, 'more error')})` : '';
  return `${SETTINGS_PATH}${place ? `:${place.line}:${place.column}` : ''}: ${first.message}${more}`;
}
