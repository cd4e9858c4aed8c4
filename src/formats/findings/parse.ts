import type { ErrorObject } from 'ajv';
import { checkShape, otherVersion } from '../../json/shape.js';
import { describeValue, placeName } from '../../json/shape-message.js';
import type { Parsed } from '../../model/document.js';
import type { ParsedJson } from '../../model/json.js';
import type { Problem } from '../../model/problem.js';
import type { FindingRow, Findings } from './document.js';
import { deriveId } from './finding-id.js';
import { validateFindings } from './findings.generated.cjs';
import type { FindingsFile } from './findings.schema.js';
import { credentialProblems, repeatProblems } from './shared-checks.js';
import { repeatedRules, unknownRules } from './taxonomy.js';

/** Parsing is shared by every path that has these bytes, so it cannot name one. */
const REFRESH = '`evidence-check refresh` on this file';

/** A part that can be left out when it is malformed, so that the rest is still checked. */
const SEPARABLE_PART = /^\/(?:findings\/\d+|taxonomy|source)(?=\/|$)/;

export function parseFindings({ value }: ParsedJson): Parsed<Findings> {
  const credentials = credentialProblems(value);
  const version = otherVersion(value, 'evidence-check.findings/1');
  if (version) return { problems: [version, ...credentials] };

  const { problems: shape, isSound } = checkShape(validateFindings, value, { explain });
  const file = value as FindingsFile;
  if (!isSound(['sources']) || !Array.isArray(file.findings)) return { problems: [...shape, ...credentials] };

  const malformed = new Set(shape.filter(spoilsItsPart).map(({ pointer }) => SEPARABLE_PART.exec(pointer)?.[0]));
  const sources = file.sources ?? [];
  const rows = file.findings
    .map((finding, index) => ({ finding, pointer: `/findings/${index}` }))
    .filter(({ pointer }) => !malformed.has(pointer));
  const taxonomy = malformed.has('/taxonomy') ? null : (file.taxonomy ?? null);
  const inline = typeof taxonomy === 'string' ? null : taxonomy;
  const sourceNames = sources.map(({ name }) => name);
  return {
    data: {
      revision: malformed.has('/source') ? null : (file.source?.revision.toLowerCase() ?? null),
      taxonomy,
      sources: new Map(sources.toReversed().map(({ name, path }) => [name, path])),
      rows,
    },
    problems: [
      shape,
      credentials,
      repeatProblems(sourceNames, '/sources', 'name', 'source'),
      idProblems(rows),
      inline ? repeatedRules(inline, '/taxonomy') : [],
      inline ? unknownRules(rows, inline) : [],
    ].flat(),
  };
}

/** A stray member harms nothing, unless it misspells a required one or may change what an anchor selects. */
function spoilsItsPart({ onName, level, pointer }: Problem): boolean {
  return !onName || level === 'error' || /^\/findings\/\d+\/anchors\//.test(pointer);
}

function explain(error: ErrorObject): string | undefined {
  const place = placeName(error);
  const { keyword, instancePath, params, data } = error;
  const member =
    keyword === 'required' ? params.missingProperty : instancePath.slice(instancePath.lastIndexOf('/') + 1);
  if (keyword === 'required' && (member === 'hash' || member === 'finding_id')) {
    return `${place} lacks the required member "${member}". Run ${REFRESH} to work it out.`;
  }
  if (keyword === 'pattern' && (member === 'hash' || member === 'finding_id')) {
    return `${place} is ${describeValue(data)}; expected ${error.parentSchema?.title}. Remove it, and run ${REFRESH} to work it out.`;
  }
  if (member === 'model' && (keyword === 'required' || data === null)) {
    return 'generated_by names no "model", which is required when a finding\'s origin is MODEL. Add the name of the model.';
  }
  if (keyword === 'minItems' && member === 'anchors') {
    return `${place} is empty, which only the status INSUFFICIENT_EVIDENCE allows. Add an anchor from \`evidence-check anchor PATH:START-END\`, or use that status and say what is missing.`;
  }
  if (keyword === 'minItems' && member === 'missing_information') {
    return `${place} is empty, and the status is INSUFFICIENT_EVIDENCE. Add a "field" that the rule needs, with a "description" of what is missing.`;
  }
  return undefined;
}

function idProblems(rows: readonly FindingRow[]): Problem[] {
  const problems: Problem[] = [];
  const firstWithId = new Map<string, string>();
  for (const { finding, pointer } of rows) {
    const identity = finding.finding_id;
    const tell = (rule: string, message: string): void => {
      problems.push({
        rule,
        message,
        pointer: `${pointer}/finding_id`,
        identity,
        fault: { item: identity, part: rule },
      });
    };
    const derived = deriveId(finding);
    const earlier = firstWithId.get(derived);
    if (earlier === undefined) firstWithId.set(derived, pointer);
    if (identity !== derived) {
      const message = `The finding_id is ${identity}, and its rule, evidence and occurrence give ${derived}. Write that id, or run ${REFRESH}.`;
      tell('findings/id-mismatch', message);
    }
    if (earlier !== undefined) {
      const message = `The finding at ${earlier} has the same rule and evidence, so both have the id ${derived}. Remove one, or give this one another "occurrence" and run ${REFRESH}.`;
      tell('reference/duplicate', message);
    }
  }
  return problems;
}
