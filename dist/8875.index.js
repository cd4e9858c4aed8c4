exports.id = 8875;
exports.ids = [8875];
exports.modules = {

/***/ 8565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RedisQueue: () => (/* binding */ RedisQueue)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/bullmq/dist/cjs/index.js
var cjs = __webpack_require__(11365);
// EXTERNAL MODULE: ./node_modules/ioredis/built/index.js
var built = __webpack_require__(67796);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/bot/queue.js
var queue = __webpack_require__(10075);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./.compiled/bot/redis-lease.js

const LEASE_MS = 10_000;
const RENEW_EVERY_MS = 1000;
const HOLD = `
local holder = redis.call('GET', KEYS[1])
if holder and holder ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1`;
const RELEASE = `if redis.call('GET', KEYS[1]) == ARGV[1] then redis.call('DEL', KEYS[1]) end`;
async function withLease(redis, key, onLost, use) {
    const holder = (0,external_node_crypto_.randomUUID)();
    const hold = () => redis.eval(HOLD, 1, key, holder, LEASE_MS).catch(() => null);
    if ((await hold()) !== 1)
        return false;
    const renewal = setInterval(async () => {
        if ((await hold()) === 0)
            onLost();
    }, RENEW_EVERY_MS);
    try {
        await use();
        return true;
    }
    finally {
        clearInterval(renewal);
        await redis.eval(RELEASE, 1, key, holder).catch(() => { });
    }
}

// EXTERNAL MODULE: ./.compiled/bot/slots.js
var slots = __webpack_require__(84869);
// EXTERNAL MODULE: ./.compiled/bot/task.js
var bot_task = __webpack_require__(20615);
;// CONCATENATED MODULE: ./.compiled/bot/redis-queue.js








const RECONNECT_MS = 200;
const CONNECT_WAIT_MS = 500;
const ANSWER_WAIT_MS = 3000;
const BUSY_WAIT = { stepMs: 200, mostMs: 3000 };
const REMEMBERED_SECONDS = 3 * 24 * 3600;
class RedisQueue {
    work;
    name;
    slots;
    prompt;
    patient;
    queue;
    worker;
    isDraining = false;
    constructor(work, url, { appId, concurrency }, log) {
        this.work = work;
        this.name = `evidence-check-${appId}`;
        this.slots = new slots/* Slots */.W(concurrency);
        const retryStrategy = () => RECONNECT_MS;
        this.prompt = new built.Redis(url, {
            retryStrategy,
            enableOfflineQueue: false,
            maxRetriesPerRequest: 0,
            commandTimeout: ANSWER_WAIT_MS,
        });
        this.patient = new built.Redis(url, { retryStrategy, maxRetriesPerRequest: null });
        this.queue = new cjs.Queue(this.name, { connection: this.prompt, skipVersionCheck: true });
        this.worker = new cjs.Worker(this.name, (job, token) => this.process(job, token), {
            connection: this.patient,
            concurrency,
            lockDuration: LEASE_MS,
            stalledInterval: LEASE_MS / 5,
            maxStalledCount: 1000,
            runRetryDelay: 1000,
        });
        this.logErrors(log);
    }
    async add(task) {
        await this.promptly(() => this.queue.add('check', task, {
            jobId: `delivery-${(0,bot_task/* shortHash */.BC)(task.delivery)}`,
            removeOnComplete: { age: REMEMBERED_SECONDS, count: queue/* REMEMBERED_DELIVERIES */.K6 },
            removeOnFail: true,
            attempts: queue/* RETRIES */.Zs.attempts,
            backoff: { type: 'exponential', delay: queue/* RETRIES */.Zs.firstWaitMs },
        }));
    }
    waiting() {
        return this.promptly(() => this.queue.count());
    }
    async drain() {
        this.isDraining = true;
        await this.worker.pause(true);
        await this.slots.ended();
        await (0,promises_.setImmediate)();
        await this.promptly(() => this.patient.ping()).catch(() => { });
        await this.worker.close(true);
        this.prompt.disconnect();
        this.patient.disconnect();
    }
    interrupt() {
        this.slots.interrupt();
    }
    async process(job, token) {
        if (!this.isDraining && this.slots.admits(job.data) && (await this.workInLane(job.data)))
            return;
        const wait = Math.min(BUSY_WAIT.stepMs * job.attemptsStarted, BUSY_WAIT.mostMs);
        await job.moveToDelayed(Date.now() + wait, token);
        throw new cjs.DelayedError();
    }
    workInLane(task) {
        return this.slots.occupy(task, (control) => withLease(this.prompt, `${this.name}:lane:${(0,bot_task/* laneOf */.kk)(task)}`, () => control.abort('taken-over'), () => this.work(task, control.signal).catch((error) => {
            throw error instanceof queue/* GivenUp */.RX ? new cjs.UnrecoverableError(error.message) : error;
        })));
    }
    async promptly(ask) {
        const giveUp = Date.now() + CONNECT_WAIT_MS;
        while (this.prompt.status !== 'ready') {
            if (Date.now() >= giveUp)
                throw new Error('There is no connection to Redis.');
            await (0,promises_.setTimeout)(20);
        }
        return new Promise((resolve, reject) => {
            const deadline = setTimeout(() => reject(new Error('Redis did not answer.')), ANSWER_WAIT_MS);
            ask()
                .then(resolve, reject)
                .finally(() => clearTimeout(deadline));
        });
    }
    logErrors(log) {
        let last = '';
        const note = (error) => {
            const reason = (0,errors/* messageOf */.b)(error) || (error.code ?? 'unknown');
            if (reason !== last && !this.isDraining)
                log('error', 'queue error', { reason });
            last = reason;
        };
        this.queue.on('error', note);
        this.worker.on('error', note);
        this.patient.on('error', note);
        this.prompt.on('error', note).on('ready', () => {
            last = '';
            log('info', 'queue connected');
        });
    }
}


/***/ }),

/***/ 59807:
/***/ ((module) => {

function webpackEmptyAsyncContext(req) {
	// Here Promise.resolve().then() is used instead of new Promise() to prevent
	// uncaught exception popping up in devtools
	return Promise.resolve().then(() => {
		var e = new Error("Cannot find module '" + req + "'");
		e.code = 'MODULE_NOT_FOUND';
		throw e;
	});
}
webpackEmptyAsyncContext.keys = () => ([]);
webpackEmptyAsyncContext.resolve = webpackEmptyAsyncContext;
webpackEmptyAsyncContext.id = 59807;
module.exports = webpackEmptyAsyncContext;

/***/ })

};
;