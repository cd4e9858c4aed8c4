"use strict";
exports.id = 593;
exports.ids = [593];
exports.modules = {

/***/ 95754:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: function() { return /* binding */ parseRange; },
/* harmony export */   U: function() { return /* binding */ splitPlace; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);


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

/***/ 70971:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ openContext; },
/* harmony export */   l: function() { return /* binding */ openWorkspaceContext; }
/* harmony export */ });
/* harmony import */ var _check_audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30910);
/* harmony import */ var _check_discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18678);
/* harmony import */ var _check_pair_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36165);
/* harmony import */ var _check_side_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61402);
/* harmony import */ var _check_source_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5492);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56916);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93957);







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
            documents: await (0,_check_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .discover */ .k)(of, [...new Set([...(await of.matchedPaths()), ...more])]),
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

/***/ 72066:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  J: function() { return /* binding */ accept; },
  X: function() { return /* binding */ dismiss; }
});

// EXTERNAL MODULE: ./.compiled/citations/excerpt.js
var citations_excerpt = __webpack_require__(22838);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __webpack_require__(21476);
// EXTERNAL MODULE: ./.compiled/citations/reviews/encoding.js
var encoding = __webpack_require__(81928);
// EXTERNAL MODULE: ./.compiled/citations/standings.js
var standings = __webpack_require__(70758);
// EXTERNAL MODULE: ./.compiled/model/citation.js
var citation = __webpack_require__(6303);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/credentials.js
var credentials = __webpack_require__(38242);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/authoring/items.js
var items = __webpack_require__(46996);
// EXTERNAL MODULE: ./.compiled/authoring/tools.js
var tools = __webpack_require__(94275);
// EXTERNAL MODULE: ./.compiled/citations/problems.js
var problems = __webpack_require__(239);
// EXTERNAL MODULE: ./.compiled/citations/resolved.js
var resolved = __webpack_require__(76451);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
;// CONCATENATED MODULE: ./.compiled/authoring/decide/places.js






const offeredPlace = ({ checked: { status } }) => status ? (0,resolved/* placeNow */.ee)(status) : undefined;
async function choosePlaces(subject, at, command) {
    const { citations, records } = subject;
    const mistake = citations.find(({ checked, resolved }) => !resolved || checked.status === null || checked.status.state === 'invalid');
    if (mistake)
        return { refused: mistake.checked.problems[0]?.message ?? '' };
    const lost = citations.filter((one) => !offeredPlace(one));
    const failing = citations.filter(({ checked: { status } }) => status && !(0,citation/* isIntact */.k)(status));
    const placed = at.length === 0 ? [] : [lost, failing, citations].find((some) => some.length === at.length);
    const withPlaces = (count) => `\`${command}${' --at PATH:START-END'.repeat(count)}\``;
    if (!placed) {
        const wanted = [lost, failing].find((some) => some.length > 0) ?? citations;
        const names = (0,phrases/* listed */.KE)(wanted.map(({ resolved }) => (0,problems/* citedName */.bz)(resolved)));
        return {
            refused: `Give one --at for ${wanted.length === 1 ? names : `each of ${names}, in that order`}: ${withPlaces(wanted.length)}.`,
        };
    }
    const chosen = [];
    for (const one of citations) {
        const resolved = one.resolved;
        const place = at[placed.indexOf(one)] ?? offeredPlace(one);
        if (!place)
            return { refused: `${lost.map(whyLost).join(' ')} Say where its evidence is now: ${withPlaces(lost.length)}.` };
        if (place.kind === 'path')
            continue;
        const there = await (0,citations_excerpt/* readExcerpt */.SL)(records.side.tree, place);
        if (there.state === 'unreadable')
            return { refused: `The file ${(0,phrases/* quote */.hD)(place.path)} ${there.unreadable}.` };
        if (there.state !== 'found')
            return { refused: (0,citations_excerpt/* explainMiss */.gL)(place.path, there, new suggest.Suggester()) };
        chosen.push({ resolved, place });
    }
    return chosen;
}
function whyLost({ checked: { status, unchecked }, resolved }) {
    if (status?.state !== 'stale')
        return unchecked[0]?.reason ?? '';
    return `What it cites at ${(0,problems/* citedName */.bz)(resolved)} ${status.what}, and nothing evidently took its place.`;
}

