"use strict";
exports.id = 6412;
exports.ids = [6412,9314];
exports.modules = {

/***/ 67531:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b6: function() { return /* binding */ aligned; },
/* harmony export */   g$: function() { return /* binding */ printable; },
/* harmony export */   gu: function() { return /* binding */ indented; },
/* harmony export */   uo: function() { return /* binding */ capped; }
/* harmony export */ });
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62207);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);


const LONGEST_LINE = 20_000;
function printable(lines) {
    return lines.map((line) => `${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)(line, LONGEST_LINE))}\n`).join('');
}
function capped(lines, most) {
    return lines.length <= most ? [...lines] : [...lines.slice(0, most), `… and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(lines.length - most)} more`];
}
const indented = (lines) => lines.map((line) => line && `  ${line}`);
function aligned(rows, textColumns = Infinity) {
    const widths = [];
    for (const row of rows)
        for (const [at, cell] of row.entries())
            widths[at] = Math.max(widths[at] ?? 0, cell.length);
    const padded = (cell, at) => at < textColumns ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
    return rows.map((row) => row.map(padded).join('  ').trimEnd());
}


/***/ }),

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

/***/ 7757:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: function() { return /* binding */ readCited; }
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

/***/ 49960:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var lines = __webpack_require__(67531);
;// CONCATENATED MODULE: ./.compiled/authoring/workflow.js
const WORKFLOW_PATH = '.github/workflows/evidence-check.yml';
const PLACEHOLDER_ACTION = 'OWNER/evidence-check@v1';
const isActionName = (name) => /^(?:\w[\w.-]*\/[\w./-]+@[\w./+-]+|\.\/[\w./-]*)$/.test(name);
const runsTheAction = (workflow) => /^[ \t-]*uses:[ \t]*["']?[\w.-]+\/evidence-check@/m.test(workflow);
function workflowFor(action) {
    const checkout = action.startsWith('./')
        ? '      - uses: actions/checkout@v5\n        with:\n          persist-credentials: false\n'
        : '';
    return `name: Evidence Check

# No \`paths:\` filter: an edit to any file can make a citation stale.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited]
  merge_group:

permissions:
  contents: read
  checks: write

jobs:
  evidence:
    runs-on: ubuntu-latest
    steps:
${checkout}      - uses: ${action}
`;
}
function nextSteps(needsOwner, hasDocuments) {
    const steps = [
        needsOwner && `In ${WORKFLOW_PATH}, replace OWNER with the account that hosts the Action.`,
        !hasDocuments &&
            'Give your coding agent the output of `evidence-check prompt package` to describe the system, or of `evidence-check prompt findings` to audit it.',
        'Run `evidence-check check` to see what a pull request will show.',
        'Commit, and open a pull request. To make the check binding, require "Evidence Check" in the branch\'s rules.',
    ];
    return ['Next:', ...steps.filter(Boolean).map((step, index) => `  ${index + 1}. ${step}`)];
}

// EXTERNAL MODULE: ./.compiled/check/audit.js
var audit = __webpack_require__(30910);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/cli/workspace.js
var workspace = __webpack_require__(89314);
;// CONCATENATED MODULE: ./.compiled/cli/commands/init.js










const run = (args, terminal) => (0,workspace.inWorkspace)(terminal, async (workspace) => {
    const action = args.value('action') ?? PLACEHOLDER_ACTION;
    if (!isActionName(action)) {
        throw new errors/* CannotRun */.z(`--action takes OWNER/REPO@REF, such as acme/evidence-check@v1, not ${(0,phrases/* quote */.hD)(action)}.`);
    }
    const hasDocuments = (await (await (0,audit.openSide)(workspace)).side.matchedPaths()).length > 0;
    const other = await otherWorkflow(workspace);
    const kept = other ? `${other} already runs the Action` : `${WORKFLOW_PATH} already exists`;
    const isNew = !other && create(workspace, workflowFor(action));
    terminal.print((0,lines/* printable */.g$)([
        isNew ? `Wrote ${WORKFLOW_PATH}.` : `${kept}, and is left as it is.`,
        ...(workspace.repository
            ? []
            : ['This folder is in no git repository. The workflow belongs at the root of one.']),
        '',
        ...nextSteps(isNew && action === PLACEHOLDER_ACTION, hasDocuments),
    ]));
    return 0;
});
async function otherWorkflow({ tree }) {
    const isOther = (path) => path !== WORKFLOW_PATH && (0,paths/* folderOf */.yS)(path) === (0,paths/* folderOf */.yS)(WORKFLOW_PATH) && /\.ya?ml$/.test(path);
    for (const path of (await tree.paths()).filter(isOther)) {
        const file = await (0,cited_file/* readCited */.q)(tree, path);
        if ('text' in file && runsTheAction(file.text))
            return path;
    }
    return null;
}
function create({ root, tree }, workflow) {
    if (tree.kind((0,paths/* folderOf */.yS)(WORKFLOW_PATH)) === 'symlink') {
        throw new errors/* CannotRun */.z(`${(0,paths/* folderOf */.yS)(WORKFLOW_PATH)} is a symlink or lies below one, and GitHub follows none. Make it a folder.`);
    }
    if (tree.kind(WORKFLOW_PATH) !== 'missing')
        return false;
    const file = (0,external_node_path_.join)(root, WORKFLOW_PATH);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, workflow, { flag: 'wx' });
        return true;
    }
    catch (error) {
        throw new errors/* CannotRun */.z(`Cannot write ${WORKFLOW_PATH}: ${(0,errors/* messageOf */.b)(error)}`);
    }
}


