"use strict";
exports.id = 7780;
exports.ids = [7780];
exports.modules = {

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

/***/ 28393:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: function() { return /* binding */ skipSpace; },
/* harmony export */   Hv: function() { return /* binding */ OPEN_BRACE; },
/* harmony export */   KE: function() { return /* binding */ COMMA; },
/* harmony export */   WL: function() { return /* binding */ OPEN_BRACKET; },
/* harmony export */   eo: function() { return /* binding */ stringBetween; },
/* harmony export */   jA: function() { return /* binding */ QUOTE; },
/* harmony export */   oH: function() { return /* binding */ COLON; },
/* harmony export */   rc: function() { return /* binding */ CLOSE_BRACE; },
/* harmony export */   t9: function() { return /* binding */ skipString; },
/* harmony export */   wt: function() { return /* binding */ CLOSE_BRACKET; }
/* harmony export */ });
const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const OPEN_BRACKET = 0x5b;
const BACKSLASH = 0x5c;
const CLOSE_BRACKET = 0x5d;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
function skipSpace(text, from) {
    let at = from;
    for (let code = text.charCodeAt(at); code === 0x20 || code === 0x0a || code === 0x0d || code === 0x09;) {
        code = text.charCodeAt(++at);
    }
    return at;
}
function skipString(text, start) {
    for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
        let before = end - 1;
        while (text.charCodeAt(before) === BACKSLASH)
            before--;
        if ((end - before) % 2 === 1)
            return end + 1;
    }
    return text.length;
}
function stringBetween(text, start, end) {
    const inner = text.slice(start + 1, end - 1);
    return inner.includes('\\') ? JSON.parse(text.slice(start, end)) : inner;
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

/***/ 25765:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: function() { return /* binding */ MAX_VALUES; },
/* harmony export */   lr: function() { return /* binding */ MAX_DEPTH; },
/* harmony export */   xP: function() { return /* binding */ measure; }
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28393);

const MAX_DEPTH = 1024;
const MAX_VALUES = 5_000_000;
const JUMP_DEPTH = 3;
const SHORTEST_JUMP = 64;
function measure(text) {
    const starts = [];
    const ends = [];
    const openJumps = new Int32Array(JUMP_DEPTH + 1);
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
            if (depth <= JUMP_DEPTH) {
                openJumps[depth] = starts.push(at) - 1;
                ends.push(at);
            }
            const isEmpty = text.charCodeAt((0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at + 1)) === code + 2;
            if (!isEmpty && ++values > MAX_VALUES)
                return { exceeds: 'values', offset: at };
        }
        else if ((code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACE */ .rc || code === _characters_js__WEBPACK_IMPORTED_MODULE_0__/* .CLOSE_BRACKET */ .wt) && depth > 0) {
            const jump = openJumps[depth--];
            if (jump === undefined)
                continue;
            ends[jump] = at + 1;
            if (at - (starts[jump] ?? at) < SHORTEST_JUMP) {
                starts.pop();
                ends.pop();
            }
        }
    }
    return { members, jumps: { starts, ends } };
}


/***/ }),

/***/ 98803:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PH: function() { return /* binding */ TOO_LARGE; },
  qF: function() { return /* binding */ parseJson; },
  lk: function() { return /* binding */ parseJsonText; }
});

// EXTERNAL MODULE: ./.compiled/model/snapshot.js
var snapshot = __webpack_require__(16738);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/json/decode.js
var decode = __webpack_require__(87967);
// EXTERNAL MODULE: ./.compiled/json/limits.js
var limits = __webpack_require__(25765);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var pointer = __webpack_require__(54876);
// EXTERNAL MODULE: ./.compiled/json/positions.js
var json_positions = __webpack_require__(6897);
// EXTERNAL MODULE: ./.compiled/json/scan.js
var scan = __webpack_require__(99832);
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

/***/ 6897:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GN: function() { return /* binding */ positionsAt; },
/* harmony export */   x5: function() { return /* binding */ locate; }
/* harmony export */ });
/* unused harmony exports findExtents, skipValue */
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81651);
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28393);
/* harmony import */ var _pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54876);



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
    const jump = (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_2__/* .countBelow */ .B)(jumps?.starts ?? [], start);
    if (jumps?.starts[jump] === start)
        return jumps.ends[jump] ?? start;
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

/***/ 99832:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: function() { return /* binding */ scan; }
/* harmony export */ });
/* harmony import */ var _characters_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28393);

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const WORD = /true|false|null/y;
const PLAIN_RUN = /[^"\\\u0000-\u001f]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4})/y;
function scan(text, visitor = {}) {
    const path = [];
    let at = 0;
    let expected = 'end';
    function fail(what) {
        expected = what;
        return false;
    }
    function take(pattern) {
        pattern.lastIndex = at;
        if (!pattern.test(text))
            return false;
        at = pattern.lastIndex;
        return true;
    }
    function punctuation(mark) {
        at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
        if (text[at] !== mark)
            return false;
        at++;
        return true;
    }
    function string() {
        at++;
        do
            take(PLAIN_RUN);
        while (take(ESCAPE));
        if (text[at] === '\\')
            return fail('escape');
        if (text[at] !== '"')
            return fail(at < text.length ? 'no-control' : 'closing-quote');
        at++;
        return true;
    }
    function object() {
        if (punctuation('}'))
            return true;
        const names = new Set();
        do {
            at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
            const start = at;
            if (text[at] !== '"')
                return fail('name');
            if (!string())
                return false;
            const name = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .stringBetween */ .eo)(text, start, (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipString */ .t9)(text, start));
            path.push(name);
            if (names.has(name))
                visitor.repeatedMember?.(path, start);
            names.add(name);
            if (!punctuation(':'))
                return fail('colon');
            if (!value())
                return false;
            path.pop();
        } while (punctuation(','));
        return punctuation('}') || fail('comma');
    }
    function array() {
        if (punctuation(']'))
            return true;
        let index = 0;
        do {
            path.push(index++);
            if (!value())
                return false;
            path.pop();
        } while (punctuation(','));
        return punctuation(']') || fail('comma');
    }
    function value() {
        if (punctuation('{'))
            return object();
        if (punctuation('['))
            return array();
        if (text[at] === '"')
            return string();
        const start = at;
        if (!take(NUMBER))
            return take(WORD) || fail('value');
        visitor.number?.(text.slice(start, at), start);
        return true;
    }
    if (!value())
        return { offset: at, expected };
    at = (0,_characters_js__WEBPACK_IMPORTED_MODULE_0__/* .skipSpace */ .AN)(text, at);
    return at < text.length ? { offset: at, expected: 'end' } : null;
}


/***/ })

};
;