"use strict";
exports.id = 984;
exports.ids = [984];
exports.modules = {

/***/ 92688:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ parseRange; },
/* harmony export */   U: function() { return /* binding */ splitPlace; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11651);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);


function splitPlace(typed) {
    const [, name = typed, range] = /^(.+?)(?::|#(?=L\d))([^/\\]*)$/.exec(typed) ?? [];
    return { name, range };
}
function parseRange(range, name) {
    const [, start = '0', end = start] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(range) ?? [];
    if (Number(start) < 1 || Number(end) < Number(start)) {
        const guess = suggestedRange(range);
        const remedy = guess
            ? `Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(`${name}:${guess}`)}?`
            : `They count from 1, first to last: ${name}:12 or ${name}:12-14.`;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(range)} is not a range of lines. ${remedy}`);
    }
    return { start: Number(start), end: Number(end) };
}
function suggestedRange(range) {
    const [, start, end] = /^L?([1-9]\d*)(?:-L([1-9]\d*)|:\d*:?)?$/.exec(range) ?? [];
    return start === undefined ? null : `${start}${end === undefined ? '' : `-${end}`}`;
}


/***/ }),

/***/ 82367:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ citingOf; },
/* harmony export */   s: function() { return /* binding */ checkDocument; }
/* harmony export */ });
/* harmony import */ var _citations_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44155);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53001);


async function citingOf({ format }) {
    return (await format?.reader())?.citing;
}
async function checkDocument(reading, context) {
    const doc = (0,_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .usableDocument */ .I9)(reading);
    const [tools, citing, verifying] = await Promise.all([
        (0,_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .toolsOf */ .Fu)(reading.format),
        citingOf(reading),
        context.verifying(doc.path),
    ]);
    const [ledger, said = [], settled = new Map()] = await Promise.all([
        (0,_citations_ledger_ledger_js__WEBPACK_IMPORTED_MODULE_0__/* .ledgerOf */ .X)(doc, citing, verifying),
        tools.citationProblems?.(doc, verifying),
        tools.settled?.(doc, verifying),
    ]);
    const citations = ledger.entries.map((entry, index) => ({ entry, ...said[index] }));
    return { ledger, citations, settled, verifying };
}


/***/ }),

/***/ 56121:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ openContext; },
/* harmony export */   l: function() { return /* binding */ openWorkspaceContext; }
/* harmony export */ });
/* harmony import */ var _check_audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38588);
/* harmony import */ var _check_discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44044);
/* harmony import */ var _check_pair_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4075);
/* harmony import */ var _check_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83424);
/* harmony import */ var _check_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66126);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61982);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11651);







async function openContext(request) {
    const { history, loose, given = [], files, head, now, repository = null } = request;
    const { side, policy } = await (0,_check_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .openSide */ .O)(request);
    const sideAt = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .HK)(async (tree) => {
        const opened = await (0,_check_audit_js__WEBPACK_IMPORTED_MODULE_0__/* .openSide */ .O)({ tree, history, files }).catch(unlessCannotRun);
        return opened?.side ?? new _check_side_js__WEBPACK_IMPORTED_MODULE_3__/* .DocumentSide */ .X({ ...policy, tree, history, sources: new _check_source_js__WEBPACK_IMPORTED_MODULE_4__/* .Sources */ .j() });
    });
    const change = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .Oo)(async () => {
        const base = request.base && (await sideAt(request.base));
        if (!base)
            return null;
        const documentsOf = async (of, more) => ({
            side: of,
            documents: await (0,_check_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .discover */ .k4)(of, [...new Set([...(await (0,_check_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .allPaths */ .M$)(of)), ...more])]),
        });
        const inTree = given.filter((path) => !loose?.has(path));
        const { pairs } = await (0,_check_pair_js__WEBPACK_IMPORTED_MODULE_2__/* .pairDocuments */ .V)(await documentsOf(base, inTree.filter((path) => base.has(path))), await documentsOf(side, inTree));
        return { base, earlier: new Map(pairs.map((pair) => [pair.head.path, pair.base])) };
    });
    async function verifying(path) {
        const [reading, compared] = await Promise.all([side.read(path), change()]);
        if (!compared)
            return { side, change: null, now, thorough: true };
        const earlier = compared.earlier.get(path);
        const before = earlier?.format === reading.format ? earlier : null;
        const edited = !before?.source.sameAs(reading.source);
        return { side, change: { base: compared.base, before: before?.doc ?? null, edited }, now, thorough: true };
    }
    const logs = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .HK)((upTo) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .remembered */ .HK)(async (path) => (repository && !loose?.has(path) ? repository.fileLog(path, upTo) : [])));
    return { side, head, now, verifying, sideAt, versionsOf: (path, upTo) => logs(upTo)(path), repository };
}
async function openWorkspaceContext(request) {
    const { repository } = request;
    const [base = null, head = null] = await Promise.all([
        repository?.revisions({}).then((revisions) => revisions.base, unlessCannotRun),
        repository?.headCommit(),
    ]);
    return openContext({ ...request, base, head });
}
function unlessCannotRun(error) {
    if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z)
        return null;
    throw error;
}


/***/ }),

/***/ 17283:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: function() { return /* binding */ DECIDERS; }
});

// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var rules = __webpack_require__(63440);
// EXTERNAL MODULE: ./.compiled/citations/status.js
var citations_status = __webpack_require__(44135);
// EXTERNAL MODULE: ./.compiled/model/citation.js
var citation = __webpack_require__(31661);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(11651);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/authoring/tools.js
var tools = __webpack_require__(53001);
// EXTERNAL MODULE: ./.compiled/citations/excerpt.js
var citations_excerpt = __webpack_require__(87056);
// EXTERNAL MODULE: ./.compiled/citations/ledger/source.js
var source = __webpack_require__(61838);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __webpack_require__(74850);
// EXTERNAL MODULE: ./.compiled/text/credentials.js
var credentials = __webpack_require__(52872);
// EXTERNAL MODULE: ./.compiled/authoring/items.js
var items = __webpack_require__(56418);
// EXTERNAL MODULE: ./.compiled/citations/ledger/pin.js
var pin = __webpack_require__(74716);
// EXTERNAL MODULE: ./.compiled/citations/reviews/encoding.js
var encoding = __webpack_require__(2310);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(71097);
// EXTERNAL MODULE: ./.compiled/model/settings.js
var settings = __webpack_require__(48965);
;// CONCATENATED MODULE: ./.compiled/authoring/decide/review-file.js









const MAX_ID_LENGTH = 60;
const MAX_NAME_LENGTH = 200;
function reviewPath({ id, doc, review, settled, settledPaths }) {
    const existing = settled ?? review;
    if (existing)
        return existing.path;
    const words = id.replace(/[^A-Za-z0-9_]+/g, '-').slice(0, MAX_ID_LENGTH);
    const stem = `${settings/* REVIEWS_FOLDER */.HY}/${words.replace(/^-|-$/g, '') || 'review'}-${(0,canonical/* sha256 */.sc)(`${doc.path}\0${id}`).slice(-8)}`;
    let path = `${stem}.json`;
    for (let count = 2; settledPaths.has(path); count++)
        path = `${stem}-${count}.json`;
    return path;
}
async function ownHash(entry, { records }) {
    const { citation, review } = entry;
    const known = records.ownPins.get(citation)?.hash;
    if (known || review)
        return known ?? review?.value.excerpts[0]?.replaces ?? undefined;
    const earlier = await (0,source/* textMeantBy */.YF)(entry, records.side);
    const excerpt = earlier && (await (0,citations_excerpt/* readExcerpt */.SL)(earlier.tree, earlier.place));
    return excerpt?.state === 'found' ? excerpt.hash : undefined;
}
async function excerptsAt(subject, chosen) {
    const { document, side } = subject.records;
    const recording = { root: document.root, history: side.history };
    const excerpts = chosen.map(async ({ entry, place }) => {
        const replaced = { cites: entry.citation.written, replaces: await ownHash(entry, subject) };
        return (await (0,pin/* reviewedExcerpt */.pA)({ tree: side.tree, place }, recording, replaced)) ?? [];
    });
    const statuses = chosen.flatMap(({ entry }) => [entry.status, entry.before?.step ?? []].flat());
    const causes = statuses.flatMap((status) => ((0,citation/* isIntact */.k)(status) && status.causes) || []);
    const covers = [
        ...(subject.review?.value.covers ?? []),
        ...(await Promise.all(causes.map((one) => (0,pin/* coverOf */.vv)(side.tree, one)))),
    ];
    return {
        excerpts: (await Promise.all(excerpts)).flat(),
        covers: covers.length > 0 ? [...new Set(covers)] : undefined,
    };
}
async function writeReview(subject, { excerpts, covers, ...terms }) {
    const { document, side } = subject.records;
    const by = terms.by?.trim().slice(0, MAX_NAME_LENGTH) || undefined;
    const about = { document: document.path, id: subject.id, ...terms, by, revision: document.revision ?? undefined };
    return fileChange(side.tree, reviewPath(subject), (0,encoding.encodeReview)((0,encoding.reviewWithChecksum)({ ...about, excerpts, covers })));
}
async function fileChange(tree, path, after) {
    const read = await tree.read(path);
    if ('bytes' in read)
        return after?.equals(read.bytes) ? null : { path, before: read.bytes, after };
    const folders = path.split('/').map((_, depth, names) => names.slice(0, depth).join('/'));
    const blocked = read.unreadable === 'missing' ? folders.find((folder) => tree.kind(folder) === 'file') : path;
    if (blocked === undefined)
        return { path, before: null, after };
    const obstacle = [...folders, path].find((one) => tree.kind(one) !== 'directory') ?? path;
    throw new errors/* CannotRun */.z(`The review ${(0,phrases/* quote */.hD)(path)} cannot be written, because ${(0,phrases/* quote */.hD)(obstacle)} is a ${tree.kind(obstacle)}. Remove that.`);
}

;// CONCATENATED MODULE: ./.compiled/authoring/decide/decision.js








const MAX_NOTE_LENGTH = 2000;
function decisionsOf(decided, notes = []) {
    const files = decided.flatMap(({ file }) => file ?? []);
    return { decided, notes, files, isRefused: decided.some(({ outcome }) => outcome === 'refused') };
}
function checkRequest({ ids, all, at, note = '' }) {
    if (at.length > 0 && (all || ids.length !== 1)) {
        throw new errors/* CannotRun */.z('--at says where the evidence of one id is. Give exactly one id with it.');
    }
    if (note.length > MAX_NOTE_LENGTH) {
        throw new errors/* CannotRun */.z(`The note has ${(0,phrases/* counted */.hS)(note.length, 'character')}. Shorten it to ${(0,phrases/* grouped */.zD)(MAX_NOTE_LENGTH)}.`);
    }
    const credential = (0,credentials/* findCredential */.L)(note);
    if (credential) {
        throw new errors/* CannotRun */.z(`The note has the shape of ${credential}, and a review is committed. Leave the secret out.`);
    }
}
function findingOf({ id, doc, tools }, verb) {
    const finding = tools.findingOf?.(doc, id);
    if (finding)
        return finding;
    throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(id)} is an evidence key, and only a finding is ${verb}. Use \`accept\`, or remove the row and what rests on it.`);
}
function outcomeFor({ name, statements }, outcome, summary) {
    return { name, outcome, summary, statements: statements.map(items/* headingOf */.Wm), texts: [], file: null };
}
const VERBS = { accept: 'accepted', dismiss: 'dismissed', resolve: 'resolved' };
async function recordDecision(subject, chosen, terms) {
    const file = await writeReview(subject, { ...terms, ...(await excerptsAt(subject, chosen)) });
    if (file === null)
        return outcomeFor(subject, 'unchanged', 'already recorded');
    const { side } = subject.records;
    const texts = await Promise.all(chosen.map(async ({ entry, place }) => {
        const [was, now] = await Promise.all([
            textAt('was', await (0,source/* textMeantBy */.YF)(entry, side)),
            textAt('now', { tree: side.tree, place }),
        ]);
        return was[0]?.text === now[0]?.text ? now : [...was, ...now];
    }));
    const places = (0,phrases/* listed */.KE)(chosen.map(({ place }) => (place.kind === 'code' ? (0,citations_place/* nameOfTarget */.wC)(place) : place.path)));
    const decision = (0,items/* describeDecision */.K5)(VERBS[terms.decision], {
        reason: terms.reason ?? undefined,
        until: terms.until ?? undefined,
    });
    return { ...outcomeFor(subject, 'recorded', `${decision}, at ${places}`), texts: texts.flat(), file };
}
async function textAt(when, origin) {
    const excerpt = origin && (await (0,citations_excerpt/* readExcerpt */.SL)(origin.tree, origin.place));
    if (!origin || excerpt?.state !== 'found')
        return [];
    return [{ label: `${when} ${(0,citations_place/* nameOfTarget */.wC)(origin.place)}`, firstLine: excerpt.cited.start_line, text: excerpt.text }];
}

