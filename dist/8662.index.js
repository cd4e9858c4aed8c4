"use strict";
exports.id = 8662;
exports.ids = [8662];
exports.modules = {

/***/ 15299:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 98662:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderFailure: function() { return /* binding */ renderFailure; },
  renderMarkdown: function() { return /* binding */ renderMarkdown; }
});

// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
;// CONCATENATED MODULE: ./.compiled/render/markdown-blocks.js

function block(list, start, end, need) {
    const { items, row, noun, columns = '' } = list;
    return { start: start + columns, end, count: items.length, row: (index) => row(items[index]), noun, need };
}
function folded(label, list, need = 'folded') {
    return block(list, `<details><summary>${label}</summary>\n\n`, '\n</details>\n', need);
}
function headed(heading, list, most, need = 'shown') {
    const cut = list.items.length > most + 2 ? most : list.items.length;
    const rest = list.items.slice(cut);
    return [
        block({ ...list, items: list.items.slice(0, cut) }, `### ${heading}\n\n`, '', need),
        folded((0,phrases/* counted */.hS)(rest.length, `more ${list.noun}`), { ...list, items: rest }, need === 'blocking' ? need : 'folded'),
    ];
}
function paragraph(markdown, noun) {
    return block({ items: markdown === null ? [] : [markdown], row: (text) => text, noun }, '', '', 'shown');
}

// EXTERNAL MODULE: ./.compiled/render/differences.js
var differences = __webpack_require__(15299);
// EXTERNAL MODULE: ./.compiled/render/plain.js
var plain = __webpack_require__(62207);
;// CONCATENATED MODULE: ./.compiled/render/markdown-text.js