/***/ }),

/***/ 89314:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   asMeant: function() { return /* binding */ asMeant; },
/* harmony export */   exists: function() { return /* binding */ exists; },
/* harmony export */   givenFiles: function() { return /* binding */ givenFiles; },
/* harmony export */   inWorkspace: function() { return /* binding */ inWorkspace; },
/* harmony export */   pathInWorkspace: function() { return /* binding */ pathInWorkspace; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20689);
/* harmony import */ var _git_local_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97335);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61920);





async function inWorkspace(terminal, work) {
    const repository = await (0,_git_local_js__WEBPACK_IMPORTED_MODULE_3__/* .openRepository */ .h)(terminal.cwd);
    const root = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(repository?.root ?? terminal.cwd);
    try {
        const tree = repository?.workTree ?? (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_2__/* .folderSnapshot */ .D)(root);
        return await work({ root, tree, history: repository?.history ?? null, repository });
    }
    finally {
        await repository?.close();
    }
}
function exists(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file) !== undefined;
    }
    catch {
        return false;
    }
}
function asMeant(typed, { root }, { cwd }) {
    const slashed = typed.replaceAll('\\', '/');
    return [typed, slashed, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, slashed)].find((path) => exists((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path))) ?? slashed;
}
function pathInWorkspace(typed, { root }, terminal) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, typed);
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)));
    return path === '..' || path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? null : path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
}
function realFolder(folder) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(folder);
    }
    catch {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? folder : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(realFolder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(folder));
    }
}
function givenFiles(operands, workspace, terminal) {
    const loose = new Map();
    const paths = operands.map((operand) => {
        const typed = asMeant(operand, workspace, terminal);
        const path = pathInWorkspace(typed, workspace, terminal);
        const kind = path === null ? null : workspace.tree.kind(path);
        if (kind === 'missing')
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .noSuchFile */ .VT)(typed, terminal);
        if (kind === 'directory')
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isAFolder */ .uE)(typed);
        if (path !== null)
            return path;
        const shown = typed.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
        loose.set(shown, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .readInput */ .R5)(typed, terminal));
        return shown;
    });
    return { given: [...new Set(paths)], loose };
}


/***/ }),

/***/ 62634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ groupBy; },
/* harmony export */   R: function() { return /* binding */ repeatsAmong; }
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
function repeatsAmong(items, keyOf) {
    const firstAt = new Map();
    const repeats = [];
    items.forEach((item, index) => {
        const key = keyOf(item);
        if (key === undefined)
            return;
        const first = firstAt.get(key);
        if (first === undefined)
            firstAt.set(key, index);
        else
            repeats.push({ item, key, index, first });
    });
    return repeats;
}


/***/ }),

/***/ 90920:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ Disk; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56916);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93957);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16738);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32682);







