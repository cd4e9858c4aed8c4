"use strict";
exports.id = 6915;
exports.ids = [6915];
exports.modules = {

/***/ 76915:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findFlip: function() { return /* binding */ findFlip; }
});

// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/evaluate.js
var evaluate = __webpack_require__(87391);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/result.js
var result = __webpack_require__(75969);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/budget.js
class BudgetSpent extends Error {
}
class Budget {
    left;
    constructor(left) {
        this.left = left;
    }
    spend(units) {
        this.left -= units;
        if (this.left < 0)
            throw new BudgetSpent();
    }
}
function withinBudget(units, task) {
    try {
        return task(new Budget(units));
    }
    catch (error) {
        if (error instanceof BudgetSpent)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/circuit.js
const ALWAYS = 0;
const NEVER = 1;
const not = (literal) => literal ^ 1;
const WORK_PER_LITERAL = 4;
class Circuit {
    budget;
    clauses = [[ALWAYS]];
    variableCount = 1;
    gates = new Map();
    constructor(budget) {
        this.budget = budget;
    }
    variable() {
        return 2 * this.variableCount++;
    }
    implies(premise, consequence) {
        this.require([not(premise), consequence]);
    }
    and(literals) {
        this.budget.spend(literals.length);
        const distinct = new Set(literals);
        distinct.delete(ALWAYS);
        const inputs = [...distinct].sort((a, b) => a - b);
        if (distinct.has(NEVER) || inputs.some((input) => distinct.has(not(input))))
            return NEVER;
        if (inputs.length < 2)
            return inputs[0] ?? ALWAYS;
        const key = inputs.join();
        const known = this.gates.get(key);
        if (known !== undefined)
            return known;
        const gate = this.variable();
        this.gates.set(key, gate);
        for (const input of inputs)
            this.implies(gate, input);
        this.require([gate, ...inputs.map(not)]);
        return gate;
    }
    or(literals) {
        return not(this.and(literals.map(not)));
    }
    differ(a, b) {
        return this.or([this.and([a, not(b)]), this.and([not(a), b])]);
    }
    atLeastTwo(literals) {
        let earlier = NEVER;
        const seconds = literals.map((literal) => {
            const second = this.and([earlier, literal]);
            earlier = this.or([earlier, literal]);
            return second;
        });
        return this.or(seconds);
    }
    require(clause) {
        this.budget.spend(clause.length * WORK_PER_LITERAL);
        this.clauses.push(clause);
    }
}
class Choice {
    circuit;
    atLeast = [ALWAYS];
    constructor(circuit, size) {
        this.circuit = circuit;
        for (let index = 1; index < size; index++) {
            this.atLeast.push(circuit.variable());
            circuit.implies(this.from(index), this.from(index - 1));
        }
    }
    from(index) {
        return this.atLeast[index] ?? NEVER;
    }
    within(start, end) {
        return this.circuit.and([this.from(start), not(this.from(end))]);
    }
    is(index) {
        return this.within(index, index + 1);
    }
    chosen(holds) {
        return this.atLeast.findLastIndex(holds);
    }
}

// EXTERNAL MODULE: ./.compiled/collections/groups.js
var collections_groups = __webpack_require__(62634);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/decision.js



function decisionOf(pack, space) {
    const { circuit } = space;
    const all = (...literals) => circuit.and(literals);
    const any = (...literals) => circuit.or(literals);
    const { applicability = { op: 'literal', value: true }, fallbackOutcome } = pack.source;
    const applies = verdictOf(applicability, space);
    const evidence = verdictOf(pack.requiredEvidence, space);
    const [missing, unproven] = [evidence.isFalse, unknownOf(evidence, circuit)];
    const exceptions = effectsOf(pack.source.exceptions ?? [], space, () => ALWAYS);
    const escalates = circuit.or(exceptions.filter(({ source }) => source.effect === 'escalate').map(({ fires }) => fires));
    const forced = firingBy(exceptions, ({ outcome }) => outcome, circuit);
    const suppressed = firingBy(exceptions, ({ targetRule }) => targetRule, circuit);
    const earlyUnknown = any(unproven, circuit.or(exceptions.map(({ blocks }) => blocks)));
    const earlyConflict = circuit.atLeastTwo([...forced.values()]);
    const unblocked = all(applies.isTrue, not(any(missing, earlyUnknown, earlyConflict, escalates)));
    const reachesRules = all(unblocked, not(circuit.or([...forced.values()])));
    const rules = effectsOf(pack.source.rules, space, ({ id }) => not(suppressed.get(id) ?? NEVER));
    const candidates = firingBy(rules, ({ outcome }) => outcome, circuit);
    const lateUnknown = circuit.or(rules.map(({ blocks }) => blocks));
    const lateConflict = circuit.atLeastTwo([...candidates.values()]);
    const settles = all(reachesRules, not(lateUnknown), not(lateConflict));
    const nothingFires = all(settles, not(circuit.or([...candidates.values()])));
    const reasons = [
        ['not-applicable', applies.isFalse],
        ['missing-required-evidence', all(applies.isTrue, missing)],
        ['exception-escalation', all(applies.isTrue, escalates)],
        ['unknown', any(unknownOf(applies, circuit), all(applies.isTrue, earlyUnknown), all(reachesRules, lateUnknown))],
        ['conflict', any(all(applies.isTrue, earlyConflict), all(reachesRules, lateConflict))],
        ['no-match', fallbackOutcome === undefined ? nothingFires : NEVER],
    ];
    const parts = new Map();
    for (const [reason, literal] of reasons) {
        parts.set(`reason ${reason}`, literal);
        if (pack.triggers.has(reason))
            parts.set(`handoff ${reason}`, literal);
    }
    for (const id of [...pack.outcomes.keys()].sort()) {
        const byException = all(unblocked, forced.get(id) ?? NEVER);
        const byRule = all(settles, candidates.get(id) ?? NEVER);
        parts.set(`outcome ${id}`, any(byException, byRule, id === fallbackOutcome ? nothingFires : NEVER));
    }
    return { parts, hasOutcome: not(circuit.or(reasons.map(([, literal]) => literal))) };
}
function effectsOf(sources, space, isActive) {
    const { circuit } = space;
    return sources
        .toSorted((a, b) => (0,phrases/* byCodeUnit */.X)(a.id, b.id))
        .map((source) => {
        const verdict = verdictOf(source.when, space);
        const escalating = source.onUnknown === 'escalate' ? unknownOf(verdict, circuit) : NEVER;
        const active = isActive(source);
        return { source, fires: circuit.and([active, verdict.isTrue]), blocks: circuit.and([active, escalating]) };
    });
}
function firingBy(effects, keyOf, circuit) {
    const groups = [...(0,collections_groups/* groupBy */.$)(effects, ({ source }) => keyOf(source))].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(a, b));
    return new Map(groups.map(([key, group]) => [key, circuit.or(group.map(({ fires }) => fires))]));
}
function unknownOf({ isTrue, isFalse }, circuit) {
    return circuit.and([not(isTrue), not(isFalse)]);
}
function verdictOf(condition, space) {
    switch (condition.op) {
        case 'literal':
            return condition.value ? { isTrue: ALWAYS, isFalse: NEVER } : { isTrue: NEVER, isFalse: ALWAYS };
        case 'evidence-present':
            return space.presence(condition.evidenceRequirement);
        case 'fact':
            return space.comparison(condition);
        case 'not': {
            const { isTrue, isFalse } = verdictOf(condition.condition, space);
            return { isTrue: isFalse, isFalse: isTrue };
        }
        default: {
            const children = condition.conditions.map((child) => verdictOf(child, space));
            const [trues, falses] = [children.map(({ isTrue }) => isTrue), children.map(({ isFalse }) => isFalse)];
            const { circuit } = space;
            return condition.op === 'all'
                ? { isTrue: circuit.and(trues), isFalse: circuit.or(falses) }
                : { isTrue: circuit.or(trues), isFalse: circuit.and(falses) };
        }
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/solver.js

const CONFLICTS_PER_RESTART = 100;
function solve(circuit, goal, budget) {
    const solver = new Solver(circuit.variableCount, budget);
    return circuit.clauses.every((clause) => solver.add(clause)) && solver.add([goal]) ? solver.search() : null;
}
class Solver {
    budget;
    variables;
    watchers;
    trail = [];
    levelStarts = [];
    propagated = 0;
    order;
    cursor;
    constructor(count, budget) {
        this.budget = budget;
        this.variables = Array.from({ length: count }, (_, number) => ({
            holding: null,
            preferred: not(2 * number),
            level: 0,
            reason: null,
            rank: count - 1 - number,
        }));
        this.watchers = Array.from({ length: 2 * count }, () => []);
        this.order = this.variables.toReversed();
        this.cursor = count - 1;
    }
    add(clause) {
        const first = clause[0];
        if (clause.length > 1)
            this.watch(clause.slice());
        else if (this.variableOf(first).holding === null)
            this.assign(first, null);
        return clause.length > 1 || this.holds(first);
    }
    search() {
        for (let conflicts = 0;;) {
            const conflict = this.propagate();
            if (conflict === null) {
                if (!this.decide())
                    return (literal) => this.holds(literal);
            }
            else {
                if (this.levelStarts.length === 0)
                    return null;
                this.learn(conflict);
                if (++conflicts % CONFLICTS_PER_RESTART === 0)
                    this.undoTo(0);
            }
        }
    }
    variableOf(literal) {
        return this.variables[literal >> 1];
    }
    holds(literal) {
        return this.variableOf(literal).holding === literal;
    }
    watch(clause) {
        this.watchers[clause[0]]?.push(clause);
        this.watchers[clause[1]]?.push(clause);
    }
    assign(literal, reason) {
        const variable = this.variableOf(literal);
        variable.holding = literal;
        variable.preferred = literal;
        variable.level = this.levelStarts.length;
        variable.reason = reason;
        this.trail.push(literal);
    }
    decide() {
        const start = this.cursor;
        while (this.cursor >= 0 && this.order[this.cursor]?.holding !== null)
            this.cursor--;
        this.budget.spend(start - this.cursor + 1);
        const variable = this.order[this.cursor];
        if (variable === undefined)
            return false;
        this.levelStarts.push(this.trail.length);
        this.assign(variable.preferred, null);
        return true;
    }
    propagate() {
        while (this.propagated < this.trail.length) {
            const falsified = not(this.trail[this.propagated++]);
            const watchers = this.watchers[falsified];
            this.budget.spend(watchers.length + 1);
            for (let at = watchers.length - 1; at >= 0; at--) {
                const clause = watchers[at];
                const other = (clause[0] === falsified ? clause[1] : clause[0]);
                if (this.holds(other))
                    continue;
                if (this.watchAnother(clause, other, falsified)) {
                    watchers[at] = watchers.at(-1);
                    watchers.pop();
                }
                else if (this.holds(not(other)))
                    return clause;
                else
                    this.assign(other, clause);
            }
        }
        return null;
    }
    watchAnother(clause, kept, falsified) {
        let at = 2;
        while (at < clause.length && this.holds(not(clause[at])))
            at++;
        this.budget.spend(at - 2);
        const replacement = clause[at];
        if (replacement === undefined)
            return false;
        clause[0] = kept;
        clause[1] = replacement;
        clause[at] = falsified;
        this.watchers[replacement]?.push(clause);
        return true;
    }
    learn(conflict) {
        const involved = new Set();
        const earlier = [];
        let open = 0;
        let at = this.trail.length;
        let clause = conflict;
        do {
            this.budget.spend(clause.length);
            for (const literal of clause) {
                const variable = this.variableOf(literal);
                if (variable.level === 0 || involved.has(variable))
                    continue;
                involved.add(variable);
                if (variable.level === this.levelStarts.length)
                    open++;
                else
                    earlier.push(literal);
            }
            do
                at--;
            while (!involved.has(this.variableOf(this.trail[at])));
            clause = this.variableOf(this.trail[at]).reason ?? [];
        } while (--open > 0);
        const forced = not(this.trail[at]);
        earlier.sort((a, b) => this.variableOf(b).level - this.variableOf(a).level);
        this.undoTo(earlier[0] === undefined ? 0 : this.variableOf(earlier[0]).level);
        this.decideFirst(involved);
        const learned = [forced, ...earlier];
        if (learned.length > 1)
            this.watch(learned);
        this.assign(forced, learned);
    }
    decideFirst(variables) {
        for (const variable of [...variables].sort((a, b) => a.rank - b.rank)) {
            variable.rank = this.order.push(variable) - 1;
        }
        this.cursor = this.order.length - 1;
    }
    undoTo(level) {
        const start = this.levelStarts[level];
        if (start === undefined)
            return;
        for (const literal of this.trail.splice(start)) {
            const variable = this.variableOf(literal);
            variable.holding = null;
            this.cursor = Math.max(this.cursor, variable.rank);
        }
        this.levelStarts.length = level;
        this.propagated = start;
    }
}

// EXTERNAL MODULE: ./.compiled/json/limits.js
var limits = __webpack_require__(25765);
// EXTERNAL MODULE: ./.compiled/json/pointer.js
var json_pointer = __webpack_require__(54876);
// EXTERNAL MODULE: ./.compiled/model/json.js
var json = __webpack_require__(31980);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/exact-numbers.js
var exact_numbers = __webpack_require__(79368);
// EXTERNAL MODULE: ./.compiled/formats/judgment-pack/evaluator/decimal.js
var evaluator_decimal = __webpack_require__(82049);
;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/domain.js




const ABSENT = 0;
const OTHER = 1;
function domainOf(comparisons, implied, budget) {
    const operands = new Map();
    const thresholds = new Set();
    function addOperand(value) {
        const text = (0,exact_numbers/* valueText */.Ru)(value);
        budget.spend(text.length);
        const operand = operands.get(text) ?? { value, namedBy: [] };
        operands.set(text, operand);
        return operand;
    }
    comparisons.forEach(({ operator, value }, number) => {
        if (operator === 'in')
            for (const item of value)
                addOperand(item).namedBy.push(number);
        else if (operator === 'equals' || operator === 'not-equals')
            addOperand(value).namedBy.push(number);
        else
            thresholds.add(value);
    });
    implied.forEach(addOperand);
    const values = [undefined, otherValue(operands)];
    const indexOf = new Map();
    const indexOfKind = new Map();
    const decimalOperands = new Set();
    for (const [text, { value, namedBy }] of [...operands].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(a, b))) {
        if (thresholds.size > 0 && (0,evaluator_decimal/* asDecimal */.qQ)(value)) {
            decimalOperands.add(value);
            continue;
        }
        const kind = (0,json/* isContainer */.u_)(value) ? text : namedBy.join();
        const index = indexOfKind.get(kind) ?? values.push(value) - 1;
        indexOfKind.set(kind, index);
        indexOf.set(text, index);
    }
    const firstDecimal = values.length;
    const spans = new Map();
    const points = pointsOf([...new Set([...thresholds, ...decimalOperands])], budget);
    points.forEach(({ decimal, spellings }, at) => {
        const previous = points[at - 1]?.decimal;
        values.push((previous ? (0,evaluator_decimal/* decimalBetween */.Yh)(previous, decimal) : (0,evaluator_decimal/* decimalBeside */.eT)(decimal, -1n)).text);
        const start = values.length;
        for (const text of spellings)
            if (decimalOperands.has(text))
                indexOf.set((0,exact_numbers/* valueText */.Ru)(text), values.push(text) - 1);
        values.push(unnamedSpelling(decimal.text, decimalOperands));
        for (const text of spellings)
            spans.set(text, { start, end: values.length });
        if (at === points.length - 1)
            values.push((0,evaluator_decimal/* decimalBeside */.eT)(decimal, 1n).text);
    });
    return { values, indexOf, firstDecimal, spans };
}
function pointsOf(texts, budget) {
    const points = [];
    for (const text of texts)
        budget.spend(text.length);
    for (const decimal of texts.toSorted().map(evaluator_decimal/* decimalOf */.Bc).sort(evaluator_decimal/* compareDecimals */.YL)) {
        const last = points.at(-1);
        if (last && (0,evaluator_decimal/* compareDecimals */.YL)(last.decimal, decimal) === 0)
            last.spellings.push(decimal.text);
        else
            points.push({ decimal, spellings: [decimal.text] });
    }
    return points;
}
function unnamedSpelling(text, named) {
    let spelling = text;
    while (named.has(spelling))
        spelling += spelling.includes('.') ? '0' : '.0';
    return spelling;
}
function otherValue(operands) {
    if (operands.has('true') !== operands.has('false'))
        return !operands.has('true');
    const isNumeric = [...operands.values()].some(({ value }) => typeof value === 'number');
    for (let attempt = 0;; attempt++) {
        const value = isNumeric ? attempt : `other${attempt || ''}`;
        if (!operands.has((0,exact_numbers/* valueText */.Ru)(value)))
            return value;
    }
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/space.js








const EVIDENCE_STATES = ['unknown', 'present', 'absent'];
class InputSpace {
    circuit;
    budget;
    facts = new Map();
    evidence = new Map();
    constructor(packs, circuit, budget) {
        this.circuit = circuit;
        this.budget = budget;
        const holders = [];
        for (const [pointer, comparisons] of [...comparisonsOf(packs)].sort(([a], [b]) => (0,phrases/* byCodeUnit */.X)(`${a}/`, `${b}/`))) {
            while (holders.length > 0 && !pointer.startsWith(`${holders.at(-1)?.pointer}/`))
                holders.pop();
            holders.push(this.addFact(pointer, comparisons, holders.at(-1)));
        }
        const requirements = packs.flatMap((pack) => pack.evidenceRequirements ?? []).map(({ id }) => id);
        for (const id of new Set(requirements.sort()))
            this.evidence.set(id, new Choice(circuit, EVIDENCE_STATES.length));
    }
    presence(requirement) {
        const choice = this.evidence.get(requirement);
        return {
            isTrue: choice.is(EVIDENCE_STATES.indexOf('present')),
            isFalse: choice.is(EVIDENCE_STATES.indexOf('absent')),
        };
    }
    comparison({ path, operator, value }) {
        const { choice, domain } = this.facts.get(path);
        if (operator === 'equals' || operator === 'not-equals' || operator === 'in') {
            const operands = operator === 'in' ? value : [value];
            const indexes = new Set(operands.map((operand) => domain.indexOf.get((0,exact_numbers/* valueText */.Ru)(operand))));
            const matches = this.circuit.or([...indexes].map((index) => choice.is(index)));
            const differs = this.circuit.and([choice.from(OTHER), not(matches)]);
            return operator === 'not-equals' ? { isTrue: differs, isFalse: matches } : { isTrue: matches, isFalse: differs };
        }
        const { start, end } = domain.spans.get(value);
        const cut = operator === 'less-than' || operator === 'greater-than-or-equal' ? start : end;
        const [low, high] = [choice.within(domain.firstDecimal, cut), choice.from(cut)];
        return operator.startsWith('less') ? { isTrue: low, isFalse: high } : { isTrue: high, isFalse: low };
    }
    addFact(pointer, comparisons, outer) {
        const steps = (0,json_pointer/* stepsOf */.B_)(pointer) ?? [];
        const inner = steps.slice(outer?.steps.length);
        const implied = new Map();
        outer?.domain.values.forEach((value, index) => {
            this.budget.spend(1);
            const part = value !== undefined && (0,json/* isContainer */.u_)(value) ? (0,json_pointer/* valueAt */.fK)(value, inner) : undefined;
            if (part !== undefined)
                implied.set(index, part);
        });
        const domain = domainOf(comparisons, [...implied.values()], this.budget);
        const choice = new Choice(this.circuit, domain.values.length);
        if (steps.length === 0)
            this.circuit.implies(ALWAYS, not(choice.is(ABSENT)));
        if (steps.length > limits/* MAX_DEPTH */.lr)
            this.circuit.implies(ALWAYS, choice.is(ABSENT));
        if (outer) {
            const holding = [OTHER, ...implied.keys()].map((index) => outer.choice.is(index));
            this.circuit.implies(not(this.circuit.or(holding)), choice.is(ABSENT));
            for (const [index, part] of implied) {
                this.circuit.implies(outer.choice.is(index), choice.is(domain.indexOf.get((0,exact_numbers/* valueText */.Ru)(part))));
            }
        }
        const fact = { pointer, steps, domain, choice };
        this.facts.set(pointer, fact);
        return fact;
    }
}
function comparisonsOf(packs) {
    const comparisons = [];
    function add(condition) {
        if (condition.op === 'not')
            add(condition.condition);
        else if ('conditions' in condition)
            condition.conditions.forEach(add);
        else if (condition.op === 'fact')
            comparisons.push(condition);
    }
    for (const pack of packs) {
        if (pack.applicability)
            add(pack.applicability);
        for (const { when } of [...pack.rules, ...(pack.exceptions ?? [])])
            add(when);
    }
    return (0,collections_groups/* groupBy */.$)(comparisons, ({ path }) => path);
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/witness.js



function statementsOf(space, model) {
    const facts = [...space.facts.values()].map((fact) => ({ fact, index: fact.choice.chosen(model) }));
    const evidence = [...space.evidence].map(([requirement, choice]) => ({
        requirement,
        state: EVIDENCE_STATES[choice.chosen(model)] ?? 'unknown',
    }));
    return [...facts.filter(({ index }) => index !== ABSENT), ...evidence.filter(({ state }) => state !== 'unknown')];
}
function inputOf(statements) {
    const root = { children: new Map() };
    const evidence = [];
    for (const statement of statements) {
        if ('requirement' in statement)
            evidence.push([statement.requirement, statement.state]);
        else
            branchAt(root, statement.fact.steps).stated = statement;
    }
    return { facts: documentOf(root), evidence: Object.fromEntries(evidence) };
}
function branchAt(root, steps) {
    let branch = root;
    for (const step of steps) {
        const child = branch.children.get(step) ?? { children: new Map() };
        branch.children.set(step, child);
        branch = child;
    }
    return branch;
}
function documentOf({ children, stated }) {
    if (stated && (stated.index !== OTHER || children.size === 0))
        return stated.fact.domain.values[stated.index] ?? null;
    const members = new Map([...children].map(([step, child]) => [step, documentOf(child)]));
    const items = Array.from({ length: members.size }, (_, at) => members.get(String(at)));
    let container = items.length > 0 && !items.includes(undefined) ? items : Object.fromEntries(members);
    for (let filler = 'other'; stated?.fact.domain.indexOf.has((0,exact_numbers/* valueText */.Ru)(container)); filler += '-') {
        if (!members.has(filler))
            members.set(filler, null);
        container = Object.fromEntries(members);
    }
    return container;
}

;// CONCATENATED MODULE: ./.compiled/formats/judgment-pack/search/find-flip.js








const SEARCH_WORK = 10_000_000;
const POLISH_WORK = 1_000_000;
function findFlip(base, head, work = SEARCH_WORK) {
    return withinBudget(work, (budget) => search(base, head, budget)) ?? 'undecided';
}
function search(base, head, budget) {
    const circuit = new Circuit(budget);
    const space = new InputSpace([base.source, head.source], circuit, budget);
    const [before, after] = [decisionOf(base, space), decisionOf(head, space)];
    const differs = circuit.or([...new Set([...before.parts.keys(), ...after.parts.keys()])].map((part) => circuit.differ(before.parts.get(part) ?? NEVER, after.parts.get(part) ?? NEVER)));
    if (differs === NEVER)
        return 'none';
    const oneSided = [...space.evidence].filter(([id]) => !base.requirements.has(id) || !head.requirements.has(id));
    const withSharedEvidence = circuit.and([differs, ...oneSided.map(([, choice]) => not(choice.from(1)))]);
    const betweenOutcomes = circuit.and([withSharedEvidence, before.hasOutcome, after.hasOutcome]);
    const clearer = (goal) => goal === differs ? null : withinBudget(POLISH_WORK, (allowance) => solve(circuit, goal, allowance));
    const model = clearer(betweenOutcomes) ?? clearer(withSharedEvidence) ?? solve(circuit, differs, budget);
    if (model === null)
        return 'none';
    const statements = statementsOf(space, model);
    const flip = find_flip_confirm(base, head, statements);
    return flip ? shorten(base, head, statements, flip) : 'undecided';
}
function find_flip_confirm(base, head, statements) {
    const { facts, evidence } = inputOf(statements);
    const resultOf = (pack) => (0,evaluate/* evaluate */._)(pack, {
        facts,
        evidenceAvailability: Object.fromEntries(Object.entries(evidence).filter(([id]) => pack.requirements.has(id))),
        supportedExtensions: pack.requiredExtensions,
    });
    const [before, after] = [resultOf(base), resultOf(head)];
    return (0,result/* isError */.bJ)(before) || (0,result/* isError */.bJ)(after) || (0,result/* sameDisposition */.ab)(before, after)
        ? null
        : { facts, evidence, before, after };
}
function shorten(base, head, statements, flip) {
    const attempts = Math.floor(POLISH_WORK / (base.fullWork + head.fullWork + statements.length));
    let shortest = { statements, flip };
    for (const statement of statements.slice(0, attempts)) {
        const fewer = shortest.statements.filter((other) => other !== statement);
        const still = find_flip_confirm(base, head, fewer);
        if (still && (0,result/* sameDisposition */.ab)(still.before, flip.before) && (0,result/* sameDisposition */.ab)(still.after, flip.after)) {
            shortest = { statements: fewer, flip: still };
        }
    }
    return shortest.flip;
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


/***/ })

};
;