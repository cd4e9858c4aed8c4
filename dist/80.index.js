export const id = 80;
export const ids = [80];
export const modules = {

/***/ 77532:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _formats_judgment_pack_evaluator_compile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13284);
/* harmony import */ var _formats_judgment_pack_evaluator_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98162);
/* harmony import */ var _formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35112);
/* harmony import */ var _formats_judgment_pack_exact_numbers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73499);
/* harmony import */ var _formats_judgment_pack_pack_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98327);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(64846);
/* harmony import */ var _json_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91091);
/* harmony import */ var _json_positions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96536);
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(10240);
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(66866);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70359);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(25055);












const MAX_FAULTS_SHOWN = 100;
const run = async (args, terminal) => {
    const [factsPath, evidencePath] = [args.value('facts'), args.value('evidence')];
    if (factsPath === undefined)
        throw new _model_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .CannotRun */ .z('evaluate needs the facts. Add --facts FILE.');
    const pack = readJson(args.operands[0], terminal);
    const facts = readJson(factsPath, terminal);
    const evidence = evidencePath === undefined ? null : readJson(evidencePath, terminal);
    const given = args.values('supported-extension');
    const result = await resultOf(pack, facts, evidence, async () => (given.length > 0 ? given : configured(terminal)));
    if (!(0,_formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_2__/* .isError */ .bJ)(result)) {
        terminal.print(`${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_8__/* .canonical */ .$)(result)}\n`);
        return 0;
    }
    terminal.print(`${(0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_8__/* .canonical */ .$)({ error: { class: result.class, phase: result.phase } })}\n`);
    for (const line of result.detail.split('\n'))
        terminal.warn(`${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_9__/* .plainText */ .wh)(line)}\n`);
    if (result.class === 'unsupported-required-extension') {
        terminal.warn('If your runtime supports it, add --supported-extension NAME.\n');
    }
    return 1;
};
function readJson(path, terminal) {
    const read = (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .tryReadInput */ .wC)(path, terminal);
    return { path, ...('bytes' in read ? (0,_json_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseJson */ .qF)(read.bytes) : { problems: [_json_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .TOO_LARGE */ .PH] }) };
}
async function resultOf(packFile, facts, evidence, supportedExtensions) {
    const parsed = 'json' in packFile ? (0,_formats_judgment_pack_pack_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parsePack */ .L)(packFile.json) : { data: undefined, problems: packFile.problems };
    if (!parsed.data)
        return (0,_formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluationError */ .pT)('pack-not-conformant', describeFaults(packFile, parsed.problems));
    if ('problems' in facts)
        return (0,_formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluationError */ .pT)('malformed-input', describeFaults(facts, facts.problems));
    if (evidence && 'problems' in evidence) {
        return (0,_formats_judgment_pack_evaluator_result_js__WEBPACK_IMPORTED_MODULE_2__/* .evaluationError */ .pT)('malformed-input', describeFaults(evidence, evidence.problems));
    }
    const pack = (0,_formats_judgment_pack_evaluator_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .compiled */ .Q)(parsed.data);
    return (0,_formats_judgment_pack_evaluator_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._)(pack, {
        facts: (0,_formats_judgment_pack_exact_numbers_js__WEBPACK_IMPORTED_MODULE_10__/* .withExactNumbers */ .k8)(facts.json),
        evidenceAvailability: evidence?.json.value,
        supportedExtensions: pack.requiredExtensions.length > 0 ? await supportedExtensions() : [],
    });
}
async function configured(terminal) {
    const [{ inWorkspace }, { openSide }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(2513), __webpack_require__.e(9714)]).then(__webpack_require__.bind(__webpack_require__, 67169)),
        Promise.all(/* import() */[__webpack_require__.e(6671), __webpack_require__.e(6481), __webpack_require__.e(8733)]).then(__webpack_require__.bind(__webpack_require__, 78733)),
    ]);
    return inWorkspace(terminal, async ({ tree, history }) => {
        const { side } = await openSide({ tree, history });
        return side.settings.supported_extensions ?? [];
    });
}
function describeFaults(input, problems) {
    const shown = problems.slice(0, MAX_FAULTS_SHOWN);
    const places = 'json' in input ? (0,_json_positions_js__WEBPACK_IMPORTED_MODULE_11__/* .locate */ .x5)(input.json, shown) : shown.map(({ position }) => position);
    const lines = shown.map(({ message }, at) => {
        const place = places[at] ? `:${places[at].line}:${places[at].column}` : '';
        return `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .safeText */ .Hk)(input.path, 200)}${place}: ${message}`;
    });
    if (problems.length > shown.length)
        lines.push(`And ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(problems.length - shown.length, 'more error')}.`);
    return lines.join('\n');
}


