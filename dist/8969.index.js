"use strict";
exports.id = 8969;
exports.ids = [8969];
exports.modules = {

/***/ 11857:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: function() { return /* binding */ COLLECTIONS; }
/* harmony export */ });
const COLLECTIONS = {
    rules: { noun: 'rule', wording: ['description', 'rationale'] },
    exceptions: { noun: 'exception', wording: ['description'] },
    outcomes: { noun: 'outcome', wording: ['label', 'description'] },
    evidenceRequirements: { noun: 'evidence requirement', wording: ['description'] },
    sources: { noun: 'source', wording: ['title'] },
};


/***/ }),

/***/ 98969:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: function() { return /* binding */ parsePack; }
});

// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(12160);
// EXTERNAL MODULE: ./.compiled/model/json.js
var model_json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/exact-numbers.js
var exact_numbers = __webpack_require__(79368);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/pack/pack.generated.cjs
var pack_generated = __webpack_require__(81287);
// EXTERNAL MODULE: ./.compiled/text/suggest.js
var suggest = __webpack_require__(47446);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/repeated-ids.js
var repeated_ids = __webpack_require__(37643);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/pack/collections.js
var pack_collections = __webpack_require__(11857);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/references.js





const memberOf = (value, name) => (0,model_json/* isObject */.Gv)(value) ? value[name] : undefined;
function referenceProblems(pack, shapeProblems) {
    if (!(0,model_json/* isObject */.Gv)(pack))
        return [];
    const faulted = new Set(shapeProblems.map((problem) => problem.pointer));
    const hasUnknownMember = shapeProblems.some(({ pointer, onName }) => onName && pointer.lastIndexOf('/') === 0);
    const suggester = new suggest.Suggester();
    const collections = Object.keys(pack_collections/* COLLECTIONS */.I);
    const declared = new Map();
    for (const name of collections) {
        const ids = (0,model_json/* itemsOf */.S3)(pack[name]).map((item) => memberOf(item, 'id'));
        const isLost = pack[name] === undefined && (hasUnknownMember || name === 'outcomes' || name === 'rules');
        const isBroken = ids.some((id, at) => typeof id !== 'string' || faulted.has(`/${name}/${at}/id`));
        if (!isLost && !isBroken && !faulted.has(`/${name}`))
            declared.set(name, new Set(ids));
    }
    const undeclared = referencesOf(pack).flatMap(({ to, id, pointer }) => {
        const ids = declared.get(to);
        if (!ids || typeof id !== 'string' || ids.has(id) || faulted.has(pointer))
            return [];
        const holder = collections.find((name) => declared.get(name)?.has(id));
        const remedy = suggester.didYouMean(id, ids) ||
            `${holder ? ` That id belongs to "${holder}".` : ''} Declare it in "${to}", or name one that is there.`;
        const message = `The pack declares no ${pack_collections/* COLLECTIONS */.I[to].noun} ${(0,phrases/* quote */.hD)(id)}.${remedy}`;
        return [{ rule: 'reference/undeclared', message, pointer }];
    });
    return [
        ...collections.flatMap((name) => (0,repeated_ids/* repeatedIds */.T)(pack[name], name, pack_collections/* COLLECTIONS */.I[name].noun)),
        ...undeclared,
        ...extensionsWithoutValue(pack, suggester).filter(({ pointer }) => !faulted.has(pointer)),
    ];
}
function referencesOf(pack) {
    const references = [{ to: 'outcomes', id: pack.fallbackOutcome, pointer: '/fallbackOutcome' }];
    function addCondition(condition, pointer) {
        if (!(0,model_json/* isObject */.Gv)(condition))
            return;
        const id = condition.evidenceRequirement;
        if (id !== undefined)
            references.push({ to: 'evidenceRequirements', id, pointer: `${pointer}/evidenceRequirement` });
        addCondition(condition.condition, `${pointer}/condition`);
        for (const [at, child] of (0,model_json/* itemsOf */.S3)(condition.conditions).entries())
            addCondition(child, `${pointer}/conditions/${at}`);
    }
    function addClause(clause, pointer) {
        addCondition(clause.when, `${pointer}/when`);
        references.push({ to: 'outcomes', id: clause.outcome, pointer: `${pointer}/outcome` });
        references.push({ to: 'rules', id: clause.targetRule, pointer: `${pointer}/targetRule` });
        for (const [at, id] of (0,model_json/* itemsOf */.S3)(clause.evidenceRequirementRefs).entries()) {
            references.push({ to: 'evidenceRequirements', id, pointer: `${pointer}/evidenceRequirementRefs/${at}` });
        }
        for (const [at, id] of (0,model_json/* itemsOf */.S3)(clause.sourceRefs).entries()) {
            references.push({ to: 'sources', id, pointer: `${pointer}/sourceRefs/${at}` });
        }
    }
    addCondition(pack.applicability, '/applicability');
    for (const name of ['rules', 'exceptions']) {
        for (const [at, clause] of (0,model_json/* itemsOf */.S3)(pack[name]).entries())
            if ((0,model_json/* isObject */.Gv)(clause))
                addClause(clause, `/${name}/${at}`);
    }
    return references;
}
function extensionsWithoutValue(pack, suggester) {
    const required = (0,model_json/* itemsOf */.S3)(memberOf(pack.metadata, 'requiredExtensions'));
    if (required.length === 0)
        return [];
    const items = Object.keys(pack_collections/* COLLECTIONS */.I).flatMap((name) => (0,model_json/* itemsOf */.S3)(pack[name]));
    const given = new Set([pack, pack.decision, pack.escalation, pack.metadata, ...items]
        .map((holder) => memberOf(holder, 'extensions'))
        .flatMap((extensions) => ((0,model_json/* isObject */.Gv)(extensions) ? Object.keys(extensions) : [])));
    return required.flatMap((name, at) => {
        if (typeof name !== 'string' || given.has(name))
            return [];
        const remedy = suggester.didYouMean(name, given) || ' Give it a value, or remove it from "requiredExtensions".';
        const message = `The required extension ${(0,phrases/* quote */.hD)(name)} is in no "extensions" object of the pack.${remedy}`;
        return [{ rule: 'reference/undeclared', message, pointer: `/metadata/requiredExtensions/${at}` }];
    });
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/pack/parse.js






const SPEC_VERSION = '0.2.0-draft';
const EARLIER_VERSION = '0.1.0-draft';
function parsePack(json) {
    let { value } = json;
    const versionProblems = [];
    if ((0,model_json/* isObject */.Gv)(value) && typeof value.specVersion === 'string' && value.specVersion !== SPEC_VERSION) {
        versionProblems.push(otherVersion(value.specVersion));
        if (value.specVersion !== EARLIER_VERSION)
            return { problems: versionProblems };
        value = { ...value, specVersion: SPEC_VERSION };
    }
    const shapeProblems = (0,shape/* checkShape */.eA)(pack_generated/* validatePack */._, value).problems;
    const problems = versionProblems.concat(shapeProblems, referenceProblems(value, shapeProblems));
    return problems.length > 0 ? { problems } : { data: (0,exact_numbers/* withExactNumbers */.k8)(json), problems };
}
function otherVersion(found) {
    const remedy = found === EARLIER_VERSION
        ? `Set "specVersion" to "${SPEC_VERSION}"; nothing else in the format changed.`
        : `Write the pack for that version, and set "specVersion" to "${SPEC_VERSION}".`;
    return (0,shape/* unsupportedVersion */.s7)('/specVersion', (0,phrases/* quote */.hD)(found), `"${SPEC_VERSION}"`, remedy);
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

/***/ 81287:
/***/ (function(__unused_webpack_module, exports, __webpack_require__) {


exports._ = validate10;
const schema11 = {"additionalProperties":false,"title":"Judgment Pack, as Evidence Check reads it","definitions":{"condition":{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["not"]}}},"then":{"additionalProperties":false,"type":"object","required":["op","condition"],"properties":{"op":{},"condition":{"$ref":"#/definitions/condition"}}},"else":{"$ref":"#/definitions/term"}},"term":{"allOf":[{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["literal"]}}},"then":{"$ref":"#/definitions/literal"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["all","any"]}}},"then":{"$ref":"#/definitions/junction"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["fact"]}}},"then":{"$ref":"#/definitions/comparison"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["evidence-present"]}}},"then":{"$ref":"#/definitions/presence"}}],"type":"object","required":["op"],"properties":{"op":{"enum":["literal","all","any","fact","evidence-present","not"]}}},"junction":{"additionalProperties":false,"type":"object","required":["op","conditions"],"properties":{"op":{"enum":["all","any"]},"conditions":{"minItems":1,"type":"array","items":{"$ref":"#/definitions/condition"}}}},"literal":{"additionalProperties":false,"type":"object","required":["op","value"],"properties":{"op":{"const":"literal","type":"string"},"value":{"$ref":"#/definitions/truth"}}},"comparison":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["greater-than","greater-than-or-equal","less-than","less-than-or-equal"]}}},"then":{"properties":{"value":{"$ref":"#/definitions/decimal"}}}},{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["in"]}}},"then":{"properties":{"value":{"type":"array","minItems":1}}}}],"type":"object","required":["op","path","operator","value"],"properties":{"op":{"const":"fact","type":"string"},"path":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"a JSON Pointer such as \"/order/total\", with \"~\" only in ~0 and ~1","type":"string"},"operator":{"enum":["equals","not-equals","greater-than","greater-than-or-equal","less-than","less-than-or-equal","in"]},"value":{}}},"presence":{"additionalProperties":false,"type":"object","required":["op","evidenceRequirement"],"properties":{"op":{"const":"evidence-present","type":"string"},"evidenceRequirement":{"$ref":"#/definitions/localId"}}},"decimal":{"pattern":"^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$","title":"a plain decimal such as \"1250\" or \"-0.75\"","type":"string"},"localId":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"truth":{"type":"boolean"}},"type":"object","required":["specVersion","id","version","title","decision","outcomes","rules"],"properties":{"specVersion":{"enum":["0.2.0-draft"]},"id":{"pattern":"^(?![!-~]*%(?![\\dA-Fa-f]{2}))[A-Za-z][A-Za-z\\d+.-]*:(?://(?:[\\w.~!$&'()*+,;=%\\-:]*@)?(?:\\[[\\w.~!$&'()*+,;=%\\-:]+\\]|[\\w.~!$&'()*+,;=%\\-]*)(?::\\d*)?(?![\\w.~!$&'()*+,;=%\\-:@])|(?!//))[\\w.~!$&'()*+,;=%\\-:@/?]*(?:#[\\w.~!$&'()*+,;=%\\-:@/?]*)?$","title":"an absolute URI such as \"https://example.com/packs/refunds\"","if":{"not":{"pattern":"\\["}},"else":{"format":"uri","title":"an absolute URI such as \"https://example.com/packs/refunds\""},"type":"string"},"version":{"pattern":"^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$","title":"three numbers such as \"1.4.0\"","type":"string"},"title":{"minLength":1,"type":"string"},"description":{"minLength":1,"type":"string"},"decision":{"additionalProperties":false,"type":"object","required":["intent","question"],"properties":{"intent":{"minLength":1,"type":"string"},"question":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}},"applicability":{"$ref":"#/definitions/condition"},"evidenceRequirements":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","description","required"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"required":{"type":"boolean"},"kind":{"enum":["document","fact","measurement","attestation"]},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}}},"sources":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","title","locator"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"title":{"minLength":1,"type":"string"},"locator":{"additionalProperties":false,"type":"object","required":["kind","value"],"properties":{"kind":{"enum":["uri","repository","path","other"]},"value":{"minLength":1,"type":"string"}}},"publisher":{"minLength":1,"type":"string"},"publishedAt":{"format":"date","title":"a date such as \"2027-01-31\"","type":"string"},"citation":{"additionalProperties":false,"type":"object","required":["location","excerpt"],"properties":{"location":{"minLength":1,"type":"string"},"excerpt":{"minLength":1,"type":"string"}}},"rights":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}}},"outcomes":{"minItems":2,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","label"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"label":{"minLength":1,"type":"string"},"description":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}}},"rules":{"minItems":1,"type":"array","items":{"additionalProperties":false,"type":"object","required":["id","description","when","onUnknown","outcome"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"when":{"$ref":"#/definitions/condition"},"onUnknown":{"enum":["ignore","escalate"]},"sourceRefs":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},"outcome":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"evidenceRequirementRefs":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}},"rationale":{"minLength":1,"type":"string"}}}},"exceptions":{"type":"array","items":{"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["effect"],"properties":{"effect":{"enum":["suppress-rule"]}}},"then":{"required":["targetRule"],"properties":{"outcome":false}}},{"if":{"type":"object","required":["effect"],"properties":{"effect":{"enum":["force-outcome"]}}},"then":{"required":["outcome"],"properties":{"targetRule":false}}},{"if":{"type":"object","required":["effect"],"properties":{"effect":{"enum":["escalate"]}}},"then":{"properties":{"outcome":false,"targetRule":false}}}],"type":"object","required":["id","description","when","onUnknown","effect"],"properties":{"id":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"description":{"minLength":1,"type":"string"},"when":{"$ref":"#/definitions/condition"},"onUnknown":{"enum":["ignore","escalate"]},"sourceRefs":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},"effect":{"enum":["suppress-rule","force-outcome","escalate"]},"targetRule":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"outcome":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"}}}},"fallbackOutcome":{"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"},"escalation":{"additionalProperties":false,"type":"object","required":["triggers","target"],"properties":{"triggers":{"uniqueItems":true,"minItems":1,"type":"array","items":{"enum":["not-applicable","missing-required-evidence","unknown","conflict","no-match"],"type":"string"}},"target":{"additionalProperties":false,"type":"object","required":["kind","name"],"properties":{"kind":{"enum":["human-role","queue","system"]},"name":{"minLength":1,"type":"string"}}},"message":{"minLength":1,"type":"string"},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}},"metadata":{"additionalProperties":false,"type":"object","properties":{"authors":{"uniqueItems":true,"minItems":1,"type":"array","items":{"minLength":1,"type":"string"}},"createdAt":{"pattern":"^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$","title":"a time such as \"2027-01-31T09:00:00Z\"","format":"date-time","type":"string"},"license":{"minLength":1,"type":"string"},"requiredExtensions":{"uniqueItems":true,"minItems":0,"type":"array","items":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}},"reviews":{"type":"array","items":{"additionalProperties":false,"type":"object","required":["reviewer","reviewedAt","disposition"],"properties":{"reviewer":{"minLength":1,"type":"string"},"reviewedAt":{"pattern":"^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$","title":"a time such as \"2027-01-31T09:00:00Z\"","format":"date-time","type":"string"},"disposition":{"enum":["approved","changes-requested","rejected"]},"note":{"minLength":1,"type":"string"}}}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}},"extensions":{"type":"object","additionalProperties":{},"propertyNames":{"pattern":"^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$","title":"a reverse-domain name such as \"com.example.review\", outside the reserved \"org.judgmentpack.\"","type":"string"}}}};
const func2 = Object.prototype.hasOwnProperty;
const func3 = (__webpack_require__(36214)/* ["default"] */ .A);
const pattern0 = new RegExp("\\[", "u");
const pattern1 = new RegExp("^(?![!-~]*%(?![\\dA-Fa-f]{2}))[A-Za-z][A-Za-z\\d+.-]*:(?://(?:[\\w.~!$&'()*+,;=%\\-:]*@)?(?:\\[[\\w.~!$&'()*+,;=%\\-:]+\\]|[\\w.~!$&'()*+,;=%\\-]*)(?::\\d*)?(?![\\w.~!$&'()*+,;=%\\-:@])|(?!//))[\\w.~!$&'()*+,;=%\\-:@/?]*(?:#[\\w.~!$&'()*+,;=%\\-:@/?]*)?$", "u");
const pattern2 = new RegExp("^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$", "u");
const pattern3 = new RegExp("^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$", "u");
const pattern6 = new RegExp("^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$", "u");
const pattern25 = new RegExp("^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$", "u");
const formats0 = (__webpack_require__(10779)/* .fullFormats */ .U9).uri;
const formats2 = (__webpack_require__(10779)/* .fullFormats */ .U9).date;
const formats4 = (__webpack_require__(10779)/* .fullFormats */ .U9)["date-time"];
const schema12 = {"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["not"]}}},"then":{"additionalProperties":false,"type":"object","required":["op","condition"],"properties":{"op":{},"condition":{"$ref":"#/definitions/condition"}}},"else":{"$ref":"#/definitions/term"}};
const wrapper0 = {validate: validate11};
const schema13 = {"allOf":[{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["literal"]}}},"then":{"$ref":"#/definitions/literal"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["all","any"]}}},"then":{"$ref":"#/definitions/junction"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["fact"]}}},"then":{"$ref":"#/definitions/comparison"}},{"if":{"type":"object","required":["op"],"properties":{"op":{"enum":["evidence-present"]}}},"then":{"$ref":"#/definitions/presence"}}],"type":"object","required":["op"],"properties":{"op":{"enum":["literal","all","any","fact","evidence-present","not"]}}};
const schema14 = {"additionalProperties":false,"type":"object","required":["op","value"],"properties":{"op":{"const":"literal","type":"string"},"value":{"$ref":"#/definitions/truth"}}};
const schema15 = {"type":"boolean"};

