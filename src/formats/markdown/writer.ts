// Finds the commit that wrote a line.
import { isShallowEdge, type Version, versionBefore, versionsOf } from '../../citations/versions.js';
import { rememberedWeakly } from '../../collections/memo.js';
import type { AnyDoc } from '../../model/document.js';
import type { Side } from '../../model/side.js';
import { Markdown } from './document.js';
import type { Mention } from './mention.js';

/** Whether an earlier version of the document has the line that this mention is on. */
export type SameLine = (line: string, earlier: Markdown, mention: Mention) => boolean;

const documentIn = rememberedWeakly(async ({ tree, path }: Version) => new Markdown(await tree.read(path)));

/** `isCutOff` says that the line may be older than `version`. */
export async function writerOf(
  mention: Mention,
  { path, data }: AnyDoc<Markdown>,
  { tree, history }: Side,
  isSame: SameLine = (line, earlier) => earlier.hasLine(line),
): Promise<{ version: Version; isCutOff: boolean }> {
  const versions = versionsOf(history, tree, path);
  const line = data.lineAt(mention.start);
  let version = (await versions(0)) as Version;
  for (let index = 1, earlier = await versions(index); earlier; earlier = await versions(++index)) {
    if (!isSame(line, await documentIn(earlier), mention)) return { version, isCutOff: false };
    version = earlier;
  }
  const isCutOff = !history || isShallowEdge(history, version.tree) || (await versionBefore(history, version)) !== null;
  return { version, isCutOff };
}
