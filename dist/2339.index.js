"use strict";
exports.id = 2339;
exports.ids = [2339,910];
exports.modules = {

/***/ 30910:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   audit: function() { return /* binding */ audit; },
/* harmony export */   openSide: function() { return /* binding */ openSide; }
/* harmony export */ });
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40798);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18678);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19901);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51547);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(55719);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(61402);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(5492);







async function openSide(request) {
    const { tree, given, loose } = request;
    const sources = new _source_js__WEBPACK_IMPORTED_MODULE_6__/* .Sources */ .j(loose);
    const policy = await (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .auditPolicy */ .q)(sources, tree, request);
    const history = request.history && loose?.size ? withoutLoose(request.history, loose) : request.history;
    return { side: new _side_js__WEBPACK_IMPORTED_MODULE_5__/* .DocumentSide */ .X({ ...policy, tree, history, sources, given }), policy };
}
async function audit(request) {
    const { given } = request;
    const { side, policy } = await openSide(request);
    const paths = given?.filter((path) => path !== _settings_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS_PATH */ .aJ) ?? (await side.matchedPaths());
    const documents = await (0,_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .discover */ .k)(side, paths, new Set(given));
    const scope = { mode: 'audit', side, given: given !== undefined, settings: policy.settings };
    const outcomes = await Promise.all([...documents.values()].map((head) => (0,_examine_js__WEBPACK_IMPORTED_MODULE_2__/* .examine */ .sb)({ base: null, head }, scope)));
    if (given?.includes(_settings_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS_PATH */ .aJ))
        policy.notes.push(`The settings in ${_settings_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SETTINGS_PATH */ .aJ} are valid.`);
    else if (outcomes.length === 0)
        outcomes.push((0,_examine_js__WEBPACK_IMPORTED_MODULE_2__/* .examineSearch */ .sN)(policy.search, scope));
    return (0,_assemble_js__WEBPACK_IMPORTED_MODULE_0__/* .assembleReport */ .x)({ mode: 'audit', base: null, head: side.tree.commit, notes: policy.notes }, outcomes);
}
function withoutLoose(history, loose) {
    return {
        ...history,
        lastChange: async (path, side) => (loose.has(path) ? null : history.lastChange(path, side)),
        lastWritten: async (path, side) => (loose.has(path) ? null : history.lastWritten(path, side)),
    };
}


/***/ }),

/***/ 4453:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ checkRevisions; }
/* harmony export */ });
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40798);
/* harmony import */ var _audit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30910);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18678);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19901);
/* harmony import */ var _pair_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36165);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51547);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61402);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5492);








async function checkRevisions(revisions, options) {
    const { head, base, history } = revisions;
    if (base === null || base.commit === head.commit)
        return (0,_audit_js__WEBPACK_IMPORTED_MODULE_1__.audit)({ ...options, tree: head, history });
    const sources = new _source_js__WEBPACK_IMPORTED_MODULE_7__/* .Sources */ .j();
    const policy = await (0,_policy_js__WEBPACK_IMPORTED_MODULE_5__/* .changePolicy */ .V)(sources, { target: revisions.target ?? base, base, head }, options);
    async function discovered(tree, roots) {
        const side = new _side_js__WEBPACK_IMPORTED_MODULE_6__/* .DocumentSide */ .X({ ...policy, tree, history, sources, roots });
        return { side, documents: await (0,_discover_js__WEBPACK_IMPORTED_MODULE_2__/* .discover */ .k)(side, await side.matchedPaths()) };
    }
    const [before, after] = await Promise.all([discovered(base, policy.baseRoots), discovered(head, policy.roots)]);
    const { pairs, deleted } = await (0,_pair_js__WEBPACK_IMPORTED_MODULE_4__/* .pairDocuments */ .V)(before, after, policy.onceMerged);
    const sides = { base: before.side, head: after.side };
    const scope = { mode: 'change', sides, now: options.now, settings: policy.settings };
    const outcomes = await Promise.all([
        ...pairs.map((pair) => (0,_examine_js__WEBPACK_IMPORTED_MODULE_3__/* .examine */ .sb)(pair, scope)),
        ...deleted.map((reading) => (0,_examine_js__WEBPACK_IMPORTED_MODULE_3__/* .examineDeleted */ .Pr)(reading, sides)),
    ]);
    if (outcomes.length === 0)
        outcomes.push((0,_examine_js__WEBPACK_IMPORTED_MODULE_3__/* .examineSearch */ .sN)(policy.search, scope));
    outcomes.push(policy.outcome);
    return (0,_assemble_js__WEBPACK_IMPORTED_MODULE_0__/* .assembleReport */ .x)({ mode: 'change', base: base.commit, head: head.commit, notes: policy.notes }, outcomes);
}


