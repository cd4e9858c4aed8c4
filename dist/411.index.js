"use strict";
exports.id = 411;
exports.ids = [411];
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

/***/ 4904:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Q: function() { return /* binding */ compiled; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/conditions.js
var conditions = __webpack_require__(10970);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/decimal.js
var evaluator_decimal = __webpack_require__(82049);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/evaluator/rule-index.js





const MIN_COMPARISONS = 8;
function keep(rules, rule) {
    rules[rule >> 5] = rules[rule >> 5] | (1 << rule);
}
function drop(rules, rule) {
    rules[rule >> 5] = rules[rule >> 5] & ~(1 << rule);
}
class RuleIndex {
    rules;
    gates;
    everyRule;
    open;
    constructor(rules, compiler) {
        this.rules = rules;
        this.everyRule = Int32Array.from({ length: Math.ceil(rules.length / 32) }, (_, word) => -1 >>> Math.max(32 * (word + 1) - rules.length, 0));
        this.open = this.everyRule.slice();
        const guards = rules.flatMap(({ source: { when } }, rule) => (when.op === 'all' ? when.conditions : [when])
            .filter((term) => term.op === 'fact')
            .map((comparison) => ({ rule, comparison })));
        this.gates = [...(0,groups/* groupBy */.$)(guards, ({ comparison }) => comparison.path)]
            .filter(([, ofFact]) => ofFact.length >= Math.max(MIN_COMPARISONS, this.everyRule.length))
            .map(([path, ofFact]) => new Gate(compiler.factAt(path), ofFact, compiler, this.everyRule));
    }
    candidates(inputs) {
        if (this.gates.length === 0)
            return this.rules;
        const { open } = this;
        open.set(this.everyRule);
        for (const gate of this.gates) {
            const passing = gate.open(inputs);
            for (let word = 0; word < open.length; word++)
                open[word] = open[word] & passing[word];
        }
        const candidates = [];
        for (let word = 0; word < open.length; word++) {
            for (let bits = open[word]; bits !== 0; bits &= bits - 1) {
                candidates.push(this.rules[word * 32 + 31 - Math.clz32(bits & -bits)]);
            }
        }
        return candidates;
    }
}
class Gate {
    fact;
    everyRule;
    guards = [];
    withoutList;
    rulesListing = new Map();
    thresholds;
    byOperand = new Map();
    byInterval = new Map();
    constructor(fact, guards, compiler, everyRule) {
        this.fact = fact;
        this.everyRule = everyRule;
        this.withoutList = everyRule.slice();
        const thresholds = new Set();
        for (const { rule, comparison } of guards) {
            const { operator, value } = comparison;
            if (operator === 'in' || operator === 'equals') {
                drop(this.withoutList, rule);
                for (const operand of operator === 'in' ? value : [value]) {
                    this.byOperand.set(operand, null);
                    (0,memo/* remember */.kY)(this.rulesListing, operand, () => []).push(rule);
                }
                continue;
            }
            this.guards.push({ rule, test: compiler.compile(comparison).test });
            if (operator === 'not-equals')
                this.byOperand.set(value, null);
            else
                thresholds.add(value);
        }
        this.thresholds = [...thresholds].map(evaluator_decimal/* decimalOf */.Bc).sort(evaluator_decimal/* compareDecimals */.YL);
    }
    open(inputs) {
        const value = inputs.value(this.fact);
        if (value === undefined || (0,json/* isContainer */.u_)(value))
            return this.everyRule;
        const ofOperand = this.byOperand.get(value);
        if (ofOperand !== undefined)
            return ofOperand ?? this.learn(this.byOperand, value, inputs);
        const interval = this.intervalOf(this.thresholds.length > 0 ? inputs.decimal(this.fact) : null);
        return this.byInterval.get(interval) ?? this.learn(this.byInterval, interval, inputs);
    }
    intervalOf(decimal) {
        if (decimal === null)
            return -1;
        let low = 0;
        for (let high = this.thresholds.length; low < high;) {
            const middle = (low + high) >> 1;
            const order = (0,evaluator_decimal/* compareDecimals */.YL)(decimal, this.thresholds[middle]);
            if (order === 0)
                return 2 * middle + 1;
            if (order < 0)
                high = middle;
            else
                low = middle + 1;
        }
        return 2 * low;
    }
    learn(known, key, inputs) {
        const open = this.withoutList.slice();
        for (const rule of this.rulesListing.get(inputs.value(this.fact)) ?? [])
            keep(open, rule);
        for (const { rule, test } of this.guards) {
            if (test(inputs) === conditions/* FALSE */.W8)
                drop(open, rule);
        }
        known.set(key, open);
        return open;
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/evaluator/compile.js



const compiled = (0,memo/* rememberedWeakly */.cv)(compilePack);
function compilePack(pack) {
    const compiler = new conditions/* ConditionCompiler */.vO();
    function clauseOf(source) {
        const { test, work } = compiler.compile(source.when);
        return { source, test, work: work + 1, escalatesOnUnknown: source.onUnknown === 'escalate' };
    }
    const applicability = compiler.compile(pack.applicability ?? { op: 'literal', value: true });
    const exceptions = (pack.exceptions ?? []).map(clauseOf);
    const rules = pack.rules.map(clauseOf);
    const requirements = pack.evidenceRequirements ?? [];
    const required = requirements.filter((requirement) => requirement.required).map(({ id }) => id);
    const requiredEvidence = {
        op: 'all',
        conditions: required.sort().map((evidenceRequirement) => ({ op: 'evidence-present', evidenceRequirement })),
    };
    const earlyWork = exceptions.reduce((sum, { work }) => sum + work, applicability.work + required.length);
    return {
        source: pack,
        applicability,
        exceptions,
        rules: new RuleIndex(rules, compiler),
        workOfRule: new Map(rules.map(({ source, work }) => [source.id, work])),
        outcomes: new Map(pack.outcomes.map(({ id }) => [id, { kind: 'outcome', outcomeId: id, reasons: [], handoff: { state: 'none' } }])),
        requirements: new Set(requirements.map(({ id }) => id)),
        requiredEvidence,
        hasRequiredEvidence: compiler.compile(requiredEvidence).test,
        requiredExtensions: pack.metadata?.requiredExtensions ?? [],
        triggers: new Set([...(pack.escalation?.triggers ?? []), 'exception-escalation']),
        factCount: compiler.facts.size,
        largestCollection: Math.max(compiler.longestList, rules.length, exceptions.length, requirements.length),
        earlyWork,
        fullWork: rules.reduce((sum, { work }) => sum + work, earlyWork),
    };
}


/***/ }),

/***/ 10970:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G0: function() { return /* binding */ Inputs; },
/* harmony export */   HV: function() { return /* binding */ UNKNOWN; },
/* harmony export */   W8: function() { return /* binding */ FALSE; },
/* harmony export */   rT: function() { return /* binding */ TRUE; },
/* harmony export */   vO: function() { return /* binding */ ConditionCompiler; }
/* harmony export */ });
/* harmony import */ var _json_equal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95781);
/* harmony import */ var _json_pointer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(54876);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31980);
/* harmony import */ var _decimal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82049);




