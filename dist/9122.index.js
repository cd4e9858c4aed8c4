export const id = 9122;
export const ids = [9122,8733];
export const modules = {

/***/ 28104:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b6: () => (/* binding */ aligned),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   gu: () => (/* binding */ indented),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66866);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70359);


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

/***/ 75055:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H2: () => (/* binding */ openScene),
/* harmony export */   I9: () => (/* binding */ usableDocument),
/* harmony export */   XR: () => (/* binding */ documentAt),
/* harmony export */   x3: () => (/* binding */ expectFormat)
/* harmony export */ });
/* harmony import */ var _check_audit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78733);
/* harmony import */ var _check_side_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91943);
/* harmony import */ var _check_source_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47417);
/* harmony import */ var _citations_remember_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(61077);
/* harmony import */ var _json_positions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(96536);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10240);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70359);







async function openScene(request) {
    const { repository, history, loose } = request;
    const [{ side, policy }, base, head] = await Promise.all([
        (0,_check_audit_js__WEBPACK_IMPORTED_MODULE_0__.openSide)(request),
        repository?.revisions({}).then((revisions) => revisions.base, unlessCannotRun),
        repository?.headCommit(),
    ]);
    const sides = new Map();
    const logs = new Map();
    const sideAt = (tree) => (0,_citations_remember_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .k)(sides, tree, async () => {
        const opened = await (0,_check_audit_js__WEBPACK_IMPORTED_MODULE_0__.openSide)({ tree, history }).catch(unlessCannotRun);
        return opened?.side ?? new _check_side_js__WEBPACK_IMPORTED_MODULE_1__/* .DocumentSide */ .X({ ...policy, tree, history, sources: new _check_source_js__WEBPACK_IMPORTED_MODULE_2__/* .Sources */ .j() });
    });
    return {
        side,
        base: base ? await sideAt(base) : null,
        head: head ?? null,
        sideAt,
        versionsOf: (path, upTo) => (0,_citations_remember_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .k)(logs, `${upTo} ${path}`, async () => repository && !loose?.has(path) ? repository.fileLog(path, upTo) : []),
    };
}
function unlessCannotRun(error) {
    if (error instanceof _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z)
        return null;
    throw error;
}
async function documentAt(side, path, format) {
    const reading = side.has(path) ? await side.read(path) : null;
    return reading?.format === format ? reading.doc : null;
}
function expectFormat(reading, formats, command) {
    const { path, source, format, refusal } = reading;
    if (source.json === null && refusal)
        throw refused(reading, refusal);
    if (format && formats.includes(format))
        return;
    const found = format ? `in the format ${format.name}` : 'in no known format';
    const expected = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)(formats.map(({ name }) => name), 'or');
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(path)} is ${found}; \`${command}\` works on ${expected}.`);
}
function usableDocument(reading) {
    if (reading.refusal)
        throw refused(reading, reading.refusal);
    return reading.doc;
}
function refused({ path, source }, problem) {
    const position = problem.position ?? (source.json && (0,_json_positions_js__WEBPACK_IMPORTED_MODULE_6__/* .locate */ .x5)(source.json, [problem])[0]);
    const place = position ? `${path}:${position.line}:${position.column}` : path;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`${place} is refused: ${problem.message} \`evidence-check validate ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .shellWord */ .r7)(path)}\` lists every error.`);
}


/***/ }),

/***/ 78733:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   audit: () => (/* binding */ audit),
/* harmony export */   openSide: () => (/* binding */ openSide)
/* harmony export */ });
/* harmony import */ var _assemble_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48034);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63631);
/* harmony import */ var _examine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94400);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57094);
/* harmony import */ var _side_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91943);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47417);