/***/ }),

/***/ 18678:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: function() { return /* binding */ discover; }
/* harmony export */ });
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41705);

async function discover(side, paths, kept = new Set()) {
    const found = new Map();
    const onlyAsBrokenExample = new Map();
    let fresh = await Promise.all(paths.map((path) => side.read(path)));
    while (fresh.length > 0) {
        for (const reading of fresh)
            found.set(reading.path, reading);
        const wanted = new Map();
        for (const named of (await Promise.all(fresh.map((reading) => namedBy(reading, side)))).flat()) {
            const { path, meantToBeInvalid = false } = named;
            onlyAsBrokenExample.set(path, meantToBeInvalid && onlyAsBrokenExample.get(path) !== false);
            const known = found.get(path);
            if ((known ? (0,_reading_js__WEBPACK_IMPORTED_MODULE_0__/* .isStray */ .o)(known) : side.has(path)) && !wanted.has(path))
                wanted.set(path, named);
        }
        fresh = await Promise.all([...wanted.values()].map(({ path, format }) => side.read(path, format)));
    }
    for (const [path, isExample] of onlyAsBrokenExample)
        if (isExample && !kept.has(path))
            found.delete(path);
    return found;
}
async function namedBy({ format, doc }, side) {
    return (format && doc && (await format.reader()).names?.(doc, side)) || [];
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

/***/ 18202:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: function() { return /* binding */ pathsFound; },
/* harmony export */   s: function() { return /* binding */ DEFAULT_PATTERNS; }
/* harmony export */ });
/* harmony import */ var _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38024);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93957);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);




const DEFAULT_PATTERNS = _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h.flatMap((format) => format.patterns);
async function pathsFound(paths, search) {
    const lowerCase = paths.map((path) => path.toLowerCase());
    const selected = (await Promise.all(search.lists.map((list) => selectedBy(list, lowerCase)))).flat();
    const excluded = await matchingAny([...search.exclude, ...search.exclude.map((folder) => `${folder}/**`)], selected);
    const found = new Set(selected.filter((path) => !excluded.has(path) && !/(?:^|\/)node_modules\//.test(path)));
    return paths.filter((_, index) => found.has(lowerCase[index] ?? ''));
}
async function selectedBy(list, paths) {
    const selected = [
        ...(await matchingAny(list.filter((pattern) => !pattern.startsWith('!')), paths)),
    ];
    const negated = list.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    const dropped = await matchingAny(negated, selected);
    return selected.filter((path) => !dropped.has(path));
}
async function matchingAny(patterns, paths) {
    return new Set((await Promise.all(patterns.map((pattern) => matching(pattern, paths)))).flat());
}
async function matching(written, paths) {
    const pattern = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tidyPath */ ._L)(written.replace(/^\/+/, '')).toLowerCase();
    const literals = pattern.split(/[*?[\]{}()!+@]/).map((literal) => literal.replace(/^\//, ''));
    const [start = '', end = ''] = [literals[0], literals.at(-1)];
    const required = /[[{(]/.test(pattern) ? [] : literals.filter((literal) => literal.length > 1);
    const near = paths.filter((path) => path.endsWith(end) && path.startsWith(start) && required.every((literal) => path.includes(literal)));
    const isSettled = /^(?:.*\/)?$/.test(start) && !end.includes('/') && pattern === `${start}**/*${end}`;
    if (isSettled || near.length === 0)
        return near;
    const { Minimatch } = await __webpack_require__.e(/* import() */ 100).then(__webpack_require__.bind(__webpack_require__, 90100));
    try {
        const glob = new Minimatch(pattern, { dot: true, nocomment: true, nonegate: true, platform: 'linux' });
        return near.filter((path) => path === pattern || glob.match(path));
    }
    catch {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`The pattern ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(written)} is too long or too intricate to match. Simplify it in "files" or "exclude".`);
    }
}


/***/ }),

/***/ 51547:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ changePolicy; },
/* harmony export */   q: function() { return /* binding */ auditPolicy; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76342);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40649);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18202);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19290);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(55719);







