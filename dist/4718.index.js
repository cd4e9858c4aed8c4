export const id = 4718;
export const ids = [4718];
export const modules = {

/***/ 86216:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ commitFinder),
/* harmony export */   z: () => (/* binding */ kindOfMode)
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56725);
/* harmony import */ var _sharing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49190);


const KIND_OF_MODE = new Map([
    ['40000', 'directory'],
    ['040000', 'directory'],
    ['120000', 'symlink'],
    ['160000', 'submodule'],
]);
const kindOfMode = (mode) => KIND_OF_MODE.get(mode) ?? 'file';
const FORBIDDEN_NAME = /^(?:\.\.?|\.git)?$|\//i;
const MISSING = { kind: 'missing', id: '', tree: null };
function parseTree(bytes, idBytes) {
    const tree = new Map();
    for (let at = 0; at < bytes.length;) {
        const nameEnd = bytes.indexOf(0, at);
        if (nameEnd < 0)
            break;
        const label = bytes.toString('utf8', at, nameEnd);
        const space = label.indexOf(' ');
        const name = label.slice(space + 1);
        at = nameEnd + 1 + idBytes;
        if (FORBIDDEN_NAME.test(name))
            continue;
        const kind = kindOfMode(label.slice(0, space));
        tree.set(name, { kind, id: bytes.toString('hex', nameEnd + 1, at), tree: null });
    }
    return tree;
}
function pathsOf(root) {
    const paths = [];
    const pending = [['', root]];
    for (const [prefix, tree] of pending) {
        for (const [name, entry] of tree) {
            if (entry.tree)
                pending.push([`${prefix}${name}/`, entry.tree]);
            else if (entry.kind !== 'submodule')
                paths.push(prefix + name);
        }
    }
    return paths.sort();
}
function commitSnapshot(commit, root, objects) {
    const rootEntry = { kind: 'directory', id: '', tree: root };
    const step = (parent, name) => {
        if (parent.tree)
            return parent.tree.get(name) ?? MISSING;
        return parent.kind === 'file' || name === '..' ? MISSING : { ...parent, id: '' };
    };
    const folderAt = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((folder) => folder === '' ? rootEntry : folder.split('/').reduce(step, rootEntry));
    const entryAt = (path) => {
        if (path === '')
            return rootEntry;
        return path.startsWith('/') ? MISSING : step(folderAt((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNameOf */ .bV)(path));
    };
    return {
        commit,
        paths: (0,_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(async () => pathsOf(root)),
        kind: (path) => entryAt(path).kind,
        blobId(path) {
            const { kind, id } = entryAt(path);
            return kind === 'file' ? id : null;
        },
        async read(path) {
            const { kind, id } = entryAt(path);
            return kind === 'file' ? objects.blob(id) : { unreadable: kind };
        },
    };
}
function commitFinder(objects) {
    const treeOf = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (id) => {
        const tree = parseTree(await objects.tree(id), id.length / 2);
        const folders = [...tree.values()].filter((entry) => entry.kind === 'directory');
        await Promise.all(folders.map(async (folder) => {
            folder.tree = await treeOf(folder.id);
        }));
        return tree;
    });
    const snapshots = new Map();
    const snapshotOf = ({ id, tree }) => {
        const snapshot = snapshots.get(id) ?? treeOf(tree).then((root) => commitSnapshot(id, root, objects));
        snapshots.set(id, snapshot);
        return snapshot;
    };
    return async (digits) => {
        const known = snapshots.get(digits);
        if (known)
            return known;
        const commit = await objects.commit(digits);
        return commit && snapshotOf(commit);
    };
}


/***/ }),

/***/ 24574:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ Fetcher)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10240);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80543);
/* harmony import */ var _sharing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49190);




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
    betweenFetches = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_2__/* .takingTurns */ .L4)(1);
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

/***/ 55334:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   At: () => (/* binding */ LOOKUPS_AT_ONCE),
/* harmony export */   gt: () => (/* binding */ lastChangeArgs),
/* harmony export */   om: () => (/* binding */ historyOf)
/* harmony export */ });
/* harmony import */ var _sharing_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49190);