const FALSE = 0;
const UNKNOWN = 1;
const TRUE = 2;
const NOT_FOUND = Symbol('not found');
class Inputs {
    facts;
    evidence;
    values;
    decimals;
    constructor(facts, evidence, factCount) {
        this.facts = facts;
        this.evidence = evidence;
        this.values = new Array(factCount);
        this.decimals = new Array(factCount);
    }
    value({ slot, steps }) {
        const known = this.values[slot];
        if (known !== undefined)
            return known === NOT_FOUND ? undefined : known;
        const value = (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(this.facts, steps);
        this.values[slot] = value === undefined ? NOT_FOUND : value;
        return value;
    }
    decimal(fact) {
        const known = this.decimals[fact.slot];
        if (known !== undefined)
            return known;
        const decimal = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_1__/* .asDecimal */ .qQ)(this.value(fact));
        this.decimals[fact.slot] = decimal;
        return decimal;
    }
    presence(requirement) {
        const state = this.evidence[requirement];
        if (state === 'present')
            return TRUE;
        return state === 'absent' ? FALSE : UNKNOWN;
    }
}
const ORDERINGS = {
    'greater-than': [FALSE, FALSE, TRUE],
    'greater-than-or-equal': [FALSE, TRUE, TRUE],
    'less-than': [TRUE, FALSE, FALSE],
    'less-than-or-equal': [TRUE, TRUE, FALSE],
};
class ConditionCompiler {
    facts = new Map();
    longestList = 0;
    work = 0;
    compile(condition) {
        this.work = 0;
        const test = this.testOf(condition);
        return { test, work: this.work };
    }
    factAt(path) {
        const fact = this.facts.get(path) ?? { slot: this.facts.size, steps: (0,_json_pointer_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(path) ?? [] };
        this.facts.set(path, fact);
        return fact;
    }
    testOf(condition) {
        this.work++;
        switch (condition.op) {
            case 'literal':
                return () => (condition.value ? TRUE : FALSE);
            case 'evidence-present':
                return (inputs) => inputs.presence(condition.evidenceRequirement);
            case 'not': {
                const inner = this.testOf(condition.condition);
                return (inputs) => (TRUE - inner(inputs));
            }
            case 'fact':
                return this.factTest(condition);
            default: {
                this.longestList = Math.max(this.longestList, condition.conditions.length);
                const children = condition.conditions.map((child) => this.testOf(child));
                return condition.op === 'all' ? junction(children, FALSE, TRUE) : junction(children, TRUE, FALSE);
            }
        }
    }
    factTest({ path, operator, value }) {
        const fact = this.factAt(path);
        switch (operator) {
            case 'equals':
                return this.membership(fact, [value], TRUE, FALSE);
            case 'not-equals':
                return this.membership(fact, [value], FALSE, TRUE);
            case 'in':
                return this.membership(fact, value, TRUE, FALSE);
            default:
                return ordering(fact, operator, (0,_decimal_js__WEBPACK_IMPORTED_MODULE_1__/* .decimalOf */ .Bc)(value));
        }
    }
    membership(fact, operands, onMatch, otherwise) {
        const composites = operands.filter(_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_);
        const scalars = new Set(operands);
        this.longestList = Math.max(this.longestList, operands.length);
        for (const composite of composites)
            this.work += countValues(composite);
        return (inputs) => {
            const value = inputs.value(fact);
            if (value === undefined)
                return UNKNOWN;
            const matches = (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(value) ? isAmong(value, composites) : scalars.has(value);
            return matches ? onMatch : otherwise;
        };
    }
}
function isAmong(value, operands) {
    return operands.some((operand) => (0,_json_equal_js__WEBPACK_IMPORTED_MODULE_3__/* .sameJson */ .V)(operand, value));
}
function junction(children, decisive, otherwise) {
    return (inputs) => {
        let result = otherwise;
        for (let at = 0; at < children.length; at++) {
            const truth = children[at](inputs);
            if (truth === decisive)
                return decisive;
            if (truth === UNKNOWN)
                result = UNKNOWN;
        }
        return result;
    };
}
function ordering(fact, operator, operand) {
    const [below, equal, above] = ORDERINGS[operator];
    return (inputs) => {
        const decimal = inputs.decimal(fact);
        if (decimal === null)
            return UNKNOWN;
        const order = (0,_decimal_js__WEBPACK_IMPORTED_MODULE_1__/* .compareDecimals */ .YL)(decimal, operand);
        if (order === 0)
            return equal;
        return order < 0 ? below : above;
    };
}
function countValues(value) {
    return (0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isContainer */ .u_)(value) ? Object.values(value).reduce((count, item) => count + countValues(item), 1) : 1;
}


/***/ }),