function policyOf(file, overrides, addedFiles) {
    const written = new Set([file.files ?? _patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_PATTERNS */ .s, addedFiles ?? []]);
    const lists = overrides.files?.length ? [overrides.files] : [...written];
    const kept = Object.entries(file.rules ?? {})
        .filter(([name, level]) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .ruleNamed */ .QZ)(name).fixed && level !== 'error')
        .map(([name]) => name);
    return {
        settings: { ...file, fail_on: overrides.failOn ?? file.fail_on },
        search: { lists, exclude: file.exclude ?? [] },
        roots: [(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(file)],
        notes: kept.length === 0 ? [] : [`No setting lowers ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(kept)}; ${_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_PATH */ .aJ} tries to, with no effect.`],
    };
}
async function auditPolicy(sources, tree, overrides) {
    const file = await (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettings */ .sb)(sources, tree);
    if (file.problems.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`The settings are broken. ${(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .describeBreakage */ .Cv)(file)}`);
    const policy = policyOf(file.settings, overrides);
    return { ...policy, notes: [...policy.notes, ...(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .idleRoots */ .ac)(file.settings, tree)] };
}
async function changePolicy(sources, trees, overrides) {
    const read = (tree) => (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettings */ .sb)(sources, tree);
    const [target, base, head] = await Promise.all([read(trees.target), read(trees.base), read(trees.head)]);
    const edited = head.source && base.source ? !head.source.sameAs(base.source) : head.source !== base.source;
    const proposed = edited && head.problems.length === 0;
    if (target.problems.length > 0 && !proposed) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`The settings on the target branch are broken, and this change does not repair them. ${(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .describeBreakage */ .Cv)(target)}`);
    }
    let policy = policyOf(target.settings, overrides, proposed ? (head.settings.files ?? _patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_PATTERNS */ .s) : null);
    if (proposed) {
        const { search } = policyOf(target.settings, overrides);
        const isFirst = !(await hasDocuments(sources, trees.base, search)) && !(await hasDocuments(sources, trees.target, search));
        if (isFirst)
            policy = policyOf(head.settings, overrides);
        policy.notes.push(noteOnEdit(target, head, isFirst));
        if (!isFirst)
            policy.notes.push(...(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .standingRoots */ .AI)(target.settings, head.settings, trees.head));
    }
    policy.notes.push(...(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .idleRoots */ .ac)(head.settings, trees.head));
    const faults = (file) => ({ path: _settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_PATH */ .aJ, problems: file.problems });
    const inherited = (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .inheritedAmong */ .n)(faults(head), faults(base));
    return {
        ...policy,
        roots: [...policy.roots, (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(head.settings)],
        baseRoots: [(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(target.settings), (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(base.settings)],
        onceMerged: proposed ? policyOf(head.settings, overrides).search : policy.search,
        outcome: {
            path: _settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_PATH */ .aJ,
            json: head.source?.json ?? _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_JSON */ .j,
            judged: (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(head.problems, { settings: policy.settings, own: head.problems, inherited, edited }),
        },
    };
}
function noteOnEdit(target, head, isFirst) {
    if (head.source === null) {
        const effect = isFirst || target.problems.length > 0 ? 'govern this run' : 'apply once merged';
        return `This change deletes ${_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_PATH */ .aJ}. The defaults ${effect}.`;
    }
    const edits = `This change edits ${_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_PATH */ .aJ}.`;
    if (isFirst)
        return `${edits} The base has no documents yet, so the new settings govern this run.`;
    const meanwhile = target.problems.length > 0 ? " The target's file is broken, so the defaults govern this run." : '';
    return `${edits} Its "files" and "roots" are added now; the rest applies once merged.${meanwhile}`;
}
async function hasDocuments(sources, tree, search) {
    const paths = await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsFound */ .H)(await tree.paths(), search);
    const found = await Promise.all(paths.map((path) => sources.at(tree, path)));
    return found.some((source) => !source.isUnrecognised);
}


/***/ }),

/***/ 61402:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ DocumentSide; }
/* harmony export */ });
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18202);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41705);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55719);



