import type { Doc, Side, Verification, VerifyContext } from '../../model/format.js';
import { isObject } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import { resolvePath } from '../../text/paths.js';
import { quote } from '../../text/phrases.js';
import { abandonedSearch, anchorProblem } from './anchor-problem.js';
import { detectedProblems } from './detected.js';
import type { Findings } from './document.js';
import type { Taxonomy, TaxonomyRule } from './findings.schema.js';
import { taxonomyFormat } from './index.js';
import { judgeAnchors } from './judge.js';
import { rulesById, unknownRules } from './taxonomy.js';

export async function verifyFindings(doc: Doc<Findings>, context: VerifyContext<Findings>): Promise<Verification> {
  const [{ taxonomy, ...ofTaxonomy }, judged] = await Promise.all([
    checkTaxonomy(doc, context.side),
    judgeAnchors(doc, context),
  ]);
  const rules = rulesById(taxonomy);
  const failing = judged
    .flatMap(({ finding: { finding_id }, anchors }) =>
      anchors.flatMap((anchor) => [anchorProblem(doc, finding_id, anchor), abandonedSearch(finding_id, anchor)]),
    )
    .filter((one) => one !== null);
  return {
    problems: [
      ofTaxonomy.problems,
      failing.map(({ problem }) => problem),
      await detectedProblems(doc, judged, rules, context),
    ].flat(),
    unchecked: ofTaxonomy.unchecked.concat(failing.flatMap(({ unchecked }) => unchecked ?? [])),
    provenance: provenanceOf(doc, rules),
  };
}

export function verifyFindingsAlone(doc: Doc<Findings>): Verification {
  const { taxonomy, entries } = doc.data;
  const reason =
    'The anchor was not checked: no other file is read. Run `evidence-check validate` on this file to check it.';
  const anchors = entries.flatMap(({ finding, pointer }) =>
    finding.anchors.map((_, index) => ({ pointer: `${pointer}/anchors/${index}`, reason })),
  );
  const isInFile = typeof taxonomy === 'string';
  return {
    problems: [],
    unchecked: isInFile ? [rulesUnchecked('no other file is read'), ...anchors] : anchors,
    provenance: provenanceOf(doc, rulesById(isInFile ? null : taxonomy)),
  };
}

/** The repository path of the document's taxonomy file; null when it names none inside the repository. */
export function taxonomyPath({ root, data }: Doc<Findings>, { tree }: Side): string | null {
  if (typeof data.taxonomy !== 'string') return null;
  // The projects of a monorepo often share one taxonomy, outside all their roots.
  const paths = [resolvePath(root, data.taxonomy), resolvePath('', data.taxonomy)];
  return paths.find((path) => path !== null && tree.kind(path) !== 'missing') ?? paths[0] ?? null;
}

/** An inline taxonomy was applied when the document was parsed. */
export async function checkTaxonomy(
  doc: Doc<Findings>,
  side: Side,
): Promise<Verification & { taxonomy: Taxonomy | null }> {
  const { taxonomy: written, entries } = doc.data;
  if (typeof written !== 'string') return { taxonomy: written, problems: [], unchecked: [] };
  const path = taxonomyPath(doc, side);
  const file = path === null ? { unusable: 'is outside the repository' } : await side.load(path, taxonomyFormat);
  if ('data' in file) return { taxonomy: file.data, problems: unknownRules(entries, file.data), unchecked: [] };
  const problem: Problem = {
    rule: 'reference/unusable',
    message: `The taxonomy file ${quote(path ?? written)} ${file.unusable}. Correct the path or that file, or write the taxonomy here as an object.`,
    pointer: '/taxonomy',
    fault: { item: 'taxonomy', part: written },
  };
  return { taxonomy: null, problems: [problem], unchecked: [rulesUnchecked('its file cannot be used')] };
}

function rulesUnchecked(because: string): Unchecked {
  return { pointer: '/taxonomy', reason: `The findings were not checked against the taxonomy: ${because}.` };
}

function provenanceOf(doc: Doc<Findings>, rules: ReadonlyMap<string, TaxonomyRule>): Verification['provenance'] {
  const { generated_by = null, source = null } = isObject(doc.json.value) ? doc.json.value : {};
  const findings = doc.data.entries.map(({ finding }) => {
    const { finding_id, rule_id, taxonomy_version, severity, status, origin, anchors } = finding;
    const rule_version = rules.get(rule_id)?.version ?? null;
    return { finding_id, rule_id, rule_version, taxonomy_version, severity, status, origin, anchors };
  });
  return { generated_by, source, findings };
}