// EXTERNAL MODULE: ./.compiled/citations/reviews/excerpt.js
var excerpt = __webpack_require__(74236);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/model/settings.js
var settings = __webpack_require__(987);
;// CONCATENATED MODULE: ./.compiled/authoring/decide/review-file.js








const MAX_NAME_LENGTH = 60;
function reviewPath({ id, doc, review, dismissal, dismissalPaths }) {
    const existing = dismissal ?? review;
    if (existing)
        return existing.path;
    const words = id.replace(/[^A-Za-z0-9_]+/g, '-').slice(0, MAX_NAME_LENGTH);
    const stem = `${settings/* REVIEWS_FOLDER */.HY}/${words.replace(/^-|-$/g, '') || 'review'}-${(0,canonical/* sha256 */.sc)(`${doc.path}\0${id}`).slice(-8)}`;
    let path = `${stem}.json`;
    for (let count = 2; dismissalPaths.has(path); count++)
        path = `${stem}-${count}.json`;
    return path;
}
async function ownHash(resolved, { records }) {
    const { citation, review } = resolved;
    const known = records.ownPins.get(citation)?.hash;
    if (known || review)
        return known ?? review?.value.excerpts[0]?.replaces ?? undefined;
    const earlier = await (0,standings/* textMeantBy */.YF)(resolved);
    const excerpt = earlier && (await (0,citations_excerpt/* readExcerpt */.SL)(earlier.tree, earlier.place));
    return excerpt?.state === 'found' ? excerpt.hash : undefined;
}
async function writeReview(subject, chosen, terms) {
    const { id, doc, records } = subject;
    const { tree } = records.side;
    const excerpts = await Promise.all(chosen.map(async ({ resolved, place }) => (0,excerpt/* reviewedExcerpt */.p)({ tree, place }, doc.root, {
        cites: resolved.citation.written,
        replaces: await ownHash(resolved, subject),
    })));
    const review = {
        document: doc.path,
        id,
        ...terms,
        revision: records.revision ?? undefined,
        excerpts: excerpts.filter((excerpt) => excerpt !== null),
    };
    return fileChange(tree, reviewPath(subject), (0,encoding.encodeReview)((0,encoding.reviewWithChecksum)(review)));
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

// EXTERNAL MODULE: ./.compiled/authoring/decide/subjects.js
var decide_subjects = __webpack_require__(37748);
;// CONCATENATED MODULE: ./.compiled/authoring/decide/decide.js













const MAX_NOTE_LENGTH = 2000;
const decide_MAX_NAME_LENGTH = 200;
async function accept(request, context) {
    const { ids, all } = request;
    if (ids.length === 0 && !all) {
        throw new errors/* CannotRun */.z('`accept` needs an evidence key or a finding id, or --all for all that this change made stale.');
    }
    checkRequest(request, !all && ids.length === 1);
    const subjects = await decide_subjects/* Subjects */.O.open(context, request.ids);
    const named = await Promise.all(ids.map((id) => subjects.named(id)));
    if (!all)
        return decisionsOf(await Promise.all([...new Set(named)].map((one) => acceptOne(one, request))), []);
    const { subjects: everything, homes } = await subjects.all();
    const isWanted = ({ citations, verifying }) => verifying.change !== null && citations.some(({ checked }) => isNewlyStale(checked));
    const wanted = new Set([...named, ...everything.filter(isWanted)]);
    const decided = await Promise.all([...wanted].map((subject) => acceptOne(subject, request)));
    const inherited = everything.filter((one) => !wanted.has(one) && one.citations.some(({ checked }) => isStale(checked)));
    const notes = homes
        .filter(isNewlyStale)
        .map(({ problems }) => `Only an edit of the package repairs this: ${problems[0]?.message}`);
    if (decided.length + notes.length === 0)
        notes.push('This change made nothing stale.');
    if (inherited.length > 0) {
        const [them, names] = [inherited.length === 1 ? 'it' : 'them', (0,phrases/* listed */.KE)(inherited.map(({ name }) => name))];
        notes.push(`Left alone, since this change did not make ${them} stale: ${names}. Name one to accept it.`);
    }
    return decisionsOf(decided, notes.concat(subjects.refused.map(({ path }) => (0,tools/* notSearched */.TY)(path))));
}
async function dismiss(request, context) {
    checkDismissal(request, context.now);
    checkRequest(request, request.ids.length === 1);
    const subjects = await decide_subjects/* Subjects */.O.open(context, request.ids);
    const named = new Set(await Promise.all(request.ids.map((id) => subjects.named(id))));
    const decided = await Promise.all([...named].map((subject) => dismissOne(subject, request)));
    return decisionsOf(decided, []);
}
function decisionsOf(decided, notes) {
    const files = decided.flatMap(({ file }) => file ?? []);
    return { decided, notes, files, isRefused: decided.some(({ outcome }) => outcome === 'refused') };
}
function checkRequest({ at = [], note = '' }, isAboutOneId) {
    if (at.length > 0 && !isAboutOneId)
        throw new errors/* CannotRun */.z('--at says where the evidence of one id is. Give exactly one id with it.');
    if (note.length > MAX_NOTE_LENGTH) {
        throw new errors/* CannotRun */.z(`The note has ${(0,phrases/* counted */.hS)(note.length, 'character')}. Shorten it to ${(0,phrases/* grouped */.zD)(MAX_NOTE_LENGTH)}.`);
    }
    const credential = (0,credentials/* findCredential */.L)(note);
    if (credential)
        throw new errors/* CannotRun */.z(`The note has the shape of ${credential}, and a review is committed. Leave the secret out.`);
}
function checkDismissal({ reason, note, until, at = [], undo }, now) {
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
const isStale = ({ status }) => status?.state === 'stale';
const isNewlyStale = (checked) => isStale(checked) && !checked.problems[0]?.inherited;
function outcomeFor({ name, statements }, outcome, summary) {
    return { name, outcome, summary, statements: statements.map(items/* headingOf */.Wm), texts: [], file: null };
}
async function acceptOne(subject, { at = [], note, by }) {
    const { review, dismissal } = subject;
    const isInDoubt = ({ checked: { status } }) => status === null || !(0,citation/* isIntact */.k)(status) || status.state === 'reformatted' || status.besideChange === true;
    const hasNewNote = review?.value.decision === 'accept' && note !== undefined && note !== review.value.note;
    if (at.length === 0 && !hasNewNote && !subject.citations.some(isInDoubt)) {
        return outcomeFor(subject, 'unchanged', review ? 'already accepted' : 'it holds, so there is nothing to accept');
    }
    if (dismissal)
        return outcomeFor(subject, 'unchanged', 'it is dismissed, and its code has not changed since');
    const chosen = await choosePlaces(subject, at, `evidence-check accept ${subject.name}`);
    if ('refused' in chosen)
        return outcomeFor(subject, 'refused', chosen.refused);
    return recordDecision(subject, chosen, { decision: 'accept', by, note: note || undefined });
}
async function dismissOne(subject, request) {
    const { id, name, doc, tools, citations, dismissal } = subject;
    const { at = [], reason, note, until, by } = request;
    const finding = tools.findingOf?.(doc, id);
    if (!finding) {
        throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(id)} is an evidence key, and only a finding is dismissed. Use \`accept\`, or remove the row and what rests on it.`);
    }
    if (request.undo)
        return undoDismissal(subject);
    if (citations.length === 0)
        return outcomeFor(subject, 'refused', 'It has no anchor, so it raises nothing that could be dismissed.');
    const was = dismissal?.decision;
    if (was && at.length === 0 && was.reason === reason && was.note === note && was.until === until) {
        return outcomeFor(subject, 'unchanged', `already ${(0,items/* describeDecision */.K5)('dismissed', was)}`);
    }
    const chosen = await choosePlaces(subject, at, `evidence-check dismiss ${name} --reason ${reason} --note TEXT`);
    if ('refused' in chosen)
        return outcomeFor(subject, 'refused', chosen.refused);
    return recordDecision(subject, chosen, { decision: 'dismiss', by, note, reason, until, finding });
}
async function undoDismissal(subject) {
    const { records } = subject;
    const path = (subject.dismissal ?? subject.review)?.path;
    const review = records.reviews.find((one) => one.path === path && one.value.decision === 'dismiss');
    if (!review)
        return outcomeFor(subject, 'unchanged', 'it is not dismissed');
    const { reason: _reason, note: _note, until: _until, finding: _finding, ...rest } = review.value;
    const ownPins = subject.citations.flatMap(({ resolved }) => (resolved && records.ownPins.get(resolved.citation)) ?? []);
    const acceptsAnEdit = review === subject.review && ![...(await (0,standings/* followPins */.gX)(ownPins, records.side)).values()].every(citation/* isIntact */.k);
    const after = acceptsAnEdit ? (0,encoding.encodeReview)((0,encoding.reviewWithChecksum)({ ...rest, decision: 'accept' })) : null;
    const file = await fileChange(records.side.tree, review.path, after);
    return { ...outcomeFor(subject, 'recorded', 'no longer dismissed'), file };
}
async function recordDecision(subject, chosen, terms) {
    const by = terms.by?.trim().slice(0, decide_MAX_NAME_LENGTH) || undefined;
    const file = await writeReview(subject, chosen, { ...terms, by });
    if (file === null)
        return outcomeFor(subject, 'unchanged', 'already recorded');
    const { tree } = subject.records.side;
    const texts = await Promise.all(chosen.map(async ({ resolved, place }) => {
        const [was, now] = await Promise.all([
            textAt('was', await (0,standings/* textMeantBy */.YF)(resolved)),
            textAt('now', { tree, place }),
        ]);
        return was[0]?.text === now[0]?.text ? now : [...was, ...now];
    }));
    const verb = terms.decision === 'accept' ? 'accepted' : 'dismissed';
    const places = (0,phrases/* listed */.KE)(chosen.map(({ place }) => (place.kind === 'code' ? (0,citations_place/* nameOfTarget */.wC)(place) : place.path)));
    const summary = `${(0,items/* describeDecision */.K5)(verb, { reason: terms.reason ?? undefined, until: terms.until ?? undefined })}, at ${places}`;
    return { ...outcomeFor(subject, 'recorded', summary), texts: texts.flat(), file };
}
async function textAt(when, origin) {
    const excerpt = origin && (await (0,citations_excerpt/* readExcerpt */.SL)(origin.tree, origin.place));
    if (!origin || excerpt?.state !== 'found')
        return [];
    return [{ label: `${when} ${(0,citations_place/* nameOfTarget */.wC)(origin.place)}`, firstLine: excerpt.cited.start_line, text: excerpt.text }];
}