class DocumentSide {
    setup;
    tree;
    history;
    settings;
    readings = new Map();
    byFormat = new Map();
    found;
    constructor(setup) {
        this.setup = setup;
        this.tree = setup.tree;
        this.history = setup.history;
        this.settings = setup.settings;
    }
    matchedPaths() {
        this.found ??= this.tree
            .paths()
            .then((paths) => (0,_patterns_js__WEBPACK_IMPORTED_MODULE_0__/* .pathsFound */ .H)(paths, this.setup.search))
            .then((paths) => paths.filter((path) => path !== _settings_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_PATH */ .aJ));
        return this.found;
    }
    has(path) {
        return this.setup.sources.has(this.tree, path);
    }
    async read(path, namedAs = null) {
        const source = await this.setup.sources.at(this.tree, path);
        const key = `${(source.format ?? namedAs)?.name} ${path}`;
        const reading = this.readings.get(key) ?? (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .readingOf */ .M)(source, { path, root: this.rootOf(path), namedAs }, this.settings);
        this.readings.set(key, reading);
        return reading;
    }
    async load(path, format) {
        if (!this.has(path))
            return { unusable: 'does not exist', cause: 'missing' };
        const { doc, refusal, format: actual } = await this.read(path, format);
        if (actual !== format)
            return { unusable: `is in the format ${actual?.name}, not ${format.name}`, cause: 'other-format' };
        return doc && !refusal ? doc : { unusable: `is refused (${refusal?.rule})`, cause: 'refused' };
    }
    documents(format) {
        const documents = this.byFormat.get(format) ?? this.findDocuments(format);
        this.byFormat.set(format, documents);
        return documents;
    }
    async findDocuments(format) {
        const paths = [...new Set([...(await this.matchedPaths()), ...(this.setup.given ?? [])])].sort();
        const readings = await Promise.all(paths.map(async (path) => (await this.setup.sources.at(this.tree, path)).format === format ? this.read(path) : null));
        return readings.flatMap((reading) => reading?.doc ?? []);
    }
    rootOf(path) {
        const roots = this.setup.roots.flatMap((table) => table.get(path) ?? []);
        return roots.find((root) => root === '' || this.tree.kind(root) === 'directory') ?? roots[0] ?? '';
    }
}


/***/ }),

/***/ 62634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ groupBy; }
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key === null || key === undefined)
            continue;
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}


/***/ }),

/***/ 54837:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: function() { return /* binding */ Fetcher; }
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93957);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1648);
/* harmony import */ var _sharing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(67889);




const PATIENCE = { deadlineMs: 300_000, pausesMs: [200, 1000] };
const SETTINGS = [
    ['protocol.version', '2'],
    ['fetch.negotiationAlgorithm', 'noop'],
    ['fetch.writeCommitGraph', 'false'],
    ['gc.auto', '0'],
    ['maintenance.auto', 'false'],
    ['http.lowSpeedLimit', '1000'],
    ['http.lowSpeedTime', '60'],
];
const OPTIONS = ['--quiet', '--no-tags', '--no-write-fetch-head', '--recurse-submodules=no', '--filter=blob:none'];
const NOT_OUR_REF = /not our ref ([0-9a-f]+)/;
class Fetcher {
    source;
    patience;
    betweenFetches = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_2__/* .takingTurns */ .L)(1);
    running = null;
    failure = null;
    constructor(source, patience = PATIENCE) {
        this.source = source;
        this.patience = patience;
    }
    commits(ids, depth) {
        return this.betweenFetches(async () => {
            const wanted = new Set(ids);
            while (wanted.size > 0) {
                const unknown = await this.fetch([...wanted], [`--depth=${depth}`]);
                if (unknown === null)
                    return;
                if (!wanted.delete(unknown))
                    throw this.fail(`it lacks the object ${unknown}`);
            }
        });
    }
    objects(ids) {
        return this.betweenFetches(async () => {
            const unknown = await this.fetch(ids, []);
            if (unknown !== null)
                throw this.fail(`it lacks the object ${unknown}`);
        });
    }
    close() {
        this.fail('the repository was closed');
        this.running?.abort();
        return this.betweenFetches(async () => { });
    }
    async fetch(ids, options) {
        for (let attempt = 0; this.failure === null; attempt++) {
            const { status, stderr } = await this.attempt(ids, options);
            if (status === 0)
                return null;
            const unknown = NOT_OUR_REF.exec(stderr)?.[1];
            if (unknown !== undefined)
                return unknown;
            const waitMs = this.patience.pausesMs[attempt];
            if (status === null)
                this.fail(`the fetch did not finish within ${this.patience.deadlineMs / 1000} s`);
            else if (waitMs === undefined)
                this.fail(this.reasonIn(stderr));
            else
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(waitMs);
        }
        throw this.failure;
    }
    async attempt(ids, options) {
        const { place, remote, settings } = this.source;
        const env = { ...place.env, ...asEnvironment([...SETTINGS, ...settings]) };
        const running = new AbortController();
        this.running = running;
        const deadline = setTimeout(() => running.abort(), this.patience.deadlineMs);
        try {
            const args = ['fetch', ...OPTIONS, ...options, '--stdin', '--', remote];
            return await (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)({ cwd: place.cwd, env }, args, (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .asInput */ .lv)(ids), running.signal);
        }
        finally {
            clearTimeout(deadline);
        }
    }
    reasonIn(stderr) {
        if (stderr.includes('could not read Username'))
            return 'the server refused the credentials';
        return (0,_process_js__WEBPACK_IMPORTED_MODULE_1__/* .complaintIn */ .JI)(this.source.secrets.reduce((text, secret) => text.replaceAll(secret, '[redacted]'), stderr));
    }
    fail(reason) {
        this.failure ??= new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`Cannot fetch from the repository's server: ${reason.replace(/\.$/, '')}. ` +
            'Check that it can be reached and that the credentials may read its contents, then run the check again.');
        return this.failure;
    }
}
function asEnvironment(settings) {
    const inherited = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const entries = settings.flatMap(([name, value], index) => [
        [`GIT_CONFIG_KEY_${inherited + index}`, name],
        [`GIT_CONFIG_VALUE_${inherited + index}`, value],
    ]);
    return { ...Object.fromEntries(entries), GIT_CONFIG_COUNT: String(inherited + settings.length) };
}