async function openSide(request) {
    const { tree, given, loose } = request;
    const sources = new _source_js__WEBPACK_IMPORTED_MODULE_5__/* .Sources */ .j(loose);
    const policy = await (0,_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .auditPolicy */ .qX)(sources, tree, request);
    const history = request.history && loose?.size ? withoutLoose(request.history, loose) : request.history;
    return { side: new _side_js__WEBPACK_IMPORTED_MODULE_4__/* .DocumentSide */ .X({ ...policy, tree, history, sources, given }), policy };
}
async function audit(request) {
    const { given } = request;
    const { side, policy } = await openSide(request);
    const documents = await (0,_discover_js__WEBPACK_IMPORTED_MODULE_1__/* .discover */ .k)(side, given ?? (await side.matchedPaths()), new Set(given));
    const scope = { mode: 'audit', side, given: given !== undefined, settings: policy.settings };
    const outcomes = await Promise.all([...documents.values()].map((head) => (0,_examine_js__WEBPACK_IMPORTED_MODULE_2__/* .examine */ .sb)({ base: null, head }, scope)));
    if (outcomes.length === 0)
        outcomes.push((0,_examine_js__WEBPACK_IMPORTED_MODULE_2__/* .examineSearch */ .sN)(policy.search, scope));
    return (0,_assemble_js__WEBPACK_IMPORTED_MODULE_0__/* .assembleReport */ .x)({ mode: 'audit', base: null, head: side.tree.commit, notes: policy.notes }, outcomes);
}
function withoutLoose(history, loose) {
    return {
        ...history,
        lastChange: async (path, side) => (loose.has(path) ? null : history.lastChange(path, side)),
    };
}


/***/ }),

/***/ 63631:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ discover)
/* harmony export */ });
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96722);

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

/***/ 7079:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ pathsFound),
/* harmony export */   s: () => (/* binding */ DEFAULT_PATTERNS)
/* harmony export */ });
/* harmony import */ var _formats_registry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83603);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56725);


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
    const pattern = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .tidyPath */ ._L)(written.replace(/^\/+/, '')).toLowerCase();
    const literals = pattern.split(/[*?[\]{}()!+@]/).map((literal) => literal.replace(/^\//, ''));
    const [start = '', end = ''] = [literals[0], literals.at(-1)];
    const required = /[[{(]/.test(pattern) ? [] : literals.filter((literal) => literal.length > 1);
    const near = paths.filter((path) => path.endsWith(end) && path.startsWith(start) && required.every((literal) => path.includes(literal)));
    const isSettled = /^(?:.*\/)?$/.test(start) && !end.includes('/') && pattern === `${start}**/*${end}`;
    if (isSettled || near.length === 0)
        return near;
    const { Minimatch } = await __webpack_require__.e(/* import() */ 100).then(__webpack_require__.bind(__webpack_require__, 90100));
    const glob = new Minimatch(pattern, { dot: true, nocomment: true, nonegate: true, platform: 'linux' });
    return near.filter((path) => path === pattern || glob.match(path));
}


/***/ }),

/***/ 57094:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VH: () => (/* binding */ changePolicy),
/* harmony export */   qX: () => (/* binding */ auditPolicy)
/* harmony export */ });
/* unused harmony export policyOf */
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(10240);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70359);
/* harmony import */ var _judge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93209);
/* harmony import */ var _outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18818);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7079);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66671);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89468);







