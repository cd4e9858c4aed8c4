"use strict";
exports.id = 3462;
exports.ids = [3462];
exports.modules = {

/***/ 13462:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findRenames: function() { return /* binding */ findRenames; }
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
// EXTERNAL MODULE: ./.compiled/git/scratch.js
var scratch = __webpack_require__(76059);
;// CONCATENATED MODULE: ./.compiled/git/similar-files.js


const MAX_PAIRS = 9_000_000;
const MAX_FILES = 10_000;
const MAX_BYTES = 128 * 1024 * 1024;
const MAX_SIZE_RATIO = 4;
const RENAME = /R\d+\0a\/(\d+)\0b\/(\d+)\0/g;
async function pairSimilar(gone, added, objects) {
    const few = withinCount([gone, added]);
    const comparable = ofLikeSize(await measured(few, objects));
    const light = withinBytes(comparable);
    const complete = countOf(few) === countOf([gone, added]) && countOf(light) === countOf(comparable);
    return { moved: await askGit(light), complete };
}
const countOf = ([gone, added]) => gone.length + added.length;
const hasPairs = ([gone, added]) => gone.length > 0 && added.length > 0;
function withinCount(sides) {
    const fits = (some) => countOf(some) <= MAX_FILES && some[0].length * some[1].length <= MAX_PAIRS;
    if (!hasPairs(sides) || fits(sides))
        return sides;
    const namedAs = (files, others) => {
        const names = new Set(others.map(({ path }) => (0,paths/* fileNameOf */.bV)(path)));
        return files.filter(({ path }) => names.has((0,paths/* fileNameOf */.bV)(path)));
    };
    const namesakes = [namedAs(sides[0], sides[1]), namedAs(sides[1], sides[0])];
    return fits(namesakes) ? namesakes : [[], []];
}
async function measured(sides, objects) {
    if (!hasPairs(sides))
        return [[], []];
    const sizes = await objects.sizes(sides.flat().flatMap(({ id, size }) => (size === null ? [id] : [])));
    const measure = (file) => ({ ...file, size: file.size ?? sizes.get(file.id) ?? 0 });
    return [sides[0].map(measure), sides[1].map(measure)];
}
function ofLikeSize([gone, added]) {
    const near = (files, others) => {
        const largest = others.reduce((most, { size }) => Math.max(most, size), 0);
        return files.filter(({ size }) => size <= largest * MAX_SIZE_RATIO);
    };
    return [near(gone, added), near(added, gone)];
}
function withinBytes([gone, added]) {
    const kept = new Set();
    let bytes = 0;
    for (const file of [...gone, ...added].sort((a, b) => a.size - b.size)) {
        bytes += file.size;
        if (bytes <= MAX_BYTES)
            kept.add(file);
    }
    return [gone.filter((file) => kept.has(file)), added.filter((file) => kept.has(file))];
}
async function askGit(sides) {
    const moved = new Map();
    if (!hasPairs(sides))
        return moved;
    const [gone, added] = sides;
    const output = await (0,scratch/* diffCopies */.bA)(['--name-status', '-z', '-M', '-l0'], async (write) => {
        await Promise.all([copy(gone, 'a', 0, write), copy(added, 'b', gone.length, write)]);
    });
    for (const [, before, after] of output.toString().matchAll(RENAME)) {
        const [source, destination] = [gone[Number(before)], added[Number(after) - gone.length]];
        if (source && destination)
            moved.set(source.path, destination.path);
    }
    return moved;
}
async function copy(files, side, first, write) {
    const reads = await Promise.all(files.map(({ tree, path }) => tree.read(path)));
    for (const [index, read] of reads.entries()) {
        if (!('bytes' in read))
            continue;
        const text = read.bytes.toString('latin1').replaceAll('\r\n', '\n');
        write(side, String(first + index), Buffer.from(text, 'latin1'));
    }
}

;// CONCATENATED MODULE: ./.compiled/git/renames.js




const blobIdOf = (bytes, algorithm) => (0,external_node_crypto_.createHash)(algorithm).update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
const EMPTY_BLOBS = new Set(['sha1', 'sha256'].map((algorithm) => blobIdOf(Buffer.alloc(0), algorithm)));
async function findRenames(from, to, objects) {
    const algorithm = (from.commit ?? to.commit)?.length === 64 ? 'sha256' : 'sha1';
    const [gone, added] = await Promise.all([filesOnlyIn(from, to, algorithm), filesOnlyIn(to, from, algorithm)]);
    const moved = pairIdentical(gone, added);
    const taken = new Set(moved.values());
    const similar = await pairSimilar(gone.filter(({ path }) => !moved.has(path)), added.filter(({ path }) => !taken.has(path)), objects);
    for (const [before, after] of similar.moved)
        moved.set(before, after);
    for (const [before, after] of movedFolders(gone, moved, to))
        moved.set(before, after);
    return { moved, complete: similar.complete };
}
async function filesOnlyIn(tree, other, algorithm) {
    const files = [];
    for (const path of await tree.paths()) {
        if (other.kind(path) === 'file' || tree.kind(path) !== 'file')
            continue;
        const id = tree.blobId(path);
        if (id !== null) {
            files.push({ tree, path, id, size: null });
            continue;
        }
        const read = await tree.read(path);
        if ('bytes' in read)
            files.push({ tree, path, id: blobIdOf(read.bytes, algorithm), size: read.bytes.length });
    }
    return files.filter(({ id }) => !EMPTY_BLOBS.has(id));
}
function pairIdentical(gone, added) {
    const endings = [(path) => `${(0,paths/* fileNameOf */.bV)((0,paths/* folderOf */.yS)(path))}/${(0,paths/* fileNameOf */.bV)(path)}`, paths/* fileNameOf */.bV, () => ''];
    const moved = new Map();
    for (const endingOf of endings) {
        const taken = new Set(moved.values());
        const free = new Map();
        for (const { id, path } of added.toReversed()) {
            if (!taken.has(path))
                (0,memo/* remember */.kY)(free, id + endingOf(path), () => []).push(path);
        }
        for (const { id, path } of gone) {
            const destination = moved.has(path) ? undefined : free.get(id + endingOf(path))?.pop();
            if (destination !== undefined)
                moved.set(path, destination);
        }
    }
    return moved;
}
function movedFolders(gone, moved, to) {
    const folders = new Map();
    for (const { path } of gone) {
        let destination = (0,paths/* folderOf */.yS)(moved.get(path) ?? '');
        for (let folder = (0,paths/* folderOf */.yS)(path); to.kind(folder) !== 'directory'; folder = (0,paths/* folderOf */.yS)(folder)) {
            const tally = (0,memo/* remember */.kY)(folders, folder, () => ({ files: 0, votes: new Map() }));
            tally.files++;
            if (destination !== '')
                tally.votes.set(destination, (tally.votes.get(destination) ?? 0) + 1);
            destination = (0,paths/* folderOf */.yS)(destination);
        }
    }
    return [...folders].flatMap(([folder, { files, votes }]) => {
        const winner = [...votes].find(([, count]) => count * 2 > files);
        return winner ? [[folder, winner[0]]] : [];
    });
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