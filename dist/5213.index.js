"use strict";
exports.id = 5213;
exports.ids = [5213];
exports.modules = {

/***/ 85710:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  QA: function() { return /* binding */ explainLayout; },
  gL: function() { return /* binding */ explainMiss; },
  Oj: function() { return /* binding */ explainSlip; }
});

// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/artifact.js
var artifact = __webpack_require__(40600);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/open.js + 3 modules
var artifacts_open = __webpack_require__(83749);
;// CONCATENATED MODULE: ./.compiled/formats/findings/artifacts/layout-hint.js



const LAYOUTS_TRIED = 3;
async function layoutHint(file, path, anchor, missed) {
    if ((0,artifacts_open/* artifactKind */.Zm)(path, anchor) !== 'table')
        return null;
    const { detectLayouts } = await Promise.all(/* import() */[__webpack_require__.e(5175), __webpack_require__.e(4023)]).then(__webpack_require__.bind(__webpack_require__, 14023));
    const columns = (0,artifact/* columnsOf */.P)(anchor);
    const written = (0,artifacts_open/* layoutOf */.aH)(path, anchor);
    let weakerHint = null;
    for (const layout of detectLayouts(file, columns).slice(0, LAYOUTS_TRIED)) {
        const edits = ['delimiter', 'header_row']
            .filter((member) => layout[member] !== written[member])
            .map((member) => `"${member}": ${JSON.stringify(layout[member])}`)
            .join(' and ');
        if (edits === '' && columns.length > 0)
            break;
        const table = await (0,artifacts_open/* openArtifact */.HI)(file, path, { ...anchor, ...layout });
        const selection = 'select' in table ? table.select(anchor) : table;
        if (!('value' in selection))
            continue;
        if ((0,canonical/* sha256 */.sc)((0,canonical/* canonical */.$N)(selection.value)) === anchor.hash)
            return `With ${edits} the anchor would hold.`;
        if (missed && columns.length > 0)
            weakerHint ??= `With ${edits} the anchor would select a value.`;
    }
    return weakerHint;
}

// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(58940);
;// CONCATENATED MODULE: ./.compiled/formats/findings/explain.js






function explainMiss(path, { miss, near }, { suggester }) {
    return `The file ${(0,phrases/* quote */.hD)(path)} ${miss}.${near ? suggester.didYouMean(near.written, near.known) : ''}`;
}
async function explainLayout({ anchor, path }, { tree }) {
    if (anchor.kind !== 'artifact')
        return null;
    const [file, rehydrated] = await Promise.all([(0,cited_file/* readCited */.q)(tree, path), (0,rehydrate/* rehydrate */.pz)(tree, path, anchor)]);
    return 'unreadable' in file ? null : layoutHint(file, path, anchor, rehydrated.state !== 'found');
}
const slipsOf = (0,memo/* rememberedWeakly */.cv)(({ text }) => {
    const slips = [
        [`${text}\n`, 'with a final line end, which is not hashed'],
        [text.replaceAll('\n', '\r\n'), 'with CRLF line ends, which are hashed as LF'],
        [text.normalize('NFC'), 'in Unicode form NFC, and nothing is normalised'],
        [text.normalize('NFD'), 'in Unicode form NFD, and nothing is normalised'],
    ];
    return slips.filter(([hashed]) => hashed !== text).map(([hashed, how]) => ({ hash: (0,canonical/* sha256 */.sc)(hashed), how }));
});
function explainSlip({ kind, hash }, there) {
    let how = slipsOf(there).find((slip) => slip.hash === hash)?.how;
    if (kind === 'artifact' && there.text.startsWith('"') && (0,canonical/* sha256 */.sc)(JSON.parse(there.text)) === hash) {
        how = 'without quotes, and a string or a table cell is hashed as a JSON string';
    }
    return how ? `It is the hash of the same text ${how}.` : null;
}


/***/ }),

/***/ 73405:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: function() { return /* binding */ Inquiry; }
});

