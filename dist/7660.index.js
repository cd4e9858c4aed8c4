"use strict";
exports.id = 7660;
exports.ids = [7660];
exports.modules = {

/***/ 41043:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: function() { return /* binding */ deriveId; },
/* harmony export */   u: function() { return /* binding */ distinctSorted; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5247);

function deriveId(finding) {
    const evidence = finding.anchors.length > 0
        ? finding.anchors.map((anchor) => anchor.hash)
        : finding.missing_information.map((missing) => missing.field);
    const basis = { evidence: distinctSorted(evidence), occurrence: finding.occurrence ?? 0, rule_id: finding.rule_id };
    const digest = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify(basis));
    return `F-${digest.slice('sha256:'.length).slice(0, 16)}`;
}
function distinctSorted(texts) {
    return [...new Set(texts)].sort();
}


/***/ }),

/***/ 92678:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SL: function() { return /* binding */ repeatProblems; },
/* harmony export */   Zt: function() { return /* binding */ otherVersion; },
/* harmony export */   _e: function() { return /* binding */ credentialProblems; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(62634);
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12160);
/* harmony import */ var _json_strings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11739);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31980);
/* harmony import */ var _text_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38242);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32682);






const OWN_WORD = /^(?:F-[0-9a-f]{16}|sha256:[0-9a-f]{64}|DETERMINISTIC_CHECKER)$/;
function credentialProblems(value) {
    return (0,_json_strings_js__WEBPACK_IMPORTED_MODULE_3__/* .findInStrings */ .d)(value, (text) => (OWN_WORD.test(text) ? null : (0,_text_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .findCredential */ .L)(text))).map(({ found, ...place }) => ({
        rule: 'findings/credential',
        message: `This text has the shape of ${found}. Describe the secret without its value, and revoke it if it is real.`,
        ...place,
    }));
}
function otherVersion(value, family) {
    const declared = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_4__/* .isObject */ .Gv)(value) ? value.schema : null;
    const supported = `${family}/1`;
    if (typeof declared !== 'string' || !declared.startsWith(`${family}/`) || declared === supported)
        return null;
    const remedy = 'Write it in that version, or upgrade Evidence Check.';
    return (0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .unsupportedVersion */ .s7)('/schema', (0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(declared), `"${supported}"`, remedy);
}
function repeatProblems(names, pointer, member, noun) {
    return (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_5__/* .repeatsAmong */ .R)(names, (name) => name).map(({ key, index, first }) => {
        const message = `The ${noun} ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(key)} is already declared at ${pointer}/${first}. Give this one another ${member}, or remove it.`;
        return { rule: 'reference/duplicate', message, pointer: `${pointer}/${index}/${member}` };
    });
}


/***/ }),

/***/ 69545:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IU: function() { return /* binding */ repeatedRules; },
/* harmony export */   sF: function() { return /* binding */ unknownRules; },
/* harmony export */   sP: function() { return /* binding */ rulesById; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56916);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(47446);
/* harmony import */ var _own_bytes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92678);




