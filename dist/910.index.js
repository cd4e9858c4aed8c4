"use strict";
exports.id = 910;
exports.ids = [910];
exports.modules = {

/***/ 30910:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   audit: function() { return /* binding */ audit; },
/* harmony export */   openSide: function() { return /* binding */ openSide; }
/* harmony export */ });
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(987);
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40798);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(18678);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19901);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51547);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61402);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(5492);







async function openSide(request) {
    const { tree, given, loose } = request;
    const sources = new _source_js__WEBPACK_IMPORTED_MODULE_5__/* .Sources */ .j(loose);
    const policy = await (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .auditPolicy */ .q)(sources, tree, request);
    const history = request.history && loose?.size ? withoutLoose(request.history, loose) : request.history;
    return { side: new _side_js__WEBPACK_IMPORTED_MODULE_4__/* .DocumentSide */ .X({ ...policy, tree, history, sources, given }), policy };
}
async function audit(request) {
    const { given } = request;
    const { side, policy } = await openSide(request);
    const paths = given?.filter((path) => path !== _model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .a) ?? (await side.matchedPaths());
    const documents = await (0,_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .discover */ .k)(side, paths, new Set(given));
    const scope = { mode: 'audit', side, given: given !== undefined, settings: policy.settings };
    const outcomes = await Promise.all([...documents.values()].map((head) => (0,_examine_js__WEBPACK_IMPORTED_MODULE_2__/* .examine */ .sb)({ base: null, head }, scope)));
    if (given?.includes(_model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .a))
        policy.notes.push(`The settings in ${_model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .a} are valid.`);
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
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93957);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(987);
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
        notes: kept.length === 0 ? [] : [`No setting lowers ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(kept)}; ${_model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .a} tries to, with no effect.`],
    };
}
async function auditPolicy(sources, tree, overrides) {
    const file = await (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettings */ .sb)(sources, tree);
    if (file.problems.length > 0)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z(`The settings are broken. ${(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .describeBreakage */ .Cv)(file)}`);
    const policy = policyOf(file.settings, overrides);
    return { ...policy, notes: [...policy.notes, ...(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .idleRoots */ .ac)(file.settings, tree)] };
}
async function changePolicy(sources, trees, overrides) {
    const read = (tree) => (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettings */ .sb)(sources, tree);
    const [target, base, head] = await Promise.all([read(trees.target), read(trees.base), read(trees.head)]);
    const edited = head.source && base.source ? !head.source.sameAs(base.source) : head.source !== base.source;
    const proposed = edited && head.problems.length === 0;
    if (target.problems.length > 0 && !proposed) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z(`The settings on the target branch are broken, and this change does not repair them. ${(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .describeBreakage */ .Cv)(target)}`);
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
    const faults = (file) => ({ path: _model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .a, problems: file.problems });
    const inherited = (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .inheritedAmong */ .n)(faults(head), faults(base));
    return {
        ...policy,
        roots: [...policy.roots, (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(head.settings)],
        baseRoots: [(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(target.settings), (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(base.settings)],
        onceMerged: proposed ? policyOf(head.settings, overrides).search : policy.search,
        outcome: {
            path: _model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .a,
            json: head.source?.json ?? _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_JSON */ .j,
            judged: (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(head.problems, { settings: policy.settings, own: head.problems, inherited, edited }),
        },
    };
}
function noteOnEdit(target, head, isFirst) {
    if (head.source === null) {
        const effect = isFirst || target.problems.length > 0 ? 'govern this run' : 'apply once merged';
        return `This change deletes ${_model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .a}. The defaults ${effect}.`;
    }
    const edits = `This change edits ${_model_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .SETTINGS_PATH */ .a}.`;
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

/***/ 55719:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: function() { return /* binding */ standingRoots; },
/* harmony export */   Cv: function() { return /* binding */ describeBreakage; },
/* harmony export */   RD: function() { return /* binding */ rootsOf; },
/* harmony export */   ac: function() { return /* binding */ idleRoots; },
/* harmony export */   sb: function() { return /* binding */ readSettings; }
/* harmony export */ });
/* harmony import */ var _json_positions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6897);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(987);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);




async function readSettings(sources, tree) {
    if (!sources.has(tree, _model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_PATH */ .a) || tree.kind('.github') !== 'directory') {
        return { source: null, settings: {}, problems: [] };
    }
    const source = await sources.at(tree, _model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_PATH */ .a);
    if (!source.json)
        return { source, settings: {}, problems: source.problems };
    const { value } = source.json;
    const problems = (await __webpack_require__.e(/* import() */ 6749).then(__webpack_require__.bind(__webpack_require__, 86749))).settingsProblems(value);
    return { source, settings: problems.length === 0 ? value : {}, problems };
}
function rootsOf(settings) {
    return new Map(Object.entries(settings.roots ?? {}).map(([document, root]) => [(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tidyPath */ ._L)(document), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .tidyPath */ ._L)(root)]));
}
function idleRoots(settings, tree) {
    const roots = rootsOf(settings);
    const documents = [...roots.keys()].filter((path) => ['missing', 'directory'].includes(tree.kind(path)));
    const folders = [...new Set(roots.values())].filter((path) => tree.kind(path) !== 'directory');
    const note = (paths, what) => {
        const quoted = paths.map((path) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path));
        return paths.length === 0
            ? []
            : [`"roots" in ${_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_PATH */ .a} names ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(quoted)}, but there is no such ${what}`];
    };
    return [
        ...note(documents, "file. Each key is one document's exact path from the repository's top."),
        ...note(folders, "folder. Each root starts from the repository's top."),
    ];
}
function standingRoots(target, head, tree) {
    const proposed = rootsOf(head);
    const standing = [...rootsOf(target)]
        .filter(([document, root]) => root !== (proposed.get(document) ?? ''))
        .filter(([document, root]) => tree.kind(document) === 'file' && tree.kind(root) === 'directory')
        .map(([document, root]) => `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(root || '.')} for ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(document)}`);
    if (standing.length === 0)
        return [];
    return [
        `Until this change is merged, the target's root stands: ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(standing)}. To rewrite a document's paths for a new root, merge the new root first.`,
    ];
}
function describeBreakage({ source, problems }) {
    const [first] = problems;
    if (!first)
        return '';
    const place = first.position ?? (source?.json && (0,_json_positions_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x5)(source.json, [first])[0]);
    const more = problems.length > 1 ? ` (and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(problems.length - 1, 'more error')})` : '';
    return `${_model_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTINGS_PATH */ .a}${place ? `:${place.line}:${place.column}` : ''}: ${first.message}${more}`;
}


