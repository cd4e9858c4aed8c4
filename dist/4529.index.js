"use strict";
exports.id = 4529;
exports.ids = [4529];
exports.modules = {

/***/ 28017:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ judgeNow; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56916);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(707);
/* harmony import */ var _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79275);
/* harmony import */ var _formats_findings_judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75213);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58940);
/* harmony import */ var _scene_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4592);






const MOST_VERSIONS_RECALLED = 200;
async function judgeNow(doc, scene) {
    const { side, base } = scene;
    const change = base && { base, before: await (0,_scene_js__WEBPACK_IMPORTED_MODULE_3__/* .documentAt */ .XR)(base, doc.path, _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsFormat */ .G) };
    return (0,_formats_findings_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judgeAnchors */ .w)(doc, { side, change, recall: recallFor(doc, scene) });
}
const keyOf = ({ finding_id }, anchor) => `${finding_id} ${anchor.hash} ${anchor.kind} ${anchor.kind === 'text' ? anchor.source : ''}`;
function recallFor(doc, scene) {
    const { tree, history } = scene.side;
    const anchorsByCommit = new Map();
    let commits;
    return async (finding, citation) => {
        commits ??= earlierCommits(doc, scene);
        for (const { commit, path } of await commits) {
            const from = await history?.commit(commit);
            if (!from)
                continue;
            if (await (0,_formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsAt */ .wD)(from, citation))
                return { held: citation, from };
            const anchors = await (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(anchorsByCommit, from, () => anchorsAt(from, path, scene));
            for (const held of anchors.get(keyOf(finding, citation.anchor)) ?? []) {
                const isSameFile = held.path === citation.path || tree.kind(held.path) === 'missing';
                if (isSameFile && (await (0,_formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsAt */ .wD)(from, held)))
                    return { held, from };
            }
        }
        return null;
    };
}
async function earlierCommits({ path, data }, scene) {
    const named = [scene.head?.commit, data.revision].flatMap((commit) => (commit ? [{ commit, path }] : []));
    return named.concat((await scene.versionsOf(path)).slice(-MOST_VERSIONS_RECALLED).reverse());
}
async function anchorsAt(commit, path, scene) {
    const anchors = new Map();
    const doc = await (0,_scene_js__WEBPACK_IMPORTED_MODULE_3__/* .documentAt */ .XR)(await scene.sideAt(commit), path, _formats_findings_index_js__WEBPACK_IMPORTED_MODULE_0__/* .findingsFormat */ .G);
    if (doc === null)
        return anchors;
    for (const { finding } of doc.data.entries) {
        for (const anchor of finding.anchors) {
            const cited = (0,_formats_findings_document_js__WEBPACK_IMPORTED_MODULE_5__/* .citedPath */ .Z6)(doc, anchor);
            if (cited !== null)
                (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(anchors, keyOf(finding, anchor), () => []).push({ anchor, path: cited });
        }
    }
    return anchors;
}


/***/ }),

/***/ 13738:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: function() { return /* binding */ printResult; },
/* harmony export */   UC: function() { return /* binding */ typedPlace; },
/* harmony export */   rN: function() { return /* binding */ withDocuments; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _authoring_lines_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67531);
/* harmony import */ var _authoring_scene_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4592);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93957);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(62207);
/* harmony import */ var _text_credentials_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38242);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32682);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89314);









