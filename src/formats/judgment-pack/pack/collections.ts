/** A pack's lists of items with an `id`. `wording` lists the members that are only descriptive text. */
export const COLLECTIONS = {
  rules: { noun: 'rule', wording: ['description', 'rationale'] },
  exceptions: { noun: 'exception', wording: ['description'] },
  outcomes: { noun: 'outcome', wording: ['label', 'description'] },
  evidenceRequirements: { noun: 'evidence requirement', wording: ['description'] },
  sources: { noun: 'source', wording: ['title'] },
} as const;

export type Collection = keyof typeof COLLECTIONS;
