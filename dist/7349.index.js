"use strict";
exports.id = 7349;
exports.ids = [7349];
exports.modules = {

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

/***/ 36165:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ pairDocuments; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56916);
/* harmony import */ var _compare_match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83115);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34428);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18202);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41705);





async function pairDocuments(base, head, onceMerged) {
    const [wasThere, isThere] = await Promise.all([presenceIn(base), presenceIn(head)]);
    const heads = [...head.documents.values()];
    const gone = [...base.documents.values()].filter(({ path }) => !isThere(path));
    const fresh = heads.map(({ path }) => path).filter((path) => !wasThere(path));
    const oldPaths = fresh.length === 0 ? new Map() : await renamedFrom(base.side, head.side, gone);
    const arrived = fresh.filter((path) => !base.documents.has(oldPaths.get(path) ?? path));
    for (const path of onceMerged ? await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsFound */ .H)(arrived, onceMerged) : arrived)
        oldPaths.delete(path);
    const paired = await Promise.all(heads.map(async (reading) => {
        const path = wasThere(reading.path) ? reading.path : oldPaths.get(reading.path);
        if (path === undefined)
            return { base: null, head: reading };
        const namedAs = reading.source.format ? null : reading.format;
        const before = base.documents.get(path) ?? (await base.side.read(path, namedAs));
        const isAnother = path !== reading.path && before.format && reading.format && before.format !== reading.format;
        return { base: isAnother ? null : before, head: reading };
    }));
    const taken = new Set(paired.map((pair) => pair.base?.path));
    const replaced = (0,_compare_match_js__WEBPACK_IMPORTED_MODULE_2__/* .matchInPasses */ .s)(gone.filter((reading) => !taken.has(reading.path) && !(0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .isStray */ .o)(reading)), paired.filter((pair) => pair.base === null).map((pair) => pair.head), [{ name: 'folder', key: ({ format, path }) => format && `${format.name} ${(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(path)}` }]);
    return {
        pairs: [
            ...paired.filter((pair) => pair.base !== null),
            ...replaced.pairs,
            ...replaced.onlyHead.map((reading) => ({ base: null, head: reading })),
        ],
        deleted: replaced.onlyBase,
    };
}
async function presenceIn({ side, documents }) {
    const paths = await side.tree.paths();
    const listed = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(() => new Set(paths));
    return (path) => documents.has(path) || (side.has(path) && listed().has(path));
}
async function renamedFrom(base, head, gone) {
    const json = (await base.tree.paths()).filter((path) => /\.json$/i.test(path) && !head.has(path));
    const paths = [...new Set([...gone.map((reading) => reading.path), ...json])];
    if (!head.history || paths.length === 0)
        return new Map();
    const { moved } = await head.history.renames(base.tree, head.tree, paths);
    return new Map([...moved].map(([from, to]) => [to, from]));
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

/***/ 67349:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: ./.compiled/render/differences.js
var differences = __webpack_require__(15299);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var lines = __webpack_require__(67531);
;// CONCATENATED MODULE: ./.compiled/authoring/history/describe.js



const MOST_FIELDS = 12;
const LONGEST_VALUE = 300;
function describeHistory({ document, identity, lives, notes }) {
    const described = lives.flatMap(({ collection, name, events }, at) => [
        ...(at === 0 ? [] : ['']),
        `${name === identity ? name : `${name} (${identity})`}, in the ${collection} of ${document}`,
        ...events.flatMap(describeEvent),
    ]);
    return described.concat(notes.length === 0 ? [] : ['', ...notes]);
}
function describeEvent({ commit, date, subject, change, note }) {
    const when = commit === null ? 'work tree' : `${commit.slice(0, 12)}  ${date?.slice(0, 10)}`;
    return [
        '',
        `${when}  ${subject}`,
        ...(0,lines/* indented */.gu)([...(note === null ? [] : [note]), ...(change ? describeChange(change) : [])]),
    ];
}
function describeChange(change) {
    const { first, more } = (0,differences/* differencesOf */.g)(change, MOST_FIELDS, LONGEST_VALUE);
    const asides = [change.wording_only && 'wording only', change.note].filter(Boolean).join('; ');
    const fields = first.map(({ field, values }) => values ? `${field}: ${values[0] ?? '(none)'} -> ${values[1] ?? '(none)'}` : `${field} differs`);
    return [
        `${change.kind.replace('_', ' ')}: ${change.name}${asides && ` (${asides})`}`,
        ...(0,lines/* indented */.gu)(more === 0 ? fields : [...fields, `… and ${(0,phrases/* counted */.hS)(more, 'more field')}`]),
    ];
}

// EXTERNAL MODULE: ./.compiled/check/sanitise.js + 1 modules
var sanitise = __webpack_require__(24202);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/authoring/scene.js
var authoring_scene = __webpack_require__(4592);
// EXTERNAL MODULE: ./.compiled/authoring/unknown-name.js
var unknown_name = __webpack_require__(80044);
// EXTERNAL MODULE: ./.compiled/check/discover.js
var discover = __webpack_require__(18678);
// EXTERNAL MODULE: ./.compiled/check/pair.js
var pair = __webpack_require__(36165);
;// CONCATENATED MODULE: ./.compiled/authoring/history/lineage.js


async function loadVersions(path, scene, progress) {
    const { side } = scene;
    let versions = await committedVersions(path, undefined, scene, progress);
    const reading = side.has(path) ? await side.read(path) : null;
    if (reading && !versions.at(-1)?.reading.source.sameAs(reading.source)) {
        versions.push({ stamp: { commit: null, date: null, subject: 'not committed', path }, side, reading });
    }
    for (let [first] = versions; first;) {
        const replaced = await replacedBy(first, scene);
        const earlier = replaced ? await committedVersions(replaced.path, replaced.commit, scene, progress) : [];
        versions = earlier.concat(versions);
        [first] = earlier;
    }
    return versions;
}
async function committedVersions(path, upTo, scene, progress) {
    const log = await scene.versionsOf(path, upTo);
    const versions = [];
    for (const stamp of log) {
        progress(`Reading version ${versions.length + 1} of ${log.length}`);
        const commit = await scene.side.history?.commit(stamp.commit);
        const side = commit && (await scene.sideAt(commit));
        if (side)
            versions.push({ stamp, side, reading: await side.read(stamp.path) });
    }
    return versions;
}
async function replacedBy({ stamp, side }, scene) {
    const parent = stamp.commit === null ? scene.head : await scene.side.history?.parent(side.tree);
    if (!parent?.commit)
        return null;
    const [before, after] = await Promise.all([scene.sideAt(parent).then(documentsOf), documentsOf(side)]);
    const base = (await (0,pair/* pairDocuments */.V)(before, after)).pairs.find(({ head }) => head.path === stamp.path)?.base;
    return base ? { path: base.path, commit: parent.commit } : null;
}
async function documentsOf(side) {
    return { side, documents: await (0,discover/* discover */.k)(side, await side.matchedPaths()) };
}

;// CONCATENATED MODULE: ./.compiled/authoring/history/trail.js
function changeAt(changes, side, pointer) {
    const holds = (change) => change.kind !== 'changed' && change[side] !== undefined && pointer.startsWith(`${change[side]}/`);
    return changes.find((change) => change[side] === pointer) ?? changes.find(holds);
}
async function trailOf(start, versions, comparisons, onStep) {
    const trail = new Map([[start.version, start.item]]);
    const at = versions.indexOf(start.version);
    for (const isLater of [false, true]) {
        let known = start;
        let isAbsent = false;
        for (const version of isLater ? versions.slice(at + 1) : versions.slice(0, at).reverse()) {
            onStep();
            const found = isAbsent
                ? ((await namesake(known.item, version, comparisons)) ?? 'absent')
                : await counterpart(known, version, isLater, comparisons);
            isAbsent = found === 'absent';
            if (typeof found === 'string')
                continue;
            known = { version, item: found };
            trail.set(version, found);
        }
    }
    return trail;
}
async function counterpart(known, version, isLater, comparisons) {
    const [base, head] = isLater ? [known.version, version] : [version, known.version];
    const [own, other] = isLater ? ['basePointer', 'pointer'] : ['pointer', 'basePointer'];
    const change = changeAt(await comparisons.between(base, head), own, known.item.pointer);
    if (change?.kind === 'not_examined' || change?.kind === 'newly_examined')
        return 'not-examined';
    if (change?.kind === 'added' || change?.kind === 'removed')
        return 'absent';
    const unchanged = change?.[other] === undefined ? await namesake(known.item, version, comparisons) : undefined;
    if (unchanged)
        return unchanged;
    const [from, to] = isLater ? [0, 1] : [1, 0];
    const pointer = change?.[other] ?? (await comparisons.pairs(base, head))?.find((pair) => pair[from] === known.item.pointer)?.[to];
    return (await comparisons.itemsOf(version)).find((item) => item.pointer === pointer) ?? 'absent';
}
async function namesake(wanted, version, comparisons) {
    const alike = (await comparisons.itemsOf(version)).filter((item) => item.collection === wanted.collection && item.identities[0] === wanted.identities[0]);
    return alike.find((item) => item.name === wanted.name) ?? alike[0];
}

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/index.js + 1 modules
var evidence_package = __webpack_require__(78145);
;// CONCATENATED MODULE: ./.compiled/authoring/history/versions.js


const docOf = ({ reading }) => reading.doc;
function atItems(changes, side, items) {
    const onlyItems = new Map();
    for (const item of items)
        onlyItems.set(item.collection, onlyItems.has(item.collection) ? null : item);
    return changes.map((change) => {
        const item = change.kind === 'changed' && onlyItems.get(change.collection);
        return item ? { ...change, [side]: item.pointer } : change;
    });
}
class Comparisons {
    format;
    changes = new Map();
    items = new Map();
    constructor(format) {
        this.format = format;
    }
    between(base, head) {
        return (0,memo/* remember */.kY)((0,memo/* remember */.kY)(this.changes, base, () => new Map()), head, async () => {
            const sides = base && { base: base.side, head: head.side };
            const { changes } = await (await this.format.reader()).compare(base && docOf(base), docOf(head), sides);
            if (base === null)
                return changes;
            const [before, after] = await Promise.all([this.itemsOf(base), this.itemsOf(head)]);
            return atItems(atItems(changes, 'basePointer', before), 'pointer', after);
        });
    }
    itemsOf(version) {
        return (0,memo/* remember */.kY)(this.items, version, async () => {
            const items = (await this.between(null, version)).flatMap(({ pointer, collection, name, identity }) => pointer === undefined ? [] : [{ pointer, collection, name, identities: identity ? [identity] : [] }]);
            if (this.format !== evidence_package/* evidencePackage */.A)
                return items;
            return (await Promise.all(/* import() */[__webpack_require__.e(4482), __webpack_require__.e(5395), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 31679))).withEveryIdentity(items, docOf(version).data);
        });
    }
    async pairs(base, head) {
        if (this.format !== evidence_package/* evidencePackage */.A)
            return null;
        const { matchedRows } = await Promise.all(/* import() */[__webpack_require__.e(4482), __webpack_require__.e(5395), __webpack_require__.e(6920)]).then(__webpack_require__.bind(__webpack_require__, 31679));
        return matchedRows(docOf(base), docOf(head), { base: base.side, head: head.side });
    }
}

;// CONCATENATED MODULE: ./.compiled/authoring/history/history.js








async function history_history(path, identity, scene, progress) {
    const versions = await loadVersions(path, scene, progress);
    const format = versions.findLast(({ reading }) => reading.format)?.reading.format;
    const usable = versions.filter(({ reading }) => reading.format === format && reading.doc && !reading.refusal);
    if (!format || usable.length === 0) {
        for (const { reading } of versions.slice(-1))
            (0,authoring_scene/* usableDocument */.I9)(reading);
        throw new errors/* CannotRun */.z(`No version of ${(0,phrases/* quote */.hD)(path)} is in a known format.`);
    }
    const comparisons = new Comparisons(format);
    const trails = [];
    const lives = [];
    for (const [done, version] of usable.toReversed().entries()) {
        progress(`Searching version ${done + 1} of ${usable.length}`);
        for (const item of await comparisons.itemsOf(version)) {
            if (!item.identities.includes(identity) || trails.some((trail) => trail.get(version) === item))
                continue;
            let steps = 0;
            const onStep = () => progress(`Comparing version ${++steps} of ${usable.length - 1}`);
            const trail = await trailOf({ version, item }, usable, comparisons, onStep);
            trails.push(trail);
            const events = await eventsOf(trail, versions, new Set(usable), comparisons);
            lives.push({
                collection: item.collection,
                name: events.findLast(({ change }) => change)?.change?.name ?? item.name,
                events,
            });
        }
    }
    if (lives.length === 0)
        throw await unknownIdentity(path, identity, usable, comparisons);
    const gone = scene.side.has(path) ? [] : [`${path} has since been deleted or renamed.`];
    return { document: path, identity, lives, notes: [...gone, ...(await shallowNotes(versions[0]))] };
}
async function eventsOf(trail, versions, usable, comparisons) {
    const events = [];
    let previous = null;
    let last = null;
    let absence = null;
    for (const [index, version] of versions.entries()) {
        const { stamp, reading } = version;
        if (!usable.has(version)) {
            const why = reading.refusal ? `is refused (${reading.refusal.rule})` : 'is in another format';
            events.push({ ...stamp, change: null, note: `This version ${why}, so it is passed over.` });
            continue;
        }
        const item = trail.get(version);
        let change = null;
        if (item) {
            change = await arrival({ version, item }, previous, last, comparisons);
            [last, absence] = [{ version, item }, null];
        }
        else if (last && absence !== 'removed') {
            const gone = changeAt(await comparisons.between(last.version, version), 'basePointer', last.item.pointer);
            const kind = gone?.kind ?? 'removed';
            if (kind !== absence)
                change = changeOf(kind, last.item, undefined);
            absence = kind;
        }
        const formerPath = versions[index - 1]?.stamp.path ?? stamp.path;
        const note = last && formerPath !== stamp.path ? `The document was renamed from ${formerPath} to ${stamp.path}.` : null;
        if (change || note)
            events.push({ ...stamp, change, note });
        previous = version;
    }
    return events;
}
async function arrival({ version, item }, previous, last, comparisons) {
    const since = async (base) => changeAt(await comparisons.between(base, version), 'pointer', item.pointer);
    const step = await since(previous);
    if (last?.version === previous)
        return step ? changeOf(step.kind, item, step) : null;
    return changeOf(step?.kind ?? 'added', item, last ? await since(last.version) : undefined);
}
function changeOf(kind, { collection, name, identities }, detail) {
    return (0,sanitise/* safeChange */.wF)({
        ...{ kind, collection, name, identity: identities[0] ?? null },
        ...{ matched_by: detail?.matchedBy ?? null, line: null, base_line: null },
        wording_only: detail?.wordingOnly ?? false,
        ...(detail?.note !== undefined && { note: detail.note }),
        fields: detail?.fields ?? [],
    });
}
async function shallowNotes(first) {
    if (!first?.stamp.commit)
        return [];
    const { history, tree } = first.side;
    await history?.lastChange(first.stamp.path, tree);
    if (!history?.pathsPastShallowEdge.has(first.stamp.path))
        return [];
    return ['This clone is shallow, so there may be earlier versions. Run `git fetch --unshallow`.'];
}
async function unknownIdentity(path, identity, versions, comparisons) {
    const items = (await Promise.all(versions.toReversed().map((version) => comparisons.itemsOf(version)))).flat();
    const known = new Set(items.flatMap((item) => item.identities));
    const guess = items.find(({ name, key }) => name === identity || key === identity)?.identities[0] ?? (0,unknown_name/* nameMeant */.F)(identity, known);
    const [example] = known;
    const remedy = guess
        ? ` Did you mean ${(0,phrases/* quote */.hD)(guess)}?`
        : example && ` Give it as a report does, such as ${(0,phrases/* quote */.hD)(example)}.`;
    return new errors/* CannotRun */.z(`No readable version of ${(0,phrases/* quote */.hD)(path)} has the identity ${(0,phrases/* quote */.hD)(identity)}.${remedy ?? ''}`);
}

// EXTERNAL MODULE: ./.compiled/cli/authoring.js
var authoring = __webpack_require__(13738);
// EXTERNAL MODULE: ./.compiled/cli/files.js
var files = __webpack_require__(61920);
// EXTERNAL MODULE: ./.compiled/cli/workspace.js
var cli_workspace = __webpack_require__(89314);
;// CONCATENATED MODULE: ./.compiled/cli/commands/history.js








const run = (args, terminal) => (0,cli_workspace.inWorkspace)(terminal, async (workspace) => {
    const [file = '', identity = ''] = args.operands;
    const typed = (0,cli_workspace.asMeant)(file, workspace, terminal);
    const path = (0,cli_workspace.pathInWorkspace)(typed, workspace, terminal);
    if (path === null || workspace.repository === null) {
        throw new errors/* CannotRun */.z(`${(0,phrases/* quote */.hD)(file)} is in no git repository around this folder, so it has no history. Run the command in its clone.`);
    }
    if (workspace.tree.kind(path) === 'directory')
        throw (0,files/* isAFolder */.uE)(typed);
    const scene = await (0,authoring_scene/* openScene */.H2)(workspace);
    if (!scene.side.has(path) && (await scene.versionsOf(path)).length === 0)
        throw (0,files/* noSuchFile */.VT)(typed, terminal);
    const result = await history_history(path, identity, scene, terminal.progress);
    terminal.progress('');
    return (0,authoring/* printResult */.RS)(result, describeHistory, args, terminal);
});


/***/ }),