function typedPlace(operand, workspace, terminal) {
    const isWholePath = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.exists)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.asMeant)(operand, workspace, terminal)));
    const [, name = operand, range] = (!isWholePath && /^(.+?)(?::|#(?=L\d))([^/\\]*)$/.exec(operand)) || [];
    const typed = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.asMeant)(name, workspace, terminal);
    const path = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.pathInWorkspace)(typed, workspace, terminal);
    if (path === null)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(name)} is outside the repository, and only files inside it are cited.`);
    expectNoInnerRepository(path, workspace);
    if (range === undefined)
        return { typed, path, lines: null };
    const [, start = '0', end = start] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(range) ?? [];
    if (Number(start) < 1 || Number(end) < Number(start)) {
        const meant = rangeMeant(range);
        const remedy = meant
            ? `Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .shellWord */ .r7)(`${name}:${meant}`)}?`
            : `They count from 1, first to last: ${name}:12 or ${name}:12-14.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(range)} is no range of lines. ${remedy}`);
    }
    return { typed, path, lines: { start: Number(start), end: Number(end) } };
}
function rangeMeant(range) {
    const [, start, end] = /^L?([1-9]\d*)(?:-L([1-9]\d*)|:\d*:?)?$/.exec(range) ?? [];
    return start === undefined ? null : `${start}${end === undefined ? '' : `-${end}`}`;
}
function expectNoInnerRepository(path, { root, repository }) {
    if (repository)
        return;
    for (let folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(path); folder !== ''; folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .folderOf */ .yS)(folder)) {
        if (!(0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.exists)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, folder, '.git')))
            continue;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(path)} belongs to the repository in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .hD)(folder)}. Run the command there.`);
    }
}
function withDocuments(operands, terminal, work) {
    return (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.inWorkspace)(terminal, async (workspace) => {
        const each = operands.map((one) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_5__.givenFiles)([one], workspace, terminal));
        const given = each.flatMap((files) => files.given);
        const loose = new Map(each.flatMap((files) => [...files.loose]));
        for (const path of given)
            if (!loose.has(path))
                expectNoInnerRepository(path, workspace);
        const fileOf = (path) => loose.has(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(terminal.cwd, path) : (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(workspace.root, path);
        return work(given, await (0,_authoring_scene_js__WEBPACK_IMPORTED_MODULE_2__/* .openScene */ .H2)({ ...workspace, given, loose }), fileOf);
    });
}
function printResult(result, describe, args, terminal) {
    const redacted = () => JSON.parse(JSON.stringify(result, (_, value) => (typeof value === 'string' ? (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_3__/* .redact */ .E)(value) : value)));
    terminal.print(args.value('format') === 'json' ? (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_8__/* .plainJson */ .RU)(redacted()) : (0,_authoring_lines_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(describe(result)));
    return 0;
}


/***/ }),

/***/ 14529:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(50377);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(54876);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var lines = __webpack_require__(67531);
// EXTERNAL MODULE: ./.compiled/authoring/findings/judge-now.js
var judge_now = __webpack_require__(28017);
;// CONCATENATED MODULE: ./.compiled/authoring/findings/one-to-one.js
function largestMatching(options) {
    const chosen = new Map();
    const holders = new Map();
    let reachedFrom = new Map();
    function freeOption(start) {
        const queue = [start];
        for (const item of queue) {
            for (const option of options.get(item) ?? []) {
                if (reachedFrom.has(option))
                    continue;
                reachedFrom.set(option, item);
                const holder = holders.get(option);
                if (holder === undefined)
                    return option;
                queue.push(holder);
            }
        }
        return undefined;
    }
    for (const start of options.keys()) {
        let option = freeOption(start);
        if (option === undefined)
            continue;
        while (option !== undefined) {
            const item = reachedFrom.get(option);
            const givenUp = chosen.get(item);
            chosen.set(item, option);
            holders.set(option, item);
            option = givenUp;
        }
        reachedFrom = new Map();
    }
    return chosen;
}

;// CONCATENATED MODULE: ./.compiled/authoring/findings/score.js