/***/ }),

/***/ 56596:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   NS: () => (/* binding */ isLfsPointer),
/* harmony export */   lF: () => (/* binding */ encode)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);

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

/***/ 39374:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: () => (/* binding */ MAX_VALUES),
/* harmony export */   lr: () => (/* binding */ MAX_DEPTH),
/* harmony export */   xP: () => (/* binding */ measure)
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57074);

const MAX_DEPTH = 1024;
const MAX_VALUES = 5_000_000;
const JUMP_DEPTH = 3;
const SHORTEST_JUMP = 64;
function measure(text) {
    const jumps = new Map();
    const opened = new Int32Array(MAX_DEPTH + 1);
    let depth = 0;
    let values = 1;
    let members = 0;
    for (let at = 0; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code <= 0x20)
            continue;
        if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .QUOTE */ .jA)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipString */ .t9)(text, at) - 1;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .COLON */ .oH)
            members++;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMA */ .KE) {
            if (++values > MAX_VALUES)
                return { exceeds: 'values', offset: at };
        }
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN_BRACE */ .Hv || code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .OPEN_BRACKET */ .WL) {
            if (++depth > MAX_DEPTH)
                return { exceeds: 'depth', offset: at };
            opened[depth] = at;
            const isEmpty = text.charCodeAt((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at + 1)) === code + 2;
            if (!isEmpty && ++values > MAX_VALUES)
                return { exceeds: 'values', offset: at };
        }
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACE */ .rc || code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACKET */ .wt) {
            const start = opened[depth] ?? at;
            if (depth-- <= JUMP_DEPTH && at - start >= SHORTEST_JUMP)
                jumps.set(start, at + 1);
        }
    }
    return { members, jumps };
}


/***/ }),

/***/ 91091:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PH: () => (/* binding */ TOO_LARGE),
  qF: () => (/* binding */ parseJson),
  lk: () => (/* binding */ parseJsonText)
});

// EXTERNAL MODULE: ./.compiled/model/snapshot.js
var snapshot = __webpack_require__(98447);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(70359);
// EXTERNAL MODULE: ./.compiled/json/decode.js
var decode = __webpack_require__(56596);
// EXTERNAL MODULE: ./.compiled/json/limits.js
var limits = __webpack_require__(39374);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var pointer = __webpack_require__(81157);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var json_positions = __webpack_require__(96536);
// EXTERNAL MODULE: ./.compiled/json/scan.js
var scan = __webpack_require__(85951);
;// CONCATENATED MODULE: ./.compiled/json/syntax-message.js

