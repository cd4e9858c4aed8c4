// `import`: scanners' SARIF files and the document so far, to the new document.
import { encode } from '../../../json/decode.js';
import { sameJson } from '../../../json/equal.js';
import { measure } from '../../../json/limits.js';
import type { Doc } from '../../../model/document.js';
import { CannotRun } from '../../../model/errors.js';
import type { Json, ParsedJson } from '../../../model/json.js';
import type { FileChange } from '../../../model/repair.js';
import { MAX_FILE_BYTES } from '../../../model/snapshot.js';
import type { SarifImport } from '../../../model/tools.js';
import { pathFrom, resolvePath } from '../../../text/paths.js';
import { quote } from '../../../text/phrases.js';
import type { Findings } from '../document.js';
import type { FindingsFile } from '../findings.schema.js';
import { taxonomyOf } from '../taxonomy.js';
import { currentFindings } from './current.js';
import { expectRulesIn, generatedBy, mergedRules } from './header.js';
import { allRunsOf, runsOf } from './log.js';
import { type Merged, merge, scannersOf } from './merge.js';
import { updateReviews } from './reviews.js';
import type { Run } from './sarif.schema.js';
import { readScans } from './scanned-code.js';
import { summaryOf } from './summary.js';

export async function importSarif(request: SarifImport<Findings>): Promise<{ files: FileChange[]; summary: string[] }> {
  const { path, root, existing, side, removes } = request;
  const remedy = 'Fix the cause and scan again, or pass --incomplete to import what it found and remove nothing.';
  const runs = request.logs.flatMap((read) => (removes === 'none' ? allRunsOf(read()) : runsOf(read(), remedy)));
  const sources = sourcesOf(existing, runs);
  const { scans, code, notes } = await readScans(runs, sources, request);
  const before = (existing?.json.value ?? null) as FindingsFile | null;
  const taxonomy = existing ? await taxonomyOf(existing, side) : { version: '1', rules: [] };
  if (taxonomy === null) {
    throw new CannotRun(`The taxonomy of ${quote(path)} cannot be used. \`evidence-check validate\` says why.`);
  }
  const scanners = scannersOf(scans);
  const replaceable = (before?.findings ?? []).filter(
    ({ origin, scanner }) => origin === 'EXTERNAL_VALIDATOR' && (!scanner || scanners.has(scanner)),
  );
  const drafts = scans.flatMap((scan) => scan.drafts);
  const current = existing && (await currentFindings(existing, replaceable, side, { code, drafts }));
  const merging = { taxonomyVersion: taxonomy.version, removes, code };
  const merged = await merge(before?.findings ?? [], current?.findings ?? new Map(), scans, merging);

  const taxonomyFile = typeof before?.taxonomy === 'string' ? before.taxonomy : null;
  if (taxonomyFile) expectRulesIn(taxonomy, taxonomyFile, merged);
  const earlier = { rules: taxonomy.rules, findings: before?.findings ?? [] };
  // The work tree has no commit of its own, and HEAD would change the document with every commit.
  const hasOlder =
    merged.others.length > 0 || merged.again.some(({ earlier, isReported }) => !earlier.stands && !isReported);
  const source = code.commit ? { revision: code.commit } : hasOlder ? before?.source : undefined;
  const declared = withNewSources(before, merged, sources, root);
  const after: FindingsFile = {
    ...(before?.$schema && { $schema: before.$schema }),
    schema: 'evidence-check.findings/1',
    generated_by: generatedBy(before, merged, scans),
    ...(source && { source }),
    taxonomy: taxonomyFile ?? { ...taxonomy, rules: mergedRules(earlier, merged) },
    ...(declared && { sources: declared }),
    findings: merged.findings,
  };
  const bytes = bytesOf(after, path, existing?.json);
  const saved = existing && encode(existing.json.text, existing.json.encoding);
  const document = { path, root, tree: code, history: side.history, revision: source?.revision ?? null };
  const reviews = await updateReviews(merged, current?.disposable ?? [], document);
  return {
    files: [...(bytes ? [{ path, before: saved, after: bytes }] : []), ...reviews.files],
    summary: summaryOf(path, merged, scans, [...notes, ...reviews.notes]),
  };
}

/** The repository path of each source that the document or an exported run names. The document wins a clash. */
function sourcesOf(doc: Doc<Findings> | null, runs: readonly Run[]): Map<string, string> {
  const exported = runs.flatMap((run) => run.properties?.evidenceCheck?.sources ?? []);
  const sources = new Map(exported.map(({ name, path }) => [name, path]));
  for (const [name, path] of doc?.data.sources ?? []) sources.set(name, resolvePath(doc?.root ?? '', path) ?? path);
  return sources;
}

function withNewSources(
  before: FindingsFile | null,
  { findings }: Merged,
  sources: ReadonlyMap<string, string>,
  root: string,
): FindingsFile['sources'] {
  const names = new Set(
    findings.flatMap(({ anchors }) => anchors.flatMap((one) => (one.kind === 'text' ? one.source : []))),
  );
  for (const { name } of before?.sources ?? []) names.delete(name);
  const added = [...sources].filter(([name]) => names.has(name));
  if (added.length === 0) return before?.sources;
  return [...(before?.sources ?? []), ...added.map(([name, path]) => ({ name, path: pathFrom(root, path) }))];
}

/** Null when the document says this already. Otherwise it keeps the file's indentation, line ends and encoding. */
function bytesOf(document: FindingsFile, path: string, saved: ParsedJson | undefined): Buffer | null {
  if (saved && sameJson(saved.value, document as Json)) return null;
  const [, lineEnd = '\n', indent = '  '] = /(\r?\n)([ \t]+)/.exec(saved?.text ?? '') ?? [];
  const text = JSON.stringify(document, null, indent);
  const bytes = encode(
    lineEnd === '\n' ? `${text}\n` : `${text}\n`.replaceAll('\n', lineEnd),
    saved?.encoding ?? 'utf-8',
  );
  if (bytes.length > MAX_FILE_BYTES || 'exceeds' in measure(text)) {
    throw new CannotRun(`${quote(path)} would be too large to check. Import fewer results into each document.`);
  }
  return bytes;
}
