"use strict";
exports.id = 56;
exports.ids = [56];
exports.modules = {

/***/ 23967:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: function() { return /* binding */ commitFinder; },
/* harmony export */   z: function() { return /* binding */ kindOfMode; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56916);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34428);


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
    const folderAt = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((folder) => folder === '' ? rootEntry : folder.split('/').reduce(step, rootEntry));
    const entryAt = (path) => {
        if (path === '')
            return rootEntry;
        return path.startsWith('/') ? MISSING : step(folderAt((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path)), (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .fileNameOf */ .bV)(path));
    };
    return {
        commit,
        paths: (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .once */ .Oo)(async () => pathsOf(root)),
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
    const treeOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (id) => {
        const tree = parseTree(await objects.tree(id), id.length / 2);
        const folders = [...tree.values()].filter((entry) => entry.kind === 'directory');
        await Promise.all(folders.map(async (folder) => {
            folder.tree = await treeOf(folder.id);
        }));
        return tree;
    });
    const snapshots = new Map();
    const snapshotOf = ({ id, tree }) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(snapshots, id, () => treeOf(tree).then((root) => commitSnapshot(id, root, objects)));
    return async (digits) => {
        const known = snapshots.get(digits);
        if (known)
            return known;
        const commit = await objects.commit(digits);
        return commit && snapshotOf(commit);
    };
}


/***/ }),

/***/ 9657:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: function() { return /* binding */ LOOKUPS_AT_ONCE; },
/* harmony export */   o: function() { return /* binding */ historyOf; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56916);


const HEX_ID = /^[0-9a-f]{4,64}$/i;
const LOOKUPS_AT_ONCE = 4;
function historyOf(source) {
    const commit = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(source.commit);
    const lastChanges = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((side) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((path) => source.lastChange(path, side)));
    const renamesBetween = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)((from) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (to) => (await __webpack_require__.e(/* import() */ 3462).then(__webpack_require__.bind(__webpack_require__, 13462))).findRenames(from, to, source.objects)));
    const parent = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (side) => {
        const id = side.commit && (await source.objects.peeled(side.commit))?.firstParent;
        return id ? commit(id) : null;
    });
    const pathsByBlob = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(async (side) => (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$)(await side.paths(), (path) => side.blobId(path)));
    async function movedFrom(path, moving, before) {
        if (before.kind(path) !== 'missing')
            return undefined;
        const copies = (await pathsByBlob(before)).get(moving.blobId(path) ?? '');
        return copies?.find((copy) => moving.kind(copy) === 'missing');
    }
    async function lastWritten(path, side) {
        const last = await lastChanges(side)(path);
        const before = last && (await parent(last));
        const oldPath = before && (await movedFrom(path, last, before));
        if (!oldPath)
            return last;
        const written = await lastWritten(oldPath, before);
        if (source.pathsPastShallowEdge?.has(oldPath))
            source.pathsPastShallowEdge.add(path);
        return written ?? last;
    }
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
        lastWritten,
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

/***/ 67150:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ lastChanges; }
/* harmony export */ });
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1648);