function policyOf(file, overrides, addedFiles) {
    const lists = overrides.files?.length ? [overrides.files] : [file.files ?? _patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .DEFAULT_PATTERNS */ .s, addedFiles ?? []];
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
    return policyOf(file.settings, overrides);
}
async function changePolicy(sources, trees, overrides) {
    const read = (tree) => (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .readSettings */ .sb)(sources, tree);
    const [target, base, head] = await Promise.all([read(trees.target), read(trees.base), read(trees.head)]);
    const edited = head.source && base.source ? !head.source.sameAs(base.source) : head.source !== base.source;
    const proposed = edited && head.problems.length === 0;
    if (target.problems.length > 0 && !proposed) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_6__/* .CannotRun */ .z(`The settings on the target branch are broken, and this change does not repair them. ${(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .describeBreakage */ .Cv)(target)}`);
    }
    let policy = policyOf(target.settings, overrides, proposed ? head.settings.files : null);
    if (proposed) {
        const { search } = policyOf(target.settings, overrides);
        const isFirst = !(await hasDocuments(sources, trees.base, search)) && !(await hasDocuments(sources, trees.target, search));
        if (isFirst)
            policy = policyOf(head.settings, overrides);
        const effect = isFirst
            ? 'The base has no documents yet, so the new settings govern this run.'
            : 'Its "files" and "roots" are added now; the rest applies once merged.';
        policy.notes.push(`This change edits ${_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_PATH */ .aJ}. ${effect}`);
    }
    const faults = (file) => ({ path: _settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_PATH */ .aJ, problems: file.problems });
    const inherited = (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .inheritedAmong */ .n)(faults(head), faults(base));
    return {
        ...policy,
        roots: [...policy.roots, (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(head.settings)],
        baseRoots: [(0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(target.settings), (0,_settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .rootsOf */ .RD)(base.settings)],
        outcome: {
            path: _settings_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SETTINGS_PATH */ .aJ,
            json: head.source?.json ?? _outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_JSON */ .j,
            judged: (0,_judge_js__WEBPACK_IMPORTED_MODULE_1__/* .judge */ .S4)(head.problems, { settings: policy.settings, own: head.problems, inherited, edited }),
        },
    };
}
async function hasDocuments(sources, tree, search) {
    const paths = await (0,_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .pathsFound */ .H)(await tree.paths(), search);
    const found = await Promise.all(paths.map((path) => sources.at(tree, path)));
    return found.some((source) => !source.isUnrecognised);
}


/***/ }),

/***/ 91943:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ DocumentSide)
/* harmony export */ });
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7079);
/* harmony import */ var _reading_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96722);
/* harmony import */ var _settings_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89468);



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

/***/ 61077:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ remember)
/* harmony export */ });
function remember(memory, key, make) {
    const known = memory.get(key);
    if (known !== undefined)
        return known;
    const made = make();
    memory.set(key, made);
    return made;
}


/***/ }),

/***/ 48621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RS: () => (/* binding */ printResult),
/* harmony export */   UC: () => (/* binding */ typedPlace),
/* harmony export */   iO: () => (/* binding */ asMeant),
/* harmony export */   rN: () => (/* binding */ withDocuments)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _authoring_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28104);
/* harmony import */ var _authoring_scene_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75055);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10240);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(66866);
/* harmony import */ var _text_credentials_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49279);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70359);
/* harmony import */ var _workspace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67169);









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
function typedPlace(operand, workspace, terminal) {
    const isWholePath = exists((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, asMeant(operand, workspace, terminal)));
    const [, name = operand, range] = (!isWholePath && /^(.+?):([^/\\]*)$/.exec(operand)) || [];
    const typed = asMeant(name, workspace, terminal);
    const path = (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__.pathInWorkspace)(typed, workspace, terminal);
    if (path === null)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(name)} is outside the repository, and only files inside it are cited.`);
    if (range === undefined)
        return { typed, path, lines: null };
    const [, start = '0', end = start] = /^(\d{1,15})(?:-(\d{1,15}))?$/.exec(range) ?? [];
    if (Number(start) < 1 || Number(end) < Number(start)) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(range)} is no range of lines. They count from 1, first to last: ${name}:12 or ${name}:12-14.`);
    }
    return { typed, path, lines: { start: Number(start), end: Number(end) } };
}
function withDocuments(operands, terminal, work) {
    return (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__.inWorkspace)(terminal, async (workspace) => {
        const typed = operands.map((operand) => asMeant(operand, workspace, terminal));
        const each = typed.map((one) => (0,_workspace_js__WEBPACK_IMPORTED_MODULE_6__.givenFiles)([one], workspace, terminal));
        const given = each.flatMap((files) => files.given);
        const loose = new Map(each.flatMap((files) => [...files.loose]));
        const fileOf = (path) => loose.has(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, path) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace.root, path);
        return work(given, await (0,_authoring_scene_js__WEBPACK_IMPORTED_MODULE_3__/* .openScene */ .H2)({ ...workspace, given, loose }), fileOf);
    });
}
function printResult(result, describe, args, terminal) {
    const redacted = () => JSON.parse(JSON.stringify(result, (_, value) => (typeof value === 'string' ? (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_4__/* .redact */ .E)(value) : value)));
    terminal.print(args.value('format') === 'json' ? (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_8__/* .plainJson */ .RU)(redacted()) : (0,_authoring_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .printable */ .g$)(describe(result)));
    return 0;
}


