// Redacts and shortens every string from a document before it enters the report, so that no format can forget to.

import { remembered } from '../collections/memo.js';
import { sameJson } from '../json/equal.js';
import { isObject, type Json } from '../model/json.js';
import type { DiagnosticDetails, Problem } from '../model/problem.js';
import type { Change, Cited, Diagnostic, DocumentReport, FieldChange } from '../model/report.js';
import { findCredential, REDACTED } from '../text/credentials.js';
import { grouped, safeText } from '../text/phrases.js';
import { innermostDifference, withoutSharedStart } from './narrow.js';

const MAX_NAME_LENGTH = 500;
const MAX_VALUE_LENGTH = 2000;
const MAX_PATH_LENGTH = 4096;
/** Room for a finding's rationale, repair and verification. */
const MAX_MESSAGE_LENGTH = 8000;
/** How many values of a changed field the report shows. */
const MAX_FIELD_VALUES = 500;
/** Limits nesting, since the size of indented JSON grows with the square of its depth. */
const MAX_VALUE_DEPTH = 32;

const safeLine = (text: string): string => safeText(text, MAX_VALUE_LENGTH);
const safePath = (text: string): string => safeText(text, MAX_PATH_LENGTH);
const safeMessage = (text: string): string => safeText(text, MAX_MESSAGE_LENGTH);
const safePlace = (cited: Cited): Cited => ({ ...cited, path: safePath(cited.path) });

type Details = Required<DiagnosticDetails>;

/** In the order in which a report has them. */
const SAFE_DETAILS: { [Name in keyof Details]: (value: Details[Name]) => Details[Name] } = {
  identity: safeLine,
  gone: safeLine,
  cited: safePlace,
  causes: (causes) => causes.map(safePlace),
  edit: (edit) => edit.split('\n').map(safeLine).join('\n'),
  suspect: (suspect) => suspect,
  statements: (statements) => statements.map(safeMembers),
  finding: safeMembers,
  decision: safeMembers,
  accept: safePath,
  drop: safePath,
  dismiss: safePath,
  resolve: safePath,
  detail: safeMessage,
};

/** All that a diagnostic takes from its problem. */
export function safeProblem(problem: Problem): Pick<Diagnostic, 'message' | 'pointer'> & DiagnosticDetails {
  const details = Object.entries(SAFE_DETAILS).flatMap(([name, safe]) => {
    const value = problem[name as keyof Details];
    return value === undefined || value === false ? [] : [[name, safe(value as never)]];
  });
  return { message: safeMessage(problem.message), pointer: safePath(problem.pointer), ...Object.fromEntries(details) };
}

function safeMembers<T extends Record<string, string | boolean | undefined>>(texts: T): T {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([name, text]) =>
      text === undefined ? [] : [[name, typeof text === 'string' ? safeLine(text) : text]],
    ),
  ) as T;
}

export function safeDocument(document: DocumentReport): DocumentReport {
  const { changes, unchecked, notes, graph, generated_by, source, findings } = document;
  const safeValue = valueSanitiser();
  return {
    ...document,
    changes: changes.map((change) => sanitisedChange(change, safeValue)),
    unchecked: unchecked.map(({ pointer, reason }) => ({
      pointer: safePath(pointer),
      reason: safeLine(reason),
    })),
    notes: notes.map(safeLine),
    ...(graph && {
      graph: {
        ...graph,
        nodes: graph.nodes.map((node) => ({ ...node, name: safeText(node.name, MAX_NAME_LENGTH) })),
        edges: graph.edges.map((edge) => ({ ...edge, label: safeText(edge.label, MAX_NAME_LENGTH) })),
      },
    }),
    ...(generated_by !== undefined && { generated_by: safeValue(generated_by) }),
    ...(source !== undefined && { source: safeValue(source) }),
    ...(findings && { findings: findings.map((finding) => safeValue(finding)) }),
  };
}

export function safeChange(change: Change): Change {
  return sanitisedChange(change, valueSanitiser());
}