/***/ 82049:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bc: function() { return /* binding */ decimalOf; },
/* harmony export */   YL: function() { return /* binding */ compareDecimals; },
/* harmony export */   Yh: function() { return /* binding */ decimalBetween; },
/* harmony export */   eT: function() { return /* binding */ decimalBeside; },
/* harmony export */   qQ: function() { return /* binding */ asDecimal; }
/* harmony export */ });
const GRAMMAR = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;
function decimalOf(text) {
    return { text, rounded: Number(text) };
}
function asDecimal(value) {
    return typeof value === 'string' && GRAMMAR.test(value) ? decimalOf(value) : null;
}
function compareDecimals(a, b) {
    if (a.rounded !== b.rounded)
        return a.rounded < b.rounded ? -1 : 1;
    if (a.text === b.text)
        return 0;
    const [left, right] = [digitsOf(a), digitsOf(b)];
    if (left.sign !== right.sign)
        return Math.sign(left.sign - right.sign);
    if (left.digits === right.digits && left.wholeLength === right.wholeLength)
        return 0;
    const isSmaller = left.wholeLength === right.wholeLength ? left.digits < right.digits : left.wholeLength < right.wholeLength;
    return isSmaller ? -left.sign : left.sign;
}
function digitsOf({ text }) {
    const isNegative = text.startsWith('-');
    const [whole = '', fraction = ''] = text.slice(Number(isNegative)).split('.');
    const all = whole + fraction;
    let end = all.length;
    while (all[end - 1] === '0')
        end--;
    const sign = isNegative ? -1 : 1;
    return { sign: end === 0 ? 0 : sign, wholeLength: whole.length, digits: all.slice(0, end) };
}
function decimalBeside(decimal, step) {
    const places = placesOf(decimal);
    return fromUnits(toUnits(decimal, places) + step, places);
}
function decimalBetween(low, high) {
    const places = Math.max(placesOf(low), placesOf(high));
    const start = toUnits(low, places);
    return start + 1n < toUnits(high, places) ? fromUnits(start + 1n, places) : fromUnits(start * 10n + 5n, places + 1);
}
function placesOf({ text }) {
    return text.includes('.') ? text.length - text.indexOf('.') - 1 : 0;
}
function toUnits(decimal, places) {
    return BigInt(decimal.text.replace('.', '') + '0'.repeat(places - placesOf(decimal)));
}
function fromUnits(units, places) {
    const digits = String(units < 0n ? -units : units).padStart(places + 1, '0');
    const unsigned = places === 0 ? digits : `${digits.slice(0, -places)}.${digits.slice(-places)}`;
    return decimalOf(units < 0n ? `-${unsigned}` : unsigned);
}


