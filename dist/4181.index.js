"use strict";
exports.id = 4181;
exports.ids = [4181];
exports.modules = {

/***/ 69856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ matchByIdentity),
/* harmony export */   f: () => (/* binding */ changesOf)
/* harmony export */ });
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15141);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83115);


function matchByIdentity(base, head, by) {
    return (0,_match_js__WEBPACK_IMPORTED_MODULE_0__/* .matchInPasses */ .s)(base, head, [{ name: by, key: (item) => item.identity, repeats: true }]);
}
function changesOf(matching, rules) {
    const about = ({ name, identity }) => ({ collection: rules.collection, name, identity });
    const changes = [];
    for (const { base, head, by } of matching.pairs) {
        const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_1__/* .diffFields */ .p)(base.fields, head.fields);
        if (fields.length === 0)
            continue;
        changes.push({
            kind: 'changed',
            ...about(head),
            matchedBy: by,
            pointer: head.pointer,
            basePointer: base.pointer,
            wordingOnly: fields.every(({ field }) => rules.wording?.includes(field)),
            leads: rules.leads?.(fields, head),
            fields: fields.map((change) => rules.withheld?.includes(change.field) ? { field: change.field, withheld: true } : change),
        });
    }
    for (const item of matching.onlyHead) {
        changes.push({ kind: rules.kindOfNew?.(item) ?? 'added', ...about(item), pointer: item.pointer });
    }
    for (const item of matching.onlyBase) {
        changes.push({ kind: rules.kindOfGone?.(item) ?? 'removed', ...about(item), basePointer: item.pointer });
    }
    return changes;
}


/***/ }),

/***/ 15141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ diffFields)
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95781);

function diffFields(before, after) {
    const own = (fields, name) => (Object.hasOwn(fields, name) ? (fields[name] ?? null) : null);
    return [...new Set([...Object.keys(before), ...Object.keys(after)])]
        .filter((field) => !(0,_json_equal_js__WEBPACK_IMPORTED_MODULE_0__/* .sameJson */ .V)(own(before, field), own(after, field)))
        .sort()
        .map((field) => ({ field, before: own(before, field), after: own(after, field) }));
}


/***/ }),

/***/ 83115:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ matchInPasses)
/* harmony export */ });
function matchInPasses(base, head, passes) {
    const matching = { pairs: [], onlyBase: [...base], onlyHead: [...head] };
    for (const pass of passes) {
        if (matching.onlyBase.length === 0 || matching.onlyHead.length === 0)
            break;
        applyPass(matching, pass);
    }
    return matching;
}
const NONE = -1;
function applyPass(matching, pass) {
    const { onlyBase: base, onlyHead: head } = matching;
    const first = new Map();
    const next = new Int32Array(base.length).fill(NONE);
    for (let index = base.length - 1; index >= 0; index--) {
        const key = pass.key(base[index]);
        if (key == null)
            continue;
        next[index] = first.get(key) ?? NONE;
        first.set(key, index);
    }
    if (first.size === 0)
        return;
    const claims = new Uint32Array(base.length);
    const claimed = head.map((item) => {
        const key = pass.key(item);
        const index = key == null ? NONE : (first.get(key) ?? NONE);
        if (key == null || index === NONE)
            return NONE;
        if (pass.repeats)
            first.set(key, next[index] ?? NONE);
        else if (next[index] !== NONE)
            return NONE;
        claims[index] = (claims[index] ?? 0) + 1;
        return index;
    });
    const paired = new Uint8Array(base.length);
    matching.onlyHead = head.filter((item, at) => {
        const index = claimed[at] ?? NONE;
        if (index === NONE || claims[index] !== 1 || pass.allows?.(base[index], item) === false)
            return true;
        matching.pairs.push({ base: base[index], head: item, by: pass.name });
        paired[index] = 1;
        return false;
    });
    matching.onlyBase = base.filter((_, index) => paired[index] === 0);
}


/***/ }),

/***/ 75183:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: () => (/* binding */ reader)
});

