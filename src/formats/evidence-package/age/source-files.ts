// Which files are source code that someone wrote, and so something that a package could be expected to describe.
import { readCited } from '../../../citations/cited-file.js';
import type { Snapshot } from '../../../model/snapshot.js';

const SOURCE =
  /\.(?:py|[cm]?[jt]sx?|vue|svelte|astro|go|rs|java|kts?|scala|groovy|clj[cs]?|cs|fs|vb|[ch](?:c|h|pp|xx)?|cu|mm?|swift|dart|rb|php|p[lm]|lua|r|jl|exs?|erl|hs|ml|elm|zig|nim|sol|sh|bash|ps1|sql|tf)$/i;
const TEST_FOLDER =
  /(?:^|\/)(?:(?:[\w.]+[._-])?tests?|__tests__|__mocks__|specs?|e2e|cypress|testdata|fixtures|testing)\//i;
const TEST_FILE =
  /(?:^|\/)(?:test[_-][^/]*|tests?\.\w+|conftest\.py)$|[._-](?:tests?|spec|cy)\.\w+$|[a-z\d](?:Tests?|IT)\.\w+$/;
const GENERATED_FOLDER =
  /(?:^|\/)(?:_*generated_*|gen|dist|vendor|third_party|node_modules)\/|^(?:build|out|target)\//i;
const GENERATED_FILE =
  /[._](?:min|bundle|pb|pb2(?:_grpc)?|pb\.gw|g|gen|generated|[Dd]esigner|freezed)\.\w+$|(?:^|\/)zz_generated/;
const GENERATED_HEADER =
  /@generated\b|\bauto-?generated\b|\bdo not edit\b|^\W*(?:code |this file (?:is|was) )?(?:automatically )?generated (?:by|from|with)\b/im;
const HEADER_LINES = 10;

/** More files than this are judged by their names alone. */
const MAX_READ = 1000;

export const isNamedLikeSource = (path: string): boolean =>
  SOURCE.test(path) && ![TEST_FOLDER, TEST_FILE, GENERATED_FOLDER, GENERATED_FILE].some((name) => name.test(path));

/** Leaves out the empty files, and those that their first lines or the root's .gitattributes call generated. */
export async function writtenByHand(paths: readonly string[], tree: Snapshot): Promise<string[]> {
  if (paths.length === 0) return [];
  const isMarked = await markedAsGenerated(tree);
  const unmarked = paths.filter((path) => !isMarked(path));
  const files = await Promise.all(unmarked.slice(0, MAX_READ).map((path) => readCited(tree, path)));
  return unmarked.filter((_, index) => {
    const file = files[index];
    return (
      !file ||
      ('text' in file && /\S/.test(file.text) && !GENERATED_HEADER.test(file.lines(0, HEADER_LINES).slice(0, 2000)))
    );
  });
}

async function markedAsGenerated(tree: Snapshot): Promise<(path: string) => boolean> {
  const file = await readCited(tree, '.gitattributes');
  const marks =
    'text' in file
      ? [...file.text.matchAll(/^([^\s#]\S*)\s(?:.*\s)?([-!]?)linguist-(?:generated|vendored)(=false)?/gm)]
      : [];
  if (marks.length === 0) return () => false;
  const { default: ignore } = await import('ignore');
  const patterns = ignore({ ignorecase: false, allowRelativePaths: true }).add(
    marks.map(([, pattern, unset, isFalse]) => `${unset || isFalse ? '!' : ''}${pattern}`),
  );
  return (path) => patterns.ignores(path);
}