const MOST_NAMED = 8;
const indexOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)(({ rules }) => {
    const byId = new Map(rules.toReversed().map((rule) => [rule.id, rule]));
    const needsByRule = new Map([...byId].map(([id, rule]) => [id, new Set(rule.needs)]));
    return { ids: rules.map((rule) => rule.id), byId, needsByRule };
});
function rulesById(taxonomy) {
    return taxonomy ? indexOf(taxonomy).byId : new Map();
}
function repeatedRules(taxonomy, pointer) {
    const ids = taxonomy.rules.map((rule) => rule.id);
    return (0,_own_bytes_js__WEBPACK_IMPORTED_MODULE_2__/* .repeatProblems */ .SL)(ids, `${pointer}/rules`, 'id', 'rule');
}
function unknownRules(entries, taxonomy) {
    const { ids, needsByRule } = indexOf(taxonomy);
    const suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_1__.Suggester();
    const problems = [];
    for (const { finding, pointer } of entries) {
        const tell = (member, part, message) => {
            const identity = finding.finding_id;
            const fault = { item: identity, part };
            problems.push({ rule: 'findings/unknown-rule', message, pointer: `${pointer}/${member}`, identity, fault });
        };
        const { rule_id: id, taxonomy_version: version } = finding;
        if (version !== taxonomy.version) {
            const message = `The finding has taxonomy_version ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(version)}, and the taxonomy is version ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(taxonomy.version)}. Check the finding against that version, and write it here.`;
            tell('taxonomy_version', `taxonomy_version ${version}`, message);
        }
        const needs = needsByRule.get(id);
        if (needs === undefined) {
            const remedy = suggester.didYouMean(id, ids) || offer(ids, 'the taxonomy');
            tell('rule_id', 'rule_id', `The taxonomy has no rule ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)}.${remedy}`);
            continue;
        }
        for (const [index, { field }] of finding.missing_information.entries()) {
            if (needs.has(field))
                continue;
            const remedy = suggester.didYouMean(field, needs) || offer(needs, 'the "needs" of the rule');
            const message = `The rule ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} does not need ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(field)}.${remedy}`;
            tell(`missing_information/${index}/field`, `field ${field}`, message);
        }
    }
    return problems;
}
function offer(known, where) {
    const named = [];
    for (const name of known) {
        if (named.push((0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(name)) > MOST_NAMED)
            return ` Use one from ${where}, or add it there.`;
    }
    return named.length === 0 ? ` Add it to ${where}.` : ` Use ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .listed */ .KE)(named, 'or')}, or add it to ${where}.`;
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

/***/ 36214:
/***/ (function(__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = ({ value: true });
// https://mathiasbynens.be/notes/javascript-encoding
// https://github.com/bestiejs/punycode.js - punycode.ucs2.decode
function ucs2length(str) {
    const len = str.length;
    let length = 0;
    let pos = 0;
    let value;
    while (pos < len) {
        length++;
        value = str.charCodeAt(pos++);
        if (value >= 0xd800 && value <= 0xdbff && pos < len) {
            // high surrogate, and there is a next character
            value = str.charCodeAt(pos);
            if ((value & 0xfc00) === 0xdc00)
                pos++; // low surrogate
        }
    }
    return length;
}
exports.A = ucs2length;
ucs2length.code = 'require("ajv/dist/runtime/ucs2length").default';
//# sourceMappingURL=ucs2length.js.map

/***/ }),

/***/ 48718:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.F = validate10;
const schema11 = {"additionalProperties":false,"title":"Evidence Check findings","if":{"properties":{"findings":{"items":{"not":{"type":"object","required":["origin"],"properties":{"origin":{"const":"MODEL"}}}}}}},"else":{"properties":{"generated_by":{"required":["model"],"properties":{"model":{"type":"string"}}}}},"type":"object","required":["schema","generated_by","taxonomy","findings"],"properties":{"$schema":{"type":["string","null"]},"schema":{"const":"evidence-check.findings/1","type":"string"},"generated_by":{"additionalProperties":false,"type":"object","required":["agent","version"],"properties":{"agent":{"minLength":1,"type":"string"},"version":{"minLength":1,"type":"string"},"model":{"minLength":1,"type":["string","null"]},"protocol":{"minLength":1,"type":["string","null"]}}},"source":{"additionalProperties":false,"type":["object","null"],"required":["revision"],"properties":{"revision":{"pattern":"^[0-9a-fA-F]{7,64}$","title":"a commit id of 7 to 64 hex digits","type":"string"}}},"taxonomy":{"type":["string","object"],"allOf":[{"if":{"type":"string"},"then":{"minLength":1,"type":"string"}},{"if":{"type":"object"},"then":{"additionalProperties":false,"type":"object","required":["version","rules"],"properties":{"schema":{"enum":["evidence-check.taxonomy/1",null]},"$schema":{"type":["string","null"]},"version":{"minLength":1,"type":"string"},"rules":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","version","title"],"properties":{"id":{"minLength":1,"type":"string"},"version":{"minLength":1,"type":"string"},"title":{"minLength":1,"type":"string"},"description":{"type":["string","null"]},"needs":{"type":["array","null"],"items":{"pattern":"^[a-z0-9][a-z0-9._-]*$","title":"a lower-case slug such as split-unit","type":"string"}}}}}}}}]},"sources":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["name","path"],"properties":{"name":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"}}}},"findings":{"type":"array","items":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["status"],"properties":{"status":{"enum":["DETECTED","NOT_APPLICABLE"]}}},"then":{"properties":{"anchors":{"minItems":1}}}},{"if":{"type":"object","required":["status"],"properties":{"status":{"enum":["INSUFFICIENT_EVIDENCE"]}}},"then":{"properties":{"missing_information":{"minItems":1}}}}],"type":"object","required":["finding_id","rule_id","taxonomy_version","severity","status","anchors","origin","rationale","repair","verification","missing_information"],"properties":{"finding_id":{"pattern":"^F-[0-9a-f]{16}$","title":"\"F-\" and 16 lower-case hex digits","type":"string"},"rule_id":{"minLength":1,"type":"string"},"taxonomy_version":{"minLength":1,"type":"string"},"severity":{"enum":["LOW","MEDIUM","HIGH","CRITICAL"]},"status":{"enum":["DETECTED","INSUFFICIENT_EVIDENCE","NOT_APPLICABLE"]},"anchors":{"type":"array","items":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code","text","artifact"]}},"allOf":[{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["code"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","path","start_line","end_line","hash"],"properties":{"kind":{"const":"code","type":"string"},"path":{"minLength":1,"type":"string"},"start_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"end_line":{"minimum":1,"maximum":9007199254740991,"type":"integer"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["text"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","source","start","end","hash"],"properties":{"kind":{"const":"text","type":"string"},"source":{"minLength":1,"type":"string"},"start":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"end":{"minimum":0,"maximum":9007199254740991,"type":"integer"},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}}},{"if":{"type":"object","required":["kind"],"properties":{"kind":{"enum":["artifact"]}}},"then":{"additionalProperties":false,"type":"object","required":["kind","path","hash"],"properties":{"kind":{"const":"artifact","type":"string"},"path":{"minLength":1,"type":"string"},"pointer":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"an RFC 6901 pointer such as /folds/0/auc","type":["string","null"]},"row":{"type":["integer","object","null"],"allOf":[{"if":{"type":"integer"},"then":{"minimum":1,"maximum":9007199254740991,"type":"integer"}},{"if":{"type":"object"},"then":{"additionalProperties":false,"type":"object","required":["column","equals"],"properties":{"column":{"type":"string"},"equals":{"type":["string","number","boolean"]}}}}]},"column":{"type":["string","null"]},"delimiter":{"pattern":"^[^\"\\r\\n]$","title":"one character, not a quote or a line break","type":["string","null"]},"header_row":{"minimum":1,"maximum":9007199254740991,"type":["integer","null"]},"hash":{"pattern":"^sha256:[0-9a-f]{64}$","title":"\"sha256:\" and 64 lower-case hex digits","type":"string"}}}}]}},"origin":{"enum":["DETERMINISTIC_CHECKER","MODEL","HUMAN_KEY","EXTERNAL_VALIDATOR"]},"rationale":{"minLength":1,"maxLength":2000,"type":"string"},"repair":{"minLength":1,"maxLength":2000,"type":"string"},"verification":{"additionalProperties":false,"type":"object","required":["kind","step"],"properties":{"kind":{"enum":["COMMAND","MANUAL"]},"step":{"minLength":1,"type":"string"}}},"missing_information":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["field","description"],"properties":{"field":{"minLength":1,"type":"string"},"description":{"minLength":1,"type":"string"}}}},"occurrence":{"minimum":0,"maximum":9007199254740991,"type":["integer","null"]}}}}}};
const func2 = (__webpack_require__(36214)/* ["default"] */ .A);
const func13 = Object.prototype.hasOwnProperty;
const pattern0 = new RegExp("^[0-9a-fA-F]{7,64}$", "u");
const pattern1 = new RegExp("^[a-z0-9][a-z0-9._-]*$", "u");
const pattern2 = new RegExp("^F-[0-9a-f]{16}$", "u");
const pattern3 = new RegExp("^sha256:[0-9a-f]{64}$", "u");
const pattern5 = new RegExp("^(?![\\s\\S]*~(?![01]))(?:/|$)", "u");
const pattern6 = new RegExp("^[^\"\\r\\n]$", "u");

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs1 = errors;
let valid0 = true;
const _errs2 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.findings !== undefined){
let data0 = data.findings;
if(Array.isArray(data0)){
var valid2 = true;
const len0 = data0.length;
for(let i0=0; i0<len0; i0++){
let data1 = data0[i0];
const _errs4 = errors;
const _errs5 = errors;
const _errs6 = errors;
if(errors === _errs6){
if(data1 && typeof data1 == "object" && !Array.isArray(data1)){
let missing0;
if((data1.origin === undefined) && (missing0 = "origin")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data1.origin !== undefined){
if("MODEL" !== data1.origin){
const err1 = {};
vErrors = keep(vErrors, err1);
errors++;
}
}
}
}
else {
const err2 = {};
vErrors = keep(vErrors, err2);
errors++;
}
}
var valid3 = _errs6 === errors;
if(valid3){
const err3 = {};
vErrors = keep(vErrors, err3);
errors++;
}
else {
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
}
var valid2 = _errs4 === errors;
if(!valid2){
break;
}
}
}
}
}
var _valid0 = _errs2 === errors;
errors = _errs1;
if(vErrors !== null){
if(_errs1){
vErrors.length = _errs1;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs9 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.generated_by !== undefined){
let data3 = data.generated_by;
if(data3 && typeof data3 == "object" && !Array.isArray(data3)){
if(data3.model === undefined){
const err4 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "model"},parentSchema:schema11.else.properties.generated_by,data:data3};
vErrors = keep(vErrors, err4);
errors++;
}
if(data3.model !== undefined){
let data4 = data3.model;
if(typeof data4 !== "string"){
const err5 = {instancePath:instancePath+"/generated_by/model",keyword:"type",params:{type: "string"},parentSchema:schema11.else.properties.generated_by.properties.model,data:data4};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
}
}
var _valid0 = _errs9 === errors;
valid0 = _valid0;
}
if(!valid0){
const err6 = {instancePath,keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11,data};
vErrors = keep(vErrors, err6);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema === undefined){
const err7 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema11,data};
vErrors = keep(vErrors, err7);
errors++;
}
if(data.generated_by === undefined){
const err8 = {instancePath,keyword:"required",params:{missingProperty: "generated_by"},parentSchema:schema11,data};
vErrors = keep(vErrors, err8);
errors++;
}
if(data.taxonomy === undefined){
const err9 = {instancePath,keyword:"required",params:{missingProperty: "taxonomy"},parentSchema:schema11,data};
vErrors = keep(vErrors, err9);
errors++;
}
if(data.findings === undefined){
const err10 = {instancePath,keyword:"required",params:{missingProperty: "findings"},parentSchema:schema11,data};
vErrors = keep(vErrors, err10);
errors++;
}
for(const key0 in data){
if(!(((((((key0 === "$schema") || (key0 === "schema")) || (key0 === "generated_by")) || (key0 === "source")) || (key0 === "taxonomy")) || (key0 === "sources")) || (key0 === "findings"))){
const err11 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11,data};
vErrors = keep(vErrors, err11);
errors++;
}
}
if(data.$schema !== undefined){
let data5 = data.$schema;
if((typeof data5 !== "string") && (data5 !== null)){
const err12 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema11.properties.$schema.type},parentSchema:schema11.properties.$schema,data:data5};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data.schema !== undefined){
let data6 = data.schema;
if(typeof data6 !== "string"){
const err13 = {instancePath:instancePath+"/schema",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.schema,data:data6};
vErrors = keep(vErrors, err13);
errors++;
}
if("evidence-check.findings/1" !== data6){
const err14 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "evidence-check.findings/1"},parentSchema:schema11.properties.schema,data:data6};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data.generated_by !== undefined){
let data7 = data.generated_by;
if(data7 && typeof data7 == "object" && !Array.isArray(data7)){
if(data7.agent === undefined){
const err15 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "agent"},parentSchema:schema11.properties.generated_by,data:data7};
vErrors = keep(vErrors, err15);
errors++;
}
if(data7.version === undefined){
const err16 = {instancePath:instancePath+"/generated_by",keyword:"required",params:{missingProperty: "version"},parentSchema:schema11.properties.generated_by,data:data7};
vErrors = keep(vErrors, err16);
errors++;
}
for(const key1 in data7){
if(!((((key1 === "agent") || (key1 === "version")) || (key1 === "model")) || (key1 === "protocol"))){
const err17 = {instancePath:instancePath+"/generated_by",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.properties.generated_by,data:data7};
vErrors = keep(vErrors, err17);
errors++;
}
}
if(data7.agent !== undefined){
let data8 = data7.agent;
if(typeof data8 === "string"){
if(func2(data8) < 1){
const err18 = {instancePath:instancePath+"/generated_by/agent",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.generated_by.properties.agent,data:data8};
vErrors = keep(vErrors, err18);
errors++;
}
}
else {
const err19 = {instancePath:instancePath+"/generated_by/agent",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.generated_by.properties.agent,data:data8};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data7.version !== undefined){
let data9 = data7.version;
if(typeof data9 === "string"){
if(func2(data9) < 1){
const err20 = {instancePath:instancePath+"/generated_by/version",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.generated_by.properties.version,data:data9};
vErrors = keep(vErrors, err20);
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/generated_by/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.generated_by.properties.version,data:data9};
vErrors = keep(vErrors, err21);
errors++;
}
}
if(data7.model !== undefined){
let data10 = data7.model;
if((typeof data10 !== "string") && (data10 !== null)){
const err22 = {instancePath:instancePath+"/generated_by/model",keyword:"type",params:{type: schema11.properties.generated_by.properties.model.type},parentSchema:schema11.properties.generated_by.properties.model,data:data10};
vErrors = keep(vErrors, err22);
errors++;
}
if(typeof data10 === "string"){
if(func2(data10) < 1){
const err23 = {instancePath:instancePath+"/generated_by/model",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.generated_by.properties.model,data:data10};
vErrors = keep(vErrors, err23);
errors++;
}
}
}
if(data7.protocol !== undefined){
let data11 = data7.protocol;
if((typeof data11 !== "string") && (data11 !== null)){
const err24 = {instancePath:instancePath+"/generated_by/protocol",keyword:"type",params:{type: schema11.properties.generated_by.properties.protocol.type},parentSchema:schema11.properties.generated_by.properties.protocol,data:data11};
vErrors = keep(vErrors, err24);
errors++;
}
if(typeof data11 === "string"){
if(func2(data11) < 1){
const err25 = {instancePath:instancePath+"/generated_by/protocol",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.generated_by.properties.protocol,data:data11};
vErrors = keep(vErrors, err25);
errors++;
}
}
}
}
else {
const err26 = {instancePath:instancePath+"/generated_by",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.generated_by,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
if(data.source !== undefined){
let data12 = data.source;
if((!(data12 && typeof data12 == "object" && !Array.isArray(data12))) && (data12 !== null)){
const err27 = {instancePath:instancePath+"/source",keyword:"type",params:{type: schema11.properties.source.type},parentSchema:schema11.properties.source,data:data12};
vErrors = keep(vErrors, err27);
errors++;
}
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.revision === undefined){
const err28 = {instancePath:instancePath+"/source",keyword:"required",params:{missingProperty: "revision"},parentSchema:schema11.properties.source,data:data12};
vErrors = keep(vErrors, err28);
errors++;
}
for(const key2 in data12){
if(!(key2 === "revision")){
const err29 = {instancePath:instancePath+"/source",keyword:"additionalProperties",params:{additionalProperty: key2},parentSchema:schema11.properties.source,data:data12};
vErrors = keep(vErrors, err29);
errors++;
}
}
if(data12.revision !== undefined){
let data13 = data12.revision;
if(typeof data13 === "string"){
if(!pattern0.test(data13)){
const err30 = {instancePath:instancePath+"/source/revision",keyword:"pattern",params:{pattern: "^[0-9a-fA-F]{7,64}$"},parentSchema:schema11.properties.source.properties.revision,data:data13};
vErrors = keep(vErrors, err30);
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/source/revision",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.source.properties.revision,data:data13};
vErrors = keep(vErrors, err31);
errors++;
}
}
}
}
if(data.taxonomy !== undefined){
let data14 = data.taxonomy;
if((typeof data14 !== "string") && (!(data14 && typeof data14 == "object" && !Array.isArray(data14)))){
const err32 = {instancePath:instancePath+"/taxonomy",keyword:"type",params:{type: schema11.properties.taxonomy.type},parentSchema:schema11.properties.taxonomy,data:data14};
vErrors = keep(vErrors, err32);
errors++;
}
const _errs37 = errors;
let valid11 = true;
const _errs38 = errors;
if(typeof data14 !== "string"){
const err33 = {};
vErrors = keep(vErrors, err33);
errors++;
}
var _valid1 = _errs38 === errors;
errors = _errs37;
if(vErrors !== null){
if(_errs37){
vErrors.length = _errs37;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs40 = errors;
if(typeof data14 === "string"){
if(func2(data14) < 1){
const err34 = {instancePath:instancePath+"/taxonomy",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[0].then,data:data14};
vErrors = keep(vErrors, err34);
errors++;
}
}
else {
const err35 = {instancePath:instancePath+"/taxonomy",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[0].then,data:data14};
vErrors = keep(vErrors, err35);
errors++;
}
var _valid1 = _errs40 === errors;
valid11 = _valid1;
}
if(!valid11){
const err36 = {instancePath:instancePath+"/taxonomy",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.taxonomy.allOf[0],data:data14};
vErrors = keep(vErrors, err36);
errors++;
}
const _errs43 = errors;
let valid12 = true;
const _errs44 = errors;
if(!(data14 && typeof data14 == "object" && !Array.isArray(data14))){
const err37 = {};
vErrors = keep(vErrors, err37);
errors++;
}
var _valid2 = _errs44 === errors;
errors = _errs43;
if(vErrors !== null){
if(_errs43){
vErrors.length = _errs43;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs46 = errors;
if(data14 && typeof data14 == "object" && !Array.isArray(data14)){
if(data14.version === undefined){
const err38 = {instancePath:instancePath+"/taxonomy",keyword:"required",params:{missingProperty: "version"},parentSchema:schema11.properties.taxonomy.allOf[1].then,data:data14};
vErrors = keep(vErrors, err38);
errors++;
}
if(data14.rules === undefined){
const err39 = {instancePath:instancePath+"/taxonomy",keyword:"required",params:{missingProperty: "rules"},parentSchema:schema11.properties.taxonomy.allOf[1].then,data:data14};
vErrors = keep(vErrors, err39);
errors++;
}
for(const key3 in data14){
if(!((((key3 === "schema") || (key3 === "$schema")) || (key3 === "version")) || (key3 === "rules"))){
const err40 = {instancePath:instancePath+"/taxonomy",keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.properties.taxonomy.allOf[1].then,data:data14};
vErrors = keep(vErrors, err40);
errors++;
}
}
if(data14.schema !== undefined){
let data15 = data14.schema;
if(!((data15 === "evidence-check.taxonomy/1") || (data15 === null))){
const err41 = {instancePath:instancePath+"/taxonomy/schema",keyword:"enum",params:{allowedValues: schema11.properties.taxonomy.allOf[1].then.properties.schema.enum},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.schema,data:data15};
vErrors = keep(vErrors, err41);
errors++;
}
}
if(data14.$schema !== undefined){
let data16 = data14.$schema;
if((typeof data16 !== "string") && (data16 !== null)){
const err42 = {instancePath:instancePath+"/taxonomy/$schema",keyword:"type",params:{type: schema11.properties.taxonomy.allOf[1].then.properties.$schema.type},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.$schema,data:data16};
vErrors = keep(vErrors, err42);
errors++;
}
}
if(data14.version !== undefined){
let data17 = data14.version;
if(typeof data17 === "string"){
if(func2(data17) < 1){
const err43 = {instancePath:instancePath+"/taxonomy/version",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.version,data:data17};
vErrors = keep(vErrors, err43);
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/taxonomy/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.version,data:data17};
vErrors = keep(vErrors, err44);
errors++;
}
}
if(data14.rules !== undefined){
let data18 = data14.rules;
if(Array.isArray(data18)){
const len1 = data18.length;
for(let i1=0; i1<len1; i1++){
let data19 = data18[i1];
if(data19 && typeof data19 == "object" && !Array.isArray(data19)){
if(data19.id === undefined){
const err45 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err45);
errors++;
}
if(data19.version === undefined){
const err46 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"required",params:{missingProperty: "version"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err46);
errors++;
}
if(data19.title === undefined){
const err47 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"required",params:{missingProperty: "title"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err47);
errors++;
}
for(const key4 in data19){
if(!(((((key4 === "id") || (key4 === "version")) || (key4 === "title")) || (key4 === "description")) || (key4 === "needs"))){
const err48 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"additionalProperties",params:{additionalProperty: key4},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err48);
errors++;
}
}
if(data19.id !== undefined){
let data20 = data19.id;
if(typeof data20 === "string"){
if(func2(data20) < 1){
const err49 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/id",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.id,data:data20};
vErrors = keep(vErrors, err49);
errors++;
}
}
else {
const err50 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.id,data:data20};
vErrors = keep(vErrors, err50);
errors++;
}
}
if(data19.version !== undefined){
let data21 = data19.version;
if(typeof data21 === "string"){
if(func2(data21) < 1){
const err51 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/version",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.version,data:data21};
vErrors = keep(vErrors, err51);
errors++;
}
}
else {
const err52 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.version,data:data21};
vErrors = keep(vErrors, err52);
errors++;
}
}
if(data19.title !== undefined){
let data22 = data19.title;
if(typeof data22 === "string"){
if(func2(data22) < 1){
const err53 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.title,data:data22};
vErrors = keep(vErrors, err53);
errors++;
}
}
else {
const err54 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.title,data:data22};
vErrors = keep(vErrors, err54);
errors++;
}
}
if(data19.description !== undefined){
let data23 = data19.description;
if((typeof data23 !== "string") && (data23 !== null)){
const err55 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/description",keyword:"type",params:{type: schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.description.type},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.description,data:data23};
vErrors = keep(vErrors, err55);
errors++;
}
}
if(data19.needs !== undefined){
let data24 = data19.needs;
if((!(Array.isArray(data24))) && (data24 !== null)){
const err56 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/needs",keyword:"type",params:{type: schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.needs.type},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.needs,data:data24};
vErrors = keep(vErrors, err56);
errors++;
}
if(Array.isArray(data24)){
const len2 = data24.length;
for(let i2=0; i2<len2; i2++){
let data25 = data24[i2];
if(typeof data25 === "string"){
if(!pattern1.test(data25)){
const err57 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/needs/" + i2,keyword:"pattern",params:{pattern: "^[a-z0-9][a-z0-9._-]*$"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.needs.items,data:data25};
vErrors = keep(vErrors, err57);
errors++;
}
}
else {
const err58 = {instancePath:instancePath+"/taxonomy/rules/" + i1+"/needs/" + i2,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items.properties.needs.items,data:data25};
vErrors = keep(vErrors, err58);
errors++;
}
}
}
}
}
else {
const err59 = {instancePath:instancePath+"/taxonomy/rules/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules.items,data:data19};
vErrors = keep(vErrors, err59);
errors++;
}
}
}
else {
const err60 = {instancePath:instancePath+"/taxonomy/rules",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.taxonomy.allOf[1].then.properties.rules,data:data18};
vErrors = keep(vErrors, err60);
errors++;
}
}
}
else {
const err61 = {instancePath:instancePath+"/taxonomy",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.taxonomy.allOf[1].then,data:data14};
vErrors = keep(vErrors, err61);
errors++;
}
var _valid2 = _errs46 === errors;
valid12 = _valid2;
}
if(!valid12){
const err62 = {instancePath:instancePath+"/taxonomy",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.taxonomy.allOf[1],data:data14};
vErrors = keep(vErrors, err62);
errors++;
}
}
if(data.sources !== undefined){
let data26 = data.sources;
if((!(Array.isArray(data26))) && (data26 !== null)){
const err63 = {instancePath:instancePath+"/sources",keyword:"type",params:{type: schema11.properties.sources.type},parentSchema:schema11.properties.sources,data:data26};
vErrors = keep(vErrors, err63);
errors++;
}
if(Array.isArray(data26)){
const len3 = data26.length;
for(let i3=0; i3<len3; i3++){
let data27 = data26[i3];
if(data27 && typeof data27 == "object" && !Array.isArray(data27)){
if(data27.name === undefined){
const err64 = {instancePath:instancePath+"/sources/" + i3,keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.sources.items,data:data27};
vErrors = keep(vErrors, err64);
errors++;
}
if(data27.path === undefined){
const err65 = {instancePath:instancePath+"/sources/" + i3,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.sources.items,data:data27};
vErrors = keep(vErrors, err65);
errors++;
}
for(const key5 in data27){
if(!((key5 === "name") || (key5 === "path"))){
const err66 = {instancePath:instancePath+"/sources/" + i3,keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema11.properties.sources.items,data:data27};
vErrors = keep(vErrors, err66);
errors++;
}
}
if(data27.name !== undefined){
let data28 = data27.name;
if(typeof data28 === "string"){
if(func2(data28) < 1){
const err67 = {instancePath:instancePath+"/sources/" + i3+"/name",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.name,data:data28};
vErrors = keep(vErrors, err67);
errors++;
}
}
else {
const err68 = {instancePath:instancePath+"/sources/" + i3+"/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.name,data:data28};
vErrors = keep(vErrors, err68);
errors++;
}
}
if(data27.path !== undefined){
let data29 = data27.path;
if(typeof data29 === "string"){
if(func2(data29) < 1){
const err69 = {instancePath:instancePath+"/sources/" + i3+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.path,data:data29};
vErrors = keep(vErrors, err69);
errors++;
}
}
else {
const err70 = {instancePath:instancePath+"/sources/" + i3+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.path,data:data29};
vErrors = keep(vErrors, err70);
errors++;
}
}
}
else {
const err71 = {instancePath:instancePath+"/sources/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items,data:data27};
vErrors = keep(vErrors, err71);
errors++;
}
}
}
}
if(data.findings !== undefined){
let data30 = data.findings;
if(Array.isArray(data30)){
const len4 = data30.length;
for(let i4=0; i4<len4; i4++){
let data31 = data30[i4];
const _errs85 = errors;
let valid25 = true;
const _errs86 = errors;
if(errors === _errs86){
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
let missing1;
if((data31.status === undefined) && (missing1 = "status")){
const err72 = {};
vErrors = keep(vErrors, err72);
errors++;
}
else {
if(data31.status !== undefined){
let data32 = data31.status;
if(!((data32 === "DETECTED") || (data32 === "NOT_APPLICABLE"))){
const err73 = {};
vErrors = keep(vErrors, err73);
errors++;
}
}
}
}
else {
const err74 = {};
vErrors = keep(vErrors, err74);
errors++;
}
}
var _valid3 = _errs86 === errors;
errors = _errs85;
if(vErrors !== null){
if(_errs85){
vErrors.length = _errs85;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs89 = errors;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.anchors !== undefined){
let data33 = data31.anchors;
if(Array.isArray(data33)){
if(data33.length < 1){
const err75 = {instancePath:instancePath+"/findings/" + i4+"/anchors",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.findings.items.allOf[0].then.properties.anchors,data:data33};
vErrors = keep(vErrors, err75);
errors++;
}
}
}
}
var _valid3 = _errs89 === errors;
valid25 = _valid3;
}
if(!valid25){
const err76 = {instancePath:instancePath+"/findings/" + i4,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.allOf[0],data:data31};
vErrors = keep(vErrors, err76);
errors++;
}
const _errs92 = errors;
let valid28 = true;
const _errs93 = errors;
if(errors === _errs93){
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
let missing2;
if((data31.status === undefined) && (missing2 = "status")){
const err77 = {};
vErrors = keep(vErrors, err77);
errors++;
}
else {
if(data31.status !== undefined){
if(!(data31.status === "INSUFFICIENT_EVIDENCE")){
const err78 = {};
vErrors = keep(vErrors, err78);
errors++;
}
}
}
}
else {
const err79 = {};
vErrors = keep(vErrors, err79);
errors++;
}
}
var _valid4 = _errs93 === errors;
errors = _errs92;
if(vErrors !== null){
if(_errs92){
vErrors.length = _errs92;
}
else {
vErrors = null;
}
}
if(_valid4){
const _errs96 = errors;
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.missing_information !== undefined){
let data35 = data31.missing_information;
if(Array.isArray(data35)){
if(data35.length < 1){
const err80 = {instancePath:instancePath+"/findings/" + i4+"/missing_information",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.findings.items.allOf[1].then.properties.missing_information,data:data35};
vErrors = keep(vErrors, err80);
errors++;
}
}
}
}
var _valid4 = _errs96 === errors;
valid28 = _valid4;
}
if(!valid28){
const err81 = {instancePath:instancePath+"/findings/" + i4,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.allOf[1],data:data31};
vErrors = keep(vErrors, err81);
errors++;
}
if(data31 && typeof data31 == "object" && !Array.isArray(data31)){
if(data31.finding_id === undefined){
const err82 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "finding_id"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err82);
errors++;
}
if(data31.rule_id === undefined){
const err83 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "rule_id"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err83);
errors++;
}
if(data31.taxonomy_version === undefined){
const err84 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "taxonomy_version"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err84);
errors++;
}
if(data31.severity === undefined){
const err85 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "severity"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err85);
errors++;
}
if(data31.status === undefined){
const err86 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "status"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err86);
errors++;
}
if(data31.anchors === undefined){
const err87 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "anchors"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err87);
errors++;
}
if(data31.origin === undefined){
const err88 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "origin"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err88);
errors++;
}
if(data31.rationale === undefined){
const err89 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "rationale"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err89);
errors++;
}
if(data31.repair === undefined){
const err90 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "repair"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err90);
errors++;
}
if(data31.verification === undefined){
const err91 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "verification"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err91);
errors++;
}
if(data31.missing_information === undefined){
const err92 = {instancePath:instancePath+"/findings/" + i4,keyword:"required",params:{missingProperty: "missing_information"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err92);
errors++;
}
for(const key6 in data31){
if(!(func13.call(schema11.properties.findings.items.properties, key6))){
const err93 = {instancePath:instancePath+"/findings/" + i4,keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err93);
errors++;
}
}
if(data31.finding_id !== undefined){
let data36 = data31.finding_id;
if(typeof data36 === "string"){
if(!pattern2.test(data36)){
const err94 = {instancePath:instancePath+"/findings/" + i4+"/finding_id",keyword:"pattern",params:{pattern: "^F-[0-9a-f]{16}$"},parentSchema:schema11.properties.findings.items.properties.finding_id,data:data36};
vErrors = keep(vErrors, err94);
errors++;
}
}
else {
const err95 = {instancePath:instancePath+"/findings/" + i4+"/finding_id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.finding_id,data:data36};
vErrors = keep(vErrors, err95);
errors++;
}
}
if(data31.rule_id !== undefined){
let data37 = data31.rule_id;
if(typeof data37 === "string"){
if(func2(data37) < 1){
const err96 = {instancePath:instancePath+"/findings/" + i4+"/rule_id",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.rule_id,data:data37};
vErrors = keep(vErrors, err96);
errors++;
}
}
else {
const err97 = {instancePath:instancePath+"/findings/" + i4+"/rule_id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.rule_id,data:data37};
vErrors = keep(vErrors, err97);
errors++;
}
}
if(data31.taxonomy_version !== undefined){
let data38 = data31.taxonomy_version;
if(typeof data38 === "string"){
if(func2(data38) < 1){
const err98 = {instancePath:instancePath+"/findings/" + i4+"/taxonomy_version",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.taxonomy_version,data:data38};
vErrors = keep(vErrors, err98);
errors++;
}
}
else {
const err99 = {instancePath:instancePath+"/findings/" + i4+"/taxonomy_version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.taxonomy_version,data:data38};
vErrors = keep(vErrors, err99);
errors++;
}
}
if(data31.severity !== undefined){
let data39 = data31.severity;
if(!((((data39 === "LOW") || (data39 === "MEDIUM")) || (data39 === "HIGH")) || (data39 === "CRITICAL"))){
const err100 = {instancePath:instancePath+"/findings/" + i4+"/severity",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.severity.enum},parentSchema:schema11.properties.findings.items.properties.severity,data:data39};
vErrors = keep(vErrors, err100);
errors++;
}
}
if(data31.status !== undefined){
let data40 = data31.status;
if(!(((data40 === "DETECTED") || (data40 === "INSUFFICIENT_EVIDENCE")) || (data40 === "NOT_APPLICABLE"))){
const err101 = {instancePath:instancePath+"/findings/" + i4+"/status",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.status.enum},parentSchema:schema11.properties.findings.items.properties.status,data:data40};
vErrors = keep(vErrors, err101);
errors++;
}
}
if(data31.anchors !== undefined){
let data41 = data31.anchors;
if(Array.isArray(data41)){
const len5 = data41.length;
for(let i5=0; i5<len5; i5++){
let data42 = data41[i5];
const _errs112 = errors;
let valid35 = true;
const _errs113 = errors;
if(errors === _errs113){
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
let missing3;
if((data42.kind === undefined) && (missing3 = "kind")){
const err102 = {};
vErrors = keep(vErrors, err102);
errors++;
}
else {
if(data42.kind !== undefined){
if(!(data42.kind === "code")){
const err103 = {};
vErrors = keep(vErrors, err103);
errors++;
}
}
}
}
else {
const err104 = {};
vErrors = keep(vErrors, err104);
errors++;
}
}
var _valid5 = _errs113 === errors;
errors = _errs112;
if(vErrors !== null){
if(_errs112){
vErrors.length = _errs112;
}
else {
vErrors = null;
}
}
if(_valid5){
const _errs116 = errors;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.kind === undefined){
const err105 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err105);
errors++;
}
if(data42.path === undefined){
const err106 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err106);
errors++;
}
if(data42.start_line === undefined){
const err107 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "start_line"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err107);
errors++;
}
if(data42.end_line === undefined){
const err108 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "end_line"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err108);
errors++;
}
if(data42.hash === undefined){
const err109 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err109);
errors++;
}
for(const key7 in data42){
if(!(((((key7 === "kind") || (key7 === "path")) || (key7 === "start_line")) || (key7 === "end_line")) || (key7 === "hash"))){
const err110 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"additionalProperties",params:{additionalProperty: key7},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err110);
errors++;
}
}
if(data42.kind !== undefined){
let data44 = data42.kind;
if(typeof data44 !== "string"){
const err111 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.kind,data:data44};
vErrors = keep(vErrors, err111);
errors++;
}
if("code" !== data44){
const err112 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"const",params:{allowedValue: "code"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.kind,data:data44};
vErrors = keep(vErrors, err112);
errors++;
}
}
if(data42.path !== undefined){
let data45 = data42.path;
if(typeof data45 === "string"){
if(func2(data45) < 1){
const err113 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.path,data:data45};
vErrors = keep(vErrors, err113);
errors++;
}
}
else {
const err114 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.path,data:data45};
vErrors = keep(vErrors, err114);
errors++;
}
}
if(data42.start_line !== undefined){
let data46 = data42.start_line;
if(!(((typeof data46 == "number") && (!(data46 % 1) && !isNaN(data46))) && (isFinite(data46)))){
const err115 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start_line",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.start_line,data:data46};
vErrors = keep(vErrors, err115);
errors++;
}
if((typeof data46 == "number") && (isFinite(data46))){
if(data46 > 9007199254740991 || isNaN(data46)){
const err116 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.start_line,data:data46};
vErrors = keep(vErrors, err116);
errors++;
}
if(data46 < 1 || isNaN(data46)){
const err117 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.start_line,data:data46};
vErrors = keep(vErrors, err117);
errors++;
}
}
}
if(data42.end_line !== undefined){
let data47 = data42.end_line;
if(!(((typeof data47 == "number") && (!(data47 % 1) && !isNaN(data47))) && (isFinite(data47)))){
const err118 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end_line",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.end_line,data:data47};
vErrors = keep(vErrors, err118);
errors++;
}
if((typeof data47 == "number") && (isFinite(data47))){
if(data47 > 9007199254740991 || isNaN(data47)){
const err119 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end_line",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.end_line,data:data47};
vErrors = keep(vErrors, err119);
errors++;
}
if(data47 < 1 || isNaN(data47)){
const err120 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end_line",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.end_line,data:data47};
vErrors = keep(vErrors, err120);
errors++;
}
}
}
if(data42.hash !== undefined){
let data48 = data42.hash;
if(typeof data48 === "string"){
if(!pattern3.test(data48)){
const err121 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.hash,data:data48};
vErrors = keep(vErrors, err121);
errors++;
}
}
else {
const err122 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then.properties.hash,data:data48};
vErrors = keep(vErrors, err122);
errors++;
}
}
}
else {
const err123 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0].then,data:data42};
vErrors = keep(vErrors, err123);
errors++;
}
var _valid5 = _errs116 === errors;
valid35 = _valid5;
}
if(!valid35){
const err124 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[0],data:data42};
vErrors = keep(vErrors, err124);
errors++;
}
const _errs130 = errors;
let valid38 = true;
const _errs131 = errors;
if(errors === _errs131){
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
let missing4;
if((data42.kind === undefined) && (missing4 = "kind")){
const err125 = {};
vErrors = keep(vErrors, err125);
errors++;
}
else {
if(data42.kind !== undefined){
if(!(data42.kind === "text")){
const err126 = {};
vErrors = keep(vErrors, err126);
errors++;
}
}
}
}
else {
const err127 = {};
vErrors = keep(vErrors, err127);
errors++;
}
}
var _valid6 = _errs131 === errors;
errors = _errs130;
if(vErrors !== null){
if(_errs130){
vErrors.length = _errs130;
}
else {
vErrors = null;
}
}
if(_valid6){
const _errs134 = errors;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.kind === undefined){
const err128 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err128);
errors++;
}
if(data42.source === undefined){
const err129 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "source"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err129);
errors++;
}
if(data42.start === undefined){
const err130 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "start"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err130);
errors++;
}
if(data42.end === undefined){
const err131 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "end"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err131);
errors++;
}
if(data42.hash === undefined){
const err132 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err132);
errors++;
}
for(const key8 in data42){
if(!(((((key8 === "kind") || (key8 === "source")) || (key8 === "start")) || (key8 === "end")) || (key8 === "hash"))){
const err133 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"additionalProperties",params:{additionalProperty: key8},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err133);
errors++;
}
}
if(data42.kind !== undefined){
let data50 = data42.kind;
if(typeof data50 !== "string"){
const err134 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.kind,data:data50};
vErrors = keep(vErrors, err134);
errors++;
}
if("text" !== data50){
const err135 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"const",params:{allowedValue: "text"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.kind,data:data50};
vErrors = keep(vErrors, err135);
errors++;
}
}
if(data42.source !== undefined){
let data51 = data42.source;
if(typeof data51 === "string"){
if(func2(data51) < 1){
const err136 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/source",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.source,data:data51};
vErrors = keep(vErrors, err136);
errors++;
}
}
else {
const err137 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/source",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.source,data:data51};
vErrors = keep(vErrors, err137);
errors++;
}
}
if(data42.start !== undefined){
let data52 = data42.start;
if(!(((typeof data52 == "number") && (!(data52 % 1) && !isNaN(data52))) && (isFinite(data52)))){
const err138 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.start,data:data52};
vErrors = keep(vErrors, err138);
errors++;
}
if((typeof data52 == "number") && (isFinite(data52))){
if(data52 > 9007199254740991 || isNaN(data52)){
const err139 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.start,data:data52};
vErrors = keep(vErrors, err139);
errors++;
}
if(data52 < 0 || isNaN(data52)){
const err140 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/start",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.start,data:data52};
vErrors = keep(vErrors, err140);
errors++;
}
}
}
if(data42.end !== undefined){
let data53 = data42.end;
if(!(((typeof data53 == "number") && (!(data53 % 1) && !isNaN(data53))) && (isFinite(data53)))){
const err141 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.end,data:data53};
vErrors = keep(vErrors, err141);
errors++;
}
if((typeof data53 == "number") && (isFinite(data53))){
if(data53 > 9007199254740991 || isNaN(data53)){
const err142 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.end,data:data53};
vErrors = keep(vErrors, err142);
errors++;
}
if(data53 < 0 || isNaN(data53)){
const err143 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/end",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.end,data:data53};
vErrors = keep(vErrors, err143);
errors++;
}
}
}
if(data42.hash !== undefined){
let data54 = data42.hash;
if(typeof data54 === "string"){
if(!pattern3.test(data54)){
const err144 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.hash,data:data54};
vErrors = keep(vErrors, err144);
errors++;
}
}
else {
const err145 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then.properties.hash,data:data54};
vErrors = keep(vErrors, err145);
errors++;
}
}
}
else {
const err146 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1].then,data:data42};
vErrors = keep(vErrors, err146);
errors++;
}
var _valid6 = _errs134 === errors;
valid38 = _valid6;
}
if(!valid38){
const err147 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[1],data:data42};
vErrors = keep(vErrors, err147);
errors++;
}
const _errs148 = errors;
let valid41 = true;
const _errs149 = errors;
if(errors === _errs149){
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
let missing5;
if((data42.kind === undefined) && (missing5 = "kind")){
const err148 = {};
vErrors = keep(vErrors, err148);
errors++;
}
else {
if(data42.kind !== undefined){
if(!(data42.kind === "artifact")){
const err149 = {};
vErrors = keep(vErrors, err149);
errors++;
}
}
}
}
else {
const err150 = {};
vErrors = keep(vErrors, err150);
errors++;
}
}
var _valid7 = _errs149 === errors;
errors = _errs148;
if(vErrors !== null){
if(_errs148){
vErrors.length = _errs148;
}
else {
vErrors = null;
}
}
if(_valid7){
const _errs152 = errors;
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.kind === undefined){
const err151 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err151);
errors++;
}
if(data42.path === undefined){
const err152 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err152);
errors++;
}
if(data42.hash === undefined){
const err153 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "hash"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err153);
errors++;
}
for(const key9 in data42){
if(!((((((((key9 === "kind") || (key9 === "path")) || (key9 === "pointer")) || (key9 === "row")) || (key9 === "column")) || (key9 === "delimiter")) || (key9 === "header_row")) || (key9 === "hash"))){
const err154 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"additionalProperties",params:{additionalProperty: key9},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err154);
errors++;
}
}
if(data42.kind !== undefined){
let data56 = data42.kind;
if(typeof data56 !== "string"){
const err155 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.kind,data:data56};
vErrors = keep(vErrors, err155);
errors++;
}
if("artifact" !== data56){
const err156 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"const",params:{allowedValue: "artifact"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.kind,data:data56};
vErrors = keep(vErrors, err156);
errors++;
}
}
if(data42.path !== undefined){
let data57 = data42.path;
if(typeof data57 === "string"){
if(func2(data57) < 1){
const err157 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.path,data:data57};
vErrors = keep(vErrors, err157);
errors++;
}
}
else {
const err158 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.path,data:data57};
vErrors = keep(vErrors, err158);
errors++;
}
}
if(data42.pointer !== undefined){
let data58 = data42.pointer;
if((typeof data58 !== "string") && (data58 !== null)){
const err159 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/pointer",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.pointer.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.pointer,data:data58};
vErrors = keep(vErrors, err159);
errors++;
}
if(typeof data58 === "string"){
if(!pattern5.test(data58)){
const err160 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/pointer",keyword:"pattern",params:{pattern: "^(?![\\s\\S]*~(?![01]))(?:/|$)"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.pointer,data:data58};
vErrors = keep(vErrors, err160);
errors++;
}
}
}
if(data42.row !== undefined){
let data59 = data42.row;
if(((!(((typeof data59 == "number") && (!(data59 % 1) && !isNaN(data59))) && (isFinite(data59)))) && (!(data59 && typeof data59 == "object" && !Array.isArray(data59)))) && (data59 !== null)){
const err161 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row,data:data59};
vErrors = keep(vErrors, err161);
errors++;
}
const _errs164 = errors;
let valid45 = true;
const _errs165 = errors;
if(!(((typeof data59 == "number") && (!(data59 % 1) && !isNaN(data59))) && (isFinite(data59)))){
const err162 = {};
vErrors = keep(vErrors, err162);
errors++;
}
var _valid8 = _errs165 === errors;
errors = _errs164;
if(vErrors !== null){
if(_errs164){
vErrors.length = _errs164;
}
else {
vErrors = null;
}
}
if(_valid8){
const _errs167 = errors;
if(!(((typeof data59 == "number") && (!(data59 % 1) && !isNaN(data59))) && (isFinite(data59)))){
const err163 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[0].then,data:data59};
vErrors = keep(vErrors, err163);
errors++;
}
if((typeof data59 == "number") && (isFinite(data59))){
if(data59 > 9007199254740991 || isNaN(data59)){
const err164 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[0].then,data:data59};
vErrors = keep(vErrors, err164);
errors++;
}
if(data59 < 1 || isNaN(data59)){
const err165 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[0].then,data:data59};
vErrors = keep(vErrors, err165);
errors++;
}
}
var _valid8 = _errs167 === errors;
valid45 = _valid8;
}
if(!valid45){
const err166 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[0],data:data59};
vErrors = keep(vErrors, err166);
errors++;
}
const _errs170 = errors;
let valid46 = true;
const _errs171 = errors;
if(!(data59 && typeof data59 == "object" && !Array.isArray(data59))){
const err167 = {};
vErrors = keep(vErrors, err167);
errors++;
}
var _valid9 = _errs171 === errors;
errors = _errs170;
if(vErrors !== null){
if(_errs170){
vErrors.length = _errs170;
}
else {
vErrors = null;
}
}
if(_valid9){
const _errs173 = errors;
if(data59 && typeof data59 == "object" && !Array.isArray(data59)){
if(data59.column === undefined){
const err168 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"required",params:{missingProperty: "column"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then,data:data59};
vErrors = keep(vErrors, err168);
errors++;
}
if(data59.equals === undefined){
const err169 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"required",params:{missingProperty: "equals"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then,data:data59};
vErrors = keep(vErrors, err169);
errors++;
}
for(const key10 in data59){
if(!((key10 === "column") || (key10 === "equals"))){
const err170 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"additionalProperties",params:{additionalProperty: key10},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then,data:data59};
vErrors = keep(vErrors, err170);
errors++;
}
}
if(data59.column !== undefined){
let data60 = data59.column;
if(typeof data60 !== "string"){
const err171 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/column",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then.properties.column,data:data60};
vErrors = keep(vErrors, err171);
errors++;
}
}
if(data59.equals !== undefined){
let data61 = data59.equals;
if(((typeof data61 !== "string") && (!((typeof data61 == "number") && (isFinite(data61))))) && (typeof data61 !== "boolean")){
const err172 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row/equals",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then.properties.equals.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then.properties.equals,data:data61};
vErrors = keep(vErrors, err172);
errors++;
}
}
}
else {
const err173 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1].then,data:data59};
vErrors = keep(vErrors, err173);
errors++;
}
var _valid9 = _errs173 === errors;
valid46 = _valid9;
}
if(!valid46){
const err174 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/row",keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.row.allOf[1],data:data59};
vErrors = keep(vErrors, err174);
errors++;
}
}
if(data42.column !== undefined){
let data62 = data42.column;
if((typeof data62 !== "string") && (data62 !== null)){
const err175 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/column",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.column.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.column,data:data62};
vErrors = keep(vErrors, err175);
errors++;
}
}
if(data42.delimiter !== undefined){
let data63 = data42.delimiter;
if((typeof data63 !== "string") && (data63 !== null)){
const err176 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/delimiter",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.delimiter.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.delimiter,data:data63};
vErrors = keep(vErrors, err176);
errors++;
}
if(typeof data63 === "string"){
if(!pattern6.test(data63)){
const err177 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/delimiter",keyword:"pattern",params:{pattern: "^[^\"\\r\\n]$"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.delimiter,data:data63};
vErrors = keep(vErrors, err177);
errors++;
}
}
}
if(data42.header_row !== undefined){
let data64 = data42.header_row;
if((!(((typeof data64 == "number") && (!(data64 % 1) && !isNaN(data64))) && (isFinite(data64)))) && (data64 !== null)){
const err178 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/header_row",keyword:"type",params:{type: schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.header_row.type},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.header_row,data:data64};
vErrors = keep(vErrors, err178);
errors++;
}
if((typeof data64 == "number") && (isFinite(data64))){
if(data64 > 9007199254740991 || isNaN(data64)){
const err179 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/header_row",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.header_row,data:data64};
vErrors = keep(vErrors, err179);
errors++;
}
if(data64 < 1 || isNaN(data64)){
const err180 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/header_row",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.header_row,data:data64};
vErrors = keep(vErrors, err180);
errors++;
}
}
}
if(data42.hash !== undefined){
let data65 = data42.hash;
if(typeof data65 === "string"){
if(!pattern3.test(data65)){
const err181 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"pattern",params:{pattern: "^sha256:[0-9a-f]{64}$"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.hash,data:data65};
vErrors = keep(vErrors, err181);
errors++;
}
}
else {
const err182 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/hash",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then.properties.hash,data:data65};
vErrors = keep(vErrors, err182);
errors++;
}
}
}
else {
const err183 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2].then,data:data42};
vErrors = keep(vErrors, err183);
errors++;
}
var _valid7 = _errs152 === errors;
valid41 = _valid7;
}
if(!valid41){
const err184 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.findings.items.properties.anchors.items.allOf[2],data:data42};
vErrors = keep(vErrors, err184);
errors++;
}
if(data42 && typeof data42 == "object" && !Array.isArray(data42)){
if(data42.kind === undefined){
const err185 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.anchors.items,data:data42};
vErrors = keep(vErrors, err185);
errors++;
}
if(data42.kind !== undefined){
let data66 = data42.kind;
if(!(((data66 === "code") || (data66 === "text")) || (data66 === "artifact"))){
const err186 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5+"/kind",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.anchors.items.properties.kind.enum},parentSchema:schema11.properties.findings.items.properties.anchors.items.properties.kind,data:data66};
vErrors = keep(vErrors, err186);
errors++;
}
}
}
else {
const err187 = {instancePath:instancePath+"/findings/" + i4+"/anchors/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.anchors.items,data:data42};
vErrors = keep(vErrors, err187);
errors++;
}
}
}
else {
const err188 = {instancePath:instancePath+"/findings/" + i4+"/anchors",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings.items.properties.anchors,data:data41};
vErrors = keep(vErrors, err188);
errors++;
}
}
if(data31.origin !== undefined){
let data67 = data31.origin;
if(!((((data67 === "DETERMINISTIC_CHECKER") || (data67 === "MODEL")) || (data67 === "HUMAN_KEY")) || (data67 === "EXTERNAL_VALIDATOR"))){
const err189 = {instancePath:instancePath+"/findings/" + i4+"/origin",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.origin.enum},parentSchema:schema11.properties.findings.items.properties.origin,data:data67};
vErrors = keep(vErrors, err189);
errors++;
}
}
if(data31.rationale !== undefined){
let data68 = data31.rationale;
if(typeof data68 === "string"){
if(func2(data68) > 2000){
const err190 = {instancePath:instancePath+"/findings/" + i4+"/rationale",keyword:"maxLength",params:{limit: 2000},parentSchema:schema11.properties.findings.items.properties.rationale,data:data68};
vErrors = keep(vErrors, err190);
errors++;
}
if(func2(data68) < 1){
const err191 = {instancePath:instancePath+"/findings/" + i4+"/rationale",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.rationale,data:data68};
vErrors = keep(vErrors, err191);
errors++;
}
}
else {
const err192 = {instancePath:instancePath+"/findings/" + i4+"/rationale",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.rationale,data:data68};
vErrors = keep(vErrors, err192);
errors++;
}
}
if(data31.repair !== undefined){
let data69 = data31.repair;
if(typeof data69 === "string"){
if(func2(data69) > 2000){
const err193 = {instancePath:instancePath+"/findings/" + i4+"/repair",keyword:"maxLength",params:{limit: 2000},parentSchema:schema11.properties.findings.items.properties.repair,data:data69};
vErrors = keep(vErrors, err193);
errors++;
}
if(func2(data69) < 1){
const err194 = {instancePath:instancePath+"/findings/" + i4+"/repair",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.repair,data:data69};
vErrors = keep(vErrors, err194);
errors++;
}
}
else {
const err195 = {instancePath:instancePath+"/findings/" + i4+"/repair",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.repair,data:data69};
vErrors = keep(vErrors, err195);
errors++;
}
}
if(data31.verification !== undefined){
let data70 = data31.verification;
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
if(data70.kind === undefined){
const err196 = {instancePath:instancePath+"/findings/" + i4+"/verification",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.findings.items.properties.verification,data:data70};
vErrors = keep(vErrors, err196);
errors++;
}
if(data70.step === undefined){
const err197 = {instancePath:instancePath+"/findings/" + i4+"/verification",keyword:"required",params:{missingProperty: "step"},parentSchema:schema11.properties.findings.items.properties.verification,data:data70};
vErrors = keep(vErrors, err197);
errors++;
}
for(const key11 in data70){
if(!((key11 === "kind") || (key11 === "step"))){
const err198 = {instancePath:instancePath+"/findings/" + i4+"/verification",keyword:"additionalProperties",params:{additionalProperty: key11},parentSchema:schema11.properties.findings.items.properties.verification,data:data70};
vErrors = keep(vErrors, err198);
errors++;
}
}
if(data70.kind !== undefined){
let data71 = data70.kind;
if(!((data71 === "COMMAND") || (data71 === "MANUAL"))){
const err199 = {instancePath:instancePath+"/findings/" + i4+"/verification/kind",keyword:"enum",params:{allowedValues: schema11.properties.findings.items.properties.verification.properties.kind.enum},parentSchema:schema11.properties.findings.items.properties.verification.properties.kind,data:data71};
vErrors = keep(vErrors, err199);
errors++;
}
}
if(data70.step !== undefined){
let data72 = data70.step;
if(typeof data72 === "string"){
if(func2(data72) < 1){
const err200 = {instancePath:instancePath+"/findings/" + i4+"/verification/step",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.verification.properties.step,data:data72};
vErrors = keep(vErrors, err200);
errors++;
}
}
else {
const err201 = {instancePath:instancePath+"/findings/" + i4+"/verification/step",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.verification.properties.step,data:data72};
vErrors = keep(vErrors, err201);
errors++;
}
}
}
else {
const err202 = {instancePath:instancePath+"/findings/" + i4+"/verification",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.verification,data:data70};
vErrors = keep(vErrors, err202);
errors++;
}
}
if(data31.missing_information !== undefined){
let data73 = data31.missing_information;
if(Array.isArray(data73)){
const len6 = data73.length;
for(let i6=0; i6<len6; i6++){
let data74 = data73[i6];
if(data74 && typeof data74 == "object" && !Array.isArray(data74)){
if(data74.field === undefined){
const err203 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i6,keyword:"required",params:{missingProperty: "field"},parentSchema:schema11.properties.findings.items.properties.missing_information.items,data:data74};
vErrors = keep(vErrors, err203);
errors++;
}
if(data74.description === undefined){
const err204 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i6,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.findings.items.properties.missing_information.items,data:data74};
vErrors = keep(vErrors, err204);
errors++;
}
for(const key12 in data74){
if(!((key12 === "field") || (key12 === "description"))){
const err205 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i6,keyword:"additionalProperties",params:{additionalProperty: key12},parentSchema:schema11.properties.findings.items.properties.missing_information.items,data:data74};
vErrors = keep(vErrors, err205);
errors++;
}
}
if(data74.field !== undefined){
let data75 = data74.field;
if(typeof data75 === "string"){
if(func2(data75) < 1){
const err206 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i6+"/field",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.missing_information.items.properties.field,data:data75};
vErrors = keep(vErrors, err206);
errors++;
}
}
else {
const err207 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i6+"/field",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.missing_information.items.properties.field,data:data75};
vErrors = keep(vErrors, err207);
errors++;
}
}
if(data74.description !== undefined){
let data76 = data74.description;
if(typeof data76 === "string"){
if(func2(data76) < 1){
const err208 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i6+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.findings.items.properties.missing_information.items.properties.description,data:data76};
vErrors = keep(vErrors, err208);
errors++;
}
}
else {
const err209 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i6+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.findings.items.properties.missing_information.items.properties.description,data:data76};
vErrors = keep(vErrors, err209);
errors++;
}
}
}
else {
const err210 = {instancePath:instancePath+"/findings/" + i4+"/missing_information/" + i6,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items.properties.missing_information.items,data:data74};
vErrors = keep(vErrors, err210);
errors++;
}
}
}
else {
const err211 = {instancePath:instancePath+"/findings/" + i4+"/missing_information",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings.items.properties.missing_information,data:data73};
vErrors = keep(vErrors, err211);
errors++;
}
}
if(data31.occurrence !== undefined){
let data77 = data31.occurrence;
if((!(((typeof data77 == "number") && (!(data77 % 1) && !isNaN(data77))) && (isFinite(data77)))) && (data77 !== null)){
const err212 = {instancePath:instancePath+"/findings/" + i4+"/occurrence",keyword:"type",params:{type: schema11.properties.findings.items.properties.occurrence.type},parentSchema:schema11.properties.findings.items.properties.occurrence,data:data77};
vErrors = keep(vErrors, err212);
errors++;
}
if((typeof data77 == "number") && (isFinite(data77))){
if(data77 > 9007199254740991 || isNaN(data77)){
const err213 = {instancePath:instancePath+"/findings/" + i4+"/occurrence",keyword:"maximum",params:{comparison: "<=", limit: 9007199254740991},parentSchema:schema11.properties.findings.items.properties.occurrence,data:data77};
vErrors = keep(vErrors, err213);
errors++;
}
if(data77 < 0 || isNaN(data77)){
const err214 = {instancePath:instancePath+"/findings/" + i4+"/occurrence",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.findings.items.properties.occurrence,data:data77};
vErrors = keep(vErrors, err214);
errors++;
}
}
}
}
else {
const err215 = {instancePath:instancePath+"/findings/" + i4,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.findings.items,data:data31};
vErrors = keep(vErrors, err215);
errors++;
}
}
}
else {
const err216 = {instancePath:instancePath+"/findings",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.findings,data:data30};
vErrors = keep(vErrors, err216);
errors++;
}
}
}
else {
const err217 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err217);
errors++;
}
validate10.errors = vErrors;
return errors === 0;
}

