// Finds what defines a name, with the parser.
import { readCodeFile } from '../../citations/text/code-file.js';
import type { Snapshot } from '../../model/snapshot.js';
import type { Code, Definition } from '../../syntax/code.js';
import { fileNameOf } from '../../text/paths.js';
import type { NameMention } from './mention.js';
import { EXAMPLE_FOLDER } from './vocabulary.js';

/** Keys and fields are left out, unless they are constants: their names are often those of some other program's settings. */
const isOfCode = ({ kind, names }: Definition): boolean =>
  kind === 'member'
    ? !/[a-z]/.test(names.at(-1) ?? '')
    : kind === undefined || kind === 'variable' || kind === 'prototype';

/** Ruby's names may end in `?` or `!`. */
const definitionsOf = (name: string, code: Code | null | undefined): Definition[] =>
  [name, `${name}?`, `${name}!`].flatMap(
    (spelled) => code?.named(spelled).filter((one) => isOfCode(one) && one.names.at(-1) === spelled) ?? [],
  );

/** The file that has the name's only definition, among those that have the word. */
export async function definingFile(
  { name, qualifier }: NameMention,
  tree: Snapshot,
  paths: readonly string[],
): Promise<string | null> {
  const files = await Promise.all(paths.map((path) => readCodeFile(tree, path)));
  // Overloads are one definition.
  const found = new Map(
    files.flatMap((file) =>
      definitionsOf(name, file?.code).map(({ names }) => [
        `${file?.path}\0${names}`,
        { path: file?.path ?? '', names },
      ]),
    ),
  );
  const [only] = found.values();
  if (!only || found.size > 1 || EXAMPLE_FOLDER.test(only.path)) return null;
  const owners = [only.names.at(-2), fileNameOf(only.path).split('.')[0], only.path.split('/').at(-2)];
  // In `cart.addItem()`, the qualifier may be any variable.
  const isOnInstance = only.names.length > 1 && /^[a-z]/.test(qualifier ?? '');
  return qualifier === undefined ||
    isOnInstance ||
    owners.some((owner) => owner?.toLowerCase() === qualifier.toLowerCase())
    ? only.path
    : null;
}

/** The name of the file's one new definition that has the same code. */
export async function renamedDefinition(
  name: string,
  path: string,
  from: Snapshot,
  to: Snapshot,
): Promise<string | null> {
  const [before, after] = (await Promise.all([readCodeFile(from, path), readCodeFile(to, path)])).map(
    (file) => file?.code,
  );
  const [old] = definitionsOf(name, before);
  if (!before || !after || !old) return null;
  const unnamed = (code: Code, { start, end, names }: Definition): string =>
    code.texts
      .slice(start, end)
      .filter((text) => text !== names.at(-1))
      .join('\0');
  const added = after.definitions.filter((one) => before.named(one.names.at(-1)).length === 0);
  const alike = added.filter(
    (one) => one.end - one.start === old.end - old.start && unnamed(after, one) === unnamed(before, old),
  );
  return alike.length === 1 ? (alike[0]?.names.at(-1) ?? null) : null;
}
