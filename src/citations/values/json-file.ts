import { setImmediate } from 'node:timers/promises';
import { pointerTo, stepsOf } from '../../json/pointer.js';
import { locate } from '../../json/positions.js';
import type { Unreadable } from '../../model/fate.js';
import type { Json, Position } from '../../model/json.js';
import type { DiffLines } from '../line-diff.js';
import type { Artifact, Lines, SelectedValue, Selector } from './artifact.js';
import { followSteps } from './follow-steps.js';
import { JsonValue } from './json-value.js';
import { followInNotebook, isNotebook } from './notebook-text.js';

export function readJsonFile(text: string): Artifact | Unreadable {
  const json = JsonValue.parse(text);
  if (json instanceof JsonValue) return new JsonFile(json);
  return {
    unreadable: { kind: 'not-json', line: json.position.line, column: json.position.column, detail: json.fault },
  };
}

class JsonFile implements Artifact {
  private batch: { places: { pointer: string }[]; positions: Promise<Position[]> } | null = null;

  constructor(private readonly json: JsonValue) {}

  content(): Json {
    return this.json.value;
  }

  select({ pointer, row, column }: Selector): SelectedValue {
    if (row != null || column != null) return { miss: { kind: 'needs-pointer' } };
    return this.json.select(pointer ?? '');
  }

  /** Calls that start together share one pass over the text. */
  async linesOf({ pointer }: Selector): Promise<Lines> {
    this.batch ??= { places: [], positions: this.locateBatch() };
    const index = this.batch.places.push({ pointer: pointer ?? '' }) - 1;
    const line = (await this.batch.positions)[index]?.line ?? 1;
    return { start_line: line, end_line: line };
  }

  *values(): Generator<[Selector, Json]> {
    for (const [pointer, value] of this.json.values()) yield [{ pointer }, value];
  }

  async follow({ pointer }: Selector, later: Artifact, diff: DiffLines): Promise<Selector | null> {
    if (!pointer) return {};
    const [before, after] = [this.content(), later.content()];
    const follow = isNotebook(before) && isNotebook(after) ? followInNotebook : followSteps;
    const steps = await follow(before, after, stepsOf(pointer) ?? [], diff);
    return steps && { pointer: pointerTo('', ...steps) };
  }

  private async locateBatch(): Promise<Position[]> {
    await setImmediate();
    const places = this.batch?.places ?? [];
    this.batch = null;
    return locate(this.json, places);
  }
}
