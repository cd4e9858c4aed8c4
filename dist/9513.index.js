"use strict";
exports.id = 9513;
exports.ids = [9513];
exports.modules = {

/***/ 44248:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readDraft: () => (/* binding */ readDraft),
/* harmony export */   withHashes: () => (/* binding */ withHashes)
/* harmony export */ });
/* harmony import */ var _check_rules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19290);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(707);
/* harmony import */ var _formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85710);
/* harmony import */ var _formats_findings_inquiry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7171);
/* harmony import */ var _formats_findings_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19891);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58940);
/* harmony import */ var _formats_findings_reject_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(45449);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32682);









const NO_HASH = `sha256:${'0'.repeat(64)}`;
const NO_ID = `F-${'0'.repeat(16)}`;
function objectsIn(parent, member) {
    const list = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .G)(parent) ? parent[member] : null;
    return Array.isArray(list) ? [...list.entries()].filter((row) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_7__/* .isObject */ .G)(row[1])) : [];
}
function readDraft(file, { settings }) {
    const value = structuredClone(file.json.value);
    const unhashed = new Set();
    const writtenIds = new Map();
    for (const [index, finding] of objectsIn(value, 'findings')) {
        const { finding_id } = finding;
        if (typeof finding_id === 'string' && finding_id !== '')
            writtenIds.set(`/findings/${index}`, finding_id);
        if (typeof finding_id !== 'string' || !/^F-[0-9a-f]{16}$/.test(finding_id))
            finding.finding_id = NO_ID;
        for (const [at, anchor] of objectsIn(finding, 'anchors')) {
            if ((anchor.hash ?? '') !== '')
                continue;
            anchor.hash = NO_HASH;
            unhashed.add(`/findings/${index}/anchors/${at}`);
        }
    }
    const { data, problems } = (0,_formats_findings_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseFindings */ .S)({ ...file.json, value });
    const errors = problems.filter((problem) => (0,_check_rules_js__WEBPACK_IMPORTED_MODULE_0__/* .levelOf */ .In)(problem, settings) === 'error' && !problem.pointer.endsWith('/finding_id'));
    return { doc: data ? { ...file, data } : null, unhashed, writtenIds, errors };
}
async function withHashes(doc, unhashed, side) {
    const inquiry = new _formats_findings_inquiry_js__WEBPACK_IMPORTED_MODULE_2__/* .Inquiry */ .o(side, new Set());
    const failures = new Map();
    async function hashed(anchor, pointer) {
        if (!unhashed.has(pointer))
            return anchor;
        const selected = await hashOf(doc, anchor, inquiry);
        if ('hash' in selected)
            return { ...anchor, hash: selected.hash };
        failures.set(pointer, selected.why);
        return anchor;
    }
    async function filled({ finding, pointer }) {
        const anchors = await Promise.all(finding.anchors.map((anchor, at) => hashed(anchor, `${pointer}/anchors/${at}`)));
        return { finding: { ...finding, anchors }, pointer };
    }
    const entries = await Promise.all(doc.data.entries.map(filled));
    const errors = [...unhashed]
        .filter((pointer) => failures.has(pointer))
        .map((pointer) => ({
        rule: 'anchor/out-of-range',
        message: `${failures.get(pointer)} Correct the anchor, or have \`evidence-check anchor\` write it.`,
        pointer,
    }));
    return { doc: { ...doc, data: { ...doc.data, entries } }, errors };
}
async function hashOf(doc, anchor, inquiry) {
    const path = (0,_formats_findings_document_js__WEBPACK_IMPORTED_MODULE_8__/* .citedPath */ .Z6)(doc, anchor);
    if (path === null)
        return (0,_formats_findings_reject_js__WEBPACK_IMPORTED_MODULE_5__/* .rejectUnresolved */ .F)(doc, anchor, inquiry);
    const there = await (0,_formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_4__/* .rehydrate */ .pz)(inquiry.tree, path, anchor);
    if (there.state === 'found')
        return there;
    const fault = there.state === 'unreadable' ? `The file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .hD)(path)} ${there.unreadable}.` : (0,_formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainMiss */ .gL)(path, there, inquiry);
    const layout = await (0,_formats_findings_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainLayout */ .QA)({ anchor, path }, inquiry);
    return { why: layout === null ? fault : `${fault} ${layout}` };
}


/***/ }),

/***/ 28758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ SearchBudget)
/* harmony export */ });
/* unused harmony export Allowance */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56916);

