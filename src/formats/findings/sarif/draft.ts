// What one result of a scan says, as a finding that has no id yet.
import { sha256 } from '../../../json/canonical.js';
import type { Place } from '../../../model/citation.js';
import type { Snapshot } from '../../../model/snapshot.js';
import { findCredential } from '../../../text/credentials.js';
import { pathFrom } from '../../../text/paths.js';
import type { Finding, TaxonomyRule } from '../findings.schema.js';
import { definitionAt } from '../syntax.js';
import type { Location } from './locate.js';
import { messageText } from './message.js';
import { type FoundRule, severityOf } from './rules.js';
import type { Result, Rule, Run } from './sarif.schema.js';
import { documentText, isAboutSecrets, secretHider } from './secrets.js';

const MAX_NAME_LENGTH = 300;
/** A rule's help is repeated in each of its findings only when it is this short. */
const MAX_HELP_LENGTH = 300;
const MAX_LINE_SEARCHED = 2000;

/** A finding, with the places in the repository that its anchors cite. */
export interface Placed {
  finding: Finding;
  places: readonly Place[];
}

export interface Draft extends Placed {
  /** The taxonomy takes each rule from only one of its results, so it is worded on demand. */
  rule(): TaxonomyRule;
  /** Orders the results of one line. */
  column: number;
}

export interface Scanner {
  name: string;
  version: string;
  /** The name, with the run's category: one tool may scan each language or folder in a run of its own. */
  key: string;
  /** All its findings share these. */
  noRepair: string;
  verification: Finding['verification'];
}

const nameText = (text: string): string => documentText(text.replace(/\s+/g, ' ').trim(), MAX_NAME_LENGTH);

export function scannerOf({ tool: { driver }, automationDetails }: Run): Scanner {
  const name = nameText(driver.name) || 'unknown';
  const id = automationDetails?.id ?? '';
  // What follows the last slash names one run, and differs from scan to scan (3.17.3).
  const category = nameText(id.slice(0, Math.max(id.lastIndexOf('/'), 0)));
  const version = nameText(driver.version ?? driver.semanticVersion ?? '') || 'unknown';
  return {
    name,
    version,
    key: category ? `${name} (${category})` : name,
    noRepair: `${name} suggests no repair.`,
    verification: { kind: 'MANUAL', step: `Scan again with ${name}.` },
  };
}

export interface DraftContext {
  run: Run;
  scanner: Scanner;
  /** The folder that the document's paths start from. */
  root: string;
}

export function draftOf(
  result: Result,
  found: FoundRule,
  locations: readonly Location[],
  { run, scanner, root }: DraftContext,
): Draft {
  const { rule, component } = found;
  const located = locations.filter((one) => 'place' in one);
  const missing = locations.filter((one) => 'field' in one);
  const file = located.length === 0 && missing.find(({ path }) => path)?.path;
  const id = nameText(found.id) || scanner.name;
  const summary = messageText(rule.shortDescription);
  const message = messageText(result.message, rule.messageStrings, component.globalMessageStrings);

  const snippets = (result.locations ?? []).flatMap(({ physicalLocation: location }) => {
    const { region, contextRegion } = location ?? {};
    return region?.snippet?.text ?? (located.length === 0 ? contextRegion?.snippet?.text : null) ?? [];
  });
  const code = [...snippets, ...located.map(({ text }) => text)];
  const names = [summary, rule.name, rule.properties?.name, rule.properties?.tags].filter(Boolean).map(String);
  const isSecret =
    isAboutSecrets({ id, scanner: scanner.name, names }, message) ||
    code.some((text) => findCredential(text.slice(0, MAX_LINE_SEARCHED)) !== null);
  const hidden = isSecret ? secretHider(code, result.message?.arguments?.map(String)) : (text: string) => text;

  const finding: Finding = {
    finding_id: '',
    rule_id: id,
    taxonomy_version: '',
    severity: severityOf(result, found, run),
    status: located.length > 0 ? 'DETECTED' : 'INSUFFICIENT_EVIDENCE',
    anchors: located.map(({ place: { kind, path, start_line, end_line }, hash }) => ({
      kind,
      path: pathFrom(root, path),
      start_line,
      end_line,
      hash,
    })),
    origin: 'EXTERNAL_VALIDATOR',
    rationale: documentText(hidden(message || summary)) || `${scanner.name} gives no message.`,
    repair: documentText(repairOf(result, found, hidden)) || scanner.noRepair,
    verification: scanner.verification,
    missing_information: missing.map(({ field, description }) => ({ field, description: documentText(description) })),
    scanner: scanner.key,
    scanner_version: scanner.version === 'unknown' ? undefined : scanner.version,
    file: file ? pathFrom(root, file) : undefined,
  };
  return {
    finding,
    places: located.map(({ place }) => place),
    column: result.locations?.[0]?.physicalLocation?.region?.startColumn ?? 1,
    rule: () => taxonomyRuleOf(id, rule, scanner, hidden),
  };
}

function taxonomyRuleOf(id: string, rule: Rule, scanner: Scanner, hidden: (text: string) => string): TaxonomyRule {
  const version = nameText(rule.properties?.evidenceCheck?.version ?? '') || scanner.version;
  const title = nameText(hidden(messageText(rule.shortDescription)) || rule.name || '') || id;
  const description = documentText(hidden(messageText(rule.fullDescription) || messageText(rule.help)));
  return { id, version, title, ...(description && description !== title && { description }) };
}

function repairOf({ fixes }: Result, { rule }: FoundRule, hidden: (text: string) => string): string {
  const { help, shortDescription, helpUri } = rule;
  const isBrief = (help?.text?.length ?? 0) <= MAX_HELP_LENGTH && help?.text !== shortDescription?.text;
  const advice = hidden(messageText(fixes?.[0]?.description) || (isBrief ? messageText(help) : ''));
  const link = helpUri && /^https?:/.test(helpUri) && !advice.includes(helpUri) ? `See ${helpUri}` : '';
  return advice && link ? `${advice.replace(/\.?$/, '.')} ${link}` : advice || link;
}

/**
 * A number of up to nine digits, from the result's file and the definition that it is in.
 * Were equal lines numbered 0, 1, 2, two branches that each add one would give both the same id.
 */
export async function occurrenceIn(tree: Snapshot, { finding, places: [place] }: Draft): Promise<number> {
  const where = [place?.path ?? finding.file ?? finding.missing_information[0]?.description];
  if (place?.kind === 'code') where.push(...(await definitionAt(tree, place)));
  return Number.parseInt(sha256(JSON.stringify(where)).slice(-7), 16);
}
