// Sentences about why a place is not what its anchor says.
import { readCited } from '../../citations/cited-file.js';
import type { Miss } from '../../citations/values/artifact.js';
import { layoutHint } from '../../citations/values/layout-hint.js';
import { rememberedWeakly } from '../../collections/memo.js';
import { sha256 } from '../../json/canonical.js';
import { quote } from '../../text/phrases.js';
import type { Citation } from './document.js';
import type { Anchor } from './findings.schema.js';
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

/** The hashes that common slips give for a place, which many anchors may cite. */
const slipsOf = rememberedWeakly(({ text }: { text: string }) => {
  const slips: [hashed: string, how: string][] = [
    [`${text}\n`, 'with a final line end, which is not hashed'],
    [text.replaceAll('\n', '\r\n'), 'with CRLF line ends, which are hashed as LF'],
    [text.normalize('NFC'), 'in Unicode form NFC, and nothing is normalised'],
    [text.normalize('NFD'), 'in Unicode form NFD, and nothing is normalised'],
  ];
  return slips.filter(([hashed]) => hashed !== text).map(([hashed, how]) => ({ hash: sha256(hashed), how }));
});

/** Names a common way of hashing the right place wrongly; null when the hash fits none. */
export function explainSlip({ kind, hash }: Anchor, there: { text: string }): string | null {
  let how = slipsOf(there).find((slip) => slip.hash === hash)?.how;
  if (kind === 'artifact' && there.text.startsWith('"') && sha256(JSON.parse(there.text)) === hash) {
    how = 'without quotes, and a string or a table cell is hashed as a JSON string';
  }
  return how ? `It is the hash of the same text ${how}.` : null;
}
