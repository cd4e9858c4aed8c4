"use strict";
exports.id = 1836;
exports.ids = [1836];
exports.modules = {

/***/ 67531:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b6: function() { return /* binding */ aligned; },
/* harmony export */   g$: function() { return /* binding */ printable; },
/* harmony export */   gu: function() { return /* binding */ indented; },
/* harmony export */   uo: function() { return /* binding */ capped; }
/* harmony export */ });
/* harmony import */ var _render_plain_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62207);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);


const LONGEST_LINE = 20_000;
function printable(lines) {
    return lines.map((line) => `${(0,_render_plain_js__WEBPACK_IMPORTED_MODULE_1__/* .plainText */ .wh)((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .safeText */ .Hk)(line, LONGEST_LINE))}\n`).join('');
}
function capped(lines, most) {
    return lines.length <= most ? [...lines] : [...lines.slice(0, most), `… and ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .grouped */ .zD)(lines.length - most)} more`];
}
const indented = (lines) => lines.map((line) => line && `  ${line}`);
function aligned(rows, textColumns = Infinity) {
    const widths = [];
    for (const row of rows)
        for (const [at, cell] of row.entries())
            widths[at] = Math.max(widths[at] ?? 0, cell.length);
    const padded = (cell, at) => at < textColumns ? cell.padEnd(widths[at] ?? 0) : cell.padStart(widths[at] ?? 0);
    return rows.map((row) => row.map(padded).join('  ').trimEnd());
}


/***/ }),

/***/ 80044:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ nameMeant; },
/* harmony export */   U: function() { return /* binding */ unknownName; }
/* harmony export */ });
/* harmony import */ var _model_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93957);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47446);



function nameMeant(word, names) {
    const known = [...names];
    const wanted = word.toLowerCase();
    const tail = known.find((name) => /^[:/]$/.test(name.at(-word.length - 1) ?? '') && name.toLowerCase().endsWith(wanted));
    const near = tail ?? new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester().nearest(word, known);
    return near ?? (word.length > 2 ? known.find((name) => name.toLowerCase().includes(wanted)) : undefined);
}
function unknownName(noun, word, names, paths, namesByTitle = new Map()) {
    const guess = namesByTitle.get(word) ??
        nameMeant(word, names) ??
        namesByTitle.get(new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester().nearest(word, namesByTitle.keys()) ?? '');
    const remedy = guess
        ? `Did you mean ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(guess)}?`
        : `\`evidence-check show ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .shellWord */ .r7)(paths[0] ?? '')}\` lists them.`;
    const where = (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(paths.map((path) => (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)), 'or', 3);
    return new _model_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .CannotRun */ .z(`There is no ${noun} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(word)} in ${where}. ${remedy}`);
}


/***/ }),

/***/ 71025:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: function() { return /* binding */ run; }
});

// EXTERNAL MODULE: ./.compiled/check/rules.js + 1 modules
var rules = __webpack_require__(19290);
// EXTERNAL MODULE: ./.compiled/model/errors.js
var errors = __webpack_require__(93957);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/authoring/lines.js
var lines = __webpack_require__(67531);
// EXTERNAL MODULE: ./.compiled/authoring/unknown-name.js
var unknown_name = __webpack_require__(80044);
;// CONCATENATED MODULE: ./.compiled/authoring/explain.js





function listRules() {
    const rows = Object.entries(rules/* RULES */.y0).map(([name, { level, summary }]) => [name, level, summary]);
    return [...(0,lines/* aligned */.b6)(rows), '', "`evidence-check explain RULE` gives a rule's reason, an example and the remedy."];
}
function explainRule(name) {
    const rule = Object.hasOwn(rules/* RULES */.y0, name) ? rules/* RULES */.y0[name] : undefined;
    if (!rule) {
        const guess = (0,unknown_name/* nameMeant */.F)(name, Object.keys(rules/* RULES */.y0));
        const remedy = guess ? `Did you mean "${guess}"?` : '`evidence-check explain` lists them.';
        throw new errors/* CannotRun */.z(`There is no rule ${(0,phrases/* quote */.hD)(name)}. ${remedy}`);
    }
    return [
        `${name}: ${rule.level}${rule.fixed ? ', which no setting lowers' : ''}`,
        rule.summary,
        '',
        ...(0,lines/* aligned */.b6)([
            ['Reason:', rule.reason],
            ['Example:', rule.example],
            ['Remedy:', rule.remedy],
        ]),
    ];
}

;// CONCATENATED MODULE: ./.compiled/cli/commands/explain.js

const run = async ({ operands: [name] }, terminal) => {
    terminal.print(`${(name === undefined ? listRules() : explainRule(name)).join('\n')}\n`);
    return 0;
};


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