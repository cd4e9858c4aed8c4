// The sentences that link to a definition, in the terms of the citation engine.
import { ledgerOf } from '../../citations/ledger/ledger.js';
import { Reporter, type Voice } from '../../citations/views/problems.js';
import { SHALLOW_CLONE } from '../../citations/words/entry.js';
import { groupBy } from '../../collections/groups.js';
import { remembered, rememberedWeakly } from '../../collections/memo.js';
import { sha256 } from '../../json/canonical.js';
import type { Citation, CitationRules, CitingDocument } from '../../model/citation.js';
import type { Citing } from '../../model/format.js';
import type { Verification } from '../../model/problem.js';
import type { VerifyContext } from '../../model/side.js';
import { quote, shellWord } from '../../text/phrases.js';
import type { MarkdownDoc } from './broken.js';
import { scopeOf } from './choice.js';
import { Markdown } from './document.js';
import { definitionLinkedBy, mayLinkToDefinition } from './links.js';
import { silencedBy } from './mentions.js';
import { type LinkInProse, parsed } from './parse.js';

export interface Watch extends Citation {
  id: string;
  link: LinkInProse;
}

const RULES: CitationRules = {
  changes: { affected: { rule: 'citation/affected' }, stale: { rule: 'citation/stale' } },
  minorEdits: ['types', 'rename', 'logging', 'versions'],
};

const DIGITS = 12;

/** A link cites something else once its paragraph is rewritten, so the paragraph's hash is part of what it writes. */
function watchesIn(document: Markdown, path: string): Watch[] {
  if (!mayLinkToDefinition(document.text)) return [];
  const { links, comments } = parsed(document);
  const isSilenced = silencedBy(comments, document);
  const ends = new Map(links.map(({ paragraph }) => [paragraph.start, paragraph.end]));
  const hashAt = remembered((start: number) =>
    sha256(
      document.text
        .slice(start, ends.get(start))
        .replace(/\s+(?:>\s)*/g, ' ')
        .trim(),
    ).slice(-DIGITS),
  );
  const watches = new Map<string, Watch>();
  for (const link of links) {
    const linked = definitionLinkedBy(link.url, path);
    if (!linked || isSilenced(link.start)) continue;
    const written = `${link.url} ${hashAt(link.paragraph.start)}`;
    const target = { kind: 'path', path: linked.path } as const;
    if (!watches.has(written))
      watches.set(written, { id: link.url, pointer: `/${link.start}`, target, written, symbol: linked.symbol, link });
  }
  // Each paragraph is settled on its own, so where several have the same link, each needs an id of its own.
  const repeated = [...groupBy([...watches.values()], ({ id }) => id).values()].filter((same) => same.length > 1);
  for (const watch of repeated.flat()) watch.id = watch.written.replace(/ (?=\w+$)/, '@');
  return [...watches.values()];
}

const documentOf = rememberedWeakly(
  ({ path, data }: MarkdownDoc): CitingDocument => ({
    path,
    root: '',
    revision: null,
    rules: RULES,
    citations: watchesIn(data, path),
    statementsOn: (citation) => [(citation as Watch).link.sentence()],
    citedIn: (bytes) => ({ revision: null, rows: watchesIn(new Markdown({ bytes }), path) }),
  }),
);

const NO_DOCUMENTS: readonly CitingDocument[] = [];

/** No link has a hash that could move to another document, and a command always names a link with its file. */
export const citing: Citing<MarkdownDoc> = { documentOf, documentsOn: async () => NO_DOCUMENTS };

export const watchesOf = (doc: MarkdownDoc): readonly Watch[] => documentOf(doc).citations as Watch[];

function voiceOf({ path, data }: MarkdownDoc): Voice {
  return {
    argument: (id) => shellWord(`${path}#${id}`),
    subjectOf({ citation, before, isReaffirmed }) {
      const { link, id, written } = citation as Watch;
      const [text, earlier] = [link.sentence(), (before?.citation as Watch | undefined)?.link.sentence()];
      const statement = {
        kind: 'sentence',
        text,
        ...(isReaffirmed && earlier && earlier !== text && { before: earlier }),
      };
      const position = data.positionAt(link.start);
      return {
        resting: { name: `The sentence ${quote(text, 300)}`, count: 1 },
        about: { pointer: '', position, identity: id, fault: { item: written, part: 'link' }, statements: [statement] },
      };
    },
    async explain({ citation }) {
      const reason = `The link ${quote((citation as Watch).link.url)} led to no file when it was written, so its sentence is not watched.`;
      return { problems: [], unchecked: [{ pointer: '', reason }] };
    },
  };
}

/** What the ledger says of each link. A file that cannot be read is only unchecked, since Markdown fails no check unasked. */
export async function citationProblems(doc: MarkdownDoc, context: VerifyContext<Markdown>): Promise<Verification[]> {
  const said = await new Reporter(await ledgerOf(doc, citing, context), voiceOf(doc), context).each();
  if (scopeOf(doc.path, doc.data.text, context.side) === 'none')
    return said.map(() => ({ problems: [], unchecked: [] }));
  return said.map((one) => ({ ...one, problems: one.problems.filter(({ rule }) => rule !== 'citation/unreadable') }));
}

/** Links to `deletedFiles` are reported as broken mentions, which says all there is to say of them. */
export async function verifyWatched(
  doc: MarkdownDoc,
  context: VerifyContext<Markdown>,
  deletedFiles: ReadonlySet<string>,
): Promise<Verification> {
  const watches = watchesOf(doc);
  if (watches.length === 0) return { problems: [], unchecked: [] };
  const ledger = await ledgerOf(doc, citing, context);
  const [all, reaffirmed] = await Promise.all([
    citationProblems(doc, context),
    new Reporter(ledger, voiceOf(doc), context).reaffirmed(),
  ]);
  const said = all.filter((_, index) => !deletedFiles.has(watches[index]?.target.path ?? ''));
  const isCutOff = !context.change && ledger.entries.some((entry) => entry.isCutOff);
  return {
    problems: [...said.flatMap(({ problems }) => problems), ...reaffirmed],
    unchecked: [...(isCutOff ? [SHALLOW_CLONE] : []), ...said.flatMap(({ unchecked }) => unchecked)],
  };
}
