// Finds the evidence row or finding that an id on a command line names.
import type { Reading } from '../../check/reading.js';
import { levelOf } from '../../check/rules.js';
import type { Records } from '../../citations/ledger/records.js';
import type { Stored } from '../../citations/reviews/files.js';
import type { Review } from '../../citations/reviews/review.schema.js';
import { changeOf } from '../../citations/status.js';
import { idNamer } from '../../citations/views/id-names.js';
import { groupBy } from '../../collections/groups.js';
import { once } from '../../collections/memo.js';
import type { Item } from '../../model/citation.js';
import type { Doc } from '../../model/document.js';
import type { Settings } from '../../model/settings.schema.js';
import type { Side } from '../../model/side.js';
import type { Settled, Tools } from '../../model/tools.js';
import { type CheckedCitation, checkDocument, citingOf } from '../checked.js';
import type { AuthoringContext } from '../context.js';
import { documentsFor, documentWith, idIn, throwUnknown } from '../named.js';
import { toolsOf, usableDocument } from '../tools.js';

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
  /** The citations that take no review: the paths where a package's items live. */
  paths: CheckedCitation[];
}

interface Document {
  path: string;
  /** The subjects that each name stands for. A link that several sentences of a Markdown file have names them all. */
  ids: ReadonlyMap<string, { id: string }[]>;
  check(): Promise<Checked>;
}

export class Subjects {
  static async open(context: AuthoringContext, words: readonly string[]): Promise<Subjects> {
    const { usable, refused } = await documentsFor(words, context.side);
    return new Subjects(await Promise.all(usable.map((reading) => openDocument(reading, context))), refused, context);
  }

  private constructor(
    private readonly documents: readonly Document[],
    readonly refused: readonly Reading[],
    private readonly context: AuthoringContext,
  ) {}

  async all(): Promise<{ subjects: Subject[]; paths: CheckedCitation[] }> {
    const each = await Promise.all(this.documents.map(({ check }) => check()));
    return {
      subjects: each.flatMap(({ subjects }) => [...subjects.values()]),
      paths: each.flatMap(({ paths }) => paths),
    };
  }

  /** Those that this change was warned of. */
  async warned(): ReturnType<Subjects['all']> {
    const { base, side } = this.context;
    const isWarned = (citation: CheckedCitation): boolean => base !== null && wasWarnedOf(citation, side.settings);
    const { subjects, paths } = await this.all();
    return { subjects: subjects.filter(({ citations }) => citations.some(isWarned)), paths: paths.filter(isWarned) };
  }

  /** Throws when a word names no subject, or is in several documents. */
  async named(words: readonly string[]): Promise<Subject[]> {
    const { documents, refused } = this;
    const each = words.map(async (word) => {
      const { path, ids, check } =
        documentWith(word, documents) ?? throwUnknown('evidence key or finding', word, documents, refused);
      const { subjects } = await check();
      return (ids.get(idIn(word, path)) ?? []).map(({ id }) => subjects.get(id) as Subject);
    });
    return [...new Set((await Promise.all(each)).flat())];
  }
}

/** What this change made stale, and whatever else about a followed citation the settings make more than a notice. */
function wasWarnedOf({ entry: { status }, problems: [problem] }: CheckedCitation, settings: Settings): boolean {
  const change = changeOf(status);
  if (!problem || problem.inherited || change === null || change === 'moved') return false;
  return problem.rule.endsWith('/stale') || ['warning', 'error'].includes(levelOf(problem, settings));
}

async function openDocument(reading: Reading, context: AuthoringContext): Promise<Document> {
  const { side } = context;
  const doc = usableDocument(reading);
  const [citing, tools] = await Promise.all([citingOf(reading), toolsOf(reading.format)]);
  const items = (await tools.items?.(doc, side)) ?? [];
  const reviewable = new Map(items.filter(({ takesReview }) => takesReview).map((item) => [item.id ?? '', item]));

  const check = once(async (): Promise<Checked> => {
    const [checked, nameOf] = await Promise.all([checkDocument(reading, context), idNamer(doc.path, citing, side)]);
    const { ledger, settled, verifying } = checked;
    const settledPaths = new Set([...settled.values()].map(({ path }) => path));
    const shared = { doc, tools, records: ledger.records, side, base: verifying.change?.base ?? null, settledPaths };
    const byId = groupBy(checked.citations, ({ entry }) => entry.citation.id);
    const uses = items.flatMap((item) => item.citations.map((pointer) => ({ pointer, item })));
    const usesAt = groupBy(uses, ({ pointer }) => pointer);
    const subjects = new Map<string, Subject>();
    for (const [id, item] of reviewable) {
      const others = item.citations.flatMap((pointer) => usesAt.get(pointer) ?? []).filter((use) => use.item !== item);
      const statements = others.length > 0 ? others.map((use) => use.item) : [item];
      const citations = byId.get(id) ?? [];
      const review = citations.find(({ entry }) => entry.review)?.entry.review ?? null;
      const own = { id, name: nameOf(id), isSecret: item.isSecret === true, citations, statements, review };
      subjects.set(id, { ...shared, ...own, settled: settled.get(id) });
    }
    return { subjects, paths: checked.citations.filter(({ entry }) => entry.citation.id === null) };
  });
  const named = [...reviewable].flatMap(([id, { aliases = [] }]) => [id, ...aliases].map((name) => ({ id, name })));
  return { path: doc.path, ids: groupBy(named, ({ name }) => name), check };
}