// EXTERNAL MODULE: ./.compiled/citations/budget.js
var budget = __webpack_require__(28758);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __webpack_require__(81651);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/citations/position-index.js
var position_index = __webpack_require__(69285);
;// CONCATENATED MODULE: ./.compiled/citations/hash-search.js




const LEAST_BYTES_PER_WINDOW = 1000;
const NEARBY_BYTES = 20_000_000;
const MOST_SPANS = 100;
const keyOf = (hash) => Number.parseInt(hash.slice(-8), 16) | 0;
const indexesOf = (0,memo/* rememberedWeakly */.cv)((_file) => new Map());
class Windows {
    file;
    unit;
    width;
    count;
    firstStart;
    index;
    matchesByHash = new Map();
    constructor(file, unit, width) {
        this.file = file;
        this.unit = unit;
        this.width = width;
        this.firstStart = unit === 'lines' ? 1 : 0;
        this.count = width < 0 ? 0 : Math.max((unit === 'lines' ? file.lineCount : file.characterCount + 1) - width, 0);
    }
    span(window) {
        const start = window + this.firstStart;
        return { unit: this.unit, start, end: start + this.width };
    }
    nearestTo(span) {
        return Math.max(0, Math.min(span.start - this.firstStart, this.count - 1));
    }
    matches(hash, budget) {
        const bytes = Math.min(this.width + this.firstStart, this.count) * this.file.text.length;
        if (this.index === undefined) {
            if (!budget.takeHashing(this.file, Math.max(bytes, this.count * LEAST_BYTES_PER_WINDOW)))
                return null;
            const scan = () => new position_index/* PositionIndex */.u(this.count, (window) => keyOf((0,canonical/* sha256 */.sc)(this.text(window))));
            this.index = (0,memo/* remember */.kY)(indexesOf(this.file), `${this.unit} ${this.width}`, scan);
        }
        const candidates = this.index.positions(keyOf(hash));
        return (0,memo/* remember */.kY)(this.matchesByHash, hash, () => this.confirmed(candidates, hash));
    }
    nearby(centre, hash, budget) {
        let left = NEARBY_BYTES;
        for (let distance = 0; distance < this.count; distance++) {
            for (const window of new Set([centre - distance, centre + distance])) {
                if (window < 0 || window >= this.count)
                    continue;
                const text = this.text(window);
                const bytes = Math.max(text.length, LEAST_BYTES_PER_WINDOW);
                left -= bytes;
                if (left < 0 || !budget.takeHashing(this.file, bytes))
                    return null;
                if ((0,canonical/* sha256 */.sc)(text) === hash)
                    return window;
            }
        }
        return null;
    }
    confirmed(candidates, hash) {
        let previous;
        let matched = false;
        return [...candidates].filter((window) => {
            const text = this.text(window);
            if (text !== previous)
                matched = (0,canonical/* sha256 */.sc)(text) === hash;
            previous = text;
            return matched;
        });
    }
    text(window) {
        return this.file.excerpt(this.span(window)) ?? '';
    }
}
const scansOfBudget = new WeakMap();
function searchByHash(file, near, hash, budget) {
    const width = near.end - near.start;
    const files = (0,memo/* remember */.kY)(scansOfBudget, budget, () => new Map());
    const scans = (0,memo/* remember */.kY)(files, file, () => new Map());
    const windows = (0,memo/* remember */.kY)(scans, `${near.unit} ${width}`, () => new Windows(file, near.unit, width));
    const centre = windows.nearestTo(near);
    const matches = windows.matches(hash, budget);
    if (matches === null) {
        const window = windows.nearby(centre, hash, budget);
        if (window !== null)
            return { spans: [windows.span(window)] };
        return { notSearched: 'a search of it for the cited text, by hash alone, is over the work budget' };
    }
    const middle = (0,sorted/* countBelow */.B)(matches, centre);
    const nearest = matches
        .slice(Math.max(middle - MOST_SPANS, 0), middle + MOST_SPANS)
        .sort((a, b) => Math.abs(a - centre) - Math.abs(b - centre));
    return { spans: nearest.slice(0, MOST_SPANS).map((window) => windows.span(window)) };
}

// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/open.js + 3 modules
var artifacts_open = __webpack_require__(83749);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
;// CONCATENATED MODULE: ./.compiled/formats/findings/artifacts/value-scan.js



const LEAST_BYTES_PER_VALUE = 1000;
const BYTES_PER_CHARACTER_WRITTEN = 8;
const keyOfHash = (hash) => Number.parseInt(hash.slice(-13), 16);
function* digestsOf(artifact) {
    for (const [selector, value] of artifact.values()) {
        const text = (0,canonical/* canonical */.$N)(value);
        const bytes = Math.max(text.length * ((0,json/* isContainer */.u_)(value) ? BYTES_PER_CHARACTER_WRITTEN : 1), LEAST_BYTES_PER_VALUE);
        yield { selector, bytes, key: keyOfHash((0,canonical/* sha256 */.sc)(text)) };
    }
}
const scannedBefore = new WeakSet();
const keptOf = (0,memo/* rememberedWeakly */.cv)((artifact) => ({ made: [], rest: digestsOf(artifact) }));
function* sharedDigestsOf(artifact) {
    const { made, rest } = keptOf(artifact);
    yield* made;
    for (let next = rest.next(); !next.done; next = rest.next()) {
        made.push(next.value);
        yield next.value;
    }
}
function scanValues(artifact, hashesByKey, pay) {
    const digests = scannedBefore.has(artifact) ? sharedDigestsOf(artifact) : digestsOf(artifact);
    scannedBefore.add(artifact);
    const selectors = new Map();
    const repeated = new Set();
    for (const { selector, bytes, key } of digests) {
        if (!pay(bytes))
            return { selectors, repeated, complete: false };
        const hash = hashesByKey.get(key);
        if (hash === undefined)
            continue;
        if (selectors.has(hash))
            repeated.add(hash);
        else
            selectors.set(hash, selector);
    }
    return { selectors, repeated, complete: true };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/place.js
var place = __webpack_require__(4571);
// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(58940);
;// CONCATENATED MODULE: ./.compiled/formats/findings/inquiry.js









const MOST_LOOKS_IN_OTHER_SOURCES = 50_000;
const BYTES_FOR_OTHER_SOURCES = 2e9;
class Inquiry {
    tree;
    history;
    budget = new budget/* SearchBudget */.o();
    otherSourcesBudget = new budget/* SearchBudget */.o({ bytesPerDocument: BYTES_FOR_OTHER_SOURCES });
    suggester = new suggest.Suggester();
    scans = new Map();
    hashesByKey;
    looksLeft = MOST_LOOKS_IN_OTHER_SOURCES;
    constructor(side, hashes) {
        this.tree = side.tree;
        this.history = side.history;
        this.hashesByKey = new Map([...hashes].map((hash) => [keyOfHash(hash), hash]));
    }
    takeLooks(sources) {
        if (sources > this.looksLeft)
            return false;
        this.looksLeft -= sources;
        return true;
    }
    async search({ anchor, path }, budget = this.budget) {
        const file = await (0,cited_file/* readCited */.q)(this.tree, path);
        if ('unreadable' in file)
            return { copies: [] };
        if (anchor.kind !== 'artifact') {
            const found = searchByHash(file, (0,place/* spanOf */.ee)(anchor), anchor.hash, budget);
            if ('notSearched' in found)
                return found;
            const spans = found.spans.filter((span) => !(0,rehydrate/* isBlank */.z3)(file.excerpt(span) ?? ''));
            return { copies: spans.map((span) => (0,place/* citationAt */.BC)(anchor, path, span)) };
        }
        const scan = await this.scanOf(file, path, anchor);
        const selector = scan?.selectors.get(anchor.hash);
        if (selector)
            return { copies: [{ path, anchor: withSelector(anchor, selector) }] };
        return scan === null || scan.complete
            ? { copies: [] }
            : { notSearched: 'a search of its values, by hash alone, is over the work budget' };
    }
    async onlyCopy(tree, path, anchor) {
        const file = await (0,cited_file/* readCited */.q)(tree, path);
        const scan = 'unreadable' in file ? null : await this.scanOf(file, path, anchor);
        const selector = scan?.complete && !scan.repeated.has(anchor.hash) && scan.selectors.get(anchor.hash);
        return selector ? { path, anchor: withSelector(anchor, selector) } : null;
    }
    async scanOf(file, path, anchor) {
        const artifact = await (0,artifacts_open/* openArtifact */.HI)(file, path, anchor);
        if (!('select' in artifact))
            return null;
        const pay = (bytes) => this.budget.takeHashing(file, bytes);
        return (0,memo/* remember */.kY)(this.scans, artifact, () => scanValues(artifact, this.hashesByKey, pay));
    }
}
function withSelector(anchor, selector) {
    return { ...anchor, pointer: null, row: null, column: null, ...selector };
}


/***/ }),

