// What reports call a row.
import { rememberedWeakly } from '../../collections/memo.js';
import { safeText } from '../../text/phrases.js';
import type { AnyRow, Collection, EvidencePackage, Identity, KeyedRow, KeyedSection } from './package.js';
import { standardPath, standardWord } from './spelling.js';

export const NOUNS: Record<KeyedSection, string> = {
  entities: 'entity',
  interfaces: 'interface',
  data_objects: 'data object',
  representations: 'representation',
};

/** For the rows that can cite. */
export const ROW_NOUNS: Partial<Record<Collection, string>> = {
  ...NOUNS,
  claims: 'claim',
  unknowns: 'unknown',
  operations: 'operation',
  relations: 'relation',
  data_flows: 'data flow',
  mappings: 'mapping',
};

/** Each of a row's identities, strongest first, such as `external_id:orders-db`. */
export function identitiesOf({ externalId, qualifiedName, path }: Identity): string[] {
  const identities: string[] = [];
  if (externalId !== null) identities.push(`external_id:${externalId}`);
  if (qualifiedName !== null) identities.push(`fully_qualified_name:${qualifiedName}`);
  if (path !== null) identities.push(`repository_path:${path}`);
  return identities;
}

/** A row's type and all of its identities, as one key. */
export function typedIdentity(row: KeyedRow): string {
  return [row.type, ...identitiesOf(row)].join('\0');
}

/** The `Fault.item` of a keyed row. It outlasts new keys and a new order. */
export function faultItemOf(row: KeyedRow): string {
  return `${row.collection}\0${row.type}\0${identitiesOf(row)[0] ?? row.value.name}`;
}

/** More than a report shows of a name or an identity. */
const MAX_PART_LENGTH = 2100;

/** A text of a row, for the rows that refer to it. Thousands may, so a long one is cut before each copies it. */
function asPart(textOf: (row: KeyedRow) => string): (row: KeyedRow) => string {
  const cut = rememberedWeakly((row: KeyedRow) => safeText(textOf(row), MAX_PART_LENGTH));
  return (row) => {
    const text = textOf(row);
    return text.length > MAX_PART_LENGTH ? cut(row) : text;
  };
}

const namePart = asPart((row) => row.value.name);
export const identityPart = asPart((row) => identitiesOf(row)[0] ?? `name:${row.value.name}`);

export function nameOf(data: EvidencePackage, row: AnyRow): string {
  const name = (key: string): string => {
    const named = data.rowWithKey(key);
    return named ? namePart(named) : key;
  };
  switch (row.collection) {
    case 'coverage':
      return standardPath(row.value.scope);
    case 'limitations':
      return row.value;
    case 'structure':
      return `${name(row.value.child)} in ${name(row.value.parent)}`;
    case 'relations':
      return `${name(row.value.from)} ${standardWord(row.value.type)} ${name(row.value.to)}`;
    case 'data_flows':
      return `${name(row.value.from)} ${name(row.value.data_object)} ${name(row.value.to)}`;
    case 'mappings':
      return `${name(row.value.from)} MAPS_TO ${name(row.value.to)}`;
    case 'evidence':
      return row.value.key;
    case 'claims':
      return row.value.statement;
    case 'unknowns':
      return row.value.question;
    default:
      return row.value.name;
  }
}