const HEX_ID = /^[0-9a-f]{4,64}$/i;
const LOOKUPS_AT_ONCE = 4;
function lastChangeArgs(path, from) {
    return ['rev-list', '--max-count=1', from, '--', path];
}
function historyOf(source) {
    const commit = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(source.commit);
    const lastChanges = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((side) => (0,_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((path) => source.lastChange(path, side)));
    const renamesBetween = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((from) => (0,_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (to) => (await __webpack_require__.e(/* import() */ 8581).then(__webpack_require__.bind(__webpack_require__, 88581))).findRenames(from, to, source.objects)));
    const parent = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (side) => {
        const id = side.commit && (await source.objects.peeled(side.commit))?.firstParent;
        return id ? commit(id) : null;
    });
    async function renames(from, to, paths) {
        const gone = paths.filter((path) => isGone(path, from, to));
        const moved = new Map();
        if (gone.length === 0)
            return { moved, complete: true };
        const all = await renamesBetween(from)(to);
        for (const path of gone) {
            const destination = all.moved.get(path);
            if (destination !== undefined)
                moved.set(path, destination);
        }
        return { moved, complete: all.complete || gone.every((path) => moved.has(path)) };
    }
    return {
        commit: async (id) => (HEX_ID.test(id) ? commit(id.toLowerCase()) : null),
        lastChange: (path, side) => lastChanges(side)(path),
        parent,
        pathsPastShallowEdge: source.pathsPastShallowEdge ?? new Set(),
        renames,
    };
}
function isGone(path, from, to) {
    const kind = from.kind(path);
    return (kind === 'file' || kind === 'directory') && to.kind(path) !== kind;
}


/***/ }),

/***/ 70706:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: () => (/* binding */ shallowCommitsIn),
/* harmony export */   r4: () => (/* binding */ idPatternOf),
/* harmony export */   th: () => (/* binding */ isPartialClone),
/* harmony export */   w5: () => (/* binding */ findLayout)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10240);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70359);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80543);





const QUESTIONS = [
    'rev-parse',
    '--show-object-format',
    '--git-common-dir',
    '--is-inside-work-tree',
    '--absolute-git-dir',
    '--show-cdup',
];
async function findLayout(dir) {
    const cwd = realFolder(dir);
    const { status, stdout, stderr } = await (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)({ cwd }, QUESTIONS);
    if (status !== 0) {
        if (stderr.includes('not a git repository (or any'))
            return null;
        throw ownershipFault(stderr) ?? (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .gitFailed */ .gk)(QUESTIONS, stderr);
    }
    const [objectFormat = '', common = '', isInside, gitDir = '', wayUp = ''] = (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsOf */ .M$)(stdout.toString());
    const hasWorkTree = isInside === 'true';
    const commonDir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, common);
    return {
        place: { cwd: hasWorkTree ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, wayUp) : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(gitDir) },
        hasWorkTree,
        objectFormat,
        objectsDir: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(commonDir, 'objects'),
        isSparse: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'info', 'sparse-checkout')),
        shallowCommits: shallowCommitsIn(commonDir),
    };
}
function idPatternOf(objectFormat) {
    return objectFormat === 'sha256' ? /^[0-9a-f]{64}$/ : /^[0-9a-f]{40}$/;
}
function isPartialClone({ objectsDir }) {
    const packs = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(objectsDir, 'pack');
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(packs) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(packs).some((name) => name.endsWith('.promisor'));
}
function realFolder(dir) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(dir).isDirectory())
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(dir);
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z(`There is no folder ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(dir)}.`);
}
function shallowCommitsIn(gitDir) {
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'shallow');
    return new Set((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsOf */ .M$)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : []);
}
function ownershipFault(stderr) {
    const dir = /(?:dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(stderr)?.[1];
    if (dir === undefined)
        return null;
    const remedy = `git config --global --add safe.directory ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)(dir)}`;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z(`Git refuses ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(dir)} for dubious ownership: it is another user's. If you trust it, run: ${remedy}`);
}


/***/ }),

/***/ 88724:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ ObjectStore)
});

// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(10240);
// EXTERNAL MODULE: ./.compiled/model/snapshot.js
var snapshot = __webpack_require__(98447);
// EXTERNAL MODULE: ./.compiled/git/process.js
var process = __webpack_require__(80543);
;// CONCATENATED MODULE: ./.compiled/git/cat-file.js


const ARGS = ['cat-file', '--batch'];
const HEADER = /^([0-9a-f]+) ([a-z]+) (\d+)$/;
const NEWLINE = 0x0a;
class ReplyParser {
    header = '';
    body = null;
    *take(chunk) {
        let at = 0;
        while (at < chunk.length) {
            if (this.body) {
                const { id, type, bytes, filled } = this.body;
                const copied = chunk.copy(bytes, filled, at);
                at += copied;
                this.body.filled += copied;
                if (this.body.filled < bytes.length)
                    return;
                this.body = null;
                yield { id, type, bytes: bytes.subarray(0, -1) };
                continue;
            }
            const end = chunk.indexOf(NEWLINE, at);
            this.header += chunk.toString('latin1', at, end < 0 ? chunk.length : end);
            if (end < 0)
                return;
            at = end + 1;
            const [, id, type = '', size] = HEADER.exec(this.header) ?? [];
            this.header = '';
            if (id === undefined)
                yield null;
            else if (Number(size) > snapshot/* MAX_FILE_BYTES */.g)
                yield { id, type, bytes: null };
            else
                this.body = { id, type, bytes: Buffer.allocUnsafe(Number(size) + 1), filled: 0 };
        }
    }
}
class CatFile {
    place;
    child = null;
    question = null;
    constructor(place) {
        this.place = place;
    }
    read(names) {
        if (names.length === 0)
            return Promise.resolve([]);
        return new Promise((resolve, reject) => {
            this.question = { names, answers: [], resolve, reject };
            this.ask(names);
        });
    }
    async close() {
        const { child } = this;
        if (child === null)
            return;
        this.keepAlive(true);
        await new Promise((closed) => {
            child.on('close', closed);
            child.stdin.end();
        });
    }
    ask(names) {
        this.child ??= this.start();
        this.keepAlive(true);
        this.child.stdin.write((0,process/* asInput */.lv)(names));
    }
    start() {
        const child = (0,process/* startGit */.U1)(this.place, ARGS);
        const parser = new ReplyParser();
        let stderr = '';
        const ended = (error) => {
            if (this.child !== child)
                return;
            this.child = null;
            this.question?.reject(error);
            this.question = null;
        };
        child.stdout.on('data', (chunk) => {
            for (const object of parser.take(chunk)) {
                if (this.child === child)
                    this.receive(object);
                if (this.child !== child)
                    return;
            }
        });
        child.stderr.on('data', (chunk) => {
            stderr = String(chunk);
        });
        child.on('error', (error) => ended((0,process/* cannotStart */.m3)(error)));
        child.on('close', () => ended((0,process/* gitFailed */.gk)(ARGS, stderr)));
        return child;
    }
    receive(object) {
        if (this.question === null)
            return;
        const { names, answers, resolve } = this.question;
        answers.push(object);
        if (object?.bytes === null)
            this.abandon();
        if (answers.length === names.length) {
            this.question = null;
            this.keepAlive(false);
            resolve(answers);
        }
        else if (this.child === null)
            this.ask(names.slice(answers.length));
    }
    abandon() {
        this.child?.stdout.destroy();
        this.child?.kill();
        this.child = null;
    }
    keepAlive(isNeeded) {
        if (this.child === null)
            return;
        const { stdin, stdout, stderr } = this.child;
        const isClosing = stdin.writableEnded;
        for (const handle of [this.child, stdout, stderr]) {
            if (isNeeded || isClosing)
                handle.ref();
            else
                handle.unref();
        }
    }
}

// EXTERNAL MODULE: ./.compiled/git/sharing.js
var sharing = __webpack_require__(49190);
;// CONCATENATED MODULE: ./.compiled/git/objects.js




