"use strict";
exports.id = 413;
exports.ids = [413];
exports.modules = {

/***/ 17750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ matchByIdentity; },
/* harmony export */   f: function() { return /* binding */ changesOf; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83018);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69711);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1677);



function matchByIdentity(base, head, by) {
    return (0,_match_js__WEBPACK_IMPORTED_MODULE_1__/* .matchInPasses */ .s)(base, head, [{ name: by, key: (item) => item.identity, repeats: true }]);
}
function moreSevere(before, after) {
    return before && (!after || (0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(before) < (0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(after)) ? before : after;
}
function changesOf(matching, rules) {
    const about = ({ name, identity, finding }) => ({ collection: rules.collection, name, identity, finding });
    const changes = [];
    for (const { base, head, by } of matching.pairs) {
        const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .diffFields */ .p)(base.fields, head.fields);
        if (fields.length === 0)
            continue;
        const wordingOnly = fields.every(({ field }) => rules.wording?.includes(field));
        changes.push({
            kind: 'changed',
            ...about(head),
            finding: moreSevere(base.finding, head.finding),
            matchedBy: by,
            pointer: head.pointer,
            basePointer: base.pointer,
            wordingOnly,
            leads: !wordingOnly && rules.leads?.(fields, base),
            fields: fields.map((change) => rules.withheld?.includes(change.field) ? { field: change.field, withheld: true } : change),
        });
    }
    for (const item of matching.onlyHead) {
        changes.push({ kind: rules.kindOfNew?.(item) ?? 'added', ...about(item), pointer: item.pointer, note: item.note });
    }
    for (const item of matching.onlyBase) {
        changes.push({
            kind: rules.kindOfGone?.(item) ?? 'removed',
            ...about(item),
            basePointer: item.pointer,
            note: item.note,
            leads: rules.removalLeads?.(item),
        });
    }
    return changes;
}


/***/ }),

/***/ 7053:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: function() { return /* binding */ withVerdictFirst; }
/* harmony export */ });
function withVerdictFirst(change, name) {
    const verdict = change.fields?.find(({ field }) => field === name);
    if (!verdict)
        return change;
    const word = (value) => (typeof value === 'string' ? value.toUpperCase() : 'none');
    return {
        ...change,
        leads: true,
        headline: `Verdict ${word(verdict.before)} → ${word(verdict.after)}`,
        fields: [verdict, ...(change.fields ?? []).filter((field) => field !== verdict)],
    };
}


/***/ }),

/***/ 82856:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/citations/words/file.js
var file = __webpack_require__(56293);
// EXTERNAL MODULE: ./.compiled/json/parse.js + 1 modules
var parse = __webpack_require__(88077);
// EXTERNAL MODULE: ./.compiled/model/json.js
var model_json = __webpack_require__(64598);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(57430);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(84867);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __webpack_require__(92717);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(71097);
// EXTERNAL MODULE: ./.compiled/json/decode.js
var decode = __webpack_require__(85049);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(93518);
// EXTERNAL MODULE: ./.compiled/json/strings.js
var strings = __webpack_require__(8381);
// EXTERNAL MODULE: ./.compiled/formats/sealed-run-record/identity.js
var sealed_run_record_identity = __webpack_require__(27210);
;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/value-domain.js