// EXTERNAL MODULE: ./.compiled/compare/collection.js
var collection = __webpack_require__(69856);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/detected.js
var findings_detected = __webpack_require__(93984);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
// EXTERNAL MODULE: ./.compiled/formats/findings/judge.js + 3 modules
var judge = __webpack_require__(75213);
// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(50377);
;// CONCATENATED MODULE: ./.compiled/formats/findings/dropped.js





async function droppedProblems(base, fates, sides) {
    const detected = fates.filter((fate) => (0,findings_document/* isDetected */.vM)(fate.base.finding));
    if (sides === null) {
        const withdrawn = detected.filter(({ head }) => !(head && (0,findings_document/* isDetected */.vM)(head.finding)));
        return { problems: [], unchecked: withdrawn.map((fate) => undecided(fate, 'no other file is read')) };
    }
    const [atBase, atHead] = await Promise.all([(0,findings_detected/* detectedIds */.N)(sides.base), (0,findings_detected/* detectedIds */.N)(sides.head)]);
    const lost = detected.flatMap((fate) => {
        if (atHead.has(fate.base.finding.finding_id))
            return [];
        if (fate.head === null || !(0,findings_document/* isDetected */.vM)(fate.head.finding))
            return [fate];
        return atBase.has(fate.head.finding.finding_id) ? [{ base: fate.base, head: null }] : [];
    });
    const judged = await (0,judge/* judgeAnchors */.w)({ ...base, data: { ...base.data, entries: lost.map((fate) => fate.base) } }, { side: sides.head, change: { base: sides.base, before: base } });
    const result = { problems: [], unchecked: [] };
    for (const [index, fate] of lost.entries()) {
        const verdicts = judged[index]?.anchors.map(({ verdict }) => verdict) ?? [];
        const failing = verdicts.filter((verdict) => !(0,findings_verdict/* stands */.E)(verdict));
        if (failing.length === 0) {
            const [cited] = verdicts.flatMap((verdict) => ('cited' in verdict && verdict.cited) || []);
            result.problems.push({ ...dropped(fate), ...(cited && { cited }) });
        }
        else if (failing.every(({ state }) => state === 'unreadable' || state === 'not-searched')) {
            result.unchecked.push(undecided(fate, 'a file that it cites could not be read or searched'));
        }
    }
    return result;
}
const pointerOf = ({ head }) => (head ? `${head.pointer}/status` : '/findings');
const nameOf = ({ severity, finding_id, rule_id }) => `${severity} finding ${finding_id} of the rule ${(0,phrases/* quote */.hD)(rule_id)}`;
function dropped(fate) {
    const identity = fate.base.finding.finding_id;
    const now = fate.head ? `is now ${fate.head.finding.status}` : 'is DETECTED in no document now';
    return {
        rule: 'findings/dropped',
        message: `The ${nameOf(fate.base.finding)} ${now}, though its evidence is intact: it was dropped, not fixed. Restore it, or fix what it cites.`,
        pointer: pointerOf(fate),
        identity,
        fault: { item: identity, part: 'dropped' },
    };
}
function undecided(fate, because) {
    const reason = `Whether the ${nameOf(fate.base.finding)} was fixed or only dropped was not checked: ${because}.`;
    return { pointer: pointerOf(fate), reason };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/finding-id.js
var findings_finding_id = __webpack_require__(41043);
// EXTERNAL MODULE: ./.compiled/formats/findings/matching.js
var matching = __webpack_require__(58253);
;// CONCATENATED MODULE: ./.compiled/formats/findings/compare.js






async function compareFindings(base, head, sides) {
    const { pairs, onlyBase, onlyHead } = (0,matching/* matchFindings */.c)(base, head);
    const changes = (0,collection/* changesOf */.f)({
        pairs: pairs.map((pair) => ({ ...pair, base: itemOf(pair.base), head: itemOf(pair.head) })),
        onlyBase: onlyBase.map(itemOf),
        onlyHead: onlyHead.map(itemOf),
    }, { collection: 'findings', wording: ['rationale', 'repair', 'verification'] });
    if (base === null)
        return { changes };
    const fates = [...pairs, ...onlyBase.map((entry) => ({ base: entry, head: null }))];
    const formerItems = new Map(pairs.map((pair) => [pair.head.finding.finding_id, pair.base.finding.finding_id]));
    return { changes, formerItems, ...(await droppedProblems(base, fates, sides)) };
}
function itemOf({ finding, pointer }) {
    const { finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification } = finding;
    return {
        name: finding_id,
        identity: finding_id,
        pointer,
        fields: {
            ...{ finding_id, taxonomy_version, severity, status, origin, rationale, repair, verification },
            anchors: (0,findings_finding_id/* distinctSorted */.u)(finding.anchors.map(({ hash }) => hash)),
            missing_information: finding.missing_information.toSorted((a, b) => (0,phrases/* byCodeUnit */.X)((0,canonical/* canonical */.$)(a), (0,canonical/* canonical */.$)(b))),
            occurrence: finding.occurrence ?? 0,
        },
    };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var findings = __webpack_require__(79275);
// EXTERNAL MODULE: ./.compiled/formats/findings/parse.js
var parse = __webpack_require__(19891);
// EXTERNAL MODULE: ./.compiled/formats/findings/verify.js
var verify = __webpack_require__(93075);
;// CONCATENATED MODULE: ./.compiled/formats/findings/reader.js





const reader = {
    parse: parse/* parseFindings */.S,
    async names(doc, side) {
        const path = (0,verify/* taxonomyPath */.$B)(doc, side);
        return path === null ? [] : [{ path, format: findings/* taxonomyFormat */.P }];
    },
    verify: verify/* verifyFindings */.qJ,
    verifyAlone: verify/* verifyFindingsAlone */.du,
    compare: compareFindings,
    async deleted(base, sides) {
        const fates = base.data.entries.map((entry) => ({ base: entry, head: null }));
        return (await droppedProblems(base, fates, sides)).problems;
    },
};


/***/ }),

