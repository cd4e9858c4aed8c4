"use strict";
exports.id = 9689;
exports.ids = [9689];
exports.modules = {

/***/ 25626:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: function() { return /* binding */ run; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _check_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4453);
/* harmony import */ var _git_folder_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20689);
/* harmony import */ var _git_local_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97335);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32682);
/* harmony import */ var _deliver_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31614);








const NO_DEFAULT_BRANCH = 'No default branch was found (origin/HEAD, main or master), so this is an audit. Give --base to compare with a branch.';
const run = async (args, terminal) => {
    const dir = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(terminal.cwd, args.value('repo') ?? '.');
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(dir))
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z(`There is no folder ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(dir)}. Give --repo the path of a repository.`);
    const wanted = { base: args.value('base'), head: args.value('head') };
    const repository = await (0,_git_local_js__WEBPACK_IMPORTED_MODULE_4__/* .openRepository */ .h)(dir);
    if (!repository && (wanted.base ?? wanted.head) !== undefined) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z(`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .quote */ .hD)(dir)} is not in a git repository, so it has no revisions. Give --repo the path of one.`);
    }
    try {
        const revisions = repository
            ? await repository.revisions(wanted)
            : { head: (0,_git_folder_js__WEBPACK_IMPORTED_MODULE_3__/* .folderSnapshot */ .D)(dir), base: null, target: null, history: null };
        const options = { files: args.values('files'), failOn: (0,_deliver_js__WEBPACK_IMPORTED_MODULE_6__/* .failOnOf */ .t)(args), now: terminal.now };
        const report = await (0,_check_check_js__WEBPACK_IMPORTED_MODULE_2__/* .checkRevisions */ .T)(revisions, options);
        if (revisions.lacksDefaultBranch)
            report.notes.push(NO_DEFAULT_BRANCH);
        return await (0,_deliver_js__WEBPACK_IMPORTED_MODULE_6__/* .deliver */ .c)(report, args, terminal);
    }
    finally {
        await repository?.close();
    }
};


/***/ }),

/***/ 31614:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: function() { return /* binding */ deliver; },
/* harmony export */   t: function() { return /* binding */ failOnOf; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62207);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61920);




function failOnOf(args) {
    return args.value('fail-on');
}
async function deliver(report, args, terminal) {
    const output = args.value('output') === '-' ? undefined : args.value('output');
    if (output && args.operands.some((input) => (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isSameFile */ .Dl)(input, output, terminal))) {
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`--output would overwrite ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(output)}, which is being checked. Name another file.`);
    }
    const rendered = await render(report, args.value('format'), output ? { colour: false, columns: null } : terminal);
    const text = rendered.endsWith('\n') ? rendered : `${rendered}\n`;
    if (output)
        (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .writeOutput */ .zh)(output, text, terminal);
    else
        terminal.print(text);
    return report.conclusion === 'success' ? 0 : 1;
}
async function render(report, format = 'text', screen) {
    if (format === 'json')
        return (0,_render_plain_js__WEBPACK_IMPORTED_MODULE_3__/* .plainJson */ .RU)(report);
    if (format === 'sarif')
        return (await __webpack_require__.e(/* import() */ 2534).then(__webpack_require__.bind(__webpack_require__, 62534))).renderSarif(report);
    if (format === 'markdown')
        return (await __webpack_require__.e(/* import() */ 8662).then(__webpack_require__.bind(__webpack_require__, 98662))).renderMarkdown(report, { graph: true });
    return (await __webpack_require__.e(/* import() */ 6397).then(__webpack_require__.bind(__webpack_require__, 96397))).renderText(report, screen);
}


/***/ }),

/***/ 90920:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: function() { return /* binding */ Disk; }
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56916);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93957);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16738);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32682);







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
    listingOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => this.list(path));
    rawNamesIn = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => new Map((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(this.locate(path), 'buffer').map((name) => [String(name), name])));
    folderAt = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remembered */ .HK)((path) => this.walkTo(path));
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

/***/ 20689:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: function() { return /* binding */ folderSnapshot; }
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(56916);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90920);