/***/ }),

/***/ 61402:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: function() { return /* binding */ DocumentSide; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56916);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(987);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18202);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41705);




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
            .then((paths) => paths.filter((path) => path !== _model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTINGS_PATH */ .a));
        return this.found;
    }
    has(path) {
        return this.setup.sources.has(this.tree, path);
    }
    async read(path, namedAs = null) {
        const source = await this.setup.sources.at(this.tree, path);
        const key = `${(source.format ?? namedAs)?.name} ${path}`;
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.readings, key, () => (0,_reading_js__WEBPACK_IMPORTED_MODULE_1__/* .readingOf */ .M)(source, { path, root: this.rootOf(path), namedAs }, this.settings));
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
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.byFormat, format, () => this.findDocuments(format));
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

/***/ 34428:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: function() { return /* binding */ withLines; },
/* harmony export */   TE: function() { return /* binding */ whyUnsafe; },
/* harmony export */   UO: function() { return /* binding */ isWithin; },
/* harmony export */   _L: function() { return /* binding */ tidyPath; },
/* harmony export */   bV: function() { return /* binding */ fileNameOf; },
/* harmony export */   o1: function() { return /* binding */ resolvePath; },
/* harmony export */   yS: function() { return /* binding */ folderOf; }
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
function isWithin(path, folder) {
    return folder === '' || path === folder || path.startsWith(`${folder}/`);
}
function withLines(path, lines) {
    return lines === null ? path : `${path}:${lines.start}${lines.end === lines.start ? '' : `-${lines.end}`}`;
}


/***/ })

};
;