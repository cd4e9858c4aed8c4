exports.id = 6397;
exports.ids = [6397];
exports.modules = {

/***/ 15299:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: function() { return /* binding */ differencesOf; }
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95781);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62207);




const DEEPEST_FIELD = 6;
const CONTEXT = 30;
function shown(value) {
    if (value === null)
        return null;
    if (typeof value === 'string')
        return value.trim() === '' ? JSON.stringify(value) : value;
    if (Array.isArray(value) && value.length > 0 && value.every((item) => typeof item === 'string')) {
        return value.join(', ');
    }
    return JSON.stringify(value);
}
function fromFirstDifference(before, after, limit) {
    const shared = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedStart */ .Oy)(before, after);
    if (Math.max(before.length, after.length) <= limit || shared < limit - CONTEXT)
        return [before, after];
    const space = before.indexOf(' ', shared - CONTEXT);
    const start = space !== -1 && space < shared ? space + 1 : shared - CONTEXT;
    const rest = (text) => `…${text.slice(start).replace(/^[\udc00-\udfff]/, '')}`;
    return [rest(before), rest(after)];
}
function valuesOf(before, after, limit) {
    let [was, is] = [shown(before), shown(after)];
    if (was === is)
        [was, is] = [JSON.stringify(before), JSON.stringify(after)];
    if (was !== null && is !== null)
        [was, is] = fromFirstDifference(was, is, limit);
    return [was && (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(was, limit), is && (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .clipped */ .cz)(is, limit)];
}
function* differingRows(field, before, after, depth) {
    const shortest = Math.min(before.length, after.length);
    let start = 0;
    while (start < shortest && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before[start] ?? null, after[start] ?? null))
        start++;
    let end = 0;
    while (start + end < shortest && (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before.at(-1 - end) ?? null, after.at(-1 - end) ?? null))
        end++;
    const [was, is] = [before.slice(start, before.length - end), after.slice(start, after.length - end)];
    for (let at = 0; at < Math.max(was.length, is.length); at++) {
        yield* leaves(`${field}[${start + at}]`, was[at] ?? null, is[at] ?? null, depth + 1);
    }
}
function* leaves(field, before, after, depth) {
    if ((0,_json_equal_js__WEBPACK_IMPORTED_MODULE_2__/* .sameJson */ .V)(before, after))
        return;
    if (depth < DEEPEST_FIELD && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(before) && (0,_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv)(after)) {
        const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
        for (const name of new Set([...was.keys(), ...is.keys()])) {
            yield* leaves(`${field}.${name}`, was.get(name) ?? null, is.get(name) ?? null, depth + 1);
        }
    }
    else if (depth < DEEPEST_FIELD && isRows(before) && isRows(after))
        yield* differingRows(field, before, after, depth);
    else
        yield [field, before, after];
}
function isRows(value) {
    return Array.isArray(value) && value.some(_model_json_js__WEBPACK_IMPORTED_MODULE_3__/* .isObject */ .Gv);
}
function differencesOf(change, most, limit) {
    const first = [];
    let count = 0;
    for (const { field, before = null, after = null, withheld } of change.fields) {
        const found = withheld ? [] : [...leaves(field, before, after, 0)];
        if (found.length === 0 && count++ < most)
            first.push({ field });
        for (const [name, was, is] of found) {
            if (count++ < most)
                first.push({ field: name, values: valuesOf(was, is, limit) });
        }
    }
    return { first, more: count - first.length };
}


/***/ }),