const FULL_ID = /^[0-9a-f]+$/;
const COMMIT_HEADER = /^tree (\w+)\n(?:parent (\w+)\n)?/;
const LONGEST_HEADER = 150;
class ObjectStore {
    place;
    fetchObjects;
    catFile;
    object = (0,sharing/* batched */.QE)((names) => this.load(names));
    constructor(place, fetchObjects) {
        this.place = place;
        this.fetchObjects = fetchObjects;
        this.catFile = new CatFile(place);
    }
    async blob(id) {
        const { bytes } = (await this.object(id)) ?? lost(id);
        return bytes === null ? { unreadable: 'too-large' } : { bytes };
    }
    async tree(id) {
        return (await this.object(id))?.bytes ?? lost(id);
    }
    async commit(digits) {
        const found = await this.peeled(digits);
        if (found === null || found.id.startsWith(digits))
            return found;
        const ids = (0,process/* recordsOf */.M$)(await (0,process/* git */.$Y)(this.place, ['rev-parse', `--disambiguate=${digits}`]));
        const peeled = await Promise.all(ids.map((id) => this.peeled(id)));
        const commits = peeled.filter((commit, index) => commit?.id === ids[index]);
        return commits.length === 1 ? (commits[0] ?? null) : null;
    }
    async sizes(ids) {
        const sizes = new Map();
        const measure = async (wanted) => {
            const lines = await (0,process/* git */.$Y)(this.place, ['cat-file', '--batch-check=%(objectname) %(objectsize)'], (0,process/* asInput */.lv)(wanted));
            for (const [, id = '', size] of lines.matchAll(/^(\w+) (\d+)$/gm))
                sizes.set(id, Number(size));
            return wanted.filter((id) => !sizes.has(id));
        };
        const missing = await measure(ids);
        if (missing.length > 0 && this.fetchObjects) {
            await this.fetchObjects(missing);
            await measure(missing);
        }
        return sizes;
    }
    close() {
        return this.catFile.close();
    }
    async peeled(name) {
        const object = await this.object(`${name}^{commit}`);
        if (!object?.bytes)
            return null;
        const [, tree = '', firstParent = null] = COMMIT_HEADER.exec(object.bytes.toString('latin1', 0, LONGEST_HEADER)) ?? [];
        return { id: object.id, tree, firstParent };
    }
    async load(names) {
        const objects = new Map();
        const read = async (wanted) => {
            const answers = await this.catFile.read(wanted);
            for (const [index, name] of wanted.entries())
                objects.set(name, answers[index] ?? null);
        };
        await read(names);
        const missing = names.filter((name) => objects.get(name) === null && FULL_ID.test(name));
        if (missing.length > 0 && this.fetchObjects) {
            await this.fetchObjects(missing);
            await read(missing);
        }
        return (name) => objects.get(name) ?? null;
    }
}
function lost(id) {
    throw new errors/* CannotRun */.z(`The repository lacks the object ${id}, which a commit needs. Run "git fsck", or clone it again.`);
}


/***/ }),

/***/ 80543:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   BE: () => (/* binding */ gitNow),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   Ik: () => (/* binding */ mayFetch),
/* harmony export */   JI: () => (/* binding */ complaintIn),
/* harmony export */   M$: () => (/* binding */ recordsOf),
/* harmony export */   U1: () => (/* binding */ startGit),
/* harmony export */   gk: () => (/* binding */ gitFailed),
/* harmony export */   lv: () => (/* binding */ asInput),
/* harmony export */   m3: () => (/* binding */ cannotStart)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10240);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70359);



