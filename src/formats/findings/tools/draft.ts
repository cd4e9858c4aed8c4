// Reads a findings document that may still lack hashes and ids.

import { readExcerpt } from '../../../citations/excerpt.js';
import { describeUnreadable } from '../../../citations/words/file.js';
import type { Doc } from '../../../model/document.js';
import { isObject, type Json, type JsonObject } from '../../../model/json.js';
import type { Problem } from '../../../model/problem.js';
import type { Side } from '../../../model/side.js';
import { citedPath, type FindingRow, type Findings, placeIn } from '../document.js';
import type { Anchor } from '../findings.schema.js';
import { parseFindings } from '../parse.js';
import { Rejections } from '../reject.js';

const NO_HASH = `sha256:${'0'.repeat(64)}`;
const NO_ID = `F-${'0'.repeat(16)}`;

export interface Draft {
  /** Has a placeholder for each missing hash and id. Null when it is too broken to read. */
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

export function readDraft(file: Omit<Doc<Findings>, 'data'>, isError: (problem: Problem) => boolean): Draft {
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
  const errors = problems.filter((problem) => isError(problem) && !problem.pointer.endsWith('/finding_id'));
  return {
    doc: data ? { path: file.path, root: file.root, json: file.json, data } : null,
    unhashed,
    writtenIds,
    errors,
  };
}

/** The document with the hashes of the `unhashed` anchors worked out, and a problem for each that selects nothing. */
export async function withHashes(
  doc: Doc<Findings>,
  unhashed: ReadonlySet<string>,
  side: Side,
): Promise<{ doc: Doc<Findings>; errors: Problem[] }> {
  const failing = new Map<string, Anchor>();
  async function hashed(anchor: Anchor, pointer: string): Promise<Anchor> {
    if (!unhashed.has(pointer)) return anchor;
    const path = citedPath(doc, anchor);
    const there = path === null ? null : await readExcerpt(side.tree, placeIn(path, anchor));
    if (there?.state === 'found') return { ...anchor, hash: there.hash };
    failing.set(pointer, anchor);
    return anchor;
  }
  async function filled({ finding, pointer }: FindingRow): Promise<FindingRow> {
    const anchors = await Promise.all(finding.anchors.map((anchor, at) => hashed(anchor, `${pointer}/anchors/${at}`)));
    return { finding: { ...finding, anchors }, pointer };
  }
  const rows = await Promise.all(doc.data.rows.map(filled));
  const rejections = new Rejections(doc, side, []);
  const errors: Problem[] = [];
  for (const pointer of [...unhashed].filter((one) => failing.has(one))) {
    const rejection = await rejections.of(failing.get(pointer) as Anchor);
    const why = 'why' in rejection ? rejection.why : describeUnreadable(rejection.path, rejection.unreadable);
    const message = `${why} Correct the anchor, or have \`evidence-check anchor\` write it.`;
    errors.push({ rule: 'anchor/out-of-range', message, pointer });
  }
  return { doc: { ...doc, data: { ...doc.data, rows } }, errors };
}
