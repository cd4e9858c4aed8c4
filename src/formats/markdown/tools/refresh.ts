// `refresh`: writes new paths and line numbers, and changes no other byte.
import { absenceIn, follow } from '../../../citations/follow.js';
import { ledgerOf } from '../../../citations/ledger/ledger.js';
import { Search } from '../../../citations/search.js';
import { isInDoubt } from '../../../citations/status.js';
import { groupBy } from '../../../collections/groups.js';
import { rememberedWeakly } from '../../../collections/memo.js';
import { isIntact } from '../../../model/citation.js';
import type { AnyDoc, Parsed } from '../../../model/document.js';
import type { Repair } from '../../../model/repair.js';
import type { Side } from '../../../model/side.js';
import type { RefreshContext } from '../../../model/tools.js';
import { quote } from '../../../text/phrases.js';
import { brokenByChange, brokenSinceWritten, type Found, type MarkdownDoc, mentionsOf } from '../broken.js';
import type { Markdown } from '../document.js';
import { type Loss, lossOf } from '../losses.js';
import { isPath, type Mention, type Written } from '../mention.js';
import { pathMeantBy } from '../paths.js';
import { describeLoss, NO_REPOSITORY, TOO_LARGE, uncheckedIn } from '../sentences.js';
import { citationProblems, citing, type Watch } from '../watched.js';
import { type SameLine, writerOf } from '../writer.js';
import { rewritten } from './rewrite.js';

type Context = RefreshContext<Markdown>;

interface Edit extends Written {
  replacement: string;
}

