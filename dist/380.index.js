exports.id = 380;
exports.ids = [380];
exports.modules = {

/***/ 79628:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  RedisQueue: function() { return /* binding */ RedisQueue; }
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ../main/node_modules/bullmq/dist/cjs/classes/index.js
var classes = __webpack_require__(88578);
// EXTERNAL MODULE: ../main/node_modules/ioredis/built/index.js
var built = __webpack_require__(81316);
// EXTERNAL MODULE: ./.compiled/github/short-hash.js
var short_hash = __webpack_require__(60165);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(11651);
// EXTERNAL MODULE: ./.compiled/bot/queue.js
var queue = __webpack_require__(31565);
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

;// CONCATENATED MODULE: ./.compiled/bot/redis-risks.js
function durabilityWarnings(info) {
    const risks = [];
    if (/^aof_enabled:0/m.test(info)) {
        risks.push('Redis can lose the queued checks when it restarts. Set its appendonly to yes.');
    }
    if (/^maxmemory_policy:(?!noeviction)/m.test(info)) {
        risks.push('Redis can drop queued checks when it is full. Set its maxmemory-policy to noeviction.');
    }
    return risks;
}

// EXTERNAL MODULE: ./.compiled/bot/slots.js
var slots = __webpack_require__(81403);
// EXTERNAL MODULE: ./.compiled/bot/task.js
var bot_task = __webpack_require__(98861);
;// CONCATENATED MODULE: ./.compiled/bot/redis-queue.js










const RECONNECT_MS = 200;
const CONNECT_WAIT_MS = 500;
const ANSWER_WAIT_MS = 3000;
const BUSY_WAIT = { stepMs: 200, maxMs: 3000 };
const REMEMBERED_SECONDS = 3 * 24 * 3600;
class WorkerRedis extends built.Redis {
    duplicate(options) {
        return new WorkerRedis({ ...this.options, ...options, replyMapping: 'legacy' }).on('error', () => { });
    }
    info(...args) {
        return Reflect.apply(built.Redis.prototype.info, this, args.length > 0 ? args : ['server']);
    }
}
class RedisQueue {
    work;
    log;
    busyWait;
    name;
    slots;
    client;
    workerClient;
    queue;
    worker;
    postponed = new Map();
    isDraining = false;
    constructor(work, url, { appId, concurrency }, log, busyWait = BUSY_WAIT) {
        this.work = work;
        this.log = log;
        this.busyWait = busyWait;
        this.name = `evidence-check-${appId}`;
        this.slots = new slots/* Slots */.W(concurrency);
        const retryStrategy = () => RECONNECT_MS;
        this.client = new built.Redis(url, {
            retryStrategy,
            enableOfflineQueue: false,
            maxRetriesPerRequest: 0,
            commandTimeout: ANSWER_WAIT_MS,
        });
        this.workerClient = new WorkerRedis(url, { retryStrategy, maxRetriesPerRequest: null });
        this.queue = new classes.Queue(this.name, { connection: this.client, skipVersionCheck: true });
        this.worker = new classes.Worker(this.name, (job, token) => this.process(job, token), {
            connection: this.workerClient,
            settings: { backoffStrategy: (failures) => (0,queue/* retryDelay */.a2)(failures) },
            concurrency,
            lockDuration: LEASE_MS,
            stalledInterval: LEASE_MS / 5,
            maxStalledCount: 1000,
            runRetryDelay: 1000,
        });
        this.logConnection();
    }
    async add(task) {
        await this.withDeadline(() => this.queue.add('check', task, {
            jobId: `delivery-${(0,short_hash/* shortHash */.B)(task.delivery)}`,
            removeOnComplete: { age: REMEMBERED_SECONDS, count: queue/* REMEMBERED_DELIVERIES */.K6 },
            removeOnFail: true,
            attempts: queue/* RETRIES */.Zs.attempts,
            backoff: { type: 'custom' },
        }));
    }
    waiting() {
        return this.withDeadline(() => this.queue.count());
    }
    async drain() {
        this.isDraining = true;
        await this.worker.pause(true);
        await this.slots.ended();
        await (0,promises_.setImmediate)();
        await this.withDeadline(() => this.workerClient.ping()).catch(() => { });
        await this.worker.close(true);
        this.client.disconnect();
        this.workerClient.disconnect();
    }
    interrupt() {
        this.slots.interrupt();
    }
    async process(job, token) {
        this.postponed.delete(job.data.delivery);
        const isAdmitted = !this.isDraining && this.slots.canStart(job.data);
        if (isAdmitted && (await this.workWithLock(job)))
            return this.promoteOne();
        const wait = Math.min(this.busyWait.stepMs * job.attemptsStarted, this.busyWait.maxMs);
        await job.moveToDelayed(Date.now() + wait, token);
        if (!isAdmitted) {
            this.postponed.set(job.data.delivery, job);
            if (this.slots.canStart(job.data))
                void this.promoteOne();
        }
        throw new classes.DelayedError();
    }
    async promoteOne() {
        for (const [delivery, job] of this.postponed) {
            if (this.isDraining || !this.slots.canStart(job.data))
                continue;
            this.postponed.delete(delivery);
            try {
                return await job.promote();
            }
            catch {
            }
        }
    }
    workWithLock({ data: task, attemptsMade }) {
        return this.slots.occupy(task, (control) => withLease(this.client, `${this.name}:lane:${(0,bot_task/* lockKeyOf */.E5)(task)}`, () => control.abort('taken-over'), () => this.work(task, control.signal).catch((error) => {
            if (!(error instanceof queue/* PermanentFailure */.RC) && attemptsMade + 1 < queue/* RETRIES */.Zs.attempts)
                throw error;
            this.log('error', 'task given up', (0,bot_task/* logFieldsOf */.zZ)(task));
            throw new classes.UnrecoverableError((0,errors/* messageOf */.b)(error));
        })));
    }
    async withDeadline(ask) {
        const giveUp = Date.now() + CONNECT_WAIT_MS;
        while (this.client.status !== 'ready') {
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
    logConnection() {
        let last = '';
        const note = (error) => {
            const reason = (0,errors/* messageOf */.b)(error) || (error.code ?? 'unknown');
            if (reason !== last && !this.isDraining)
                this.log('error', 'queue error', { reason });
            last = reason;
        };
        this.queue.on('error', note);
        this.worker.on('error', note);
        this.workerClient.on('error', note);
        this.client.on('error', note).on('ready', async () => {
            last = '';
            this.log('info', 'queue connected');
            const info = await this.client.info().catch(() => '');
            for (const reason of durabilityWarnings(info))
                this.log('warning', 'queue at risk', { reason });
        });
    }
}


/***/ }),

/***/ 44669:
/***/ (function(module) {

function webpackEmptyAsyncContext(req) {
	// Here Promise.resolve().then() is used instead of new Promise() to prevent
	// uncaught exception popping up in devtools
	return Promise.resolve().then(function() {
		var e = new Error("Cannot find module '" + req + "'");
		e.code = 'MODULE_NOT_FOUND';
		throw e;
	});
}
webpackEmptyAsyncContext.keys = function() { return []; };
webpackEmptyAsyncContext.resolve = webpackEmptyAsyncContext;
webpackEmptyAsyncContext.id = 44669;
module.exports = webpackEmptyAsyncContext;

/***/ })

};
;