/***/ }),

/***/ 12452:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: function() { return /* binding */ requestOf; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);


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

/***/ 37748:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ fileIn; },
/* harmony export */   O: function() { return /* binding */ Subjects; }
/* harmony export */ });
/* harmony import */ var _citations_problems_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(239);
/* harmony import */ var _citations_resolve_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35009);
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56916);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32682);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(94275);
/* harmony import */ var _unknown_name_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80044);








const fileIn = (word) => /^(.+?\.json)#./is.exec(word)?.[1];
class Subjects {
    documents;
    refused;
    static async open(context, words) {
        const named = words.flatMap((word) => fileIn(word) ?? []).filter((path) => context.side.has(path));
        const { usable, refused } = await (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .citingDocuments */ .rh)(context.side, named);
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
            homes: each.flatMap(({ homes }) => homes),
        };
    }
    async named(word) {
        const idIn = ({ path }) => (word.startsWith(`${path}#`) ? word.slice(path.length + 1) : word);
        const having = this.documents.filter((document) => document.reviewable.has(idIn(document)));
        const [first, second] = having;
        if (first && !second)
            return (await first.check()).subjects.get(idIn(first));
        if (first) {
            const choices = having.map(({ path }) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r7)(`${path}#${word}`));
            throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`Several documents have ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(word)}. Say which: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(choices, 'or', 5)}.`);
        }
        throw this.unknown(word);
    }
    unknown(word) {
        const { documents, refused } = this;
        const likely = refused.find(({ path, source }) => word.startsWith(`${path}#`) || (source.json?.text.includes(word) ?? true));
        if (likely)
            (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .usableDocument */ .I9)(likely);
        if (documents.length === 0)
            return new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`No package or findings document was found, so there is no ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(word)}. For one that \`files\` does not match, write FILE#ID.`);
        const file = documents.find(({ path }) => word.startsWith(`${path}#`));
        const among = file ? [file] : documents;
        const ids = among.flatMap(({ reviewable }) => [...reviewable.keys()]);
        const paths = among.map(({ path }) => path);
        return (0,_unknown_name_js__WEBPACK_IMPORTED_MODULE_5__/* .unknownName */ .U)('evidence key or finding', file ? word.slice(file.path.length + 1) : word, ids, paths);
    }
}
async function openDocument(reading, context) {
    const doc = (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .usableDocument */ .I9)(reading);
    const format = reading.format;
    const citing = (await format.reader()).citing;
    const tools = await (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .toolsOf */ .Fu)(format);
    const items = (await tools.items?.(doc, context.side)) ?? [];
    const reviewable = new Map(items.flatMap((item) => (item.takesReview ? [[item.id ?? '', item]] : [])));
    const check = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(async () => {
        const verifying = await context.verifying(doc.path);
        const [{ records, resolved }, checked = [], dismissals, nameOf] = await Promise.all([
            (0,_citations_resolve_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveCitations */ .L)(doc, citing, verifying),
            tools.checkCitations?.(doc, verifying),
            tools.dismissals?.(doc, verifying),
            (0,_citations_problems_js__WEBPACK_IMPORTED_MODULE_0__/* .idNamer */ .vE)(doc, citing, context.side, format),
        ]);
        const dismissalPaths = new Set([...(dismissals?.values() ?? [])].map(({ path }) => path));
        const resolvedAt = new Map(resolved.map((one) => [one.citation.pointer, one]));
        const citationAt = new Map(checked.map((one) => [one.pointer, { checked: one, resolved: resolvedAt.get(one.pointer) ?? null }]));
        const uses = items.flatMap((item) => item.citations.map((pointer) => ({ pointer, item })));
        const usesAt = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(uses, ({ pointer }) => pointer);
        const subjectOf = ([id, item]) => {
            const others = item.citations.flatMap((pointer) => usesAt.get(pointer) ?? []).filter((use) => use.item !== item);
            const statements = others.length > 0 ? others.map((use) => use.item) : [item];
            const citations = item.citations.flatMap((pointer) => citationAt.get(pointer) ?? []);
            const review = citations.find((one) => one.resolved?.review)?.resolved?.review ?? null;
            const decided = { review, dismissal: dismissals?.get(id), dismissalPaths };
            return [id, { id, name: nameOf(id), doc, tools, verifying, records, citations, statements, ...decided }];
        };
        const homes = checked.filter(({ pointer }) => resolvedAt.get(pointer)?.citation.home);
        return { subjects: new Map([...reviewable].map(subjectOf)), homes: verifying.change ? homes : [] };
    });
    return { path: doc.path, reviewable, check };
}