/***/ }),

/***/ 76059:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L$: function() { return /* binding */ scratchRepository; },
/* harmony export */   O: function() { return /* binding */ borrowing; },
/* harmony export */   WK: function() { return /* binding */ offline; },
/* harmony export */   ZF: function() { return /* binding */ closeScratch; },
/* harmony export */   bA: function() { return /* binding */ diffCopies; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32682);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1648);






function makeScratch(parent) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(parent), 'evidence-check-'));
    }
    catch (error) {
        const { code } = error;
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`Cannot make a temporary folder in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(parent)} (${code}). Check that you may write there.`);
    }
}
function removeScratch(dir) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(dir, { recursive: true, force: true, maxRetries: 3 });
}
async function scratchRepository(parent, objectFormat) {
    const cwd = makeScratch(parent);
    const place = { cwd, env: { GIT_DIR: cwd } };
    try {
        await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .git */ .$Y)(place, ['init', '--quiet', '--bare', '--template=', `--object-format=${objectFormat}`]);
        return place;
    }
    catch (error) {
        removeScratch(cwd);
        throw error;
    }
}
async function closeScratch(scratch, users) {
    await Promise.allSettled(users.map((user) => user.close()));
    removeScratch(scratch.cwd);
}
function borrowing(place, objectsDir) {
    const entry = objectsDir.includes(node_path__WEBPACK_IMPORTED_MODULE_2__.delimiter) ? `"${objectsDir.replace(/["\\]/g, '\\$&')}"` : objectsDir;
    return { cwd: place.cwd, env: { ...place.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: entry } };
}
function offline({ cwd, env }) {
    return { cwd, env: { ...env, GIT_ALLOW_PROTOCOL: 'none' } };
}
async function diffCopies(options, fill) {
    const cwd = makeScratch((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)());
    try {
        for (const side of ['a', 'b'])
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, side));
        await fill((side, name, content) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, side, name), content));
        const nowhere = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(cwd, 'none');
        const env = {
            GIT_DIR: nowhere,
            GIT_CONFIG_GLOBAL: nowhere,
            XDG_CONFIG_HOME: nowhere,
            GIT_CONFIG_NOSYSTEM: '1',
            GIT_ATTR_NOSYSTEM: '1',
            GIT_CONFIG_COUNT: '0',
            GIT_CONFIG_PARAMETERS: '',
        };
        const args = ['diff', '--no-index', '--no-color', '--no-ext-diff', '--no-textconv', ...options, '--', 'a', 'b'];
        const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .tryGit */ .Ii)({ cwd, env }, args);
        if (status !== 0 && (status !== 1 || stdout.length === 0))
            throw (0,_process_js__WEBPACK_IMPORTED_MODULE_4__/* .gitFailed */ .gk)(args, stderr);
        return stdout;
    }
    finally {
        removeScratch(cwd);
    }
}


