// Verifies the digests of the files that a record names.
import { describeUnreadable } from '../../citations/words/file.js';
import { parseJson } from '../../json/parse.js';
import type { Doc } from '../../model/document.js';
import { isObject } from '../../model/json.js';
import type { Problem, Verification } from '../../model/problem.js';
import type { Unchecked } from '../../model/report.js';
import type { Side } from '../../model/side.js';
import { resolvePath, tidyPath, whyUnsafe } from '../../text/paths.js';
import { listed, quote } from '../../text/phrases.js';
import { checkDigest } from './artifact-digest.js';
import { about, findingIdentity, RECORD } from './identity.js';
import type { ArtifactReference, RunRecord } from './record.schema.js';

interface Artifact extends ArtifactReference {
  pointer: string;
  item: string;
}

interface ArtifactCheck {
  problem?: Problem;
  unchecked?: Unchecked;
  /** The repository path of an artifact that has its digest. */
  holdsAt?: string;
}

const PRIVATE = 'The artifact is private, so its digest was not checked.';
const SHARED_WITH_MANIFEST = ['runId', 'contractDigest', 'evaluatorConfigurationDigest'] as const;
const MANIFEST = '/isolationManifestArtifact';

function artifactsOf(record: RunRecord): Artifact[] {
  return [
    { ...record.actionsArtifact, pointer: '/actionsArtifact', item: RECORD },
    { ...record.isolationManifestArtifact, pointer: MANIFEST, item: RECORD },
    ...record.findings.flatMap((finding, index) =>
      finding.evidenceArtifacts.map((reference, at) => ({
        ...reference,
        pointer: `/findings/${index}/evidenceArtifacts/${at}`,
        item: findingIdentity(finding),
      })),
    ),
  ];
}

export function unreadArtifacts(record: RunRecord): Unchecked[] {
  return artifactsOf(record).map(({ pointer, path }) => ({
    pointer,
    reason: path === null ? PRIVATE : 'This command reads no artifact, so its digest was not checked.',
  }));
}

export async function verifyArtifacts(doc: Doc<RunRecord>, side: Side): Promise<Verification> {
  const artifacts = artifactsOf(doc.data);
  const checks = await Promise.all(artifacts.map((artifact) => verifyArtifact(artifact, doc.root, side)));
  const manifest = checks[artifacts.findIndex(({ pointer }) => pointer === MANIFEST)]?.holdsAt;
  return {
    problems: checks.flatMap(({ problem }) => problem ?? []),
    unchecked: checks.flatMap(({ unchecked }) => unchecked ?? []),
    notes: manifest === undefined ? [] : await manifestDisagreement(doc.data, manifest, side),
  };
}

async function verifyArtifact(artifact: Artifact, root: string, side: Side): Promise<ArtifactCheck> {
  const { pointer, item, path: written, digest } = artifact;
  if (written === null) return { unchecked: { pointer, reason: PRIVATE } };
  const part = `artifact ${tidyPath(written)}`;
  const notChecked = (rule: string, why: string, remedy: string): ArtifactCheck => {
    const reason = `The artifact ${why}, so its digest was not checked.`;
    const problem = { rule, message: `${reason} ${remedy}`, ...about(`${pointer}/path`, item, part) };
    return { problem, unchecked: { pointer, reason } };
  };

  const unsafe = whyUnsafe(written);
  const path = unsafe === null ? resolvePath(root, written) : null;
  if (path === null) {
    const why = `path ${quote(written)} ${unsafe ?? 'leaves the repository'} and is never read`;
    return notChecked('record/unresolved', why, "Write it from the document's root.");
  }
  const check = await checkDigest(side.tree, path, digest);
  switch (check.state) {
    case 'holds':
      return { holdsAt: path };
    case 'missing': {
      const remedy = 'Commit it, or name the folder that its path starts from in the setting "roots".';
      return notChecked('record/unresolved', `${quote(path)} is not in the repository`, remedy);
    }
    case 'unreadable': {
      const message = describeUnreadable(check.path, check.unreadable, 'cited file');
      const problem = { ...about(`${pointer}/path`, item, `unreadable ${part}`), rule: 'citation/unreadable', message };
      return { problem, unchecked: { pointer: problem.pointer, reason: message } };
    }
    case 'differs': {
      const remedy = check.lineEndsOnly
        ? 'Only its line ends differ: restore them, and mark the file -text in .gitattributes.'
        : 'Restore the artifact, or seal a new record.';
      const problem: Problem = {
        rule: 'record/digest-mismatch',
        message: `The artifact ${quote(path)} has the digest ${check.actual}; expected ${digest}, of its bytes or its canonical JSON. ${remedy}`,
        ...about(`${pointer}/digest`, item, `${part} ${digest}`),
        ...(side.tree.kind(path) === 'file' && { cited: { path, start_line: 1, end_line: 1 } }),
      };
      return { problem };
    }
  }
}

/** The manifest's format is not specified here, so a difference is only a note. */
async function manifestDisagreement(record: RunRecord, path: string, side: Side): Promise<string[]> {
  const file = await side.tree.read(path);
  const read = 'bytes' in file ? parseJson(file.bytes) : null;
  const manifest = read && 'json' in read ? read.json.value : null;
  if (!isObject(manifest)) return [];
  const differing = SHARED_WITH_MANIFEST.filter((member) => member in manifest && manifest[member] !== record[member]);
  if (differing.length === 0) return [];
  return [
    `The isolation manifest has another ${listed(differing)} than the record, which the format's own tools refuse.`,
  ];
}
