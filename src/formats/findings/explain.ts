// Sentences about why a place is not what its anchor says.
import { readCited } from '../../citations/cited-file.js';
import { quote } from '../../text/phrases.js';
import type { Miss } from './artifacts/artifact.js';
import { layoutHint } from './artifacts/layout-hint.js';
import type { Citation } from './document.js';
import type { Inquiry } from './inquiry.js';
import { rehydrate } from './rehydrate.js';

export function explainMiss(path: string, { miss, near }: Miss, { suggester }: Inquiry): string {
  return `The file ${quote(path)} ${miss}.${near ? suggester.didYouMean(near.written, near.known) : ''}`;
}

/** Names the delimiter or header row that would explain why a table anchor fails; null when none would. */
export async function explainLayout({ anchor, path }: Citation, { tree }: Inquiry): Promise<string | null> {
  if (anchor.kind !== 'artifact') return null;
  const [file, rehydrated] = await Promise.all([readCited(tree, path), rehydrate(tree, path, anchor)]);
  return 'unreadable' in file ? null : layoutHint(file, path, anchor, rehydrated.state !== 'found');
}