const MISLEADING = /^GIT_(?:DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|SHALLOW_FILE|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES|DIFF_OPTS|EXTERNAL_DIFF|FLUSH|CURL_VERBOSE|TRACE.*|.*_PATHSPECS)$/;
function environment(place) {
    return {
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !MISLEADING.test(name))),
        LC_ALL: 'C',
        GIT_LITERAL_PATHSPECS: '1',
        GIT_NO_LAZY_FETCH: '1',
        GIT_NO_REPLACE_OBJECTS: '1',
        GIT_OPTIONAL_LOCKS: '0',
        GIT_TERMINAL_PROMPT: '0',
        ...place.env,
    };
}
function mayFetch(place) {
    return { cwd: place.cwd, env: { ...place.env, GIT_NO_LAZY_FETCH: process.env.GIT_NO_LAZY_FETCH ?? '0' } };
}
const SETTINGS = ['-c', 'core.fsmonitor='];
function startGit(place, args) {
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SETTINGS, ...args], { cwd: place.cwd, env: environment(place), windowsHide: true });
    child.stdin.on('error', () => { });
    return child;
}
function cannotStart(error) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(error.code === 'ENOENT'
        ? 'The program git was not found. Install git, or add its folder to PATH.'
        : `The program git could not be started (${error.code}).`);
}
function tryGit(place, args, input = '', signal) {
    return new Promise((resolve, reject) => {
        const child = startGit(place, args);
        const output = [];
        let stderr = '';
        const giveUp = () => {
            child.kill();
            child.stdout.destroy();
            child.stderr.destroy();
        };
        signal?.addEventListener('abort', giveUp);
        child.stdout.on('data', (chunk) => output.push(chunk));
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        child.on('error', (error) => reject(cannotStart(error)));
        child.on('close', (status) => {
            signal?.removeEventListener('abort', giveUp);
            resolve({ status, stdout: Buffer.concat(output), stderr });
        });
        child.stdin.end(input);
    });
}
async function git(place, args, input = '') {
    const { status, stdout, stderr } = await tryGit(place, args, input);
    if (status !== 0)
        throw gitFailed(args, stderr);
    return stdout.toString();
}
function gitNow(place, args) {
    const options = { cwd: place.cwd, env: environment(place), windowsHide: true, maxBuffer: Number.POSITIVE_INFINITY };
    const { error, status, stdout, stderr } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', [...SETTINGS, ...args], options);
    if (error)
        throw cannotStart(error);
    if (status !== 0)
        throw gitFailed(args, stderr.toString());
    return stdout.toString();
}
function gitFailed(args, stderr) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`git ${args[0]} failed: ${complaintIn(stderr)}`);
}
function complaintIn(stderr) {
    const lines = stderr.split(/[\r\n]+/).filter((line) => line.trim() !== '');
    const line = lines.find((text) => /^(?:fatal|error): /.test(text)) ?? lines.at(-1) ?? 'it gave no reason';
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .safeText */ .Hk)(line.replace(/^(?:fatal|error): /, ''), 300);
}
function recordsOf(output, end = '\n') {
    return output.split(end).slice(0, -1);
}
function asInput(lines) {
    return lines.map((line) => `${line}\n`).join('');
}


/***/ }),

/***/ 27628:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L$: () => (/* binding */ scratchRepository),
/* harmony export */   O: () => (/* binding */ borrowing),
/* harmony export */   WK: () => (/* binding */ offline),
/* harmony export */   ZF: () => (/* binding */ closeScratch),
/* harmony export */   bA: () => (/* binding */ diffCopies)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10240);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70359);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80543);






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

/***/ 24718:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ checkOnGitHub),
  q: () => (/* binding */ reasonFor)
});

// EXTERNAL MODULE: ./.compiled/check/check.js
var check = __webpack_require__(38790);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(10240);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(70359);
// EXTERNAL MODULE: ./.compiled/git/commits.js
var commits = __webpack_require__(86216);
// EXTERNAL MODULE: ./.compiled/git/fetch.js
var fetch = __webpack_require__(24574);
// EXTERNAL MODULE: ./.compiled/git/history.js
var git_history = __webpack_require__(55334);
// EXTERNAL MODULE: ./.compiled/git/layout.js
var layout = __webpack_require__(70706);
// EXTERNAL MODULE: ./.compiled/git/objects.js + 1 modules
var git_objects = __webpack_require__(88724);
// EXTERNAL MODULE: ./.compiled/git/process.js
var process = __webpack_require__(80543);
// EXTERNAL MODULE: ./.compiled/git/scratch.js
var git_scratch = __webpack_require__(27628);
// EXTERNAL MODULE: ./.compiled/git/sharing.js
var sharing = __webpack_require__(49190);
;// CONCATENATED MODULE: ./.compiled/git/remote-lookups.js