const FEW_FILES = 4;
const WALK = ['--first-parent', '-m', '--root', '--no-renames', '--name-only', '-z', '--format=/%H %P', '--stdin'];
async function lastChanges(place, from, wanted, inTurn) {
    const answers = new Map();
    async function findOne(start, path) {
        const id = (await inTurn(() => (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(place, ['rev-list', '--max-count=1', start, '--', path]))).trim();
        if (id !== '')
            answers.set(path, id);
    }
    async function find(start, paths) {
        const together = new Set(paths.length > FEW_FILES ? paths.filter((path) => !/[\r\n]/.test(path)) : []);
        const changes = together.size > 0 ? await inTurn(() => firstParentChanges(place, start, together)) : [];
        const alone = paths.filter((path) => !together.has(path));
        await Promise.all([...changes.map(settle), ...alone.map((path) => findOne(start, path))]);
    }
    async function settle({ commit, merged: [parent, ...later], paths }) {
        if (parent === undefined) {
            for (const path of paths)
                answers.set(path, commit);
            return;
        }
        const diff = await inTurn(() => (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(place, ['diff-tree', '-r', '-z', '--name-only', '--no-renames', parent, commit]));
        const differing = new Set((0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .recordsOf */ .M$)(diff, '\0'));
        const [changed, taken] = [
            paths.filter((path) => differing.has(path)),
            paths.filter((path) => !differing.has(path)),
        ];
        await Promise.all([find(parent, taken), changed.length > 0 && settle({ commit, merged: later, paths: changed })]);
    }
    await find(from, wanted);
    return answers;
}
function firstParentChanges(place, from, paths) {
    return new Promise((resolve, reject) => {
        const child = (0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .startGit */ .U1)(place, [
            '-c',
            'log.diffMerges=separate',
            '-c',
            'log.follow=false',
            'log',
            ..._process_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN_LOG */ .yz,
            ...WALK,
        ]);
        const open = new Set(paths);
        const changes = [];
        let unfinished = '';
        let stderr = '';
        function read(record) {
            if (record.startsWith('/')) {
                const [commit = '', , ...merged] = record.slice(1).trim().split(' ');
                changes.push({ commit, merged, paths: [] });
            }
            else {
                const path = record.replace(/^\n/, '');
                if (open.delete(path))
                    changes.at(-1)?.paths.push(path);
            }
        }
        child.stdout.setEncoding('utf8').on('data', (chunk) => {
            const records = (unfinished + chunk).split('\0');
            unfinished = records.pop() ?? '';
            for (const record of records)
                read(record);
            if (open.size === 0)
                child.kill();
        });
        child.stderr.on('data', (chunk) => {
            stderr += chunk;
        });
        child.on('error', (error) => reject((0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .cannotStart */ .m3)(error)));
        child.on('close', (status) => {
            if (status === 0 || open.size === 0)
                resolve(changes.filter((change) => change.paths.length > 0));
            else
                reject((0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .gitFailed */ .gk)(['log'], stderr));
        });
        child.stdin.end((0,_process_js__WEBPACK_IMPORTED_MODULE_0__/* .asInput */ .lv)([from, '--', ...paths]));
    });
}


/***/ }),

/***/ 61015:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E3: function() { return /* binding */ shallowCommitsIn; },
/* harmony export */   r4: function() { return /* binding */ idPatternOf; },
/* harmony export */   th: function() { return /* binding */ isPartialClone; },
/* harmony export */   w5: function() { return /* binding */ findLayout; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32682);
/* harmony import */ var _process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1648);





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
        mergeHeads: linesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'MERGE_HEAD')),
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
    return new Set(linesOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitDir, 'shallow')));
}
function linesOf(file) {
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,_process_js__WEBPACK_IMPORTED_MODULE_3__/* .recordsOf */ .M$)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8')) : [];
}
function ownershipFault(stderr) {
    const dir = /(?:dubious ownership in repository at |unsafe repository \()'(.*)'/.exec(stderr)?.[1];
    if (dir === undefined)
        return null;
    const remedy = `git config --global --add safe.directory ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .shellWord */ .r7)(dir)}`;
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .CannotRun */ .z(`Git refuses ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(dir)} for dubious ownership: it is another user's. If you trust it, run: ${remedy}`);
}


/***/ }),

/***/ 36743:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: function() { return /* binding */ ObjectStore; }
});

// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/model/snapshot.js
var snapshot = __webpack_require__(16738);
// EXTERNAL MODULE: ./.compiled/git/process.js
var process = __webpack_require__(1648);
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
var sharing = __webpack_require__(67889);
;// CONCATENATED MODULE: ./.compiled/git/objects.js




const FULL_ID = /^[0-9a-f]+$/;
const COMMIT_HEADER = /^tree (\w+)\n(?:parent (\w+)\n)?/;
const LONGEST_HEADER = 150;
class ObjectStore {
    place;
    fetchObjects;
    catFile;
    object = (0,sharing/* batched */.Q)((names) => this.load(names));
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

/***/ 1648:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: function() { return /* binding */ git; },
/* harmony export */   BE: function() { return /* binding */ gitNow; },
/* harmony export */   Ii: function() { return /* binding */ tryGit; },
/* harmony export */   Ik: function() { return /* binding */ mayFetch; },
/* harmony export */   JI: function() { return /* binding */ complaintIn; },
/* harmony export */   M$: function() { return /* binding */ recordsOf; },
/* harmony export */   U1: function() { return /* binding */ startGit; },
/* harmony export */   gk: function() { return /* binding */ gitFailed; },
/* harmony export */   lv: function() { return /* binding */ asInput; },
/* harmony export */   m3: function() { return /* binding */ cannotStart; },
/* harmony export */   yz: function() { return /* binding */ PLAIN_LOG; }
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);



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
const PLAIN_LOG = [
    '--no-color',
    '--no-show-signature',
    '--no-notes',
    '--no-ext-diff',
    '--no-textconv',
    '--encoding=UTF-8',
];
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

/***/ 67889:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: function() { return /* binding */ takingTurns; },
/* harmony export */   Q: function() { return /* binding */ batched; }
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