const WORD_OR_MARK = /[^\s|`<>[\]()"\\]+|[|`<>[\]\\]/g;
const LIVE_ON_GITHUB = /[@$]|#\w|:\/\/|www\.|:[\w+-]{1,60}:|(?<![a-z\d])gh-\d|(?<![\w-])(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}(?![\w-])/i;
const INLINE_MARK = /[*~&]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|^#/gu;
const CLOSING_PUNCTUATION = /[.,;]$/;
const ESCAPES = new Map([
    ['&', '&amp;'],
    ['<', '&lt;'],
    ['>', '&gt;'],
    ['`', '&#96;'],
    ['|', '\\|'],
    ['[', '\\['],
    [']', '\\]'],
    ['\\', '\\\\'],
]);
function escapeWord(word) {
    if (!LIVE_ON_GITHUB.test(word)) {
        return ESCAPES.get(word) ?? word.replace(INLINE_MARK, (mark) => ESCAPES.get(mark) ?? `\\${mark}`);
    }
    return CLOSING_PUNCTUATION.test(word) ? `\`${word.slice(0, -1)}\`${word.at(-1)}` : `\`${word}\``;
}
function escapeLine(line) {
    return line.replace(WORD_OR_MARK, escapeWord);
}
function inline(markdown) {
    return markdown.replace(/^[-+=]/, '\\$&').replace(/^(\d{1,9})([.)])(?= |$)/, '$1\\$2');
}
function markdownText(text) {
    return inline(escapeLine((0,plain/* plainText */.wh)(text).trim()));
}
function markdownCode(text) {
    return (0,plain/* plainText */.wh)(text).replace(/[^|`]+|[|`]/g, (part) => part === '|' || part === '`' ? escapeWord(part) : `\`${part}\``);
}
function markdownSentence(sentence) {
    const parts = (0,plain/* plainText */.wh)(sentence)
        .trim()
        .split(/("[^"]*"|(?<!\S)`[^`]+`(?![^\s.,;:)]))/);
    const isCommand = (part, index) => index % 2 === 1 && part.startsWith('`');
    return inline(parts.map((part, index) => (isCommand(part, index) ? markdownCode(part.slice(1, -1)) : escapeLine(part))).join(''));
}

// EXTERNAL MODULE: ./.compiled/render/nouns.js
var nouns = __webpack_require__(24086);
// EXTERNAL MODULE: ./.compiled/render/outline.js
var render_outline = __webpack_require__(6357);
// EXTERNAL MODULE: ./.compiled/render/uri.js
var uri = __webpack_require__(68113);
;// CONCATENATED MODULE: ./.compiled/render/markdown-rows.js







const LONGEST_NAME = 160;
const NO_VALUE = '_none_';
const CHANGE_COLUMNS = '| Change | Item | Details |\n|:--|:--|:--|\n';
const FIELD_COLUMNS = '| Item | Field | Before | After |\n|:--|:--|:--|:--|\n';
const cellOf = (value) => (value === null ? NO_VALUE : markdownText(value));
function tellsApart(identity, name) {
    return identity !== null && !identity.includes(' ') && !identity.endsWith(`:${name}`) && identity !== name;
}
class Rows {
    report;
    repositoryUrl;
    severalChanged;
    deleted;
    constructor(report, repositoryUrl) {
        this.report = report;
        this.repositoryUrl = repositoryUrl;
        this.severalChanged = report.documents.filter(({ changes }) => changes.length > 0).length > 1;
        this.deleted = new Set(report.documents.filter(({ status }) => status === 'deleted').map(({ path }) => path));
    }
    link(label, { path, line, lastLine, atBase = this.deleted.has(path) }) {
        const commit = atBase ? this.report.base : this.report.head;
        if (this.repositoryUrl === undefined || commit === null)
            return null;
        const view = line && /\.(?:md|markdown|mdx|rst|adoc|csv|tsv|ipynb)$/i.test(path) ? '?plain=1' : '';
        const lines = line ? `#L${line}${lastLine && lastLine > line ? `-L${lastLine}` : ''}` : '';
        return `[${label}](${this.repositoryUrl.replace(/\/$/, '')}/blob/${commit}/${(0,uri/* encodePath */.O)(path)}${view}${lines})`;
    }
    place(place) {
        const { path, line, lastLine } = place;
        const label = markdownCode(line ? `${path}:${line}${lastLine && lastLine > line ? `-${lastLine}` : ''}` : path);
        return this.link(label, place) ?? label;
    }
    diagnostic({ level, rule, path, line, cited, message, blocking, origin }) {
        const parts = [
            `**${(0,nouns/* capitalised */.Iu)(level)}** ${markdownCode(rule)}`,
            path !== null && `in ${this.place({ path, line })}`,
            cited && `about ${this.place({ path: cited.path, line: cited.start_line, lastLine: cited.end_line })}`,
            blocking && origin === 'inherited' && '(inherited, in a document that this change edits)',
        ];
        return `- ${parts.filter(Boolean).join(' ')}  \n  ${markdownSentence(message)}`;
    }
    remark(sentence, path, pointer = '') {
        const about = path === null ? '' : `${this.place({ path })}${pointer === '' ? '' : ` at ${markdownCode(pointer)}`}: `;
        return `- ${about}${markdownSentence(sentence)}`;
    }
    item(entry) {
        const place = (0,render_outline/* placeOf */.$)(entry);
        const name = markdownText((0,plain/* clipped */.cz)((0,nouns/* nameOf */.Vb)(entry.change), LONGEST_NAME));
        const line = place.line === null ? '' : ` (${place.atBase ? 'was at ' : ''}line ${place.line})`;
        return this.link(name, place) ?? `${name}${line}`;
    }
    kind({ change }) {
        return markdownText(`${(0,nouns/* capitalised */.Iu)((0,nouns/* kindWordOf */.co)(change))} ${(0,nouns/* nounsOf */.lt)(change.collection)[0]}`);
    }
    change(entry, nameDocument) {
        const { note, identity, name } = entry.change;
        const { first, more } = (0,differences/* differencesOf */.g)(entry.change, 4, 100);
        const details = [
            ...(nameDocument ? [`In ${markdownCode(entry.document.path)}`] : []),
            ...(note === undefined ? [] : [markdownText((0,nouns/* capitalised */.Iu)(note))]),
            ...first.map(({ field, values }) => values ? `${markdownCode(field)}: ${values.map(cellOf).join(' → ')}` : `${markdownCode(field)} differs`),
            ...(more > 0 ? [`… and ${(0,phrases/* counted */.hS)(more, 'more field')}`] : []),
            ...(first.length === 0 && tellsApart(identity, name) ? [markdownCode((0,plain/* clipped */.cz)(identity, 100))] : []),
        ];
        return `| ${this.kind(entry)} | ${this.item(entry)} | ${details.join('<br>')} |`;
    }
    fields(entry) {
        const { note } = entry.change;
        const { first, more } = (0,differences/* differencesOf */.g)(entry.change, 10, 300);
        const cells = first.map(({ field, values }) => {
            return `${markdownCode(field)} | ${values ? values.map(cellOf).join(' | ') : '_not shown_ | _not shown_'}`;
        });
        if (more > 0)
            cells.push(`… and ${(0,phrases/* counted */.hS)(more, 'more field')} | |`);
        if (cells.length === 0)
            cells.push('| |');
        const where = this.severalChanged ? ` in ${markdownCode(entry.document.path)}` : '';
        const item = `${this.item(entry)}<br>${this.kind(entry)}${where}${note === undefined ? '' : `: ${markdownText(note)}`}`;
        return cells.map((cell, index) => `| ${index === 0 ? item : ''} | ${cell} |`).join('\n');
    }
}

;// CONCATENATED MODULE: ./.compiled/render/markdown-changes.js





const SHOWN_KEY_CHANGES = 5;
const SHOWN_CHANGES = 12;
const SHOWN_DOCUMENTS = 5;
function changeList(items, rows, noun, nameDocuments = rows.severalChanged) {
    return { items, row: (item) => rows.change(item, nameDocuments), noun, columns: CHANGE_COLUMNS };
}
function countsTable({ changes, byKind }) {
    const counts = new Map();
    for (const { change } of changes) {
        const row = counts.get(change.collection) ?? new Map();
        counts.set(change.collection, row.set(change.kind, (row.get(change.kind) ?? 0) + 1));
    }
    const table = [
        ['Items', ...byKind.map(({ kind }) => (0,nouns/* capitalised */.Iu)(nouns/* KIND_WORDS */.Pv[kind]))],
        [':--', ...byKind.map(() => '--:')],
        ...Array.from(counts, ([collection, row]) => [
            markdownText((0,nouns/* capitalised */.Iu)((0,nouns/* nounsOf */.lt)(collection)[1])),
            ...byKind.map(({ kind }) => (row.has(kind) ? (0,phrases/* grouped */.zD)(row.get(kind) ?? 0) : '')),
        ]),
    ];
    return table.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function documentBlocks(changed, rows) {
    const { document, changes, byKind } = changed;
    const heading = `### Changes in ${rows.place({ path: document.path })} (${(0,phrases/* grouped */.zD)(changes.length)})\n\n`;
    if (changes.length <= SHOWN_CHANGES)
        return [block(changeList(changes, rows, 'change', false), heading, '', 'shown')];
    return [
        paragraph(heading + countsTable(changed), 'overview'),
        ...byKind.map(({ kind, changes: items }) => folded(`${(0,phrases/* grouped */.zD)(items.length)} ${nouns/* KIND_WORDS */.Pv[kind]}`, changeList(items, rows, 'change', false))),
    ];
}
function changeBlocks({ leading, changed }, rows) {
    const key = { items: leading, row: rows.fields.bind(rows), noun: 'key change', columns: FIELD_COLUMNS };
    const others = changed.slice(SHOWN_DOCUMENTS);
    const rest = others.flatMap((document) => document.changes);
    return [
        ...headed(`Key changes (${(0,phrases/* grouped */.zD)(leading.length)})`, key, SHOWN_KEY_CHANGES),
        ...changed.slice(0, SHOWN_DOCUMENTS).flatMap((document) => documentBlocks(document, rows)),
        folded(`${(0,phrases/* counted */.hS)(rest.length, 'change')} in ${(0,phrases/* counted */.hS)(others.length, 'more document')}`, changeList(rest, rows, 'change')),
    ];
}

;// CONCATENATED MODULE: ./.compiled/render/markdown-fit.js

const bytes = (text) => Buffer.byteLength(text);
const cutMark = (count) => `\n… and ${(0,phrases/* grouped */.zD)(count)} more.\n`;
function fill(blocks, room, markBytes) {
    const kept = new Map(blocks.map((block) => [block, []]));
    let left = room;
    const addRow = (block) => {
        const rows = kept.get(block) ?? [];
        if (rows.length === block.count)
            return false;
        const row = `${block.row(rows.length)}\n`;
        const cost = bytes(row) + (rows.length === 0 ? bytes(`\n${block.start}${block.end}`) + markBytes(block) : 0);
        if (cost > left)
            return false;
        left -= cost;
        rows.push(row);
        return true;
    };
    for (const block of blocks.filter(({ need }) => need === 'blocking')) {
        for (let index = 0; index < block.count; index++)
            if (!addRow(block))
                return [...kept.values()];
    }
    for (const need of ['shown', 'folded']) {
        let waiting = blocks.filter((block) => block.need === need);
        while (waiting.length > 0)
            waiting = waiting.filter(addRow);
    }
    return [...kept.values()];
}
function joined(blocks, kept) {
    return blocks
        .map(({ start, end, count }, at) => {
        const rows = kept[at] ?? [];
        if (rows.length === 0)
            return '';
        return `\n${start}${rows.join('')}${rows.length < count ? cutMark(count - rows.length) : ''}${end}`;
    })
        .join('');
}
function leftOutNote(blocks, kept, whereTheRestIs) {
    const missing = new Map();
    for (const [at, { noun, count }] of blocks.entries()) {
        const lost = count - (kept[at]?.length ?? 0);
        if (lost > 0)
            missing.set(noun, (missing.get(noun) ?? 0) + lost);
    }
    const counts = Array.from(missing, ([noun, count]) => (0,phrases/* counted */.hS)(count, noun));
    return counts.length === 0 ? '' : `\n**Left out to fit:** ${(0,phrases/* listed */.KE)(counts)}. ${whereTheRestIs}\n`;
}
function fitBlocks(opening, blocks, maxBytes, whereTheRestIs) {
    const room = maxBytes - bytes(opening);
    const whole = fill(blocks, room, () => 0);
    if (room >= 0 && blocks.every(({ count }, at) => whole[at]?.length === count))
        return opening + joined(blocks, whole);
    const longestNote = bytes(leftOutNote(blocks, [], whereTheRestIs));
    const kept = fill(blocks, room - longestNote, ({ count }) => bytes(cutMark(count)));
    const markdown = opening + joined(blocks, kept) + leftOutNote(blocks, kept, whereTheRestIs);
    return wholeLinesWithin(markdown, maxBytes);
}
function wholeLinesWithin(markdown, maxBytes) {
    const start = Buffer.from(markdown).subarray(0, Math.max(maxBytes, 0));
    return start.subarray(0, start.lastIndexOf('\n') + 1).toString();
}

// EXTERNAL MODULE: ./.compiled/model/report.js
var report = __webpack_require__(40852);
;// CONCATENATED MODULE: ./.compiled/render/mermaid.js




const LONGEST_LABEL = 40;
const NODES_IN_A_ROW = 4;
const MOST_EDGES = 60;
const MOST_LABELLED_EDGES = 12;
const STYLES = {
    changed: 'fill:#fff8c5,stroke:#9a6700,color:#1f2328',
    added: 'fill:#dafbe1,stroke:#1a7f37,color:#1f2328',
    removed: 'fill:#ffebe9,stroke:#cf222e,color:#1f2328,stroke-dasharray:4',
    not_examined: 'fill:#ddf4ff,stroke:#0969da,color:#1f2328,stroke-dasharray:4',
    newly_examined: 'fill:#ddf4ff,stroke:#0969da,color:#1f2328',
    untracked: 'fill:#f6f8fa,stroke:#818b98,color:#1f2328,stroke-dasharray:4',
    unchanged: 'fill:#f6f8fa,stroke:#818b98,color:#1f2328',
};
const MEANINGFUL = /[^\p{L}\p{M}\p{N} ,/…._-]|(?<![\p{L}\p{N}])[._-]|[._](?![\p{L}\p{N}])|(?<=direction) |(?<=www)\./giu;
function label(text, kind) {
    const name = (0,plain/* clipped */.cz)((0,plain/* plainText */.wh)(text).trim(), LONGEST_LABEL).replace(MEANINGFUL, (mark) => `#${mark.codePointAt(0)};`);
    return `"${[name, kind === null ? '' : `(${nouns/* KIND_WORDS */.Pv[kind]})`].join(' ').trim() || ' '}"`;
}
function changedFirst(items, most) {
    return items.toSorted((a, b) => Number(a.kind === null) - Number(b.kind === null)).slice(0, most);
}
function united(graphs) {
    const all = { nodes: [], edges: [], omitted: 0 };
    for (const { nodes, edges, omitted } of graphs) {
        const offset = all.nodes.length;
        for (const node of nodes)
            all.nodes.push(node);
        for (const edge of edges)
            all.edges.push({ ...edge, from: edge.from + offset, to: edge.to + offset });
        all.omitted += omitted;
    }
    return all;
}
function drawnPart(all) {
    const kept = changedFirst(all.nodes.map((node, index) => ({ ...node, index })), report/* MAX_GRAPH_NODES */.I$);
    const places = new Map(kept.map(({ index }, place) => [index, place]));
    const edges = all.edges.flatMap((edge) => {
        const [from, to] = [places.get(edge.from), places.get(edge.to)];
        return from === undefined || to === undefined ? [] : [{ ...edge, from, to }];
    });
    return {
        nodes: kept,
        edges: changedFirst(edges, MOST_EDGES),
        omitted: all.omitted + all.nodes.filter(({ kind }, index) => kind !== null && !places.has(index)).length,
        omittedEdges: Math.max(edges.length - MOST_EDGES, 0),
    };
}
function arrowLines({ edges }) {
    return edges.map(({ from, to, label: text, kind }) => {
        const gone = kind === 'removed' || kind === 'not_examined';
        const arrow = kind === null ? '-->' : gone ? '-.->' : '==>';
        const labelled = kind !== null || edges.length <= MOST_LABELLED_EDGES;
        return `n${from} ${arrow}${labelled ? `|${label(text, kind)}|` : ''} n${to}`;
    });
}
function rowLines({ nodes, edges }) {
    const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
    const alone = [...nodes.keys()].filter((index) => !linked.has(index));
    return alone.flatMap((index, at) => (at % NODES_IN_A_ROW === 0 ? [] : [`n${alone[at - 1]} ~~~ n${index}`]));
}
function renderGraph(report) {
    const graph = drawnPart(united(report.documents.flatMap((document) => document.graph ?? [])));
    const { nodes, omitted, omittedEdges } = graph;
    if (nodes.length === 0)
        return null;
    const classes = nodes.map(({ kind }) => kind ?? 'unchanged');
    const lines = [
        ...nodes.map(({ name, kind }, index) => `n${index}[${label(name, kind)}]:::${classes[index]}`),
        ...arrowLines(graph),
        ...rowLines(graph),
        ...Array.from(new Set(classes), (name) => `classDef ${name} ${STYLES[name]}`),
    ];
    const missing = [
        ...(omitted > 0 ? [(0,phrases/* counted */.hS)(omitted, 'more changed item')] : []),
        ...(omittedEdges > 0 ? [(0,phrases/* counted */.hS)(omittedEdges, 'more arrow')] : []),
    ];
    const caption = [
        ...(classes.includes('unchanged') ? ['Grey boxes are unchanged neighbours.'] : []),
        ...(missing.length > 0 ? [`Not drawn: ${missing.join(' and ')}.`] : []),
    ];
    const diagram = ['```mermaid', 'flowchart LR', ...lines.map((line) => `  ${line}`), '```'].join('\n');
    return caption.length === 0 ? diagram : `${diagram}\n\n${caption.join(' ')}`;
}

// EXTERNAL MODULE: ./.compiled/render/tally.js
var tally = __webpack_require__(42465);
// EXTERNAL MODULE: ./.compiled/render/title.js
var title = __webpack_require__(92309);
;// CONCATENATED MODULE: ./.compiled/render/markdown.js











const SHOWN_BLOCKERS = 10;
const SHOWN_DIAGNOSTICS = 3;
const SHOWN_NOTES = 5;
const SHOWN_QUIET = 3;
const LONGEST_REASON = 4000;
const quoted = (notice) => `> ${markdownSentence(notice)}`;
function openingOf(report, notices) {
    const { conclusion, counts, base, head } = report;
    const verdict = conclusion === 'failure' ? `failed: ${(0,phrases/* counted */.hS)(counts.blocking, 'blocking problem')}` : 'found nothing that blocks';
    const documents = (0,phrases/* counted */.hS)(report.documents.filter(({ status }) => status !== 'skipped').length, 'document');
    const commit = (id) => markdownCode(id.slice(0, 7));
    const scope = [
        report.mode === 'audit' ? `Audit of ${documents}` : documents,
        head !== null && `at ${commit(head)}`,
        base !== null && report.mode !== 'audit' && `against ${commit(base)}`,
    ];
    const paragraphs = [
        `## ${markdownText((0,title/* renderTitle */.z)(report))}`,
        `**Evidence Check ${verdict}.** ${scope.filter(Boolean).join(' ')}.`,
        ...notices.map(quoted),
    ];
    return `${paragraphs.join('\n\n')}\n`;
}
function diagnosticList(items, rows, noun) {
    return { items, row: (item) => rows.diagnostic(item), noun };
}
function quietLine(paths, rows) {
    const names = paths.map((path, index) => (index < SHOWN_QUIET ? rows.place({ path }) : path));
    return paths.length === 0 ? null : `Nothing to report in ${(0,phrases/* listed */.KE)(names, 'and', SHOWN_QUIET)}.`;
}
function asideBlocks(outline, inherited, rows) {
    const { reworded, untracked, unchecked } = outline;
    return [
        folded(`${(0,phrases/* counted */.hS)(reworded.length, 'change')} of wording only`, changeList(reworded, rows, 'wording change')),
        folded(`${(0,phrases/* counted */.hS)(untracked.length, 'untracked item')}, with no identity to compare by`, changeList(untracked, rows, 'untracked item')),
        folded(`${(0,phrases/* counted */.hS)(inherited, 'problem')} inherited from the base`, diagnosticList(outline.inherited, rows, 'inherited problem')),
        folded(`${(0,phrases/* counted */.hS)(unchecked.length, 'item')} not checked`, {
            items: unchecked,
            row: ({ path, pointer, reason }) => rows.remark(reason, path, pointer),
            noun: 'unchecked item',
        }),
    ];
}
function blocksOf(report, rows, graph) {
    const outline = (0,render_outline/* outlineOf */.W)(report);
    const rules = (0,tally/* tallyRules */.Y)(report);
    const blockers = diagnosticList(outline.blocking, rows, 'blocking problem');
    const others = diagnosticList(outline.introduced, rows, 'non-blocking problem');
    return [
        ...headed(`Blocking (${(0,phrases/* grouped */.zD)((0,tally/* totalOf */.e)(rules, 'blocking'))})`, blockers, SHOWN_BLOCKERS, 'blocking'),
        ...headed(`Not blocking (${(0,phrases/* grouped */.zD)((0,tally/* totalOf */.e)(rules, 'introduced'))})`, others, SHOWN_DIAGNOSTICS),
        ...changeBlocks(outline, rows),
        paragraph(graph, 'graph'),
        ...asideBlocks(outline, (0,tally/* totalOf */.e)(rules, 'inherited'), rows),
        ...headed('Notes', { items: outline.notes, row: ({ path, text }) => rows.remark(text, path), noun: 'note' }, SHOWN_NOTES),
        paragraph(quietLine(outline.quiet, rows), 'overview'),
    ];
}
function renderMarkdown(report, options = {}) {
    const { links, maxBytes = Infinity, graph = false, notices = [] } = options;
    const { whereTheRestIs = 'For the whole report, run `evidence-check check --format json`.' } = options;
    const blocks = blocksOf(report, new Rows(report, links?.repositoryUrl), graph ? renderGraph(report) : null);
    return fitBlocks(openingOf(report, notices), blocks, maxBytes, markdownSentence(whereTheRestIs));
}
function renderFailure(reason, notices = []) {
    const paragraphs = [
        '## Evidence Check could not finish',
        markdownSentence((0,plain/* clipped */.cz)(reason, LONGEST_REASON)),
        'The check fails because it has no result, not because of a fault that it found in a document.',
        ...notices.map(quoted),
    ];
    return `${paragraphs.join('\n\n')}\n`;
}


/***/ }),

/***/ 24086:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 92309:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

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

/***/ 68113:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: function() { return /* binding */ encodePath; }
/* harmony export */ });
function encodePath(path) {
    return encodeURIComponent(path.toWellFormed())
        .replace(/[!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`)
        .replaceAll('%2F', '/');
}


/***/ })

};
;