const GIT_FOLDER = /^\.git$/i;
const OPEN_FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW ?? 0) | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK ?? 0);
function kindOf(entry) {
    if (entry.isFile())
        return 'file';
    if (entry.isDirectory())
        return 'directory';
    return entry.isSymbolicLink() ? 'symlink' : 'missing';
}
function cannotRead(path, error) {
    const { code } = error;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .CannotRun */ .z(`Cannot read ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(path || '.')} (${code}). Check that it exists and that you may read it.`);
}
class Disk {
    root;
    isSubmodule;
    listingOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => this.list(path));
    rawNamesIn = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => new Map((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.locate(path), 'buffer').map((name) => [String(name), name])));
    folderAt = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => this.walkTo(path));
    constructor(root, isSubmodule) {
        this.root = root;
        this.isSubmodule = isSubmodule;
    }
    kind(path) {
        if (path === '')
            return 'directory';
        if (path.startsWith('/'))
            return 'missing';
        const kind = kindIn(this.folderAt((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path)), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(path));
        return kind === 'directory' ? this.folderAt(path).kind : kind;
    }
    children(folder) {
        const names = [...(this.folderAt(folder).listing?.keys() ?? [])];
        return folder === '' ? names : names.map((name) => `${folder}/${name}`);
    }
    read(path) {
        const kind = this.kind(path);
        if (kind !== 'file')
            return { unreadable: kind };
        let descriptor;
        try {
            descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(this.locate(path), OPEN_FLAGS);
            const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor);
            if (!stats.isFile())
                return { unreadable: 'missing' };
            return stats.size > _model_snapshot_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_FILE_BYTES */ .g ? { unreadable: 'too-large' } : { bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(descriptor) };
        }
        catch (error) {
            throw cannotRead(path, error);
        }
        finally {
            if (descriptor !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    }
    locate(path) {
        if (!path.includes('\ufffd'))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path);
        const name = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .fileNameOf */ .bV)(path);
        const folder = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path);
        const bytes = this.rawNamesIn(folder).get(name) ?? Buffer.from(name);
        return Buffer.concat([Buffer.from(this.locate(folder)), Buffer.from(node_path__WEBPACK_IMPORTED_MODULE_1__.sep), bytes]);
    }
    list(path) {
        try {
            const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.locate(path), { withFileTypes: true });
            const nameOf = (entry) => (process.platform === 'darwin' ? entry.name.normalize() : entry.name);
            return new Map(entries.map((entry) => [nameOf(entry), kindOf(entry)]));
        }
        catch (error) {
            throw cannotRead(path, error);
        }
    }
    walkTo(path) {
        const root = { kind: 'directory', path: '', listing: this.listingOf('') };
        return path === '' ? root : path.split('/').reduce((parent, name) => this.enter(parent, name), root);
    }
    enter(parent, name) {
        const kind = kindIn(parent, name);
        if (kind !== 'directory')
            return { kind, path: '', listing: null };
        const path = parent.path === '' ? name : `${parent.path}/${name}`;
        const listing = this.listingOf(path);
        return this.isSubmodule(path, listing) ? { kind: 'submodule', path, listing: null } : { kind, path, listing };
    }
}
function kindIn(parent, name) {
    if (parent.kind === 'file' || name === '..' || GIT_FOLDER.test(name))
        return 'missing';
    return parent.listing ? (parent.listing.get(name) ?? 'missing') : parent.kind;
}


/***/ }),

/***/ 20689:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ folderSnapshot; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56916);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90920);



function folderSnapshot(dir) {
    const disk = new _disk_js__WEBPACK_IMPORTED_MODULE_1__/* .Disk */ .m((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir), (_, listing) => listing.get('.git') === 'file');
    return {
        commit: null,
        paths: (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(async () => walk(disk)),
        kind: (path) => disk.kind(path),
        blobId: () => null,
        read: async (path) => disk.read(path),
    };
}
function walk(disk) {
    const paths = [];
    const folders = [''];
    for (const folder of folders) {
        for (const path of disk.children(folder)) {
            const kind = tryKind(disk, path);
            if (kind === 'directory')
                folders.push(path);
            else if (kind === 'file' || kind === 'symlink')
                paths.push(path);
        }
    }
    return paths.sort();
}
function tryKind(disk, path) {
    try {
        return disk.kind(path);
    }
    catch {
        return null;
    }
}


/***/ }),

