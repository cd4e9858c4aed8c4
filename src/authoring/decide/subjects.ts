// Finds the evidence row or finding that an id on a command line names.
import type { Reading } from '../../check/reading.js';
import type { Records } from '../../citations/ledger/records.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { idNamer } from '../../citations/views/id-names.js';
import { groupBy } from '../../collections/groups.js';
import { once } from '../../collections/memo.js';
import { proseFormatOf } from '../../formats/registry.js';
import type { Item } from '../../model/citation.js';
import type { Doc } from '../../model/document.js';
import { CannotRun } from '../../model/errors.js';
import type { Side } from '../../model/side.js';
import type { Settled, Tools } from '../../model/tools.js';
import { listed, quote, shellWord } from '../../text/phrases.js';
import { type CheckedCitation, checkDocument, citingOf } from '../checked.js';
import type { AuthoringContext } from '../context.js';
import { citingDocuments, toolsOf, usableDocument } from '../tools.js';
import { unknownName } from '../unknown-name.js';

/** What one review is about. */
export interface Subject {
  id: string;
  /** As a command line names it. */
  name: string;
  doc: Doc<unknown>;
  tools: Tools<unknown>;
  records: Records;
  side: Side;
  /** Null when there is no base to compare with. */
  base: Side | null;
  /** No text of its code may be quoted. */
  isSecret: boolean;
  citations: CheckedCitation[];
  /** What rests on its citations. */
  statements: Item[];
  /** The review that says which text its citations mean. */
  review: Stored<Review> | null;
  settled: Settled | undefined;
  /** The files that dismiss or resolve the findings of its document. */
  settledPaths: ReadonlySet<string>;
}

interface Checked {
  subjects: Map<string, Subject>;
  /** In a change, the citations that take no review: the paths where a package's items live. */
  paths: CheckedCitation[];
}

interface Document {
  path: string;
  /** The items that a review can be about, by their ids. */
  reviewable: ReadonlyMap<string, Item>;
  /** A link that several sentences of a Markdown file have names them all. */
  idsByName: ReadonlyMap<string, { id: string }[]>;
  check(): Promise<Checked>;
}

/** The `FILE` of `FILE#ID`. */
export const fileIn = (word: string): string | undefined =>
  [...word.matchAll(/#(?=.)/gs)]
    .map(({ index }) => word.slice(0, index))
    .find((file) => /.\.json$/is.test(file) || proseFormatOf(file));

export class Subjects {
  /** A document that one of `words` names is read even if `files` does not match it. */
  static async open(context: AuthoringContext, words: readonly string[]): Promise<Subjects> {
    const named = words.flatMap((word) => fileIn(word) ?? []).filter((path) => context.side.has(path));
    const { usable, refused } = await citingDocuments(context.side, named);
    return new Subjects(await Promise.all(usable.map((reading) => openDocument(reading, context))), refused);
  }

  private constructor(
    private readonly documents: readonly Document[],
    readonly refused: readonly Reading[],
  ) {}

  async all(): Promise<{ subjects: Subject[]; paths: CheckedCitation[] }> {
    const each = await Promise.all(this.documents.map(({ check }) => check()));
    return {
      subjects: each.flatMap(({ subjects }) => [...subjects.values()]),
      paths: each.flatMap(({ paths }) => paths),
    };
  }

  /** Each word is `ID` or `FILE#ID`. Throws when one names no subject, or several. */
  async named(words: readonly string[]): Promise<Subject[]> {
    return [...new Set((await Promise.all(words.map((word) => this.find(word)))).flat())];
  }

  private async find(word: string): Promise<Subject[]> {
    const idIn = ({ path }: Document): string => (word.startsWith(`${path}#`) ? word.slice(path.length + 1) : word);
    const having = this.documents.filter((document) => document.idsByName.has(idIn(document)));
    const [first, second] = having;
    if (first && !second) {
      const { subjects } = await first.check();
      return (first.idsByName.get(idIn(first)) ?? []).map(({ id }) => subjects.get(id) as Subject);
    }
    if (first) {
      const choices = having.map(({ path }) => shellWord(`${path}#${word}`));
      throw new CannotRun(`Several documents have ${quote(word)}. Say which: ${listed(choices, 'or', 5)}.`);
    }
    throw this.unknown(word);
  }

  private unknown(word: string): CannotRun {
    const { documents, refused } = this;
    // The id may well be in a document that could not be read, so that is the thing to say.
    const likely = refused.find(
      ({ path, source }) => word.startsWith(`${path}#`) || (source.json?.text.includes(word) ?? true),
    );
    if (likely) usableDocument(likely);
    if (documents.length === 0)
      return new CannotRun(
        `No package or findings document was found, so there is no ${quote(word)}. For one that \`files\` does not match, write FILE#ID.`,
      );
    const file = documents.find(({ path }) => word.startsWith(`${path}#`));
    const among = file ? [file] : documents;
    const ids = among.flatMap(({ reviewable }) => [...reviewable.keys()]);
    const paths = among.map(({ path }) => path);
    return unknownName('evidence key or finding', file ? word.slice(file.path.length + 1) : word, ids, paths);
  }
}

async function openDocument(reading: Reading, context: AuthoringContext): Promise<Document> {
  const doc = usableDocument(reading);
  const [citing, tools] = await Promise.all([citingOf(reading), toolsOf(reading.format)]);
  const items = (await tools.items?.(doc, context.side)) ?? [];
  const reviewable = new Map(
    items.flatMap((item): [string, Item][] => (item.takesReview ? [[item.id ?? '', item]] : [])),
  );

  const check = once(async (): Promise<Checked> => {
    const [{ ledger, citations: all, settled, verifying }, nameOf] = await Promise.all([
      checkDocument(reading, context),
      idNamer(doc.path, citing, context.side),
    ]);
    const base = verifying.change?.base ?? null;
    const settledPaths = new Set([...settled.values()].map(({ path }) => path));
    const shared = { doc, tools, records: ledger.records, side: context.side, base, settledPaths };
    const byId = groupBy(all, ({ entry }) => entry.citation.id);
    const uses = items.flatMap((item) => item.citations.map((pointer) => ({ pointer, item })));
    const usesAt = groupBy(uses, ({ pointer }) => pointer);
    const subjectOf = ([id, item]: [string, Item]): [string, Subject] => {
      const others = item.citations.flatMap((pointer) => usesAt.get(pointer) ?? []).filter((use) => use.item !== item);
      const statements = others.length > 0 ? others.map((use) => use.item) : [item];
      const citations = byId.get(id) ?? [];
      const review = citations.find(({ entry }) => entry.review)?.entry.review ?? null;
      return [
        id,
        {
          ...shared,
          id,
          name: nameOf(id),
          isSecret: item.isSecret === true,
          citations,
          statements,
          review,
          settled: settled.get(id),
        },
      ];
    };
    const paths = base ? all.filter(({ entry }) => entry.citation.id === null) : [];
    return { subjects: new Map([...reviewable].map(subjectOf)), paths };
  });
  const named = [...reviewable].flatMap(([id, { aliases = [] }]) => [id, ...aliases].map((name) => ({ id, name })));
  return { path: doc.path, reviewable, idsByName: groupBy(named, ({ name }) => name), check };
}