async function score(key, candidate, scene) {
    const [expected, predicted] = await Promise.all([detectedIn(key, scene), detectedIn(candidate, scene)]);
    const pairs = largestMatching(overlapsOf(predicted, expected));
    const counts = new Map();
    const countsOf = ({ rule }) => (0,memo/* remember */.kY)(counts, rule, () => [0, 0, 0]);
    for (const finding of expected)
        countsOf(finding)[0]++;
    for (const finding of predicted)
        countsOf(finding)[1]++;
    for (const finding of pairs.keys())
        countsOf(finding)[2]++;
    const unverified = (findings) => findings.filter(({ places }) => places.length === 0).map(({ id }) => id);
    return {
        rules: [...counts]
            .sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(a, b))
            .map(([rule_id, count]) => ({ rule_id, ...tallyOf(...count) })),
        total: tallyOf(expected.length, predicted.length, pairs.size),
        matches: predicted.flatMap((finding) => {
            const match = pairs.get(finding);
            return match ? [{ key: match.id, candidate: finding.id }] : [];
        }),
        unverified: { key: unverified(expected), candidate: unverified(predicted) },
    };
}
function tallyOf(expected, predicted, matched) {
    const share = (whole) => (whole === 0 ? null : matched / whole);
    return { expected, predicted, matched, precision: share(predicted), recall: share(expected) };
}
async function detectedIn(doc, scene) {
    return (await (0,judge_now/* judgeNow */.C)(doc, scene))
        .filter(({ finding }) => (0,findings_document/* isDetected */.vM)(finding))
        .map(({ finding, anchors }) => ({
        id: finding.finding_id,
        rule: finding.rule_id,
        places: anchors.every(({ verdict }) => (0,findings_verdict/* stands */.E)(verdict)) ? anchors.flatMap(verified) : [],
    }));
}
function verified({ anchor, verdict }) {
    if (verdict.state === 'holds')
        return [{ ...verdict.cited, anchor }];
    return verdict.state === 'moved' ? [{ ...verdict.cited, anchor: verdict.now.anchor }] : [];
}
function overlapsOf(predicted, expected) {
    const overlaps = new Map(predicted.map((finding) => [finding, new Set()]));
    const groups = new Map();
    for (const finding of predicted.concat(expected)) {
        for (const place of finding.places)
            (0,memo/* remember */.kY)(groups, `${finding.rule}\0${place.path}`, () => []).push({ finding, place });
    }
    for (const group of groups.values()) {
        let open = [];
        for (const one of group.sort((a, b) => a.place.start_line - b.place.start_line)) {
            open = open.filter(({ place }) => place.end_line >= one.place.start_line);
            for (const other of open) {
                const [prediction, answer] = overlaps.has(one.finding) ? [one, other] : [other, one];
                if (overlaps.has(answer.finding) || !overlapWithinLines(one.place.anchor, other.place.anchor))
                    continue;
                overlaps.get(prediction.finding)?.add(answer.finding);
            }
            open.push(one);
        }
    }
    return overlaps;
}
function overlapWithinLines(a, b) {
    if (a.kind === 'text' && b.kind === 'text')
        return a.start < b.end && b.start < a.end;
    if (a.kind !== 'artifact' || b.kind !== 'artifact')
        return true;
    const partOf = ({ column, pointer }) => `${column == null ? (pointer ?? '') : (0,json_pointer/* pointerTo */.xH)('', column)}/`;
    return partOf(a).startsWith(partOf(b)) || partOf(b).startsWith(partOf(a));
}
function describeScore({ rules, total, unverified }) {
    const share = (value) => value?.toFixed(2) ?? '-';
    const row = (name, { expected, predicted, matched, precision, recall }) => [
        name,
        ...[expected, predicted, matched].map(phrases/* grouped */.zD),
        share(precision),
        share(recall),
    ];
    const header = ['rule', 'key', 'candidate', 'matched', 'precision', 'recall'];
    const failing = Object.entries(unverified)
        .filter(([, ids]) => ids.length > 0)
        .map(([role, ids]) => `Unverified anchors, so no match, for ${(0,phrases/* counted */.hS)(ids.length, 'finding')} of the ${role}: ${(0,phrases/* listed */.KE)(ids)}.`);
    const table = (0,lines/* aligned */.b6)([header, ...rules.map((rule) => row(rule.rule_id, rule)), row('all rules', total)], 1);
    return failing.length === 0 ? table : [...table, '', ...failing];
}

// EXTERNAL MODULE: ./.compiled/authoring/scene.js
var authoring_scene = __webpack_require__(4592);
// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var findings = __webpack_require__(79275);
// EXTERNAL MODULE: ./.compiled/cli/authoring.js
var authoring = __webpack_require__(13738);
;// CONCATENATED MODULE: ./.compiled/cli/commands/score.js




const run = (args, terminal) => (0,authoring/* withDocuments */.rN)(args.operands, terminal, async ([key = '', candidate = ''], scene) => {
    async function findingsAt(path) {
        const reading = await scene.side.read(path);
        (0,authoring_scene/* expectFormat */.x3)(reading, [findings/* findingsFormat */.G], 'score');
        return (0,authoring_scene/* usableDocument */.I9)(reading);
    }
    return (0,authoring/* printResult */.RS)(await score(await findingsAt(key), await findingsAt(candidate), scene), describeScore, args, terminal);
});


/***/ })

};
;