/***/ 15299:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ differencesOf; }
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95781);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62207);




const DEEPEST_FIELD = 6;
const CONTEXT = 30;
function shown(value) {
    if (value === null)
        return null;
    if (typeof value === 'string')
        return value.trim() === '' ? JSON.stringify(value) : value;
    if (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string')) {
        return value.join(', ');
    }
    return JSON.stringify(value);
}
function fromFirstDifference(before, after, limit) {
    const shared = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedStart */ .Oy)(before, after);
    if (Math.max(before.length, after.length) <= limit || shared < limit - CONTEXT)
        return [before, after];
    const space = before.indexOf(' ', shared - CONTEXT);
    const start = space !== -1 && space < shared ? space + 1 : shared - CONTEXT;
    const rest = (text) => `…${text.slice(start).replace(/^[\udc00-\udfff]/, '')}`;
    return [rest(before), rest(after)];
}
function valuesOf(before, after, limit) {
    let [was, is] = [shown(before), shown(after)];
    if (was === is)
        [was, is] = [JSON.stringify(before), JSON.stringify(after)];
    if (was !== null && is !== null)
        [was, is] = fromFirstDifference(was, is, limit);
    return [was && (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(was, limit), is && (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(is, limit)];
}
function* differingRows(field, before, after, depth) {
    const shortest = Math.min(before.length, after.length);
    let start = 0;
    while (start < shortest && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before[start] ?? null, after[start] ?? null))
        start++;
    let end = 0;
    while (start + end < shortest && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before.at(-1 - end) ?? null, after.at(-1 - end) ?? null))
        end++;
    const [was, is] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
    for (let at = 0; at < Math.max(was.length, is.length); at++) {
        yield* leaves(`${field}[${start + at}]`, was[at] ?? null, is[at] ?? null, depth + 1);
    }
}
function* leaves(field, before, after, depth) {
    if ((0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before, after))
        return;
    if (depth < DEEPEST_FIELD && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(before) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(after)) {
        const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
        for (const name of new Set([...was.keys(), ...is.keys()])) {
            yield* leaves(`${field}.${name}`, was.get(name) ?? null, is.get(name) ?? null, depth + 1);
        }
    }
    else if (depth < DEEPEST_FIELD && isRows(before) && isRows(after))
        yield* differingRows(field, before, after, depth);
    else
        yield [field, before, after];
}
function isRows(value) {
    return Array.isArray(value) && value.some(_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv);
}
function differencesOf(change, most, limit) {
    const first = [];
    let count = 0;
    for (const { field, before = null, after = null, withheld } of change.fields) {
        const found = withheld ? [] : [...leaves(field, before, after, 0)];
        if (found.length === 0 && count++ < most)
            first.push({ field });
        for (const [name, was, is] of found) {
            if (count++ < most)
                first.push({ field: name, values: valuesOf(was, is, limit) });
        }
    }
    return { first, more: count - first.length };
}


/***/ })

};
;