// EXTERNAL MODULE: ./.compiled/citations/text/conflict-markers.js
var conflict_markers = __webpack_require__(58569);
// EXTERNAL MODULE: ./.compiled/citations/words/entry.js + 1 modules
var words_entry = __webpack_require__(27218);
// EXTERNAL MODULE: ./.compiled/citations/words/fate.js
var fate = __webpack_require__(25237);
// EXTERNAL MODULE: ./.compiled/citations/words/file.js
var file = __webpack_require__(56293);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(76300);
;// CONCATENATED MODULE: ./.compiled/authoring/decide/places.js









function mistakeIn({ citations }) {
    return citations.find(({ entry: { status } }) => status.state === 'never-held' || status.state === 'invalid')
        ?.problems[0]?.message;
}
async function choosePlaces(subject, at, command) {
    const { citations, records } = subject;
    const mistake = mistakeIn(subject);
    if (mistake)
        return { refused: mistake };
    const lost = citations.filter(({ entry }) => !(0,citations_status/* placeNow */.ee)(entry.status));
    const failing = citations.filter(({ entry }) => !(0,citation/* isIntact */.k)(entry.status));
    const placed = at.length === 0 ? [] : [lost, failing, citations].find((some) => some.length === at.length);
    const withPlaces = (count) => `\`${command}${' --at PATH:START-END'.repeat(count)}\``;
    if (!placed) {
        const wanted = [lost, failing].find((some) => some.length > 0) ?? citations;
        const names = (0,phrases/* listed */.KE)(wanted.map(({ entry }) => (0,words_entry/* citedName */.bz)(entry)));
        return {
            refused: `Give one --at for ${wanted.length === 1 ? names : `each of ${names}, in that order`}: ${withPlaces(wanted.length)}.`,
        };
    }
    const chosen = [];
    for (const one of citations) {
        const place = at[placed.indexOf(one)] ?? (0,citations_status/* placeNow */.ee)(one.entry.status);
        if (!place)
            return { refused: `${lost.map(whyLost).join(' ')} Say where its evidence is now: ${withPlaces(lost.length)}.` };
        if (place.kind === 'path')
            continue;
        const there = await (0,citations_excerpt/* readExcerpt */.SL)(records.side.tree, place);
        if (there.state === 'unreadable')
            return { refused: (0,file/* describeUnreadable */.D)(place.path, there.unreadable) };
        if (there.state !== 'found')
            return { refused: (0,file/* describeMiss */.g)(place.path, there.miss, (0,citations_excerpt/* suggestionFor */.o$)(there, new suggest.Suggester())) };
        if ((0,conflict_markers/* hasConflictMarkers */.e)(there.text))
            return { refused: `${(0,phrases/* quote */.hD)(place.path)} has conflict markers there. Finish the merge first.` };
        chosen.push({ entry: one.entry, place });
    }
    return chosen;
}
function whyLost({ entry, unchecked }) {
    if (entry.status.state !== 'stale')
        return unchecked[0]?.reason ?? '';
    return `${(0,fate/* describeLoss */.$4)(`What it cites at ${(0,words_entry/* citedName */.bz)(entry)}`, entry.status.loss)} Nothing evidently took its place.`;
}

