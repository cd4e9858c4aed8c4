"use strict";
exports.id = 9290;
exports.ids = [9290];
exports.modules = {

/***/ 19290:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y0: function() { return /* binding */ RULES; },
  bv: function() { return /* binding */ firstError; },
  In: function() { return /* binding */ levelOf; },
  QZ: function() { return /* binding */ ruleNamed; }
});

// EXTERNAL MODULE: ./.compiled/formats/registry.js + 2 modules
var registry = __webpack_require__(38024);
;// CONCATENATED MODULE: ./.compiled/check/shared-rules.js
const SHARED_RULES = {
    'json/syntax': {
        level: 'error',
        fixed: true,
        summary: 'The file is not strict JSON in UTF-8 or UTF-16.',
        headline: ['file not JSON', 'files not JSON'],
        reason: 'Readers that repair a broken file repair it in different ways, so nobody can say what it states.',
        example: 'A trailing comma, a comment, a Markdown fence, conflict markers, an empty file, an LFS pointer, a symlink.',
        remedy: 'Make the edit that the message names, then run `evidence-check validate FILE`.',
    },
    'json/duplicate-key': {
        level: 'error',
        fixed: true,
        summary: 'An object has the same member twice.',
        headline: ['member repeated', 'members repeated'],
        reason: 'One reader takes the first value and another the last, so a reviewer and a program can see different facts.',
        example: '`{"severity": "HIGH", "severity": "LOW"}`',
        remedy: 'Remove one of the two members, then run `evidence-check validate FILE`.',
    },
    'json/limit': {
        level: 'error',
        fixed: true,
        summary: 'The file is over 100 MiB, 1,024 levels or 5 million values.',
        headline: ['file over a limit', 'files over a limit'],
        reason: 'Past these limits, parsing one file could take all the time and memory that a run has.',
        example: 'An array of six million empty objects.',
        remedy: 'Split the document into several, then run `evidence-check validate FILE`.',
    },
    'schema/invalid': {
        level: 'error',
        fixed: true,
        summary: 'A member is missing or unknown, or its value has the wrong form.',
        headline: ['schema error', 'schema errors'],
        reason: 'A document that does not have the shape of its format cannot be verified or compared.',
        example: '`"priority": "CRITICAL"` where the format has `LOW`, `MEDIUM` and `HIGH`.',
        remedy: 'Make the edit that the message names. `evidence-check schema FORMAT` prints the whole shape.',
    },
    'schema/unsupported-version': {
        level: 'error',
        fixed: true,
        summary: 'The document declares a version of its format that this release does not read.',
        headline: ['version unsupported', 'versions unsupported'],
        reason: 'Another version may give the same members another meaning, so checking it as a known one would be a guess.',
        example: '`"schema": "evidence-check.findings/2"`',
        remedy: 'Write a supported version, or upgrade Evidence Check. `evidence-check schema FORMAT` prints what it reads.',
    },
    'reference/undeclared': {
        level: 'error',
        fixed: true,
        summary: 'A row refers to a key or an id that the document does not declare.',
        headline: ['reference undeclared', 'references undeclared'],
        reason: 'A statement about something that is not there cannot be read or checked.',
        example: 'A relation with `"to": "ledger"` where no entity has that key.',
        remedy: 'Correct the reference or declare what it names, then run `evidence-check validate FILE`.',
    },
    'reference/duplicate': {
        level: 'error',
        fixed: true,
        summary: 'Two rows declare the same key or id.',
        headline: ['id repeated', 'ids repeated'],
        reason: 'A reference to that key could mean either row.',
        example: 'Two entities with `"key": "cart"`.',
        remedy: 'Give one of the rows another key or remove it, then run `evidence-check validate FILE`.',
    },
    'reference/unusable': {
        level: 'error',
        fixed: true,
        summary: 'A document that this one names is missing, refused or of another format.',
        headline: ['named document unusable', 'named documents unusable'],
        reason: 'Whatever rests on the named document could not be checked.',
        example: '`"taxonomy": "rules.json"` after that file was deleted.',
        remedy: 'Correct the path, or repair the named document until `evidence-check validate FILE` passes it.',
    },
    'citation/unreadable': {
        level: 'error',
        summary: 'A cited file is in Git LFS, in a submodule, a symlink, not text, or over a limit.',
        headline: ['cited file unreadable', 'cited files unreadable'],
        reason: 'What cannot be read cannot be verified, and passing it would claim that it was.',
        example: 'An anchor into `results.csv`, which git stores as an LFS pointer.',
        remedy: 'Cite a text file that git itself stores, then run `evidence-check validate FILE`.',
    },
    'citation/unverifiable': {
        level: 'warning',
        summary: 'The search for cited text ran out of its work budget.',
        headline: ['citation not verified', 'citations not verified'],
        reason: 'The text may have moved or may be gone. Saying either would be a guess, so it is listed as unchecked.',
        example: 'An anchor of 20,000 characters, whose old text is in no commit, into a file of several megabytes.',
        remedy: 'Cite the place where the text is now; `evidence-check anchor` prints an anchor for it.',
    },
    'document/unrecognized': {
        level: 'error',
        summary: 'Valid JSON is in no known format. Only a notice when nothing says that it should be in one.',
        headline: ['file not recognized', 'files not recognized'],
        reason: 'A document that loses the member that identifies it would otherwise stop being checked in silence.',
        example: '`audit.findings.json` with no `schema` member.',
        remedy: 'Restore the member that identifies the format (`evidence-check schema FORMAT`), or list the file under `exclude` in the settings.',
    },
    'document/deleted': {
        level: 'warning',
        summary: 'A document of the base is gone at head.',
        headline: ['document deleted', 'documents deleted'],
        reason: 'Deleting a document also ends every check on it, so a reviewer should see that it happened.',
        example: '`.evidence/system.json` is removed, or renamed to a path that no pattern matches.',
        remedy: 'Nothing, if it is meant. Else restore it with `git checkout BASE -- FILE`, or add its new path to `files`.',
    },
    'document/base-refused': {
        level: 'notice',
        summary: "The base's version of a document is refused, so no changes are listed.",
        headline: ['document not compared', 'documents not compared'],
        reason: 'A refused document states nothing. Comparing with it would report changes that nobody made.',
        example: 'A pull request repairs a trailing comma that had been merged.',
        remedy: 'Review the document as a new one; `evidence-check show FILE` lays out a package or findings.',
    },
    'document/none-found': {
        level: 'warning',
        summary: 'No file matches the patterns. It fails the check only where `rules` makes it an error.',
        headline: ['search found no documents', 'searches found no documents'],
        reason: 'A check that found nothing to check must not look like one that found nothing wrong.',
        example: 'The documents are in `docs/architecture/`, and `files` does not say so.',
        remedy: 'Set `files` in `.github/evidence-check.json`, or write a first document with `evidence-check prompt package`.',
    },
};