function folderSnapshot(dir) {
    const disk = new _disk_js__WEBPACK_IMPORTED_MODULE_1__/* .Disk */ .m((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(dir), (_, listing) => listing.get('.git') === 'file');
    return {
        commit: null,
        paths: (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .Oo)(async () => walk(disk)),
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

/***/ 97335:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  h: function() { return /* binding */ openRepository; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/git/commits.js
var commits = __webpack_require__(23967);
// EXTERNAL MODULE: ./.compiled/git/process.js
var process = __webpack_require__(1648);
;// CONCATENATED MODULE: ./.compiled/git/file-log.js

const ENTRY = /([0-9a-f]{40,64}) (\S+) ([^\0]*)\0[\n\0]?(?:([RC])\d+\0[^\0]*|([A-Z]+))\0([^\0]*)\0/g;
async function fileLog(place, path, from) {
    const walk = ['--follow', '-M', '-c', '--root', '--topo-order', '--name-status', '-z', '--format=%H %cI %s'];
    const log = await (0,process/* git */.$Y)(place, ['log', ...process/* PLAIN_LOG */.yz, ...walk, from, '--', path]);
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
var git_history = __webpack_require__(9657);
// EXTERNAL MODULE: ./.compiled/git/last-change.js
var last_change = __webpack_require__(67150);
// EXTERNAL MODULE: ./.compiled/git/layout.js
var git_layout = __webpack_require__(61015);
// EXTERNAL MODULE: ./.compiled/git/objects.js + 1 modules
var git_objects = __webpack_require__(36743);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
;// CONCATENATED MODULE: ./.compiled/git/revisions.js




const DEFAULT_BRANCHES = [
    'refs/remotes/origin/HEAD',
    'refs/remotes/origin/main',
    'refs/heads/main',
    'refs/remotes/origin/master',
    'refs/heads/master',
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
    const merging = wanted.head === undefined ? layout.mergeHeads : [];
    const [target, named, mergeBase] = await Promise.all([
        targetId === null ? null : commitBehind(clone, targetId),
        wanted.head === undefined || headId === null ? null : commitBehind(clone, headId),
        targetId === null || headId === null ? null : tryMergeBase(layout, targetId, [headId, ...merging]),
    ]);
    if (wanted.base !== undefined && target === null)
        throw await unknownRevision(layout, 'base', wanted.base);
    if (wanted.head !== undefined && named === null)
        throw await unknownRevision(layout, 'head', wanted.head);
    const head = named ?? clone.workTree;
    const audit = { head, base: null, target: null };
    if (headId === null && wanted.base === undefined)
        return audit;
    if (target === null)
        return { ...audit, lacksDefaultBranch: true };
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
async function tryMergeBase({ place }, target, heads) {
    const args = ['merge-base', target, ...heads];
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
        Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 47446)),
        (0,process/* git */.$Y)(place, ['for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads', 'refs/remotes', 'refs/tags']),
    ]);
    const names = [...(0,process/* recordsOf */.M$)(listed), 'HEAD'];
    const twin = name.startsWith('origin/') ? name.slice('origin/'.length) : `origin/${name}`;
    return names.includes(twin) ? ` Did you mean ${(0,phrases/* quote */.hD)(twin)}?` : new Suggester().didYouMean(name, names);
}

// EXTERNAL MODULE: ./.compiled/git/sharing.js
var sharing = __webpack_require__(67889);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
// EXTERNAL MODULE: ./.compiled/git/disk.js
var git_disk = __webpack_require__(90920);
;// CONCATENATED MODULE: ./.compiled/git/work-tree.js





const INDEX_ENTRY = /^(\S) (\d+) (\w+) \d\t(.*)$/s;
function workTreeSnapshot({ place, isSparse }, objects) {
    const index = (0,memo/* once */.Oo)(() => readIndex(place));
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
        paths: (0,memo/* once */.Oo)(async () => {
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
        headId: (0,memo/* once */.Oo)(() => namedId(layout, 'HEAD')),
        uncommitted: (0,memo/* once */.Oo)(() => uncommittedPaths(place)),
    };
    const inTurn = (0,sharing/* takingTurns */.L)(git_history/* LOOKUPS_AT_ONCE */.A);
    const pathsPastShallowEdge = new Set();
    const lastChangeFrom = (0,memo/* remembered */.HK)((from) => (0,sharing/* batched */.Q)(async (paths) => {
        const ids = await (0,last_change/* lastChanges */.O)((0,process/* mayFetch */.Ik)(place), from, paths, inTurn);
        return (path) => ids.get(path);
    }));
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
        const id = from === null ? undefined : await lastChangeFrom(from)(path);
        if (id === undefined)
            return null;
        if (shallowCommits.has(id))
            pathsPastShallowEdge.add(path);
        return clone.commit(id);
    }
    const history = (0,git_history/* historyOf */.o)({ objects, commit: clone.commit, lastChange, pathsPastShallowEdge });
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
        return (await __webpack_require__.e(/* import() */ 0).then(__webpack_require__.bind(__webpack_require__, 10000))).openPartialClone(layout);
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

/***/ 31980:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gv: function() { return /* binding */ isObject; },
/* harmony export */   S3: function() { return /* binding */ itemsOf; },
/* harmony export */   u_: function() { return /* binding */ isContainer; }
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
const isContainer = (value) => typeof value === 'object' && value !== null;
const NOTHING = [];
function itemsOf(list) {
    return Array.isArray(list) ? list : NOTHING;
}


/***/ })

};
;