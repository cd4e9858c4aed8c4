"use strict";
exports.id = 4482;
exports.ids = [4482];
exports.modules = {

/***/ 10610:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ Alignment; },
/* harmony export */   Y: function() { return /* binding */ lengthOf; }
/* harmony export */ });
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81651);

const lengthOf = (range) => range.end - range.start;
class Alignment {
    edits;
    addedLength;
    constructor(edits) {
        this.edits = edits;
        this.addedLength = edits.reduce((sum, edit) => sum + lengthOf(edit.added), 0);
    }
    static ofLines(hunks) {
        const side = (line, count) => count === 0 ? { start: line, end: line } : { start: line - 1, end: line - 1 + count };
        return new Alignment(hunks.map((hunk) => ({ removed: side(hunk.oldStart, hunk.oldCount), added: side(hunk.newStart, hunk.newCount) })));
    }
    inOffsets(before, after) {
        const offsets = (file, lines) => ({
            start: file.offsetOfLine(lines.start),
            end: file.offsetOfLine(lines.end),
        });
        return new Alignment(this.edits.map((edit) => narrowed({ removed: offsets(before, edit.removed), added: offsets(after, edit.added) }, before.text, after.text)));
    }
    reversed() {
        return new Alignment(this.edits.map(({ removed, added }) => ({ removed: added, added: removed })));
    }
    map(range) {
        const index = this.firstEditAfter(range.start);
        const edit = this.edits[index];
        return edit !== undefined && edit.removed.start < range.end ? null : range.start + this.shiftBefore(index);
    }
    replacement(range) {
        return { start: this.successors(range.start).start, end: this.successors(range.end - 1).end };
    }
    countTouchingEdits(length) {
        return this.addedLength + this.edits.length * (length - 1);
    }
    *startsTouchingEdits(length) {
        let start = 0;
        for (const { added } of this.edits) {
            for (start = Math.max(start, added.start - length + 1); start < added.end; start++)
                yield start;
        }
    }
    successors(position) {
        const index = this.firstEditAfter(position);
        const edit = this.edits[index];
        const removed = edit !== undefined && edit.removed.start <= position;
        if (removed && lengthOf(edit.removed) !== lengthOf(edit.added))
            return edit.added;
        const start = position + this.shiftBefore(index);
        return { start, end: start + 1 };
    }
    firstEditAfter(position) {
        return (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndex */ .v)(this.edits.length, (index) => (this.edits[index]?.removed.end ?? 0) > position);
    }
    shiftBefore(index) {
        const previous = index > 0 ? this.edits[index - 1] : undefined;
        return previous === undefined ? 0 : previous.added.end - previous.removed.end;
    }
}
function narrowed({ removed, added }, before, after) {
    const most = Math.min(lengthOf(removed), lengthOf(added));
    const same = (old, now) => (before[old] ?? '\n') === (after[now] ?? '\n');
    let head = 0;
    while (head < most && same(removed.start + head, added.start + head))
        head++;
    let tail = 0;
    while (head + tail < most && same(removed.end - 1 - tail, added.end - 1 - tail))
        tail++;
    return {
        removed: { start: removed.start + head, end: removed.end - tail },
        added: { start: added.start + head, end: added.end - tail },
    };
}


/***/ }),

/***/ 28758:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: function() { return /* binding */ SearchBudget; }
/* harmony export */ });
/* unused harmony export Allowance */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56916);

const LIMITS = {
    comparisonsPerExcerpt: 1000,
    comparisonsPerCharacter: 8,
    bytesPerFile: 2e9,
    bytesPerDocument: 1e10,
};
class Allowance {
    own;
    reserve;
    spent = false;
    constructor(own, reserve) {
        this.own = own;
        this.reserve = reserve;
    }
    covers(comparisons) {
        this.spent ||= comparisons > this.own + this.reserve.left;
        return !this.spent;
    }
    take(comparisons) {
        if (!this.covers(comparisons))
            return false;
        const owned = Math.min(comparisons, this.own);
        this.own -= owned;
        this.reserve.left -= comparisons - owned;
        return true;
    }
}
class SearchBudget {
    limits;
    hashedInFile = new Map();
    reserves = new Map();
    hashed = 0;
    constructor(limits = {}) {
        this.limits = { ...LIMITS, ...limits };
    }
    allowance(searched, characters) {
        const { comparisonsPerExcerpt, comparisonsPerCharacter } = this.limits;
        const reserve = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .remember */ .kY)(this.reserves, searched, () => ({ left: characters * comparisonsPerCharacter }));
        return new Allowance(comparisonsPerExcerpt, reserve);
    }
    takeHashing(file, bytes) {
        const inFile = (this.hashedInFile.get(file) ?? 0) + bytes;
        if (inFile > this.limits.bytesPerFile || this.hashed + bytes > this.limits.bytesPerDocument)
            return false;
        this.hashedInFile.set(file, inFile);
        this.hashed += bytes;
        return true;
    }
}