/***/ }),

/***/ 92339:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: function() { return /* binding */ checkOnGitHub; },
  q: function() { return /* binding */ reasonFor; }
});

// EXTERNAL MODULE: ./.compiled/check/check.js
var check = __webpack_require__(4453);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/git/commits.js
var commits = __webpack_require__(23967);
// EXTERNAL MODULE: ./.compiled/git/fetch.js
var fetch = __webpack_require__(54837);
// EXTERNAL MODULE: ./.compiled/git/history.js
var git_history = __webpack_require__(9657);
// EXTERNAL MODULE: ./.compiled/git/layout.js
var layout = __webpack_require__(61015);
// EXTERNAL MODULE: ./.compiled/git/objects.js + 1 modules
var git_objects = __webpack_require__(36743);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/git/last-change.js
var last_change = __webpack_require__(67150);
// EXTERNAL MODULE: ./.compiled/git/scratch.js
var git_scratch = __webpack_require__(76059);
// EXTERNAL MODULE: ./.compiled/git/sharing.js
var sharing = __webpack_require__(67889);
;// CONCATENATED MODULE: ./.compiled/git/remote-lookups.js






const MANY_QUESTIONS = 5;
const RECENT_COMMITS = 100;
class RemoteLookups {
    sources;
    fullCommitId = (0,sharing/* batched */.Q)((abbreviations) => this.fullCommitIds(abbreviations));
    lastChange = (0,sharing/* batched */.Q)((files) => this.lastChanges(files));
    inTurn = (0,sharing/* takingTurns */.L)(git_history/* LOOKUPS_AT_ONCE */.A);
    tips = new Set();
    questions = 0;
    deepened = null;
    constructor(sources) {
        this.sources = sources;
    }
    lookBackFrom(ids) {
        for (const id of ids)
            this.tips.add(id);
    }
    async fullCommitIds(abbreviations) {
        const { host, objects } = this.sources;
        await this.deepenFor(abbreviations.length);
        const answers = new Map();
        await fill(answers, abbreviations, async (digits) => (await objects.commit(digits))?.id);
        await fill(answers, abbreviations, (digits) => this.inTurn(() => host.fullCommitId(digits)));
        return (digits) => answers.get(digits) ?? null;
    }
    async lastChanges(files) {
        const { host, workspace, scratch, fetcher } = this.sources;
        const answers = new Map();
        if (workspace !== null)
            await this.walk(workspace.place, workspace.shallowCommits, files, answers);
        if (await this.deepenFor(files.length - answers.size)) {
            await fetcher.betweenFetches(() => this.walk(scratch, (0,layout/* shallowCommitsIn */.E3)(scratch.cwd), files, answers));
        }
        await fill(answers, files, ({ path, from }) => this.inTurn(() => host.lastChange(path, from)));
        return (file) => answers.get(file) ?? null;
    }
    async deepenFor(questions) {
        this.questions += questions;
        if (this.questions < MANY_QUESTIONS)
            return false;
        this.deepened ??= this.sources.fetcher.commits([...this.tips], RECENT_COMMITS);
        await this.deepened;
        return true;
    }
    async walk(place, shallowCommits, files, answers) {
        const open = files.filter((file) => !answers.has(file));
        for (const [from, group] of (0,groups/* groupBy */.$)(open, (file) => file.from)) {
            const paths = group.map((file) => file.path);
            const ids = await (0,last_change/* lastChanges */.O)((0,git_scratch/* offline */.WK)(place), from, paths, this.inTurn).catch(() => null);
            for (const file of group) {
                const id = ids?.get(file.path);
                if (id !== undefined && !shallowCommits.has(id))
                    answers.set(file, id);
            }
        }
    }
}
async function fill(answers, questions, ask) {
    const open = questions.filter((question) => !answers.has(question));
    await Promise.all(open.map(async (question) => {
        const answer = await ask(question);
        if (answer !== undefined)
            answers.set(question, answer);
    }));
}

;// CONCATENATED MODULE: ./.compiled/git/remote.js










