// The fields of a row that are compared, each in its standard spelling.
import { diffFields, type Fields } from '../../../compare/fields.js';
import { inCanonicalOrder } from '../../../json/canonical.js';
import { sameJson } from '../../../json/equal.js';
import { isObject, type Json } from '../../../model/json.js';
import type { FieldChange } from '../../../model/report.js';
import type { AnyRow, KeyedSection } from '../package.js';
import type { Operation, Step } from '../package.schema.js';
import { present, standardPath, standardWord } from '../spelling.js';

/** Turns a key into something that means the same in both packages: a shared id to compare, or a name to show. */
export type Translate = (key: string) => string | number;

export const BEHAVIOURS = ['authentication', 'authorization', 'timeout', 'retry', 'idempotency'] as const;
const DESCRIPTIVE = new Set(['description', 'purpose', 'note', 'why_it_matters']);

export function fieldsOf(row: AnyRow, translate: Translate): Fields {
  const reference = (key?: string | null): Json => (key == null ? null : translate(key));
  switch (row.collection) {
    case 'entities':
      return { ...keyedFields(row), type: standardWord(row.value.type), description: row.value.description };
    case 'interfaces': {
      const { purpose, provider, consumers, protocol } = row.value;
      const consumersInOrder = sorted([...new Set(consumers)].map(translate));
      return {
        ...keyedFields(row),
        purpose,
        provider: reference(provider),
        consumers: consumersInOrder,
        protocol: word(protocol),
      };
    }
    case 'operations':
      return operationFields(row.value);
    case 'data_objects':
      return { ...keyedFields(row), description: row.value.description };
    case 'representations': {
      const { data_object, holder, format, fields } = row.value;
      const references = { data_object: reference(data_object), holder: reference(holder) };
      const named = fields?.map(({ name, type, description }) => filledMembers({ name, type, description }));
      return { ...keyedFields(row), ...references, format: word(format), fields: sorted(named) };
    }
    case 'structure':
      return { parent: reference(row.value.parent) };
    case 'relations':
      return { description: present(row.value.description) };
    case 'data_flows':
      return { interface: reference(row.value.interface), description: present(row.value.description) };
    case 'mappings': {
      const mapped = row.value.fields?.map(({ from, to, description }) => filledMembers({ from, to, description }));
      return { description: row.value.description, fields: sorted(mapped) };
    }
    case 'claims':
      return { statement: row.value.statement, perspective: standardWord(row.value.perspective) };
    case 'unknowns': {
      const { question, why_it_matters, priority } = row.value;
      return { question, why_it_matters, priority: standardWord(priority) };
    }
    case 'coverage': {
      const excluded = sorted([...new Set(row.value.excluded?.map(standardPath))]);
      return { status: standardWord(row.value.status), excluded, note: present(row.value.note) };
    }
    default:
      return {};
  }
}

function keyedFields({ value }: AnyRow<KeyedSection>): Fields {
  const path = present(value.repository_path);
  return {
    name: value.name,
    repository_path: path && standardPath(path),
    fully_qualified_name: present(value.fully_qualified_name),
    external_id: present(value.external_id),
  };
}

function operationFields({ description, behaviour, algorithm }: Operation): Fields {
  return {
    description: present(description),
    algorithm: algorithm ? { name: algorithm.name, steps: algorithm.steps.map(stepFields) } : null,
    ...Object.fromEntries(BEHAVIOURS.map((name) => [`behaviour.${name}`, present(behaviour?.[name])])),
  };
}

function stepFields({ type, description, condition, children }: Step): Json {
  const nested = children?.length ? { children: children.map(stepFields) } : null;
  return { type: standardWord(type), ...filledMembers({ condition, description }), ...nested };
}

function filledMembers(members: Record<string, string | null | undefined>): Record<string, string> {
  return Object.fromEntries(Object.entries(members).flatMap(([name, text]) => (text ? [[name, text]] : [])));
}

function word(text?: string | null): string | null {
  return text ? standardWord(text) : null;
}

/** A list whose order means nothing. An empty one is the same as none. */
function sorted(items: readonly Json[] = []): Json {
  return items.length === 0 ? null : inCanonicalOrder(items);
}

interface Translated {
  row: AnyRow;
  id: Translate;
  name: Translate;
}

/** References are compared by identity and shown by name, so renaming a provider changes no interface. */
export function changedFields(base: Translated, head: Translated): FieldChange[] {
  const [before, after] = [fieldsOf(base.row, base.id), fieldsOf(head.row, head.id)];
  if (sameJson(before, after)) return [];
  const [shownBefore, shownAfter] = [fieldsOf(base.row, base.name), fieldsOf(head.row, head.name)];
  return diffFields(before, after).map(({ field }) => ({
    field,
    before: shownBefore[field] ?? null,
    after: shownAfter[field] ?? null,
  }));
}

/** The change touches only descriptive text. */
export function isWording({ field, before, after }: FieldChange): boolean {
  return DESCRIPTIVE.has(field) || (field === 'fields' && sameJson(undescribed(before), undescribed(after)));
}

/** A claim's statement, an algorithm or a behaviour. */
export function isStatement({ field }: FieldChange): boolean {
  return field === 'statement' || field === 'algorithm' || field.startsWith('behaviour.');
}

export function isRestatement(change: FieldChange): boolean {
  return isStatement(change) && change.before !== null && change.after !== null;
}

function undescribed(fields: Json | undefined): Json {
  return sorted(Array.isArray(fields) ? fields.filter(isObject).map((field) => ({ ...field, description: null })) : []);
}
