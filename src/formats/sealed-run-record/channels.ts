// The text of each channel of an observation, such as `stdout`, in which quotes are searched for.
import { remember } from '../../collections/memo.js';
import { canonical } from '../../json/canonical.js';
import type { Json } from '../../model/json.js';
import type { ChannelText } from './quote-search.js';
import type { Observation, Quote } from './record.schema.js';

const ARTIFACT = 'artifact ';

/** The quote's channel. For `artifact` it includes the artifact's id. */
export function channelOf({ channel, artifactId }: Quote): string {
  return channel === 'artifact' ? ARTIFACT + artifactId : channel;
}

const jsonText = (value: Json): string | null => (value === null ? null : canonical(value));

function streamText(stream: Observation['stdout'] | undefined): string | null {
  if (stream == null || typeof stream === 'string') return stream ?? null;
  if (stream.kind === 'absent') return null;
  return stream.kind === 'text' ? stream.value : canonical(stream.value);
}

const FIXED_CHANNELS = new Map<string, (observation: Observation) => string | null>([
  ['response-body', ({ responseBody }) => jsonText(responseBody)],
  ['response-headers', ({ responseHeaders }) => jsonText(responseHeaders)],
  ['response-status', ({ responseStatus }) => jsonText(responseStatus)],
  ['call-inputs', ({ callInputs }) => jsonText(callInputs)],
  ['stdout', ({ stdout }) => streamText(stdout)],
  ['stderr', ({ stderr }) => streamText(stderr)],
  ['exit-code', ({ exitCode }) => jsonText(exitCode)],
]);

const FIXED_NAMES = [...FIXED_CHANNELS.keys()];

/** One observation's channels. A text is made once, and only when a quote asks for it. */
export class Channels {
  readonly names: readonly string[];
  private readonly sources = new Map<string, ChannelText | null>();

  constructor(private readonly observation: Observation) {
    const artifacts = Object.keys(observation.artifacts ?? {});
    this.names = artifacts.length === 0 ? FIXED_NAMES : FIXED_NAMES.concat(artifacts.map((id) => ARTIFACT + id));
  }

  /** Null when nothing was observed there. */
  source(channel: string): ChannelText | null {
    return remember(this.sources, channel, () => {
      const text = this.textOf(channel);
      return text === null ? null : { text };
    });
  }

  private textOf(channel: string): string | null {
    const fixed = FIXED_CHANNELS.get(channel);
    if (fixed) return fixed(this.observation);
    const { artifacts = {} } = this.observation;
    const id = channel.slice(ARTIFACT.length);
    return Object.hasOwn(artifacts, id) ? streamText(artifacts[id]) : null;
  }
}
