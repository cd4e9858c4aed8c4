// The words and links that every section of a package's page uses.
import { doubtOf, type Linkable, linkOf } from '../../../citations/views/links.js';
import { groupBy } from '../../../collections/groups.js';
import type { Block, List, ListItem, Span } from '../../../model/page.js';
import type { Snapshot } from '../../../model/snapshot.js';
import type { PackageDoc } from '../citations.js';
import { type KeyedRow, pointerOf } from '../package.js';
import type { PackageDocument } from '../package.schema.js';
import { standardWord } from '../spelling.js';

type Keys = readonly string[] | null | undefined;

const PERSPECTIVES: Record<string, string> = {
  OBSERVED: 'Seen in',
  DECLARED: 'Stated in',
  INFERRED: 'Inferred from',
};

/** `WRITES_TO` is "writes to". */
export const inWords = (word: string): string => standardWord(word).toLowerCase().replaceAll('_', ' ');

/** With a full stop, unless it has one. Empty for nothing. */
export const sentence = (text: string | null | undefined): string =>
  text?.trim().replace(/(?<=[^.!?:…。])$/u, '.') ?? '';

export const item = (...spans: Span[]): ListItem => ({ spans });

export const under = (spans: Span[], items: ListItem[], more?: Partial<List>): ListItem =>
  items.length > 0 ? { spans, list: { items, ...more } } : { spans };

/** Nothing when it has no content. */
export function section(heading: string, level: 2 | 3, blocks: readonly Block[]): Block[] {
  return blocks.some((block) => !('items' in block) || block.items.length > 0) ? [{ heading, level }, ...blocks] : [];
}

export class Writer {
  readonly document: PackageDocument;
  private readonly byPointer: Map<string, Linkable>;
  private readonly claims: Map<string, NonNullable<PackageDocument['claims']>>;

  /** `tree` is null for a page of the package as it is written. */
  constructor(
    readonly doc: PackageDoc,
    citations: readonly Linkable[],
    private readonly tree: Snapshot | null,
  ) {
    this.document = doc.data.document;
    this.byPointer = new Map(citations.map((one) => [one.citation.pointer, one]));
    this.claims = groupBy(this.document.claims ?? [], ({ subject }) => subject);
  }

  /** A package that is not refused declares every key that it uses. */
  readonly row = (key: string): KeyedRow => this.doc.data.rowWithKey(key) as KeyedRow;

  readonly name = (key: string): string => this.row(key).value.name;

  private cited(keys: Keys): Linkable[] {
    return (keys ?? []).flatMap((key) => this.byPointer.get(`/evidence/${this.doc.data.evidenceByKey.get(key)}`) ?? []);
  }

  readonly isInDoubt = (keys: Keys): boolean => doubtOf(this.cited(keys)) !== null;

  /** A warning if one is due, and then the links. */
  evidence(keys: Keys, lead = 'See'): Span[] {
    return this.linked(this.cited(keys), lead);
  }

  /** Where a row lives, and its own evidence. */
  home(row: KeyedRow): Span[] {
    const home = this.byPointer.get(`${pointerOf(row)}/repository_path`);
    return this.linked([...(home ? [home] : []), ...this.cited(row.value.evidence)], 'In the code:');
  }

  private linked(cited: readonly Linkable[], lead: string): Span[] {
    const links = new Map(cited.map((one) => linkOf(one, this.tree)).map((link) => [JSON.stringify(link), link]));
    const spans = [...links.values()].flatMap((link, index): Span[] => [index === 0 ? lead : '·', link]);
    return [doubtOf(cited) ?? '', ...spans];
  }

  claimsAbout({ value: { key } }: KeyedRow): Block[] {
    const items = (this.claims.get(key) ?? []).map(({ statement, perspective, evidence }) =>
      evidence?.length
        ? item(sentence(statement), ...this.evidence(evidence, PERSPECTIVES[standardWord(perspective)]))
        : item(sentence(statement), 'This is inferred, and cites nothing.'),
    );
    return items.length > 0 ? [{ paragraph: ['What is claimed about it:'] }, { items }] : [];
  }
}
