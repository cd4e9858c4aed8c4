import type { ComparedItem } from '../../../compare/collection.js';
import type { Fields } from '../../../compare/fields.js';
import { inCanonicalOrder } from '../../../json/canonical.js';
import type { ItemChange } from '../../../model/format.js';
import type { JsonObject } from '../../../model/json.js';
import type { FieldChange } from '../../../model/report.js';
import { asSet, changesById } from '../changes.js';
import { valueText } from '../exact-numbers.js';
import { ANNOTATIONS } from '../versions.js';
import { COLLECTIONS, type Collection } from './collections.js';
import { expressionOf, listText } from './expression.js';
import type { Annotations, Exception, Pack, Rule, ValueSet } from './pack.schema.js';

/** An item of any collection. */
type PackItem = Partial<Rule & Exception & ValueSet> & {
  id: string;
  required?: boolean;
  label?: string;
  title?: string;
};

const OWN_WORDING = ['title', 'description', 'decision', 'escalation.message', 'annotations'];
const DECIDING_FIELDS = new Set([
  'when',
  'values',
  'outcome',
  'onUnknown',
  'effect',
  'targetRule',
  'required',
  'applicability',
  'fallbackOutcome',
  'escalation',
]);

/** They change no disposition, but say who reviewed the pack or what it relies on, so a reviewer must see them. */
const NOTABLE_FIELDS = new Set([
  'metadata.reviews',
  'metadata.requiredExtensions',
  'sourceRefs',
  'evidenceRequirementRefs',
]);

const decides = (fields: readonly FieldChange[]): boolean => fields.some(({ field }) => DECIDING_FIELDS.has(field));

/** `deciding` are the changes that could give some input another disposition. */
export function packChanges(base: Pack | null, head: Pack): { changes: ItemChange[]; deciding: ItemChange[] } {
  const ofItems = (Object.keys(COLLECTIONS) as Collection[]).flatMap((collection) =>
    collectionChanges(base, head, collection),
  );
  // The two are versions of one document, so they match even when the `id` changed.
  const own = (pack: Pack): ComparedItem => ({
    name: pack.title,
    identity: `id:${head.id}`,
    pointer: '',
    fields: ownFields(pack),
  });
  const ofPack = changesById(base ? [own(base)] : [], [own(head)], {
    collection: 'pack',
    wording: OWN_WORDING,
    leads: decides,
  });
  const all = [...ofItems, ...ofPack.map(pointAtMainField)];
  return {
    changes: all.map((change) =>
      change.fields?.some(({ field }) => NOTABLE_FIELDS.has(field)) ? { ...change, leads: true } : change,
    ),
    deciding: all.filter(({ leads }) => leads),
  };
}

function collectionChanges(base: Pack | null, head: Pack, collection: Collection): ItemChange[] {
  const [before, after]: [PackItem[], PackItem[]] = [base?.[collection] ?? [], head[collection] ?? []];
  const rules = { collection, wording: COLLECTIONS[collection].wording, leads: decides };
  const members = new Map([...before, ...after].map((member) => [member.id, member]));
  return changesById(itemsOf(before, collection), itemsOf(after, collection), rules).map((change) => {
    if (change.kind === 'changed') return change;
    const member = members.get(change.name) as PackItem;
    const leads = base !== null && (member.when !== undefined || member.required === true);
    return { ...change, leads, note: summaryOf(member) };
  });
}

/** An added or removed item has no fields in the report, so this is all that shows what it does. */
function summaryOf({ when, effect, outcome, targetRule, label, title, description }: PackItem): string | undefined {
  if (when === undefined) return label ?? title ?? description;
  return `when ${expressionOf(when)}: ${[effect, outcome, targetRule].filter(Boolean).join(' ')}`;
}

function itemsOf(items: readonly PackItem[], collection: Collection): ComparedItem[] {
  return items.map((item, at) => ({
    name: item.id,
    identity: `id:${item.id}`,
    pointer: `/${collection}/${at}`,
    fields: {
      ...item,
      ...extensionFields(item.extensions),
      ...(item.entries && entryFields(item.entries)),
      when: item.when && expressionOf(item.when),
      sourceRefs: asSet(item.sourceRefs),
      evidenceRequirementRefs: asSet(item.evidenceRequirementRefs),
    },
  }));
}

/** A set's values decide. What its entries say of them is kept apart, as wording. */
function entryFields(entries: ValueSet['entries']): Fields {
  const described = entries.flatMap(({ value, description, extensions }) => {
    const annotations = extensions?.[ANNOTATIONS];
    const words = { ...(description && { description }), ...(annotations && { annotations: inAscii(annotations) }) };
    return description || annotations ? { value: valueText(value), ...words } : [];
  });
  return { values: listText(entries.map(({ value }) => value)), entries: inCanonicalOrder(described) };
}

function extensionFields(extensions: JsonObject | undefined): Fields {
  const { [ANNOTATIONS]: annotations, ...others } = extensions ?? {};
  if (annotations === undefined) return { extensions };
  return {
    annotations: inAscii(annotations as Annotations),
    extensions: Object.keys(others).length > 0 ? others : undefined,
  };
}

/** Sections 9.2 and 10: a label may neither pass for another nor turn the text around it. So `é` is `\u{e9}`. */
function inAscii(annotations: Annotations): Annotations {
  const escaped = (text: string): string =>
    text.replace(/[^ -~]|\\/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return Object.fromEntries(
    Object.entries(annotations).map(([key, value]) => [
      key,
      Array.isArray(value) ? value.map(escaped) : escaped(value),
    ]),
  );
}

/** The order of routes is content, since a disposition lists them in that order. */
function escalationField({ triggers, target, routes }: NonNullable<Pack['escalation']>): JsonObject {
  const sorted = routes?.map((route) => ({ ...route, ...(route.triggers && { triggers: route.triggers.toSorted() }) }));
  return { triggers: triggers.toSorted(), ...(target && { target }), ...(sorted && { routes: sorted }) };
}

function ownFields(pack: Pack): Fields {
  const { decision, escalation, metadata } = pack;
  return {
    specVersion: pack.specVersion,
    profile: pack.profile,
    id: pack.id,
    version: pack.version,
    title: pack.title,
    description: pack.description,
    decision: { intent: decision.intent, question: decision.question },
    'decision.extensions': decision.extensions,
    applicability: pack.applicability && expressionOf(pack.applicability),
    fallbackOutcome: pack.fallbackOutcome,
    escalation: escalation && escalationField(escalation),
    'escalation.message': escalation?.message,
    'escalation.extensions': escalation?.extensions,
    'metadata.authors': asSet(metadata?.authors),
    'metadata.createdAt': metadata?.createdAt,
    'metadata.license': metadata?.license,
    'metadata.requiredExtensions': asSet(metadata?.requiredExtensions),
    'metadata.reviews': metadata?.reviews && inCanonicalOrder(metadata.reviews),
    'metadata.extensions': metadata?.extensions,
    ...extensionFields(pack.extensions),
  };
}

/** Points a change of the pack's top-level members at the most important one, and not at line 1. */
function pointAtMainField(change: ItemChange): ItemChange {
  const main = change.fields?.find(({ field }) => DECIDING_FIELDS.has(field)) ?? change.fields?.[0];
  if (!main) return change;
  const pointer = main.field === 'annotations' ? '/extensions' : `/${main.field.replace('.', '/')}`;
  return { ...change, pointer, basePointer: pointer };
}
