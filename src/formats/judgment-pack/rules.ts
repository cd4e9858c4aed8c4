import type { RuleTable } from '../../model/problem.js';

export const PACK_RULES: RuleTable = {
  'pack/unsupported-extension': {
    level: 'warning',
    summary: 'A pack requires an extension that is not in `supported_extensions`.',
    headline: ['required extension unsupported', 'required extensions unsupported'],
    reason: 'The extension may be the part that decides, so the pack is readable but cannot be fully interpreted.',
    example: '`metadata.requiredExtensions` holds `com.example.dual-control`, and the settings list no extension.',
    remedy: 'If your runtime supports it, add its name to `supported_extensions` in `.github/evidence-check.json`.',
  },
  'pack/version-unchanged': {
    level: 'warning',
    summary: "A pack's content changed and its `version` did not.",
    headline: ['pack changed under the same version', 'packs changed under the same version'],
    reason:
      'A recorded decision names the version that made it. Two packs under one version make that record ambiguous.',
    example: 'A threshold moves from `"100"` to `"150"`, and `version` stays `1.0.0`.',
    remedy: 'Raise `version`, and any `expectedVersion` that pins it in `jpack.json`.',
  },
  'pack/decision-changed': {
    level: 'warning',
    summary: 'Some input gets a different disposition than at the base.',
    headline: ['pack decides differently', 'packs decide differently'],
    section: 'decision',
    reason: 'One character can change who is approved, and a text diff does not show for whom.',
    example: '`less-than` becomes `less-than-or-equal`, so an amount of exactly `"100"` is now approved.',
    remedy:
      'If that is intended, keep the reported input as a case; the warning stays, for the reviewer. If not, undo the edit. `evidence-check evaluate PACK --facts FILE` replays the input.',
  },
};

export const CASE_RULES: RuleTable = {
  'case/mismatch': {
    level: 'error',
    summary: 'The pack gives a case a different result than it expects.',
    headline: ['case fails', 'cases fail'],
    reason: "Cases are a pack's regression tests: either the pack or the expectation is wrong.",
    example: 'A case expects the outcome `refund`, and the pack gives `unresolved` with the reason `conflict`.',
    remedy: "Correct the pack, or the case's expectation if the new result is intended.",
  },
  'case/illegal': {
    level: 'error',
    summary: 'A case expects a disposition that its pack could never give.',
    headline: ['expectation is illegal', 'expectations are illegal'],
    reason: 'No evaluator can give that disposition for any input, so the case tests nothing.',
    example: '`outcomeId` names no outcome of the pack, or `handoff.triggeredBy` holds a reason that `reasons` lacks.',
    remedy:
      'Correct `expectedDisposition`. `evidence-check evaluate PACK --facts FILE` prints the one that the pack gives.',
  },
  'case/frozen': {
    level: 'warning',
    summary: 'The rows of a manifest changed and its `suiteVersion` did not.',
    headline: ['frozen suite changed', 'frozen suites changed'],
    section: 'decision',
    reason: 'A claim to have passed a suite names its version, so one version must always mean the same rows.',
    example: 'A row is added to `evaluation/manifest.json`, and `suiteVersion` stays `2027-01`.',
    remedy: 'Give the suite a new `suiteVersion`, or restore the rows.',
  },
  'case/uncovered': {
    level: 'notice',
    summary: 'The cases of a pack miss one of its rules, exceptions or outcomes, or no row names a fixture.',
    headline: ['item has no case', 'items have no case'],
    reason: 'What no case reaches can be edited or broken without any case failing.',
    example: 'No case makes the condition of the rule `late-return` true.',
    remedy: 'Add a case that reaches it, or remove it if nothing can.',
  },
};

export const PROJECT_RULES: RuleTable = {
  'pack/version-pin': {
    level: 'error',
    summary: '`jpack.json` pins a pack to a version that the pack does not have.',
    headline: ['version pin broken', 'version pins broken'],
    reason: 'The pin says which revision the project was reviewed with.',
    example: '`expectedVersion` is `1.0.0`, and the pack is now at `1.1.0`.',
    remedy: "Set `expectedVersion` to the pack's `version`, or restore the pinned revision of the pack.",
  },
};