exports.c = validate11;
const schema12 = {"additionalProperties":false,"title":"Evidence Check taxonomy","type":"object","required":["schema","version","rules"],"properties":{"schema":{"const":"evidence-check.taxonomy/1","type":"string"},"$schema":{"type":["string","null"]},"version":{"minLength":1,"type":"string"},"rules":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","version","title"],"properties":{"id":{"minLength":1,"type":"string"},"version":{"minLength":1,"type":"string"},"title":{"minLength":1,"type":"string"},"description":{"type":["string","null"]},"needs":{"type":["array","null"],"items":{"pattern":"^[a-z0-9][a-z0-9._-]*$","title":"a lower-case slug such as split-unit","type":"string"}}}}}}};

function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.schema === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "schema"},parentSchema:schema12,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.version === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "version"},parentSchema:schema12,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.rules === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "rules"},parentSchema:schema12,data};
vErrors = keep(vErrors, err2);
errors++;
}
for(const key0 in data){
if(!((((key0 === "schema") || (key0 === "$schema")) || (key0 === "version")) || (key0 === "rules"))){
const err3 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema12,data};
vErrors = keep(vErrors, err3);
errors++;
}
}
if(data.schema !== undefined){
let data0 = data.schema;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/schema",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.schema,data:data0};
vErrors = keep(vErrors, err4);
errors++;
}
if("evidence-check.taxonomy/1" !== data0){
const err5 = {instancePath:instancePath+"/schema",keyword:"const",params:{allowedValue: "evidence-check.taxonomy/1"},parentSchema:schema12.properties.schema,data:data0};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.$schema !== undefined){
let data1 = data.$schema;
if((typeof data1 !== "string") && (data1 !== null)){
const err6 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema12.properties.$schema.type},parentSchema:schema12.properties.$schema,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
if(data.version !== undefined){
let data2 = data.version;
if(typeof data2 === "string"){
if(func2(data2) < 1){
const err7 = {instancePath:instancePath+"/version",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.version,data:data2};
vErrors = keep(vErrors, err7);
errors++;
}
}
else {
const err8 = {instancePath:instancePath+"/version",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.version,data:data2};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data.rules !== undefined){
let data3 = data.rules;
if(Array.isArray(data3)){
const len0 = data3.length;
for(let i0=0; i0<len0; i0++){
let data4 = data3[i0];
if(data4 && typeof data4 == "object" && !Array.isArray(data4)){
if(data4.id === undefined){
const err9 = {instancePath:instancePath+"/rules/" + i0,keyword:"required",params:{missingProperty: "id"},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err9);
errors++;
}
if(data4.version === undefined){
const err10 = {instancePath:instancePath+"/rules/" + i0,keyword:"required",params:{missingProperty: "version"},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err10);
errors++;
}
if(data4.title === undefined){
const err11 = {instancePath:instancePath+"/rules/" + i0,keyword:"required",params:{missingProperty: "title"},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err11);
errors++;
}
for(const key1 in data4){
if(!(((((key1 === "id") || (key1 === "version")) || (key1 === "title")) || (key1 === "description")) || (key1 === "needs"))){
const err12 = {instancePath:instancePath+"/rules/" + i0,keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data4.id !== undefined){
let data5 = data4.id;
if(typeof data5 === "string"){
if(func2(data5) < 1){
const err13 = {instancePath:instancePath+"/rules/" + i0+"/id",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.rules.items.properties.id,data:data5};
vErrors = keep(vErrors, err13);
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/rules/" + i0+"/id",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.rules.items.properties.id,data:data5};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data4.version !== undefined){
let data6 = data4.version;
if(typeof data6 === "string"){
if(func2(data6) < 1){
const err15 = {instancePath:instancePath+"/rules/" + i0+"/version",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.rules.items.properties.version,data:data6};
vErrors = keep(vErrors, err15);
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/rules/" + i0+"/version",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.rules.items.properties.version,data:data6};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data4.title !== undefined){
let data7 = data4.title;
if(typeof data7 === "string"){
if(func2(data7) < 1){
const err17 = {instancePath:instancePath+"/rules/" + i0+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema12.properties.rules.items.properties.title,data:data7};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/rules/" + i0+"/title",keyword:"type",params:{type: "string"},parentSchema:schema12.properties.rules.items.properties.title,data:data7};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data4.description !== undefined){
let data8 = data4.description;
if((typeof data8 !== "string") && (data8 !== null)){
const err19 = {instancePath:instancePath+"/rules/" + i0+"/description",keyword:"type",params:{type: schema12.properties.rules.items.properties.description.type},parentSchema:schema12.properties.rules.items.properties.description,data:data8};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data4.needs !== undefined){
let data9 = data4.needs;
if((!(Array.isArray(data9))) && (data9 !== null)){
const err20 = {instancePath:instancePath+"/rules/" + i0+"/needs",keyword:"type",params:{type: schema12.properties.rules.items.properties.needs.type},parentSchema:schema12.properties.rules.items.properties.needs,data:data9};
vErrors = keep(vErrors, err20);
errors++;
}
if(Array.isArray(data9)){
const len1 = data9.length;
for(let i1=0; i1<len1; i1++){
let data10 = data9[i1];
if(typeof data10 === "string"){
if(!pattern1.test(data10)){
const err21 = {instancePath:instancePath+"/rules/" + i0+"/needs/" + i1,keyword:"pattern",params:{pattern: "^[a-z0-9][a-z0-9._-]*$"},parentSchema:schema12.properties.rules.items.properties.needs.items,data:data10};
vErrors = keep(vErrors, err21);
errors++;
}
}
else {
const err22 = {instancePath:instancePath+"/rules/" + i0+"/needs/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema12.properties.rules.items.properties.needs.items,data:data10};
vErrors = keep(vErrors, err22);
errors++;
}
}
}
}
}
else {
const err23 = {instancePath:instancePath+"/rules/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema12.properties.rules.items,data:data4};
vErrors = keep(vErrors, err23);
errors++;
}
}
}
else {
const err24 = {instancePath:instancePath+"/rules",keyword:"type",params:{type: "array"},parentSchema:schema12.properties.rules,data:data3};
vErrors = keep(vErrors, err24);
errors++;
}
}
}
else {
const err25 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12,data};
vErrors = keep(vErrors, err25);
errors++;
}
validate11.errors = vErrors;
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