function sanitisedChange(change: Change, safeValue: SafeValue): Change {
  return {
    ...change,
    name: safeText(change.name, MAX_NAME_LENGTH),
    identity: change.identity && safeLine(change.identity),
    ...(change.note !== undefined && { note: safeLine(change.note) }),
    ...(change.finding && { finding: safeMembers(change.finding) }),
    fields: change.fields.map((field) => safeField(field, safeValue)),
  };
}

function safeField(change: FieldChange, safeValue: SafeValue): FieldChange {
  const whole = cappedField(change, safeValue);
  if (change.before === undefined || !sameJson(whole.before, whole.after)) return whole;
  // Both sides look equal here, because the difference was cut off or redacted.
  const inner = innermostDifference(change);
  const part = cappedField(inner, safeValue);
  if (!sameJson(part.before, part.after)) return part;
  if (part.before === REDACTED) return whole;
  const tail = cappedField(withoutSharedStart(inner), safeValue);
  return sameJson(tail.before, tail.after) ? whole : tail;
}

function cappedField(change: FieldChange, safeValue: SafeValue): FieldChange {
  const { field, before, after } = change;
  return {
    ...change,
    field: safeText(field, MAX_NAME_LENGTH),
    ...(before !== undefined && { before: safeValue(before, MAX_FIELD_VALUES, field) }),
    ...(after !== undefined && { after: safeValue(after, MAX_FIELD_VALUES, field) }),
  };
}

/** `name` is the name of the member that holds the value. */
type SafeValue = (value: Json, maxValues?: number, name?: string) => Json;

/** A sample value, used to test whether a member's name, such as `password`, marks its value as a secret. */
const ANY_SECRET = 'q7Rw2Lx9';

/** A hash or a finding's id. It holds no secret and does not repeat, so it is neither searched nor cached. */
const DIGEST = /^(?:sha256:[0-9a-f]{64}|F-[0-9a-f]{16})$/;

/** Make one for each document. It caches results, because names and strings repeat within a document. */
function valueSanitiser(): SafeValue {
  const safeName = remembered((name: string) => safeText(name, MAX_NAME_LENGTH));
  const safeString = remembered(safeLine);
  const isAssignment = (name: string, text: string): boolean =>
    findCredential(`${name.slice(-MAX_NAME_LENGTH)}="${text}"`) !== null;
  const mayHoldSecret = remembered((name: string) => isAssignment(name, ANY_SECRET));
  let valuesLeft = 0;

  /** Members come out sorted, so that a document's key order makes no difference to the report. */
  function visit(value: Json, depth: number): Json {
    valuesLeft--;
    if (typeof value === 'string') return DIGEST.test(value) ? value : safeString(value);
    if (depth === MAX_VALUE_DEPTH && typeof value === 'object' && value !== null) return '…';
    if (Array.isArray(value)) {
      const items: Json[] = [];
      for (const item of value) if (valuesLeft > 0) items.push(visit(item, depth + 1));
      return items.length === value.length ? items : [...items, `… ${grouped(value.length - items.length)} more`];
    }
    if (!isObject(value)) return value;
    const members: Record<string, Json> = {};
    let omitted = 0;
    for (const name of Object.keys(value).sort()) {
      const member = value[name];
      if (member === undefined) continue;
      if (valuesLeft > 0) setMember(members, safeName(name), visitMember(name, member, depth + 1));
      else omitted++;
    }
    if (omitted > 0) members['…'] = `${grouped(omitted)} more`;
    return members;
  }

  /** `"password": "…"` is a credential, though neither the name nor the value looks like one alone. */
  function visitMember(name: string, value: Json, depth: number): Json {
    const safe = visit(value, depth);
    return typeof safe === 'string' && mayHoldSecret(name) && isAssignment(name, safe) ? REDACTED : safe;
  }

  return (value, maxValues = Infinity, name = '') => {
    valuesLeft = maxValues;
    return visitMember(name, value, 0);
  };
}

/** Assignment is far quicker than `Object.fromEntries`, but would take `__proto__` for the prototype. */
function setMember(object: Record<string, Json>, name: string, value: Json): void {
  if (name === '__proto__') Object.defineProperty(object, name, { value, enumerable: true, configurable: true });
  else object[name] = value;
}