/***/ 97335:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: function() { return /* binding */ openRepository; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/git/commits.js
var commits = __webpack_require__(23967);
// EXTERNAL MODULE: ./.compiled/git/process.js
var process = __webpack_require__(1648);
;// CONCATENATED MODULE: ./.compiled/git/file-log.js

const ENTRY = /([0-9a-f]{40,64}) (\S+) ([^\0]*)\0[\n\0]?(?:([RC])\d+\0[^\0]*|([A-Z]+))\0([^\0]*)\0/g;
async function fileLog(place, path, from) {
    const walk = ['--follow', '-M', '-c', '--root', '--topo-order', '--name-status', '-z', '--format=%H %cI %s'];
    const log = await (0,process/* git */.$Y)(place, ['log', ...process/* PLAIN_LOG */.yz, ...walk, from, '--', path]);
    const versions = [];
    for (const [, commit = '', date = '', subject = '', copied, status, pathThen = ''] of log.matchAll(ENTRY)) {
        if (!status?.includes('D'))
            versions.push({ commit, path: pathThen, date, subject });
        if (copied === 'C')
            break;
    }
    return versions.reverse();
}

// EXTERNAL MODULE: ./.compiled/git/history.js
var git_history = __webpack_require__(9657);
// EXTERNAL MODULE: ./.compiled/git/last-change.js
var last_change = __webpack_require__(67150);
// EXTERNAL MODULE: ./.compiled/git/layout.js
var git_layout = __webpack_require__(61015);
// EXTERNAL MODULE: ./.compiled/git/objects.js + 1 modules
var git_objects = __webpack_require__(36743);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
;// CONCATENATED MODULE: ./.compiled/git/revisions.js




const DEFAULT_BRANCHES = [
    'refs/remotes/origin/HEAD',
    'refs/remotes/origin/main',
    'refs/heads/main',
    'refs/remotes/origin/master',
    'refs/heads/master',
];
const UNSHALLOW = 'This clone is shallow: run "git fetch --unshallow", or check out with "fetch-depth: 0".';
async function chooseRevisions(clone, wanted) {
    const { layout } = clone;
    if (wanted.head === undefined && !layout.hasWorkTree) {
        throw new errors/* CannotRun */.z('This repository has no work tree to check. Name a commit with --head.');
    }
    const [targetId, headId] = await Promise.all([
        wanted.base === undefined ? defaultBranchId(layout) : namedId(layout, wanted.base),
        wanted.head === undefined ? clone.headId() : namedId(layout, wanted.head),
    ]);
    const merging = wanted.head === undefined ? layout.mergeHeads : [];
    const [target, named, mergeBase] = await Promise.all([
        targetId === null ? null : commitBehind(clone, targetId),
        wanted.head === undefined || headId === null ? null : commitBehind(clone, headId),
        targetId === null || headId === null ? null : tryMergeBase(layout, targetId, [headId, ...merging]),
    ]);
    if (wanted.base !== undefined && target === null)
        throw await unknownRevision(layout, 'base', wanted.base);
    if (wanted.head !== undefined && named === null)
        throw await unknownRevision(layout, 'head', wanted.head);
    const head = named ?? clone.workTree;
    const audit = { head, base: null, target: null };
    if (headId === null && wanted.base === undefined)
        return audit;
    if (target === null)
        return { ...audit, lacksDefaultBranch: true };
    if (mergeBase instanceof errors/* CannotRun */.z)
        throw mergeBase;
    if (mergeBase === null)
        throw noMergeBase(layout, wanted);
    if (mergeBase === (named?.commit ?? headId) && (named !== null || (await clone.uncommitted()).size === 0))
        return audit;
    const base = await clone.commit(mergeBase);
    if (base === null)
        throw await unknownRevision(layout, 'base', mergeBase);
    return { head, base, target };
}
async function namedId(layout, name) {
    if ((0,git_layout/* idPatternOf */.r4)(layout.objectFormat).test(name))
        return name;
    if (name === '' || /^[-^]|\0/.test(name))
        return null;
    const revision = name.startsWith(':/') ? name : `${name}^{commit}`;
    const { status, stdout } = await (0,process/* tryGit */.Ii)(layout.place, ['rev-parse', '--quiet', '--verify', revision]);
    return status === 0 ? stdout.toString().trim() : null;
}
async function commitBehind(clone, id) {
    const commit = await clone.objects.peeled(id);
    return commit && clone.commit(commit.id);
}
async function defaultBranchId({ place }) {
    const listed = await (0,process/* git */.$Y)(place, ['for-each-ref', '--format=%(refname) %(objectname)', ...DEFAULT_BRANCHES]);
    const ids = new Map((0,process/* recordsOf */.M$)(listed).map((line) => line.split(' ')));
    return DEFAULT_BRANCHES.map((name) => ids.get(name)).find((id) => id !== undefined) ?? null;
}
async function tryMergeBase({ place }, target, heads) {
    const args = ['merge-base', target, ...heads];
    const { status, stdout, stderr } = await (0,process/* tryGit */.Ii)(place, args);
    if (status === 0)
        return stdout.toString().trim();
    return status === 1 ? null : (0,process/* gitFailed */.gk)(args, stderr);
}
function noMergeBase({ shallowCommits }, { base, head }) {
    const sides = `${base === undefined ? 'The default branch' : `The base ${(0,phrases/* quote */.hD)(base)}`} and ${(0,phrases/* quote */.hD)(head ?? 'HEAD')}`;
    const remedy = shallowCommits.size > 0 ? UNSHALLOW : 'Give --base a revision that shares history with the head.';
    return new errors/* CannotRun */.z(`${sides} have no merge base. ${remedy}`);
}
async function unknownRevision(layout, role, name) {
    const hint = await nearName(layout, name);
    const fetchIt = `Fetch it, or give --${role} a branch, a tag or a commit id.`;
    const remedy = layout.shallowCommits.size > 0 ? `${hint} ${UNSHALLOW}` : hint || ` ${fetchIt}`;
    return new errors/* CannotRun */.z(`The ${role} ${(0,phrases/* quote */.hD)(name)} is not a commit of this repository.${remedy}`);
}
async function nearName({ place }, name) {
    if (/[~^:]|@\{/.test(name))
        return '';
    const [{ Suggester }, listed] = await Promise.all([
        Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 47446)),
        (0,process/* git */.$Y)(place, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads', 'refs/remotes', 'refs/tags']),
    ]);
    const names = [...(0,process/* recordsOf */.M$)(listed), 'HEAD'];
    const twin = name.startsWith('origin/') ? name.slice('origin/'.length) : `origin/${name}`;
    return names.includes(twin) ? ` Did you mean ${(0,phrases/* quote */.hD)(twin)}?` : new Suggester().didYouMean(name, names);
}

// EXTERNAL MODULE: ./.compiled/git/sharing.js
var sharing = __webpack_require__(67889);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
// EXTERNAL MODULE: ./.compiled/git/disk.js
var git_disk = __webpack_require__(90920);
;// CONCATENATED MODULE: ./.compiled/git/work-tree.js





const INDEX_ENTRY = /^(\S) (\d+) (\w+) \d\t(.*)$/s;
function workTreeSnapshot({ place, isSparse }, objects) {
    const index = (0,memo/* once */.Oo)(() => readIndex(place));
    const disk = new git_disk/* Disk */.m(place.cwd, (path, listing) => {
        if (listing.size === 0)
            return index().get(path)?.kind === 'submodule';
        return listing.has('.git') && index().get(path)?.kind !== 'directory';
    });
    const leftOut = (path) => {
        const entry = isSparse && disk.kind(path) === 'missing' ? index().get(path) : undefined;
        return entry?.isLeftOut ? entry : undefined;
    };
    const kind = (path) => leftOut(path)?.kind ?? disk.kind(path);
    const isThere = (path) => {
        const found = kind(path);
        return found === 'file' || (found === 'symlink' && kind((0,paths/* folderOf */.yS)(path)) === 'directory');
    };
    return {
        commit: null,
        paths: (0,memo/* once */.Oo)(async () => {
            const listed = await (0,process/* git */.$Y)(place, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
            return [...new Set((0,process/* recordsOf */.M$)(listed, '\0'))].filter(isThere).sort();
        }),
        kind,
        blobId: () => null,
        async read(path) {
            const entry = leftOut(path);
            if (entry === undefined)
                return disk.read(path);
            return entry.kind === 'file' ? objects.blob(entry.id) : { unreadable: entry.kind };
        },
    };
}
function readIndex(place) {
    const entries = new Map();
    for (const record of (0,process/* recordsOf */.M$)((0,process/* gitNow */.BE)(place, ['ls-files', '-z', '-t', '--stage']), '\0')) {
        const [, tag, mode = '', id = '', path = ''] = INDEX_ENTRY.exec(record) ?? [];
        const isLeftOut = tag === 'S';
        entries.set(path, { kind: (0,commits/* kindOfMode */.z)(mode), id, isLeftOut });
        for (let folder = (0,paths/* folderOf */.yS)(path); folder !== ''; folder = (0,paths/* folderOf */.yS)(folder)) {
            const known = entries.get(folder);
            if (known && (known.isLeftOut || !isLeftOut))
                break;
            entries.set(folder, { kind: 'directory', id: '', isLeftOut });
        }
    }
    return entries;
}
async function uncommittedPaths(place) {
    const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=normal', '--ignore-submodules=dirty'];
    const entries = (0,process/* recordsOf */.M$)(await (0,process/* git */.$Y)(place, ['status', ...options]), '\0');
    return new Set(entries.map((entry) => entry.slice('XY '.length)));
}

;// CONCATENATED MODULE: ./.compiled/git/local.js












async function openRepository(dir) {
    const layout = await (0,git_layout/* findLayout */.w5)(dir);
    if (layout === null)
        return null;
    const { place, shallowCommits } = layout;
    const { objects, close } = await openObjects(layout);
    const clone = {
        layout,
        workTree: layout.hasWorkTree ? workTreeSnapshot(layout, objects) : noWorkTree(),
        objects,
        commit: (0,commits/* commitFinder */.o)(objects),
        headId: (0,memo/* once */.Oo)(() => namedId(layout, 'HEAD')),
        uncommitted: (0,memo/* once */.Oo)(() => uncommittedPaths(place)),
    };
    const inTurn = (0,sharing/* takingTurns */.L)(git_history/* LOOKUPS_AT_ONCE */.A);
    const pathsPastShallowEdge = new Set();
    const lastChangeFrom = (0,memo/* remembered */.HK)((from) => (0,sharing/* batched */.Q)(async (paths) => {
        const ids = await (0,last_change/* lastChanges */.O)((0,process/* mayFetch */.Ik)(place), from, paths, inTurn);
        return (path) => ids.get(path);
    }));
    async function headCommit() {
        const id = await clone.headId();
        return id === null ? null : clone.commit(id);
    }
    async function commitHolding(path) {
        const [head, uncommitted] = await Promise.all([headCommit(), clone.uncommitted()]);
        return head === null || head.kind(path) === 'missing' || uncommitted.has(path) ? null : head.commit;
    }
    async function lastChange(path, side) {
        const from = side.commit ?? (await commitHolding(path));
        const id = from === null ? undefined : await lastChangeFrom(from)(path);
        if (id === undefined)
            return null;
        if (shallowCommits.has(id))
            pathsPastShallowEdge.add(path);
        return clone.commit(id);
    }
    const history = (0,git_history/* historyOf */.o)({ objects, commit: clone.commit, lastChange, pathsPastShallowEdge });
    return {
        root: place.cwd,
        history,
        workTree: clone.workTree,
        revisions: async (wanted) => ({ ...(await chooseRevisions(clone, wanted)), history }),
        headCommit,
        async fileLog(path, upTo) {
            const from = upTo ?? (await clone.headId());
            return from === null ? [] : fileLog((0,process/* mayFetch */.Ik)(place), path, from);
        },
        close,
    };
}
async function openObjects(layout) {
    if ((0,git_layout/* isPartialClone */.th)(layout))
        return (await __webpack_require__.e(/* import() */ 0).then(__webpack_require__.bind(__webpack_require__, 10000))).openPartialClone(layout);
    const objects = new git_objects/* ObjectStore */.L(layout.place, null);
    return { objects, close: () => objects.close() };
}
function noWorkTree() {
    const refuse = () => {
        throw new errors/* CannotRun */.z('This repository has no work tree. Run the command in a checkout of it.');
    };
    return { commit: null, paths: async () => refuse(), kind: refuse, blobId: refuse, read: async () => refuse() };
}


/***/ }),

/***/ 31980:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: function() { return /* binding */ isObject; },
/* harmony export */   S3: function() { return /* binding */ itemsOf; },
/* harmony export */   u_: function() { return /* binding */ isContainer; }
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
const isContainer = (value) => typeof value === 'object' && value !== null;
const NOTHING = [];
function itemsOf(list) {
    return Array.isArray(list) ? list : NOTHING;
}


/***/ })

};
;