/***/ }),

/***/ 87391:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: function() { return /* binding */ evaluate; }
/* harmony export */ });
/* unused harmony export MAX_COLLECTION_SIZE */
/* harmony import */ var _json_shape_message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14362);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32682);
/* harmony import */ var _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47446);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10970);
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75969);






const MAX_COLLECTION_SIZE = 250_000;
const MAX_WORK = 2_000_000;
const MAX_HINT_CANDIDATES = 100;
const NO_EVIDENCE = {};
function evaluate(pack, request, reached) {
    const { facts, evidenceAvailability: evidence = NO_EVIDENCE } = request;
    const refusal = evidenceError(pack, evidence) ?? extensionError(pack, request.supportedExtensions) ?? sizeError(pack);
    if (refusal)
        return refusal;
    const trace = { work: pack.applicability.work, fired: [] };
    const disposition = resolve(pack, new _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .Inputs */ .G0(facts, evidence, pack.factCount), trace);
    const limit = Math.min(request.workBudget ?? MAX_WORK, MAX_WORK);
    if (trace.work > limit) {
        const detail = `The evaluation takes ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(trace.work, 'work unit')}; the limit is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(limit)}.`;
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('resource-exhaustion', detail);
    }
    for (const clause of trace.fired)
        reached?.add(clause);
    return disposition;
}
function evidenceError(pack, evidence) {
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_5__/* .isObject */ .Gv)(evidence)) {
        return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('malformed-input', `The evidence is ${(0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_0__/* .describeValue */ .bp)(evidence)}; expected an object.`);
    }
    for (const id in evidence) {
        const state = evidence[id];
        if (!pack.requirements.has(id)) {
            const hint = pack.requirements.size <= MAX_HINT_CANDIDATES ? new _text_suggest_js__WEBPACK_IMPORTED_MODULE_2__.Suggester().didYouMean(id, pack.requirements) : '';
            const detail = `The evidence names ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(id)}, which the pack does not declare.${hint}`;
            return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('malformed-input', detail);
        }
        if (state !== 'present' && state !== 'absent' && state !== 'unknown') {
            const detail = `The evidence ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(id)} is ${(0,_json_shape_message_js__WEBPACK_IMPORTED_MODULE_0__/* .describeValue */ .bp)(state)}; expected "present", "absent" or "unknown".`;
            return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('malformed-input', detail);
        }
    }
    return undefined;
}
function extensionError(pack, supported) {
    if (pack.requiredExtensions.length === 0)
        return undefined;
    const names = new Set(supported);
    const unsupported = pack.requiredExtensions.find((name) => !names.has(name));
    if (unsupported === undefined)
        return undefined;
    const detail = `The pack requires the extension ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .hD)(unsupported)}, which is not among the supported ones.`;
    return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('unsupported-required-extension', detail);
}
function sizeError({ largestCollection }) {
    if (largestCollection <= MAX_COLLECTION_SIZE)
        return undefined;
    const detail = `The pack has a list of ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(largestCollection)} items; the limit is ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_1__/* .grouped */ .zD)(MAX_COLLECTION_SIZE)}.`;
    return (0,_result_js__WEBPACK_IMPORTED_MODULE_4__/* .evaluationError */ .pT)('resource-exhaustion', detail);
}
function resolve(pack, inputs, trace) {
    const applies = pack.applicability.test(inputs);
    if (applies !== _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT)
        return withoutOutcome(pack, [applies === _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .FALSE */ .W8 ? 'not-applicable' : 'unknown']);
    trace.work = pack.earlyWork;
    const { reasons, forced, suppressed } = inspectExceptions(pack, inputs, trace);
    const evidence = pack.hasRequiredEvidence(inputs);
    if (evidence !== _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT)
        reasons.push(evidence === _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .FALSE */ .W8 ? 'missing-required-evidence' : 'unknown');
    if (reasons.length > 0)
        return withoutOutcome(pack, reasons);
    return forced === undefined ? applyRules(pack, inputs, suppressed, trace) : withOutcome(pack, forced);
}
function inspectExceptions(pack, inputs, trace) {
    const effects = { reasons: [], forced: undefined, suppressed: undefined };
    for (const { source, test, escalatesOnUnknown } of pack.exceptions) {
        const truth = test(inputs);
        if (truth === _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV && escalatesOnUnknown)
            effects.reasons.push('unknown');
        if (truth !== _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT)
            continue;
        trace.fired.push(source);
        if (source.effect === 'escalate')
            effects.reasons.push('exception-escalation');
        else if (source.effect === 'suppress-rule')
            effects.suppressed = (effects.suppressed ?? new Set()).add(source.targetRule);
        else if (effects.forced === undefined)
            effects.forced = source.outcome;
        else if (effects.forced !== source.outcome)
            effects.reasons.push('conflict');
    }
    return effects;
}
function applyRules(pack, inputs, suppressed, trace) {
    const reasons = [];
    let candidate;
    trace.work = pack.fullWork;
    if (suppressed)
        for (const id of suppressed)
            trace.work -= pack.workOfRule.get(id) ?? 0;
    for (const { source, test, escalatesOnUnknown } of pack.rules.candidates(inputs)) {
        if (suppressed?.has(source.id))
            continue;
        const truth = test(inputs);
        if (truth === _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN */ .HV && escalatesOnUnknown)
            reasons.push('unknown');
        if (truth !== _conditions_js__WEBPACK_IMPORTED_MODULE_3__/* .TRUE */ .rT)
            continue;
        trace.fired.push(source);
        if (candidate === undefined)
            candidate = source.outcome;
        else if (candidate !== source.outcome)
            reasons.push('conflict');
    }
    if (reasons.length > 0)
        return withoutOutcome(pack, reasons);
    const outcome = candidate ?? pack.source.fallbackOutcome;
    return outcome === undefined ? withoutOutcome(pack, ['no-match']) : withOutcome(pack, outcome);
}
function withOutcome(pack, outcomeId) {
    return pack.outcomes.get(outcomeId);
}
function withoutOutcome(pack, found) {
    const reasons = [...new Set(found)].sort();
    const kind = reasons[0] === 'not-applicable' ? 'not-applicable' : 'unresolved';
    const triggeredBy = reasons.filter((reason) => pack.triggers.has(reason));
    return { kind, reasons, handoff: triggeredBy.length === 0 ? { state: 'none' } : { state: 'requested', triggeredBy } };
}


