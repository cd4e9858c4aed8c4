// A parsed package: its document as written, and what its keys stand for.
import type { FormatName } from '../../model/document.js';
import type { Operation, PackageDocument, Step } from './package.schema.js';

export const PACKAGE: FormatName<EvidencePackage> = { name: 'evidence-package' };

export const KEYED_SECTIONS = ['entities', 'interfaces', 'data_objects', 'representations'] as const;

export type KeyedSection = (typeof KEYED_SECTIONS)[number];
export type LinkSection = 'structure' | 'relations' | 'data_flows' | 'mappings';
export type Section = KeyedSection | LinkSection | 'coverage' | 'limitations' | 'evidence' | 'claims' | 'unknowns';

/** `operations` is no section of the document, but its rows are compared like one. */
export type Collection = Section | 'operations';

type ValueOf<C extends Collection> = C extends Section ? NonNullable<PackageDocument[C]>[number] : Operation;

export interface Row<C extends Collection = Collection> {
  collection: C;
  /** Its place in its own list. */
  index: number;
  value: ValueOf<C>;
  /** The interface of an operation. */
  parent?: KeyedRow;
}

/** A union that `collection` tells apart. */
export type AnyRow<C extends Collection = Collection> = { [K in C]: Row<K> }[C];

export const IDENTITY_MEMBERS = ['repository_path', 'fully_qualified_name', 'external_id'] as const;

export interface Identity {
  externalId: string | null;
  qualifiedName: string | null;
  /** Tidied, from the package's root, which is itself `.`. */
  path: string | null;
}

export type KeyedRow = AnyRow<KeyedSection> &
  Identity & {
    /** Its place in `EvidencePackage.keyed`. */
    id: number;
    /** An entity's type in its standard spelling; empty for the other sections. */
    type: string;
    /** An entity with no identity, or with the type and identity of another. */
    untracked: boolean;
  };

/** In a column of ids: the member is absent, or its key is not declared. */
export const NO_ROW = -1;

export interface Keys {
  /** Entities, interfaces, data objects and representations, in that order. */
  keyed: readonly KeyedRow[];
  /** The first row that declares the key. */
  rowWithKey(key: string): KeyedRow | undefined;
  /** The index of each evidence row. */
  evidenceByKey: ReadonlyMap<string, number>;
}

/** For a member that holds one key, such as `relations.from`: the id that it stands for in each row. */
export type Columns = ReadonlyMap<string, Int32Array>;

export interface EvidencePackage extends Keys {
  document: PackageDocument;
  columns: Columns;
}

export interface Reference {
  member: string;
  /** Null takes any keyed row. */
  to: KeyedSection | null;
  isList?: true;
}

const entity = (member: string): Reference => ({ member, to: 'entities' });

/** Every member that holds a key, but for the `evidence` lists. */
export const REFERENCES: Partial<Record<Collection, readonly Reference[]>> = {
  structure: [entity('parent'), entity('child')],
  relations: [entity('from'), entity('to')],
  interfaces: [entity('provider'), { ...entity('consumers'), isList: true }],
  representations: [{ member: 'data_object', to: 'data_objects' }, entity('holder')],
  data_flows: [
    { member: 'data_object', to: 'data_objects' },
    entity('from'),
    entity('to'),
    { member: 'interface', to: 'interfaces' },
  ],
  mappings: [
    { member: 'from', to: 'representations' },
    { member: 'to', to: 'representations' },
  ],
  claims: [{ member: 'subject', to: null }],
  unknowns: [{ member: 'subject', to: null }],
};

/** The sections whose rows may carry an `evidence` list. */
export const CITING_SECTIONS = [
  ...KEYED_SECTIONS,
  'structure',
  'relations',
  'data_flows',
  'mappings',
  'claims',
  'unknowns',
] as const;

export function rowsOf<S extends Section>(data: EvidencePackage, section: S): AnyRow<S>[] {
  const values: readonly unknown[] = data.document[section] ?? [];
  return values.map((value, index) => ({ collection: section, index, value }) as AnyRow<S>);
}

export function operationsOf(row: KeyedRow): Row<'operations'>[] {
  if (row.collection !== 'interfaces') return [];
  return row.value.operations.map((value, index) => ({ collection: 'operations', index, value, parent: row }));
}

export function pointerOf(row: Pick<Row, 'collection' | 'index' | 'parent'>): string {
  return `${row.parent ? pointerOf(row.parent) : ''}/${row.collection}/${row.index}`;
}

/** The keyed rows that a row names. An operation refers to its interface. */
export function referredBy(data: EvidencePackage, row: AnyRow): KeyedRow[] {
  if (row.parent) return [row.parent];
  const members = row.value as Record<string, string | string[] | null | undefined>;
  const keys = (REFERENCES[row.collection] ?? []).flatMap(({ member }) => members[member] ?? []);
  return keys.flatMap((key) => data.rowWithKey(key) ?? []);
}

/** The evidence keys of a row; for an operation, those of its steps too. */
export function evidenceKeysOf(row: AnyRow): readonly string[] {
  if (row.collection === 'coverage' || row.collection === 'limitations' || row.collection === 'evidence') return [];
  const own = row.value.evidence ?? [];
  return row.collection === 'operations' ? own.concat(stepEvidence(row.value.algorithm?.steps)) : own;
}

function stepEvidence(steps: readonly Step[] | null | undefined): string[] {
  return (steps ?? []).flatMap((step) => (step.evidence ?? []).concat(stepEvidence(step.children)));
}