// EXTERNAL MODULE: ./.compiled/authoring/decide/subjects.js
var decide_subjects = __webpack_require__(77858);
;// CONCATENATED MODULE: ./.compiled/authoring/decide/accept.js









async function accept(request, context) {
    const { ids, all } = request;
    if (ids.length === 0 && !all) {
        throw new errors/* CannotRun */.z('`accept` needs an evidence key or a finding id, or --all for all that this change was warned of.');
    }
    checkRequest(request);
    const subjects = await decide_subjects/* Subjects */.O.open(context, ids);
    const named = await subjects.named(ids);
    if (!all)
        return decisionsOf(await Promise.all(named.map((one) => acceptOne(one, request))));
    const { subjects: everything, paths } = await subjects.all();
    const isWarnedOf = (citation) => wasWarnedOf(citation, context.side.settings);
    const wanted = new Set([...named, ...everything.filter((one) => one.isInChange && one.citations.some(isWarnedOf))]);
    const decided = await Promise.all([...wanted].map((subject) => acceptOne(subject, request)));
    const inherited = everything.filter((one) => !wanted.has(one) && one.citations.some(({ problems }) => problems.some(({ accept, level }) => accept && !level)));
    const notes = paths
        .filter(isWarnedOf)
        .map(({ problems }) => `Only an edit of the package repairs this: ${problems[0]?.message}`);
    if (decided.length + notes.length === 0)
        notes.push('This change made nothing stale.');
    if (inherited.length > 0) {
        const [them, names] = [inherited.length === 1 ? 'it' : 'them', (0,phrases/* listed */.KE)(inherited.map(({ name }) => name))];
        notes.push(`Left alone, since this change did not make ${them} stale: ${names}. Name one to accept it.`);
    }
    return decisionsOf(decided, notes.concat(subjects.refused.map(({ path }) => (0,tools/* notSearched */.TY)(path))));
}
function wasWarnedOf({ entry: { status }, problems: [problem] }, settings) {
    if (!problem || problem.inherited || (0,citations_status/* changeOf */.C2)(status) === null || status.state === 'ambiguous')
        return false;
    const level = (0,rules/* levelOf */.In)(problem, settings);
    return (problem.rule.endsWith('/stale') || ((level === 'warning' || level === 'error') && (0,citations_status/* changeOf */.C2)(status) !== 'moved'));
}
async function acceptOne(subject, { at, note, by }) {
    const { review, settled, citations } = subject;
    const statuses = citations.map(({ entry }) => entry.status);
    const hasChanged = statuses.some((status) => !(0,citation/* isIntact */.k)(status) || ((0,citations_status/* changeOf */.C2)(status) ?? 'moved') !== 'moved');
    const hasNewNote = review?.value.decision === 'accept' && note !== undefined && note !== review.value.note;
    if (at.length === 0 && !hasNewNote && !hasChanged && settled?.verb !== 'resolved') {
        return outcomeFor(subject, 'unchanged', review ? 'already accepted' : 'it holds, so there is nothing to accept');
    }
    if (settled?.verb === 'dismissed' && !statuses.some(citations_status/* isInDoubt */.cd)) {
        return outcomeFor(subject, 'unchanged', 'it is dismissed, and its code has not changed since');
    }
    const chosen = await choosePlaces(subject, at, `evidence-check accept ${subject.name}`);
    if ('refused' in chosen)
        return outcomeFor(subject, 'refused', chosen.refused);
    return recordDecision(subject, chosen, { decision: 'accept', by, note: note || undefined });
}