/***/ 24086:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: function() { return /* binding */ KINDS; },
/* harmony export */   Iu: function() { return /* binding */ capitalised; },
/* harmony export */   Pv: function() { return /* binding */ KIND_WORDS; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   co: function() { return /* binding */ kindWordOf; },
/* harmony export */   lt: function() { return /* binding */ nounsOf; },
/* harmony export */   sA: function() { return /* binding */ countedChanges; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62207);


const KIND_WORDS = {
    changed: 'changed',
    added: 'added',
    removed: 'removed',
    not_examined: 'not examined',
    newly_examined: 'newly examined',
    untracked: 'untracked',
};
const KINDS = Object.keys(KIND_WORDS);
const UNCOUNTABLE = /(?:coverage|structure|evidence|data|ss|us)$/;
function nounsOf(collection) {
    const words = (0,_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)(collection)
        .replace(/([a-z])([A-Z])/g, '$1 $2')
        .replaceAll('_', ' ')
        .toLowerCase();
    if (UNCOUNTABLE.test(words))
        return [`${words} entry`, `${words} entries`];
    if (!words.endsWith('s'))
        return [words, `${words}s`];
    return [words.replace(/ies$/, 'y').replace(/(ch|sh|ss|x)es$|s$/, '$1'), words];
}
function countedChanges(count, { collection, kind }) {
    return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(count, ...nounsOf(collection))} ${KIND_WORDS[kind]}`;
}
function kindWordOf(change) {
    return change.wording_only ? 'reworded' : KIND_WORDS[change.kind];
}
function nameOf(change) {
    return change.name.trim() === '' ? (change.identity ?? '(no name)') : change.name;
}
function capitalised(text) {
    return text.charAt(0).toUpperCase() + text.slice(1);
}


/***/ }),

/***/ 6357:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: function() { return /* binding */ placeOf; },
/* harmony export */   W: function() { return /* binding */ outlineOf; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40852);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _nouns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24086);



function gravestFirst(diagnostics) {
    return diagnostics.sort((a, b) => _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVEL_RANK */ .YT[a.level] - _model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .LEVEL_RANK */ .YT[b.level]);
}
function notesOf(document) {
    const { path, base_path: formerPath, omitted_diagnostics: omitted } = document;
    return [
        ...document.notes,
        ...(document.status === 'refused' ? ['Refused whole, so nothing in it counts and no changes are listed.'] : []),
        ...(formerPath !== null && formerPath !== path ? [`Compared with ${formerPath}.`] : []),
        ...(omitted > 0 ? [`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(omitted, 'more diagnostic is', 'more diagnostics are')} counted, not listed.`] : []),
    ];
}
function notesOnRun({ notes, counts, conclusion }) {
    const lenient = conclusion === 'success' && counts.errors > 0;
    return lenient ? [...notes, 'Errors do not block, because `fail_on` is `never`.'] : notes;
}
function addChanges(outline, document) {
    const others = [];
    for (const change of document.changes) {
        if ((0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .isSubstantive */ .TK)(change))
            (change.leads ? outline.leading : others).push({ document, change });
        else
            outline[change.kind === 'untracked' ? 'untracked' : 'reworded'].push({ document, change });
    }
    if (others.length === 0)
        return;
    const byKind = _nouns_js__WEBPACK_IMPORTED_MODULE_2__/* .KINDS */ .GW.map((kind) => ({ kind, changes: others.filter(({ change }) => change.kind === kind) })).filter(({ changes }) => changes.length > 0);
    outline.changed.push({ document, changes: byKind.flatMap(({ changes }) => changes), byKind });
}
function outlineOf(report) {
    const others = report.diagnostics.filter((diagnostic) => !diagnostic.blocking);
    const outline = {
        blocking: gravestFirst(report.diagnostics.filter((diagnostic) => diagnostic.blocking)),
        introduced: gravestFirst(others.filter((diagnostic) => diagnostic.origin === 'introduced')),
        inherited: gravestFirst(others.filter((diagnostic) => diagnostic.origin === 'inherited')),
        leading: [],
        changed: [],
        reworded: [],
        untracked: [],
        unchecked: [],
        notes: notesOnRun(report).map((text) => ({ path: null, text })),
        quiet: [],
    };
    const diagnosed = new Set(report.diagnostics.map((diagnostic) => diagnostic.path));
    for (const document of report.documents) {
        const { path, status, changes, unchecked } = document;
        addChanges(outline, document);
        for (const entry of unchecked)
            outline.unchecked.push({ ...entry, path });
        for (const text of notesOf(document))
            outline.notes.push({ path, text });
        if (status === 'accepted' && changes.length + unchecked.length === 0 && !diagnosed.has(path)) {
            outline.quiet.push(path);
        }
    }
    return outline;
}
function placeOf({ document, change }) {
    const atBase = change.line === null && change.base_line !== null;
    return atBase
        ? { path: document.base_path ?? document.path, line: change.base_line, atBase }
        : { path: document.path, line: change.line, atBase };
}


/***/ }),

/***/ 42465:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: function() { return /* binding */ tallyRules; },
/* harmony export */   e: function() { return /* binding */ totalOf; }
/* harmony export */ });
function tallyRules(report) {
    const inheritedBlockers = new Map();
    const aboveNotice = new Set();
    for (const { rule, level, origin, blocking } of report.diagnostics) {
        if (origin === 'introduced' && level !== 'notice')
            aboveNotice.add(rule);
        if (origin === 'inherited' && blocking)
            inheritedBlockers.set(rule, (inheritedBlockers.get(rule) ?? 0) + 1);
    }
    return Object.entries(report.rules).map(([name, { headline, blocking, introduced, inherited }]) => {
        const both = Math.max(inheritedBlockers.get(name) ?? 0, blocking - introduced);
        return {
            name,
            headline,
            blocking,
            introduced: introduced - (blocking - both),
            inherited: inherited - both,
            onlyNotices: !aboveNotice.has(name),
        };
    });
}
function totalOf(rules, group) {
    return rules.reduce((sum, rule) => sum + rule[group], 0);
}


/***/ }),

/***/ 96397:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderText: function() { return /* binding */ renderText; }
});

// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/render/differences.js
var differences = __webpack_require__(15299);
// EXTERNAL MODULE: ./.compiled/render/nouns.js
var nouns = __webpack_require__(24086);
// EXTERNAL MODULE: ./.compiled/render/outline.js
var render_outline = __webpack_require__(6357);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./.compiled/render/plain.js
var render_plain = __webpack_require__(62207);
;// CONCATENATED MODULE: ./.compiled/render/wrap.js
const WIDE = '\\u1100-\\u115f\\u2e80-\\ua4cf\\uac00-\\ud7a3\\uf900-\\ufaff\\ufe30-\\ufe6f\\uff00-\\uff60\\u{20000}-\\u{3fffd}\\p{Emoji_Presentation}';
const IS_WIDE = new RegExp(`[${WIDE}]`, 'u');
const IS_ZERO_WIDTH = /[\p{M}\p{Cf}]/u;
const PIECE = new RegExp(` *(?:\`[^\`]{1,60}\`[^ ]*|[${WIDE}][\\p{M}\\p{Cf}]*|(?:\\d[\\d,]{0,12} )?[^ ${WIDE}]+)`, 'gu');
const NARROWEST = 20;
function widthOf(text) {
    let width = 0;
    for (const character of text) {
        if (character <= '~')
            width += 1;
        else if (!IS_ZERO_WIDTH.test(character))
            width += IS_WIDE.test(character) ? 2 : 1;
    }
    return width;
}
function wrap(text, width) {
    if (width === null)
        return [text];
    const room = Math.max(width, NARROWEST);
    const pieces = (text.match(PIECE) ?? []).flatMap((piece) => widthOf(piece.trimStart()) > room ? piece.split(/(?<! )(?= )/) : [piece]);
    const lines = [];
    let line = '';
    let used = 0;
    for (const piece of pieces) {
        if (line !== '' && used + widthOf(piece) > room) {
            lines.push(line);
            [line, used] = ['', 0];
        }
        const added = line === '' ? piece.trimStart() : piece;
        line += added;
        used += widthOf(added);
    }
    return [...lines, line];
}

