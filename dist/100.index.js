"use strict";
exports.id = 100;
exports.ids = [100];
exports.modules = {

/***/ 6306:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D9: function() { return /* binding */ markdownCode; },
/* harmony export */   nv: function() { return /* binding */ markdownSentence; },
/* harmony export */   p7: function() { return /* binding */ markdownText; }
/* harmony export */ });
/* harmony import */ var _text_plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23502);

const WORD_OR_MARK = /[^\s|`<>[\]()"\\]+|[|`<>[\]\\]/g;
const AUTOLINKED = /[@$]|#\w|:\/\/|www\.|:[\w+-]{1,60}:|(?<![a-z\d])gh-\d|(?<![\w-])(?=[a-f]{0,39}\d)(?=\d{0,39}[a-f])[\da-f]{7,40}(?![\w-])/i;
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
    if (!AUTOLINKED.test(word)) {
        return ESCAPES.get(word) ?? word.replace(INLINE_MARK, (mark) => ESCAPES.get(mark) ?? `\\${mark}`);
    }
    return CLOSING_PUNCTUATION.test(word) ? `\`${word.slice(0, -1)}\`${word.at(-1)}` : `\`${word}\``;
}
function escapeLine(line) {
    return line.replace(WORD_OR_MARK, escapeWord);
}
function escapeStart(markdown) {
    return markdown.replace(/^[-+=]/, '\\$&').replace(/^(\d{1,9})([.)])(?= |$)/, '$1\\$2');
}
function markdownText(text) {
    return escapeStart(escapeLine((0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(text).trim()));
}
function markdownCode(text) {
    return (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(text).replace(/[^|`]+|[|`]/g, (part) => part === '|' || part === '`' ? escapeWord(part) : `\`${part}\``);
}
function markdownSentence(sentence) {
    const parts = (0,_text_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .plainText */ .wh)(sentence)
        .trim()
        .split(/("[^"]*"|(?<!\S)`[^`]+`(?![^\s.,;:)]))/);
    const isCommand = (part, index) => index % 2 === 1 && part.startsWith('`');
    return escapeStart(parts.map((part, index) => (isCommand(part, index) ? markdownCode(part.slice(1, -1)) : escapeLine(part))).join(''));
}


/***/ }),

/***/ 57100:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderFailure: function() { return /* binding */ renderFailure; },
  renderMarkdown: function() { return /* binding */ renderMarkdown; }
});

// EXTERNAL MODULE: ./.compiled/model/report.js
var report = __webpack_require__(83018);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/text/plain.js
var plain = __webpack_require__(23502);
;// CONCATENATED MODULE: ./.compiled/render/markdown-blocks.js

function block(list, start, end, priority) {
    const { items, row, noun, columns = '' } = list;
    return { start: start + columns, end, count: items.length, row: (index) => row(items[index]), noun, priority };
}
function folded(label, list, priority = 'folded') {
    return block(list, `<details><summary>${label}</summary>\n\n`, '\n</details>\n', priority);
}
function headed(heading, list, most, priority) {
    const cut = list.items.length > most + 2 ? most : list.items.length;
    const rest = list.items.slice(cut);
    return [
        block({ ...list, items: list.items.slice(0, cut) }, `### ${heading}\n\n`, '', priority),
        folded((0,phrases/* counted */.hS)(rest.length, `more ${list.noun}`), { ...list, items: rest }, priority === 'blocking' ? priority : 'folded'),
    ];
}
function paragraph(markdown, noun) {
    return block({ items: markdown === null ? [] : [markdown], row: (text) => text, noun }, '', '', 'shown');
}

// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(89336);
// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(57430);
// EXTERNAL MODULE: ./.compiled/text/uri.js
var uri = __webpack_require__(2080);
// EXTERNAL MODULE: ./.compiled/render/differences.js
var differences = __webpack_require__(87965);
// EXTERNAL MODULE: ./.compiled/render/markdown-text.js
var markdown_text = __webpack_require__(6306);
// EXTERNAL MODULE: ./.compiled/render/nouns.js
var nouns = __webpack_require__(94896);
// EXTERNAL MODULE: ./.compiled/render/outline.js
var render_outline = __webpack_require__(38295);
// EXTERNAL MODULE: ./.compiled/render/wording.js
var wording = __webpack_require__(38849);
;// CONCATENATED MODULE: ./.compiled/render/markdown-rows.js








const MAX_NAME = 160;
const MAX_FIELDS = 10;
const MAX_FIELDS_IN_TABLE = 4;
const MAX_VALUE_IN_TABLE = 100;
const CHANGE_COLUMNS = '| Change | Item | Details |\n|:--|:--|:--|\n';
const shownValue = (value) => (value === null ? '_none_' : (0,markdown_text/* markdownText */.p7)(value));
const bold = (text) => `**${(0,markdown_text/* markdownText */.p7)((0,plain/* clipped */.cz)(text, wording/* MAX_STATEMENT */.VZ)) || '(no text)'}**`;
const listItem = (lines) => `- ${lines.filter(Boolean).join('  \n  ')}\n`;
function isWorthShowing(identity, name) {
    return identity !== null && !identity.includes(' ') && !identity.endsWith(`:${name}`) && identity !== name;
}
function statementLines({ kind, text, before }) {
    const line = `${bold(text)} (${(0,markdown_text/* markdownText */.p7)(kind)})`;
    return before === undefined
        ? [line]
        : [`_Before:_ ${(0,markdown_text/* markdownText */.p7)((0,plain/* clipped */.cz)(before, wording/* MAX_STATEMENT */.VZ))}`, `_After:_ ${line}`];
}
function fieldLines(change) {
    const { first, more } = (0,differences/* readableDifferences */.h)(change, MAX_FIELDS, wording/* MAX_STATEMENT */.VZ);
    const lines = first.flatMap(({ field, values }) => {
        if (!values)
            return [`${(0,markdown_text/* markdownCode */.D9)(field)} differs`];
        const [before, after] = values.map(shownValue);
        const isName = (0,wording/* isNamedByField */.ZO)(change, field);
        if (!isName && values.join('').length <= wording/* MAX_PAIR_ON_A_LINE */.LV)
            return [`${(0,markdown_text/* markdownCode */.D9)(field)}: ${before} → ${after}`];
        return [...(isName ? [] : [(0,markdown_text/* markdownCode */.D9)(field)]), `_Before:_ ${before}`, `_After:_ ${after}`];
    });
    return [...lines, ...(0,wording/* moreFields */.lk)(more)];
}
class MarkdownRows {
    report;
    options;
    deleted;
    constructor(report, options) {
        this.report = report;
        this.options = options;
        this.deleted = new Set(report.documents.filter(({ status }) => status === 'deleted').map(({ path }) => path));
    }
    link(label, { path, line, lastLine, atBase = this.deleted.has(path) }) {
        const commit = atBase ? this.report.base : this.report.head;
        const repositoryUrl = this.options.links?.repositoryUrl;
        if (repositoryUrl === undefined || commit === null)
            return null;
        const view = line && /\.(?:md|markdown|mdx|rst|adoc|csv|tsv|ipynb)$/i.test(path) ? '?plain=1' : '';
        const lines = line ? `#L${line}${lastLine && lastLine > line ? `-L${lastLine}` : ''}` : '';
        return `[${label}](${repositoryUrl.replace(/\/$/, '')}/blob/${commit}/${(0,uri/* encodePath */.O)(path)}${view}${lines})`;
    }
    place(place) {
        const { path, line, lastLine } = place;
        const label = (0,markdown_text/* markdownCode */.D9)((0,paths/* withLines */.Gy)(path, line ? { start: line, end: Math.max(line, lastLine ?? line) } : null));
        return this.link(label, place) ?? label;
    }
    command = (args) => this.options.commands
        ? `comment ${(0,markdown_text/* markdownCode */.D9)(`/evidence ${args}`)}`
        : `run ${(0,markdown_text/* markdownCode */.D9)(`evidence-check ${args}`)}`;
    entry(entry) {
        return 'diagnostic' in entry ? this.diagnostic(entry) : this.change(entry);
    }
    diagnostic({ diagnostic, change }) {
        const { message, detail = message, cited, finding, decision } = diagnostic;
        const where = cited
            ? this.place({ path: cited.path, line: cited.start_line, lastLine: cited.end_line })
            : finding?.place && (0,markdown_text/* markdownCode */.D9)(finding.place);
        return listItem([
            change?.headline && bold(change.headline),
            finding && [bold((0,wording/* findingName */.f$)(finding)), where].filter(Boolean).join(' at '),
            finding?.rationale && (0,markdown_text/* markdownText */.p7)((0,plain/* clipped */.cz)(finding.rationale, wording/* MAX_STATEMENT */.VZ)),
            ...(0,wording/* statementsToShow */.BB)(diagnostic).flatMap(statementLines),
            [!finding && where, (0,markdown_text/* markdownSentence */.nv)(detail)].filter(Boolean).join(': '),
            ...(change ? fieldLines(change) : []),
            decision && (0,markdown_text/* markdownText */.p7)((0,wording/* decisionSentence */.II)(decision)),
            (0,wording/* nextStep */.sk)(diagnostic, this.command),
            `<sub>${this.source(diagnostic)}</sub>`,
        ]);
    }
    source({ level, rule, path, line, blocking, origin, finding, identity }) {
        const words = [
            `${(0,nouns/* capitalised */.Iu)(level)} ${(0,markdown_text/* markdownCode */.D9)(rule)}`,
            finding && identity && `for ${(0,markdown_text/* markdownCode */.D9)(identity)}`,
            path !== null && `in ${this.place({ path, line })}`,
            blocking && origin === 'inherited' && wording/* INHERITED_BLOCKER */._u,
        ];
        return words.filter(Boolean).join(' ');
    }
    change(entry) {
        const { change } = entry;
        const { finding, headline, note } = change;
        const name = (0,wording/* isNamedByAnyField */.dW)(change) ? '' : `: ${(0,plain/* clipped */.cz)((0,nouns/* itemName */.TJ)(change), wording/* MAX_STATEMENT */.VZ)}`;
        const place = (0,render_outline/* locationOfChange */.rm)(entry);
        return listItem([
            `${bold(`${headline ?? (0,nouns/* changeLabel */.pG)(change)}${name}`)}${finding?.place ? ` at ${(0,markdown_text/* markdownCode */.D9)(finding.place)}` : ''}`,
            finding?.rationale && (0,markdown_text/* markdownText */.p7)((0,plain/* clipped */.cz)(finding.rationale, wording/* MAX_STATEMENT */.VZ)),
            note && (0,markdown_text/* markdownText */.p7)((0,nouns/* capitalised */.Iu)(note)),
            ...fieldLines(change),
            `<sub>${place.atBase ? 'Was in' : 'In'} ${this.place(place)}</sub>`,
        ]);
    }
    remark(sentence, path, pointer = '') {
        const about = path === null ? '' : `${this.place({ path })}${pointer === '' ? '' : ` at ${(0,markdown_text/* markdownCode */.D9)(pointer)}`}: `;
        return `- ${about}${(0,markdown_text/* markdownSentence */.nv)(sentence)}`;
    }
    tableRow(entry, nameDocument) {
        const { change, document } = entry;
        const { note, identity, name, finding } = change;
        const { first, more } = (0,differences/* readableDifferences */.h)(change, MAX_FIELDS_IN_TABLE, MAX_VALUE_IN_TABLE);
        const details = [
            ...(nameDocument ? [`In ${(0,markdown_text/* markdownCode */.D9)(document.path)}`] : []),
            ...(finding?.place ? [`At ${(0,markdown_text/* markdownCode */.D9)(finding.place)}`] : []),
            ...(note ? [(0,markdown_text/* markdownText */.p7)((0,nouns/* capitalised */.Iu)(note))] : []),
            ...first.map(({ field, values }) => values ? `${(0,markdown_text/* markdownCode */.D9)(field)}: ${values.map(shownValue).join(' → ')}` : `${(0,markdown_text/* markdownCode */.D9)(field)} differs`),
            ...(0,wording/* moreFields */.lk)(more),
            ...(first.length === 0 && isWorthShowing(identity, name)
                ? [(0,markdown_text/* markdownCode */.D9)((0,plain/* clipped */.cz)(identity, MAX_VALUE_IN_TABLE))]
                : []),
        ];
        const place = (0,render_outline/* locationOfChange */.rm)(entry);
        const label = (0,markdown_text/* markdownText */.p7)((0,plain/* clipped */.cz)((0,nouns/* itemName */.TJ)(change), MAX_NAME));
        const line = place.line === null ? '' : ` (${place.atBase ? 'was at ' : ''}line ${place.line})`;
        return `| ${(0,markdown_text/* markdownText */.p7)((0,nouns/* changeLabel */.pG)(change))} | ${this.link(label, place) ?? label + line} | ${details.join('<br>')} |`;
    }
}