/***/ }),

/***/ 67169:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   givenFiles: () => (/* binding */ givenFiles),
/* harmony export */   inWorkspace: () => (/* binding */ inWorkspace),
/* harmony export */   pathInWorkspace: () => (/* binding */ pathInWorkspace)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40556);
/* harmony import */ var _git_local_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22532);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(25055);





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
    const paths = operands.map((typed) => {
        const path = pathInWorkspace(typed, workspace, terminal);
        const kind = path === null ? null : workspace.tree.kind(path);
        if (kind === 'missing')
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .noSuchFile */ .VT)(typed, terminal);
        if (kind === 'directory')
            throw (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isAFolder */ .uE)(typed);
        if (path !== null)
            return path;
        const shown = typed.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
        loose.set(shown, (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .tryReadInput */ .wC)(typed, terminal));
        return shown;
    });
    return { given: [...new Set(paths)], loose };
}


/***/ }),

/***/ 64846:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ canonical),
/* harmony export */   s: () => (/* binding */ sha256)
/* harmony export */ });
function canonical(value) {
    if (typeof value !== 'object' || value === null)
        return JSON.stringify(value);
    if (Array.isArray(value))
        return `[${value.map(canonical).join(',')}]`;
    const members = Object.keys(value)
        .sort()
        .map((name) => `${JSON.stringify(name)}:${canonical(value[name] ?? null)}`);
    return `{${members.join(',')}}`;
}
let crypto;
function sha256(data) {
    crypto ??= process.getBuiltinModule('node:crypto');
    return `sha256:${crypto.hash('sha256', data)}`;
}


/***/ }),

/***/ 57074:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ skipSpace),
/* harmony export */   Hv: () => (/* binding */ OPEN_BRACE),
/* harmony export */   KE: () => (/* binding */ COMMA),
/* harmony export */   WL: () => (/* binding */ OPEN_BRACKET),
/* harmony export */   eo: () => (/* binding */ stringBetween),
/* harmony export */   jA: () => (/* binding */ QUOTE),
/* harmony export */   oH: () => (/* binding */ COLON),
/* harmony export */   rc: () => (/* binding */ CLOSE_BRACE),
/* harmony export */   t9: () => (/* binding */ skipString),
/* harmony export */   wt: () => (/* binding */ CLOSE_BRACKET)
/* harmony export */ });
/* unused harmony export BACKSLASH */
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
function skipSpace(text, from) {
    let at = from;
    for (let code = text.charCodeAt(at); code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;) {
        code = text.charCodeAt(++at);
    }
    return at;
}
function skipString(text, start) {
    for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
        let before = end - 1;
        while (text.charCodeAt(before) === BACKSLASH)
            before--;
        if ((end - before) % 2 === 1)
            return end + 1;
    }
    return text.length;
}
function stringBetween(text, start, end) {
    const inner = text.slice(start + 1, end - 1);
    return inner.includes('\\') ? JSON.parse(text.slice(start, end)) : inner;
}


/***/ }),