;// CONCATENATED MODULE: ./.compiled/check/rules.js


const RULES = Object.assign({}, SHARED_RULES, ...registry/* FORMATS */.h.map((format) => format.rules));
function ruleNamed(name) {
    const rule = RULES[name];
    if (!rule)
        throw new Error(`No rule table declares ${name}.`);
    return rule;
}
function levelOf(problem, settings) {
    const rule = ruleNamed(problem.rule);
    const chosen = rule.fixed ? undefined : settings.rules?.[problem.rule];
    if (chosen === 'off' && problem.level !== 'error')
        return 'off';
    return problem.level ?? chosen ?? rule.level;
}
function firstError(problems, settings) {
    return problems.find((problem) => levelOf(problem, settings) === 'error');
}


/***/ }),

/***/ 78145:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: function() { return /* binding */ evidencePackage; }
});

// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/rules.js
const RULES = {
    'package/credential': {
        level: 'error',
        fixed: true,
        summary: 'A string in a package has the shape of a credential.',
        headline: ['credential in a package', 'credentials in a package'],
        reason: 'A package is committed and passed around, so a secret in it is a leaked secret.',
        example: 'A description repeats a connection URL with its password.',
        remedy: 'Revoke the credential if it is real. Name the setting that holds it, and leave its value out.',
    },
    'package/unsafe-path': {
        level: 'error',
        fixed: true,
        summary: 'A path, scope or exclusion is absolute, or climbs out of the repository.',
        headline: ['unsafe path', 'unsafe paths'],
        reason: "Such a path means nothing on another machine, and gives away the layout of its author's.",
        example: 'An evidence row has the path "/srv/shop/src/pay.py".',
        remedy: 'Write the path from the root of the repository, such as "src/pay.py".',
    },
    'package/source-text': {
        level: 'error',
        summary: 'Free text reads like source code or SQL.',
        headline: ['text that reads like code', 'texts that read like code'],
        reason: 'A package describes and cites code. It can be shared because it holds none.',
        example: 'A summary is "if (total > limit) { refuse(); }".',
        remedy: 'Say what the code does in a sentence, and cite its lines in an evidence row.',
    },
    'package/unknown-member': {
        level: 'error',
        summary: 'An object in a package has a member that the format does not name.',
        headline: ['unknown member', 'unknown members'],
        reason: 'Objects are closed so that code, data and secrets have nowhere to go.',
        example: 'An evidence row has a member "snippet".',
        remedy: 'Remove or rename the member; `evidence-check schema evidence-package` prints the allowed ones.',
    },
    'package/identity-collision': {
        level: 'error',
        summary: 'Two rows of one section share an `external_id`.',
        headline: ['shared external id', 'shared external ids'],
        reason: 'An external id names one thing for good, so that a later scan can be matched to this one.',
        example: 'Two databases both have the external id "main-db".',
        remedy: 'Give each thing its own `external_id`, or merge the rows if they are one thing.',
    },
    'package/containment': {
        level: 'error',
        summary: 'Within one view, containment forms a cycle or a child has two parents.',
        headline: ['containment error', 'containment errors'],
        reason: 'Each view is a tree: everything sits in one place.',
        example: 'In the APPLICATION view, Cart contains Billing and Billing contains Cart.',
        remedy: 'Remove one of the `structure` rows, or state it as a relation.',
    },
    'package/scan-job': {
        level: 'error',
        summary: 'An added or edited package names no job issued for its path, or an expired one, or is too large for it.',
        headline: ['package outside its scan job', 'packages outside their scan jobs'],
        reason: 'Where `scan_jobs` is set, only scans that were asked for are accepted.',
        example: 'The package names "job-6", and the settings issue "job-7" for its path.',
        remedy: 'Scan again under a current job, or first merge a new entry in `scan_jobs`.',
    },
    'package/no-identity': {
        level: 'warning',
        summary: 'An entity has no identity, or the same type and identity as another.',
        headline: ['entity without identity', 'entities without identity'],
        reason: 'Keys and names change from scan to scan, so such an entity cannot be followed. It is `untracked`.',
        example: 'A queue has a key and a name, and nothing else.',
        remedy: 'Give it a `repository_path`, `fully_qualified_name` or `external_id` of its own.',
    },
    'package/identity-drift': {
        level: 'warning',
        summary: 'A removed and an added entity have the same type and name.',
        headline: ['identity drifted', 'identities drifted'],
        reason: 'A rescan that invents a new identity for the same thing cuts off its history.',
        example: 'The external id of "Main database" goes from "orders-db" to "db-orders".',
        remedy: 'Restore the old identity if it is the same thing. `evidence-check prompt package` lists those to keep.',
    },
    'package/dropped': {
        level: 'warning',
        summary: 'An entity was removed from the package, and the lines that it cited still hold.',
        headline: ['entity dropped', 'entities dropped'],
        reason: 'The scan left it out while the code is still there, so the package claims more coverage than it has.',
        example: 'A rescan omits "Fax orders", and legacy/fax.py is unchanged.',
        remedy: 'Put the entity back, or mark its place in `coverage` as not completely examined.',
    },
    'package/revision-unknown': {
        level: 'notice',
        summary: 'The commit in `source.revision` does not exist in this repository.',
        headline: ['unknown revision', 'unknown revisions'],
        reason: 'A squash or a rebase drops the commit that was scanned. Citations are then read at a stand-in.',
        example: 'A package was written on a branch that was squashed when it merged.',
        remedy: 'Run `evidence-check refresh FILE` to record a commit that exists.',
    },
    'citation/invalid': {
        level: 'error',
        summary: 'A cited path or line range exists neither at `source.revision` nor at its stand-in.',
        headline: ['citation invalid', 'citations invalid'],
        reason: 'A statement that cites what never existed has no evidence.',
        example: 'An evidence row cites lines 90-95 of a file of 30 lines.',
        remedy: 'Correct the path or the lines, or remove the row and what rests on it.',
    },
    'citation/symbol-absent': {
        level: 'warning',
        summary: "The last segment of an evidence row's symbol is nowhere in the cited file.",
        headline: ['symbol absent', 'symbols absent'],
        reason: 'The row probably cites the wrong file, or names something that is not there.',
        example: 'The symbol is "Billing.refund", and the file never says "refund".',
        remedy: 'Correct the `symbol` or the `path`.',
    },
    'citation/stale': {
        level: 'warning',
        summary: 'Cited lines were edited or deleted since the scan, or a `repository_path` is gone. A notice when only white space changed.',
        headline: ['citation stale', 'citations stale'],
        reason: 'The claims and entities that rest on those lines may no longer be true.',
        example: 'A pull request rewrites the check behind the claim "Amounts above the limit are refused."',
        remedy: 'Correct what is no longer true, commit the code, and run `evidence-check refresh FILE --accept KEY` with every stale key; or scan again.',
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/index.js


const evidencePackage = {
    name: 'evidence-package',
    patterns: ['.evidence/**/*.json', '**/*.evidence.json'],
    suffix: '.evidence.json',
    rules: RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) && typeof value.schema === 'string' && value.schema.startsWith('1adk.evidence-package/'),
    reader: async () => (await Promise.all(/* import() */[__webpack_require__.e(4482), __webpack_require__.e(1148), __webpack_require__.e(5395), __webpack_require__.e(7491)]).then(__webpack_require__.bind(__webpack_require__, 10114))).reader,
};


/***/ }),

