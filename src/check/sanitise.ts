// Every string from a document is redacted and shortened here before it enters the report, whatever its format did.
import { remembered } from '../collections/memo.js';
import { sameJson } from '../json/equal.js';
import { isObject, type Json } from '../model/json.js';
import type { Change, Diagnostic, DocumentReport, FieldChange } from '../model/report.js';
import { findCredential } from '../text/credentials.js';
import { grouped, safeText } from '../text/phrases.js';
import { fromFirstDifference, innermostDifference } from './narrow.js';

const MAX_NAME = 500;
const MAX_VALUE = 2000;
const MAX_PATH = 4096;
/** Room for a finding's rationale, repair and verification. */
const MAX_MESSAGE = 8000;
/** A changed field shows this many of its values; the document itself has the rest. */
const MAX_FIELD_VALUES = 500;
/** Written out with its indentation, a value grows with the square of its depth. */
const MAX_VALUE_DEPTH = 32;

export function safeDiagnostic(diagnostic: Diagnostic): Diagnostic {
  const { message, pointer, identity, cited, statements, finding, decision, accept, dismiss, detail } = diagnostic;
  return {
    ...diagnostic,
    message: safeText(message, MAX_MESSAGE),
    pointer: safeText(pointer, MAX_PATH),
    ...(identity !== undefined && { identity: safeText(identity, MAX_VALUE) }),
    ...(cited && { cited: { ...cited, path: safeText(cited.path, MAX_PATH) } }),
    ...(statements && { statements: statements.map(safeMembers) }),
    ...(finding && { finding: safeMembers(finding) }),
    ...(decision && { decision: safeMembers(decision) }),
    ...(accept !== undefined && { accept: safeText(accept, MAX_PATH) }),
    ...(dismiss !== undefined && { dismiss: safeText(dismiss, MAX_PATH) }),
    ...(detail !== undefined && { detail: safeText(detail, MAX_MESSAGE) }),
  };
}

function safeMembers<T extends Record<string, string | undefined>>(texts: T): T {
  return Object.fromEntries(
    Object.entries(texts).flatMap(([name, text]) => (text === undefined ? [] : [[name, safeText(text, MAX_VALUE)]])),
  ) as T;
}

export function safeDocument(document: DocumentReport): DocumentReport {
  const { changes, unchecked, notes, graph, generated_by, source, findings } = document;
  const safeValue = valueGuard();
  return {
    ...document,
    changes: changes.map((change) => guardedChange(change, safeValue)),
    unchecked: unchecked.map(({ pointer, reason }) => ({
      pointer: safeText(pointer, MAX_PATH),
      reason: safeText(reason, MAX_VALUE),
    })),
    notes: notes.map((note) => safeText(note, MAX_VALUE)),
    ...(graph && {
      graph: {
        ...graph,
        nodes: graph.nodes.map((node) => ({ ...node, name: safeText(node.name, MAX_NAME) })),
        edges: graph.edges.map((edge) => ({ ...edge, label: safeText(edge.label, MAX_NAME) })),
      },
    }),
    ...(generated_by !== undefined && { generated_by: safeValue(generated_by) }),
    ...(source !== undefined && { source: safeValue(source) }),
    ...(findings && { findings: findings.map((finding) => safeValue(finding)) }),
  };
}

export function safeChange(change: Change): Change {
  return guardedChange(change, valueGuard());
}

function guardedChange(change: Change, safeValue: SafeValue): Change {
  return {
    ...change,
    name: safeText(change.name, MAX_NAME),
    identity: change.identity && safeText(change.identity, MAX_VALUE),
    ...(change.note !== undefined && { note: safeText(change.note, MAX_VALUE) }),
    ...(change.finding && { finding: safeMembers(change.finding) }),
    fields: change.fields.map((field) => safeField(field, safeValue)),
  };
}

function safeField(change: FieldChange, safeValue: SafeValue): FieldChange {
  const whole = cappedField(change, safeValue);
  if (change.before === undefined || !sameJson(whole.before, whole.after)) return whole;
  // The difference lies past a cap, or in a credential.
  const inner = innermostDifference(change);
  const part = cappedField(inner, safeValue);
  if (!sameJson(part.before, part.after)) return part;
  if (part.before === REDACTED) return whole;
  const late = cappedField(fromFirstDifference(inner), safeValue);
  return sameJson(late.before, late.after) ? whole : late;
}

function cappedField(change: FieldChange, safeValue: SafeValue): FieldChange {
  const { field, before, after } = change;
  return {
    ...change,
    field: safeText(field, MAX_NAME),
    ...(before !== undefined && { before: safeValue(before, MAX_FIELD_VALUES, field) }),
    ...(after !== undefined && { after: safeValue(after, MAX_FIELD_VALUES, field) }),
  };
}

/** `name` is that of the member that holds the value. */
type SafeValue = (value: Json, most?: number, name?: string) => Json;

const REDACTED = '[redacted]';

/** Stands for a secret, to ask whether a member's name makes its value one. */
const ANY_SECRET = 'q7Rw2Lx9';

/** For the values of one document, whose names and words repeat, so that each is searched once. */
function valueGuard(): SafeValue {
  const safeName = remembered((name: string) => safeText(name, MAX_NAME));
  const safeString = remembered((text: string) => safeText(text, MAX_VALUE));
  const isAssignment = (name: string, text: string): boolean =>
    findCredential(`${name.slice(-MAX_NAME)}="${text}"`) !== null;
  const mayHoldSecret = remembered((name: string) => isAssignment(name, ANY_SECRET));
  let room = 0;

  /** Members come out sorted, so that a document's key order makes no difference to the report. */
  function visit(value: Json, depth: number): Json {
    room--;
    if (typeof value === 'string') return safeString(value);
    if (depth === MAX_VALUE_DEPTH && typeof value === 'object' && value !== null) return '…';
    if (Array.isArray(value)) {
      const items: Json[] = [];
      for (const item of value) if (room > 0) items.push(visit(item, depth + 1));
      return items.length === value.length ? items : [...items, `… ${grouped(value.length - items.length)} more`];
    }
    if (!isObject(value)) return value;
    const members: Record<string, Json> = {};
    let omitted = 0;
    for (const name of Object.keys(value).sort()) {
      const member = value[name];
      if (member === undefined) continue;
      if (room > 0) setMember(members, safeName(name), visitMember(name, member, depth + 1));
      else omitted++;
    }
    if (omitted > 0) members['…'] = `${grouped(omitted)} more`;
    return members;
  }

  /** A member such as `"password": "…"` is an assignment, though neither of its strings is one. */
  function visitMember(name: string, value: Json, depth: number): Json {
    const safe = visit(value, depth);
    return typeof safe === 'string' && mayHoldSecret(name) && isAssignment(name, safe) ? REDACTED : safe;
  }

  return (value, most = Infinity, name = '') => {
    room = most;
    return visitMember(name, value, 0);
  };
}

/** Assignment is far quicker than `Object.fromEntries`, but would take `__proto__` for the prototype. */
function setMember(object: Record<string, Json>, name: string, value: Json): void {
  if (name === '__proto__') Object.defineProperty(object, name, { value, enumerable: true, configurable: true });
  else object[name] = value;
}
