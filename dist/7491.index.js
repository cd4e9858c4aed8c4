"use strict";
exports.id = 7491;
exports.ids = [7491];
exports.modules = {

/***/ 62634:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ groupBy; },
/* harmony export */   R: function() { return /* binding */ repeatsAmong; }
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        if (key === null || key === undefined)
            continue;
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function repeatsAmong(items, keyOf) {
    const firstAt = new Map();
    const repeats = [];
    items.forEach((item, index) => {
        const key = keyOf(item);
        if (key === undefined)
            return;
        const first = firstAt.get(key);
        if (first === undefined)
            firstAt.set(key, index);
        else
            repeats.push({ item, key, index, first });
    });
    return repeats;
}


/***/ }),

/***/ 56916:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HK: function() { return /* binding */ remembered; },
/* harmony export */   Oo: function() { return /* binding */ once; },
/* harmony export */   cv: function() { return /* binding */ rememberedWeakly; },
/* harmony export */   kY: function() { return /* binding */ remember; }
/* harmony export */ });
function remember(memory, key, make) {
    const known = memory.get(key);
    if (known !== undefined || memory.has(key))
        return known;
    const made = make(key);
    memory.set(key, made);
    return made;
}
function remembered(make) {
    const answers = new Map();
    return (key) => remember(answers, key, make);
}
function rememberedWeakly(make) {
    const answers = new WeakMap();
    return (key) => remember(answers, key, make);
}
function once(make) {
    const answer = remembered(make);
    return () => answer(null);
}


/***/ }),

/***/ 81651:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ countBelow; },
/* harmony export */   v: function() { return /* binding */ firstIndex; }
/* harmony export */ });
function firstIndex(length, reached) {
    let low = 0;
    let high = length;
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (reached(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}
function countBelow(ascending, limit) {
    return firstIndex(ascending.length, (index) => (ascending[index] ?? limit) >= limit);
}


/***/ }),

/***/ 83115:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: function() { return /* binding */ matchInPasses; }
/* harmony export */ });
function matchInPasses(base, head, passes) {
    const matching = { pairs: [], onlyBase: [...base], onlyHead: [...head] };
    for (const pass of passes) {
        if (matching.onlyBase.length === 0 || matching.onlyHead.length === 0)
            break;
        applyPass(matching, pass);
    }
    return matching;
}
const NONE = -1;
function applyPass(matching, pass) {
    const { onlyBase: base, onlyHead: head } = matching;
    const first = new Map();
    const next = new Int32Array(base.length).fill(NONE);
    for (let index = base.length - 1; index >= 0; index--) {
        const key = pass.key(base[index]);
        if (key == null)
            continue;
        next[index] = first.get(key) ?? NONE;
        first.set(key, index);
    }
    if (first.size === 0)
        return;
    const claims = new Uint32Array(base.length);
    const claimed = head.map((item) => {
        const key = pass.key(item);
        const index = key == null ? NONE : (first.get(key) ?? NONE);
        if (key == null || index === NONE)
            return NONE;
        if (pass.repeats)
            first.set(key, next[index] ?? NONE);
        else if (next[index] !== NONE)
            return NONE;
        claims[index] = (claims[index] ?? 0) + 1;
        return index;
    });
    const paired = new Uint8Array(base.length);
    matching.onlyHead = head.filter((item, at) => {
        const index = claimed[at] ?? NONE;
        if (index === NONE || claims[index] !== 1 || pass.allows?.(base[index], item) === false)
            return true;
        matching.pairs.push({ base: base[index], head: item, by: pass.name });
        paired[index] = 1;
        return false;
    });
    matching.onlyBase = base.filter((_, index) => paired[index] === 0);
}


/***/ }),

/***/ 10114:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/names.js
var evidence_package_names = __webpack_require__(65558);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/package.js
var evidence_package_package = __webpack_require__(5494);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/spelling.js
var spelling = __webpack_require__(54318);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/citations.js
var citations = __webpack_require__(83560);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/globs.js