/***/ 79275:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: function() { return /* binding */ findingsFormat; },
  P: function() { return /* binding */ taxonomyFormat; }
});

// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
;// CONCATENATED MODULE: ./.compiled/formats/findings/rules.js
const FINDINGS_RULES = {
    'anchor/moved': {
        level: 'warning',
        summary: "An established anchor's exact excerpt is now elsewhere in its file, or in the file's git rename.",
        headline: ['anchor moved', 'anchors moved'],
        reason: 'The evidence still stands, but a reader who follows the anchor lands on other text.',
        example: 'An anchor cites lines 20-21 of train.py, and two lines are added above them.',
        remedy: 'Run `evidence-check refresh FILE`, which writes the new place.',
    },
    'anchor/stale': {
        level: 'error',
        summary: "An established anchor's excerpt or value was edited or deleted.",
        headline: ['anchor stale', 'anchors stale'],
        reason: 'The finding rests on something that is no longer there, so it may be fixed or false by now.',
        example: 'A finding cites the line that fits a scaler on all rows, and that line is rewritten.',
        remedy: 'If the finding is fixed, run `evidence-check refresh FILE --resolve ID`. If it still applies, re-anchor it with `evidence-check refresh FILE --accept ID`.',
    },
    'anchor/source-mismatch': {
        level: 'error',
        summary: 'An anchor that is not established names a source or file that does not exist, or has the hash of another place in it or of another declared source.',
        headline: ['anchor in the wrong place', 'anchors in the wrong place'],
        reason: 'Evidence that is not where the finding says it is cannot be checked by a reader.',
        example: 'An anchor names lines 10-11 and carries the hash of lines 8-9.',
        remedy: 'Correct the path, source or position; `evidence-check anchor PATH:START-END` prints an anchor that holds.',
    },
    'anchor/out-of-range': {
        level: 'error',
        summary: 'An anchor that is not established selects lines, offsets, a pointer, a row or a column that do not exist, or only white space.',
        headline: ['anchor out of range', 'anchors out of range'],
        reason: 'An anchor that selects nothing is no evidence.',
        example: 'An anchor cites lines 90-91 of a file of 30 lines.',
        remedy: 'Correct the position; `evidence-check anchor PATH:START-END` prints an anchor that holds.',
    },
    'anchor/fabricated': {
        level: 'error',
        summary: 'An anchor that is not established selects a place that exists, and its hash is not the hash of that place.',
        headline: ['anchor fabricated', 'anchors fabricated'],
        reason: 'The hash is the proof that the author read the excerpt. A model can invent one that looks right.',
        example: 'An anchor cites lines 3-5 of train.py with a hash that no lines of the file have.',
        remedy: 'Read the cited place. If it supports the finding, remove the `hash` and run `evidence-check refresh FILE`; otherwise remove the finding.',
    },
    'findings/id-mismatch': {
        level: 'error',
        summary: "A `finding_id` is not the one derived from the finding's rule, evidence and occurrence.",
        headline: ['wrong finding id', 'wrong finding ids'],
        reason: 'Only a derived id stays the same when a finding is reworded, moved or found again by another run.',
        example: 'A finding has the id F-0000000000000001, which its author chose.',
        remedy: 'Run `evidence-check refresh FILE`, or write the id that the message gives.',
    },
    'findings/unknown-rule': {
        level: 'error',
        summary: "A finding's `rule_id`, `taxonomy_version` or missing `field` is not the taxonomy's.",
        headline: ['unknown rule', 'unknown rules'],
        reason: 'Findings can be counted and compared only against a finite, versioned list of rules.',
        example: 'A finding has the rule HUNCH, and the taxonomy lists only LEAKAGE.',
        remedy: 'Use what the taxonomy lists, or add the rule or the need to the taxonomy.',
    },
    'findings/credential': {
        level: 'error',
        fixed: true,
        summary: 'A string in a findings document or a taxonomy has the shape of a credential.',
        headline: ['credential in findings', 'credentials in findings'],
        reason: 'Findings are committed and shown in reports, so a secret in one is published.',
        example: 'A rationale repeats the access token that the finding is about.',
        remedy: 'Describe the secret without its value, and revoke it if it is real.',
    },
    'findings/detected': {
        level: 'warning',
        summary: 'A finding is DETECTED, and its anchors hold or only moved.',
        headline: ['finding detected', 'findings detected'],
        reason: 'A finding whose evidence stands belongs on the code it is about, where its author will see it.',
        example: 'A change adds a HIGH finding whose anchor reproduces its hash.',
        remedy: "Make the finding's repair, then run `evidence-check refresh FILE --resolve ID`.",
    },
    'findings/dropped': {
        level: 'warning',
        summary: 'A finding that the base had as DETECTED is DETECTED in no document, though its anchors hold or only moved.',
        headline: ['finding dropped', 'findings dropped'],
        reason: 'A finding that vanishes while its evidence stands was missed or silenced, not fixed.',
        example: 'A second audit leaves out a finding, and the lines that it cited are untouched.',
        remedy: 'Restore the finding, or fix what it cites. If it was wrong, say so in the pull request.',
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/findings/index.js


const declares = (value, family) => (0,json/* isObject */.Gv)(value) && typeof value.schema === 'string' && value.schema.startsWith(family);
const findingsFormat = {
    name: 'findings',
    patterns: ['**/*.findings.json'],
    suffix: '.findings.json',
    rules: FINDINGS_RULES,
    recognise: (value) => declares(value, 'evidence-check.findings/'),
    reader: async () => (await Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(4482), __webpack_require__.e(307), __webpack_require__.e(7660), __webpack_require__.e(5213), __webpack_require__.e(7727)]).then(__webpack_require__.bind(__webpack_require__, 75183))).reader,
};
const taxonomyFormat = {
    name: 'taxonomy',
    patterns: [],
    rules: {},
    recognise: (value) => declares(value, 'evidence-check.taxonomy/'),
    reader: async () => (await Promise.all(/* import() */[__webpack_require__.e(7660), __webpack_require__.e(426)]).then(__webpack_require__.bind(__webpack_require__, 79517))).reader,
};