async function openRemote(options) {
    const workspace = options.workspace === null ? null : await (0,layout/* findLayout */.w5)(options.workspace).catch(() => null);
    const objectFormat = workspace?.objectFormat ?? 'sha1';
    const fullId = (0,layout/* idPatternOf */.r4)(objectFormat);
    const scratch = await (0,git_scratch/* scratchRepository */.L$)(options.scratchParent, objectFormat);
    const fetcher = new fetch/* Fetcher */.e(sourceOf(scratch, options));
    const reading = workspace === null ? scratch : (0,git_scratch/* borrowing */.O)(scratch, workspace.objectsDir);
    const objects = new git_objects/* ObjectStore */.L(reading, (ids) => fetcher.objects(ids));
    const atHand = (0,commits/* commitFinder */.o)(objects);
    const lookups = new RemoteLookups({ host: options.host, workspace, scratch, fetcher, objects });
    const fetchCommit = (0,sharing/* batched */.Q)(async (ids) => {
        const found = await Promise.all(ids.map((id) => objects.commit(id)));
        await fetcher.commits(ids.filter((_, index) => found[index] === null), 1);
        return () => { };
    });
    async function commit(digits) {
        const known = await atHand(digits);
        if (known !== null)
            return known;
        const id = fullId.test(digits) ? digits : await lookups.fullCommitId(digits);
        if (id === null || !fullId.test(id) || !id.startsWith(digits))
            return null;
        await fetchCommit(id);
        return atHand(id);
    }
    async function required(id) {
        const snapshot = await history.commit(id);
        if (snapshot?.commit)
            return snapshot;
        throw new errors/* CannotRun */.z(`The server has no commit ${(0,phrases/* quote */.hD)(id)}. If a force-push removed it, check the newer commit.`);
    }
    async function lastChange(path, side) {
        const id = side.commit === null ? null : await lookups.lastChange({ path, from: side.commit });
        return id === null ? null : required(id);
    }
    const history = (0,git_history/* historyOf */.o)({ objects, commit, lastChange });
    return {
        history,
        async commits(fullIds) {
            const snapshots = await Promise.all(fullIds.map(required));
            lookups.lookBackFrom(fullIds);
            return snapshots;
        },
        close: () => (0,git_scratch/* closeScratch */.ZF)(scratch, [fetcher, objects]),
    };
}
function sourceOf(scratch, { url, token }) {
    const credentials = Buffer.from(`x-access-token:${token}`).toString('base64');
    const header = `http.${url}.extraHeader`;
    return {
        place: { cwd: scratch.cwd, env: { ...scratch.env, GIT_ASKPASS: '', SSH_ASKPASS: '' } },
        remote: 'origin',
        settings: [
            ['remote.origin.url', url],
            ['remote.origin.promisor', 'true'],
            ['remote.origin.partialCloneFilter', 'blob:none'],
            ['credential.helper', ''],
            [header, ''],
            [header, token === '' ? '' : `Authorization: Basic ${credentials}`],
        ],
        secrets: token === '' ? [] : [credentials, token],
    };
}

// EXTERNAL MODULE: ./.compiled/github/check-run.js
var check_run = __webpack_require__(85136);
// EXTERNAL MODULE: ./.compiled/github/commits.js
var github_commits = __webpack_require__(46298);
// EXTERNAL MODULE: ./.compiled/github/failure.js
var failure = __webpack_require__(65062);
// EXTERNAL MODULE: ./.compiled/github/publish.js + 3 modules
var publish = __webpack_require__(24724);
// EXTERNAL MODULE: ./.compiled/github/revisions.js
var github_revisions = __webpack_require__(25382);
;// CONCATENATED MODULE: ./.compiled/github/check.js