// EXTERNAL MODULE: ./.compiled/citations/ledger/standing.js + 3 modules
var standing = __webpack_require__(46551);
;// CONCATENATED MODULE: ./.compiled/authoring/decide/dismiss.js










async function dismiss(request, context) {
    checkDismissal(request, context.now);
    checkRequest(request);
    const named = await (await decide_subjects/* Subjects */.O.open(context, request.ids)).named(request.ids);
    return decisionsOf(await Promise.all(named.map((subject) => dismissOne(subject, request))));
}
function checkDismissal({ reason, note, until, at, undo }, now) {
    if (undo) {
        if (reason || note || until || at.length > 0)
            throw new errors/* CannotRun */.z('--undo takes no --reason, --note, --until or --at.');
        return;
    }
    if (!reason || !note?.trim()) {
        throw new errors/* CannotRun */.z('`dismiss` needs --reason false-positive or --reason accepted-risk, and a --note that says why.');
    }
    if (until === undefined)
        return;
    if (!/^\d{4}-\d\d-\d\d$/.test(until) || !new Date(until).toJSON()?.startsWith(until)) {
        throw new errors/* CannotRun */.z(`--until takes a day as YYYY-MM-DD, not ${(0,phrases/* quote */.hD)(until)}.`);
    }
    if (until < now.toJSON().slice(0, 10))
        throw new errors/* CannotRun */.z(`--until ${until} has passed already. Give a later day.`);
}
async function dismissOne(subject, { at, reason, note, until, by, undo }) {
    const { name, citations, settled } = subject;
    const finding = findingOf(subject, 'dismissed');
    if (undo)
        return undoDismissal(subject);
    if (citations.length === 0) {
        return outcomeFor(subject, 'refused', 'It has no anchor, so it raises nothing that could be dismissed.');
    }
    const was = settled?.decision;
    if (was && at.length === 0 && was.reason === reason && was.note === note && was.until === until) {
        return outcomeFor(subject, 'unchanged', `already ${(0,items/* describeDecision */.K5)('dismissed', was)}`);
    }
    const chosen = await choosePlaces(subject, at, `evidence-check dismiss ${name} --reason ${reason} --note TEXT`);
    if ('refused' in chosen)
        return outcomeFor(subject, 'refused', chosen.refused);
    return recordDecision(subject, chosen, { decision: 'dismiss', by, note, reason, until, finding });
}
async function undoDismissal(subject) {
    const { side, document, reviews, ownPins } = subject.records;
    const path = (subject.settled ?? subject.review)?.path;
    const review = reviews.find((one) => one.path === path && one.value.decision === 'dismiss');
    if (!review)
        return outcomeFor(subject, 'unchanged', 'it is not dismissed');
    const { reason: _reason, note: _note, until: _until, finding: _finding, ...rest } = review.value;
    const pins = subject.citations.flatMap(({ entry }) => ownPins.get(entry.citation) ?? []);
    const own = review === subject.review ? [...(await (0,standing/* followPins */.gX)(pins, { side, rules: document.rules })).values()] : [];
    const acceptsAnEdit = !own.every(({ status }) => (0,citations_status/* isSound */.gH)(status));
    const after = acceptsAnEdit ? (0,encoding.encodeReview)((0,encoding.reviewWithChecksum)({ ...rest, decision: 'accept' })) : null;
    return {
        ...outcomeFor(subject, 'recorded', 'no longer dismissed'),
        file: await fileChange(side.tree, review.path, after),
    };
}

// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(84867);
;// CONCATENATED MODULE: ./.compiled/authoring/decide/resolve.js








async function resolve(request, context) {
    checkRequest(request);
    const named = await (await decide_subjects/* Subjects */.O.open(context, request.ids)).named(request.ids);
    return decisionsOf(await Promise.all(named.map((subject) => resolveOne(subject, request))));
}
async function resolveOne(subject, { note, by }) {
    const { name, citations, settled, review } = subject;
    findingOf(subject, 'resolved');
    const statuses = citations.map(({ entry }) => entry.status);
    const isResolved = settled?.verb === 'resolved';
    if (isResolved && (note === undefined || note === settled.decision.note))
        return outcomeFor(subject, 'unchanged', 'already resolved');
    const refusal = mistakeIn(subject) ?? (isResolved || statuses.some(citations_status/* isInDoubt */.cd) ? null : whyNotFixed(subject));
    if (refusal)
        return outcomeFor(subject, 'refused', refusal);
    const terms = { decision: 'resolve', by, note: note || undefined, fix: await hashOfFix(subject) };
    if (!statuses.some(({ state }) => state === 'stale')) {
        const chosen = await choosePlaces(subject, [], `evidence-check accept ${name}`);
        return 'refused' in chosen
            ? outcomeFor(subject, 'refused', chosen.refused)
            : recordDecision(subject, chosen, terms);
    }
    const earlier = review?.value.excerpts ?? [];
    const excerpts = earlier.some(({ hash, replaces }) => hash !== replaces) ? earlier : [];
    return { ...outcomeFor(subject, 'recorded', 'resolved'), file: await writeReview(subject, { ...terms, excerpts }) };
}
function whyNotFixed({ name, citations }) {
    if (citations.length === 0)
        return 'It has no anchor, so nothing shows a fix. Remove it from its document.';
    const unchecked = citations.find(({ entry }) => ['unreadable', 'not-searched'].includes(entry.status.state));
    return (unchecked?.problems[0]?.message ??
        `Its code stands, and nothing that it rests on has changed. Fix it first, or run \`evidence-check dismiss ${name} --reason false-positive --note TEXT\`.`);
}
async function hashOfFix({ citations, records }) {
    const paths = citations.map(({ entry }) => ((0,citations_status/* citedOf */.L8)(entry.status) ?? entry.citation.target).path);
    const files = await Promise.all(paths.map((path) => (0,cited_file/* readCited */.q)(records.side.tree, path)));
    return (0,canonical/* sha256 */.sc)(files.map((file) => ('text' in file ? (0,pin/* fileHashOf */.u1)(file) : '')).join());
}