const REMEDY = 'Correct it, or in a payload write it as a string.';
const UNSAFE = `This integer is beyond ±9,007,199,254,740,991, where readers round it. ${REMEDY}`;
const OVERFLOW = `This number is too large for a double; expected a finite one. ${REMEDY}`;
const SURROGATE = 'This text holds a lone surrogate, half of a character. Complete the pair of \\u escapes, or remove it.';
const SURROGATE_ESCAPE = /\\ud[89a-f]/i;
const ID_MEMBERS = ['findingId', 'observationId', 'oracleId', 'rubricId', 'criterionId'];
function valuesOutsideDomain({ value, text }) {
    const numbers = unsafeNumbers(value);
    if (!SURROGATE_ESCAPE.test(text))
        return numbers;
    return numbers.concat((0,strings/* findInStrings */.d)(value, (string) => (string.isWellFormed() ? null : SURROGATE)));
}
function unsafeNumbers(root) {
    const results = [];
    const path = [];
    function visit(value) {
        if (Array.isArray(value))
            value.forEach(visitAt);
        else if ((0,model_json/* isObject */.Gv)(value))
            for (const name in value)
                visitAt(value[name], name);
        else if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
            results.push({ pointer: (0,json_pointer/* pointerTo */.xH)('', ...path), found: Number.isFinite(value) ? UNSAFE : OVERFLOW });
        }
    }
    function visitAt(value, step) {
        path.push(step);
        visit(value);
        path.pop();
    }
    visit(root);
    return results;
}
function valueDomainProblems(json) {
    return valuesOutsideDomain(json).map(({ found, ...place }) => ({
        rule: 'record/value-domain',
        message: found,
        ...place,
        fault: faultAt(json.value, place.pointer),
    }));
}
function faultAt(record, pointer) {
    const steps = (0,json_pointer/* stepsOf */.B_)(pointer) ?? [];
    const item = steps.length > 2 ? (0,json_pointer/* valueAt */.fK)(record, steps.slice(0, 2)) : undefined;
    if (!(0,model_json/* isObject */.Gv)(item))
        return { item: sealed_run_record_identity/* RECORD */.gv, part: `value ${pointer}` };
    const ids = ID_MEMBERS.map((member) => item[member]).filter((id) => typeof id === 'string');
    return { item: ids.join('/'), part: `value ${(0,json_pointer/* pointerTo */.xH)('', ...steps.slice(2))}` };
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/artifact-digest.js







const FORMS = {
    bytes: canonical/* sha256 */.sc,
    canonical(bytes) {
        const read = (0,parse/* parseJson */.qF)(bytes);
        return 'json' in read && valuesOutsideDomain(read.json).length === 0
            ? (0,canonical/* sha256 */.sc)((0,canonical/* canonical */.$N)(read.json.value))
            : (0,canonical/* sha256 */.sc)(bytes);
    },
    lf: (bytes) => withLineEnds(bytes, '\n'),
    crlf: (bytes) => withLineEnds(bytes, '\r\n'),
};
const DIRECTORY_PROTOCOL = 'eval-quality/directory/v1';
const MAX_LFS_POINTER_BYTES = 1024;
const digestsOfTree = new WeakMap();
function withLineEnds(bytes, lineEnd) {
    return (0,canonical/* sha256 */.sc)(Buffer.from(bytes.toString('latin1').replace(/\r?\n/g, lineEnd), 'latin1'));
}
async function checkDigest(tree, path, expected) {
    const actual = await digestOf(tree, path, 'bytes');
    if (typeof actual !== 'string') {
        return actual.unreadable.kind === 'missing' ? { state: 'missing' } : { state: 'unreadable', ...actual };
    }
    const holdsAs = async (form) => (await digestOf(tree, path, form)) === expected;
    if (actual === expected || (await holdsAs('canonical')))
        return { state: 'holds' };
    return { state: 'differs', actual, lineEndsOnly: (await holdsAs('lf')) || (await holdsAs('crlf')) };
}
function digestOf(tree, path, form) {
    const digests = (0,memo/* remember */.kY)(digestsOfTree, tree, () => new Map());
    const take = tree.kind(path) === 'directory' ? folderDigest : fileDigest;
    return (0,memo/* remember */.kY)(digests, `${form} ${path}`, () => take(tree, path, form));
}
async function fileDigest(tree, path, form) {
    const read = await tree.read(path);
    if ('bytes' in read && !(0,decode/* isLfsPointer */.NS)(read.bytes.toString('latin1', 0, MAX_LFS_POINTER_BYTES)))
        return FORMS[form](read.bytes);
    const cited = await (0,cited_file/* readCited */.q)(tree, path);
    return { path, unreadable: 'unreadable' in cited ? cited.unreadable : { kind: 'unsteady' } };
}
async function folderDigest(tree, folder, form) {
    const paths = await tree.paths();
    const prefix = folder === '' ? '' : `${folder}/`;
    const start = (0,sorted/* firstIndex */.v)(paths.length, (index) => (paths[index] ?? '') >= prefix);
    const end = (0,sorted/* firstIndex */.v)(paths.length, (index) => index >= start && !paths[index]?.startsWith(prefix));
    const digests = await Promise.all(paths.slice(start, end).map(async (path) => [path.slice(prefix.length), await digestOf(tree, path, form)]));
    const members = [];
    for (const [name, digest] of digests) {
        if (typeof digest !== 'string')
            return digest;
        members.push([name, digest]);
    }
    return (0,canonical/* sha256 */.sc)((0,canonical/* canonical */.$N)({ protocol: DIRECTORY_PROTOCOL, members: Object.fromEntries(members) }));
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/artifacts.js







const PRIVATE = 'The artifact is private, so its digest was not checked.';
const SHARED_WITH_MANIFEST = ['runId', 'contractDigest', 'evaluatorConfigurationDigest'];
const MANIFEST = '/isolationManifestArtifact';
function artifactsOf(record) {
    return [
        { ...record.actionsArtifact, pointer: '/actionsArtifact', item: sealed_run_record_identity/* RECORD */.gv },
        { ...record.isolationManifestArtifact, pointer: MANIFEST, item: sealed_run_record_identity/* RECORD */.gv },
        ...record.findings.flatMap((finding, index) => finding.evidenceArtifacts.map((reference, at) => ({
            ...reference,
            pointer: `/findings/${index}/evidenceArtifacts/${at}`,
            item: (0,sealed_run_record_identity/* findingIdentity */.AZ)(finding),
        }))),
    ];
}
function unreadArtifacts(record) {
    return artifactsOf(record).map(({ pointer, path }) => ({
        pointer,
        reason: path === null ? PRIVATE : 'This command reads no artifact, so its digest was not checked.',
    }));
}
async function verifyArtifacts(doc, side) {
    const artifacts = artifactsOf(doc.data);
    const checks = await Promise.all(artifacts.map((artifact) => verifyArtifact(artifact, doc.root, side)));
    const manifest = checks[artifacts.findIndex(({ pointer }) => pointer === MANIFEST)]?.holdsAt;
    return {
        problems: checks.flatMap(({ problem }) => problem ?? []),
        unchecked: checks.flatMap(({ unchecked }) => unchecked ?? []),
        notes: manifest === undefined ? [] : await manifestDisagreement(doc.data, manifest, side),
    };
}
async function verifyArtifact(artifact, root, side) {
    const { pointer, item, path: written, digest } = artifact;
    if (written === null)
        return { unchecked: { pointer, reason: PRIVATE } };
    const part = `artifact ${(0,paths/* tidyPath */._L)(written)}`;
    const notChecked = (rule, why, remedy) => {
        const reason = `The artifact ${why}, so its digest was not checked.`;
        const problem = { rule, message: `${reason} ${remedy}`, ...(0,sealed_run_record_identity/* about */.Cv)(`${pointer}/path`, item, part) };
        return { problem, unchecked: { pointer, reason } };
    };
    const unsafe = (0,paths/* whyUnsafe */.TE)(written);
    const path = unsafe === null ? (0,paths/* resolvePath */.o1)(root, written) : null;
    if (path === null) {
        const why = `path ${(0,phrases/* quote */.hD)(written)} ${unsafe ?? 'leaves the repository'} and is never read`;
        return notChecked('record/unresolved', why, "Write it from the document's root.");
    }
    const check = await checkDigest(side.tree, path, digest);
    switch (check.state) {
        case 'holds':
            return { holdsAt: path };
        case 'missing': {
            const remedy = 'Commit it, or name the folder that its path starts from in the setting "roots".';
            return notChecked('record/unresolved', `${(0,phrases/* quote */.hD)(path)} is not in the repository`, remedy);
        }
        case 'unreadable': {
            const message = (0,file/* describeUnreadable */.D)(check.path, check.unreadable, 'cited file');
            const problem = { ...(0,sealed_run_record_identity/* about */.Cv)(`${pointer}/path`, item, `unreadable ${part}`), rule: 'citation/unreadable', message };
            return { problem, unchecked: { pointer: problem.pointer, reason: message } };
        }
        case 'differs': {
            const remedy = check.lineEndsOnly
                ? 'Only its line ends differ: restore them, and mark the file -text in .gitattributes.'
                : 'Restore the artifact, or seal a new record.';
            const problem = {
                rule: 'record/digest-mismatch',
                message: `The artifact ${(0,phrases/* quote */.hD)(path)} has the digest ${check.actual}; expected ${digest}, of its bytes or its canonical JSON. ${remedy}`,
                ...(0,sealed_run_record_identity/* about */.Cv)(`${pointer}/digest`, item, `${part} ${digest}`),
                ...(side.tree.kind(path) === 'file' && { cited: { path, start_line: 1, end_line: 1 } }),
            };
            return { problem };
        }
    }
}
async function manifestDisagreement(record, path, side) {
    const file = await side.tree.read(path);
    const read = 'bytes' in file ? (0,parse/* parseJson */.qF)(file.bytes) : null;
    const manifest = read && 'json' in read ? read.json.value : null;
    if (!(0,model_json/* isObject */.Gv)(manifest))
        return [];
    const differing = SHARED_WITH_MANIFEST.filter((member) => member in manifest && manifest[member] !== record[member]);
    if (differing.length === 0)
        return [];
    return [
        `The isolation manifest has another ${(0,phrases/* listed */.KE)(differing)} than the record, which the format's own tools refuse.`,
    ];
}

// EXTERNAL MODULE: ./.compiled/compare/collection.js
var collection = __webpack_require__(17750);
// EXTERNAL MODULE: ./.compiled/compare/verdict.js
var verdict = __webpack_require__(7053);
// EXTERNAL MODULE: ./.compiled/json/equal.js
var equal = __webpack_require__(18267);
;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/compare.js






const SEVERITIES = {
    low: 'LOW',
    material: 'MATERIAL',
    critical: 'CRITICAL',
};
const changesAnyOf = (...names) => (fields) => fields.some(({ field }) => names.includes(field));
function asSet(values) {
    const distinct = new Map(values.map((value) => [(0,canonical/* canonical */.$N)(value), value]));
    return [...distinct].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(a, b)).map(([, value]) => value);
}
function asTaggedStream(stream) {
    return typeof stream === 'string' ? { kind: 'text', value: stream } : (stream ?? { kind: 'absent' });
}
const ORACLES = {
    collection: 'oracleDispositions',
    by: 'oracleId',
    name: (oracle) => oracle.oracleId,
    identity: sealed_run_record_identity/* oracleIdentity */.zJ,
    fields: (oracle) => ({ ...oracle, observationIds: asSet(oracle.observationIds) }),
    wording: ['note'],
    describe: ({ disposition, note }) => ({ note: note ? `${disposition}: ${note}` : disposition }),
    leads: changesAnyOf('disposition'),
    removalLeads: ({ fields }) => fields.disposition !== 'held',
};
const FINDINGS = {
    collection: 'findings',
    by: 'findingId',
    name: (finding) => finding.findingId,
    identity: sealed_run_record_identity/* findingIdentity */.AZ,
    fields: (finding) => ({
        ...finding,
        observationIds: asSet(finding.observationIds),
        evidenceArtifacts: asSet(finding.evidenceArtifacts),
        quotedEvidence: asSet((finding.quotedEvidence ?? []).map((quoted) => ({ artifactId: null, ...quoted }))),
    }),
    wording: ['summary'],
    withheld: ['quotedEvidence'],
    describe: ({ findingType, severity, summary }) => findingType === 'defect'
        ? { finding: { severity: SEVERITIES[severity], title: summary } }
        : { note: `${findingType}: ${summary}` },
    leads: (fields, base) => base.finding !== undefined || changesAnyOf('findingType', 'severity')(fields),
    removalLeads: ({ fields }) => fields.findingType !== 'confirmation',
};
const JUDGE_RESULTS = {
    collection: 'judgeResults',
    by: 'criterion',
    name: sealed_run_record_identity/* judgedName */.xR,
    identity: sealed_run_record_identity/* judgedIdentity */.g4,
    fields: (result) => result,
    describe: ({ score }) => ({ note: `score ${score}` }),
    leads: changesAnyOf('score'),
    removalLeads: () => true,
    wording: ['note'],
};
const OBSERVATIONS = {
    collection: 'observations',
    by: 'observationId',
    name: (observation) => observation.observationId,
    identity: sealed_run_record_identity/* observationIdentity */.bm,
    fields: (observation) => ({
        ...observation,
        callInputs: Object.fromEntries(Object.entries(observation.callInputs).filter(([, input]) => input !== null)),
        stdout: asTaggedStream(observation.stdout),
        stderr: asTaggedStream(observation.stderr),
        artifacts: observation.artifacts ?? {},
    }),
    describe: ({ operationId }) => ({ note: `a call of ${operationId}` }),
    withheld: ['callInputs', 'responseBody', 'responseHeaders', 'stdout', 'stderr', 'artifacts'],
};
function compareRecords(base, head) {
    return [
        ...compareOwnFields(base, head),
        ...compareRows(base?.oracleDispositions, head.oracleDispositions, ORACLES),
        ...compareRows(base?.findings, head.findings, FINDINGS),
        ...compareRows(base?.judgeResults, head.judgeResults, JUDGE_RESULTS),
        ...compareRows(base?.observations, head.observations, OBSERVATIONS),
    ];
}
function compareRows(base, head, rules) {
    const unmoved = head.map((row, index) => (0,equal/* sameJson */.V)(row, base?.[index]));
    const itemsOf = (rows) => rows.flatMap((row, index) => {
        if (unmoved[index])
            return [];
        const pointer = `/${rules.collection}/${index}`;
        return {
            name: rules.name(row),
            identity: rules.identity(row),
            pointer,
            fields: rules.fields(row),
            ...rules.describe(row),
        };
    });
    return (0,collection/* changesOf */.f)((0,collection/* matchByIdentity */.d)(itemsOf(base ?? []), itemsOf(head), rules.by), rules);
}
function compareOwnFields(base, head) {
    const itemOf = ({ oracleDispositions, findings, observations, judgeResults, ...fields }) => ({
        name: fields.runId,
        identity: sealed_run_record_identity/* RECORD */.gv,
        pointer: '/evaluatorRecommendation',
        fields,
        note: `recommends ${fields.evaluatorRecommendation}`,
    });
    const changes = (0,collection/* changesOf */.f)((0,collection/* matchByIdentity */.d)(base ? [itemOf(base)] : [], [itemOf(head)], 'document'), {
        collection: sealed_run_record_identity/* RECORD */.gv,
        leads: changesAnyOf('evidenceDisclosure', 'invalidReason'),
    });
    return changes
        .map((change) => (0,verdict/* withVerdictFirst */.w)(change, 'evaluatorRecommendation'))
        .map((change) => {
        const pointer = change.fields?.[0] && `/${change.fields[0].field}`;
        return pointer ? { ...change, pointer, basePointer: pointer } : change;
    });
}
function compareNewRevision(parent, head) {
    const differences = compareRecords(parent, head).filter(({ leads }) => leads);
    const listed = new Set(differences.map(({ identity }) => identity));
    return [
        ...differences.map((change) => ({ ...change, basePointer: undefined, note: 'compared with its parent record' })),
        ...compareRecords(null, head).filter(({ identity }) => !listed.has(identity)),
    ];
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/lineage.js




const THE_BASE = "the base's version";
const digestOfJson = (0,memo/* rememberedWeakly */.cv)((json) => (0,canonical/* sha256 */.sc)((0,canonical/* canonical */.$N)(json.value)));
const lineage_digestOf = ({ json }) => digestOfJson(json);
const indexOf = (0,memo/* rememberedWeakly */.cv)(buildIndex);
async function buildIndex(side) {
    const index = { byDigest: new Map(), revisionsOf: new Map() };
    for (const doc of await side.documents(sealed_run_record_identity/* RUN_RECORD */.Ox)) {
        if (index.byDigest.has(lineage_digestOf(doc)))
            continue;
        index.byDigest.set(lineage_digestOf(doc), doc);
        const parent = parentOf(doc.data);
        if (parent !== null)
            index.revisionsOf.set(parent, [...(index.revisionsOf.get(parent) ?? []), doc].slice(0, 2));
    }
    return index;
}
function parentOf({ parentDigest, revisionCount }) {
    return revisionCount === 0 ? null : parentDigest;
}
function lineageProblem(member, part, message) {
    return { rule: 'record/lineage', message, ...(0,sealed_run_record_identity/* about */.Cv)(`/${member}`, sealed_run_record_identity/* RECORD */.gv, part) };
}
function lineageDisagreement({ parentDigest, revisionCount }) {
    if ((parentDigest === null) === (revisionCount === 0))
        return [];
    const message = parentDigest === null
        ? `revisionCount is ${revisionCount}, but parentDigest is null. Name the parent by its canonical digest, or set revisionCount to 0.`
        : "revisionCount is 0, but parentDigest names a parent. Set revisionCount to the parent's plus 1, or parentDigest to null.";
    return [lineageProblem('revisionCount', 'lineage', message)];
}
async function verifyLineage(doc, { side, change }) {
    const parentId = parentOf(doc.data);
    if (parentId === null)
        return { problems: [], unchecked: [] };
    const edit = change?.edited ? change : null;
    const before = edit?.before ?? null;
    const index = await indexOf(side);
    const sibling = index.revisionsOf.get(parentId)?.find((other) => lineage_digestOf(other) !== lineage_digestOf(doc));
    const isSiblingNew = sibling && change && !edit && !(await indexOf(change.base)).byDigest.has(lineage_digestOf(sibling));
    const isRepair = edit && before && 'unusable' in (await edit.base.load(before.path, sealed_run_record_identity/* RUN_RECORD */.Ox));
    const problems = [
        ...(sibling && !isSiblingNew ? [fork(parentId, sibling)] : []),
        ...(before ? [...checkAgainstBaseParent(doc, before), ...(isRepair ? [] : editedRevision(doc, before))] : []),
    ];
    if (before && lineage_digestOf(before) === parentId)
        return { problems, unchecked: [] };
    const parent = index.byDigest.get(parentId) ?? (edit && (await indexOf(edit.base)).byDigest.get(parentId));
    if (parent)
        return { problems: [...problems, ...successionProblems(doc.data, parent.data, (0,phrases/* quote */.hD)(parent.path))], unchecked: [] };
    const unchecked = [{ pointer: '/parentDigest', reason: 'The parent record is not in the repository.' }];
    return { problems: [...problems, unresolvedParent(parentId, before)], unchecked };
}
function checkAgainstBaseParent(doc, before) {
    const parentId = parentOf(doc.data);
    return parentId !== null && lineage_digestOf(before) === parentId ? successionProblems(doc.data, before.data, THE_BASE) : [];
}
function editedRevision(doc, before) {
    const { parentDigest, revisionCount } = before.data;
    const isSameRevision = parentDigest === doc.data.parentDigest && revisionCount === doc.data.revisionCount;
    if (parentOf(doc.data) === null || !isSameRevision || lineage_digestOf(before) === lineage_digestOf(doc))
        return [];
    const message = `Revision ${revisionCount} was edited in place, so it and ${THE_BASE} differ and claim one parent. ${howToRevise(before)}`;
    return [lineageProblem('parentDigest', 'edited revision', message)];
}
async function findParent(doc, side) {
    const parentId = parentOf(doc.data);
    return parentId === null ? undefined : (await indexOf(side)).byDigest.get(parentId);
}
function howToRevise(parent) {
    return `To make it a revision of ${THE_BASE}, set parentDigest to "${lineage_digestOf(parent)}" and revisionCount to ${parent.data.revisionCount + 1}.`;
}
function successionProblems(record, parent, called) {
    const expected = { revisionCount: parent.revisionCount + 1, schemaVersion: parent.schemaVersion };
    return ['revisionCount', 'schemaVersion']
        .filter((member) => record[member] !== expected[member])
        .map((member) => {
        const remedy = member === 'revisionCount' ? 'Correct it.' : 'Keep the version, or seal a record with no parent.';
        const message = `${member} is ${record[member]}; expected ${expected[member]}, since its parent, ${called}, has ${parent[member]}. ${remedy}`;
        return lineageProblem(member, `${member} after ${record.parentDigest}`, message);
    });
}
function fork(parent, sibling) {
    const message = `${(0,phrases/* quote */.hD)(sibling.path)} claims the same parent with other content; expected one revision of each record. Remove one, or make one the revision of the other.`;
    return lineageProblem('parentDigest', `fork of ${parent}`, message);
}
function unresolvedParent(parent, before) {
    const remedy = before && before.data.parentDigest !== parent ? howToRevise(before) : 'Commit the parent beside it.';
    const message = `No record in the repository has the canonical digest in parentDigest, so the lineage was not checked. ${remedy}`;
    return { rule: 'record/unresolved', message, ...(0,sealed_run_record_identity/* about */.Cv)('/parentDigest', sealed_run_record_identity/* RECORD */.gv, `parent ${parent}`) };
}

// EXTERNAL MODULE: ./.compiled/json/shape.js
var json_shape = __webpack_require__(75946);
;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/outcomes.js


function unsupportedDispositions({ findings, oracleDispositions }) {
    const defects = findings.filter((finding) => finding.findingType === 'defect');
    const defectOf = new Map(defects.map((defect) => [defect.oracleId, defect.findingId]));
    const problems = [];
    oracleDispositions.forEach((oracle, index) => {
        const { oracleId, disposition, observationIds } = oracle;
        const report = (member, fault) => {
            problems.push({
                rule: 'record/disposition',
                message: `The oracle ${(0,phrases/* quote */.hD)(oracleId)} is ${disposition}, but ${fault}`,
                ...(0,sealed_run_record_identity/* about */.Cv)(`/oracleDispositions/${index}/${member}`, (0,sealed_run_record_identity/* oracleIdentity */.zJ)(oracle), member),
            });
        };
        if (disposition !== 'not-attempted' && observationIds.length === 0) {
            report('observationIds', 'cites no observation. Cite those that show it, or mark it not-attempted.');
        }
        const defect = defectOf.get(oracleId);
        if (disposition === 'violated' && defect === undefined) {
            report('disposition', 'no defect names it. Add the finding, or correct the disposition.');
        }
        else if (disposition !== 'violated' && defect !== undefined) {
            report('disposition', `the defect ${(0,phrases/* quote */.hD)(defect)} names it. Mark it violated, or correct the finding.`);
        }
    });
    return problems;
}
function unscoredCriteria({ judgeResults }) {
    return judgeResults.flatMap((result, index) => result.score === null
        ? {
            rule: 'record/unscored',
            message: `The judge's score for ${(0,phrases/* quote */.hD)((0,sealed_run_record_identity/* judgedName */.xR)(result))} is null; expected a whole number. Run the judge again and seal a new record.`,
            ...(0,sealed_run_record_identity/* about */.Cv)(`/judgeResults/${index}/score`, (0,sealed_run_record_identity/* judgedIdentity */.g4)(result), 'score'),
        }
        : []);
}
function disclosedGaps({ evidenceDisclosure, invalidReason }) {
    const gap = (pointer, what) => ({
        rule: 'record/incomplete',
        message: `The record says that ${what}, so its results may not hold. Remove the cause and run the evaluation again.`,
        ...(0,sealed_run_record_identity/* about */.Cv)(pointer, sealed_run_record_identity/* RECORD */.gv, pointer),
    });
    const problems = [];
    if (evidenceDisclosure.reportedIncomplete) {
        problems.push(gap('/evidenceDisclosure/reportedIncomplete', 'its evidence is incomplete'));
    }
    if (invalidReason != null)
        problems.push(gap('/invalidReason', `its run is invalid (${(0,phrases/* quote */.hD)(invalidReason)})`));
    return problems;
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/channels.js


const ARTIFACT = 'artifact ';
function channelOf({ channel, artifactId }) {
    return channel === 'artifact' ? ARTIFACT + artifactId : channel;
}
const jsonText = (value) => (value === null ? null : (0,canonical/* canonical */.$N)(value));
function streamText(stream) {
    if (stream == null || typeof stream === 'string')
        return stream ?? null;
    if (stream.kind === 'absent')
        return null;
    return stream.kind === 'text' ? stream.value : (0,canonical/* canonical */.$N)(stream.value);
}
const FIXED_CHANNELS = new Map([
    ['response-body', ({ responseBody }) => jsonText(responseBody)],
    ['response-headers', ({ responseHeaders }) => jsonText(responseHeaders)],
    ['response-status', ({ responseStatus }) => jsonText(responseStatus)],
    ['call-inputs', ({ callInputs }) => jsonText(callInputs)],
    ['stdout', ({ stdout }) => streamText(stdout)],
    ['stderr', ({ stderr }) => streamText(stderr)],
    ['exit-code', ({ exitCode }) => jsonText(exitCode)],
]);
const FIXED_NAMES = [...FIXED_CHANNELS.keys()];
class Channels {
    observation;
    names;
    sources = new Map();
    constructor(observation) {
        this.observation = observation;
        const artifacts = Object.keys(observation.artifacts ?? {});
        this.names = artifacts.length === 0 ? FIXED_NAMES : FIXED_NAMES.concat(artifacts.map((id) => ARTIFACT + id));
    }
    source(channel) {
        return (0,memo/* remember */.kY)(this.sources, channel, () => {
            const text = this.textOf(channel);
            return text === null ? null : { text };
        });
    }
    textOf(channel) {
        const fixed = FIXED_CHANNELS.get(channel);
        if (fixed)
            return fixed(this.observation);
        const { artifacts = {} } = this.observation;
        const id = channel.slice(ARTIFACT.length);
        return Object.hasOwn(artifacts, id) ? streamText(artifacts[id]) : null;
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/phrase-finder.js
const ROOT = 0;
const NONE = 0;
class PhraseFinder {
    byte;
    firstChild;
    nextSibling;
    fallback;
    ending;
    phraseAt = new Map();
    size = 1;
    constructor(phrases) {
        let capacity = 1;
        for (const phrase of phrases)
            capacity += Buffer.byteLength(phrase);
        this.byte = new Uint8Array(capacity);
        this.firstChild = new Int32Array(capacity);
        this.nextSibling = new Int32Array(capacity);
        this.fallback = new Int32Array(capacity);
        this.ending = new Int32Array(capacity);
        for (const phrase of phrases)
            this.insert(phrase);
        this.linkFallbacks();
    }
    phrasesIn(text) {
        const found = new Set();
        let node = ROOT;
        for (const byte of Buffer.from(text)) {
            node = this.advance(node, byte);
            for (let end = this.ending[node]; end; end = this.ending[this.fallback[end] ?? ROOT]) {
                const phrase = this.phraseAt.get(end) ?? '';
                if (found.has(phrase))
                    break;
                found.add(phrase);
            }
        }
        return found;
    }
    insert(phrase) {
        let node = ROOT;
        for (const byte of Buffer.from(phrase)) {
            let child = this.child(node, byte);
            if (child === NONE) {
                child = this.size++;
                this.byte[child] = byte;
                this.nextSibling[child] = this.firstChild[node] ?? NONE;
                this.firstChild[node] = child;
            }
            node = child;
        }
        this.phraseAt.set(node, phrase);
        this.ending[node] = node;
    }
    linkFallbacks() {
        const queue = new Int32Array(this.size);
        for (let done = 0, queued = 1; done < queued; done++) {
            const parent = queue[done] ?? ROOT;
            for (let node = this.firstChild[parent]; node; node = this.nextSibling[node]) {
                const fallback = parent === ROOT ? ROOT : this.advance(this.fallback[parent] ?? ROOT, this.byte[node] ?? 0);
                this.fallback[node] = fallback;
                this.ending[node] ||= this.ending[fallback] ?? NONE;
                queue[queued++] = node;
            }
        }
    }
    advance(from, byte) {
        for (let node = from;; node = this.fallback[node] ?? ROOT) {
            const child = this.child(node, byte);
            if (child !== NONE || node === ROOT)
                return child;
        }
    }
    child(parent, byte) {
        let node = this.firstChild[parent] ?? NONE;
        while (node !== NONE && this.byte[node] !== byte)
            node = this.nextSibling[node] ?? NONE;
        return node;
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/quote-search.js


const COST_OF_A_SEARCH = 64;
function removeFoundQuotes(searches, allowance) {
    let left = allowance;
    function searchPlainly({ missing, sources }) {
        for (const quote of missing) {
            for (const { text } of sources) {
                left -= text.length + COST_OF_A_SEARCH;
                if (left < 0)
                    return false;
                if (text.includes(quote) && missing.delete(quote))
                    break;
            }
        }
        return true;
    }
    const unfinished = searches.filter((search) => !searchPlainly(search));
    if (unfinished.length > 0)
        searchTogether(unfinished);
}
function searchTogether(searches) {
    const finder = new PhraseFinder(new Set(searches.flatMap((search) => [...search.missing])));
    const wantedIn = new Map();
    for (const { missing, sources } of searches) {
        for (const source of sources)
            (0,memo/* remember */.kY)(wantedIn, source, () => []).push(missing);
    }
    for (const [source, wanted] of wantedIn) {
        if (wanted.every((missing) => missing.size === 0))
            continue;
        const found = finder.phrasesIn(source.text);
        for (const missing of wanted) {
            for (const quote of missing.size < found.size ? missing : found)
                if (found.has(quote))
                    missing.delete(quote);
        }
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/quotes.js






const MAX_PLAIN_PASSES = 4;
const MAX_IDS_NAMED = 3;
const JSON_CHANNELS = new Set(['response-body', 'response-headers', 'call-inputs']);
function unwitnessedQuotes(record, json) {
    const allowance = MAX_PLAIN_PASSES * json.text.length;
    const unwitnessed = searchCited(record, allowance);
    if (unwitnessed.length === 0)
        return [];
    const anywhere = searchesFor(unwitnessed.map(({ quoted }) => quoted), record.observations.map((observation) => new Channels(observation)));
    removeFoundQuotes([...anywhere.values()], allowance);
    return unwitnessed.flatMap((miss) => {
        const isElsewhere = !isMissing(anywhere, miss.quoted);
        if (isElsewhere && miss.citesBadId)
            return [];
        const part = `quote ${channelOf(miss.quoted)} ${(0,canonical/* sha256 */.sc)(miss.quoted.quote)}`;
        return {
            rule: 'record/unwitnessed-quote',
            message: describe(miss, isElsewhere),
            ...(0,sealed_run_record_identity/* about */.Cv)(miss.pointer, (0,sealed_run_record_identity/* findingIdentity */.AZ)(miss.finding), part),
        };
    });
}
function searchCited({ findings, observations }, allowance) {
    const channelsOf = channelsById(observations);
    const byFinding = findings.map((finding) => {
        const quotes = finding.quotedEvidence ?? [];
        const cited = quotes.length === 0 ? [] : [...new Set(finding.observationIds)].map(channelsOf);
        const searches = searchesFor(quotes, cited.filter((channels) => channels !== null));
        return { finding, quotes, searches, citesBadId: cited.includes(null) };
    });
    removeFoundQuotes(byFinding.flatMap(({ searches }) => [...searches.values()]), allowance);
    return byFinding.flatMap(({ finding, quotes, searches, citesBadId }, index) => quotes.flatMap((quoted, at) => {
        if (!isMissing(searches, quoted))
            return [];
        const isChannelEmpty = searches.get(channelOf(quoted))?.sources.length === 0;
        return { finding, quoted, citesBadId, isChannelEmpty, pointer: `/findings/${index}/quotedEvidence/${at}/quote` };
    }));
}
function channelsById(observations) {
    const byId = new Map();
    for (const observation of observations) {
        byId.set(observation.observationId, byId.has(observation.observationId) ? null : observation);
    }
    const made = new Map();
    return (id) => {
        const observation = byId.get(id);
        return observation ? (0,memo/* remember */.kY)(made, id, () => new Channels(observation)) : null;
    };
}
function searchesFor(quotes, observed) {
    const searches = new Map();
    for (const quoted of quotes) {
        (0,memo/* remember */.kY)(searches, channelOf(quoted), () => ({ missing: new Set(), sources: [] })).missing.add(quoted.quote);
    }
    for (const channels of observed) {
        for (const channel of searches.size <= channels.names.length ? searches.keys() : channels.names) {
            const search = searches.get(channel);
            const source = search && channels.source(channel);
            if (source)
                search.sources.push(source);
        }
    }
    return searches;
}
function isMissing(searches, quoted) {
    return searches.get(channelOf(quoted))?.missing.has(quoted.quote) === true;
}
function describe({ finding: { findingId, observationIds }, quoted, isChannelEmpty }, isElsewhere) {
    const named = observationIds.slice(0, MAX_IDS_NAMED).map((id) => (0,phrases/* quote */.hD)(id));
    const cited = (0,phrases/* listed */.KE)(observationIds.length > MAX_IDS_NAMED ? [...named, 'any other that it cites'] : named, 'or');
    const found = `This quote of ${(0,phrases/* quote */.hD)(findingId)} is not in the ${(0,phrases/* safeText */.Hk)(channelOf(quoted), 80)} of ${cited}`;
    if (isElsewhere)
        return `${found}, but in an observation that it does not cite. Add that one to observationIds.`;
    if (isChannelEmpty)
        return `${found}: nothing was observed on that channel. Correct the channel or the citation.`;
    const form = JSON_CHANNELS.has(quoted.channel)
        ? ' of its canonical JSON (members sorted, no spaces between them)'
        : '';
    return `${found}; expected an exact part${form}. Copy it exactly as it was observed.`;
}

// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(89336);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(76300);
;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/references.js




function repeats(collection, items, key) {
    const { member, called = member, of = (item) => item[member] } = key;
    return (0,groups/* repeatsAmong */.RG)(items, of).map(({ item, key: value, index, first }) => ({
        rule: 'reference/duplicate',
        message: `The ${called} ${typeof value === 'string' ? (0,phrases/* quote */.hD)(value) : value} is also used by ${collection}[${first}]; expected it to be unique. Change or remove one.`,
        ...(0,sealed_run_record_identity/* about */.Cv)(`/${collection}/${index}/${member}`, key.identity(item), `repeated ${member}`),
    }));
}
function repeatedObservations({ observations }) {
    return ['observationId', 'sequence'].flatMap((member) => repeats('observations', observations, { member, identity: sealed_run_record_identity/* observationIdentity */.bm }));
}
function repeatedFindings({ findings }) {
    return repeats('findings', findings, { member: 'findingId', identity: sealed_run_record_identity/* findingIdentity */.AZ });
}
function repeatedOracles({ oracleDispositions }) {
    return repeats('oracleDispositions', oracleDispositions, { member: 'oracleId', identity: sealed_run_record_identity/* oracleIdentity */.zJ });
}
function repeatedJudgements({ judgeResults }) {
    const key = {
        member: 'criterionId',
        identity: sealed_run_record_identity/* judgedIdentity */.g4,
        called: 'rubric and criterion',
        of: sealed_run_record_identity/* judgedName */.xR,
    };
    return repeats('judgeResults', judgeResults, key);
}
function undeclaredObservations(record) {
    const declared = new Set(record.observations.map((observation) => observation.observationId));
    const suggester = new suggest.Suggester();
    const undeclared = (ids, pointer, name, identity) => ids.flatMap((id, index) => {
        if (declared.has(id))
            return [];
        const remedy = suggester.didYouMean(id, declared) || ' Add the observation, or remove the citation.';
        return {
            rule: 'reference/undeclared',
            message: `${(0,phrases/* quote */.hD)(name)} cites ${(0,phrases/* quote */.hD)(id)}, which is not among the record's observations.${remedy}`,
            ...(0,sealed_run_record_identity/* about */.Cv)(`${pointer}/observationIds/${index}`, identity, `citation ${id}`),
        };
    });
    return [
        ...record.findings.flatMap((finding, index) => undeclared(finding.observationIds, `/findings/${index}`, finding.findingId, (0,sealed_run_record_identity/* findingIdentity */.AZ)(finding))),
        ...record.oracleDispositions.flatMap((oracle, index) => undeclared(oracle.observationIds, `/oracleDispositions/${index}`, oracle.oracleId, (0,sealed_run_record_identity/* oracleIdentity */.zJ)(oracle))),
    ];
}

// EXTERNAL MODULE: ./.compiled/json/shape-message.js
var shape_message = __webpack_require__(86768);
// EXTERNAL MODULE: ./.compiled/formats/sealed-run-record/record.generated.cjs
var record_generated = __webpack_require__(79353);
;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/versions.js
const VERSIONS = [1, 2, 3, 4, 5, 6, 7, 8];
const LIFETIMES = [
    { container: 'record', members: ['invalidReason'], first: 1, last: 5 },
    { container: 'record', members: ['mode'], first: 2 },
    { container: 'observation', members: ['sequence'], first: 3 },
    { container: 'observation', members: ['principal', 'artifacts'], first: 4 },
    { container: 'callInputs', members: ['argument', 'option', 'environment', 'stdin'], first: 4 },
    { container: 'quote', members: ['artifactId'], first: 4 },
    { container: 'callInputs', members: ['arguments'], first: 5 },
    { container: 'observation', members: ['interfaceId'], first: 7 },
    { container: 'callInputs', members: ['bodyEncoding'], first: 8 },
];

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/shape.js







const HOLDS_PAYLOAD = /^\/observations(?:\/\d+(?:\/(?:callInputs|responseBody|responseHeaders|stdout|stderr|artifacts)\b.*)?)?$|^\/findings\/\d+\/quotedEvidence(?:\/\d+(?:\/quote)?)?$/s;
function checkRecordShape(value) {
    const suggester = new suggest.Suggester();
    const { problems, isSound } = (0,json_shape/* checkShape */.eA)(record_generated/* validateRecord */.e, value, { explain: (error) => explain(error, suggester) });
    const [first] = problems;
    const fitting = first && (0,model_json/* isObject */.Gv)(value) ? fittingVersions(value) : [];
    if (first && fitting.length > 0)
        return { problems: [wrongVersion(first, problems.length, fitting)], isSound: () => true };
    return { problems, isSound };
}
function fittingVersions(record) {
    const { observations } = record;
    const sample = Array.isArray(observations) ? { ...record, observations: observations.slice(0, 1) } : record;
    return VERSIONS.filter((schemaVersion) => [sample, record].every((tried) => (0,json_shape/* checkShape */.eA)(record_generated/* validateRecord */.e, { ...tried, schemaVersion }).problems.length === 0));
}
function wrongVersion(first, count, fitting) {
    const versions = (0,phrases/* listed */.KE)(fitting.map(String), 'or');
    const fits = `The record has the shape of version ${versions}`;
    if (count === 1)
        return { ...first, message: `${first.message} ${fits}: schemaVersion may be what is wrong.` };
    const message = `${fits}, not of the version that it declares. Set schemaVersion to ${versions}, or correct ${(0,phrases/* counted */.hS)(count, 'place')}. The first: ${first.message}`;
    return { rule: 'schema/invalid', message, pointer: '/schemaVersion' };
}
function explain(error, suggester) {
    const place = (0,shape_message/* placeName */.fW)(error);
    const { keyword, data, params } = error;
    if (keyword === 'false schema')
        return `${place} ${whyForbidden(error.instancePath)}`;
    const branchRule = error.parentSchema?.$comment;
    if (branchRule)
        return `${place} is ${(0,shape_message/* describeValue */.bp)(data)}; ${branchRule}`;
    if (!HOLDS_PAYLOAD.test(error.instancePath) || error.propertyName !== undefined)
        return undefined;
    const found = `${place} is ${typeof data === 'object' ? (0,shape_message/* describeValue */.bp)(data) : `a ${typeof data}`}`;
    if (keyword === 'type')
        return `${found}; expected ${error.parentSchema?.title ?? typeOf(params.type)}. Correct it.`;
    if (keyword !== 'enum')
        return undefined;
    const allowed = params.allowedValues;
    const hint = typeof data === 'string' ? suggester.didYouMean(data, allowed.map(String)) : '';
    return `${found} other than ${(0,phrases/* listed */.KE)(allowed.map(shape_message/* describeValue */.bp), 'or')}.${hint || ' Correct it.'}`;
}
function typeOf(type) {
    const names = [type].flat().map((name) => (name === 'null' ? name : `${name === 'string' ? 'a' : 'an'} ${name}`));
    return (0,phrases/* listed */.KE)(names, 'or');
}
function whyForbidden(pointer) {
    const lifetime = LIFETIMES.find(({ members }) => members.some((member) => pointer.endsWith(`/${member}`)));
    if (!lifetime)
        return 'belongs to defects alone. Remove it, or set findingType to "defect".';
    const { first, last } = lifetime;
    const when = last === undefined ? `came with version ${first}` : `ended with version ${last}`;
    return `${when}, and is not allowed in the declared one. Remove it.`;
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/parse.js










const ofEach = (collection, ...members) => members.map((name) => `${collection}/${name}`);
const CITATIONS = ['observations/observationId', ...ofEach('findings', 'findingId', 'observationIds')];
const parse_ORACLES = ofEach('oracleDispositions', 'oracleId', 'observationIds');
const JUDGED = ofEach('judgeResults', 'rubricId', 'criterionId');
const CHANNELS = ofEach('observations', 'callInputs', 'responseBody', 'responseHeaders', 'responseStatus', 'stdout', 'stderr', 'exitCode', 'artifacts');
const LINEAGE = ['parentDigest', 'revisionCount'];
const CHECKS = [
    { reads: LINEAGE, run: lineageDisagreement },
    { reads: ofEach('observations', 'observationId', 'sequence'), run: repeatedObservations },
    { reads: ['findings/findingId'], run: repeatedFindings },
    { reads: ['oracleDispositions/oracleId'], run: repeatedOracles },
    { reads: JUDGED, run: repeatedJudgements },
    { reads: [...CITATIONS, ...parse_ORACLES], run: undeclaredObservations },
    { reads: ['schemaVersion', 'findings/quotedEvidence', ...CITATIONS, ...CHANNELS], run: unwitnessedQuotes },
    { reads: JUDGED, run: unscoredCriteria },
    {
        reads: [
            ...parse_ORACLES,
            'oracleDispositions/disposition',
            ...ofEach('findings', 'findingId', 'findingType', 'oracleId'),
        ],
        run: unsupportedDispositions,
    },
    { reads: ['evidenceDisclosure', 'invalidReason'], run: disclosedGaps },
];
const READ_BY_VERIFY = [
    ...LINEAGE,
    'schemaVersion',
    'actionsArtifact',
    'isolationManifestArtifact',
    ...ofEach('findings', 'findingId', 'evidenceArtifacts'),
];
function parseRecord(json) {
    const version = (0,model_json/* isObject */.Gv)(json.value) ? json.value.schemaVersion : undefined;
    if (Number.isInteger(version) && !VERSIONS.some((known) => known === version)) {
        const remedy = 'Correct schemaVersion, or update Evidence Check.';
        return { problems: [(0,json_shape/* unsupportedVersion */.s7)('/schemaVersion', String(version), `1 to ${VERSIONS.length}`, remedy)] };
    }
    const shape = checkRecordShape(json.value);
    const record = json.value;
    const problems = [
        ...mergeValueProblems(shape.problems, json),
        ...encodingProblems(json),
        ...CHECKS.flatMap((check) => (shape.isSound(check.reads) ? check.run(record, json) : [])),
    ];
    return { data: shape.isSound(READ_BY_VERIFY) ? record : undefined, problems };
}
function mergeValueProblems(ofShape, json) {
    const outside = valueDomainProblems(json);
    const outsideAt = new Set(outside.map(({ pointer }) => pointer));
    const brokenAt = new Set(ofShape.map(({ pointer }) => pointer));
    return [
        ...ofShape.filter(({ pointer }) => !outsideAt.has(pointer)),
        ...outside.map((problem) => (brokenAt.has(problem.pointer) ? { ...problem, level: 'error' } : problem)),
    ];
}
function encodingProblems({ encoding }) {
    if (encoding === 'utf-8')
        return [];
    const found = encoding === 'utf-8-bom' ? 'starts with a byte order mark' : 'is UTF-16';
    const message = `The file ${found}, which the format's own tools refuse. Save it as UTF-8 with no byte order mark.`;
    return [{ rule: 'record/encoding', message, ...(0,sealed_run_record_identity/* about */.Cv)('', sealed_run_record_identity/* RECORD */.gv, 'encoding') }];
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/same-trial.js




function resealed(doc, before) {
    const { runId, trialIndex, parentDigest } = doc.data;
    if (!isSameTrial(doc.data, before.data) || parentDigest !== null || (0,equal/* sameJson */.V)(doc.json.value, before.json.value))
        return [];
    const message = `Trial ${trialIndex} of the run ${(0,phrases/* quote */.hD)(runId)} was edited after it was sealed, and nothing records the earlier version. ${howToRevise(before)}`;
    return [{ rule: 'record/resealed', message, ...(0,sealed_run_record_identity/* about */.Cv)('/parentDigest', sealed_run_record_identity/* RECORD */.gv, 'resealed') }];
}
const isSameTrial = (a, b) => a.runId === b.runId && a.trialIndex === b.trialIndex;
const WORST_FIRST = ['FAIL', 'CONCERNS', 'PASS'];
function improvedVerdict({ data }, before) {
    const [was, is] = [before.data.evaluatorRecommendation, data.evaluatorRecommendation];
    if (!isSameTrial(data, before.data) || WORST_FIRST.indexOf(is) <= WORST_FIRST.indexOf(was))
        return [];
    const defects = data.findings.filter(({ findingType }) => findingType === 'defect').length;
    const kept = defects > 0 ? `, though it still lists ${(0,phrases/* counted */.hS)(defects, 'defect')}` : '';
    const message = `Trial ${data.trialIndex} of the run ${(0,phrases/* quote */.hD)(data.runId)} went from ${was} to ${is} with no new run${kept}. Restore the verdict, or run the evaluation again and commit its record.`;
    return [
        {
            rule: 'record/verdict-changed',
            message,
            ...(0,sealed_run_record_identity/* about */.Cv)('/evaluatorRecommendation', sealed_run_record_identity/* RECORD */.gv, 'verdict'),
            identity: sealed_run_record_identity/* RECORD */.gv,
        },
    ];
}

;// CONCATENATED MODULE: ./.compiled/formats/sealed-run-record/reader.js





const reader = {
    parse: parseRecord,
    async verify(doc, context) {
        const [lineage, artifacts] = await Promise.all([verifyLineage(doc, context), verifyArtifacts(doc, context.side)]);
        return {
            problems: [...lineage.problems, ...artifacts.problems],
            unchecked: [...lineage.unchecked, ...artifacts.unchecked],
            notes: artifacts.notes,
        };
    },
    verifyAlone({ data }) {
        const parent = { pointer: '/parentDigest', reason: 'This command does not search the repository for the parent.' };
        return { problems: [], unchecked: [...(parentOf(data) === null ? [] : [parent]), ...unreadArtifacts(data)] };
    },
    async compare(base, head, sides) {
        if (base === null) {
            const parent = sides && ((await findParent(head, sides.head)) ?? (await findParent(head, sides.base)));
            return { changes: parent ? compareNewRevision(parent.data, head.data) : compareRecords(null, head.data) };
        }
        const checks = [improvedVerdict, resealed, ...(sides ? [] : [checkAgainstBaseParent, editedRevision])];
        return { changes: compareRecords(base.data, head.data), problems: checks.flatMap((check) => check(head, base)) };
    },
};


/***/ }),

/***/ 79353:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.e = validate10;
const schema11 = {"additionalProperties":false,"title":"Sealed run record, versions 1 to 8","allOf":[{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2,3,4,5]}}},"then":{"required":["invalidReason"]}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[6,7,8]}}},"then":{"properties":{"invalidReason":false}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[2,3,4,5,6,7,8]}}},"then":{"required":["mode"]}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1]}}},"then":{"properties":{"mode":false}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[3,4,5,6,7,8]}}},"then":{"properties":{"observations":{"items":{"required":["sequence"]}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2]}}},"then":{"properties":{"observations":{"items":{"properties":{"sequence":false}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[4,5,6,7,8]}}},"then":{"properties":{"observations":{"items":{"required":["principal","artifacts"]}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2,3]}}},"then":{"properties":{"observations":{"items":{"properties":{"principal":false,"artifacts":false}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[4,5,6,7,8]}}},"then":{"properties":{"observations":{"items":{"properties":{"callInputs":{"required":["argument","option","environment","stdin"]}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2,3]}}},"then":{"properties":{"observations":{"items":{"properties":{"callInputs":{"properties":{"argument":false,"option":false,"environment":false,"stdin":false}}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[4,5,6,7,8]}}},"then":{"properties":{"findings":{"items":{"properties":{"quotedEvidence":{"items":{"required":["artifactId"]}}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2,3]}}},"then":{"properties":{"findings":{"items":{"properties":{"quotedEvidence":{"items":{"properties":{"artifactId":false}}}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[5,6,7,8]}}},"then":{"properties":{"observations":{"items":{"properties":{"callInputs":{"required":["arguments"]}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2,3,4]}}},"then":{"properties":{"observations":{"items":{"properties":{"callInputs":{"properties":{"arguments":false}}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[7,8]}}},"then":{"properties":{"observations":{"items":{"required":["interfaceId"]}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2,3,4,5,6]}}},"then":{"properties":{"observations":{"items":{"properties":{"interfaceId":false}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[8]}}},"then":{"properties":{"observations":{"items":{"properties":{"callInputs":{"required":["bodyEncoding"]}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2,3,4,5,6,7]}}},"then":{"properties":{"observations":{"items":{"properties":{"callInputs":{"properties":{"bodyEncoding":false}}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[4,5,6,7,8]}}},"then":{"properties":{"observations":{"items":{"properties":{"stdout":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text","json","absent"]}},"allOf":[{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","value"],"properties":{"kind":{"const":"text","type":"string"},"value":{"type":"string"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["json"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","value"],"properties":{"kind":{"const":"json","type":"string"},"value":{}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["absent"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind"],"properties":{"kind":{"const":"absent","type":"string"}}}}],"title":"an object whose \"kind\" is \"text\", \"json\" or \"absent\""},"stderr":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text","json","absent"]}},"allOf":[{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","value"],"properties":{"kind":{"const":"text","type":"string"},"value":{"type":"string"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["json"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","value"],"properties":{"kind":{"const":"json","type":"string"},"value":{}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["absent"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind"],"properties":{"kind":{"const":"absent","type":"string"}}}}],"title":"an object whose \"kind\" is \"text\", \"json\" or \"absent\""}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2,3]}}},"then":{"properties":{"observations":{"items":{"properties":{"stdout":{"type":["string","null"]},"stderr":{"type":["string","null"]}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[4,5,6,7,8]}}},"then":{"properties":{"findings":{"items":{"properties":{"quotedEvidence":{"items":{"allOf":[{"if":{"type":"object","required":["channel"],"properties":{"channel":{"enum":["artifact"]}}},"then":{"properties":{"artifactId":{"type":"string","$comment":"expected a string, since channel is \"artifact\". Name the artifact."}}}},{"if":{"type":"object","required":["channel"],"properties":{"channel":{"enum":["response-body","response-headers","response-status","call-inputs","stdout","stderr","exit-code"]}}},"then":{"properties":{"artifactId":{"type":"null","$comment":"expected null, since channel is not \"artifact\". Correct one of the two."}}}}]}}}}}}}},{"if":{"type":"object","required":["schemaVersion"],"properties":{"schemaVersion":{"enum":[1,2,3]}}},"then":{"properties":{"findings":{"items":{"properties":{"quotedEvidence":{"items":{"properties":{"channel":{"enum":["response-body","response-headers","response-status","call-inputs","stdout","stderr","exit-code"]}}}}}}}}}}],"type":"object","required":["schemaVersion","parentDigest","revisionCount","runId","conditionArm","trialIndex","contractDigest","sealedBriefDigest","evaluatorConfigurationDigest","evaluatorRecommendation","oracleDispositions","findings","observations","judgeResults","actionsArtifact","isolationManifestArtifact","resourceUse","evidenceDisclosure"],"properties":{"schemaVersion":{"minimum":1,"maximum":8,"type":"integer"},"parentDigest":{"pattern":"^sha256:[0-9a-f]{64}$","title":"sha256: and 64 lower-case hex digits","type":["string","null"]},"revisionCount":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"runId":{"minLength":1,"type":"string"},"mode":{"enum":["production","contract-scoring"]},"conditionArm":{"minLength":1,"type":"string"},"trialIndex":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"contractDigest":{"pattern":"^sha256:[0-9a-f]{64}$","title":"sha256: and 64 lower-case hex digits","type":"string"},"sealedBriefDigest":{"pattern":"^sha256:[0-9a-f]{64}$","title":"sha256: and 64 lower-case hex digits","type":"string"},"evaluatorConfigurationDigest":{"pattern":"^sha256:[0-9a-f]{64}$","title":"sha256: and 64 lower-case hex digits","type":"string"},"evaluatorRecommendation":{"enum":["PASS","CONCERNS","FAIL"]},"oracleDispositions":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["oracleId","disposition","observationIds","note"],"properties":{"oracleId":{"pattern":"^O-[0-9]{3,}$","title":"an id such as O-001","type":"string"},"disposition":{"enum":["held","violated","not-attempted"]},"observationIds":{"type":"array","items":{"pattern":"^[a-z0-9]+(?:-[a-z0-9]+)*$","title":"lower-case words joined by hyphens, such as obs-1","type":"string"}},"note":{"type":["string","null"]}}}},"findings":{"type":"array","items":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["findingType"],"properties":{"findingType":{"enum":["defect"]}}},"then":{"required":["quotedEvidence"],"properties":{"observationIds":{"minItems":1}}}},{"if":{"type":"object","required":["findingType"],"properties":{"findingType":{"enum":["observation","confirmation"]}}},"then":{"properties":{"quotedEvidence":false}}}],"type":"object","required":["findingType","findingId","oracleId","probeId","behaviorId","severity","summary","confidence","observationIds","evidenceArtifacts"],"properties":{"findingType":{"enum":["defect","observation","confirmation"]},"findingId":{"pattern":"^F-[0-9]{3,}$","title":"an id such as F-001","type":"string"},"oracleId":{"pattern":"^O-[0-9]{3,}$","title":"an id such as O-001","type":["string","null"]},"probeId":{"pattern":"^P-[0-9]{3,}$","title":"an id such as P-001","type":"string"},"behaviorId":{"pattern":"^B-[0-9]{3,}$","title":"an id such as B-001","type":["string","null"]},"severity":{"enum":["low","material","critical"]},"summary":{"minLength":1,"type":"string"},"confidence":{"minimum":0,"maximum":1,"type":"number"},"observationIds":{"type":"array","items":{"pattern":"^[a-z0-9]+(?:-[a-z0-9]+)*$","title":"lower-case words joined by hyphens, such as obs-1","type":"string"}},"evidenceArtifacts":{"type":"array","items":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["storage"],"properties":{"storage":{"enum":["public"]}}},"then":{"if":{"required":["path","privateRef"],"properties":{"path":{"type":"null"},"privateRef":{"type":"string"}}},"then":{"properties":{"storage":{"const":"private","$comment":"expected \"private\", since path is null and privateRef is not. Correct storage, or give path and make privateRef null."}}},"else":{"properties":{"path":{"type":"string","$comment":"expected a string, since storage is \"public\". Correct one of the two."},"privateRef":{"type":"null","$comment":"expected null, since storage is \"public\". Correct one of the two."}}}}},{"if":{"type":"object","required":["storage"],"properties":{"storage":{"enum":["private"]}}},"then":{"if":{"required":["privateRef","path"],"properties":{"privateRef":{"type":"null"},"path":{"type":"string"}}},"then":{"properties":{"storage":{"const":"public","$comment":"expected \"public\", since privateRef is null and path is not. Correct storage, or give privateRef and make path null."}}},"else":{"properties":{"privateRef":{"type":"string","$comment":"expected a string, since storage is \"private\". Correct one of the two."},"path":{"type":"null","$comment":"expected null, since storage is \"private\". Correct one of the two."}}}}}],"type":"object","required":["storage","path","privateRef","digest"],"properties":{"storage":{"enum":["public","private"]},"path":{"minLength":1,"type":["string","null"]},"privateRef":{"minLength":1,"type":["string","null"]},"digest":{"pattern":"^sha256:[0-9a-f]{64}$","title":"sha256: and 64 lower-case hex digits","type":"string"}}}},"quotedEvidence":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["quote","channel"],"properties":{"quote":{"minLength":1,"type":"string"},"channel":{"enum":["response-body","response-headers","response-status","call-inputs","stdout","stderr","exit-code","artifact"]},"artifactId":{"pattern":"^[a-z0-9]+(?:-[a-z0-9]+)*$","title":"lower-case words joined by hyphens, such as obs-1","type":["string","null"]}}}}}}},"observations":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["observationId","operationId","provenance","callInputs","responseBody","responseHeaders","responseStatus","stdout","stderr","exitCode"],"properties":{"observationId":{"pattern":"^[a-z0-9]+(?:-[a-z0-9]+)*$","title":"lower-case words joined by hyphens, such as obs-1","type":"string"},"sequence":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"interfaceId":{"pattern":"^[a-z0-9]+(?:-[a-z0-9]+)*$","title":"lower-case words joined by hyphens, such as obs-1","type":"string"},"operationId":{"pattern":"^[a-z0-9]+(?:-[a-z0-9]+)*$","title":"lower-case words joined by hyphens, such as obs-1","type":"string"},"principal":{"pattern":"^[a-z0-9]+(?:-[a-z0-9]+)*$","title":"lower-case words joined by hyphens, such as obs-1","type":["string","null"]},"provenance":{"enum":["baseline","evaluator-chosen"]},"callInputs":{"additionalProperties":false,"type":"object","required":["path","query","header","body"],"properties":{"path":{"type":["object","null"]},"query":{"type":["object","null"]},"header":{"type":["object","null"]},"body":{"type":["object","null"]},"argument":{"type":["object","null"]},"option":{"type":["object","null"]},"environment":{"type":["object","null"]},"stdin":{"type":["object","null"]},"arguments":{"type":["object","null"]},"bodyEncoding":{"enum":["raw",null]}}},"responseBody":{},"responseHeaders":{"type":["object","null"]},"responseStatus":{"minimum":0,"maximum":9007199254740991,"type":["integer","null"]},"stdout":{},"stderr":{},"exitCode":{"minimum":-9007199254740991,"maximum":9007199254740991,"type":["integer","null"]},"artifacts":{"type":"object","additionalProperties":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text","json","absent"]}},"allOf":[{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","value"],"properties":{"kind":{"const":"text","type":"string"},"value":{"type":"string"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["json"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","value"],"properties":{"kind":{"const":"json","type":"string"},"value":{}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["absent"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind"],"properties":{"kind":{"const":"absent","type":"string"}}}}],"title":"an object whose \"kind\" is \"text\", \"json\" or \"absent\""},"propertyNames":{"pattern":"^[a-z0-9]+(?:-[a-z0-9]+)*$","title":"lower-case words joined by hyphens, such as obs-1","type":"string"}}}}},"judgeResults":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["rubricId","criterionId","score","note"],"properties":{"rubricId":{"pattern":"^R-[0-9]{3,}$","title":"an id such as R-001","type":"string"},"criterionId":{"pattern":"^RC-[0-9]{3,}$","title":"an id such as RC-001","type":"string"},"score":{"minimum":-9007199254740991,"maximum":9007199254740991,"type":["integer","null"]},"note":{"type":["string","null"]}}}},"actionsArtifact":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["storage"],"properties":{"storage":{"enum":["public"]}}},"then":{"if":{"required":["path","privateRef"],"properties":{"path":{"type":"null"},"privateRef":{"type":"string"}}},"then":{"properties":{"storage":{"const":"private","$comment":"expected \"private\", since path is null and privateRef is not. Correct storage, or give path and make privateRef null."}}},"else":{"properties":{"path":{"type":"string","$comment":"expected a string, since storage is \"public\". Correct one of the two."},"privateRef":{"type":"null","$comment":"expected null, since storage is \"public\". Correct one of the two."}}}}},{"if":{"type":"object","required":["storage"],"properties":{"storage":{"enum":["private"]}}},"then":{"if":{"required":["privateRef","path"],"properties":{"privateRef":{"type":"null"},"path":{"type":"string"}}},"then":{"properties":{"storage":{"const":"public","$comment":"expected \"public\", since privateRef is null and path is not. Correct storage, or give privateRef and make path null."}}},"else":{"properties":{"privateRef":{"type":"string","$comment":"expected a string, since storage is \"private\". Correct one of the two."},"path":{"type":"null","$comment":"expected null, since storage is \"private\". Correct one of the two."}}}}}],"type":"object","required":["storage","path","privateRef","digest"],"properties":{"storage":{"enum":["public","private"]},"path":{"minLength":1,"type":["string","null"]},"privateRef":{"minLength":1,"type":["string","null"]},"digest":{"pattern":"^sha256:[0-9a-f]{64}$","title":"sha256: and 64 lower-case hex digits","type":"string"}}},"isolationManifestArtifact":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["storage"],"properties":{"storage":{"enum":["public"]}}},"then":{"if":{"required":["path","privateRef"],"properties":{"path":{"type":"null"},"privateRef":{"type":"string"}}},"then":{"properties":{"storage":{"const":"private","$comment":"expected \"private\", since path is null and privateRef is not. Correct storage, or give path and make privateRef null."}}},"else":{"properties":{"path":{"type":"string","$comment":"expected a string, since storage is \"public\". Correct one of the two."},"privateRef":{"type":"null","$comment":"expected null, since storage is \"public\". Correct one of the two."}}}}},{"if":{"type":"object","required":["storage"],"properties":{"storage":{"enum":["private"]}}},"then":{"if":{"required":["privateRef","path"],"properties":{"privateRef":{"type":"null"},"path":{"type":"string"}}},"then":{"properties":{"storage":{"const":"public","$comment":"expected \"public\", since privateRef is null and path is not. Correct storage, or give privateRef and make path null."}}},"else":{"properties":{"privateRef":{"type":"string","$comment":"expected a string, since storage is \"private\". Correct one of the two."},"path":{"type":"null","$comment":"expected null, since storage is \"private\". Correct one of the two."}}}}}],"type":"object","required":["storage","path","privateRef","digest"],"properties":{"storage":{"enum":["public","private"]},"path":{"minLength":1,"type":["string","null"]},"privateRef":{"minLength":1,"type":["string","null"]},"digest":{"pattern":"^sha256:[0-9a-f]{64}$","title":"sha256: and 64 lower-case hex digits","type":"string"}}},"resourceUse":{"additionalProperties":false,"type":"object","required":["toolCalls","inputTokens","outputTokens","wallClockSeconds","costUsd"],"properties":{"toolCalls":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"inputTokens":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"outputTokens":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"wallClockSeconds":{"minimum":0,"type":"number"},"costUsd":{"pattern":"^(?:0|[1-9][0-9]*)(?:\\.[0-9]+)?$","title":"a decimal such as \"0.04\"","type":"string"}}},"evidenceDisclosure":{"additionalProperties":false,"type":"object","required":["truncationBound","reportedIncomplete"],"properties":{"truncationBound":{"minimum":0,"maximum":9007199254740991,"type":["integer","null"]},"reportedIncomplete":{"type":"boolean"}}},"invalidReason":{"type":["string","null"]}}};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (__webpack_require__(96070)/* ["default"] */ .A);
const pattern0 = new RegExp("^sha256:[0-9a-f]{64}$", "u");
const pattern4 = new RegExp("^O-[0-9]{3,}$", "u");
const pattern5 = new RegExp("^[a-z0-9]+(?:-[a-z0-9]+)*$", "u");
const pattern6 = new RegExp("^F-[0-9]{3,}$", "u");
const pattern8 = new RegExp("^P-[0-9]{3,}$", "u");
const pattern9 = new RegExp("^B-[0-9]{3,}$", "u");
const pattern18 = new RegExp("^R-[0-9]{3,}$", "u");
const pattern19 = new RegExp("^RC-[0-9]{3,}$", "u");
const pattern22 = new RegExp("^(?:0|[1-9][0-9]*)(?:\\.[0-9]+)?$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(errors === _errs3){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.schemaVersion === undefined) && (missing0 = "schemaVersion")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data0 = data.schemaVersion;
if(!(((((data0 === 1) || (data0 === 2)) || (data0 === 3)) || (data0 === 4)) || (data0 === 5))){
const err1 = {};
vErrors = keep(vErrors, err1);
errors++;
}
}
}
}
else {
const err2 = {};
vErrors = keep(vErrors, err2);
errors++;
}
}
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs6 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.invalidReason === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "invalidReason"},parentSchema:schema11.allOf[0].then,data};
vErrors = keep(vErrors, err3);
errors++;
}
}
var _valid0 = _errs6 === errors;
valid1 = _valid0;
}
if(!valid1){
const err4 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[0],data};
vErrors = keep(vErrors, err4);
errors++;
}
const _errs8 = errors;
let valid3 = true;
const _errs9 = errors;
if(errors === _errs9){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.schemaVersion === undefined) && (missing1 = "schemaVersion")){
const err5 = {};
vErrors = keep(vErrors, err5);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data1 = data.schemaVersion;
if(!(((data1 === 6) || (data1 === 7)) || (data1 === 8))){
const err6 = {};
vErrors = keep(vErrors, err6);
errors++;
}
}
}
}
else {
const err7 = {};
vErrors = keep(vErrors, err7);
errors++;
}
}
var _valid1 = _errs9 === errors;
errors = _errs8;
if(vErrors !== null){
if(_errs8){
vErrors.length = _errs8;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs12 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.invalidReason !== undefined){
const err8 = {instancePath:instancePath+"/invalidReason",keyword:"false schema",params:{},parentSchema:schema11.allOf[1].then.properties.invalidReason,data:data.invalidReason};
vErrors = keep(vErrors, err8);
errors++;
}
}
var _valid1 = _errs12 === errors;
valid3 = _valid1;
}
if(!valid3){
const err9 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[1],data};
vErrors = keep(vErrors, err9);
errors++;
}
const _errs14 = errors;
let valid6 = true;
const _errs15 = errors;
if(errors === _errs15){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.schemaVersion === undefined) && (missing2 = "schemaVersion")){
const err10 = {};
vErrors = keep(vErrors, err10);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data3 = data.schemaVersion;
if(!(((((((data3 === 2) || (data3 === 3)) || (data3 === 4)) || (data3 === 5)) || (data3 === 6)) || (data3 === 7)) || (data3 === 8))){
const err11 = {};
vErrors = keep(vErrors, err11);
errors++;
}
}
}
}
else {
const err12 = {};
vErrors = keep(vErrors, err12);
errors++;
}
}
var _valid2 = _errs15 === errors;
errors = _errs14;
if(vErrors !== null){
if(_errs14){
vErrors.length = _errs14;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs18 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.mode === undefined){
const err13 = {instancePath,keyword:"required",params:{missingProperty: "mode"},parentSchema:schema11.allOf[2].then,data};
vErrors = keep(vErrors, err13);
errors++;
}
}
var _valid2 = _errs18 === errors;
valid6 = _valid2;
}
if(!valid6){
const err14 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[2],data};
vErrors = keep(vErrors, err14);
errors++;
}
const _errs20 = errors;
let valid8 = true;
const _errs21 = errors;
if(errors === _errs21){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if((data.schemaVersion === undefined) && (missing3 = "schemaVersion")){
const err15 = {};
vErrors = keep(vErrors, err15);
errors++;
}
else {
if(data.schemaVersion !== undefined){
if(!(data.schemaVersion === 1)){
const err16 = {};
vErrors = keep(vErrors, err16);
errors++;
}
}
}
}
else {
const err17 = {};
vErrors = keep(vErrors, err17);
errors++;
}
}
var _valid3 = _errs21 === errors;
errors = _errs20;
if(vErrors !== null){
if(_errs20){
vErrors.length = _errs20;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs24 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.mode !== undefined){
const err18 = {instancePath:instancePath+"/mode",keyword:"false schema",params:{},parentSchema:schema11.allOf[3].then.properties.mode,data:data.mode};
vErrors = keep(vErrors, err18);
errors++;
}
}
var _valid3 = _errs24 === errors;
valid8 = _valid3;
}
if(!valid8){
const err19 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[3],data};
vErrors = keep(vErrors, err19);
errors++;
}
const _errs26 = errors;
let valid11 = true;
const _errs27 = errors;
if(errors === _errs27){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing4;
if((data.schemaVersion === undefined) && (missing4 = "schemaVersion")){
const err20 = {};
vErrors = keep(vErrors, err20);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data6 = data.schemaVersion;
if(!((((((data6 === 3) || (data6 === 4)) || (data6 === 5)) || (data6 === 6)) || (data6 === 7)) || (data6 === 8))){
const err21 = {};
vErrors = keep(vErrors, err21);
errors++;
}
}
}
}
else {
const err22 = {};
vErrors = keep(vErrors, err22);
errors++;
}
}
var _valid4 = _errs27 === errors;
errors = _errs26;
if(vErrors !== null){
if(_errs26){
vErrors.length = _errs26;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs30 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data7 = data.observations;
if(Array.isArray(data7)){
const len0 = data7.length;
for(let i0=0; i0<len0; i0++){
let data8 = data7[i0];
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
if(data8.sequence === undefined){
const err23 = {instancePath:instancePath+"/observations/" + i0,keyword:"required",params:{missingProperty: "sequence"},parentSchema:schema11.allOf[4].then.properties.observations.items,data:data8};
vErrors = keep(vErrors, err23);
errors++;
}
}
}
}
}
}
var _valid4 = _errs30 === errors;
valid11 = _valid4;
}
if(!valid11){
const err24 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[4],data};
vErrors = keep(vErrors, err24);
errors++;
}
const _errs34 = errors;
let valid16 = true;
const _errs35 = errors;
if(errors === _errs35){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing5;
if((data.schemaVersion === undefined) && (missing5 = "schemaVersion")){
const err25 = {};
vErrors = keep(vErrors, err25);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data9 = data.schemaVersion;
if(!((data9 === 1) || (data9 === 2))){
const err26 = {};
vErrors = keep(vErrors, err26);
errors++;
}
}
}
}
else {
const err27 = {};
vErrors = keep(vErrors, err27);
errors++;
}
}
var _valid5 = _errs35 === errors;
errors = _errs34;
if(vErrors !== null){
if(_errs34){
vErrors.length = _errs34;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs38 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data10 = data.observations;
if(Array.isArray(data10)){
const len1 = data10.length;
for(let i1=0; i1<len1; i1++){
let data11 = data10[i1];
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.sequence !== undefined){
const err28 = {instancePath:instancePath+"/observations/" + i1+"/sequence",keyword:"false schema",params:{},parentSchema:schema11.allOf[5].then.properties.observations.items.properties.sequence,data:data11.sequence};
vErrors = keep(vErrors, err28);
errors++;
}
}
}
}
}
}
var _valid5 = _errs38 === errors;
valid16 = _valid5;
}
if(!valid16){
const err29 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[5],data};
vErrors = keep(vErrors, err29);
errors++;
}
const _errs42 = errors;
let valid22 = true;
const _errs43 = errors;
if(errors === _errs43){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing6;
if((data.schemaVersion === undefined) && (missing6 = "schemaVersion")){
const err30 = {};
vErrors = keep(vErrors, err30);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data13 = data.schemaVersion;
if(!(((((data13 === 4) || (data13 === 5)) || (data13 === 6)) || (data13 === 7)) || (data13 === 8))){
const err31 = {};
vErrors = keep(vErrors, err31);
errors++;
}
}
}
}
else {
const err32 = {};
vErrors = keep(vErrors, err32);
errors++;
}
}
var _valid6 = _errs43 === errors;
errors = _errs42;
if(vErrors !== null){
if(_errs42){
vErrors.length = _errs42;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs46 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data14 = data.observations;
if(Array.isArray(data14)){
const len2 = data14.length;
for(let i2=0; i2<len2; i2++){
let data15 = data14[i2];
if(data15 && typeof data15 == "object" && !Array.isArray(data15)){
if(data15.principal === undefined){
const err33 = {instancePath:instancePath+"/observations/" + i2,keyword:"required",params:{missingProperty: "principal"},parentSchema:schema11.allOf[6].then.properties.observations.items,data:data15};
vErrors = keep(vErrors, err33);
errors++;
}
if(data15.artifacts === undefined){
const err34 = {instancePath:instancePath+"/observations/" + i2,keyword:"required",params:{missingProperty: "artifacts"},parentSchema:schema11.allOf[6].then.properties.observations.items,data:data15};
vErrors = keep(vErrors, err34);
errors++;
}
}
}
}
}
}
var _valid6 = _errs46 === errors;
valid22 = _valid6;
}
if(!valid22){
const err35 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[6],data};
vErrors = keep(vErrors, err35);
errors++;
}
const _errs50 = errors;
let valid27 = true;
const _errs51 = errors;
if(errors === _errs51){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing7;
if((data.schemaVersion === undefined) && (missing7 = "schemaVersion")){
const err36 = {};
vErrors = keep(vErrors, err36);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data16 = data.schemaVersion;
if(!(((data16 === 1) || (data16 === 2)) || (data16 === 3))){
const err37 = {};
vErrors = keep(vErrors, err37);
errors++;
}
}
}
}
else {
const err38 = {};
vErrors = keep(vErrors, err38);
errors++;
}
}
var _valid7 = _errs51 === errors;
errors = _errs50;
if(vErrors !== null){
if(_errs50){
vErrors.length = _errs50;
}
else {
vErrors = null;
}
}
if(_valid7){
const _errs54 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data17 = data.observations;
if(Array.isArray(data17)){
const len3 = data17.length;
for(let i3=0; i3<len3; i3++){
let data18 = data17[i3];
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.principal !== undefined){
const err39 = {instancePath:instancePath+"/observations/" + i3+"/principal",keyword:"false schema",params:{},parentSchema:schema11.allOf[7].then.properties.observations.items.properties.principal,data:data18.principal};
vErrors = keep(vErrors, err39);
errors++;
}
if(data18.artifacts !== undefined){
const err40 = {instancePath:instancePath+"/observations/" + i3+"/artifacts",keyword:"false schema",params:{},parentSchema:schema11.allOf[7].then.properties.observations.items.properties.artifacts,data:data18.artifacts};
vErrors = keep(vErrors, err40);
errors++;
}
}
}
}
}
}
var _valid7 = _errs54 === errors;
valid27 = _valid7;
}
if(!valid27){
const err41 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[7],data};
vErrors = keep(vErrors, err41);
errors++;
}
const _errs58 = errors;
let valid33 = true;
const _errs59 = errors;
if(errors === _errs59){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing8;
if((data.schemaVersion === undefined) && (missing8 = "schemaVersion")){
const err42 = {};
vErrors = keep(vErrors, err42);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data21 = data.schemaVersion;
if(!(((((data21 === 4) || (data21 === 5)) || (data21 === 6)) || (data21 === 7)) || (data21 === 8))){
const err43 = {};
vErrors = keep(vErrors, err43);
errors++;
}
}
}
}
else {
const err44 = {};
vErrors = keep(vErrors, err44);
errors++;
}
}
var _valid8 = _errs59 === errors;
errors = _errs58;
if(vErrors !== null){
if(_errs58){
vErrors.length = _errs58;
}
else {
vErrors = null;
}
}
if(_valid8){
const _errs62 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data22 = data.observations;
if(Array.isArray(data22)){
const len4 = data22.length;
for(let i4=0; i4<len4; i4++){
let data23 = data22[i4];
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
if(data23.callInputs !== undefined){
let data24 = data23.callInputs;
if(data24 && typeof data24 == "object" && !Array.isArray(data24)){
if(data24.argument === undefined){
const err45 = {instancePath:instancePath+"/observations/" + i4+"/callInputs",keyword:"required",params:{missingProperty: "argument"},parentSchema:schema11.allOf[8].then.properties.observations.items.properties.callInputs,data:data24};
vErrors = keep(vErrors, err45);
errors++;
}
if(data24.option === undefined){
const err46 = {instancePath:instancePath+"/observations/" + i4+"/callInputs",keyword:"required",params:{missingProperty: "option"},parentSchema:schema11.allOf[8].then.properties.observations.items.properties.callInputs,data:data24};
vErrors = keep(vErrors, err46);
errors++;
}
if(data24.environment === undefined){
const err47 = {instancePath:instancePath+"/observations/" + i4+"/callInputs",keyword:"required",params:{missingProperty: "environment"},parentSchema:schema11.allOf[8].then.properties.observations.items.properties.callInputs,data:data24};
vErrors = keep(vErrors, err47);
errors++;
}
if(data24.stdin === undefined){
const err48 = {instancePath:instancePath+"/observations/" + i4+"/callInputs",keyword:"required",params:{missingProperty: "stdin"},parentSchema:schema11.allOf[8].then.properties.observations.items.properties.callInputs,data:data24};
vErrors = keep(vErrors, err48);
errors++;
}
}
}
}
}
}
}
}
var _valid8 = _errs62 === errors;
valid33 = _valid8;
}
if(!valid33){
const err49 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[8],data};
vErrors = keep(vErrors, err49);
errors++;
}
const _errs67 = errors;
let valid39 = true;
const _errs68 = errors;
if(errors === _errs68){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing9;
if((data.schemaVersion === undefined) && (missing9 = "schemaVersion")){
const err50 = {};
vErrors = keep(vErrors, err50);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data25 = data.schemaVersion;
if(!(((data25 === 1) || (data25 === 2)) || (data25 === 3))){
const err51 = {};
vErrors = keep(vErrors, err51);
errors++;
}
}
}
}
else {
const err52 = {};
vErrors = keep(vErrors, err52);
errors++;
}
}
var _valid9 = _errs68 === errors;
errors = _errs67;
if(vErrors !== null){
if(_errs67){
vErrors.length = _errs67;
}
else {
vErrors = null;
}
}
if(_valid9){
const _errs71 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data26 = data.observations;
if(Array.isArray(data26)){
const len5 = data26.length;
for(let i5=0; i5<len5; i5++){
let data27 = data26[i5];
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
if(data27.callInputs !== undefined){
let data28 = data27.callInputs;
if(data28 && typeof data28 == "object" && !Array.isArray(data28)){
if(data28.argument !== undefined){
const err53 = {instancePath:instancePath+"/observations/" + i5+"/callInputs/argument",keyword:"false schema",params:{},parentSchema:schema11.allOf[9].then.properties.observations.items.properties.callInputs.properties.argument,data:data28.argument};
vErrors = keep(vErrors, err53);
errors++;
}
if(data28.option !== undefined){
const err54 = {instancePath:instancePath+"/observations/" + i5+"/callInputs/option",keyword:"false schema",params:{},parentSchema:schema11.allOf[9].then.properties.observations.items.properties.callInputs.properties.option,data:data28.option};
vErrors = keep(vErrors, err54);
errors++;
}
if(data28.environment !== undefined){
const err55 = {instancePath:instancePath+"/observations/" + i5+"/callInputs/environment",keyword:"false schema",params:{},parentSchema:schema11.allOf[9].then.properties.observations.items.properties.callInputs.properties.environment,data:data28.environment};
vErrors = keep(vErrors, err55);
errors++;
}
if(data28.stdin !== undefined){
const err56 = {instancePath:instancePath+"/observations/" + i5+"/callInputs/stdin",keyword:"false schema",params:{},parentSchema:schema11.allOf[9].then.properties.observations.items.properties.callInputs.properties.stdin,data:data28.stdin};
vErrors = keep(vErrors, err56);
errors++;
}
}
}
}
}
}
}
}
var _valid9 = _errs71 === errors;
valid39 = _valid9;
}
if(!valid39){
const err57 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[9],data};
vErrors = keep(vErrors, err57);
errors++;
}
const _errs76 = errors;
let valid46 = true;
const _errs77 = errors;
if(errors === _errs77){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing10;
if((data.schemaVersion === undefined) && (missing10 = "schemaVersion")){
const err58 = {};
vErrors = keep(vErrors, err58);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data33 = data.schemaVersion;
if(!(((((data33 === 4) || (data33 === 5)) || (data33 === 6)) || (data33 === 7)) || (data33 === 8))){
const err59 = {};
vErrors = keep(vErrors, err59);
errors++;
}
}
}
}
else {
const err60 = {};
vErrors = keep(vErrors, err60);
errors++;
}
}
var _valid10 = _errs77 === errors;
errors = _errs76;
if(vErrors !== null){
if(_errs76){
vErrors.length = _errs76;
}
else {
vErrors = null;
}
}
if(_valid10){
const _errs80 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.findings !== undefined){
let data34 = data.findings;
if(Array.isArray(data34)){
const len6 = data34.length;
for(let i6=0; i6<len6; i6++){
let data35 = data34[i6];
if(data35 && typeof data35 == "object" && !Array.isArray(data35)){
if(data35.quotedEvidence !== undefined){
let data36 = data35.quotedEvidence;
if(Array.isArray(data36)){
const len7 = data36.length;
for(let i7=0; i7<len7; i7++){
let data37 = data36[i7];
if(data37 && typeof data37 == "object" && !Array.isArray(data37)){
if(data37.artifactId === undefined){
const err61 = {instancePath:instancePath+"/findings/" + i6+"/quotedEvidence/" + i7,keyword:"required",params:{missingProperty: "artifactId"},parentSchema:schema11.allOf[10].then.properties.findings.items.properties.quotedEvidence.items,data:data37};
vErrors = keep(vErrors, err61);
errors++;
}
}
}
}
}
}
}
}
}
}
var _valid10 = _errs80 === errors;
valid46 = _valid10;
}
if(!valid46){
const err62 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[10],data};
vErrors = keep(vErrors, err62);
errors++;
}
const _errs86 = errors;
let valid54 = true;
const _errs87 = errors;
if(errors === _errs87){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing11;
if((data.schemaVersion === undefined) && (missing11 = "schemaVersion")){
const err63 = {};
vErrors = keep(vErrors, err63);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data38 = data.schemaVersion;
if(!(((data38 === 1) || (data38 === 2)) || (data38 === 3))){
const err64 = {};
vErrors = keep(vErrors, err64);
errors++;
}
}
}
}
else {
const err65 = {};
vErrors = keep(vErrors, err65);
errors++;
}
}
var _valid11 = _errs87 === errors;
errors = _errs86;
if(vErrors !== null){
if(_errs86){
vErrors.length = _errs86;
}
else {
vErrors = null;
}
}
if(_valid11){
const _errs90 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.findings !== undefined){
let data39 = data.findings;
if(Array.isArray(data39)){
const len8 = data39.length;
for(let i8=0; i8<len8; i8++){
let data40 = data39[i8];
if(data40 && typeof data40 == "object" && !Array.isArray(data40)){
if(data40.quotedEvidence !== undefined){
let data41 = data40.quotedEvidence;
if(Array.isArray(data41)){
const len9 = data41.length;
for(let i9=0; i9<len9; i9++){
let data42 = data41[i9];
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.artifactId !== undefined){
const err66 = {instancePath:instancePath+"/findings/" + i8+"/quotedEvidence/" + i9+"/artifactId",keyword:"false schema",params:{},parentSchema:schema11.allOf[11].then.properties.findings.items.properties.quotedEvidence.items.properties.artifactId,data:data42.artifactId};
vErrors = keep(vErrors, err66);
errors++;
}
}
}
}
}
}
}
}
}
}
var _valid11 = _errs90 === errors;
valid54 = _valid11;
}
if(!valid54){
const err67 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[11],data};
vErrors = keep(vErrors, err67);
errors++;
}
const _errs96 = errors;
let valid63 = true;
const _errs97 = errors;
if(errors === _errs97){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing12;
if((data.schemaVersion === undefined) && (missing12 = "schemaVersion")){
const err68 = {};
vErrors = keep(vErrors, err68);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data44 = data.schemaVersion;
if(!((((data44 === 5) || (data44 === 6)) || (data44 === 7)) || (data44 === 8))){
const err69 = {};
vErrors = keep(vErrors, err69);
errors++;
}
}
}
}
else {
const err70 = {};
vErrors = keep(vErrors, err70);
errors++;
}
}
var _valid12 = _errs97 === errors;
errors = _errs96;
if(vErrors !== null){
if(_errs96){
vErrors.length = _errs96;
}
else {
vErrors = null;
}
}
if(_valid12){
const _errs100 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data45 = data.observations;
if(Array.isArray(data45)){
const len10 = data45.length;
for(let i10=0; i10<len10; i10++){
let data46 = data45[i10];
if(data46 && typeof data46 == "object" && !Array.isArray(data46)){
if(data46.callInputs !== undefined){
let data47 = data46.callInputs;
if(data47 && typeof data47 == "object" && !Array.isArray(data47)){
if(data47.arguments === undefined){
const err71 = {instancePath:instancePath+"/observations/" + i10+"/callInputs",keyword:"required",params:{missingProperty: "arguments"},parentSchema:schema11.allOf[12].then.properties.observations.items.properties.callInputs,data:data47};
vErrors = keep(vErrors, err71);
errors++;
}
}
}
}
}
}
}
}
var _valid12 = _errs100 === errors;
valid63 = _valid12;
}
if(!valid63){
const err72 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[12],data};
vErrors = keep(vErrors, err72);
errors++;
}
const _errs105 = errors;
let valid69 = true;
const _errs106 = errors;
if(errors === _errs106){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing13;
if((data.schemaVersion === undefined) && (missing13 = "schemaVersion")){
const err73 = {};
vErrors = keep(vErrors, err73);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data48 = data.schemaVersion;
if(!((((data48 === 1) || (data48 === 2)) || (data48 === 3)) || (data48 === 4))){
const err74 = {};
vErrors = keep(vErrors, err74);
errors++;
}
}
}
}
else {
const err75 = {};
vErrors = keep(vErrors, err75);
errors++;
}
}
var _valid13 = _errs106 === errors;
errors = _errs105;
if(vErrors !== null){
if(_errs105){
vErrors.length = _errs105;
}
else {
vErrors = null;
}
}
if(_valid13){
const _errs109 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data49 = data.observations;
if(Array.isArray(data49)){
const len11 = data49.length;
for(let i11=0; i11<len11; i11++){
let data50 = data49[i11];
if(data50 && typeof data50 == "object" && !Array.isArray(data50)){
if(data50.callInputs !== undefined){
let data51 = data50.callInputs;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.arguments !== undefined){
const err76 = {instancePath:instancePath+"/observations/" + i11+"/callInputs/arguments",keyword:"false schema",params:{},parentSchema:schema11.allOf[13].then.properties.observations.items.properties.callInputs.properties.arguments,data:data51.arguments};
vErrors = keep(vErrors, err76);
errors++;
}
}
}
}
}
}
}
}
var _valid13 = _errs109 === errors;
valid69 = _valid13;
}
if(!valid69){
const err77 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[13],data};
vErrors = keep(vErrors, err77);
errors++;
}
const _errs114 = errors;
let valid76 = true;
const _errs115 = errors;
if(errors === _errs115){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing14;
if((data.schemaVersion === undefined) && (missing14 = "schemaVersion")){
const err78 = {};
vErrors = keep(vErrors, err78);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data53 = data.schemaVersion;
if(!((data53 === 7) || (data53 === 8))){
const err79 = {};
vErrors = keep(vErrors, err79);
errors++;
}
}
}
}
else {
const err80 = {};
vErrors = keep(vErrors, err80);
errors++;
}
}
var _valid14 = _errs115 === errors;
errors = _errs114;
if(vErrors !== null){
if(_errs114){
vErrors.length = _errs114;
}
else {
vErrors = null;
}
}
if(_valid14){
const _errs118 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data54 = data.observations;
if(Array.isArray(data54)){
const len12 = data54.length;
for(let i12=0; i12<len12; i12++){
let data55 = data54[i12];
if(data55 && typeof data55 == "object" && !Array.isArray(data55)){
if(data55.interfaceId === undefined){
const err81 = {instancePath:instancePath+"/observations/" + i12,keyword:"required",params:{missingProperty: "interfaceId"},parentSchema:schema11.allOf[14].then.properties.observations.items,data:data55};
vErrors = keep(vErrors, err81);
errors++;
}
}
}
}
}
}
var _valid14 = _errs118 === errors;
valid76 = _valid14;
}
if(!valid76){
const err82 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[14],data};
vErrors = keep(vErrors, err82);
errors++;
}
const _errs122 = errors;
let valid81 = true;
const _errs123 = errors;
if(errors === _errs123){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing15;
if((data.schemaVersion === undefined) && (missing15 = "schemaVersion")){
const err83 = {};
vErrors = keep(vErrors, err83);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data56 = data.schemaVersion;
if(!((((((data56 === 1) || (data56 === 2)) || (data56 === 3)) || (data56 === 4)) || (data56 === 5)) || (data56 === 6))){
const err84 = {};
vErrors = keep(vErrors, err84);
errors++;
}
}
}
}
else {
const err85 = {};
vErrors = keep(vErrors, err85);
errors++;
}
}
var _valid15 = _errs123 === errors;
errors = _errs122;
if(vErrors !== null){
if(_errs122){
vErrors.length = _errs122;
}
else {
vErrors = null;
}
}
if(_valid15){
const _errs126 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data57 = data.observations;
if(Array.isArray(data57)){
const len13 = data57.length;
for(let i13=0; i13<len13; i13++){
let data58 = data57[i13];
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
if(data58.interfaceId !== undefined){
const err86 = {instancePath:instancePath+"/observations/" + i13+"/interfaceId",keyword:"false schema",params:{},parentSchema:schema11.allOf[15].then.properties.observations.items.properties.interfaceId,data:data58.interfaceId};
vErrors = keep(vErrors, err86);
errors++;
}
}
}
}
}
}
var _valid15 = _errs126 === errors;
valid81 = _valid15;
}
if(!valid81){
const err87 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[15],data};
vErrors = keep(vErrors, err87);
errors++;
}
const _errs130 = errors;
let valid87 = true;
const _errs131 = errors;
if(errors === _errs131){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing16;
if((data.schemaVersion === undefined) && (missing16 = "schemaVersion")){
const err88 = {};
vErrors = keep(vErrors, err88);
errors++;
}
else {
if(data.schemaVersion !== undefined){
if(!(data.schemaVersion === 8)){
const err89 = {};
vErrors = keep(vErrors, err89);
errors++;
}
}
}
}
else {
const err90 = {};
vErrors = keep(vErrors, err90);
errors++;
}
}
var _valid16 = _errs131 === errors;
errors = _errs130;
if(vErrors !== null){
if(_errs130){
vErrors.length = _errs130;
}
else {
vErrors = null;
}
}
if(_valid16){
const _errs134 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data61 = data.observations;
if(Array.isArray(data61)){
const len14 = data61.length;
for(let i14=0; i14<len14; i14++){
let data62 = data61[i14];
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
if(data62.callInputs !== undefined){
let data63 = data62.callInputs;
if(data63 && typeof data63 == "object" && !Array.isArray(data63)){
if(data63.bodyEncoding === undefined){
const err91 = {instancePath:instancePath+"/observations/" + i14+"/callInputs",keyword:"required",params:{missingProperty: "bodyEncoding"},parentSchema:schema11.allOf[16].then.properties.observations.items.properties.callInputs,data:data63};
vErrors = keep(vErrors, err91);
errors++;
}
}
}
}
}
}
}
}
var _valid16 = _errs134 === errors;
valid87 = _valid16;
}
if(!valid87){
const err92 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[16],data};
vErrors = keep(vErrors, err92);
errors++;
}
const _errs139 = errors;
let valid93 = true;
const _errs140 = errors;
if(errors === _errs140){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing17;
if((data.schemaVersion === undefined) && (missing17 = "schemaVersion")){
const err93 = {};
vErrors = keep(vErrors, err93);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data64 = data.schemaVersion;
if(!(((((((data64 === 1) || (data64 === 2)) || (data64 === 3)) || (data64 === 4)) || (data64 === 5)) || (data64 === 6)) || (data64 === 7))){
const err94 = {};
vErrors = keep(vErrors, err94);
errors++;
}
}
}
}
else {
const err95 = {};
vErrors = keep(vErrors, err95);
errors++;
}
}
var _valid17 = _errs140 === errors;
errors = _errs139;
if(vErrors !== null){
if(_errs139){
vErrors.length = _errs139;
}
else {
vErrors = null;
}
}
if(_valid17){
const _errs143 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data65 = data.observations;
if(Array.isArray(data65)){
const len15 = data65.length;
for(let i15=0; i15<len15; i15++){
let data66 = data65[i15];
if(data66 && typeof data66 == "object" && !Array.isArray(data66)){
if(data66.callInputs !== undefined){
let data67 = data66.callInputs;
if(data67 && typeof data67 == "object" && !Array.isArray(data67)){
if(data67.bodyEncoding !== undefined){
const err96 = {instancePath:instancePath+"/observations/" + i15+"/callInputs/bodyEncoding",keyword:"false schema",params:{},parentSchema:schema11.allOf[17].then.properties.observations.items.properties.callInputs.properties.bodyEncoding,data:data67.bodyEncoding};
vErrors = keep(vErrors, err96);
errors++;
}
}
}
}
}
}
}
}
var _valid17 = _errs143 === errors;
valid93 = _valid17;
}
if(!valid93){
const err97 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[17],data};
vErrors = keep(vErrors, err97);
errors++;
}
const _errs148 = errors;
let valid100 = true;
const _errs149 = errors;
if(errors === _errs149){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing18;
if((data.schemaVersion === undefined) && (missing18 = "schemaVersion")){
const err98 = {};
vErrors = keep(vErrors, err98);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data69 = data.schemaVersion;
if(!(((((data69 === 4) || (data69 === 5)) || (data69 === 6)) || (data69 === 7)) || (data69 === 8))){
const err99 = {};
vErrors = keep(vErrors, err99);
errors++;
}
}
}
}
else {
const err100 = {};
vErrors = keep(vErrors, err100);
errors++;
}
}
var _valid18 = _errs149 === errors;
errors = _errs148;
if(vErrors !== null){
if(_errs148){
vErrors.length = _errs148;
}
else {
vErrors = null;
}
}
if(_valid18){
const _errs152 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data70 = data.observations;
if(Array.isArray(data70)){
const len16 = data70.length;
for(let i16=0; i16<len16; i16++){
let data71 = data70[i16];
if(data71 && typeof data71 == "object" && !Array.isArray(data71)){
if(data71.stdout !== undefined){
let data72 = data71.stdout;
const _errs158 = errors;
let valid107 = true;
const _errs159 = errors;
if(errors === _errs159){
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
let missing19;
if((data72.kind === undefined) && (missing19 = "kind")){
const err101 = {};
vErrors = keep(vErrors, err101);
errors++;
}
else {
if(data72.kind !== undefined){
if(!(data72.kind === "text")){
const err102 = {};
vErrors = keep(vErrors, err102);
errors++;
}
}
}
}
else {
const err103 = {};
vErrors = keep(vErrors, err103);
errors++;
}
}
var _valid19 = _errs159 === errors;
errors = _errs158;
if(vErrors !== null){
if(_errs158){
vErrors.length = _errs158;
}
else {
vErrors = null;
}
}
if(_valid19){
const _errs162 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.kind === undefined){
const err104 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[0].then,data:data72};
vErrors = keep(vErrors, err104);
errors++;
}
if(data72.value === undefined){
const err105 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[0].then,data:data72};
vErrors = keep(vErrors, err105);
errors++;
}
for(const key0 in data72){
if(!((key0 === "kind") || (key0 === "value"))){
const err106 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[0].then,data:data72};
vErrors = keep(vErrors, err106);
errors++;
}
}
if(data72.kind !== undefined){
let data74 = data72.kind;
if(typeof data74 !== "string"){
const err107 = {instancePath:instancePath+"/observations/" + i16+"/stdout/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[0].then.properties.kind,data:data74};
vErrors = keep(vErrors, err107);
errors++;
}
if("text" !== data74){
const err108 = {instancePath:instancePath+"/observations/" + i16+"/stdout/kind",keyword:"const",params:{allowedValue: "text"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[0].then.properties.kind,data:data74};
vErrors = keep(vErrors, err108);
errors++;
}
}
if(data72.value !== undefined){
let data75 = data72.value;
if(typeof data75 !== "string"){
const err109 = {instancePath:instancePath+"/observations/" + i16+"/stdout/value",keyword:"type",params:{type: "string"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[0].then.properties.value,data:data75};
vErrors = keep(vErrors, err109);
errors++;
}
}
}
else {
const err110 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"type",params:{type: "object"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[0].then,data:data72};
vErrors = keep(vErrors, err110);
errors++;
}
var _valid19 = _errs162 === errors;
valid107 = _valid19;
}
if(!valid107){
const err111 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[0],data:data72};
vErrors = keep(vErrors, err111);
errors++;
}
const _errs170 = errors;
let valid110 = true;
const _errs171 = errors;
if(errors === _errs171){
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
let missing20;
if((data72.kind === undefined) && (missing20 = "kind")){
const err112 = {};
vErrors = keep(vErrors, err112);
errors++;
}
else {
if(data72.kind !== undefined){
if(!(data72.kind === "json")){
const err113 = {};
vErrors = keep(vErrors, err113);
errors++;
}
}
}
}
else {
const err114 = {};
vErrors = keep(vErrors, err114);
errors++;
}
}
var _valid20 = _errs171 === errors;
errors = _errs170;
if(vErrors !== null){
if(_errs170){
vErrors.length = _errs170;
}
else {
vErrors = null;
}
}
if(_valid20){
const _errs174 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.kind === undefined){
const err115 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[1].then,data:data72};
vErrors = keep(vErrors, err115);
errors++;
}
if(data72.value === undefined){
const err116 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[1].then,data:data72};
vErrors = keep(vErrors, err116);
errors++;
}
for(const key1 in data72){
if(!((key1 === "kind") || (key1 === "value"))){
const err117 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[1].then,data:data72};
vErrors = keep(vErrors, err117);
errors++;
}
}
if(data72.kind !== undefined){
let data77 = data72.kind;
if(typeof data77 !== "string"){
const err118 = {instancePath:instancePath+"/observations/" + i16+"/stdout/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[1].then.properties.kind,data:data77};
vErrors = keep(vErrors, err118);
errors++;
}
if("json" !== data77){
const err119 = {instancePath:instancePath+"/observations/" + i16+"/stdout/kind",keyword:"const",params:{allowedValue: "json"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[1].then.properties.kind,data:data77};
vErrors = keep(vErrors, err119);
errors++;
}
}
}
else {
const err120 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"type",params:{type: "object"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[1].then,data:data72};
vErrors = keep(vErrors, err120);
errors++;
}
var _valid20 = _errs174 === errors;
valid110 = _valid20;
}
if(!valid110){
const err121 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[1],data:data72};
vErrors = keep(vErrors, err121);
errors++;
}
const _errs180 = errors;
let valid113 = true;
const _errs181 = errors;
if(errors === _errs181){
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
let missing21;
if((data72.kind === undefined) && (missing21 = "kind")){
const err122 = {};
vErrors = keep(vErrors, err122);
errors++;
}
else {
if(data72.kind !== undefined){
if(!(data72.kind === "absent")){
const err123 = {};
vErrors = keep(vErrors, err123);
errors++;
}
}
}
}
else {
const err124 = {};
vErrors = keep(vErrors, err124);
errors++;
}
}
var _valid21 = _errs181 === errors;
errors = _errs180;
if(vErrors !== null){
if(_errs180){
vErrors.length = _errs180;
}
else {
vErrors = null;
}
}
if(_valid21){
const _errs184 = errors;
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.kind === undefined){
const err125 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[2].then,data:data72};
vErrors = keep(vErrors, err125);
errors++;
}
for(const key2 in data72){
if(!(key2 === "kind")){
const err126 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"additionalProperties",params:{additionalProperty: key2},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[2].then,data:data72};
vErrors = keep(vErrors, err126);
errors++;
}
}
if(data72.kind !== undefined){
let data79 = data72.kind;
if(typeof data79 !== "string"){
const err127 = {instancePath:instancePath+"/observations/" + i16+"/stdout/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[2].then.properties.kind,data:data79};
vErrors = keep(vErrors, err127);
errors++;
}
if("absent" !== data79){
const err128 = {instancePath:instancePath+"/observations/" + i16+"/stdout/kind",keyword:"const",params:{allowedValue: "absent"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[2].then.properties.kind,data:data79};
vErrors = keep(vErrors, err128);
errors++;
}
}
}
else {
const err129 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"type",params:{type: "object"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[2].then,data:data72};
vErrors = keep(vErrors, err129);
errors++;
}
var _valid21 = _errs184 === errors;
valid113 = _valid21;
}
if(!valid113){
const err130 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.allOf[2],data:data72};
vErrors = keep(vErrors, err130);
errors++;
}
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.kind === undefined){
const err131 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout,data:data72};
vErrors = keep(vErrors, err131);
errors++;
}
if(data72.kind !== undefined){
let data80 = data72.kind;
if(!(((data80 === "text") || (data80 === "json")) || (data80 === "absent"))){
const err132 = {instancePath:instancePath+"/observations/" + i16+"/stdout/kind",keyword:"enum",params:{allowedValues: schema11.allOf[18].then.properties.observations.items.properties.stdout.properties.kind.enum},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout.properties.kind,data:data80};
vErrors = keep(vErrors, err132);
errors++;
}
}
}
else {
const err133 = {instancePath:instancePath+"/observations/" + i16+"/stdout",keyword:"type",params:{type: "object"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stdout,data:data72};
vErrors = keep(vErrors, err133);
errors++;
}
}
if(data71.stderr !== undefined){
let data81 = data71.stderr;
const _errs193 = errors;
let valid118 = true;
const _errs194 = errors;
if(errors === _errs194){
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
let missing22;
if((data81.kind === undefined) && (missing22 = "kind")){
const err134 = {};
vErrors = keep(vErrors, err134);
errors++;
}
else {
if(data81.kind !== undefined){
if(!(data81.kind === "text")){
const err135 = {};
vErrors = keep(vErrors, err135);
errors++;
}
}
}
}
else {
const err136 = {};
vErrors = keep(vErrors, err136);
errors++;
}
}
var _valid22 = _errs194 === errors;
errors = _errs193;
if(vErrors !== null){
if(_errs193){
vErrors.length = _errs193;
}
else {
vErrors = null;
}
}
if(_valid22){
const _errs197 = errors;
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
if(data81.kind === undefined){
const err137 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[0].then,data:data81};
vErrors = keep(vErrors, err137);
errors++;
}
if(data81.value === undefined){
const err138 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[0].then,data:data81};
vErrors = keep(vErrors, err138);
errors++;
}
for(const key3 in data81){
if(!((key3 === "kind") || (key3 === "value"))){
const err139 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[0].then,data:data81};
vErrors = keep(vErrors, err139);
errors++;
}
}
if(data81.kind !== undefined){
let data83 = data81.kind;
if(typeof data83 !== "string"){
const err140 = {instancePath:instancePath+"/observations/" + i16+"/stderr/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[0].then.properties.kind,data:data83};
vErrors = keep(vErrors, err140);
errors++;
}
if("text" !== data83){
const err141 = {instancePath:instancePath+"/observations/" + i16+"/stderr/kind",keyword:"const",params:{allowedValue: "text"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[0].then.properties.kind,data:data83};
vErrors = keep(vErrors, err141);
errors++;
}
}
if(data81.value !== undefined){
let data84 = data81.value;
if(typeof data84 !== "string"){
const err142 = {instancePath:instancePath+"/observations/" + i16+"/stderr/value",keyword:"type",params:{type: "string"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[0].then.properties.value,data:data84};
vErrors = keep(vErrors, err142);
errors++;
}
}
}
else {
const err143 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"type",params:{type: "object"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[0].then,data:data81};
vErrors = keep(vErrors, err143);
errors++;
}
var _valid22 = _errs197 === errors;
valid118 = _valid22;
}
if(!valid118){
const err144 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[0],data:data81};
vErrors = keep(vErrors, err144);
errors++;
}
const _errs205 = errors;
let valid121 = true;
const _errs206 = errors;
if(errors === _errs206){
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
let missing23;
if((data81.kind === undefined) && (missing23 = "kind")){
const err145 = {};
vErrors = keep(vErrors, err145);
errors++;
}
else {
if(data81.kind !== undefined){
if(!(data81.kind === "json")){
const err146 = {};
vErrors = keep(vErrors, err146);
errors++;
}
}
}
}
else {
const err147 = {};
vErrors = keep(vErrors, err147);
errors++;
}
}
var _valid23 = _errs206 === errors;
errors = _errs205;
if(vErrors !== null){
if(_errs205){
vErrors.length = _errs205;
}
else {
vErrors = null;
}
}
if(_valid23){
const _errs209 = errors;
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
if(data81.kind === undefined){
const err148 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[1].then,data:data81};
vErrors = keep(vErrors, err148);
errors++;
}
if(data81.value === undefined){
const err149 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[1].then,data:data81};
vErrors = keep(vErrors, err149);
errors++;
}
for(const key4 in data81){
if(!((key4 === "kind") || (key4 === "value"))){
const err150 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"additionalProperties",params:{additionalProperty: key4},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[1].then,data:data81};
vErrors = keep(vErrors, err150);
errors++;
}
}
if(data81.kind !== undefined){
let data86 = data81.kind;
if(typeof data86 !== "string"){
const err151 = {instancePath:instancePath+"/observations/" + i16+"/stderr/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[1].then.properties.kind,data:data86};
vErrors = keep(vErrors, err151);
errors++;
}
if("json" !== data86){
const err152 = {instancePath:instancePath+"/observations/" + i16+"/stderr/kind",keyword:"const",params:{allowedValue: "json"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[1].then.properties.kind,data:data86};
vErrors = keep(vErrors, err152);
errors++;
}
}
}
else {
const err153 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"type",params:{type: "object"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[1].then,data:data81};
vErrors = keep(vErrors, err153);
errors++;
}
var _valid23 = _errs209 === errors;
valid121 = _valid23;
}
if(!valid121){
const err154 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[1],data:data81};
vErrors = keep(vErrors, err154);
errors++;
}
const _errs215 = errors;
let valid124 = true;
const _errs216 = errors;
if(errors === _errs216){
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
let missing24;
if((data81.kind === undefined) && (missing24 = "kind")){
const err155 = {};
vErrors = keep(vErrors, err155);
errors++;
}
else {
if(data81.kind !== undefined){
if(!(data81.kind === "absent")){
const err156 = {};
vErrors = keep(vErrors, err156);
errors++;
}
}
}
}
else {
const err157 = {};
vErrors = keep(vErrors, err157);
errors++;
}
}
var _valid24 = _errs216 === errors;
errors = _errs215;
if(vErrors !== null){
if(_errs215){
vErrors.length = _errs215;
}
else {
vErrors = null;
}
}
if(_valid24){
const _errs219 = errors;
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
if(data81.kind === undefined){
const err158 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[2].then,data:data81};
vErrors = keep(vErrors, err158);
errors++;
}
for(const key5 in data81){
if(!(key5 === "kind")){
const err159 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[2].then,data:data81};
vErrors = keep(vErrors, err159);
errors++;
}
}
if(data81.kind !== undefined){
let data88 = data81.kind;
if(typeof data88 !== "string"){
const err160 = {instancePath:instancePath+"/observations/" + i16+"/stderr/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[2].then.properties.kind,data:data88};
vErrors = keep(vErrors, err160);
errors++;
}
if("absent" !== data88){
const err161 = {instancePath:instancePath+"/observations/" + i16+"/stderr/kind",keyword:"const",params:{allowedValue: "absent"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[2].then.properties.kind,data:data88};
vErrors = keep(vErrors, err161);
errors++;
}
}
}
else {
const err162 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"type",params:{type: "object"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[2].then,data:data81};
vErrors = keep(vErrors, err162);
errors++;
}
var _valid24 = _errs219 === errors;
valid124 = _valid24;
}
if(!valid124){
const err163 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.allOf[2],data:data81};
vErrors = keep(vErrors, err163);
errors++;
}
if(data81 && typeof data81 == "object" && !Array.isArray(data81)){
if(data81.kind === undefined){
const err164 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr,data:data81};
vErrors = keep(vErrors, err164);
errors++;
}
if(data81.kind !== undefined){
let data89 = data81.kind;
if(!(((data89 === "text") || (data89 === "json")) || (data89 === "absent"))){
const err165 = {instancePath:instancePath+"/observations/" + i16+"/stderr/kind",keyword:"enum",params:{allowedValues: schema11.allOf[18].then.properties.observations.items.properties.stderr.properties.kind.enum},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr.properties.kind,data:data89};
vErrors = keep(vErrors, err165);
errors++;
}
}
}
else {
const err166 = {instancePath:instancePath+"/observations/" + i16+"/stderr",keyword:"type",params:{type: "object"},parentSchema:schema11.allOf[18].then.properties.observations.items.properties.stderr,data:data81};
vErrors = keep(vErrors, err166);
errors++;
}
}
}
}
}
}
}
var _valid18 = _errs152 === errors;
valid100 = _valid18;
}
if(!valid100){
const err167 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[18],data};
vErrors = keep(vErrors, err167);
errors++;
}
const _errs226 = errors;
let valid128 = true;
const _errs227 = errors;
if(errors === _errs227){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing25;
if((data.schemaVersion === undefined) && (missing25 = "schemaVersion")){
const err168 = {};
vErrors = keep(vErrors, err168);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data90 = data.schemaVersion;
if(!(((data90 === 1) || (data90 === 2)) || (data90 === 3))){
const err169 = {};
vErrors = keep(vErrors, err169);
errors++;
}
}
}
}
else {
const err170 = {};
vErrors = keep(vErrors, err170);
errors++;
}
}
var _valid25 = _errs227 === errors;
errors = _errs226;
if(vErrors !== null){
if(_errs226){
vErrors.length = _errs226;
}
else {
vErrors = null;
}
}
if(_valid25){
const _errs230 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.observations !== undefined){
let data91 = data.observations;
if(Array.isArray(data91)){
const len17 = data91.length;
for(let i17=0; i17<len17; i17++){
let data92 = data91[i17];
if(data92 && typeof data92 == "object" && !Array.isArray(data92)){
if(data92.stdout !== undefined){
let data93 = data92.stdout;
if((typeof data93 !== "string") && (data93 !== null)){
const err171 = {instancePath:instancePath+"/observations/" + i17+"/stdout",keyword:"type",params:{type: schema11.allOf[19].then.properties.observations.items.properties.stdout.type},parentSchema:schema11.allOf[19].then.properties.observations.items.properties.stdout,data:data93};
vErrors = keep(vErrors, err171);
errors++;
}
}
if(data92.stderr !== undefined){
let data94 = data92.stderr;
if((typeof data94 !== "string") && (data94 !== null)){
const err172 = {instancePath:instancePath+"/observations/" + i17+"/stderr",keyword:"type",params:{type: schema11.allOf[19].then.properties.observations.items.properties.stderr.type},parentSchema:schema11.allOf[19].then.properties.observations.items.properties.stderr,data:data94};
vErrors = keep(vErrors, err172);
errors++;
}
}
}
}
}
}
}
var _valid25 = _errs230 === errors;
valid128 = _valid25;
}
if(!valid128){
const err173 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[19],data};
vErrors = keep(vErrors, err173);
errors++;
}
const _errs238 = errors;
let valid134 = true;
const _errs239 = errors;
if(errors === _errs239){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing26;
if((data.schemaVersion === undefined) && (missing26 = "schemaVersion")){
const err174 = {};
vErrors = keep(vErrors, err174);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data95 = data.schemaVersion;
if(!(((((data95 === 4) || (data95 === 5)) || (data95 === 6)) || (data95 === 7)) || (data95 === 8))){
const err175 = {};
vErrors = keep(vErrors, err175);
errors++;
}
}
}
}
else {
const err176 = {};
vErrors = keep(vErrors, err176);
errors++;
}
}
var _valid26 = _errs239 === errors;
errors = _errs238;
if(vErrors !== null){
if(_errs238){
vErrors.length = _errs238;
}
else {
vErrors = null;
}
}
if(_valid26){
const _errs242 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.findings !== undefined){
let data96 = data.findings;
if(Array.isArray(data96)){
const len18 = data96.length;
for(let i18=0; i18<len18; i18++){
let data97 = data96[i18];
if(data97 && typeof data97 == "object" && !Array.isArray(data97)){
if(data97.quotedEvidence !== undefined){
let data98 = data97.quotedEvidence;
if(Array.isArray(data98)){
const len19 = data98.length;
for(let i19=0; i19<len19; i19++){
let data99 = data98[i19];
const _errs248 = errors;
let valid143 = true;
const _errs249 = errors;
if(errors === _errs249){
if(data99 && typeof data99 == "object" && !Array.isArray(data99)){
let missing27;
if((data99.channel === undefined) && (missing27 = "channel")){
const err177 = {};
vErrors = keep(vErrors, err177);
errors++;
}
else {
if(data99.channel !== undefined){
if(!(data99.channel === "artifact")){
const err178 = {};
vErrors = keep(vErrors, err178);
errors++;
}
}
}
}
else {
const err179 = {};
vErrors = keep(vErrors, err179);
errors++;
}
}
var _valid27 = _errs249 === errors;
errors = _errs248;
if(vErrors !== null){
if(_errs248){
vErrors.length = _errs248;
}
else {
vErrors = null;
}
}
if(_valid27){
const _errs252 = errors;
if(data99 && typeof data99 == "object" && !Array.isArray(data99)){
if(data99.artifactId !== undefined){
let data101 = data99.artifactId;
if(typeof data101 !== "string"){
const err180 = {instancePath:instancePath+"/findings/" + i18+"/quotedEvidence/" + i19+"/artifactId",keyword:"type",params:{type: "string"},parentSchema:schema11.allOf[20].then.properties.findings.items.properties.quotedEvidence.items.allOf[0].then.properties.artifactId,data:data101};
vErrors = keep(vErrors, err180);
errors++;
}
}
}
var _valid27 = _errs252 === errors;
valid143 = _valid27;
}
if(!valid143){
const err181 = {instancePath:instancePath+"/findings/" + i18+"/quotedEvidence/" + i19,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[20].then.properties.findings.items.properties.quotedEvidence.items.allOf[0],data:data99};
vErrors = keep(vErrors, err181);
errors++;
}
const _errs257 = errors;
let valid146 = true;
const _errs258 = errors;
if(errors === _errs258){
if(data99 && typeof data99 == "object" && !Array.isArray(data99)){
let missing28;
if((data99.channel === undefined) && (missing28 = "channel")){
const err182 = {};
vErrors = keep(vErrors, err182);
errors++;
}
else {
if(data99.channel !== undefined){
let data102 = data99.channel;
if(!(((((((data102 === "response-body") || (data102 === "response-headers")) || (data102 === "response-status")) || (data102 === "call-inputs")) || (data102 === "stdout")) || (data102 === "stderr")) || (data102 === "exit-code"))){
const err183 = {};
vErrors = keep(vErrors, err183);
errors++;
}
}
}
}
else {
const err184 = {};
vErrors = keep(vErrors, err184);
errors++;
}
}
var _valid28 = _errs258 === errors;
errors = _errs257;
if(vErrors !== null){
if(_errs257){
vErrors.length = _errs257;
}
else {
vErrors = null;
}
}
if(_valid28){
const _errs261 = errors;
if(data99 && typeof data99 == "object" && !Array.isArray(data99)){
if(data99.artifactId !== undefined){
let data103 = data99.artifactId;
if(data103 !== null){
const err185 = {instancePath:instancePath+"/findings/" + i18+"/quotedEvidence/" + i19+"/artifactId",keyword:"type",params:{type: "null"},parentSchema:schema11.allOf[20].then.properties.findings.items.properties.quotedEvidence.items.allOf[1].then.properties.artifactId,data:data103};
vErrors = keep(vErrors, err185);
errors++;
}
}
}
var _valid28 = _errs261 === errors;
valid146 = _valid28;
}
if(!valid146){
const err186 = {instancePath:instancePath+"/findings/" + i18+"/quotedEvidence/" + i19,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[20].then.properties.findings.items.properties.quotedEvidence.items.allOf[1],data:data99};
vErrors = keep(vErrors, err186);
errors++;
}
}
}
}
}
}
}
}
}
var _valid26 = _errs242 === errors;
valid134 = _valid26;
}
if(!valid134){
const err187 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[20],data};
vErrors = keep(vErrors, err187);
errors++;
}
const _errs266 = errors;
let valid149 = true;
const _errs267 = errors;
if(errors === _errs267){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing29;
if((data.schemaVersion === undefined) && (missing29 = "schemaVersion")){
const err188 = {};
vErrors = keep(vErrors, err188);
errors++;
}
else {
if(data.schemaVersion !== undefined){
let data104 = data.schemaVersion;
if(!(((data104 === 1) || (data104 === 2)) || (data104 === 3))){
const err189 = {};
vErrors = keep(vErrors, err189);
errors++;
}
}
}
}
else {
const err190 = {};
vErrors = keep(vErrors, err190);
errors++;
}
}
var _valid29 = _errs267 === errors;
errors = _errs266;
if(vErrors !== null){
if(_errs266){
vErrors.length = _errs266;
}
else {
vErrors = null;
}
}
if(_valid29){
const _errs270 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.findings !== undefined){
let data105 = data.findings;
if(Array.isArray(data105)){
const len20 = data105.length;
for(let i20=0; i20<len20; i20++){
let data106 = data105[i20];
if(data106 && typeof data106 == "object" && !Array.isArray(data106)){
if(data106.quotedEvidence !== undefined){
let data107 = data106.quotedEvidence;
if(Array.isArray(data107)){
const len21 = data107.length;
for(let i21=0; i21<len21; i21++){
let data108 = data107[i21];
if(data108 && typeof data108 == "object" && !Array.isArray(data108)){
if(data108.channel !== undefined){
let data109 = data108.channel;
if(!(((((((data109 === "response-body") || (data109 === "response-headers")) || (data109 === "response-status")) || (data109 === "call-inputs")) || (data109 === "stdout")) || (data109 === "stderr")) || (data109 === "exit-code"))){
const err191 = {instancePath:instancePath+"/findings/" + i20+"/quotedEvidence/" + i21+"/channel",keyword:"enum",params:{allowedValues: schema11.allOf[21].then.properties.findings.items.properties.quotedEvidence.items.properties.channel.enum},parentSchema:schema11.allOf[21].then.properties.findings.items.properties.quotedEvidence.items.properties.channel,data:data109};
vErrors = keep(vErrors, err191);
errors++;
}
}
}
}
}
}
}
}
}
}
}
var _valid29 = _errs270 === errors;
valid149 = _valid29;
}
if(!valid149){
const err192 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.allOf[21],data};
vErrors = keep(vErrors, err192);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schemaVersion === undefined){
const err193 = {instancePath,keyword:"required",params:{missingProperty: "schemaVersion"},parentSchema:schema11,data};
vErrors = keep(vErrors, err193);
errors++;
}
if(data.parentDigest === undefined){
const err194 = {instancePath,keyword:"required",params:{missingProperty: "parentDigest"},parentSchema:schema11,data};
vErrors = keep(vErrors, err194);
errors++;
}
if(data.revisionCount === undefined){
const err195 = {instancePath,keyword:"required",params:{missingProperty: "revisionCount"},parentSchema:schema11,data};
vErrors = keep(vErrors, err195);
errors++;
}
if(data.runId === undefined){
const err196 = {instancePath,keyword:"required",params:{missingProperty: "runId"},parentSchema:schema11,data};
vErrors = keep(vErrors, err196);
errors++;
}
if(data.conditionArm === undefined){
const err197 = {instancePath,keyword:"required",params:{missingProperty: "conditionArm"},parentSchema:schema11,data};
vErrors = keep(vErrors, err197);
errors++;
}
if(data.trialIndex === undefined){
const err198 = {instancePath,keyword:"required",params:{missingProperty: "trialIndex"},parentSchema:schema11,data};
vErrors = keep(vErrors, err198);
errors++;
}
if(data.contractDigest === undefined){
const err199 = {instancePath,keyword:"required",params:{missingProperty: "contractDigest"},parentSchema:schema11,data};
vErrors = keep(vErrors, err199);
errors++;
}
if(data.sealedBriefDigest === undefined){
const err200 = {instancePath,keyword:"required",params:{missingProperty: "sealedBriefDigest"},parentSchema:schema11,data};
vErrors = keep(vErrors, err200);
errors++;
}
if(data.evaluatorConfigurationDigest === undefined){
const err201 = {instancePath,keyword:"required",params:{missingProperty: "evaluatorConfigurationDigest"},parentSchema:schema11,data};
vErrors = keep(vErrors, err201);
errors++;
}
if(data.evaluatorRecommendation === undefined){
const err202 = {instancePath,keyword:"required",params:{missingProperty: "evaluatorRecommendation"},parentSchema:schema11,data};
vErrors = keep(vErrors, err202);
errors++;
}
if(data.oracleDispositions === undefined){
const err203 = {instancePath,keyword:"required",params:{missingProperty: "oracleDispositions"},parentSchema:schema11,data};
vErrors = keep(vErrors, err203);
errors++;
}
if(data.findings === undefined){
const err204 = {instancePath,keyword:"required",params:{missingProperty: "findings"},parentSchema:schema11,data};
vErrors = keep(vErrors, err204);
errors++;
}
if(data.observations === undefined){
const err205 = {instancePath,keyword:"required",params:{missingProperty: "observations"},parentSchema:schema11,data};
vErrors = keep(vErrors, err205);
errors++;
}
if(data.judgeResults === undefined){
const err206 = {instancePath,keyword:"required",params:{missingProperty: "judgeResults"},parentSchema:schema11,data};
vErrors = keep(vErrors, err206);
errors++;
}
if(data.actionsArtifact === undefined){
const err207 = {instancePath,keyword:"required",params:{missingProperty: "actionsArtifact"},parentSchema:schema11,data};
vErrors = keep(vErrors, err207);
errors++;
}
if(data.isolationManifestArtifact === undefined){
const err208 = {instancePath,keyword:"required",params:{missingProperty: "isolationManifestArtifact"},parentSchema:schema11,data};
vErrors = keep(vErrors, err208);
errors++;
}
if(data.resourceUse === undefined){
const err209 = {instancePath,keyword:"required",params:{missingProperty: "resourceUse"},parentSchema:schema11,data};
vErrors = keep(vErrors, err209);
errors++;
}
if(data.evidenceDisclosure === undefined){
const err210 = {instancePath,keyword:"required",params:{missingProperty: "evidenceDisclosure"},parentSchema:schema11,data};
vErrors = keep(vErrors, err210);
errors++;
}
for(const key6 in data){
if(!(func2.call(schema11.properties, key6))){
const err211 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema11,data};
vErrors = keep(vErrors, err211);
errors++;
}
}
if(data.schemaVersion !== undefined){
let data110 = data.schemaVersion;
if(!(((typeof data110 == "number") && (!(data110 % 1) && !isNaN(data110))) && (isFinite(data110)))){
const err212 = {instancePath:instancePath+"/schemaVersion",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.schemaVersion,data:data110};
vErrors = keep(vErrors, err212);
errors++;
}
if((typeof data110 == "number") && (isFinite(data110))){
if(data110 > 8 || isNaN(data110)){
const err213 = {instancePath:instancePath+"/schemaVersion",keyword:"maximum",params:{comparison: "<=", limit: 8},parentSchema:schema11.properties.schemaVersion,data:data110};
vErrors = keep(vErrors, err213);
errors++;
}
if(data110 < 1 || isNaN(data110)){
const err214 = {instancePath:instancePath+"/schemaVersion",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.schemaVersion,data:data110};
vErrors = keep(vErrors, err214);
errors++;
}
}
}
if(data.parentDigest !== undefined){
let data111 = data.parentDigest;
if((typeof data111 !== "string") && (data111 !== null)){
const err215 = {instancePath:instancePath+"/parentDigest",keyword:"type",params:{type: schema11.properties.parentDigest.type},parentSchema:schema11.properties.parentDigest,data:data111};
vErrors = keep(vErrors, err215);
errors++;
}
if(typeof data111 === "string"){
if(!pattern0.test(data111)){
const err216 = {instancePath:instancePath+"/parentDigest",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.parentDigest,data:data111};
vErrors = keep(vErrors, err216);
errors++;
}
}
}
if(data.revisionCount !== undefined){
let data112 = data.revisionCount;
if(!(((typeof data112 == "number") && (!(data112 % 1) && !isNaN(data112))) && (isFinite(data112)))){
const err217 = {instancePath:instancePath+"/revisionCount",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.revisionCount,data:data112};
vErrors = keep(vErrors, err217);
errors++;
}
if((typeof data112 == "number") && (isFinite(data112))){
if(data112 > 9007199254740991 || isNaN(data112)){
const err218 = {instancePath:instancePath+"/revisionCount",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.revisionCount,data:data112};
vErrors = keep(vErrors, err218);
errors++;
}
if(data112 < 0 || isNaN(data112)){
const err219 = {instancePath:instancePath+"/revisionCount",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.revisionCount,data:data112};
vErrors = keep(vErrors, err219);
errors++;
}
}
}
if(data.runId !== undefined){
let data113 = data.runId;
if(typeof data113 === "string"){
if(func3(data113) < 1){
const err220 = {instancePath:instancePath+"/runId",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.runId,data:data113};
vErrors = keep(vErrors, err220);
errors++;
}
}
else {
const err221 = {instancePath:instancePath+"/runId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.runId,data:data113};
vErrors = keep(vErrors, err221);
errors++;
}
}
if(data.mode !== undefined){
let data114 = data.mode;
if(!((data114 === "production") || (data114 === "contract-scoring"))){
const err222 = {instancePath:instancePath+"/mode",keyword:"enum",params:{allowedValues: schema11.properties.mode.enum},parentSchema:schema11.properties.mode,data:data114};
vErrors = keep(vErrors, err222);
errors++;
}
}
if(data.conditionArm !== undefined){
let data115 = data.conditionArm;
if(typeof data115 === "string"){
if(func3(data115) < 1){
const err223 = {instancePath:instancePath+"/conditionArm",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.conditionArm,data:data115};
vErrors = keep(vErrors, err223);
errors++;
}
}
else {
const err224 = {instancePath:instancePath+"/conditionArm",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.conditionArm,data:data115};
vErrors = keep(vErrors, err224);
errors++;
}
}
if(data.trialIndex !== undefined){
let data116 = data.trialIndex;
if(!(((typeof data116 == "number") && (!(data116 % 1) && !isNaN(data116))) && (isFinite(data116)))){
const err225 = {instancePath:instancePath+"/trialIndex",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.trialIndex,data:data116};
vErrors = keep(vErrors, err225);
errors++;
}
if((typeof data116 == "number") && (isFinite(data116))){
if(data116 > 9007199254740991 || isNaN(data116)){
const err226 = {instancePath:instancePath+"/trialIndex",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.trialIndex,data:data116};
vErrors = keep(vErrors, err226);
errors++;
}
if(data116 < 1 || isNaN(data116)){
const err227 = {instancePath:instancePath+"/trialIndex",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.trialIndex,data:data116};
vErrors = keep(vErrors, err227);
errors++;
}
}
}
if(data.contractDigest !== undefined){
let data117 = data.contractDigest;
if(typeof data117 === "string"){
if(!pattern0.test(data117)){
const err228 = {instancePath:instancePath+"/contractDigest",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.contractDigest,data:data117};
vErrors = keep(vErrors, err228);
errors++;
}
}
else {
const err229 = {instancePath:instancePath+"/contractDigest",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.contractDigest,data:data117};
vErrors = keep(vErrors, err229);
errors++;
}
}
if(data.sealedBriefDigest !== undefined){
let data118 = data.sealedBriefDigest;
if(typeof data118 === "string"){
if(!pattern0.test(data118)){
const err230 = {instancePath:instancePath+"/sealedBriefDigest",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.sealedBriefDigest,data:data118};
vErrors = keep(vErrors, err230);
errors++;
}
}
else {
const err231 = {instancePath:instancePath+"/sealedBriefDigest",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sealedBriefDigest,data:data118};
vErrors = keep(vErrors, err231);
errors++;
}
}
if(data.evaluatorConfigurationDigest !== undefined){
let data119 = data.evaluatorConfigurationDigest;
if(typeof data119 === "string"){
if(!pattern0.test(data119)){
const err232 = {instancePath:instancePath+"/evaluatorConfigurationDigest",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.evaluatorConfigurationDigest,data:data119};
vErrors = keep(vErrors, err232);
errors++;
}
}
else {
const err233 = {instancePath:instancePath+"/evaluatorConfigurationDigest",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evaluatorConfigurationDigest,data:data119};
vErrors = keep(vErrors, err233);
errors++;
}
}
if(data.evaluatorRecommendation !== undefined){
let data120 = data.evaluatorRecommendation;
if(!(((data120 === "PASS") || (data120 === "CONCERNS")) || (data120 === "FAIL"))){
const err234 = {instancePath:instancePath+"/evaluatorRecommendation",keyword:"enum",params:{allowedValues: schema11.properties.evaluatorRecommendation.enum},parentSchema:schema11.properties.evaluatorRecommendation,data:data120};
vErrors = keep(vErrors, err234);
errors++;
}
}
if(data.oracleDispositions !== undefined){
let data121 = data.oracleDispositions;
if(Array.isArray(data121)){
const len22 = data121.length;
for(let i22=0; i22<len22; i22++){
let data122 = data121[i22];
if(data122 && typeof data122 == "object" && !Array.isArray(data122)){
if(data122.oracleId === undefined){
const err235 = {instancePath:instancePath+"/oracleDispositions/" + i22,keyword:"required",params:{missingProperty: "oracleId"},parentSchema:schema11.properties.oracleDispositions.items,data:data122};
vErrors = keep(vErrors, err235);
errors++;
}
if(data122.disposition === undefined){
const err236 = {instancePath:instancePath+"/oracleDispositions/" + i22,keyword:"required",params:{missingProperty: "disposition"},parentSchema:schema11.properties.oracleDispositions.items,data:data122};
vErrors = keep(vErrors, err236);
errors++;
}
if(data122.observationIds === undefined){
const err237 = {instancePath:instancePath+"/oracleDispositions/" + i22,keyword:"required",params:{missingProperty: "observationIds"},parentSchema:schema11.properties.oracleDispositions.items,data:data122};
vErrors = keep(vErrors, err237);
errors++;
}
if(data122.note === undefined){
const err238 = {instancePath:instancePath+"/oracleDispositions/" + i22,keyword:"required",params:{missingProperty: "note"},parentSchema:schema11.properties.oracleDispositions.items,data:data122};
vErrors = keep(vErrors, err238);
errors++;
}
for(const key7 in data122){
if(!((((key7 === "oracleId") || (key7 === "disposition")) || (key7 === "observationIds")) || (key7 === "note"))){
const err239 = {instancePath:instancePath+"/oracleDispositions/" + i22,keyword:"additionalProperties",params:{additionalProperty: key7},parentSchema:schema11.properties.oracleDispositions.items,data:data122};
vErrors = keep(vErrors, err239);
errors++;
}
}
if(data122.oracleId !== undefined){
let data123 = data122.oracleId;
if(typeof data123 === "string"){
if(!pattern4.test(data123)){
const err240 = {instancePath:instancePath+"/oracleDispositions/" + i22+"/oracleId",keyword:"pattern",params:{pattern: "^O-[0-9]{3,}$"},parentSchema:schema11.properties.oracleDispositions.items.properties.oracleId,data:data123};
vErrors = keep(vErrors, err240);
errors++;
}
}
else {
const err241 = {instancePath:instancePath+"/oracleDispositions/" + i22+"/oracleId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.oracleDispositions.items.properties.oracleId,data:data123};
vErrors = keep(vErrors, err241);
errors++;
}
}
if(data122.disposition !== undefined){
let data124 = data122.disposition;
if(!(((data124 === "held") || (data124 === "violated")) || (data124 === "not-attempted"))){
const err242 = {instancePath:instancePath+"/oracleDispositions/" + i22+"/disposition",keyword:"enum",params:{allowedValues: schema11.properties.oracleDispositions.items.properties.disposition.enum},parentSchema:schema11.properties.oracleDispositions.items.properties.disposition,data:data124};
vErrors = keep(vErrors, err242);
errors++;
}
}
if(data122.observationIds !== undefined){
let data125 = data122.observationIds;
if(Array.isArray(data125)){
const len23 = data125.length;
for(let i23=0; i23<len23; i23++){
let data126 = data125[i23];
if(typeof data126 === "string"){
if(!pattern5.test(data126)){
const err243 = {instancePath:instancePath+"/oracleDispositions/" + i22+"/observationIds/" + i23,keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.oracleDispositions.items.properties.observationIds.items,data:data126};
vErrors = keep(vErrors, err243);
errors++;
}
}
else {
const err244 = {instancePath:instancePath+"/oracleDispositions/" + i22+"/observationIds/" + i23,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.oracleDispositions.items.properties.observationIds.items,data:data126};
vErrors = keep(vErrors, err244);
errors++;
}
}
}
else {
const err245 = {instancePath:instancePath+"/oracleDispositions/" + i22+"/observationIds",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.oracleDispositions.items.properties.observationIds,data:data125};
vErrors = keep(vErrors, err245);
errors++;
}
}
if(data122.note !== undefined){
let data127 = data122.note;
if((typeof data127 !== "string") && (data127 !== null)){
const err246 = {instancePath:instancePath+"/oracleDispositions/" + i22+"/note",keyword:"type",params:{type: schema11.properties.oracleDispositions.items.properties.note.type},parentSchema:schema11.properties.oracleDispositions.items.properties.note,data:data127};
vErrors = keep(vErrors, err246);
errors++;
}
}
}
else {
const err247 = {instancePath:instancePath+"/oracleDispositions/" + i22,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.oracleDispositions.items,data:data122};
vErrors = keep(vErrors, err247);
errors++;
}
}
}
else {
const err248 = {instancePath:instancePath+"/oracleDispositions",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.oracleDispositions,data:data121};
vErrors = keep(vErrors, err248);
errors++;
}
}
if(data.findings !== undefined){
let data128 = data.findings;
if(Array.isArray(data128)){
const len24 = data128.length;
for(let i24=0; i24<len24; i24++){
let data129 = data128[i24];
const _errs316 = errors;
let valid167 = true;
const _errs317 = errors;
if(errors === _errs317){
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
let missing30;
if((data129.findingType === undefined) && (missing30 = "findingType")){
const err249 = {};
vErrors = keep(vErrors, err249);
errors++;
}
else {
if(data129.findingType !== undefined){
if(!(data129.findingType === "defect")){
const err250 = {};
vErrors = keep(vErrors, err250);
errors++;
}
}
}
}
else {
const err251 = {};
vErrors = keep(vErrors, err251);
errors++;
}
}
var _valid30 = _errs317 === errors;
errors = _errs316;
if(vErrors !== null){
if(_errs316){
vErrors.length = _errs316;
}
else {
vErrors = null;
}
}
if(_valid30){
const _errs320 = errors;
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
if(data129.quotedEvidence === undefined){
const err252 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "quotedEvidence"},parentSchema:schema11.properties.findings.items.allOf[0].then,data:data129};
vErrors = keep(vErrors, err252);
errors++;
}
if(data129.observationIds !== undefined){
let data131 = data129.observationIds;
if(Array.isArray(data131)){
if(data131.length < 1){
const err253 = {instancePath:instancePath+"/findings/" + i24+"/observationIds",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.findings.items.allOf[0].then.properties.observationIds,data:data131};
vErrors = keep(vErrors, err253);
errors++;
}
}
}
}
var _valid30 = _errs320 === errors;
valid167 = _valid30;
}
if(!valid167){
const err254 = {instancePath:instancePath+"/findings/" + i24,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.allOf[0],data:data129};
vErrors = keep(vErrors, err254);
errors++;
}
const _errs323 = errors;
let valid170 = true;
const _errs324 = errors;
if(errors === _errs324){
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
let missing31;
if((data129.findingType === undefined) && (missing31 = "findingType")){
const err255 = {};
vErrors = keep(vErrors, err255);
errors++;
}
else {
if(data129.findingType !== undefined){
let data132 = data129.findingType;
if(!((data132 === "observation") || (data132 === "confirmation"))){
const err256 = {};
vErrors = keep(vErrors, err256);
errors++;
}
}
}
}
else {
const err257 = {};
vErrors = keep(vErrors, err257);
errors++;
}
}
var _valid31 = _errs324 === errors;
errors = _errs323;
if(vErrors !== null){
if(_errs323){
vErrors.length = _errs323;
}
else {
vErrors = null;
}
}
if(_valid31){
const _errs327 = errors;
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
if(data129.quotedEvidence !== undefined){
const err258 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence",keyword:"false schema",params:{},parentSchema:schema11.properties.findings.items.allOf[1].then.properties.quotedEvidence,data:data129.quotedEvidence};
vErrors = keep(vErrors, err258);
errors++;
}
}
var _valid31 = _errs327 === errors;
valid170 = _valid31;
}
if(!valid170){
const err259 = {instancePath:instancePath+"/findings/" + i24,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.allOf[1],data:data129};
vErrors = keep(vErrors, err259);
errors++;
}
if(data129 && typeof data129 == "object" && !Array.isArray(data129)){
if(data129.findingType === undefined){
const err260 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "findingType"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err260);
errors++;
}
if(data129.findingId === undefined){
const err261 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "findingId"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err261);
errors++;
}
if(data129.oracleId === undefined){
const err262 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "oracleId"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err262);
errors++;
}
if(data129.probeId === undefined){
const err263 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "probeId"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err263);
errors++;
}
if(data129.behaviorId === undefined){
const err264 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "behaviorId"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err264);
errors++;
}
if(data129.severity === undefined){
const err265 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "severity"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err265);
errors++;
}
if(data129.summary === undefined){
const err266 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "summary"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err266);
errors++;
}
if(data129.confidence === undefined){
const err267 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "confidence"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err267);
errors++;
}
if(data129.observationIds === undefined){
const err268 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "observationIds"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err268);
errors++;
}
if(data129.evidenceArtifacts === undefined){
const err269 = {instancePath:instancePath+"/findings/" + i24,keyword:"required",params:{missingProperty: "evidenceArtifacts"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err269);
errors++;
}
for(const key8 in data129){
if(!(func2.call(schema11.properties.findings.items.properties, key8))){
const err270 = {instancePath:instancePath+"/findings/" + i24,keyword:"additionalProperties",params:{additionalProperty: key8},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err270);
errors++;
}
}
if(data129.findingType !== undefined){
let data134 = data129.findingType;
if(!(((data134 === "defect") || (data134 === "observation")) || (data134 === "confirmation"))){
const err271 = {instancePath:instancePath+"/findings/" + i24+"/findingType",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.findingType.enum},parentSchema:schema11.properties.findings.items.properties.findingType,data:data134};
vErrors = keep(vErrors, err271);
errors++;
}
}
if(data129.findingId !== undefined){
let data135 = data129.findingId;
if(typeof data135 === "string"){
if(!pattern6.test(data135)){
const err272 = {instancePath:instancePath+"/findings/" + i24+"/findingId",keyword:"pattern",params:{pattern: "^F-[0-9]{3,}$"},parentSchema:schema11.properties.findings.items.properties.findingId,data:data135};
vErrors = keep(vErrors, err272);
errors++;
}
}
else {
const err273 = {instancePath:instancePath+"/findings/" + i24+"/findingId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.findingId,data:data135};
vErrors = keep(vErrors, err273);
errors++;
}
}
if(data129.oracleId !== undefined){
let data136 = data129.oracleId;
if((typeof data136 !== "string") && (data136 !== null)){
const err274 = {instancePath:instancePath+"/findings/" + i24+"/oracleId",keyword:"type",params:{type: schema11.properties.findings.items.properties.oracleId.type},parentSchema:schema11.properties.findings.items.properties.oracleId,data:data136};
vErrors = keep(vErrors, err274);
errors++;
}
if(typeof data136 === "string"){
if(!pattern4.test(data136)){
const err275 = {instancePath:instancePath+"/findings/" + i24+"/oracleId",keyword:"pattern",params:{pattern: "^O-[0-9]{3,}$"},parentSchema:schema11.properties.findings.items.properties.oracleId,data:data136};
vErrors = keep(vErrors, err275);
errors++;
}
}
}
if(data129.probeId !== undefined){
let data137 = data129.probeId;
if(typeof data137 === "string"){
if(!pattern8.test(data137)){
const err276 = {instancePath:instancePath+"/findings/" + i24+"/probeId",keyword:"pattern",params:{pattern: "^P-[0-9]{3,}$"},parentSchema:schema11.properties.findings.items.properties.probeId,data:data137};
vErrors = keep(vErrors, err276);
errors++;
}
}
else {
const err277 = {instancePath:instancePath+"/findings/" + i24+"/probeId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.probeId,data:data137};
vErrors = keep(vErrors, err277);
errors++;
}
}
if(data129.behaviorId !== undefined){
let data138 = data129.behaviorId;
if((typeof data138 !== "string") && (data138 !== null)){
const err278 = {instancePath:instancePath+"/findings/" + i24+"/behaviorId",keyword:"type",params:{type: schema11.properties.findings.items.properties.behaviorId.type},parentSchema:schema11.properties.findings.items.properties.behaviorId,data:data138};
vErrors = keep(vErrors, err278);
errors++;
}
if(typeof data138 === "string"){
if(!pattern9.test(data138)){
const err279 = {instancePath:instancePath+"/findings/" + i24+"/behaviorId",keyword:"pattern",params:{pattern: "^B-[0-9]{3,}$"},parentSchema:schema11.properties.findings.items.properties.behaviorId,data:data138};
vErrors = keep(vErrors, err279);
errors++;
}
}
}
if(data129.severity !== undefined){
let data139 = data129.severity;
if(!(((data139 === "low") || (data139 === "material")) || (data139 === "critical"))){
const err280 = {instancePath:instancePath+"/findings/" + i24+"/severity",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.severity.enum},parentSchema:schema11.properties.findings.items.properties.severity,data:data139};
vErrors = keep(vErrors, err280);
errors++;
}
}
if(data129.summary !== undefined){
let data140 = data129.summary;
if(typeof data140 === "string"){
if(func3(data140) < 1){
const err281 = {instancePath:instancePath+"/findings/" + i24+"/summary",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.summary,data:data140};
vErrors = keep(vErrors, err281);
errors++;
}
}
else {
const err282 = {instancePath:instancePath+"/findings/" + i24+"/summary",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.summary,data:data140};
vErrors = keep(vErrors, err282);
errors++;
}
}
if(data129.confidence !== undefined){
let data141 = data129.confidence;
if((typeof data141 == "number") && (isFinite(data141))){
if(data141 > 1 || isNaN(data141)){
const err283 = {instancePath:instancePath+"/findings/" + i24+"/confidence",keyword:"maximum",params:{comparison: "<=", limit: 1},parentSchema:schema11.properties.findings.items.properties.confidence,data:data141};
vErrors = keep(vErrors, err283);
errors++;
}
if(data141 < 0 || isNaN(data141)){
const err284 = {instancePath:instancePath+"/findings/" + i24+"/confidence",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.findings.items.properties.confidence,data:data141};
vErrors = keep(vErrors, err284);
errors++;
}
}
else {
const err285 = {instancePath:instancePath+"/findings/" + i24+"/confidence",keyword:"type",params:{type: "number"},parentSchema:schema11.properties.findings.items.properties.confidence,data:data141};
vErrors = keep(vErrors, err285);
errors++;
}
}
if(data129.observationIds !== undefined){
let data142 = data129.observationIds;
if(Array.isArray(data142)){
const len25 = data142.length;
for(let i25=0; i25<len25; i25++){
let data143 = data142[i25];
if(typeof data143 === "string"){
if(!pattern5.test(data143)){
const err286 = {instancePath:instancePath+"/findings/" + i24+"/observationIds/" + i25,keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.findings.items.properties.observationIds.items,data:data143};
vErrors = keep(vErrors, err286);
errors++;
}
}
else {
const err287 = {instancePath:instancePath+"/findings/" + i24+"/observationIds/" + i25,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.observationIds.items,data:data143};
vErrors = keep(vErrors, err287);
errors++;
}
}
}
else {
const err288 = {instancePath:instancePath+"/findings/" + i24+"/observationIds",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings.items.properties.observationIds,data:data142};
vErrors = keep(vErrors, err288);
errors++;
}
}
if(data129.evidenceArtifacts !== undefined){
let data144 = data129.evidenceArtifacts;
if(Array.isArray(data144)){
const len26 = data144.length;
for(let i26=0; i26<len26; i26++){
let data145 = data144[i26];
const _errs352 = errors;
let valid179 = true;
const _errs353 = errors;
if(errors === _errs353){
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
let missing32;
if((data145.storage === undefined) && (missing32 = "storage")){
const err289 = {};
vErrors = keep(vErrors, err289);
errors++;
}
else {
if(data145.storage !== undefined){
if(!(data145.storage === "public")){
const err290 = {};
vErrors = keep(vErrors, err290);
errors++;
}
}
}
}
else {
const err291 = {};
vErrors = keep(vErrors, err291);
errors++;
}
}
var _valid32 = _errs353 === errors;
errors = _errs352;
if(vErrors !== null){
if(_errs352){
vErrors.length = _errs352;
}
else {
vErrors = null;
}
}
if(_valid32){
const _errs356 = errors;
const _errs357 = errors;
let valid181 = true;
const _errs358 = errors;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
let missing33;
if(((data145.path === undefined) && (missing33 = "path")) || ((data145.privateRef === undefined) && (missing33 = "privateRef"))){
const err292 = {};
vErrors = keep(vErrors, err292);
errors++;
}
else {
if(data145.path !== undefined){
const _errs359 = errors;
if(data145.path !== null){
const err293 = {};
vErrors = keep(vErrors, err293);
errors++;
}
var valid182 = _errs359 === errors;
}
else {
var valid182 = true;
}
if(valid182){
if(data145.privateRef !== undefined){
const _errs361 = errors;
if(typeof data145.privateRef !== "string"){
const err294 = {};
vErrors = keep(vErrors, err294);
errors++;
}
var valid182 = _errs361 === errors;
}
else {
var valid182 = true;
}
}
}
}
var _valid33 = _errs358 === errors;
errors = _errs357;
if(vErrors !== null){
if(_errs357){
vErrors.length = _errs357;
}
else {
vErrors = null;
}
}
let ifClause0;
if(_valid33){
const _errs363 = errors;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
if(data145.storage !== undefined){
let data149 = data145.storage;
if("private" !== data149){
const err295 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/storage",keyword:"const",params:{allowedValue: "private"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[0].then.then.properties.storage,data:data149};
vErrors = keep(vErrors, err295);
errors++;
}
}
}
var _valid33 = _errs363 === errors;
valid181 = _valid33;
ifClause0 = "then";
}
else {
const _errs366 = errors;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
if(data145.path !== undefined){
let data150 = data145.path;
if(typeof data150 !== "string"){
const err296 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[0].then.else.properties.path,data:data150};
vErrors = keep(vErrors, err296);
errors++;
}
}
if(data145.privateRef !== undefined){
let data151 = data145.privateRef;
if(data151 !== null){
const err297 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/privateRef",keyword:"type",params:{type: "null"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[0].then.else.properties.privateRef,data:data151};
vErrors = keep(vErrors, err297);
errors++;
}
}
}
var _valid33 = _errs366 === errors;
valid181 = _valid33;
ifClause0 = "else";
}
if(!valid181){
const err298 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"if",params:{failingKeyword: ifClause0},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[0].then,data:data145};
vErrors = keep(vErrors, err298);
errors++;
}
var _valid32 = _errs356 === errors;
valid179 = _valid32;
}
if(!valid179){
const err299 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[0],data:data145};
vErrors = keep(vErrors, err299);
errors++;
}
const _errs374 = errors;
let valid185 = true;
const _errs375 = errors;
if(errors === _errs375){
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
let missing34;
if((data145.storage === undefined) && (missing34 = "storage")){
const err300 = {};
vErrors = keep(vErrors, err300);
errors++;
}
else {
if(data145.storage !== undefined){
if(!(data145.storage === "private")){
const err301 = {};
vErrors = keep(vErrors, err301);
errors++;
}
}
}
}
else {
const err302 = {};
vErrors = keep(vErrors, err302);
errors++;
}
}
var _valid34 = _errs375 === errors;
errors = _errs374;
if(vErrors !== null){
if(_errs374){
vErrors.length = _errs374;
}
else {
vErrors = null;
}
}
if(_valid34){
const _errs378 = errors;
const _errs379 = errors;
let valid187 = true;
const _errs380 = errors;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
let missing35;
if(((data145.privateRef === undefined) && (missing35 = "privateRef")) || ((data145.path === undefined) && (missing35 = "path"))){
const err303 = {};
vErrors = keep(vErrors, err303);
errors++;
}
else {
if(data145.privateRef !== undefined){
const _errs381 = errors;
if(data145.privateRef !== null){
const err304 = {};
vErrors = keep(vErrors, err304);
errors++;
}
var valid188 = _errs381 === errors;
}
else {
var valid188 = true;
}
if(valid188){
if(data145.path !== undefined){
const _errs383 = errors;
if(typeof data145.path !== "string"){
const err305 = {};
vErrors = keep(vErrors, err305);
errors++;
}
var valid188 = _errs383 === errors;
}
else {
var valid188 = true;
}
}
}
}
var _valid35 = _errs380 === errors;
errors = _errs379;
if(vErrors !== null){
if(_errs379){
vErrors.length = _errs379;
}
else {
vErrors = null;
}
}
let ifClause1;
if(_valid35){
const _errs385 = errors;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
if(data145.storage !== undefined){
let data155 = data145.storage;
if("public" !== data155){
const err306 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/storage",keyword:"const",params:{allowedValue: "public"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[1].then.then.properties.storage,data:data155};
vErrors = keep(vErrors, err306);
errors++;
}
}
}
var _valid35 = _errs385 === errors;
valid187 = _valid35;
ifClause1 = "then";
}
else {
const _errs388 = errors;
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
if(data145.privateRef !== undefined){
let data156 = data145.privateRef;
if(typeof data156 !== "string"){
const err307 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/privateRef",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[1].then.else.properties.privateRef,data:data156};
vErrors = keep(vErrors, err307);
errors++;
}
}
if(data145.path !== undefined){
let data157 = data145.path;
if(data157 !== null){
const err308 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/path",keyword:"type",params:{type: "null"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[1].then.else.properties.path,data:data157};
vErrors = keep(vErrors, err308);
errors++;
}
}
}
var _valid35 = _errs388 === errors;
valid187 = _valid35;
ifClause1 = "else";
}
if(!valid187){
const err309 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"if",params:{failingKeyword: ifClause1},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[1].then,data:data145};
vErrors = keep(vErrors, err309);
errors++;
}
var _valid34 = _errs378 === errors;
valid185 = _valid34;
}
if(!valid185){
const err310 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.allOf[1],data:data145};
vErrors = keep(vErrors, err310);
errors++;
}
if(data145 && typeof data145 == "object" && !Array.isArray(data145)){
if(data145.storage === undefined){
const err311 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"required",params:{missingProperty: "storage"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items,data:data145};
vErrors = keep(vErrors, err311);
errors++;
}
if(data145.path === undefined){
const err312 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items,data:data145};
vErrors = keep(vErrors, err312);
errors++;
}
if(data145.privateRef === undefined){
const err313 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"required",params:{missingProperty: "privateRef"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items,data:data145};
vErrors = keep(vErrors, err313);
errors++;
}
if(data145.digest === undefined){
const err314 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"required",params:{missingProperty: "digest"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items,data:data145};
vErrors = keep(vErrors, err314);
errors++;
}
for(const key9 in data145){
if(!((((key9 === "storage") || (key9 === "path")) || (key9 === "privateRef")) || (key9 === "digest"))){
const err315 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"additionalProperties",params:{additionalProperty: key9},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items,data:data145};
vErrors = keep(vErrors, err315);
errors++;
}
}
if(data145.storage !== undefined){
let data158 = data145.storage;
if(!((data158 === "public") || (data158 === "private"))){
const err316 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/storage",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.storage.enum},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.storage,data:data158};
vErrors = keep(vErrors, err316);
errors++;
}
}
if(data145.path !== undefined){
let data159 = data145.path;
if((typeof data159 !== "string") && (data159 !== null)){
const err317 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/path",keyword:"type",params:{type: schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.path.type},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.path,data:data159};
vErrors = keep(vErrors, err317);
errors++;
}
if(typeof data159 === "string"){
if(func3(data159) < 1){
const err318 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.path,data:data159};
vErrors = keep(vErrors, err318);
errors++;
}
}
}
if(data145.privateRef !== undefined){
let data160 = data145.privateRef;
if((typeof data160 !== "string") && (data160 !== null)){
const err319 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/privateRef",keyword:"type",params:{type: schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.privateRef.type},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.privateRef,data:data160};
vErrors = keep(vErrors, err319);
errors++;
}
if(typeof data160 === "string"){
if(func3(data160) < 1){
const err320 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/privateRef",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.privateRef,data:data160};
vErrors = keep(vErrors, err320);
errors++;
}
}
}
if(data145.digest !== undefined){
let data161 = data145.digest;
if(typeof data161 === "string"){
if(!pattern0.test(data161)){
const err321 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/digest",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.digest,data:data161};
vErrors = keep(vErrors, err321);
errors++;
}
}
else {
const err322 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26+"/digest",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items.properties.digest,data:data161};
vErrors = keep(vErrors, err322);
errors++;
}
}
}
else {
const err323 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts/" + i26,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts.items,data:data145};
vErrors = keep(vErrors, err323);
errors++;
}
}
}
else {
const err324 = {instancePath:instancePath+"/findings/" + i24+"/evidenceArtifacts",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings.items.properties.evidenceArtifacts,data:data144};
vErrors = keep(vErrors, err324);
errors++;
}
}
if(data129.quotedEvidence !== undefined){
let data162 = data129.quotedEvidence;
if(Array.isArray(data162)){
if(data162.length < 1){
const err325 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.quotedEvidence,data:data162};
vErrors = keep(vErrors, err325);
errors++;
}
const len27 = data162.length;
for(let i27=0; i27<len27; i27++){
let data163 = data162[i27];
if(data163 && typeof data163 == "object" && !Array.isArray(data163)){
if(data163.quote === undefined){
const err326 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence/" + i27,keyword:"required",params:{missingProperty: "quote"},parentSchema:schema11.properties.findings.items.properties.quotedEvidence.items,data:data163};
vErrors = keep(vErrors, err326);
errors++;
}
if(data163.channel === undefined){
const err327 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence/" + i27,keyword:"required",params:{missingProperty: "channel"},parentSchema:schema11.properties.findings.items.properties.quotedEvidence.items,data:data163};
vErrors = keep(vErrors, err327);
errors++;
}
for(const key10 in data163){
if(!(((key10 === "quote") || (key10 === "channel")) || (key10 === "artifactId"))){
const err328 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence/" + i27,keyword:"additionalProperties",params:{additionalProperty: key10},parentSchema:schema11.properties.findings.items.properties.quotedEvidence.items,data:data163};
vErrors = keep(vErrors, err328);
errors++;
}
}
if(data163.quote !== undefined){
let data164 = data163.quote;
if(typeof data164 === "string"){
if(func3(data164) < 1){
const err329 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence/" + i27+"/quote",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.quotedEvidence.items.properties.quote,data:data164};
vErrors = keep(vErrors, err329);
errors++;
}
}
else {
const err330 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence/" + i27+"/quote",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.quotedEvidence.items.properties.quote,data:data164};
vErrors = keep(vErrors, err330);
errors++;
}
}
if(data163.channel !== undefined){
let data165 = data163.channel;
if(!((((((((data165 === "response-body") || (data165 === "response-headers")) || (data165 === "response-status")) || (data165 === "call-inputs")) || (data165 === "stdout")) || (data165 === "stderr")) || (data165 === "exit-code")) || (data165 === "artifact"))){
const err331 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence/" + i27+"/channel",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.quotedEvidence.items.properties.channel.enum},parentSchema:schema11.properties.findings.items.properties.quotedEvidence.items.properties.channel,data:data165};
vErrors = keep(vErrors, err331);
errors++;
}
}
if(data163.artifactId !== undefined){
let data166 = data163.artifactId;
if((typeof data166 !== "string") && (data166 !== null)){
const err332 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence/" + i27+"/artifactId",keyword:"type",params:{type: schema11.properties.findings.items.properties.quotedEvidence.items.properties.artifactId.type},parentSchema:schema11.properties.findings.items.properties.quotedEvidence.items.properties.artifactId,data:data166};
vErrors = keep(vErrors, err332);
errors++;
}
if(typeof data166 === "string"){
if(!pattern5.test(data166)){
const err333 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence/" + i27+"/artifactId",keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.findings.items.properties.quotedEvidence.items.properties.artifactId,data:data166};
vErrors = keep(vErrors, err333);
errors++;
}
}
}
}
else {
const err334 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence/" + i27,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.quotedEvidence.items,data:data163};
vErrors = keep(vErrors, err334);
errors++;
}
}
}
else {
const err335 = {instancePath:instancePath+"/findings/" + i24+"/quotedEvidence",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings.items.properties.quotedEvidence,data:data162};
vErrors = keep(vErrors, err335);
errors++;
}
}
}
else {
const err336 = {instancePath:instancePath+"/findings/" + i24,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items,data:data129};
vErrors = keep(vErrors, err336);
errors++;
}
}
}
else {
const err337 = {instancePath:instancePath+"/findings",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings,data:data128};
vErrors = keep(vErrors, err337);
errors++;
}
}
if(data.observations !== undefined){
let data167 = data.observations;
if(Array.isArray(data167)){
const len28 = data167.length;
for(let i28=0; i28<len28; i28++){
let data168 = data167[i28];
if(data168 && typeof data168 == "object" && !Array.isArray(data168)){
if(data168.observationId === undefined){
const err338 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "observationId"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err338);
errors++;
}
if(data168.operationId === undefined){
const err339 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "operationId"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err339);
errors++;
}
if(data168.provenance === undefined){
const err340 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "provenance"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err340);
errors++;
}
if(data168.callInputs === undefined){
const err341 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "callInputs"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err341);
errors++;
}
if(data168.responseBody === undefined){
const err342 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "responseBody"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err342);
errors++;
}
if(data168.responseHeaders === undefined){
const err343 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "responseHeaders"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err343);
errors++;
}
if(data168.responseStatus === undefined){
const err344 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "responseStatus"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err344);
errors++;
}
if(data168.stdout === undefined){
const err345 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "stdout"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err345);
errors++;
}
if(data168.stderr === undefined){
const err346 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "stderr"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err346);
errors++;
}
if(data168.exitCode === undefined){
const err347 = {instancePath:instancePath+"/observations/" + i28,keyword:"required",params:{missingProperty: "exitCode"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err347);
errors++;
}
for(const key11 in data168){
if(!(func2.call(schema11.properties.observations.items.properties, key11))){
const err348 = {instancePath:instancePath+"/observations/" + i28,keyword:"additionalProperties",params:{additionalProperty: key11},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err348);
errors++;
}
}
if(data168.observationId !== undefined){
let data169 = data168.observationId;
if(typeof data169 === "string"){
if(!pattern5.test(data169)){
const err349 = {instancePath:instancePath+"/observations/" + i28+"/observationId",keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.observations.items.properties.observationId,data:data169};
vErrors = keep(vErrors, err349);
errors++;
}
}
else {
const err350 = {instancePath:instancePath+"/observations/" + i28+"/observationId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.observations.items.properties.observationId,data:data169};
vErrors = keep(vErrors, err350);
errors++;
}
}
if(data168.sequence !== undefined){
let data170 = data168.sequence;
if(!(((typeof data170 == "number") && (!(data170 % 1) && !isNaN(data170))) && (isFinite(data170)))){
const err351 = {instancePath:instancePath+"/observations/" + i28+"/sequence",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.observations.items.properties.sequence,data:data170};
vErrors = keep(vErrors, err351);
errors++;
}
if((typeof data170 == "number") && (isFinite(data170))){
if(data170 > 9007199254740991 || isNaN(data170)){
const err352 = {instancePath:instancePath+"/observations/" + i28+"/sequence",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.observations.items.properties.sequence,data:data170};
vErrors = keep(vErrors, err352);
errors++;
}
if(data170 < 1 || isNaN(data170)){
const err353 = {instancePath:instancePath+"/observations/" + i28+"/sequence",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.observations.items.properties.sequence,data:data170};
vErrors = keep(vErrors, err353);
errors++;
}
}
}
if(data168.interfaceId !== undefined){
let data171 = data168.interfaceId;
if(typeof data171 === "string"){
if(!pattern5.test(data171)){
const err354 = {instancePath:instancePath+"/observations/" + i28+"/interfaceId",keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.observations.items.properties.interfaceId,data:data171};
vErrors = keep(vErrors, err354);
errors++;
}
}
else {
const err355 = {instancePath:instancePath+"/observations/" + i28+"/interfaceId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.observations.items.properties.interfaceId,data:data171};
vErrors = keep(vErrors, err355);
errors++;
}
}
if(data168.operationId !== undefined){
let data172 = data168.operationId;
if(typeof data172 === "string"){
if(!pattern5.test(data172)){
const err356 = {instancePath:instancePath+"/observations/" + i28+"/operationId",keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.observations.items.properties.operationId,data:data172};
vErrors = keep(vErrors, err356);
errors++;
}
}
else {
const err357 = {instancePath:instancePath+"/observations/" + i28+"/operationId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.observations.items.properties.operationId,data:data172};
vErrors = keep(vErrors, err357);
errors++;
}
}
if(data168.principal !== undefined){
let data173 = data168.principal;
if((typeof data173 !== "string") && (data173 !== null)){
const err358 = {instancePath:instancePath+"/observations/" + i28+"/principal",keyword:"type",params:{type: schema11.properties.observations.items.properties.principal.type},parentSchema:schema11.properties.observations.items.properties.principal,data:data173};
vErrors = keep(vErrors, err358);
errors++;
}
if(typeof data173 === "string"){
if(!pattern5.test(data173)){
const err359 = {instancePath:instancePath+"/observations/" + i28+"/principal",keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.observations.items.properties.principal,data:data173};
vErrors = keep(vErrors, err359);
errors++;
}
}
}
if(data168.provenance !== undefined){
let data174 = data168.provenance;
if(!((data174 === "baseline") || (data174 === "evaluator-chosen"))){
const err360 = {instancePath:instancePath+"/observations/" + i28+"/provenance",keyword:"enum",params:{allowedValues: schema11.properties.observations.items.properties.provenance.enum},parentSchema:schema11.properties.observations.items.properties.provenance,data:data174};
vErrors = keep(vErrors, err360);
errors++;
}
}
if(data168.callInputs !== undefined){
let data175 = data168.callInputs;
if(data175 && typeof data175 == "object" && !Array.isArray(data175)){
if(data175.path === undefined){
const err361 = {instancePath:instancePath+"/observations/" + i28+"/callInputs",keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.observations.items.properties.callInputs,data:data175};
vErrors = keep(vErrors, err361);
errors++;
}
if(data175.query === undefined){
const err362 = {instancePath:instancePath+"/observations/" + i28+"/callInputs",keyword:"required",params:{missingProperty: "query"},parentSchema:schema11.properties.observations.items.properties.callInputs,data:data175};
vErrors = keep(vErrors, err362);
errors++;
}
if(data175.header === undefined){
const err363 = {instancePath:instancePath+"/observations/" + i28+"/callInputs",keyword:"required",params:{missingProperty: "header"},parentSchema:schema11.properties.observations.items.properties.callInputs,data:data175};
vErrors = keep(vErrors, err363);
errors++;
}
if(data175.body === undefined){
const err364 = {instancePath:instancePath+"/observations/" + i28+"/callInputs",keyword:"required",params:{missingProperty: "body"},parentSchema:schema11.properties.observations.items.properties.callInputs,data:data175};
vErrors = keep(vErrors, err364);
errors++;
}
for(const key12 in data175){
if(!(func2.call(schema11.properties.observations.items.properties.callInputs.properties, key12))){
const err365 = {instancePath:instancePath+"/observations/" + i28+"/callInputs",keyword:"additionalProperties",params:{additionalProperty: key12},parentSchema:schema11.properties.observations.items.properties.callInputs,data:data175};
vErrors = keep(vErrors, err365);
errors++;
}
}
if(data175.path !== undefined){
let data176 = data175.path;
if((!(data176 && typeof data176 == "object" && !Array.isArray(data176))) && (data176 !== null)){
const err366 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/path",keyword:"type",params:{type: schema11.properties.observations.items.properties.callInputs.properties.path.type},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.path,data:data176};
vErrors = keep(vErrors, err366);
errors++;
}
}
if(data175.query !== undefined){
let data177 = data175.query;
if((!(data177 && typeof data177 == "object" && !Array.isArray(data177))) && (data177 !== null)){
const err367 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/query",keyword:"type",params:{type: schema11.properties.observations.items.properties.callInputs.properties.query.type},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.query,data:data177};
vErrors = keep(vErrors, err367);
errors++;
}
}
if(data175.header !== undefined){
let data178 = data175.header;
if((!(data178 && typeof data178 == "object" && !Array.isArray(data178))) && (data178 !== null)){
const err368 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/header",keyword:"type",params:{type: schema11.properties.observations.items.properties.callInputs.properties.header.type},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.header,data:data178};
vErrors = keep(vErrors, err368);
errors++;
}
}
if(data175.body !== undefined){
let data179 = data175.body;
if((!(data179 && typeof data179 == "object" && !Array.isArray(data179))) && (data179 !== null)){
const err369 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/body",keyword:"type",params:{type: schema11.properties.observations.items.properties.callInputs.properties.body.type},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.body,data:data179};
vErrors = keep(vErrors, err369);
errors++;
}
}
if(data175.argument !== undefined){
let data180 = data175.argument;
if((!(data180 && typeof data180 == "object" && !Array.isArray(data180))) && (data180 !== null)){
const err370 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/argument",keyword:"type",params:{type: schema11.properties.observations.items.properties.callInputs.properties.argument.type},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.argument,data:data180};
vErrors = keep(vErrors, err370);
errors++;
}
}
if(data175.option !== undefined){
let data181 = data175.option;
if((!(data181 && typeof data181 == "object" && !Array.isArray(data181))) && (data181 !== null)){
const err371 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/option",keyword:"type",params:{type: schema11.properties.observations.items.properties.callInputs.properties.option.type},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.option,data:data181};
vErrors = keep(vErrors, err371);
errors++;
}
}
if(data175.environment !== undefined){
let data182 = data175.environment;
if((!(data182 && typeof data182 == "object" && !Array.isArray(data182))) && (data182 !== null)){
const err372 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/environment",keyword:"type",params:{type: schema11.properties.observations.items.properties.callInputs.properties.environment.type},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.environment,data:data182};
vErrors = keep(vErrors, err372);
errors++;
}
}
if(data175.stdin !== undefined){
let data183 = data175.stdin;
if((!(data183 && typeof data183 == "object" && !Array.isArray(data183))) && (data183 !== null)){
const err373 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/stdin",keyword:"type",params:{type: schema11.properties.observations.items.properties.callInputs.properties.stdin.type},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.stdin,data:data183};
vErrors = keep(vErrors, err373);
errors++;
}
}
if(data175.arguments !== undefined){
let data184 = data175.arguments;
if((!(data184 && typeof data184 == "object" && !Array.isArray(data184))) && (data184 !== null)){
const err374 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/arguments",keyword:"type",params:{type: schema11.properties.observations.items.properties.callInputs.properties.arguments.type},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.arguments,data:data184};
vErrors = keep(vErrors, err374);
errors++;
}
}
if(data175.bodyEncoding !== undefined){
let data185 = data175.bodyEncoding;
if(!((data185 === "raw") || (data185 === null))){
const err375 = {instancePath:instancePath+"/observations/" + i28+"/callInputs/bodyEncoding",keyword:"enum",params:{allowedValues: schema11.properties.observations.items.properties.callInputs.properties.bodyEncoding.enum},parentSchema:schema11.properties.observations.items.properties.callInputs.properties.bodyEncoding,data:data185};
vErrors = keep(vErrors, err375);
errors++;
}
}
}
else {
const err376 = {instancePath:instancePath+"/observations/" + i28+"/callInputs",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.observations.items.properties.callInputs,data:data175};
vErrors = keep(vErrors, err376);
errors++;
}
}
if(data168.responseHeaders !== undefined){
let data186 = data168.responseHeaders;
if((!(data186 && typeof data186 == "object" && !Array.isArray(data186))) && (data186 !== null)){
const err377 = {instancePath:instancePath+"/observations/" + i28+"/responseHeaders",keyword:"type",params:{type: schema11.properties.observations.items.properties.responseHeaders.type},parentSchema:schema11.properties.observations.items.properties.responseHeaders,data:data186};
vErrors = keep(vErrors, err377);
errors++;
}
}
if(data168.responseStatus !== undefined){
let data187 = data168.responseStatus;
if((!(((typeof data187 == "number") && (!(data187 % 1) && !isNaN(data187))) && (isFinite(data187)))) && (data187 !== null)){
const err378 = {instancePath:instancePath+"/observations/" + i28+"/responseStatus",keyword:"type",params:{type: schema11.properties.observations.items.properties.responseStatus.type},parentSchema:schema11.properties.observations.items.properties.responseStatus,data:data187};
vErrors = keep(vErrors, err378);
errors++;
}
if((typeof data187 == "number") && (isFinite(data187))){
if(data187 > 9007199254740991 || isNaN(data187)){
const err379 = {instancePath:instancePath+"/observations/" + i28+"/responseStatus",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.observations.items.properties.responseStatus,data:data187};
vErrors = keep(vErrors, err379);
errors++;
}
if(data187 < 0 || isNaN(data187)){
const err380 = {instancePath:instancePath+"/observations/" + i28+"/responseStatus",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.observations.items.properties.responseStatus,data:data187};
vErrors = keep(vErrors, err380);
errors++;
}
}
}
if(data168.exitCode !== undefined){
let data188 = data168.exitCode;
if((!(((typeof data188 == "number") && (!(data188 % 1) && !isNaN(data188))) && (isFinite(data188)))) && (data188 !== null)){
const err381 = {instancePath:instancePath+"/observations/" + i28+"/exitCode",keyword:"type",params:{type: schema11.properties.observations.items.properties.exitCode.type},parentSchema:schema11.properties.observations.items.properties.exitCode,data:data188};
vErrors = keep(vErrors, err381);
errors++;
}
if((typeof data188 == "number") && (isFinite(data188))){
if(data188 > 9007199254740991 || isNaN(data188)){
const err382 = {instancePath:instancePath+"/observations/" + i28+"/exitCode",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.observations.items.properties.exitCode,data:data188};
vErrors = keep(vErrors, err382);
errors++;
}
if(data188 < -9007199254740991 || isNaN(data188)){
const err383 = {instancePath:instancePath+"/observations/" + i28+"/exitCode",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},parentSchema:schema11.properties.observations.items.properties.exitCode,data:data188};
vErrors = keep(vErrors, err383);
errors++;
}
}
}
if(data168.artifacts !== undefined){
let data189 = data168.artifacts;
if(data189 && typeof data189 == "object" && !Array.isArray(data189)){
for(const key13 in data189){
const _errs459 = errors;
if(typeof key13 === "string"){
if(!pattern5.test(key13)){
const err384 = {instancePath:instancePath+"/observations/" + i28+"/artifacts",keyword:"pattern",params:{pattern: "^[a-z0-9]+(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.observations.items.properties.artifacts.propertyNames,data:key13,propertyName:key13};
vErrors = keep(vErrors, err384);
errors++;
}
}
else {
const err385 = {instancePath:instancePath+"/observations/" + i28+"/artifacts",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.observations.items.properties.artifacts.propertyNames,data:key13,propertyName:key13};
vErrors = keep(vErrors, err385);
errors++;
}
var valid199 = _errs459 === errors;
if(!valid199){
const err386 = {instancePath:instancePath+"/observations/" + i28+"/artifacts",keyword:"propertyNames",params:{propertyName: key13},parentSchema:schema11.properties.observations.items.properties.artifacts,data:data189};
vErrors = keep(vErrors, err386);
errors++;
}
}
for(const key14 in data189){
let data190 = data189[key14];
const _errs465 = errors;
let valid202 = true;
const _errs466 = errors;
if(errors === _errs466){
if(data190 && typeof data190 == "object" && !Array.isArray(data190)){
let missing36;
if((data190.kind === undefined) && (missing36 = "kind")){
const err387 = {};
vErrors = keep(vErrors, err387);
errors++;
}
else {
if(data190.kind !== undefined){
if(!(data190.kind === "text")){
const err388 = {};
vErrors = keep(vErrors, err388);
errors++;
}
}
}
}
else {
const err389 = {};
vErrors = keep(vErrors, err389);
errors++;
}
}
var _valid36 = _errs466 === errors;
errors = _errs465;
if(vErrors !== null){
if(_errs465){
vErrors.length = _errs465;
}
else {
vErrors = null;
}
}
if(_valid36){
const _errs469 = errors;
if(data190 && typeof data190 == "object" && !Array.isArray(data190)){
if(data190.kind === undefined){
const err390 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[0].then,data:data190};
vErrors = keep(vErrors, err390);
errors++;
}
if(data190.value === undefined){
const err391 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[0].then,data:data190};
vErrors = keep(vErrors, err391);
errors++;
}
for(const key15 in data190){
if(!((key15 === "kind") || (key15 === "value"))){
const err392 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"additionalProperties",params:{additionalProperty: key15},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[0].then,data:data190};
vErrors = keep(vErrors, err392);
errors++;
}
}
if(data190.kind !== undefined){
let data192 = data190.kind;
if(typeof data192 !== "string"){
const err393 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[0].then.properties.kind,data:data192};
vErrors = keep(vErrors, err393);
errors++;
}
if("text" !== data192){
const err394 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",keyword:"const",params:{allowedValue: "text"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[0].then.properties.kind,data:data192};
vErrors = keep(vErrors, err394);
errors++;
}
}
if(data190.value !== undefined){
let data193 = data190.value;
if(typeof data193 !== "string"){
const err395 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/value",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[0].then.properties.value,data:data193};
vErrors = keep(vErrors, err395);
errors++;
}
}
}
else {
const err396 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "object"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[0].then,data:data190};
vErrors = keep(vErrors, err396);
errors++;
}
var _valid36 = _errs469 === errors;
valid202 = _valid36;
}
if(!valid202){
const err397 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[0],data:data190};
vErrors = keep(vErrors, err397);
errors++;
}
const _errs477 = errors;
let valid205 = true;
const _errs478 = errors;
if(errors === _errs478){
if(data190 && typeof data190 == "object" && !Array.isArray(data190)){
let missing37;
if((data190.kind === undefined) && (missing37 = "kind")){
const err398 = {};
vErrors = keep(vErrors, err398);
errors++;
}
else {
if(data190.kind !== undefined){
if(!(data190.kind === "json")){
const err399 = {};
vErrors = keep(vErrors, err399);
errors++;
}
}
}
}
else {
const err400 = {};
vErrors = keep(vErrors, err400);
errors++;
}
}
var _valid37 = _errs478 === errors;
errors = _errs477;
if(vErrors !== null){
if(_errs477){
vErrors.length = _errs477;
}
else {
vErrors = null;
}
}
if(_valid37){
const _errs481 = errors;
if(data190 && typeof data190 == "object" && !Array.isArray(data190)){
if(data190.kind === undefined){
const err401 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[1].then,data:data190};
vErrors = keep(vErrors, err401);
errors++;
}
if(data190.value === undefined){
const err402 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[1].then,data:data190};
vErrors = keep(vErrors, err402);
errors++;
}
for(const key16 in data190){
if(!((key16 === "kind") || (key16 === "value"))){
const err403 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"additionalProperties",params:{additionalProperty: key16},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[1].then,data:data190};
vErrors = keep(vErrors, err403);
errors++;
}
}
if(data190.kind !== undefined){
let data195 = data190.kind;
if(typeof data195 !== "string"){
const err404 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[1].then.properties.kind,data:data195};
vErrors = keep(vErrors, err404);
errors++;
}
if("json" !== data195){
const err405 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",keyword:"const",params:{allowedValue: "json"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[1].then.properties.kind,data:data195};
vErrors = keep(vErrors, err405);
errors++;
}
}
}
else {
const err406 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "object"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[1].then,data:data190};
vErrors = keep(vErrors, err406);
errors++;
}
var _valid37 = _errs481 === errors;
valid205 = _valid37;
}
if(!valid205){
const err407 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[1],data:data190};
vErrors = keep(vErrors, err407);
errors++;
}
const _errs487 = errors;
let valid208 = true;
const _errs488 = errors;
if(errors === _errs488){
if(data190 && typeof data190 == "object" && !Array.isArray(data190)){
let missing38;
if((data190.kind === undefined) && (missing38 = "kind")){
const err408 = {};
vErrors = keep(vErrors, err408);
errors++;
}
else {
if(data190.kind !== undefined){
if(!(data190.kind === "absent")){
const err409 = {};
vErrors = keep(vErrors, err409);
errors++;
}
}
}
}
else {
const err410 = {};
vErrors = keep(vErrors, err410);
errors++;
}
}
var _valid38 = _errs488 === errors;
errors = _errs487;
if(vErrors !== null){
if(_errs487){
vErrors.length = _errs487;
}
else {
vErrors = null;
}
}
if(_valid38){
const _errs491 = errors;
if(data190 && typeof data190 == "object" && !Array.isArray(data190)){
if(data190.kind === undefined){
const err411 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[2].then,data:data190};
vErrors = keep(vErrors, err411);
errors++;
}
for(const key17 in data190){
if(!(key17 === "kind")){
const err412 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"additionalProperties",params:{additionalProperty: key17},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[2].then,data:data190};
vErrors = keep(vErrors, err412);
errors++;
}
}
if(data190.kind !== undefined){
let data197 = data190.kind;
if(typeof data197 !== "string"){
const err413 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[2].then.properties.kind,data:data197};
vErrors = keep(vErrors, err413);
errors++;
}
if("absent" !== data197){
const err414 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",keyword:"const",params:{allowedValue: "absent"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[2].then.properties.kind,data:data197};
vErrors = keep(vErrors, err414);
errors++;
}
}
}
else {
const err415 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "object"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[2].then,data:data190};
vErrors = keep(vErrors, err415);
errors++;
}
var _valid38 = _errs491 === errors;
valid208 = _valid38;
}
if(!valid208){
const err416 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.allOf[2],data:data190};
vErrors = keep(vErrors, err416);
errors++;
}
if(data190 && typeof data190 == "object" && !Array.isArray(data190)){
if(data190.kind === undefined){
const err417 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties,data:data190};
vErrors = keep(vErrors, err417);
errors++;
}
if(data190.kind !== undefined){
let data198 = data190.kind;
if(!(((data198 === "text") || (data198 === "json")) || (data198 === "absent"))){
const err418 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1")+"/kind",keyword:"enum",params:{allowedValues: schema11.properties.observations.items.properties.artifacts.additionalProperties.properties.kind.enum},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties.properties.kind,data:data198};
vErrors = keep(vErrors, err418);
errors++;
}
}
}
else {
const err419 = {instancePath:instancePath+"/observations/" + i28+"/artifacts/" + key14.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "object"},parentSchema:schema11.properties.observations.items.properties.artifacts.additionalProperties,data:data190};
vErrors = keep(vErrors, err419);
errors++;
}
}
}
else {
const err420 = {instancePath:instancePath+"/observations/" + i28+"/artifacts",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.observations.items.properties.artifacts,data:data189};
vErrors = keep(vErrors, err420);
errors++;
}
}
}
else {
const err421 = {instancePath:instancePath+"/observations/" + i28,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.observations.items,data:data168};
vErrors = keep(vErrors, err421);
errors++;
}
}
}
else {
const err422 = {instancePath:instancePath+"/observations",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.observations,data:data167};
vErrors = keep(vErrors, err422);
errors++;
}
}
if(data.judgeResults !== undefined){
let data199 = data.judgeResults;
if(Array.isArray(data199)){
const len29 = data199.length;
for(let i29=0; i29<len29; i29++){
let data200 = data199[i29];
if(data200 && typeof data200 == "object" && !Array.isArray(data200)){
if(data200.rubricId === undefined){
const err423 = {instancePath:instancePath+"/judgeResults/" + i29,keyword:"required",params:{missingProperty: "rubricId"},parentSchema:schema11.properties.judgeResults.items,data:data200};
vErrors = keep(vErrors, err423);
errors++;
}
if(data200.criterionId === undefined){
const err424 = {instancePath:instancePath+"/judgeResults/" + i29,keyword:"required",params:{missingProperty: "criterionId"},parentSchema:schema11.properties.judgeResults.items,data:data200};
vErrors = keep(vErrors, err424);
errors++;
}
if(data200.score === undefined){
const err425 = {instancePath:instancePath+"/judgeResults/" + i29,keyword:"required",params:{missingProperty: "score"},parentSchema:schema11.properties.judgeResults.items,data:data200};
vErrors = keep(vErrors, err425);
errors++;
}
if(data200.note === undefined){
const err426 = {instancePath:instancePath+"/judgeResults/" + i29,keyword:"required",params:{missingProperty: "note"},parentSchema:schema11.properties.judgeResults.items,data:data200};
vErrors = keep(vErrors, err426);
errors++;
}
for(const key18 in data200){
if(!((((key18 === "rubricId") || (key18 === "criterionId")) || (key18 === "score")) || (key18 === "note"))){
const err427 = {instancePath:instancePath+"/judgeResults/" + i29,keyword:"additionalProperties",params:{additionalProperty: key18},parentSchema:schema11.properties.judgeResults.items,data:data200};
vErrors = keep(vErrors, err427);
errors++;
}
}
if(data200.rubricId !== undefined){
let data201 = data200.rubricId;
if(typeof data201 === "string"){
if(!pattern18.test(data201)){
const err428 = {instancePath:instancePath+"/judgeResults/" + i29+"/rubricId",keyword:"pattern",params:{pattern: "^R-[0-9]{3,}$"},parentSchema:schema11.properties.judgeResults.items.properties.rubricId,data:data201};
vErrors = keep(vErrors, err428);
errors++;
}
}
else {
const err429 = {instancePath:instancePath+"/judgeResults/" + i29+"/rubricId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.judgeResults.items.properties.rubricId,data:data201};
vErrors = keep(vErrors, err429);
errors++;
}
}
if(data200.criterionId !== undefined){
let data202 = data200.criterionId;
if(typeof data202 === "string"){
if(!pattern19.test(data202)){
const err430 = {instancePath:instancePath+"/judgeResults/" + i29+"/criterionId",keyword:"pattern",params:{pattern: "^RC-[0-9]{3,}$"},parentSchema:schema11.properties.judgeResults.items.properties.criterionId,data:data202};
vErrors = keep(vErrors, err430);
errors++;
}
}
else {
const err431 = {instancePath:instancePath+"/judgeResults/" + i29+"/criterionId",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.judgeResults.items.properties.criterionId,data:data202};
vErrors = keep(vErrors, err431);
errors++;
}
}
if(data200.score !== undefined){
let data203 = data200.score;
if((!(((typeof data203 == "number") && (!(data203 % 1) && !isNaN(data203))) && (isFinite(data203)))) && (data203 !== null)){
const err432 = {instancePath:instancePath+"/judgeResults/" + i29+"/score",keyword:"type",params:{type: schema11.properties.judgeResults.items.properties.score.type},parentSchema:schema11.properties.judgeResults.items.properties.score,data:data203};
vErrors = keep(vErrors, err432);
errors++;
}
if((typeof data203 == "number") && (isFinite(data203))){
if(data203 > 9007199254740991 || isNaN(data203)){
const err433 = {instancePath:instancePath+"/judgeResults/" + i29+"/score",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.judgeResults.items.properties.score,data:data203};
vErrors = keep(vErrors, err433);
errors++;
}
if(data203 < -9007199254740991 || isNaN(data203)){
const err434 = {instancePath:instancePath+"/judgeResults/" + i29+"/score",keyword:"minimum",params:{comparison: ">=", limit: -9007199254740991},parentSchema:schema11.properties.judgeResults.items.properties.score,data:data203};
vErrors = keep(vErrors, err434);
errors++;
}
}
}
if(data200.note !== undefined){
let data204 = data200.note;
if((typeof data204 !== "string") && (data204 !== null)){
const err435 = {instancePath:instancePath+"/judgeResults/" + i29+"/note",keyword:"type",params:{type: schema11.properties.judgeResults.items.properties.note.type},parentSchema:schema11.properties.judgeResults.items.properties.note,data:data204};
vErrors = keep(vErrors, err435);
errors++;
}
}
}
else {
const err436 = {instancePath:instancePath+"/judgeResults/" + i29,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.judgeResults.items,data:data200};
vErrors = keep(vErrors, err436);
errors++;
}
}
}
else {
const err437 = {instancePath:instancePath+"/judgeResults",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.judgeResults,data:data199};
vErrors = keep(vErrors, err437);
errors++;
}
}
if(data.actionsArtifact !== undefined){
let data205 = data.actionsArtifact;
const _errs513 = errors;
let valid216 = true;
const _errs514 = errors;
if(errors === _errs514){
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
let missing39;
if((data205.storage === undefined) && (missing39 = "storage")){
const err438 = {};
vErrors = keep(vErrors, err438);
errors++;
}
else {
if(data205.storage !== undefined){
if(!(data205.storage === "public")){
const err439 = {};
vErrors = keep(vErrors, err439);
errors++;
}
}
}
}
else {
const err440 = {};
vErrors = keep(vErrors, err440);
errors++;
}
}
var _valid39 = _errs514 === errors;
errors = _errs513;
if(vErrors !== null){
if(_errs513){
vErrors.length = _errs513;
}
else {
vErrors = null;
}
}
if(_valid39){
const _errs517 = errors;
const _errs518 = errors;
let valid218 = true;
const _errs519 = errors;
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
let missing40;
if(((data205.path === undefined) && (missing40 = "path")) || ((data205.privateRef === undefined) && (missing40 = "privateRef"))){
const err441 = {};
vErrors = keep(vErrors, err441);
errors++;
}
else {
if(data205.path !== undefined){
const _errs520 = errors;
if(data205.path !== null){
const err442 = {};
vErrors = keep(vErrors, err442);
errors++;
}
var valid219 = _errs520 === errors;
}
else {
var valid219 = true;
}
if(valid219){
if(data205.privateRef !== undefined){
const _errs522 = errors;
if(typeof data205.privateRef !== "string"){
const err443 = {};
vErrors = keep(vErrors, err443);
errors++;
}
var valid219 = _errs522 === errors;
}
else {
var valid219 = true;
}
}
}
}
var _valid40 = _errs519 === errors;
errors = _errs518;
if(vErrors !== null){
if(_errs518){
vErrors.length = _errs518;
}
else {
vErrors = null;
}
}
let ifClause2;
if(_valid40){
const _errs524 = errors;
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
if(data205.storage !== undefined){
let data209 = data205.storage;
if("private" !== data209){
const err444 = {instancePath:instancePath+"/actionsArtifact/storage",keyword:"const",params:{allowedValue: "private"},parentSchema:schema11.properties.actionsArtifact.allOf[0].then.then.properties.storage,data:data209};
vErrors = keep(vErrors, err444);
errors++;
}
}
}
var _valid40 = _errs524 === errors;
valid218 = _valid40;
ifClause2 = "then";
}
else {
const _errs527 = errors;
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
if(data205.path !== undefined){
let data210 = data205.path;
if(typeof data210 !== "string"){
const err445 = {instancePath:instancePath+"/actionsArtifact/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.actionsArtifact.allOf[0].then.else.properties.path,data:data210};
vErrors = keep(vErrors, err445);
errors++;
}
}
if(data205.privateRef !== undefined){
let data211 = data205.privateRef;
if(data211 !== null){
const err446 = {instancePath:instancePath+"/actionsArtifact/privateRef",keyword:"type",params:{type: "null"},parentSchema:schema11.properties.actionsArtifact.allOf[0].then.else.properties.privateRef,data:data211};
vErrors = keep(vErrors, err446);
errors++;
}
}
}
var _valid40 = _errs527 === errors;
valid218 = _valid40;
ifClause2 = "else";
}
if(!valid218){
const err447 = {instancePath:instancePath+"/actionsArtifact",keyword:"if",params:{failingKeyword: ifClause2},parentSchema:schema11.properties.actionsArtifact.allOf[0].then,data:data205};
vErrors = keep(vErrors, err447);
errors++;
}
var _valid39 = _errs517 === errors;
valid216 = _valid39;
}
if(!valid216){
const err448 = {instancePath:instancePath+"/actionsArtifact",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.actionsArtifact.allOf[0],data:data205};
vErrors = keep(vErrors, err448);
errors++;
}
const _errs535 = errors;
let valid222 = true;
const _errs536 = errors;
if(errors === _errs536){
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
let missing41;
if((data205.storage === undefined) && (missing41 = "storage")){
const err449 = {};
vErrors = keep(vErrors, err449);
errors++;
}
else {
if(data205.storage !== undefined){
if(!(data205.storage === "private")){
const err450 = {};
vErrors = keep(vErrors, err450);
errors++;
}
}
}
}
else {
const err451 = {};
vErrors = keep(vErrors, err451);
errors++;
}
}
var _valid41 = _errs536 === errors;
errors = _errs535;
if(vErrors !== null){
if(_errs535){
vErrors.length = _errs535;
}
else {
vErrors = null;
}
}
if(_valid41){
const _errs539 = errors;
const _errs540 = errors;
let valid224 = true;
const _errs541 = errors;
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
let missing42;
if(((data205.privateRef === undefined) && (missing42 = "privateRef")) || ((data205.path === undefined) && (missing42 = "path"))){
const err452 = {};
vErrors = keep(vErrors, err452);
errors++;
}
else {
if(data205.privateRef !== undefined){
const _errs542 = errors;
if(data205.privateRef !== null){
const err453 = {};
vErrors = keep(vErrors, err453);
errors++;
}
var valid225 = _errs542 === errors;
}
else {
var valid225 = true;
}
if(valid225){
if(data205.path !== undefined){
const _errs544 = errors;
if(typeof data205.path !== "string"){
const err454 = {};
vErrors = keep(vErrors, err454);
errors++;
}
var valid225 = _errs544 === errors;
}
else {
var valid225 = true;
}
}
}
}
var _valid42 = _errs541 === errors;
errors = _errs540;
if(vErrors !== null){
if(_errs540){
vErrors.length = _errs540;
}
else {
vErrors = null;
}
}
let ifClause3;
if(_valid42){
const _errs546 = errors;
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
if(data205.storage !== undefined){
let data215 = data205.storage;
if("public" !== data215){
const err455 = {instancePath:instancePath+"/actionsArtifact/storage",keyword:"const",params:{allowedValue: "public"},parentSchema:schema11.properties.actionsArtifact.allOf[1].then.then.properties.storage,data:data215};
vErrors = keep(vErrors, err455);
errors++;
}
}
}
var _valid42 = _errs546 === errors;
valid224 = _valid42;
ifClause3 = "then";
}
else {
const _errs549 = errors;
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
if(data205.privateRef !== undefined){
let data216 = data205.privateRef;
if(typeof data216 !== "string"){
const err456 = {instancePath:instancePath+"/actionsArtifact/privateRef",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.actionsArtifact.allOf[1].then.else.properties.privateRef,data:data216};
vErrors = keep(vErrors, err456);
errors++;
}
}
if(data205.path !== undefined){
let data217 = data205.path;
if(data217 !== null){
const err457 = {instancePath:instancePath+"/actionsArtifact/path",keyword:"type",params:{type: "null"},parentSchema:schema11.properties.actionsArtifact.allOf[1].then.else.properties.path,data:data217};
vErrors = keep(vErrors, err457);
errors++;
}
}
}
var _valid42 = _errs549 === errors;
valid224 = _valid42;
ifClause3 = "else";
}
if(!valid224){
const err458 = {instancePath:instancePath+"/actionsArtifact",keyword:"if",params:{failingKeyword: ifClause3},parentSchema:schema11.properties.actionsArtifact.allOf[1].then,data:data205};
vErrors = keep(vErrors, err458);
errors++;
}
var _valid41 = _errs539 === errors;
valid222 = _valid41;
}
if(!valid222){
const err459 = {instancePath:instancePath+"/actionsArtifact",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.actionsArtifact.allOf[1],data:data205};
vErrors = keep(vErrors, err459);
errors++;
}
if(data205 && typeof data205 == "object" && !Array.isArray(data205)){
if(data205.storage === undefined){
const err460 = {instancePath:instancePath+"/actionsArtifact",keyword:"required",params:{missingProperty: "storage"},parentSchema:schema11.properties.actionsArtifact,data:data205};
vErrors = keep(vErrors, err460);
errors++;
}
if(data205.path === undefined){
const err461 = {instancePath:instancePath+"/actionsArtifact",keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.actionsArtifact,data:data205};
vErrors = keep(vErrors, err461);
errors++;
}
if(data205.privateRef === undefined){
const err462 = {instancePath:instancePath+"/actionsArtifact",keyword:"required",params:{missingProperty: "privateRef"},parentSchema:schema11.properties.actionsArtifact,data:data205};
vErrors = keep(vErrors, err462);
errors++;
}
if(data205.digest === undefined){
const err463 = {instancePath:instancePath+"/actionsArtifact",keyword:"required",params:{missingProperty: "digest"},parentSchema:schema11.properties.actionsArtifact,data:data205};
vErrors = keep(vErrors, err463);
errors++;
}
for(const key19 in data205){
if(!((((key19 === "storage") || (key19 === "path")) || (key19 === "privateRef")) || (key19 === "digest"))){
const err464 = {instancePath:instancePath+"/actionsArtifact",keyword:"additionalProperties",params:{additionalProperty: key19},parentSchema:schema11.properties.actionsArtifact,data:data205};
vErrors = keep(vErrors, err464);
errors++;
}
}
if(data205.storage !== undefined){
let data218 = data205.storage;
if(!((data218 === "public") || (data218 === "private"))){
const err465 = {instancePath:instancePath+"/actionsArtifact/storage",keyword:"enum",params:{allowedValues: schema11.properties.actionsArtifact.properties.storage.enum},parentSchema:schema11.properties.actionsArtifact.properties.storage,data:data218};
vErrors = keep(vErrors, err465);
errors++;
}
}
if(data205.path !== undefined){
let data219 = data205.path;
if((typeof data219 !== "string") && (data219 !== null)){
const err466 = {instancePath:instancePath+"/actionsArtifact/path",keyword:"type",params:{type: schema11.properties.actionsArtifact.properties.path.type},parentSchema:schema11.properties.actionsArtifact.properties.path,data:data219};
vErrors = keep(vErrors, err466);
errors++;
}
if(typeof data219 === "string"){
if(func3(data219) < 1){
const err467 = {instancePath:instancePath+"/actionsArtifact/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.actionsArtifact.properties.path,data:data219};
vErrors = keep(vErrors, err467);
errors++;
}
}
}
if(data205.privateRef !== undefined){
let data220 = data205.privateRef;
if((typeof data220 !== "string") && (data220 !== null)){
const err468 = {instancePath:instancePath+"/actionsArtifact/privateRef",keyword:"type",params:{type: schema11.properties.actionsArtifact.properties.privateRef.type},parentSchema:schema11.properties.actionsArtifact.properties.privateRef,data:data220};
vErrors = keep(vErrors, err468);
errors++;
}
if(typeof data220 === "string"){
if(func3(data220) < 1){
const err469 = {instancePath:instancePath+"/actionsArtifact/privateRef",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.actionsArtifact.properties.privateRef,data:data220};
vErrors = keep(vErrors, err469);
errors++;
}
}
}
if(data205.digest !== undefined){
let data221 = data205.digest;
if(typeof data221 === "string"){
if(!pattern0.test(data221)){
const err470 = {instancePath:instancePath+"/actionsArtifact/digest",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.actionsArtifact.properties.digest,data:data221};
vErrors = keep(vErrors, err470);
errors++;
}
}
else {
const err471 = {instancePath:instancePath+"/actionsArtifact/digest",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.actionsArtifact.properties.digest,data:data221};
vErrors = keep(vErrors, err471);
errors++;
}
}
}
else {
const err472 = {instancePath:instancePath+"/actionsArtifact",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.actionsArtifact,data:data205};
vErrors = keep(vErrors, err472);
errors++;
}
}
if(data.isolationManifestArtifact !== undefined){
let data222 = data.isolationManifestArtifact;
const _errs567 = errors;
let valid230 = true;
const _errs568 = errors;
if(errors === _errs568){
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
let missing43;
if((data222.storage === undefined) && (missing43 = "storage")){
const err473 = {};
vErrors = keep(vErrors, err473);
errors++;
}
else {
if(data222.storage !== undefined){
if(!(data222.storage === "public")){
const err474 = {};
vErrors = keep(vErrors, err474);
errors++;
}
}
}
}
else {
const err475 = {};
vErrors = keep(vErrors, err475);
errors++;
}
}
var _valid43 = _errs568 === errors;
errors = _errs567;
if(vErrors !== null){
if(_errs567){
vErrors.length = _errs567;
}
else {
vErrors = null;
}
}
if(_valid43){
const _errs571 = errors;
const _errs572 = errors;
let valid232 = true;
const _errs573 = errors;
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
let missing44;
if(((data222.path === undefined) && (missing44 = "path")) || ((data222.privateRef === undefined) && (missing44 = "privateRef"))){
const err476 = {};
vErrors = keep(vErrors, err476);
errors++;
}
else {
if(data222.path !== undefined){
const _errs574 = errors;
if(data222.path !== null){
const err477 = {};
vErrors = keep(vErrors, err477);
errors++;
}
var valid233 = _errs574 === errors;
}
else {
var valid233 = true;
}
if(valid233){
if(data222.privateRef !== undefined){
const _errs576 = errors;
if(typeof data222.privateRef !== "string"){
const err478 = {};
vErrors = keep(vErrors, err478);
errors++;
}
var valid233 = _errs576 === errors;
}
else {
var valid233 = true;
}
}
}
}
var _valid44 = _errs573 === errors;
errors = _errs572;
if(vErrors !== null){
if(_errs572){
vErrors.length = _errs572;
}
else {
vErrors = null;
}
}
let ifClause4;
if(_valid44){
const _errs578 = errors;
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
if(data222.storage !== undefined){
let data226 = data222.storage;
if("private" !== data226){
const err479 = {instancePath:instancePath+"/isolationManifestArtifact/storage",keyword:"const",params:{allowedValue: "private"},parentSchema:schema11.properties.isolationManifestArtifact.allOf[0].then.then.properties.storage,data:data226};
vErrors = keep(vErrors, err479);
errors++;
}
}
}
var _valid44 = _errs578 === errors;
valid232 = _valid44;
ifClause4 = "then";
}
else {
const _errs581 = errors;
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
if(data222.path !== undefined){
let data227 = data222.path;
if(typeof data227 !== "string"){
const err480 = {instancePath:instancePath+"/isolationManifestArtifact/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.isolationManifestArtifact.allOf[0].then.else.properties.path,data:data227};
vErrors = keep(vErrors, err480);
errors++;
}
}
if(data222.privateRef !== undefined){
let data228 = data222.privateRef;
if(data228 !== null){
const err481 = {instancePath:instancePath+"/isolationManifestArtifact/privateRef",keyword:"type",params:{type: "null"},parentSchema:schema11.properties.isolationManifestArtifact.allOf[0].then.else.properties.privateRef,data:data228};
vErrors = keep(vErrors, err481);
errors++;
}
}
}
var _valid44 = _errs581 === errors;
valid232 = _valid44;
ifClause4 = "else";
}
if(!valid232){
const err482 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"if",params:{failingKeyword: ifClause4},parentSchema:schema11.properties.isolationManifestArtifact.allOf[0].then,data:data222};
vErrors = keep(vErrors, err482);
errors++;
}
var _valid43 = _errs571 === errors;
valid230 = _valid43;
}
if(!valid230){
const err483 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.isolationManifestArtifact.allOf[0],data:data222};
vErrors = keep(vErrors, err483);
errors++;
}
const _errs589 = errors;
let valid236 = true;
const _errs590 = errors;
if(errors === _errs590){
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
let missing45;
if((data222.storage === undefined) && (missing45 = "storage")){
const err484 = {};
vErrors = keep(vErrors, err484);
errors++;
}
else {
if(data222.storage !== undefined){
if(!(data222.storage === "private")){
const err485 = {};
vErrors = keep(vErrors, err485);
errors++;
}
}
}
}
else {
const err486 = {};
vErrors = keep(vErrors, err486);
errors++;
}
}
var _valid45 = _errs590 === errors;
errors = _errs589;
if(vErrors !== null){
if(_errs589){
vErrors.length = _errs589;
}
else {
vErrors = null;
}
}
if(_valid45){
const _errs593 = errors;
const _errs594 = errors;
let valid238 = true;
const _errs595 = errors;
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
let missing46;
if(((data222.privateRef === undefined) && (missing46 = "privateRef")) || ((data222.path === undefined) && (missing46 = "path"))){
const err487 = {};
vErrors = keep(vErrors, err487);
errors++;
}
else {
if(data222.privateRef !== undefined){
const _errs596 = errors;
if(data222.privateRef !== null){
const err488 = {};
vErrors = keep(vErrors, err488);
errors++;
}
var valid239 = _errs596 === errors;
}
else {
var valid239 = true;
}
if(valid239){
if(data222.path !== undefined){
const _errs598 = errors;
if(typeof data222.path !== "string"){
const err489 = {};
vErrors = keep(vErrors, err489);
errors++;
}
var valid239 = _errs598 === errors;
}
else {
var valid239 = true;
}
}
}
}
var _valid46 = _errs595 === errors;
errors = _errs594;
if(vErrors !== null){
if(_errs594){
vErrors.length = _errs594;
}
else {
vErrors = null;
}
}
let ifClause5;
if(_valid46){
const _errs600 = errors;
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
if(data222.storage !== undefined){
let data232 = data222.storage;
if("public" !== data232){
const err490 = {instancePath:instancePath+"/isolationManifestArtifact/storage",keyword:"const",params:{allowedValue: "public"},parentSchema:schema11.properties.isolationManifestArtifact.allOf[1].then.then.properties.storage,data:data232};
vErrors = keep(vErrors, err490);
errors++;
}
}
}
var _valid46 = _errs600 === errors;
valid238 = _valid46;
ifClause5 = "then";
}
else {
const _errs603 = errors;
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
if(data222.privateRef !== undefined){
let data233 = data222.privateRef;
if(typeof data233 !== "string"){
const err491 = {instancePath:instancePath+"/isolationManifestArtifact/privateRef",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.isolationManifestArtifact.allOf[1].then.else.properties.privateRef,data:data233};
vErrors = keep(vErrors, err491);
errors++;
}
}
if(data222.path !== undefined){
let data234 = data222.path;
if(data234 !== null){
const err492 = {instancePath:instancePath+"/isolationManifestArtifact/path",keyword:"type",params:{type: "null"},parentSchema:schema11.properties.isolationManifestArtifact.allOf[1].then.else.properties.path,data:data234};
vErrors = keep(vErrors, err492);
errors++;
}
}
}
var _valid46 = _errs603 === errors;
valid238 = _valid46;
ifClause5 = "else";
}
if(!valid238){
const err493 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"if",params:{failingKeyword: ifClause5},parentSchema:schema11.properties.isolationManifestArtifact.allOf[1].then,data:data222};
vErrors = keep(vErrors, err493);
errors++;
}
var _valid45 = _errs593 === errors;
valid236 = _valid45;
}
if(!valid236){
const err494 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.isolationManifestArtifact.allOf[1],data:data222};
vErrors = keep(vErrors, err494);
errors++;
}
if(data222 && typeof data222 == "object" && !Array.isArray(data222)){
if(data222.storage === undefined){
const err495 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"required",params:{missingProperty: "storage"},parentSchema:schema11.properties.isolationManifestArtifact,data:data222};
vErrors = keep(vErrors, err495);
errors++;
}
if(data222.path === undefined){
const err496 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.isolationManifestArtifact,data:data222};
vErrors = keep(vErrors, err496);
errors++;
}
if(data222.privateRef === undefined){
const err497 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"required",params:{missingProperty: "privateRef"},parentSchema:schema11.properties.isolationManifestArtifact,data:data222};
vErrors = keep(vErrors, err497);
errors++;
}
if(data222.digest === undefined){
const err498 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"required",params:{missingProperty: "digest"},parentSchema:schema11.properties.isolationManifestArtifact,data:data222};
vErrors = keep(vErrors, err498);
errors++;
}
for(const key20 in data222){
if(!((((key20 === "storage") || (key20 === "path")) || (key20 === "privateRef")) || (key20 === "digest"))){
const err499 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"additionalProperties",params:{additionalProperty: key20},parentSchema:schema11.properties.isolationManifestArtifact,data:data222};
vErrors = keep(vErrors, err499);
errors++;
}
}
if(data222.storage !== undefined){
let data235 = data222.storage;
if(!((data235 === "public") || (data235 === "private"))){
const err500 = {instancePath:instancePath+"/isolationManifestArtifact/storage",keyword:"enum",params:{allowedValues: schema11.properties.isolationManifestArtifact.properties.storage.enum},parentSchema:schema11.properties.isolationManifestArtifact.properties.storage,data:data235};
vErrors = keep(vErrors, err500);
errors++;
}
}
if(data222.path !== undefined){
let data236 = data222.path;
if((typeof data236 !== "string") && (data236 !== null)){
const err501 = {instancePath:instancePath+"/isolationManifestArtifact/path",keyword:"type",params:{type: schema11.properties.isolationManifestArtifact.properties.path.type},parentSchema:schema11.properties.isolationManifestArtifact.properties.path,data:data236};
vErrors = keep(vErrors, err501);
errors++;
}
if(typeof data236 === "string"){
if(func3(data236) < 1){
const err502 = {instancePath:instancePath+"/isolationManifestArtifact/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.isolationManifestArtifact.properties.path,data:data236};
vErrors = keep(vErrors, err502);
errors++;
}
}
}
if(data222.privateRef !== undefined){
let data237 = data222.privateRef;
if((typeof data237 !== "string") && (data237 !== null)){
const err503 = {instancePath:instancePath+"/isolationManifestArtifact/privateRef",keyword:"type",params:{type: schema11.properties.isolationManifestArtifact.properties.privateRef.type},parentSchema:schema11.properties.isolationManifestArtifact.properties.privateRef,data:data237};
vErrors = keep(vErrors, err503);
errors++;
}
if(typeof data237 === "string"){
if(func3(data237) < 1){
const err504 = {instancePath:instancePath+"/isolationManifestArtifact/privateRef",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.isolationManifestArtifact.properties.privateRef,data:data237};
vErrors = keep(vErrors, err504);
errors++;
}
}
}
if(data222.digest !== undefined){
let data238 = data222.digest;
if(typeof data238 === "string"){
if(!pattern0.test(data238)){
const err505 = {instancePath:instancePath+"/isolationManifestArtifact/digest",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.isolationManifestArtifact.properties.digest,data:data238};
vErrors = keep(vErrors, err505);
errors++;
}
}
else {
const err506 = {instancePath:instancePath+"/isolationManifestArtifact/digest",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.isolationManifestArtifact.properties.digest,data:data238};
vErrors = keep(vErrors, err506);
errors++;
}
}
}
else {
const err507 = {instancePath:instancePath+"/isolationManifestArtifact",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.isolationManifestArtifact,data:data222};
vErrors = keep(vErrors, err507);
errors++;
}
}
if(data.resourceUse !== undefined){
let data239 = data.resourceUse;
if(data239 && typeof data239 == "object" && !Array.isArray(data239)){
if(data239.toolCalls === undefined){
const err508 = {instancePath:instancePath+"/resourceUse",keyword:"required",params:{missingProperty: "toolCalls"},parentSchema:schema11.properties.resourceUse,data:data239};
vErrors = keep(vErrors, err508);
errors++;
}
if(data239.inputTokens === undefined){
const err509 = {instancePath:instancePath+"/resourceUse",keyword:"required",params:{missingProperty: "inputTokens"},parentSchema:schema11.properties.resourceUse,data:data239};
vErrors = keep(vErrors, err509);
errors++;
}
if(data239.outputTokens === undefined){
const err510 = {instancePath:instancePath+"/resourceUse",keyword:"required",params:{missingProperty: "outputTokens"},parentSchema:schema11.properties.resourceUse,data:data239};
vErrors = keep(vErrors, err510);
errors++;
}
if(data239.wallClockSeconds === undefined){
const err511 = {instancePath:instancePath+"/resourceUse",keyword:"required",params:{missingProperty: "wallClockSeconds"},parentSchema:schema11.properties.resourceUse,data:data239};
vErrors = keep(vErrors, err511);
errors++;
}
if(data239.costUsd === undefined){
const err512 = {instancePath:instancePath+"/resourceUse",keyword:"required",params:{missingProperty: "costUsd"},parentSchema:schema11.properties.resourceUse,data:data239};
vErrors = keep(vErrors, err512);
errors++;
}
for(const key21 in data239){
if(!(((((key21 === "toolCalls") || (key21 === "inputTokens")) || (key21 === "outputTokens")) || (key21 === "wallClockSeconds")) || (key21 === "costUsd"))){
const err513 = {instancePath:instancePath+"/resourceUse",keyword:"additionalProperties",params:{additionalProperty: key21},parentSchema:schema11.properties.resourceUse,data:data239};
vErrors = keep(vErrors, err513);
errors++;
}
}
if(data239.toolCalls !== undefined){
let data240 = data239.toolCalls;
if(!(((typeof data240 == "number") && (!(data240 % 1) && !isNaN(data240))) && (isFinite(data240)))){
const err514 = {instancePath:instancePath+"/resourceUse/toolCalls",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.resourceUse.properties.toolCalls,data:data240};
vErrors = keep(vErrors, err514);
errors++;
}
if((typeof data240 == "number") && (isFinite(data240))){
if(data240 > 9007199254740991 || isNaN(data240)){
const err515 = {instancePath:instancePath+"/resourceUse/toolCalls",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.resourceUse.properties.toolCalls,data:data240};
vErrors = keep(vErrors, err515);
errors++;
}
if(data240 < 0 || isNaN(data240)){
const err516 = {instancePath:instancePath+"/resourceUse/toolCalls",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.resourceUse.properties.toolCalls,data:data240};
vErrors = keep(vErrors, err516);
errors++;
}
}
}
if(data239.inputTokens !== undefined){
let data241 = data239.inputTokens;
if(!(((typeof data241 == "number") && (!(data241 % 1) && !isNaN(data241))) && (isFinite(data241)))){
const err517 = {instancePath:instancePath+"/resourceUse/inputTokens",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.resourceUse.properties.inputTokens,data:data241};
vErrors = keep(vErrors, err517);
errors++;
}
if((typeof data241 == "number") && (isFinite(data241))){
if(data241 > 9007199254740991 || isNaN(data241)){
const err518 = {instancePath:instancePath+"/resourceUse/inputTokens",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.resourceUse.properties.inputTokens,data:data241};
vErrors = keep(vErrors, err518);
errors++;
}
if(data241 < 0 || isNaN(data241)){
const err519 = {instancePath:instancePath+"/resourceUse/inputTokens",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.resourceUse.properties.inputTokens,data:data241};
vErrors = keep(vErrors, err519);
errors++;
}
}
}
if(data239.outputTokens !== undefined){
let data242 = data239.outputTokens;
if(!(((typeof data242 == "number") && (!(data242 % 1) && !isNaN(data242))) && (isFinite(data242)))){
const err520 = {instancePath:instancePath+"/resourceUse/outputTokens",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.resourceUse.properties.outputTokens,data:data242};
vErrors = keep(vErrors, err520);
errors++;
}
if((typeof data242 == "number") && (isFinite(data242))){
if(data242 > 9007199254740991 || isNaN(data242)){
const err521 = {instancePath:instancePath+"/resourceUse/outputTokens",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.resourceUse.properties.outputTokens,data:data242};
vErrors = keep(vErrors, err521);
errors++;
}
if(data242 < 0 || isNaN(data242)){
const err522 = {instancePath:instancePath+"/resourceUse/outputTokens",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.resourceUse.properties.outputTokens,data:data242};
vErrors = keep(vErrors, err522);
errors++;
}
}
}
if(data239.wallClockSeconds !== undefined){
let data243 = data239.wallClockSeconds;
if((typeof data243 == "number") && (isFinite(data243))){
if(data243 < 0 || isNaN(data243)){
const err523 = {instancePath:instancePath+"/resourceUse/wallClockSeconds",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.resourceUse.properties.wallClockSeconds,data:data243};
vErrors = keep(vErrors, err523);
errors++;
}
}
else {
const err524 = {instancePath:instancePath+"/resourceUse/wallClockSeconds",keyword:"type",params:{type: "number"},parentSchema:schema11.properties.resourceUse.properties.wallClockSeconds,data:data243};
vErrors = keep(vErrors, err524);
errors++;
}
}
if(data239.costUsd !== undefined){
let data244 = data239.costUsd;
if(typeof data244 === "string"){
if(!pattern22.test(data244)){
const err525 = {instancePath:instancePath+"/resourceUse/costUsd",keyword:"pattern",params:{pattern: "^(?:0|[1-9][0-9]*)(?:\\.[0-9]+)?$"},parentSchema:schema11.properties.resourceUse.properties.costUsd,data:data244};
vErrors = keep(vErrors, err525);
errors++;
}
}
else {
const err526 = {instancePath:instancePath+"/resourceUse/costUsd",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.resourceUse.properties.costUsd,data:data244};
vErrors = keep(vErrors, err526);
errors++;
}
}
}
else {
const err527 = {instancePath:instancePath+"/resourceUse",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.resourceUse,data:data239};
vErrors = keep(vErrors, err527);
errors++;
}
}
if(data.evidenceDisclosure !== undefined){
let data245 = data.evidenceDisclosure;
if(data245 && typeof data245 == "object" && !Array.isArray(data245)){
if(data245.truncationBound === undefined){
const err528 = {instancePath:instancePath+"/evidenceDisclosure",keyword:"required",params:{missingProperty: "truncationBound"},parentSchema:schema11.properties.evidenceDisclosure,data:data245};
vErrors = keep(vErrors, err528);
errors++;
}
if(data245.reportedIncomplete === undefined){
const err529 = {instancePath:instancePath+"/evidenceDisclosure",keyword:"required",params:{missingProperty: "reportedIncomplete"},parentSchema:schema11.properties.evidenceDisclosure,data:data245};
vErrors = keep(vErrors, err529);
errors++;
}
for(const key22 in data245){
if(!((key22 === "truncationBound") || (key22 === "reportedIncomplete"))){
const err530 = {instancePath:instancePath+"/evidenceDisclosure",keyword:"additionalProperties",params:{additionalProperty: key22},parentSchema:schema11.properties.evidenceDisclosure,data:data245};
vErrors = keep(vErrors, err530);
errors++;
}
}
if(data245.truncationBound !== undefined){
let data246 = data245.truncationBound;
if((!(((typeof data246 == "number") && (!(data246 % 1) && !isNaN(data246))) && (isFinite(data246)))) && (data246 !== null)){
const err531 = {instancePath:instancePath+"/evidenceDisclosure/truncationBound",keyword:"type",params:{type: schema11.properties.evidenceDisclosure.properties.truncationBound.type},parentSchema:schema11.properties.evidenceDisclosure.properties.truncationBound,data:data246};
vErrors = keep(vErrors, err531);
errors++;
}
if((typeof data246 == "number") && (isFinite(data246))){
if(data246 > 9007199254740991 || isNaN(data246)){
const err532 = {instancePath:instancePath+"/evidenceDisclosure/truncationBound",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.evidenceDisclosure.properties.truncationBound,data:data246};
vErrors = keep(vErrors, err532);
errors++;
}
if(data246 < 0 || isNaN(data246)){
const err533 = {instancePath:instancePath+"/evidenceDisclosure/truncationBound",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.evidenceDisclosure.properties.truncationBound,data:data246};
vErrors = keep(vErrors, err533);
errors++;
}
}
}
if(data245.reportedIncomplete !== undefined){
let data247 = data245.reportedIncomplete;
if(typeof data247 !== "boolean"){
const err534 = {instancePath:instancePath+"/evidenceDisclosure/reportedIncomplete",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.evidenceDisclosure.properties.reportedIncomplete,data:data247};
vErrors = keep(vErrors, err534);
errors++;
}
}
}
else {
const err535 = {instancePath:instancePath+"/evidenceDisclosure",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.evidenceDisclosure,data:data245};
vErrors = keep(vErrors, err535);
errors++;
}
}
if(data.invalidReason !== undefined){
let data248 = data.invalidReason;
if((typeof data248 !== "string") && (data248 !== null)){
const err536 = {instancePath:instancePath+"/invalidReason",keyword:"type",params:{type: schema11.properties.invalidReason.type},parentSchema:schema11.properties.invalidReason,data:data248};
vErrors = keep(vErrors, err536);
errors++;
}
}
}
else {
const err537 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err537);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

function keep(errors, error) {
  if (errors === null) return [error];
  errors.surcharge = (errors.surcharge ?? 0) + Math.floor((error.instancePath?.length ?? 0) / 64);
  if (errors.push(error) + errors.surcharge >= 250000) throw errors;
  return errors;
}
function keepAll(errors, more) {
  return more.reduce(keep, errors);
}


/***/ })

};
;