/***/ }),

/***/ 7757:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: function() { return /* binding */ readCited; }
/* harmony export */ });
/* unused harmony export CitedFile */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56916);
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81651);
/* harmony import */ var _json_decode_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87967);
/* harmony import */ var _model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16738);




class CitedFile {
    text;
    #lineStarts;
    #astralOffsets;
    constructor(decoded) {
        this.text = decoded.replaceAll('\r\n', '\n');
    }
    get lineCount() {
        return this.lineStarts.length - 1;
    }
    get characterCount() {
        return this.text.length - this.astralOffsets.length;
    }
    excerpt({ unit, start, end }) {
        if (!Number.isInteger(start) || !Number.isInteger(end) || end < start)
            return null;
        if (unit === 'lines')
            return start < 1 || end > this.lineCount ? null : this.lines(start - 1, end);
        if (start < 0 || end > this.characterCount)
            return null;
        return this.text.slice(this.offsetOfCharacter(start), this.offsetOfCharacter(end));
    }
    linesOf({ unit, start, end }) {
        const within = (line) => Math.max(1, Math.min(line, this.lineCount));
        if (unit === 'lines')
            return { start_line: within(start), end_line: within(Math.max(start, end)) };
        const lineOf = (character) => within((0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .countBelow */ .B)(this.lineStarts, this.offsetOfCharacter(character) + 1));
        return { start_line: lineOf(start), end_line: lineOf(Math.max(start, end - 1)) };
    }
    lines(start, end) {
        return this.text.slice(this.offsetOfLine(start), this.offsetOfLine(end) - 1);
    }
    offsetOfLine(index) {
        return this.lineStarts[index] ?? this.text.length + 1;
    }
    offsetOfCharacter(character) {
        const astral = this.astralOffsets;
        return character + (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .firstIndex */ .v)(astral.length, (index) => (astral[index] ?? 0) - index >= character);
    }
    characterAtOffset(offset) {
        return offset - (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_1__/* .countBelow */ .B)(this.astralOffsets, offset);
    }
    get lineStarts() {
        this.#lineStarts ??= lineStartsOf(this.text);
        return this.#lineStarts;
    }
    get astralOffsets() {
        this.#astralOffsets ??= Array.from(this.text.matchAll(/[\ud800-\udbff]/g), (match) => match.index);
        return this.#astralOffsets;
    }
}
function lineStartsOf(text) {
    const nextLine = (offset) => text.indexOf('\n', offset) + 1 || text.length + 1;
    let count = 0;
    for (let offset = 0; offset < text.length; offset = nextLine(offset))
        count++;
    const starts = new Uint32Array(count + 1);
    for (let line = 1, offset = 0; line <= count; line++) {
        offset = nextLine(offset);
        starts[line] = offset;
    }
    return starts;
}
const CAUSES = {
    missing: 'does not exist. Correct the path, or commit the file',
    directory: 'is a folder. Cite a file inside it',
    symlink: 'is a symlink or lies below one, and links are never followed. Cite the file that it points to',
    submodule: 'is a submodule or lies in one, which this repository does not hold. Cite it from its own repository',
    'too-large': `is over the limit of ${_model_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MiB. Cite a smaller file`,
    lfs: 'is a Git LFS pointer, and its content is not in git. Commit it outside Git LFS, or cite another file',
};
const notText = (why) => ({
    cause: 'not-text',
    unreadable: `${why}. Save it as UTF-8 text, or cite another file`,
});
function citedFileOf(read) {
    if ('unreadable' in read)
        return { cause: read.unreadable, unreadable: CAUSES[read.unreadable] };
    const decoded = (0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D4)(read.bytes);
    if ('undecodable' in decoded)
        return notText(decoded.undecodable);
    if ((0,_json_decode_js__WEBPACK_IMPORTED_MODULE_0__/* .isLfsPointer */ .NS)(decoded.text))
        return { cause: 'lfs', unreadable: CAUSES.lfs };
    if (decoded.text.includes('\0'))
        return notText('is not text (it holds a NUL character)');
    return new CitedFile(decoded.text);
}
const filesOfTree = new WeakMap();
function readCited(tree, path) {
    const files = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(filesOfTree, tree, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(files, path, () => tree.read(path).then(citedFileOf));
}


/***/ }),

