import { remember } from '../../collections/memo.js';
import { sameJson } from '../../json/equal.js';
import { withInexactSpelled } from '../../json/numbers.js';
import { parseJsonText } from '../../json/parse.js';
import { pointerTo, stepsOf, valueAt } from '../../json/pointer.js';
import { isObject, type Json, type Position } from '../../model/json.js';
import type { Missed, SelectedValue } from './artifact.js';

/** One strict JSON text: a whole file, or one line of JSON Lines. */
export class JsonValue {
  #spelled: Json | undefined;

  private constructor(
    readonly text: string,
    readonly value: Json,
  ) {}

  /** A fault is whole sentences, and names no part of the text, since a cited file is never quoted. */
  static parse(text: string): JsonValue | { fault: string; position: Position } {
    const read = parseJsonText(text);
    if ('value' in read) return new JsonValue(text, read.value);
    const [problem] = read.problems;
    const isRepeat = problem?.rule === 'json/duplicate-key';
    const fault = isRepeat ? 'A member appears twice in one object. Keep one.' : (problem?.message ?? '');
    return { fault, position: problem?.position ?? { line: 1, column: 1 } };
  }

  /** What is at these steps, with each number that a double cannot hold as the string that spells it. */
  spelledAt(steps: readonly string[]): Json | undefined {
    this.#spelled ??= withInexactSpelled(this.text) ?? this.value;
    return valueAt(this.#spelled, steps);
  }

  select(pointer: string): SelectedValue {
    const steps = stepsOf(pointer);
    if (steps === null) return { miss: { kind: 'bad-pointer', pointer } };
    const value = valueAt(this.value, steps);
    if (value === undefined) return this.miss(pointer, steps);
    if (sameJson(value, this.spelledAt(steps))) return { value };
    return { unreadable: { kind: 'inexact-number' } };
  }

  *values(): Generator<[pointer: string, value: Json]> {
    const queue: [string, Json][] = [['', this.value]];
    for (const [pointer, value] of queue) {
      yield [pointer, value];
      if (typeof value !== 'object' || value === null) continue;
      for (const [step, child] of Object.entries(value)) queue.push([pointerTo(pointer, step), child]);
    }
  }

  private miss(pointer: string, steps: readonly string[]): Missed {
    const miss = { kind: 'no-value', pointer } as const;
    let parent = this.value;
    for (const step of steps) {
      const child = valueAt(parent, [step]);
      if (child !== undefined) parent = child;
      else if (isObject(parent)) return { miss, near: { written: step, known: memberNames(parent) } };
      else if (Array.isArray(parent)) return { miss: { ...miss, listLength: parent.length } };
      else break;
    }
    return { miss };
  }
}

const namesOfObject = new WeakMap<object, string[]>();

function memberNames(object: object): string[] {
  return remember(namesOfObject, object, () => Object.keys(object));
}
