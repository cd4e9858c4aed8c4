// Reads a findings document that may still lack hashes and ids.
import { levelOf } from '../../check/rules.js';
import { citedPath, type Entry, type Findings } from '../../formats/findings/document.js';
import { explainLayout, explainMiss } from '../../formats/findings/explain.js';
import type { Anchor } from '../../formats/findings/findings.schema.js';
import { Inquiry } from '../../formats/findings/inquiry.js';
import { parseFindings } from '../../formats/findings/parse.js';
import { rehydrate } from '../../formats/findings/rehydrate.js';
import { rejectUnresolved } from '../../formats/findings/reject.js';
import type { Doc, Side } from '../../model/format.js';
import { isObject, type Json, type JsonObject } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import { quote } from '../../text/phrases.js';

const NO_HASH = `sha256:${'0'.repeat(64)}`;
const NO_ID = `F-${'0'.repeat(16)}`;

export interface Draft {
  /** Has a stand-in for each missing hash and id. Null when it is too broken to read. */
  doc: Doc<Findings> | null;
  /** The pointers of the anchors that have no hash. */
  unhashed: ReadonlySet<string>;
  /** The `finding_id` of each finding that has one, well formed or not, by the finding's pointer. */
  writtenIds: ReadonlyMap<string, string>;
  /** The errors that working out hashes and ids does not put right. */
  errors: Problem[];
}

function objectsIn(parent: Json, member: string): [number, JsonObject][] {
  const list = isObject(parent) ? parent[member] : null;
  return Array.isArray(list) ? [...list.entries()].filter((row): row is [number, JsonObject] => isObject(row[1])) : [];
}

export function readDraft(file: Omit<Doc<Findings>, 'data'>, { settings }: Side): Draft {
  const value = structuredClone(file.json.value);
  const unhashed = new Set<string>();
  const writtenIds = new Map<string, string>();
  for (const [index, finding] of objectsIn(value, 'findings')) {
    const { finding_id } = finding;
    if (typeof finding_id === 'string' && finding_id !== '') writtenIds.set(`/findings/${index}`, finding_id);
    if (typeof finding_id !== 'string' || !/^F-[0-9a-f]{16}$/.test(finding_id)) finding.finding_id = NO_ID;
    for (const [at, anchor] of objectsIn(finding, 'anchors')) {
      if ((anchor.hash ?? '') !== '') continue;
      anchor.hash = NO_HASH;
      unhashed.add(`/findings/${index}/anchors/${at}`);
    }
  }
  const { data, problems } = parseFindings({ ...file.json, value });
  const errors = problems.filter(
    (problem) => levelOf(problem, settings) === 'error' && !problem.pointer.endsWith('/finding_id'),
  );
  return { doc: data ? { ...file, data } : null, unhashed, writtenIds, errors };
}

/** The document with the hashes of the `unhashed` anchors worked out, and a problem for each that selects nothing. */
export async function withHashes(
  doc: Doc<Findings>,
  unhashed: ReadonlySet<string>,
  side: Side,
): Promise<{ doc: Doc<Findings>; errors: Problem[] }> {
  const inquiry = new Inquiry(side, new Set());
  const failures = new Map<string, string>();
  async function hashed(anchor: Anchor, pointer: string): Promise<Anchor> {
    if (!unhashed.has(pointer)) return anchor;
    const selected = await hashOf(doc, anchor, inquiry);
    if ('hash' in selected) return { ...anchor, hash: selected.hash };
    failures.set(pointer, selected.why);
    return anchor;
  }
  async function filled({ finding, pointer }: Entry): Promise<Entry> {
    const anchors = await Promise.all(finding.anchors.map((anchor, at) => hashed(anchor, `${pointer}/anchors/${at}`)));
    return { finding: { ...finding, anchors }, pointer };
  }
  const entries = await Promise.all(doc.data.entries.map(filled));
  const errors = [...unhashed]
    .filter((pointer) => failures.has(pointer))
    .map((pointer) => ({
      rule: 'anchor/out-of-range',
      message: `${failures.get(pointer)} Correct the anchor, or have \`evidence-check anchor\` write it.`,
      pointer,
    }));
  return { doc: { ...doc, data: { ...doc.data, entries } }, errors };
}

async function hashOf(
  doc: Doc<Findings>,
  anchor: Anchor,
  inquiry: Inquiry,
): Promise<{ hash: string } | { why: string }> {
  const path = citedPath(doc, anchor);
  if (path === null) return rejectUnresolved(doc, anchor, inquiry);
  const there = await rehydrate(inquiry.tree, path, anchor);
  if (there.state === 'found') return there;
  const fault =
    there.state === 'unreadable' ? `The file ${quote(path)} ${there.unreadable}.` : explainMiss(path, there, inquiry);
  const layout = await explainLayout({ anchor, path }, inquiry);
  return { why: layout === null ? fault : `${fault} ${layout}` };
}