/***/ 72336:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: function() { return /* binding */ followPath; },
/* harmony export */   c: function() { return /* binding */ followRename; }
/* harmony export */ });
async function followPath(path, from, to, history) {
    return to.kind(path) === 'missing' ? followRename(path, from, to, history) : { state: 'in-place' };
}
async function followRename(path, from, to, history) {
    if (history === null)
        return { state: 'gone' };
    const { moved, complete } = await history.renames(from, to, [path]);
    const renamed = moved.get(path);
    if (renamed !== undefined)
        return { state: 'moved', path: renamed };
    if (complete)
        return { state: 'gone' };
    return { state: 'not-searched', reason: 'it is gone, and too many files were added to look for a rename among them' };
}


/***/ }),

/***/ 34573:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: function() { return /* binding */ followExcerpt; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/git/scratch.js
var scratch = __webpack_require__(76059);
// EXTERNAL MODULE: ./.compiled/git/sharing.js
var sharing = __webpack_require__(67889);
;// CONCATENATED MODULE: ./.compiled/git/line-diff.js


const OPTIONS = ['-U0', '--text', '--inter-hunk-context=0', '--diff-algorithm=myers', '--no-renames', '--no-prefix'];
const FILE_HEADER = /^diff --git a\/(\d+) /;
const HUNK_HEADER = /^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/;
const LONGEST_HEADER = 80;
const NEWLINE = 0x0a;
const PLUS = 0x2b;
const MINUS = 0x2d;
const withFinalNewline = (text) => (text === '' || text.endsWith('\n') ? text : `${text}\n`);
function parsePatch(patch) {
    const files = new Map();
    let hunks = [];
    for (let at = 0; at < patch.length; at = patch.indexOf(NEWLINE, at) + 1 || patch.length) {
        if (patch[at] === PLUS || patch[at] === MINUS)
            continue;
        const header = patch.toString('latin1', at, at + LONGEST_HEADER);
        const file = FILE_HEADER.exec(header);
        if (file) {
            hunks = [];
            files.set(Number(file[1]), hunks);
        }
        const [, oldStart, oldCount = 1, newStart, newCount = 1] = HUNK_HEADER.exec(header) ?? [];
        if (oldStart === undefined)
            continue;
        hunks.push({
            oldStart: Number(oldStart),
            oldCount: Number(oldCount),
            newStart: Number(newStart),
            newCount: Number(newCount),
        });
    }
    return files;
}
const diffTogether = (0,sharing/* batched */.Q)(async (pairs) => {
    const patch = await (0,scratch/* diffCopies */.bA)(OPTIONS, (write) => {
        for (const [index, { before, after }] of pairs.entries()) {
            write('a', String(index), withFinalNewline(before));
            write('b', String(index), withFinalNewline(after));
        }
    });
    const files = parsePatch(patch);
    const hunks = new Map(pairs.map((pair, index) => [pair, files.get(index)]));
    return (pair) => hunks.get(pair) ?? [];
});
async function diffLines(before, after) {
    return before === after ? [] : diffTogether({ before, after });
}

// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/citations/alignment.js
var alignment = __webpack_require__(10610);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/citations/sequence.js
var sequence = __webpack_require__(91674);
;// CONCATENATED MODULE: ./.compiled/citations/relocate.js




function relocate(range, versions, allowance) {
    const relocation = choose({ ...range, of: versions.before }, versions, allowance);
    return allowance.spent ? { found: 'unknown' } : relocation;
}
function choose(excerpt, versions, allowance) {
    const { before, forward, backward } = versions;
    const copies = newCopies(excerpt, versions, allowance);
    const [first] = copies;
    if (first === undefined)
        return { found: 'none' };
    const [, twin] = (0,sequence/* copiesAmong */.uW)((0,sequence/* candidatesIn */.U$)(before, excerpt), before, excerpt, allowance);
    if (twin === undefined && copies.length === 1)
        return { found: 'one', range: first };
    if (!allowance.covers(copies.length))
        return { found: 'unknown' };
    const best = soleBest(copies, (copy) => matchingNeighbours(excerpt, copy, versions, allowance));
    const likely = best !== null && best.score >= versions.neighbours.needed ? best : null;
    if (twin === undefined) {
        return likely === null ? { found: 'several', copies: copies.length } : { found: 'one', range: likely.range };
    }
    if (likely === null)
        return { found: 'none' };
    const claimed = unalignedCopies(excerpt, before, backward, forward, allowance).some((rival) => rival.start !== excerpt.start && matchingNeighbours(rival, likely.range, versions, allowance) >= likely.score);
    return claimed ? { found: 'none' } : { found: 'one', range: likely.range };
}
const copiesPaidBy = new WeakMap();
function newCopies(excerpt, { after, forward, backward }, allowance) {
    const known = (0,memo/* remember */.kY)(copiesPaidBy, allowance.reserve, () => new Map());
    const hash = (0,canonical/* sha256 */.sc)(excerpt.of.slice(excerpt.start, excerpt.end));
    const copies = known.get(hash) ?? unalignedCopies(excerpt, after, forward, backward, allowance);
    if (!allowance.spent)
        known.set(hash, copies);
    return copies;
}
function unalignedCopies(excerpt, target, toTarget, fromTarget, allowance) {
    const length = (0,alignment/* lengthOf */.Y)(excerpt);
    const indexed = (0,sequence/* candidatesIn */.U$)(target, excerpt);
    const nearEdits = { count: toTarget.countTouchingEdits(length), starts: toTarget.startsTouchingEdits(length) };
    const candidates = nearEdits.count < indexed.count ? nearEdits : indexed;
    if (!allowance.covers(candidates.count))
        return [];
    return [...(0,sequence/* copiesAmong */.uW)(candidates, target, excerpt, allowance)].filter((copy) => fromTarget.map(copy) === null);
}
function soleBest(ranges, scoreOf) {
    let best = null;
    let tied = false;
    for (const range of ranges) {
        const score = scoreOf(range);
        if (best !== null && score < best.score)
            continue;
        tied = score === best?.score;
        best = { range, score };
    }
    return tied ? null : best;
}
function matchingNeighbours(old, copy, versions, allowance) {
    const { before, after, neighbours } = versions;
    const run = (oldFirst, copyFirst, step, room) => {
        let count = 0;
        for (; count < Math.min(room, neighbours.reach); count++) {
            const [oldAt, copyAt] = [oldFirst + count * step, copyFirst + count * step];
            const unit = before.slice(oldAt, oldAt + 1);
            if (!allowance.take((0,sequence/* comparisonsFor */.cL)(unit)) || unit !== after.slice(copyAt, copyAt + 1))
                break;
        }
        return count;
    };
    return (run(old.start - 1, copy.start - 1, -1, Math.min(old.start, copy.start)) +
        run(old.end, copy.end, 1, Math.min(before.length - old.end, after.length - copy.end)));
}

// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __webpack_require__(81651);
;// CONCATENATED MODULE: ./.compiled/citations/white-space.js




const SHORT_FILE = 32_768;
const squeeze = (text) => text.replace(/\s+/g, '');
class Squeezed {
    file;
    sequence;
    offsets;
    constructor(file) {
        this.file = file;
        this.sequence = (0,sequence/* characterSequence */.p0)(squeeze(file.text));
        this.offsets = new Uint32Array(this.sequence.length);
        let kept = 0;
        for (const word of file.text.matchAll(/\S+/g)) {
            for (let at = 0; at < word[0].length; at++)
                this.offsets[kept++] = word.index + at;
        }
    }
    ofOffsets(start, end) {
        return { of: this.sequence, start: (0,sorted/* countBelow */.B)(this.offsets, start), end: (0,sorted/* countBelow */.B)(this.offsets, end) };
    }
    ofLines(lines) {
        return this.ofOffsets(this.file.offsetOfLine(lines.start), this.file.offsetOfLine(lines.end));
    }
    copies(excerpt, unit, allowance) {
        const candidates = (0,sequence/* candidatesIn */.U$)(this.sequence, excerpt);
        if (!allowance.covers(candidates.count))
            return [];
        const copies = [...(0,sequence/* copiesAmong */.uW)(candidates, this.sequence, excerpt, allowance)];
        return unit === 'lines'
            ? copies.filter(({ start, end }) => this.partsLines(start) && this.partsLines(end))
            : copies;
    }
    partsLines(position) {
        const [previous, next] = [this.offsets[position - 1], this.offsets[position]];
        return previous === undefined || next === undefined || this.file.text.slice(previous, next).includes('\n');
    }
}
const squeezedFiles = new WeakMap();
const squeezed = (file) => (0,memo/* remember */.kY)(squeezedFiles, file, () => new Squeezed(file));
const textOf = (excerpt) => excerpt.of.slice(excerpt.start, excerpt.end);
const countWithin = (copies, place) => copies.filter((copy) => copy.start >= place.start && copy.end <= place.end).length;
const squeezedTexts = new WeakMap();
function isPlainlyGone(excerpt, file) {
    if (file.text.length > SHORT_FILE)
        return false;
    return !(0,memo/* remember */.kY)(squeezedTexts, file, () => squeeze(file.text)).includes(squeeze(excerpt));
}
function onlyWhiteSpaceChanged(old, now, allowance) {
    if (Math.max(old.file.text.length, now.file.text.length) > sequence/* MOST_INDEXED_UNITS */.qS)
        return false;
    if (isPlainlyGone(old.file.excerpt(old.span) ?? '', now.file))
        return false;
    const [before, after] = [squeezed(old.file), squeezed(now.file)];
    const [replaced, replacement] = [before.ofLines(old.replaced), after.ofLines(now.replacement)];
    if (textOf(replaced) === textOf(replacement))
        return true;
    const { unit, start, end } = old.span;
    const excerpt = unit === 'lines'
        ? before.ofLines({ start: start - 1, end })
        : before.ofOffsets(old.file.offsetOfCharacter(start), old.file.offsetOfCharacter(end));
    if ((0,alignment/* lengthOf */.Y)(excerpt) === 0)
        return false;
    const copies = after.copies(excerpt, unit, allowance);
    if (copies.length === 0)
        return false;
    const twins = before.copies(excerpt, unit, allowance);
    if (allowance.spent)
        return false;
    if (twins.length === 1)
        return true;
    return countWithin(copies, replacement) >= countWithin(twins, replaced);
}

;// CONCATENATED MODULE: ./.compiled/citations/file-change.js





const NEIGHBOURS = { lines: { reach: 10, needed: 3 }, characters: { reach: 200, needed: 12 } };
const cover = (a, b) => ({ start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) });
class FileChange {
    before;
    after;
    lines;
    versionsByUnit = new Map();
    constructor(before, after, hunks) {
        this.before = before;
        this.after = after;
        this.lines = alignment/* Alignment */.C.ofLines(hunks);
    }
    fateOf(span, budget) {
        const versions = this.versions(span.unit);
        const range = this.rangeOf(span);
        const start = versions.forward.map(range);
        if (start !== null && start + (0,alignment/* lengthOf */.Y)(range) <= versions.after.length) {
            return { state: 'shifted', span: this.spanAt({ start, end: start + (0,alignment/* lengthOf */.Y)(range) }, span.unit) };
        }
        const { start_line, end_line } = this.before.linesOf(span);
        const replaced = { start: start_line - 1, end: end_line };
        const replacement = this.lines.replacement(replaced);
        const characters = this.before.text.length + this.after.text.length;
        const relocation = relocate(range, versions, budget.allowance(versions, characters));
        if (relocation.found === 'unknown')
            return { state: 'not-searched' };
        if (relocation.found === 'several')
            return { state: 'ambiguous', copies: relocation.copies };
        if (relocation.found === 'one') {
            const moved = this.spanAt(relocation.range, span.unit);
            const lines = this.after.linesOf(moved);
            const stayed = lines.start_line > replacement.start && lines.end_line <= replacement.end;
            return { state: stayed ? 'shifted' : 'block-moved', span: moved };
        }
        const former = this.versions('lines').backward.replacement(replacement);
        const whiteSpaceOnly = onlyWhiteSpaceChanged({ file: this.before, span, replaced: (0,alignment/* lengthOf */.Y)(replacement) === 0 ? replaced : cover(replaced, former) }, { file: this.after, replacement }, budget.allowance(this, characters));
        const exact = versions.forward.replacement(range);
        const inPlace = { start: exact.start, end: Math.min(exact.end, versions.after.length) };
        return {
            state: 'stale',
            replacedBy: this.spanAt(replacement, 'lines'),
            whiteSpaceOnly,
            ...((0,alignment/* lengthOf */.Y)(inPlace) > 0 && { successor: this.spanAt(inPlace, span.unit) }),
        };
    }
    versions(unit) {
        return (0,memo/* remember */.kY)(this.versionsByUnit, unit, () => {
            const sequenceOf = (file) => (unit === 'lines' ? (0,sequence/* lineSequence */.sK)(file) : (0,sequence/* characterSequence */.p0)(file.text));
            const forward = unit === 'lines' ? this.lines : this.lines.inOffsets(this.before, this.after);
            return {
                before: sequenceOf(this.before),
                after: sequenceOf(this.after),
                forward,
                backward: forward.reversed(),
                neighbours: NEIGHBOURS[unit],
            };
        });
    }
    rangeOf({ unit, start, end }) {
        if (unit === 'lines')
            return { start: start - 1, end };
        return { start: this.before.offsetOfCharacter(start), end: this.before.offsetOfCharacter(end) };
    }
    spanAt({ start, end }, unit) {
        if (unit === 'lines')
            return { unit, start: start + 1, end };
        return { unit, start: this.after.characterAtOffset(start), end: this.after.characterAtOffset(end) };
    }
}

// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __webpack_require__(72336);
;// CONCATENATED MODULE: ./.compiled/citations/follow.js





async function followExcerpt(cited, to, history, budget) {
    const { from, span } = cited;
    let path = cited.path;
    if (to.kind(path) === 'missing' || to.kind(path) === 'directory') {
        const rename = await (0,follow_path/* followRename */.c)(path, from, to, history);
        if (rename.state === 'gone')
            return { state: 'stale', cited: null, whiteSpaceOnly: false };
        if (rename.state === 'not-searched')
            return rename;
        path = rename.path;
    }
    const renamed = path !== cited.path;
    const moved = (how, now, lines) => ({
        state: 'moved',
        how: renamed ? 'renamed' : how,
        path,
        span: now,
        cited: { path, ...lines },
    });
    const blob = from.blobId(cited.path);
    if (blob !== null && to.kind(path) === 'file' && blob === to.blobId(path)) {
        if (!renamed)
            return { state: 'in-place' };
        if (span.unit === 'lines')
            return moved('shifted', span, { start_line: span.start, end_line: span.end });
    }
    const [before, after] = await Promise.all([(0,cited_file/* readCited */.q)(from, cited.path), (0,cited_file/* readCited */.q)(to, path)]);
    if ('unreadable' in after)
        return { state: 'unreadable', path, unreadable: after.unreadable };
    if ('unreadable' in before)
        return { state: 'unreadable', path: cited.path, unreadable: before.unreadable };
    const excerpt = before.excerpt(span);
    if (excerpt === null)
        return { state: 'not-searched', reason: 'the cited place is not in its earlier version' };
    if (after.excerpt(span) === excerpt) {
        return renamed ? moved('shifted', span, after.linesOf(span)) : { state: 'in-place' };
    }
    const fate = (await changeBetween(before, after)).fateOf(span, budget);
    switch (fate.state) {
        case 'ambiguous':
            return { ...fate, path };
        case 'stale':
            return {
                state: 'stale',
                cited: { path, ...after.linesOf(fate.replacedBy) },
                whiteSpaceOnly: fate.whiteSpaceOnly,
                ...(fate.successor && { successor: fate.successor }),
            };
        case 'not-searched':
            return { ...fate, reason: 'it changed, and repeats the cited text too often to search within the work budget' };
        default:
            return moved(fate.state, fate.span, after.linesOf(fate.span));
    }
}
const changesFrom = new WeakMap();
function changeBetween(before, after) {
    const changes = (0,memo/* remember */.kY)(changesFrom, before, () => new WeakMap());
    return (0,memo/* remember */.kY)(changes, after, async () => {
        return new FileChange(before, after, await diffLines(before.text, after.text));
    });
}