;// CONCATENATED MODULE: ./.compiled/authoring/decide/decide.js



const DECIDERS = { accept: accept, dismiss: dismiss, resolve: resolve };


/***/ }),

/***/ 92082:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: function() { return /* binding */ requestOf; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11651);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);


function requestOf(args, readPlace) {
    const at = args.values('at').map((typed) => {
        const { path, lines } = readPlace(typed);
        if (lines === null) {
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .CannotRun */ .z(`--at takes a file and its lines, such as src/pay.py:12-14, not ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(typed)}.`);
        }
        return { kind: 'code', path, start_line: lines.start, end_line: lines.end };
    });
    return {
        ids: args.operands,
        at,
        note: args.value('note'),
        all: args.has('all'),
        reason: args.value('reason'),
        until: args.value('until'),
        undo: args.has('undo'),
    };
}


/***/ }),

/***/ 77858:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ fileIn; },
/* harmony export */   O: function() { return /* binding */ Subjects; }
/* harmony export */ });
/* harmony import */ var _citations_views_id_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(65082);
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(89336);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61982);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11651);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58052);
/* harmony import */ var _checked_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82367);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(53001);
/* harmony import */ var _unknown_name_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34902);








const fileIn = (word) => /^(.+?\.json)#./is.exec(word)?.[1];
class Subjects {
    documents;
    refused;
    static async open(context, words) {
        const named = words.flatMap((word) => fileIn(word) ?? []).filter((path) => context.side.has(path));
        const { usable, refused } = await (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .citingDocuments */ .rh)(context.side, named);
        return new Subjects(await Promise.all(usable.map((reading) => openDocument(reading, context))), refused);
    }
    constructor(documents, refused) {
        this.documents = documents;
        this.refused = refused;
    }
    async all() {
        const each = await Promise.all(this.documents.map(({ check }) => check()));
        return {
            subjects: each.flatMap(({ subjects }) => [...subjects.values()]),
            paths: each.flatMap(({ paths }) => paths),
        };
    }
    async named(words) {
        return [...new Set(await Promise.all(words.map((word) => this.find(word))))];
    }
    async find(word) {
        const idIn = ({ path }) => (word.startsWith(`${path}#`) ? word.slice(path.length + 1) : word);
        const having = this.documents.filter((document) => document.reviewable.has(idIn(document)));
        const [first, second] = having;
        if (first && !second)
            return (await first.check()).subjects.get(idIn(first));
        if (first) {
            const choices = having.map(({ path }) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(`${path}#${word}`));
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`Several documents have ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(word)}. Say which: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(choices, 'or', 5)}.`);
        }
        throw this.unknown(word);
    }
    unknown(word) {
        const { documents, refused } = this;
        const likely = refused.find(({ path, source }) => word.startsWith(`${path}#`) || (source.json?.text.includes(word) ?? true));
        if (likely)
            (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .usableDocument */ .I9)(likely);
        if (documents.length === 0)
            return new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`No package or findings document was found, so there is no ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(word)}. For one that \`files\` does not match, write FILE#ID.`);
        const file = documents.find(({ path }) => word.startsWith(`${path}#`));
        const among = file ? [file] : documents;
        const ids = among.flatMap(({ reviewable }) => [...reviewable.keys()]);
        const paths = among.map(({ path }) => path);
        return (0,_unknown_name_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownName */ .U)('evidence key or finding', file ? word.slice(file.path.length + 1) : word, ids, paths);
    }
}
async function openDocument(reading, context) {
    const doc = (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .usableDocument */ .I9)(reading);
    const [citing, tools] = await Promise.all([(0,_checked_js__WEBPACK_IMPORTED_MODULE_2__/* .citingOf */ .E)(reading), (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .toolsOf */ .Fu)(reading.format)]);
    const items = (await tools.items?.(doc, context.side)) ?? [];
    const reviewable = new Map(items.flatMap((item) => (item.takesReview ? [[item.id ?? '', item]] : [])));
    const check = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .Oo)(async () => {
        const [{ ledger, citations: all, settled, verifying }, nameOf] = await Promise.all([
            (0,_checked_js__WEBPACK_IMPORTED_MODULE_2__/* .checkDocument */ .s)(reading, context),
            (0,_citations_views_id_names_js__WEBPACK_IMPORTED_MODULE_0__/* .idNamer */ .v)(doc.path, citing, context.side),
        ]);
        const isInChange = verifying.change !== null;
        const settledPaths = new Set([...settled.values()].map(({ path }) => path));
        const shared = { doc, tools, records: ledger.records, isInChange, settledPaths };
        const byId = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(all, ({ entry }) => entry.citation.id);
        const uses = items.flatMap((item) => item.citations.map((pointer) => ({ pointer, item })));
        const usesAt = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(uses, ({ pointer }) => pointer);
        const subjectOf = ([id, item]) => {
            const others = item.citations.flatMap((pointer) => usesAt.get(pointer) ?? []).filter((use) => use.item !== item);
            const statements = others.length > 0 ? others.map((use) => use.item) : [item];
            const citations = byId.get(id) ?? [];
            const review = citations.find(({ entry }) => entry.review)?.entry.review ?? null;
            return [id, { ...shared, id, name: nameOf(id), citations, statements, review, settled: settled.get(id) }];
        };
        const paths = isInChange ? all.filter(({ entry }) => entry.citation.id === null) : [];
        return { subjects: new Map([...reviewable].map(subjectOf)), paths };
    });
    return { path: doc.path, reviewable, check };
}