function validate13(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema14,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.value === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "value"},parentSchema:schema14,data};
vErrors = keep(vErrors, err1);
errors++;
}
for(const key0 in data){
if(!((key0 === "op") || (key0 === "value"))){
const err2 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema14,data};
vErrors = keep(vErrors, err2);
errors++;
}
}
if(data.op !== undefined){
let data0 = data.op;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/op",keyword:"type",params:{type: "string"},parentSchema:schema14.properties.op,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
if("literal" !== data0){
const err4 = {instancePath:instancePath+"/op",keyword:"const",params:{allowedValue: "literal"},parentSchema:schema14.properties.op,data:data0};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.value !== undefined){
let data1 = data.value;
if(typeof data1 !== "boolean"){
const err5 = {instancePath:instancePath+"/value",keyword:"type",params:{type: "boolean"},parentSchema:schema15,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
else {
const err6 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema14,data};
vErrors = keep(vErrors, err6);
errors++;
}
validate13.errors = vErrors;
return errors === 0;
}

const schema16 = {"additionalProperties":false,"type":"object","required":["op","conditions"],"properties":{"op":{"enum":["all","any"]},"conditions":{"minItems":1,"type":"array","items":{"$ref":"#/definitions/condition"}}}};

function validate15(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema16,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.conditions === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "conditions"},parentSchema:schema16,data};
vErrors = keep(vErrors, err1);
errors++;
}
for(const key0 in data){
if(!((key0 === "op") || (key0 === "conditions"))){
const err2 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema16,data};
vErrors = keep(vErrors, err2);
errors++;
}
}
if(data.op !== undefined){
let data0 = data.op;
if(!((data0 === "all") || (data0 === "any"))){
const err3 = {instancePath:instancePath+"/op",keyword:"enum",params:{allowedValues: schema16.properties.op.enum},parentSchema:schema16.properties.op,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
}
if(data.conditions !== undefined){
let data1 = data.conditions;
if(Array.isArray(data1)){
if(data1.length < 1){
const err4 = {instancePath:instancePath+"/conditions",keyword:"minItems",params:{limit: 1},parentSchema:schema16.properties.conditions,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
const len0 = data1.length;
for(let i0=0; i0<len0; i0++){
if(!(wrapper0.validate(data1[i0], {instancePath:instancePath+"/conditions/" + i0,parentData:data1,parentDataProperty:i0,rootData}))){
vErrors = vErrors === null ? wrapper0.validate.errors : keepAll(vErrors, wrapper0.validate.errors);
errors = vErrors.length;
}
}
}
else {
const err5 = {instancePath:instancePath+"/conditions",keyword:"type",params:{type: "array"},parentSchema:schema16.properties.conditions,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
else {
const err6 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema16,data};
vErrors = keep(vErrors, err6);
errors++;
}
validate15.errors = vErrors;
return errors === 0;
}

const schema17 = {"additionalProperties":false,"allOf":[{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["greater-than","greater-than-or-equal","less-than","less-than-or-equal"]}}},"then":{"properties":{"value":{"$ref":"#/definitions/decimal"}}}},{"if":{"type":"object","required":["operator"],"properties":{"operator":{"enum":["in"]}}},"then":{"properties":{"value":{"type":"array","minItems":1}}}}],"type":"object","required":["op","path","operator","value"],"properties":{"op":{"const":"fact","type":"string"},"path":{"pattern":"^(?![\\s\\S]*~(?![01]))(?:/|$)","title":"a JSON Pointer such as \"/order/total\", with \"~\" only in ~0 and ~1","type":"string"},"operator":{"enum":["equals","not-equals","greater-than","greater-than-or-equal","less-than","less-than-or-equal","in"]},"value":{}}};
const schema18 = {"pattern":"^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$","title":"a plain decimal such as \"1250\" or \"-0.75\"","type":"string"};
const pattern4 = new RegExp("^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$", "u");
const pattern5 = new RegExp("^(?![\\s\\S]*~(?![01]))(?:/|$)", "u");

function validate17(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(errors === _errs3){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.operator === undefined) && (missing0 = "operator")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data.operator !== undefined){
let data0 = data.operator;
if(!((((data0 === "greater-than") || (data0 === "greater-than-or-equal")) || (data0 === "less-than")) || (data0 === "less-than-or-equal"))){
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
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs6 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.value !== undefined){
let data1 = data.value;
if(typeof data1 === "string"){
if(!pattern4.test(data1)){
const err3 = {instancePath:instancePath+"/value",keyword:"pattern",params:{pattern: "^-?(?:0|[1-9]\\d*)(?:\\.\\d+)?$"},parentSchema:schema18,data:data1};
vErrors = keep(vErrors, err3);
errors++;
}
}
else {
const err4 = {instancePath:instancePath+"/value",keyword:"type",params:{type: "string"},parentSchema:schema18,data:data1};
vErrors = keep(vErrors, err4);
errors++;
}
}
}
var _valid0 = _errs6 === errors;
valid1 = _valid0;
}
if(!valid1){
const err5 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema17.allOf[0],data};
vErrors = keep(vErrors, err5);
errors++;
}
const _errs11 = errors;
let valid5 = true;
const _errs12 = errors;
if(errors === _errs12){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.operator === undefined) && (missing1 = "operator")){
const err6 = {};
vErrors = keep(vErrors, err6);
errors++;
}
else {
if(data.operator !== undefined){
if(!(data.operator === "in")){
const err7 = {};
vErrors = keep(vErrors, err7);
errors++;
}
}
}
}
else {
const err8 = {};
vErrors = keep(vErrors, err8);
errors++;
}
}
var _valid1 = _errs12 === errors;
errors = _errs11;
if(vErrors !== null){
if(_errs11){
vErrors.length = _errs11;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs15 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.value !== undefined){
let data3 = data.value;
if(Array.isArray(data3)){
if(data3.length < 1){
const err9 = {instancePath:instancePath+"/value",keyword:"minItems",params:{limit: 1},parentSchema:schema17.allOf[1].then.properties.value,data:data3};
vErrors = keep(vErrors, err9);
errors++;
}
}
else {
const err10 = {instancePath:instancePath+"/value",keyword:"type",params:{type: "array"},parentSchema:schema17.allOf[1].then.properties.value,data:data3};
vErrors = keep(vErrors, err10);
errors++;
}
}
}
var _valid1 = _errs15 === errors;
valid5 = _valid1;
}
if(!valid5){
const err11 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema17.allOf[1],data};
vErrors = keep(vErrors, err11);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err12 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema17,data};
vErrors = keep(vErrors, err12);
errors++;
}
if(data.path === undefined){
const err13 = {instancePath,keyword:"required",params:{missingProperty: "path"},parentSchema:schema17,data};
vErrors = keep(vErrors, err13);
errors++;
}
if(data.operator === undefined){
const err14 = {instancePath,keyword:"required",params:{missingProperty: "operator"},parentSchema:schema17,data};
vErrors = keep(vErrors, err14);
errors++;
}
if(data.value === undefined){
const err15 = {instancePath,keyword:"required",params:{missingProperty: "value"},parentSchema:schema17,data};
vErrors = keep(vErrors, err15);
errors++;
}
for(const key0 in data){
if(!((((key0 === "op") || (key0 === "path")) || (key0 === "operator")) || (key0 === "value"))){
const err16 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema17,data};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data.op !== undefined){
let data4 = data.op;
if(typeof data4 !== "string"){
const err17 = {instancePath:instancePath+"/op",keyword:"type",params:{type: "string"},parentSchema:schema17.properties.op,data:data4};
vErrors = keep(vErrors, err17);
errors++;
}
if("fact" !== data4){
const err18 = {instancePath:instancePath+"/op",keyword:"const",params:{allowedValue: "fact"},parentSchema:schema17.properties.op,data:data4};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data.path !== undefined){
let data5 = data.path;
if(typeof data5 === "string"){
if(!pattern5.test(data5)){
const err19 = {instancePath:instancePath+"/path",keyword:"pattern",params:{pattern: "^(?![\\s\\S]*~(?![01]))(?:/|$)"},parentSchema:schema17.properties.path,data:data5};
vErrors = keep(vErrors, err19);
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/path",keyword:"type",params:{type: "string"},parentSchema:schema17.properties.path,data:data5};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.operator !== undefined){
let data6 = data.operator;
if(!(((((((data6 === "equals") || (data6 === "not-equals")) || (data6 === "greater-than")) || (data6 === "greater-than-or-equal")) || (data6 === "less-than")) || (data6 === "less-than-or-equal")) || (data6 === "in"))){
const err21 = {instancePath:instancePath+"/operator",keyword:"enum",params:{allowedValues: schema17.properties.operator.enum},parentSchema:schema17.properties.operator,data:data6};
vErrors = keep(vErrors, err21);
errors++;
}
}
}
else {
const err22 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema17,data};
vErrors = keep(vErrors, err22);
errors++;
}
validate17.errors = vErrors;
return errors === 0;
}