/***/ 56596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   NS: () => (/* binding */ isLfsPointer),
/* harmony export */   lF: () => (/* binding */ encode)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
function isLfsPointer(text) {
    return text.length < 1024 && text.startsWith(LFS_POINTER);
}
function decode(bytes) {
    const mark = bytes.toString('hex', 0, 4);
    if (mark === 'fffe0000' || mark === '0000feff')
        return { undecodable: 'is UTF-32', readable: '' };
    if (mark.startsWith('fffe'))
        return decodeUtf16(bytes.subarray(2), 'utf-16le');
    if (mark.startsWith('feff'))
        return decodeUtf16(bytes.subarray(2), 'utf-16be');
    if (/^(?:00(?!00)..){2}$|^(?:(?!00)..00){2}$/.test(mark)) {
        return { undecodable: 'looks like UTF-16 with no byte order mark', readable: '' };
    }
    const encoding = mark.startsWith('efbbbf') ? 'utf-8-bom' : 'utf-8';
    const body = encoding === 'utf-8' ? bytes : bytes.subarray(3);
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(body))
        return { text: body.toString('latin1'), encoding };
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(body))
        return { text: body.toString('utf8'), encoding };
    return {
        undecodable: 'is not UTF-8 (it may be binary, or in a legacy encoding such as Windows-1252)',
        readable: body.toString('utf8').split('\ufffd', 1)[0] ?? '',
    };
}
function decodeUtf16(body, encoding) {
    if (body.length % 2 === 0) {
        const text = (encoding === 'utf-16be' ? Buffer.from(body).swap16() : body).toString('utf16le');
        if (text.isWellFormed())
            return { text, encoding };
    }
    return { undecodable: 'starts as UTF-16 but is not valid UTF-16', readable: '' };
}
function encode(text, encoding) {
    if (encoding === 'utf-8')
        return Buffer.from(text);
    if (encoding === 'utf-8-bom')
        return Buffer.from(`\ufeff${text}`);
    const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}


/***/ }),

/***/ 39374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: () => (/* binding */ MAX_VALUES),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   xP: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57074);

const MAX_DEPTH = 1024;
const MAX_VALUES = 5_000_000;
const JUMP_DEPTH = 3;
const SHORTEST_JUMP = 64;
function measure(text) {
    const jumps = new Map();
    const opened = new Int32Array(MAX_DEPTH + 1);
    let depth = 0;
    let values = 1;
    let members = 0;
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code <= 0x20)
            continue;
        if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .QUOTE */ .jA)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipString */ .t9)(text, at) - 1;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .COLON */ .oH)
            members++;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMA */ .KE) {
            if (++values > MAX_VALUES)
                return { exceeds: 'values', offset: at };
        }
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN_BRACE */ .Hv || code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN_BRACKET */ .WL) {
            if (++depth > MAX_DEPTH)
                return { exceeds: 'depth', offset: at };
            opened[depth] = at;
            const isEmpty = text.charCodeAt((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at + 1)) === code + 2;
            if (!isEmpty && ++values > MAX_VALUES)
                return { exceeds: 'values', offset: at };
        }
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACE */ .rc || code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACKET */ .wt) {
            const start = opened[depth] ?? at;
            if (depth-- <= JUMP_DEPTH && at - start >= SHORTEST_JUMP)
                jumps.set(start, at + 1);
        }
    }
    return { members, jumps };
}


/***/ }),

/***/ 91091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PH: () => (/* binding */ TOO_LARGE),
  qF: () => (/* binding */ parseJson),
  lk: () => (/* binding */ parseJsonText)
});

// EXTERNAL MODULE: ./.compiled/model/snapshot.js
var snapshot = __webpack_require__(98447);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(70359);
// EXTERNAL MODULE: ./.compiled/json/decode.js
var decode = __webpack_require__(56596);
// EXTERNAL MODULE: ./.compiled/json/limits.js
var limits = __webpack_require__(39374);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var pointer = __webpack_require__(81157);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var json_positions = __webpack_require__(96536);
// EXTERNAL MODULE: ./.compiled/json/scan.js
var scan = __webpack_require__(85951);
;// CONCATENATED MODULE: ./.compiled/json/syntax-message.js