/***/ }),

/***/ 75969:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ab: function() { return /* binding */ sameDisposition; },
/* harmony export */   bJ: function() { return /* binding */ isError; },
/* harmony export */   lt: function() { return /* binding */ describeDisposition; },
/* harmony export */   pT: function() { return /* binding */ evaluationError; }
/* harmony export */ });
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);

const PHASES = {
    'pack-not-conformant': 'preflight',
    'malformed-input': 'preflight',
    'unsupported-required-extension': 'preflight',
    'resource-exhaustion': 'evaluation',
};
function evaluationError(errorClass, detail) {
    return { class: errorClass, phase: PHASES[errorClass], detail };
}
function isError(result) {
    return 'class' in result;
}
function sameReasons(a, b) {
    if (a === undefined || b === undefined)
        return a === b;
    return a.length === b.length && a.every((reason) => b.includes(reason));
}
function sameDisposition(a, b) {
    return (a.kind === b.kind &&
        a.outcomeId === b.outcomeId &&
        a.handoff.state === b.handoff.state &&
        sameReasons(a.reasons, b.reasons) &&
        sameReasons(a.handoff.triggeredBy, b.handoff.triggeredBy));
}
function describeDisposition({ kind, outcomeId = '', reasons, handoff }) {
    if (kind === 'outcome')
        return `the outcome ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(outcomeId)}`;
    const state = kind === 'unresolved' ? `unresolved (${reasons.join(', ')})` : kind;
    return `${state} with ${handoff.triggeredBy ? `a handoff requested for ${handoff.triggeredBy.join(' and ')}` : 'no handoff'}`;
}