/***/ }),

/***/ 46996:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: function() { return /* binding */ describeDecision; },
/* harmony export */   Wm: function() { return /* binding */ headingOf; },
/* harmony export */   bt: function() { return /* binding */ describeCitation; },
/* harmony export */   wq: function() { return /* binding */ checkedItems; }
/* harmony export */ });
/* harmony import */ var _citations_excerpt_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22838);
/* harmony import */ var _citations_place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21476);
/* harmony import */ var _citations_problems_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(239);
/* harmony import */ var _model_citation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6303);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94275);





async function checkedItems(reading, context) {
    const doc = (0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .usableDocument */ .I9)(reading);
    const [tools, verifying] = await Promise.all([(0,_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .toolsOf */ .Fu)(reading.format), context.verifying(doc.path)]);
    const [items = [], checked = [], dismissals] = await Promise.all([
        tools.items?.(doc, context.side),
        tools.checkCitations?.(doc, verifying),
        tools.dismissals?.(doc, verifying),
    ]);
    const placed = checked.map(async (one) => [one.pointer, await citedPlaceOf(one, context.side.tree)]);
    const places = new Map(await Promise.all(placed));
    return items.map((item) => {
        const dismissal = dismissals?.get(item.id ?? '')?.decision;
        return {
            ...item,
            citations: item.citations.flatMap((pointer) => places.get(pointer) ?? []),
            ...(dismissal && { dismissal }),
        };
    });
}
async function citedPlaceOf(checked, tree) {
    const { key, state, status, target, decision } = checked;
    let shown = status === null ? target : undefined;
    if (status && (0,_model_citation_js__WEBPACK_IMPORTED_MODULE_4__/* .isIntact */ .k)(status))
        shown = status.now;
    else if (status?.state === 'stale')
        shown = status.successor;
    const place = shown && shown.kind !== 'path' ? shown : null;
    const there = place && status === null ? await (0,_citations_excerpt_js__WEBPACK_IMPORTED_MODULE_0__/* .readExcerpt */ .SL)(tree, place) : null;
    const cited = (status && 'cited' in status ? status.cited : there && 'cited' in there && there.cited) || null;
    return {
        key,
        state,
        path: cited?.path ?? shown?.path ?? (status && 'path' in status ? status.path : (target?.path ?? null)),
        start_line: cited?.start_line ?? null,
        end_line: cited?.end_line ?? null,
        note: noteOn(checked, shown ?? null),
        ...(decision && { accepted: decision }),
        async read() {
            const excerpt = place && (await (0,_citations_excerpt_js__WEBPACK_IMPORTED_MODULE_0__/* .readExcerpt */ .SL)(tree, place));
            return excerpt?.state === 'found' ? excerpt.text : null;
        },
    };
}
function noteOn({ state, target, problems, unchecked }, shown) {
    const notes = problems.length > 0 ? problems.map(({ message }) => message) : unchecked.map(({ reason }) => reason);
    if (state === 'unverifiable')
        notes.push(_citations_problems_js__WEBPACK_IMPORTED_MODULE_2__/* .SHALLOW_CLONE */ .Lr.reason);
    if (notes.length > 0 || !target || !shown)
        return notes.join(' ') || null;
    const hasMoved = target.kind === 'path' ? target.path !== shown.path : (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(target) !== (0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .targetKey */ .hD)(shown);
    if (hasMoved)
        return `The document cites it as ${(0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOfTarget */ .wC)(target)}.`;
    return target.kind === 'text' || target.kind === 'artifact' ? `It cites ${(0,_citations_place_js__WEBPACK_IMPORTED_MODULE_1__/* .describePosition */ .jm)(target)}.` : null;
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

/***/ 94275:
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
/* harmony import */ var _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76154);
/* harmony import */ var _json_positions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6897);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);