/***/ }),

/***/ 51843:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  cM: function() { return /* binding */ judgmentCases; },
  o5: function() { return /* binding */ judgmentPack; },
  e3: function() { return /* binding */ judgmentProject; }
});

// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/rules.js
const PACK_RULES = {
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
        reason: 'A recorded decision names the version that made it. Two packs under one version make that record ambiguous.',
        example: 'A threshold moves from `"100"` to `"150"`, and `version` stays `1.0.0`.',
        remedy: 'Raise `version`, and any `expectedVersion` that pins it in `jpack.json`.',
    },
    'pack/decision-changed': {
        level: 'warning',
        summary: 'Some input gets another disposition than it got at the base.',
        headline: ['pack decides differently', 'packs decide differently'],
        reason: 'One character can change who is approved, and a text diff does not show for whom.',
        example: '`less-than` becomes `less-than-or-equal`, so an amount of exactly `"100"` is now approved.',
        remedy: 'If that is intended, keep the reported input as a case. If not, undo the edit. `evaluate` replays the input.',
    },
};
const CASE_RULES = {
    'case/mismatch': {
        level: 'error',
        summary: 'The pack gives a case another result than the case expects.',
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
        remedy: 'Correct `expectedDisposition`. `evaluate` prints the disposition that the pack gives.',
    },
    'case/frozen': {
        level: 'warning',
        summary: 'A manifest has other rows than at the base, under the same `suiteVersion`.',
        headline: ['frozen suite changed', 'frozen suites changed'],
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
const PROJECT_RULES = {
    'pack/version-pin': {
        level: 'error',
        summary: '`jpack.json` pins a pack to another version than the one it has.',
        headline: ['version pin broken', 'version pins broken'],
        reason: 'The pin says which revision the project was reviewed with.',
        example: '`expectedVersion` is `1.0.0`, and the pack is now at `1.1.0`.',
        remedy: "Set `expectedVersion` to the pack's `version`, or restore the pinned revision of the pack.",
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/index.js


const judgmentPack = {
    name: 'judgment-pack',
    patterns: ['**/*.pack.json'],
    suffix: '.pack.json',
    rules: PACK_RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) && 'specVersion' in value && ['decision', 'outcomes', 'rules'].some((member) => member in value),
    reader: async () => (await Promise.all(/* import() */[__webpack_require__.e(411), __webpack_require__.e(8969), __webpack_require__.e(8632)]).then(__webpack_require__.bind(__webpack_require__, 57841))).reader,
};
const judgmentCases = {
    name: 'judgment-cases',
    patterns: ['**/*.matrix.json', '**/evaluation/manifest.json'],
    suffix: '.matrix.json',
    rules: CASE_RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) &&
        Array.isArray(value.cases) &&
        ('matrixVersion' in value || value.cases.some((row) => (0,json/* isObject */.Gv)(row) && 'facts' in row)),
    reader: async () => (await Promise.all(/* import() */[__webpack_require__.e(411), __webpack_require__.e(4849)]).then(__webpack_require__.bind(__webpack_require__, 90804))).reader,
};
const judgmentProject = {
    name: 'judgment-project',
    patterns: ['**/jpack.json'],
    rules: PROJECT_RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) && 'configVersion' in value && 'packs' in value,
    reader: async () => (await __webpack_require__.e(/* import() */ 3960).then(__webpack_require__.bind(__webpack_require__, 33960))).reader,
};


/***/ }),