const schema19 = {"additionalProperties":false,"type":"object","required":["op","evidenceRequirement"],"properties":{"op":{"const":"evidence-present","type":"string"},"evidenceRequirement":{"$ref":"#/definitions/localId"}}};
const schema20 = {"pattern":"^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$","title":"a lower-case id such as \"late-fee\"","type":"string"};

function validate19(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema19,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.evidenceRequirement === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "evidenceRequirement"},parentSchema:schema19,data};
vErrors = keep(vErrors, err1);
errors++;
}
for(const key0 in data){
if(!((key0 === "op") || (key0 === "evidenceRequirement"))){
const err2 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema19,data};
vErrors = keep(vErrors, err2);
errors++;
}
}
if(data.op !== undefined){
let data0 = data.op;
if(typeof data0 !== "string"){
const err3 = {instancePath:instancePath+"/op",keyword:"type",params:{type: "string"},parentSchema:schema19.properties.op,data:data0};
vErrors = keep(vErrors, err3);
errors++;
}
if("evidence-present" !== data0){
const err4 = {instancePath:instancePath+"/op",keyword:"const",params:{allowedValue: "evidence-present"},parentSchema:schema19.properties.op,data:data0};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.evidenceRequirement !== undefined){
let data1 = data.evidenceRequirement;
if(typeof data1 === "string"){
if(!pattern6.test(data1)){
const err5 = {instancePath:instancePath+"/evidenceRequirement",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema20,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
}
else {
const err6 = {instancePath:instancePath+"/evidenceRequirement",keyword:"type",params:{type: "string"},parentSchema:schema20,data:data1};
vErrors = keep(vErrors, err6);
errors++;
}
}
}
else {
const err7 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema19,data};
vErrors = keep(vErrors, err7);
errors++;
}
validate19.errors = vErrors;
return errors === 0;
}


