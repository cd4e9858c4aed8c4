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

/** A threshold moves and no case notices, so every case is run on both sides and the search has to find the flip. */
export function files(count = 10_000) {
  const matrix = { cases: Array.from({ length: count }, (_, number) => row(number)) };
  return {
    base: { 'orders.pack.json': pack('1.0.0', BAND_WIDTH), 'orders.matrix.json': matrix },
    head: { 'orders.pack.json': pack('1.1.0', BAND_WIDTH + 50), 'orders.matrix.json': matrix },
  };
}