/***/ 38024:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: function() { return /* binding */ FORMATS; }
});

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/index.js + 1 modules
var evidence_package = __webpack_require__(78145);
// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var findings = __webpack_require__(79275);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/index.js + 1 modules
var judgment_pack = __webpack_require__(51843);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
;// CONCATENATED MODULE: ./.compiled/formats/qa-state/rules.js
const RULES = {
    'qa/verdict': {
        level: 'error',
        summary: "A QA state's verdict does not follow from its status, findings and preflight.",
        headline: ['QA verdict contradicted', 'QA verdicts contradicted'],
        reason: 'The verdict is derived from the findings. One that contradicts them did not come from this review.',
        example: '`"verdict": "pass"` beside an objective finding against a required criterion.',
        remedy: 'Fetch the state again, or set the verdict that the message gives.',
    },
    'qa/count': {
        level: 'error',
        summary: '`judgment_call_count` is not the number of legal-judgment findings in the sections.',
        headline: ['QA count wrong', 'QA counts wrong'],
        reason: 'Judgment calls never change the verdict, so the count is how a reader learns of them.',
        example: '`"judgment_call_count": 0` beside a finding with `"basis": "legal_judgment"`.',
        remedy: 'Fetch the state again, or set the count that the message gives.',
    },
    'qa/score': {
        level: 'error',
        summary: "A step of a QA score's arithmetic does not follow from the one before it.",
        headline: ['QA score step wrong', 'QA score steps wrong'],
        reason: 'The score carries its own derivation so that it can be checked. How high it is never matters here.',
        example: '`"score": 90` in a dimension with `"severity_earned": 2` and `"severity_total": 3`.',
        remedy: 'Fetch the state again, or set the value that the message gives.',
    },
    'qa/unreliable': {
        level: 'warning',
        summary: 'A QA state comes from an outdated policy, a failed run, or a run that met a tooling fault.',
        headline: ['QA result unreliable', 'QA results unreliable'],
        reason: 'The review may have missed what a sound run would find.',
        example: '`"policy_outdated": true`',
        remedy: 'Run the review again and commit its state.',
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/qa-state/index.js


const qaState = {
    name: 'qa-state',
    patterns: ['**/*.qa.json'],
    suffix: '.qa.json',
    rules: RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) && ('task_version_id' in value || ('task_key' in value && 'status' in value)),
    reader: async () => (await __webpack_require__.e(/* import() */ 1217).then(__webpack_require__.bind(__webpack_require__, 51217))).reader,
};

// EXTERNAL MODULE: ./.compiled/formats/sealed-run-record/index.js + 1 modules
var sealed_run_record = __webpack_require__(15659);
;// CONCATENATED MODULE: ./.compiled/formats/registry.js





const FORMATS = [
    evidence_package/* evidencePackage */.A,
    findings/* findingsFormat */.G,
    findings/* taxonomyFormat */.P,
    sealed_run_record/* sealedRunRecord */.b,
    qaState,
    judgment_pack/* judgmentPack */.o5,
    judgment_pack/* judgmentCases */.cM,
    judgment_pack/* judgmentProject */.e3,
];


/***/ }),

