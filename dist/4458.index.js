"use strict";
exports.id = 4458;
exports.ids = [4458];
exports.modules = {

/***/ 71471:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ OUT_OF_MEMORY; },
/* harmony export */   y: function() { return /* binding */ CHILD_SWITCH; }
/* harmony export */ });
const CHILD_SWITCH = 'EVIDENCE_CHECK_CHILD';
const OUT_OF_MEMORY = 'out of memory';


/***/ }),

/***/ 64458:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: ./.compiled/bot/child-protocol.js
var child_protocol = __webpack_require__(71471);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
;// CONCATENATED MODULE: ./.compiled/bot/settings.js




function readSettings(env, cwd) {
    const read = new Reader(env);
    const settings = {
        appId: readAppId(read),
        privateKey: readPrivateKey(read, cwd),
        secret: readSecret(read),
        port: read.number('PORT', 3000, [0, 65_535]),
        host: read.text('HOST'),
        ...githubUrls(read.webUrl('GITHUB_API_URL'), read.webUrl('GITHUB_SERVER_URL')),
        redisUrl: readRedisUrl(read),
        concurrency: read.number('CHECK_CONCURRENCY', 4, [1, 256]),
        backlog: read.number('CHECK_BACKLOG', 2000, [2, 100_000]),
        caps: {
            seconds: read.number('CHECK_TIMEOUT_SECONDS', 600, [1, 3000]),
            megabytes: read.number('CHECK_MEMORY_MB', 2048, [128, 65_536]),
        },
    };
    return read.faults.length > 0 ? { faults: read.faults } : settings;
}
class Reader {
    env;
    faults = [];
    constructor(env) {
        this.env = env;
    }
    text(name) {
        return this.env[name]?.trim() || undefined;
    }
    number(name, fallback, [least, most]) {
        const text = this.text(name);
        if (text === undefined)
            return fallback;
        if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most)
            return Number(text);
        this.faults.push(`${name} is ${(0,phrases/* quote */.hD)(text)}. Set it to a whole number from ${least} to ${(0,phrases/* grouped */.zD)(most)}, or unset it for ${fallback}.`);
        return fallback;
    }
    webUrl(name) {
        const text = this.text(name);
        if (text === undefined)
            return undefined;
        if (/^https?:\/\/[^@?#]+$/i.test(text) && URL.canParse(text))
            return new URL(text);
        this.faults.push(`${name} is not an https:// or http:// address without a user or a query. Correct it, or unset it.`);
        return undefined;
    }
}
function readAppId(read) {
    const text = read.text('APP_ID');
    if (text === undefined || !/^[1-9]\d{0,14}$/.test(text)) {
        const found = text === undefined ? 'not set' : (0,phrases/* quote */.hD)(text);
        read.faults.push(`APP_ID is ${found}. Set it to the number shown as "App ID" on the App's settings page.`);
    }
    return Number(text);
}
function readSecret(read) {
    if (read.text('WEBHOOK_SECRET') === undefined) {
        read.faults.push("WEBHOOK_SECRET is not set, so anyone could forge a delivery. Set it to the App's webhook secret.");
    }
    return read.env.WEBHOOK_SECRET ?? '';
}
function readPrivateKey(read, cwd) {
    const [inline, path] = [read.text('PRIVATE_KEY'), read.text('PRIVATE_KEY_PATH')];
    const refuse = (fault) => {
        read.faults.push(fault);
        return '';
    };
    if (inline !== undefined) {
        return (rsaKeyIn(inline) ??
            refuse('PRIVATE_KEY is not an RSA private key. Set it to the whole .pem file from GitHub, BEGIN and END included.'));
    }
    if (path === undefined) {
        return refuse("Neither PRIVATE_KEY nor PRIVATE_KEY_PATH is set. Set one to the App's private key, a .pem file.");
    }
    if (/PRIVATE KEY|^[\w+/=\s]{500}/.test(path)) {
        return refuse('PRIVATE_KEY_PATH holds a key and not a path. Move it to PRIVATE_KEY.');
    }
    const named = `PRIVATE_KEY_PATH names ${(0,phrases/* quote */.hD)(path)}`;
    try {
        const key = rsaKeyIn((0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(cwd, path), 'utf8'));
        return key ?? refuse(`${named}, which is not an RSA private key. Name the .pem file from GitHub.`);
    }
    catch (error) {
        return refuse(`${named}, which cannot be read (${error.code}). Correct the path.`);
    }
}
function rsaKeyIn(text) {
    const pem = text.includes('-----') ? text : Buffer.from(text, 'base64').toString();
    const [, label, body] = /-----BEGIN ((?:RSA )?PRIVATE KEY)-----([^-]+)-----END /.exec(pem) ?? [];
    if (body === undefined)
        return null;
    try {
        const der = Buffer.from(body.replace(/\\+[rn]/g, ''), 'base64');
        const key = (0,external_node_crypto_.createPrivateKey)({ key: der, format: 'der', type: label === 'PRIVATE KEY' ? 'pkcs8' : 'pkcs1' });
        return key.asymmetricKeyType === 'rsa' ? key.export({ type: 'pkcs8', format: 'pem' }).toString() : null;
    }
    catch {
        return null;
    }
}
function readRedisUrl(read) {
    const text = read.text('REDIS_URL');
    const fault = text === undefined ? null : redisUrlFault(text);
    if (fault !== null)
        read.faults.push(`REDIS_URL ${fault}. Correct it, or unset it to queue in memory.`);
    return text;
}
function redisUrlFault(text) {
    if (!/^rediss?:\/\/[^/]/.test(text))
        return 'is not a redis:// or rediss:// address';
    if (!URL.canParse(text) || !isPercentEncoded(text)) {
        return 'is malformed, as when a password holds a %, /, ? or # that is not percent-encoded';
    }
    const { pathname, searchParams } = new URL(text);
    if (!/^\/?\d*$/.test(pathname))
        return "has a path that is not a database's number";
    const isKnown = [...searchParams.keys()].every((name) => ['db', 'family', 'protocol'].includes(name));
    return isKnown ? null : 'has an option other than db, family and protocol';
}
function isPercentEncoded(text) {
    try {
        decodeURIComponent(text);
        return true;
    }
    catch {
        return false;
    }
}
function githubUrls(api, server) {
    const bare = (url) => url.href.replace(/\/+$/, '');
    const site = server ?? new URL(api?.origin.replace('//api.', '//') ?? 'https://github.com');
    const isCloud = /^github\.com$|\.ghe\.com$/.test(site.hostname);
    const implied = isCloud ? `https://api.${site.host}` : `${bare(site)}/api/v3`;
    return { apiUrl: api === undefined ? implied : bare(api), serverUrl: bare(site) };
}

// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/render/plain.js
var plain = __webpack_require__(62207);
;// CONCATENATED MODULE: ./.compiled/cli/commands/serve.js




const run = async (args, { env, cwd, launcher, print, warn }) => {
    if (env[child_protocol/* CHILD_SWITCH */.y] !== undefined && process.send !== undefined) {
        await (await Promise.all(/* import() */[__webpack_require__.e(3070), __webpack_require__.e(987), __webpack_require__.e(7780), __webpack_require__.e(9290), __webpack_require__.e(1479), __webpack_require__.e(56), __webpack_require__.e(8662), __webpack_require__.e(9474), __webpack_require__.e(9422), __webpack_require__.e(4711)]).then(__webpack_require__.bind(__webpack_require__, 94711))).carryOutOrder();
        return 0;
    }
    const settings = readSettings(env, cwd);
    if ('faults' in settings) {
        for (const fault of settings.faults.slice(0, -1))
            warn(`evidence-check: ${(0,plain/* plainText */.wh)(fault)}\n`);
        throw new errors/* CannotRun */.z(settings.faults.at(-1));
    }
    const { serve } = await Promise.all(/* import() */[__webpack_require__.e(3070), __webpack_require__.e(987), __webpack_require__.e(8662), __webpack_require__.e(9474), __webpack_require__.e(8860)]).then(__webpack_require__.bind(__webpack_require__, 14037));
    await serve(settings, { launcher, env, write: print, alwaysCatchUp: args.has('catch-up') });
    return 0;
};


/***/ })

};
;