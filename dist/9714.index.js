export const id = 9714;
export const ids = [9714];
export const modules = {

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

/***/ 49190:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: () => (/* binding */ remembered),
/* harmony export */   L4: () => (/* binding */ takingTurns),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   QE: () => (/* binding */ batched)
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
function remembered(compute) {
    const answers = new Map();
    return (key) => {
        if (!answers.has(key))
            answers.set(key, compute(key));
        return answers.get(key);
    };
}
function once(compute) {
    const answer = remembered(compute);
    return () => answer(null);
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

/***/ 56725:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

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
