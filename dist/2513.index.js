export const id = 2513;
export const ids = [2513];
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

/***/ 1957:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ Disk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10240);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(98447);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56725);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70359);
/* harmony import */ var _sharing_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49190);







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
    listingOf = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => this.list(path));
    rawNamesIn = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => new Map((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.locate(path), 'buffer').map((name) => [String(name), name])));
    folderAt = (0,_sharing_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => this.walkTo(path));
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

/***/ 40556:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ folderSnapshot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1957);
/* harmony import */ var _sharing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49190);



function folderSnapshot(dir) {
    const disk = new _disk_js__WEBPACK_IMPORTED_MODULE_1__/* .Disk */ .m((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir), (_, listing) => listing.get('.git') === 'file');
    return {
        commit: null,
        paths: (0,_sharing_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(async () => walk(disk)),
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

/***/ 22532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: () => (/* binding */ openRepository)
});

// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(10240);
// EXTERNAL MODULE: ./.compiled/git/commits.js
var commits = __webpack_require__(86216);
// EXTERNAL MODULE: ./.compiled/git/process.js
var process = __webpack_require__(80543);
;// CONCATENATED MODULE: ./.compiled/git/file-log.js

const ENTRY = /([0-9a-f]{40,64}) (\S+) ([^\0]*)\0[\n\0]?(?:([RC])\d+\0[^\0]*|([A-Z]+))\0([^\0]*)\0/g;
async function fileLog(place, path, from) {
    const plain = [
        '--no-color',
        '--no-show-signature',
        '--no-notes',
        '--no-ext-diff',
        '--no-textconv',
        '--encoding=UTF-8',
    ];
    const walk = ['--follow', '-M', '-c', '--root', '--topo-order', '--name-status', '-z', '--format=%H %cI %s'];
    const log = await (0,process/* git */.$Y)(place, ['log', ...plain, ...walk, from, '--', path]);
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
var git_history = __webpack_require__(55334);
// EXTERNAL MODULE: ./.compiled/git/layout.js
var git_layout = __webpack_require__(70706);
// EXTERNAL MODULE: ./.compiled/git/objects.js + 1 modules
var git_objects = __webpack_require__(88724);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(70359);
;// CONCATENATED MODULE: ./.compiled/git/revisions.js




const DEFAULT_BRANCHES = [
    'refs/remotes/origin/HEAD',
    'refs/heads/main',
    'refs/heads/master',
    'refs/remotes/origin/main',
    'refs/remotes/origin/master',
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
    const [target, named, mergeBase] = await Promise.all([
        targetId === null ? null : commitBehind(clone, targetId),
        wanted.head === undefined || headId === null ? null : commitBehind(clone, headId),
        targetId === null || headId === null ? null : tryMergeBase(layout, targetId, headId),
    ]);
    if (wanted.base !== undefined && target === null)
        throw await unknownRevision(layout, 'base', wanted.base);
    if (wanted.head !== undefined && named === null)
        throw await unknownRevision(layout, 'head', wanted.head);
    const head = named ?? clone.workTree;
    const audit = { head, base: null, target: null };
    if (target === null || (headId === null && wanted.base === undefined))
        return audit;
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
async function tryMergeBase({ place }, target, head) {
    const args = ['merge-base', target, head];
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
        Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 77851)),
        (0,process/* git */.$Y)(place, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads', 'refs/remotes', 'refs/tags']),
    ]);
    const names = [...(0,process/* recordsOf */.M$)(listed), 'HEAD'];
    const twin = name.startsWith('origin/') ? name.slice('origin/'.length) : `origin/${name}`;
    return names.includes(twin) ? ` Did you mean ${(0,phrases/* quote */.hD)(twin)}?` : new Suggester().didYouMean(name, names);
}

// EXTERNAL MODULE: ./.compiled/git/sharing.js
var sharing = __webpack_require__(49190);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(56725);
// EXTERNAL MODULE: ./.compiled/git/disk.js
var git_disk = __webpack_require__(1957);
;// CONCATENATED MODULE: ./.compiled/git/work-tree.js





const INDEX_ENTRY = /^(\S) (\d+) (\w+) \d\t(.*)$/s;
function workTreeSnapshot({ place, isSparse }, objects) {
    const index = (0,sharing/* once */.Oo)(() => readIndex(place));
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
        paths: (0,sharing/* once */.Oo)(async () => {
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
        headId: (0,sharing/* once */.Oo)(() => namedId(layout, 'HEAD')),
        uncommitted: (0,sharing/* once */.Oo)(() => uncommittedPaths(place)),
    };
    const inTurn = (0,sharing/* takingTurns */.L4)(git_history/* LOOKUPS_AT_ONCE */.At);
    const pathsPastShallowEdge = new Set();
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
        if (from === null)
            return null;
        const id = (await inTurn(() => (0,process/* git */.$Y)((0,process/* mayFetch */.Ik)(place), (0,git_history/* lastChangeArgs */.gt)(path, from)))).trim();
        if (shallowCommits.has(id))
            pathsPastShallowEdge.add(path);
        return id === '' ? null : clone.commit(id);
    }
    const history = (0,git_history/* historyOf */.om)({ objects, commit: clone.commit, lastChange, pathsPastShallowEdge });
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
        return (await __webpack_require__.e(/* import() */ 2811).then(__webpack_require__.bind(__webpack_require__, 62811))).openPartialClone(layout);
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


/***/ })

};
