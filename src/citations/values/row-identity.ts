// Recognises an edited row, or an edited object in a list, by the fields that tell it from the others.
import { remember, remembered } from '../../collections/memo.js';
import { countBelow } from '../../collections/sorted.js';
import { pointerTo, valueAt } from '../../json/pointer.js';
import { isContainer, isObject, type Json } from '../../model/json.js';

const MAX_FIELDS = 16;
const MAX_FIELD_DEPTH = 3;

const ID_NAME = /^(?:id|key|name|uuid)$/i;
/** Such a column is numbered again when a row is added. Pandas gives it no name. */
const POSITION_NAME = /^(?:|#|index|idx|rank|row|no\.?|unnamed: 0)$/i;
const STARTS_AS_NUMBER = /^\s*[-+$€£]?\.?\d/;
const FRACTION = /^\s*[-+$€£]?\d*[.,]\d/;

interface Field {
  steps: string[];
  pointer: string;
  value: Json;
  /** An id, or text that is no number or date. */
  isLabel: boolean;
  /** Lower is more likely to identify the row. */
  rank: number;
}

/** The indexes of the elements, in each version, that agree on some fields. */
class Group {
  private splits: Map<string, Map<Json | undefined, Group>> | undefined;

  constructor(
    readonly before: number[] = [],
    readonly after: number[] = [],
  ) {}

  split({ steps, pointer }: Field, lists: Lists): Map<Json | undefined, Group> {
    this.splits ??= new Map();
    return remember(this.splits, pointer, () => {
      const groups = new Map<Json | undefined, Group>();
      for (const side of ['before', 'after'] as const) {
        for (const index of this[side]) {
          remember(groups, valueAt(lists[side][index] as Json, steps), () => new Group())[side].push(index);
        }
      }
      return groups;
    });
  }
}

interface Lists {
  before: readonly Json[];
  after: readonly Json[];
}

export class RowIdentity {
  private readonly all: Group;
  private readonly fieldsOf = remembered((index: number) => identifyingFields(this.lists.before[index] as Json));
  private readonly rewritten = new Map<string, boolean>();

  constructor(private readonly lists: Lists) {
    this.all = new Group([...lists.before.keys()], [...lists.after.keys()]);
  }

  /**
   * The index that an old row has now; null when it is gone. `cited` is the path of the cited value within it.
   * `inItsPlace` is the row that replaced it in the diff, which counts only when no field says otherwise.
   */
  find(index: number, cited: readonly string[], inItsPlace: number | null): number | null {
    const { before, after } = this.lists;
    const lostLabels: Json[] = [];
    let group = this.all;
    for (const field of this.fieldsOf(index)) {
      // The cited value itself counts only when it is the row's name: an equal measurement shows nothing.
      if (field.pointer === pointerTo('', ...cited) && !(field.isLabel && field.rank <= 1)) continue;
      if (this.isRewritten(field)) {
        if (field.isLabel) lostLabels.push(field.value);
        continue;
      }
      group = group.split(field, this.lists).get(field.value) as Group;
      if (group.after.length === 0) return null;
      // Once its label is lost, only another label that tells it from other rows can identify a row.
      const identifies = lostLabels.length === 0 || (field.isLabel && before.length > 1);
      if (identifies && group.before.length === 1 && group.after.length === 1) return group.after[0] as number;
    }
    if (inItsPlace === null || group.after[countBelow(group.after, inItsPlace)] !== inItsPlace) return null;
    if (lostLabels.length === 0) return inItsPlace;
    // A label whose column was renamed is still in the row.
    const values = [...scalarsIn(after[inItsPlace] as Json, [])].map(([, value]) => value);
    return lostLabels.every((label) => values.includes(label)) ? inItsPlace : null;
  }

  /** No row keeps any old value of the field, as with a time stamp, so it cannot tell rows apart. */
  private isRewritten(field: Field): boolean {
    const isKept = ([value, { before, after }]: [Json | undefined, Group]): boolean =>
      value !== undefined && before.length > 0 && after.length > 0;
    return remember(this.rewritten, field.pointer, () => ![...this.all.split(field, this.lists)].some(isKept));
  }
}

function identifyingFields(row: Json): Field[] {
  const scalars = [...scalarsIn(row, [])];
  // JavaScript lists members such as "2020" first, wherever the file has them.
  const first = Array.isArray(row) ? 0 : scalars.findIndex(([[name = '']]) => !/^\d+$/.test(name));
  return scalars
    .flatMap(([steps, value], position) => fieldOf(steps, value, position === first) ?? [])
    .sort((a, b) => a.rank - b.rank)
    .slice(0, MAX_FIELDS);
}

/** Ids come first, then the first field, other labels, and numbers. A fraction is a measurement, unless a table starts with it. */
function fieldOf(steps: string[], value: Json, isFirst: boolean): Field | null {
  const name = steps.at(-1) ?? '';
  const isId = steps.length === 1 && ID_NAME.test(name);
  const isLabel = isId || (typeof value === 'string' && value !== '' && !STARTS_AS_NUMBER.test(value));
  const isFraction = !isId && FRACTION.test(String(value));
  if (isFraction && !(isFirst && typeof value === 'string')) return null;
  let rank = isLabel ? 2 : 3;
  if (isId) rank = 0;
  else if (!isLabel && POSITION_NAME.test(name)) rank = 4;
  else if (isFirst && !isFraction) rank = 1;
  return { steps, pointer: pointerTo('', ...steps), value, isLabel, rank };
}

/** A row may itself be a list, but the lists inside a row are data. */
function* scalarsIn(value: Json, steps: string[]): Generator<[string[], Json]> {
  if (!isContainer(value)) yield [steps, value];
  else if (steps.length === 0 || (isObject(value) && steps.length < MAX_FIELD_DEPTH)) {
    for (const [name, child] of Object.entries(value)) yield* scalarsIn(child, [...steps, name]);
  }
}
