// Every quote of a defect is in an observation that the defect cites. No message repeats a quote: it is payload.
import { sha256 } from '../../json/canonical.js';
import type { ParsedJson } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { listed, quote, safeText } from '../../text/phrases.js';
import { Channels, channelOf } from './channels.js';
import { about, findingIdentity } from './identity.js';
import type { Finding, Observation, RunRecord } from './record.schema.js';
import { type Claim, strikeWitnessed } from './witness.js';

/** Plain searches may read this many times the document's length. */
const PLAIN_PASSES = 16;
const MOST_IDS_NAMED = 3;
const JSON_CHANNELS = new Set(['response-body', 'response-headers', 'call-inputs']);

export function unwitnessedQuotes({ findings, observations }: RunRecord, json: ParsedJson): Problem[] {
  if (!findings.some((finding) => finding.quotedEvidence)) return [];
  const channelsOf = channelsById(observations);
  const claims = findings.map((finding) => claimsOf(finding, channelsOf));
  strikeWitnessed(
    claims.flatMap((byChannel) => [...byChannel.values()]),
    PLAIN_PASSES * json.text.length,
  );
  return findings.flatMap((finding, index) =>
    (finding.quotedEvidence ?? []).flatMap((quoted, at) => {
      const channel = channelOf(quoted);
      const claim = claims[index]?.get(channel);
      if (!claim?.missing.has(quoted.quote)) return [];
      const part = `quote ${channel} ${sha256(quoted.quote)}`;
      return {
        rule: 'record/unwitnessed-quote',
        message: describe(finding, channel, claim),
        ...about(`/findings/${index}/quotedEvidence/${at}/quote`, findingIdentity(finding), part),
      };
    }),
  );
}

/** Null for an id that is missing or repeated, either of which has its own error. */
function channelsById(observations: readonly Observation[]): (id: string) => Channels | null {
  const known = new Map<string, Observation | Channels | null>();
  for (const observation of observations) {
    known.set(observation.observationId, known.has(observation.observationId) ? null : observation);
  }
  return (id) => {
    const entry = known.get(id) ?? null;
    if (entry === null || entry instanceof Channels) return entry;
    const channels = new Channels(entry);
    known.set(id, channels);
    return channels;
  };
}

/** By channel. None when a citation leads nowhere, since the observation that was meant may hold the quotes. */
function claimsOf(finding: Finding, channelsOf: (id: string) => Channels | null): Map<string, Claim> {
  const claims = new Map<string, Claim>();
  if (!finding.quotedEvidence) return claims;
  for (const quoted of finding.quotedEvidence) {
    const claim = claims.get(channelOf(quoted)) ?? { missing: new Set(), sources: [] };
    claim.missing.add(quoted.quote);
    claims.set(channelOf(quoted), claim);
  }
  for (const id of new Set(finding.observationIds)) {
    const channels = channelsOf(id);
    if (channels === null) return new Map();
    // Either side may name thousands of artifacts, so the shorter list is walked.
    for (const channel of claims.size <= channels.names.length ? claims.keys() : channels.names) {
      const claim = claims.get(channel);
      const source = claim && channels.source(channel);
      if (source) claim.sources.push(source);
    }
  }
  return claims;
}

function describe({ findingId, observationIds }: Finding, channel: string, claim: Claim): string {
  const named = observationIds.slice(0, MOST_IDS_NAMED).map((id) => quote(id));
  const cited = listed(observationIds.length > MOST_IDS_NAMED ? [...named, 'any other that it cites'] : named, 'or');
  const found = `This quote of ${quote(findingId)} is not in the ${safeText(channel, 80)} of ${cited}`;
  if (claim.sources.length === 0) {
    return `${found}: nothing was observed on that channel. Correct the channel, or cite the observation that holds the quote.`;
  }
  const form = JSON_CHANNELS.has(channel) ? ' of its canonical JSON (members sorted, no spaces between them)' : '';
  return `${found}; expected an exact part${form}. Copy it exactly, or cite the observation that holds it.`;
}
