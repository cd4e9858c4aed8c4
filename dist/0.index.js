"use strict";
exports.id = 0;
exports.ids = [0];
exports.modules = {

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

/***/ 10000:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   openPartialClone: function() { return /* binding */ openPartialClone; }
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93957);
/* harmony import */ var _fetch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54837);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36743);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1648);
/* harmony import */ var _scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76059);






const FETCHING_IS_OFF = /^(?:1|true|yes|on)$/i;
async function openPartialClone({ place, objectFormat, objectsDir }) {
    const fetcher = new _fetch_js__WEBPACK_IMPORTED_MODULE_1__/* .Fetcher */ .e({ place, remote: await promisorOf(place), settings: [], secrets: [] });
    const scratch = await (0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchRepository */ .L$)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), objectFormat);
    const objects = new _objects_js__WEBPACK_IMPORTED_MODULE_2__/* .ObjectStore */ .L((0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .borrowing */ .O)(scratch, objectsDir), async (ids) => {
        if (!FETCHING_IS_OFF.test(process.env.GIT_NO_LAZY_FETCH ?? ''))
            return fetcher.objects(ids);
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z('This partial clone lacks files that the check needs. Unset GIT_NO_LAZY_FETCH to fetch them.');
    });
    return {
        objects,
        close: () => (0,_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .closeScratch */ .ZF)(scratch, [fetcher, objects]),
    };
}
async function promisorOf(place) {
    const { stdout } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(place, ['config', '--get-regexp', '^remote\\..*\\.promisor$']);
    return /^remote\.(.+)\.promisor true$/m.exec(stdout.toString())?.[1] ?? 'origin';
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


/***/ })

};
;