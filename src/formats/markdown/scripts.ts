// Resolves the mention of a script, a target or a recipe.
import { readCited } from '../../citations/cited-file.js';
import type { Version } from '../../citations/versions.js';
import { remembered, rememberedWeakly } from '../../collections/memo.js';
import { isObject } from '../../model/json.js';
import type { Snapshot } from '../../model/snapshot.js';
import { childPath, fileNameOf, folderOf, resolvePath } from '../../text/paths.js';
import type { Runner, ScriptMention } from './mention.js';

const MANIFESTS: Record<Runner, readonly string[]> = {
  npm: ['package.json'],
  make: ['GNUmakefile', 'makefile', 'Makefile'],
  just: ['justfile', 'Justfile', '.justfile'],
};
const MAX_INCLUDED_FILES = 50;

export interface Scripts {
  /** Each name with what it runs. */
  commands: Map<string, string>;
  /** It may have others that cannot be seen, as with `include $(RULES)`. */
  isOpen: boolean;
}

/** A file that may define scripts. */
export const isManifest = (path: string): boolean =>
  /\.(?:mk|just)$/.test(path) || Object.values(MANIFESTS).flat().includes(fileNameOf(path));

function packageScripts(text: string): Scripts {
  try {
    const { scripts } = JSON.parse(text);
    const entries = Object.entries(isObject(scripts) ? scripts : {});
    return { commands: new Map(entries.map(([name, command]) => [name, String(command)])), isOpen: false };
  } catch {
    return { commands: new Map(), isOpen: true };
  }
}

const MAKE_RULE = /^(?![ \t#])(?<names>[^:=#\n]+)::?(?![:=])(?<body>.*(?:\n\t.*)*)/gm;
const JUST_RULE =
  /^(?:alias +(?=[\w-]+ *:=)|mod\?? +|@?(?=[^\n]*:(?!=))(?![^\n:]*:=))(?<names>[\w-]+)(?<body>.*(?:\n[ \t].*)*)/gm;
const INCLUDE = /^(?:[-s]?include|import\??)[ \t]+([^#\n]+)/gm;
/** `-include local.mk` is for a developer's own file, which no document can count on. */
const OPTIONAL = /^(?:[-s]include|import\?)[^$*]*$/;

/** The scripts that a manifest and the files that it includes define. */
export const scriptsIn = rememberedWeakly((tree: Snapshot) =>
  remembered(async (manifest: string): Promise<Scripts> => {
    const scripts: Scripts = { commands: new Map(), isOpen: false };
    const isJust = /just(?:file)?$/i.test(manifest);
    const files = new Set([manifest]);
    for (const path of files) {
      const file = await readCited(tree, path);
      if (!('text' in file) || files.size > MAX_INCLUDED_FILES) return { ...scripts, isOpen: true };
      if (path.endsWith('.json')) return packageScripts(file.text);
      for (const { groups } of file.text.matchAll(isJust ? JUST_RULE : MAKE_RULE)) {
        for (const name of groups?.names?.trim().split(/\s+/) ?? []) scripts.commands.set(name, groups?.body ?? '');
      }
      for (const [line, names = ''] of file.text.matchAll(INCLUDE)) {
        for (const name of names.match(/[^\s'"]+/g) ?? []) {
          const included = resolvePath(folderOf(isJust ? path : manifest), name);
          if (included !== null && tree.kind(included) === 'file') files.add(included);
          else scripts.isOpen ||= !name.includes('.env') && !(OPTIONAL.test(line) && !name.includes('/'));
        }
      }
    }
    return scripts;
  }),
);

export function nearestManifest({ runner, folder }: ScriptMention, { tree, path }: Version): string | null {
  const own = folderOf(path);
  // `cd shop` after `git clone` names no folder of the repository.
  const entered = [resolvePath(own, folder), resolvePath('', folder)].find(
    (one) => one && tree.kind(one) === 'directory',
  );
  for (let at = entered ?? own; ; at = folderOf(at)) {
    const name = MANIFESTS[runner].find((one) => tree.kind(childPath(at, one)) !== 'missing');
    if (name) return childPath(at, name);
    if (at === '') return null;
  }
}

/** Make's `test-%` runs `test-unit`. */
export function mayRun({ commands, isOpen }: Scripts, name: string): boolean {
  const fits = ([start = '', end]: string[]): boolean =>
    end !== undefined && name.startsWith(start) && name.endsWith(end);
  return isOpen || commands.has(name) || [...commands.keys()].some((pattern) => fits(pattern.split('%')));
}

/** The new script that runs the same command. */
export function renamedScript(name: string, before: Scripts, after: Scripts): string | null {
  const command = before.commands.get(name);
  const added = [...after.commands].filter(
    ([other, runs]) => command && runs === command && !before.commands.has(other),
  );
  return added.length === 1 ? (added[0]?.[0] ?? null) : null;
}