const withoutMentions = (line: string): string => line.replace(/`[^`]*`|\]\([^()]*\)/g, '');

const linesByWords = rememberedWeakly((document: Markdown) => groupBy(document.lines(), withoutMentions));

/** Repairing one mention of a line must not hide from the next run that another is gone. */
const isSameButForMentions: SameLine = (line, earlier, mention) => {
  const parts = [mention.text, (isPath(mention) && mention.lines?.text) || ''];
  return (
    linesByWords(earlier)
      .get(withoutMentions(line))
      ?.some((old) => parts.every((part) => old.includes(part))) ?? false
  );
};

export async function refresh(
  file: Omit<AnyDoc<Markdown>, 'data'> & Parsed<Markdown>,
  context: Context,
): Promise<Repair> {
  const doc = file as MarkdownDoc;
  const { path, data } = doc;
  const { side } = context;
  const obstacle = data.isTooLarge ? TOO_LARGE : side.history === null && NO_REPOSITORY;
  if (obstacle) return { edits: [], files: [], changes: [], remaining: [obstacle.reason], notes: [] };
  const at = (offset: number): string => `${path}:${data.positionAt(offset).line}`;
  const [{ losses, found }, doubts] = await Promise.all([lossesOf(doc, context), doubtsOf(doc, context)]);

  const byMention = new Map(losses.map((loss) => [loss.mention, loss]));
  const repairs = await Promise.all(
    losses.map((loss) => (isPath(loss.mention) ? rewritten(loss, { tree: side.tree, path }, byMention) : null)),
  );
  const wanted = [
    ...losses.flatMap(({ mention: { text, start } }, index) => {
      const replacement = repairs[index];
      return replacement && replacement !== text ? { text, start, replacement } : [];
    }),
    ...(await renumbered(doc, side)),
  ];
  // To rewrite a paragraph would settle its doubt, and `refresh` decides nothing.
  const isHeld = ({ start }: Edit): boolean =>
    doubts.some(({ paragraph }) => paragraph.start <= start && start < paragraph.end);
  const edits = wanted.filter((edit) => !isHeld(edit)).sort((a, b) => a.start - b.start);
  const gone = losses.filter((_, index) => repairs[index] === null);
  const lapsed = await lapsedReviews(doc, context);
  const own = { path, before: data.bytesOf(data.text), after: data.bytesOf(applied(data.text, edits)) };
  return {
    edits: [],
    files: [
      ...(edits.length > 0 ? [own] : []),
      ...lapsed.map(({ path, bytes }) => ({ path, before: bytes, after: null })),
    ],
    changes: [
      ...edits.map(
        ({ start, text, replacement }) => `${at(start)}: ${quote(text, 300)} is now ${quote(replacement, 300)}`,
      ),
      ...lapsed.map((review) => `deleted ${review.path}, since its paragraph was rewritten`),
    ],
    remaining: [
      ...gone.map((loss) => `${at(loss.mention.start)}: ${describeLoss(loss, true)} Correct the line by hand.`),
      ...doubts.map(({ start, message }) => `${at(start)}: ${message}`),
    ],
    notes: uncheckedIn(found).map(({ reason }) => reason),
  };
}

/** What an audit would list, and what `check` would list for this branch. */
async function lossesOf(doc: MarkdownDoc, { side, change }: Context): Promise<{ losses: Loss[]; found: Found }> {
  const [found, inChange] = await Promise.all([
    brokenSinceWritten(doc, side, isSameButForMentions) as Promise<Found>,
    change && brokenByChange(doc, side, change.base.tree, change.before),
  ]);
  const step = change && { before: change.base.tree, after: side.tree };
  const known = new Set(found.broken.map(({ mention }) => mention));
  const losses = await Promise.all([
    ...found.broken.map((broken) => lossOf(broken, doc.path, side, null)),
    ...(inChange?.broken ?? [])
      .filter(({ mention }) => !known.has(mention))
      .map((broken) => lossOf(broken, doc.path, side, step)),
  ]);
  return { losses, found };
}

async function doubtsOf(doc: MarkdownDoc, context: Context) {
  const [{ entries }, said] = await Promise.all([ledgerOf(doc, citing, context), citationProblems(doc, context)]);
  return entries.flatMap(({ citation, status }, index) => {
    const message = said[index]?.problems[0]?.message;
    return isInDoubt(status) && message ? { ...(citation as Watch).link, message } : [];
  });
}

async function lapsedReviews(doc: MarkdownDoc, context: Context) {
  const { reviews, governing } = (await ledgerOf(doc, citing, context)).records;
  const inForce = new Set(governing.values());
  return reviews.filter((review) => !inForce.has(review));
}

/** For the line numbers whose text is elsewhere in the same file, and otherwise as it was when they were written. */
async function renumbered(doc: MarkdownDoc, side: Side): Promise<Edit[]> {
  const search = new Search(side.history);
  const edits = (await mentionsOf(doc, side)).map(async (mention: Mention): Promise<Edit | []> => {
    if (!isPath(mention) || !mention.lines) return [];
    const { text, start, lines } = mention.lines;
    const { version, isCutOff } = await writerOf(mention, doc, side, isSameButForMentions);
    const path = await pathMeantBy(mention, version);
    if (isCutOff || path === null || lines.start < 1 || lines.end < lines.start) return [];
    const place = { kind: 'code', path, start_line: lines.start, end_line: lines.end } as const;
    if (await absenceIn(version.tree, { id: '', pointer: '', written: text, target: place })) return [];
    const status = await follow({ tree: version.tree, place }, side.tree, { search, isDeep: false });
    if (!isIntact(status) || status.state !== 'moved' || !status.cited) return [];
    if (status.cited.path !== path && side.tree.kind(path) !== 'missing') return [];
    const numbers = [status.cited.start_line, status.cited.end_line];
    const replacement = text.replace(/\d+/g, () => String(numbers.shift()));
    return replacement === text ? [] : { text, start, replacement };
  });
  return (await Promise.all(edits)).flat();
}

function applied(text: string, edits: readonly Edit[]): string {
  let [result, done] = ['', 0];
  for (const edit of edits) {
    result += text.slice(done, edit.start) + edit.replacement;
    done = edit.start + edit.text.length;
  }
  return result + text.slice(done);
}