/***/ 75213:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: function() { return /* binding */ judgeAnchors; }
});

// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __webpack_require__(72336);
// EXTERNAL MODULE: ./.compiled/formats/findings/document.js
var findings_document = __webpack_require__(707);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
// EXTERNAL MODULE: ./.compiled/citations/follow.js + 4 modules
var follow = __webpack_require__(34573);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/findings/artifacts/open.js + 3 modules
var artifacts_open = __webpack_require__(83749);
// EXTERNAL MODULE: ./.compiled/formats/findings/explain.js + 1 modules
var explain = __webpack_require__(85710);
// EXTERNAL MODULE: ./.compiled/formats/findings/place.js
var place = __webpack_require__(4571);
// EXTERNAL MODULE: ./.compiled/formats/findings/rehydrate.js
var rehydrate = __webpack_require__(58940);
;// CONCATENATED MODULE: ./.compiled/formats/findings/follow.js









async function follow_follow(held, from, inquiry) {
    const { anchor, path } = held;
    if (anchor.kind === 'artifact')
        return followValue(anchor, path, from, inquiry);
    const { tree, history, budget } = inquiry;
    const followed = await (0,follow/* followExcerpt */.R)({ from, path, span: (0,place/* spanOf */.ee)(anchor) }, tree, history, budget);
    switch (followed.state) {
        case 'in-place':
            return (await movedTo(held, inquiry)) ?? fileGone(path);
        case 'moved':
            return { state: 'moved', now: (0,place/* citationAt */.BC)(anchor, followed.path, followed.span), cited: followed.cited };
        case 'stale': {
            if (followed.cited === null)
                return fileGone(path);
            const how = followed.whiteSpaceOnly ? 'changed in white space only' : 'edited or deleted';
            const { cited } = followed;
            const successor = followed.successor && (0,place/* citationAt */.BC)(anchor, cited.path, followed.successor);
            return { state: 'stale', why: `The text at ${(0,place/* describePlace */.df)(anchor, path)} was ${how}.`, cited, successor };
        }
        case 'not-searched':
            return { ...followed, path };
        default:
            return followed;
    }
}
async function followByHash(citation, inquiry) {
    const { anchor, path } = citation;
    const found = anchor.kind === 'artifact' ? { copies: [] } : await inquiry.search(citation);
    if ('notSearched' in found)
        return { state: 'not-searched', path, reason: found.notSearched };
    if (found.copies.length > 1)
        return { state: 'ambiguous', path, copies: found.copies.length };
    const moved = await movedTo(found.copies[0] ?? citation, inquiry);
    return moved ?? staleAt(citation, `The hash is not that of ${(0,place/* describePlace */.df)(anchor, path)}.`, inquiry);
}
async function followValue(anchor, oldPath, from, inquiry) {
    const file = await (0,follow_path/* followPath */.Z)(oldPath, from, inquiry.tree, inquiry.history);
    if (file.state === 'gone')
        return fileGone(oldPath);
    if (file.state === 'not-searched')
        return { ...file, path: oldPath };
    const path = file.state === 'moved' ? file.path : oldPath;
    const renamed = await movedTo({ anchor, path }, inquiry);
    if (renamed)
        return renamed;
    const [before, after] = await Promise.all([
        artifactIn(from, oldPath, anchor),
        artifactIn(inquiry.tree, path, anchor),
    ]);
    const selector = before && after && before.shifted(anchor, after);
    const shifted = selector && (await movedTo({ anchor: { ...anchor, ...selector }, path }, inquiry));
    if (shifted)
        return shifted;
    if (before && after && mayHaveMoved(anchor, before, after)) {
        const now = await inquiry.onlyCopy(inquiry.tree, path, anchor);
        const moved = now && (await inquiry.onlyCopy(from, oldPath, anchor)) && (await movedTo(now, inquiry));
        if (moved)
            return moved;
    }
    return staleAt({ anchor, path }, `The anchor cites ${(0,place/* describePlace */.df)(anchor, path)}, which changed.`, inquiry);
}
function mayHaveMoved(anchor, before, after) {
    const old = before.select(anchor);
    return 'miss' in after.select(anchor) || ('value' in old && (0,json/* isContainer */.u_)(old.value));
}
async function artifactIn(tree, path, anchor) {
    const file = await (0,cited_file/* readCited */.q)(tree, path);
    const artifact = 'unreadable' in file ? file : await (0,artifacts_open/* openArtifact */.HI)(file, path, anchor);
    return 'select' in artifact ? artifact : null;
}
async function movedTo(now, { tree }) {
    const cited = await (0,rehydrate/* holdsAt */.wD)(tree, now);
    return cited && { state: 'moved', now, cited };
}
async function staleAt(citation, differs, inquiry) {
    const { anchor, path } = citation;
    const [there, layout] = await Promise.all([(0,rehydrate/* rehydrate */.pz)(inquiry.tree, path, anchor), (0,explain/* explainLayout */.QA)(citation, inquiry)]);
    if (there.state === 'unreadable') {
        if (layout === null)
            return { state: 'unreadable', path, unreadable: there.unreadable };
        return { state: 'stale', why: `${differs} ${layout}`, cited: null };
    }
    const why = there.state === 'found' ? differs : (0,explain/* explainMiss */.gL)(path, there, inquiry);
    if (layout !== null)
        return { state: 'stale', why: `${why} ${layout}`, cited: there.cited ?? null };
    return { state: 'stale', why, cited: there.cited ?? null, ...(there.state === 'found' && { successor: citation }) };
}
function fileGone(path) {
    return { state: 'stale', why: `The cited file ${(0,phrases/* quote */.hD)(path)} is gone, and git shows no rename.`, cited: null };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/inquiry.js + 2 modules
var inquiry = __webpack_require__(73405);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
;// CONCATENATED MODULE: ./.compiled/formats/findings/origin.js



const MOST_OLDER_VERSIONS = 20;
async function originOf(doc, citation, { tree, history }) {
    if (history === null)
        return null;
    const { revision } = doc.data;
    const source = revision === null ? null : await history.commit(revision);
    if (source && (await (0,rehydrate/* holdsAt */.wD)(source, citation)))
        return source;
    const lastChange = await history.lastChange(doc.path, tree);
    if (lastChange && (await (0,rehydrate/* holdsAt */.wD)(lastChange, citation)))
        return lastChange;
    const written = await history.lastWritten(doc.path, tree);
    return written && written !== lastChange && (await (0,rehydrate/* holdsAt */.wD)(written, citation)) ? written : null;
}
const olderVersions = new WeakMap();
async function olderOriginOf(doc, citation, { tree, history }) {
    const commit = await history?.lastChange(doc.path, tree);
    if (!history || !commit)
        return null;
    let version = await (0,memo/* remember */.kY)(olderVersions, doc, () => versionBefore({ commit, path: doc.path }, history));
    for (let count = 1; version?.hashes.has(citation.anchor.hash); count++) {
        if (await (0,rehydrate/* holdsAt */.wD)(version.commit, citation))
            return version.commit;
        if (count === MOST_OLDER_VERSIONS)
            break;
        const later = version;
        version = await (0,memo/* remember */.kY)(olderVersions, later, () => versionBefore(later, history));
    }
    return null;
}
async function versionBefore(later, history) {
    const parent = await history.parent(later.commit);
    if (parent === null)
        return null;
    const path = parent.kind(later.path) === 'file'
        ? later.path
        : (await history.renames(later.commit, parent, [later.path])).moved.get(later.path);
    const commit = path && (await history.lastChange(path, parent));
    if (!commit)
        return null;
    const file = await (0,cited_file/* readCited */.q)(commit, path);
    return 'unreadable' in file ? null : { commit, path, hashes: new Set(file.text.match(/sha256:[0-9a-f]{64}/g)) };
}

// EXTERNAL MODULE: ./.compiled/formats/findings/index.js + 1 modules
var findings = __webpack_require__(79275);
;// CONCATENATED MODULE: ./.compiled/formats/findings/precedent.js



const indexes = new WeakMap();
function usesIn(documents) {
    return (0,memo/* remember */.kY)(indexes, documents, () => {
        const index = new Map();
        for (const doc of [documents].flat()) {
            for (const { finding } of doc.data.entries) {
                for (const anchor of finding.anchors) {
                    const uses = (0,memo/* remember */.kY)(index, (0,findings_document/* anchorKey */.vw)(doc, anchor), () => ({
                        doc,
                        findingIds: new Set(),
                        countByRule: new Map(),
                    }));
                    uses.findingIds.add(finding.finding_id);
                    uses.countByRule.set(finding.rule_id, (uses.countByRule.get(finding.rule_id) ?? 0) + 1);
                }
            }
        }
        return index;
    });
}
async function precedentOf({ doc, finding, anchor }, head, { base, before }) {
    const path = (0,findings_document/* citedPath */.Z6)(doc, anchor);
    if (path === null)
        return null;
    const key = (0,findings_document/* anchorKey */.vw)(doc, anchor);
    const count = (uses) => uses?.countByRule.get(finding.rule_id) ?? 0;
    let local = null;
    if (before !== null) {
        const oldPath = (0,findings_document/* citedPath */.Z6)(before, anchor);
        const isRepointed = !usesIn(before).has(key) && oldPath !== null && head.tree.kind(oldPath) === 'missing';
        const uses = usesIn(before).get(isRepointed ? (0,findings_document/* anchorKey */.vw)(before, anchor) : key);
        if (uses) {
            const carried = uses.findingIds.has(finding.finding_id) || count(usesIn(doc).get(key)) <= count(uses);
            local = { doc: before, citation: { anchor, path: isRepointed ? oldPath : path }, carried };
            if (carried)
                return local;
        }
    }
    const [then, now] = await Promise.all([base.documents(findings/* findingsFormat */.G), head.documents(findings/* findingsFormat */.G)]);
    const uses = usesIn(then).get(key);
    const cameFromElsewhere = uses && Math.max(count(usesIn(now).get(key)), 1) <= count(uses);
    return cameFromElsewhere ? { doc: uses.doc, citation: { anchor, path }, carried: true } : local;
}

// EXTERNAL MODULE: ./.compiled/formats/findings/reject.js
var reject = __webpack_require__(45449);
// EXTERNAL MODULE: ./.compiled/formats/findings/verdict.js
var findings_verdict = __webpack_require__(50377);
;// CONCATENATED MODULE: ./.compiled/formats/findings/judge.js









async function judgeAnchors(doc, setting) {
    const { side, change } = setting;
    const { entries } = doc.data;
    const uses = entries.flatMap(({ finding }) => finding.anchors.map((anchor) => ({ finding, anchor, path: (0,findings_document/* citedPath */.Z6)(doc, anchor) })));
    const holding = await (0,rehydrate/* whereEachHolds */.DN)(side.tree, uses);
    const failing = uses.filter((use) => !holding.has(use.anchor));
    const decisions = await Promise.all(failing.map(({ finding, anchor }) => prepare(doc, finding, anchor, setting)));
    const hashes = new Set(failing.map(({ anchor }) => anchor.hash));
    const inquiries = { here: new inquiry/* Inquiry */.o(side, hashes), base: new inquiry/* Inquiry */.o(change?.base ?? side, hashes) };
    const judgements = (await Promise.all(decisions.map((decide) => decide(inquiries)))).values();
    return entries.map(({ finding, pointer }) => ({
        finding,
        pointer,
        anchors: finding.anchors.map((anchor, index) => {
            const cited = holding.get(anchor);
            const { verdict, inherited } = cited ? fresh({ state: 'holds', cited }) : judgements.next().value;
            return { anchor, pointer: `${pointer}/anchors/${index}`, verdict, inherited };
        }),
    }));
}
const fresh = (verdict) => ({ verdict, inherited: false });
async function prepare(doc, finding, anchor, setting) {
    const { side, change } = setting;
    const path = (0,findings_document/* citedPath */.Z6)(doc, anchor);
    if (path === null)
        return ({ here }) => fresh((0,reject/* rejectUnresolved */.F)(doc, anchor, here));
    const citation = { anchor, path };
    const recalled = async () => {
        const earlier = await setting.recall?.(finding, citation);
        return earlier ? async ({ here }) => fresh(await follow_follow(earlier.held, earlier.from, here)) : undefined;
    };
    if (change === null) {
        const origin = await originOf(doc, citation, side);
        if (origin)
            return async ({ here }) => fresh(await follow_follow(citation, origin, here));
    }
    else {
        const precedent = await precedentOf({ doc, finding, anchor }, side, change);
        if (precedent) {
            if (await (0,rehydrate/* holdsAt */.wD)(change.base.tree, precedent.citation)) {
                return async ({ here }) => fresh(await follow_follow(precedent.citation, change.base.tree, here));
            }
            const origin = (await originOf(precedent.doc, precedent.citation, change.base)) ??
                (await olderOriginOf(precedent.doc, precedent.citation, change.base));
            const judgeOld = (inquiries) => judgeOldFault(precedent, origin, inquiries);
            return origin ? judgeOld : ((await recalled()) ?? judgeOld);
        }
    }
    return (await recalled()) ?? (async ({ here }) => fresh(await (0,reject/* reject */.k)(doc, citation, here)));
}
async function judgeOldFault({ citation, carried }, origin, { here, base }) {
    const atBase = await (origin ? follow_follow(citation, origin, base) : followByHash(citation, base));
    let verdict;
    if (atBase.state === 'moved')
        verdict = await follow_follow(atBase.now, base.tree, here);
    else if (origin)
        verdict = await follow_follow(citation, origin, here);
    else {
        const file = await (0,follow_path/* followPath */.Z)(citation.path, base.tree, here.tree, here.history);
        verdict = await followByHash(file.state === 'moved' ? { ...citation, path: file.path } : citation, here);
    }
    return { verdict, inherited: carried && (0,findings_verdict/* gravityOf */.i)(verdict) <= (0,findings_verdict/* gravityOf */.i)(atBase) };
}


/***/ }),