;// CONCATENATED MODULE: ./.compiled/render/page.js




class Page {
    options;
    lines = [];
    colours;
    constructor(options) {
        this.options = options;
        this.colours = picocolors_default().createColors(options.colour);
    }
    write(indent, runs, hang = 0) {
        const plain = runs.map(([text, tint]) => [(0,render_plain/* plainText */.wh)(text).trim(), tint]).filter(([text]) => text !== '');
        const whole = plain.map(([text]) => text).join(' ');
        const { columns } = this.options;
        let done = 0;
        for (const line of wrap(whole, columns === null ? null : columns - indent - hang)) {
            const start = whole.indexOf(line, done);
            const margin = ' '.repeat(done === 0 ? indent : indent + hang);
            done = start + line.length;
            this.lines.push(margin + this.painted(plain, start, done));
        }
    }
    painted(runs, start, end) {
        const parts = [];
        let offset = 0;
        for (const [text, tint] of runs) {
            const part = (0,render_plain/* defuseCommands */.pq)(text.slice(Math.max(start - offset, 0), Math.max(end - offset, 0)));
            if (part !== '')
                parts.push(tint === null ? part : this.colours[tint](part));
            offset += text.length + 1;
        }
        return parts.join(' ');
    }
    gap() {
        if (this.lines.length > 0 && this.lines.at(-1) !== '')
            this.lines.push('');
    }
    heading(text, count) {
        this.gap();
        this.write(0, [[`${text} (${(0,phrases/* grouped */.zD)(count)})`, 'bold']]);
    }
    cut(count, what = 'more') {
        if (count > 0)
            this.write(2, [[`… and ${(0,phrases/* grouped */.zD)(count)} ${what}; see \`--format json\`.`, 'dim']]);
    }
    list(heading, items, most, write, total = items.length) {
        if (items.length === 0)
            return;
        this.heading(heading, total);
        for (const item of items.slice(0, most))
            write(item);
        this.cut(items.length - most);
    }
    toString() {
        return `${this.lines.join('\n')}\n`;
    }
}

