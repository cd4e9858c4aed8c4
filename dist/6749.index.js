"use strict";
exports.id = 6749;
exports.ids = [6749];
exports.modules = {

/***/ 86749:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   settingsProblems: function() { return /* binding */ settingsProblems; }
/* harmony export */ });
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(54876);
/* harmony import */ var _json_shape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12160);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31980);
/* harmony import */ var _model_settings_generated_cjs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64783);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34428);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(47446);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19290);








function settingsProblems(settings) {
    return [...(0,_json_shape_js__WEBPACK_IMPORTED_MODULE_0__/* .checkShape */ .eA)(_model_settings_generated_cjs__WEBPACK_IMPORTED_MODULE_1__/* .validateSettings */ .S, settings).problems, ...unknownRules(settings), ...unsafeRoots(settings)];
}
function entriesOf(settings, member) {
    const table = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(settings) ? settings[member] : null;
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(table) ? Object.entries(table) : [];
}
function unknownRules(settings) {
    const suggester = new _text_suggest_js__WEBPACK_IMPORTED_MODULE_3__.Suggester();
    return entriesOf(settings, 'rules')
        .filter(([name]) => !Object.hasOwn(_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y0, name))
        .map(([name]) => ({
        rule: 'schema/invalid',
        message: `There is no rule ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(name)}.${suggester.didYouMean(name, Object.keys(_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .RULES */ .y0))} \`evidence-check explain\` lists the rules.`,
        pointer: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_6__/* .pointerTo */ .xH)('/rules', name),
        onName: true,
    }));
}
function unsafeRoots(settings) {
    return entriesOf(settings, 'roots').flatMap(([document, root]) => {
        const why = typeof root === 'string' ? (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .whyUnsafe */ .TE)(root) : null;
        if (why === null)
            return [];
        const message = `The root of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .hD)(document)} ${why}. Name a folder of the repository, starting from its top.`;
        return { rule: 'schema/invalid', message, pointer: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_6__/* .pointerTo */ .xH)('/roots', document) };
    });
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

