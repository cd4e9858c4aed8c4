// Checks that every quote of a defect is in an observation that the defect cites.
// No message repeats a quote, which may hold private data.
import { remember } from '../../collections/memo.js';
import { sha256 } from '../../json/canonical.js';
import type { ParsedJson } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { listed, quote, safeText } from '../../text/phrases.js';
import { Channels, channelOf } from './channels.js';
import { about, findingIdentity } from './identity.js';
import { type QuoteSearch, removeFoundQuotes } from './quote-search.js';
import type { Finding, Observation, Quote, RunRecord } from './record.schema.js';

/** Searches with `includes` may read this many times the document's length, before a one-pass search takes over. */
const MAX_PLAIN_PASSES = 4;
const MAX_IDS_NAMED = 3;
const JSON_CHANNELS = new Set(['response-body', 'response-headers', 'call-inputs']);

/** By channel. */
type QuoteSearches = Map<string, QuoteSearch>;

interface MissingQuote {
  finding: Finding;
  quoted: Quote;
  pointer: string;
  /** An id that the finding cites is undeclared or repeated, which has its own error. */
  citesBadId: boolean;
  isChannelEmpty: boolean;
}

export function unwitnessedQuotes(record: RunRecord, json: ParsedJson): Problem[] {
  const allowance = MAX_PLAIN_PASSES * json.text.length;
  const unwitnessed = searchCited(record, allowance);
  if (unwitnessed.length === 0) return [];

  // The advice differs: cite the observation that holds the quote, or correct a quote that is in none.
  const anywhere = searchesFor(
    unwitnessed.map(({ quoted }) => quoted),
    record.observations.map((observation) => new Channels(observation)),
  );
  removeFoundQuotes([...anywhere.values()], allowance);
  return unwitnessed.flatMap((miss) => {
    const isElsewhere = !isMissing(anywhere, miss.quoted);
    if (isElsewhere && miss.citesBadId) return [];
    const part = `quote ${channelOf(miss.quoted)} ${sha256(miss.quoted.quote)}`;
    return {
      rule: 'record/unwitnessed-quote',
      message: describe(miss, isElsewhere),
      ...about(miss.pointer, findingIdentity(miss.finding), part),
    };
  });
}

function searchCited({ findings, observations }: RunRecord, allowance: number): MissingQuote[] {
  const channelsOf = channelsById(observations);
  const byFinding = findings.map((finding) => {
    const quotes = finding.quotedEvidence ?? [];
    const cited = quotes.length === 0 ? [] : [...new Set(finding.observationIds)].map(channelsOf);
    const searches = searchesFor(
      quotes,
      cited.filter((channels) => channels !== null),
    );
    return { finding, quotes, searches, citesBadId: cited.includes(null) };
  });
  removeFoundQuotes(
    byFinding.flatMap(({ searches }) => [...searches.values()]),
    allowance,
  );
  return byFinding.flatMap(({ finding, quotes, searches, citesBadId }, index) =>
    quotes.flatMap((quoted, at) => {
      if (!isMissing(searches, quoted)) return [];
      const isChannelEmpty = searches.get(channelOf(quoted))?.sources.length === 0;
      return { finding, quoted, citesBadId, isChannelEmpty, pointer: `/findings/${index}/quotedEvidence/${at}/quote` };
    }),
  );
}

/** Null for an id that is undeclared or repeated. */
function channelsById(observations: readonly Observation[]): (id: string) => Channels | null {
  const byId = new Map<string, Observation | null>();
  for (const observation of observations) {
    byId.set(observation.observationId, byId.has(observation.observationId) ? null : observation);
  }
  const made = new Map<string, Channels>();
  return (id) => {
    const observation = byId.get(id);
    return observation ? remember(made, id, () => new Channels(observation)) : null;
  };
}

function searchesFor(quotes: readonly Quote[], observed: readonly Channels[]): QuoteSearches {
  const searches: QuoteSearches = new Map();
  for (const quoted of quotes) {
    remember(searches, channelOf(quoted), () => ({ missing: new Set<string>(), sources: [] })).missing.add(
      quoted.quote,
    );
  }
  for (const channels of observed) {
    // Either side may name thousands of artifacts, so the shorter list is walked.
    for (const channel of searches.size <= channels.names.length ? searches.keys() : channels.names) {
      const search = searches.get(channel);
      const source = search && channels.source(channel);
      if (source) search.sources.push(source);
    }
  }
  return searches;
}

function isMissing(searches: QuoteSearches, quoted: Quote): boolean {
  return searches.get(channelOf(quoted))?.missing.has(quoted.quote) === true;
}

function describe(
  { finding: { findingId, observationIds }, quoted, isChannelEmpty }: MissingQuote,
  isElsewhere: boolean,
): string {
  const named = observationIds.slice(0, MAX_IDS_NAMED).map((id) => quote(id));
  const cited = listed(observationIds.length > MAX_IDS_NAMED ? [...named, 'any other that it cites'] : named, 'or');
  const found = `This quote of ${quote(findingId)} is not in the ${safeText(channelOf(quoted), 80)} of ${cited}`;
  if (isElsewhere) return `${found}, but in an observation that it does not cite. Add that one to observationIds.`;
  if (isChannelEmpty) return `${found}: nothing was observed on that channel. Correct the channel or the citation.`;
  const form = JSON_CHANNELS.has(quoted.channel)
    ? ' of its canonical JSON (members sorted, no spaces between them)'
    : '';
  return `${found}; expected an exact part${form}. Copy it exactly as it was observed.`;
}