const EXPECTED = {
    value: 'Expected a value here: an object, an array, a string in double quotes, a number, true, false or null.',
    name: 'Expected a member name in double quotes here. Put the name in double quotes.',
    colon: 'Expected ":" after the member name. Add it.',
    comma: 'Expected "," or the closing bracket here. Add the missing one, or escape a quote inside the text as \\".',
    end: 'More text follows the JSON value. A document is one value: remove the rest.',
    'closing-quote': 'The file ends inside a string: it was cut short. Write it again in full.',
    escape: 'This backslash starts no JSON escape. Write a backslash as \\\\, or use "/" in a path.',
    'no-control': 'A string holds a raw line break or control character. Close the string, or write \\n or \\t.',
};
const FENCE = 'The JSON is wrapped in a Markdown code fence. Remove the ``` lines and any text outside them.';
const SIGHTS = [
    [/^\/[/*]|^#/, 'JSON allows no comment. Remove it.'],
    [/^['‘’]/, 'JSON strings take double quotes, not single ones. Replace them.'],
    [/^[“”]/, 'This is a typographic quote. Replace it with a plain double quote.'],
    [/^(?:-?Infinity|NaN)\b/, 'JSON has no NaN or Infinity. Write null or a string.'],
    [/^(?:True|False|None|undefined)\b/, 'JSON spells its words true, false and null. Use one of those.'],
    [/^[\u00a0\u200b\u2028\u2029\ufeff]/, 'There is an invisible character here that JSON does not allow. Remove it.'],
];
function explainSyntax(text, fault) {
    const { offset, expected } = fault;
    const at = (message, where = offset) => ({ message, offset: where });
    if (text.trim() === '')
        return at('The file is empty; expected a JSON document. Write it, or delete the file.', 0);
    if ((0,decode/* isLfsPointer */.NS)(text)) {
        return at('The file is a Git LFS pointer, not the document. Store the document in git itself, outside LFS.', 0);
    }
    const marker = text.search(/^(?:<{7}|>{7})(?: |$)/m);
    if (marker !== -1)
        return at('The file holds merge-conflict markers. Resolve the conflict.', marker);
    const fence = text.search(/^ {0,3}(?:```|~~~)/m);
    if (fence !== -1 && expected !== 'no-control')
        return at(FENCE, fence);
    if (expected === 'escape' || expected === 'no-control' || expected === 'closing-quote')
        return at(EXPECTED[expected]);
    if (offset >= text.length)
        return at('The file ends before its JSON does: it was cut short. Write it again in full.');
    const before = text.slice(0, offset).trimEnd();
    const rest = text.slice(offset, offset + 16);
    if (before.endsWith(',') && /^[\]}]/.test(rest)) {
        return at('JSON allows no trailing comma. Remove it.', before.length - 1);
    }
    if (/\d/.test(text[offset - 1] ?? '') && /^[\d.eExX_]/.test(rest)) {
        return at('This is not a JSON number. Write it in decimal with no leading zero, or put it in double quotes.');
    }
    return at(SIGHTS.find(([sight]) => sight.test(rest))?.[1] ?? EXPECTED[expected]);
}

;// CONCATENATED MODULE: ./.compiled/json/parse.js








const MAX_REPEATS_NAMED = 10_000;
const LIMIT_MESSAGES = {
    depth: `The JSON nests deeper than the limit of ${(0,phrases/* grouped */.zD)(limits/* MAX_DEPTH */.lr)} levels. Flatten it.`,
    values: `The JSON holds more than the limit of ${(0,phrases/* grouped */.zD)(limits/* MAX_VALUES */.Ex)} values. Split it into several documents.`,
};
const TOO_LARGE = {
    rule: 'json/limit',
    message: `The file is larger than the limit of ${snapshot/* MAX_FILE_BYTES */.g >> 20} MiB. Split it into several documents.`,
    pointer: '',
};
function parseJson(bytes) {
    if (bytes.length > snapshot/* MAX_FILE_BYTES */.g)
        return { problems: [TOO_LARGE] };
    const decoded = (0,decode/* decode */.D4)(bytes);
    if ('undecodable' in decoded) {
        const message = `The file ${decoded.undecodable}. Save it as UTF-8.`;
        return faultAt(decoded.readable, decoded.readable.length, 'json/syntax', message);
    }
    const read = parseJsonText(decoded.text);
    return 'value' in read ? { json: { ...decoded, ...read, byteLength: bytes.length } } : read;
}
function parseJsonText(text) {
    const size = (0,limits/* measure */.xP)(text);
    if ('exceeds' in size)
        return faultAt(text, size.offset, 'json/limit', LIMIT_MESSAGES[size.exceeds]);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        const { message, offset } = explainSyntax(text, (0,scan/* scan */.S)(text) ?? { offset: 0, expected: 'value' });
        return faultAt(text, offset, 'json/syntax', message);
    }
    if (countMembers(value) !== size.members)
        return { problems: repeatedMembers(text), lenient: value };
    return { value, jumps: size.jumps };
}
function countMembers(value) {
    if (typeof value !== 'object' || value === null)
        return 0;
    let members = 0;
    if (Array.isArray(value))
        for (const item of value)
            members += countMembers(item);
    else
        for (const name in value)
            members += 1 + countMembers(value[name]);
    return members;
}
function repeatedMembers(text) {
    const problems = [];
    const offsets = [];
    (0,scan/* scan */.S)(text, {
        repeatedMember(path, offset) {
            if (problems.length === MAX_REPEATS_NAMED)
                return;
            const message = `The member ${(0,phrases/* quote */.hD)(String(path.at(-1)))} appears twice in one object, and readers differ on which one counts. Keep one.`;
            problems.push({ rule: 'json/duplicate-key', message, pointer: (0,pointer/* pointerTo */.xH)('', ...path) });
            offsets.push(offset);
        },
    });
    const positions = (0,json_positions/* positionsAt */.GN)(text, offsets);
    return problems.map((problem, index) => ({ ...problem, position: positions[index] }));
}
function faultAt(text, offset, rule, message) {
    return { problems: [{ rule, message, pointer: '', position: (0,json_positions/* positionsAt */.GN)(text, [offset])[0] }] };
}


/***/ }),

/***/ 96536:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: () => (/* binding */ positionsAt),
/* harmony export */   x5: () => (/* binding */ locate)
/* harmony export */ });
/* unused harmony exports findExtents, skipValue */
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57074);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81157);


const stepOf = (text) => (/^(?:0|[1-9]\d{0,8})$/.test(text) ? Number(text) : text);
function findExtents(json, pointers) {
    const root = {};
    const trails = pointers.map((pointer) => trailTo(root, (0,_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(pointer) ?? []));
    const start = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(json.text, 0);
    if (root.children)
        visit(json, start, root, true);
    return trails.map((trail) => trail.findLast((wanted) => wanted.extent)?.extent ?? { name: start, start });
}
function trailTo(root, steps) {
    let parent = root;
    return steps.map(stepOf).map((step) => {
        parent.children ??= new Map();
        const child = parent.children.get(step) ?? {};
        parent.children.set(step, child);
        parent = child;
        return child;
    });
}
function visit(json, start, wanted, last) {
    const { text } = json;
    const opener = text.charCodeAt(start);
    if (!wanted.children || (opener !== _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv && opener !== _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACKET */ .WL))
        return skipValue(json, start);
    let missing = wanted.children.size;
    let at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, start + 1);
    for (let index = 0; at < text.length && text.charCodeAt(at) !== opener + 2; index++) {
        const name = at;
        let step = index;
        if (opener === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv) {
            const end = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipString */ .t9)(text, at);
            step = stepOf((0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .stringBetween */ .eo)(text, at, end));
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, end) + 1);
        }
        const child = wanted.children.get(step);
        if (child && !child.extent) {
            child.extent = { name, start: at };
            const done = --missing === 0 && last;
            at = visit(json, at, child, done);
            if (done)
                return at;
        }
        else
            at = skipValue(json, at);
        at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, at);
        if (text.charCodeAt(at) === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMA */ .KE)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipSpace */ .AN)(text, at + 1);
    }
    return at + 1;
}
function skipValue({ text, jumps }, start) {
    const known = jumps?.get(start);
    if (known !== undefined)
        return known;
    let depth = 0;
    for (let at = start; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .QUOTE */ .jA)
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_1__/* .skipString */ .t9)(text, at) - 1;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACE */ .Hv || code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .OPEN_BRACKET */ .WL)
            depth++;
        else if (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOSE_BRACE */ .rc || code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .CLOSE_BRACKET */ .wt) {
            if (--depth <= 0)
                return depth === 0 ? at + 1 : at;
        }
        else if (depth === 0 && (code === _characters_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMA */ .KE || code <= 0x20))
            return at;
    }
    return text.length;
}
function positionsAt(text, offsets) {
    const positions = new Array(offsets.length);
    let line = 1;
    let lineStart = 0;
    let lineEnd = text.indexOf('\n');
    for (const [index, offset] of [...offsets.entries()].sort((a, b) => a[1] - b[1])) {
        while (lineEnd !== -1 && lineEnd < offset) {
            line++;
            lineStart = lineEnd + 1;
            lineEnd = text.indexOf('\n', lineStart);
        }
        positions[index] = { line, column: offset - lineStart + 1 };
    }
    return positions;
}
function locate(json, places) {
    const extents = findExtents(json, places.map((place) => place.pointer));
    return positionsAt(json.text, extents.map((extent, index) => (places[index]?.onName ? extent.name : extent.start)));
}


/***/ }),

/***/ 88521:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isObject)
/* harmony export */ });
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}


/***/ })

};
