// Finds the evidence row or finding that an id on a command line names.
import type { Reading } from '../../check/reading.js';
import { idNamer } from '../../citations/problems.js';
import type { Records } from '../../citations/records.js';
import { resolveCitations } from '../../citations/resolve.js';
import type { Resolved } from '../../citations/resolved.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { groupBy } from '../../collections/groups.js';
import { once } from '../../collections/memo.js';
import type { CheckedCitation, Item } from '../../model/citation.js';
import { CannotRun } from '../../model/errors.js';
import type { Citing, Dismissed, Doc, Format, Tools, VerifyContext } from '../../model/format.js';
import { listed, quote, shellWord } from '../../text/phrases.js';
import type { AuthoringContext } from '../context.js';
import { citingDocuments, toolsOf, usableDocument } from '../tools.js';
import { unknownName } from '../unknown-name.js';

export interface SubjectCitation {
  checked: CheckedCitation;
  /** Null when it names no file of the repository. */
  resolved: Resolved | null;
}

/** What one review is about. */
export interface Subject {
  id: string;
  /** As a command line names it. */
  name: string;
  doc: Doc<unknown>;
  tools: Tools<unknown>;
  verifying: VerifyContext<unknown>;
  records: Records;
  citations: SubjectCitation[];
  /** What rests on its citations. */
  statements: Item[];
  /** The review that says which text its citations mean. */
  review: Stored<Review> | null;
  dismissal: Dismissed | undefined;
  /** The files that dismiss the findings of its document. */
  dismissalPaths: ReadonlySet<string>;
}

interface Checked {
  subjects: Map<string, Subject>;
  /** In a change, the citations that take no review: the paths where a package's items live. */
  homes: CheckedCitation[];
}

interface Document {
  path: string;
  /** The items that a review can be about, by their ids. */
  reviewable: ReadonlyMap<string, Item>;
  check(): Promise<Checked>;
}

/** The `FILE` of `FILE#ID`. */
export const fileIn = (word: string): string | undefined => /^(.+?\.json)#./is.exec(word)?.[1];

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

  async all(): Promise<{ subjects: Subject[]; homes: CheckedCitation[] }> {
    const each = await Promise.all(this.documents.map(({ check }) => check()));
    return {
      subjects: each.flatMap(({ subjects }) => [...subjects.values()]),
      homes: each.flatMap(({ homes }) => homes),
    };
  }

  /** Takes `ID` or `FILE#ID`. Throws when that names no subject, or several. */
  async named(word: string): Promise<Subject> {
    const idIn = ({ path }: Document): string => (word.startsWith(`${path}#`) ? word.slice(path.length + 1) : word);
    const having = this.documents.filter((document) => document.reviewable.has(idIn(document)));
    const [first, second] = having;
    if (first && !second) return (await first.check()).subjects.get(idIn(first)) as Subject;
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
  const format = reading.format as Format;
  const citing = (await format.reader()).citing as Citing<unknown>;
  const tools = await toolsOf(format);
  const items = (await tools.items?.(doc, context.side)) ?? [];
  const reviewable = new Map(
    items.flatMap((item): [string, Item][] => (item.takesReview ? [[item.id ?? '', item]] : [])),
  );

  const check = once(async (): Promise<Checked> => {
    const verifying = await context.verifying(doc.path);
    const [{ records, resolved }, checked = [], dismissals, nameOf] = await Promise.all([
      resolveCitations(doc, citing, verifying),
      tools.checkCitations?.(doc, verifying),
      tools.dismissals?.(doc, verifying),
      idNamer(doc, citing, context.side, format),
    ]);
    const dismissalPaths = new Set([...(dismissals?.values() ?? [])].map(({ path }) => path));
    const resolvedAt = new Map(resolved.map((one) => [one.citation.pointer, one]));
    const citationAt = new Map(
      checked.map((one) => [one.pointer, { checked: one, resolved: resolvedAt.get(one.pointer) ?? null }]),
    );
    const uses = items.flatMap((item) => item.citations.map((pointer) => ({ pointer, item })));
    const usesAt = groupBy(uses, ({ pointer }) => pointer);
    const subjectOf = ([id, item]: [string, Item]): [string, Subject] => {
      const others = item.citations.flatMap((pointer) => usesAt.get(pointer) ?? []).filter((use) => use.item !== item);
      const statements = others.length > 0 ? others.map((use) => use.item) : [item];
      const citations = item.citations.flatMap((pointer) => citationAt.get(pointer) ?? []);
      const review = citations.find((one) => one.resolved?.review)?.resolved?.review ?? null;
      const decided = { review, dismissal: dismissals?.get(id), dismissalPaths };
      return [id, { id, name: nameOf(id), doc, tools, verifying, records, citations, statements, ...decided }];
    };
    const homes = checked.filter(({ pointer }) => resolvedAt.get(pointer)?.citation.home);
    return { subjects: new Map([...reviewable].map(subjectOf)), homes: verifying.change ? homes : [] };
  });
  return { path: doc.path, reviewable, check };
}