const EXPECTED = {
    value: 'Expected a value here: an object, an array, a string in double quotes, a number, true, false or null.',
    name: 'Expected a member name in double quotes here. Put the name in double quotes.',
    colon: 'Expected ":" after the member name. Add it.',
    comma: 'Expected "," or the closing bracket here. Add the missing one, or escape a quote inside the text as \\".',
    end: 'More text follows the JSON value. A document is one value: remove the rest.',
    'closing-quote': 'The file ends inside a string: it was cut short. Write it again in full.',
    escape: 'This backslash starts no JSON escape. Write a backslash as \\\\, or use "/" in a path.',
    'no-control': 'A string holds a raw line break or control character. Close the string, or write \\n or \\t.',
};
const FENCE = 'The JSON is wrapped in a Markdown code fence. Remove the ``` lines and any text outside them.';
const SIGHTS = [
    [/^\/[/*]|^#/, 'JSON allows no comment. Remove it.'],
    [/^['‘’]/, 'JSON strings take double quotes, not single ones. Replace them.'],
    [/^[“”]/, 'This is a typographic quote. Replace it with a plain double quote.'],
    [/^(?:-?Infinity|NaN)\b/, 'JSON has no NaN or Infinity. Write null or a string.'],
    [/^(?:True|False|None|undefined)\b/, 'JSON spells its words true, false and null. Use one of those.'],
    [/^[\u00a0\u200b\u2028\u2029\ufeff]/, 'There is an invisible character here that JSON does not allow. Remove it.'],
];
function explainSyntax(text, fault) {
    const { offset, expected } = fault;
    const at = (message, where = offset) => ({ message, offset: where });
    if (text.trim() === '')
        return at('The file is empty; expected a JSON document. Write it, or delete the file.', 0);
    if ((0,decode/* isLfsPointer */.NS)(text)) {
        return at('The file is a Git LFS pointer, not the document. Store the document in git itself, outside LFS.', 0);
    }
    const marker = text.search(/^(?:<{7}|>{7})(?: |$)/m);
    if (marker !== -1)
        return at('The file holds merge-conflict markers. Resolve the conflict.', marker);
    const fence = text.search(/^ {0,3}(?:```|~~~)/m);
    if (fence !== -1 && expected !== 'no-control')
        return at(FENCE, fence);
    if (expected === 'escape' || expected === 'no-control' || expected === 'closing-quote')
        return at(EXPECTED[expected]);
    if (offset >= text.length)
        return at('The file ends before its JSON does: it was cut short. Write it again in full.');
    const before = text.slice(0, offset).trimEnd();
    const rest = text.slice(offset, offset + 16);
    if (before.endsWith(',') && /^[\]}]/.test(rest)) {
        return at('JSON allows no trailing comma. Remove it.', before.length - 1);
    }
    if (/\d/.test(text[offset - 1] ?? '') && /^[\d.eExX_]/.test(rest)) {
        return at('This is not a JSON number. Write it in decimal with no leading zero, or put it in double quotes.');
    }
    return at(SIGHTS.find(([sight]) => sight.test(rest))?.[1] ?? EXPECTED[expected]);
}

;// CONCATENATED MODULE: ./.compiled/json/parse.js








const MAX_REPEATS_NAMED = 10_000;
const LIMIT_MESSAGES = {
    depth: `The JSON nests deeper than the limit of ${(0,phrases/* grouped */.zD)(limits/* MAX_DEPTH */.lr)} levels. Flatten it.`,
    values: `The JSON holds more than the limit of ${(0,phrases/* grouped */.zD)(limits/* MAX_VALUES */.Ex)} values. Split it into several documents.`,
};
const TOO_LARGE = {
    rule: 'json/limit',
    message: `The file is larger than the limit of ${snapshot/* MAX_FILE_BYTES */.g >> 20} MiB. Split it into several documents.`,
    pointer: '',
};
function parseJson(bytes) {
    if (bytes.length > snapshot/* MAX_FILE_BYTES */.g)
        return { problems: [TOO_LARGE] };
    const decoded = (0,decode/* decode */.D4)(bytes);
    if ('undecodable' in decoded) {
        const message = `The file ${decoded.undecodable}. Save it as UTF-8.`;
        return faultAt(decoded.readable, decoded.readable.length, 'json/syntax', message);
    }
    const read = parseJsonText(decoded.text);
    return 'value' in read ? { json: { ...decoded, ...read, byteLength: bytes.length } } : read;
}
function parseJsonText(text) {
    const size = (0,limits/* measure */.xP)(text);
    if ('exceeds' in size)
        return faultAt(text, size.offset, 'json/limit', LIMIT_MESSAGES[size.exceeds]);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        const { message, offset } = explainSyntax(text, (0,scan/* scan */.S)(text) ?? { offset: 0, expected: 'value' });
        return faultAt(text, offset, 'json/syntax', message);
    }
    if (countMembers(value) !== size.members)
        return { problems: repeatedMembers(text), lenient: value };
    return { value, jumps: size.jumps };
}
function countMembers(value) {
    if (typeof value !== 'object' || value === null)
        return 0;
    let members = 0;
    if (Array.isArray(value))
        for (const item of value)
            members += countMembers(item);
    else
        for (const name in value)
            members += 1 + countMembers(value[name]);
    return members;
}
function repeatedMembers(text) {
    const problems = [];
    const offsets = [];
    (0,scan/* scan */.S)(text, {
        repeatedMember(path, offset) {
            if (problems.length === MAX_REPEATS_NAMED)
                return;
            const message = `The member ${(0,phrases/* quote */.hD)(String(path.at(-1)))} appears twice in one object, and readers differ on which one counts. Keep one.`;
            problems.push({ rule: 'json/duplicate-key', message, pointer: (0,pointer/* pointerTo */.xH)('', ...path) });
            offsets.push(offset);
        },
    });
    const positions = (0,json_positions/* positionsAt */.GN)(text, offsets);
    return problems.map((problem, index) => ({ ...problem, position: positions[index] }));
}
function faultAt(text, offset, rule, message) {
    return { problems: [{ rule, message, pointer: '', position: (0,json_positions/* positionsAt */.GN)(text, [offset])[0] }] };
}


/***/ }),

/***/ 81157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   xH: () => (/* binding */ pointerTo)
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88521);

function pointerTo(parent, ...steps) {
    let pointer = parent;
    for (const step of steps) {
        pointer += `/${typeof step === 'number' ? step : step.replaceAll('~', '~0').replaceAll('/', '~1')}`;
    }
    return pointer;
}
function stepsOf(pointer) {
    if (pointer === '')
        return [];
    if (!pointer.startsWith('/'))
        return null;
    const steps = pointer.slice(1).split('/');
    if (!pointer.includes('~'))
        return steps;
    return /~(?![01])/.test(pointer) ? null : steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function valueAt(root, steps) {
    let value = root;
    for (const step of steps) {
        if (Array.isArray(value))
            value = /^(?:0|[1-9]\d*)$/.test(step) ? value[Number(step)] : undefined;
        else if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .G)(value) && Object.hasOwn(value, step))
            value = value[step];
        else
            return undefined;
    }
    return value;
}


/***/ }),

/***/ 96536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: () => (/* binding */ positionsAt),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* unused harmony exports findExtents, skipValue */
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57074);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81157);


const stepOf = (text) => (/^(?:0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text);
function findExtents(json, pointers) {
    const root = {};
    const trails = pointers.map((pointer) => trailTo(root, (0,_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(pointer) ?? []));
    const start = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(json.text, 0);
    if (root.children)
        visit(json, start, root, true);
    return trails.map((trail) => trail.findLast((wanted) => wanted.extent)?.extent ?? { name: start, start });
}
function trailTo(root, steps) {
    let parent = root;
    return steps.map(stepOf).map((step) => {
        parent.children ??= new Map();
        const child = parent.children.get(step) ?? {};
        parent.children.set(step, child);
        parent = child;
        return child;
    });
}
function visit(json, start, wanted, last) {
    const { text } = json;
    const opener = text.charCodeAt(start);
    if (!wanted.children || (opener !== _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv && opener !== _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACKET */ .WL))
        return skipValue(json, start);
    let missing = wanted.children.size;
    let at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, start + 1);
    for (let index = 0; at < text.length && text.charCodeAt(at) !== opener + 2; index++) {
        const name = at;
        let step = index;
        if (opener === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv) {
            const end = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipString */ .t9)(text, at);
            step = stepOf((0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .stringBetween */ .eo)(text, at, end));
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, end) + 1);
        }
        const child = wanted.children.get(step);
        if (child && !child.extent) {
            child.extent = { name, start: at };
            const done = --missing === 0 && last;
            at = visit(json, at, child, done);
            if (done)
                return at;
        }
        else
            at = skipValue(json, at);
        at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, at);
        if (text.charCodeAt(at) === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMA */ .KE)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, at + 1);
    }
    return at + 1;
}
function skipValue({ text, jumps }, start) {
    const known = jumps?.get(start);
    if (known !== undefined)
        return known;
    let depth = 0;
    for (let at = start; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .QUOTE */ .jA)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipString */ .t9)(text, at) - 1;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv || code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACKET */ .WL)
            depth++;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOSE_BRACE */ .rc || code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOSE_BRACKET */ .wt) {
            if (--depth <= 0)
                return depth === 0 ? at + 1 : at;
        }
        else if (depth === 0 && (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMA */ .KE || code <= 0x20))
            return at;
    }
    return text.length;
}
function positionsAt(text, offsets) {
    const positions = new Array(offsets.length);
    let line = 1;
    let lineStart = 0;
    let lineEnd = text.indexOf('\n');
    for (const [index, offset] of [...offsets.entries()].sort((a, b) => a[1] - b[1])) {
        while (lineEnd !== -1 && lineEnd < offset) {
            line++;
            lineStart = lineEnd + 1;
            lineEnd = text.indexOf('\n', lineStart);
        }
        positions[index] = { line, column: offset - lineStart + 1 };
    }
    return positions;
}
function locate(json, places) {
    const extents = findExtents(json, places.map((place) => place.pointer));
    return positionsAt(json.text, extents.map((extent, index) => (places[index]?.onName ? extent.name : extent.start)));
}


/***/ }),

/***/ 85951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ scan)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57074);

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /true|false|null/y;
const PLAIN_RUN = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
function scan(text, visitor = {}) {
    const path = [];
    let at = 0;
    let expected = 'end';
    function fail(what) {
        expected = what;
        return false;
    }
    function take(pattern) {
        pattern.lastIndex = at;
        if (!pattern.test(text))
            return false;
        at = pattern.lastIndex;
        return true;
    }
    function punctuation(mark) {
        at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
        if (text[at] !== mark)
            return false;
        at++;
        return true;
    }
    function string() {
        at++;
        do
            take(PLAIN_RUN);
        while (take(ESCAPE));
        if (text[at] === '\\')
            return fail('escape');
        if (text[at] !== '"')
            return fail(at < text.length ? 'no-control' : 'closing-quote');
        at++;
        return true;
    }
    function object() {
        if (punctuation('}'))
            return true;
        const names = new Set();
        do {
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
            const start = at;
            if (text[at] !== '"')
                return fail('name');
            if (!string())
                return false;
            const name = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stringBetween */ .eo)(text, start, (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipString */ .t9)(text, start));
            path.push(name);
            if (names.has(name))
                visitor.repeatedMember?.(path, start);
            names.add(name);
            if (!punctuation(':'))
                return fail('colon');
            if (!value())
                return false;
            path.pop();
        } while (punctuation(','));
        return punctuation('}') || fail('comma');
    }
    function array() {
        if (punctuation(']'))
            return true;
        let index = 0;
        do {
            path.push(index++);
            if (!value())
                return false;
            path.pop();
        } while (punctuation(','));
        return punctuation(']') || fail('comma');
    }
    function value() {
        if (punctuation('{'))
            return object();
        if (punctuation('['))
            return array();
        if (text[at] === '"')
            return string();
        const start = at;
        if (!take(NUMBER))
            return take(WORD) || fail('value');
        visitor.number?.(path, text.slice(start, at));
        return true;
    }
    if (!value())
        return { offset: at, expected };
    at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
    return at < text.length ? { offset: at, expected: 'end' } : null;
}


/***/ }),

/***/ 88521:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isObject)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ })

};
