"use strict";
exports.id = 9909;
exports.ids = [9909];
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

/***/ 39909:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findingStatements: function() { return /* binding */ findingStatements; }
/* harmony export */ });
/* harmony import */ var _formats_findings_anchor_problem_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38101);
/* harmony import */ var _formats_findings_document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(707);
/* harmony import */ var _formats_findings_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4571);
/* harmony import */ var _formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58940);
/* harmony import */ var _judge_now_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28017);





async function findingStatements(doc, scene) {
    const statements = (await (0,_judge_now_js__WEBPACK_IMPORTED_MODULE_3__/* .judgeNow */ .C)(doc, scene)).map(async ({ finding, anchors }) => {
        const { finding_id: id, rule_id, severity, status, rationale, repair, verification } = finding;
        const missing = finding.missing_information.map(({ field, description }) => `${field}: ${description}`).join(' ');
        return {
            kind: 'finding',
            id,
            title: `${severity} ${rule_id}, ${status}. ${rationale}`,
            details: { repair, verification: verification.step, ...(missing && { missing }) },
            names: [id],
            isListed: true,
            citations: await Promise.all(anchors.map((judged) => placeOf(doc, id, judged, scene.side.tree))),
        };
    });
    return Promise.all(statements);
}
async function placeOf(doc, id, judged, tree) {
    const { anchor, verdict } = judged;
    const written = (0,_formats_findings_document_js__WEBPACK_IMPORTED_MODULE_4__/* .citedPath */ .Z6)(doc, anchor);
    let shown;
    if (verdict.state === 'moved')
        shown = verdict.now;
    else if (verdict.state === 'stale')
        shown = verdict.successor;
    else if (written !== null && verdict.state !== 'ambiguous')
        shown = { anchor, path: written };
    const there = shown && (await (0,_formats_findings_rehydrate_js__WEBPACK_IMPORTED_MODULE_2__/* .rehydrate */ .pz)(tree, shown.path, shown.anchor));
    const found = there?.state === 'found' ? there : null;
    const cited = found?.cited ?? ('cited' in verdict ? verdict.cited : null);
    const position = anchor.kind === 'code' ? null : `It cites ${(0,_formats_findings_place_js__WEBPACK_IMPORTED_MODULE_1__/* .describePosition */ .jm)(anchor)}.`;
    return {
        key: null,
        state: verdict.state,
        path: cited?.path ?? ('path' in verdict ? verdict.path : written),
        start_line: cited?.start_line ?? null,
        end_line: cited?.end_line ?? null,
        note: (0,_formats_findings_anchor_problem_js__WEBPACK_IMPORTED_MODULE_0__/* .anchorProblem */ .r)(doc, id, judged, true)?.problem.message ?? position,
        read: async () => found?.text ?? null,
    };
}


/***/ }),

/***/ 239:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: function() { return /* binding */ unverifiableCitation; },
/* harmony export */   v: function() { return /* binding */ unreadableCitation; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);

function unreadableCitation(path, unreadable, about) {
    const message = `The cited file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} ${unreadable.replace(/\.$/, '')}.`;
    return {
        problem: { ...about, rule: 'citation/unreadable', message },
        unchecked: { pointer: about.pointer, reason: message },
    };
}
function unverifiableCitation(path, reason, about) {
    const notChecked = `The citation of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} was not checked: ${reason.replace(/\.$/, '')}.`;
    const remedy = 'Look at the file yourself, and cite the path and place where the text is now.';
    return {
        problem: { ...about, rule: 'citation/unverifiable', message: `${notChecked} ${remedy}` },
        unchecked: { pointer: about.pointer, reason: notChecked },
    };
}


/***/ }),

/***/ 38101:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ abandonedSearch; },
/* harmony export */   r: function() { return /* binding */ anchorProblem; }
/* harmony export */ });
/* harmony import */ var _citations_problems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(239);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(707);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4571);
/* harmony import */ var _verdict_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50377);





function anchorProblem(doc, identity, { anchor, pointer, verdict, inherited }, isRecalled = false) {
    if (verdict.state === 'holds')
        return null;
    const about = {
        pointer,
        identity,
        fault: { item: identity, part: (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .anchorKey */ .vw)(doc, anchor), gravity: (0,_verdict_js__WEBPACK_IMPORTED_MODULE_4__/* .gravityOf */ .i)(verdict) },
        ...('cited' in verdict && verdict.cited && { cited: verdict.cited }),
        ...((0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) !== null && { inherited }),
    };
    const raise = (rule, message) => ({ problem: { ...about, rule, message } });
    const refresh = (flags = '') => `\`evidence-check refresh ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(doc.path)}${flags}\``;
    const evidence = `The evidence at ${(0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePlace */ .df)(anchor, (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) ?? '')}`;
    const anchorCommand = `\`evidence-check anchor ${ANCHOR_USAGE[anchor.kind]}\``;
    const ifOutdated = isRecalled ? '' : ` If the code changed after the anchor was written, first run ${refresh()}.`;
    switch (verdict.state) {
        case 'moved': {
            const { anchor: moved, path } = verdict.now;
            const position = namesOf(moved) === namesOf(anchor) ? (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePosition */ .jm)(moved) : `line ${verdict.cited.start_line}`;
            const now = path === (0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) ? position : `${position} of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)}`;
            return raise('anchor/moved', `${evidence} is now at ${now}. Run ${refresh()} to write the new place.`);
        }
        case 'ambiguous':
            return raise('anchor/moved', `${evidence} has moved, and several copies remain (${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(verdict.copies)} in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(verdict.path)}). Cite the right one with ${anchorCommand}.`);
        case 'stale': {
            const reanchor = verdict.successor
                ? `re-anchor it with ${refresh(` --accept ${identity}`)}`
                : `re-anchor it by hand, as nothing stands in its place: replace the anchor with one from ${anchorCommand}, and run ${refresh()}`;
            return raise('anchor/stale', `${verdict.why} If the finding is fixed, resolve it with ${refresh(` --resolve ${identity}`)}. If it still applies, ${reanchor}.`);
        }
        case 'fabricated':
            return raise('anchor/fabricated', `${verdict.why}${ifOutdated} If that place supports the finding, remove the hash and run ${refresh()}; otherwise remove the anchor.`);
        case 'unreadable':
            return (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .unreadableCitation */ .v)(verdict.path, verdict.unreadable, about);
        case 'not-searched':
            return (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .unverifiableCitation */ .i)(verdict.path, verdict.reason, about);
        default:
            return raise(`anchor/${verdict.state}`, `${verdict.why} Correct the anchor; ${anchorCommand} prints one that holds.${(0,_document_js__WEBPACK_IMPORTED_MODULE_3__/* .citedPath */ .Z6)(doc, anchor) === null ? '' : ifOutdated}`);
    }
}
function abandonedSearch(identity, { pointer, verdict }) {
    if (!('notSearched' in verdict && verdict.notSearched))
        return null;
    const { path, reason } = verdict.notSearched;
    const message = `Whether the hash belongs to another place than the anchor's in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)} was not checked: ${reason}.`;
    return {
        problem: {
            rule: 'citation/unverifiable',
            message: `${message} Look for the text yourself before you remove the anchor.`,
            pointer,
            identity,
            inherited: false,
        },
        unchecked: { pointer, reason: message },
    };
}
const namesOf = (place) => (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePosition */ .jm)(place).replace(/\d[\d,]*/g, '');
const ANCHOR_USAGE = {
    code: 'PATH:START-END',
    text: 'PATH --quote TEXT',
    artifact: 'PATH (--pointer P | --row COLUMN=VALUE --column C)',
};


/***/ })

};
;