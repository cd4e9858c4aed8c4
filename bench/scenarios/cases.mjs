const REGIONS = 10;
const BANDS = 10;
const BAND_WIDTH = 1000;
const OUTCOMES = ['accept', 'review', 'decline'];

const fact = (path, operator, value) => ({ op: 'fact', path, operator, value });
const outcomeOf = (region, band) => OUTCOMES[(region + band) % OUTCOMES.length];

/** One rule for each region and band of amounts. */
function pack(version, topOfFirstBand) {
  const edge = (band) => String(band === 1 ? topOfFirstBand : band * BAND_WIDTH);
  const rules = Array.from({ length: REGIONS * BANDS }, (_, number) => {
    const [region, band] = [Math.floor(number / BANDS), number % BANDS];
    const conditions = [
      fact('/order/amount', 'greater-than-or-equal', edge(band)),
      fact('/order/amount', 'less-than', edge(band + 1)),
      fact('/customer/region', 'equals', `region-${region}`),
      { op: 'not', condition: fact('/customer/tier', 'in', ['suspended', 'closed']) },
    ];
    return {
      id: `region-${region}-band-${band}`,
      description: `Orders of band ${band} in region ${region}.`,
      when: { op: 'all', conditions },
      outcome: outcomeOf(region, band),
      onUnknown: 'escalate',
    };
  });
  return {
    specVersion: '0.2.0-draft',
    id: 'https://example.com/packs/orders',
    version,
    title: 'Order screening',
    decision: { intent: 'Screen orders.', question: 'May this order go ahead?' },
    outcomes: OUTCOMES.map((id) => ({ id, label: id })),
    rules,
  };
}

function row(number) {
  const [region, band] = [number % REGIONS, Math.floor(number / REGIONS) % BANDS];
  const amount = `${band * BAND_WIDTH + 100 + (number % 797)}.50`;
  return {
    id: `order-${number}`,
    facts: { order: { amount }, customer: { region: `region-${region}`, tier: 'standard' } },
    expectedDisposition: {
      kind: 'outcome',
      outcomeId: outcomeOf(region, band),
      reasons: [],
      handoff: { state: 'none' },
    },
  };
}

const matrix = (count) => ({ cases: Array.from({ length: count }, (_, number) => row(number)) });

/** The change adds a case. Every case is run. */
export function caseAdded(count) {
  return {
    base: { 'orders.pack.json': pack('1.0.0', BAND_WIDTH), 'orders.matrix.json': matrix(count - 1) },
    head: { 'orders.matrix.json': matrix(count) },
  };
}

/** The change is elsewhere, as most are. Every case is run all the same. */
export function untouched(count) {
  return {
    base: { 'orders.pack.json': pack('1.0.0', BAND_WIDTH), 'orders.matrix.json': matrix(count) },
    head: { 'README.md': 'Orders\n' },
  };
}

/** A threshold moves and no case notices, so every case is run on both sides and the search has to find the flip. */
export function thresholdMoved(count) {
  return { base: untouched(count).base, head: { 'orders.pack.json': pack('1.1.0', BAND_WIDTH + 50) } };
}