// EXTERNAL MODULE: ./.compiled/render/tally.js
var tally = __webpack_require__(42465);
// EXTERNAL MODULE: ./.compiled/render/title.js
var title = __webpack_require__(92309);
;// CONCATENATED MODULE: ./.compiled/render/text.js







const MOST_DIAGNOSTICS = 100;
const MOST_ROWS = 50;
const MOST_OF_A_KIND = 25;
const MOST_DOCUMENTS = 20;
const MOST_ASIDES = 10;
const MOST_FIELDS = 8;
const LONGEST_VALUE = 300;
const LEVEL_TINTS = { error: 'red', warning: 'yellow', notice: 'cyan' };
const KIND_MARKS = {
    changed: ['~', 'yellow'],
    added: ['+', 'green'],
    removed: ['-', 'red'],
    not_examined: ['?', 'cyan'],
    newly_examined: ['*', 'cyan'],
    untracked: ['?', 'dim'],
};
function position(path, ...numbers) {
    return [path, ...numbers.filter((number) => number !== null)].join(':');
}
function writeDiagnostic(page, diagnostic) {
    const { path, line, column, level, rule, message, cited, blocking, origin } = diagnostic;
    const place = path === null ? '' : position(path, line, line === null ? null : column);
    const aside = blocking && origin === 'inherited' ? '(inherited, in a document that this change edits)' : '';
    page.write(2, [
        [place, 'bold'],
        [level, LEVEL_TINTS[level]],
        [rule, 'dim'],
        [aside, 'dim'],
    ], 2);
    page.write(4, [[message, null]]);
    if (cited === undefined)
        return;
    const range = cited.end_line > cited.start_line ? `(to line ${cited.end_line})` : '';
    page.write(4, [
        ['see', 'dim'],
        [position(cited.path, cited.start_line), 'cyan'],
        [range, 'dim'],
    ]);
}
function writeChange(page, entry) {
    const { change } = entry;
    const { path, line, atBase } = (0,render_outline/* placeOf */.$)(entry);
    const [mark, tint] = KIND_MARKS[change.kind];
    page.write(2, [
        [`${mark} ${nouns/* KIND_WORDS */.Pv[change.kind]}`, tint],
        [(0,nouns/* nounsOf */.lt)(change.collection)[0], null],
        [(0,nouns/* nameOf */.Vb)(change), 'bold'],
        [change.note === undefined ? '' : `(${change.note})`, null],
        [atBase ? `(was at ${position(path, line)})` : `(${position(path, line)})`, 'dim'],
    ], 4);
    const { first, more } = (0,differences/* differencesOf */.g)(change, MOST_FIELDS, LONGEST_VALUE);
    for (const { field, values } of first) {
        const [before, after] = [values?.[0] ?? '(none)', values?.[1] ?? '(none)'];
        if (values === undefined)
            page.write(6, [[`${field} differs`, 'dim']]);
        else if (before.length + after.length <= 50) {
            page.write(6, [
                [`${field}:`, 'dim'],
                [before, 'red'],
                ['→', 'dim'],
                [after, 'green'],
            ], 2);
        }
        else {
            page.write(6, [[`${field}:`, 'dim']]);
            page.write(8, [[`- ${before}`, 'red']], 2);
            page.write(8, [[`+ ${after}`, 'green']], 2);
        }
    }
    if (more > 0)
        page.write(6, [[`… and ${(0,phrases/* counted */.hS)(more, 'more field')}`, 'dim']]);
}
function writeChanges(page, { leading, changed }) {
    page.list('Key changes', leading, MOST_ROWS, (entry) => writeChange(page, entry));
    for (const { document, changes, byKind } of changed.slice(0, MOST_DOCUMENTS)) {
        page.heading(`Changes in ${document.path}`, changes.length);
        for (const { kind, changes: entries } of byKind) {
            for (const entry of entries.slice(0, MOST_OF_A_KIND))
                writeChange(page, entry);
            page.cut(entries.length - MOST_OF_A_KIND, `more ${nouns/* KIND_WORDS */.Pv[kind]}`);
        }
    }
    const others = changed.slice(MOST_DOCUMENTS);
    if (others.length === 0)
        return;
    page.gap();
    page.cut(others.flatMap(({ changes }) => changes).length, `more in ${(0,phrases/* counted */.hS)(others.length, 'other document')}`);
}
function writeAsides(page, { reworded, untracked, unchecked, notes, quiet }) {
    for (const [heading, entries] of [
        ['Wording only', reworded],
        ['Untracked, for want of an identity', untracked],
    ]) {
        page.list(heading, entries, MOST_ASIDES, (entry) => {
            const { path, line } = (0,render_outline/* placeOf */.$)(entry);
            page.write(2, [
                [`${(0,nouns/* nounsOf */.lt)(entry.change.collection)[0]} ${(0,nouns/* nameOf */.Vb)(entry.change)}`, null],
                [`(${position(path, line)})`, 'dim'],
            ], 2);
        });
    }
    page.list('Not checked', unchecked, MOST_ROWS, ({ path, pointer, reason }) => {
        page.write(2, [
            [`${path}${pointer === '' ? '' : ` ${pointer}`}:`, 'dim'],
            [reason, null],
        ], 2);
    });
    page.list('Notes', notes, MOST_ROWS, ({ path, text }) => {
        page.write(2, [
            [path === null ? '' : `${path}:`, 'dim'],
            [text, null],
        ], 2);
    });
    if (quiet.length === 0)
        return;
    page.gap();
    page.write(0, [[`Nothing to report in ${(0,phrases/* listed */.KE)(quiet, 'and', MOST_ASIDES)}.`, 'dim']]);
}
function renderText(report, options) {
    const page = new Page(options);
    const outline = (0,render_outline/* outlineOf */.W)(report);
    const rules = (0,tally/* tallyRules */.Y)(report);
    const diagnostics = (heading, group, most) => page.list(heading, outline[group], most, (diagnostic) => writeDiagnostic(page, diagnostic), (0,tally/* totalOf */.e)(rules, group));
    diagnostics('Blocking', 'blocking', MOST_DIAGNOSTICS);
    diagnostics('Not blocking', 'introduced', MOST_DIAGNOSTICS);
    writeChanges(page, outline);
    diagnostics('Inherited from the base', 'inherited', MOST_ASIDES);
    writeAsides(page, outline);
    page.gap();
    const example = outline.blocking[0] ?? outline.introduced[0] ?? outline.inherited[0];
    if (example)
        page.write(0, [[`For a rule's reason and remedy: \`evidence-check explain ${example.rule}\``, 'dim']]);
    const verdict = report.conclusion === 'failure' ? ['Failed:', 'red'] : ['Passed:', 'green'];
    page.write(0, [verdict, [(0,title/* renderTitle */.z)(report), 'bold']]);
    return page.toString();
}