function validate12(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs2 = errors;
let valid1 = true;
const _errs3 = errors;
if(errors === _errs3){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.op === undefined) && (missing0 = "op")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data.op !== undefined){
if(!(data.op === "literal")){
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
var _valid0 = _errs3 === errors;
errors = _errs2;
if(vErrors !== null){
if(_errs2){
vErrors.length = _errs2;
}
else {
vErrors = null;
}
}
if(_valid0){
const _errs6 = errors;
if(!(validate13(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate13.errors : keepAll(vErrors, validate13.errors);
errors = vErrors.length;
}
var _valid0 = _errs6 === errors;
valid1 = _valid0;
}
if(!valid1){
const err3 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema13.allOf[0],data};
vErrors = keep(vErrors, err3);
errors++;
}
const _errs8 = errors;
let valid3 = true;
const _errs9 = errors;
if(errors === _errs9){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing1;
if((data.op === undefined) && (missing1 = "op")){
const err4 = {};
vErrors = keep(vErrors, err4);
errors++;
}
else {
if(data.op !== undefined){
let data1 = data.op;
if(!((data1 === "all") || (data1 === "any"))){
const err5 = {};
vErrors = keep(vErrors, err5);
errors++;
}
}
}
}
else {
const err6 = {};
vErrors = keep(vErrors, err6);
errors++;
}
}
var _valid1 = _errs9 === errors;
errors = _errs8;
if(vErrors !== null){
if(_errs8){
vErrors.length = _errs8;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs12 = errors;
if(!(validate15(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate15.errors : keepAll(vErrors, validate15.errors);
errors = vErrors.length;
}
var _valid1 = _errs12 === errors;
valid3 = _valid1;
}
if(!valid3){
const err7 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema13.allOf[1],data};
vErrors = keep(vErrors, err7);
errors++;
}
const _errs14 = errors;
let valid5 = true;
const _errs15 = errors;
if(errors === _errs15){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing2;
if((data.op === undefined) && (missing2 = "op")){
const err8 = {};
vErrors = keep(vErrors, err8);
errors++;
}
else {
if(data.op !== undefined){
if(!(data.op === "fact")){
const err9 = {};
vErrors = keep(vErrors, err9);
errors++;
}
}
}
}
else {
const err10 = {};
vErrors = keep(vErrors, err10);
errors++;
}
}
var _valid2 = _errs15 === errors;
errors = _errs14;
if(vErrors !== null){
if(_errs14){
vErrors.length = _errs14;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs18 = errors;
if(!(validate17(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate17.errors : keepAll(vErrors, validate17.errors);
errors = vErrors.length;
}
var _valid2 = _errs18 === errors;
valid5 = _valid2;
}
if(!valid5){
const err11 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema13.allOf[2],data};
vErrors = keep(vErrors, err11);
errors++;
}
const _errs20 = errors;
let valid7 = true;
const _errs21 = errors;
if(errors === _errs21){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing3;
if((data.op === undefined) && (missing3 = "op")){
const err12 = {};
vErrors = keep(vErrors, err12);
errors++;
}
else {
if(data.op !== undefined){
if(!(data.op === "evidence-present")){
const err13 = {};
vErrors = keep(vErrors, err13);
errors++;
}
}
}
}
else {
const err14 = {};
vErrors = keep(vErrors, err14);
errors++;
}
}
var _valid3 = _errs21 === errors;
errors = _errs20;
if(vErrors !== null){
if(_errs20){
vErrors.length = _errs20;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs24 = errors;
if(!(validate19(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate19.errors : keepAll(vErrors, validate19.errors);
errors = vErrors.length;
}
var _valid3 = _errs24 === errors;
valid7 = _valid3;
}
if(!valid7){
const err15 = {instancePath,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema13.allOf[3],data};
vErrors = keep(vErrors, err15);
errors++;
}
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err16 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema13,data};
vErrors = keep(vErrors, err16);
errors++;
}
if(data.op !== undefined){
let data4 = data.op;
if(!((((((data4 === "literal") || (data4 === "all")) || (data4 === "any")) || (data4 === "fact")) || (data4 === "evidence-present")) || (data4 === "not"))){
const err17 = {instancePath:instancePath+"/op",keyword:"enum",params:{allowedValues: schema13.properties.op.enum},parentSchema:schema13.properties.op,data:data4};
vErrors = keep(vErrors, err17);
errors++;
}
}
}
else {
const err18 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema13,data};
vErrors = keep(vErrors, err18);
errors++;
}
validate12.errors = vErrors;
return errors === 0;
}


function validate11(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
const _errs0 = errors;
let valid0 = true;
const _errs1 = errors;
if(errors === _errs1){
if(data && typeof data == "object" && !Array.isArray(data)){
let missing0;
if((data.op === undefined) && (missing0 = "op")){
const err0 = {};
vErrors = keep(vErrors, err0);
errors++;
}
else {
if(data.op !== undefined){
if(!(data.op === "not")){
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
var _valid0 = _errs1 === errors;
errors = _errs0;
if(vErrors !== null){
if(_errs0){
vErrors.length = _errs0;
}
else {
vErrors = null;
}
}
let ifClause0;
if(_valid0){
const _errs4 = errors;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.op === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "op"},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.condition === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "condition"},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err4);
errors++;
}
for(const key0 in data){
if(!((key0 === "op") || (key0 === "condition"))){
const err5 = {instancePath,keyword:"additionalProperties",params:{additionalProperty: key0},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.condition !== undefined){
if(!(wrapper0.validate(data.condition, {instancePath:instancePath+"/condition",parentData:data,parentDataProperty:"condition",rootData}))){
vErrors = vErrors === null ? wrapper0.validate.errors : keepAll(vErrors, wrapper0.validate.errors);
errors = vErrors.length;
}
}
}
else {
const err6 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema12.then,data};
vErrors = keep(vErrors, err6);
errors++;
}
var _valid0 = _errs4 === errors;
valid0 = _valid0;
ifClause0 = "then";
}
else {
const _errs8 = errors;
if(!(validate12(data, {instancePath,parentData,parentDataProperty,rootData}))){
vErrors = vErrors === null ? validate12.errors : keepAll(vErrors, validate12.errors);
errors = vErrors.length;
}
var _valid0 = _errs8 === errors;
valid0 = _valid0;
ifClause0 = "else";
}
if(!valid0){
const err7 = {instancePath,keyword:"if",params:{failingKeyword: ifClause0},parentSchema:schema12,data};
vErrors = keep(vErrors, err7);
errors++;
}
validate11.errors = vErrors;
return errors === 0;
}


function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.specVersion === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "specVersion"},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.id === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.version === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "version"},parentSchema:schema11,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.title === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "title"},parentSchema:schema11,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.decision === undefined){
const err4 = {instancePath,keyword:"required",params:{missingProperty: "decision"},parentSchema:schema11,data};
vErrors = keep(vErrors, err4);
errors++;
}
if(data.outcomes === undefined){
const err5 = {instancePath,keyword:"required",params:{missingProperty: "outcomes"},parentSchema:schema11,data};
vErrors = keep(vErrors, err5);
errors++;
}
if(data.rules === undefined){
const err6 = {instancePath,keyword:"required",params:{missingProperty: "rules"},parentSchema:schema11,data};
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
if(data.specVersion !== undefined){
let data0 = data.specVersion;
if(!(data0 === "0.2.0-draft")){
const err8 = {instancePath:instancePath+"/specVersion",keyword:"enum",params:{allowedValues: schema11.properties.specVersion.enum},parentSchema:schema11.properties.specVersion,data:data0};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data.id !== undefined){
let data1 = data.id;
const _errs5 = errors;
let valid1 = true;
const _errs6 = errors;
const _errs7 = errors;
const _errs8 = errors;
if(typeof data1 === "string"){
if(!pattern0.test(data1)){
const err9 = {};
vErrors = keep(vErrors, err9);
errors++;
}
}
var valid2 = _errs8 === errors;
if(valid2){
const err10 = {};
vErrors = keep(vErrors, err10);
errors++;
}
else {
errors = _errs7;
if(vErrors !== null){
if(_errs7){
vErrors.length = _errs7;
}
else {
vErrors = null;
}
}
}
var _valid0 = _errs6 === errors;
errors = _errs5;
if(vErrors !== null){
if(_errs5){
vErrors.length = _errs5;
}
else {
vErrors = null;
}
}
if(!_valid0){
const _errs9 = errors;
if(typeof data1 === "string"){
if(!(formats0(data1))){
const err11 = {instancePath:instancePath+"/id",keyword:"format",params:{format: "uri"},parentSchema:schema11.properties.id.else,data:data1};
vErrors = keep(vErrors, err11);
errors++;
}
}
var _valid0 = _errs9 === errors;
valid1 = _valid0;
}
if(!valid1){
const err12 = {instancePath:instancePath+"/id",keyword:"if",params:{failingKeyword: "else"},parentSchema:schema11.properties.id,data:data1};
vErrors = keep(vErrors, err12);
errors++;
}
if(typeof data1 === "string"){
if(!pattern1.test(data1)){
const err13 = {instancePath:instancePath+"/id",keyword:"pattern",params:{pattern: "^(?![!-~]*%(?![\\dA-Fa-f]{2}))[A-Za-z][A-Za-z\\d+.-]*:(?://(?:[\\w.~!$&'()*+,;=%\\-:]*@)?(?:\\[[\\w.~!$&'()*+,;=%\\-:]+\\]|[\\w.~!$&'()*+,;=%\\-]*)(?::\\d*)?(?![\\w.~!$&'()*+,;=%\\-:@])|(?!//))[\\w.~!$&'()*+,;=%\\-:@/?]*(?:#[\\w.~!$&'()*+,;=%\\-:@/?]*)?$"},parentSchema:schema11.properties.id,data:data1};
vErrors = keep(vErrors, err13);
errors++;
}
}
else {
const err14 = {instancePath:instancePath+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.id,data:data1};
vErrors = keep(vErrors, err14);
errors++;
}
}
if(data.version !== undefined){
let data2 = data.version;
if(typeof data2 === "string"){
if(!pattern2.test(data2)){
const err15 = {instancePath:instancePath+"/version",keyword:"pattern",params:{pattern: "^(?:(?:0|[1-9]\\d*)\\.){2}(?:0|[1-9]\\d*)$"},parentSchema:schema11.properties.version,data:data2};
vErrors = keep(vErrors, err15);
errors++;
}
}
else {
const err16 = {instancePath:instancePath+"/version",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.version,data:data2};
vErrors = keep(vErrors, err16);
errors++;
}
}
if(data.title !== undefined){
let data3 = data.title;
if(typeof data3 === "string"){
if(func3(data3) < 1){
const err17 = {instancePath:instancePath+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.title,data:data3};
vErrors = keep(vErrors, err17);
errors++;
}
}
else {
const err18 = {instancePath:instancePath+"/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.title,data:data3};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data.description !== undefined){
let data4 = data.description;
if(typeof data4 === "string"){
if(func3(data4) < 1){
const err19 = {instancePath:instancePath+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.description,data:data4};
vErrors = keep(vErrors, err19);
errors++;
}
}
else {
const err20 = {instancePath:instancePath+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.description,data:data4};
vErrors = keep(vErrors, err20);
errors++;
}
}
if(data.decision !== undefined){
let data5 = data.decision;
if(data5 && typeof data5 == "object" && !Array.isArray(data5)){
if(data5.intent === undefined){
const err21 = {instancePath:instancePath+"/decision",keyword:"required",params:{missingProperty: "intent"},parentSchema:schema11.properties.decision,data:data5};
vErrors = keep(vErrors, err21);
errors++;
}
if(data5.question === undefined){
const err22 = {instancePath:instancePath+"/decision",keyword:"required",params:{missingProperty: "question"},parentSchema:schema11.properties.decision,data:data5};
vErrors = keep(vErrors, err22);
errors++;
}
for(const key1 in data5){
if(!(((key1 === "intent") || (key1 === "question")) || (key1 === "extensions"))){
const err23 = {instancePath:instancePath+"/decision",keyword:"additionalProperties",params:{additionalProperty: key1},parentSchema:schema11.properties.decision,data:data5};
vErrors = keep(vErrors, err23);
errors++;
}
}
if(data5.intent !== undefined){
let data6 = data5.intent;
if(typeof data6 === "string"){
if(func3(data6) < 1){
const err24 = {instancePath:instancePath+"/decision/intent",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.decision.properties.intent,data:data6};
vErrors = keep(vErrors, err24);
errors++;
}
}
else {
const err25 = {instancePath:instancePath+"/decision/intent",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.decision.properties.intent,data:data6};
vErrors = keep(vErrors, err25);
errors++;
}
}
if(data5.question !== undefined){
let data7 = data5.question;
if(typeof data7 === "string"){
if(func3(data7) < 1){
const err26 = {instancePath:instancePath+"/decision/question",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.decision.properties.question,data:data7};
vErrors = keep(vErrors, err26);
errors++;
}
}
else {
const err27 = {instancePath:instancePath+"/decision/question",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.decision.properties.question,data:data7};
vErrors = keep(vErrors, err27);
errors++;
}
}
if(data5.extensions !== undefined){
let data8 = data5.extensions;
if(data8 && typeof data8 == "object" && !Array.isArray(data8)){
for(const key2 in data8){
const _errs25 = errors;
if(typeof key2 === "string"){
if(!pattern3.test(key2)){
const err28 = {instancePath:instancePath+"/decision/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.decision.properties.extensions.propertyNames,data:key2,propertyName:key2};
vErrors = keep(vErrors, err28);
errors++;
}
}
else {
const err29 = {instancePath:instancePath+"/decision/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.decision.properties.extensions.propertyNames,data:key2,propertyName:key2};
vErrors = keep(vErrors, err29);
errors++;
}
var valid4 = _errs25 === errors;
if(!valid4){
const err30 = {instancePath:instancePath+"/decision/extensions",keyword:"propertyNames",params:{propertyName: key2},parentSchema:schema11.properties.decision.properties.extensions,data:data8};
vErrors = keep(vErrors, err30);
errors++;
}
}
}
else {
const err31 = {instancePath:instancePath+"/decision/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.decision.properties.extensions,data:data8};
vErrors = keep(vErrors, err31);
errors++;
}
}
}
else {
const err32 = {instancePath:instancePath+"/decision",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.decision,data:data5};
vErrors = keep(vErrors, err32);
errors++;
}
}
if(data.applicability !== undefined){
if(!(validate11(data.applicability, {instancePath:instancePath+"/applicability",parentData:data,parentDataProperty:"applicability",rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
if(data.evidenceRequirements !== undefined){
let data10 = data.evidenceRequirements;
if(Array.isArray(data10)){
const len0 = data10.length;
for(let i0=0; i0<len0; i0++){
let data11 = data10[i0];
if(data11 && typeof data11 == "object" && !Array.isArray(data11)){
if(data11.id === undefined){
const err33 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err33);
errors++;
}
if(data11.description === undefined){
const err34 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err34);
errors++;
}
if(data11.required === undefined){
const err35 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"required",params:{missingProperty: "required"},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err35);
errors++;
}
for(const key3 in data11){
if(!(((((key3 === "id") || (key3 === "description")) || (key3 === "required")) || (key3 === "kind")) || (key3 === "extensions"))){
const err36 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"additionalProperties",params:{additionalProperty: key3},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err36);
errors++;
}
}
if(data11.id !== undefined){
let data12 = data11.id;
if(typeof data12 === "string"){
if(!pattern6.test(data12)){
const err37 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.evidenceRequirements.items.properties.id,data:data12};
vErrors = keep(vErrors, err37);
errors++;
}
}
else {
const err38 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidenceRequirements.items.properties.id,data:data12};
vErrors = keep(vErrors, err38);
errors++;
}
}
if(data11.description !== undefined){
let data13 = data11.description;
if(typeof data13 === "string"){
if(func3(data13) < 1){
const err39 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.evidenceRequirements.items.properties.description,data:data13};
vErrors = keep(vErrors, err39);
errors++;
}
}
else {
const err40 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidenceRequirements.items.properties.description,data:data13};
vErrors = keep(vErrors, err40);
errors++;
}
}
if(data11.required !== undefined){
let data14 = data11.required;
if(typeof data14 !== "boolean"){
const err41 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/required",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.evidenceRequirements.items.properties.required,data:data14};
vErrors = keep(vErrors, err41);
errors++;
}
}
if(data11.kind !== undefined){
let data15 = data11.kind;
if(!((((data15 === "document") || (data15 === "fact")) || (data15 === "measurement")) || (data15 === "attestation"))){
const err42 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/kind",keyword:"enum",params:{allowedValues: schema11.properties.evidenceRequirements.items.properties.kind.enum},parentSchema:schema11.properties.evidenceRequirements.items.properties.kind,data:data15};
vErrors = keep(vErrors, err42);
errors++;
}
}
if(data11.extensions !== undefined){
let data16 = data11.extensions;
if(data16 && typeof data16 == "object" && !Array.isArray(data16)){
for(const key4 in data16){
const _errs43 = errors;
if(typeof key4 === "string"){
if(!pattern3.test(key4)){
const err43 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions.propertyNames,data:key4,propertyName:key4};
vErrors = keep(vErrors, err43);
errors++;
}
}
else {
const err44 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions.propertyNames,data:key4,propertyName:key4};
vErrors = keep(vErrors, err44);
errors++;
}
var valid8 = _errs43 === errors;
if(!valid8){
const err45 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/extensions",keyword:"propertyNames",params:{propertyName: key4},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions,data:data16};
vErrors = keep(vErrors, err45);
errors++;
}
}
}
else {
const err46 = {instancePath:instancePath+"/evidenceRequirements/" + i0+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.evidenceRequirements.items.properties.extensions,data:data16};
vErrors = keep(vErrors, err46);
errors++;
}
}
}
else {
const err47 = {instancePath:instancePath+"/evidenceRequirements/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.evidenceRequirements.items,data:data11};
vErrors = keep(vErrors, err47);
errors++;
}
}
}
else {
const err48 = {instancePath:instancePath+"/evidenceRequirements",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.evidenceRequirements,data:data10};
vErrors = keep(vErrors, err48);
errors++;
}
}
if(data.sources !== undefined){
let data17 = data.sources;
if(Array.isArray(data17)){
const len1 = data17.length;
for(let i1=0; i1<len1; i1++){
let data18 = data17[i1];
if(data18 && typeof data18 == "object" && !Array.isArray(data18)){
if(data18.id === undefined){
const err49 = {instancePath:instancePath+"/sources/" + i1,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err49);
errors++;
}
if(data18.title === undefined){
const err50 = {instancePath:instancePath+"/sources/" + i1,keyword:"required",params:{missingProperty: "title"},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err50);
errors++;
}
if(data18.locator === undefined){
const err51 = {instancePath:instancePath+"/sources/" + i1,keyword:"required",params:{missingProperty: "locator"},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err51);
errors++;
}
for(const key5 in data18){
if(!((((((((key5 === "id") || (key5 === "title")) || (key5 === "locator")) || (key5 === "publisher")) || (key5 === "publishedAt")) || (key5 === "citation")) || (key5 === "rights")) || (key5 === "extensions"))){
const err52 = {instancePath:instancePath+"/sources/" + i1,keyword:"additionalProperties",params:{additionalProperty: key5},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err52);
errors++;
}
}
if(data18.id !== undefined){
let data19 = data18.id;
if(typeof data19 === "string"){
if(!pattern6.test(data19)){
const err53 = {instancePath:instancePath+"/sources/" + i1+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.sources.items.properties.id,data:data19};
vErrors = keep(vErrors, err53);
errors++;
}
}
else {
const err54 = {instancePath:instancePath+"/sources/" + i1+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.id,data:data19};
vErrors = keep(vErrors, err54);
errors++;
}
}
if(data18.title !== undefined){
let data20 = data18.title;
if(typeof data20 === "string"){
if(func3(data20) < 1){
const err55 = {instancePath:instancePath+"/sources/" + i1+"/title",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.title,data:data20};
vErrors = keep(vErrors, err55);
errors++;
}
}
else {
const err56 = {instancePath:instancePath+"/sources/" + i1+"/title",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.title,data:data20};
vErrors = keep(vErrors, err56);
errors++;
}
}
if(data18.locator !== undefined){
let data21 = data18.locator;
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.kind === undefined){
const err57 = {instancePath:instancePath+"/sources/" + i1+"/locator",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.sources.items.properties.locator,data:data21};
vErrors = keep(vErrors, err57);
errors++;
}
if(data21.value === undefined){
const err58 = {instancePath:instancePath+"/sources/" + i1+"/locator",keyword:"required",params:{missingProperty: "value"},parentSchema:schema11.properties.sources.items.properties.locator,data:data21};
vErrors = keep(vErrors, err58);
errors++;
}
for(const key6 in data21){
if(!((key6 === "kind") || (key6 === "value"))){
const err59 = {instancePath:instancePath+"/sources/" + i1+"/locator",keyword:"additionalProperties",params:{additionalProperty: key6},parentSchema:schema11.properties.sources.items.properties.locator,data:data21};
vErrors = keep(vErrors, err59);
errors++;
}
}
if(data21.kind !== undefined){
let data22 = data21.kind;
if(!((((data22 === "uri") || (data22 === "repository")) || (data22 === "path")) || (data22 === "other"))){
const err60 = {instancePath:instancePath+"/sources/" + i1+"/locator/kind",keyword:"enum",params:{allowedValues: schema11.properties.sources.items.properties.locator.properties.kind.enum},parentSchema:schema11.properties.sources.items.properties.locator.properties.kind,data:data22};
vErrors = keep(vErrors, err60);
errors++;
}
}
if(data21.value !== undefined){
let data23 = data21.value;
if(typeof data23 === "string"){
if(func3(data23) < 1){
const err61 = {instancePath:instancePath+"/sources/" + i1+"/locator/value",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.locator.properties.value,data:data23};
vErrors = keep(vErrors, err61);
errors++;
}
}
else {
const err62 = {instancePath:instancePath+"/sources/" + i1+"/locator/value",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.locator.properties.value,data:data23};
vErrors = keep(vErrors, err62);
errors++;
}
}
}
else {
const err63 = {instancePath:instancePath+"/sources/" + i1+"/locator",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items.properties.locator,data:data21};
vErrors = keep(vErrors, err63);
errors++;
}
}
if(data18.publisher !== undefined){
let data24 = data18.publisher;
if(typeof data24 === "string"){
if(func3(data24) < 1){
const err64 = {instancePath:instancePath+"/sources/" + i1+"/publisher",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.publisher,data:data24};
vErrors = keep(vErrors, err64);
errors++;
}
}
else {
const err65 = {instancePath:instancePath+"/sources/" + i1+"/publisher",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.publisher,data:data24};
vErrors = keep(vErrors, err65);
errors++;
}
}
if(data18.publishedAt !== undefined){
let data25 = data18.publishedAt;
if(typeof data25 === "string"){
if(!(formats2.validate(data25))){
const err66 = {instancePath:instancePath+"/sources/" + i1+"/publishedAt",keyword:"format",params:{format: "date"},parentSchema:schema11.properties.sources.items.properties.publishedAt,data:data25};
vErrors = keep(vErrors, err66);
errors++;
}
}
else {
const err67 = {instancePath:instancePath+"/sources/" + i1+"/publishedAt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.publishedAt,data:data25};
vErrors = keep(vErrors, err67);
errors++;
}
}
if(data18.citation !== undefined){
let data26 = data18.citation;
if(data26 && typeof data26 == "object" && !Array.isArray(data26)){
if(data26.location === undefined){
const err68 = {instancePath:instancePath+"/sources/" + i1+"/citation",keyword:"required",params:{missingProperty: "location"},parentSchema:schema11.properties.sources.items.properties.citation,data:data26};
vErrors = keep(vErrors, err68);
errors++;
}
if(data26.excerpt === undefined){
const err69 = {instancePath:instancePath+"/sources/" + i1+"/citation",keyword:"required",params:{missingProperty: "excerpt"},parentSchema:schema11.properties.sources.items.properties.citation,data:data26};
vErrors = keep(vErrors, err69);
errors++;
}
for(const key7 in data26){
if(!((key7 === "location") || (key7 === "excerpt"))){
const err70 = {instancePath:instancePath+"/sources/" + i1+"/citation",keyword:"additionalProperties",params:{additionalProperty: key7},parentSchema:schema11.properties.sources.items.properties.citation,data:data26};
vErrors = keep(vErrors, err70);
errors++;
}
}
if(data26.location !== undefined){
let data27 = data26.location;
if(typeof data27 === "string"){
if(func3(data27) < 1){
const err71 = {instancePath:instancePath+"/sources/" + i1+"/citation/location",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.citation.properties.location,data:data27};
vErrors = keep(vErrors, err71);
errors++;
}
}
else {
const err72 = {instancePath:instancePath+"/sources/" + i1+"/citation/location",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.citation.properties.location,data:data27};
vErrors = keep(vErrors, err72);
errors++;
}
}
if(data26.excerpt !== undefined){
let data28 = data26.excerpt;
if(typeof data28 === "string"){
if(func3(data28) < 1){
const err73 = {instancePath:instancePath+"/sources/" + i1+"/citation/excerpt",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.citation.properties.excerpt,data:data28};
vErrors = keep(vErrors, err73);
errors++;
}
}
else {
const err74 = {instancePath:instancePath+"/sources/" + i1+"/citation/excerpt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.citation.properties.excerpt,data:data28};
vErrors = keep(vErrors, err74);
errors++;
}
}
}
else {
const err75 = {instancePath:instancePath+"/sources/" + i1+"/citation",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items.properties.citation,data:data26};
vErrors = keep(vErrors, err75);
errors++;
}
}
if(data18.rights !== undefined){
let data29 = data18.rights;
if(typeof data29 === "string"){
if(func3(data29) < 1){
const err76 = {instancePath:instancePath+"/sources/" + i1+"/rights",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.sources.items.properties.rights,data:data29};
vErrors = keep(vErrors, err76);
errors++;
}
}
else {
const err77 = {instancePath:instancePath+"/sources/" + i1+"/rights",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.rights,data:data29};
vErrors = keep(vErrors, err77);
errors++;
}
}
if(data18.extensions !== undefined){
let data30 = data18.extensions;
if(data30 && typeof data30 == "object" && !Array.isArray(data30)){
for(const key8 in data30){
const _errs76 = errors;
if(typeof key8 === "string"){
if(!pattern3.test(key8)){
const err78 = {instancePath:instancePath+"/sources/" + i1+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.sources.items.properties.extensions.propertyNames,data:key8,propertyName:key8};
vErrors = keep(vErrors, err78);
errors++;
}
}
else {
const err79 = {instancePath:instancePath+"/sources/" + i1+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sources.items.properties.extensions.propertyNames,data:key8,propertyName:key8};
vErrors = keep(vErrors, err79);
errors++;
}
var valid14 = _errs76 === errors;
if(!valid14){
const err80 = {instancePath:instancePath+"/sources/" + i1+"/extensions",keyword:"propertyNames",params:{propertyName: key8},parentSchema:schema11.properties.sources.items.properties.extensions,data:data30};
vErrors = keep(vErrors, err80);
errors++;
}
}
}
else {
const err81 = {instancePath:instancePath+"/sources/" + i1+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items.properties.extensions,data:data30};
vErrors = keep(vErrors, err81);
errors++;
}
}
}
else {
const err82 = {instancePath:instancePath+"/sources/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sources.items,data:data18};
vErrors = keep(vErrors, err82);
errors++;
}
}
}
else {
const err83 = {instancePath:instancePath+"/sources",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sources,data:data17};
vErrors = keep(vErrors, err83);
errors++;
}
}
if(data.outcomes !== undefined){
let data31 = data.outcomes;
if(Array.isArray(data31)){
if(data31.length < 2){
const err84 = {instancePath:instancePath+"/outcomes",keyword:"minItems",params:{limit: 2},parentSchema:schema11.properties.outcomes,data:data31};
vErrors = keep(vErrors, err84);
errors++;
}
const len2 = data31.length;
for(let i2=0; i2<len2; i2++){
let data32 = data31[i2];
if(data32 && typeof data32 == "object" && !Array.isArray(data32)){
if(data32.id === undefined){
const err85 = {instancePath:instancePath+"/outcomes/" + i2,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.outcomes.items,data:data32};
vErrors = keep(vErrors, err85);
errors++;
}
if(data32.label === undefined){
const err86 = {instancePath:instancePath+"/outcomes/" + i2,keyword:"required",params:{missingProperty: "label"},parentSchema:schema11.properties.outcomes.items,data:data32};
vErrors = keep(vErrors, err86);
errors++;
}
for(const key9 in data32){
if(!((((key9 === "id") || (key9 === "label")) || (key9 === "description")) || (key9 === "extensions"))){
const err87 = {instancePath:instancePath+"/outcomes/" + i2,keyword:"additionalProperties",params:{additionalProperty: key9},parentSchema:schema11.properties.outcomes.items,data:data32};
vErrors = keep(vErrors, err87);
errors++;
}
}
if(data32.id !== undefined){
let data33 = data32.id;
if(typeof data33 === "string"){
if(!pattern6.test(data33)){
const err88 = {instancePath:instancePath+"/outcomes/" + i2+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.outcomes.items.properties.id,data:data33};
vErrors = keep(vErrors, err88);
errors++;
}
}
else {
const err89 = {instancePath:instancePath+"/outcomes/" + i2+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.id,data:data33};
vErrors = keep(vErrors, err89);
errors++;
}
}
if(data32.label !== undefined){
let data34 = data32.label;
if(typeof data34 === "string"){
if(func3(data34) < 1){
const err90 = {instancePath:instancePath+"/outcomes/" + i2+"/label",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.outcomes.items.properties.label,data:data34};
vErrors = keep(vErrors, err90);
errors++;
}
}
else {
const err91 = {instancePath:instancePath+"/outcomes/" + i2+"/label",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.label,data:data34};
vErrors = keep(vErrors, err91);
errors++;
}
}
if(data32.description !== undefined){
let data35 = data32.description;
if(typeof data35 === "string"){
if(func3(data35) < 1){
const err92 = {instancePath:instancePath+"/outcomes/" + i2+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.outcomes.items.properties.description,data:data35};
vErrors = keep(vErrors, err92);
errors++;
}
}
else {
const err93 = {instancePath:instancePath+"/outcomes/" + i2+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.description,data:data35};
vErrors = keep(vErrors, err93);
errors++;
}
}
if(data32.extensions !== undefined){
let data36 = data32.extensions;
if(data36 && typeof data36 == "object" && !Array.isArray(data36)){
for(const key10 in data36){
const _errs92 = errors;
if(typeof key10 === "string"){
if(!pattern3.test(key10)){
const err94 = {instancePath:instancePath+"/outcomes/" + i2+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.outcomes.items.properties.extensions.propertyNames,data:key10,propertyName:key10};
vErrors = keep(vErrors, err94);
errors++;
}
}
else {
const err95 = {instancePath:instancePath+"/outcomes/" + i2+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.outcomes.items.properties.extensions.propertyNames,data:key10,propertyName:key10};
vErrors = keep(vErrors, err95);
errors++;
}
var valid18 = _errs92 === errors;
if(!valid18){
const err96 = {instancePath:instancePath+"/outcomes/" + i2+"/extensions",keyword:"propertyNames",params:{propertyName: key10},parentSchema:schema11.properties.outcomes.items.properties.extensions,data:data36};
vErrors = keep(vErrors, err96);
errors++;
}
}
}
else {
const err97 = {instancePath:instancePath+"/outcomes/" + i2+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.outcomes.items.properties.extensions,data:data36};
vErrors = keep(vErrors, err97);
errors++;
}
}
}
else {
const err98 = {instancePath:instancePath+"/outcomes/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.outcomes.items,data:data32};
vErrors = keep(vErrors, err98);
errors++;
}
}
}
else {
const err99 = {instancePath:instancePath+"/outcomes",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.outcomes,data:data31};
vErrors = keep(vErrors, err99);
errors++;
}
}
if(data.rules !== undefined){
let data37 = data.rules;
if(Array.isArray(data37)){
if(data37.length < 1){
const err100 = {instancePath:instancePath+"/rules",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.rules,data:data37};
vErrors = keep(vErrors, err100);
errors++;
}
const len3 = data37.length;
for(let i3=0; i3<len3; i3++){
let data38 = data37[i3];
if(data38 && typeof data38 == "object" && !Array.isArray(data38)){
if(data38.id === undefined){
const err101 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err101);
errors++;
}
if(data38.description === undefined){
const err102 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err102);
errors++;
}
if(data38.when === undefined){
const err103 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "when"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err103);
errors++;
}
if(data38.onUnknown === undefined){
const err104 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "onUnknown"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err104);
errors++;
}
if(data38.outcome === undefined){
const err105 = {instancePath:instancePath+"/rules/" + i3,keyword:"required",params:{missingProperty: "outcome"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err105);
errors++;
}
for(const key11 in data38){
if(!(func2.call(schema11.properties.rules.items.properties, key11))){
const err106 = {instancePath:instancePath+"/rules/" + i3,keyword:"additionalProperties",params:{additionalProperty: key11},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err106);
errors++;
}
}
if(data38.id !== undefined){
let data39 = data38.id;
if(typeof data39 === "string"){
if(!pattern6.test(data39)){
const err107 = {instancePath:instancePath+"/rules/" + i3+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.id,data:data39};
vErrors = keep(vErrors, err107);
errors++;
}
}
else {
const err108 = {instancePath:instancePath+"/rules/" + i3+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.id,data:data39};
vErrors = keep(vErrors, err108);
errors++;
}
}
if(data38.description !== undefined){
let data40 = data38.description;
if(typeof data40 === "string"){
if(func3(data40) < 1){
const err109 = {instancePath:instancePath+"/rules/" + i3+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.rules.items.properties.description,data:data40};
vErrors = keep(vErrors, err109);
errors++;
}
}
else {
const err110 = {instancePath:instancePath+"/rules/" + i3+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.description,data:data40};
vErrors = keep(vErrors, err110);
errors++;
}
}
if(data38.when !== undefined){
if(!(validate11(data38.when, {instancePath:instancePath+"/rules/" + i3+"/when",parentData:data38,parentDataProperty:"when",rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
if(data38.onUnknown !== undefined){
let data42 = data38.onUnknown;
if(!((data42 === "ignore") || (data42 === "escalate"))){
const err111 = {instancePath:instancePath+"/rules/" + i3+"/onUnknown",keyword:"enum",params:{allowedValues: schema11.properties.rules.items.properties.onUnknown.enum},parentSchema:schema11.properties.rules.items.properties.onUnknown,data:data42};
vErrors = keep(vErrors, err111);
errors++;
}
}
if(data38.sourceRefs !== undefined){
let data43 = data38.sourceRefs;
if(Array.isArray(data43)){
if(data43.length < 0){
const err112 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.rules.items.properties.sourceRefs,data:data43};
vErrors = keep(vErrors, err112);
errors++;
}
const len4 = data43.length;
for(let i4=0; i4<len4; i4++){
let data44 = data43[i4];
if(typeof data44 === "string"){
if(!pattern6.test(data44)){
const err113 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs/" + i4,keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.sourceRefs.items,data:data44};
vErrors = keep(vErrors, err113);
errors++;
}
}
else {
const err114 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.sourceRefs.items,data:data44};
vErrors = keep(vErrors, err114);
errors++;
}
}
let i5 = data43.length;
let j0;
if(i5 > 1){
const indices0 = {};
for(;i5--;){
let item0 = data43[i5];
if(typeof item0 !== "string"){
continue;
}
if(typeof indices0[item0] == "number"){
j0 = indices0[item0];
const err115 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs",keyword:"uniqueItems",params:{i: i5, j: j0},parentSchema:schema11.properties.rules.items.properties.sourceRefs,data:data43};
vErrors = keep(vErrors, err115);
errors++;
break;
}
indices0[item0] = i5;
}
}
}
else {
const err116 = {instancePath:instancePath+"/rules/" + i3+"/sourceRefs",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.rules.items.properties.sourceRefs,data:data43};
vErrors = keep(vErrors, err116);
errors++;
}
}
if(data38.extensions !== undefined){
let data45 = data38.extensions;
if(data45 && typeof data45 == "object" && !Array.isArray(data45)){
for(const key12 in data45){
const _errs112 = errors;
if(typeof key12 === "string"){
if(!pattern3.test(key12)){
const err117 = {instancePath:instancePath+"/rules/" + i3+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.rules.items.properties.extensions.propertyNames,data:key12,propertyName:key12};
vErrors = keep(vErrors, err117);
errors++;
}
}
else {
const err118 = {instancePath:instancePath+"/rules/" + i3+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.extensions.propertyNames,data:key12,propertyName:key12};
vErrors = keep(vErrors, err118);
errors++;
}
var valid25 = _errs112 === errors;
if(!valid25){
const err119 = {instancePath:instancePath+"/rules/" + i3+"/extensions",keyword:"propertyNames",params:{propertyName: key12},parentSchema:schema11.properties.rules.items.properties.extensions,data:data45};
vErrors = keep(vErrors, err119);
errors++;
}
}
}
else {
const err120 = {instancePath:instancePath+"/rules/" + i3+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.rules.items.properties.extensions,data:data45};
vErrors = keep(vErrors, err120);
errors++;
}
}
if(data38.outcome !== undefined){
let data46 = data38.outcome;
if(typeof data46 === "string"){
if(!pattern6.test(data46)){
const err121 = {instancePath:instancePath+"/rules/" + i3+"/outcome",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.outcome,data:data46};
vErrors = keep(vErrors, err121);
errors++;
}
}
else {
const err122 = {instancePath:instancePath+"/rules/" + i3+"/outcome",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.outcome,data:data46};
vErrors = keep(vErrors, err122);
errors++;
}
}
if(data38.evidenceRequirementRefs !== undefined){
let data47 = data38.evidenceRequirementRefs;
if(Array.isArray(data47)){
if(data47.length < 0){
const err123 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs,data:data47};
vErrors = keep(vErrors, err123);
errors++;
}
const len5 = data47.length;
for(let i6=0; i6<len5; i6++){
let data48 = data47[i6];
if(typeof data48 === "string"){
if(!pattern6.test(data48)){
const err124 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs/" + i6,keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs.items,data:data48};
vErrors = keep(vErrors, err124);
errors++;
}
}
else {
const err125 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs/" + i6,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs.items,data:data48};
vErrors = keep(vErrors, err125);
errors++;
}
}
let i7 = data47.length;
let j1;
if(i7 > 1){
const indices1 = {};
for(;i7--;){
let item1 = data47[i7];
if(typeof item1 !== "string"){
continue;
}
if(typeof indices1[item1] == "number"){
j1 = indices1[item1];
const err126 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs",keyword:"uniqueItems",params:{i: i7, j: j1},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs,data:data47};
vErrors = keep(vErrors, err126);
errors++;
break;
}
indices1[item1] = i7;
}
}
}
else {
const err127 = {instancePath:instancePath+"/rules/" + i3+"/evidenceRequirementRefs",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.rules.items.properties.evidenceRequirementRefs,data:data47};
vErrors = keep(vErrors, err127);
errors++;
}
}
if(data38.rationale !== undefined){
let data49 = data38.rationale;
if(typeof data49 === "string"){
if(func3(data49) < 1){
const err128 = {instancePath:instancePath+"/rules/" + i3+"/rationale",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.rules.items.properties.rationale,data:data49};
vErrors = keep(vErrors, err128);
errors++;
}
}
else {
const err129 = {instancePath:instancePath+"/rules/" + i3+"/rationale",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.rules.items.properties.rationale,data:data49};
vErrors = keep(vErrors, err129);
errors++;
}
}
}
else {
const err130 = {instancePath:instancePath+"/rules/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.rules.items,data:data38};
vErrors = keep(vErrors, err130);
errors++;
}
}
}
else {
const err131 = {instancePath:instancePath+"/rules",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.rules,data:data37};
vErrors = keep(vErrors, err131);
errors++;
}
}
if(data.exceptions !== undefined){
let data50 = data.exceptions;
if(Array.isArray(data50)){
const len6 = data50.length;
for(let i8=0; i8<len6; i8++){
let data51 = data50[i8];
const _errs128 = errors;
let valid32 = true;
const _errs129 = errors;
if(errors === _errs129){
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
let missing0;
if((data51.effect === undefined) && (missing0 = "effect")){
const err132 = {};
vErrors = keep(vErrors, err132);
errors++;
}
else {
if(data51.effect !== undefined){
if(!(data51.effect === "suppress-rule")){
const err133 = {};
vErrors = keep(vErrors, err133);
errors++;
}
}
}
}
else {
const err134 = {};
vErrors = keep(vErrors, err134);
errors++;
}
}
var _valid1 = _errs129 === errors;
errors = _errs128;
if(vErrors !== null){
if(_errs128){
vErrors.length = _errs128;
}
else {
vErrors = null;
}
}
if(_valid1){
const _errs132 = errors;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.targetRule === undefined){
const err135 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "targetRule"},parentSchema:schema11.properties.exceptions.items.allOf[0].then,data:data51};
vErrors = keep(vErrors, err135);
errors++;
}
if(data51.outcome !== undefined){
const err136 = {instancePath:instancePath+"/exceptions/" + i8+"/outcome",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[0].then.properties.outcome,data:data51.outcome};
vErrors = keep(vErrors, err136);
errors++;
}
}
var _valid1 = _errs132 === errors;
valid32 = _valid1;
}
if(!valid32){
const err137 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.exceptions.items.allOf[0],data:data51};
vErrors = keep(vErrors, err137);
errors++;
}
const _errs134 = errors;
let valid35 = true;
const _errs135 = errors;
if(errors === _errs135){
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
let missing1;
if((data51.effect === undefined) && (missing1 = "effect")){
const err138 = {};
vErrors = keep(vErrors, err138);
errors++;
}
else {
if(data51.effect !== undefined){
if(!(data51.effect === "force-outcome")){
const err139 = {};
vErrors = keep(vErrors, err139);
errors++;
}
}
}
}
else {
const err140 = {};
vErrors = keep(vErrors, err140);
errors++;
}
}
var _valid2 = _errs135 === errors;
errors = _errs134;
if(vErrors !== null){
if(_errs134){
vErrors.length = _errs134;
}
else {
vErrors = null;
}
}
if(_valid2){
const _errs138 = errors;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.outcome === undefined){
const err141 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "outcome"},parentSchema:schema11.properties.exceptions.items.allOf[1].then,data:data51};
vErrors = keep(vErrors, err141);
errors++;
}
if(data51.targetRule !== undefined){
const err142 = {instancePath:instancePath+"/exceptions/" + i8+"/targetRule",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[1].then.properties.targetRule,data:data51.targetRule};
vErrors = keep(vErrors, err142);
errors++;
}
}
var _valid2 = _errs138 === errors;
valid35 = _valid2;
}
if(!valid35){
const err143 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.exceptions.items.allOf[1],data:data51};
vErrors = keep(vErrors, err143);
errors++;
}
const _errs140 = errors;
let valid38 = true;
const _errs141 = errors;
if(errors === _errs141){
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
let missing2;
if((data51.effect === undefined) && (missing2 = "effect")){
const err144 = {};
vErrors = keep(vErrors, err144);
errors++;
}
else {
if(data51.effect !== undefined){
if(!(data51.effect === "escalate")){
const err145 = {};
vErrors = keep(vErrors, err145);
errors++;
}
}
}
}
else {
const err146 = {};
vErrors = keep(vErrors, err146);
errors++;
}
}
var _valid3 = _errs141 === errors;
errors = _errs140;
if(vErrors !== null){
if(_errs140){
vErrors.length = _errs140;
}
else {
vErrors = null;
}
}
if(_valid3){
const _errs144 = errors;
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.outcome !== undefined){
const err147 = {instancePath:instancePath+"/exceptions/" + i8+"/outcome",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[2].then.properties.outcome,data:data51.outcome};
vErrors = keep(vErrors, err147);
errors++;
}
if(data51.targetRule !== undefined){
const err148 = {instancePath:instancePath+"/exceptions/" + i8+"/targetRule",keyword:"false schema",params:{},parentSchema:schema11.properties.exceptions.items.allOf[2].then.properties.targetRule,data:data51.targetRule};
vErrors = keep(vErrors, err148);
errors++;
}
}
var _valid3 = _errs144 === errors;
valid38 = _valid3;
}
if(!valid38){
const err149 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"if",params:{failingKeyword: "then"},parentSchema:schema11.properties.exceptions.items.allOf[2],data:data51};
vErrors = keep(vErrors, err149);
errors++;
}
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.id === undefined){
const err150 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "id"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err150);
errors++;
}
if(data51.description === undefined){
const err151 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "description"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err151);
errors++;
}
if(data51.when === undefined){
const err152 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "when"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err152);
errors++;
}
if(data51.onUnknown === undefined){
const err153 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "onUnknown"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err153);
errors++;
}
if(data51.effect === undefined){
const err154 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"required",params:{missingProperty: "effect"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err154);
errors++;
}
for(const key13 in data51){
if(!(func2.call(schema11.properties.exceptions.items.properties, key13))){
const err155 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"additionalProperties",params:{additionalProperty: key13},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err155);
errors++;
}
}
if(data51.id !== undefined){
let data59 = data51.id;
if(typeof data59 === "string"){
if(!pattern6.test(data59)){
const err156 = {instancePath:instancePath+"/exceptions/" + i8+"/id",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.id,data:data59};
vErrors = keep(vErrors, err156);
errors++;
}
}
else {
const err157 = {instancePath:instancePath+"/exceptions/" + i8+"/id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.id,data:data59};
vErrors = keep(vErrors, err157);
errors++;
}
}
if(data51.description !== undefined){
let data60 = data51.description;
if(typeof data60 === "string"){
if(func3(data60) < 1){
const err158 = {instancePath:instancePath+"/exceptions/" + i8+"/description",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.exceptions.items.properties.description,data:data60};
vErrors = keep(vErrors, err158);
errors++;
}
}
else {
const err159 = {instancePath:instancePath+"/exceptions/" + i8+"/description",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.description,data:data60};
vErrors = keep(vErrors, err159);
errors++;
}
}
if(data51.when !== undefined){
if(!(validate11(data51.when, {instancePath:instancePath+"/exceptions/" + i8+"/when",parentData:data51,parentDataProperty:"when",rootData}))){
vErrors = vErrors === null ? validate11.errors : keepAll(vErrors, validate11.errors);
errors = vErrors.length;
}
}
if(data51.onUnknown !== undefined){
let data62 = data51.onUnknown;
if(!((data62 === "ignore") || (data62 === "escalate"))){
const err160 = {instancePath:instancePath+"/exceptions/" + i8+"/onUnknown",keyword:"enum",params:{allowedValues: schema11.properties.exceptions.items.properties.onUnknown.enum},parentSchema:schema11.properties.exceptions.items.properties.onUnknown,data:data62};
vErrors = keep(vErrors, err160);
errors++;
}
}
if(data51.sourceRefs !== undefined){
let data63 = data51.sourceRefs;
if(Array.isArray(data63)){
if(data63.length < 0){
const err161 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs,data:data63};
vErrors = keep(vErrors, err161);
errors++;
}
const len7 = data63.length;
for(let i9=0; i9<len7; i9++){
let data64 = data63[i9];
if(typeof data64 === "string"){
if(!pattern6.test(data64)){
const err162 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs/" + i9,keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs.items,data:data64};
vErrors = keep(vErrors, err162);
errors++;
}
}
else {
const err163 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs/" + i9,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs.items,data:data64};
vErrors = keep(vErrors, err163);
errors++;
}
}
let i10 = data63.length;
let j2;
if(i10 > 1){
const indices2 = {};
for(;i10--;){
let item2 = data63[i10];
if(typeof item2 !== "string"){
continue;
}
if(typeof indices2[item2] == "number"){
j2 = indices2[item2];
const err164 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs",keyword:"uniqueItems",params:{i: i10, j: j2},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs,data:data63};
vErrors = keep(vErrors, err164);
errors++;
break;
}
indices2[item2] = i10;
}
}
}
else {
const err165 = {instancePath:instancePath+"/exceptions/" + i8+"/sourceRefs",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.exceptions.items.properties.sourceRefs,data:data63};
vErrors = keep(vErrors, err165);
errors++;
}
}
if(data51.extensions !== undefined){
let data65 = data51.extensions;
if(data65 && typeof data65 == "object" && !Array.isArray(data65)){
for(const key14 in data65){
const _errs158 = errors;
if(typeof key14 === "string"){
if(!pattern3.test(key14)){
const err166 = {instancePath:instancePath+"/exceptions/" + i8+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.exceptions.items.properties.extensions.propertyNames,data:key14,propertyName:key14};
vErrors = keep(vErrors, err166);
errors++;
}
}
else {
const err167 = {instancePath:instancePath+"/exceptions/" + i8+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.extensions.propertyNames,data:key14,propertyName:key14};
vErrors = keep(vErrors, err167);
errors++;
}
var valid45 = _errs158 === errors;
if(!valid45){
const err168 = {instancePath:instancePath+"/exceptions/" + i8+"/extensions",keyword:"propertyNames",params:{propertyName: key14},parentSchema:schema11.properties.exceptions.items.properties.extensions,data:data65};
vErrors = keep(vErrors, err168);
errors++;
}
}
}
else {
const err169 = {instancePath:instancePath+"/exceptions/" + i8+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.exceptions.items.properties.extensions,data:data65};
vErrors = keep(vErrors, err169);
errors++;
}
}
if(data51.effect !== undefined){
let data66 = data51.effect;
if(!(((data66 === "suppress-rule") || (data66 === "force-outcome")) || (data66 === "escalate"))){
const err170 = {instancePath:instancePath+"/exceptions/" + i8+"/effect",keyword:"enum",params:{allowedValues: schema11.properties.exceptions.items.properties.effect.enum},parentSchema:schema11.properties.exceptions.items.properties.effect,data:data66};
vErrors = keep(vErrors, err170);
errors++;
}
}
if(data51.targetRule !== undefined){
let data67 = data51.targetRule;
if(typeof data67 === "string"){
if(!pattern6.test(data67)){
const err171 = {instancePath:instancePath+"/exceptions/" + i8+"/targetRule",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.targetRule,data:data67};
vErrors = keep(vErrors, err171);
errors++;
}
}
else {
const err172 = {instancePath:instancePath+"/exceptions/" + i8+"/targetRule",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.targetRule,data:data67};
vErrors = keep(vErrors, err172);
errors++;
}
}
if(data51.outcome !== undefined){
let data68 = data51.outcome;
if(typeof data68 === "string"){
if(!pattern6.test(data68)){
const err173 = {instancePath:instancePath+"/exceptions/" + i8+"/outcome",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.exceptions.items.properties.outcome,data:data68};
vErrors = keep(vErrors, err173);
errors++;
}
}
else {
const err174 = {instancePath:instancePath+"/exceptions/" + i8+"/outcome",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.exceptions.items.properties.outcome,data:data68};
vErrors = keep(vErrors, err174);
errors++;
}
}
}
else {
const err175 = {instancePath:instancePath+"/exceptions/" + i8,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.exceptions.items,data:data51};
vErrors = keep(vErrors, err175);
errors++;
}
}
}
else {
const err176 = {instancePath:instancePath+"/exceptions",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.exceptions,data:data50};
vErrors = keep(vErrors, err176);
errors++;
}
}
if(data.fallbackOutcome !== undefined){
let data69 = data.fallbackOutcome;
if(typeof data69 === "string"){
if(!pattern6.test(data69)){
const err177 = {instancePath:instancePath+"/fallbackOutcome",keyword:"pattern",params:{pattern: "^[a-z][a-z0-9]*(?:-[a-z0-9]+)*$"},parentSchema:schema11.properties.fallbackOutcome,data:data69};
vErrors = keep(vErrors, err177);
errors++;
}
}
else {
const err178 = {instancePath:instancePath+"/fallbackOutcome",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.fallbackOutcome,data:data69};
vErrors = keep(vErrors, err178);
errors++;
}
}
if(data.escalation !== undefined){
let data70 = data.escalation;
if(data70 && typeof data70 == "object" && !Array.isArray(data70)){
if(data70.triggers === undefined){
const err179 = {instancePath:instancePath+"/escalation",keyword:"required",params:{missingProperty: "triggers"},parentSchema:schema11.properties.escalation,data:data70};
vErrors = keep(vErrors, err179);
errors++;
}
if(data70.target === undefined){
const err180 = {instancePath:instancePath+"/escalation",keyword:"required",params:{missingProperty: "target"},parentSchema:schema11.properties.escalation,data:data70};
vErrors = keep(vErrors, err180);
errors++;
}
for(const key15 in data70){
if(!((((key15 === "triggers") || (key15 === "target")) || (key15 === "message")) || (key15 === "extensions"))){
const err181 = {instancePath:instancePath+"/escalation",keyword:"additionalProperties",params:{additionalProperty: key15},parentSchema:schema11.properties.escalation,data:data70};
vErrors = keep(vErrors, err181);
errors++;
}
}
if(data70.triggers !== undefined){
let data71 = data70.triggers;
if(Array.isArray(data71)){
if(data71.length < 1){
const err182 = {instancePath:instancePath+"/escalation/triggers",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.triggers,data:data71};
vErrors = keep(vErrors, err182);
errors++;
}
const len8 = data71.length;
for(let i11=0; i11<len8; i11++){
let data72 = data71[i11];
if(typeof data72 !== "string"){
const err183 = {instancePath:instancePath+"/escalation/triggers/" + i11,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.triggers.items,data:data72};
vErrors = keep(vErrors, err183);
errors++;
}
if(!(((((data72 === "not-applicable") || (data72 === "missing-required-evidence")) || (data72 === "unknown")) || (data72 === "conflict")) || (data72 === "no-match"))){
const err184 = {instancePath:instancePath+"/escalation/triggers/" + i11,keyword:"enum",params:{allowedValues: schema11.properties.escalation.properties.triggers.items.enum},parentSchema:schema11.properties.escalation.properties.triggers.items,data:data72};
vErrors = keep(vErrors, err184);
errors++;
}
}
let i12 = data71.length;
let j3;
if(i12 > 1){
const indices3 = {};
for(;i12--;){
let item3 = data71[i12];
if(typeof item3 !== "string"){
continue;
}
if(typeof indices3[item3] == "number"){
j3 = indices3[item3];
const err185 = {instancePath:instancePath+"/escalation/triggers",keyword:"uniqueItems",params:{i: i12, j: j3},parentSchema:schema11.properties.escalation.properties.triggers,data:data71};
vErrors = keep(vErrors, err185);
errors++;
break;
}
indices3[item3] = i12;
}
}
}
else {
const err186 = {instancePath:instancePath+"/escalation/triggers",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.escalation.properties.triggers,data:data71};
vErrors = keep(vErrors, err186);
errors++;
}
}
if(data70.target !== undefined){
let data73 = data70.target;
if(data73 && typeof data73 == "object" && !Array.isArray(data73)){
if(data73.kind === undefined){
const err187 = {instancePath:instancePath+"/escalation/target",keyword:"required",params:{missingProperty: "kind"},parentSchema:schema11.properties.escalation.properties.target,data:data73};
vErrors = keep(vErrors, err187);
errors++;
}
if(data73.name === undefined){
const err188 = {instancePath:instancePath+"/escalation/target",keyword:"required",params:{missingProperty: "name"},parentSchema:schema11.properties.escalation.properties.target,data:data73};
vErrors = keep(vErrors, err188);
errors++;
}
for(const key16 in data73){
if(!((key16 === "kind") || (key16 === "name"))){
const err189 = {instancePath:instancePath+"/escalation/target",keyword:"additionalProperties",params:{additionalProperty: key16},parentSchema:schema11.properties.escalation.properties.target,data:data73};
vErrors = keep(vErrors, err189);
errors++;
}
}
if(data73.kind !== undefined){
let data74 = data73.kind;
if(!(((data74 === "human-role") || (data74 === "queue")) || (data74 === "system"))){
const err190 = {instancePath:instancePath+"/escalation/target/kind",keyword:"enum",params:{allowedValues: schema11.properties.escalation.properties.target.properties.kind.enum},parentSchema:schema11.properties.escalation.properties.target.properties.kind,data:data74};
vErrors = keep(vErrors, err190);
errors++;
}
}
if(data73.name !== undefined){
let data75 = data73.name;
if(typeof data75 === "string"){
if(func3(data75) < 1){
const err191 = {instancePath:instancePath+"/escalation/target/name",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.target.properties.name,data:data75};
vErrors = keep(vErrors, err191);
errors++;
}
}
else {
const err192 = {instancePath:instancePath+"/escalation/target/name",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.target.properties.name,data:data75};
vErrors = keep(vErrors, err192);
errors++;
}
}
}
else {
const err193 = {instancePath:instancePath+"/escalation/target",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation.properties.target,data:data73};
vErrors = keep(vErrors, err193);
errors++;
}
}
if(data70.message !== undefined){
let data76 = data70.message;
if(typeof data76 === "string"){
if(func3(data76) < 1){
const err194 = {instancePath:instancePath+"/escalation/message",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.escalation.properties.message,data:data76};
vErrors = keep(vErrors, err194);
errors++;
}
}
else {
const err195 = {instancePath:instancePath+"/escalation/message",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.message,data:data76};
vErrors = keep(vErrors, err195);
errors++;
}
}
if(data70.extensions !== undefined){
let data77 = data70.extensions;
if(data77 && typeof data77 == "object" && !Array.isArray(data77)){
for(const key17 in data77){
const _errs185 = errors;
if(typeof key17 === "string"){
if(!pattern3.test(key17)){
const err196 = {instancePath:instancePath+"/escalation/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.escalation.properties.extensions.propertyNames,data:key17,propertyName:key17};
vErrors = keep(vErrors, err196);
errors++;
}
}
else {
const err197 = {instancePath:instancePath+"/escalation/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.escalation.properties.extensions.propertyNames,data:key17,propertyName:key17};
vErrors = keep(vErrors, err197);
errors++;
}
var valid51 = _errs185 === errors;
if(!valid51){
const err198 = {instancePath:instancePath+"/escalation/extensions",keyword:"propertyNames",params:{propertyName: key17},parentSchema:schema11.properties.escalation.properties.extensions,data:data77};
vErrors = keep(vErrors, err198);
errors++;
}
}
}
else {
const err199 = {instancePath:instancePath+"/escalation/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation.properties.extensions,data:data77};
vErrors = keep(vErrors, err199);
errors++;
}
}
}
else {
const err200 = {instancePath:instancePath+"/escalation",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.escalation,data:data70};
vErrors = keep(vErrors, err200);
errors++;
}
}
if(data.metadata !== undefined){
let data78 = data.metadata;
if(data78 && typeof data78 == "object" && !Array.isArray(data78)){
for(const key18 in data78){
if(!((((((key18 === "authors") || (key18 === "createdAt")) || (key18 === "license")) || (key18 === "requiredExtensions")) || (key18 === "reviews")) || (key18 === "extensions"))){
const err201 = {instancePath:instancePath+"/metadata",keyword:"additionalProperties",params:{additionalProperty: key18},parentSchema:schema11.properties.metadata,data:data78};
vErrors = keep(vErrors, err201);
errors++;
}
}
if(data78.authors !== undefined){
let data79 = data78.authors;
if(Array.isArray(data79)){
if(data79.length < 1){
const err202 = {instancePath:instancePath+"/metadata/authors",keyword:"minItems",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.authors,data:data79};
vErrors = keep(vErrors, err202);
errors++;
}
const len9 = data79.length;
for(let i13=0; i13<len9; i13++){
let data80 = data79[i13];
if(typeof data80 === "string"){
if(func3(data80) < 1){
const err203 = {instancePath:instancePath+"/metadata/authors/" + i13,keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.authors.items,data:data80};
vErrors = keep(vErrors, err203);
errors++;
}
}
else {
const err204 = {instancePath:instancePath+"/metadata/authors/" + i13,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.authors.items,data:data80};
vErrors = keep(vErrors, err204);
errors++;
}
}
let i14 = data79.length;
let j4;
if(i14 > 1){
const indices4 = {};
for(;i14--;){
let item4 = data79[i14];
if(typeof item4 !== "string"){
continue;
}
if(typeof indices4[item4] == "number"){
j4 = indices4[item4];
const err205 = {instancePath:instancePath+"/metadata/authors",keyword:"uniqueItems",params:{i: i14, j: j4},parentSchema:schema11.properties.metadata.properties.authors,data:data79};
vErrors = keep(vErrors, err205);
errors++;
break;
}
indices4[item4] = i14;
}
}
}
else {
const err206 = {instancePath:instancePath+"/metadata/authors",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.metadata.properties.authors,data:data79};
vErrors = keep(vErrors, err206);
errors++;
}
}
if(data78.createdAt !== undefined){
let data81 = data78.createdAt;
if(typeof data81 === "string"){
if(!pattern25.test(data81)){
const err207 = {instancePath:instancePath+"/metadata/createdAt",keyword:"pattern",params:{pattern: "^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$"},parentSchema:schema11.properties.metadata.properties.createdAt,data:data81};
vErrors = keep(vErrors, err207);
errors++;
}
if(!(formats4.validate(data81))){
const err208 = {instancePath:instancePath+"/metadata/createdAt",keyword:"format",params:{format: "date-time"},parentSchema:schema11.properties.metadata.properties.createdAt,data:data81};
vErrors = keep(vErrors, err208);
errors++;
}
}
else {
const err209 = {instancePath:instancePath+"/metadata/createdAt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.createdAt,data:data81};
vErrors = keep(vErrors, err209);
errors++;
}
}
if(data78.license !== undefined){
let data82 = data78.license;
if(typeof data82 === "string"){
if(func3(data82) < 1){
const err210 = {instancePath:instancePath+"/metadata/license",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.license,data:data82};
vErrors = keep(vErrors, err210);
errors++;
}
}
else {
const err211 = {instancePath:instancePath+"/metadata/license",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.license,data:data82};
vErrors = keep(vErrors, err211);
errors++;
}
}
if(data78.requiredExtensions !== undefined){
let data83 = data78.requiredExtensions;
if(Array.isArray(data83)){
if(data83.length < 0){
const err212 = {instancePath:instancePath+"/metadata/requiredExtensions",keyword:"minItems",params:{limit: 0},parentSchema:schema11.properties.metadata.properties.requiredExtensions,data:data83};
vErrors = keep(vErrors, err212);
errors++;
}
const len10 = data83.length;
for(let i15=0; i15<len10; i15++){
let data84 = data83[i15];
if(typeof data84 === "string"){
if(!pattern3.test(data84)){
const err213 = {instancePath:instancePath+"/metadata/requiredExtensions/" + i15,keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.metadata.properties.requiredExtensions.items,data:data84};
vErrors = keep(vErrors, err213);
errors++;
}
}
else {
const err214 = {instancePath:instancePath+"/metadata/requiredExtensions/" + i15,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.requiredExtensions.items,data:data84};
vErrors = keep(vErrors, err214);
errors++;
}
}
let i16 = data83.length;
let j5;
if(i16 > 1){
const indices5 = {};
for(;i16--;){
let item5 = data83[i16];
if(typeof item5 !== "string"){
continue;
}
if(typeof indices5[item5] == "number"){
j5 = indices5[item5];
const err215 = {instancePath:instancePath+"/metadata/requiredExtensions",keyword:"uniqueItems",params:{i: i16, j: j5},parentSchema:schema11.properties.metadata.properties.requiredExtensions,data:data83};
vErrors = keep(vErrors, err215);
errors++;
break;
}
indices5[item5] = i16;
}
}
}
else {
const err216 = {instancePath:instancePath+"/metadata/requiredExtensions",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.metadata.properties.requiredExtensions,data:data83};
vErrors = keep(vErrors, err216);
errors++;
}
}
if(data78.reviews !== undefined){
let data85 = data78.reviews;
if(Array.isArray(data85)){
const len11 = data85.length;
for(let i17=0; i17<len11; i17++){
let data86 = data85[i17];
if(data86 && typeof data86 == "object" && !Array.isArray(data86)){
if(data86.reviewer === undefined){
const err217 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"required",params:{missingProperty: "reviewer"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err217);
errors++;
}
if(data86.reviewedAt === undefined){
const err218 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"required",params:{missingProperty: "reviewedAt"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err218);
errors++;
}
if(data86.disposition === undefined){
const err219 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"required",params:{missingProperty: "disposition"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err219);
errors++;
}
for(const key19 in data86){
if(!((((key19 === "reviewer") || (key19 === "reviewedAt")) || (key19 === "disposition")) || (key19 === "note"))){
const err220 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"additionalProperties",params:{additionalProperty: key19},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err220);
errors++;
}
}
if(data86.reviewer !== undefined){
let data87 = data86.reviewer;
if(typeof data87 === "string"){
if(func3(data87) < 1){
const err221 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewer",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewer,data:data87};
vErrors = keep(vErrors, err221);
errors++;
}
}
else {
const err222 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewer",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewer,data:data87};
vErrors = keep(vErrors, err222);
errors++;
}
}
if(data86.reviewedAt !== undefined){
let data88 = data86.reviewedAt;
if(typeof data88 === "string"){
if(!pattern25.test(data88)){
const err223 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewedAt",keyword:"pattern",params:{pattern: "^.{10}[Tt](?:[01]\\d|2[0-3]):[0-5].+(?:[Zz]|[+-]\\d\\d:\\d\\d)$"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewedAt,data:data88};
vErrors = keep(vErrors, err223);
errors++;
}
if(!(formats4.validate(data88))){
const err224 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewedAt",keyword:"format",params:{format: "date-time"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewedAt,data:data88};
vErrors = keep(vErrors, err224);
errors++;
}
}
else {
const err225 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/reviewedAt",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.reviewedAt,data:data88};
vErrors = keep(vErrors, err225);
errors++;
}
}
if(data86.disposition !== undefined){
let data89 = data86.disposition;
if(!(((data89 === "approved") || (data89 === "changes-requested")) || (data89 === "rejected"))){
const err226 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/disposition",keyword:"enum",params:{allowedValues: schema11.properties.metadata.properties.reviews.items.properties.disposition.enum},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.disposition,data:data89};
vErrors = keep(vErrors, err226);
errors++;
}
}
if(data86.note !== undefined){
let data90 = data86.note;
if(typeof data90 === "string"){
if(func3(data90) < 1){
const err227 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/note",keyword:"minLength",params:{limit: 1},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.note,data:data90};
vErrors = keep(vErrors, err227);
errors++;
}
}
else {
const err228 = {instancePath:instancePath+"/metadata/reviews/" + i17+"/note",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.reviews.items.properties.note,data:data90};
vErrors = keep(vErrors, err228);
errors++;
}
}
}
else {
const err229 = {instancePath:instancePath+"/metadata/reviews/" + i17,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.metadata.properties.reviews.items,data:data86};
vErrors = keep(vErrors, err229);
errors++;
}
}
}
else {
const err230 = {instancePath:instancePath+"/metadata/reviews",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.metadata.properties.reviews,data:data85};
vErrors = keep(vErrors, err230);
errors++;
}
}
if(data78.extensions !== undefined){
let data91 = data78.extensions;
if(data91 && typeof data91 == "object" && !Array.isArray(data91)){
for(const key20 in data91){
const _errs217 = errors;
if(typeof key20 === "string"){
if(!pattern3.test(key20)){
const err231 = {instancePath:instancePath+"/metadata/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.metadata.properties.extensions.propertyNames,data:key20,propertyName:key20};
vErrors = keep(vErrors, err231);
errors++;
}
}
else {
const err232 = {instancePath:instancePath+"/metadata/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.metadata.properties.extensions.propertyNames,data:key20,propertyName:key20};
vErrors = keep(vErrors, err232);
errors++;
}
var valid62 = _errs217 === errors;
if(!valid62){
const err233 = {instancePath:instancePath+"/metadata/extensions",keyword:"propertyNames",params:{propertyName: key20},parentSchema:schema11.properties.metadata.properties.extensions,data:data91};
vErrors = keep(vErrors, err233);
errors++;
}
}
}
else {
const err234 = {instancePath:instancePath+"/metadata/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.metadata.properties.extensions,data:data91};
vErrors = keep(vErrors, err234);
errors++;
}
}
}
else {
const err235 = {instancePath:instancePath+"/metadata",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.metadata,data:data78};
vErrors = keep(vErrors, err235);
errors++;
}
}
if(data.extensions !== undefined){
let data92 = data.extensions;
if(data92 && typeof data92 == "object" && !Array.isArray(data92)){
for(const key21 in data92){
const _errs222 = errors;
if(typeof key21 === "string"){
if(!pattern3.test(key21)){
const err236 = {instancePath:instancePath+"/extensions",keyword:"pattern",params:{pattern: "^(?!org\\.judgmentpack\\.)[a-z][a-z0-9]*(?:\\.[a-z][a-z0-9-]*)+$"},parentSchema:schema11.properties.extensions.propertyNames,data:key21,propertyName:key21};
vErrors = keep(vErrors, err236);
errors++;
}
}
else {
const err237 = {instancePath:instancePath+"/extensions",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.extensions.propertyNames,data:key21,propertyName:key21};
vErrors = keep(vErrors, err237);
errors++;
}
var valid63 = _errs222 === errors;
if(!valid63){
const err238 = {instancePath:instancePath+"/extensions",keyword:"propertyNames",params:{propertyName: key21},parentSchema:schema11.properties.extensions,data:data92};
vErrors = keep(vErrors, err238);
errors++;
}
}
}
else {
const err239 = {instancePath:instancePath+"/extensions",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.extensions,data:data92};
vErrors = keep(vErrors, err239);
errors++;
}
}
}
else {
const err240 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err240);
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