;// CONCATENATED MODULE: ./.compiled/render/markdown-changes.js






const MAX_UNFOLDED_CHANGES = 12;
const MAX_UNFOLDED_DOCUMENTS = 5;
function changeTable(items, rows, noun, nameDocuments) {
    return { items, row: (item) => rows.tableRow(item, nameDocuments), noun, columns: CHANGE_COLUMNS };
}
function countsTable({ entries, omitted }) {
    const counts = new Map();
    const add = (collection, kind, count) => {
        const row = counts.get(collection) ?? new Map();
        counts.set(collection, row.set(kind, (row.get(kind) ?? 0) + count));
    };
    for (const { change } of entries)
        add(change.collection, change.kind, 1);
    for (const { collection, kind, count } of omitted)
        add(collection, kind, count);
    const kinds = nouns/* KINDS */.GW.filter((kind) => [...counts.values()].some((row) => row.has(kind)));
    const table = [
        ['Items', ...kinds.map((kind) => (0,nouns/* capitalised */.Iu)(nouns/* KIND_WORDS */.Pv[kind]))],
        [':--', ...kinds.map(() => '--:')],
        ...Array.from(counts, ([collection, row]) => [
            (0,markdown_text/* markdownText */.p7)((0,nouns/* capitalised */.Iu)((0,nouns/* nounsOf */.lt)(collection)[1])),
            ...kinds.map((kind) => (row.has(kind) ? (0,phrases/* grouped */.zD)(row.get(kind) ?? 0) : '')),
        ]),
    ];
    return table.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
function documentBlocks(changed, rows) {
    const { document, entries, total } = changed;
    const heading = `### Changes in ${rows.place({ path: document.path })} (${(0,phrases/* grouped */.zD)(total)})\n\n`;
    const table = (items) => changeTable(items, rows, 'change', false);
    if (total <= MAX_UNFOLDED_CHANGES)
        return [block(table(entries), heading, '', 'shown')];
    return [
        paragraph(heading + countsTable(changed), 'overview'),
        ...Array.from((0,groups/* groupBy */.$z)(entries, ({ change }) => change.kind), ([kind, items]) => folded(`${(0,phrases/* grouped */.zD)(items.length)} ${nouns/* KIND_WORDS */.Pv[kind]}`, table(items))),
    ];
}
function changeBlocks(changed, rows) {
    const others = changed.slice(MAX_UNFOLDED_DOCUMENTS);
    const total = others.reduce((sum, document) => sum + document.total, 0);
    const rest = others.flatMap(({ entries }) => entries);
    return [
        ...changed.slice(0, MAX_UNFOLDED_DOCUMENTS).flatMap((document) => documentBlocks(document, rows)),
        folded(`${(0,phrases/* counted */.hS)(total, 'change')} in ${(0,phrases/* counted */.hS)(others.length, 'more document')}`, changeTable(rest, rows, 'change', true)),
    ];
}

;// CONCATENATED MODULE: ./.compiled/render/markdown-fit.js

const bytes = (text) => Buffer.byteLength(text);
const cutMark = (count) => `\n… and ${(0,phrases/* grouped */.zD)(count)} more.\n`;
function rowsThatFit(blocks, room, markBytes) {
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
    for (const block of blocks.filter(({ priority }) => priority === 'blocking')) {
        for (let index = 0; index < block.count; index++)
            if (!addRow(block))
                return [...kept.values()];
    }
    for (const priority of ['leading', 'shown', 'folded']) {
        let waiting = blocks.filter((block) => block.priority === priority);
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
    const whole = rowsThatFit(blocks, room, () => 0);
    if (room >= 0 && blocks.every(({ count }, at) => whole[at]?.length === count))
        return opening + joined(blocks, whole);
    const longestNote = bytes(leftOutNote(blocks, [], whereTheRestIs));
    const kept = rowsThatFit(blocks, room - longestNote, ({ count }) => bytes(cutMark(count)));
    const markdown = opening + joined(blocks, kept) + leftOutNote(blocks, kept, whereTheRestIs);
    return wholeLinesWithin(markdown, maxBytes);
}
function wholeLinesWithin(markdown, maxBytes) {
    const start = Buffer.from(markdown).subarray(0, Math.max(maxBytes, 0));
    return start.subarray(0, start.lastIndexOf('\n') + 1).toString();
}

;// CONCATENATED MODULE: ./.compiled/render/mermaid.js




const MAX_LABEL = 40;
const NODES_IN_A_ROW = 4;
const MAX_EDGES = 60;
const MAX_LABELLED_EDGES = 12;
const STYLES = {
    changed: 'fill:#fff8c5,stroke:#9a6700,color:#1f2328',
    added: 'fill:#dafbe1,stroke:#1a7f37,color:#1f2328',
    removed: 'fill:#ffebe9,stroke:#cf222e,color:#1f2328,stroke-dasharray:4',
    not_examined: 'fill:#ddf4ff,stroke:#0969da,color:#1f2328,stroke-dasharray:4',
    newly_examined: 'fill:#ddf4ff,stroke:#0969da,color:#1f2328',
    untracked: 'fill:#f6f8fa,stroke:#818b98,color:#1f2328,stroke-dasharray:4',
    unchanged: 'fill:#f6f8fa,stroke:#818b98,color:#1f2328',
};
const NEEDS_ESCAPE = /[^\p{L}\p{M}\p{N} ,/…._-]|(?<![\p{L}\p{N}])[._-]|[._](?![\p{L}\p{N}])|(?<=direction) |(?<=www)\./giu;
function label(text, kind) {
    const name = (0,plain/* clipped */.cz)((0,plain/* plainText */.wh)(text).trim(), MAX_LABEL).replace(NEEDS_ESCAPE, (mark) => `#${mark.codePointAt(0)};`);
    return `"${[name, kind === null ? '' : `(${nouns/* KIND_WORDS */.Pv[kind]})`].join(' ').trim() || ' '}"`;
}
function changedFirst(items, most) {
    return items.toSorted((a, b) => Number(a.kind === null) - Number(b.kind === null)).slice(0, most);
}
function mergeGraphs(graphs) {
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
        edges: changedFirst(edges, MAX_EDGES),
        omitted: all.omitted + all.nodes.filter(({ kind }, index) => kind !== null && !places.has(index)).length,
        omittedEdges: Math.max(edges.length - MAX_EDGES, 0),
    };
}
function arrowLines({ edges }) {
    return edges.map(({ from, to, label: text, kind }) => {
        const gone = kind === 'removed' || kind === 'not_examined';
        const arrow = kind === null ? '-->' : gone ? '-.->' : '==>';
        const labelled = kind !== null || edges.length <= MAX_LABELLED_EDGES;
        return `n${from} ${arrow}${labelled ? `|${label(text, kind)}|` : ''} n${to}`;
    });
}
function rowLines({ nodes, edges }) {
    const linked = new Set(edges.flatMap(({ from, to }) => [from, to]));
    const alone = [...nodes.keys()].filter((index) => !linked.has(index));
    return alone.flatMap((index, at) => (at % NODES_IN_A_ROW === 0 ? [] : [`n${alone[at - 1]} ~~~ n${index}`]));
}
function renderGraph(report) {
    const graph = drawnPart(mergeGraphs(report.documents.flatMap((document) => document.graph ?? [])));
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

// EXTERNAL MODULE: ./.compiled/render/title.js
var render_title = __webpack_require__(99871);
;// CONCATENATED MODULE: ./.compiled/render/markdown.js












const MAX_UNFOLDED_BLOCKERS = 25;
const MAX_UNFOLDED_PROBLEMS = 10;
const MAX_UNFOLDED_NOTES = 5;
const MAX_NAMED_DOCUMENTS = 3;
const MAX_REASON = 4000;
const quoted = (notice) => `> ${(0,markdown_text/* markdownSentence */.nv)(notice)}`;
function scopeOf({ documents, mode, base, head }) {
    const count = (0,phrases/* counted */.hS)(documents.filter(({ status }) => status !== 'skipped').length, 'document');
    const commit = (id) => (0,markdown_text/* markdownCode */.D9)(id.slice(0, 7));
    const words = [
        mode === 'audit' ? `Audit of ${count}` : count,
        head !== null && `at ${commit(head)}`,
        base !== null && mode !== 'audit' && `against ${commit(base)}`,
    ];
    return `${words.filter(Boolean).join(' ')}.`;
}
function openingOf(report, outline) {
    const title = (0,markdown_text/* markdownText */.p7)((0,render_title/* renderTitle */.z)(report, outline));
    if (!(0,render_outline/* needsReading */.oA)(outline))
        return `**Evidence Check: ${title}.** ${scopeOf(report)}`;
    const blockers = (0,phrases/* counted */.hS)(report.counts.blocking, 'blocking problem');
    const verdict = report.conclusion === 'failure' ? `failed: ${blockers}` : 'found nothing that blocks';
    return `## ${title}\n\n**Evidence Check ${verdict}.** ${scopeOf(report)}`;
}
function entryList({ entries }, rows, noun) {
    return { items: entries, row: (entry) => rows.entry(entry), noun };
}
function leadingBlocks({ mode }, outline, rows) {
    const section = (name, noun, priority, most = Infinity) => {
        const severe = outline[name].entries.findLastIndex((entry) => (0,render_outline/* rankOf */.IQ)(entry) < (0,report/* severityRank */.qs)()) + 1;
        const heading = `${wording/* HEADINGS */.Ac[name]} (${(0,phrases/* grouped */.zD)(outline[name].total)})`;
        return headed(heading, entryList(outline[name], rows, noun), Math.max(most, severe), priority);
    };
    const acceptable = [...outline.blocking.entries, ...outline.doubts.entries].filter(({ diagnostic }) => diagnostic.accept);
    const mayAcceptAll = mode === 'change' && acceptable.length > 1 && !acceptable.some(({ diagnostic }) => (0,wording/* needsPlace */.RM)(diagnostic));
    const acceptAll = `If all of them are still true, ${rows.command('accept --all')}.`;
    return [
        ...section('blocking', 'blocking problem', 'blocking', MAX_UNFOLDED_BLOCKERS),
        ...section('doubts', 'stale citation', 'leading'),
        paragraph(mayAcceptAll ? acceptAll : null, 'hint'),
        ...section('decisions', 'decision', 'leading'),
        ...section('detected', 'finding', 'leading', MAX_UNFOLDED_PROBLEMS),
        paragraph((0,wording/* dismissHint */.WP)(outline.detected.entries, rows.command), 'hint'),
        ...section('problems', 'non-blocking problem', 'shown', MAX_UNFOLDED_PROBLEMS),
    ];
}
function foldedBlocks(outline, rows) {
    const { reworded, untracked, inherited, unchecked } = outline;
    return [
        ...(0,render_outline/* harmlessByRule */.rr)(outline).map((section) => folded(section.label, entryList(section, rows, 'notice'))),
        folded(`${(0,phrases/* counted */.hS)(reworded.total, 'change')} of wording only`, entryList(reworded, rows, 'wording change')),
        folded(`${(0,phrases/* counted */.hS)(untracked.total, 'untracked item')}, with no identity to compare by`, changeTable(untracked.entries, rows, 'untracked item', true)),
        folded(`${(0,phrases/* counted */.hS)(inherited.total, 'problem')} inherited from the base`, entryList(inherited, rows, 'inherited problem')),
        folded(`${(0,phrases/* counted */.hS)(unchecked.length, 'item')} not checked`, {
            items: unchecked,
            row: ({ path, pointer, reason }) => rows.remark(reason, path, pointer),
            noun: 'unchecked item',
        }),
    ];
}
function noteBlocks(report, outline, rows) {
    const refused = new Set(report.documents.flatMap(({ path, status }) => (status === 'refused' ? path : [])));
    const isShown = ({ path }) => path === null || refused.has(path);
    const list = (items) => ({
        items,
        row: ({ path, text }) => rows.remark(text, path),
        noun: 'note',
    });
    const others = outline.notes.filter((note) => !isShown(note));
    const names = outline.quiet.map((path, index) => (index < MAX_NAMED_DOCUMENTS ? rows.place({ path }) : path));
    const quiet = `Nothing to report in ${(0,phrases/* listed */.KE)(names, 'and', MAX_NAMED_DOCUMENTS)}.`;
    return [
        folded((0,phrases/* counted */.hS)(others.length, 'note'), list(others)),
        ...headed('Notes', list(outline.notes.filter(isShown)), MAX_UNFOLDED_NOTES, 'shown'),
        paragraph(names.length > 0 && (0,render_outline/* needsReading */.oA)(outline) ? quiet : null, 'overview'),
    ];
}
function renderMarkdown(report, options = {}) {
    const { maxBytes = Infinity, graph = false, notices = [] } = options;
    const { whereTheRestIs = 'For the whole report, run `evidence-check check --format json`.' } = options;
    const outline = (0,render_outline/* outlineOf */.W4)(report);
    const rows = new MarkdownRows(report, options);
    const opening = `${[openingOf(report, outline), ...notices.map(quoted)].join('\n\n')}\n`;
    const blocks = [
        ...leadingBlocks(report, outline, rows),
        ...changeBlocks(outline.changed, rows),
        paragraph(graph ? renderGraph(report) : null, 'graph'),
        ...foldedBlocks(outline, rows),
        ...noteBlocks(report, outline, rows),
    ];
    return fitBlocks(opening, blocks, maxBytes, (0,markdown_text/* markdownSentence */.nv)(whereTheRestIs));
}
function renderFailure(reason, notices = []) {
    const paragraphs = [
        '## Evidence Check could not finish',
        (0,markdown_text/* markdownSentence */.nv)((0,plain/* clipped */.cz)(reason, MAX_REASON)),
        'The check fails because it has no result, not because of a fault that it found in a document.',
        ...notices.map(quoted),
    ];
    return `${paragraphs.join('\n\n')}\n`;
}


/***/ })

};
;