/***/ 1648:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BE: () => (/* binding */ gitNow),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   Ik: () => (/* binding */ mayFetch),
/* harmony export */   JI: () => (/* binding */ complaintIn),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   U1: () => (/* binding */ startGit),
/* harmony export */   gk: () => (/* binding */ gitFailed),
/* harmony export */   lv: () => (/* binding */ asInput),
/* harmony export */   m3: () => (/* binding */ cannotStart)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);



const MISLEADING = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;
function environment(place) {
    return {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !MISLEADING.test(name))),
        LC_ALL: 'C',
        GIT_LITERAL_PATHSPECS: '1',
        GIT_NO_LAZY_FETCH: '1',
        GIT_NO_REPLACE_OBJECTS: '1',
        GIT_OPTIONAL_LOCKS: '0',
        GIT_TERMINAL_PROMPT: '0',
        ...place.env,
    };
}
function mayFetch(place) {
    return { cwd: place.cwd, env: { ...place.env, GIT_NO_LAZY_FETCH: process.env.GIT_NO_LAZY_FETCH ?? '0' } };
}
const SETTINGS = ['-c', 'core.fsmonitor='];
function startGit(place, args) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SETTINGS, ...args], { cwd: place.cwd, env: environment(place), windowsHide: true });
    child.stdin.on('error', () => { });
    return child;
}
function cannotStart(error) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(error.code === 'ENOENT'
        ? 'The program git was not found. Install git, or add its folder to PATH.'
        : `The program git could not be started (${error.code}).`);
}
function tryGit(place, args, input = '', signal) {
    return new Promise((resolve, reject) => {
        const child = startGit(place, args);
        const output = [];
        let stderr = '';
        const giveUp = () => {
            child.kill();
            child.stdout.destroy();
            child.stderr.destroy();
        };
        signal?.addEventListener('abort', giveUp);
        child.stdout.on('data', (chunk) => output.push(chunk));
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        child.on('error', (error) => reject(cannotStart(error)));
        child.on('close', (status) => {
            signal?.removeEventListener('abort', giveUp);
            resolve({ status, stdout: Buffer.concat(output), stderr });
        });
        child.stdin.end(input);
    });
}
async function git(place, args, input = '') {
    const { status, stdout, stderr } = await tryGit(place, args, input);
    if (status !== 0)
        throw gitFailed(args, stderr);
    return stdout.toString();
}
function gitNow(place, args) {
    const options = { cwd: place.cwd, env: environment(place), windowsHide: true, maxBuffer: Number.POSITIVE_INFINITY };
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...SETTINGS, ...args], options);
    if (error)
        throw cannotStart(error);
    if (status !== 0)
        throw gitFailed(args, stderr.toString());
    return stdout.toString();
}
function gitFailed(args, stderr) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`git ${args[0]} failed: ${complaintIn(stderr)}`);
}
function complaintIn(stderr) {
    const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
    const line = lines.find((text) => /^(?:fatal|error): /.test(text)) ?? lines.at(-1) ?? 'it gave no reason';
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .safeText */ .Hk)(line.replace(/^(?:fatal|error): /, ''), 300);
}
function recordsOf(output, end = '\n') {
    return output.split(end).slice(0, -1);
}
function asInput(lines) {
    return lines.map((line) => `${line}\n`).join('');
}