/***/ }),

/***/ 79368:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ru: function() { return /* binding */ valueText; },
/* harmony export */   k8: function() { return /* binding */ withExactNumbers; },
/* harmony export */   xv: function() { return /* binding */ reportable; }
/* harmony export */ });
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5247);
/* harmony import */ var _json_numbers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31599);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31980);



const carried = (literal) => BigInt(`0x${Buffer.from((0,_json_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .exactForm */ .s)(literal)).toString('hex')}`);
function writtenOut(number) {
    const form = Buffer.from(number.toString(16), 'hex').toString();
    const [digits = '', exponent] = form.split('e');
    const zeros = Number(exponent);
    return zeros >= 0 && zeros <= 20 ? digits + '0'.repeat(zeros) : form;
}
function withExactNumbers(json) {
    const spelled = (0,_json_numbers_js__WEBPACK_IMPORTED_MODULE_1__/* .withInexactSpelled */ .U)(json.text);
    return spelled === null ? json.value : merged(json.value, spelled);
}
function merged(value, spelled) {
    if (typeof value === 'number')
        return typeof spelled === 'string' ? carried(spelled) : value;
    if (Array.isArray(value))
        return value.map((item, index) => merged(item, spelled[index]));
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, merged(member, spelled[name])]));
}
const valueText = (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalWith */ .FQ)((scalar) => typeof scalar === 'bigint' ? writtenOut(scalar) : JSON.stringify(scalar));
function reportable(value) {
    if (typeof value === 'bigint')
        return writtenOut(value);
    if (Array.isArray(value))
        return value.map(reportable);
    if (!(0,_model_json_js__WEBPACK_IMPORTED_MODULE_2__/* .isObject */ .Gv)(value))
        return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, reportable(member)]));
}


/***/ }),

/***/ 37643:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: function() { return /* binding */ repeatedIds; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62634);
/* harmony import */ var _model_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31980);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);



function repeatedIds(items, collection, noun) {
    const idOf = (item) => (0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .isObject */ .Gv)(item) && typeof item.id === 'string' ? item.id : undefined;
    return (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .repeatsAmong */ .R)((0,_model_json_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(items), idOf).map(({ key: id, index, first }) => ({
        rule: 'reference/duplicate',
        message: `The ${noun} id ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(id)} is already used by ${collection}[${first}]. Give each ${noun} its own id.`,
        pointer: `/${collection}/${index}/id`,
        fault: { item: `${collection}/${id}`, part: 'id' },
    }));
}


/***/ }),

/***/ 31599:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: function() { return /* binding */ withInexactSpelled; },
/* harmony export */   s: function() { return /* binding */ exactForm; }
/* harmony export */ });
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99832);

const MAY_BE_INEXACT = /\d[\d.]{15}|\d[eE][+-]?\d+(?:[\s,\]}]|$)/;
function withInexactSpelled(text) {
    if (!MAY_BE_INEXACT.test(text))
        return null;
    const parts = [];
    let done = 0;
    (0,_scan_js__WEBPACK_IMPORTED_MODULE_0__/* .scan */ .S)(text, {
        number(literal, offset) {
            if (!MAY_BE_INEXACT.test(literal) || survivesAsDouble(literal))
                return;
            parts.push(text.slice(done, offset), `"${literal}"`);
            done = offset + literal.length;
        },
    });
    return parts.length === 0 ? null : JSON.parse(parts.join('') + text.slice(done));
}
function survivesAsDouble(literal) {
    const double = Number(literal);
    return Number.isFinite(double) && exactForm(literal) === exactForm(String(double));
}
function exactForm(literal) {
    const [, sign, whole = '', fraction = '', exponent = '0'] = /^(-?)(\d+)(?:\.(\d+))?(?:e(.+))?$/i.exec(literal) ?? [];
    const digits = (whole + fraction).replace(/^0+/, '');
    let end = digits.length;
    while (digits[end - 1] === '0')
        end--;
    if (end === 0)
        return '0';
    return `${sign}${digits.slice(0, end)}e${BigInt(exponent) + BigInt(digits.length - end - fraction.length)}`;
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

/***/ })

};
;