"use strict";
exports.id = 4711;
exports.ids = [4711];
exports.modules = {

/***/ 94711:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  carryOutOrder: function() { return /* binding */ carryOutOrder; }
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./.compiled/github/api.js
var github_api = __webpack_require__(75680);
// EXTERNAL MODULE: ./.compiled/github/check.js + 2 modules
var check = __webpack_require__(92339);
// EXTERNAL MODULE: ./.compiled/bot/client.js
var bot_client = __webpack_require__(17629);
// EXTERNAL MODULE: ./.compiled/bot/scratch.js
var scratch = __webpack_require__(31738);
// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(75919);
// EXTERNAL MODULE: ./.compiled/bot/child-protocol.js
var child_protocol = __webpack_require__(71471);
;// CONCATENATED MODULE: ./.compiled/bot/watchdog.js



const LOOK_EVERY_MS = 25;
const SOURCE = `
const { bytes, server, scratch } = require('node:worker_threads').workerData;
const remove = "require('node:fs').rmSync(process.argv[1], { recursive: true, force: true, maxRetries: 5 })";
setInterval(() => {
  if (process.ppid !== server) {
    require('node:child_process').spawn(process.execPath, ['-e', remove, scratch], { detached: true, stdio: 'ignore' });
    process.kill(-process.pid, 'SIGKILL');
  } else if (process.memoryUsage.rss() > bytes) {
    require('node:fs').writeSync(2, '${child_protocol/* OUT_OF_MEMORY */.T}');
    process.kill(process.pid, 'SIGKILL');
  }
}, ${LOOK_EVERY_MS});`;
async function startWatchdog({ megabytes, server, job }) {
    const workerData = { bytes: megabytes * 2 ** 20, server, scratch: job.scratchParent };
    const thread = new external_node_worker_threads_.Worker(SOURCE, { eval: true, workerData });
    await (0,external_node_events_.once)(thread, 'online');
    thread.unref();
}

;// CONCATENATED MODULE: ./.compiled/bot/child.js






async function carryOutOrder() {
    const order = await receiveOrder();
    if (order === undefined)
        return;
    const { apiUrl, repository, job } = order;
    await startWatchdog(order);
    const client = new ((0,bot_client/* clientClass */.y)(apiUrl))({ auth: job.token });
    const api = new github_api/* RepositoryApi */.tl(client, repository);
    const { result, completed, troubles } = await (0,scratch/* inScratch */.QZ)(job.scratchParent, () => (0,check/* checkOnGitHub */.p)(api, job));
    const receipt = {
        conclusion: 'report' in result ? result.report.conclusion : 'failure',
        completed,
        troubles: ('failure' in result ? [result.failure, ...troubles] : troubles).map((trouble) => trouble.replaceAll(job.token, '[redacted]')),
    };
    process.send?.(receipt);
}
async function receiveOrder() {
    if (!process.connected)
        return undefined;
    const [order] = await Promise.race([(0,external_node_events_.once)(process, 'message'), (0,external_node_events_.once)(process, 'disconnect')]);
    process.channel?.unref();
    return order;
}


/***/ }),

/***/ 17629:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: function() { return /* binding */ clientClass; }
/* harmony export */ });
/* harmony import */ var octokit__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80987);

const silent = () => { };
function clientClass(apiUrl) {
    return octokit__WEBPACK_IMPORTED_MODULE_0__/* .Octokit */ .Eg.defaults({
        baseUrl: apiUrl,
        userAgent: 'evidence-check',
        throttle: { enabled: false },
        retry: { enabled: false },
        log: { debug: silent, info: silent, warn: silent, error: silent },
    });
}


/***/ }),

/***/ 31738:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dq: function() { return /* binding */ sweepScratch; },
/* harmony export */   QZ: function() { return /* binding */ inScratch; },
/* harmony export */   ZU: function() { return /* binding */ removeScratch; },
/* harmony export */   aT: function() { return /* binding */ newScratchPath; }
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);




const PREFIX = 'evidence-check-bot-';
const STALE_MS = 3_600_000;
function newScratchPath() {
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()), PREFIX + (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)());
}
async function inScratch(folder, use) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(folder, { mode: 0o700 });
    try {
        return await use();
    }
    finally {
        await removeScratch(folder);
    }
}
function removeScratch(folder) {
    return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(folder, { recursive: true, force: true, maxRetries: 5 });
}
async function sweepScratch() {
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)()).catch(() => []);
    const folders = names.filter((name) => name.startsWith(PREFIX)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)(), name));
    await Promise.allSettled(folders.map(async (folder) => {
        if (Date.now() - (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.lstat)(folder)).mtimeMs > STALE_MS)
            await removeScratch(folder);
    }));
}


/***/ })

};
;