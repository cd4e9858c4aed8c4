"use strict";
exports.id = 750;
exports.ids = [750];
exports.modules = {

/***/ 97739:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseAndGrade: function() { return /* binding */ parseAndGrade; }
});

// EXTERNAL MODULE: ./.compiled/syntax/languages/index.js + 15 modules
var languages = __webpack_require__(96729);
// EXTERNAL MODULE: ./.compiled/citations/text/code-file.js + 4 modules
var code_file = __webpack_require__(45089);
// EXTERNAL MODULE: ./.compiled/citations/grade/changed-names.js
var changed_names = __webpack_require__(3776);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(89336);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __webpack_require__(74850);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
;// CONCATENATED MODULE: ./.compiled/citations/grade/causes.js


const MAX_LINES_TO_LANDMARK = 50;
const pieceOf = (source, { start, end }) => ({ source, start, end });
const startOf = (source, { start }) => ({ source, start, end: start + 1 });
function citedOf({ source: { path, file }, start, end }) {
    const lines = (0,code_file/* spanOver */.TA)(file, { start, end }, 'lines');
    return { path, start_line: lines.start, end_line: lines.end };
}
const added = (subject, now) => ({
    ...subject,
    change: 'added',
    before: null,
    cited: citedOf(now),
});
const changed = (subject, old, now) => ({
    ...subject,
    change: 'changed',
    before: citedOf(old),
    cited: citedOf(now),
});
function removed(subject, old, user) {
    const [before, { path, start_line }] = [citedOf(old), citedOf(user)];
    const line = gapAfter(before.end_line, old.source.file, user.source.file) ?? start_line;
    return { ...subject, change: 'removed', before, cited: { path, start_line: line, end_line: line } };
}
function edited(subject, old, now) {
    const most = Math.min(old.length, now.length);
    let [head, tail] = [0, 0];
    while (head < most && old[head]?.text === now[head]?.text)
        head++;
    while (head + tail < most && old.at(-1 - tail)?.text === now.at(-1 - tail)?.text)
        tail++;
    const differing = (words) => {
        const first = words[Math.min(head, words.length - 1)];
        return pieceOf(first.source, { start: first.start, end: Math.max(first.end, words.at(-1 - tail)?.end ?? 0) });
    };
    return changed(subject, differing(old), differing(now));
}
const uniqueLines = (0,memo/* rememberedWeakly */.cv)((file) => {
    const numbers = new Map();
    for (const [index, line] of file.text.split('\n').entries())
        numbers.set(line.trim(), numbers.has(line.trim()) ? 0 : index + 1);
    return numbers;
});
function gapAfter(line, old, now) {
    for (let below = 0; below < MAX_LINES_TO_LANDMARK && line + below < old.lineCount; below++) {
        const text = old.lines(line + below, line + below + 1).trim();
        const landmark = uniqueLines(old).get(text) && uniqueLines(now).get(text);
        if (landmark)
            return Math.max(1, landmark - below);
    }
    return null;
}

// EXTERNAL MODULE: ./.compiled/syntax/names.js
var syntax_names = __webpack_require__(93294);
// EXTERNAL MODULE: ./.compiled/syntax/node.js
var syntax_node = __webpack_require__(89484);
// EXTERNAL MODULE: ./.compiled/citations/grade/languages/roles.js
var languages_roles = __webpack_require__(97480);
;// CONCATENATED MODULE: ./.compiled/citations/grade/shapes.js


const isArgumentList = (0,syntax_node/* types */.gK)('arguments argument_list value_arguments function_arguments token_tree');
const endsKey = (0,syntax_node/* types */.gK)(': = => ] ]] block_start');
const endsHeader = (0,syntax_node/* types */.gK)(': -> => then { )');
const isShortCircuit = (0,syntax_node/* types */.gK)('&& || and or ?? ?:');
const isModifierList = (0,syntax_node/* types */.gK)('modifiers');
const isName = ({ type, parent }) => /identifier(?:_pattern)?$|^(?:name|constant|variable_name|implicit_parameter|anchor_name|alias_name)$/.test(type)
    ? !/^(?:scoped|qualified|nested)_/.test(type)
    : type === 'word' && (parent?.type === 'command_name' || parent?.type === 'function_definition');