/***/ }),

/***/ 56418:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: function() { return /* binding */ describeDecision; },
/* harmony export */   Ri: function() { return /* binding */ describeSettled; },
/* harmony export */   Wm: function() { return /* binding */ headingOf; },
/* harmony export */   bt: function() { return /* binding */ describeCitation; },
/* harmony export */   wq: function() { return /* binding */ checkedItems; }
/* harmony export */ });
/* harmony import */ var _citations_excerpt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87056);
/* harmony import */ var _citations_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74850);
/* harmony import */ var _citations_status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44135);
/* harmony import */ var _citations_views_problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(290);
/* harmony import */ var _citations_words_entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27218);
/* harmony import */ var _checked_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82367);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53001);







async function checkedItems(reading, context) {
    const { citations, settled } = await (0,_checked_js__WEBPACK_IMPORTED_MODULE_4__/* .checkDocument */ .s)(reading, context);
    const items = await (await (0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .toolOf */ .wS)(reading.format, 'items'))((0,_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .usableDocument */ .I9)(reading), context.side);
    const placed = citations.map(async (one) => [one.entry.citation.pointer, await citedPlaceOf(one, context.side.tree)]);
    const places = new Map(await Promise.all(placed));
    return items.map((item) => {
        const review = settled.get(item.id ?? '');
        return {
            ...item,
            citations: item.citations.flatMap((pointer) => places.get(pointer) ?? []),
            ...(review && { [review.verb === 'dismissed' ? 'dismissal' : 'resolution']: review.decision }),
        };
    });
}
function stateOf({ entry: { status, isCutOff }, problems }) {
    if (status.state === 'never-held')
        return problems[0]?.rule.split('/')[1] ?? status.state;
    const change = (0,_citations_status_js__WEBPACK_IMPORTED_MODULE_6__/* .changeOf */ .C2)(status);
    if (change === 'affected' || change === 'minor-edit')
        return change;
    return isCutOff && (status.state === 'holds' || status.state === 'moved') ? 'unverifiable' : status.state;
}
async function citedPlaceOf(checked, tree) {
    const { citation, status, review } = checked.entry;
    const target = citation.namesNoFile ? null : citation.target;
    const shown = status.state === 'never-held' ? target : (0,_citations_status_js__WEBPACK_IMPORTED_MODULE_6__/* .placeNow */ .ee)(status);
    const there = shown && shown.kind !== 'path' ? () => (0,_citations_excerpt_js__WEBPACK_IMPORTED_MODULE_0__/* .readExcerpt */ .SL)(tree, shown) : null;
    const asWritten = status.state === 'never-held' ? await there?.() : null;
    const cited = (0,_citations_status_js__WEBPACK_IMPORTED_MODULE_6__/* .citedOf */ .L8)(status) ?? (asWritten && 'cited' in asWritten ? asWritten.cited : null);
    const isAccepted = review?.value.decision === 'accept' && (0,_citations_status_js__WEBPACK_IMPORTED_MODULE_6__/* .isSound */ .gH)(status);
    return {
        key: citation.hash === undefined && target ? citation.id : null,
        state: stateOf(checked),
        path: cited?.path ?? shown?.path ?? ('path' in status ? status.path : (target?.path ?? null)),
        start_line: cited?.start_line ?? null,
        end_line: cited?.end_line ?? null,
        note: noteOn(checked, shown ?? null),
        ...(isAccepted && { accepted: (0,_citations_views_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .decisionOf */ .uv)(review.value) }),
        async read() {
            const excerpt = await there?.();
            return excerpt?.state === 'found' ? excerpt.text : null;
        },
    };
}
function noteOn(checked, shown) {
    const { entry, problems, unchecked } = checked;
    const { target } = entry.citation;
    const notes = problems.length > 0 ? problems.map(({ message }) => message) : unchecked.map(({ reason }) => reason);
    if (stateOf(checked) === 'unverifiable')
        notes.push(_citations_words_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .SHALLOW_CLONE */ .Lr.reason);
    if (notes.length > 0 || !shown)
        return notes.join(' ') || null;
    const hasMoved = target.kind === 'path' ? target.path !== shown.path : (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(target) !== (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(shown);
    if (hasMoved)
        return `The document cites it as ${(0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOfTarget */ .wC)(target)}.`;
    return target.kind === 'text' || target.kind === 'artifact' ? `It cites ${(0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .describePosition */ .jm)(target)}.` : null;
}
function describeSettled({ dismissal, resolution }) {
    if (resolution)
        return [describeDecision('resolved', resolution)];
    return dismissal ? [describeDecision('dismissed', dismissal)] : [];
}
function headingOf({ kind, id, title }) {
    return `${kind}${id === null ? '' : ` ${id}`}: ${title}`;
}
function describeCitation({ key, state, path, start_line, end_line, accepted, }) {
    const lines = start_line === null ? '' : `:${start_line}${end_line === start_line ? '' : `-${end_line}`}`;
    const decided = accepted ? `, ${describeDecision('accepted', accepted)}` : '';
    return `${path === '' ? '.' : (path ?? 'no file')}${lines}${key === null ? '' : ` (${key})`}: ${state}${decided}`;
}
function describeDecision(verb, decision) {
    const { reason, by, until, expired, note } = decision;
    const parts = [verb, reason && `as ${reason}`, by && `by ${by}`, until && `until ${until}`, expired && '(expired)'];
    return `${parts.filter(Boolean).join(' ')}${note ? `: ${note}` : ''}`;
}


/***/ }),