const LONGEST_GLOB = 4096;
const MOST_ALTERNATIVES = 1000;
const CLUE_LENGTH = 3;
const NO_CLUE = '';
const FEW = 4;
async function tryParseGlob(pattern, matchBase) {
    if (pattern.length > LONGEST_GLOB)
        return null;
    const { Minimatch } = await __webpack_require__.e(/* import() */ 100).then(__webpack_require__.bind(__webpack_require__, 90100));
    try {
        return new Minimatch(pattern, {
            braceExpandMax: MOST_ALTERNATIVES,
            dot: true,
            matchBase,
            nonegate: true,
            nocomment: true,
            platform: 'linux',
        });
    }
    catch {
        return null;
    }
}
class Globs {
    #all = [];
    #byClue = new Map();
    add(glob, parsed) {
        this.#all.push(glob);
        const sizeOf = (clue) => this.#byClue.get(clue)?.length ?? 0;
        for (const segments of parsed.globParts) {
            const [first = NO_CLUE, ...others] = segments.flatMap(literalsOf).flatMap(cluesIn);
            const rarest = others.reduce((best, clue) => (sizeOf(clue) <= sizeOf(best) ? clue : best), first);
            const filed = (0,memo/* remember */.kY)(this.#byClue, rarest, () => []);
            if (filed.at(-1) !== glob)
                filed.push(glob);
        }
    }
    candidates(path) {
        if (this.#all.length <= FEW)
            return this.#all;
        return [...new Set([NO_CLUE, ...cluesIn(path)].flatMap((clue) => this.#byClue.get(clue) ?? []))];
    }
}
function literalsOf(segment) {
    const start = segment.search(/[[(]/);
    if (start === -1)
        return segment.split(/[*?]/);
    const end = Math.max(segment.lastIndexOf(']'), segment.lastIndexOf(')'), start);
    return `${segment.slice(0, start)}*${segment.slice(end + 1)}`.split(/[*?!+@]/);
}
function cluesIn(text) {
    return Array.from({ length: text.length - CLUE_LENGTH + 1 }, (_, at) => text.slice(at, at + CLUE_LENGTH));
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/coverage.js




const GLOB_MARK = /[*?[{]/;
const LONGEST_PATH = 4096;
class Coverage {
    #scopes = new Map();
    #excluded = new Set();
    #globs = new Map();
    #answers = new Map();
    isTotal = true;
    static async of(rows) {
        const coverage = new Coverage();
        for (const { scope: written, status, excluded } of rows) {
            const scope = (0,paths/* tidyPath */._L)(written);
            const isComplete = (0,spelling/* standardWord */.c5)(status) === 'COMPLETE';
            coverage.isTotal &&= isComplete;
            coverage.#scopes.set(scope, isComplete && coverage.#scopes.get(scope) !== false);
            for (const entry of excluded ?? [])
                await coverage.exclude((0,paths/* tidyPath */._L)(entry), scope);
        }
        return coverage;
    }
    isComplete(path) {
        return (0,memo/* remember */.kY)(this.#answers, path, () => this.examine((0,paths/* tidyPath */._L)(path)));
    }
    async exclude(entry, scope) {
        const fromRoot = (0,paths/* isWithin */.UO)(entry, scope);
        const path = (fromRoot ? entry : (0,paths/* tidyPath */._L)(`${scope}/${entry}`)).replace(/(?:^|\/)\*\*$/, '');
        this.#excluded.add(path);
        const pattern = scope === '' ? path : path.slice(scope.length + 1);
        if (!GLOB_MARK.test(pattern))
            return;
        const start = (0,paths/* folderOf */.yS)(path.slice(0, path.length - pattern.length + pattern.search(GLOB_MARK)));
        const glob = await tryParseGlob(pattern, !entry.includes('/'));
        if (glob === null) {
            this.#excluded.add(start);
            return;
        }
        const matches = (place) => place.length > scope.length && glob.match(`${scope === '' ? place : place.slice(scope.length + 1)}/`);
        (0,memo/* remember */.kY)(this.#globs, start, () => new Globs()).add(matches, glob);
    }
    examine(path) {
        const lineage = [path];
        for (let place = path; place !== ''; lineage.push(place))
            place = (0,paths/* folderOf */.yS)(place);
        const scope = lineage.find((place) => this.#scopes.has(place));
        if (scope === undefined || !this.#scopes.get(scope))
            return false;
        const globs = lineage.flatMap((place) => this.#globs.get(place)?.candidates(path) ?? []);
        if (globs.length > 0 && path.length > LONGEST_PATH)
            return false;
        return !lineage.some((place) => this.#excluded.has(place) || globs.some((glob) => glob(place)));
    }
}

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/fields.js
var compare_fields = __webpack_require__(44981);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/kinds.js



class Kinds {
    absence;
    #ofKeyed = new Map();
    #seen = new Map();
    constructor(absence) {
        this.absence = absence;
    }
    markUntracked(row) {
        this.#ofKeyed.set(row.id, 'untracked');
    }
    of(row) {
        if (!('id' in row))
            return this.decide(row);
        return (0,memo/* remember */.kY)(this.#ofKeyed, row.id, () => this.decide(this.absence.data.keyed[row.id] ?? row));
    }
    decide(row) {
        const { data, coverage, certain, uncertain } = this.absence;
        if (row.collection === 'coverage' || row.collection === 'limitations')
            return certain;
        const referred = (0,evidence_package_package/* referredBy */.j7)(data, row);
        const isUnseen = ({ collection, id }) => collection === 'entities' && this.#ofKeyed.get(id) === uncertain;
        if (referred.some(isUnseen))
            return uncertain;
        if (referred.some(({ id }) => this.#ofKeyed.get(id) === 'untracked'))
            return 'untracked';
        if (coverage === null)
            return certain;
        return (this.isSeen(row) ?? coverage.isTotal) ? certain : uncertain;
    }
    isSeen(row) {
        const { data } = this.absence;
        if ('id' in row && row.path !== null)
            return this.isPathSeen(row.path);
        const cited = (0,evidence_package_package/* evidenceKeysOf */.vD)(row).flatMap((key) => data.document.evidence?.[data.evidenceByKey.get(key) ?? -1] ?? []);
        if (cited.length > 0)
            return cited.every(({ path }) => this.isPathSeen((0,spelling/* standardPath */.tp)(path)));
        const referred = (0,evidence_package_package/* referredBy */.j7)(data, row).map((other) => (0,memo/* remember */.kY)(this.#seen, other.id, () => this.isSeen(other)));
        return referred.includes(false) ? false : referred.includes(true) || null;
    }
    isPathSeen(path) {
        const fate = this.absence.fates?.get(path) ?? { path };
        return fate === 'absent' || (fate.path !== null && this.absence.coverage?.isComplete(fate.path) === true);
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/differences.js





async function differencesOf(matching, isNew) {
    const { base, head, drift, keyed, others } = matching;
    const gone = new Kinds({
        data: base.data,
        coverage: await Coverage.of(head.data.document.coverage),
        fates: drift?.forward,
        certain: 'removed',
        uncertain: 'not_examined',
    });
    const arrived = new Kinds({
        data: head.data,
        coverage: isNew ? null : await Coverage.of(base.data.document.coverage),
        fates: drift?.backward,
        certain: 'added',
        uncertain: 'newly_examined',
    });
    markUntracked(gone, base.data.keyed, keyed.entities.onlyBase, head.data.keyed);
    markUntracked(arrived, head.data.keyed, keyed.entities.onlyHead, base.data.keyed);
    function within({ pairs, onlyBase, onlyHead }) {
        const changed = pairs.filter(mayDiffer).flatMap((pair) => {
            const fields = (0,compare_fields/* changedFields */.E0)({ row: pair.base, id: base.id, name: base.name }, { row: pair.head, id: head.id, name: head.name });
            return fields.length === 0 ? [] : [{ kind: 'changed', ...pair, fields, wordingOnly: fields.every(compare_fields/* isWording */.nI) }];
        });
        const atHead = changed.concat(onlyHead.map((row) => ({ ...unmatched(row, arrived), head: row })));
        const atBase = onlyBase.map((row) => ({ ...unmatched(row, gone), base: row }));
        const untracked = new Set(atHead.flatMap((one) => (one.kind === 'untracked' && one.head ? (0,evidence_package_names/* nameOf */.Vb)(head.data, one.head) : [])));
        const isListed = ({ kind, base: row }) => kind !== 'untracked' || (row !== null && row.collection !== 'entities' && !untracked.has((0,evidence_package_names/* nameOf */.Vb)(base.data, row)));
        return atHead
            .sort((a, b) => byPlace(a.head, b.head))
            .concat(atBase.filter(isListed).sort((a, b) => byPlace(a.base, b.base)));
    }
    const entities = within(keyed.entities);
    const rest = [keyed.data_objects, keyed.interfaces, keyed.representations, ...Object.values(others)];
    const differences = { entities, others: rest.flatMap((one) => within(one)) };
    await Promise.all(differences.others.map((difference) => foldRestatement(difference, matching)));
    return differences;
}
function markUntracked(kinds, own, leftOver, others) {
    const twins = new Set(others.filter((row) => row.untracked).map(evidence_package_names/* typedIdentity */.tI));
    for (const row of own)
        if (row.untracked)
            kinds.markUntracked(row);
    for (const row of leftOver)
        if (twins.has((0,evidence_package_names/* typedIdentity */.tI)(row)))
            kinds.markUntracked(row);
}
function unmatched(row, kinds) {
    return {
        kind: kinds.of(row),
        base: null,
        head: null,
        by: null,
        fields: [],
        wordingOnly: row.collection === 'limitations',
    };
}
function byPlace(a, b) {
    return (a?.parent?.index ?? 0) - (b?.parent?.index ?? 0) || (a?.index ?? 0) - (b?.index ?? 0);
}
function mayDiffer({ base, head }) {
    if (base.collection === 'relations' && head.collection === 'relations') {
        return base.value.description !== head.value.description;
    }
    if (base.collection !== 'entities' || head.collection !== 'entities')
        return true;
    const [before, after] = [base.value, head.value];
    return (before.name !== after.name ||
        before.type !== after.type ||
        before.description !== after.description ||
        before.repository_path !== after.repository_path ||
        before.fully_qualified_name !== after.fully_qualified_name ||
        before.external_id !== after.external_id);
}
async function foldRestatement(difference, { drift }) {
    const { base, head, fields, wordingOnly } = difference;
    if (drift === null || base === null || head === null || wordingOnly)
        return;
    if (!fields.every((field) => (0,compare_fields/* isWording */.nI)(field) || (0,compare_fields/* isRestatement */.tM)(field)))
        return;
    difference.wordingOnly = await drift.isUnchanged((0,evidence_package_package/* evidenceKeysOf */.vD)(base), (0,evidence_package_package/* evidenceKeysOf */.vD)(head));
}

// EXTERNAL MODULE: ./.compiled/model/report.js
var report = __webpack_require__(40852);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/graph.js



const MAX_EDGES = 3 * report/* MAX_GRAPH_NODES */.I$;
function graphOf({ base, head }, { entities, others }) {
    const isDrawn = ({ kind, wordingOnly }) => !wordingOnly && kind !== 'untracked';
    const changed = new Map();
    for (const one of entities.filter(isDrawn)) {
        changed.set(one.head ? head.sharedIdOf(one.head) : base.sharedIdOf(one.base ?? undefined), one.kind);
    }
    const relations = others.filter((one) => (one.head ?? one.base)?.collection === 'relations' && isDrawn(one));
    const changedEdges = relations.flatMap((one) => one.head ? edgeOf(one.head, head, one.kind) : edgeOf(one.base, base, one.kind));
    if (changed.size === 0 && changedEdges.length === 0)
        return undefined;
    const places = new Map();
    function admit(...ids) {
        const fresh = [...new Set(ids)].filter((id) => !places.has(id));
        if (places.size + fresh.length <= report/* MAX_GRAPH_NODES */.I$)
            for (const id of fresh)
                places.set(id, places.size);
    }
    for (const id of [...changed.keys()].slice(0, report/* MAX_GRAPH_NODES */.I$))
        admit(id);
    for (const { from, to } of changedEdges)
        admit(from, to);
    const listed = new Set(relations.map((one) => one.head?.index));
    const steadyEdges = edgesAround(head, (id) => changed.has(id) && places.has(id), listed);
    for (const { from, to } of steadyEdges)
        admit(from, to);
    const edges = changedEdges.concat(steadyEdges).flatMap((edge) => {
        const [from, to] = [places.get(edge.from), places.get(edge.to)];
        return from === undefined || to === undefined ? [] : [{ ...edge, from, to }];
    });
    const drawnEdges = edges.slice(0, MAX_EDGES);
    const drawnChanges = Math.min(changed.size, report/* MAX_GRAPH_NODES */.I$) + drawnEdges.filter((edge) => edge.kind !== null).length;
    const nameOf = (id) => (head.data.keyed[head.sharedIds.indexOf(id)] ?? base.data.keyed[id])?.value.name ?? '';
    return {
        nodes: [...places.keys()].map((id) => ({ name: nameOf(id), kind: changed.get(id) ?? null })),
        edges: drawnEdges,
        omitted: changed.size + changedEdges.length - drawnChanges,
    };
}
function edgeOf(row, version, kind) {
    if (row?.collection !== 'relations')
        return [];
    return [
        { from: version.id(row.value.from), to: version.id(row.value.to), label: (0,spelling/* standardWord */.c5)(row.value.type), kind },
    ];
}
function edgesAround(version, isCentre, skipped) {
    const [froms, tos] = [version.column('relations.from'), version.column('relations.to')];
    const edges = [];
    version.data.document.relations?.forEach(({ type }, index) => {
        const from = froms[index] ?? evidence_package_package/* NO_ROW */.Rk;
        const to = tos[index] ?? evidence_package_package/* NO_ROW */.Rk;
        if ((isCentre(from) || isCentre(to)) && !skipped.has(index))
            edges.push({ from, to, label: (0,spelling/* standardWord */.c5)(type), kind: null });
    });
    return edges;
}

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/match.js + 4 modules
var match = __webpack_require__(75395);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/compare/match-keyed.js
var match_keyed = __webpack_require__(94392);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/states.js
var verify_states = __webpack_require__(58514);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/warnings.js





async function rescanWarnings(entities, drift) {
    const typeAndName = (row) => `${row.type}\0${row.value.name}`;
    const removed = entities.flatMap(({ kind, base }) => (kind === 'removed' && base ? base : []));
    const added = entities.flatMap(({ kind, head }) => (kind === 'added' && head ? head : []));
    const namesakes = (0,groups/* groupBy */.$)(added.toReversed(), typeAndName);
    const warnings = removed.map((row) => {
        const namesake = namesakes.get(typeAndName(row))?.pop();
        return namesake ? identityDrift(row, namesake) : drift && dropped(row, drift);
    });
    return (await Promise.all(warnings)).filter((warning) => warning !== null);
}
function identityDrift(removed, added) {
    const only = (row, other) => {
        const differing = (0,evidence_package_names/* identitiesOf */.UI)(row).filter((identity) => !(0,evidence_package_names/* identitiesOf */.UI)(other).includes(identity));
        return (0,phrases/* listed */.KE)((differing.length > 0 ? differing : (0,evidence_package_names/* identitiesOf */.UI)(row)).map((identity) => (0,phrases/* quote */.hD)(identity, 200)));
    };
    return {
        rule: 'package/identity-drift',
        message: `The entity ${(0,phrases/* quote */.hD)(added.value.name)} is new as ${only(added, removed)}, and one of the same type and name was removed. If they are one thing, restore ${only(removed, added)}, so that its history goes on.`,
        pointer: (0,evidence_package_package/* pointerOf */.rq)(added),
        identity: (0,evidence_package_names/* identitiesOf */.UI)(added)[0],
        fault: { item: (0,evidence_package_names/* faultItemOf */.B)(added), part: 'drift' },
    };
}
async function dropped(row, drift) {
    const states = await drift.followLines((0,evidence_package_package/* evidenceKeysOf */.vD)(row));
    const [first] = states;
    if (!first?.citation.span || !states.every(({ followed }) => (0,verify_states/* holds */.v9)(followed)))
        return null;
    const { path, span } = first.citation;
    const cited = first.followed?.state === 'moved' && 'cited' in first.followed
        ? first.followed.cited
        : { path, start_line: span.start, end_line: span.end };
    return {
        rule: 'package/dropped',
        message: `The entity ${(0,phrases/* quote */.hD)(row.value.name)} was removed from the package, but the lines that it cited in ${(0,phrases/* quote */.hD)(cited.path)} still hold. Put it back, or say in "coverage" that this place was not completely examined.`,
        pointer: '/entities',
        identity: (0,evidence_package_names/* identitiesOf */.UI)(row)[0],
        cited,
        fault: { item: (0,evidence_package_names/* faultItemOf */.B)(row), part: 'dropped' },
    };
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/compare/compare.js











async function compare(base, head, sides) {
    const matching = await (0,match/* matchPackages */.F)(base ?? emptied(head), head, base && sides);
    const differences = await differencesOf(matching, base === null);
    const { entities, others } = differences;
    return {
        changes: [...entities, ...others].flatMap((difference) => changeOf(difference, matching)),
        problems: await rescanWarnings(entities, matching.drift),
        unchecked: renamesNotSought(matching.drift?.notSearched ?? 0),
        formerItems: formerItems(matching, [...entities, ...others]),
        graph: graphOf(matching, differences),
    };
}
function emptied(doc) {
    const { schema, protocol_version, scan_job_id, generated_by, source } = doc.data.document;
    const document = { schema, protocol_version, scan_job_id, generated_by, source, coverage: [], entities: [] };
    return { ...doc, data: { document, keyed: [], byKey: new Map(), evidenceByKey: new Map(), columns: new Map() } };
}
const isKeyed = (row) => row !== null && 'id' in row;
function changeOf({ kind, base, head, by, fields, wordingOnly }, matching) {
    const row = head ?? base;
    if (row === null)
        return [];
    const { data } = head ? matching.head : matching.base;
    const isGuess = isKeyed(base) && isKeyed(head) && by !== null && (0,match_keyed/* isPossiblyRenamed */.GE)({ base, head, by });
    return [
        {
            kind,
            collection: row.collection,
            name: (0,evidence_package_names/* nameOf */.Vb)(data, row),
            identity: identityOf(data, isKeyed(row) ? (data.keyed[row.id] ?? row) : row, by),
            matchedBy: by,
            pointer: head ? (0,evidence_package_package/* pointerOf */.rq)(head) : undefined,
            basePointer: base ? (0,evidence_package_package/* pointerOf */.rq)(base) : undefined,
            wordingOnly,
            leads: !wordingOnly && fields.some(compare_fields/* isBehaviour */.eK),
            note: isGuess ? 'possibly renamed' : undefined,
            fields,
        },
    ];
}
function identityOf(data, row, by) {
    if (isKeyed(row)) {
        const identities = (0,evidence_package_names/* identitiesOf */.UI)(row);
        return identities.find((identity) => identity.startsWith(`${by}:`)) ?? identities[0] ?? null;
    }
    const [first, second, third] = (0,evidence_package_package/* referredBy */.j7)(data, row).map(evidence_package_names/* identityPart */.mP);
    switch (row.collection) {
        case 'coverage':
            return `scope:${(0,evidence_package_names/* nameOf */.Vb)(data, row)}`;
        case 'operations':
            return `${first} ${row.value.name}`;
        case 'structure':
            return `${(0,spelling/* standardWord */.c5)(row.value.view)} ${second}`;
        case 'relations':
            return `${first} ${(0,spelling/* standardWord */.c5)(row.value.type)} ${second}`;
        case 'data_flows':
            return `${second} ${first} ${third}`;
        case 'mappings':
            return `${first} MAPS_TO ${second}`;
        default:
            return null;
    }
}
function formerItems({ base, head, drift }, differences) {
    const former = new Map();
    if (drift === null)
        return former;
    for (const difference of differences) {
        if (!isKeyed(difference.base) || !isKeyed(difference.head))
            continue;
        former.set((0,evidence_package_names/* faultItemOf */.B)(difference.head), (0,evidence_package_names/* faultItemOf */.B)(base.data.keyed[difference.base.id] ?? difference.base));
    }
    if (drift.forward.size === 0)
        return former;
    for (const citation of (0,citations/* citationsOf */.oN)(base.doc)) {
        const written = citation.row.collection === 'evidence' ? (0,citations/* packagePath */.C0)(base.doc, citation.path) : null;
        const path = written && (0,citations/* repositoryPath */.SH)(head.doc, drift.carried(written));
        if (path && path !== citation.path)
            former.set((0,citations/* citationIdentity */.MU)({ ...citation, path }), (0,citations/* citationIdentity */.MU)(citation));
    }
    return former;
}
function renamesNotSought(count) {
    const reason = `Too many files changed between the two scans to look for renames of ${(0,phrases/* counted */.hS)(count, 'path')}, so a moved item may be listed as two.`;
    return count === 0 ? [] : [{ pointer: '/entities', reason }];
}

// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/json/shape-message.js
var shape_message = __webpack_require__(14362);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/loose.js

function eachObject(list, visit) {
    const items = (0,json/* itemsOf */.S3)(list);
    for (let index = 0; index < items.length; index++) {
        const item = items[index];
        if ((0,json/* isObject */.Gv)(item))
            visit(item, index);
    }
}
function isFilled(value) {
    return typeof value === 'string' && (value.charCodeAt(0) > 0x20 || value.trim() !== '');
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/containment.js







const MOST_NAMED_IN_CYCLE = 6;
function checkContainment(document, keyed, columns) {
    const [parents, children] = [columns.get('structure.parent'), columns.get('structure.child')];
    const edges = [];
    eachObject(document.structure, ({ view }, index) => {
        const parent = keyed[parents?.[index] ?? evidence_package_package/* NO_ROW */.Rk];
        const child = keyed[children?.[index] ?? evidence_package_package/* NO_ROW */.Rk];
        if (typeof view === 'string' && parent && child)
            edges.push({ index, view: (0,spelling/* standardWord */.c5)(view), parent, child });
    });
    return [...(0,groups/* groupBy */.$)(edges, (edge) => edge.view).values()].flatMap(checkView);
}
function checkView(edges) {
    const problems = [];
    const upward = new Map();
    for (const edge of edges) {
        const first = upward.get(edge.child);
        if (edge.parent === edge.child)
            problems.push(cycle([edge], edge));
        else if (first === undefined)
            upward.set(edge.child, edge);
        else if (first.parent !== edge.parent)
            problems.push(twoParents(first, edge));
    }
    const reachedFrom = new Map();
    for (const start of upward.values()) {
        const trail = [];
        let edge = start;
        for (; edge !== undefined && !reachedFrom.has(edge); edge = upward.get(edge.parent)) {
            reachedFrom.set(edge, start);
            trail.push(edge);
        }
        if (edge === undefined || reachedFrom.get(edge) !== start)
            continue;
        const loop = trail.slice(trail.indexOf(edge));
        problems.push(cycle(loop, loop.reduce((last, next) => (next.index > last.index ? next : last))));
    }
    return problems;
}
const named = (row) => (0,shape_message/* describeValue */.bp)(row.value.name);
function twoParents(first, second) {
    const found = `${named(second.child)} has two parents, ${named(first.parent)} and ${named(second.parent)}; expected one`;
    return containment(second, found, (0,evidence_package_names/* faultItemOf */.B)(second.child), 'parents');
}
function cycle(loop, closing) {
    const names = loop.slice(0, MOST_NAMED_IN_CYCLE).map((edge) => named(edge.child));
    const rest = loop.length > names.length ? [(0,phrases/* counted */.hS)(loop.length - names.length, 'other')] : [];
    const found = `containment forms a cycle: ${[...names, ...rest, names[0]].join(' in ')}; expected a tree`;
    const [least = ''] = loop.map((edge) => (0,evidence_package_names/* faultItemOf */.B)(edge.child)).sort();
    return containment(closing, found, least, 'cycle');
}
function containment({ view, index }, found, item, kind) {
    return {
        rule: 'package/containment',
        message: `In the ${(0,phrases/* safeText */.Hk)(view, 40)} view, ${found}. Remove a structure row, or state it as a relation.`,
        pointer: `/structure/${index}`,
        fault: { item, part: `${kind}\0${view}` },
    };
}

// EXTERNAL MODULE: ./.compiled/json/strings.js
var strings = __webpack_require__(11739);
// EXTERNAL MODULE: ./.compiled/text/credentials.js
var credentials = __webpack_require__(38242);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(54876);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/member-fault.js


const LABELS = ['external_id', 'fully_qualified_name', 'repository_path', 'path', 'scope', 'name', 'statement'];
function memberFault(document, pointer, kind) {
    const steps = (0,json_pointer/* stepsOf */.B_)(pointer) ?? [];
    const row = (0,json_pointer/* valueAt */.fK)(document, steps.slice(0, 2));
    const label = (0,json/* isObject */.Gv)(row) ? LABELS.map((member) => row[member]).find((text) => typeof text === 'string') : '';
    const members = steps.filter((step) => !/^\d+$/.test(step));
    return { item: `${steps[0]}\0${label ?? ''}`, part: `${kind}\0${members.join('/')}` };
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/source-text.js
const pattern = (flags, ...parts) => new RegExp(parts.join(''), flags);
const { raw } = String;
const NAME = raw `[A-Za-z_$][\w$]{0,80}`;
const DOTTED = raw `[A-Za-z_$][\w$]{0,80}(?:(?:\.|::|->)[\w$]{1,80}){0,8}`;
const ARGUMENTS = raw `\([^\n]{0,200}?\)`;
const LINE = raw `^[ \t]{0,40}`;
const LINE_END = raw `[ \t]{0,8}\r?$`;
const BLOCK = raw ` ?\{(?![\w.-]{1,60}\})`;
const TABLE = raw `[\w."\x60[\]]{1,120}`;
const COLUMN = raw `(?:\w{1,30}\([^()]{0,80}\)|[\w."\x60*]{1,120})(?: [-+*/] [\w.]{1,120})?(?: [Aa][Ss] \w{1,60})?`;
const COLUMNS = raw `${COLUMN}(?:,\s{0,20}${COLUMN}){0,60}`;
const GAP = raw `\s{1,40}`;
const COMPARISON = raw `\(?[\w."]{1,120}\s{0,4}(?:[=<>]|!=|(?:in \(|like '|is (?:not )?null))`;
const SHAPES = [
    { name: 'a fenced code block', patterns: [/```[\w+#-]{0,20}\r?\n[^`]{1,4000}```/] },
    {
        name: 'a function definition',
        patterns: [
            pattern('', raw `\b(?:function\*?|func|fn|fun|sub)(?: \([^()\n]{1,80}\))? ?(?:${NAME})?(?:<[^\n]{1,80}>)? ?${ARGUMENTS}`, raw `(?:(?::| ->)? [\w<>[\]()*&|:, ]{1,60})?`, raw `\s?\{(?![\w.-]{1,60}\})`),
            pattern('m', raw `\bdef (?:self\.)?${NAME}[?!]?(?:${ARGUMENTS}(?: ?-> ?[^\n:]{1,80})?(?::|${LINE_END})|\r?\n)`),
            pattern('', raw `\b(?:public|private|protected|static|void|int|bool) (?:[\w<>[\],?*]{1,60} ){0,4}\*?${DOTTED} ?${ARGUMENTS}(?: throws [\w, ]{1,80})?\s{0,8}\{`),
            pattern('', raw `\) ?=> ?(?:\{(?![\w.-]{1,60}\})|${DOTTED}(?:\(| [-+*/<>=]{1,3} ))`),
            pattern('', raw `\.${NAME}\(${NAME} => ${DOTTED}`),
        ],
    },
    {
        name: 'a type definition',
        patterns: [
            pattern('', raw `\b(?:class|interface|struct|enum|trait|impl|message) ${NAME}(?:<[^\n]{1,80}>)?(?: (?:extends|implements|for|:) [\w.<>, ]{1,120})?\s?\{(?![\w.-]{1,60}\})`),
            pattern('m', raw `${LINE}class [A-Z]\w{0,80}(?:\([\w., =]{0,120}\):|:\r?\n[ \t]| < [A-Z][\w:]{0,80}\r?\n)`),
            pattern('', raw `\btype [A-Z]\w{0,80} (?:struct|interface|=)${BLOCK}`),
        ],
    },
    {
        name: 'an import statement',
        patterns: [
            /\bimport (?:type )?(?:\{[^{}]{1,400}\}|\* as \w{1,80}|\w{1,80}) from ['"][^'"\s]{1,200}['"](?:;|\r?\n|$)/,
            pattern('m', raw `${LINE}from [\w.]{1,200} import (?:\*|\w{1,80}(?:, ?\w{1,80}){0,20})${LINE_END}`),
            pattern('m', raw `${LINE}(?:import|using|use|package) (?:static )?\w{1,80}(?:(?:\.|::|\\)[\w*]{1,80}){1,12};`),
            pattern('m', raw `${LINE}import [\w.]{1,200}(?: as \w{1,80})?\r?\n\s{0,40}(?:import|from) [\w.]`),
            /#include ?[<"][\w./-]{1,120}[>"]/,
        ],
    },
    {
        name: 'a variable declaration',
        patterns: [
            pattern('', raw `\b(?:const|var|val|let mut) (?:${NAME}|[{[][\w, ]{1,120}[}\]])(?:: [\w<>[\]]{1,60})? = \S`),
            pattern('m', raw `${LINE}let ${NAME}(?:: [\w<>[\]]{1,60})? = \S`),
            pattern('m', raw `${LINE}${NAME}(?:, ${NAME})? := \S`),
        ],
    },
    {
        name: 'a control statement',
        patterns: [
            pattern('', raw `\b(?:if|for|foreach|while|switch|catch) ?${ARGUMENTS}(?:${BLOCK}|\s{1,40}(?:return|throw)\b[^\n;]{0,120};)`),
            pattern('m', raw `\bif [\w.]{1,80} [!=<>]=? [\w."']{1,80} \{`, raw `|\btry ?\{\s|\} ?else ?\{`),
            pattern('m', raw `${LINE}(?:if|elif|for|while|with|try|except)\b[^\n]{0,200}:\r?\n[ \t]{1,40}(?:(?:(?:return|raise)(?: [\w.]{1,80})?|pass|continue|break)(?:[([]| [-+*/] |${LINE_END})|${DOTTED}(?:\(| [-+*]?= ))`),
            pattern('m', raw `${LINE}if [^\n:]{1,120}: (?:raise [A-Z]\w{0,80}|return ${DOTTED})\(`),
            /\bif \[\[? [^\n]{1,200} \]\]?; ?then\b/,
        ],
    },
    {
        name: 'program statements',
        patterns: [
            pattern('m', raw `${LINE}(?:(?:return|await|throw|new) ){0,2}${DOTTED}${ARGUMENTS};(?:${LINE_END}| ?\}| ${DOTTED}(?:\(| = ))`),
            pattern('m', raw `${LINE}(?:[\w<>[\]]{1,60} )?${DOTTED} [-+*]?= [^\n;]{1,200};(?:${LINE_END}| (?:return\b|${DOTTED}\())`),
            pattern('m', raw `${LINE}${DOTTED} = (?:await |new )?${DOTTED}${ARGUMENTS}${LINE_END}`),
            pattern('m', raw `${LINE}return ${DOTTED} (?:[-+*/%<>]|[!=<>]==?|&&|\|\|) ${DOTTED}[^\n;]{0,120};${LINE_END}`),
            pattern('m', raw `\) ?\{\r?\n|; ?\r?\n[ \t]{0,40}\}`),
        ],
    },
    {
        name: 'an SQL statement',
        patterns: [
            pattern('', raw `\bSELECT${GAP}(?:DISTINCT |TOP \d{1,9} )?${COLUMNS}${GAP}FROM${GAP}[\w"\x60[(]`),
            pattern('', raw `^select ${COLUMN}, ?${COLUMNS} from \w{1,120}$`),
            pattern('i', raw `\bselect${GAP}(?:\*|count\([\w*.]{1,60}\))${GAP}from${GAP}\w`),
            pattern('i', raw `\bselect${GAP}(?:distinct )?${COLUMNS}${GAP}from${GAP}${TABLE}(?:;$|(?: \w{1,3})?${GAP}(?:where${GAP}${COMPARISON}|(?:left |inner )?join ${TABLE}(?: \w{1,20})? on ${COMPARISON}|(?:order|group) by \w))`),
            pattern('i', raw `\binsert${GAP}into${GAP}${TABLE}\s{0,40}(?:\([^()]{1,600}\)\s{0,40}(?:values|select)\b|values\s{0,4}\()`),
            pattern('i', raw `\bupdate${GAP}${TABLE}${GAP}set${GAP}[\w."]{1,120} ?=`),
            pattern('i', raw `\bdelete${GAP}from${GAP}${TABLE}(?:;$|${GAP}where${GAP}${COMPARISON})`),
            pattern('i', raw `\bcreate${GAP}table${GAP}(?:if not exists )?${TABLE} ?\(\s{0,40}[\w"\x60]{1,80} {1,40}(?:\w{0,5}int|\w{0,3}serial|\w{0,4}char|text|uuid|numeric|decimal|bool|date|time)`),
            pattern('', raw `\b(?:ALTER TABLE ${TABLE} (?:ADD|DROP|ALTER|RENAME) |(?:DELETE FROM|(?:DROP|TRUNCATE) TABLE(?: IF EXISTS)?) ${TABLE}(?:;|(?<!\.)$)|CREATE (?:UNIQUE )?INDEX ${TABLE} ON )`),
        ],
    },
    {
        name: 'a script or markup',
        patterns: [/^#!\/(?:usr|bin)\/|<\?php\s/, /<[a-z]\w{0,20}(?: [^<>]{1,200})?>\r?\n[ \t]{1,40}<[a-z]/],
    },
];
const HINT = /[({=;\n<]|#[!i]|from \S{1,200} import |import \S|[Ss](?:elect|ELECT)\s|(?:delete|DELETE)\s|TABLE |INDEX /;
function findSourceText(text) {
    if (!HINT.test(text))
        return null;
    return SHAPES.find(({ patterns }) => patterns.some((shape) => shape.test(text)))?.name ?? null;
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/free-text.js




const SHORTEST_SUSPECT = 8;
const FREE_TEXT = /\/(name|title|description|purpose|note|summary|statement|question|why_it_matters|condition|authentication|authorization|timeout|retry|idempotency|protocol|format)$|^\/limitations\/\d+$/;
function checkFreeText(document, misshapen) {
    const faulted = new Set(misshapen.filter((problem) => problem.onName).map((problem) => problem.pointer));
    return (0,strings/* findInStrings */.d)(document, suspectIn).flatMap(({ pointer, onName, found }) => {
        if ('credential' in found) {
            const message = `This text has the shape of ${found.credential}, and a package may hold no credential. Revoke it if it is real, then name the setting and leave its value out.`;
            return [{ rule: 'package/credential', message, pointer, onName }];
        }
        const freeText = FREE_TEXT.exec(pointer);
        if (freeText === null || isWithin(faulted, pointer))
            return [];
        const message = `This ${freeText[1] ?? 'limitation'} reads like ${found.source}; expected plain sentences. Say what the code does, and cite its lines in an evidence row.`;
        return [{ rule: 'package/source-text', message, pointer, fault: memberFault(document, pointer, 'source') }];
    });
}
function suspectIn(text) {
    if (text.length < SHORTEST_SUSPECT)
        return null;
    const credential = (0,credentials/* findCredential */.L)(text);
    if (credential !== null)
        return { credential };
    const source = findSourceText(text);
    return source === null ? null : { source };
}
function isWithin(pointers, pointer) {
    for (let end = pointer.length; end > 0; end = pointer.lastIndexOf('/', end - 1)) {
        if (pointers.has(pointer.slice(0, end)))
            return true;
    }
    return false;
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/identities.js





function checkIdentities(keyed) {
    const problems = collisions(keyed);
    const entities = keyed.filter((row) => row.collection === 'entities');
    for (const row of entities) {
        if (strongestIdentity(row) !== null)
            continue;
        row.untracked = true;
        const isMistyped = evidence_package_package/* IDENTITY_MEMBERS */.hT.some((member) => typeof (row.value[member] ?? '') !== 'string');
        const remedy = 'Give it a repository_path, a fully_qualified_name or an external_id.';
        if (!isMistyped)
            problems.push(untracked(row, 'has no identity', remedy));
    }
    for (const twins of groupTwins(entities)) {
        for (const row of twins) {
            row.untracked = true;
            if (row.externalId !== null)
                continue;
            const other = called(twins[row === twins[0] ? 1 : 0] ?? row);
            const remedy = 'Give each its own fully_qualified_name or external_id.';
            problems.push(untracked(row, `has the same type and identity as ${other}`, remedy));
        }
    }
    return problems;
}
function collisions(keyed) {
    const problems = [];
    const holders = new Map();
    for (const row of keyed) {
        if (row.externalId === null)
            continue;
        const first = holders.get(row.externalId);
        if (first?.collection !== row.collection)
            holders.set(row.externalId, row);
        else {
            problems.push({
                rule: 'package/identity-collision',
                message: `${called(row)} and ${called(first)} share the external_id ${(0,phrases/* quote */.hD)(row.externalId)}, which must name one thing. Give each its own, or merge the rows.`,
                pointer: `${(0,evidence_package_package/* pointerOf */.rq)(row)}/external_id`,
                identity: (0,evidence_package_names/* identitiesOf */.UI)(row)[0],
                fault: { item: `${row.collection}\0${row.externalId}`, part: 'collision' },
            });
        }
    }
    return problems;
}
function called({ collection, index, value }) {
    return typeof value.name === 'string' ? (0,shape_message/* describeValue */.bp)(value.name) : `${collection}[${index}]`;
}
function strongestIdentity(row) {
    return row.externalId ?? row.qualifiedName ?? row.path;
}
function groupTwins(entities) {
    const firsts = new Map();
    const suspects = new Set();
    for (const row of entities) {
        const identity = strongestIdentity(row);
        if (identity === null)
            continue;
        const first = firsts.get(identity);
        if (first === undefined)
            firsts.set(identity, row);
        else
            suspects.add(first).add(row);
    }
    return [...(0,groups/* groupBy */.$)(suspects, evidence_package_names/* typedIdentity */.tI).values()].filter((group) => group.length > 1);
}
function untracked(row, fault, remedy) {
    return {
        rule: 'package/no-identity',
        message: `The entity ${called(row)} ${fault}, so it cannot be followed from one scan to the next. ${remedy}`,
        pointer: (0,evidence_package_package/* pointerOf */.rq)(row),
        identity: (0,evidence_package_names/* identitiesOf */.UI)(row)[0],
        fault: { item: (0,evidence_package_names/* faultItemOf */.B)(row), part: 'identity' },
    };
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/keys.js





function declareKeys(document) {
    const keyed = [];
    const byKey = new Map();
    const evidenceByKey = new Map();
    const repeated = new Set();
    const problems = [];
    for (const section of evidence_package_package/* KEYED_SECTIONS */.eb) {
        eachObject(document[section], (value, index) => {
            const row = keyedRow(section, index, value, keyed.length);
            keyed.push(row);
            if (!isFilled(value.key))
                return;
            const first = byKey.get(value.key);
            if (first === undefined)
                byKey.set(value.key, row);
            else {
                repeated.add(value.key);
                problems.push(repeatedKey(value.key, (0,evidence_package_package/* pointerOf */.rq)(row), `${first.collection}[${first.index}]`));
            }
        });
    }
    eachObject(document.evidence, ({ key }, index) => {
        if (!isFilled(key))
            return;
        const first = evidenceByKey.get(key);
        if (first === undefined)
            evidenceByKey.set(key, index);
        else
            problems.push(repeatedKey(key, `/evidence/${index}`, `evidence[${first}]`));
    });
    const sections = [...evidence_package_package/* KEYED_SECTIONS */.eb, 'evidence'];
    const keyless = new Map(sections.map((section) => [section, countKeyless(document, section)]));
    return { keys: { keyed, byKey, evidenceByKey }, doubts: { repeated, keyless }, problems };
}
function keyedRow(collection, index, value, id) {
    const path = (0,spelling/* present */.Eb)(value.repository_path);
    return {
        collection,
        index,
        value,
        id,
        type: collection === 'entities' && typeof value.type === 'string' ? (0,spelling/* standardWord */.c5)(value.type) : '',
        externalId: (0,spelling/* present */.Eb)(value.external_id),
        qualifiedName: (0,spelling/* present */.Eb)(value.fully_qualified_name),
        path: path === null ? null : (0,spelling/* standardPath */.tp)(path),
        untracked: false,
    };
}
function countKeyless(document, section) {
    const rows = document[section];
    if (!Array.isArray(rows) && (rows != null || section === 'entities'))
        return Number.POSITIVE_INFINITY;
    let count = 0;
    for (const row of (0,json/* itemsOf */.S3)(rows))
        if (!(0,json/* isObject */.Gv)(row) || !isFilled(row.key))
            count++;
    return count;
}
function repeatedKey(key, row, first) {
    return {
        rule: 'reference/duplicate',
        message: `The key ${(0,phrases/* quote */.hD)(key)} is already declared by ${first}; a key names one row. Give this row another key, or remove it.`,
        pointer: `${row}/key`,
    };
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/paths.js





function checkPaths(document) {
    const problems = [];
    function check(path, section, index, member) {
        if (typeof path !== 'string')
            return;
        const why = (0,paths/* whyUnsafe */.TE)(path);
        if (why === null)
            return;
        problems.push({
            rule: 'package/unsafe-path',
            message: `The path ${(0,phrases/* quote */.hD)(path)} ${why}; expected one that stays within the repository. Write it from the root, such as "src/app.ts", or "." for the root itself.`,
            pointer: `/${section}/${index}/${member}`,
        });
    }
    eachObject(document.coverage, ({ scope, excluded }, index) => {
        check(scope, 'coverage', index, 'scope');
        for (const [at, path] of (0,json/* itemsOf */.S3)(excluded).entries())
            check(path, 'coverage', index, `excluded/${at}`);
    });
    for (const section of evidence_package_package/* KEYED_SECTIONS */.eb) {
        eachObject(document[section], (row, index) => check(row.repository_path, section, index, 'repository_path'));
    }
    eachObject(document.evidence, (row, index) => check(row.path, 'evidence', index, 'path'));
    return problems;
}

// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/references.js







function resolveReferences(document, keys, doubts) {
    const columns = new Map();
    const misses = [];
    for (const section of evidence_package_package/* CITING_SECTIONS */._x) {
        for (const reference of evidence_package_package/* REFERENCES */.tf[section] ?? []) {
            if (reference.isList)
                findMissesInLists(document, section, reference, keys, misses);
            else
                columns.set(`${section}.${reference.member}`, resolveColumn(document, section, reference, keys, misses));
        }
        findMissingEvidence(document[section], `/${section}`, keys, misses);
    }
    eachObject(document.interfaces, ({ operations }, index) => {
        const pointer = `/interfaces/${index}/operations`;
        findMissingEvidence(operations, pointer, keys, misses);
        eachObject(operations, ({ algorithm }, at) => {
            if ((0,json/* isObject */.Gv)(algorithm))
                findMissingInSteps(algorithm.steps, `${pointer}/${at}/algorithm/steps`, keys, misses);
        });
    });
    return { columns, problems: describeMisses(withoutEchoes(misses, keys, doubts), keys) };
}
function idOf(key, to, keys) {
    const row = keys.byKey.get(key);
    return row !== undefined && (to === null || row.collection === to) ? row.id : evidence_package_package/* NO_ROW */.Rk;
}
function resolveColumn(document, section, { member, to }, keys, misses) {
    const ids = new Int32Array((0,json/* itemsOf */.S3)(document[section]).length).fill(evidence_package_package/* NO_ROW */.Rk);
    eachObject(document[section], (row, index) => {
        const key = row[member];
        if (!isFilled(key))
            return;
        ids[index] = idOf(key, to, keys);
        if (ids[index] === evidence_package_package/* NO_ROW */.Rk)
            misses.push({ key, to, pointer: `/${section}/${index}/${member}` });
    });
    return ids;
}
function findMissesInLists(document, section, { member, to }, keys, misses) {
    eachObject(document[section], (row, index) => {
        for (const [at, key] of (0,json/* itemsOf */.S3)(row[member]).entries()) {
            if (!isFilled(key) || idOf(key, to, keys) !== evidence_package_package/* NO_ROW */.Rk)
                continue;
            misses.push({ key, to, pointer: `/${section}/${index}/${member}/${at}` });
        }
    });
}
function findMissingEvidence(rows, pointer, keys, misses) {
    eachObject(rows, ({ evidence }, index) => {
        if (!Array.isArray(evidence))
            return;
        for (const [at, key] of evidence.entries()) {
            if (!isFilled(key) || keys.evidenceByKey.has(key))
                continue;
            misses.push({ key, to: 'evidence', pointer: `${pointer}/${index}/evidence/${at}` });
        }
    });
}
function findMissingInSteps(steps, pointer, keys, misses) {
    findMissingEvidence(steps, pointer, keys, misses);
    eachObject(steps, ({ children }, index) => {
        if (children != null)
            findMissingInSteps(children, `${pointer}/${index}/children`, keys, misses);
    });
}
function withoutEchoes(misses, keys, { repeated, keyless }) {
    const isDeclared = ({ key, to }) => to !== 'evidence' && keys.byKey.has(key);
    const unknownKeys = new Map();
    for (const miss of misses) {
        if (!isDeclared(miss))
            unknownKeys.set(miss.to, (unknownKeys.get(miss.to) ?? new Set()).add(miss.key));
    }
    const keylessIn = (to) => (to === null ? evidence_package_package/* KEYED_SECTIONS */.eb : [to]).reduce((sum, section) => sum + (keyless.get(section) ?? 0), 0);
    return misses.filter((miss) => isDeclared(miss) ? !repeated.has(miss.key) : (unknownKeys.get(miss.to)?.size ?? 0) > keylessIn(miss.to));
}
function describeMisses(misses, keys) {
    const suggester = new suggest.Suggester();
    const candidates = new Map();
    const messages = new Map();
    function describe({ key, to }) {
        const wanted = nounOf(to);
        const other = keys.byKey.get(key)?.collection ?? (keys.evidenceByKey.has(key) ? 'evidence' : undefined);
        if (other !== undefined) {
            return `The key ${(0,phrases/* quote */.hD)(key)} is declared in "${other}"; expected the key of ${/^[ei]/.test(wanted) ? 'an' : 'a'} ${wanted}. Correct the reference.`;
        }
        const known = (0,memo/* remember */.kY)(candidates, to, () => keysOf(to, keys));
        const hint = suggester.didYouMean(key, known);
        return `No ${wanted} has the key ${(0,phrases/* quote */.hD)(key)}.${hint || ' Declare it, or correct the reference.'}`;
    }
    return misses.map((miss) => {
        const message = (0,memo/* remember */.kY)(messages, `${miss.to}\0${miss.key}`, () => describe(miss));
        return { rule: 'reference/undeclared', message, pointer: miss.pointer };
    });
}
function nounOf(to) {
    if (to === null)
        return 'entity, interface, data object or representation';
    return to === 'evidence' ? 'evidence row' : evidence_package_names/* NOUNS */.M_[to];
}
function keysOf(to, keys) {
    if (to === 'evidence')
        return [...keys.evidenceByKey.keys()];
    return [...keys.byKey.values()].filter((row) => to === null || row.collection === to).map((row) => row.value.key);
}

// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(12160);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/package.generated.cjs
var package_generated = __webpack_require__(32584);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/shape.js









const FAMILY = '1adk.evidence-package/';
const UPGRADE = 'Write the package in that version, or upgrade Evidence Check.';
const READ_BY_VERIFY = [
    ['source/revision', 'scan_job_id', 'claims/statement', 'unknowns/question', 'entities/type', 'relations/type'],
    ['key', 'path', 'symbol', 'start_line', 'end_line'].map((member) => `evidence/${member}`),
    ['name', 'evidence', 'algorithm'].map((member) => `interfaces/operations/${member}`),
    evidence_package_package/* KEYED_SECTIONS */.eb.flatMap((section) => ['key', 'name', ...evidence_package_package/* IDENTITY_MEMBERS */.hT].map((member) => `${section}/${member}`)),
    evidence_package_package/* CITING_SECTIONS */._x.map((section) => `${section}/evidence`),
    Object.entries(evidence_package_package/* REFERENCES */.tf).flatMap(([section, members]) => members.map(({ member }) => `${section}/${member}`)),
].flat();
function checkVersion({ schema, protocol_version: protocol }) {
    if (typeof schema === 'string' && schema.startsWith(FAMILY) && schema !== `${FAMILY}1`) {
        return (0,shape/* unsupportedVersion */.s7)('/schema', (0,phrases/* quote */.hD)(schema), `"${FAMILY}1"`, UPGRADE);
    }
    if ((typeof protocol === 'string' || typeof protocol === 'number') && String(protocol) !== '1') {
        return (0,shape/* unsupportedVersion */.s7)('/protocol_version', `${(0,shape_message/* describeValue */.bp)(protocol)} of the protocol`, '"1"', UPGRADE);
    }
    return null;
}
function checkPackageShape(value) {
    const suggester = new suggest.Suggester();
    const { problems, usable, isSound } = (0,shape/* checkShape */.eA)(package_generated/* validatePackage */.$, value, {
        unknownMemberRule: 'package/unknown-member',
        explain: (error) => explainVocabulary(error, suggester) ?? explainUncitedClaim(error),
    });
    const reversed = (0,json/* isObject */.Gv)(value) ? reversedRanges(value) : [];
    const withFaults = problems.map((problem) => problem.onName ? { ...problem, fault: memberFault(value, problem.pointer, 'unknown') } : problem);
    return { problems: withFaults.concat(reversed), isVerifiable: usable || isSound(READ_BY_VERIFY) };
}
function explainVocabulary(error, suggester) {
    const words = error.parentSchema?.examples;
    if (words === undefined)
        return undefined;
    const hint = typeof error.data === 'string' ? suggester.didYouMean(error.data, words) : '';
    return `${(0,shape_message/* placeName */.fW)(error)} is ${(0,shape_message/* describeValue */.bp)(error.data)}; expected ${(0,phrases/* listed */.KE)(words, 'or')}.${hint || ' Use one of those.'}`;
}
function explainUncitedClaim(error) {
    const place = error.keyword === 'required' ? `${error.instancePath}/${error.params.missingProperty}` : error.instancePath;
    const isMistyped = error.keyword === 'type' && error.data !== null;
    if (!/^\/claims\/\d+\/evidence$/.test(place) || isMistyped)
        return undefined;
    const claim = (0,shape_message/* placeName */.fW)(error).replace(/\.evidence$/, '');
    return `${claim} cites no evidence; an OBSERVED or DECLARED claim needs at least one evidence key. Add one, or make the perspective INFERRED.`;
}
function reversedRanges(document) {
    const problems = [];
    eachObject(document.evidence, ({ start_line: start, end_line: end }, index) => {
        if (typeof start !== 'number' || typeof end !== 'number' || end >= start || end < 1)
            return;
        problems.push({
            rule: 'schema/invalid',
            message: `evidence[${index}].end_line is ${end}; expected at least its start_line, ${start}. Correct the range.`,
            pointer: `/evidence/${index}/end_line`,
        });
    });
    return problems;
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/parse/parse.js








function parse({ value }) {
    const document = (0,json/* isObject */.Gv)(value) ? value : {};
    const unsupported = checkVersion(document);
    if (unsupported)
        return { problems: [unsupported] };
    const shape = checkPackageShape(value);
    const { keys, ...declared } = declareKeys(document);
    const { columns, ...resolved } = resolveReferences(document, keys, declared.doubts);
    const problems = [
        shape.problems,
        checkFreeText(document, shape.problems),
        checkPaths(document),
        declared.problems,
        resolved.problems,
        checkIdentities(keys.keyed),
        checkContainment(document, keys.keyed, columns),
    ].flat();
    return shape.isVerifiable
        ? { data: { ...keys, columns, document: document }, problems }
        : { problems };
}

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/citation-problems.js + 1 modules
var citation_problems = __webpack_require__(1148);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/verify/near-paths.js



const folderKey = (path) => (0,paths/* folderOf */.yS)(path).toLowerCase();
const nameKey = (path) => (0,paths/* fileNameOf */.bV)(path).toLowerCase();
const nearPathsIn = (0,memo/* rememberedWeakly */.cv)(async (tree) => {
    const paths = await tree.paths();
    const [byFolder, byName] = [(0,groups/* groupBy */.$)(paths, folderKey), (0,groups/* groupBy */.$)(paths, nameKey)];
    return function* (path) {
        yield* byFolder.get(folderKey(path)) ?? [];
        yield* byName.get(nameKey(path)) ?? [];
    };
});

// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/scan.js
var verify_scan = __webpack_require__(54449);
// EXTERNAL MODULE: ./.compiled/formats/evidence-package/verify/scan-job.js
var scan_job = __webpack_require__(30935);
;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/verify/verify.js







const NO_REPOSITORY = {
    pointer: '/source/revision',
    reason: 'Outside a git repository the revision cannot be read, so citations were held against the files as they are.',
};
async function verify(doc, context) {
    const scan = await verify_scan/* Scan */.s.open(doc, context);
    const states = await (0,verify_states/* citationStates */.wg)(scan);
    const hasHistory = context.side.history !== null;
    const wantsHints = hasHistory && states.some(({ source }) => source.presence.is === 'no-path');
    const found = new citation_problems/* CitationProblems */.G(scan, states, wantsHints ? await nearPathsIn(context.side.tree) : undefined);
    for (const state of states)
        found.add(withoutCopies(state, found.unchecked));
    const revision = hasHistory && scan.revision === null ? [unknownRevision(doc)] : [];
    return {
        problems: [(0,scan_job/* checkScanJob */.B)(doc, context), revision, found.problems].flat(),
        unchecked: hasHistory || states.length === 0 ? found.unchecked : [NO_REPOSITORY].concat(found.unchecked),
        notes: staleNotes(states),
    };
}
function verifyAlone({ data }) {
    const unchecked = [];
    function skip(section, count, noun) {
        const reason = `${(0,phrases/* counted */.hS)(count, noun)} ${count === 1 ? 'was' : 'were'} not looked up, since this command reads no other file.`;
        if (count > 0)
            unchecked.push({ pointer: `/${section}`, reason });
    }
    for (const section of evidence_package_package/* KEYED_SECTIONS */.eb) {
        let count = 0;
        for (const row of data.keyed)
            if (row.collection === section && row.path !== null)
                count++;
        skip(section, count, 'repository path');
    }
    skip('evidence', data.document.evidence?.length ?? 0, 'citation');
    return { problems: [], unchecked };
}
function withoutCopies(state, unchecked) {
    if (state.followed?.state !== 'ambiguous')
        return state;
    const { path, copies } = state.followed;
    const reason = `The cited lines moved, and ${(0,phrases/* quote */.hD)(path)} now has ${(0,phrases/* grouped */.zD)(copies)} copies of them; which is meant is not known.`;
    unchecked.push({ pointer: (0,evidence_package_package/* pointerOf */.rq)(state.citation.row), reason });
    return { ...state, followed: { state: 'moved', path } };
}
function unknownRevision({ path, data }) {
    const { revision } = data.document.source;
    return {
        rule: 'package/revision-unknown',
        message: `The repository has no commit ${(0,phrases/* quote */.hD)(revision)}, as after a squash or a rebase, so citations are read in the code as it was when the package was written. Once it has no error and nothing is stale, \`evidence-check refresh ${(0,phrases/* shellWord */.r7)(path)}\` records a commit that exists.`,
        pointer: '/source/revision',
        fault: { item: 'source', part: revision.toLowerCase() },
    };
}
function staleNotes(states) {
    const isEvidence = ({ citation }) => citation.row.collection === 'evidence';
    function note(among, noun, state) {
        const count = among.filter(({ followed }) => (0,verify_states/* isStale */.QO)(followed)).length;
        return count === 0
            ? []
            : [`${(0,phrases/* grouped */.zD)(count)} of ${(0,phrases/* counted */.hS)(among.length, noun)} ${count === 1 ? 'is' : 'are'} ${state}.`];
    }
    const paths = states.filter((state) => !isEvidence(state));
    return [...note(states.filter(isEvidence), 'citation', 'stale'), ...note(paths, 'repository path', 'gone')];
}

;// CONCATENATED MODULE: ./.compiled/formats/evidence-package/reader.js



const reader = { parse: parse, verify: verify, verifyAlone: verifyAlone, compare: compare };


/***/ }),

/***/ 30935:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: function() { return /* binding */ checkScanJob; }
/* harmony export */ });
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);


const ISSUE = 'merge an entry for it in "scan_jobs" in the settings first';
function checkScanJob(doc, { side, change }) {
    const jobs = side.settings.scan_jobs;
    if (jobs == null || !change?.edited)
        return [];
    const id = doc.data.document.scan_job_id;
    const issued = jobs.filter((job) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .tidyPath */ ._L)(job.path) === doc.path);
    const breaches = issued.filter((job) => job.id === id).map((job) => breachesOf(job, doc, change.now));
    const messages = breaches.find((found) => found.length === 0) ?? breaches[0] ?? [notIssued(id, issued)];
    return messages.map((message) => ({ rule: 'package/scan-job', message, pointer: '/scan_job_id', refuses: true }));
}
function notIssued(id, issued) {
    const found = `The scan job ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} was not issued for this path`;
    if (issued.length === 0)
        return `${found}, and no other was. To add or edit this package, ${ISSUE}.`;
    const ids = issued.map((job) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(job.id));
    return `${found}; expected ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(ids, 'or', 5)}. Scan under that job, or ${ISSUE}.`;
}
function breachesOf({ id, expires_at, max_bytes }, { json }, now) {
    const breaches = [];
    if (expires_at != null && !(now.getTime() < Date.parse(expires_at))) {
        breaches.push(`The scan job ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} expired at ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(expires_at)}. Scan under a new job: ${ISSUE}.`);
    }
    if (max_bytes != null && json.byteLength > max_bytes) {
        breaches.push(`The package has ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(json.byteLength, 'byte')}, and the scan job ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} allows ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(max_bytes, 'byte')}. Shorten it, or first merge a higher "max_bytes" in the settings.`);
    }
    return breaches;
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

/***/ 5247:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: function() { return /* binding */ canonical; },
/* harmony export */   FQ: function() { return /* binding */ canonicalWith; },
/* harmony export */   sc: function() { return /* binding */ sha256; },
/* harmony export */   uI: function() { return /* binding */ inCanonicalOrder; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);

function canonicalWith(scalarText) {
    return function textOf(value) {
        if (typeof value !== 'object' || value === null)
            return scalarText(value);
        if (Array.isArray(value))
            return `[${value.map(textOf).join(',')}]`;
        const members = Object.keys(value)
            .sort()
            .map((name) => `${JSON.stringify(name)}:${textOf(value[name] ?? null)}`);
        return `{${members.join(',')}}`;
    };
}
const canonical = canonicalWith(JSON.stringify);
function inCanonicalOrder(items) {
    const keyed = items.map((item) => ({ item, key: canonical(item) }));
    return keyed.sort((a, b) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .byCodeUnit */ .X)(a.key, b.key)).map(({ item }) => item);
}
let crypto;
function sha256(data) {
    crypto ??= process.getBuiltinModule('node:crypto');
    return `sha256:${crypto.hash('sha256', data)}`;
}


/***/ }),

/***/ 87967:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: function() { return /* binding */ decode; },
/* harmony export */   NS: function() { return /* binding */ isLfsPointer; },
/* harmony export */   lF: function() { return /* binding */ encode; }
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

const LFS_POINTER = 'version https://git-lfs.github.com/spec/';
function isLfsPointer(text) {
    return text.length < 1024 && text.startsWith(LFS_POINTER);
}
function decode(bytes) {
    const mark = bytes.toString('hex', 0, 4);
    if (mark === 'fffe0000' || mark === '0000feff')
        return { undecodable: 'is UTF-32', readable: '' };
    if (mark.startsWith('fffe'))
        return decodeUtf16(bytes.subarray(2), 'utf-16le');
    if (mark.startsWith('feff'))
        return decodeUtf16(bytes.subarray(2), 'utf-16be');
    if (/^(?:00(?!00)..){2}$|^(?:(?!00)..00){2}$/.test(mark)) {
        return { undecodable: 'looks like UTF-16 with no byte order mark', readable: '' };
    }
    const encoding = mark.startsWith('efbbbf') ? 'utf-8-bom' : 'utf-8';
    const body = encoding === 'utf-8' ? bytes : bytes.subarray(3);
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isAscii)(body))
        return { text: body.toString('latin1'), encoding };
    if ((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(body))
        return { text: body.toString('utf8'), encoding };
    return {
        undecodable: 'is not UTF-8 (it may be binary, or in a legacy encoding such as Windows-1252)',
        readable: body.toString('utf8').split('\ufffd', 1)[0] ?? '',
    };
}
function decodeUtf16(body, encoding) {
    if (body.length % 2 === 0) {
        const text = (encoding === 'utf-16be' ? Buffer.from(body).swap16() : body).toString('utf16le');
        if (text.isWellFormed())
            return { text, encoding };
    }
    return { undecodable: 'starts as UTF-16 but is not valid UTF-16', readable: '' };
}
function encode(text, encoding) {
    if (encoding === 'utf-8')
        return Buffer.from(text);
    if (encoding === 'utf-8-bom')
        return Buffer.from(`\ufeff${text}`);
    const bytes = Buffer.from(`\ufeff${text}`, 'utf16le');
    return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}


/***/ }),

/***/ 95781:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ sameJson; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31980);

function sameJson(a, b) {
    if (a === b)
        return true;
    if (Array.isArray(a))
        return Array.isArray(b) && a.length === b.length && a.every((item, at) => sameJson(item, b[at]));
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(a) || !(0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(b))
        return false;
    const names = Object.keys(a);
    return (names.length === Object.keys(b).length &&
        names.every((name) => Object.hasOwn(b, name) && sameJson(a[name], b[name])));
}


/***/ }),

/***/ 54876:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: function() { return /* binding */ stepsOf; },
/* harmony export */   fK: function() { return /* binding */ valueAt; },
/* harmony export */   xH: function() { return /* binding */ pointerTo; }
/* harmony export */ });
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31980);

function pointerTo(parent, ...steps) {
    const escaped = steps.map((step) => typeof step === 'number' ? step : step.replaceAll('~', '~0').replaceAll('/', '~1'));
    return steps.length === 0 ? parent : `${parent}/${escaped.join('/')}`;
}
function stepsOf(pointer) {
    if (pointer === '')
        return [];
    if (!pointer.startsWith('/'))
        return null;
    const steps = pointer.slice(1).split('/');
    if (!pointer.includes('~'))
        return steps;
    return /~(?![01])/.test(pointer) ? null : steps.map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
}
function valueAt(root, steps) {
    let value = root;
    for (const step of steps) {
        if (Array.isArray(value))
            value = /^(?:0|[1-9]\d*)$/.test(step) ? value[Number(step)] : undefined;
        else if ((0,_model_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) && Object.hasOwn(value, step))
            value = value[step];
        else
            return undefined;
    }
    return value;
}


/***/ }),

/***/ 14362:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bp: function() { return /* binding */ describeValue; },
/* harmony export */   fW: function() { return /* binding */ placeName; },
/* harmony export */   yS: function() { return /* binding */ describeMistake; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54876);


const TYPE_NAMES = {
    object: 'an object',
    array: 'an array',
    string: 'a string',
    number: 'a number',
    integer: 'a whole number',
    boolean: 'true or false',
    null: 'null',
};
const BOUNDS = { '>=': 'at least', '<=': 'at most', '>': 'more than', '<': 'less than' };
function describeValue(value) {
    if (typeof value === 'string')
        return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(value, 60);
    if (Array.isArray(value))
        return 'an array';
    return typeof value === 'object' && value !== null ? 'an object' : String(value);
}
function placeName(error, within = '') {
    const all = (0,_pointer_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(within + error.instancePath) ?? [];
    const steps = all.slice(/^\d+$/.test(all.at(-4) ?? '') ? -5 : -4);
    const name = steps.map((step) => (/^\d+$/.test(step) ? `[${step}]` : `.${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)(step, 60)}`)).join('');
    return name === '' ? 'The document' : name.replace(/^\./, '');
}
function describeMistake(error, suggester, within) {
    const place = placeName(error, within);
    const { params, data } = error;
    const subject = error.propertyName === undefined ? `${place} is` : `${place} has a member named`;
    const expected = (what, remedy = ' Correct it.') => `${subject} ${describeValue(data)}; expected ${what}.${remedy}`;
    const titled = error.instancePath === '' ? undefined : error.parentSchema?.title;
    switch (error.keyword) {
        case 'required':
        case 'dependencies':
            return `${place} lacks the required member "${params.missingProperty}". Add it.`;
        case 'type':
            return expected(typeNames(params.type), quotingRemedy(data, [params.type].flat()));
        case 'const':
            return expected(JSON.stringify(params.allowedValue));
        case 'enum': {
            const allowed = params.allowedValues.filter((value) => value !== null);
            const hint = typeof data === 'string' ? suggester.didYouMean(data, allowed.map(String)) : '';
            return expected((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(allowed.map(describeValue), 'or', 20), hint || undefined);
        }
        case 'pattern':
            return expected(titled ?? `text that matches ${params.pattern}`);
        case 'format':
            return expected(titled ?? `a valid ${params.format}`);
        case 'minimum':
        case 'maximum':
        case 'exclusiveMinimum':
        case 'exclusiveMaximum':
            return expected(`${BOUNDS[params.comparison]} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(params.limit)}`);
        case 'minLength':
            return data === ''
                ? `${place} is empty; expected text. Fill it in.`
                : expected(`${params.limit} characters or more`);
        case 'maxLength':
            return `${place} is longer than ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(params.limit, 'character')}. Shorten it.`;
        case 'minItems':
            return `${place} has ${sizeOf(data)}; expected at least ${params.limit}. Add what is missing.`;
        case 'maxItems':
            return `${place} has ${sizeOf(data)}; expected at most ${params.limit}. Remove the rest.`;
        case 'uniqueItems':
            return `${place} has the same item at [${params.j}] and [${params.i}]. Remove one.`;
        case 'false schema':
            return `${place} is not allowed here. Remove it.`;
        default:
            return expected(titled ?? `a value that meets its schema's "${error.keyword}"`);
    }
}
function sizeOf(list) {
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(Array.isArray(list) ? list.length : 0, 'item');
}
function typeNames(type) {
    const types = [type].flat();
    const named = types.length > 1 ? types.filter((name) => name !== 'null') : types;
    return (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(named.map((name) => TYPE_NAMES[name] ?? name), 'or');
}
function quotingRemedy(data, types) {
    if (typeof data === 'number' && types.includes('string'))
        return ' Put it in double quotes.';
    const isNumeral = typeof data === 'string' && /^-?\d+(?:\.\d+)?$/.test(data);
    return isNumeral && (types.includes('integer') || types.includes('number')) ? ' Remove the quotes.' : undefined;
}


/***/ }),

/***/ 12160:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   eA: function() { return /* binding */ checkShape; },
/* harmony export */   s7: function() { return /* binding */ unsupportedVersion; }
/* harmony export */ });
/* unused harmony exports MAX_SHAPE_ERRORS, PLACE_LENGTH_PER_ERROR */
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47446);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54876);
/* harmony import */ var _shape_message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14362);




const MAX_SHAPE_ERRORS = 250_000;
const PLACE_LENGTH_PER_ERROR = 64;
const tooMany = (count) => `Validation stopped after ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(count)} errors; the rest of the document was not checked. Correct these first.`;
const TOO_LONG = 'Validation stopped at a value that is too long to be held against its pattern. Shorten it.';
function checkShape(validate, value, options = {}) {
    const { errors, stopped } = run(validate, value);
    const complete = stopped === undefined;
    const suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester();
    const problems = [];
    const mistakes = errors.filter((error) => error.keyword !== 'if' && error.keyword !== 'propertyNames');
    const missing = new Set(mistakes.filter((error) => error.keyword === 'required').map(placeOf));
    const told = new Set();
    for (const error of mistakes.filter((mistake) => mistake.keyword === 'additionalProperties')) {
        const name = error.params.additionalProperty;
        const known = Object.keys(error.parentSchema?.properties ?? {});
        const absent = known.filter((member) => !Object.hasOwn(error.data, member));
        const meant = suggester.nearest(name, absent);
        const replacesRequired = meant !== null && missing.has((0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, meant));
        if (replacesRequired)
            told.add((0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, meant));
        const remedy = meant === null ? `Remove it; the members are ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(known, 'and', 20)}.` : `Did you mean "${meant}"?`;
        tell(error, `${(0,_shape_message_js__WEBPACK_IMPORTED_MODULE_2__/* .placeName */ .fW)(error, options.pointer)} has the unknown member ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)}. ${remedy}`, {
            rule: options.unknownMemberRule ?? 'schema/invalid',
            onName: true,
            ...(replacesRequired && { level: 'error' }),
        });
    }
    for (const error of mistakes) {
        if (!told.has(placeOf(error)))
            tell(error, (0,_shape_message_js__WEBPACK_IMPORTED_MODULE_2__/* .describeMistake */ .yS)(error, suggester, options.pointer), {});
    }
    function tell(error, message, more) {
        const place = placeOf(error);
        if (told.has(place))
            return;
        told.add(place);
        problems.push({
            rule: 'schema/invalid',
            message: options.explain?.(error) ?? message,
            pointer: (options.pointer ?? '') + (error.keyword === 'required' ? error.instancePath : place),
            ...(error.propertyName !== undefined && { onName: true }),
            ...more,
        });
    }
    if (!complete)
        problems.unshift({ rule: 'schema/invalid', message: stopped, pointer: options.pointer ?? '' });
    const breaking = mistakes.filter((error) => error.keyword !== 'additionalProperties');
    let broken;
    function isSound(parts) {
        broken ??= [...new Set(breaking.map((error) => `${placeOf(error).replace(/\/\d+(?=\/|$)/g, '')}/`))];
        const places = parts.map((part) => `/${part}/`);
        return complete && !broken.some((at) => places.some((place) => place.startsWith(at) || at.startsWith(place)));
    }
    return { problems, usable: complete && breaking.length === 0, isSound };
}
function placeOf(error) {
    const member = error.propertyName ?? error.params.additionalProperty ?? error.params.missingProperty;
    return member === undefined ? error.instancePath : (0,_pointer_js__WEBPACK_IMPORTED_MODULE_3__/* .pointerTo */ .xH)(error.instancePath, member);
}
function run(validate, value) {
    try {
        const errors = validate(value) ? [] : (validate.errors ?? []);
        validate.errors = null;
        return { errors };
    }
    catch (thrown) {
        if (Array.isArray(thrown))
            return { errors: thrown, stopped: tooMany(thrown.length) };
        if (thrown instanceof RangeError)
            return { errors: [], stopped: TOO_LONG };
        throw thrown;
    }
}
function unsupportedVersion(pointer, found, supported, remedy) {
    const message = `The document declares version ${found}; this release reads ${supported}. ${remedy}`;
    return { rule: 'schema/unsupported-version', message, pointer };
}


/***/ }),

/***/ 11739:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ findInStrings; }
/* harmony export */ });
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54876);

function findInStrings(root, test) {
    const results = [];
    const path = [];
    const cleanNames = new Set();
    const pointerAt = (depth) => (0,_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .pointerTo */ .xH)('', ...path.slice(0, depth));
    function visit(value, depth) {
        if (typeof value === 'string') {
            const found = test(value);
            if (found !== null)
                results.push({ pointer: pointerAt(depth), found });
        }
        else if (Array.isArray(value)) {
            for (let index = 0; index < value.length; index++) {
                path[depth] = index;
                visit(value[index], depth + 1);
            }
        }
        else if (typeof value === 'object' && value !== null) {
            for (const name in value) {
                path[depth] = name;
                if (!cleanNames.has(name))
                    visitName(name, depth + 1);
                visit(value[name], depth + 1);
            }
        }
    }
    function visitName(name, depth) {
        const found = test(name);
        if (found === null)
            cleanNames.add(name);
        else
            results.push({ pointer: pointerAt(depth), onName: true, found });
    }
    visit(root, 0);
    return results;
}


/***/ }),

/***/ 40852:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I$: function() { return /* binding */ MAX_GRAPH_NODES; },
/* harmony export */   TK: function() { return /* binding */ isSubstantive; },
/* harmony export */   YT: function() { return /* binding */ LEVEL_RANK; }
/* harmony export */ });
const MAX_GRAPH_NODES = 30;
const LEVEL_RANK = { error: 0, warning: 1, notice: 2 };
function isSubstantive(change) {
    return !change.wording_only && change.kind !== 'untracked';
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


/***/ }),

/***/ 32584:
/***/ (function(__unused_webpack_module, exports) {


exports.$ = validate10;
const schema11 = {"additionalProperties":false,"title":"Evidence package","definitions":{"evidenceKey":{"pattern":"\\S","title":"text that is not blank","type":"string"},"entity":{"additionalProperties":false,"type":"object","required":["key","name","type","description"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"pattern":"\\S","title":"text that is not blank","type":"string"}}},"relation":{"additionalProperties":false,"type":"object","required":["type","from","to"],"properties":{"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}},"step":{"additionalProperties":false,"type":"object","required":["type"],"properties":{"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"condition":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"children":{"type":["array","null"],"items":{"$ref":"#/definitions/step"}}}}},"type":"object","required":["schema","protocol_version","scan_job_id","generated_by","source","coverage","entities"],"properties":{"$schema":{"type":["string","null"]},"schema":{"const":"1adk.evidence-package/1","type":"string"},"protocol_version":{"const":"1","type":"string"},"scan_job_id":{"pattern":"\\S","title":"text that is not blank","type":"string"},"generated_by":{"additionalProperties":false,"type":"object","required":["agent","version"],"properties":{"agent":{"pattern":"\\S","title":"text that is not blank","type":"string"},"version":{"pattern":"\\S","title":"text that is not blank","type":"string"}}},"source":{"additionalProperties":false,"type":"object","required":["kind","title","revision"],"properties":{"kind":{"pattern":"\\S","title":"text that is not blank","type":"string"},"title":{"pattern":"\\S","title":"text that is not blank","type":"string"},"revision":{"pattern":"^[0-9a-fA-F]{7,64}$","title":"a commit id of 7 to 64 hex digits, as `git rev-parse HEAD` prints","type":"string"}}},"coverage":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["scope","status"],"properties":{"scope":{"pattern":"\\S","title":"text that is not blank","type":"string"},"status":{"pattern":"^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$","examples":["COMPLETE","PARTIAL","NOT_COVERED","UNKNOWN"],"type":"string"},"excluded":{"type":["array","null"],"items":{"pattern":"\\S","title":"text that is not blank","type":"string"}},"note":{"type":["string","null"]}}}},"limitations":{"type":["array","null"],"items":{"pattern":"\\S","title":"text that is not blank","type":"string"}},"entities":{"type":"array","items":{"$ref":"#/definitions/entity"}},"structure":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["view","parent","child"],"properties":{"view":{"pattern":"^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][Oo][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$","examples":["APPLICATION","BUSINESS","ORGANIZATION","DEPLOYMENT","DATA"],"type":"string"},"parent":{"pattern":"\\S","title":"text that is not blank","type":"string"},"child":{"pattern":"\\S","title":"text that is not blank","type":"string"},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}},"relations":{"type":["array","null"],"items":{"$ref":"#/definitions/relation"}},"interfaces":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["key","name","purpose","provider","operations"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"purpose":{"pattern":"\\S","title":"text that is not blank","type":"string"},"provider":{"pattern":"\\S","title":"text that is not blank","type":"string"},"consumers":{"type":["array","null"],"items":{"pattern":"\\S","title":"text that is not blank","type":"string"}},"protocol":{"type":["string","null"]},"operations":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["name"],"properties":{"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"behaviour":{"additionalProperties":false,"type":["object","null"],"properties":{"authentication":{"type":["string","null"]},"authorization":{"type":["string","null"]},"timeout":{"type":["string","null"]},"retry":{"type":["string","null"]},"idempotency":{"type":["string","null"]}}},"algorithm":{"additionalProperties":false,"type":["object","null"],"required":["name","steps"],"properties":{"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"steps":{"type":"array","items":{"$ref":"#/definitions/step"}}}},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}}}}},"data_objects":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["key","name","description"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"description":{"pattern":"\\S","title":"text that is not blank","type":"string"}}}},"representations":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["key","name","data_object"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"data_object":{"pattern":"\\S","title":"text that is not blank","type":"string"},"holder":{"pattern":"\\S","title":"text that is not blank","type":["string","null"]},"format":{"type":["string","null"]},"fields":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["name"],"properties":{"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"type":{"type":["string","null"]},"description":{"type":["string","null"]}}}}}}},"data_flows":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["data_object","from","to"],"properties":{"data_object":{"pattern":"\\S","title":"text that is not blank","type":"string"},"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"interface":{"pattern":"\\S","title":"text that is not blank","type":["string","null"]},"description":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}},"mappings":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["from","to","description"],"properties":{"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"pattern":"\\S","title":"text that is not blank","type":"string"},"fields":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["from","to"],"properties":{"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]}}}},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}},"evidence":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["key","path","summary"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"path":{"pattern":"\\S","title":"text that is not blank","type":"string"},"symbol":{"type":["string","null"]},"start_line":{"minimum":1,"type":["integer","null"]},"end_line":{"minimum":1,"type":["integer","null"]},"summary":{"pattern":"\\S","title":"text that is not blank","type":"string"}}}},"claims":{"type":["array","null"],"items":{"additionalProperties":false,"if":{"not":{"required":["perspective"],"properties":{"perspective":{"pattern":"^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd])$","examples":["OBSERVED","DECLARED"],"type":"string"}}}},"else":{"required":["evidence"],"properties":{"evidence":{"type":"array","minItems":1}}},"type":"object","required":["subject","statement","perspective"],"properties":{"subject":{"pattern":"\\S","title":"text that is not blank","type":"string"},"statement":{"pattern":"\\S","title":"text that is not blank","type":"string"},"perspective":{"pattern":"^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$","examples":["OBSERVED","DECLARED","INFERRED"],"type":"string"},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}},"unknowns":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["question","why_it_matters","priority"],"properties":{"question":{"pattern":"\\S","title":"text that is not blank","type":"string"},"why_it_matters":{"pattern":"\\S","title":"text that is not blank","type":"string"},"priority":{"pattern":"^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$","examples":["LOW","MEDIUM","HIGH"],"type":"string"},"subject":{"pattern":"\\S","title":"text that is not blank","type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}}}}};
const schema13 = {"pattern":"\\S","title":"text that is not blank","type":"string"};
const func2 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("\\S", "u");
const pattern5 = new RegExp("^[0-9a-fA-F]{7,64}$", "u");
const pattern7 = new RegExp("^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$", "u");
const pattern15 = new RegExp("^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][Oo][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$", "u");
const pattern58 = new RegExp("^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd])$", "u");
const pattern61 = new RegExp("^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$", "u");
const pattern65 = new RegExp("^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$", "u");
const schema12 = {"additionalProperties":false,"type":"object","required":["key","name","type","description"],"properties":{"key":{"pattern":"\\S","title":"text that is not blank","type":"string"},"name":{"pattern":"\\S","title":"text that is not blank","type":"string"},"repository_path":{"type":["string","null"]},"fully_qualified_name":{"type":["string","null"]},"external_id":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"pattern":"\\S","title":"text that is not blank","type":"string"}}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.key === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "key"},parentSchema:schema12,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.name === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "name"},parentSchema:schema12,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.type === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "type"},parentSchema:schema12,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.description === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "description"},parentSchema:schema12,data};
vErrors = keep(vErrors, err3);
errors++;
}
for(const key0 in data){
if(!((((((((key0 === "key") || (key0 === "name")) || (key0 === "repository_path")) || (key0 === "fully_qualified_name")) || (key0 === "external_id")) || (key0 === "evidence")) || (key0 === "type")) || (key0 === "description"))){
const err4 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema12,data};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.key !== undefined){
let data0 = data.key;
if(typeof data0 === "string"){
if(!pattern0.test(data0)){
const err5 = {instancePath:instancePath+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema12.properties.key,data:data0};
vErrors = keep(vErrors, err5);
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/key",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.key,data:data0};
vErrors = keep(vErrors, err6);
errors++;
}
}
if(data.name !== undefined){
let data1 = data.name;
if(typeof data1 === "string"){
if(!pattern0.test(data1)){
const err7 = {instancePath:instancePath+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema12.properties.name,data:data1};
vErrors = keep(vErrors, err7);
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/name",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.name,data:data1};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data.repository_path !== undefined){
let data2 = data.repository_path;
if((typeof data2 !== "string") && (data2 !== null)){
const err9 = {instancePath:instancePath+"/repository_path",keyword:"type",params:{type: schema12.properties.repository_path.type},parentSchema:schema12.properties.repository_path,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
}
if(data.fully_qualified_name !== undefined){
let data3 = data.fully_qualified_name;
if((typeof data3 !== "string") && (data3 !== null)){
const err10 = {instancePath:instancePath+"/fully_qualified_name",keyword:"type",params:{type: schema12.properties.fully_qualified_name.type},parentSchema:schema12.properties.fully_qualified_name,data:data3};
vErrors = keep(vErrors, err10);
errors++;
}
}
if(data.external_id !== undefined){
let data4 = data.external_id;
if((typeof data4 !== "string") && (data4 !== null)){
const err11 = {instancePath:instancePath+"/external_id",keyword:"type",params:{type: schema12.properties.external_id.type},parentSchema:schema12.properties.external_id,data:data4};
vErrors = keep(vErrors, err11);
errors++;
}
}
if(data.evidence !== undefined){
let data5 = data.evidence;
if((!(Array.isArray(data5))) && (data5 !== null)){
const err12 = {instancePath:instancePath+"/evidence",keyword:"type",params:{type: schema12.properties.evidence.type},parentSchema:schema12.properties.evidence,data:data5};
vErrors = keep(vErrors, err12);
errors++;
}
if(Array.isArray(data5)){
const len0 = data5.length;
for(let i0=0; i0<len0; i0++){
let data6 = data5[i0];
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err13 = {instancePath:instancePath+"/evidence/" + i0,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data6};
vErrors = keep(vErrors, err13);
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/evidence/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data6};
vErrors = keep(vErrors, err14);
errors++;
}
}
}
}
if(data.type !== undefined){
let data7 = data.type;
if(typeof data7 === "string"){
if(!pattern0.test(data7)){
const err15 = {instancePath:instancePath+"/type",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema12.properties.type,data:data7};
vErrors = keep(vErrors, err15);
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/type",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.type,data:data7};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data.description !== undefined){
let data8 = data.description;
if(typeof data8 === "string"){
if(!pattern0.test(data8)){
const err17 = {instancePath:instancePath+"/description",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema12.properties.description,data:data8};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/description",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.description,data:data8};
vErrors = keep(vErrors, err18);
errors++;
}
}
}
else {
const err19 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err19);
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}

const schema15 = {"additionalProperties":false,"type":"object","required":["type","from","to"],"properties":{"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"from":{"pattern":"\\S","title":"text that is not blank","type":"string"},"to":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}}}};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "type"},parentSchema:schema15,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.from === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "from"},parentSchema:schema15,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.to === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "to"},parentSchema:schema15,data};
vErrors = keep(vErrors, err2);
errors++;
}
for(const key0 in data){
if(!(((((key0 === "type") || (key0 === "from")) || (key0 === "to")) || (key0 === "description")) || (key0 === "evidence"))){
const err3 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema15,data};
vErrors = keep(vErrors, err3);
errors++;
}
}
if(data.type !== undefined){
let data0 = data.type;
if(typeof data0 === "string"){
if(!pattern0.test(data0)){
const err4 = {instancePath:instancePath+"/type",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema15.properties.type,data:data0};
vErrors = keep(vErrors, err4);
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/type",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.type,data:data0};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.from !== undefined){
let data1 = data.from;
if(typeof data1 === "string"){
if(!pattern0.test(data1)){
const err6 = {instancePath:instancePath+"/from",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema15.properties.from,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
else {
const err7 = {instancePath:instancePath+"/from",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.from,data:data1};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.to !== undefined){
let data2 = data.to;
if(typeof data2 === "string"){
if(!pattern0.test(data2)){
const err8 = {instancePath:instancePath+"/to",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema15.properties.to,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/to",keyword:"type",params:{type: "string"},parentSchema:schema15.properties.to,data:data2};
vErrors = keep(vErrors, err9);
errors++;
}
}
if(data.description !== undefined){
let data3 = data.description;
if((typeof data3 !== "string") && (data3 !== null)){
const err10 = {instancePath:instancePath+"/description",keyword:"type",params:{type: schema15.properties.description.type},parentSchema:schema15.properties.description,data:data3};
vErrors = keep(vErrors, err10);
errors++;
}
}
if(data.evidence !== undefined){
let data4 = data.evidence;
if((!(Array.isArray(data4))) && (data4 !== null)){
const err11 = {instancePath:instancePath+"/evidence",keyword:"type",params:{type: schema15.properties.evidence.type},parentSchema:schema15.properties.evidence,data:data4};
vErrors = keep(vErrors, err11);
errors++;
}
if(Array.isArray(data4)){
const len0 = data4.length;
for(let i0=0; i0<len0; i0++){
let data5 = data4[i0];
if(typeof data5 === "string"){
if(!pattern0.test(data5)){
const err12 = {instancePath:instancePath+"/evidence/" + i0,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data5};
vErrors = keep(vErrors, err12);
errors++;
}
}
else {
const err13 = {instancePath:instancePath+"/evidence/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data5};
vErrors = keep(vErrors, err13);
errors++;
}
}
}
}
}
else {
const err14 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema15,data};
vErrors = keep(vErrors, err14);
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

const schema18 = {"additionalProperties":false,"type":"object","required":["type"],"properties":{"type":{"pattern":"\\S","title":"text that is not blank","type":"string"},"description":{"type":["string","null"]},"condition":{"type":["string","null"]},"evidence":{"type":["array","null"],"items":{"$ref":"#/definitions/evidenceKey"}},"children":{"type":["array","null"],"items":{"$ref":"#/definitions/step"}}}};
const wrapper0 = {validate: validate15};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.type === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "type"},parentSchema:schema18,data};
vErrors = keep(vErrors, err0);
errors++;
}
for(const key0 in data){
if(!(((((key0 === "type") || (key0 === "description")) || (key0 === "condition")) || (key0 === "evidence")) || (key0 === "children"))){
const err1 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema18,data};
vErrors = keep(vErrors, err1);
errors++;
}
}
if(data.type !== undefined){
let data0 = data.type;
if(typeof data0 === "string"){
if(!pattern0.test(data0)){
const err2 = {instancePath:instancePath+"/type",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema18.properties.type,data:data0};
vErrors = keep(vErrors, err2);
errors++;
}
}
else {
const err3 = {instancePath:instancePath+"/type",keyword:"type",params:{type: "string"},parentSchema:schema18.properties.type,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
}
if(data.description !== undefined){
let data1 = data.description;
if((typeof data1 !== "string") && (data1 !== null)){
const err4 = {instancePath:instancePath+"/description",keyword:"type",params:{type: schema18.properties.description.type},parentSchema:schema18.properties.description,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.condition !== undefined){
let data2 = data.condition;
if((typeof data2 !== "string") && (data2 !== null)){
const err5 = {instancePath:instancePath+"/condition",keyword:"type",params:{type: schema18.properties.condition.type},parentSchema:schema18.properties.condition,data:data2};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.evidence !== undefined){
let data3 = data.evidence;
if((!(Array.isArray(data3))) && (data3 !== null)){
const err6 = {instancePath:instancePath+"/evidence",keyword:"type",params:{type: schema18.properties.evidence.type},parentSchema:schema18.properties.evidence,data:data3};
vErrors = keep(vErrors, err6);
errors++;
}
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
if(typeof data4 === "string"){
if(!pattern0.test(data4)){
const err7 = {instancePath:instancePath+"/evidence/" + i0,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data4};
vErrors = keep(vErrors, err7);
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/evidence/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data4};
vErrors = keep(vErrors, err8);
errors++;
}
}
}
}
if(data.children !== undefined){
let data5 = data.children;
if((!(Array.isArray(data5))) && (data5 !== null)){
const err9 = {instancePath:instancePath+"/children",keyword:"type",params:{type: schema18.properties.children.type},parentSchema:schema18.properties.children,data:data5};
vErrors = keep(vErrors, err9);
errors++;
}
if(Array.isArray(data5)){
const len1 = data5.length;
for(let i1=0; i1<len1; i1++){
if(!(wrapper0.validate(data5[i1], {instancePath:instancePath+"/children/" + i1,parentData:data5,parentDataProperty:i1,rootData}))){
vErrors = vErrors === null ? wrapper0.validate.errors : keepAll(vErrors, wrapper0.validate.errors);
errors = vErrors.length;
}
}
}
}
}
else {
const err10 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema18,data};
vErrors = keep(vErrors, err10);
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}


function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.protocol_version === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "protocol_version"},parentSchema:schema11,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.scan_job_id === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "scan_job_id"},parentSchema:schema11,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.generated_by === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "generated_by"},parentSchema:schema11,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.source === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "source"},parentSchema:schema11,data};
vErrors = keep(vErrors, err4);
errors++;
}
if(data.coverage === undefined){
const err5 = {instancePath,keyword:"required",params:{missingProperty: "coverage"},parentSchema:schema11,data};
vErrors = keep(vErrors, err5);
errors++;
}
if(data.entities === undefined){
const err6 = {instancePath,keyword:"required",params:{missingProperty: "entities"},parentSchema:schema11,data};
vErrors = keep(vErrors, err6);
errors++;
}
for(const key0 in data){
if(!(func2.call(schema11.properties, key0))){
const err7 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11,data};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.$schema !== undefined){
let data0 = data.$schema;
if((typeof data0 !== "string") && (data0 !== null)){
const err8 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema11.properties.$schema.type},parentSchema:schema11.properties.$schema,data:data0};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data.schema !== undefined){
let data1 = data.schema;
if(typeof data1 !== "string"){
const err9 = {instancePath:instancePath+"/schema",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.schema,data:data1};
vErrors = keep(vErrors, err9);
errors++;
}
if("1adk.evidence-package/1" !== data1){
const err10 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "1adk.evidence-package/1"},parentSchema:schema11.properties.schema,data:data1};
vErrors = keep(vErrors, err10);
errors++;
}
}
if(data.protocol_version !== undefined){
let data2 = data.protocol_version;
if(typeof data2 !== "string"){
const err11 = {instancePath:instancePath+"/protocol_version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.protocol_version,data:data2};
vErrors = keep(vErrors, err11);
errors++;
}
if("1" !== data2){
const err12 = {instancePath:instancePath+"/protocol_version",keyword:"const",params:{allowedValue: "1"},parentSchema:schema11.properties.protocol_version,data:data2};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data.scan_job_id !== undefined){
let data3 = data.scan_job_id;
if(typeof data3 === "string"){
if(!pattern0.test(data3)){
const err13 = {instancePath:instancePath+"/scan_job_id",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.scan_job_id,data:data3};
vErrors = keep(vErrors, err13);
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/scan_job_id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.scan_job_id,data:data3};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data.generated_by !== undefined){
let data4 = data.generated_by;
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.agent === undefined){
const err15 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "agent"},parentSchema:schema11.properties.generated_by,data:data4};
vErrors = keep(vErrors, err15);
errors++;
}
if(data4.version === undefined){
const err16 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "version"},parentSchema:schema11.properties.generated_by,data:data4};
vErrors = keep(vErrors, err16);
errors++;
}
for(const key1 in data4){
if(!((key1 === "agent") || (key1 === "version"))){
const err17 = {instancePath:instancePath+"/generated_by",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.properties.generated_by,data:data4};
vErrors = keep(vErrors, err17);
errors++;
}
}
if(data4.agent !== undefined){
let data5 = data4.agent;
if(typeof data5 === "string"){
if(!pattern0.test(data5)){
const err18 = {instancePath:instancePath+"/generated_by/agent",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.generated_by.properties.agent,data:data5};
vErrors = keep(vErrors, err18);
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/generated_by/agent",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.generated_by.properties.agent,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data4.version !== undefined){
let data6 = data4.version;
if(typeof data6 === "string"){
if(!pattern0.test(data6)){
const err20 = {instancePath:instancePath+"/generated_by/version",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.generated_by.properties.version,data:data6};
vErrors = keep(vErrors, err20);
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/generated_by/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.generated_by.properties.version,data:data6};
vErrors = keep(vErrors, err21);
errors++;
}
}
}
else {
const err22 = {instancePath:instancePath+"/generated_by",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.generated_by,data:data4};
vErrors = keep(vErrors, err22);
errors++;
}
}
if(data.source !== undefined){
let data7 = data.source;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.kind === undefined){
const err23 = {instancePath:instancePath+"/source",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err23);
errors++;
}
if(data7.title === undefined){
const err24 = {instancePath:instancePath+"/source",keyword:"required",params:{missingProperty: "title"},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err24);
errors++;
}
if(data7.revision === undefined){
const err25 = {instancePath:instancePath+"/source",keyword:"required",params:{missingProperty: "revision"},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err25);
errors++;
}
for(const key2 in data7){
if(!(((key2 === "kind") || (key2 === "title")) || (key2 === "revision"))){
const err26 = {instancePath:instancePath+"/source",keyword:"additionalProperties",params:{additionalProperty: key2},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
if(data7.kind !== undefined){
let data8 = data7.kind;
if(typeof data8 === "string"){
if(!pattern0.test(data8)){
const err27 = {instancePath:instancePath+"/source/kind",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.source.properties.kind,data:data8};
vErrors = keep(vErrors, err27);
errors++;
}
}
else {
const err28 = {instancePath:instancePath+"/source/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.source.properties.kind,data:data8};
vErrors = keep(vErrors, err28);
errors++;
}
}
if(data7.title !== undefined){
let data9 = data7.title;
if(typeof data9 === "string"){
if(!pattern0.test(data9)){
const err29 = {instancePath:instancePath+"/source/title",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.source.properties.title,data:data9};
vErrors = keep(vErrors, err29);
errors++;
}
}
else {
const err30 = {instancePath:instancePath+"/source/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.source.properties.title,data:data9};
vErrors = keep(vErrors, err30);
errors++;
}
}
if(data7.revision !== undefined){
let data10 = data7.revision;
if(typeof data10 === "string"){
if(!pattern5.test(data10)){
const err31 = {instancePath:instancePath+"/source/revision",keyword:"pattern",params:{pattern: "^[0-9a-fA-F]{7,64}$"},parentSchema:schema11.properties.source.properties.revision,data:data10};
vErrors = keep(vErrors, err31);
errors++;
}
}
else {
const err32 = {instancePath:instancePath+"/source/revision",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.source.properties.revision,data:data10};
vErrors = keep(vErrors, err32);
errors++;
}
}
}
else {
const err33 = {instancePath:instancePath+"/source",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.source,data:data7};
vErrors = keep(vErrors, err33);
errors++;
}
}
if(data.coverage !== undefined){
let data11 = data.coverage;
if(Array.isArray(data11)){
if(data11.length < 1){
const err34 = {instancePath:instancePath+"/coverage",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.coverage,data:data11};
vErrors = keep(vErrors, err34);
errors++;
}
const len0 = data11.length;
for(let i0=0; i0<len0; i0++){
let data12 = data11[i0];
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.scope === undefined){
const err35 = {instancePath:instancePath+"/coverage/" + i0,keyword:"required",params:{missingProperty: "scope"},parentSchema:schema11.properties.coverage.items,data:data12};
vErrors = keep(vErrors, err35);
errors++;
}
if(data12.status === undefined){
const err36 = {instancePath:instancePath+"/coverage/" + i0,keyword:"required",params:{missingProperty: "status"},parentSchema:schema11.properties.coverage.items,data:data12};
vErrors = keep(vErrors, err36);
errors++;
}
for(const key3 in data12){
if(!((((key3 === "scope") || (key3 === "status")) || (key3 === "excluded")) || (key3 === "note"))){
const err37 = {instancePath:instancePath+"/coverage/" + i0,keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.properties.coverage.items,data:data12};
vErrors = keep(vErrors, err37);
errors++;
}
}
if(data12.scope !== undefined){
let data13 = data12.scope;
if(typeof data13 === "string"){
if(!pattern0.test(data13)){
const err38 = {instancePath:instancePath+"/coverage/" + i0+"/scope",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.coverage.items.properties.scope,data:data13};
vErrors = keep(vErrors, err38);
errors++;
}
}
else {
const err39 = {instancePath:instancePath+"/coverage/" + i0+"/scope",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.coverage.items.properties.scope,data:data13};
vErrors = keep(vErrors, err39);
errors++;
}
}
if(data12.status !== undefined){
let data14 = data12.status;
if(typeof data14 === "string"){
if(!pattern7.test(data14)){
const err40 = {instancePath:instancePath+"/coverage/" + i0+"/status",keyword:"pattern",params:{pattern: "^(?:[Cc][Oo][Mm][Pp][Ll][Ee][Tt][Ee]|[Pp][Aa][Rr][Tt][Ii][Aa][Ll]|[Nn][Oo][Tt][ _-][Cc][Oo][Vv][Ee][Rr][Ee][Dd]|[Uu][Nn][Kk][Nn][Oo][Ww][Nn])$"},parentSchema:schema11.properties.coverage.items.properties.status,data:data14};
vErrors = keep(vErrors, err40);
errors++;
}
}
else {
const err41 = {instancePath:instancePath+"/coverage/" + i0+"/status",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.coverage.items.properties.status,data:data14};
vErrors = keep(vErrors, err41);
errors++;
}
}
if(data12.excluded !== undefined){
let data15 = data12.excluded;
if((!(Array.isArray(data15))) && (data15 !== null)){
const err42 = {instancePath:instancePath+"/coverage/" + i0+"/excluded",keyword:"type",params:{type: schema11.properties.coverage.items.properties.excluded.type},parentSchema:schema11.properties.coverage.items.properties.excluded,data:data15};
vErrors = keep(vErrors, err42);
errors++;
}
if(Array.isArray(data15)){
const len1 = data15.length;
for(let i1=0; i1<len1; i1++){
let data16 = data15[i1];
if(typeof data16 === "string"){
if(!pattern0.test(data16)){
const err43 = {instancePath:instancePath+"/coverage/" + i0+"/excluded/" + i1,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.coverage.items.properties.excluded.items,data:data16};
vErrors = keep(vErrors, err43);
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/coverage/" + i0+"/excluded/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.coverage.items.properties.excluded.items,data:data16};
vErrors = keep(vErrors, err44);
errors++;
}
}
}
}
if(data12.note !== undefined){
let data17 = data12.note;
if((typeof data17 !== "string") && (data17 !== null)){
const err45 = {instancePath:instancePath+"/coverage/" + i0+"/note",keyword:"type",params:{type: schema11.properties.coverage.items.properties.note.type},parentSchema:schema11.properties.coverage.items.properties.note,data:data17};
vErrors = keep(vErrors, err45);
errors++;
}
}
}
else {
const err46 = {instancePath:instancePath+"/coverage/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.coverage.items,data:data12};
vErrors = keep(vErrors, err46);
errors++;
}
}
}
else {
const err47 = {instancePath:instancePath+"/coverage",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.coverage,data:data11};
vErrors = keep(vErrors, err47);
errors++;
}
}
if(data.limitations !== undefined){
let data18 = data.limitations;
if((!(Array.isArray(data18))) && (data18 !== null)){
const err48 = {instancePath:instancePath+"/limitations",keyword:"type",params:{type: schema11.properties.limitations.type},parentSchema:schema11.properties.limitations,data:data18};
vErrors = keep(vErrors, err48);
errors++;
}
if(Array.isArray(data18)){
const len2 = data18.length;
for(let i2=0; i2<len2; i2++){
let data19 = data18[i2];
if(typeof data19 === "string"){
if(!pattern0.test(data19)){
const err49 = {instancePath:instancePath+"/limitations/" + i2,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.limitations.items,data:data19};
vErrors = keep(vErrors, err49);
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/limitations/" + i2,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.limitations.items,data:data19};
vErrors = keep(vErrors, err50);
errors++;
}
}
}
}
if(data.entities !== undefined){
let data20 = data.entities;
if(Array.isArray(data20)){
const len3 = data20.length;
for(let i3=0; i3<len3; i3++){
if(!(validate11(data20[i3], {instancePath:instancePath+"/entities/" + i3,parentData:data20,parentDataProperty:i3,rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
}
else {
const err51 = {instancePath:instancePath+"/entities",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.entities,data:data20};
vErrors = keep(vErrors, err51);
errors++;
}
}
if(data.structure !== undefined){
let data22 = data.structure;
if((!(Array.isArray(data22))) && (data22 !== null)){
const err52 = {instancePath:instancePath+"/structure",keyword:"type",params:{type: schema11.properties.structure.type},parentSchema:schema11.properties.structure,data:data22};
vErrors = keep(vErrors, err52);
errors++;
}
if(Array.isArray(data22)){
const len4 = data22.length;
for(let i4=0; i4<len4; i4++){
let data23 = data22[i4];
if(data23 && typeof data23 == "object" && !Array.isArray(data23)){
if(data23.view === undefined){
const err53 = {instancePath:instancePath+"/structure/" + i4,keyword:"required",params:{missingProperty: "view"},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err53);
errors++;
}
if(data23.parent === undefined){
const err54 = {instancePath:instancePath+"/structure/" + i4,keyword:"required",params:{missingProperty: "parent"},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err54);
errors++;
}
if(data23.child === undefined){
const err55 = {instancePath:instancePath+"/structure/" + i4,keyword:"required",params:{missingProperty: "child"},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err55);
errors++;
}
for(const key4 in data23){
if(!((((key4 === "view") || (key4 === "parent")) || (key4 === "child")) || (key4 === "evidence"))){
const err56 = {instancePath:instancePath+"/structure/" + i4,keyword:"additionalProperties",params:{additionalProperty: key4},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err56);
errors++;
}
}
if(data23.view !== undefined){
let data24 = data23.view;
if(typeof data24 === "string"){
if(!pattern15.test(data24)){
const err57 = {instancePath:instancePath+"/structure/" + i4+"/view",keyword:"pattern",params:{pattern: "^(?:[Aa][Pp][Pp][Ll][Ii][Cc][Aa][Tt][Ii][Oo][Nn]|[Bb][Uu][Ss][Ii][Nn][Ee][Ss][Ss]|[Oo][Rr][Gg][Aa][Nn][Ii][Zz][Aa][Tt][Ii][Oo][Nn]|[Dd][Ee][Pp][Ll][Oo][Yy][Mm][Ee][Nn][Tt]|[Dd][Aa][Tt][Aa])$"},parentSchema:schema11.properties.structure.items.properties.view,data:data24};
vErrors = keep(vErrors, err57);
errors++;
}
}
else {
const err58 = {instancePath:instancePath+"/structure/" + i4+"/view",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.structure.items.properties.view,data:data24};
vErrors = keep(vErrors, err58);
errors++;
}
}
if(data23.parent !== undefined){
let data25 = data23.parent;
if(typeof data25 === "string"){
if(!pattern0.test(data25)){
const err59 = {instancePath:instancePath+"/structure/" + i4+"/parent",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.structure.items.properties.parent,data:data25};
vErrors = keep(vErrors, err59);
errors++;
}
}
else {
const err60 = {instancePath:instancePath+"/structure/" + i4+"/parent",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.structure.items.properties.parent,data:data25};
vErrors = keep(vErrors, err60);
errors++;
}
}
if(data23.child !== undefined){
let data26 = data23.child;
if(typeof data26 === "string"){
if(!pattern0.test(data26)){
const err61 = {instancePath:instancePath+"/structure/" + i4+"/child",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.structure.items.properties.child,data:data26};
vErrors = keep(vErrors, err61);
errors++;
}
}
else {
const err62 = {instancePath:instancePath+"/structure/" + i4+"/child",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.structure.items.properties.child,data:data26};
vErrors = keep(vErrors, err62);
errors++;
}
}
if(data23.evidence !== undefined){
let data27 = data23.evidence;
if((!(Array.isArray(data27))) && (data27 !== null)){
const err63 = {instancePath:instancePath+"/structure/" + i4+"/evidence",keyword:"type",params:{type: schema11.properties.structure.items.properties.evidence.type},parentSchema:schema11.properties.structure.items.properties.evidence,data:data27};
vErrors = keep(vErrors, err63);
errors++;
}
if(Array.isArray(data27)){
const len5 = data27.length;
for(let i5=0; i5<len5; i5++){
let data28 = data27[i5];
if(typeof data28 === "string"){
if(!pattern0.test(data28)){
const err64 = {instancePath:instancePath+"/structure/" + i4+"/evidence/" + i5,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data28};
vErrors = keep(vErrors, err64);
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/structure/" + i4+"/evidence/" + i5,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data28};
vErrors = keep(vErrors, err65);
errors++;
}
}
}
}
}
else {
const err66 = {instancePath:instancePath+"/structure/" + i4,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.structure.items,data:data23};
vErrors = keep(vErrors, err66);
errors++;
}
}
}
}
if(data.relations !== undefined){
let data29 = data.relations;
if((!(Array.isArray(data29))) && (data29 !== null)){
const err67 = {instancePath:instancePath+"/relations",keyword:"type",params:{type: schema11.properties.relations.type},parentSchema:schema11.properties.relations,data:data29};
vErrors = keep(vErrors, err67);
errors++;
}
if(Array.isArray(data29)){
const len6 = data29.length;
for(let i6=0; i6<len6; i6++){
if(!(validate13(data29[i6], {instancePath:instancePath+"/relations/" + i6,parentData:data29,parentDataProperty:i6,rootData}))){
vErrors = vErrors === null ? validate13.errors : keepAll(vErrors, validate13.errors);
errors = vErrors.length;
}
}
}
}
if(data.interfaces !== undefined){
let data31 = data.interfaces;
if((!(Array.isArray(data31))) && (data31 !== null)){
const err68 = {instancePath:instancePath+"/interfaces",keyword:"type",params:{type: schema11.properties.interfaces.type},parentSchema:schema11.properties.interfaces,data:data31};
vErrors = keep(vErrors, err68);
errors++;
}
if(Array.isArray(data31)){
const len7 = data31.length;
for(let i7=0; i7<len7; i7++){
let data32 = data31[i7];
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
if(data32.key === undefined){
const err69 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "key"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err69);
errors++;
}
if(data32.name === undefined){
const err70 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err70);
errors++;
}
if(data32.purpose === undefined){
const err71 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "purpose"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err71);
errors++;
}
if(data32.provider === undefined){
const err72 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "provider"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err72);
errors++;
}
if(data32.operations === undefined){
const err73 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"required",params:{missingProperty: "operations"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err73);
errors++;
}
for(const key5 in data32){
if(!(func2.call(schema11.properties.interfaces.items.properties, key5))){
const err74 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err74);
errors++;
}
}
if(data32.key !== undefined){
let data33 = data32.key;
if(typeof data33 === "string"){
if(!pattern0.test(data33)){
const err75 = {instancePath:instancePath+"/interfaces/" + i7+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.key,data:data33};
vErrors = keep(vErrors, err75);
errors++;
}
}
else {
const err76 = {instancePath:instancePath+"/interfaces/" + i7+"/key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.key,data:data33};
vErrors = keep(vErrors, err76);
errors++;
}
}
if(data32.name !== undefined){
let data34 = data32.name;
if(typeof data34 === "string"){
if(!pattern0.test(data34)){
const err77 = {instancePath:instancePath+"/interfaces/" + i7+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.name,data:data34};
vErrors = keep(vErrors, err77);
errors++;
}
}
else {
const err78 = {instancePath:instancePath+"/interfaces/" + i7+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.name,data:data34};
vErrors = keep(vErrors, err78);
errors++;
}
}
if(data32.repository_path !== undefined){
let data35 = data32.repository_path;
if((typeof data35 !== "string") && (data35 !== null)){
const err79 = {instancePath:instancePath+"/interfaces/" + i7+"/repository_path",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.repository_path.type},parentSchema:schema11.properties.interfaces.items.properties.repository_path,data:data35};
vErrors = keep(vErrors, err79);
errors++;
}
}
if(data32.fully_qualified_name !== undefined){
let data36 = data32.fully_qualified_name;
if((typeof data36 !== "string") && (data36 !== null)){
const err80 = {instancePath:instancePath+"/interfaces/" + i7+"/fully_qualified_name",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.fully_qualified_name.type},parentSchema:schema11.properties.interfaces.items.properties.fully_qualified_name,data:data36};
vErrors = keep(vErrors, err80);
errors++;
}
}
if(data32.external_id !== undefined){
let data37 = data32.external_id;
if((typeof data37 !== "string") && (data37 !== null)){
const err81 = {instancePath:instancePath+"/interfaces/" + i7+"/external_id",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.external_id.type},parentSchema:schema11.properties.interfaces.items.properties.external_id,data:data37};
vErrors = keep(vErrors, err81);
errors++;
}
}
if(data32.evidence !== undefined){
let data38 = data32.evidence;
if((!(Array.isArray(data38))) && (data38 !== null)){
const err82 = {instancePath:instancePath+"/interfaces/" + i7+"/evidence",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.evidence.type},parentSchema:schema11.properties.interfaces.items.properties.evidence,data:data38};
vErrors = keep(vErrors, err82);
errors++;
}
if(Array.isArray(data38)){
const len8 = data38.length;
for(let i8=0; i8<len8; i8++){
let data39 = data38[i8];
if(typeof data39 === "string"){
if(!pattern0.test(data39)){
const err83 = {instancePath:instancePath+"/interfaces/" + i7+"/evidence/" + i8,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data39};
vErrors = keep(vErrors, err83);
errors++;
}
}
else {
const err84 = {instancePath:instancePath+"/interfaces/" + i7+"/evidence/" + i8,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data39};
vErrors = keep(vErrors, err84);
errors++;
}
}
}
}
if(data32.purpose !== undefined){
let data40 = data32.purpose;
if(typeof data40 === "string"){
if(!pattern0.test(data40)){
const err85 = {instancePath:instancePath+"/interfaces/" + i7+"/purpose",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.purpose,data:data40};
vErrors = keep(vErrors, err85);
errors++;
}
}
else {
const err86 = {instancePath:instancePath+"/interfaces/" + i7+"/purpose",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.purpose,data:data40};
vErrors = keep(vErrors, err86);
errors++;
}
}
if(data32.provider !== undefined){
let data41 = data32.provider;
if(typeof data41 === "string"){
if(!pattern0.test(data41)){
const err87 = {instancePath:instancePath+"/interfaces/" + i7+"/provider",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.provider,data:data41};
vErrors = keep(vErrors, err87);
errors++;
}
}
else {
const err88 = {instancePath:instancePath+"/interfaces/" + i7+"/provider",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.provider,data:data41};
vErrors = keep(vErrors, err88);
errors++;
}
}
if(data32.consumers !== undefined){
let data42 = data32.consumers;
if((!(Array.isArray(data42))) && (data42 !== null)){
const err89 = {instancePath:instancePath+"/interfaces/" + i7+"/consumers",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.consumers.type},parentSchema:schema11.properties.interfaces.items.properties.consumers,data:data42};
vErrors = keep(vErrors, err89);
errors++;
}
if(Array.isArray(data42)){
const len9 = data42.length;
for(let i9=0; i9<len9; i9++){
let data43 = data42[i9];
if(typeof data43 === "string"){
if(!pattern0.test(data43)){
const err90 = {instancePath:instancePath+"/interfaces/" + i7+"/consumers/" + i9,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.consumers.items,data:data43};
vErrors = keep(vErrors, err90);
errors++;
}
}
else {
const err91 = {instancePath:instancePath+"/interfaces/" + i7+"/consumers/" + i9,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.consumers.items,data:data43};
vErrors = keep(vErrors, err91);
errors++;
}
}
}
}
if(data32.protocol !== undefined){
let data44 = data32.protocol;
if((typeof data44 !== "string") && (data44 !== null)){
const err92 = {instancePath:instancePath+"/interfaces/" + i7+"/protocol",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.protocol.type},parentSchema:schema11.properties.interfaces.items.properties.protocol,data:data44};
vErrors = keep(vErrors, err92);
errors++;
}
}
if(data32.operations !== undefined){
let data45 = data32.operations;
if(Array.isArray(data45)){
const len10 = data45.length;
for(let i10=0; i10<len10; i10++){
let data46 = data45[i10];
if(data46 && typeof data46 == "object" && !Array.isArray(data46)){
if(data46.name === undefined){
const err93 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.interfaces.items.properties.operations.items,data:data46};
vErrors = keep(vErrors, err93);
errors++;
}
for(const key6 in data46){
if(!(((((key6 === "name") || (key6 === "description")) || (key6 === "behaviour")) || (key6 === "algorithm")) || (key6 === "evidence"))){
const err94 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10,keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema11.properties.interfaces.items.properties.operations.items,data:data46};
vErrors = keep(vErrors, err94);
errors++;
}
}
if(data46.name !== undefined){
let data47 = data46.name;
if(typeof data47 === "string"){
if(!pattern0.test(data47)){
const err95 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.name,data:data47};
vErrors = keep(vErrors, err95);
errors++;
}
}
else {
const err96 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.name,data:data47};
vErrors = keep(vErrors, err96);
errors++;
}
}
if(data46.description !== undefined){
let data48 = data46.description;
if((typeof data48 !== "string") && (data48 !== null)){
const err97 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/description",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.description.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.description,data:data48};
vErrors = keep(vErrors, err97);
errors++;
}
}
if(data46.behaviour !== undefined){
let data49 = data46.behaviour;
if((!(data49 && typeof data49 == "object" && !Array.isArray(data49))) && (data49 !== null)){
const err98 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour,data:data49};
vErrors = keep(vErrors, err98);
errors++;
}
if(data49 && typeof data49 == "object" && !Array.isArray(data49)){
for(const key7 in data49){
if(!(((((key7 === "authentication") || (key7 === "authorization")) || (key7 === "timeout")) || (key7 === "retry")) || (key7 === "idempotency"))){
const err99 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour",keyword:"additionalProperties",params:{additionalProperty: key7},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour,data:data49};
vErrors = keep(vErrors, err99);
errors++;
}
}
if(data49.authentication !== undefined){
let data50 = data49.authentication;
if((typeof data50 !== "string") && (data50 !== null)){
const err100 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/authentication",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authentication.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authentication,data:data50};
vErrors = keep(vErrors, err100);
errors++;
}
}
if(data49.authorization !== undefined){
let data51 = data49.authorization;
if((typeof data51 !== "string") && (data51 !== null)){
const err101 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/authorization",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authorization.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.authorization,data:data51};
vErrors = keep(vErrors, err101);
errors++;
}
}
if(data49.timeout !== undefined){
let data52 = data49.timeout;
if((typeof data52 !== "string") && (data52 !== null)){
const err102 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/timeout",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.timeout.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.timeout,data:data52};
vErrors = keep(vErrors, err102);
errors++;
}
}
if(data49.retry !== undefined){
let data53 = data49.retry;
if((typeof data53 !== "string") && (data53 !== null)){
const err103 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/retry",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.retry.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.retry,data:data53};
vErrors = keep(vErrors, err103);
errors++;
}
}
if(data49.idempotency !== undefined){
let data54 = data49.idempotency;
if((typeof data54 !== "string") && (data54 !== null)){
const err104 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/behaviour/idempotency",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.idempotency.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.behaviour.properties.idempotency,data:data54};
vErrors = keep(vErrors, err104);
errors++;
}
}
}
}
if(data46.algorithm !== undefined){
let data55 = data46.algorithm;
if((!(data55 && typeof data55 == "object" && !Array.isArray(data55))) && (data55 !== null)){
const err105 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.algorithm.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm,data:data55};
vErrors = keep(vErrors, err105);
errors++;
}
if(data55 && typeof data55 == "object" && !Array.isArray(data55)){
if(data55.name === undefined){
const err106 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm",keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm,data:data55};
vErrors = keep(vErrors, err106);
errors++;
}
if(data55.steps === undefined){
const err107 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm",keyword:"required",params:{missingProperty: "steps"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm,data:data55};
vErrors = keep(vErrors, err107);
errors++;
}
for(const key8 in data55){
if(!((key8 === "name") || (key8 === "steps"))){
const err108 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm",keyword:"additionalProperties",params:{additionalProperty: key8},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm,data:data55};
vErrors = keep(vErrors, err108);
errors++;
}
}
if(data55.name !== undefined){
let data56 = data55.name;
if(typeof data56 === "string"){
if(!pattern0.test(data56)){
const err109 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,data:data56};
vErrors = keep(vErrors, err109);
errors++;
}
}
else {
const err110 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.name,data:data56};
vErrors = keep(vErrors, err110);
errors++;
}
}
if(data55.steps !== undefined){
let data57 = data55.steps;
if(Array.isArray(data57)){
const len11 = data57.length;
for(let i11=0; i11<len11; i11++){
if(!(validate15(data57[i11], {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm/steps/" + i11,parentData:data57,parentDataProperty:i11,rootData}))){
vErrors = vErrors === null ? validate15.errors : keepAll(vErrors, validate15.errors);
errors = vErrors.length;
}
}
}
else {
const err111 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/algorithm/steps",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.algorithm.properties.steps,data:data57};
vErrors = keep(vErrors, err111);
errors++;
}
}
}
}
if(data46.evidence !== undefined){
let data59 = data46.evidence;
if((!(Array.isArray(data59))) && (data59 !== null)){
const err112 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/evidence",keyword:"type",params:{type: schema11.properties.interfaces.items.properties.operations.items.properties.evidence.type},parentSchema:schema11.properties.interfaces.items.properties.operations.items.properties.evidence,data:data59};
vErrors = keep(vErrors, err112);
errors++;
}
if(Array.isArray(data59)){
const len12 = data59.length;
for(let i12=0; i12<len12; i12++){
let data60 = data59[i12];
if(typeof data60 === "string"){
if(!pattern0.test(data60)){
const err113 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/evidence/" + i12,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data60};
vErrors = keep(vErrors, err113);
errors++;
}
}
else {
const err114 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10+"/evidence/" + i12,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data60};
vErrors = keep(vErrors, err114);
errors++;
}
}
}
}
}
else {
const err115 = {instancePath:instancePath+"/interfaces/" + i7+"/operations/" + i10,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.interfaces.items.properties.operations.items,data:data46};
vErrors = keep(vErrors, err115);
errors++;
}
}
}
else {
const err116 = {instancePath:instancePath+"/interfaces/" + i7+"/operations",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.interfaces.items.properties.operations,data:data45};
vErrors = keep(vErrors, err116);
errors++;
}
}
}
else {
const err117 = {instancePath:instancePath+"/interfaces/" + i7,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.interfaces.items,data:data32};
vErrors = keep(vErrors, err117);
errors++;
}
}
}
}
if(data.data_objects !== undefined){
let data61 = data.data_objects;
if((!(Array.isArray(data61))) && (data61 !== null)){
const err118 = {instancePath:instancePath+"/data_objects",keyword:"type",params:{type: schema11.properties.data_objects.type},parentSchema:schema11.properties.data_objects,data:data61};
vErrors = keep(vErrors, err118);
errors++;
}
if(Array.isArray(data61)){
const len13 = data61.length;
for(let i13=0; i13<len13; i13++){
let data62 = data61[i13];
if(data62 && typeof data62 == "object" && !Array.isArray(data62)){
if(data62.key === undefined){
const err119 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"required",params:{missingProperty: "key"},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err119);
errors++;
}
if(data62.name === undefined){
const err120 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err120);
errors++;
}
if(data62.description === undefined){
const err121 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err121);
errors++;
}
for(const key9 in data62){
if(!(((((((key9 === "key") || (key9 === "name")) || (key9 === "repository_path")) || (key9 === "fully_qualified_name")) || (key9 === "external_id")) || (key9 === "evidence")) || (key9 === "description"))){
const err122 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"additionalProperties",params:{additionalProperty: key9},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err122);
errors++;
}
}
if(data62.key !== undefined){
let data63 = data62.key;
if(typeof data63 === "string"){
if(!pattern0.test(data63)){
const err123 = {instancePath:instancePath+"/data_objects/" + i13+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_objects.items.properties.key,data:data63};
vErrors = keep(vErrors, err123);
errors++;
}
}
else {
const err124 = {instancePath:instancePath+"/data_objects/" + i13+"/key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_objects.items.properties.key,data:data63};
vErrors = keep(vErrors, err124);
errors++;
}
}
if(data62.name !== undefined){
let data64 = data62.name;
if(typeof data64 === "string"){
if(!pattern0.test(data64)){
const err125 = {instancePath:instancePath+"/data_objects/" + i13+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_objects.items.properties.name,data:data64};
vErrors = keep(vErrors, err125);
errors++;
}
}
else {
const err126 = {instancePath:instancePath+"/data_objects/" + i13+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_objects.items.properties.name,data:data64};
vErrors = keep(vErrors, err126);
errors++;
}
}
if(data62.repository_path !== undefined){
let data65 = data62.repository_path;
if((typeof data65 !== "string") && (data65 !== null)){
const err127 = {instancePath:instancePath+"/data_objects/" + i13+"/repository_path",keyword:"type",params:{type: schema11.properties.data_objects.items.properties.repository_path.type},parentSchema:schema11.properties.data_objects.items.properties.repository_path,data:data65};
vErrors = keep(vErrors, err127);
errors++;
}
}
if(data62.fully_qualified_name !== undefined){
let data66 = data62.fully_qualified_name;
if((typeof data66 !== "string") && (data66 !== null)){
const err128 = {instancePath:instancePath+"/data_objects/" + i13+"/fully_qualified_name",keyword:"type",params:{type: schema11.properties.data_objects.items.properties.fully_qualified_name.type},parentSchema:schema11.properties.data_objects.items.properties.fully_qualified_name,data:data66};
vErrors = keep(vErrors, err128);
errors++;
}
}
if(data62.external_id !== undefined){
let data67 = data62.external_id;
if((typeof data67 !== "string") && (data67 !== null)){
const err129 = {instancePath:instancePath+"/data_objects/" + i13+"/external_id",keyword:"type",params:{type: schema11.properties.data_objects.items.properties.external_id.type},parentSchema:schema11.properties.data_objects.items.properties.external_id,data:data67};
vErrors = keep(vErrors, err129);
errors++;
}
}
if(data62.evidence !== undefined){
let data68 = data62.evidence;
if((!(Array.isArray(data68))) && (data68 !== null)){
const err130 = {instancePath:instancePath+"/data_objects/" + i13+"/evidence",keyword:"type",params:{type: schema11.properties.data_objects.items.properties.evidence.type},parentSchema:schema11.properties.data_objects.items.properties.evidence,data:data68};
vErrors = keep(vErrors, err130);
errors++;
}
if(Array.isArray(data68)){
const len14 = data68.length;
for(let i14=0; i14<len14; i14++){
let data69 = data68[i14];
if(typeof data69 === "string"){
if(!pattern0.test(data69)){
const err131 = {instancePath:instancePath+"/data_objects/" + i13+"/evidence/" + i14,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data69};
vErrors = keep(vErrors, err131);
errors++;
}
}
else {
const err132 = {instancePath:instancePath+"/data_objects/" + i13+"/evidence/" + i14,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data69};
vErrors = keep(vErrors, err132);
errors++;
}
}
}
}
if(data62.description !== undefined){
let data70 = data62.description;
if(typeof data70 === "string"){
if(!pattern0.test(data70)){
const err133 = {instancePath:instancePath+"/data_objects/" + i13+"/description",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_objects.items.properties.description,data:data70};
vErrors = keep(vErrors, err133);
errors++;
}
}
else {
const err134 = {instancePath:instancePath+"/data_objects/" + i13+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_objects.items.properties.description,data:data70};
vErrors = keep(vErrors, err134);
errors++;
}
}
}
else {
const err135 = {instancePath:instancePath+"/data_objects/" + i13,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.data_objects.items,data:data62};
vErrors = keep(vErrors, err135);
errors++;
}
}
}
}
if(data.representations !== undefined){
let data71 = data.representations;
if((!(Array.isArray(data71))) && (data71 !== null)){
const err136 = {instancePath:instancePath+"/representations",keyword:"type",params:{type: schema11.properties.representations.type},parentSchema:schema11.properties.representations,data:data71};
vErrors = keep(vErrors, err136);
errors++;
}
if(Array.isArray(data71)){
const len15 = data71.length;
for(let i15=0; i15<len15; i15++){
let data72 = data71[i15];
if(data72 && typeof data72 == "object" && !Array.isArray(data72)){
if(data72.key === undefined){
const err137 = {instancePath:instancePath+"/representations/" + i15,keyword:"required",params:{missingProperty: "key"},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err137);
errors++;
}
if(data72.name === undefined){
const err138 = {instancePath:instancePath+"/representations/" + i15,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err138);
errors++;
}
if(data72.data_object === undefined){
const err139 = {instancePath:instancePath+"/representations/" + i15,keyword:"required",params:{missingProperty: "data_object"},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err139);
errors++;
}
for(const key10 in data72){
if(!(func2.call(schema11.properties.representations.items.properties, key10))){
const err140 = {instancePath:instancePath+"/representations/" + i15,keyword:"additionalProperties",params:{additionalProperty: key10},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err140);
errors++;
}
}
if(data72.key !== undefined){
let data73 = data72.key;
if(typeof data73 === "string"){
if(!pattern0.test(data73)){
const err141 = {instancePath:instancePath+"/representations/" + i15+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.key,data:data73};
vErrors = keep(vErrors, err141);
errors++;
}
}
else {
const err142 = {instancePath:instancePath+"/representations/" + i15+"/key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.representations.items.properties.key,data:data73};
vErrors = keep(vErrors, err142);
errors++;
}
}
if(data72.name !== undefined){
let data74 = data72.name;
if(typeof data74 === "string"){
if(!pattern0.test(data74)){
const err143 = {instancePath:instancePath+"/representations/" + i15+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.name,data:data74};
vErrors = keep(vErrors, err143);
errors++;
}
}
else {
const err144 = {instancePath:instancePath+"/representations/" + i15+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.representations.items.properties.name,data:data74};
vErrors = keep(vErrors, err144);
errors++;
}
}
if(data72.repository_path !== undefined){
let data75 = data72.repository_path;
if((typeof data75 !== "string") && (data75 !== null)){
const err145 = {instancePath:instancePath+"/representations/" + i15+"/repository_path",keyword:"type",params:{type: schema11.properties.representations.items.properties.repository_path.type},parentSchema:schema11.properties.representations.items.properties.repository_path,data:data75};
vErrors = keep(vErrors, err145);
errors++;
}
}
if(data72.fully_qualified_name !== undefined){
let data76 = data72.fully_qualified_name;
if((typeof data76 !== "string") && (data76 !== null)){
const err146 = {instancePath:instancePath+"/representations/" + i15+"/fully_qualified_name",keyword:"type",params:{type: schema11.properties.representations.items.properties.fully_qualified_name.type},parentSchema:schema11.properties.representations.items.properties.fully_qualified_name,data:data76};
vErrors = keep(vErrors, err146);
errors++;
}
}
if(data72.external_id !== undefined){
let data77 = data72.external_id;
if((typeof data77 !== "string") && (data77 !== null)){
const err147 = {instancePath:instancePath+"/representations/" + i15+"/external_id",keyword:"type",params:{type: schema11.properties.representations.items.properties.external_id.type},parentSchema:schema11.properties.representations.items.properties.external_id,data:data77};
vErrors = keep(vErrors, err147);
errors++;
}
}
if(data72.evidence !== undefined){
let data78 = data72.evidence;
if((!(Array.isArray(data78))) && (data78 !== null)){
const err148 = {instancePath:instancePath+"/representations/" + i15+"/evidence",keyword:"type",params:{type: schema11.properties.representations.items.properties.evidence.type},parentSchema:schema11.properties.representations.items.properties.evidence,data:data78};
vErrors = keep(vErrors, err148);
errors++;
}
if(Array.isArray(data78)){
const len16 = data78.length;
for(let i16=0; i16<len16; i16++){
let data79 = data78[i16];
if(typeof data79 === "string"){
if(!pattern0.test(data79)){
const err149 = {instancePath:instancePath+"/representations/" + i15+"/evidence/" + i16,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data79};
vErrors = keep(vErrors, err149);
errors++;
}
}
else {
const err150 = {instancePath:instancePath+"/representations/" + i15+"/evidence/" + i16,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data79};
vErrors = keep(vErrors, err150);
errors++;
}
}
}
}
if(data72.data_object !== undefined){
let data80 = data72.data_object;
if(typeof data80 === "string"){
if(!pattern0.test(data80)){
const err151 = {instancePath:instancePath+"/representations/" + i15+"/data_object",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.data_object,data:data80};
vErrors = keep(vErrors, err151);
errors++;
}
}
else {
const err152 = {instancePath:instancePath+"/representations/" + i15+"/data_object",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.representations.items.properties.data_object,data:data80};
vErrors = keep(vErrors, err152);
errors++;
}
}
if(data72.holder !== undefined){
let data81 = data72.holder;
if((typeof data81 !== "string") && (data81 !== null)){
const err153 = {instancePath:instancePath+"/representations/" + i15+"/holder",keyword:"type",params:{type: schema11.properties.representations.items.properties.holder.type},parentSchema:schema11.properties.representations.items.properties.holder,data:data81};
vErrors = keep(vErrors, err153);
errors++;
}
if(typeof data81 === "string"){
if(!pattern0.test(data81)){
const err154 = {instancePath:instancePath+"/representations/" + i15+"/holder",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.holder,data:data81};
vErrors = keep(vErrors, err154);
errors++;
}
}
}
if(data72.format !== undefined){
let data82 = data72.format;
if((typeof data82 !== "string") && (data82 !== null)){
const err155 = {instancePath:instancePath+"/representations/" + i15+"/format",keyword:"type",params:{type: schema11.properties.representations.items.properties.format.type},parentSchema:schema11.properties.representations.items.properties.format,data:data82};
vErrors = keep(vErrors, err155);
errors++;
}
}
if(data72.fields !== undefined){
let data83 = data72.fields;
if((!(Array.isArray(data83))) && (data83 !== null)){
const err156 = {instancePath:instancePath+"/representations/" + i15+"/fields",keyword:"type",params:{type: schema11.properties.representations.items.properties.fields.type},parentSchema:schema11.properties.representations.items.properties.fields,data:data83};
vErrors = keep(vErrors, err156);
errors++;
}
if(Array.isArray(data83)){
const len17 = data83.length;
for(let i17=0; i17<len17; i17++){
let data84 = data83[i17];
if(data84 && typeof data84 == "object" && !Array.isArray(data84)){
if(data84.name === undefined){
const err157 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.representations.items.properties.fields.items,data:data84};
vErrors = keep(vErrors, err157);
errors++;
}
for(const key11 in data84){
if(!(((key11 === "name") || (key11 === "type")) || (key11 === "description"))){
const err158 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17,keyword:"additionalProperties",params:{additionalProperty: key11},parentSchema:schema11.properties.representations.items.properties.fields.items,data:data84};
vErrors = keep(vErrors, err158);
errors++;
}
}
if(data84.name !== undefined){
let data85 = data84.name;
if(typeof data85 === "string"){
if(!pattern0.test(data85)){
const err159 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17+"/name",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.representations.items.properties.fields.items.properties.name,data:data85};
vErrors = keep(vErrors, err159);
errors++;
}
}
else {
const err160 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.representations.items.properties.fields.items.properties.name,data:data85};
vErrors = keep(vErrors, err160);
errors++;
}
}
if(data84.type !== undefined){
let data86 = data84.type;
if((typeof data86 !== "string") && (data86 !== null)){
const err161 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17+"/type",keyword:"type",params:{type: schema11.properties.representations.items.properties.fields.items.properties.type.type},parentSchema:schema11.properties.representations.items.properties.fields.items.properties.type,data:data86};
vErrors = keep(vErrors, err161);
errors++;
}
}
if(data84.description !== undefined){
let data87 = data84.description;
if((typeof data87 !== "string") && (data87 !== null)){
const err162 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17+"/description",keyword:"type",params:{type: schema11.properties.representations.items.properties.fields.items.properties.description.type},parentSchema:schema11.properties.representations.items.properties.fields.items.properties.description,data:data87};
vErrors = keep(vErrors, err162);
errors++;
}
}
}
else {
const err163 = {instancePath:instancePath+"/representations/" + i15+"/fields/" + i17,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.representations.items.properties.fields.items,data:data84};
vErrors = keep(vErrors, err163);
errors++;
}
}
}
}
}
else {
const err164 = {instancePath:instancePath+"/representations/" + i15,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.representations.items,data:data72};
vErrors = keep(vErrors, err164);
errors++;
}
}
}
}
if(data.data_flows !== undefined){
let data88 = data.data_flows;
if((!(Array.isArray(data88))) && (data88 !== null)){
const err165 = {instancePath:instancePath+"/data_flows",keyword:"type",params:{type: schema11.properties.data_flows.type},parentSchema:schema11.properties.data_flows,data:data88};
vErrors = keep(vErrors, err165);
errors++;
}
if(Array.isArray(data88)){
const len18 = data88.length;
for(let i18=0; i18<len18; i18++){
let data89 = data88[i18];
if(data89 && typeof data89 == "object" && !Array.isArray(data89)){
if(data89.data_object === undefined){
const err166 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"required",params:{missingProperty: "data_object"},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err166);
errors++;
}
if(data89.from === undefined){
const err167 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"required",params:{missingProperty: "from"},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err167);
errors++;
}
if(data89.to === undefined){
const err168 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"required",params:{missingProperty: "to"},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err168);
errors++;
}
for(const key12 in data89){
if(!((((((key12 === "data_object") || (key12 === "from")) || (key12 === "to")) || (key12 === "interface")) || (key12 === "description")) || (key12 === "evidence"))){
const err169 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"additionalProperties",params:{additionalProperty: key12},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err169);
errors++;
}
}
if(data89.data_object !== undefined){
let data90 = data89.data_object;
if(typeof data90 === "string"){
if(!pattern0.test(data90)){
const err170 = {instancePath:instancePath+"/data_flows/" + i18+"/data_object",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_flows.items.properties.data_object,data:data90};
vErrors = keep(vErrors, err170);
errors++;
}
}
else {
const err171 = {instancePath:instancePath+"/data_flows/" + i18+"/data_object",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_flows.items.properties.data_object,data:data90};
vErrors = keep(vErrors, err171);
errors++;
}
}
if(data89.from !== undefined){
let data91 = data89.from;
if(typeof data91 === "string"){
if(!pattern0.test(data91)){
const err172 = {instancePath:instancePath+"/data_flows/" + i18+"/from",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_flows.items.properties.from,data:data91};
vErrors = keep(vErrors, err172);
errors++;
}
}
else {
const err173 = {instancePath:instancePath+"/data_flows/" + i18+"/from",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_flows.items.properties.from,data:data91};
vErrors = keep(vErrors, err173);
errors++;
}
}
if(data89.to !== undefined){
let data92 = data89.to;
if(typeof data92 === "string"){
if(!pattern0.test(data92)){
const err174 = {instancePath:instancePath+"/data_flows/" + i18+"/to",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_flows.items.properties.to,data:data92};
vErrors = keep(vErrors, err174);
errors++;
}
}
else {
const err175 = {instancePath:instancePath+"/data_flows/" + i18+"/to",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.data_flows.items.properties.to,data:data92};
vErrors = keep(vErrors, err175);
errors++;
}
}
if(data89.interface !== undefined){
let data93 = data89.interface;
if((typeof data93 !== "string") && (data93 !== null)){
const err176 = {instancePath:instancePath+"/data_flows/" + i18+"/interface",keyword:"type",params:{type: schema11.properties.data_flows.items.properties.interface.type},parentSchema:schema11.properties.data_flows.items.properties.interface,data:data93};
vErrors = keep(vErrors, err176);
errors++;
}
if(typeof data93 === "string"){
if(!pattern0.test(data93)){
const err177 = {instancePath:instancePath+"/data_flows/" + i18+"/interface",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.data_flows.items.properties.interface,data:data93};
vErrors = keep(vErrors, err177);
errors++;
}
}
}
if(data89.description !== undefined){
let data94 = data89.description;
if((typeof data94 !== "string") && (data94 !== null)){
const err178 = {instancePath:instancePath+"/data_flows/" + i18+"/description",keyword:"type",params:{type: schema11.properties.data_flows.items.properties.description.type},parentSchema:schema11.properties.data_flows.items.properties.description,data:data94};
vErrors = keep(vErrors, err178);
errors++;
}
}
if(data89.evidence !== undefined){
let data95 = data89.evidence;
if((!(Array.isArray(data95))) && (data95 !== null)){
const err179 = {instancePath:instancePath+"/data_flows/" + i18+"/evidence",keyword:"type",params:{type: schema11.properties.data_flows.items.properties.evidence.type},parentSchema:schema11.properties.data_flows.items.properties.evidence,data:data95};
vErrors = keep(vErrors, err179);
errors++;
}
if(Array.isArray(data95)){
const len19 = data95.length;
for(let i19=0; i19<len19; i19++){
let data96 = data95[i19];
if(typeof data96 === "string"){
if(!pattern0.test(data96)){
const err180 = {instancePath:instancePath+"/data_flows/" + i18+"/evidence/" + i19,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data96};
vErrors = keep(vErrors, err180);
errors++;
}
}
else {
const err181 = {instancePath:instancePath+"/data_flows/" + i18+"/evidence/" + i19,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data96};
vErrors = keep(vErrors, err181);
errors++;
}
}
}
}
}
else {
const err182 = {instancePath:instancePath+"/data_flows/" + i18,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.data_flows.items,data:data89};
vErrors = keep(vErrors, err182);
errors++;
}
}
}
}
if(data.mappings !== undefined){
let data97 = data.mappings;
if((!(Array.isArray(data97))) && (data97 !== null)){
const err183 = {instancePath:instancePath+"/mappings",keyword:"type",params:{type: schema11.properties.mappings.type},parentSchema:schema11.properties.mappings,data:data97};
vErrors = keep(vErrors, err183);
errors++;
}
if(Array.isArray(data97)){
const len20 = data97.length;
for(let i20=0; i20<len20; i20++){
let data98 = data97[i20];
if(data98 && typeof data98 == "object" && !Array.isArray(data98)){
if(data98.from === undefined){
const err184 = {instancePath:instancePath+"/mappings/" + i20,keyword:"required",params:{missingProperty: "from"},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err184);
errors++;
}
if(data98.to === undefined){
const err185 = {instancePath:instancePath+"/mappings/" + i20,keyword:"required",params:{missingProperty: "to"},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err185);
errors++;
}
if(data98.description === undefined){
const err186 = {instancePath:instancePath+"/mappings/" + i20,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err186);
errors++;
}
for(const key13 in data98){
if(!(((((key13 === "from") || (key13 === "to")) || (key13 === "description")) || (key13 === "fields")) || (key13 === "evidence"))){
const err187 = {instancePath:instancePath+"/mappings/" + i20,keyword:"additionalProperties",params:{additionalProperty: key13},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err187);
errors++;
}
}
if(data98.from !== undefined){
let data99 = data98.from;
if(typeof data99 === "string"){
if(!pattern0.test(data99)){
const err188 = {instancePath:instancePath+"/mappings/" + i20+"/from",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.from,data:data99};
vErrors = keep(vErrors, err188);
errors++;
}
}
else {
const err189 = {instancePath:instancePath+"/mappings/" + i20+"/from",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.from,data:data99};
vErrors = keep(vErrors, err189);
errors++;
}
}
if(data98.to !== undefined){
let data100 = data98.to;
if(typeof data100 === "string"){
if(!pattern0.test(data100)){
const err190 = {instancePath:instancePath+"/mappings/" + i20+"/to",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.to,data:data100};
vErrors = keep(vErrors, err190);
errors++;
}
}
else {
const err191 = {instancePath:instancePath+"/mappings/" + i20+"/to",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.to,data:data100};
vErrors = keep(vErrors, err191);
errors++;
}
}
if(data98.description !== undefined){
let data101 = data98.description;
if(typeof data101 === "string"){
if(!pattern0.test(data101)){
const err192 = {instancePath:instancePath+"/mappings/" + i20+"/description",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.description,data:data101};
vErrors = keep(vErrors, err192);
errors++;
}
}
else {
const err193 = {instancePath:instancePath+"/mappings/" + i20+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.description,data:data101};
vErrors = keep(vErrors, err193);
errors++;
}
}
if(data98.fields !== undefined){
let data102 = data98.fields;
if((!(Array.isArray(data102))) && (data102 !== null)){
const err194 = {instancePath:instancePath+"/mappings/" + i20+"/fields",keyword:"type",params:{type: schema11.properties.mappings.items.properties.fields.type},parentSchema:schema11.properties.mappings.items.properties.fields,data:data102};
vErrors = keep(vErrors, err194);
errors++;
}
if(Array.isArray(data102)){
const len21 = data102.length;
for(let i21=0; i21<len21; i21++){
let data103 = data102[i21];
if(data103 && typeof data103 == "object" && !Array.isArray(data103)){
if(data103.from === undefined){
const err195 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21,keyword:"required",params:{missingProperty: "from"},parentSchema:schema11.properties.mappings.items.properties.fields.items,data:data103};
vErrors = keep(vErrors, err195);
errors++;
}
if(data103.to === undefined){
const err196 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21,keyword:"required",params:{missingProperty: "to"},parentSchema:schema11.properties.mappings.items.properties.fields.items,data:data103};
vErrors = keep(vErrors, err196);
errors++;
}
for(const key14 in data103){
if(!(((key14 === "from") || (key14 === "to")) || (key14 === "description"))){
const err197 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21,keyword:"additionalProperties",params:{additionalProperty: key14},parentSchema:schema11.properties.mappings.items.properties.fields.items,data:data103};
vErrors = keep(vErrors, err197);
errors++;
}
}
if(data103.from !== undefined){
let data104 = data103.from;
if(typeof data104 === "string"){
if(!pattern0.test(data104)){
const err198 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/from",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.from,data:data104};
vErrors = keep(vErrors, err198);
errors++;
}
}
else {
const err199 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/from",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.from,data:data104};
vErrors = keep(vErrors, err199);
errors++;
}
}
if(data103.to !== undefined){
let data105 = data103.to;
if(typeof data105 === "string"){
if(!pattern0.test(data105)){
const err200 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/to",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.to,data:data105};
vErrors = keep(vErrors, err200);
errors++;
}
}
else {
const err201 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/to",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.to,data:data105};
vErrors = keep(vErrors, err201);
errors++;
}
}
if(data103.description !== undefined){
let data106 = data103.description;
if((typeof data106 !== "string") && (data106 !== null)){
const err202 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21+"/description",keyword:"type",params:{type: schema11.properties.mappings.items.properties.fields.items.properties.description.type},parentSchema:schema11.properties.mappings.items.properties.fields.items.properties.description,data:data106};
vErrors = keep(vErrors, err202);
errors++;
}
}
}
else {
const err203 = {instancePath:instancePath+"/mappings/" + i20+"/fields/" + i21,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.mappings.items.properties.fields.items,data:data103};
vErrors = keep(vErrors, err203);
errors++;
}
}
}
}
if(data98.evidence !== undefined){
let data107 = data98.evidence;
if((!(Array.isArray(data107))) && (data107 !== null)){
const err204 = {instancePath:instancePath+"/mappings/" + i20+"/evidence",keyword:"type",params:{type: schema11.properties.mappings.items.properties.evidence.type},parentSchema:schema11.properties.mappings.items.properties.evidence,data:data107};
vErrors = keep(vErrors, err204);
errors++;
}
if(Array.isArray(data107)){
const len22 = data107.length;
for(let i22=0; i22<len22; i22++){
let data108 = data107[i22];
if(typeof data108 === "string"){
if(!pattern0.test(data108)){
const err205 = {instancePath:instancePath+"/mappings/" + i20+"/evidence/" + i22,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data108};
vErrors = keep(vErrors, err205);
errors++;
}
}
else {
const err206 = {instancePath:instancePath+"/mappings/" + i20+"/evidence/" + i22,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data108};
vErrors = keep(vErrors, err206);
errors++;
}
}
}
}
}
else {
const err207 = {instancePath:instancePath+"/mappings/" + i20,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.mappings.items,data:data98};
vErrors = keep(vErrors, err207);
errors++;
}
}
}
}
if(data.evidence !== undefined){
let data109 = data.evidence;
if((!(Array.isArray(data109))) && (data109 !== null)){
const err208 = {instancePath:instancePath+"/evidence",keyword:"type",params:{type: schema11.properties.evidence.type},parentSchema:schema11.properties.evidence,data:data109};
vErrors = keep(vErrors, err208);
errors++;
}
if(Array.isArray(data109)){
const len23 = data109.length;
for(let i23=0; i23<len23; i23++){
let data110 = data109[i23];
if(data110 && typeof data110 == "object" && !Array.isArray(data110)){
if(data110.key === undefined){
const err209 = {instancePath:instancePath+"/evidence/" + i23,keyword:"required",params:{missingProperty: "key"},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err209);
errors++;
}
if(data110.path === undefined){
const err210 = {instancePath:instancePath+"/evidence/" + i23,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err210);
errors++;
}
if(data110.summary === undefined){
const err211 = {instancePath:instancePath+"/evidence/" + i23,keyword:"required",params:{missingProperty: "summary"},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err211);
errors++;
}
for(const key15 in data110){
if(!((((((key15 === "key") || (key15 === "path")) || (key15 === "symbol")) || (key15 === "start_line")) || (key15 === "end_line")) || (key15 === "summary"))){
const err212 = {instancePath:instancePath+"/evidence/" + i23,keyword:"additionalProperties",params:{additionalProperty: key15},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err212);
errors++;
}
}
if(data110.key !== undefined){
let data111 = data110.key;
if(typeof data111 === "string"){
if(!pattern0.test(data111)){
const err213 = {instancePath:instancePath+"/evidence/" + i23+"/key",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.evidence.items.properties.key,data:data111};
vErrors = keep(vErrors, err213);
errors++;
}
}
else {
const err214 = {instancePath:instancePath+"/evidence/" + i23+"/key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidence.items.properties.key,data:data111};
vErrors = keep(vErrors, err214);
errors++;
}
}
if(data110.path !== undefined){
let data112 = data110.path;
if(typeof data112 === "string"){
if(!pattern0.test(data112)){
const err215 = {instancePath:instancePath+"/evidence/" + i23+"/path",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.evidence.items.properties.path,data:data112};
vErrors = keep(vErrors, err215);
errors++;
}
}
else {
const err216 = {instancePath:instancePath+"/evidence/" + i23+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidence.items.properties.path,data:data112};
vErrors = keep(vErrors, err216);
errors++;
}
}
if(data110.symbol !== undefined){
let data113 = data110.symbol;
if((typeof data113 !== "string") && (data113 !== null)){
const err217 = {instancePath:instancePath+"/evidence/" + i23+"/symbol",keyword:"type",params:{type: schema11.properties.evidence.items.properties.symbol.type},parentSchema:schema11.properties.evidence.items.properties.symbol,data:data113};
vErrors = keep(vErrors, err217);
errors++;
}
}
if(data110.start_line !== undefined){
let data114 = data110.start_line;
if((!(((typeof data114 == "number") && (!(data114 % 1) && !isNaN(data114))) && (isFinite(data114)))) && (data114 !== null)){
const err218 = {instancePath:instancePath+"/evidence/" + i23+"/start_line",keyword:"type",params:{type: schema11.properties.evidence.items.properties.start_line.type},parentSchema:schema11.properties.evidence.items.properties.start_line,data:data114};
vErrors = keep(vErrors, err218);
errors++;
}
if((typeof data114 == "number") && (isFinite(data114))){
if(data114 < 1 || isNaN(data114)){
const err219 = {instancePath:instancePath+"/evidence/" + i23+"/start_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.evidence.items.properties.start_line,data:data114};
vErrors = keep(vErrors, err219);
errors++;
}
}
}
if(data110.end_line !== undefined){
let data115 = data110.end_line;
if((!(((typeof data115 == "number") && (!(data115 % 1) && !isNaN(data115))) && (isFinite(data115)))) && (data115 !== null)){
const err220 = {instancePath:instancePath+"/evidence/" + i23+"/end_line",keyword:"type",params:{type: schema11.properties.evidence.items.properties.end_line.type},parentSchema:schema11.properties.evidence.items.properties.end_line,data:data115};
vErrors = keep(vErrors, err220);
errors++;
}
if((typeof data115 == "number") && (isFinite(data115))){
if(data115 < 1 || isNaN(data115)){
const err221 = {instancePath:instancePath+"/evidence/" + i23+"/end_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.evidence.items.properties.end_line,data:data115};
vErrors = keep(vErrors, err221);
errors++;
}
}
}
if(data110.summary !== undefined){
let data116 = data110.summary;
if(typeof data116 === "string"){
if(!pattern0.test(data116)){
const err222 = {instancePath:instancePath+"/evidence/" + i23+"/summary",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.evidence.items.properties.summary,data:data116};
vErrors = keep(vErrors, err222);
errors++;
}
}
else {
const err223 = {instancePath:instancePath+"/evidence/" + i23+"/summary",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidence.items.properties.summary,data:data116};
vErrors = keep(vErrors, err223);
errors++;
}
}
}
else {
const err224 = {instancePath:instancePath+"/evidence/" + i23,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.evidence.items,data:data110};
vErrors = keep(vErrors, err224);
errors++;
}
}
}
}
if(data.claims !== undefined){
let data117 = data.claims;
if((!(Array.isArray(data117))) && (data117 !== null)){
const err225 = {instancePath:instancePath+"/claims",keyword:"type",params:{type: schema11.properties.claims.type},parentSchema:schema11.properties.claims,data:data117};
vErrors = keep(vErrors, err225);
errors++;
}
if(Array.isArray(data117)){
const len24 = data117.length;
for(let i24=0; i24<len24; i24++){
let data118 = data117[i24];
const _errs259 = errors;
let valid73 = true;
const _errs260 = errors;
const _errs261 = errors;
const _errs262 = errors;
if(data118 && typeof data118 == "object" && !Array.isArray(data118)){
let missing0;
if((data118.perspective === undefined) && (missing0 = "perspective")){
const err226 = {};
vErrors = keep(vErrors, err226);
errors++;
}
else {
if(data118.perspective !== undefined){
let data119 = data118.perspective;
const _errs263 = errors;
if(errors === _errs263){
if(typeof data119 === "string"){
if(!pattern58.test(data119)){
const err227 = {};
vErrors = keep(vErrors, err227);
errors++;
}
}
else {
const err228 = {};
vErrors = keep(vErrors, err228);
errors++;
}
}
}
}
}
var valid74 = _errs262 === errors;
if(valid74){
const err229 = {};
vErrors = keep(vErrors, err229);
errors++;
}
else {
errors = _errs261;
if(vErrors !== null){
if(_errs261){
vErrors.length = _errs261;
}
else {
vErrors = null;
}
}
}
var _valid0 = _errs260 === errors;
errors = _errs259;
if(vErrors !== null){
if(_errs259){
vErrors.length = _errs259;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs265 = errors;
if(data118 && typeof data118 == "object" && !Array.isArray(data118)){
if(data118.evidence === undefined){
const err230 = {instancePath:instancePath+"/claims/" + i24,keyword:"required",params:{missingProperty: "evidence"},parentSchema:schema11.properties.claims.items.else,data:data118};
vErrors = keep(vErrors, err230);
errors++;
}
if(data118.evidence !== undefined){
let data120 = data118.evidence;
if(Array.isArray(data120)){
if(data120.length < 1){
const err231 = {instancePath:instancePath+"/claims/" + i24+"/evidence",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.claims.items.else.properties.evidence,data:data120};
vErrors = keep(vErrors, err231);
errors++;
}
}
else {
const err232 = {instancePath:instancePath+"/claims/" + i24+"/evidence",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.claims.items.else.properties.evidence,data:data120};
vErrors = keep(vErrors, err232);
errors++;
}
}
}
var _valid0 = _errs265 === errors;
valid73 = _valid0;
}
if(!valid73){
const err233 = {instancePath:instancePath+"/claims/" + i24,keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err233);
errors++;
}
if(data118 && typeof data118 == "object" && !Array.isArray(data118)){
if(data118.subject === undefined){
const err234 = {instancePath:instancePath+"/claims/" + i24,keyword:"required",params:{missingProperty: "subject"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err234);
errors++;
}
if(data118.statement === undefined){
const err235 = {instancePath:instancePath+"/claims/" + i24,keyword:"required",params:{missingProperty: "statement"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err235);
errors++;
}
if(data118.perspective === undefined){
const err236 = {instancePath:instancePath+"/claims/" + i24,keyword:"required",params:{missingProperty: "perspective"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err236);
errors++;
}
for(const key16 in data118){
if(!((((key16 === "subject") || (key16 === "statement")) || (key16 === "perspective")) || (key16 === "evidence"))){
const err237 = {instancePath:instancePath+"/claims/" + i24,keyword:"additionalProperties",params:{additionalProperty: key16},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err237);
errors++;
}
}
if(data118.subject !== undefined){
let data121 = data118.subject;
if(typeof data121 === "string"){
if(!pattern0.test(data121)){
const err238 = {instancePath:instancePath+"/claims/" + i24+"/subject",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.claims.items.properties.subject,data:data121};
vErrors = keep(vErrors, err238);
errors++;
}
}
else {
const err239 = {instancePath:instancePath+"/claims/" + i24+"/subject",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.claims.items.properties.subject,data:data121};
vErrors = keep(vErrors, err239);
errors++;
}
}
if(data118.statement !== undefined){
let data122 = data118.statement;
if(typeof data122 === "string"){
if(!pattern0.test(data122)){
const err240 = {instancePath:instancePath+"/claims/" + i24+"/statement",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.claims.items.properties.statement,data:data122};
vErrors = keep(vErrors, err240);
errors++;
}
}
else {
const err241 = {instancePath:instancePath+"/claims/" + i24+"/statement",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.claims.items.properties.statement,data:data122};
vErrors = keep(vErrors, err241);
errors++;
}
}
if(data118.perspective !== undefined){
let data123 = data118.perspective;
if(typeof data123 === "string"){
if(!pattern61.test(data123)){
const err242 = {instancePath:instancePath+"/claims/" + i24+"/perspective",keyword:"pattern",params:{pattern: "^(?:[Oo][Bb][Ss][Ee][Rr][Vv][Ee][Dd]|[Dd][Ee][Cc][Ll][Aa][Rr][Ee][Dd]|[Ii][Nn][Ff][Ee][Rr][Rr][Ee][Dd])$"},parentSchema:schema11.properties.claims.items.properties.perspective,data:data123};
vErrors = keep(vErrors, err242);
errors++;
}
}
else {
const err243 = {instancePath:instancePath+"/claims/" + i24+"/perspective",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.claims.items.properties.perspective,data:data123};
vErrors = keep(vErrors, err243);
errors++;
}
}
if(data118.evidence !== undefined){
let data124 = data118.evidence;
if((!(Array.isArray(data124))) && (data124 !== null)){
const err244 = {instancePath:instancePath+"/claims/" + i24+"/evidence",keyword:"type",params:{type: schema11.properties.claims.items.properties.evidence.type},parentSchema:schema11.properties.claims.items.properties.evidence,data:data124};
vErrors = keep(vErrors, err244);
errors++;
}
if(Array.isArray(data124)){
const len25 = data124.length;
for(let i25=0; i25<len25; i25++){
let data125 = data124[i25];
if(typeof data125 === "string"){
if(!pattern0.test(data125)){
const err245 = {instancePath:instancePath+"/claims/" + i24+"/evidence/" + i25,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data125};
vErrors = keep(vErrors, err245);
errors++;
}
}
else {
const err246 = {instancePath:instancePath+"/claims/" + i24+"/evidence/" + i25,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data125};
vErrors = keep(vErrors, err246);
errors++;
}
}
}
}
}
else {
const err247 = {instancePath:instancePath+"/claims/" + i24,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.claims.items,data:data118};
vErrors = keep(vErrors, err247);
errors++;
}
}
}
}
if(data.unknowns !== undefined){
let data126 = data.unknowns;
if((!(Array.isArray(data126))) && (data126 !== null)){
const err248 = {instancePath:instancePath+"/unknowns",keyword:"type",params:{type: schema11.properties.unknowns.type},parentSchema:schema11.properties.unknowns,data:data126};
vErrors = keep(vErrors, err248);
errors++;
}
if(Array.isArray(data126)){
const len26 = data126.length;
for(let i26=0; i26<len26; i26++){
let data127 = data126[i26];
if(data127 && typeof data127 == "object" && !Array.isArray(data127)){
if(data127.question === undefined){
const err249 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"required",params:{missingProperty: "question"},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err249);
errors++;
}
if(data127.why_it_matters === undefined){
const err250 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"required",params:{missingProperty: "why_it_matters"},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err250);
errors++;
}
if(data127.priority === undefined){
const err251 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"required",params:{missingProperty: "priority"},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err251);
errors++;
}
for(const key17 in data127){
if(!(((((key17 === "question") || (key17 === "why_it_matters")) || (key17 === "priority")) || (key17 === "subject")) || (key17 === "evidence"))){
const err252 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"additionalProperties",params:{additionalProperty: key17},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err252);
errors++;
}
}
if(data127.question !== undefined){
let data128 = data127.question;
if(typeof data128 === "string"){
if(!pattern0.test(data128)){
const err253 = {instancePath:instancePath+"/unknowns/" + i26+"/question",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.unknowns.items.properties.question,data:data128};
vErrors = keep(vErrors, err253);
errors++;
}
}
else {
const err254 = {instancePath:instancePath+"/unknowns/" + i26+"/question",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.unknowns.items.properties.question,data:data128};
vErrors = keep(vErrors, err254);
errors++;
}
}
if(data127.why_it_matters !== undefined){
let data129 = data127.why_it_matters;
if(typeof data129 === "string"){
if(!pattern0.test(data129)){
const err255 = {instancePath:instancePath+"/unknowns/" + i26+"/why_it_matters",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.unknowns.items.properties.why_it_matters,data:data129};
vErrors = keep(vErrors, err255);
errors++;
}
}
else {
const err256 = {instancePath:instancePath+"/unknowns/" + i26+"/why_it_matters",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.unknowns.items.properties.why_it_matters,data:data129};
vErrors = keep(vErrors, err256);
errors++;
}
}
if(data127.priority !== undefined){
let data130 = data127.priority;
if(typeof data130 === "string"){
if(!pattern65.test(data130)){
const err257 = {instancePath:instancePath+"/unknowns/" + i26+"/priority",keyword:"pattern",params:{pattern: "^(?:[Ll][Oo][Ww]|[Mm][Ee][Dd][Ii][Uu][Mm]|[Hh][Ii][Gg][Hh])$"},parentSchema:schema11.properties.unknowns.items.properties.priority,data:data130};
vErrors = keep(vErrors, err257);
errors++;
}
}
else {
const err258 = {instancePath:instancePath+"/unknowns/" + i26+"/priority",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.unknowns.items.properties.priority,data:data130};
vErrors = keep(vErrors, err258);
errors++;
}
}
if(data127.subject !== undefined){
let data131 = data127.subject;
if((typeof data131 !== "string") && (data131 !== null)){
const err259 = {instancePath:instancePath+"/unknowns/" + i26+"/subject",keyword:"type",params:{type: schema11.properties.unknowns.items.properties.subject.type},parentSchema:schema11.properties.unknowns.items.properties.subject,data:data131};
vErrors = keep(vErrors, err259);
errors++;
}
if(typeof data131 === "string"){
if(!pattern0.test(data131)){
const err260 = {instancePath:instancePath+"/unknowns/" + i26+"/subject",keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema11.properties.unknowns.items.properties.subject,data:data131};
vErrors = keep(vErrors, err260);
errors++;
}
}
}
if(data127.evidence !== undefined){
let data132 = data127.evidence;
if((!(Array.isArray(data132))) && (data132 !== null)){
const err261 = {instancePath:instancePath+"/unknowns/" + i26+"/evidence",keyword:"type",params:{type: schema11.properties.unknowns.items.properties.evidence.type},parentSchema:schema11.properties.unknowns.items.properties.evidence,data:data132};
vErrors = keep(vErrors, err261);
errors++;
}
if(Array.isArray(data132)){
const len27 = data132.length;
for(let i27=0; i27<len27; i27++){
let data133 = data132[i27];
if(typeof data133 === "string"){
if(!pattern0.test(data133)){
const err262 = {instancePath:instancePath+"/unknowns/" + i26+"/evidence/" + i27,keyword:"pattern",params:{pattern: "\\S"},parentSchema:schema13,data:data133};
vErrors = keep(vErrors, err262);
errors++;
}
}
else {
const err263 = {instancePath:instancePath+"/unknowns/" + i26+"/evidence/" + i27,keyword:"type",params:{type: "string"},parentSchema:schema13,data:data133};
vErrors = keep(vErrors, err263);
errors++;
}
}
}
}
}
else {
const err264 = {instancePath:instancePath+"/unknowns/" + i26,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.unknowns.items,data:data127};
vErrors = keep(vErrors, err264);
errors++;
}
}
}
}
}
else {
const err265 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err265);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

function keep(errors, error) {
  if (errors === null) return [error];
  errors.surcharge = (errors.surcharge ?? 0) + Math.floor((error.instancePath?.length ?? 0) / 64);
  if (errors.push(error) + errors.surcharge >= 250000) throw errors;
  return errors;
}
function keepAll(errors, more) {
  return more.reduce(keep, errors);
}


/***/ })

};
;