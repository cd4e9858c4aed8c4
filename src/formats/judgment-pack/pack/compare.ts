import type { ComparedItem } from '../../../compare/collection.js';
import type { Fields } from '../../../compare/fields.js';
import { inCanonicalOrder } from '../../../json/canonical.js';
import type { ItemChange } from '../../../model/format.js';
import type { FieldChange } from '../../../model/report.js';
import { asSet, changesById } from '../changes.js';
import { COLLECTIONS, type Collection } from './collections.js';
import { expressionOf } from './expression.js';
import type { Exception, Pack, Rule } from './pack.schema.js';

/** An item of any collection. */
type PackItem = Partial<Rule & Exception> & { id: string; required?: boolean; label?: string; title?: string };

const OWN_WORDING = ['title', 'description', 'decision', 'escalation.message'];
const DECIDING_FIELDS = new Set([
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
    'metadata.reviews': metadata?.reviews && inCanonicalOrder(metadata.reviews),
    'metadata.extensions': metadata?.extensions,
    extensions: pack.extensions,
  };
}

/** Points a change of the pack's top-level members at the most important one, and not at line 1. */
function pointAtMainField(change: ItemChange): ItemChange {
  const main = change.fields?.find(({ field }) => DECIDING_FIELDS.has(field)) ?? change.fields?.[0];
  if (!main) return change;
  const pointer = `/${main.field.replace('.', '/')}`;
  return { ...change, pointer, basePointer: pointer };
}