/***/ 10779:
/***/ (function(__unused_webpack_module, exports) {

var __webpack_unused_export__;

__webpack_unused_export__ = ({ value: true });
__webpack_unused_export__ = __webpack_unused_export__ = exports.U9 = void 0;
function fmtDef(validate, compare) {
    return { validate, compare };
}
exports.U9 = {
    // date: http://tools.ietf.org/html/rfc3339#section-5.6
    date: fmtDef(date, compareDate),
    // date-time: http://tools.ietf.org/html/rfc3339#section-5.6
    time: fmtDef(getTime(true), compareTime),
    "date-time": fmtDef(getDateTime(true), compareDateTime),
    "iso-time": fmtDef(getTime(), compareIsoTime),
    "iso-date-time": fmtDef(getDateTime(), compareIsoDateTime),
    // duration: https://tools.ietf.org/html/rfc3339#appendix-A
    duration: /^P(?!$)((\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+S)?)?|(\d+W)?)$/,
    uri,
    "uri-reference": /^(?:[a-z][a-z0-9+\-.]*:)?(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'"()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'"()*+,;=:@]|%[0-9a-f]{2})*)*)?(?:\?(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'"()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i,
    // uri-template: https://tools.ietf.org/html/rfc6570
    "uri-template": /^(?:(?:[^\x00-\x20"'<>%\\^`{|}]|%[0-9a-f]{2})|\{[+#./;?&=,!@|]?(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?(?:,(?:[a-z0-9_]|%[0-9a-f]{2})+(?::[1-9][0-9]{0,3}|\*)?)*\})*$/i,
    // For the source: https://gist.github.com/dperini/729294
    // For test cases: https://mathiasbynens.be/demo/url-regex
    url: /^(?:https?|ftp):\/\/(?:\S+(?::\S*)?@)?(?:(?!(?:10|127)(?:\.\d{1,3}){3})(?!(?:169\.254|192\.168)(?:\.\d{1,3}){2})(?!172\.(?:1[6-9]|2\d|3[0-1])(?:\.\d{1,3}){2})(?:[1-9]\d?|1\d\d|2[01]\d|22[0-3])(?:\.(?:1?\d{1,2}|2[0-4]\d|25[0-5])){2}(?:\.(?:[1-9]\d?|1\d\d|2[0-4]\d|25[0-4]))|(?:(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)(?:\.(?:[a-z0-9\u{00a1}-\u{ffff}]+-)*[a-z0-9\u{00a1}-\u{ffff}]+)*(?:\.(?:[a-z\u{00a1}-\u{ffff}]{2,})))(?::\d{2,5})?(?:\/[^\s]*)?$/iu,
    email: /^[a-z0-9!#$%&'*+/=?^_`{|}~-]+(?:\.[a-z0-9!#$%&'*+/=?^_`{|}~-]+)*@(?:[a-z0-9](?:[a-z0-9-]*[a-z0-9])?\.)+[a-z0-9](?:[a-z0-9-]*[a-z0-9])?$/i,
    hostname: /^(?=.{1,253}\.?$)[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[-0-9a-z]{0,61}[0-9a-z])?)*\.?$/i,
    // optimized https://www.safaribooksonline.com/library/view/regular-expressions-cookbook/9780596802837/ch07s16.html
    ipv4: /^(?:(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)\.){3}(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)$/,
    ipv6: /^((([0-9a-f]{1,4}:){7}([0-9a-f]{1,4}|:))|(([0-9a-f]{1,4}:){6}(:[0-9a-f]{1,4}|((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){5}(((:[0-9a-f]{1,4}){1,2})|:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3})|:))|(([0-9a-f]{1,4}:){4}(((:[0-9a-f]{1,4}){1,3})|((:[0-9a-f]{1,4})?:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){3}(((:[0-9a-f]{1,4}){1,4})|((:[0-9a-f]{1,4}){0,2}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){2}(((:[0-9a-f]{1,4}){1,5})|((:[0-9a-f]{1,4}){0,3}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(([0-9a-f]{1,4}:){1}(((:[0-9a-f]{1,4}){1,6})|((:[0-9a-f]{1,4}){0,4}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:))|(:(((:[0-9a-f]{1,4}){1,7})|((:[0-9a-f]{1,4}){0,5}:((25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)(\.(25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)){3}))|:)))$/i,
    regex,
    // uuid: http://tools.ietf.org/html/rfc4122
    uuid: /^(?:urn:uuid:)?[0-9a-f]{8}-(?:[0-9a-f]{4}-){3}[0-9a-f]{12}$/i,
    // JSON-pointer: https://tools.ietf.org/html/rfc6901
    // uri fragment: https://tools.ietf.org/html/rfc3986#appendix-A
    "json-pointer": /^(?:\/(?:[^~/]|~0|~1)*)*$/,
    "json-pointer-uri-fragment": /^#(?:\/(?:[a-z0-9_\-.!$&'()*+,;:=@]|%[0-9a-f]{2}|~0|~1)*)*$/i,
    // relative JSON-pointer: http://tools.ietf.org/html/draft-luff-relative-json-pointer-00
    "relative-json-pointer": /^(?:0|[1-9][0-9]*)(?:#|(?:\/(?:[^~/]|~0|~1)*)*)$/,
    // the following formats are used by the openapi specification: https://spec.openapis.org/oas/v3.0.0#data-types
    // byte: https://github.com/miguelmota/is-base64
    byte,
    // signed 32 bit integer
    int32: { type: "number", validate: validateInt32 },
    // signed 64 bit integer
    int64: { type: "number", validate: validateInt64 },
    // C-type float
    float: { type: "number", validate: validateNumber },
    // C-type double
    double: { type: "number", validate: validateNumber },
    // hint to the UI to hide input strings
    password: true,
    // unchecked string payload
    binary: true,
};
__webpack_unused_export__ = {
    ...exports.U9,
    date: fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d$/, compareDate),
    time: fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareTime),
    "date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\dt(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)$/i, compareDateTime),
    "iso-time": fmtDef(/^(?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoTime),
    "iso-date-time": fmtDef(/^\d\d\d\d-[0-1]\d-[0-3]\d[t\s](?:[0-2]\d:[0-5]\d:[0-5]\d|23:59:60)(?:\.\d+)?(?:z|[+-]\d\d(?::?\d\d)?)?$/i, compareIsoDateTime),
    // uri: https://github.com/mafintosh/is-my-json-valid/blob/master/formats.js
    uri: /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/)?[^\s]*$/i,
    "uri-reference": /^(?:(?:[a-z][a-z0-9+\-.]*:)?\/?\/)?(?:[^\\\s#][^\s#]*)?(?:#[^\\\s]*)?$/i,
    // email (sources from jsen validator):
    // http://stackoverflow.com/questions/201323/using-a-regular-expression-to-validate-an-email-address#answer-8829363
    // http://www.w3.org/TR/html5/forms.html#valid-e-mail-address (search for 'wilful violation')
    email: /^[a-z0-9.!#$%&'*+/=?^_`{|}~-]+@[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?(?:\.[a-z0-9](?:[a-z0-9-]{0,61}[a-z0-9])?)*$/i,
};
__webpack_unused_export__ = Object.keys(exports.U9);
function isLeapYear(year) {
    // https://tools.ietf.org/html/rfc3339#appendix-C
    return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
}
const DATE = /^(\d\d\d\d)-(\d\d)-(\d\d)$/;
const DAYS = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
function date(str) {
    // full-date from http://tools.ietf.org/html/rfc3339#section-5.6
    const matches = DATE.exec(str);
    if (!matches)
        return false;
    const year = +matches[1];
    const month = +matches[2];
    const day = +matches[3];
    return (month >= 1 &&
        month <= 12 &&
        day >= 1 &&
        day <= (month === 2 && isLeapYear(year) ? 29 : DAYS[month]));
}
function compareDate(d1, d2) {
    if (!(d1 && d2))
        return undefined;
    if (d1 > d2)
        return 1;
    if (d1 < d2)
        return -1;
    return 0;
}
const TIME = /^(\d\d):(\d\d):(\d\d(?:\.\d+)?)(z|([+-])(\d\d)(?::?(\d\d))?)?$/i;
function getTime(strictTimeZone) {
    return function time(str) {
        const matches = TIME.exec(str);
        if (!matches)
            return false;
        const hr = +matches[1];
        const min = +matches[2];
        const sec = +matches[3];
        const tz = matches[4];
        const tzSign = matches[5] === "-" ? -1 : 1;
        const tzH = +(matches[6] || 0);
        const tzM = +(matches[7] || 0);
        if (tzH > 23 || tzM > 59 || (strictTimeZone && !tz))
            return false;
        if (hr <= 23 && min <= 59 && sec < 60)
            return true;
        // leap second
        const utcMin = min - tzM * tzSign;
        const utcHr = hr - tzH * tzSign - (utcMin < 0 ? 1 : 0);
        return (utcHr === 23 || utcHr === -1) && (utcMin === 59 || utcMin === -1) && sec < 61;
    };
}
function compareTime(s1, s2) {
    if (!(s1 && s2))
        return undefined;
    const t1 = new Date("2020-01-01T" + s1).valueOf();
    const t2 = new Date("2020-01-01T" + s2).valueOf();
    if (!(t1 && t2))
        return undefined;
    return t1 - t2;
}
function compareIsoTime(t1, t2) {
    if (!(t1 && t2))
        return undefined;
    const a1 = TIME.exec(t1);
    const a2 = TIME.exec(t2);
    if (!(a1 && a2))
        return undefined;
    t1 = a1[1] + a1[2] + a1[3];
    t2 = a2[1] + a2[2] + a2[3];
    if (t1 > t2)
        return 1;
    if (t1 < t2)
        return -1;
    return 0;
}
const DATE_TIME_SEPARATOR = /t|\s/i;
function getDateTime(strictTimeZone) {
    const time = getTime(strictTimeZone);
    return function date_time(str) {
        // http://tools.ietf.org/html/rfc3339#section-5.6
        const dateTime = str.split(DATE_TIME_SEPARATOR);
        return dateTime.length === 2 && date(dateTime[0]) && time(dateTime[1]);
    };
}
function compareDateTime(dt1, dt2) {
    if (!(dt1 && dt2))
        return undefined;
    const d1 = new Date(dt1).valueOf();
    const d2 = new Date(dt2).valueOf();
    if (!(d1 && d2))
        return undefined;
    return d1 - d2;
}
function compareIsoDateTime(dt1, dt2) {
    if (!(dt1 && dt2))
        return undefined;
    const [d1, t1] = dt1.split(DATE_TIME_SEPARATOR);
    const [d2, t2] = dt2.split(DATE_TIME_SEPARATOR);
    const res = compareDate(d1, d2);
    if (res === undefined)
        return undefined;
    return res || compareTime(t1, t2);
}
const NOT_URI_FRAGMENT = /\/|:/;
const URI = /^(?:[a-z][a-z0-9+\-.]*:)(?:\/?\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:]|%[0-9a-f]{2})*@)?(?:\[(?:(?:(?:(?:[0-9a-f]{1,4}:){6}|::(?:[0-9a-f]{1,4}:){5}|(?:[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){4}|(?:(?:[0-9a-f]{1,4}:){0,1}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){3}|(?:(?:[0-9a-f]{1,4}:){0,2}[0-9a-f]{1,4})?::(?:[0-9a-f]{1,4}:){2}|(?:(?:[0-9a-f]{1,4}:){0,3}[0-9a-f]{1,4})?::[0-9a-f]{1,4}:|(?:(?:[0-9a-f]{1,4}:){0,4}[0-9a-f]{1,4})?::)(?:[0-9a-f]{1,4}:[0-9a-f]{1,4}|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?))|(?:(?:[0-9a-f]{1,4}:){0,5}[0-9a-f]{1,4})?::[0-9a-f]{1,4}|(?:(?:[0-9a-f]{1,4}:){0,6}[0-9a-f]{1,4})?::)|[Vv][0-9a-f]+\.[a-z0-9\-._~!$&'()*+,;=:]+)\]|(?:(?:25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(?:25[0-5]|2[0-4]\d|[01]?\d\d?)|(?:[a-z0-9\-._~!$&'()*+,;=]|%[0-9a-f]{2})*)(?::\d*)?(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*|\/(?:(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)?|(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})+(?:\/(?:[a-z0-9\-._~!$&'()*+,;=:@]|%[0-9a-f]{2})*)*)(?:\?(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?(?:#(?:[a-z0-9\-._~!$&'()*+,;=:@/?]|%[0-9a-f]{2})*)?$/i;
function uri(str) {
    // http://jmrware.com/articles/2009/uri_regexp/URI_regex.html + optional protocol + required "."
    return NOT_URI_FRAGMENT.test(str) && URI.test(str);
}
const BYTE = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/gm;
function byte(str) {
    BYTE.lastIndex = 0;
    return BYTE.test(str);
}
const MIN_INT32 = -(2 ** 31);
const MAX_INT32 = 2 ** 31 - 1;
function validateInt32(value) {
    return Number.isInteger(value) && value <= MAX_INT32 && value >= MIN_INT32;
}
function validateInt64(value) {
    // JSON and javascript max Int is 2**53, so any int that passes isInteger is valid for Int64
    return Number.isInteger(value);
}
function validateNumber() {
    return true;
}
const Z_ANCHOR = /[^\\]\\Z/;
function regex(str) {
    if (Z_ANCHOR.test(str))
        return false;
    try {
        new RegExp(str);
        return true;
    }
    catch (e) {
        return false;
    }
}
//# sourceMappingURL=formats.js.map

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

/***/ 64783:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports.S = validate10;
const schema11 = {"additionalProperties":false,"title":"Evidence Check settings","type":"object","properties":{"$schema":{"type":["string","null"]},"files":{"minItems":1,"type":["array","null"],"items":{"minLength":1,"type":"string"}},"exclude":{"minItems":0,"type":["array","null"],"items":{"minLength":1,"type":"string"}},"roots":{"type":["object","null"],"additionalProperties":{"type":"string"}},"fail_on":{"enum":["error","warning","never",null]},"fail_on_severity":{"enum":["LOW","MEDIUM","HIGH","CRITICAL",null]},"rules":{"type":["object","null"],"additionalProperties":{"enum":["error","warning","notice","off"]}},"scan_jobs":{"type":["array","null"],"items":{"additionalProperties":false,"type":"object","required":["id","path"],"properties":{"id":{"minLength":1,"type":"string"},"path":{"minLength":1,"type":"string"},"expires_at":{"format":"date-time","title":"a time such as 2027-01-31T00:00:00Z","type":["string","null"]},"max_bytes":{"minimum":1,"type":["integer","null"]}}}},"supported_extensions":{"type":["array","null"],"items":{"minLength":1,"type":"string"}}}};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (__webpack_require__(36214)/* ["default"] */ .A);
const formats0 = (__webpack_require__(10779)/* .fullFormats */ .U9)["date-time"];

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
for(const key0 in data){
if(!(func2.call(schema11.properties, key0))){
const err0 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
}
if(data.$schema !== undefined){
let data0 = data.$schema;
if((typeof data0 !== "string") && (data0 !== null)){
const err1 = {instancePath:instancePath+"/$schema",keyword:"type",params:{type: schema11.properties.$schema.type},parentSchema:schema11.properties.$schema,data:data0};
vErrors = keep(vErrors, err1);
errors++;
}
}
if(data.files !== undefined){
let data1 = data.files;
if((!(Array.isArray(data1))) && (data1 !== null)){
const err2 = {instancePath:instancePath+"/files",keyword:"type",params:{type: schema11.properties.files.type},parentSchema:schema11.properties.files,data:data1};
vErrors = keep(vErrors, err2);
errors++;
}
if(Array.isArray(data1)){
if(data1.length < 1){
const err3 = {instancePath:instancePath+"/files",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.files,data:data1};
vErrors = keep(vErrors, err3);
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
let data2 = data1[i0];
if(typeof data2 === "string"){
if(func3(data2) < 1){
const err4 = {instancePath:instancePath+"/files/" + i0,keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.files.items,data:data2};
vErrors = keep(vErrors, err4);
errors++;
}
}
else {
const err5 = {instancePath:instancePath+"/files/" + i0,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.files.items,data:data2};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
}
if(data.exclude !== undefined){
let data3 = data.exclude;
if((!(Array.isArray(data3))) && (data3 !== null)){
const err6 = {instancePath:instancePath+"/exclude",keyword:"type",params:{type: schema11.properties.exclude.type},parentSchema:schema11.properties.exclude,data:data3};
vErrors = keep(vErrors, err6);
errors++;
}
if(Array.isArray(data3)){
if(data3.length < 0){
const err7 = {instancePath:instancePath+"/exclude",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.exclude,data:data3};
vErrors = keep(vErrors, err7);
errors++;
}
const len1 = data3.length;
for(let i1=0; i1<len1; i1++){
let data4 = data3[i1];
if(typeof data4 === "string"){
if(func3(data4) < 1){
const err8 = {instancePath:instancePath+"/exclude/" + i1,keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.exclude.items,data:data4};
vErrors = keep(vErrors, err8);
errors++;
}
}
else {
const err9 = {instancePath:instancePath+"/exclude/" + i1,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exclude.items,data:data4};
vErrors = keep(vErrors, err9);
errors++;
}
}
}
}
if(data.roots !== undefined){
let data5 = data.roots;
if((!(data5 && typeof data5 == "object" && !Array.isArray(data5))) && (data5 !== null)){
const err10 = {instancePath:instancePath+"/roots",keyword:"type",params:{type: schema11.properties.roots.type},parentSchema:schema11.properties.roots,data:data5};
vErrors = keep(vErrors, err10);
errors++;
}
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
for(const key1 in data5){
let data6 = data5[key1];
if(typeof data6 !== "string"){
const err11 = {instancePath:instancePath+"/roots/" + key1.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"type",params:{type: "string"},parentSchema:schema11.properties.roots.additionalProperties,data:data6};
vErrors = keep(vErrors, err11);
errors++;
}
}
}
}
if(data.fail_on !== undefined){
let data7 = data.fail_on;
if(!((((data7 === "error") || (data7 === "warning")) || (data7 === "never")) || (data7 === null))){
const err12 = {instancePath:instancePath+"/fail_on",keyword:"enum",params:{allowedValues: schema11.properties.fail_on.enum},parentSchema:schema11.properties.fail_on,data:data7};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data.fail_on_severity !== undefined){
let data8 = data.fail_on_severity;
if(!(((((data8 === "LOW") || (data8 === "MEDIUM")) || (data8 === "HIGH")) || (data8 === "CRITICAL")) || (data8 === null))){
const err13 = {instancePath:instancePath+"/fail_on_severity",keyword:"enum",params:{allowedValues: schema11.properties.fail_on_severity.enum},parentSchema:schema11.properties.fail_on_severity,data:data8};
vErrors = keep(vErrors, err13);
errors++;
}
}
if(data.rules !== undefined){
let data9 = data.rules;
if((!(data9 && typeof data9 == "object" && !Array.isArray(data9))) && (data9 !== null)){
const err14 = {instancePath:instancePath+"/rules",keyword:"type",params:{type: schema11.properties.rules.type},parentSchema:schema11.properties.rules,data:data9};
vErrors = keep(vErrors, err14);
errors++;
}
if(data9 && typeof data9 == "object" && !Array.isArray(data9)){
for(const key2 in data9){
let data10 = data9[key2];
if(!((((data10 === "error") || (data10 === "warning")) || (data10 === "notice")) || (data10 === "off"))){
const err15 = {instancePath:instancePath+"/rules/" + key2.replace(/~/g, "~0").replace(/\//g, "~1"),keyword:"enum",params:{allowedValues: schema11.properties.rules.additionalProperties.enum},parentSchema:schema11.properties.rules.additionalProperties,data:data10};
vErrors = keep(vErrors, err15);
errors++;
}
}
}
}
if(data.scan_jobs !== undefined){
let data11 = data.scan_jobs;
if((!(Array.isArray(data11))) && (data11 !== null)){
const err16 = {instancePath:instancePath+"/scan_jobs",keyword:"type",params:{type: schema11.properties.scan_jobs.type},parentSchema:schema11.properties.scan_jobs,data:data11};
vErrors = keep(vErrors, err16);
errors++;
}
if(Array.isArray(data11)){
const len2 = data11.length;
for(let i2=0; i2<len2; i2++){
let data12 = data11[i2];
if(data12 && typeof data12 == "object" && !Array.isArray(data12)){
if(data12.id === undefined){
const err17 = {instancePath:instancePath+"/scan_jobs/" + i2,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.scan_jobs.items,data:data12};
vErrors = keep(vErrors, err17);
errors++;
}
if(data12.path === undefined){
const err18 = {instancePath:instancePath+"/scan_jobs/" + i2,keyword:"required",params:{missingProperty: "path"},parentSchema:schema11.properties.scan_jobs.items,data:data12};
vErrors = keep(vErrors, err18);
errors++;
}
for(const key3 in data12){
if(!((((key3 === "id") || (key3 === "path")) || (key3 === "expires_at")) || (key3 === "max_bytes"))){
const err19 = {instancePath:instancePath+"/scan_jobs/" + i2,keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.properties.scan_jobs.items,data:data12};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data12.id !== undefined){
let data13 = data12.id;
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err20 = {instancePath:instancePath+"/scan_jobs/" + i2+"/id",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.scan_jobs.items.properties.id,data:data13};
vErrors = keep(vErrors, err20);
errors++;
}
}
else {
const err21 = {instancePath:instancePath+"/scan_jobs/" + i2+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.scan_jobs.items.properties.id,data:data13};
vErrors = keep(vErrors, err21);
errors++;
}
}
if(data12.path !== undefined){
let data14 = data12.path;
if(typeof data14 === "string"){
if(func3(data14) < 1){
const err22 = {instancePath:instancePath+"/scan_jobs/" + i2+"/path",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.scan_jobs.items.properties.path,data:data14};
vErrors = keep(vErrors, err22);
errors++;
}
}
else {
const err23 = {instancePath:instancePath+"/scan_jobs/" + i2+"/path",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.scan_jobs.items.properties.path,data:data14};
vErrors = keep(vErrors, err23);
errors++;
}
}
if(data12.expires_at !== undefined){
let data15 = data12.expires_at;
if((typeof data15 !== "string") && (data15 !== null)){
const err24 = {instancePath:instancePath+"/scan_jobs/" + i2+"/expires_at",keyword:"type",params:{type: schema11.properties.scan_jobs.items.properties.expires_at.type},parentSchema:schema11.properties.scan_jobs.items.properties.expires_at,data:data15};
vErrors = keep(vErrors, err24);
errors++;
}
if(typeof data15 === "string"){
if(!(formats0.validate(data15))){
const err25 = {instancePath:instancePath+"/scan_jobs/" + i2+"/expires_at",keyword:"format",params:{format: "date-time"},parentSchema:schema11.properties.scan_jobs.items.properties.expires_at,data:data15};
vErrors = keep(vErrors, err25);
errors++;
}
}
}
if(data12.max_bytes !== undefined){
let data16 = data12.max_bytes;
if((!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))) && (data16 !== null)){
const err26 = {instancePath:instancePath+"/scan_jobs/" + i2+"/max_bytes",keyword:"type",params:{type: schema11.properties.scan_jobs.items.properties.max_bytes.type},parentSchema:schema11.properties.scan_jobs.items.properties.max_bytes,data:data16};
vErrors = keep(vErrors, err26);
errors++;
}
if((typeof data16 == "number") && (isFinite(data16))){
if(data16 < 1 || isNaN(data16)){
const err27 = {instancePath:instancePath+"/scan_jobs/" + i2+"/max_bytes",keyword:"minimum",params:{comparison: ">=", limit: 1},parentSchema:schema11.properties.scan_jobs.items.properties.max_bytes,data:data16};
vErrors = keep(vErrors, err27);
errors++;
}
}
}
}
else {
const err28 = {instancePath:instancePath+"/scan_jobs/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.scan_jobs.items,data:data12};
vErrors = keep(vErrors, err28);
errors++;
}
}
}
}
if(data.supported_extensions !== undefined){
let data17 = data.supported_extensions;
if((!(Array.isArray(data17))) && (data17 !== null)){
const err29 = {instancePath:instancePath+"/supported_extensions",keyword:"type",params:{type: schema11.properties.supported_extensions.type},parentSchema:schema11.properties.supported_extensions,data:data17};
vErrors = keep(vErrors, err29);
errors++;
}
if(Array.isArray(data17)){
const len3 = data17.length;
for(let i3=0; i3<len3; i3++){
let data18 = data17[i3];
if(typeof data18 === "string"){
if(func3(data18) < 1){
const err30 = {instancePath:instancePath+"/supported_extensions/" + i3,keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.supported_extensions.items,data:data18};
vErrors = keep(vErrors, err30);
errors++;
}
}
else {
const err31 = {instancePath:instancePath+"/supported_extensions/" + i3,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.supported_extensions.items,data:data18};
vErrors = keep(vErrors, err31);
errors++;
}
}
}
}
}
else {
const err32 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err32);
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