/***/ 45449:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ rejectUnresolved; },
/* harmony export */   k: function() { return /* binding */ reject; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _document_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(707);
/* harmony import */ var _explain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(85710);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4571);
/* harmony import */ var _rehydrate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58940);






function rejectUnresolved(doc, anchor, { suggester }) {
    const written = (0,_document_js__WEBPACK_IMPORTED_MODULE_4__/* .writtenPath */ .dR)(doc.data, anchor);
    if (written !== undefined) {
        const why = `The path ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(written)} ${(0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .whyUnsafe */ .TE)(written) ?? 'leaves the repository'}, and an anchor cites only files inside the repository.`;
        return { state: 'source-mismatch', why };
    }
    const name = anchor.kind === 'text' ? anchor.source : '';
    const why = `The source ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)} is not declared in "sources".${suggester.didYouMean(name, doc.data.sources.keys())}`;
    return { state: 'source-mismatch', why };
}
async function reject(doc, citation, inquiry) {
    const { anchor, path } = citation;
    const there = await (0,_rehydrate_js__WEBPACK_IMPORTED_MODULE_3__/* .rehydrate */ .pz)(inquiry.tree, path, anchor);
    if (there.state === 'no-file')
        return { state: 'source-mismatch', why: (0,_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainMiss */ .gL)(path, there, inquiry) };
    const place = (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePlace */ .df)(anchor, path);
    const layout = await (0,_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainLayout */ .QA)(citation, inquiry);
    if (there.state === 'unreadable') {
        if (layout === null)
            return { state: 'unreadable', path, unreadable: there.unreadable };
        return { state: 'out-of-range', why: `The file ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} is not a table as the anchor reads it. ${layout}` };
    }
    const state = there.state === 'found' ? 'fabricated' : 'out-of-range';
    const fault = there.state === 'found' ? `The hash is not that of ${place}.` : (0,_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainMiss */ .gL)(path, there, inquiry);
    if (layout !== null)
        return { state: there.state === 'found' ? 'source-mismatch' : state, why: `${fault} ${layout}` };
    const inFile = await inquiry.search(citation);
    const [copy] = 'copies' in inFile ? inFile.copies : [];
    if (copy) {
        const cited = (await (0,_rehydrate_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsAt */ .wD)(inquiry.tree, copy)) ?? undefined;
        const isExcerpt = anchor.kind !== 'artifact';
        const owner = isExcerpt ? (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePosition */ .jm)(copy.anchor) : `another value, at line ${cited?.start_line ?? 1}`;
        const why = `${fault} The hash belongs to ${owner}.`;
        return { state: state === 'fabricated' ? 'source-mismatch' : state, why, cited, displaced: isExcerpt };
    }
    const slip = there.state === 'found' ? (0,_explain_js__WEBPACK_IMPORTED_MODULE_1__/* .explainSlip */ .Oj)(anchor, there) : null;
    if (slip !== null)
        return { state, why: `${fault} ${slip}` };
    const inSources = 'copies' in inFile ? await searchOtherSources(doc, citation, inquiry) : inFile;
    if ('notSearched' in inSources) {
        if (state === 'out-of-range')
            return { state, why: fault };
        return { state, why: fault, notSearched: { path, reason: inSources.notSearched } };
    }
    const [other] = inSources.copies;
    if (other?.anchor.kind !== 'text')
        return { state, why: fault };
    return {
        state: 'source-mismatch',
        why: `${fault} The hash belongs to ${(0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .describePosition */ .jm)(other.anchor)} of the source ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(other.anchor.source)}.`,
        cited: (await (0,_rehydrate_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsAt */ .wD)(inquiry.tree, other)) ?? undefined,
    };
}
async function searchOtherSources(doc, { anchor, path }, inquiry) {
    if (anchor.kind !== 'text')
        return { copies: [] };
    if (!inquiry.takeLooks(doc.data.sources.size - 1)) {
        return { notSearched: 'a search of the other sources is over the work budget' };
    }
    for (const [source, written] of doc.data.sources) {
        const other = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .resolvePath */ .o1)(doc.root, written);
        if (other === null || other === path)
            continue;
        const found = await inquiry.search({ anchor: { ...anchor, source }, path: other }, inquiry.otherSourcesBudget);
        if ('notSearched' in found || found.copies.length > 0)
            return found;
    }
    return { copies: [] };
}


/***/ }),

/***/ 50377:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: function() { return /* binding */ stands; },
/* harmony export */   i: function() { return /* binding */ gravityOf; }
/* harmony export */ });
const HOLDS = 0;
const MOVED = 1;
const BROKEN = 2;
function gravityOf(verdict) {
    if (verdict.state === 'holds')
        return HOLDS;
    return hasOnlyMoved(verdict) || ('displaced' in verdict && verdict.displaced) ? MOVED : BROKEN;
}
function stands(verdict) {
    return verdict.state === 'holds' || hasOnlyMoved(verdict);
}
function hasOnlyMoved({ state }) {
    return state === 'moved' || state === 'ambiguous';
}


/***/ })

};
;