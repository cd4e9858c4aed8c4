// The values to try for one fact. Any JSON value gives the same result as one of them in every comparison of both
// packs.
import { remember } from '../../../collections/memo.js';
import { isContainer, type Json } from '../../../model/json.js';
import { byCodeUnit } from '../../../text/phrases.js';
import {
  asDecimal,
  compareDecimals,
  type Decimal,
  decimalBeside,
  decimalBetween,
  decimalOf,
} from '../evaluator/decimal.js';
import { valueText } from '../exact-numbers.js';
import type { FactCondition } from '../pack/pack.schema.js';
import type { Budget } from './budget.js';

export const ABSENT = 0;
/** A value that is present, equals no operand, and is not a decimal that a threshold could be compared with. */
export const OTHER = 1;

export interface Domain {
  /** Absent, the other value, the operands, and last the decimals in rising order. */
  values: (Json | undefined)[];
  /** By an operand's `valueText`. Operands that no comparison tells apart share an index. */
  indexOf: ReadonlyMap<string, number>;
  firstDecimal: number;
  /** By a threshold's text: the indexes that have its value, `end` excluded. */
  spans: ReadonlyMap<string, { start: number; end: number }>;
}

interface Operand {
  value: Json;
  /** The numbers of the lists of operands that it is in. */
  namedBy: number[];
}

/** `implied` are the values that the fact has when an enclosing fact equals an array or object operand. */
export function domainOf(comparisons: readonly FactCondition[], implied: readonly Json[], budget: Budget): Domain {
  const operands = new Map<string, Operand>();
  const thresholds = new Set<string>();
  function addOperand(value: Json): Operand {
    const text = valueText(value);
    budget.spend(text.length);
    return remember(operands, text, () => ({ value, namedBy: [] }));
  }
  // The references to one value set share a list.
  const lists = new Set<readonly Json[]>();
  for (const { operator, value } of comparisons) {
    if (operator === 'in') lists.add(value);
    else if (operator === 'equals' || operator === 'not-equals') lists.add([value]);
    else thresholds.add(value as string);
  }
  for (const [number, list] of [...lists].entries()) for (const item of list) addOperand(item).namedBy.push(number);
  implied.forEach(addOperand);

  const values: Domain['values'] = [undefined, otherValue(operands)];
  const indexOf = new Map<string, number>();
  const indexOfKind = new Map<string, number>();
  const decimalOperands = new Set<string>();
  for (const [text, { value, namedBy }] of [...operands].sort(([a], [b]) => byCodeUnit(a, b))) {
    if (thresholds.size > 0 && asDecimal(value)) {
      decimalOperands.add(value as string);
      continue;
    }
    // Arrays and objects stay apart, since a pointer into them may tell them apart.
    const kind = isContainer(value) ? text : namedBy.join();
    const index = remember(indexOfKind, kind, () => values.push(value) - 1);
    indexOf.set(text, index);
  }

  const firstDecimal = values.length;
  const spans = new Map<string, { start: number; end: number }>();
  const points = pointsOf([...new Set([...thresholds, ...decimalOperands])], budget);
  points.forEach(({ decimal, spellings }, at) => {
    const previous = points[at - 1]?.decimal;
    values.push((previous ? decimalBetween(previous, decimal) : decimalBeside(decimal, -1n)).text);
    const start = values.length;
    // Equality reads "5" and "5.0" as different strings, so a point needs each named spelling and one more.
    for (const text of spellings) if (decimalOperands.has(text)) indexOf.set(valueText(text), values.push(text) - 1);
    values.push(unnamedSpelling(decimal.text, decimalOperands));
    for (const text of spellings) spans.set(text, { start, end: values.length });
    if (at === points.length - 1) values.push(decimalBeside(decimal, 1n).text);
  });
  return { values, indexOf, firstDecimal, spans };
}

/** The distinct values among these decimals, in rising order. */
function pointsOf(texts: readonly string[], budget: Budget): { decimal: Decimal; spellings: string[] }[] {
  const points: { decimal: Decimal; spellings: string[] }[] = [];
  for (const text of texts) budget.spend(text.length);
  for (const decimal of texts.toSorted().map(decimalOf).sort(compareDecimals)) {
    const last = points.at(-1);
    if (last && compareDecimals(last.decimal, decimal) === 0) last.spellings.push(decimal.text);
    else points.push({ decimal, spellings: [decimal.text] });
  }
  return points;
}

function unnamedSpelling(text: string, named: ReadonlySet<string>): string {
  let spelling = text;
  while (named.has(spelling)) spelling += spelling.includes('.') ? '0' : '.0';
  return spelling;
}

/** Of the operands' own type where that is easy, so that the input looks like a real one. */
function otherValue(operands: ReadonlyMap<string, Operand>): Json {
  if (operands.has('true') !== operands.has('false')) return !operands.has('true');
  const isNumeric = [...operands.values()].some(({ value }) => typeof value === 'number');
  for (let attempt = 0; ; attempt++) {
    const value = isNumeric ? attempt : `other${attempt || ''}`;
    if (!operands.has(valueText(value))) return value;
  }
}