/***/ }),

/***/ 67889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ takingTurns),
/* harmony export */   Q: () => (/* binding */ batched)
/* harmony export */ });
function waiter() {
    let resolve = () => { };
    let reject = () => { };
    const promise = new Promise((resolved, rejected) => {
        resolve = resolved;
        reject = rejected;
    });
    return { promise, resolve, reject };
}
function batched(load) {
    let waiting = new Map();
    let isRunning = false;
    async function runBatch() {
        const batch = waiting;
        waiting = new Map();
        try {
            const answerFor = await load([...batch.keys()]);
            for (const [key, { resolve }] of batch)
                resolve(answerFor(key));
        }
        catch (error) {
            for (const { reject } of batch.values())
                reject(error);
        }
        isRunning = waiting.size > 0;
        if (isRunning)
            setImmediate(runBatch);
    }
    return (key) => {
        if (!isRunning)
            setImmediate(runBatch);
        isRunning = true;
        const entry = waiting.get(key) ?? waiter();
        waiting.set(key, entry);
        return entry.promise;
    };
}
function takingTurns(lanes) {
    const lastInLane = [];
    let started = 0;
    return (task) => {
        const lane = started++ % lanes;
        const result = (lastInLane[lane] ?? Promise.resolve()).then(task);
        lastInLane[lane] = result.catch(() => { });
        return result;
    };
}


/***/ }),

/***/ 34428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TE: () => (/* binding */ whyUnsafe),
/* harmony export */   _L: () => (/* binding */ tidyPath),
/* harmony export */   bV: () => (/* binding */ fileNameOf),
/* harmony export */   o1: () => (/* binding */ resolvePath),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
const UNTIDY = /\\|\/\/|\/$|(?:^|\/)\.\.?(?:\/|$)/;
const ABSOLUTE = /^(?:[/\\]|~[\w.-]*(?:[/\\]|$)|[a-z]:|file:)/i;
function tidyPath(path) {
    if (!UNTIDY.test(path))
        return path;
    const segments = [];
    for (const segment of path.split(/[/\\]/)) {
        if (segment === '..' && segments.length > 0 && segments.at(-1) !== '..')
            segments.pop();
        else if (segment !== '' && segment !== '.')
            segments.push(segment);
    }
    return segments.join('/');
}
function whyUnsafe(path) {
    if (ABSOLUTE.test(path))
        return 'is absolute';
    return path.includes('..') && /^\.\.(?:\/|$)/.test(tidyPath(path)) ? 'climbs out with ".."' : null;
}
function resolvePath(folder, path) {
    if (ABSOLUTE.test(path))
        return null;
    const resolved = tidyPath(folder === '' ? path : `${folder}/${path}`);
    return resolved === '..' || resolved.startsWith('../') ? null : resolved;
}
function folderOf(path) {
    return path.slice(0, Math.max(path.lastIndexOf('/'), 0));
}
function fileNameOf(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}


/***/ })

};
;