const formatsWith = (tool) => _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h.filter(({ tools }) => tools?.includes(tool));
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
    const expected = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(formats.map(({ name }) => name), 'or');
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(path)} is ${found}; \`${command}\` works on ${expected}.`);
}
function usableDocument(reading) {
    if (reading.refusal)
        throw refused(reading, reading.refusal);
    return reading.doc;
}
function refused({ path, source }, problem) {
    const position = problem.position ?? (source.json && (0,_json_positions_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)(source.json, [problem])[0]);
    const place = position ? `${path}:${position.line}:${position.column}` : path;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`${place} is refused: ${problem.message} \`evidence-check validate ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(path)}\` lists every error.`);
}
const notSearched = (path) => `Not searched: ${path} is refused. \`evidence-check validate ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .shellWord */ .r7)(path)}\` says why.`;
async function citingDocuments(side, more = []) {
    const formats = formatsWith('items');
    const paths = new Set([...(await side.matchedPaths()), ...more]);
    const readings = await Promise.all([...paths].map((path) => side.read(path)));
    const citing = readings.filter(({ format, source }) => (format ? formats.includes(format) : !source.json));
    return { usable: citing.filter(({ refusal }) => !refusal), refused: citing.filter(({ refusal }) => refusal) };
}


/***/ }),

/***/ 80044:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ nameMeant; },
/* harmony export */   U: function() { return /* binding */ unknownName; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47446);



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

/***/ 74236:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: function() { return /* binding */ reviewedExcerpt; }
/* harmony export */ });
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7757);
/* harmony import */ var _pin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39464);
/* harmony import */ var _pin_origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39099);



async function reviewedExcerpt(origin, root, { cites, replaces }) {
    const [recorded, file] = await Promise.all([(0,_pin_js__WEBPACK_IMPORTED_MODULE_1__/* .pinMembers */ .v0)(origin, root), (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_0__/* .readCited */ .q)(origin.tree, origin.place.path)]);
    if (recorded === null || 'unreadable' in file)
        return null;
    return { cites, ...recorded, ...(replaces && { replaces }), file_hash: (0,_pin_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .fileHashOf */ .u)(file) };
}


/***/ }),

/***/ 51822:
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