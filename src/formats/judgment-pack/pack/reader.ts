import type { Doc } from '../../../model/document.js';
import type { Comparison, Reader } from '../../../model/format.js';
import type { Problem, Verification } from '../../../model/problem.js';
import { SETTINGS_PATH } from '../../../model/settings.js';
import type { Sides } from '../../../model/side.js';
import { counted, quote } from '../../../text/phrases.js';
import { bindingsOfPack } from '../cases/bindings.js';
import { packChanges } from './compare.js';
import { coverageProblems } from './coverage.js';
import { decisionChange } from './decision-change.js';
import { evaluateFiles } from './evaluate-files.js';
import type { Pack } from './pack.schema.js';
import { parsePack } from './parse.js';

export const reader: Reader<Pack> = {
  parse: parsePack,
  async verify({ path, data }, { side }) {
    const { problems, unchecked } = checkExtensionsAndSources(data, side.settings.supported_extensions ?? []);
    return { problems: problems.concat(coverageProblems(data, await bindingsOfPack(path, side))), unchecked };
  },
  verifyAlone: ({ data }) => checkExtensionsAndSources(data, []),
  compare: comparePacks,
  tools: async () => ({ evaluate: evaluateFiles }),
};

function checkExtensionsAndSources(pack: Pack, supportedExtensions: readonly string[]): Verification {
  const supported = new Set(supportedExtensions);
  const verification: Verification = { problems: [], unchecked: [] };
  pack.metadata?.requiredExtensions?.forEach((name, at) => {
    if (supported.has(name)) return;
    const pointer = `/metadata/requiredExtensions/${at}`;
    const reason = `The pack requires the extension ${quote(name)}, which is not supported, so it cannot be fully interpreted.`;
    const message = `${reason} If your runtime supports it, add it to "supported_extensions" in ${SETTINGS_PATH}.`;
    verification.problems.push({
      rule: 'pack/unsupported-extension',
      message,
      pointer,
      fault: { item: 'extension', part: name },
    });
    verification.unchecked.push({ pointer, reason });
  });
  if (pack.sources?.length) {
    const reason = `The pack cites ${counted(pack.sources.length, 'source')}. Sources are never fetched, so no excerpt is verified.`;
    verification.unchecked.push({ pointer: '/sources', reason });
  }
  return verification;
}

async function comparePacks(base: Doc<Pack> | null, head: Doc<Pack>, sides: Sides | null): Promise<Comparison> {
  const { changes, deciding } = packChanges(base?.data ?? null, head.data);
  if (!base || changes.length === 0) return { changes };
  const { problems = [], unchecked } =
    deciding.length > 0 ? await decisionChange(base.data, head, deciding, sides?.head ?? null) : {};
  const { version } = head.data;
  return {
    changes,
    problems: version === base.data.version ? [...problems, versionUnchanged(head.data)] : problems,
    unchecked,
  };
}

function versionUnchanged({ title, version }: Pack): Problem {
  const message = `The pack ${quote(title)} changed, and its version is still ${quote(version)}. Raise "version".`;
  return { rule: 'pack/version-unchanged', message, pointer: '/version' };
}