/***/ 53001:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: function() { return /* binding */ toolsOf; },
/* harmony export */   I9: function() { return /* binding */ usableDocument; },
/* harmony export */   TY: function() { return /* binding */ notSearched; },
/* harmony export */   pJ: function() { return /* binding */ formatsWith; },
/* harmony export */   rh: function() { return /* binding */ citingDocuments; },
/* harmony export */   wS: function() { return /* binding */ toolOf; },
/* harmony export */   x3: function() { return /* binding */ expectFormat; }
/* harmony export */ });
/* harmony import */ var _check_discover_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(44044);
/* harmony import */ var _formats_registry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45300);
/* harmony import */ var _json_positions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6291);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11651);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58052);





const formatsWith = (tool) => _formats_registry_js__WEBPACK_IMPORTED_MODULE_1__/* .FORMATS */ .hR.filter(({ tools }) => tools?.includes(tool));
async function toolsOf(format) {
    return (await (await format?.reader())?.tools?.()) ?? {};
}
async function toolOf(format, name) {
    const tool = (await toolsOf(format))[name];
    if (!tool)
        throw new Error(`The format ${format?.name} has no tool ${name}.`);
    return tool;
}
function expectFormat(reading, formats, command) {
    const { path, source, format, refusal } = reading;
    if (source.json === null && refusal)
        throw refused(reading, refusal);
    if (format && formats.includes(format))
        return;
    const found = format ? `in the format ${format.name}` : 'in no known format';
    const expected = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(formats.map(({ name }) => name), 'or');
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path)} is ${found}; \`${command}\` works on ${expected}.`);
}
function usableDocument(reading) {
    if (reading.refusal)
        throw refused(reading, reading.refusal);
    return reading.doc;
}
function refused({ path, source }, problem) {
    const position = problem.position ?? (source.json && (0,_json_positions_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x5)(source.json, [problem])[0]);
    const place = position ? `${path}:${position.line}:${position.column}` : path;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`${place} is refused: ${problem.message} \`evidence-check validate ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)(path)}\` lists every error.`);
}
const notSearched = (path) => `Not searched: ${path} is refused. \`evidence-check validate ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)(path)}\` says why.`;
async function citingDocuments(side, more = []) {
    const formats = formatsWith('items');
    const paths = new Set([...(await (0,_check_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .allPaths */ .M$)(side)), ...more]);
    const readings = await Promise.all([...paths].map((path) => side.read(path)));
    const cites = await Promise.all(readings.map(async ({ format, source, doc }) => {
        if (!format?.prose || !doc)
            return format ? formats.includes(format) : !source.json;
        return Boolean((await format.reader()).citing?.documentOf(doc).citations.length);
    }));
    const citing = readings.filter((_, index) => cites[index]);
    return { usable: citing.filter(({ refusal }) => !refusal), refused: citing.filter(({ refusal }) => refusal) };
}


/***/ }),

/***/ 34902:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ nameMeant; },
/* harmony export */   U: function() { return /* binding */ unknownName; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11651);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58052);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76300);



function nameMeant(word, names) {
    const known = [...names];
    const wanted = word.toLowerCase();
    const tail = known.find((name) => /^[:/]$/.test(name.at(-word.length - 1) ?? '') && name.toLowerCase().endsWith(wanted));
    const near = tail ?? new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester().nearest(word, known);
    return near ?? (word.length > 2 ? known.find((name) => name.toLowerCase().includes(wanted)) : undefined);
}
function unknownName(noun, word, names, paths, namesByTitle = new Map()) {
    const guess = namesByTitle.get(word) ??
        nameMeant(word, names) ??
        namesByTitle.get(new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester().nearest(word, namesByTitle.keys()) ?? '');
    const remedy = guess
        ? `Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(guess)}?`
        : `\`evidence-check show ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(paths[0] ?? '')}\` lists them.`;
    const where = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(paths.map((path) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)), 'or', 3);
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`There is no ${noun} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(word)} in ${where}. ${remedy}`);
}


/***/ }),

/***/ 2080:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ encodePath; }
/* harmony export */ });
function encodePath(path) {
    return encodeURIComponent(path.toWellFormed())
        .replace(/[!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
        .replaceAll('%2F', '/');
}


/***/ })

};
;