const LIMITS = {
    comparisonsPerExcerpt: 1000,
    comparisonsPerCharacter: 8,
    bytesPerFile: 2e9,
    bytesPerDocument: 1e10,
};
class Allowance {
    own;
    reserve;
    spent = false;
    constructor(own, reserve) {
        this.own = own;
        this.reserve = reserve;
    }
    covers(comparisons) {
        this.spent ||= comparisons > this.own + this.reserve.left;
        return !this.spent;
    }
    take(comparisons) {
        if (!this.covers(comparisons))
            return false;
        const owned = Math.min(comparisons, this.own);
        this.own -= owned;
        this.reserve.left -= comparisons - owned;
        return true;
    }
}
class SearchBudget {
    limits;
    hashedInFile = new Map();
    reserves = new Map();
    hashed = 0;
    constructor(limits = {}) {
        this.limits = { ...LIMITS, ...limits };
    }
    allowance(searched, characters) {
        const { comparisonsPerExcerpt, comparisonsPerCharacter } = this.limits;
        const reserve = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.reserves, searched, () => ({ left: characters * comparisonsPerCharacter }));
        return new Allowance(comparisonsPerExcerpt, reserve);
    }
    takeHashing(file, bytes) {
        const inFile = (this.hashedInFile.get(file) ?? 0) + bytes;
        if (inFile > this.limits.bytesPerFile || this.hashed + bytes > this.limits.bytesPerDocument)
            return false;
        this.hashedInFile.set(file, inFile);
        this.hashed += bytes;
        return true;
    }
}


/***/ }),

/***/ 7757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ readCited)
/* harmony export */ });
/* unused harmony export CitedFile */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56916);
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81651);
/* harmony import */ var _json_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87967);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16738);




class CitedFile {
    text;
    #lineStarts;
    #astralOffsets;
    constructor(decoded) {
        this.text = decoded.replaceAll('\r\n', '\n');
    }
    get lineCount() {
        return this.lineStarts.length - 1;
    }
    get characterCount() {
        return this.text.length - this.astralOffsets.length;
    }
    excerpt({ unit, start, end }) {
        if (!Number.isInteger(start) || !Number.isInteger(end) || end < start)
            return null;
        if (unit === 'lines')
            return start < 1 || end > this.lineCount ? null : this.lines(start - 1, end);
        if (start < 0 || end > this.characterCount)
            return null;
        return this.text.slice(this.offsetOfCharacter(start), this.offsetOfCharacter(end));
    }
    linesOf({ unit, start, end }) {
        const within = (line) => Math.max(1, Math.min(line, this.lineCount));
        if (unit === 'lines')
            return { start_line: within(start), end_line: within(Math.max(start, end)) };
        const lineOf = (character) => within((0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .countBelow */ .B)(this.lineStarts, this.offsetOfCharacter(character) + 1));
        return { start_line: lineOf(start), end_line: lineOf(Math.max(start, end - 1)) };
    }
    lines(start, end) {
        return this.text.slice(this.offsetOfLine(start), this.offsetOfLine(end) - 1);
    }
    offsetOfLine(index) {
        return this.lineStarts[index] ?? this.text.length + 1;
    }
    offsetOfCharacter(character) {
        const astral = this.astralOffsets;
        return character + (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .firstIndex */ .v)(astral.length, (index) => (astral[index] ?? 0) - index >= character);
    }
    characterAtOffset(offset) {
        return offset - (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .countBelow */ .B)(this.astralOffsets, offset);
    }
    get lineStarts() {
        this.#lineStarts ??= lineStartsOf(this.text);
        return this.#lineStarts;
    }
    get astralOffsets() {
        this.#astralOffsets ??= Array.from(this.text.matchAll(/[\ud800-\udbff]/g), (match) => match.index);
        return this.#astralOffsets;
    }
}
function lineStartsOf(text) {
    const nextLine = (offset) => text.indexOf('\n', offset) + 1 || text.length + 1;
    let count = 0;
    for (let offset = 0; offset < text.length; offset = nextLine(offset))
        count++;
    const starts = new Uint32Array(count + 1);
    for (let line = 1, offset = 0; line <= count; line++) {
        offset = nextLine(offset);
        starts[line] = offset;
    }
    return starts;
}
const CAUSES = {
    missing: 'does not exist. Correct the path, or commit the file',
    directory: 'is a folder. Cite a file inside it',
    symlink: 'is a symlink or lies below one, and links are never followed. Cite the file that it points to',
    submodule: 'is a submodule or lies in one, which this repository does not hold. Cite it from its own repository',
    'too-large': `is over the limit of ${_model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MiB. Cite a smaller file`,
    lfs: 'is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file',
};
const notText = (why) => ({
    cause: 'not-text',
    unreadable: `${why}. Save it as UTF-8 text, or cite another file`,
});
function citedFileOf(read) {
    if ('unreadable' in read)
        return { cause: read.unreadable, unreadable: CAUSES[read.unreadable] };
    const decoded = (0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D4)(read.bytes);
    if ('undecodable' in decoded)
        return notText(decoded.undecodable);
    if ((0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .isLfsPointer */ .NS)(decoded.text))
        return { cause: 'lfs', unreadable: CAUSES.lfs };
    if (decoded.text.includes('\0'))
        return notText('is not text (it holds a NUL character)');
    return new CitedFile(decoded.text);
}
const filesOfTree = new WeakMap();
function readCited(tree, path) {
    const files = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(filesOfTree, tree, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(files, path, () => tree.read(path).then(citedFileOf));
}


/***/ }),

