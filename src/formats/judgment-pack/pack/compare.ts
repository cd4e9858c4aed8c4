import type { Item } from '../../../compare/collection.js';
import type { Fields } from '../../../compare/fields.js';
import { canonical } from '../../../json/canonical.js';
import type { ItemChange } from '../../../model/format.js';
import type { FieldChange } from '../../../model/report.js';
import { byCodeUnit } from '../../../text/phrases.js';
import { asSet, changesById } from '../changes.js';
import { COLLECTIONS, type Collection } from './collections.js';
import { expressionOf } from './expression.js';
import type { Pack, Rule } from './pack.schema.js';

const OWN_WORDING = ['title', 'description', 'decision', 'escalation.message'];
const DECIDING = new Set([
  'when',
  'outcome',
  'onUnknown',
  'effect',
  'targetRule',
  'required',
  'applicability',
  'fallbackOutcome',
  'escalation',
]);

const leads = (fields: readonly FieldChange[]): boolean => fields.some(({ field }) => DECIDING.has(field));

export function packChanges(base: Pack | null, head: Pack): ItemChange[] {
  const ofItems = (Object.keys(COLLECTIONS) as Collection[]).flatMap((collection) =>
    changesById(base ? itemsOf(base, collection) : [], itemsOf(head, collection), {
      collection,
      wording: COLLECTIONS[collection].wording,
      leads,
    }),
  );
  // The two are versions of one document, so they match even when the `id` changed.
  const own = (pack: Pack): Item => ({
    name: pack.title,
    identity: `id:${head.id}`,
    pointer: '',
    fields: ownFields(pack),
  });
  const ofPack = changesById(base ? [own(base)] : [], [own(head)], { collection: 'pack', wording: OWN_WORDING, leads });
  return [...ofItems, ...ofPack.map(atItsMainField)];
}

/** False for a change that can move no disposition, such as one of wording or of a source. */
export function mayDecide({ kind, collection, leads }: ItemChange): boolean {
  return kind === 'changed' ? leads === true : ['rules', 'exceptions', 'evidenceRequirements'].includes(collection);
}

function itemsOf(pack: Pack, collection: Collection): Item[] {
  const items: (Partial<Rule> & { id: string })[] = pack[collection] ?? [];
  return items.map((item, at) => ({
    name: item.id,
    identity: `id:${item.id}`,
    pointer: `/${collection}/${at}`,
    fields: {
      ...item,
      when: item.when && expressionOf(item.when),
      sourceRefs: asSet(item.sourceRefs),
      evidenceRequirementRefs: asSet(item.evidenceRequirementRefs),
    },
  }));
}

function ownFields(pack: Pack): Fields {
  const { decision, escalation, metadata } = pack;
  return {
    id: pack.id,
    version: pack.version,
    title: pack.title,
    description: pack.description,
    decision: { intent: decision.intent, question: decision.question },
    'decision.extensions': decision.extensions,
    applicability: pack.applicability && expressionOf(pack.applicability),
    fallbackOutcome: pack.fallbackOutcome,
    escalation: escalation && { triggers: escalation.triggers.toSorted(), target: escalation.target },
    'escalation.message': escalation?.message,
    'escalation.extensions': escalation?.extensions,
    'metadata.authors': asSet(metadata?.authors),
    'metadata.createdAt': metadata?.createdAt,
    'metadata.license': metadata?.license,
    'metadata.requiredExtensions': asSet(metadata?.requiredExtensions),
    'metadata.reviews': metadata?.reviews?.toSorted((a, b) => byCodeUnit(canonical(a), canonical(b))),
    'metadata.extensions': metadata?.extensions,
    extensions: pack.extensions,
  };
}

/** The pack's own members are spread over its file, and line 1 would show none of them. */
function atItsMainField(change: ItemChange): ItemChange {
  const main = change.fields?.find(({ field }) => DECIDING.has(field)) ?? change.fields?.[0];
  if (!main) return change;
  const pointer = `/${main.field.replace('.', '/')}`;
  return { ...change, pointer, basePointer: pointer };
}