/***/ }),

/***/ 69285:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: function() { return /* binding */ PositionIndex; }
/* harmony export */ });
const MOST_BUCKETS = 2 ** 21;
class PositionIndex {
    mask;
    sizes;
    first;
    next;
    constructor(count, keyAt) {
        const buckets = Math.min(2 ** Math.ceil(Math.log2(count + 1)), MOST_BUCKETS);
        this.mask = buckets - 1;
        this.sizes = new Int32Array(buckets);
        this.first = new Int32Array(buckets).fill(-1);
        this.next = new Int32Array(count);
        for (let position = count - 1; position >= 0; position--) {
            const bucket = keyAt(position) & this.mask;
            this.next[position] = this.first[bucket] ?? -1;
            this.first[bucket] = position;
            this.sizes[bucket] = (this.sizes[bucket] ?? 0) + 1;
        }
    }
    count(key) {
        return this.sizes[key & this.mask] ?? 0;
    }
    *positions(key) {
        for (let at = this.first[key & this.mask] ?? -1; at !== -1; at = this.next[at] ?? -1)
            yield at;
    }
}


/***/ }),

/***/ 91674:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U$: function() { return /* binding */ candidatesIn; },
/* harmony export */   cL: function() { return /* binding */ comparisonsFor; },
/* harmony export */   p0: function() { return /* binding */ characterSequence; },
/* harmony export */   qS: function() { return /* binding */ MOST_INDEXED_UNITS; },
/* harmony export */   sK: function() { return /* binding */ lineSequence; },
/* harmony export */   uW: function() { return /* binding */ copiesAmong; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56916);
/* harmony import */ var _alignment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10610);
/* harmony import */ var _position_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69285);