/***/ }),

/***/ 92309:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: function() { return /* binding */ renderTitle; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40852);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _nouns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24086);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62207);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42465);





const LONGEST_TITLE = 90;
const DETAIL = [
    [3, 3, 3],
    [2, 2, 2],
    [2, 1, 2],
    [2, 1, 1],
    [1, 1, 1],
    [2, 0, 1],
    [2, 0, 0],
    [1, 0, 1],
    [1, 0, 0],
    [0, 0, 0],
];
const NONE_FOUND = 'document/none-found';
function ruleParts(rules, group) {
    return rules
        .filter((rule) => rule[group] > 0)
        .sort((a, b) => Number(a.onlyNotices) - Number(b.onlyNotices) || b[group] - a[group])
        .map(({ name, headline: [one = name, many = one], [group]: count }) => ({
        count,
        text: (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(count, one, many),
    }));
}
function changeParts(report) {
    const groups = new Map();
    for (const change of report.documents.flatMap((document) => document.changes.filter(_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .isSubstantive */ .TK))) {
        const key = `${change.kind} ${change.collection}`;
        const group = groups.get(key) ?? { count: 0, leads: false, first: change };
        group.count++;
        group.leads ||= change.leads === true;
        groups.set(key, group);
    }
    return [...groups.values()]
        .sort((a, b) => Number(b.leads) - Number(a.leads))
        .map(({ count, first }) => ({ count, text: (0,_nouns_js__WEBPACK_IMPORTED_MODULE_2__/* .countedChanges */ .sA)(count, first) }));
}
function named(parts, most, noun, alone = noun) {
    const texts = parts.slice(0, most).map((part) => part.text);
    const rest = parts.slice(most).reduce((sum, part) => sum + part.count, 0);
    return rest === 0 ? texts : [...texts, (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(rest, most === 0 ? alone : `more ${noun}`)];
}
function nothingFound(report, happened) {
    const documents = report.documents.filter((document) => document.status !== 'skipped');
    if (documents.length === 0)
        return ['No documents found'];
    if (happened)
        return [];
    if (report.mode === 'audit')
        return [`No problems found in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(documents.length, 'document')}`];
    return [documents.some(({ status }) => status === 'refused') ? 'No new problems' : 'No substantive changes'];
}
function renderTitle(report) {
    const rules = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .tallyRules */ .Y)(report).filter(({ name }) => name !== NONE_FOUND);
    const blockers = ruleParts(rules, 'blocking');
    const changes = changeParts(report);
    const others = ruleParts(rules, 'introduced');
    const happened = blockers.length + changes.length + others.length > 0;
    const opening = nothingFound(report, happened);
    const inherited = (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .totalOf */ .e)(rules, 'inherited');
    const caveats = [
        ...(inherited > 0 ? [happened ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(inherited)} inherited` : (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(inherited, 'inherited problem')] : []),
        ...(report.counts.unchecked > 0 ? [`${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(report.counts.unchecked)} unchecked`] : []),
    ];
    let title = '';
    for (const [mostBlockers, mostChanges, mostOthers] of DETAIL) {
        title = [
            ...named(blockers, mostBlockers, 'blocker'),
            ...opening,
            ...named(changes, mostChanges, 'change'),
            ...named(others, mostOthers, 'problem', 'other problem'),
            ...caveats,
        ].join(', ');
        if (title.length <= LONGEST_TITLE)
            break;
    }
    return (0,_plain_js__WEBPACK_IMPORTED_MODULE_4__/* .plainText */ .wh)(title);
}


/***/ }),

/***/ 57336:
/***/ (function(module) {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ })

};
;