/***/ 69285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ PositionIndex)
/* harmony export */ });
const MOST_BUCKETS = 2 ** 21;
class PositionIndex {
    mask;
    sizes;
    first;
    next;
    constructor(count, keyAt) {
        const buckets = Math.min(2 ** Math.ceil(Math.log2(count + 1)), MOST_BUCKETS);
        this.mask = buckets - 1;
        this.sizes = new Int32Array(buckets);
        this.first = new Int32Array(buckets).fill(-1);
        this.next = new Int32Array(count);
        for (let position = count - 1; position >= 0; position--) {
            const bucket = keyAt(position) & this.mask;
            this.next[position] = this.first[bucket] ?? -1;
            this.first[bucket] = position;
            this.sizes[bucket] = (this.sizes[bucket] ?? 0) + 1;
        }
    }
    count(key) {
        return this.sizes[key & this.mask] ?? 0;
    }
    *positions(key) {
        for (let at = this.first[key & this.mask] ?? -1; at !== -1; at = this.next[at] ?? -1)
            yield at;
    }
}


/***/ }),

/***/ 19891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ parseFindings)
/* harmony export */ });
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12160);
/* harmony import */ var _json_shape_message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14362);
/* harmony import */ var _finding_id_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41043);
/* harmony import */ var _findings_generated_cjs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48718);
/* harmony import */ var _own_bytes_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92678);
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69545);






const REFRESH = '`evidence-check refresh` on this file';
const SEPARABLE_PART = /^\/(?:findings\/\d+|taxonomy|generated_by|source)(?=\/|$)/;
function parseFindings({ value }) {
    const credentials = (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .credentialProblems */ ._e)(value);
    const version = (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .otherVersion */ .Zt)(value, 'evidence-check.findings');
    if (version)
        return { problems: [version, ...credentials] };
    const shape = (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .checkShape */ .eA)(_findings_generated_cjs__WEBPACK_IMPORTED_MODULE_2__/* .validateFindings */ .F, value, { explain }).problems;
    const malformed = new Set(shape.filter(spoilsItsPart).map(({ pointer }) => SEPARABLE_PART.exec(pointer)?.[0]));
    if (malformed.has(undefined))
        return { problems: [...shape, ...credentials] };
    const file = value;
    const sources = file.sources ?? [];
    const entries = file.findings
        .map((finding, index) => ({ finding, pointer: `/findings/${index}` }))
        .filter(({ pointer }) => !malformed.has(pointer));
    const taxonomy = malformed.has('/taxonomy') ? null : file.taxonomy;
    const inline = typeof taxonomy === 'string' ? null : taxonomy;
    const sourceNames = sources.map(({ name }) => name);
    return {
        data: {
            revision: malformed.has('/source') ? null : (file.source?.revision.toLowerCase() ?? null),
            taxonomy,
            sources: new Map(sources.toReversed().map(({ name, path }) => [name, path])),
            entries,
        },
        problems: [
            shape,
            credentials,
            (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_3__/* .repeatProblems */ .SL)(sourceNames, '/sources', 'name', 'source'),
            idProblems(entries),
            inline ? (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_4__/* .repeatedRules */ .IU)(inline, '/taxonomy') : [],
            inline ? (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownRules */ .sF)(entries, inline) : [],
        ].flat(),
    };
}
function spoilsItsPart({ onName, level, pointer }) {
    return !onName || level === 'error' || /^\/findings\/\d+\/anchors\//.test(pointer);
}
function explain(error) {
    const place = (0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_1__/* .placeName */ .fW)(error);
    const { keyword, instancePath, params, data } = error;
    const member = keyword === 'required' ? params.missingProperty : instancePath.slice(instancePath.lastIndexOf('/') + 1);
    if (keyword === 'required' && (member === 'hash' || member === 'finding_id')) {
        return `${place} lacks the required member "${member}". Run ${REFRESH} to work it out.`;
    }
    if (keyword === 'pattern' && (member === 'hash' || member === 'finding_id')) {
        return `${place} is ${(0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_1__/* .describeValue */ .bp)(data)}; expected ${error.parentSchema?.title}. Remove it, and run ${REFRESH} to work it out.`;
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
function idProblems(entries) {
    const problems = [];
    const firstWithId = new Map();
    for (const { finding, pointer } of entries) {
        const identity = finding.finding_id;
        const tell = (rule, message) => {
            problems.push({
                rule,
                message,
                pointer: `${pointer}/finding_id`,
                identity,
                fault: { item: identity, part: rule },
            });
        };
        const derived = (0,_finding_id_js__WEBPACK_IMPORTED_MODULE_5__/* .deriveId */ .F)(finding);
        const earlier = firstWithId.get(derived);
        if (earlier === undefined)
            firstWithId.set(derived, pointer);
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


/***/ })

};
;