const MAX_REASON_LENGTH = 2000;
async function checkOnGitHub(api, job, keep = () => { }) {
    let started = job.run ?? (await tryToStart(api, job, false));
    let result;
    try {
        const report = await readAndCheck(api, job);
        keep(report);
        result = { report };
    }
    catch (error) {
        result = { failure: reasonFor(error, job.token) };
    }
    if ('error' in started && started.error instanceof failure/* RequestFailure */.e6 && started.error.kind !== 'refused') {
        started = await tryToStart(api, job, true);
    }
    if (job.run !== undefined)
        started = await (0,check_run/* readCheckRun */.Qj)(api, job.run).then(check_run/* checkRunOf */.Ru, () => started);
    const publication = await (0,publish/* publish */.mk)(api, started, result, job);
    if (job.commentOn !== undefined) {
        await (0,publish/* publishComment */.p8)(api, { pullRequest: job.commentOn, checkName: job.name }, result, job, publication);
    }
    return { result, ...publication };
}
function tryToStart(api, job, adopt) {
    return (0,check_run/* startCheckRun */.aF)(api, job, { adopt }).catch((error) => ({ error }));
}
async function readAndCheck(api, job) {
    const remote = await openRemote({
        url: job.repositoryUrl,
        token: job.token,
        workspace: job.workspace,
        scratchParent: job.scratchParent,
        host: { fullCommitId: (id) => (0,github_commits/* commitOf */.D3)(api, id), lastChange: (path, from) => (0,github_commits/* lastChange */.$r)(api, path, from) },
    });
    try {
        const revisions = await (0,github_revisions/* findRevisions */.Q)(api, remote, job, job.advice);
        return await (0,check/* checkRevisions */.T)(revisions, { files: job.files, failOn: job.failOn, now: new Date() });
    }
    finally {
        await remote.close();
    }
}
function reasonFor(error, token) {
    const reason = error instanceof errors/* CannotRun */.z ? error.message : `The check stopped unexpectedly: ${(0,errors/* messageOf */.b)(error)}`;
    return (0,phrases/* safeText */.Hk)(token === '' ? reason : reason.replaceAll(token, '[redacted]'), MAX_REASON_LENGTH);
}


/***/ }),

/***/ 25382:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: function() { return /* binding */ findRevisions; },
/* harmony export */   t: function() { return /* binding */ namedCommit; }
/* harmony export */ });
/* harmony import */ var _git_layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61015);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1648);
/* harmony import */ var _git_scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76059);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32682);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46298);






async function namedCommit(api, role, name) {
    const branch = name.match(/^(?:refs\/remotes\/)?origin\/(.+)/)?.[1];
    const id = (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .commitOf */ .D3)(api, name)) ?? (branch === undefined ? null : await (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .branchTip */ .ux)(api, branch));
    if (id !== null)
        return id;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The ${role} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} is no branch, tag or commit of ${api.name.owner}/${api.name.repo} that this token can read. Correct it, or push it first.`);
}
async function findRevisions(api, remote, subject, advice) {
    const { head: headId, against } = subject;
    const ids = await baseAndTarget(api, subject, advice);
    const wanted = ids === null || ids.base === headId ? [headId] : [headId, ids.base, ids.target];
    const [head, base = null, target = null] = await remote.commits(wanted).catch(async (error) => {
        throw against.kind === 'commit' && (await isGone(remote, against.id)) ? baseIsGone(against.id, advice) : error;
    });
    if (head === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The head commit ${headId} could not be read. Run the check again.`);
    return { head, base, target, history: remote.history };
}
async function baseAndTarget(api, { head, against, workspace }, advice) {
    if (against.kind === 'nothing')
        return null;
    if (against.kind === 'commit')
        return { base: against.id, target: against.id };
    const { kind, name } = against;
    const target = kind === 'branch' ? await (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .branchTip */ .ux)(api, name) : await namedCommit(api, 'base', name);
    if (target === null) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The target branch ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} was not found. Choose another target for the pull request, or see that the check has the permission contents: read.`);
    }
    const mergeBaseWith = async (tip) => (await mergeBaseInClone(workspace, tip, head)) ?? (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeBase */ .wu)(api, tip, head, advice.tooLargeToCompare);
    const base = await mergeBaseWith(target);
    if (base === null) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`GitHub finds no merge base of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} and ${head}. Rebase the change onto that branch.`);
    }
    const beforeMerge = base === head && against.kind === 'branch' ? against.tipAtEvent : undefined;
    return { base: beforeMerge === undefined ? base : ((await mergeBaseWith(beforeMerge)) ?? base), target };
}
async function mergeBaseInClone(dir, target, head) {
    const clone = dir === null ? null : await (0,_git_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .findLayout */ .w5)(dir).catch(() => null);
    if (clone === null || clone.shallowCommits.size > 0)
        return null;
    const { status, stdout } = await (0,_git_process_js__WEBPACK_IMPORTED_MODULE_1__/* .tryGit */ .Ii)((0,_git_scratch_js__WEBPACK_IMPORTED_MODULE_2__/* .offline */ .WK)(clone.place), ['merge-base', target, head]);
    return status === 0 ? stdout.toString().trim() : null;
}
async function isGone(remote, id) {
    return (await remote.history.commit(id).catch(() => undefined)) === null;
}
function baseIsGone(id, advice) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The base commit ${id} is no longer in the repository, as can happen after a force-push, so what changed is not known. ${advice.baseIsGone}`);
}


/***/ })

};
;