const MOST_INDEXED_UNITS = 2 ** 25;
const RUN_LENGTHS = [12, 4];
const RUNS_TRIED = 256;
const CHARACTERS_PER_COMPARISON = 1024;
function mix(hash, code) {
    const mixed = Math.imul(hash ^ code, 0x9e3779b1);
    return mixed ^ (mixed >>> 15);
}
function characterSequence(text) {
    return { length: text.length, codeAt: (at) => text.charCodeAt(at), slice: (start, end) => text.slice(start, end) };
}
function lineSequence(file) {
    let codes;
    const codeOf = (line) => {
        let hash = 1;
        for (let at = file.offsetOfLine(line), end = file.offsetOfLine(line + 1) - 1; at < end; at++) {
            hash = mix(hash, file.text.charCodeAt(at));
        }
        return hash;
    };
    return {
        length: file.lineCount,
        codeAt(line) {
            codes ??= new Int32Array(file.lineCount).map((_, index) => codeOf(index));
            return codes[line] ?? 0;
        },
        slice: (start, end) => file.lines(start, end),
    };
}
function keyOfRun(sequence, start, length) {
    let key = 1;
    for (let at = start; at < start + length; at++)
        key = mix(key, sequence.codeAt(at));
    return key;
}
const indexesOfSequence = new WeakMap();
function candidatesIn(target, excerpt) {
    if (target.length > MOST_INDEXED_UNITS)
        return { count: target.length, starts: upTo(target.length) };
    const run = RUN_LENGTHS.find((length) => length <= (0,_alignment_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y)(excerpt)) ?? 1;
    const index = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)((0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(indexesOfSequence, target, () => new Map()), run, () => new _position_index_js__WEBPACK_IMPORTED_MODULE_2__/* .PositionIndex */ .u(Math.max(target.length - run + 1, 0), (start) => keyOfRun(target, start, run)));
    let rarest = { lead: 0, key: 0, count: Number.POSITIVE_INFINITY };
    const lastLead = (0,_alignment_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y)(excerpt) - run;
    for (let lead = 0; lead <= lastLead && rarest.count > 1; lead += Math.ceil((lastLead + 1) / RUNS_TRIED)) {
        const key = keyOfRun(excerpt.of, excerpt.start + lead, run);
        if (index.count(key) < rarest.count)
            rarest = { lead, key, count: index.count(key) };
    }
    return { count: rarest.count, starts: lessBy(index.positions(rarest.key), rarest.lead) };
}
function* upTo(end) {
    for (let position = 0; position < end; position++)
        yield position;
}
function* lessBy(positions, lead) {
    for (const position of positions)
        yield position - lead;
}
function comparisonsFor(text) {
    return 1 + Math.floor(text.length / CHARACTERS_PER_COMPARISON);
}
function* copiesAmong(candidates, target, excerpt, allowance) {
    const text = excerpt.of.slice(excerpt.start, excerpt.end);
    for (const start of candidates.starts) {
        if (!allowance.take(comparisonsFor(text)))
            return;
        const end = start + (0,_alignment_js__WEBPACK_IMPORTED_MODULE_0__/* .lengthOf */ .Y)(excerpt);
        if (start >= 0 && end <= target.length && target.slice(start, end) === text)
            yield { start, end };
    }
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