const MANY_QUESTIONS = 5;
const RECENT_COMMITS = 100;
class RemoteLookups {
    sources;
    fullCommitId = (0,sharing/* batched */.QE)((abbreviations) => this.fullCommitIds(abbreviations));
    lastChange = (0,sharing/* batched */.QE)((files) => this.lastChanges(files));
    inTurn = (0,sharing/* takingTurns */.L4)(git_history/* LOOKUPS_AT_ONCE */.At);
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
        if (workspace !== null) {
            await fill(answers, files, (file) => this.walk(workspace.place, workspace.shallowCommits, file));
        }
        if (await this.deepenFor(files.length - answers.size)) {
            await fetcher.betweenFetches(() => {
                const shallowCommits = (0,layout/* shallowCommitsIn */.E3)(scratch.cwd);
                return fill(answers, files, (file) => this.walk(scratch, shallowCommits, file));
            });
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
    async walk(place, shallowCommits, { path, from }) {
        const { status, stdout } = await this.inTurn(() => (0,process/* tryGit */.Ii)((0,git_scratch/* offline */.WK)(place), (0,git_history/* lastChangeArgs */.gt)(path, from)));
        const id = stdout.toString().trim();
        return status !== 0 || id === '' || shallowCommits.has(id) ? undefined : id;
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
    const fetchCommit = (0,sharing/* batched */.QE)(async (ids) => {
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
    const history = (0,git_history/* historyOf */.om)({ objects, commit, lastChange });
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
var check_run = __webpack_require__(28281);
// EXTERNAL MODULE: ./.compiled/github/commits.js
var github_commits = __webpack_require__(85215);
// EXTERNAL MODULE: ./.compiled/github/failure.js
var failure = __webpack_require__(49539);
// EXTERNAL MODULE: ./.compiled/github/publish.js + 3 modules
var publish = __webpack_require__(24061);
// EXTERNAL MODULE: ./.compiled/github/revisions.js
var github_revisions = __webpack_require__(7419);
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
        const revisions = await (0,github_revisions/* findRevisions */.Q)(api, remote, job);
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

/***/ 7419:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ findRevisions),
/* harmony export */   t: () => (/* binding */ namedCommit)
/* harmony export */ });
/* harmony import */ var _git_layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70706);
/* harmony import */ var _git_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80543);
/* harmony import */ var _git_scratch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27628);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10240);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70359);
/* harmony import */ var _commits_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85215);






async function namedCommit(api, role, name) {
    const branch = name.match(/^(?:refs\/remotes\/)?origin\/(.+)/)?.[1];
    const id = (await (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .commitOf */ .D3)(api, name)) ?? (branch === undefined ? null : await (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .branchTip */ .ux)(api, branch));
    if (id !== null)
        return id;
    throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The ${role} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} is no branch, tag or commit of ${api.name.owner}/${api.name.repo} that this token can read. Correct it, or push it first.`);
}
async function findRevisions(api, remote, subject) {
    const { head: headId, against } = subject;
    const ids = await baseAndTarget(api, subject);
    const wanted = ids === null || ids.base === headId ? [headId] : [headId, ids.base, ids.target];
    const [head, base = null, target = null] = await remote.commits(wanted).catch(async (error) => {
        throw against.kind === 'commit' && (await isGone(remote, against.id)) ? baseIsGone(against.id) : error;
    });
    if (head === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The head commit ${headId} could not be read. Run the check again.`);
    return { head, base, target, history: remote.history };
}
async function baseAndTarget(api, { head, against, workspace }) {
    if (against.kind === 'nothing')
        return null;
    if (against.kind === 'commit')
        return { base: against.id, target: against.id };
    const { kind, name } = against;
    const target = kind === 'branch' ? await (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .branchTip */ .ux)(api, name) : await namedCommit(api, 'base', name);
    if (target === null) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The target branch ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .hD)(name)} was not found. Choose another target for the pull request, or give the token the permission contents: read.`);
    }
    const mergeBaseWith = async (tip) => (await mergeBaseInClone(workspace, tip, head)) ?? (0,_commits_js__WEBPACK_IMPORTED_MODULE_4__/* .mergeBase */ .wu)(api, tip, head);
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
function baseIsGone(id) {
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_5__/* .CannotRun */ .z(`The base commit ${id} is no longer in the repository, as can happen after a force-push, so what changed is not known. Push again, or name a branch in the input base.`);
}


/***/ })

};
