/** A pack's lists of items with an `id`. `wording` lists the members that are only descriptive text. */
export const COLLECTIONS = {
  rules: { noun: 'rule', wording: ['description', 'rationale', 'annotations'] },
  exceptions: { noun: 'exception', wording: ['description'] },
  valueSets: { noun: 'value set', wording: ['description', 'entries'] },
  outcomes: { noun: 'outcome', wording: ['label', 'description', 'annotations'] },
  evidenceRequirements: { noun: 'evidence requirement', wording: ['description'] },
  sources: { noun: 'source', wording: ['title'] },
} as const;

export type Collection = keyof typeof COLLECTIONS;
