import { stepsOf, valueAt } from '../../../json/pointer.js';
import { isObject, type Json } from '../../../model/json.js';
import type { Fault } from '../../../model/problem.js';

/** The members that identify a row when its key and position change, best first. */
const LABELS = ['external_id', 'fully_qualified_name', 'repository_path', 'path', 'scope', 'name', 'statement'];

/** Identifies a problem in one member of a row, so that it can be matched with the same problem at the base. */
export function memberFault(document: Json, pointer: string, kind: string): Fault {
  const steps = stepsOf(pointer) ?? [];
  const row = valueAt(document, steps.slice(0, 2));
  const label = isObject(row) ? LABELS.map((member) => row[member]).find((text) => typeof text === 'string') : '';
  const members = steps.filter((step) => !/^\d+$/.test(step));
  return { item: `${steps[0]}\0${label ?? ''}`, part: `${kind}\0${members.join('/')}` };
}