const isFunction = ({ language, roles }, node) => language.functions(node) || roles.closures(node);
const isControl = ({ language, roles }, node) => node.isNamed && (language.blocks(node) || roles.controls(node)) && !roles.closures(node);
const isLoop = (source, node) => isControl(source, node) && /^(?:(?:enhanced_|c_style_)?for|foreach|while|until|do|loop)(?:_|$)/.test(node.type);
const isCollection = ({ type }) => /^(?:list|array|tuple|set|dictionary|hash|object|composite_literal|initializer_list|(?:array|tuple|struct|collection)_\w+|\w+_comprehension)$/.test(type);
const isStatement = ({ language }, node) => node.isNamed && language.bodies(node.parent);
const keywordOf = (node) => /^#?\s*\w+/.exec(node.source.slice(node.start, Math.min(node.end, node.start + 40)))?.[0] ?? '';
function argumentsOf(call) {
    return call.children.flatMap((child) => {
        if (isArgumentList(child) && child.children[0]?.type !== '{')
            return (0,languages_roles/* namedChildren */.TP)(child);
        return isArgumentPart(child) ? [child] : [];
    });
}
const isArgumentPart = (node) => isArgumentList(node) || node.type === 'annotated_lambda' || /^(?:arguments?|block)$/.test(node.field ?? '');
const calleeOf = (call) => ({
    start: call.start,
    end: call.children.find(isArgumentPart)?.previous?.end ?? call.end,
});
function calleeText(call) {
    const { start, end } = calleeOf(call);
    return call.source.slice(Math.max(start, end - 200), end).replace(/\s+/g, '');
}
function keyOf({ roles }, node) {
    const last = roles.keys(node) ? node.children.find(endsKey)?.previous : null;
    return last ? { start: ((0,languages_roles/* namedChildren */.TP)(node)[0] ?? node).start, end: last.end } : null;
}
const shortCircuitBefore = ({ previous }) => (isShortCircuit(previous) && previous?.previous) || null;
function isCondition({ roles }, node) {
    const isNamedSo = /^(?:condition|guard)$/.test(node.field ?? '') && node.parent?.type !== 'conditional_access_expression';
    return isNamedSo || (node.isNamed && roles.isCondition(node));
}
function headerOf(source, control) {
    const { children, start } = control;
    const body = children.find(({ field }) => field === 'body' || field === 'consequence');
    const conditions = children.filter((child) => isCondition(source, child));
    const [first, last] = [conditions[0], conditions.at(-1)];
    if (first && last && (!body || body.start < first.start))
        return { start: first.start, end: last.end };
    const isPast = (child) => (endsHeader(child) && (child.next !== null || child.type === ':')) ||
        isControl(source, child) ||
        source.language.bodies(child);
    const past = body ?? (0,syntax_node/* childIn */._9)(control, 'name')?.next ?? children.find((child) => child.previous && isPast(child));
    return { start, end: (past?.previous ?? children[0] ?? control).end };
}
function attributesOf({ language, roles }, node) {
    const isAttribute = (one) => !!language.attributes?.(one);
    const before = [];
    for (let one = node.previous; node.isNamed && isAttribute(one); one = one.previous)
        before.unshift(one);
    const leading = [];
    const isBody = language.bodies(node) || (/_list$/.test(node.type) && !isAttribute(node));
    for (let one = node.children[0] ?? null; one; one = one.next) {
        if (roles.moduleAttributes(one) || (!isBody && isAttribute(one)))
            leading.push(one);
        else if (isModifierList(one))
            leading.push(...one.children.filter(isAttribute));
        else if (one.isNamed && !roles.imports(one) && one.type !== 'comment')
            break;
    }
    return [...before, ...leading];
}
function basesOf(source, type) {
    const { bases } = source.roles;
    const inList = (list) => (0,languages_roles/* namedChildren */.TP)(list).flatMap((child) => (bases(child) ? inList(child) : [child]));
    return type.children
        .filter(bases)
        .flatMap(inList)
        .filter((node) => !/^(?:access_specifier|type_arguments|keyword_argument)$/.test(node.type))
        .map((node) => ({ node, name: /^[^<[(]*?(\w+)\s*(?:[<[(]|$)/.exec((0,syntax_node/* textOf */.b6)(node).slice(0, 200))?.[1] ?? '' }))
        .filter(({ name }) => !/^(?:object|Object|Generic|)$/.test(name));
}
function valueIn(node) {
    const equals = (0,syntax_node/* childOfType */.uM)(node, '=') ?? (0,syntax_node/* childOfType */.uM)(node, ':=') ?? (node.next?.type === '=' ? node.next : undefined);
    if (equals)
        return equals.next ?? undefined;
    if (node.type === 'anchor')
        return node.next ?? undefined;
    if (node.type === 'enum_constant')
        return (0,syntax_node/* childIn */._9)(node, 'arguments');
    return /^(?:preproc_|keyword_parameter|init_|property_declaration)/.test(node.type)
        ? (0,syntax_node/* childIn */._9)(node, 'value')
        : undefined;
}

// EXTERNAL MODULE: ./.compiled/collections/ranges.js
var ranges = __webpack_require__(70194);
// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __webpack_require__(92717);
// EXTERNAL MODULE: ./.compiled/citations/grade/languages/index.js + 12 modules
var grade_languages = __webpack_require__(19246);
;// CONCATENATED MODULE: ./.compiled/citations/grade/source.js





const sourcesOfTree = new WeakMap();
function sourceOf({ path, file }, code) {
    const { root, language } = code;
    const roles = grade_languages/* ROLES */.g.get(language.family ?? language.grammar) ?? languages_roles/* NO_ROLES */.w7;
    const sources = (0,memo/* remember */.kY)(sourcesOfTree, root, () => new Map());
    return (0,memo/* remember */.kY)(sources, path, () => ({ path, file, code, root, language, roles }));
}
const overlaps = (a, b) => a.start < b.end && b.start < a.end;
function lineage(node) {
    const nodes = [];
    for (let one = node; one; one = one.parent)
        nodes.push(one);
    return nodes;
}
function childrenIn({ children }, { start, end }) {
    const first = (0,sorted/* firstIndex */.v)(children.length, (at) => children[at].end > start);
    return children.slice(first, (0,sorted/* firstIndex */.v)(children.length, (at) => children[at].start >= end));
}
function nodeAround(node, range) {
    const [child] = childrenIn(node, { start: range.start, end: range.start + 1 });
    return child && (0,ranges/* contains */.g)(child, range) ? nodeAround(child, range) : node;
}
function findAll(node, test, isClosed = test, found = []) {
    for (const child of node.children) {
        if (test(child))
            found.push(child);
        if (!isClosed(child))
            findAll(child, test, isClosed, found);
    }
    return found;
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/bindings.js






const TARGET_FIELD = /^(?:left|name|pattern|declarator|variable|parameter|alias|property)$/;
const PATTERN = /pattern|_list$|^tuple$|^pair$|(?:pointer|reference|array|variable)_declarator|variable_declaration/;
const PARAMETER_LIST = /(?<!type_|class_)parameters$|^parameter_list$/;
const isList = (0,syntax_node/* types */.gK)('expression_list tuple');
const HOLDER = /^(?:module|exports|this)$/;
function namesIn(pattern) {
    if (isName(pattern))
        return [(0,syntax_node/* textOf */.b6)(pattern)];
    if (!PATTERN.test(pattern.type))
        return [];
    const parts = (0,languages_roles/* namedChildren */.TP)(pattern).filter(({ field }) => !/^(?:type|key|right|condition|size)$/.test(field ?? ''));
    return parts.flatMap(namesIn).filter((name) => !pattern.type.endsWith('_pattern') || !/^[A-Z]/.test(name));
}
function targetsOf(node) {
    if (isName(node))
        return [(0,syntax_node/* textOf */.b6)(node)];
    const parts = (0,languages_roles/* namedChildren */.TP)(node);
    const named = parts.filter(({ field }) => TARGET_FIELD.test(field ?? ''));
    if (named.length > 0)
        return named.flatMap(namesIn);
    const first = (0,syntax_node/* childOfType */.uM)(node, 'as')?.next ?? parts.find((part) => part.field === null && namesIn(part).length > 0);
    return first && first !== valueIn(node) ? namesIn(first) : [];
}
function variablesOf(node, kind) {
    const [names, value] = [targetsOf(node), valueIn(node)];
    const values = isList(value) && (names.length > 1 || value?.type !== 'tuple') ? (0,languages_roles/* namedChildren */.TP)(value) : [];
    return names.map((name, at) => ({ name, kind, node, value: values.length === names.length ? values[at] : value }));
}
function namedBy(source, node) {
    const { language, roles } = source;
    const declared = language.declared(node);
    const isCallable = isFunction(source, node) || isFunction(source, node.children.at(-1));
    if (declared && (isCallable || !(declared.kind || roles.declarations(node) || roles.keys(node)))) {
        const names = [declared.owner, declared.name].flatMap((part) => (part ? (0,syntax_names/* segmentsOf */.OD)((0,syntax_node/* textOf */.b6)(part)) : []));
        const [name = '', owner] = names.filter((one, at) => at === names.length - 1 || !HOLDER.test(one)).reverse();
        return [{ name, owner, kind: isCallable ? 'function' : 'type', node }];
    }
    const constant = roles.constant(node);
    if (constant)
        return [{ ...constant, kind: 'variable', node }];
    const isListed = PARAMETER_LIST.test(node.parent?.type ?? '') && node.previous?.type !== '=';
    if (isListed || (isName(node) && /^parameters?$/.test(node.field ?? '')))
        return variablesOf(node, 'parameter');
    if (roles.declarations(node))
        return variablesOf(node, 'variable');
    if (roles.outerNames(node)) {
        return (0,languages_roles/* namedChildren */.TP)(node).map((one) => ({ name: (0,syntax_node/* textOf */.b6)(one), kind: 'variable', node, isForeign: true }));
    }
    if (roles.assignments(node) && (0,syntax_node/* childOfType */.uM)(node, '=')) {
        const isForeign = !/^(?:local|declare|typeset)$/.test(node.parent?.children[0]?.type ?? '');
        return variablesOf(node, 'variable').map((one) => ({ ...one, isForeign }));
    }
    return [];
}
const bindingsOf = (0,memo/* rememberedWeakly */.cv)((source) => {
    const { language, roles, root } = source;
    const bindings = { byScope: new Map(), byName: new Map(), imports: new Map() };
    function add(named, where) {
        if (named.kind === 'parameter' && !where.isLocal)
            return;
        const declaring = named.isForeign && where.isLocal ? localsNamed(bindings, named.node, named.name)[0] : undefined;
        const { scope, isLocal } = declaring ?? where;
        const name = isLocal || where.owner === null ? named.name : named.name.replace(/^[#$]/, '');
        const binding = { ...named, source, name, scope, isLocal, owner: named.owner ?? where.owner };
        (0,memo/* remember */.kY)((0,memo/* remember */.kY)(bindings.byScope, scope, () => new Map()), name, () => []).push(binding);
        if (!isLocal)
            (0,memo/* remember */.kY)(bindings.byName, name, () => []).push(binding);
    }
    function visit(node, outer) {
        const imports = roles.imports(node) ? roles.imported(node) : [];
        for (const one of imports)
            (0,memo/* remember */.kY)(bindings.imports, one.name, () => []).push(one);
        if (imports.length > 0)
            return;
        const named = namedBy(source, node);
        for (const one of named)
            add(one, outer);
        const declared = language.declared(node);
        if (declared?.kind === 'constructed' || (declared?.kind === 'member' && named.length === 0)) {
            add({ name: (0,syntax_node/* textOf */.b6)(declared.name), kind: 'variable', node }, outer.holder ?? outer);
        }
        const holder = node.type === 'impl_item' ? (0,syntax_node/* childIn */._9)(node, 'type') : node.type === 'object' ? node.previous?.previous : null;
        const owner = named[0]?.kind === 'type' ? named[0].name : holder && (0,syntax_names/* segmentsOf */.OD)((0,syntax_node/* textOf */.b6)(holder).slice(0, 200)).at(-1);
        let inner = outer;
        if (language.functions(node))
            inner = { scope: node, owner: null, isLocal: true, holder: outer.holder ?? outer };
        else if (owner && !HOLDER.test(owner))
            inner = { scope: node, owner, isLocal: false };
        for (const child of node.children)
            if (child.isNamed)
                visit(child, inner);
    }
    visit(root, { scope: root, owner: null, isLocal: false });
    return bindings;
});
function localsNamed({ byScope }, node, name) {
    for (const scope of lineage(node)) {
        const found = byScope.get(scope)?.get(name);
        if (found?.[0]?.isLocal)
            return found;
    }
    return [];
}
const localsOf = (word) => word.use === 'variable' ? localsNamed(bindingsOf(word.source), word.node, word.text) : [];

;// CONCATENATED MODULE: ./.compiled/citations/grade/logging.js



const MAX_READ = 400;
const LOGGER = /^[_$@#]*(?:log|logs|logging|level|console|[sgk]log|spdlog|logrus|zap|timber|\w*logger|\w+_log)$/i;
const NAMED_LOG = /[a-z]Log$/;
const LEVEL = /^(?:log_?)?(?:trace|debug|info(?:rmation)?|notice|warn(?:ing)?|error|exception|critical|severe|fine|verbose|print|log|msg|send|[dviwe])(?:f|ln|w|s|Context)?$/i;
const MORE_THAN_LOGGING = /fatal|panic|exit|audit|abort/i;
const WRITES_ELSEWHERE = /\bfile=(?!sys\.std)/;
const FORMATTER = /(?:\.Sprint(?:f|ln)?|["']\.format|[sS]tring\.[fF]ormat|^sprintf|^nameof|^(?:zap|slog)\.[A-Z]\w+)$/;
const EFFECT = /assignment|^(?:update_expression|named_expression|await|yield|command_substitution|postfix_unary)/;
const isWrapper = (0,syntax_node/* types */.gK)('expression_statement');
function isLoggerCall(source, call) {
    if (!source.roles.calls(call))
        return false;
    const chain = chainOf(source, call).map((link) => calleeText(link));
    const names = [
        chain.at(-1) ?? '',
        ...chain
            .slice(0, -1)
            .reverse()
            .map((text) => /\w*$/.exec(text)?.[0] ?? ''),
    ];
    const segments = names.join('.').split(/\??\.|->|::/);
    if (segments.some((segment) => MORE_THAN_LOGGING.test(segment)))
        return false;
    const level = segments.pop() ?? '';
    if (segments.length === 0)
        return /^log(?:_?(?:debug|info|warn(?:ing)?|error)|f)?$/i.test(level);
    return LEVEL.test(level) && segments.some((segment) => LOGGER.test(segment) || NAMED_LOG.test(segment));
}
function chainOf(source, call) {
    const chain = [call];
    for (let node = call.children[0]; node; node = node.children[0])
        if (source.roles.calls(node))
            chain.push(node);
    return chain;
}
function callOf(statement) {
    const [first = statement, second] = statement.children;
    const isToStderr = statement.type === 'redirected_statement' && second && !second.next && /^1?>&2$/.test((0,syntax_node/* textOf */.b6)(second));
    return isWrapper(statement) || isToStderr ? first : statement;
}
function prints({ roles }, call) {
    if (!roles.prints || roles.isResult(call) || !(roles.calls(call) || call.type === 'binary_expression'))
        return false;
    const text = call.source.slice(call.start, Math.min(call.end, call.start + MAX_READ));
    const compact = roles.hasBareCalls ? text : text.replace(/\s+/g, '');
    const isChained = roles.calls(call) && call.source.slice(call.start, calleeOf(call).end).includes('(');
    return roles.prints.test(compact) && !isChained && !WRITES_ELSEWHERE.test((0,syntax_node/* textOf */.b6)(call).replace(/\s+/g, ' '));
}
function withoutLogging(source, statement) {
    if (!isStatement(source, statement))
        return null;
    const call = callOf(statement);
    if (!isLoggerCall(source, call) && !prints(source, call))
        return null;
    const { calls, withoutType } = source.roles;
    const isEffect = (node) => (calls(node) && !FORMATTER.test(calleeText(node)) && !withoutType(node)) ||
        (node.isNamed && EFFECT.test(node.type)) ||
        (node.type === 'identifier' && node.next?.type === 'token_tree');
    const parts = calls(call) ? chainOf(source, call).flatMap(argumentsOf) : [call];
    return parts
        .flatMap((part) => (isEffect(part) ? [part] : findAll(part, isEffect)))
        .flatMap((effect) => (effect.type === 'identifier' && effect.next ? [effect, effect.next] : [effect]))
        .sort((a, b) => a.start - b.start);
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/words.js






const WITHOUT_NOTHING = () => null;
const WITHOUT_TYPES = ({ roles }, node) => roles.withoutType(node);
const WITHOUT_LOGGING = withoutLogging;
const WITHOUT_MINOR = (source, node) => WITHOUT_TYPES(source, node) ?? withoutLogging(source, node);
const WITHOUT_BODIES = (source, node) => {
    const isBody = node.field === 'body' || node.type === 'function_body' || source.language.bodies(node) || isStatement(source, node);
    return isBody && isFunction(source, node.parent) ? [] : WITHOUT_MINOR(source, node);
};
const SHORTHAND = /^shorthand_(?:property_identifier|field_initializer)/;
const LABEL = /^(?:property|field|statement)_identifier$/;
const SELF = /^(?:\$?this|self|Self|cls|static|super|base|parent)$/;
const isSelf = (word) => SELF.test(word?.text ?? '');
const nameOf = ({ text, use }) => (use === 'member' ? text.replace(/^[#$]/, '') : text);
const keyOfWords = (words) => words.map(({ shape, text }, index) => (index > 0 ? `${shape}\0${text}` : text)).join('\0');
function wordsIn(source, range, without = WITHOUT_MINOR) {
    const reader = new Reader(source, range, without);
    reader.visit(source.root);
    return reader.words;
}
const known = (0,memo/* rememberedWeakly */.cv)((_source) => new Map());
function sharedWordsIn(source, range, without = WITHOUT_MINOR) {
    const byRange = (0,memo/* remember */.kY)(known(source), without, () => new Map());
    return (0,memo/* remember */.kY)(byRange, `${range.start} ${range.end}`, () => wordsIn(source, range, without));
}
class Reader {
    source;
    range;
    without;
    words = [];
    shape = '';
    tokens;
    constructor(source, range, without) {
        this.source = source;
        this.range = range;
        this.without = without;
        this.tokens = source.code.overlapping(range);
    }
    visit(node) {
        const { source } = this;
        const isAround = this.without === WITHOUT_BODIES && !(0,ranges/* contains */.g)(this.range, node);
        const remaining = isAround ? null : this.without(source, node);
        if (!remaining && isStatement(source, node) && this.hasTokens(node))
            this.shape += ';';
        if (remaining)
            this.visitRemains(node, remaining);
        else if (node.type === 'variable_name' || SHORTHAND.test(node.type))
            this.addName(node);
        else
            this.visitParts(node);
    }
    visitParts(node) {
        const isGroup = this.isGroup(node);
        if (isGroup)
            this.shape += '(';
        for (const child of node.spelling === undefined ? childrenIn(node, this.range) : []) {
            this.addTokens(node, child.start);
            this.visit(child);
        }
        this.addTokens(node, node.end);
        if (isGroup)
            this.shape += ')';
    }
    visitRemains(node, remaining) {
        const { source } = this;
        if (isStatement(source, node) && source.roles.isResult(node))
            this.add('', node, node, null);
        for (const part of remaining) {
            this.skipTo(part.start);
            this.visit(part);
        }
        this.skipTo(node.end);
    }
    hasTokens(node) {
        return (0,ranges/* lengthOf */.Y)(this.source.code.overlapping(node)) > 0;
    }
    isGroup(node) {
        const { source } = this;
        const [first, second] = node.children;
        if (!first || !second || node.spelling !== undefined)
            return false;
        const { bodies, strings, piecesOf, isGrouping } = source.language;
        if (bodies(node) || strings(node) || piecesOf?.(node) || isGrouping(node))
            return false;
        const isQualified = node.children.length === 3 && source.roles.access.includes(second.type === 'optional_chain' ? '?.' : second.type);
        let parts = 0;
        for (let child = first; child && parts < 2 && !isQualified; child = child.next) {
            if (this.hasTokens(child) && this.without(source, child)?.length !== 0)
                parts++;
        }
        return parts === 2;
    }
    hasTokenBefore(offset) {
        return (0,ranges/* lengthOf */.Y)(this.tokens) > 0 && this.source.code.offsetsAt(this.tokens.start).start < offset;
    }
    skipTo(offset) {
        while (this.hasTokenBefore(offset))
            this.tokens.start++;
    }
    addName(node) {
        if (!this.hasTokenBefore(node.end))
            return;
        const [text, isShorthand] = [(0,syntax_node/* textOf */.b6)(node), SHORTHAND.test(node.type)];
        if (isShorthand) {
            this.shape += '(';
            for (const part of [text, ':'])
                this.add(part, node, node, null);
        }
        this.add(text, node, node, 'variable');
        if (isShorthand)
            this.shape += ')';
        this.skipTo(node.end);
    }
    addTokens(node, end) {
        const { code, roles, language } = this.source;
        for (; this.hasTokenBefore(end); this.tokens.start++) {
            const [text = '', offsets] = [code.texts[this.tokens.start], code.offsetsAt(this.tokens.start)];
            if (roles.interpolated && (language.strings(node) || /["'$]/.test(text))) {
                const parts = text.split(roles.interpolated);
                for (const [at, part] of parts.entries())
                    this.add(part, offsets, node, at % 2 === 1 ? 'variable' : null);
            }
            else
                this.add(text, offsets, node, isName(node) ? 'variable' : null);
        }
    }
    add(text, { start, end }, node, use) {
        const { source, words, shape } = this;
        const word = { source, start, end, text, shape, node, use };
        if (use && source.roles.access.includes(words.at(-1)?.text ?? '')) {
            const before = words.at(-2);
            word.use = 'member';
            word.receiver = before?.use || isSelf(before) ? before : undefined;
        }
        else if (use && isLabel(source, node))
            word.use = namesField(node) ? 'member' : null;
        words.push(word);
        this.shape = '';
    }
}
const namesField = ({ parent }) => /^(?:literal_element|field_initializer)$/.test(parent?.type ?? '');
function isLabel(source, node) {
    if (LABEL.test(node.type))
        return true;
    const owner = node.parent?.type === 'literal_element' ? node.parent.parent : node.parent;
    const isDictionary = owner?.type === 'pair' || owner?.type === 'array_element_initializer';
    return !!owner && !isDictionary && keyOf(source, owner)?.end === node.end;
}
function edgesOf(piece) {
    const { code, root } = piece.source;
    const { start, end } = code.overlapping(piece);
    const nodeOf = (token) => nodeAround(root, code.offsetsAt(token));
    return start < end ? [nodeOf(start), nodeOf(end - 1)] : null;
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/frames.js







const HANDLER = /^(?:catch_(?:clause|block)|except_(?:group_)?clause|rescue)$/;
const ELSE_IF = /^(?:elif|else_if)_clause$/;
const SUPPRESSION = /^(?:@(?:file:)?Suppress(?:Warnings)?\(|@Override$|#!?\[(?:allow|expect)\(|\[SuppressMessage\(|\/\/go:generate|\/\/ ?(?:go:|\+)build)/;
const isConstruction = (0,syntax_node/* types */.gK)('composite_literal struct_expression');
const isNegation = (0,syntax_node/* types */.gK)('! not');
const MEMBER = /attribute|member|selector|subscript|index|field_(?:access|expression)|element_/;
function nodesAround(piece) {
    const nodes = new Set((edgesOf(piece) ?? []).flatMap(lineage));
    for (const node of nodes) {
        if (!piece.source.language.attributes?.(node))
            continue;
        const decorated = node.parent?.type === 'modifiers' || node.next?.field === 'name' ? null : node.next;
        if (decorated?.isNamed)
            nodes.add(decorated).add((0,syntax_node/* childIn */._9)(decorated, 'declaration') ?? decorated);
    }
    return [...nodes];
}
const framesAt = (0,memo/* rememberedWeakly */.cv)((source) => (0,memo/* rememberedWeakly */.cv)((node) => [...conditionsOf(source, node), ...namesOf(source, node)]));
function framesOf(piece) {
    const { source } = piece;
    const nodes = nodesAround(piece);
    const attributes = new Set(nodes.flatMap((node) => attributesOf(source, node)));
    const frames = [
        ...nodes.flatMap((node) => [...framesAt(source)(node), ...frames_callOf(piece, node)]),
        ...[...attributes]
            .sort((a, b) => a.start - b.start)
            .filter((one) => !SUPPRESSION.test((0,syntax_node/* textOf */.b6)(one)))
            .map((one) => decoratorOf(source, one)),
    ];
    return frames.filter(({ kind, words }) => words.some((word) => kind === 'decorator' || !(0,ranges/* contains */.g)(piece, word)));
}
const headerWords = (source, range) => sharedWordsIn(source, range, WITHOUT_BODIES);
function conditionsOf(source, child) {
    const frame = (node, range = headerOf(source, node)) => {
        const name = (range.start > node.start && (0,syntax_node/* textOf */.b6)(node.children.find((one) => !one.isNamed) ?? node)) || keywordOf(node);
        return {
            kind: 'condition',
            name: /ternary|conditional/.test(node.type) ? '?' : name,
            node,
            words: sharedWordsIn(source, range),
        };
    };
    const frames = isControl(source, child) ? [frame(child)] : [];
    for (let before = child.previous; before && isControl(source, before) && isControl(source, child); before = before.previous) {
        if (!ELSE_IF.test(before.type) && before.children.at(-1)?.type !== ':')
            break;
        frames.push(frame(before));
    }
    const left = shortCircuitBefore(child);
    if (left && child.previous)
        frames.push({ ...frame(left, { start: left.start, end: child.previous.end }), name: child.previous.type });
    const negation = child.previous?.previous === null && isNegation(child.previous) ? child.previous : null;
    if (negation)
        frames.push({ ...frame(negation, negation), name: negation.type });
    frames.push(...source.roles.conditionsIn(child).map((pair) => frame(pair, pair)));
    return [...frames, ...handlersAfter(child).map((handler) => caughtBy(frame(handler)))];
}
function handlersAfter(child) {
    const handlers = [];
    const isClause = ({ type }) => HANDLER.test(type) || /^(?:else|finally|ensure|end)/.test(type);
    for (let one = child.parent?.children.at(-1); one && !isClause(child) && isClause(one); one = one.previous ?? undefined) {
        if (HANDLER.test(one.type))
            handlers.push(one);
    }
    return handlers;
}
function caughtBy(frame) {
    const types = frame.words.filter((word, at) => at === 0 || (word.use !== null && localsOf(word).length === 0));
    return { ...frame, words: types.map((word) => ({ ...word, shape: '' })) };
}
function frames_callOf(piece, node) {
    const { source } = piece;
    const [head] = node.children;
    const tag = node.type === 'jsx_element' ? (0,syntax_node/* childIn */._9)(head, 'name') : isConstruction(node) && head;
    if (tag)
        return [{ kind: 'call', name: (0,syntax_node/* textOf */.b6)(tag), node, words: headerWords(source, tag) }];
    if (!source.roles.calls(node) || source.roles.withoutType(node))
        return [];
    const callee = calleeOf(node);
    if (!overlaps(piece, { start: callee.end, end: node.end }))
        return [];
    const parts = [callee, ...argumentsOf(node).filter((argument) => !overlaps(argument, piece))];
    const words = parts.flatMap((part) => headerWords(source, part).map((word, at) => (at === 0 ? { ...word, shape: ',' } : word)));
    return [{ kind: 'call', name: calleeName(node), node, words }];
}
const calleeName = (call) => /[\w$.:!]*$/.exec(calleeText(call).replace(/(?<!-)<.*>$|\(.*\)$/, ''))?.[0].replace(/^\./, '') ?? '';
function namesOf(source, node) {
    const declared = source.language.declared(node);
    if (declared?.kind === 'element')
        return labelOf(source, node, declared.names?.at(-1) ?? '[]');
    const isLocal = declared?.kind === 'variable' && lineage(node).some((one) => isFunction(source, one));
    const isNamespace = declared?.kind === 'scope' && node.type !== 'impl_item';
    const key = keyOf(source, node) ?? targetOf(source, node);
    const isNamed = declared && !isLocal && !isNamespace;
    const parts = (key ? [key] : isNamed ? [(0,syntax_node/* childIn */._9)(node, 'trait'), declared.owner, declared.name] : []).flatMap((part) => part ?? []);
    const words = parts
        .flatMap((part) => sharedWordsIn(source, part, WITHOUT_NOTHING))
        .filter(({ text }) => key || text !== '*');
    const name = parts.map(({ start, end }) => node.source.slice(start, end).replace(/^["'*]|["']$/g, '')).join('.');
    return [{ kind: 'owner', name, node, words: words.map((word) => ({ ...word, shape: '' })) }];
}
function targetOf({ roles }, node) {
    const value = roles.declarations(node) || roles.assignments(node) ? valueIn(node) : undefined;
    const target = value && node.children.find(({ field }) => /^(?:left|name|pattern)$/.test(field ?? ''));
    const unlisted = (one) => (one.type === 'expression_list' && (0,syntax_node/* onlyChild */.fO)(one)) || one;
    return target && (MEMBER.test(unlisted(target).type) || isCollection(unlisted(value))) ? target : undefined;
}
function labelOf(source, node, label) {
    const at = node.source.slice(node.start, node.end).indexOf(label.slice(1, -1).replace(/^.* /s, ''));
    const start = node.start + Math.max(0, at);
    const word = { source, start, end: start + 1, text: label, shape: '', node, use: null };
    const isProse = node.parent?.type !== 'document' && label.includes(' ');
    return label === '[]' || isProse
        ? []
        : [{ kind: 'owner', name: label.slice(1, -1), node, words: [word], isLabel: true }];
}
function decoratorOf(source, node) {
    const name = /^(?:\/\/ ?|#!?\[|\[|@)?[\w.:+\\]*/.exec((0,syntax_node/* textOf */.b6)(node).replace(/^\/\*[^@]*/, ''))?.[0] ?? '';
    return { kind: 'decorator', name: name.includes('[') ? `${name}]` : name, node, words: sharedWordsIn(source, node) };
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/local-renames.js






const renamesOfFunction = (0,memo/* rememberedWeakly */.cv)((_old) => new WeakMap());
function isLocalRenamed(a, b, excerpt) {
    const [old, now] = [localsOf(a)[0], localsOf(b)[0]];
    if (!old || !now || old.isForeign || now.isForeign)
        return false;
    if (old.source === excerpt.source && overlaps(old.node, excerpt) && isNamedByCallers(old))
        return false;
    return (0,memo/* remember */.kY)(renamesOfFunction(old.scope), now.scope, () => pairVariables(old, now)).get(a.text) === b.text;
}
function pairVariables(old, now) {
    const fresh = variablesOnlyIn(now, old);
    const renames = new Map();
    for (const [declaration, gone] of variablesOnlyIn(old, now)) {
        for (const [at, { name }] of gone.entries())
            renames.set(name, fresh.get(declaration)?.[at]?.name ?? name);
    }
    return renames;
}
function variablesOnlyIn({ source, scope }, other) {
    const words = sharedWordsIn(other.source, other.scope, WITHOUT_NOTHING);
    const known = new Set(words.filter(({ use }) => use === 'variable').map(({ text }) => text));
    const spelt = (word) => (!known.has(word.text) && localsOf(word).length > 0 ? '' : word.text);
    const firsts = [...(bindingsOf(source).byScope.get(scope)?.values() ?? [])].flatMap((all) => all.slice(0, 1));
    return (0,groups/* groupBy */.$z)(firsts, (one) => (known.has(one.name) ? null : declarationOf(one).map(spelt).join('\0')));
}
function declarationOf({ source, node, kind }) {
    const list = kind === 'parameter' && !source.language.functions(node.parent) ? node.parent : null;
    const range = list ?? (isControl(source, node) ? headerOf(source, node) : node);
    return sharedWordsIn(source, range, WITHOUT_BODIES);
}
function isNamedByCallers({ source, kind, scope, node }) {
    if (kind !== 'parameter')
        return false;
    const isDecorated = [scope, node].some((one) => attributesOf(source, one).length > 0);
    return isDecorated || (!!source.roles.hasNamedArguments && source.language.declared(scope) !== null);
}

// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(57430);
// EXTERNAL MODULE: ./.compiled/citations/text/occurrences.js
var occurrences = __webpack_require__(2411);
;// CONCATENATED MODULE: ./.compiled/citations/grade/origins.js





const NO_MODULE = /^(?:|\.|[@~#$].*|index|__init__|mod|lib\.rs)$/;
const CODE_ENDING = /\.(?:[cm]?[jt]sx?|pyi?|go|rs|java|kts?|cs|rb|php)$/;
const segmentsOfPath = (path) => path
    .replace(CODE_ENDING, '')
    .toLowerCase()
    .split('/')
    .filter((segment) => !NO_MODULE.test(segment));
function originOfImport({ path }, from) {
    const isRelative = from.module.startsWith('.');
    const module = [];
    for (const segment of segmentsOfPath(isRelative ? `${(0,paths/* folderOf */.yS)(path)}/${from.module}` : from.module)) {
        if (segment === '..')
            module.pop();
        else
            module.push(segment);
    }
    return { from, module, isRelative, members: from.member === null ? [] : [from.member] };
}
function originOf(word) {
    if (word.use === 'member') {
        const outer = word.receiver && originOf(word.receiver);
        return outer ? { ...outer, members: [...outer.members, nameOf(word)] } : null;
    }
    const { imports, byScope } = bindingsOf(word.source);
    const all = word.use === 'variable' ? imports.get(word.text) : undefined;
    const from = all?.findLast(({ node }) => node.start <= word.start) ?? all?.[0];
    if (!from || localsOf(word).length > 0)
        return null;
    const isCertain = ({ node }) => !lineage(node).some((one) => isControl(word.source, one));
    const isReplaced = byScope
        .get(word.source.root)
        ?.get(word.text)
        ?.some((one) => one.node.start > from.node.start && isCertain(one));
    return isReplaced ? null : originOfImport(word.source, from);
}
function isSameOrigin(a, b) {
    const spelt = ({ from, module, members }) => `/${[/^@\w[^/]*/.exec(from.module)?.[0] ?? [], module, members].flat().join('/')}`;
    const isEndOf = (short, long) => long.isRelative && !short.isRelative && short.from.module.includes('/') && spelt(long).endsWith(spelt(short));
    return (a.isRelative === b.isRelative && spelt(a) === spelt(b)) || isEndOf(a, b) || isEndOf(b, a);
}
function mayBeIn({ module, isRelative, members }, path, isFolderOnly) {
    const segments = segmentsOfPath(isFolderOnly ? (0,paths/* folderOf */.yS)(path) : path);
    if (isRelative)
        return module.every((segment, at) => segments[at] === segment);
    const joined = (parts) => `/${parts.join('/')}/`;
    if (isFolderOnly)
        return segments.length === 0 ? !!module[0]?.includes('.') : joined(module).endsWith(joined(segments));
    const tail = module.length > 1 ? module.slice(1) : module;
    const isSubmodule = members.length > 1 && segments.at(-1) === members[0]?.toLowerCase();
    return tail.length === 0 || joined(segments).includes(joined(tail)) || (module.length === 1 && isSubmodule);
}
function isSameFolder(a, b, isFolder) {
    const folderIn = ({ from }) => {
        const segments = from.module.split('/').slice(2);
        return segments.map((_, at) => segments.slice(at).join('/')).find(isFolder);
    };
    return folderIn(a) !== undefined && folderIn(a) === folderIn(b);
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/meanings.js







const TEST_FILE = /(?:^|\/)(?:tests?|__tests__|__mocks__|mocks?|spec|testdata)\/|(?:^|\/)test_|[._](?:test|spec|mock)\.|Tests?\.\w+$/;
const COMMON = /^(?:get|set|has|is|add|put|pop|next|test|match|matches|exec|run|find|some|every|includes|contains|equals?|err|error|string|len|size|count|read|write|close|open|parse|load|lock|any|all|keys|values|items|startsWith|endsWith|is_?empty|empty|exists|nil|present|blank|include)\??$/i;
const MAX_NAMESAKES = 40;
function meaningsOf(word, side, definers, { mayGuess = false } = {}) {
    const { source } = word;
    const locals = localsOf(word);
    if (word.use === null || locals.length > 0)
        return locals;
    const elsewhere = (name, isWanted) => definers(name, (path) => path !== source.path && isWanted(path) && (!TEST_FILE.test(path) || TEST_FILE.test(source.path))).flatMap((pair) => {
        const [file, otherSide] = side === 'old' ? [pair.old, pair.now] : [pair.now, pair.old];
        return (file ? (bindingsOf(file).byName.get(name) ?? []) : []).map((one) => ({ ...one, otherSide }));
    });
    const origin = originOf(word);
    if (origin)
        return imported(word, origin, elsewhere);
    return word.use === 'member' ? ofMember(word, elsewhere, mayGuess) : ofVariable(word, elsewhere);
}
function imported(word, origin, elsewhere) {
    const { members, from, module } = origin;
    const found = elsewhere(members.at(-1) ?? from.name, (path) => mayBeIn(origin, path, word.source.roles.sees === 'folder'));
    const isOwned = ({ owner, kind }) => owner?.toLowerCase() === (members.at(-2)?.toLowerCase() ?? module.at(-1)) ||
        (word.use === 'member' && kind === 'function');
    return found.filter((one) => one.owner === null || isOwned(one));
}
const isInSight = ({ roles, path }, other) => roles.sees === 'all' || (roles.sees === 'folder' && (0,paths/* folderOf */.yS)(other) === (0,paths/* folderOf */.yS)(path));
const isMentioned = ({ file }, { owner }) => owner !== null && (0,occurrences/* includesName */.VH)(file, owner);
function ofVariable(word, elsewhere) {
    const { source, text: name } = word;
    const { roles, language } = source;
    const { byScope, byName, imports } = bindingsOf(source);
    let isInFunction = false;
    for (const scope of lineage(word.node)) {
        isInFunction ||= language.functions(scope);
        const found = byScope.get(scope)?.get(name) ?? [];
        const visible = found.filter(({ owner }) => owner === null || roles.hasImplicitThis || !isInFunction);
        if (visible.length > 0)
            return visible;
    }
    const members = roles.hasImplicitThis ? byName.get(name) : undefined;
    if (members)
        return members;
    const starred = (imports.get('*') ?? []).map((one) => originOfImport(source, one));
    const isWanted = (path) => isInSight(source, path) || starred.some((origin) => mayBeIn(origin, path, roles.sees === 'folder'));
    const isVisible = (one) => one.owner === null || (!!roles.hasImplicitThis && (one.node.type === 'enumerator' || isMentioned(source, one)));
    return elsewhere(name, isWanted).filter(isVisible);
}
function ofMember(word, elsewhere, mayGuess) {
    const { source, receiver } = word;
    const name = nameOf(word);
    const own = bindingsOf(source).byName.get(name) ?? [];
    if (isSelf(receiver)) {
        const members = own.filter(({ owner }) => owner !== null);
        const inClass = members.filter(({ scope }) => (0,ranges/* contains */.g)(scope, word));
        if (members.length > 0)
            return inClass.length > 0 ? inClass : members;
        return elsewhere(name, () => true).filter((one) => isMentioned(source, one));
    }
    if (receiver?.use === 'variable' && localsOf(receiver).length === 0) {
        const isOwned = (one) => isQualifiedBy(receiver, one);
        const owned = own.some(isOwned) ? own.filter(isOwned) : elsewhere(name, () => true).filter(isOwned);
        if (owned.length > 0 || /^[A-Z]/.test(receiver.text))
            return owned;
    }
    const all = mayGuess && own.length <= MAX_NAMESAKES ? [...own, ...elsewhere(name, () => true)] : [];
    const isTelling = all.length <= MAX_NAMESAKES && !COMMON.test(name);
    return all.filter((one) => one.owner !== null && (isTelling || (one.source !== source && isMentioned(source, one))));
}
function isQualifiedBy({ source, text }, { owner, source: { path } }) {
    if (source.roles.sees === 'folder' && !isInSight(source, path))
        return false;
    return owner === null
        ? source.roles.access.includes('::') && (0,paths/* fileNameOf */.bV)(path).startsWith(`${text}.`)
        : owner === text;
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/renames.js








const MAX_DEPTH = 3;
const VISIBILITY = /^(?:pub|public|private|protected|internal)$/;
const QUALIFIER_LENGTHS = [
    [0, 0],
    [2, 2],
    [0, 2],
    [2, 0],
];
function renamesBetween(old, now, change) {
    const match = matchAt(old, now, 0, change);
    return match?.end === now.length ? match.renamed : null;
}
const isSame = (old, now, change) => renamesBetween(old, now, change) !== null;
function matchAt(old, now, start, change, assumed = []) {
    const renamed = new Set();
    const verdicts = new Map();
    const isRenamed = (a, b) => {
        if (!a || !b)
            return false;
        const locals = [a, b].map((word) => localsOf(word)[0]?.node.start);
        return (0,memo/* remember */.kY)(verdicts, [a.receiver?.text, a.text, b.receiver?.text, b.text, locals].join(), () => locals.some((start) => start !== undefined)
            ? isLocalRenamed(a, b, change.old)
            : isDefinitionRenamed(a, b, change, assumed));
    };
    let end = start;
    for (let at = 0; at < old.length; at++, end++) {
        const [a, b] = [old[at], now[end]];
        if (!b || (at > 0 && a.shape !== b.shape))
            return null;
        if (a.text === b.text)
            continue;
        const lengths = QUALIFIER_LENGTHS.find(([inOld, inNow]) => isRenamed(inOld ? qualified(old, at) : a, inNow ? qualified(now, end) : b));
        if (!lengths)
            return null;
        const isMoved = old[at + lengths[0]]?.text === now[end + lengths[1]]?.text;
        renamed.add((isMoved ? a : old[at + lengths[0]]).text);
        at += lengths[0];
        end += lengths[1];
    }
    return { end, renamed: [...renamed] };
}
function qualified(words, at) {
    const [qualifier, member] = [words[at], words[at + 2]];
    return member?.receiver === qualifier && !isSelf(qualifier) && localsOf(qualifier).length === 0 ? member : undefined;
}
function codeOf({ source, node }) {
    const start = Math.min(node.start, attributesOf(source, node)[0]?.start ?? node.start);
    const words = sharedWordsIn(source, { start, end: node.end });
    return VISIBILITY.test(words[0]?.text ?? '') ? words.slice(1) : words;
}
const lacks = (source, { name, owner }) => !source ||
    !bindingsOf(source)
        .byName.get(name)
        ?.some((one) => one.owner === owner);
const isOneSided = (meaning, ownFile) => lacks(meaning.otherSide === undefined ? ownFile : meaning.otherSide, meaning);
function isDefinitionRenamed(a, b, change, assumed) {
    const pair = `${nameOf(a).replace(/^#/, '')} ${nameOf(b).replace(/^#/, '')}`;
    if (assumed.includes(pair))
        return true;
    if (!a.use || !b.use || assumed.length >= MAX_DEPTH)
        return false;
    const [from, to] = [originOf(a), originOf(b)];
    if (from && to && isSameOrigin(from, to))
        return true;
    const isCited = ({ source, node }) => source === change.old.source && overlaps(node, change.old);
    const isRespelt = a.text !== b.text && nameOf(a) === nameOf(b) && isSelf(a.receiver) && isSelf(b.receiver);
    const gone = meaningsOf(a, 'old', change.definers, { mayGuess: true }).filter((one) => isRespelt || isOneSided(one, b.source));
    const fresh = meaningsOf(b, 'now', change.definers, { mayGuess: true }).filter((one) => isRespelt || isOneSided(one, a.source));
    const isUnchanged = (old, now) => {
        const [was, is] = [codeOf(old), codeOf(now)];
        return matchAt(was, is, 0, change, [...assumed, `${old.name} ${now.name}`])?.end === is.length;
    };
    return gone.length > 0 && gone.every((old) => !isCited(old) && fresh.some((now) => isUnchanged(old, now)));
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/encloses.js







function enclosingCauses(change, hasLeftFile) {
    const [oldClass, newClass] = [classAround(change.old), classAround(change.now)];
    const isInherited = !!oldClass && !!newClass && inherits(oldClass.name, newClass.name, change);
    const isKept = (frame, source, type) => {
        if (isInherited && type)
            return frame.node !== type.node && overlaps(frame.node, bodyOf(type.node));
        return !(hasLeftFile && frame.kind === 'owner' && isClass(source, frame.node));
    };
    const old = framesOf(change.old).filter((frame) => isKept(frame, change.old.source, oldClass));
    const now = framesOf(change.now).filter((frame) => isKept(frame, change.now.source, newClass));
    const isSameClass = oldClass && newClass && oldClass.name === newClass.name;
    return [...differences(old, now, change), ...(isSameClass ? lostBases(oldClass.node, newClass.node, change) : [])];
}
const bodyOf = (type) => type.children.findLast(({ isNamed }) => isNamed) ?? type;
function differences(old, now, change) {
    const fresh = new Set(now);
    const take = (test) => {
        const found = [...fresh].find(test);
        if (found)
            fresh.delete(found);
        return found;
    };
    const matches = old.map((was) => take((is) => is.kind === was.kind && isSame(was.words, is.words, change)));
    const causes = old
        .filter((_, at) => !matches[at])
        .flatMap((was) => {
        const subject = { kind: was.kind, name: was.name };
        const is = take((one) => one.kind === was.kind && one.name === was.name) ?? take(({ kind }) => kind === was.kind);
        if (is)
            return edited(subject, was.words, is.words);
        return was.isLabel ? [] : removed(subject, extentOf(was.words), change.now);
    });
    const additions = [...fresh]
        .filter(({ isLabel }) => !isLabel)
        .map(({ kind, name, words }) => added({ kind, name }, extentOf(words)));
    return [...causes, ...additions, ...reordered(old, matches)];
}
function reordered(old, matches) {
    const pairs = old.flatMap((was, at) => {
        const is = matches[at];
        return is && was.node.type === 'decorator' ? { was, is } : [];
    });
    const moved = pairs.find(({ is }, at) => is.node.start < (pairs[at - 1]?.is.node.start ?? 0));
    return moved
        ? [changed({ kind: 'order', name: moved.is.name }, extentOf(moved.was.words), extentOf(moved.is.words))]
        : [];
}
function extentOf(words) {
    const first = words[0];
    return pieceOf(first.source, { start: first.start, end: (words.at(-1) ?? first).end });
}
const isClass = (source, node) => /class|interface|struct|record|trait|impl|object_declaration|^module$/.test(node.type) &&
    source.language.declared(node) !== null &&
    !isFunction(source, node);
function classAround(piece) {
    const { source } = piece;
    const node = nodesAround(piece).find((one) => isClass(source, one));
    const name = node && source.language.declared(node)?.name;
    return name ? { node, name: source.file.text.slice(name.start, name.end) } : undefined;
}
function inherits(name, base, { old, now, definers }) {
    const seen = new Set([name]);
    for (const one of name === base ? [] : seen) {
        const sources = [now.source, ...definers(one, (path) => path === old.source.path).map((pair) => pair.now)];
        for (const { source, node } of sources.flatMap((file) => (file && bindingsOf(file).byName.get(one)) || [])) {
            for (const parent of basesOf(source, node))
                seen.add(parent.name);
        }
    }
    return name !== base && seen.has(base);
}
function lostBases(oldClass, newClass, { old, now }) {
    const [was, is] = [basesOf(old.source, oldClass), basesOf(now.source, newClass)];
    if (is.some(({ name }) => !was.some((base) => base.name === name)))
        return [];
    const header = sharedWordsIn(now.source, now.source.language.declared(newClass)?.name ?? newClass);
    return was
        .filter(({ name }) => !is.some((base) => base.name === name))
        .map(({ name, node }) => ({
        ...edited({ kind: 'base', name }, sharedWordsIn(old.source, node), header),
        change: 'removed',
    }));
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/subtract.js

function subtract(items, others, keyOf) {
    const left = (0,groups/* groupBy */.$z)(others, keyOf);
    return items.filter((item) => left.get(keyOf(item))?.pop() === undefined);
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/exits.js










const JUMP = /^(?:return|raise|throw|break|continue|goto|exit|next|co_return)(?:_statement|_expression)?$/;
const BARE_JUMP = /^(?:break|continue|raise|die|exit|abort)$/;
const SWITCH = /switch_(?:statement|expression)|select_statement/;
const MAX_PAIRED = 50;
function exitKeyword(source, node) {
    const { calls, exits } = source.roles;
    if (!node.isNamed)
        return null;
    if (JUMP.test(node.type))
        return keywordOf(node);
    if (calls(node))
        return exits?.test(calleeText(node)) ? calleeText(node) : null;
    const isAlone = node.children.length === 0 &&
        node.parent &&
        (source.language.bodies(node.parent) ||
            node.field === 'body' ||
            /^(?:expression_statement|if_expression|when_entry)$/.test(node.parent.type) ||
            shortCircuitBefore(node));
    return isAlone && node.field !== 'condition' && BARE_JUMP.test((0,syntax_node/* textOf */.b6)(node)) ? (0,syntax_node/* textOf */.b6)(node) : null;
}
function exitOf(source, node, scope) {
    const keyword = exitKeyword(source, node) ?? '';
    const around = lineage(node).filter((one) => one !== scope && (0,ranges/* contains */.g)(scope, one));
    const guard = around.find((one) => shortCircuitBefore(one) || (one !== node && isControl(source, one)));
    const condition = guard ? sharedWordsIn(source, shortCircuitBefore(guard) ?? headerOf(source, guard)) : [];
    const words = wordsIn(source, node, WITHOUT_BODIES);
    const isLeft = (one) => isLoop(source, one) || source.roles.closures(one) || (keyword === 'break' && SWITCH.test(one.type));
    const leaves = /^(?:break|continue|next)$/.test(keyword) && words.length <= 1 ? around.find(isLeft) : undefined;
    return { node, keyword, words, condition, key: `${keyOfWords(condition)}\n${keyOfWords(words)}`, leaves };
}
const exitsIn = (0,memo/* rememberedWeakly */.cv)((source) => (0,memo/* rememberedWeakly */.cv)((scope) => findAll(scope, (node) => exitKeyword(source, node) !== null, source.language.functions).map((node) => exitOf(source, node, scope))));
function exitsAbove(piece) {
    const { source } = piece;
    const nodes = nodesAround(piece);
    const isAround = (node) => source.language.functions(node) && node.start < piece.start;
    const scope = nodes.find(isAround) ?? source.root;
    const isDefinition = (node) => source.language.declared(node) !== null && !source.language.declared(node)?.kind;
    if (source.roles.isData || (scope === source.root && nodes.some(isDefinition)))
        return null;
    return exitsIn(source)(scope).filter(({ node, leaves }) => node.end <= piece.start && (!leaves || leaves.end > piece.start));
}
function isEdited(old, now, change) {
    const [wasCertain, isCertain] = [old.condition.length === 0, now.condition.length === 0];
    if (old.keyword !== now.keyword || wasCertain !== isCertain)
        return false;
    return isSame(old.condition, now.condition, change) || isSame(old.words, now.words, change);
}
function exitCauses(change) {
    const [was, is] = [exitsAbove(change.old), exitsAbove(change.now)];
    if (!was || !is)
        return [];
    const fresh = subtract(is, was, ({ key }) => key);
    const gone = subtract(was, is, ({ key }) => key).filter((old) => {
        const at = fresh.length <= MAX_PAIRED ? fresh.findIndex((now) => isEdited(old, now, change)) : -1;
        if (at !== -1)
            fresh.splice(at, 1);
        return at === -1;
    });
    const subjectOf = ({ keyword }) => ({ kind: 'exit', name: keyword });
    return [
        ...fresh.map((exit) => added(subjectOf(exit), pieceOf(change.now.source, exit.node))),
        ...subtract(gone, fresh, ({ words }) => keyOfWords(words)).map((exit) => removed(subjectOf(exit), pieceOf(change.old.source, exit.node), change.now)),
    ];
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/overrides.js










const ADDS_TO = /\.(?:setter|getter|deleter|register)\b|\boverload$/;
const keysIn = (0,memo/* rememberedWeakly */.cv)((source) => (0,memo/* rememberedWeakly */.cv)((parent) => (0,groups/* groupBy */.$z)(parent.children, (child) => keyTextOf(source, child))));
function keyTextOf(source, node) {
    const key = source.roles.laterWins && keyOf(source, node);
    return (key && keyOfWords(wordsIn(source, key)).replace(/^["']|^<<$/, '')) || null;
}
const bindingAt = (0,memo/* rememberedWeakly */.cv)((source) => new Map([...bindingsOf(source).byName.values()].flat().map((one) => [one.node, one])));
function replaces(later, earlier) {
    const { source, node } = later;
    if (!source.roles.laterWins && node.type !== 'preproc_def')
        return false;
    const modifiers = ({ children, type }) => `${type === 'singleton_method'}${children.filter((child) => /^(?:get|set|static)$/.test(child.type)).map(syntax_node/* textOf */.b6)}`;
    const isReopened = [later, earlier].some((one) => one.kind === 'type' && one.node.type !== 'class_definition');
    const isSignature = [later, earlier].some((one) => one.kind === 'variable' && !one.value);
    return (node.start >= earlier.node.end &&
        !isReopened &&
        !isSignature &&
        modifiers(node) === modifiers(earlier.node) &&
        !attributesOf(source, node).some((attribute) => ADDS_TO.test((0,syntax_node/* textOf */.b6)(attribute))));
}
function overridesOf(piece) {
    const { source } = piece;
    const firstParts = (node) => [
        node,
        ...node.children.slice(0, 2).flatMap((child) => [child, ...child.children.slice(0, 2)]),
    ];
    const inside = childrenIn(nodeAround(source.root, piece), piece).flatMap(firstParts);
    return [...new Set([...nodesAround(piece), ...inside])].flatMap((node) => {
        const [key, binding] = [keyTextOf(source, node), bindingAt(source).get(node)];
        const isLater = (one) => one.start >= Math.max(node.end, piece.end);
        if (key && node.parent)
            return (keysIn(source)(node.parent).get(key) ?? [])
                .filter(isLater)
                .map((one) => ({ name: key.replace(/[\0()]/g, ''), node: one }));
        if (!binding)
            return [];
        const isBeside = ({ scope, owner }) => scope === binding.scope || (scope.type === 'class' && owner === binding.owner);
        const namesakes = bindingsOf(source).byName.get(binding.name) ?? [];
        return namesakes.filter((one) => isLater(one.node) && isBeside(one) && replaces(one, binding));
    });
}
function overrideCauses({ old, now }) {
    return subtract(overridesOf(now), overridesOf(old), ({ name }) => name).map(({ name, node }) => added({ kind: 'override', name }, startOf(now.source, node)));
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/uses.js



function excerptWords(piece) {
    const words = wordsIn(piece.source, piece);
    return words.some(({ use }) => use) ? words : wordsIn(piece.source, piece, WITHOUT_TYPES);
}
function usesOf(was, is) {
    const keyOf = (word) => `${word.receiver?.text}.${word.text}`;
    const byKey = new Map(is.map((word) => [keyOf(word), word]));
    const uses = new Map();
    for (const [at, old] of was.entries()) {
        const now = was.length === is.length ? is[at] : byKey.get(keyOf(old));
        if (!old.use || !now?.use)
            continue;
        const key = `${keyOf(old)} ${localsOf(old)[0]?.node.start}`;
        if (!uses.has(key) && !isInType(old) && !isSet(old))
            uses.set(key, { old, now });
    }
    return [...uses.values()];
}
const isSet = ({ node }) => node.field === 'left' && node.next?.type === '=';
const isInType = ({ node, source }) => lineage(node).some(({ field, parent }) => /^(?:type|return_type|returns|result)$/.test(field ?? '') &&
    !source.roles.calls(parent) &&
    parent?.type !== 'composite_literal');

;// CONCATENATED MODULE: ./.compiled/citations/grade/guards.js








const MAX_DEFINITION_LINES = 10;
function guardCauses(change) {
    const { code } = change.old.source;
    const { start_line, end_line } = citedOf(change.old);
    if (end_line - start_line >= MAX_DEFINITION_LINES && code.definitionOf(code.overlapping(change.old)))
        return [];
    const guardsIn = (words) => words.filter((word, at) => isCalledInCondition(word, words[at + 1]));
    return usesOf(guardsIn(excerptWords(change.old)), guardsIn(excerptWords(change.now))).flatMap((use) => editsOf(use, change));
}
function isCalledInCondition({ source, node: name, use }, next) {
    if (!use || !(source.roles.hasBareCalls || /^[(<{]$/.test(next?.text ?? '')))
        return false;
    for (const node of lineage(name)) {
        const whole = node.next?.next && shortCircuitBefore(node.next.next) ? node.parent : null;
        const isWholeStatement = whole && (isStatement(source, whole) || whole.parent?.type === 'expression_statement');
        if (isCondition(source, node) || isWholeStatement)
            return true;
        if (isStatement(source, node))
            return false;
    }
    return false;
}
function editsOf(use, change) {
    const functionsOn = (side) => meaningsOf(use[side], side, change.definers, { mayGuess: true })
        .filter(({ kind, node }) => kind === 'function' || node.type === 'preproc_function_def')
        .filter(({ source, node }) => source !== change[side].source || !overlaps(node, change[side]));
    const [olds, nows] = [functionsOn('old'), functionsOn('now')];
    const isKept = (old, now) => isSame(codeOf(old), codeOf(now), change);
    const gone = olds.filter((old) => !nows.some((now) => isKept(old, now)));
    const fresh = nows.filter((now) => !olds.some((old) => isKept(old, now)));
    const subject = { kind: 'guard', name: nameOf(use.old) };
    const again = fresh.find((now) => nows.some((earlier) => earlier.scope === now.scope && replaces(now, earlier)));
    if (again && gone.length === 0 && olds.length > 0)
        return [added(subject, startOf(again.source, again.node))];
    return gone.flatMap((old) => {
        const now = fresh.find(({ owner, source }) => owner === old.owner && source.path === old.source.path) ?? fresh[0];
        if (now)
            return edited(subject, codeOf(old), codeOf(now));
        const isMeant = old.source === change.old.source && use.old.use === 'variable';
        return isMeant ? removed(subject, pieceOf(old.source, old.node), change.now) : [];
    });
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/minor.js








const MAX_SEARCHED = { times: 10, plus: 2000 };
const LENIENCIES = [
    { kinds: [], without: WITHOUT_NOTHING },
    { kinds: ['types'], without: WITHOUT_TYPES },
    { kinds: ['logging'], without: WITHOUT_LOGGING },
    { kinds: ['types', 'logging'], without: WITHOUT_MINOR },
];
function minorEditsOf(change) {
    const { old, now } = change;
    if (!isInSamePlace(old, now))
        return [];
    for (const { kinds, without } of LENIENCIES) {
        const [was, is] = [wordsIn(old.source, old, without), wordsIn(now.source, now, without)];
        const renamed = renamesBetween(was, is, change);
        if (renamed === null)
            continue;
        if (!was.some(({ text }) => /\w/.test(text)) || !hasSameEnds(old, was, now, is))
            return [];
        const edits = kinds.map((kind) => ({ kind, names: kind === 'types' ? changedTypes(old, now) : [] }));
        return renamed.length > 0 ? [...edits, { kind: 'rename', names: renamed }] : edits;
    }
    return [];
}
function findEdited(change, isByLines) {
    const { old, now } = change;
    const [was, is] = [wordsIn(old.source, old), wordsIn(now.source, now)];
    if (was.length === 0 || is.length > was.length * MAX_SEARCHED.times + MAX_SEARCHED.plus)
        return null;
    if (isDefinition(old) || edgesOf(old)?.some((edge) => lineage(edge).some((node) => withoutLogging(old.source, node))))
        return null;
    const found = [];
    for (let at = 0; at < is.length && found.length < 2; at++) {
        const last = is[(matchAt(was, is, at, change)?.end ?? 0) - 1];
        if (last)
            found.push({ start: is[at].start, end: last.end });
    }
    const [only, other] = found;
    return only && !other ? { source: now.source, ...(isByLines ? (0,code_file/* wholeLines */.zo)(now.source.file, only) : only) } : null;
}
const isDefinition = (piece) => {
    const { code } = piece.source;
    return code.definitionOf(code.overlapping(piece)) !== null;
};
function isInSamePlace(old, now) {
    const placeOf = (piece) => {
        const { source } = piece;
        const first = wordsIn(source, piece)[0]?.node ?? source.root;
        const blocks = lineage(first).filter(({ parent }) => parent && (isControl(source, parent) || source.language.functions(parent)));
        const name = source.code
            .definitionAround(source.code.overlapping(piece))
            ?.names.filter((_, at, all) => at === all.length - 1);
        return [
            name,
            ...blocks.map(({ parent, field }) => `${parent?.type} ${field === 'alternative' || field === 'consequence' ? field : ''}`),
        ].join();
    };
    return (!isDefinition(old) || isDefinition(now)) && placeOf(old) === placeOf(now);
}
function hasSameEnds(old, was, now, is) {
    const isAtEdge = (word, edge) => {
        const statement = word && lineage(word.node).find((node) => isStatement(word.source, node));
        if (!statement)
            return true;
        const rest = edge === 'start' ? { start: statement.start, end: word.start } : { start: word.end, end: statement.end };
        return wordsIn(word.source, rest).length === 0;
    };
    const parses = ({ source, start, end }) => source.code.parses({ start, end });
    return (parses(old) &&
        parses(now) &&
        isAtEdge(was[0], 'start') === isAtEdge(is[0], 'start') &&
        isAtEdge(was.at(-1), 'end') === isAtEdge(is.at(-1), 'end'));
}
const NO_TYPE = /^(?:as|cast|satisfies|t|typing|Union)$/;
function changedTypes(old, now) {
    const [was, is] = [typesIn(old), typesIn(now)];
    const spelt = (names = []) => names
        .map((name) => name.replace('Optional', 'None').toLowerCase())
        .sort()
        .join();
    const places = [...new Set([...was.keys(), ...is.keys()])].filter((at) => spelt(was.get(at)) !== spelt(is.get(at)));
    return [...new Set(places.flatMap((at) => [was.get(at) ?? [], is.get(at) ?? []].flat()))];
}
function typesIn(piece) {
    const code = wordsIn(piece.source, piece);
    const kept = new Set(wordsIn(piece.source, piece, WITHOUT_TYPES).map(({ start }) => start));
    const types = new Map();
    for (const { start, text } of wordsIn(piece.source, piece, WITHOUT_NOTHING).filter((word) => !kept.has(word.start))) {
        const names = text.match(/[\p{L}_][\p{L}\p{N}_]*/gu)?.filter((name) => !NO_TYPE.test(name)) ?? [];
        (0,memo/* remember */.kY)(types, (0,sorted/* firstIndex */.v)(code.length, (at) => code[at].start > start), () => []).push(...names);
    }
    return types;
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/values.js








const LITERAL = /string|number|numeric|integer|float|char|symbol|regex|boolean|_literal$|^(?:word|preproc_arg)$/;
const LOOKUP = /subscript|^(?:index_expression|element_\w+|array_access|command_substitution)$/;
const KEYWORD_LITERAL = /^(?:true|false|none|null|nullptr|nil|undefined)$/i;
const valueWords = ({ source, value }) => value ? sharedWordsIn(source, value, WITHOUT_BODIES) : [];
function isLiteral(binding) {
    const { source, value } = binding;
    const isComputed = (node) => node.isNamed &&
        (source.roles.calls(node) || isFunction(source, node) || isCollection(node) || LOOKUP.test(node.type));
    if (!value || isComputed(value) || findAll(value, isComputed).length > 0)
        return false;
    const words = valueWords(binding);
    const isVariable = (word, at) => word.use !== null &&
        words[at + 2]?.receiver !== word &&
        !/^[A-Z]/.test(word.text) &&
        !KEYWORD_LITERAL.test(word.text);
    return (!words.some(isVariable) && words.some(({ node, text }) => LITERAL.test(node.type) || KEYWORD_LITERAL.test(text)));
}
const placeOf = (0,memo/* rememberedWeakly */.cv)(({ source, node }) => ({
    scope: lineage(node).find(source.language.functions) ?? source.root,
    loop: lineage(node).findLast((one) => isLoop(source, one)),
}));
function isReadBy(excerpt, binding) {
    const { source, node, value, kind, isLocal } = binding;
    if (!value || kind === 'function' || (source === excerpt.source && overlaps(value, excerpt)))
        return false;
    if (!isLocal)
        return value.end > value.start;
    const { loop, scope } = placeOf(binding);
    return overlaps(scope, excerpt) && (node.start < excerpt.end || (!!loop && (0,ranges/* contains */.g)(loop, excerpt)));
}
const values_keyOf = (0,memo/* rememberedWeakly */.cv)((binding) => keyOfWords(valueWords(binding)));
function differing(olds, nows, change) {
    const [gone, fresh] = [subtract(olds, nows, values_keyOf), subtract(nows, olds, values_keyOf)];
    const isRenamed = gone.length === fresh.length &&
        gone.every((old, at) => isSame(valueWords(old), valueWords(fresh[at]), change));
    return isRenamed ? { old: [], now: [] } : { old: gone, now: fresh };
}
function valueCause(bindings, change) {
    const isOwnConstant = bindings.old.some(({ isLocal, source }) => !isLocal && source === change.old.source);
    const olds = bindings.old.filter((one) => isReadBy(change.old, one));
    const nows = bindings.now.filter((one) => isReadBy(change.now, one));
    const { old: gone, now: fresh } = differing(olds, nows, change);
    const counts = (one) => isOwnConstant || isLiteral(one);
    const counted = gone.find(counts) ?? fresh.find(counts);
    if (!counted)
        return null;
    const subject = { kind: 'value', name: counted.name };
    const [before, after] = [gone.find(counts) ?? gone[0], fresh.find(counts) ?? fresh[0]];
    if (before && after)
        return edited(subject, valueWords(before), valueWords(after));
    const [first, second] = after ? nows : olds;
    if (counted.isLocal && counted === first && second)
        return null;
    const isInFile = counted.source === change[after ? 'now' : 'old'].source && change.old.source.path === change.now.source.path;
    const piece = pieceOf(counted.source, counted.node);
    return !isInFile ? null : after ? added(subject, piece) : removed(subject, piece, change.now);
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/names.js






function nameCauses(change) {
    const resolve = ({ old, now }) => {
        const meanings = { old: meaningsOf(old, 'old', change.definers), now: meaningsOf(now, 'now', change.definers) };
        return { old, now, meanings };
    };
    const uses = usesOf(excerptWords(change.old), excerptWords(change.now)).map(resolve);
    const indirect = causesOf(usedByConstants(uses, resolve, change), change);
    return [...causesOf(uses, change), ...indirect.filter(({ cited }) => cited.path === change.now.source.path)];
}
function usedByConstants(uses, resolve, change) {
    const all = [...uses];
    const followed = new Set();
    for (const { meanings } of all) {
        const [[old], [now]] = [meanings.old, meanings.now];
        if (!old || !now || old.isLocal || old.source !== change.old.source || followed.has(old.node))
            continue;
        followed.add(old.node);
        if (valueCause(meanings, change))
            continue;
        for (const use of usesOf(valueWords(old), valueWords(now)))
            all.push(resolve(use));
    }
    return all.slice(uses.length);
}
function causesOf(uses, change) {
    const imports = uses.map((use) => importCause(use, change));
    const moved = new Set(uses.flatMap((use, at) => (imports[at] && hasMoved(use) ? imports[at].name : [])));
    return uses.flatMap((use, at) => {
        const [imported, value] = [imports[at], valueCause(use.meanings, change)];
        if (imported && !moved.has(imported.name))
            return imported;
        return value && (!imported || value.change === 'changed') ? value : [];
    });
}
function hasMoved({ old, now, meanings }) {
    const hasLeft = meanings.old.some((one) => isOneSided(one, now.source));
    const hasArrived = meanings.now.some((one) => isOneSided(one, old.source));
    const hasStayed = meanings.old.some((one) => meanings.now.some(({ source }) => source.path === one.source.path));
    return ((hasLeft && hasArrived) || hasStayed || isAlias(meanings.old, originOf(now)) || isAlias(meanings.now, originOf(old)));
}
function isAlias(meanings, origin) {
    return meanings.some((one) => {
        const [, , member, more] = valueWords(one);
        const aliased = member && !more ? originOf(member) : null;
        return !!aliased && !!origin && isSameOrigin(aliased, origin);
    });
}
function importCause({ old, now, meanings }, { isFolder }) {
    const [from, to] = [originOf(old), originOf(now)];
    if (from &&
        to &&
        (isSameOrigin(from, to) || (now.source.roles.sees === 'folder' && isSameFolder(from, to, isFolder))))
        return null;
    const name = (from ?? to)?.from.name;
    if (name === undefined)
        return null;
    const placeOf = ({ source }, origin, known) => {
        const own = known.find((one) => one.source === source)?.node;
        const node = origin?.from.node ?? (own && (source.language.declared(own)?.name ?? own));
        return node && pieceOf(source, node);
    };
    const subject = { kind: 'import', name };
    const [before, after] = [placeOf(old, from, meanings.old), placeOf(now, to, meanings.now)];
    if (before && after)
        return changed(subject, before, after);
    return before ? removed(subject, before, now) : after ? added(subject, after) : null;
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/order.js









const DECLARATION = /^(?:import|use_declaration|using_(?!statement)|package_|export_|type_(?!switch)|comment)/;
function unwrapped(source, node) {
    const inner = source.language.wrappers?.(node) ? (0,languages_roles/* namedChildren */.TP)(node).at(-1) : undefined;
    return inner ? [node, ...unwrapped(source, inner)] : [node];
}
function order_isDefinition(source, statement) {
    const { language, roles } = source;
    if (language.attributes?.(statement) || DECLARATION.test(statement.type))
        return true;
    const isLocal = lineage(statement).some((node) => isFunction(source, node));
    const nodes = unwrapped(source, statement);
    const declared = nodes.map((node) => language.declared(node)).find(Boolean);
    if (declared?.kind)
        return !isLocal && !isScriptStep(source, nodes, declared.name);
    return !!declared || (!isLocal && (nodes.some(roles.imports) || statement.type.endsWith('_declaration')));
}
function isScriptStep(source, nodes, name) {
    const { roles, language, root } = source;
    const [statement = name, innermost = name] = [nodes[0], nodes.at(-1)];
    if (!roles.laterWins || statement.parent !== root || /^_?[A-Z]/.test((0,syntax_node/* textOf */.b6)(name)))
        return false;
    const isImport = roles.imports(innermost) && roles.imported(innermost).length > 0;
    return !isImport && findAll(statement, roles.calls, language.functions).length > 0;
}
const isStep = (source, node) => node.type === 'block_sequence_item'
    ? findAll(node, source.roles.keys).length > 0
    : !source.roles.isData && isStatement(source, node) && !order_isDefinition(source, node);
function pairStatements(old, oldBlock, now, newBlock) {
    const pairs = new Map();
    for (const isByHeader of [true, false]) {
        const byKey = (source, block) => (0,groups/* groupBy */.$z)(block.children.filter((node) => isStep(source, node)), (node) => {
            const inner = (0,syntax_node/* onlyChild */.fO)(node) && node.type === 'expression_statement' ? (0,syntax_node/* onlyChild */.fO)(node) : node;
            const range = isByHeader && isControl(source, inner) ? headerOf(source, inner) : node;
            return keyOfWords(wordsIn(source, range, WITHOUT_BODIES)) || null;
        });
        const others = byKey(now, newBlock);
        for (const [key, [one, twin]] of byKey(old, oldBlock)) {
            const [other, otherTwin] = others.get(key) ?? [];
            if (one && other && !twin && !otherTwin)
                pairs.set(one, other);
        }
    }
    return [...pairs].map(([one, other]) => ({ old: one, now: other })).sort((a, b) => a.old.start - b.old.start);
}
function ordersOf(pairs) {
    const running = (all, sign) => {
        let best = all[0];
        return all.map((pair) => {
            if (sign * (pair.now.start - best.now.start) > 0)
                best = pair;
            return best;
        });
    };
    return { pairs, last: running(pairs, 1), first: running(pairs.toReversed(), -1).reverse() };
}
const orders = (0,memo/* rememberedWeakly */.cv)((_oldBlock) => new WeakMap());
function blocksOf(piece) {
    const { source } = piece;
    const nodes = lineage(edgesOf(piece)?.[0] ?? source.root);
    const named = nodes.findIndex((node) => source.language.functions(node) && source.language.declared(node));
    return nodes
        .slice(0, named === -1 ? undefined : named)
        .filter((node) => node.children.length > 1 && childrenIn(node, piece).some((child) => isStep(source, child)));
}
function orderCauses({ old, now }) {
    const [was, is] = [blocksOf(old), blocksOf(now)];
    const depthOf = (piece, block) => lineage(block).filter((node) => isControl(piece.source, node) || isFunction(piece.source, node) || node.type === 'block_sequence').length;
    return was.flatMap((oldBlock) => {
        const newBlock = is.find((block) => depthOf(now, block) === depthOf(old, oldBlock));
        if (!newBlock)
            return [];
        const { pairs, first, last } = (0,memo/* remember */.kY)(orders(oldBlock), newBlock, () => ordersOf(pairStatements(old.source, oldBlock, now.source, newBlock)));
        const above = last[(0,sorted/* firstIndex */.v)(pairs.length, (at) => pairs[at].old.end > old.start) - 1];
        const below = first[(0,sorted/* firstIndex */.v)(pairs.length, (at) => pairs[at].old.start >= old.end)];
        const moved = above && above.now.start >= now.end ? above : below && below.now.end <= now.start ? below : null;
        if (!moved)
            return [];
        const name = (0,syntax_node/* textOf */.b6)(moved.now).slice(0, 200).split('\n', 1)[0] ?? '';
        return changed({ kind: 'order', name }, startOf(old.source, moved.old), startOf(now.source, moved.now));
    });
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/outlined.js





const SETTINGS = /\.(?:ini|cfg|cnf|mk|properties|env|tfvars|ya?ml|json|toml)$|(?:^|\/)(?:\.env(?:\.\w+)?|\.npmrc|\.editorconfig|Makefile|Dockerfile)$/;
const KEY = /(?<=^\s{0,80}(?:(?:export|ENV|ARG) )?["']?)\w[\w.-]{0,200}(?=["']?\s*[=:])|^(?:USER|CMD|ENTRYPOINT|HEALTHCHECK)\b/;
const DEFINITION = /\b(?:defp?|func?|fn|function|sub)\s+[\w.]+(?=\s*[(<[])/;
const outlined_MAX_READ = 300;
const SHEBANG = /^#!(?!\[).*/;
const BUILD_LINES = [/^\/\/go:build .*/m, /^\/\/ ?\+build .*/m];
const linePiece = (source, line) => pieceOf(source, (0,code_file/* offsetsOf */.wM)(source.file, { unit: 'lines', start: line, end: line }));
const withoutSpacing = (text) => text
    .replace(/\s+/g, ' ')
    .replace(/ ?([^\w ]) ?/g, '$1')
    .trim();
function difference(subject, old, now, user) {
    const textOf = (piece) => withoutSpacing(piece.source.file.text.slice(piece.start, piece.end));
    if (old && now)
        return textOf(old) === textOf(now) ? [] : [changed(subject, old, now)];
    return old ? [removed(subject, old, user)] : now ? [added(subject, now)] : [];
}
const buildLinesOf = (0,memo/* rememberedWeakly */.cv)(({ text }) => {
    const head = text.slice(0, Math.max(0, text.search(/^package /m)));
    return BUILD_LINES.map((pattern) => pattern.exec(head));
});
function fileLineCauses({ old, now }, hasLeftFile) {
    const compare = (name, find) => {
        const [was = null, is = null] = [old, now].map(({ source }) => {
            const match = find(source.file);
            return match ? pieceOf(source, { start: match.index, end: match.index + match[0].length }) : null;
        });
        return difference({ kind: 'file-line', name }, was, is, now);
    };
    const form = old.source.path.endsWith('.go')
        ? Number(!buildLinesOf(old.source.file)[0] && !!buildLinesOf(old.source.file)[1])
        : null;
    return [
        ...(hasLeftFile ? [] : compare('#!', ({ text }) => SHEBANG.exec(text))),
        ...(form === null ? [] : compare('//go:build', (file) => buildLinesOf(file)[form])),
    ];
}
const headersAbove = (source, start, end = start) => (0,code_file/* outlineOf */.W4)(source)?.headersAbove({ start, end }) ?? [];
function headerCauses({ old, now }) {
    const [was = [], is = []] = [old, now].map((piece) => {
        const { start_line, end_line } = citedOf(piece);
        return headersAbove(piece.source, start_line, end_line);
    });
    const keyOf = ({ text }) => withoutSpacing(DEFINITION.exec(text)?.[0] ?? text);
    const [gone, fresh] = [subtract(was, is, keyOf), subtract(is, was, keyOf)];
    return Array.from({ length: Math.max(gone.length, fresh.length) }, (_, at) => {
        const [before, after] = [gone[at], fresh[at]];
        const subject = { kind: 'owner', name: (before ?? after)?.text ?? '' };
        return difference(subject, before ? linePiece(old.source, before.line) : null, after ? linePiece(now.source, after.line) : null, now);
    }).flat();
}
const keyLines = new WeakMap();
function laterKeys(piece) {
    const { source } = piece;
    const { keys, lines } = (0,memo/* remember */.kY)(keyLines, source.file, ({ text }) => {
        const keys = text.split('\n').map((line, index) => {
            const key = KEY.exec(line.slice(0, outlined_MAX_READ))?.[0];
            return key ? `${headersAbove(source, index + 1).at(-1)?.line} ${key}` : null;
        });
        return { keys, lines: (0,groups/* groupBy */.$z)(keys.keys(), (index) => keys[index]) };
    });
    const { start_line, end_line } = citedOf(piece);
    const later = keys.slice(start_line - 1, end_line).flatMap((key) => lines.get(key ?? '') ?? []);
    return later.map((index) => index + 1).filter((line) => line > end_line);
}
function laterKeyCauses({ old, now }) {
    if (!SETTINGS.test(now.source.path) || !(0,code_file/* outlineOf */.W4)(old.source) || !(0,code_file/* outlineOf */.W4)(now.source))
        return [];
    return laterKeys(now)
        .slice(laterKeys(old).length)
        .map((line) => {
        const name = KEY.exec(now.source.file.lines(line - 1, line))?.[0] ?? '';
        return added({ kind: 'override', name }, linePiece(now.source, line));
    });
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/versions.js


const MANIFEST = /^(?:package(?:-lock)?\.json|(?:composer|deno|jsr|vcpkg)\.json|pyproject\.toml|setup\.(?:py|cfg)|Pipfile|tox\.ini|(?:.*(?:requirements|constraints).*\.(?:txt|in))|environment\.ya?ml|Cargo\.toml|go\.mod|Gemfile|Podfile|.*\.gemspec|pom\.xml|.*\.gradle(?:\.kts)?|.*\.versions\.toml|build\.sbt|.*\.(?:csproj|props)|(?:Chart|pubspec|\.pre-commit-config)\.ya?ml|mix\.exs|Package\.swift|\.tool-versions)$/;
const IN_REQUIREMENTS = /(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/;
const PROGRAM = /\.(?:py|[cm]?[jt]sx?|go|rs|java|kt|cs|c|h|cc|cpp|hpp|rb|php|swift|dart|scala)$/;
const MAX_LINE = 2000;
const NUMBER = String.raw `\d+(?:\.(?:\d+|[x*])){0,2}`;
const SUFFIX = String.raw `(?:[-.]?(?:a|b|rc|alpha|beta|post|dev)\.?\d*|-(?:0\.)?\d{14}-[\da-f]{12}|\.(?:Final|RELEASE))?(?![\w]|\.\d)`;
const version = (before, number = NUMBER) => new RegExp(`(?<=${before})${number}${SUFFIX}`, 'g');
const UNMISTAKABLE = version(String.raw `^|[^\w./]`, String.raw `(?:v\d+\.\d+(?:\.\d+)?|\d+\.\d+\.\d+)`);
const BOUND = version('(?<!_version ?)(?:[=~!<>]=|~>|(?<![=~!<>])[<>^~]) ?v?');
const COMMIT = /(?<=@|rev: |^"?)[\da-f]{40}\b/g;
const DIGEST = /(?<=@sha256:)[\da-f]{64}\b/g;
const RULES = [
    {
        line: /\b(?:python|go|node|ruby|java|dotnet|php)[-_]versions?["']?\s*[:=]/i,
        versions: [version('["\']', String.raw `\d+\.[\dx]+`)],
    },
    { line: null, versions: [UNMISTAKABLE, BOUND, COMMIT] },
    {
        line: /\buses["']?:/,
        versions: [COMMIT, DIGEST, version('@(?:release/)?v?'), version(String.raw `docker://\S{1,200}:v?`)],
    },
    {
        line: /^\s*FROM\s|\b(?:image|container)["']?\s*[:=]|_IMAGE=|\bdocker pull\b/i,
        versions: [
            DIGEST,
            version(String.raw `(?<![\w.:-])[a-z][\w.-]{0,100}:v?`, `${NUMBER}(?![\\d.]*[/:])`),
            version(String.raw `\d-(?:alpine|ubuntu|jdk|jre)-?`),
        ],
    },
    {
        line: /\b(?:pip3?|pipx|uv|npm|npx|yarn|pnpm|go|cargo|gem) /,
        versions: [version(String.raw `\w(?:@[v^~]?|[=~>]=)`)],
    },
    {
        line: /^(?!.*(?:min|max|tls|ssl|api|schema|protocol)[\w-]{0,20}version).*?(?:version|\btag|\brev)["']?\s*[:?]?[:=]/i,
        versions: [UNMISTAKABLE, BOUND],
    },
];
const BY_PLACE = [
    {
        file: /^(?:Cargo\.toml|Pipfile|.*\.versions\.toml)$/,
        line: /^[\w-]+\s*=\s*(?:"|\{.*\bversion\b)/,
        versions: [version('["\']')],
    },
    { file: /^pom\.xml$|\.(?:csproj|props)$/, line: /version>|Version=/, versions: [version('version>|Version="')] },
    { file: /\.gradle(?:\.kts)?$/, line: /["'][\w.-]+:[\w.-]+:/, versions: [version(String.raw `\w:`)] },
    { file: /^go\.mod$/, line: /^go /, versions: [version('^go ')] },
];
function withoutVersions(text, line, path) {
    const name = (0,paths/* fileNameOf */.bV)(path);
    const isManifest = MANIFEST.test(name) || IN_REQUIREMENTS.test(path);
    if (line.length > MAX_LINE || (!isManifest && PROGRAM.test(name)))
        return text;
    const rules = [...RULES, ...BY_PLACE.filter(({ file }) => file.test(name))];
    return rules
        .filter((rule) => (rule.line ? rule.line.test(line) : isManifest))
        .flatMap(({ versions }) => versions)
        .reduce((masked, pattern) => masked.replace(pattern, pattern === COMMIT ? '\u0001' : '\0'), text);
}
function differsOnlyInVersions(old, now) {
    const [was, is] = [old.source.tokens.overlapping(old), now.source.tokens.overlapping(now)];
    if ((0,ranges/* lengthOf */.Y)(was) !== (0,ranges/* lengthOf */.Y)(is))
        return false;
    const masked = ({ tokens, file, path }, token) => {
        const { start, end } = tokens.offsetsAt(token);
        const lines = file.text.slice(file.text.lastIndexOf('\n', start) + 1, file.text.indexOf('\n', end) + 1 || undefined);
        return withoutVersions(tokens.texts[token] ?? '', lines.trimEnd(), path);
    };
    const [before, after] = [old.source.tokens.slice(was.start, was.end), now.source.tokens.slice(is.start, is.end)];
    const [oldParts, newParts] = [before.split('\0'), after.split('\0')];
    let edited = 0;
    for (let at = 0; at < (0,ranges/* lengthOf */.Y)(was); at++) {
        if (old.source.tokens.texts[was.start + at] === now.source.tokens.texts[is.start + at])
            continue;
        if (masked(old.source, was.start + at) !== masked(now.source, is.start + at))
            return false;
        edited++;
    }
    return edited > 0 && oldParts.filter((part, at) => part !== newParts[at]).length === edited;
}

;// CONCATENATED MODULE: ./.compiled/citations/grade/excerpt.js















const MARGIN = 2;
const MAX_LINES_TRIED = 500;
function gradeExcerpt(fate, excerpt) {
    const intact = fate.state === 'stale' ? asMinorEdit(fate, excerpt) : fate;
    if (intact === null)
        return fate;
    const keyOf = ({ name, cited }) => JSON.stringify([name, cited]);
    const causes = [...(0,groups/* groupBy */.$z)(excerpt_causesOf((0,citations_place/* spanOf */.ee)(intact.now), excerpt), keyOf).values()].flatMap((alike) => alike.slice(0, 1));
    return causes.length > 0 ? { ...intact, causes } : intact;
}
function changeOf({ old, now, span, definers, isFolder }, spanNow) {
    const [before, after] = [(0,code_file/* offsetsOf */.wM)(old.file, span), (0,code_file/* offsetsOf */.wM)(now.file, spanNow)];
    if (!old.code?.parses(before) || !now.code?.parses(after))
        return null;
    const pieces = { old: pieceOf(sourceOf(old, old.code), before), now: pieceOf(sourceOf(now, now.code), after) };
    return { ...pieces, definers, isFolder };
}
function excerpt_causesOf(spanNow, excerpt) {
    const { old, now, span, hasLeftFile } = excerpt;
    const change = changeOf(excerpt, spanNow);
    if (change && !edgesOf(change.old))
        return [];
    const byNames = change ? [...nameCauses(change), ...guardCauses(change)] : [];
    if (old.file === now.file)
        return byNames;
    const texts = { old: pieceOf(old, (0,code_file/* offsetsOf */.wM)(old.file, span)), now: pieceOf(now, (0,code_file/* offsetsOf */.wM)(now.file, spanNow)) };
    const byPlace = change
        ? [
            ...enclosingCauses(change, hasLeftFile),
            ...exitCauses(change),
            ...orderCauses(change),
            ...overrideCauses(change),
        ]
        : [...(hasLeftFile ? [] : headerCauses(texts)), ...laterKeyCauses(texts)];
    return [...byPlace, ...fileLineCauses(texts, hasLeftFile), ...byNames];
}
function asMinorEdit({ successor, cited, caveats }, excerpt) {
    const { path, file } = excerpt.now;
    const slightlyEditedAt = (span) => {
        const minorEdits = span ? minorEditsAt(span, excerpt) : [];
        if (!span || minorEdits.length === 0)
            return null;
        const place = { now: (0,citations_place/* placeAt */.BW)(path, span), cited: { path, ...file.linesOf(span) } };
        return { state: 'reformatted', ...place, minorEdits, ...(caveats && { caveats }) };
    };
    return (slightlyEditedAt(successor && (0,citations_place/* spanOf */.ee)(successor)) ??
        slightlyEditedAt(cited && findByCode(cited, excerpt)) ??
        slightlyEditedAt(cited && !(successor && excerpt.old.code) ? findByLines(cited, excerpt) : null));
}
function findByCode({ start_line, end_line }, excerpt) {
    const { span, now } = excerpt;
    const around = { start: Math.max(1, start_line - MARGIN), end: Math.min(now.file.lineCount, end_line + MARGIN) };
    const near = changeOf(excerpt, { unit: 'lines', ...around });
    const found = near && findEdited(near, span.unit === 'lines');
    const lines = found && (0,code_file/* spanOver */.TA)(now.file, found, 'lines');
    return lines && lines.start <= end_line && lines.end >= start_line ? (0,code_file/* spanOver */.TA)(now.file, found, span.unit) : null;
}
function findByLines({ start_line, end_line }, excerpt) {
    const { unit, start, end } = excerpt.span;
    if (unit !== 'lines' || end_line - start_line >= MAX_LINES_TRIED)
        return null;
    const starts = Array.from({ length: end_line - start_line - (end - start) + 1 }, (_, at) => start_line + at);
    const runs = starts.map((first) => ({ unit, start: first, end: first + end - start }));
    const [only, other] = runs.filter((run) => hasOtherVersions(run, excerpt));
    return only && !other ? only : null;
}
function hasOtherVersions(spanNow, { old, now, span }) {
    const [before, after] = [(0,code_file/* offsetsOf */.wM)(old.file, span), (0,code_file/* offsetsOf */.wM)(now.file, spanNow)];
    const parses = old.code?.parses(before) && now.code?.parses(after);
    const tokenised = (version) => ({
        ...version,
        tokens: (parses && version.code) || (0,code_file/* lineTokensOf */.sL)(version.file),
    });
    return differsOnlyInVersions(pieceOf(tokenised(old), before), pieceOf(tokenised(now), after));
}
function minorEditsAt(spanNow, excerpt) {
    if (hasOtherVersions(spanNow, excerpt))
        return [{ kind: 'versions', names: [] }];
    const change = changeOf(excerpt, spanNow);
    return change ? minorEditsOf(change) : [];
}

// EXTERNAL MODULE: ./.compiled/citations/grade/files.js
var files = __webpack_require__(57390);
;// CONCATENATED MODULE: ./.compiled/citations/grade/parse.js






const MAX_PARSED = { files: 100, characters: 4_000_000 };
const parse = (text) => (0,code_file/* parseCodeFile */.BR)(text.path, text.file);
const sourceIn = (file) => (file?.code ? sourceOf(file, file.code) : null);
async function parseAndGrade(fate, material) {
    const { span, changedNames, ownFiles, isFolder } = material;
    const [old, now] = await Promise.all([parse(material.old), parse(material.now)]);
    const isUnparsed = (0,languages/* languageOf */.eX)(old.path, old.file.text) && !old.code?.parses((0,code_file/* offsetsOf */.wM)(old.file, span));
    if (old.file === now.file && isUnparsed)
        return (0,files/* notCompared */.vK)(fate);
    const asked = new Set();
    const parsed = new Map();
    const definers = (name, isWanted) => {
        const others = changedNames
            ?.get((0,changed_names/* firstWordOf */.k7)(name))
            ?.filter(({ path }) => !ownFiles.some((own) => own.path === path));
        return [...(others ?? []), ...ownFiles]
            .filter(({ path }) => isWanted(path))
            .flatMap((pair) => {
            asked.add(pair);
            const files = parsed.get(pair);
            return files ? { old: sourceIn(files.old), now: sourceIn(files.now) } : [];
        });
    };
    const hasLeftFile = ownFiles.some((pair) => pair.path === old.path && pair.now !== null);
    for (;;) {
        const graded = gradeExcerpt(fate, { old, now, span, definers, isFolder, hasLeftFile });
        if (changedNames === null || isTooMuch([...asked]))
            return (0,files/* notCompared */.vK)(graded);
        const missing = [...asked].filter((pair) => !parsed.has(pair));
        if (missing.length === 0) {
            return [...parsed.values()].some((pair) => pair.old?.unparsed || pair.now?.unparsed)
                ? (0,files/* notCompared */.vK)(graded)
                : graded;
        }
        for (const pair of missing)
            parsed.set(pair, { old: pair.old && (await parse(pair.old)), now: pair.now && (await parse(pair.now)) });
    }
}
function isTooMuch(pairs) {
    const sizes = pairs.flatMap(({ old, now }) => [old, now].map((text) => text?.file.text.length ?? 0));
    return pairs.length > MAX_PARSED.files || sizes.reduce((sum, size) => sum + size, 0) > MAX_PARSED.characters;
}


/***/ }),

/***/ 91097:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   definitionsNamed: function() { return /* binding */ definitionsNamed; },
/* harmony export */   findDefinition: function() { return /* binding */ findDefinition; },
/* harmony export */   followSymbol: function() { return /* binding */ followSymbol; }
/* harmony export */ });
/* harmony import */ var _syntax_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93294);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74850);
/* harmony import */ var _code_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45089);
/* harmony import */ var _conflict_markers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58569);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89683);





const MAX_NAMESAKES_LISTED = 3;
const OVERLOADING = new Set(['java', 'kotlin', 'c-sharp', 'cpp', 'rust', 'go', 'hcl']);
const OVERLOAD_WORDS = new Set(['get', 'set', 'getter', 'setter', 'deleter', 'overload', 'register']);
function definitionsNamed(code, symbol) {
    const segments = (0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_0__/* .segmentsOf */ .OD)(symbol);
    return (0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_0__/* .bestNamed */ .eY)(code.named(segments.at(-1)), segments);
}
const extentOf = ({ file }, definition) => ({
    lines: (0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .spanOver */ .TA)(file, definition.offsets, 'lines'),
    definition,
});
function overloadsOf(version, { names, kind }) {
    const { code } = version;
    const all = code?.named(names.at(-1)).filter((one) => one.names.join() === names.join()) ?? [];
    const hasAnnouncements = code?.language.grammar === 'cpp' && all.some(({ isPrototype }) => !isPrototype);
    const isCallable = (one) => one === undefined || one === 'prototype';
    return all
        .filter((one) => isCallable(one.kind) === isCallable(kind) && !(hasAnnouncements && one.isPrototype))
        .map((definition) => extentOf(version, definition));
}
function outlined(version, symbol) {
    const extents = (version.code?.hasErrors ?? true) ? ((0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .outlineOf */ .W4)(version)?.extentsOf(symbol) ?? []) : [];
    return extents.map((lines) => ({ lines: { unit: 'lines', ...lines }, definition: null }));
}
function extentsOf(version, symbol) {
    const found = version.code ? definitionsNamed(version.code, symbol) : [];
    const areKeys = found.length > 0 && found.every(_definitions_js__WEBPACK_IMPORTED_MODULE_4__/* .isData */ .$V);
    if (new Set(found.map((one) => (areKeys ? one.shortNames : one.names).join('.'))).size > 1) {
        const namesakes = found
            .slice(0, MAX_NAMESAKES_LISTED)
            .map((one) => ({ name: (0,_definitions_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(one), line: (0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .spanOver */ .TA)(version.file, one.offsets, 'lines').start }));
        return { kind: 'several', count: found.length, namesakes };
    }
    if (areKeys)
        return found.map((definition) => extentOf(version, definition));
    const extents = found[0] ? overloadsOf(version, found[0]) : outlined(version, symbol);
    if (extents.length > 0)
        return extents;
    if (version.unparsed)
        return { kind: 'unparsed', detail: version.unparsed };
    return { kind: 'undefined', hasErrors: version.code?.hasErrors ?? false };
}
function fromFirstToLast(path, spans) {
    const start_line = spans.reduce((line, { start }) => Math.min(line, start), Number.POSITIVE_INFINITY);
    return { kind: 'code', path, start_line, end_line: spans.reduce((line, { end }) => Math.max(line, end), 0) };
}
const placeOver = (path, extents) => fromFirstToLast(path, extents.map(({ lines }) => lines));
async function findDefinition(tree, path, symbol) {
    const version = await (0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readCodeFile */ .S$)(tree, path);
    const extents = version ? extentsOf(version, symbol) : { kind: 'not-text' };
    return 'kind' in extents ? { unresolved: extents } : placeOver(path, extents);
}
async function followSymbol({ tree, place }, symbol, to, follow) {
    const old = await (0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readCodeFile */ .S$)(tree, place.path);
    const members = old && extentsOf(old, symbol);
    if (!old || !members || 'kind' in members || !isSameLines(placeOver(place.path, members), place))
        return follow(place);
    const fates = await Promise.all(members.map((member) => follow((0,_place_js__WEBPACK_IMPORTED_MODULE_1__/* .placeAt */ .BW)(place.path, spanToFollow(old, member)))));
    const unsettled = fates.find((fate) => !('cited' in fate));
    if (unsettled)
        return unsettled;
    const intact = fates.filter((fate) => 'now' in fate);
    const stale = fates.find((fate) => fate.state === 'stale');
    const path = intact[0]?.cited.path ?? stale?.cited?.path;
    const now = path === undefined ? null : await (0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readCodeFile */ .S$)(to, path);
    if (now === null)
        return fates[0];
    const landed = intact
        .filter(({ cited }) => cited.path === path)
        .map(({ cited }) => (0,_place_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOf */ .ee)({ kind: 'code', ...cited }));
    const found = new Set(landed.flatMap(numbersOf));
    const extents = extentsNow(now, symbol, members[0]?.definition ?? null, found);
    const newcomer = newcomersAmong(extents, members, found).find((one) => !overrides(now, one, members, extents));
    if (landed.length === members.length && !newcomer)
        return merged(intact, fromFirstToLast(now.path, landed), place);
    const whole = extents.length > 0 ? placeOver(now.path, extents) : null;
    const edited = (at) => {
        const { kind: _kind, ...cited } = at;
        return { state: 'stale', loss: { kind: 'edited' }, cited };
    };
    const fate = stale ?? edited(newcomer ? placeOver(now.path, [newcomer]) : fromFirstToLast(now.path, landed));
    if (fate.state !== 'stale' || fate.loss.kind === 'commented-out')
        return fate;
    const { successor, ...rest } = fate;
    if (whole) {
        const successor = !(0,_conflict_markers_js__WEBPACK_IMPORTED_MODULE_3__/* .isInConflict */ .U)(now.file, whole) && { successor: whole };
        if (fate.isGap && extents.length >= members.length)
            return { ...edited(whole), ...successor };
        const isUnclear = fate.loss.kind === 'deleted' || fate.loss.kind === 'edited-or-deleted';
        return { ...rest, ...(isUnclear && { loss: { kind: 'edited' } }), ...successor };
    }
    return successor && fate.cited && members.length === 1
        ? { ...rest, successor: { kind: 'code', ...fate.cited } }
        : rest;
}
const isSameLines = (a, b) => a.path === b.path && a.start_line === b.start_line && a.end_line === b.end_line;
function spanToFollow({ code, file }, { lines, definition }) {
    if (!code || !definition || code.definitionOf(definition) !== definition)
        return lines;
    const { start, end } = code.overlapping((0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .offsetsOf */ .wM)(file, lines));
    const isAlone = start === definition.start &&
        (end === definition.end || (end === definition.end + 1 && code.texts[end - 1] === ','));
    return isAlone ? lines : (0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .spanOver */ .TA)(file, definition.offsets, 'characters');
}
function extentsNow(now, symbol, was, found) {
    const isLanded = ({ offsets }) => numbersOf((0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .spanOver */ .TA)(now.file, offsets, 'lines')).every((line) => found.has(line));
    const namesakes = was && now.code ? now.code.named(was.names.at(-1)).filter(isLanded) : [];
    const named = namesakes.find((one) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(one) === (0,_definitions_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(was ?? one)) ?? namesakes[0] ?? was;
    const extents = named && !(0,_definitions_js__WEBPACK_IMPORTED_MODULE_4__/* .isData */ .$V)(named) ? overloadsOf(now, named) : extentsOf(now, symbol);
    return 'kind' in extents || extents.length === 0 ? outlined(now, symbol) : extents;
}
const numbersOf = ({ start, end }) => Array.from({ length: end - start + 1 }, (_, index) => start + index);
function newcomersAmong(extents, members, found) {
    const newcomers = extents.filter(({ lines, definition }) => {
        const areFound = numbersOf(lines).map((line) => found.has(line));
        return definition === null && members[0]?.definition === null ? areFound.includes(false) : !areFound.includes(true);
    });
    return newcomers.length > 0 || !members[0]?.definition ? newcomers : extents.slice(members.length);
}
function overrides({ code }, { definition }, members, all) {
    if (!code || !definition || members.length > 1 || OVERLOADING.has(code.language.grammar))
        return false;
    if (definition.isPrototype || definition.kind === 'element')
        return false;
    const head = code.texts.slice(definition.start, definition.undecoratedStart + 3);
    const own = head.lastIndexOf(definition.names.at(-1) ?? '');
    const isOverload = head.some((word, at) => at !== own && OVERLOAD_WORDS.has(word));
    return !isOverload && all.every((other) => other.definition?.parent === definition.parent);
}
function merged(fates, now, old) {
    const isReformatted = fates.some(({ state }) => state === 'reformatted');
    const { kind: _kind, ...cited } = now;
    return {
        ...fates.find(({ besideChange }) => besideChange),
        ...fates.find(({ caveats }) => caveats),
        state: isReformatted ? 'reformatted' : isSameLines(now, old) ? 'holds' : 'moved',
        now,
        cited,
    };
}


/***/ }),

/***/ 31507:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  followBySyntax: function() { return /* binding */ followBySyntax; }
});

// EXTERNAL MODULE: ./.compiled/collections/ranges.js
var ranges = __webpack_require__(70194);
// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __webpack_require__(91954);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __webpack_require__(74850);
// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/citations/text/code-file.js + 4 modules
var code_file = __webpack_require__(45089);
;// CONCATENATED MODULE: ./.compiled/citations/text/indentation.js
const GOES_ON = /^(?:[)\]}]|\{$|<\/|(?:end|fi|done|esac)\b(?!\s*[:=]))/;
function itemEnd(file, first, limit) {
    const level = levelOf(file.lines(first - 1, first));
    let last = first;
    for (let line = first + 1; line <= Math.min(limit, file.lineCount); line++) {
        const text = file.lines(line - 1, line);
        if (!/\S/.test(text))
            continue;
        if (levelOf(text) < level || (levelOf(text) === level && !GOES_ON.test(text.trim())))
            break;
        last = line;
    }
    return last;
}
const levelOf = (line) => line.search(/\S/) + (/^\s*- /.test(line) ? 0.5 : 0);
const LOOK_AHEAD = 200;
function itemsIn(file, { start, end }) {
    const items = [];
    for (let line = start; line <= end; line++) {
        if (!/\S/.test(file.lines(line - 1, line)))
            continue;
        items.push({ start: line, end: itemEnd(file, line, end + LOOK_AHEAD) });
        line = items.at(-1)?.end ?? line;
    }
    return items;
}

;// CONCATENATED MODULE: ./.compiled/citations/text/judgement.js
const LOST = { state: 'lost' };

// EXTERNAL MODULE: ./.compiled/citations/text/token-search.js
var token_search = __webpack_require__(47661);
;// CONCATENATED MODULE: ./.compiled/citations/text/by-lines.js





function judgeLines(old, now, { exact, allowance }) {
    const find = (scope) => {
        const [was, is] = [(0,token_search/* select */.Lt)(old, (0,code_file/* lineTokensOf */.sL)(old.file)), { file: now.file, tokens: (0,code_file/* lineTokensOf */.sL)(now.file) }];
        const tokens = scope && {
            old: was.tokens.overlapping((0,code_file/* offsetsOf */.wM)(old.file, scope.old)),
            now: is.tokens.overlapping((0,code_file/* offsetsOf */.wM)(now.file, scope.now)),
        };
        return (0,token_search/* findSpan */.UW)(was, is, allowance, tokens);
    };
    const copy = exact ?? find();
    if (copy === null)
        return LOST;
    const [before, after] = [(0,code_file/* outlineOf */.W4)(old), (0,code_file/* outlineOf */.W4)(now)];
    if (!before || !after)
        return { state: 'found', span: copy };
    const isProse = /\.(?:md|mdx|markdown)$/i.test(now.path);
    const left = sectionLeft(old, { ...now, span: copy });
    const span = left ? find(left) : copy;
    if (span === null)
        return { state: 'lost', scope: left, ...(isProse && { unlessEdited: { state: 'found', span: copy } }) };
    const [wasHidden, isHidden] = [isInComment(before, old), isInComment(after, { ...now, span })];
    if (wasHidden !== isHidden) {
        return {
            state: 'changed',
            span,
            loss: { kind: isHidden ? 'commented-out' : 'uncommented' },
            isSuccessor: wasHidden,
        };
    }
    const grown = isProse ? null : grownItem(old, { ...now, span });
    return grown
        ? { state: 'changed', span: grown, loss: { kind: 'edited' }, isSuccessor: true }
        : { state: 'found', span };
}
function isInComment(outline, { file, span }) {
    const { start, end } = (0,code_file/* offsetsOf */.wM)(file, span);
    return outline.isInComment(start + file.text.slice(start, end).search(/\S/));
}
function grownItem(old, now) {
    if (old.span.unit !== 'lines')
        return null;
    const [[was], [is]] = [itemsIn(old.file, old.span), itemsIn(now.file, now.span)];
    return was?.end === old.span.end && is && is.end > now.span.end ? { ...now.span, end: is.end } : null;
}
const pathOf = (headers) => headers.map(({ text }) => text).join('\n');
const headersAbove = (excerpt) => (0,code_file/* outlineOf */.W4)(excerpt)?.headersAbove((0,code_file/* linesOver */.ST)(excerpt.file, excerpt.span)) ?? [];
const sectionsOfFile = new WeakMap();
function sectionsOf(version) {
    return (0,memo/* remember */.kY)(sectionsOfFile, version.file, () => {
        const [byPath, byLine] = [new Map(), new Map()];
        for (let end = 1; end <= version.file.lineCount; end++) {
            const headers = (0,code_file/* outlineOf */.W4)(version)?.headersAbove({ start: end, end }) ?? [];
            for (const [depth, { line }] of headers.entries()) {
                const section = (0,memo/* remember */.kY)(byLine, line, () => ({ unit: 'lines', start: line, end: line }));
                if (section.end === line)
                    (0,memo/* remember */.kY)(byPath, pathOf(headers.slice(0, depth + 1)), () => []).push(section);
                section.end = end;
            }
        }
        return byPath;
    });
}
function firstLineOf({ file }, header) {
    return header < file.lineCount ? file.lines(header, header + 1).trim() : '';
}
function sectionLeft(old, copy) {
    const [was, is] = [headersAbove(old), headersAbove(copy)];
    const shared = was.findIndex(({ text }, depth) => text !== is[depth]?.text);
    for (const [depth, { line }] of [...was.entries()].reverse()) {
        const isRenamed = shared !== -1 && depth >= shared;
        const first = firstLineOf(old, line);
        const isAlike = first === firstLineOf(copy, is[depth]?.line ?? 0) || line + 1 >= (0,code_file/* linesOver */.ST)(old.file, old.span).start;
        if (!isRenamed && isAlike)
            continue;
        const [olds = [], nows = []] = [old, copy].map((version) => sectionsOf(version)
            .get(pathOf(was.slice(0, depth + 1)))
            ?.filter(({ start }) => isRenamed || firstLineOf(version, start) === first));
        const index = olds.findIndex(({ start }) => start === line);
        if (index !== -1 && nows.length >= olds.length)
            return { old: olds[index], now: nows[index] };
    }
    return null;
}

// EXTERNAL MODULE: ./.compiled/citations/text/conflict-markers.js
var conflict_markers = __webpack_require__(58569);
// EXTERNAL MODULE: ./.compiled/citations/text/definitions.js
var definitions = __webpack_require__(89683);
;// CONCATENATED MODULE: ./.compiled/citations/text/new-place.js



const CLOSING_LINES = /^(?:\n[ \t]*[),;]+(?=\n|$))*/;
function offsetsOfCode(old, now, range, whole) {
    const offsets = (0,token_search/* offsetsLike */.MB)(old, now, range);
    if (old.unit !== 'lines' || !(0,ranges/* contains */.g)(old.offsets, old.tokens.offsetsOf(old.range)))
        return offsets;
    const { file, tokens } = now;
    const [was, lines] = [(0,code_file/* wholeLines */.zo)(old.file, old.tokens.offsetsOf(old.range)), (0,code_file/* wholeLines */.zo)(file, offsets)];
    const above = range.start === 0 ? 0 : (0,code_file/* wholeLines */.zo)(file, tokens.offsetsAt(range.start - 1)).end;
    const below = range.end === tokens.length ? file.text.length : tokens.offsetsAt(range.end).start;
    const leading = old.tokens.commentsIn({ start: old.offsets.start, end: was.start }).length;
    const trailing = old.tokens.commentsIn({ start: was.end, end: old.offsets.end }).length;
    const [first] = leading > 0 ? tokens.commentsIn({ start: above, end: lines.start }).slice(-leading) : [];
    const last = tokens.commentsIn({ start: lines.end, end: below }).slice(0, trailing).at(-1);
    const [closing = ''] = CLOSING_LINES.exec(file.text.slice(lines.end, below)) ?? [];
    return {
        start: first?.start ?? offsets.start,
        end: Math.max(last?.end ?? 0, lines.end + closing.length, whole?.end === range.end ? whole.offsets.end : 0),
    };
}

// EXTERNAL MODULE: ./.compiled/citations/text/similarity.js
var similarity = __webpack_require__(3542);
// EXTERNAL MODULE: ./.compiled/citations/text/surroundings.js
var surroundings = __webpack_require__(8790);
;// CONCATENATED MODULE: ./.compiled/citations/text/same-place.js





const MAX_LABEL_TOKENS = 50;
const MIN_MEMBER_TOKENS = 3;
function displacementOf(old, copy, scope, allowance) {
    const [home, around] = [old.code.definitionAround(old.range), copy.code.definitionAround(copy.range)];
    for (let one = around; one && one !== scope?.now; one = one.parent) {
        if ((0,definitions/* counterpartOf */.rY)(one, copy.code, old.code))
            return {};
    }
    if (home && home !== scope?.old && !(0,definitions/* keepsPlace */.oB)(home, around?.names ?? [], copy.code))
        return {};
    if ((0,surroundings/* changeOfNesting */.GR)(old, copy))
        return null;
    if (home === scope?.old && around !== scope.now)
        return {};
    const was = { ...old, scope: scope?.old ?? (0,token_search/* allOf */.bn)(old.code) };
    const is = { ...copy, scope: scope?.now ?? (0,token_search/* allOf */.bn)(copy.code) };
    const left = nodeLeft(was, is, allowance);
    return left ? { stood: { old: left[0], now: left[1] } } : nodeLeft(is, was, allowance) && {};
}
function nodeLeft(one, other, allowance) {
    const keyOf = (code, { tokens }) => code.slice(tokens.start, tokens.end);
    const kept = new Set(labelsAround(other).map((label) => keyOf(other.code, label)));
    for (const label of labelsAround(one)) {
        if (kept.has(keyOf(one.code, label)))
            continue;
        const nodesIn = ({ code, scope }) => (0,token_search/* runsLike */.kL)(one.code, label.tokens, code, allowance)
            .filter((run) => (0,ranges/* contains */.g)(scope, run))
            .flatMap((run) => nodesAround({ code, range: run, scope }).find(({ type }) => type === label.node.type) ?? [])
            .map((node) => code.within(node));
        const there = nodesIn(other);
        if (there.length === 0 || there.some((node) => (0,ranges/* contains */.g)(node, other.range)))
            continue;
        const here = nodesIn(one);
        const own = there.length >= here.length && there[here.findIndex((node) => (0,ranges/* contains */.g)(node, one.range))];
        if (own)
            return [one.code.within(label.node), own];
    }
    return null;
}
function nodesAround({ code, range, scope }) {
    const nodes = [];
    let node = code.nodeAround(code.offsetsOf(range));
    for (; node && (0,ranges/* contains */.g)(scope, code.within(node)); node = node.parent)
        nodes.push(node);
    return nodes;
}
function labelsAround(side) {
    const { code } = side;
    return nodesAround(side).flatMap((node) => {
        const tokens = labelOf(node, side);
        return tokens && (0,similarity/* namesIn */.wX)(code, tokens).length > 0 ? { node, tokens } : [];
    });
}
function labelOf(node, { code, range }) {
    const { language } = code;
    if (language.bodies(node))
        return null;
    const { start } = code.within(node);
    if (language.blocks(node) || language.bodies(node.parent)) {
        let end = start + 1;
        while (end < Math.min(range.start, start + MAX_LABEL_TOKENS) && !code.isAt(end, 'startsStatement'))
            end++;
        return start < range.start ? { start, end } : null;
    }
    const cited = code.offsetsOf(range);
    const isOther = (child) => child.isNamed && (child.end <= cited.start || child.start >= cited.end);
    const member = /^[([{]$/.test(node.children[0]?.type ?? '') && node.children.find(isOther);
    const tokens = member && code.within(member);
    return tokens && (0,ranges/* lengthOf */.Y)(tokens) >= MIN_MEMBER_TOKENS && (0,ranges/* lengthOf */.Y)(tokens) <= MAX_LABEL_TOKENS ? tokens : null;
}

;// CONCATENATED MODULE: ./.compiled/citations/text/judge.js









const OPTIONAL_PUNCTUATION = /^[,;()|]$/;
function judgeComment(old, now, clues) {
    const words = (0,token_search/* select */.Lt)(old, old.code.words());
    if ((0,ranges/* lengthOf */.Y)(words.range) === 0)
        return judgeLines(old, now, clues);
    const between = (code, { start, end }) => ({ code, range: { start: start - 1, end: end + 1 } });
    const before = between(old.code, (0,token_search/* select */.Lt)(old, old.code).range);
    const home = old.code.definitionAround(before.range);
    const homeNow = home && (0,definitions/* counterpartOf */.rY)(home, old.code, now.code);
    const ifOwn = (span) => {
        const at = span && (0,token_search/* select */.Lt)({ ...now, span }, now.code).range.start;
        return at !== null && homeNow && (at < homeNow.start || at > homeNow.end) ? null : span;
    };
    const find = (scope) => (0,token_search/* findSpan */.UW)(words, { file: now.file, tokens: now.code.words() }, clues.allowance, scope);
    const span = ifOwn(clues.exact ?? find()) ??
        (homeNow && find({ old: words.tokens.within(home.offsets), now: now.code.words().within(homeNow.offsets) }));
    if (span === null)
        return lostFrom(old, now, home && homeNow ? { old: home, now: homeNow } : undefined);
    const { range } = (0,token_search/* select */.Lt)({ ...now, span }, now.code);
    if (span === clues.exact && (0,ranges/* lengthOf */.Y)(range) > 0) {
        return { state: 'changed', span, loss: { kind: 'uncommented' }, isSuccessor: true };
    }
    const besideChange = (0,surroundings/* isBesideChange */.l7)(before, between(now.code, range));
    return { state: 'found', span, ...(besideChange && { besideChange }) };
}
function judgeCode(excerpt, version, clues) {
    const old = (0,token_search/* select */.Lt)(excerpt, excerpt.code);
    if ((0,ranges/* lengthOf */.Y)(old.range) === 0)
        return judgeComment(excerpt, version, clues);
    const { exact, scope } = clues;
    const now = { file: version.file, tokens: version.code };
    const atExact = exact && (0,token_search/* select */.Lt)({ ...version, span: exact }, now.tokens);
    const exactRange = atExact && hasSameCode(old, atExact) ? atExact.range : null;
    const isUncut = (0,ranges/* contains */.g)(old.offsets, old.tokens.offsetsOf(old.range));
    const whole = isUncut ? old.tokens.definitionOf(old.range) : null;
    const counterpart = whole && scope?.old === whole ? scope.now : null;
    const range = whole && counterpart ? (0,token_search/* shifted */.wI)(old.range, whole, counterpart) : locate(old, now, exactRange, clues);
    if (!('start' in range)) {
        const isHidden = exact && !exactRange && now.tokens.isCommentOrString((0,code_file/* offsetsOf */.wM)(now.file, exact));
        return isHidden
            ? { state: 'changed', span: exact, loss: { kind: 'in-comment-or-string' }, isSuccessor: false }
            : lostFrom(excerpt, version, range.stood);
    }
    const wholeNow = whole && (counterpart ?? definitionFrom(now.tokens, range));
    if (whole && wholeNow && !(0,token_search/* isSame */.Ft)(old.tokens, whole, now.tokens, wholeNow)) {
        const loss = editOf(old.tokens, whole, now.tokens, wholeNow);
        const [uncited, kept] = [
            { start: whole.start, end: old.range.start },
            { start: wholeNow.start, end: wholeNow.start + old.range.start - whole.start },
        ];
        const isKept = (0,ranges/* lengthOf */.Y)(uncited) > 0 && kept.end <= wholeNow.undecoratedStart && (0,token_search/* isSame */.Ft)(old.tokens, uncited, now.tokens, kept);
        const start = isKept ? now.tokens.offsetsAt(kept.end).start : wholeNow.offsets.start;
        return {
            state: 'changed',
            span: (0,code_file/* spanOver */.TA)(now.file, { ...wholeNow.offsets, start }, old.unit),
            loss,
            isSuccessor: true,
        };
    }
    const isExact = exact !== null && exactRange?.start === range.start;
    if (!isExact && !(0,token_search/* addsNothing */.U)(old, now, range))
        return LOST;
    const span = isExact ? exact : (0,code_file/* spanOver */.TA)(now.file, offsetsOfCode(old, now, range, wholeNow), old.unit);
    const before = { code: old.tokens, range: wholeNow ? whole : old.range };
    const after = { code: now.tokens, range: wholeNow ?? range };
    const loss = (0,surroundings/* changeOfNesting */.GR)(before, after);
    if (loss !== null)
        return { state: 'lost', unlessEdited: { state: 'changed', span, loss, isSuccessor: true } };
    return { state: 'found', span, ...((0,surroundings/* isBesideChange */.l7)(before, after) && { besideChange: true }) };
}
function definitionFrom(code, range) {
    const around = code.definitionAround(range);
    return around && around.undecoratedStart >= range.start ? around : null;
}
function editOf(old, before, now, after) {
    if (!(0,definitions/* isRenamed */.xe)(before, after))
        return { kind: 'edited' };
    return { kind: 'renamed', to: (0,definitions/* nameOf */.Vb)(after), isEdited: !(0,definitions/* isOnlyRenamed */.XG)(old, before, now, after) };
}
function hasSameCode(old, now) {
    const tokensIn = ({ tokens, offsets }) => {
        const { start, end } = tokens.within(offsets);
        return tokens.texts
            .slice(start, end)
            .filter((text) => !OPTIONAL_PUNCTUATION.test(text))
            .join('\0');
    };
    const isComment = (0,ranges/* lengthOf */.Y)(now.range) === 0 && now.tokens.isCommentOrString(now.offsets);
    return !isComment && tokensIn(old) === tokensIn(now);
}
function locate(old, now, exact, { scope, allowance }) {
    const within = scope ?? { old: (0,token_search/* allOf */.bn)(old.tokens), now: (0,token_search/* allOf */.bn)(now.tokens) };
    if ((0,token_search/* isSame */.Ft)(old.tokens, within.old, now.tokens, within.now))
        return (0,token_search/* shifted */.wI)(old.range, within.old, within.now);
    let stood;
    const ifOwn = (range) => {
        if (range === null || !(0,ranges/* contains */.g)(within.now, range))
            return null;
        const displaced = displacementOf({ code: old.tokens, range: old.range }, { code: now.tokens, range }, scope, allowance);
        stood ??= displaced?.stood;
        return displaced || allowance.spent ? null : range;
    };
    return (ifOwn(exact) ??
        ifOwn((0,token_search/* findTokens */.GY)(old, now, allowance, stood ?? within)) ??
        withFirstDefinition(old, now.tokens) ?? { stood });
}
function lostFrom(old, now, tokens) {
    const linesOf = ({ code, file }, range) => (0,code_file/* spanOver */.TA)(file, code.offsetsOf(range), 'lines');
    return { state: 'lost', scope: tokens && { old: linesOf(old, tokens.old), now: linesOf(now, tokens.now) } };
}
function withFirstDefinition(old, now) {
    let first = old.tokens.definitionAround({ start: old.range.start, end: old.range.start + 1 });
    while (first?.parent && !(0,ranges/* contains */.g)(first.parent, old.range))
        first = first.parent;
    const counterpart = first && !(0,ranges/* contains */.g)(first, old.range) ? (0,definitions/* counterpartOf */.rY)(first, old.tokens, now) : null;
    const range = first && counterpart && (0,token_search/* shifted */.wI)(old.range, first, counterpart);
    return range && (0,token_search/* isSame */.Ft)(old.tokens, old.range, now, range) && (0,token_search/* hasSameEdges */.t6)(old, now, range) ? range : null;
}

// EXTERNAL MODULE: ./.compiled/citations/text/other-files.js
var other_files = __webpack_require__(77389);
// EXTERNAL MODULE: ./.compiled/citations/line-diff.js
var line_diff = __webpack_require__(51271);
// EXTERNAL MODULE: ./.compiled/citations/text/alignment.js
var text_alignment = __webpack_require__(22984);
;// CONCATENATED MODULE: ./.compiled/citations/text/replacement.js




function whatReplaced(old, now, exact, scope) {
    const cited = (0,code_file/* linesOver */.ST)(old.file, old.span);
    if (exact?.state === 'lost' &&
        (!scope || (exact.lines.end >= scope.now.start - 1 && exact.lines.start <= scope.now.end + 1))) {
        return exact;
    }
    const gapAt = (line) => ({
        lines: { unit: 'lines', start: line, end: line - 1 },
        replacement: null,
    });
    if (!scope)
        return gapAt(cited.start);
    const linesIn = (file, span) => (file.excerpt(span) ?? '').split('\n').map((line) => line.trim());
    const alignment = text_alignment/* Alignment */.C.ofLines((0,line_diff/* asOneHunk */.L)(linesIn(old.file, scope.old), linesIn(now.file, scope.now)));
    const range = {
        start: Math.max(0, cited.start - scope.old.start),
        end: Math.min(cited.end, scope.old.end) - scope.old.start + 1,
    };
    const added = alignment.replacement(range);
    if ((0,ranges/* lengthOf */.Y)(added) <= 0)
        return gapAt(scope.now.start + added.start);
    const lines = { unit: 'lines', start: scope.now.start + added.start, end: scope.now.start + added.end - 1 };
    return { lines, replacement: { span: lines, isShared: alignment.isShared(range) } };
}

;// CONCATENATED MODULE: ./.compiled/citations/text/successor.js




const MAX_GROWTH = { times: 3, plus: 8 };
const MAX_LINES_COMPARED = 500;
const MAX_LINE_LENGTH = 10_000;
const RIVAL_LINES = 50;
const NEARLY_SAME = 0.9;
const CONTEXT_CHARACTERS = 80;
const CLAUSE = /[^\s;].*?(?:;|[.!?](?!\S)|$)/gs;
function evidentSuccessor(excerpt, version, { span, isShared }, scope, isInDefinition) {
    const { unit } = excerpt.span;
    if (span.unit !== unit)
        return null;
    const withContext = ({ file }, { start, end }) => clipped({ start: start - CONTEXT_CHARACTERS, end: end + CONTEXT_CHARACTERS }, (0,code_file/* wholeLines */.zo)(file, { start, end }));
    const own = (0,code_file/* offsetsOf */.wM)(excerpt.file, excerpt.span);
    const cited = withContext(excerpt, own);
    const isCode = version.code !== null && hasCode(excerpt, cited);
    const [old, now] = [named(excerpt, isCode), named(version, isCode)];
    const replaced = clipped((0,code_file/* offsetsOf */.wM)(now.file, span), scope && (0,code_file/* offsetsOf */.wM)(now.file, scope.now));
    const offsets = unit === 'lines' ? ownLines(old, own, now, replaced, isShared) : ownClauses(old, own, now, replaced);
    if (offsets === null)
        return null;
    if (unit === 'lines' && belongsToRival(old, own, now.namesAt(offsets), isShared ? 0 : NEARLY_SAME, scope?.old))
        return null;
    if (now.file.text.slice(offsets.start, offsets.end).trim() === old.file.text.slice(own.start, own.end).trim())
        return null;
    const lines = withContext(now, offsets);
    if (old.code && now.code && hasCode(now, lines) !== isCode)
        return null;
    const [names, found] = [old.namesAt(cited), now.namesAt(lines)];
    const shared = (0,similarity/* countShared */.TP)(names, found);
    if (found.length > names.length * MAX_GROWTH.times + MAX_GROWTH.plus)
        return null;
    const isAlike = shared > 0 && shared * 2 >= names.length;
    const isInPlace = isCode && isInDefinition && scope !== null && (0,ranges/* contains */.g)((0,code_file/* offsetsOf */.wM)(now.file, scope.now), lines);
    const isEvident = isAlike || (isInPlace && (!isShared || shared * 3 >= names.length));
    return isEvident ? { span: (0,code_file/* spanOver */.TA)(now.file, offsets, unit), isAlike } : null;
}
const hasCode = ({ code }, offsets) => code !== null && (0,ranges/* lengthOf */.Y)(code.within(offsets)) > 0;
function named(version, isCode) {
    const { code, file } = version;
    const namesAt = (range) => isCode && code ? (0,similarity/* namesIn */.wX)(code, code.overlapping(range)) : (0,similarity/* wordsIn */.Hn)(file.text.slice(range.start, range.end));
    return { ...version, namesAt };
}
function clipped(offsets, to) {
    const overlap = to && { start: Math.max(offsets.start, to.start), end: Math.min(offsets.end, to.end) };
    return overlap && (0,ranges/* lengthOf */.Y)(overlap) > 0 ? overlap : offsets;
}
function ownClauses(old, cited, now, replaced) {
    const clausesIn = ({ file }, { start, end }) => Array.from(file.text.slice(start, end).matchAll(CLAUSE), ({ 0: clause, index }) => {
        return { start: start + index, end: start + index + clause.length };
    });
    const [count, clauses] = [clausesIn(old, cited).length, clausesIn(now, replaced)];
    if (clauses.length <= count)
        return replaced;
    if (clauses.length > MAX_LINES_COMPARED)
        return null;
    const names = old.namesAt(cited);
    const runs = clauses.slice(count - 1).map((last, first) => ({ start: clauses[first]?.start ?? 0, end: last.end }));
    const shares = runs.map((run) => (0,similarity/* countShared */.TP)(names, now.namesAt(run)));
    return runs[shares.indexOf(Math.max(...shares))] ?? null;
}
function ownLines(old, cited, now, replaced, isShared) {
    const [was, is] = [(0,code_file/* spanOver */.TA)(old.file, cited, 'lines'), (0,code_file/* spanOver */.TA)(now.file, replaced, 'lines')];
    const items = itemsIn(old.file, was);
    const isClosed = (items.at(-1)?.end ?? 0) <= was.end;
    const isAllOwn = !isShared && itemsIn(now.file, is).length <= items.length && (isClosed || (0,ranges/* lengthOf */.Y)(is) <= (0,ranges/* lengthOf */.Y)(was));
    let own = isAllOwn ? (0,code_file/* wholeLines */.zo)(now.file, replaced) : closestLines(now, replaced, old.namesAt(cited));
    if (own === null)
        return null;
    if (!isAllOwn && !isShared)
        own = withEnds(old, cited, now, replaced, own);
    if (!isAllOwn && isClosed) {
        const lines = (0,code_file/* spanOver */.TA)(now.file, own, 'lines');
        const end = Math.min(itemsIn(now.file, lines).at(-1)?.end ?? 0, is.end);
        own = (0,code_file/* offsetsOf */.wM)(now.file, { ...lines, end: Math.max(lines.end, end) });
    }
    if (!old.code || !now.code || !hasCode(old, cited) || !hasCode(now, own))
        return own;
    const tokens = now.code.overlapping(own);
    const code = isAllOwn ? tokens : wholeStatements(old.code, old.code.overlapping(cited), now.code, tokens);
    return (0,code_file/* wholeLines */.zo)(now.file, now.code.offsetsOf(code));
}
function withEnds(old, cited, now, replaced, core) {
    const lines = namedLines(old, cited);
    const [first, last] = [lines[0]?.names ?? [], lines.at(-1)?.names ?? []];
    const reach = (names, side) => {
        const [outside, inside] = [closestLines(now, side, names), closestLines(now, core, names)];
        return outside && outside.score >= 0.5 && outside.score > (inside?.score ?? 0) ? outside : core;
    };
    return {
        start: reach(first, { start: replaced.start, end: core.end }).start,
        end: Math.max(core.end, reach(last, { start: core.start, end: replaced.end }).end),
    };
}
const likeness = (shared, a, b) => (2 * shared) / (a + b);
function belongsToRival(old, cited, found, atLeast, within) {
    const { start, end } = (0,code_file/* spanOver */.TA)(old.file, cited, 'lines');
    const names = old.namesAt(cited);
    const own = Math.max(atLeast, likeness((0,similarity/* countShared */.TP)(names, found), names.length, found.length));
    const sides = [
        { start: Math.max(within?.start ?? 1, start - RIVAL_LINES), end: start - 1 },
        { start: end + 1, end: Math.min(within?.end ?? old.file.lineCount, end + RIVAL_LINES) },
    ].filter((side) => side.start <= side.end);
    return sides.some((side) => (closestLines(old, (0,code_file/* offsetsOf */.wM)(old.file, { unit: 'lines', ...side }), found)?.score ?? 0) > own);
}
function namedLines({ file, namesAt }, offsets) {
    const { start, end } = (0,code_file/* spanOver */.TA)(file, offsets, 'lines');
    return Array.from({ length: end - start < MAX_LINES_COMPARED ? end - start + 1 : 0 }, (_, index) => {
        const range = (0,code_file/* offsetsOf */.wM)(file, { unit: 'lines', start: start + index, end: start + index });
        return { range, names: (0,ranges/* lengthOf */.Y)(range) > MAX_LINE_LENGTH ? [] : namesAt(range) };
    }).filter((line) => line.names.length > 0);
}
function closestLines(version, offsets, names) {
    const lines = namedLines(version, offsets);
    const wanted = (0,similarity/* countsOf */.mQ)(names);
    let best = null;
    for (const [index, first] of lines.entries()) {
        const seen = new Map();
        let [shared, count] = [0, 0];
        for (let at = index, last = lines[at]; last && count <= names.length * 2; last = lines[++at]) {
            for (const name of last.names) {
                seen.set(name, (seen.get(name) ?? 0) + 1);
                if ((seen.get(name) ?? 0) <= (wanted.get(name) ?? 0))
                    shared++;
            }
            count += last.names.length;
            const score = likeness(shared, count, names.length);
            if (score > (best?.score ?? 0))
                best = { start: first.range.start, end: last.range.end, score };
        }
    }
    return best;
}
function wholeStatements(old, cited, now, { start, end }) {
    const [hasStart, hasEnd] = [old.isAt(cited.start, 'startsStatement'), old.isAt(cited.end - 1, 'endsStatement')];
    while (hasStart && start > 0 && !now.isAt(start, 'startsStatement'))
        start--;
    while (hasEnd && end < now.length && !now.isAt(end - 1, 'endsStatement'))
        end++;
    return { start, end };
}

;// CONCATENATED MODULE: ./.compiled/citations/text/by-syntax.js












async function followBySyntax({ from, path, span }, to, exact, budget) {
    const inFile = exact.state === 'file-gone' ? null : exact;
    const [before, now] = await Promise.all([(0,code_file/* readCodeFile */.S$)(from, path), inFile && (0,code_file/* readCodeFile */.S$)(to, inFile.path)]);
    if (before === null)
        return follow_path/* FILE_GONE */.tb;
    const old = { ...before, span };
    const home = homeOf(old);
    const scope = old.code && now?.code ? (0,definitions/* scopeOf */.Od)(home, old.code, now.code) : null;
    const here = now ? fateIn(old, now, { exact: inFile, scope, budget }) : { fate: follow_path/* FILE_GONE */.tb, isLost: true };
    if (here.fate.state !== 'stale')
        return here.fate;
    const move = { from, to, pathNow: inFile?.path ?? null, budget };
    const mayHaveLeft = (definition) => hasLeft(definition, old, now);
    const first = homeOf(old, 1);
    const there = (home && mayHaveLeft(home) && (await withDefinition(old, home, move))) ||
        (here.isLost && (!first || mayHaveLeft(first)) && (await alone(old, move)));
    if (there && 'kind' in there)
        return { ...here.fate, caveats: [...(here.fate.caveats ?? []), there] };
    return there || here.fate;
}
function homeOf(excerpt, tokens = Number.POSITIVE_INFINITY) {
    if (!excerpt.code || !by_syntax_hasCode(excerpt))
        return null;
    const { start, end } = (0,token_search/* select */.Lt)(excerpt, excerpt.code).range;
    return excerpt.code.definitionAround({ start, end: Math.min(end, start + tokens) });
}
function hasLeft(definition, old, now) {
    const counterpart = (one) => one && old.code && now?.code && (0,definitions/* counterpartOf */.rY)(one, old.code, now.code);
    const own = counterpart(definition);
    return (!own || (0,definitions/* isRenamed */.xe)(definition, own)) && !((0,definitions/* isData */.$V)(definition) && counterpart(definition.parent));
}
const by_syntax_hasCode = ({ code, file, span }) => !!code && (0,ranges/* lengthOf */.Y)(code.overlapping((0,code_file/* offsetsOf */.wM)(file, span))) > 0;
async function withDefinition(old, definition, move) {
    const moved = (0,code_file/* isParsed */.Ep)(old) ? await (0,other_files/* findDefinitionElsewhere */.b)(old, definition, move) : null;
    if (moved === null || 'kind' in moved)
        return moved;
    const scope = { old: definition, now: moved.counterpart };
    return fateIn(old, moved.now, { exact: null, scope, budget: move.budget }).fate;
}
async function alone(old, move) {
    const now = await (0,other_files/* findExcerptElsewhere */.V)(old, move);
    if (now === null || 'kind' in now)
        return now;
    const { fate, isLost } = fateIn(old, now, { exact: null, scope: null, budget: move.budget });
    return isLost ? null : fate;
}
function fateIn(old, now, { exact, scope, budget }) {
    const { path, file } = now;
    const allowance = budget.allowance(file, old.file.text.length + file.text.length);
    const { judgement, doubt } = judge(old, now, exact, {
        exact: exact?.state === 'found' ? exact.span : null,
        scope,
        allowance,
    });
    const caveat = doubt && { caveats: [doubt] };
    const citedAt = (span) => ({ path, ...file.linesOf(span) });
    const stale = (loss, span, isSuccessor) => {
        return {
            state: 'stale',
            loss,
            ...(loss.kind === 'deleted' && { isGap: true }),
            cited: citedAt(span),
            ...(isSuccessor && !(0,conflict_markers/* isInConflict */.U)(file, file.linesOf(span)) && { successor: (0,citations_place/* placeAt */.BW)(path, span) }),
            ...caveat,
        };
    };
    const at = (located) => {
        const { span } = located;
        if (located.state === 'changed')
            return { fate: stale(located.loss, span, located.isSuccessor), isLost: false };
        const isInPlace = path === old.path && span.start === old.span.start;
        const state = file.excerpt(span) !== old.file.excerpt(old.span) ? 'reformatted' : isInPlace ? 'holds' : 'moved';
        const place = { now: (0,citations_place/* placeAt */.BW)(path, span), cited: citedAt(span) };
        return { fate: { state, ...place, ...(located.besideChange && { besideChange: true }), ...caveat }, isLost: false };
    };
    if (judgement.state !== 'lost')
        return at(judgement);
    if (allowance.spent && !isEditedInPlace(old, now, exact))
        return { fate: { state: 'not-searched', path, reason: { kind: 'repeats' } }, isLost: false };
    const lines = scope && {
        old: (0,code_file/* spanOver */.TA)(old.file, scope.old.offsets, 'lines'),
        now: (0,code_file/* spanOver */.TA)(file, scope.now.offsets, 'lines'),
    };
    const stood = judgement.scope ?? lines;
    const { replacement, lines: near } = whatReplaced(old, now, exact, stood);
    const successor = replacement && evidentSuccessor(old, now, replacement, stood, scope?.old === homeOf(old));
    const copy = judgement.unlessEdited;
    if (successor && !(copy && (0,citations_place/* linesOverlap */.RR)(citedAt(copy.span), citedAt(successor.span)))) {
        return { fate: stale({ kind: 'edited' }, successor.span, true), isLost: !successor.isAlike };
    }
    if (copy && (copy.state === 'changed' || replacement?.isShared !== false))
        return at(copy);
    if (exact?.state === 'ambiguous' && !scope)
        return { fate: { ...exact, path }, isLost: false };
    return { fate: stale(lossOf(old, now, replacement), near, false), isLost: true };
}
function judge(old, now, exact, clues) {
    const { path } = now;
    const byLines = (doubt) => ({ judgement: judgeLines(old, now, clues), doubt });
    const detail = now.unparsed ?? old.unparsed;
    if (!(0,code_file/* isParsed */.Ep)(old) || !(0,code_file/* isParsed */.Ep)(now))
        return byLines(detail ? { kind: 'unparsed', path, detail } : undefined);
    const parsesAt = ({ code, file }, span) => !span || code.parses((0,code_file/* offsetsOf */.wM)(file, span));
    if (!parsesAt(old, old.span) || !parsesAt(now, clues.exact))
        return byLines({ kind: 'unparsed', path });
    const judgement = judgeCode(old, now, clues);
    if (judgement.state === 'changed' || (judgement.state === 'lost' && judgement.unlessEdited))
        return { judgement };
    const replaced = exact?.state === 'lost' ? exact.replacement?.span : null;
    if (!parsesAt(now, judgement.state === 'lost' ? replaced : judgement.span))
        return byLines({ kind: 'unparsed', path });
    const isNewlyBroken = judgement.state === 'found' && now.code.hasErrors && !old.code.hasErrors;
    return {
        judgement,
        doubt: isNewlyBroken ? { kind: 'newly-broken', path } : undefined,
    };
}
function isEditedInPlace(old, now, exact) {
    const replacement = exact?.state === 'lost' ? exact.replacement : null;
    if (!replacement || replacement.isShared)
        return false;
    const [was, is] = [old, { ...now, span: replacement.span }].map((excerpt) => {
        const { tokens, range } = (0,token_search/* select */.Lt)(excerpt, (0,code_file/* tokensOf */.k8)(excerpt, (0,code_file/* tokenKindOf */.jX)(excerpt)));
        return tokens.slice(range.start, range.end);
    });
    return was !== is;
}
function lossOf(old, now, replacement) {
    if (replacement === null)
        return { kind: 'deleted' };
    const [firstLine = ''] = (old.file.excerpt(old.span) ?? '').trim().split('\n', 1);
    const isComment = now.code !== null && by_syntax_hasCode(old) && !by_syntax_hasCode({ ...now, span: replacement.span });
    return isComment && now.file.excerpt(replacement.span)?.includes(firstLine)
        ? { kind: 'commented-out' }
        : { kind: 'edited-or-deleted' };
}


/***/ }),

/***/ 45089:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: function() { return /* binding */ isParsed; },
  sL: function() { return /* binding */ lineTokensOf; },
  ST: function() { return /* binding */ linesOver; },
  wM: function() { return /* binding */ offsetsOf; },
  W4: function() { return /* binding */ outlineOf; },
  BR: function() { return /* binding */ parseCodeFile; },
  S$: function() { return /* binding */ readCodeFile; },
  TA: function() { return /* binding */ spanOver; },
  jX: function() { return /* binding */ tokenKindOf; },
  k8: function() { return /* binding */ tokensOf; },
  zo: function() { return /* binding */ wholeLines; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/collections/ranges.js
var ranges = __webpack_require__(70194);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(71097);
// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __webpack_require__(92717);
// EXTERNAL MODULE: ./.compiled/syntax/code.js + 1 modules
var code = __webpack_require__(96395);
// EXTERNAL MODULE: ./.compiled/syntax/names.js
var syntax_names = __webpack_require__(93294);
// EXTERNAL MODULE: ./.compiled/syntax/node.js
var syntax_node = __webpack_require__(89484);
;// CONCATENATED MODULE: ./.compiled/syntax/declarations.js


const HOLDERS = new Set(['module', 'exports', 'this']);
const CONSTRUCTORS = new Set(['__init__', '__post_init__', 'constructor', 'initialize', '__construct']);
const MAX_NAME_LENGTH = 300;
function namingOf(declared, { qualifiers, isInFunction, isInList }) {
    const { kind } = declared;
    const isField = kind === 'constructed';
    if (isField && !CONSTRUCTORS.has(qualifiers.at(-1)?.names.at(-1) ?? ''))
        return null;
    if (isInFunction && !isField && kind !== undefined && kind !== 'scope')
        return null;
    const own = declared.names ?? namesIn(declared);
    if (own.length === 0)
        return null;
    const outer = isField ? qualifiers.slice(0, -1) : qualifiers;
    const isData = kind === 'key' || kind === 'element';
    const short = outer.filter((one) => one.kind !== 'element' && (isData || one.kind !== 'key'));
    const names = [...outer.flatMap((one) => one.names), ...own];
    if (names.reduce((length, name) => length + name.length + 1, 0) > MAX_NAME_LENGTH)
        return null;
    const isShort = short.length === outer.length && kind !== 'element';
    const passedOn = declared.names ?? own.filter((name) => !HOLDERS.has(name));
    const [path, label] = kind === 'element' ? [own.slice(0, -1), own.slice(-1)] : [[], passedOn];
    return {
        names,
        shortNames: isShort ? names : [...short.flatMap((one) => one.names), ...(kind === 'element' ? path : own)],
        qualifiers: [...outer, ...(path.length > 0 ? [{ names: path, kind: 'key' }] : []), { names: label, kind }],
        isOnlySymbol: isField || (kind === 'key' && isInList),
    };
}
function namesIn({ owner, name }) {
    const names = [owner, name].flatMap((node) => (node ? (0,syntax_names/* segmentsOf */.OD)((0,syntax_node/* textOf */.b6)(node)) : []));
    while (names.length > 1 && HOLDERS.has(names[0] ?? ''))
        names.shift();
    return names;
}
function startsOf(node, language) {
    let first = withWrappers(node, language);
    const undecorated = undecoratedOffset(first, language);
    while (first.previous && language.attributes?.(first.previous))
        first = first.previous;
    return { start: first.start, undecorated };
}
function withWrappers(node, language) {
    const { parent } = node;
    const isAlone = node.next?.type !== ',' && node.previous?.type !== ',' && parent?.children.at(-1)?.type !== ')';
    return parent && isAlone && language.wrappers?.(parent) ? withWrappers(parent, language) : node;
}
function undecoratedOffset(node, language) {
    for (const child of node.children) {
        if (language.attributes?.(child))
            continue;
        const offset = undecoratedOffset(child, language);
        if (offset < child.end)
            return offset;
    }
    return node.children.length === 0 ? node.start : node.end;
}

// EXTERNAL MODULE: ./.compiled/syntax/language.js
var syntax_language = __webpack_require__(13978);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/syntax/grammar-folder.js
var grammar_folder = __webpack_require__(58816);
;// CONCATENATED MODULE: ./.compiled/syntax/parser.js





const MAX_CHARACTERS = 2 ** 20;
const MAX_NODES = 400_000;
const MAX_DEPTH = 500;
const MAX_REPORTS_PER_CHARACTER = 0.1;
const MEMORY = { initial: 512, maximum: 4096 };
const ERROR_TYPE_ID = 0xffff;
const builtIn = process.getBuiltinModule;
const unpacked = (name) => builtIn('node:zlib').brotliDecompressSync((0,external_node_fs_.readFileSync)((0,grammar_folder/* grammarFile */.Wm)(name)));
async function loadLibrary() {
    const file = (0,grammar_folder/* grammarFile */.Wm)('web-tree-sitter.cjs');
    const load = builtIn('node:module').createRequire(file);
    const library = load(file);
    delete load.cache[load.resolve(file)];
    const wasmBinary = unpacked('web-tree-sitter.wasm.br');
    builtIn('node:v8').setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
    await library.Parser.init({ wasmBinary, wasmMemory: new WebAssembly.Memory(MEMORY), printErr: () => { } });
    return library;
}
function newParsers() {
    const library = (0,memo/* once */.Oo)(loadLibrary);
    return (0,memo/* remembered */.HK)(async ({ grammar }) => {
        const { Language, Parser } = await library();
        const loaded = await Language.load(unpacked(`tree-sitter-${grammar}.wasm.br`));
        return new Parser().setLanguage(loaded);
    });
}
let parsers = newParsers();
async function parse(text, language, use) {
    if (text.length > MAX_CHARACTERS)
        return { unparsed: `is over the parser's limit of ${(0,phrases/* counted */.hS)(MAX_CHARACTERS, 'character')}` };
    const asked = parsers;
    const parser = await asked(language);
    if (asked !== parsers)
        return parse(text, language, use);
    const source = language.prepare?.(text) ?? text;
    let reportsLeft = 100 + source.length * MAX_REPORTS_PER_CHARACTER;
    let tree;
    try {
        tree = parser.parse(source, null, { progressCallback: () => --reportsLeft < 0 });
    }
    catch {
        parsers = newParsers();
        return { unparsed: 'does not parse' };
    }
    parser.reset();
    if (tree === null)
        return { unparsed: 'takes too many steps to parse' };
    const copied = copyAndDelete(tree, source, language);
    return 'unparsed' in copied ? copied : use(copied);
}
function copyAndDelete(tree, source, language) {
    const isTooLarge = tree.rootNode.descendantCount > MAX_NODES;
    if (isTooLarge || (language.mustParseWhole && tree.rootNode.hasError)) {
        tree.delete();
        return { unparsed: isTooLarge ? `is over the parser's limit of ${(0,phrases/* counted */.hS)(MAX_NODES, 'node')}` : 'does not parse' };
    }
    const cursor = tree.walk();
    const copied = copy(cursor, { source, language, hasErrors: tree.rootNode.hasError, types: tree.language.types });
    const isErrorHidden = tree.rootNode.hasError && 'errors' in copied && copied.errors.length === 0;
    if (isErrorHidden && !language.hidesSemicolons)
        copied.errors.push(innermostError(tree.rootNode));
    cursor.delete();
    tree.delete();
    return copied;
}
function innermostError(root) {
    const inner = root.children.find((child) => child.hasError);
    return inner ? innermostError(inner) : { start: root.startIndex, end: root.endIndex };
}
function copy(cursor, { source, language, hasErrors, types }) {
    const comments = [];
    const errors = [];
    const namedTypes = [];
    let isTooDeep = false;
    function mayHaveParts(node) {
        if (!node.isNamed)
            return node.end - node.start > 2;
        if (node.type === 'identifier')
            return false;
        return hasErrors || !language.strings(node) || /[{`$]/.test((0,syntax_node/* textOf */.b6)(node));
    }
    function visit(parent, depth) {
        const id = cursor.nodeTypeId;
        const isNamed = namedTypes[id] ?? cursor.nodeIsNamed;
        namedTypes[id] = isNamed;
        const node = {
            type: types[id] ?? 'ERROR',
            field: (isNamed && cursor.currentFieldName) || null,
            isNamed,
            start: cursor.startIndex,
            end: cursor.endIndex,
            parent,
            children: [],
            previous: parent?.children.at(-1) ?? null,
            next: null,
            source,
            spelling: undefined,
        };
        if (hasErrors && (id === ERROR_TYPE_ID || cursor.nodeIsMissing))
            errors.push({ start: node.start, end: node.end });
        if (node.isNamed && node.type.endsWith('comment')) {
            const text = source.slice(node.start, node.end).trimEnd();
            const isShebang = node.start === 0 && text.startsWith('#!');
            if (!isShebang && !language.isDirective?.(text, () => codeAfter(node))) {
                comments.push({ start: node.start, end: node.start + text.length });
                for (const { start, end, spelling } of language.annotationsIn?.(text) ?? []) {
                    (0,syntax_node/* adopt */.di)(node, (0,syntax_node/* leafOf */.eo)(node, 'annotation', { start: node.start + start, end: node.start + end }, spelling));
                }
                if (node.children.length === 0)
                    return node;
            }
            else
                node.spelling = text.replace(/^\/\/ \+/, '//+');
        }
        else if (mayHaveParts(node) && cursor.gotoFirstChild()) {
            isTooDeep ||= depth === MAX_DEPTH;
            for (let hasNext = !isTooDeep; hasNext; hasNext = !isTooDeep && cursor.gotoNextSibling())
                visit(node, depth + 1);
            cursor.gotoParent();
        }
        if (node.previous)
            node.previous.next = node;
        parent?.children.push(node);
        return node;
    }
    const root = visit(null, 0);
    return isTooDeep ? { unparsed: `is nested more than ${MAX_DEPTH} levels deep` } : { root, comments, errors };
}
function codeAfter({ source, end }) {
    const skipped = /\s?(?:\/\/.*\n){0,100}/y;
    skipped.lastIndex = end;
    skipped.test(source);
    return source.slice(skipped.lastIndex, skipped.lastIndex + 20);
}

;// CONCATENATED MODULE: ./.compiled/syntax/flatten.js







const isBracket = (0,syntax_node/* types */.gK)('( ) { }');
const SHELL_OPERATOR = /^(?:[;|&(){}<>`]+|[$<>]\(+)$/;
function parseCode(source, language) {
    return parse(source, language, (tree) => {
        const flattener = new Flattener(tree, language);
        flattener.visit(tree.root, { qualifiers: [], definition: null, block: null, isInFunction: false, isInList: false });
        return new code/* Code */.C(language, tree.root, flattener.finish());
    });
}
class Flattener {
    language;
    parts;
    source;
    comments;
    shared = (0,memo/* remembered */.HK)((text) => text);
    opening = [];
    position = 0;
    constructor({ root, comments, errors }, language) {
        this.language = language;
        this.source = root.source;
        this.comments = comments;
        const tokens = { texts: [], starts: [], ends: [], opens: [], closes: [], edges: [] };
        this.parts = { ...tokens, definitions: [], symbols: [], blocks: [], comments: [...comments], errors };
    }
    get count() {
        return this.parts.texts.length;
    }
    finish() {
        this.addTextBefore(this.source.length);
        return this.parts;
    }
    visit(node, outer) {
        const { language } = this;
        this.addTextBefore(node.start);
        language.normalise?.(node);
        const isDocstring = language.isDocstring?.(node);
        if (isDocstring)
            this.parts.comments.push({ start: node.start, end: node.end });
        const start = this.count;
        const [inner, definition] = node.isNamed ? this.enterDefinition(node, outer) : [outer];
        const pieces = language.strings(node) ? [node] : language.piecesOf?.(node);
        if (isDocstring || language.isOptional(node))
            this.position = node.end;
        else if (node.spelling !== undefined)
            this.add(node.spelling, node);
        else if (pieces)
            this.addString(pieces, inner);
        else if (node.children.length > 0)
            this.visitParent(node, inner);
        else if (node.parent !== null && !language.bodies(node))
            this.addLeaf(node);
        if (definition)
            this.endDefinition(definition, node);
        if (node.isNamed && this.count > start && language.bodies(node.parent))
            this.markStatement(node, start);
    }
    visitParent(node, outer) {
        const { language } = this;
        const start = this.count;
        let inner = language.lists?.(node) && !outer.isInList ? { ...outer, isInList: true } : outer;
        const isFunction = language.functions(node);
        const isBareBlock = node.children[0]?.type === '{' && node.field === null && language.bodies(node.parent);
        const block = (isFunction || (isBareBlock && language.bodies(node))) && this.startBlock(node.type, '', outer.block);
        if (block) {
            block.isFunction = isFunction;
            inner = { ...inner, block, isInFunction: isFunction || outer.isInFunction };
        }
        const isGrouping = language.isGrouping(node);
        const hasParts = language.blocks(node);
        if (!isGrouping)
            this.opening.push(node.type);
        for (const child of node.children) {
            if (isGrouping && isBracket(child)) {
                this.addTextBefore(child.start);
                this.position = child.end;
            }
            else if (hasParts && child.isNamed) {
                const part = this.startBlock(node.type, child.field ?? '', inner.block);
                this.visit(child, { ...inner, block: part });
                part.end = this.count;
            }
            else
                this.visit(child, inner);
        }
        this.addTextBefore(node.end);
        if (!isGrouping)
            this.close(start);
        if (block)
            block.end = this.count;
    }
    close(start) {
        if (this.count === start)
            this.opening.pop();
        else
            this.parts.closes[this.count - 1] = (this.parts.closes[this.count - 1] ?? 0) + 1;
    }
    startBlock(type, part, parent) {
        const block = { type, part, isFunction: false, parent, start: this.count, end: this.count };
        this.parts.blocks.push(block);
        return block;
    }
    markStatement(node, start) {
        const { edges, blocks, definitions } = this.parts;
        const isCompound = [blocks.at(-1), definitions.at(-1)].some((last) => last && last.start >= start);
        const isSimple = !isCompound || /^expression_statement$|^(?:lexical|variable)_declaration$/.test(node.type);
        edges[start] = (edges[start] ?? 0) | code/* EDGE */.K.startsStatement | (isSimple ? code/* EDGE */.K.startsSimple : 0);
        edges[this.count - 1] = (edges[this.count - 1] ?? 0) | code/* EDGE */.K.endsStatement | (isSimple ? code/* EDGE */.K.endsSimple : 0);
    }
    enterDefinition(node, outer) {
        const declared = this.language.declared(node);
        const naming = declared && namingOf(declared, outer);
        if (!declared || !naming)
            return [outer];
        const { names, shortNames, qualifiers, isOnlySymbol } = naming;
        if (declared.kind === 'scope')
            return [{ ...outer, qualifiers }];
        const { start, undecorated } = startsOf(node, this.language);
        const definition = {
            names,
            shortNames,
            kind: declared.kind,
            parent: outer.definition,
            start: (0,sorted/* firstIndex */.v)(this.count, (index) => (this.parts.starts[index] ?? 0) >= start),
            end: this.count,
            undecoratedStart: undecorated,
            offsets: { start, end: node.end },
            isPrototype: declared.kind === 'prototype',
        };
        this.parts.symbols.push(definition);
        if (isOnlySymbol)
            return [declared.kind === 'key' ? { ...outer, qualifiers } : outer, definition];
        this.parts.definitions.push(definition);
        return [{ ...outer, qualifiers, definition }, definition];
    }
    endDefinition(definition, node) {
        const offset = definition.undecoratedStart;
        definition.undecoratedStart = (0,sorted/* firstIndex */.v)(this.count, (index) => (this.parts.starts[index] ?? 0) >= offset);
        definition.end = this.count;
        definition.offsets.end = node.start + this.source.slice(node.start, this.position).trimEnd().length;
    }
    addLeaf(node) {
        const text = (0,syntax_node/* textOf */.b6)(node);
        if (node.isNamed ? text.trim() !== '' : text.length === 1 && text > ' ')
            this.add(text, node);
        else
            this.add(text.replace(/[\s\0]+/g, ''), node);
    }
    addString(pieces, context) {
        const { language } = this;
        const [first, last] = [pieces[0], pieces.at(-1)];
        const interpolationsIn = (piece) => piece.children.filter((child) => language.interpolations?.(child));
        const hasParts = pieces.some((piece) => interpolationsIn(piece).length > 0);
        const start = this.count;
        if (hasParts)
            this.opening.push(first.type);
        let [run, runStart, mark] = ['', first.start, ''];
        for (const piece of pieces) {
            const quoted = language.quoted?.(piece);
            mark = quoted ? `${quoted.prefix}"` : "'";
            let from = piece.start + (quoted?.opening ?? 0);
            for (const next of interpolationsIn(piece)) {
                run += (0,syntax_language/* unescaped */.tv)(this.source.slice(from, next.start), quoted);
                const isFirst = this.count === start && next.start > runStart;
                this.add(run !== '' || isFirst ? mark + run : '', { start: runStart, end: next.start });
                this.visit(next, context);
                [run, runStart, from] = ['', next.end, next.end];
            }
            run += (0,syntax_language/* unescaped */.tv)(this.source.slice(from, piece.end - (quoted?.closing ?? 0)), quoted);
        }
        if (last.end > runStart)
            this.add(mark + run, { start: runStart, end: last.end });
        if (hasParts)
            this.close(start);
    }
    addTextBefore(offset) {
        if (offset <= this.position || isBlank(this.source, this.position, offset))
            return;
        const { comments } = this;
        let from = this.position;
        for (let index = (0,sorted/* firstIndex */.v)(comments.length, (at) => comments[at].end > from); from < offset; index++) {
            const comment = comments[index];
            const base = from;
            const text = this.source.slice(from, Math.min(comment?.start ?? offset, offset));
            for (const { 0: word, index: at } of text.matchAll(/(?:(?!\\\n)\S)+/g)) {
                this.add(this.language.hidesSemicolons && word === ';' ? '' : word, {
                    start: base + at,
                    end: base + at + word.length,
                });
            }
            from = comment?.end ?? offset;
        }
    }
    add(text, { start, end }) {
        const { parts } = this;
        if (text !== '') {
            const joined = this.language.spacesSeparateWords && this.touchesWord(text, start) ? '+' : '';
            parts.texts.push(this.shared(text));
            parts.starts.push(start);
            parts.ends.push(end);
            parts.opens.push(this.shared(joined + this.opening.join(' ')));
            parts.closes.push(0);
            parts.edges.push(0);
            this.opening.length = 0;
        }
        this.position = end;
    }
    touchesWord(text, start) {
        const { texts, ends } = this.parts;
        const between = this.source.slice(ends.at(-1) ?? 0, start).replaceAll('\\\n', '');
        return between === '' && ![text, texts.at(-1) ?? ';'].some((one) => SHELL_OPERATOR.test(one));
    }
}
function isBlank(source, start, end) {
    for (let at = start; at < end; at++)
        if (source.charCodeAt(at) > 0x20)
            return false;
    return true;
}

// EXTERNAL MODULE: ./.compiled/syntax/languages/index.js + 15 modules
var languages = __webpack_require__(96729);
;// CONCATENATED MODULE: ./.compiled/syntax/outline.js


const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
const INI = /\.(?:ini|cfg|conf|cnf|toml|service|timer|socket|desktop|repo|lock)$|(?:^|[/.])(?:\w*config|\w+rc|gitmodules|flake8|Pipfile)$/i;
const COMMENT_START = /(?<![^\s;{}(),])\/\*(?![./])|<!--/g;
const LINE_COMMENT = /^(?:\/\/|--(?![\w-]+:)|;|%\s|#(?!.*\{$))/;
const GOES_ON = /^(?:[)\]]|\{$|\}[\s)\];,]*$|<\/|\$\$|(?:end\w*|fi|done|esac|begin|as|is|returns)\b(?!\s*[:=]))/i;
const DECORATOR = /^\s*(?:@\w[\w.]*(?:\(.*\))?|#?\[[A-Z].*\])\s*$/;
const MAX_HEADER_LENGTH = 1000;
const MAX_QUALIFIERS = 20;
const NAME = String.raw `[\p{L}_$][\p{L}\p{N}_$.-]*`;
const KEYWORDS = `def defp defmodule defmacro defn fn fun func function sub proc procedure class struct enum interface trait
  object protocol extension module type message service rpc model table view index trigger const let val var`;
const BY_KEYWORD = new RegExp(String.raw `^\(?(?:@?[\w-]+\s+){0,6}?(?:${KEYWORDS.split(/\s+/).join('|')})\s+(?:(?:class|func|var|if not exists)\s+)?["'\x60]?(${NAME})`, 'iu');
const BEFORE_VALUE = new RegExp(String.raw `^(?:- |[\w<>,?*&[\]]+\s+){0,6}["'.#*&]?(${NAME})["']?\s*([({=:]|[?+]=|$)`, 'u');
const STATEMENT = /^(?:return|if|else|elif|while|for|switch|case|throw|await|new|import|use|yield)\b(?!\s*[:=])/;
class Outline {
    lines;
    isMarkdown;
    comments;
    sections = [];
    constructor(path, text) {
        const margin = text.startsWith('\uFEFF') ? 1 : 0;
        this.lines = text.slice(margin).split('\n');
        this.isMarkdown = MARKDOWN.test(path);
        const prose = this.isMarkdown ? withoutCode(this.lines) : this.lines;
        this.comments = this.isMarkdown
            ? commentsIn(' '.repeat(margin) + prose.join('\n'), /<!--/g)
            : commentsIn(text, COMMENT_START);
        const hasSections = INI.test(path);
        let [offset, open] = [margin, null];
        for (const [index, line] of this.lines.entries()) {
            const isHidden = this.isInComment(offset + indentOf(line) + 1);
            const role = this.isMarkdown ? roleInMarkdown(prose, index) : roleOf(line, hasSections);
            offset += line.length + 1;
            if (line.trim() === '')
                continue;
            if (typeof role === 'object' && !isHidden)
                open = this.enter(open, index + 1, role);
            else if (this.isMarkdown && open)
                open.lastLine = index + 1;
        }
        for (const { parent, lastLine } of this.sections.toReversed()) {
            if (parent)
                parent.lastLine = Math.max(parent.lastLine, lastLine);
        }
    }
    enter(open, line, { level, text, goesOn }) {
        let parent = open;
        while (parent && parent.level > level)
            parent = parent.parent;
        if (parent?.level === level) {
            if (goesOn)
                return Object.assign(parent, { lastLine: line });
            parent = parent.parent;
        }
        const section = { line, text, level, lastLine: line, parent };
        this.sections.push(section);
        return section;
    }
    headersAbove({ start, end }) {
        let line = start;
        while (line < end && this.lines[line - 1]?.trim() === '')
            line++;
        const { sections } = this;
        const headers = [];
        const nearest = sections[(0,sorted/* firstIndex */.v)(sections.length, (at) => sections[at].line > line) - 1];
        for (let section = nearest ?? null; section; section = section.parent) {
            if (section.line < line && section.lastLine >= line)
                headers.push({ line: section.line, text: section.text });
        }
        return headers.reverse();
    }
    isInComment(offset) {
        const { comments } = this;
        const comment = comments[(0,sorted/* firstIndex */.v)(comments.length, (at) => comments[at].end > offset)];
        return comment !== undefined && comment.start < offset;
    }
    extentsOf(symbol) {
        if (this.isMarkdown) {
            const wanted = slugOf(symbol);
            return this.sections.filter(({ text }) => slugOf(text) === wanted).map((one) => this.extentOf(one));
        }
        const segments = (0,syntax_names/* segmentsOf */.OD)(symbol);
        const name = segments.at(-1);
        if (name === undefined)
            return [];
        const sections = this.sections.filter((one) => one.text.includes(name) && ownNames(one).at(-1) === name);
        const namesakes = sections.map((section, index) => ({
            ...this.extentOf(section, sections[index + 1]?.line),
            names: namesOf(section),
            isPrototype: !isDeclared(section),
        }));
        return (0,syntax_names/* bestNamed */.eY)(namesakes, segments).map(({ start, end }) => ({ start, end }));
    }
    extentOf({ line, lastLine, text, level }, nextNamesake = Infinity) {
        let [start, end] = [line, lastLine];
        if (level < 0)
            return { start, end };
        while (DECORATOR.test(this.lines[start - 2] ?? ''))
            start--;
        const isOpen = end === line && (/[({]$/.test(text) || !/[=:]|[;,}]$/.test(text));
        while (isOpen && end + 1 < nextNamesake && this.lines[end]?.trim() && indentOf(this.lines[end] ?? '') >= level)
            end++;
        return { start, end };
    }
}
const indentOf = (line) => line.length - line.trimStart().length;
const slugOf = (heading) => (heading.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [heading]).join('-');
function commentsIn(text, opening) {
    const comments = [];
    for (const { 0: mark, index: start } of text.matchAll(opening)) {
        if (start < (comments.at(-1)?.end ?? 0))
            continue;
        const closing = mark === '/*' ? '*/' : '-->';
        const end = text.indexOf(closing, start + 2);
        comments.push({ start, end: end === -1 ? text.length : end + closing.length });
    }
    return comments;
}
function roleOf(line, hasSections) {
    const text = line.trim().slice(0, MAX_HEADER_LENGTH);
    if (LINE_COMMENT.test(text))
        return 'remark';
    const [section] = (hasSections && /^\[.*\](?=\s*(?:[#;]|$))/.exec(line.slice(0, MAX_HEADER_LENGTH))) || [];
    if (section)
        return { level: -1, text: section };
    return { level: indentOf(line) + (/^-(?: |$)/.test(text) ? 0.5 : 0), text, goesOn: GOES_ON.test(text) };
}
function withoutCode(lines) {
    const blank = (text) => ' '.repeat(text.length);
    let fence;
    return lines.map((line, index) => {
        const [, marks, rest = ''] = /^\s*(`{3,}|~{3,}|---)(.*)/.exec(line) ?? [];
        if (fence !== undefined) {
            if (marks?.startsWith(fence) && rest.trim() === '')
                fence = undefined;
        }
        else if (marks && (marks === '---' ? index === 0 : !rest.includes('`')))
            fence = marks;
        else
            return line.replace(/`[^`]*`/g, (span) => span.replace('<!--', blank));
        return blank(line);
    });
}
function roleInMarkdown(prose, index) {
    const line = prose[index]?.slice(0, MAX_HEADER_LENGTH) ?? '';
    const [, marks, title = ''] = /^ {0,3}(#{1,6})(\s.*|$)/s.exec(line) ?? [];
    if (marks)
        return { level: marks.length - 7, text: title.replace(/\s#+\s*$/, '').trim() };
    const [, underline] = /^ {0,3}(=+|-{2,})\s*$/.exec(prose[index + 1] ?? '') ?? [];
    const isTitle = underline && /^ {0,3}[^\s>|*+=-]/.test(line);
    return isTitle ? { level: underline.startsWith('=') ? -6 : -5, text: line.trim() } : 'remark';
}
const isDeclared = ({ text, line, lastLine }) => lastLine > line || BY_KEYWORD.test(text);
function ownNames(section) {
    const { text, level } = section;
    if (level < 0)
        return text.match(/[\p{L}\p{N}_$-]+/gu) ?? [];
    if (STATEMENT.test(text))
        return [];
    const [, name = '', next] = BY_KEYWORD.exec(text) ?? BEFORE_VALUE.exec(text) ?? [];
    const isUse = (next === '(' || next === '') && !isDeclared(section) && !/\{|=>/.test(text);
    return isUse ? [] : (0,syntax_names/* segmentsOf */.OD)(name);
}
const namesOf = (section) => {
    const names = [];
    for (let one = section; one && names.length < MAX_QUALIFIERS; one = one.parent)
        names.push(ownNames(one));
    return names.reverse().flat();
};

// EXTERNAL MODULE: ./.compiled/syntax/tokens.js
var tokens = __webpack_require__(25302);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(84867);
;// CONCATENATED MODULE: ./.compiled/citations/text/code-file.js








const isParsed = (version) => version.code !== null;
const parsingOfFile = new WeakMap();
const parsingOfText = new Map();
async function parseCodeFile(path, file) {
    const language = (0,languages/* languageOf */.eX)(path, file.text);
    if (!language)
        return { path, file, code: null };
    const code = await (0,memo/* remember */.kY)(parsingOfFile, file, () => {
        const key = language.grammar + (0,canonical/* sha256 */.sc)(file.text);
        const parsing = parsingOfText.get(key)?.deref() ?? parseCode(file.text, language);
        parsingOfText.set(key, new WeakRef(parsing));
        return parsing;
    });
    return 'unparsed' in code ? { path, file, code: null, ...code } : { path, file, code };
}
async function readCodeFile(tree, path) {
    const file = await (0,cited_file/* readCited */.q)(tree, path);
    return 'text' in file ? parseCodeFile(path, file) : null;
}
const MAX_CHARACTERS_AS_LINES = 2 ** 23;
const lineTokensOf = (0,memo/* rememberedWeakly */.cv)(({ text }) => (0,tokens/* linesOf */.Dx)(text.length > MAX_CHARACTERS_AS_LINES ? '' : text));
const outlines = new WeakMap();
const outlineOf = ({ path, file }) => file.text.length > MAX_CHARACTERS_AS_LINES ? null : (0,memo/* remember */.kY)(outlines, file, () => new Outline(path, file.text));
function tokenKindOf({ code, file, span }) {
    const offsets = offsetsOf(file, span);
    if (!code?.parses(offsets))
        return 'lines';
    if ((0,ranges/* lengthOf */.Y)(code.overlapping(offsets)) > 0)
        return 'code';
    return (0,ranges/* lengthOf */.Y)(code.words().overlapping(offsets)) > 0 ? 'words' : 'lines';
}
function tokensOf({ code, file }, kind) {
    if (kind === 'lines')
        return lineTokensOf(file);
    return kind === 'words' ? (code?.words() ?? null) : code;
}
function offsetsOf(file, { unit, start, end }) {
    return unit === 'lines'
        ? { start: file.offsetOfLine(start - 1), end: file.offsetOfLine(end) - 1 }
        : { start: file.offsetOfCharacter(start), end: file.offsetOfCharacter(end) };
}
function spanOver(file, offsets, unit) {
    const [start, end] = [file.characterAtOffset(offsets.start), file.characterAtOffset(offsets.end)];
    return unit === 'characters' ? { unit, start, end } : linesOver(file, { unit: 'characters', start, end });
}
function linesOver(file, span) {
    const { start_line, end_line } = file.linesOf(span);
    return { unit: 'lines', start: start_line, end: end_line };
}
const wholeLines = (file, offsets) => offsetsOf(file, spanOver(file, offsets, 'lines'));


/***/ }),

/***/ 89683:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: function() { return /* binding */ isData; },
/* harmony export */   Od: function() { return /* binding */ scopeOf; },
/* harmony export */   V8: function() { return /* binding */ addedSince; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   XG: function() { return /* binding */ isOnlyRenamed; },
/* harmony export */   oB: function() { return /* binding */ keepsPlace; },
/* harmony export */   rY: function() { return /* binding */ counterpartOf; },
/* harmony export */   xe: function() { return /* binding */ isRenamed; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89336);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61982);
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70194);
/* harmony import */ var _choose_copy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92232);
/* harmony import */ var _similarity_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3542);





const MAX_COMPARED = 200;
const nameOf = (definition) => definition.names.join('.');
const codeOf = (code, { start, end }) => code.slice(start, end);
function headOf(code, definition) {
    const isLast = (at) => isData(definition) ? code.isAt(at, 'endsStatement') : code.texts[at] === ')';
    let last = definition.undecoratedStart;
    while (last < definition.end - 1 && !isLast(last))
        last++;
    return code.slice(definition.undecoratedStart, last + 1);
}
const byQualifiedName = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((code) => (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(code.definitions, nameOf));
const childrenOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((code) => (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(code.definitions, ({ parent }) => parent));
const comparisons = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)((_old) => new WeakMap());
function counterpartOf(definition, old, now) {
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(comparisons(old), now, () => new Comparison(old, now)).counterpartOf(definition);
}
function scopeOf(definition, old, now) {
    for (let one = definition; one; one = one.parent) {
        const counterpart = counterpartOf(one, old, now);
        if (counterpart)
            return { old: one, now: counterpart };
    }
    return null;
}
const isData = ({ kind }) => kind === 'key' || kind === 'element';
const qualifiersOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .rememberedWeakly */ .cv)(({ definitions }) => new Set(definitions.flatMap(({ names }) => names.map((_, at) => names.slice(0, at + 1).join('.')))));
function keepsPlace({ names: old }, names, now) {
    const [was, is] = [old.slice(0, -1), names.slice(0, -1)];
    const shared = was.findIndex((name, at) => name !== is[at]);
    if (was.length === 0 || (shared === -1 && was.length === is.length))
        return true;
    const left = shared === -1 ? was : was.slice(0, shared + 1);
    return !qualifiersOf(now).has(left.join('.')) || ancestorsOf(now, was.join('.')).has(is.at(-1) ?? '');
}
function ancestorsOf(code, name) {
    const classes = new Set(byQualifiedName(code).get(name));
    const words = new Set();
    for (const { undecoratedStart, end, kind } of classes) {
        for (let at = undecoratedStart + 1; !kind && at < end && code.texts[at] !== '{' && !code.isAt(at, 'startsStatement'); at++) {
            words.add(code.texts[at] ?? '');
            for (const base of code.named(code.texts[at]))
                classes.add(base);
        }
    }
    return words;
}
const isRenamed = (old, now) => old.names.at(-1) !== now.names.at(-1);
function isOnlyRenamed(old, before, now, after) {
    if ((0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y)(before) !== (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_3__/* .lengthOf */ .Y)(after))
        return false;
    const [was, is] = [codeOf(old, before).split('\0'), codeOf(now, after).split('\0')];
    return was.every((part, at) => part === is[at] || (part === before.names.at(-1) && is[at] === after.names.at(-1)));
}
function addedSince(old, now, among = now.definitions) {
    return among.filter((definition) => !old || !byQualifiedName(old).has(nameOf(definition)));
}
function grouped(definitions) {
    const lookUpBy = (keyOf) => {
        const groups = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(definitions, keyOf);
        return (definition) => groups.get(keyOf(definition) ?? '') ?? [];
    };
    return {
        namesakesOf: lookUpBy(({ names }) => names.at(-1)),
        siblingsOf: lookUpBy(({ names }) => names.slice(0, -1).join()),
    };
}
class Comparison {
    old;
    now;
    pairs = new Map();
    counterparts = new Map();
    childrenByName = new Map();
    unmatched = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .Oo)(() => ({
        removed: grouped(addedSince(this.now, this.old)),
        added: grouped(addedSince(this.old, this.now)),
    }));
    constructor(old, now) {
        this.old = old;
        this.now = now;
    }
    counterpartOf(definition) {
        return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(this.counterparts, definition, () => {
            const [olds, nows] = this.namesakesOf(definition);
            if (!olds || !nows)
                return this.underAnotherName(definition);
            return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(this.pairs, olds, () => this.pair(olds, nows)).get(definition) ?? null;
        });
    }
    namesakesOf(definition) {
        const { parent, names } = definition;
        const byName = [this.old, this.now].map((code) => byQualifiedName(code).get(nameOf(definition)));
        if (!parent || (byName[1] && !this.isInRepeated(definition)))
            return byName;
        const childrenNamed = (code, of) => of
            ? (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .remember */ .kY)(this.childrenByName, of, () => (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(childrenOf(code).get(of) ?? [], (one) => one.names.at(-1))).get(names.at(-1) ?? '')
            : undefined;
        return [childrenNamed(this.old, parent), childrenNamed(this.now, this.counterpartOf(parent))];
    }
    isInRepeated({ parent }) {
        if (!parent || !isData(parent))
            return false;
        const counts = [this.old, this.now].map((code) => byQualifiedName(code).get(nameOf(parent))?.length ?? 0);
        return Math.max(...counts) > 1 || this.isInRepeated(parent);
    }
    pair(olds, nows) {
        const pairs = new Map();
        const pairInOrder = (some, others) => {
            for (const [index, one] of some.entries())
                pairs.set(one, others[index]);
        };
        const isOfDocuments = this.old.language.grammar === 'yaml' && olds[0]?.kind === 'key' && !olds[0].parent;
        let [oldsLeft, nowsLeft] = [olds, nows];
        const isOneEach = () => oldsLeft.length === 1 && nowsLeft.length === 1;
        const keys = isOfDocuments && olds.length === nows.length ? [() => ''] : [codeOf, headOf];
        for (const keyOf of isOneEach() ? [] : keys) {
            const nowsByKey = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(nowsLeft, (one) => keyOf(this.now, one));
            for (const [key, equals] of (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(oldsLeft, (one) => keyOf(this.old, one))) {
                const others = nowsByKey.get(key);
                if (others?.length === equals.length && (keyOf !== headOf || equals.length === 1))
                    pairInOrder(equals, others);
            }
            const taken = new Set(pairs.values());
            [oldsLeft, nowsLeft] = [oldsLeft.filter((one) => !pairs.has(one)), nowsLeft.filter((one) => !taken.has(one))];
        }
        if (isOneEach())
            pairInOrder(oldsLeft, nowsLeft);
        for (const one of isOneEach() || oldsLeft.length * nowsLeft.length > MAX_COMPARED ? [] : oldsLeft) {
            const other = this.mostAlike(one, oldsLeft, nowsLeft);
            if (other)
                pairs.set(one, other);
        }
        return pairs;
    }
    underAnotherName(definition) {
        const { removed, added } = this.unmatched();
        const [olds, nows] = [removed.siblingsOf(definition), added.siblingsOf(definition)];
        const namesakes = added
            .namesakesOf(definition)
            .slice(0, MAX_COMPARED)
            .filter(({ names }) => keepsPlace(definition, names, this.now));
        return (this.mostAlike(definition, removed.namesakesOf(definition), namesakes) ??
            this.onlyRenamed(definition, olds, nows) ??
            this.mostAlike(definition, olds, nows));
    }
    onlyRenamed(definition, olds, nows) {
        if (olds.length + nows.length > MAX_COMPARED)
            return null;
        const [only, other] = nows.filter((one) => isOnlyRenamed(this.old, definition, this.now, one));
        const rivals = only ? olds.filter((one) => isOnlyRenamed(this.old, one, this.now, only)) : [];
        return only && !other && rivals.length === 1 ? only : null;
    }
    mostAlike(definition, olds, nows) {
        if (olds.length + nows.length > MAX_COMPARED)
            return null;
        const own = (0,_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .namesIn */ .wX)(this.old, definition);
        const best = (0,_choose_copy_js__WEBPACK_IMPORTED_MODULE_4__/* .soleBest */ .o4)(nows, (other) => (0,_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .similarity */ .k8)(own, (0,_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .namesIn */ .wX)(this.now, other)));
        if (best === null || best.score <= 0.5)
            return null;
        const theirs = (0,_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .namesIn */ .wX)(this.now, best.range);
        return (0,_choose_copy_js__WEBPACK_IMPORTED_MODULE_4__/* .soleBest */ .o4)(olds, (rival) => (0,_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .similarity */ .k8)((0,_similarity_js__WEBPACK_IMPORTED_MODULE_0__/* .namesIn */ .wX)(this.old, rival), theirs))?.range === definition
            ? best.range
            : null;
    }
}


/***/ }),

/***/ 8740:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hashAt: function() { return /* binding */ hashAt; },
/* harmony export */   placesWith: function() { return /* binding */ placesWith; }
/* harmony export */ });
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(70194);
/* harmony import */ var _json_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71097);
/* harmony import */ var _syntax_code_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96395);
/* harmony import */ var _place_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74850);
/* harmony import */ var _code_file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45089);
/* harmony import */ var _surroundings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8790);
/* harmony import */ var _token_search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47661);







const MIN_BYTES_PER_HASH = 1000;
const MAX_PLACES = 100;
function hashOf(tokens, range) {
    const setting = tokens instanceof _syntax_code_js__WEBPACK_IMPORTED_MODULE_1__/* .Code */ .C
        ? [(0,_token_search_js__WEBPACK_IMPORTED_MODULE_5__/* .edgesOf */ .q4)(tokens, range), (0,_surroundings_js__WEBPACK_IMPORTED_MODULE_4__/* .nestingOf */ .YD)({ code: tokens, range }), !!tokens.definitionOf(range)]
        : [];
    return (0,_json_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256 */ .sc)(JSON.stringify([tokens.slice(range.start, range.end), ...setting]));
}
async function hashAt(tree, place) {
    const [version, span] = [await (0,_code_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readCodeFile */ .S$)(tree, place.path), (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .spanOf */ .ee)(place)];
    if (version === null || version.file.excerpt(span) === null)
        return null;
    const kind = (0,_code_file_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenKindOf */ .jX)({ ...version, span });
    const [tokens, offsets] = [(0,_code_file_js__WEBPACK_IMPORTED_MODULE_3__/* .tokensOf */ .k8)(version, kind), (0,_code_file_js__WEBPACK_IMPORTED_MODULE_3__/* .offsetsOf */ .wM)(version.file, span)];
    const range = tokens.overlapping(offsets);
    if ((0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_6__/* .lengthOf */ .Y)(range) === 0)
        return null;
    const whole = tokens.offsetsOf(range);
    const length = tokens.texts.slice(range.start, range.end).join('').length;
    const leftOut = [Math.max(0, offsets.start - whole.start), Math.max(0, whole.end - offsets.end)];
    return [hashOf(tokens, range), kind, (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_6__/* .lengthOf */ .Y)(range), length, ...leftOut].join(':');
}
async function placesWith(tree, near, hint, budget) {
    const [, digest, kind, ...numbers] = hint.split(':');
    const [count = 0, length = 0, lead = 0, trail = 0] = numbers.map(Number);
    const version = await (0,_code_file_js__WEBPACK_IMPORTED_MODULE_3__/* .readCodeFile */ .S$)(tree, near.path);
    if (version === null)
        return [];
    const { file } = version;
    const tokens = (0,_code_file_js__WEBPACK_IMPORTED_MODULE_3__/* .tokensOf */ .k8)(version, kind);
    if (tokens === null)
        return version.unparsed ? 'not-searched' : [];
    if (!budget.takeHashing(file, tokens.length))
        return 'not-searched';
    const candidates = runsOf(tokens, count, length);
    if (!budget.takeHashing(file, candidates.length * Math.max(length, MIN_BYTES_PER_HASH)))
        return 'not-searched';
    const { unit, start } = (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .spanOf */ .ee)(near);
    return candidates
        .filter((range) => hashOf(tokens, range) === `sha256:${digest}`)
        .map((range) => tokens.offsetsOf(range))
        .map((whole) => ({ start: whole.start + lead, end: whole.end - trail }))
        .flatMap((offsets) => ((0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_6__/* .lengthOf */ .Y)(offsets) > 0 ? (0,_code_file_js__WEBPACK_IMPORTED_MODULE_3__/* .spanOver */ .TA)(file, offsets, unit) : []))
        .sort((a, b) => Math.abs(a.start - start) - Math.abs(b.start - start))
        .slice(0, MAX_PLACES)
        .map((span) => (0,_place_js__WEBPACK_IMPORTED_MODULE_2__/* .placeAt */ .BW)(near.path, span));
}
function runsOf({ texts }, count, length) {
    const runs = [];
    for (let end = 1, sum = 0; count > 0 && end <= texts.length; end++) {
        sum += (texts[end - 1]?.length ?? 0) - (end > count ? (texts[end - 1 - count]?.length ?? 0) : 0);
        if (end >= count && sum === length)
            runs.push({ start: end - count, end });
    }
    return runs;
}


/***/ }),

/***/ 83511:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   followDefinition: function() { return /* binding */ followDefinition; }
/* harmony export */ });
/* harmony import */ var _by_symbol_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91097);
/* harmony import */ var _code_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45089);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89683);
/* harmony import */ var _occurrences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2411);
/* harmony import */ var _other_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(77389);





function linesOf({ path, file }, definition) {
    const { start, end } = (0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOver */ .TA)(file, definition.offsets, 'lines');
    return { path, start_line: start, end_line: end };
}
async function followDefinition({ from, path, name }, { to, pathNow }, { budget }) {
    const [old, now] = await Promise.all([(0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCodeFile */ .S$)(from, path), pathNow === null ? null : (0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCodeFile */ .S$)(to, pathNow)]);
    if (old?.unparsed && pathNow !== null)
        return { state: 'not-searched', path, reason: { kind: 'unparsed', detail: old.unparsed } };
    if (old === null || !(0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isParsed */ .Ep)(old))
        return { state: 'holds' };
    const [definition] = (0,_by_symbol_js__WEBPACK_IMPORTED_MODULE_0__.definitionsNamed)(old.code, name);
    if (definition === undefined || (now?.code && (0,_by_symbol_js__WEBPACK_IMPORTED_MODULE_0__.definitionsNamed)(now.code, name).length > 0))
        return { state: 'holds' };
    const counterpart = now?.code ? (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .counterpartOf */ .rY)(definition, old.code, now.code) : null;
    if (counterpart && !(0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .isRenamed */ .xe)(definition, counterpart))
        return { state: 'holds' };
    if (now && (now.code?.hasErrors ?? true) && (0,_occurrences_js__WEBPACK_IMPORTED_MODULE_3__/* .includesName */ .VH)(now.file, definition.names.at(-1) ?? '')) {
        return { state: 'not-searched', path: now.path, reason: { kind: 'unparsed', detail: now.unparsed } };
    }
    const moved = await (0,_other_files_js__WEBPACK_IMPORTED_MODULE_4__/* .findDefinitionElsewhere */ .b)(old, definition, { from, to, pathNow, budget });
    if (moved && 'now' in moved)
        return { state: 'moved', path: moved.now.path };
    const caveat = moved && { caveats: [moved] };
    if (!counterpart || !now?.code) {
        const line = now && Math.max(1, Math.min(linesOf(old, definition).start_line, now.file.lineCount));
        const cited = now && line ? { path: now.path, start_line: line, end_line: line } : null;
        return {
            state: 'stale',
            loss: { kind: now ? 'gone' : 'file-gone' },
            cited,
            ...(cited && { isGap: true }),
            ...caveat,
        };
    }
    const isEdited = !(0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .isOnlyRenamed */ .XG)(old.code, definition, now.code, counterpart);
    return {
        state: 'stale',
        loss: { kind: 'renamed', to: (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(counterpart), isEdited },
        cited: linesOf(now, counterpart),
        ...caveat,
    };
}


/***/ }),

/***/ 77389:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: function() { return /* binding */ findExcerptElsewhere; },
/* harmony export */   b: function() { return /* binding */ findDefinitionElsewhere; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(61982);
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70194);
/* harmony import */ var _syntax_languages_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96729);
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84867);
/* harmony import */ var _code_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45089);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89683);
/* harmony import */ var _similarity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3542);
/* harmony import */ var _token_search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47661);








const MAX_CHANGED = { files: 1000, characters: 20_000_000 };
const MAX_PARSED = 4_000_000;
const FILES_PER_READ = 200;
const MIN_TOKENS = 20;
const MAX_WORDS_SOUGHT = 8;
const NOT_SEARCHED = { kind: 'other-files-not-searched' };
const inSeveral = (files) => {
    const paths = [...new Set(files.map(({ path }) => path))];
    return paths.length > 1 ? { kind: 'in-several-files', paths } : null;
};
const changedSince = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .rememberedWeakly */ .cv)((_from) => new WeakMap());
const sizeOf = (files) => files.reduce((sum, { file }) => sum + file.text.length, 0);
async function readChanged(from, to, family) {
    const mayDiffer = (path) => to.blobId(path) === null || to.blobId(path) !== from.blobId(path);
    const paths = (await to.paths()).filter((path) => (0,_syntax_languages_index_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(path) === family && to.kind(path) === 'file' && mayDiffer(path));
    if (paths.length > MAX_CHANGED.files)
        return null;
    const changed = [];
    for (let start = 0; start < paths.length && sizeOf(changed) <= MAX_CHANGED.characters; start += FILES_PER_READ) {
        const some = paths.slice(start, start + FILES_PER_READ);
        const files = await Promise.all(some.map(async (path) => ({ path, file: await (0,_cited_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCited */ .q)(to, path) })));
        changed.push(...files.filter((one) => 'text' in one.file));
    }
    return sizeOf(changed) > MAX_CHANGED.characters ? null : changed;
}
async function filesWith(words, path, { from, to, pathNow }) {
    const families = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(changedSince(from), to, () => new Map());
    const changed = await (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .remember */ .kY)(families, (0,_syntax_languages_index_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(path), (family) => readChanged(from, to, family));
    if (changed === null)
        return null;
    const likely = changed.filter((one) => one.path !== pathNow && words.every((word) => one.file.text.includes(word)));
    if (sizeOf(likely) > MAX_PARSED)
        return null;
    return Promise.all(likely.map(async ({ path, file }) => {
        const [before, after] = await Promise.all([(0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .readCodeFile */ .S$)(from, path), (0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .parseCodeFile */ .BR)(path, file)]);
        return { before, after };
    }));
}
async function findDefinitionElsewhere(old, definition, move) {
    const name = definition.names.at(-1) ?? '';
    const files = await filesWith(name.match(/\w+/g) ?? [], old.path, move);
    if (files === null)
        return NOT_SEARCHED;
    const isNamesake = (one) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .isData */ .$V)(definition) ? (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(one) === (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(definition) : one.names.at(-1) === name && !(0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .isData */ .$V)(one);
    const namesakesIn = (code) => code?.named(name).filter(isNamesake) ?? [];
    const candidates = files.flatMap(({ before, after }) => {
        if (!(0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isParsed */ .Ep)(after) || before?.unparsed)
            return [];
        const hadCopy = namesakesIn(before?.code).some((one) => (0,_token_search_js__WEBPACK_IMPORTED_MODULE_5__/* .isSame */ .Ft)(old.code, definition, before?.code, one));
        const added = hadCopy ? [] : (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .addedSince */ .V8)(before?.code ?? null, after.code, namesakesIn(after.code));
        return added.map((counterpart) => ({ now: after, counterpart }));
    });
    const names = (0,_similarity_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(old.code, definition);
    const alike = candidates.filter(({ now, counterpart }) => (0,_similarity_js__WEBPACK_IMPORTED_MODULE_4__/* .isMostlySame */ .h5)(names, (0,_similarity_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(now.code, counterpart)));
    const same = alike.filter(({ now, counterpart }) => (0,_token_search_js__WEBPACK_IMPORTED_MODULE_5__/* .isSame */ .Ft)(old.code, definition, now.code, counterpart));
    const best = same.length > 0 ? same : alike;
    const inSameClass = best.filter(({ counterpart }) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(counterpart) === (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(definition));
    const [only, other] = inSameClass.length > 0 ? inSameClass : best;
    return inSeveral(best.map(({ now }) => now)) ?? (only && !other ? only : null);
}
async function findExcerptElsewhere(old, move) {
    const isComment = old.code !== null && (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_7__/* .lengthOf */ .Y)((0,_token_search_js__WEBPACK_IMPORTED_MODULE_5__/* .select */ .Lt)(old, old.code).range) === 0;
    const tokensOf = ({ code, file }) => old.code === null ? (0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .lineTokensOf */ .sL)(file) : isComment ? code?.words() : code;
    const selection = (0,_token_search_js__WEBPACK_IMPORTED_MODULE_5__/* .select */ .Lt)(old, tokensOf(old));
    const texts = selection.tokens.texts.slice(selection.range.start, selection.range.end);
    const count = old.code === null ? (texts.join(' ').match(/[\p{L}\p{N}_]+|\S/gu)?.length ?? 0) : texts.length;
    if (count < MIN_TOKENS)
        return null;
    const words = new Set(old.code === null ? texts : texts.filter((text) => /^\w+$/.test(text)));
    const longest = [...words].sort((a, b) => b.length - a.length).slice(0, MAX_WORDS_SOUGHT);
    const files = await filesWith(longest, old.path, move);
    if (files === null)
        return NOT_SEARCHED;
    const counted = files.map(({ before, after }) => {
        const [had, has] = [before, after].map((version) => countCopies(selection, version && tokensOf(version), move.budget));
        return { after, had, has };
    });
    if (counted.some(({ had, has }) => had === null || has === null))
        return NOT_SEARCHED;
    const gained = counted.filter(({ had, has }) => (has ?? 0) > (had ?? 0));
    const [only] = gained;
    return inSeveral(gained.map(({ after }) => after)) ?? (only?.had === 0 && only.has === 1 ? only.after : null);
}
function countCopies(selection, tokens, budget) {
    if (!tokens)
        return 0;
    const allowance = budget.allowance(tokens, tokens.length);
    const copies = (0,_token_search_js__WEBPACK_IMPORTED_MODULE_5__/* .copiesOf */ .lS)(selection, tokens, allowance);
    return allowance.spent ? null : copies.length;
}


/***/ }),

/***/ 3542:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: function() { return /* binding */ wordsIn; },
/* harmony export */   TP: function() { return /* binding */ countShared; },
/* harmony export */   h5: function() { return /* binding */ isMostlySame; },
/* harmony export */   k8: function() { return /* binding */ similarity; },
/* harmony export */   mQ: function() { return /* binding */ countsOf; },
/* harmony export */   wX: function() { return /* binding */ namesIn; }
/* harmony export */ });
const COMMON = new Set(`and as async await break case catch class const continue def do done elif else elsif end esac except export fi finally
  fn for from func function if import in is let mut new not of or private protected pub public raise return self static
  then this throw try unless var void while with yield`.split(/\s+/));
const isNameOrLiteral = (token) => /[\p{L}\p{N}_"']/u.test(token) && !COMMON.has(token);
const namesIn = (code, { start, end }) => code.texts.slice(start, end).filter(isNameOrLiteral);
const wordsIn = (text) => text.match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}_]+/gu) ?? [];
function countsOf(names) {
    const counts = new Map();
    for (const name of names)
        counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts;
}
function countShared(a, b) {
    const left = countsOf(a);
    return b.filter((name) => {
        const count = left.get(name) ?? 0;
        left.set(name, count - 1);
        return count > 0;
    }).length;
}
const similarity = (a, b) => countShared(a, b) / Math.max(a.length, b.length, 1);
const isMostlySame = (a, b) => similarity(a, b) > 0.5;


/***/ }),

/***/ 8790:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GR: function() { return /* binding */ changeOfNesting; },
/* harmony export */   YD: function() { return /* binding */ nestingOf; },
/* harmony export */   l7: function() { return /* binding */ isBesideChange; }
/* harmony export */ });
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70194);
/* harmony import */ var _token_search_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(47661);


function blocksOf({ code, range }) {
    const blocks = code.blocksAround({ start: range.start, end: range.start + 1 });
    return blocks.filter((block) => !(block.isFunction && block.start >= range.start));
}
function withinFunction(blocks) {
    const count = blocks.findIndex((block) => block.isFunction);
    return count === -1 ? blocks : blocks.slice(0, count);
}
const nestingOf = (tokens) => withinFunction(blocksOf(tokens))
    .map(({ type, part }) => `${type} ${part}`)
    .join();
function functionAround({ code, range }) {
    const around = code.blocksAround(range).find((block) => block.isFunction && !(0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .g)(range, block));
    if (!around)
        return null;
    const definition = code.definitionAround(around);
    return definition?.end === around.end ? definition : around;
}
function isBesideChange(old, now) {
    const [before, after] = [functionAround(old), functionAround(now)];
    return before !== null && (after === null || !(0,_token_search_js__WEBPACK_IMPORTED_MODULE_0__/* .isSame */ .Ft)(old.code, before, now.code, after));
}
function keywordOf(block) {
    if (block.isFunction)
        return 'function';
    const keyword = block.part === 'alternative' ? 'else' : block.type.replace(/^preproc_/, '#').split('_')[0];
    return /^(?:block|statement|compound)$/.test(keyword ?? '') ? 'block' : (keyword ?? 'block');
}
function changeOfNesting(old, now) {
    const [before, after] = [blocksOf(old), blocksOf(now)];
    const depthOf = (blocks) => blocks.filter((block) => block.isFunction).length;
    const isOtherDepth = depthOf(before) !== depthOf(after) && !isInSameFunction(old, now);
    const [was, is] = isOtherDepth ? [before, after] : [withinFunction(before), withinFunction(after)];
    const isAlike = (a, b) => a !== undefined && b !== undefined && ((a.isFunction && b.isFunction) || (a.type === b.type && a.part === b.part));
    let inner = 0;
    while (isAlike(was[inner], is[inner]))
        inner++;
    const [left, entered] = [was[inner], is[inner]];
    if (entered && is.length >= was.length) {
        return {
            kind: 'nesting',
            entered: keywordOf(entered),
            left: left && is.length === was.length ? keywordOf(left) : null,
        };
    }
    if (left)
        return { kind: 'nesting', entered: null, left: keywordOf(left) };
    return isExtended(old, now) ? { kind: 'extended' } : null;
}
function isInSameFunction(old, now) {
    const [before, after] = [functionAround(old), functionAround(now)];
    if (before === null || after === null)
        return false;
    const ownName = (code, range) => code.definitionOf(range)?.names.at(-1);
    const name = ownName(old.code, before);
    return (0,_token_search_js__WEBPACK_IMPORTED_MODULE_0__/* .isSame */ .Ft)(old.code, before, now.code, after) || (name !== undefined && name === ownName(now.code, after));
}
const isListElement = ({ code, range }) => /^[[(,]$/.test(code.texts[range.start - 1] ?? '') && /^[\]),]$/.test(code.texts[range.end] ?? '');
function isExtended(old, now) {
    return ((isListElement(old) && !isListElement(now) && (0,_token_search_js__WEBPACK_IMPORTED_MODULE_0__/* .edgesOf */ .q4)(old.code, old.range) !== (0,_token_search_js__WEBPACK_IMPORTED_MODULE_0__/* .edgesOf */ .q4)(now.code, now.range)) ||
        (old.code.isAt(old.range.start, 'startsSimple') && !now.code.isAt(now.range.start, 'startsStatement')) ||
        (old.code.isAt(old.range.end - 1, 'endsSimple') && !now.code.isAt(now.range.end - 1, 'endsStatement')));
}


/***/ }),

/***/ 47661:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: function() { return /* binding */ isSame; },
/* harmony export */   GY: function() { return /* binding */ findTokens; },
/* harmony export */   Lt: function() { return /* binding */ select; },
/* harmony export */   MB: function() { return /* binding */ offsetsLike; },
/* harmony export */   U: function() { return /* binding */ addsNothing; },
/* harmony export */   UW: function() { return /* binding */ findSpan; },
/* harmony export */   bn: function() { return /* binding */ allOf; },
/* harmony export */   kL: function() { return /* binding */ runsLike; },
/* harmony export */   lS: function() { return /* binding */ copiesOf; },
/* harmony export */   q4: function() { return /* binding */ edgesOf; },
/* harmony export */   t6: function() { return /* binding */ hasSameEdges; },
/* harmony export */   wI: function() { return /* binding */ shifted; }
/* harmony export */ });
/* unused harmony export withoutComma */
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61982);
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70194);
/* harmony import */ var _syntax_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96395);
/* harmony import */ var _choose_copy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92232);
/* harmony import */ var _code_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45089);
/* harmony import */ var _sequence_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74564);






const sequenceOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)(_sequence_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenSequence */ .VZ);
const verdicts = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)((_tokens) => new WeakMap());
function select({ file, span }, tokens) {
    const offsets = (0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .offsetsOf */ .wM)(file, span);
    return { file, tokens, unit: span.unit, offsets, range: withoutComma(tokens, tokens.overlapping(offsets)) };
}
const withoutComma = (tokens, { start, end }) => ({
    start,
    end: tokens instanceof _syntax_code_js__WEBPACK_IMPORTED_MODULE_0__/* .Code */ .C && end - start > 1 && tokens.texts[end - 1] === ',' ? end - 1 : end,
});
const allOf = (tokens) => ({ start: 0, end: tokens.length });
function isSame(a, inA, b, inB) {
    if ((0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y)(inA) !== (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y)(inB))
        return false;
    const known = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(verdicts(a), b, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(known, `${inA.start} ${inA.end} ${inB.start}`, () => {
        return a.slice(inA.start, inA.end) === b.slice(inB.start, inB.end);
    });
}
function shifted(range, from, to) {
    return { start: range.start - from.start + to.start, end: range.end - from.start + to.start };
}
function edgesOf(code, { start, end }) {
    return `${code.isAt(start, 'startsStatement') || code.opensAt(start)} ${code.isAt(end - 1, 'endsStatement') || code.closesAt(end - 1)}`;
}
function hasSameEdges({ tokens: old, range }, tokens, copy) {
    return !(old instanceof _syntax_code_js__WEBPACK_IMPORTED_MODULE_0__/* .Code */ .C && tokens instanceof _syntax_code_js__WEBPACK_IMPORTED_MODULE_0__/* .Code */ .C) || edgesOf(old, range) === edgesOf(tokens, copy);
}
function runsLike(source, range, target, allowance) {
    const excerpt = partOf(source, range);
    const candidates = (0,_sequence_js__WEBPACK_IMPORTED_MODULE_2__/* .candidatesIn */ .U$)(sequenceOf(target), excerpt);
    return allowance.covers(candidates.count) ? [...(0,_sequence_js__WEBPACK_IMPORTED_MODULE_2__/* .copiesAmong */ .uW)(candidates, sequenceOf(target), excerpt, allowance)] : [];
}
const copiesOf = (selection, tokens, allowance) => runsLike(selection.tokens, selection.range, tokens, allowance).filter((copy) => hasSameEdges(selection, tokens, copy));
const partOf = (tokens, { start, end }) => ({ start, end, of: sequenceOf(tokens) });
function addsNothing(old, now, copy) {
    if (old.unit !== 'lines')
        return true;
    const onLines = withoutComma(now.tokens, now.tokens.overlapping((0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeLines */ .zo)(now.file, now.tokens.offsetsOf(copy))));
    const [leading, trailing] = [copy.start - onLines.start, onLines.end - copy.end];
    const [before, after] = (0,_choose_copy_js__WEBPACK_IMPORTED_MODULE_5__/* .matchingRuns */ .SI)(partOf(old.tokens, old.range), partOf(now.tokens, copy), Math.max(leading, trailing));
    return before >= leading && after >= trailing;
}
function findTokens(old, now, allowance, scope = { old: allOf(old.tokens), now: allOf(now.tokens) }) {
    if (isSame(old.tokens, scope.old, now.tokens, scope.now))
        return shifted(old.range, scope.old, scope.now);
    const copies = copiesOf(old, now.tokens, allowance).filter((copy) => (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .g)(scope.now, copy));
    if (copies.length === 0)
        return null;
    const twins = copiesOf(old, old.tokens, allowance).filter((twin) => (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .contains */ .g)(scope.old, twin));
    const candidates = { copies, hasTwins: twins.length > 1, rivals: () => twins };
    const copy = (0,_choose_copy_js__WEBPACK_IMPORTED_MODULE_5__/* .chooseCopy */ .Pf)(partOf(old.tokens, old.range), sequenceOf(now.tokens), candidates, allowance);
    return copy && copy !== 'several' && !allowance.spent && addsNothing(old, now, copy) ? copy : null;
}
function findSpan(old, now, allowance, scope) {
    const range = (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y)(old.range) > 0 ? findTokens(old, now, allowance, scope) : null;
    return range && (0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOver */ .TA)(now.file, offsetsLike(old, now, range), old.unit);
}
function offsetsLike(old, { tokens }, range) {
    const [was, is] = [old.tokens.offsetsOf(old.range), tokens.offsetsOf(range)];
    const isSameLength = (before, after) => (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y)(old.tokens.offsetsAt(before)) === (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y)(tokens.offsetsAt(after));
    return {
        start: is.start + (isSameLength(old.range.start, range.start) ? Math.max(0, old.offsets.start - was.start) : 0),
        end: is.end - (isSameLength(old.range.end - 1, range.end - 1) ? Math.max(0, was.end - old.offsets.end) : 0),
    };
}


/***/ }),

/***/ 96395:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: function() { return /* binding */ Code; },
  K: function() { return /* binding */ EDGE; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(61982);
// EXTERNAL MODULE: ./.compiled/collections/ranges.js
var ranges = __webpack_require__(70194);
// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __webpack_require__(92717);
// EXTERNAL MODULE: ./.compiled/syntax/names.js
var names = __webpack_require__(93294);
// EXTERNAL MODULE: ./.compiled/syntax/node.js
var syntax_node = __webpack_require__(89484);
;// CONCATENATED MODULE: ./.compiled/syntax/stored-tree.js


const MAX_TREES_KEPT = 8;
const NUMBERS_PER_NODE = 3;
const DEPTHS = 1024;
const kinds = [];
const kindIndexes = new Map();
function indexOfKind({ type, field, isNamed }) {
    const byField = (0,memo/* remember */.kY)(kindIndexes, type, () => new Map());
    return (0,memo/* remember */.kY)(byField, isNamed && field, () => kinds.push({ type, field, isNamed }) - 1);
}
const kept = new Map();
class StoredTree {
    source;
    numbers;
    spellings = new Map();
    constructor(root) {
        const numbers = [];
        const store = (node, depth) => {
            if (node.spelling !== undefined)
                this.spellings.set(numbers.length, node.spelling);
            numbers.push(indexOfKind(node) * DEPTHS + depth, node.start, node.end);
            for (const child of node.children)
                store(child, depth + 1);
        };
        store(root, 0);
        this.source = root.source;
        this.numbers = Uint32Array.from(numbers);
    }
    get root() {
        const root = kept.get(this) ?? this.build();
        kept.delete(this);
        kept.set(this, root);
        const [oldest] = kept.keys();
        if (oldest && kept.size > MAX_TREES_KEPT)
            kept.delete(oldest);
        return root;
    }
    build() {
        const { numbers, source } = this;
        const lastAtDepth = [];
        for (let at = 0; at < numbers.length; at += NUMBERS_PER_NODE) {
            const first = numbers[at];
            const { type, field, isNamed } = kinds[Math.floor(first / DEPTHS)];
            const node = {
                type,
                field,
                isNamed,
                start: numbers[at + 1],
                end: numbers[at + 2],
                parent: null,
                children: [],
                previous: null,
                next: null,
                source,
                spelling: this.spellings.get(at),
            };
            const depth = first % DEPTHS;
            if (depth > 0)
                (0,syntax_node/* adopt */.di)(lastAtDepth[depth - 1], node);
            lastAtDepth[depth] = node;
        }
        return lastAtDepth[0];
    }
}

// EXTERNAL MODULE: ./.compiled/syntax/tokens.js
var tokens = __webpack_require__(25302);
;// CONCATENATED MODULE: ./.compiled/syntax/code.js






const EDGE = { startsStatement: 1, endsStatement: 2, startsSimple: 4, endsSimple: 8 };
function innermost(all, tokens) {
    let found = all[(0,sorted/* firstIndex */.v)(all.length, (index) => all[index].start > tokens.start) - 1] ?? null;
    while (found && !(0,ranges/* contains */.g)(found, tokens))
        found = found.parent;
    return found;
}
class Code extends tokens/* Tokens */.DQ {
    language;
    definitions;
    words;
    tree;
    comments;
    opens;
    closes;
    edges;
    blocks;
    errors;
    byName;
    constructor(language, root, parts) {
        super(parts.texts, parts.starts, parts.ends);
        this.language = language;
        this.tree = new StoredTree(root);
        this.opens = parts.opens;
        this.closes = Uint16Array.from(parts.closes);
        this.edges = Uint8Array.from(parts.edges);
        this.definitions = parts.definitions;
        this.blocks = parts.blocks;
        this.errors = parts.errors;
        const comments = parts.comments.toSorted((a, b) => a.start - b.start);
        this.comments = comments;
        this.words = lazyWords(root.source, comments);
        this.byName = lazyIndex(parts.symbols);
    }
    get root() {
        return this.tree.root;
    }
    nodeAround(offsets) {
        let node = this.root;
        for (;;) {
            const { children } = node;
            const child = children[(0,sorted/* firstIndex */.v)(children.length, (at) => children[at].start > offsets.start) - 1];
            if (!child || !(0,ranges/* contains */.g)(child, offsets))
                return node;
            node = child;
        }
    }
    get hasErrors() {
        return this.errors.length > 0;
    }
    slice(start, end) {
        let text = this.texts[start] ?? '';
        for (let at = start + 1; at < end; at++)
            text += `\0${this.closes[at - 1]}${this.opens[at]}\0${this.texts[at]}`;
        return text;
    }
    opensAt(token) {
        return this.opens[token] ?? '';
    }
    closesAt(token) {
        return this.closes[token] ?? 0;
    }
    isAt(token, edge) {
        return ((this.edges[token] ?? 0) & EDGE[edge]) !== 0;
    }
    parses(offsets) {
        return !this.errors.some(({ start, end }) => start <= offsets.end && end >= offsets.start);
    }
    commentsIn({ start, end }) {
        const from = (offset) => (0,sorted/* firstIndex */.v)(this.comments.length, (at) => this.comments[at].start >= offset);
        return this.comments.slice(from(start), from(end));
    }
    isCommentOrString(offsets) {
        if ((0,ranges/* lengthOf */.Y)(this.within(offsets)) > 0)
            return false;
        const { comments } = this;
        const comment = comments[(0,sorted/* firstIndex */.v)(comments.length, (at) => comments[at].end > offsets.start)];
        const { start, end } = this.overlapping(offsets);
        return ((comment !== undefined && comment.start < offsets.end) || (end > start && /["'`]/.test(this.texts[start] ?? '')));
    }
    named(name) {
        return this.byName().get(name ?? '') ?? [];
    }
    definitionAround(tokens) {
        return innermost(this.definitions, tokens);
    }
    definitionOf(tokens) {
        const around = this.definitionAround(tokens);
        return around?.end === tokens.end && tokens.start <= around.undecoratedStart ? around : null;
    }
    blocksAround(tokens) {
        const blocks = [];
        for (let block = innermost(this.blocks, tokens); block; block = block.parent)
            blocks.push(block);
        return blocks;
    }
}
const lazyIndex = (symbols) => (0,memo/* once */.Oo)(() => {
    const byName = new Map();
    for (const one of symbols) {
        const own = [one.names, one.shortNames].map((names) => names.at(-1) ?? '');
        for (const name of new Set([...own, ...own.flatMap((name) => (0,names/* wordsIn */.Hn)(name).slice(-1))])) {
            (0,memo/* remember */.kY)(byName, name, () => []).push(one);
        }
    }
    return byName;
});
const lazyWords = (source, comments) => (0,memo/* once */.Oo)(() => (0,tokens/* wordsOf */.Z9)(source, comments));


/***/ })

};
;