/***/ 15659:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  b: function() { return /* binding */ sealedRunRecord; }
});

// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/rules.js
const RULES = {
    'record/unwitnessed-quote': {
        level: 'error',
        summary: "A defect's quote is in none of the observations that it cites, on the quote's channel.",
        headline: ['quote unwitnessed', 'quotes unwitnessed'],
        reason: 'The quote is the evidence for the defect. One that was never observed may have been made up.',
        example: 'The quote `"total": 0` on `response-body`, where the canonical body reads `{"total":0}`.',
        remedy: 'Copy the quote exactly from the channel, or cite the observation that holds it.',
    },
    'record/unscored': {
        level: 'error',
        summary: "A judge's score is null.",
        headline: ['criterion unscored', 'criteria unscored'],
        reason: 'A null score records a judge that failed, which makes the whole run invalid.',
        example: '`{ "rubricId": "R-001", "criterionId": "RC-001", "score": null, "note": null }`',
        remedy: 'Run the judge again and seal a new record.',
    },
    'record/value-domain': {
        level: 'error',
        summary: 'A record holds an unsafe integer, a number that overflows or a lone surrogate.',
        headline: ['value with no canonical form', 'values with no canonical form'],
        reason: 'Readers disagree about such a value, so they would disagree about the digest of the record.',
        example: '`"orderId": 9007199254740993` in a response body.',
        remedy: 'Write the number as a string, or complete or remove the surrogate.',
    },
    'record/encoding': {
        level: 'warning',
        summary: 'A record is saved with a byte order mark or as UTF-16.',
        headline: ['record not plain UTF-8', 'records not plain UTF-8'],
        reason: "It is read here, but the format's own tools refuse it.",
        example: 'A record written with `>` in Windows PowerShell 5.',
        remedy: 'Save it as UTF-8 with no byte order mark.',
    },
    'record/lineage': {
        level: 'error',
        summary: "A revision's count or version does not follow from its parent, or differing records claim one parent.",
        headline: ['lineage fault', 'lineage faults'],
        reason: 'A sealed record is corrected by a chain of revisions. With a gap or a fork, nobody can tell which counts.',
        example: '`"revisionCount": 3` in a record whose parent has `"revisionCount": 0`.',
        remedy: 'Set `parentDigest` to the canonical digest of the latest revision, and `revisionCount` to its count plus 1.',
    },
    'record/digest-mismatch': {
        level: 'error',
        summary: 'Neither the bytes nor the canonical form of a public artifact have the digest that the record gives.',
        headline: ['artifact digest mismatch', 'artifact digest mismatches'],
        reason: 'The file is not the one that the run was sealed with.',
        example: 'A line is added to `actions.jsonl` after the run.',
        remedy: 'Restore the artifact, or run the evaluation again and commit the record with its artifacts.',
    },
    'record/unresolved': {
        level: 'warning',
        summary: 'The parent of a revision, or a public artifact, is not in the repository.',
        headline: ['reference unresolved', 'references unresolved'],
        reason: 'Its digest could not be checked. The record may still be sound.',
        example: 'A record names `runs/7/actions.jsonl`, and `runs/` is ignored by git.',
        remedy: 'Commit the file, or name the folder that the paths start from in the setting `roots`.',
    },
    'record/disposition': {
        level: 'warning',
        summary: "An oracle is held or violated with no observation, or its disposition contradicts the record's defects.",
        headline: ['disposition unsupported', 'dispositions unsupported'],
        reason: 'A disposition is a claim about the observations, and should agree with the findings drawn from them.',
        example: '`O-001` is `held`, and the defect `F-001` has `"oracleId": "O-001"`.',
        remedy: 'Cite the observations, and correct the disposition or the finding.',
    },
    'record/incomplete': {
        level: 'warning',
        summary: 'A record says that its evidence is incomplete, or that its run is invalid.',
        headline: ['run incomplete', 'runs incomplete'],
        reason: 'Evidence against its conclusions may be missing.',
        example: '`"reportedIncomplete": true`',
        remedy: 'Remove the cause and run the evaluation again.',
    },
    'record/resealed': {
        level: 'notice',
        summary: 'The record of one run and trial was rewritten in place, with no lineage.',
        headline: ['record resealed', 'records resealed'],
        reason: 'The record no longer shows that an earlier version said something else.',
        example: "A finding's severity is lowered, while `runId` stays and `parentDigest` is null.",
        remedy: 'Give a new run its own `runId`. For a correction, set `parentDigest` and `revisionCount`.',
    },
};

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/index.js


const sealedRunRecord = {
    name: 'sealed-run-record',
    patterns: ['**/*run-record*.json'],
    rules: RULES,
    recognise: (value) => (0,json/* isObject */.Gv)(value) && ('sealedBriefDigest' in value || 'oracleDispositions' in value),
    reader: async () => (await Promise.all(/* import() */[__webpack_require__.e(7780), __webpack_require__.e(2287)]).then(__webpack_require__.bind(__webpack_require__, 52287))).reader,
};


/***/ })

};
;