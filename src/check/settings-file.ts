import { pointerTo } from '../json/pointer.js';
import { locate } from '../json/positions.js';
import { isObject, type Json } from '../model/json.js';
import type { Problem } from '../model/problem.js';
import type { Settings } from '../model/settings.schema.js';
import type { Snapshot } from '../model/snapshot.js';
import { tidyPath, whyUnsafe } from '../text/paths.js';
import { counted, quote } from '../text/phrases.js';
import { Suggester } from '../text/suggest.js';
import { RULES } from './rules.js';
import type { Source, Sources } from './source.js';

export const SETTINGS_PATH = '.github/evidence-check.json';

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
  const [{ checkShape }, { validateSettings }] = await Promise.all([
    import('../json/shape.js'),
    import('../model/settings.generated.cjs'),
  ]);
  const { value } = source.json;
  const problems = [...checkShape(validateSettings, value).problems, ...unknownRules(value), ...unsafeRoots(value)];
  return { source, settings: problems.length === 0 ? (value as Settings) : {}, problems };
}

function entriesOf(settings: Json, member: string): [string, Json][] {
  const table = isObject(settings) ? settings[member] : null;
  return isObject(table) ? Object.entries(table) : [];
}

function unknownRules(settings: Json): Problem[] {
  const suggester = new Suggester();
  return entriesOf(settings, 'rules')
    .filter(([name]) => !Object.hasOwn(RULES, name))
    .map(([name]) => ({
      rule: 'schema/invalid',
      message: `There is no rule ${quote(name)}.${suggester.didYouMean(name, Object.keys(RULES))} \`evidence-check explain\` lists the rules.`,
      pointer: pointerTo('/rules', name),
      onName: true,
    }));
}

function unsafeRoots(settings: Json): Problem[] {
  return entriesOf(settings, 'roots').flatMap(([document, root]) => {
    const why = typeof root === 'string' ? whyUnsafe(root) : null;
    if (why === null) return [];
    const message = `The root of ${quote(document)} ${why}. Name a folder of the repository, starting from its top.`;
    return { rule: 'schema/invalid', message, pointer: pointerTo('/roots', document) };
  });
}

export function rootsOf(settings: Settings): Map<string, string> {
  return new Map(Object.entries(settings.roots ?? {}).map(([document, root]) => [tidyPath(document), tidyPath(root)]));
}

/** The first fault of a broken file, with its place, on one line. */
export function describeBreakage({ source, problems }: SettingsFile): string {
  const [first] = problems;
  if (!first) return '';
  const place = first.position ?? (source?.json && locate(source.json.text, [first])[0]);
  const more = problems.length > 1 ? ` (and ${counted(problems.length - 1, 'more error')})` : '';
  return `${SETTINGS_PATH}${place ? `:${place.line}:${place.column}` : ''}: ${first.message}${more}`;
}
