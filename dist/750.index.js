"use strict";
exports.id = 750;
exports.ids = [750];
exports.modules = {

/***/ 15931:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  followBySyntax: function() { return /* binding */ followBySyntax; }
});

// EXTERNAL MODULE: ./.compiled/collections/ranges.js
var ranges = __webpack_require__(42532);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/citations/follow-path.js
var follow_path = __webpack_require__(72336);
// EXTERNAL MODULE: ./.compiled/citations/place.js
var citations_place = __webpack_require__(21476);
// EXTERNAL MODULE: ./.compiled/citations/text/code-file.js + 2 modules
var code_file = __webpack_require__(54544);
// EXTERNAL MODULE: ./.compiled/citations/text/definitions.js
var definitions = __webpack_require__(41237);
;// CONCATENATED MODULE: ./.compiled/citations/text/new-place.js


const CLOSING_LINES = /^(?:\n[ \t]*[),;]+(?=\n|$))*/;
function offsetsLike(old, { tokens }, range) {
    const [was, is] = [old.tokens.offsetsOf(old.range), tokens.offsetsOf(range)];
    const isSameLength = (before, after) => (0,ranges/* lengthOf */.Y)(old.tokens.offsetsAt(before)) === (0,ranges/* lengthOf */.Y)(tokens.offsetsAt(after));
    return {
        start: is.start + (isSameLength(old.range.start, range.start) ? Math.max(0, old.offsets.start - was.start) : 0),
        end: is.end - (isSameLength(old.range.end - 1, range.end - 1) ? Math.max(0, was.end - old.offsets.end) : 0),
    };
}
function offsetsOfCode(old, now, range, whole) {
    const offsets = offsetsLike(old, now, range);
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

// EXTERNAL MODULE: ./.compiled/citations/text/token-search.js
var token_search = __webpack_require__(33327);
;// CONCATENATED MODULE: ./.compiled/citations/text/surroundings.js



const MAX_LEAD_TOKENS = 50;
function blocksOf({ code, range }) {
    const blocks = code.blocksAround({ start: range.start, end: range.start + 1 });
    return blocks.filter((block) => !(block.isFunction && block.start >= range.start));
}
function withinFunction(blocks) {
    const count = blocks.findIndex((block) => block.isFunction);
    return count === -1 ? blocks : blocks.slice(0, count);
}
function functionAround({ code, range }) {
    const around = code.blocksAround(range).find((block) => block.isFunction && !(0,ranges/* contains */.g)(range, block));
    if (!around)
        return null;
    const definition = code.definitionAround(around);
    return definition?.end === around.end ? definition : around;
}
function ownerOf({ code, range }) {
    const definition = code.definitionAround(range);
    const isAnonymous = (block) => block.isFunction && !(0,ranges/* contains */.g)(range, block) && !(definition && block.end >= definition.end);
    const leadOf = (block) => {
        let start = block.start;
        while (start > Math.max(0, block.start - MAX_LEAD_TOKENS) && !code.isAt(start, 'startsStatement'))
            start--;
        return code.texts.slice(start, block.start).join(' ');
    };
    return [definition && (0,definitions/* nameOf */.Vb)(definition), ...code.blocksAround(range).filter(isAnonymous).map(leadOf)].join('\n');
}
function isBesideChange(old, now) {
    const [before, after] = [functionAround(old), functionAround(now)];
    return before !== null && (after === null || !(0,token_search/* isSame */.Ft)(old.code, before, now.code, after));
}
function describe(block) {
    if (block.isFunction)
        return 'another function';
    const keyword = block.part === 'alternative' ? 'else' : block.type.replace(/^preproc_/, '#').split('_')[0];
    return /^(?:block|statement|compound)$/.test(keyword ?? '') ? 'another block' : `a block (${keyword})`;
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
        return `is now inside ${describe(entered)}${left && is.length === was.length ? ` instead of ${describe(left)}` : ''}`;
    }
    if (left)
        return `is no longer inside ${left.isFunction ? 'its function' : describe(left)}`;
    return isExtended(old, now) ? 'is now part of a longer statement' : null;
}
function isInSameFunction(old, now) {
    const [before, after] = [functionAround(old), functionAround(now)];
    if (before === null || after === null)
        return false;
    const ownName = (code, range) => code.definitionOf(range)?.names.at(-1);
    const name = ownName(old.code, before);
    return (0,token_search/* isSame */.Ft)(old.code, before, now.code, after) || (name !== undefined && name === ownName(now.code, after));
}
function isExtended(old, now) {
    return ((old.code.isAt(old.range.start, 'startsSimple') && !now.code.isAt(now.range.start, 'startsStatement')) ||
        (old.code.isAt(old.range.end - 1, 'endsSimple') && !now.code.isAt(now.range.end - 1, 'endsStatement')));
}

;// CONCATENATED MODULE: ./.compiled/citations/text/judge.js







const LOST = { state: 'lost' };
const OPTIONAL_PUNCTUATION = /^[,;()|]$/;
function judgeLines(old, { file }, { exact, allowance }) {
    const span = exact ?? findSpan((0,token_search/* select */.Lt)(old, (0,code_file/* lineTokensOf */.sL)(old.file)), { file, tokens: (0,code_file/* lineTokensOf */.sL)(file) }, allowance);
    return span ? { state: 'found', span } : LOST;
}
function findSpan(old, now, allowance) {
    const range = (0,ranges/* lengthOf */.Y)(old.range) > 0 ? (0,token_search/* findTokens */.GY)(old, now, allowance) : null;
    return range && (0,code_file/* spanOver */.TA)(now.file, offsetsLike(old, now, range), old.unit);
}
function judgeComment(old, now, clues) {
    const words = (0,token_search/* select */.Lt)(old, old.code.words());
    if ((0,ranges/* lengthOf */.Y)(words.range) === 0)
        return judgeLines(old, now, clues);
    const span = clues.exact ?? findSpan(words, { file: now.file, tokens: now.code.words() }, clues.allowance);
    if (span === null)
        return LOST;
    const { range } = (0,token_search/* select */.Lt)({ ...now, span }, now.code);
    if (clues.exact && (0,ranges/* lengthOf */.Y)(range) > 0) {
        return { state: 'changed', span, what: 'is no longer inside a comment', isSuccessor: true };
    }
    const between = (code, { start, end }) => ({ code, range: { start: start - 1, end: end + 1 } });
    const besideChange = isBesideChange(between(old.code, (0,token_search/* select */.Lt)(old, old.code).range), between(now.code, range));
    return { state: 'found', span, ...(besideChange && { besideChange }) };
}
function judgeCode(excerpt, version, clues) {
    const old = (0,token_search/* select */.Lt)(excerpt, excerpt.code);
    if ((0,ranges/* lengthOf */.Y)(old.range) === 0)
        return judgeComment(excerpt, version, clues);
    const { exact, counterpart, allowance } = clues;
    const now = { file: version.file, tokens: version.code };
    const atExact = exact && (0,token_search/* select */.Lt)({ ...version, span: exact }, now.tokens);
    const exactRange = atExact && hasSameCode(old, atExact) ? atExact.range : null;
    const whole = old.unit === 'lines' ? old.tokens.definitionOf(old.range) : null;
    const range = whole && counterpart
        ? (0,token_search/* shifted */.wI)(old.range, whole, counterpart)
        : locate(old, now, exactRange, counterpart, allowance);
    if (range === null) {
        const isHidden = exact && !exactRange && now.tokens.isCommentOrString((0,code_file/* offsetsOf */.wM)(now.file, exact));
        return isHidden
            ? { state: 'changed', span: exact, what: 'is now inside a comment or a string', isSuccessor: false }
            : LOST;
    }
    const wholeNow = whole && (counterpart ?? definitionFrom(now.tokens, range));
    if (whole && wholeNow && !(0,token_search/* isSame */.Ft)(old.tokens, whole, now.tokens, wholeNow)) {
        const what = describeEdit(old.tokens, whole, now.tokens, wholeNow);
        return { state: 'changed', span: (0,code_file/* spanOver */.TA)(now.file, wholeNow.offsets, 'lines'), what, isSuccessor: true };
    }
    const isExact = exact !== null && exactRange?.start === range.start;
    if (!isExact && !(0,token_search/* addsNothing */.U)(old, now, range))
        return LOST;
    const span = isExact ? exact : (0,code_file/* spanOver */.TA)(now.file, offsetsOfCode(old, now, range, wholeNow), old.unit);
    const before = { code: old.tokens, range: wholeNow ? whole : old.range };
    const after = { code: now.tokens, range: wholeNow ?? range };
    const what = changeOfNesting(before, after);
    if (what !== null)
        return { state: 'changed', span, what, isSuccessor: true };
    return { state: 'found', span, ...(isBesideChange(before, after) && { besideChange: true }) };
}
function definitionFrom(code, range) {
    const around = code.definitionAround(range);
    return around && around.undecoratedStart >= range.start ? around : null;
}
function describeEdit(old, before, now, after) {
    if (!(0,definitions/* isRenamed */.xe)(before, after))
        return 'was edited';
    return `was ${(0,definitions/* isOnlyRenamed */.XG)(old, before, now, after) ? 'only' : 'edited and'} renamed to ${(0,phrases/* quote */.hD)((0,definitions/* nameOf */.Vb)(after))}`;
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
function locate(old, now, exact, counterpart, allowance) {
    const home = old.tokens.definitionAround(old.range);
    const scope = home && counterpart ? { old: home, now: counterpart } : { old: (0,token_search/* allOf */.bn)(old.tokens), now: (0,token_search/* allOf */.bn)(now.tokens) };
    if ((0,token_search/* isSame */.Ft)(old.tokens, scope.old, now.tokens, scope.now))
        return (0,token_search/* shifted */.wI)(old.range, scope.old, scope.now);
    const owner = ownerOf({ code: old.tokens, range: old.range });
    const ifOwn = (range) => {
        const ownerNow = range && ownerOf({ code: now.tokens, range });
        if (range === null || ownerNow === owner)
            return range;
        const twins = (0,token_search/* copiesOf */.lS)(old, old.tokens, allowance).filter((twin) => twin.start !== old.range.start);
        if (twins.length === 0)
            return allowance.spent ? null : range;
        const hasLeftHome = home !== null && !(counterpart && (0,ranges/* contains */.g)(counterpart, range));
        return hasLeftHome || twins.some((twin) => ownerOf({ code: old.tokens, range: twin }) === ownerNow) ? null : range;
    };
    const isExactInScope = exact !== null && (0,ranges/* contains */.g)(scope.now, exact);
    return (ifOwn(isExactInScope ? exact : null) ??
        ifOwn((0,token_search/* findTokens */.GY)(old, now, allowance, scope)) ??
        (counterpart && (ifOwn(isExactInScope ? null : exact) ?? ifOwn((0,token_search/* findTokens */.GY)(old, now, allowance)))));
}

// EXTERNAL MODULE: ./.compiled/citations/text/other-files.js
var other_files = __webpack_require__(14587);
// EXTERNAL MODULE: ./.compiled/citations/text/similarity.js
var similarity = __webpack_require__(21176);
;// CONCATENATED MODULE: ./.compiled/citations/text/successor.js



const MAX_GROWTH = { times: 4, plus: 8 };
const MAX_LINES_COMPARED = 500;
const RIVAL_LINES = 50;
const NEARLY_SAME = 0.9;
function evidentSuccessor(excerpt, version, replacement, definition) {
    const { unit } = excerpt.span;
    const cited = (0,code_file/* wholeLines */.zo)(excerpt.file, (0,code_file/* offsetsOf */.wM)(excerpt.file, excerpt.span));
    const isCode = version.code !== null && hasCode(excerpt, cited);
    const [old, now] = [named(excerpt, isCode), named(version, isCode)];
    const replaced = (0,code_file/* offsetsOf */.wM)(now.file, replacement.span);
    const offsets = unit === 'lines' ? narrowed(old, cited, now, clipped(replaced, definition), replacement.isShared) : replaced;
    if (offsets === null)
        return null;
    const lines = (0,code_file/* wholeLines */.zo)(now.file, offsets);
    if (old.code && now.code && hasCode(now, lines) !== isCode)
        return null;
    const [names, found] = [old.namesAt(cited), now.namesAt(lines)];
    const shared = (0,similarity/* countShared */.TP)(names, found);
    const isAlike = shared > 0 && shared * 2 >= names.length && found.length <= names.length * MAX_GROWTH.times + MAX_GROWTH.plus;
    const isInDefinition = isCode && definition !== null && (0,ranges/* contains */.g)((0,code_file/* wholeLines */.zo)(now.file, definition), lines);
    const isEvident = isAlike || (isInDefinition && (!replacement.isShared || shared * 3 >= names.length));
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
function narrowed(old, cited, now, replaced, isShared) {
    const closest = isShared ? closestLines(now, replaced, old.namesAt(cited)) : (0,code_file/* wholeLines */.zo)(now.file, replaced);
    if (closest === null || belongsToRival(old, cited, now.namesAt(closest), isShared ? 0 : NEARLY_SAME))
        return null;
    if (!old.code || !now.code || !hasCode(old, cited) || !hasCode(now, closest))
        return closest;
    const tokens = now.code.overlapping(closest);
    const code = isShared ? wholeStatements(old.code, old.code.overlapping(cited), now.code, tokens) : tokens;
    return (0,code_file/* wholeLines */.zo)(now.file, now.code.offsetsOf(code));
}
const likeness = (shared, a, b) => (2 * shared) / (a + b);
function belongsToRival(old, cited, found, atLeast) {
    const { start, end } = (0,code_file/* spanOver */.TA)(old.file, cited, 'lines');
    const names = old.namesAt(cited);
    const own = Math.max(atLeast, likeness((0,similarity/* countShared */.TP)(names, found), names.length, found.length));
    const sides = [
        { start: Math.max(1, start - RIVAL_LINES), end: start - 1 },
        { start: end + 1, end: Math.min(old.file.lineCount, end + RIVAL_LINES) },
    ].filter((side) => side.start <= side.end);
    return sides.some((side) => (closestLines(old, (0,code_file/* offsetsOf */.wM)(old.file, { unit: 'lines', ...side }), found)?.score ?? 0) > own);
}
function closestLines({ file, namesAt }, offsets, names) {
    const { start, end } = (0,code_file/* spanOver */.TA)(file, offsets, 'lines');
    if (end - start >= MAX_LINES_COMPARED)
        return null;
    const lines = Array.from({ length: end - start + 1 }, (_, index) => {
        const range = (0,code_file/* offsetsOf */.wM)(file, { unit: 'lines', start: start + index, end: start + index });
        return { range, names: namesAt(range) };
    }).filter((line) => line.names.length > 0);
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
    const home = by_syntax_hasCode(old)
        ? (old.code?.definitionAround(old.code.overlapping((0,code_file/* offsetsOf */.wM)(old.file, span))) ?? null)
        : null;
    const counterpart = home && old.code && now?.code ? (0,definitions/* counterpartOf */.rY)(home, old.code, now.code) : null;
    const here = now ? fateIn(old, now, { exact: inFile, counterpart, budget }) : { fate: follow_path/* FILE_GONE */.tb, isLost: true };
    if (here.fate.state !== 'stale')
        return here.fate;
    const move = { from, to, pathNow: inFile?.path ?? null, budget };
    const hasLeft = home && (counterpart === null || (0,definitions/* isRenamed */.xe)(home, counterpart));
    const there = (hasLeft && (await withDefinition(old, home, move))) || (here.isLost && (await alone(old, move)));
    if (there !== 'not-searched')
        return there || here.fate;
    return { ...here.fate, caveat: [here.fate.caveat, other_files/* NOT_SEARCHED */.iZ].filter(Boolean).join(' ') };
}
const by_syntax_hasCode = ({ code, file, span }) => !!code && (0,ranges/* lengthOf */.Y)(code.overlapping((0,code_file/* offsetsOf */.wM)(file, span))) > 0;
async function withDefinition(old, definition, move) {
    const moved = (0,code_file/* isParsed */.Ep)(old) ? await (0,other_files/* findDefinitionElsewhere */.b3)(old, definition, move) : null;
    if (moved === null || moved === 'not-searched')
        return moved;
    return fateIn(old, moved.now, { exact: null, counterpart: moved.counterpart, budget: move.budget }).fate;
}
async function alone(old, move) {
    const now = await (0,other_files/* findExcerptElsewhere */.VS)(old, move);
    if (now === null || now === 'not-searched')
        return now;
    const { fate, isLost } = fateIn(old, now, { exact: null, counterpart: null, budget: move.budget });
    return isLost ? null : fate;
}
function fateIn(old, now, known) {
    const { exact, counterpart } = known;
    const { path, file } = now;
    const { judgement, doubt } = judge(old, now, known);
    const caveat = doubt && { caveat: `The file ${(0,phrases/* quote */.hD)(path)} ${doubt}.` };
    const citedAt = (span) => ({ path, ...file.linesOf(span) });
    const stale = (what, span, isSuccessor) => {
        return {
            state: 'stale',
            what,
            cited: citedAt(span),
            ...(isSuccessor && { successor: (0,citations_place/* placeAt */.BW)(path, span) }),
            ...caveat,
        };
    };
    if (judgement.state === 'found') {
        const { span, besideChange } = judgement;
        const isInPlace = path === old.path && span.start === old.span.start;
        const state = file.excerpt(span) !== old.file.excerpt(old.span) ? 'reformatted' : isInPlace ? 'holds' : 'moved';
        const place = { now: (0,citations_place/* placeAt */.BW)(path, span), cited: citedAt(span) };
        return { fate: { state, ...place, ...(besideChange && { besideChange }), ...caveat }, isLost: false };
    }
    if (judgement.state === 'changed')
        return { fate: stale(judgement.what, judgement.span, judgement.isSuccessor), isLost: false };
    if (exact?.state === 'ambiguous')
        return { fate: { ...exact, path }, isLost: false };
    const replacement = replacementOf(old, now, known);
    const successor = replacement && evidentSuccessor(old, now, replacement, counterpart?.offsets ?? null);
    if (successor)
        return { fate: stale('was edited', successor.span, true), isLost: !successor.isAlike };
    const near = exact?.state === 'lost' ? exact.lines : (replacement?.span ?? exact?.span ?? old.span);
    return { fate: stale(describeLoss(old, now, replacement), near, false), isLost: true };
}
function judge(old, now, { exact, counterpart, budget }) {
    const found = exact?.state === 'found' ? exact.span : null;
    const allowance = budget.allowance(now.file, old.file.text.length + now.file.text.length);
    const clues = { exact: found, counterpart, allowance };
    const byLines = (why) => ({
        judgement: judgeLines(old, now, clues),
        doubt: why && `${why}, so it was compared by lines alone`,
    });
    if (!(0,code_file/* isParsed */.Ep)(old) || !(0,code_file/* isParsed */.Ep)(now))
        return byLines(now.unparsed ?? old.unparsed);
    const parsesAt = ({ code, file }, span) => !span || code.parses((0,code_file/* offsetsOf */.wM)(file, span));
    if (!parsesAt(old, old.span) || !parsesAt(now, found))
        return byLines('does not parse there');
    const judgement = judgeCode(old, now, clues);
    if (judgement.state === 'changed')
        return { judgement };
    const replaced = exact?.state === 'lost' ? exact.replacement?.span : null;
    if (!parsesAt(now, judgement.state === 'lost' ? replaced : judgement.span))
        return byLines('does not parse there');
    const isNewlyBroken = judgement.state === 'found' && now.code.hasErrors && !old.code.hasErrors;
    return {
        judgement,
        doubt: isNewlyBroken ? 'no longer parses, so a new block around the cited lines may not be seen' : undefined,
    };
}
function replacementOf(old, now, { exact, counterpart }) {
    const definition = old.span.unit === 'lines' && counterpart ? (0,code_file/* spanOver */.TA)(now.file, counterpart.offsets, 'lines') : null;
    const isNear = (lines) => !definition || (lines.end >= definition.start && lines.start <= definition.end + 1);
    if (exact?.state === 'lost' && isNear(exact.lines))
        return exact.replacement;
    return definition && { span: definition, isShared: true };
}
function describeLoss(old, now, replacement) {
    if (replacement === null)
        return 'was deleted';
    const [firstLine = ''] = (old.file.excerpt(old.span) ?? '').trim().split('\n', 1);
    const isComment = now.code !== null && by_syntax_hasCode(old) && !by_syntax_hasCode({ ...now, span: replacement.span });
    return isComment && now.file.excerpt(replacement.span)?.includes(firstLine)
        ? 'is now inside a comment'
        : 'was edited or deleted';
}


/***/ }),

/***/ 54544:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: function() { return /* binding */ isParsed; },
  sL: function() { return /* binding */ lineTokensOf; },
  wM: function() { return /* binding */ offsetsOf; },
  BR: function() { return /* binding */ parseCodeFile; },
  S$: function() { return /* binding */ readCodeFile; },
  TA: function() { return /* binding */ spanOver; },
  zo: function() { return /* binding */ wholeLines; }
});

// EXTERNAL MODULE: ./.compiled/collections/memo.js
var memo = __webpack_require__(56916);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(5247);
// EXTERNAL MODULE: ./.compiled/collections/sorted.js
var sorted = __webpack_require__(81651);
// EXTERNAL MODULE: ./.compiled/syntax/code.js
var code = __webpack_require__(84055);
// EXTERNAL MODULE: ./.compiled/syntax/language.js
var language = __webpack_require__(8780);
// EXTERNAL MODULE: ./.compiled/syntax/names.js
var syntax_names = __webpack_require__(78312);
// EXTERNAL MODULE: ./.compiled/syntax/node.js
var syntax_node = __webpack_require__(41738);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(32682);
// EXTERNAL MODULE: ./.compiled/syntax/grammar-folder.js
var grammar_folder = __webpack_require__(16830);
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
async function parse(source, language, use) {
    if (source.length > MAX_CHARACTERS)
        return { unparsed: `is over the parser's limit of ${(0,phrases/* counted */.hS)(MAX_CHARACTERS, 'character')}` };
    const asked = parsers;
    const parser = await asked(language);
    if (asked !== parsers)
        return parse(source, language, use);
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
    if (tree.rootNode.descendantCount > MAX_NODES) {
        tree.delete();
        return { unparsed: `is over the parser's limit of ${(0,phrases/* counted */.hS)(MAX_NODES, 'node')}` };
    }
    const cursor = tree.walk();
    const copied = copy(cursor, { source, language, hasErrors: tree.rootNode.hasError, types: tree.language.types });
    const isErrorHidden = tree.rootNode.hasError && 'errors' in copied && copied.errors.length === 0;
    if (isErrorHidden)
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
                return node;
            }
            node.spelling = text;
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
const HOLDERS = new Set(['module', 'exports', 'this']);
function parseCode(source, language) {
    return parse(source, language, (tree) => {
        const flattener = new Flattener(tree, language);
        flattener.visit(tree.root, { names: [], definition: null, block: null, isInFunction: false });
        return new code/* Code */.C(source, flattener.finish());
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
        this.parts = { ...tokens, definitions: [], blocks: [], comments: [...comments], errors };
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
        if (isDocstring || language.isOptional(node))
            this.position = node.end;
        else if (node.spelling !== undefined)
            this.add(node.spelling, node);
        else if (language.strings(node))
            this.addString(node, outer);
        else if (node.children.length > 0)
            this.visitParent(node, outer);
        else if (node.parent !== null && !language.bodies(node))
            this.addLeaf(node);
        if (node.isNamed && this.count > start && language.bodies(node.parent))
            this.markStatement(node, start);
    }
    visitParent(node, outer) {
        const { language } = this;
        const start = this.count;
        let inner = this.enterDefinition(node, outer);
        const { definition } = inner;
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
        if (definition && definition !== outer.definition)
            this.endDefinition(definition, node);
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
        const { language } = this;
        const declared = language.declared(node);
        const isLocal = declared?.kind === 'variable' || declared?.kind === 'prototype';
        if (!declared || (isLocal && outer.isInFunction))
            return outer;
        const own = [declared.owner, declared.name].flatMap((name) => (name ? (0,syntax_names/* segmentsOf */.O)((0,syntax_node/* textOf */.b6)(name)) : []));
        while (own.length > 1 && HOLDERS.has(own[0] ?? ''))
            own.shift();
        if (own.length === 0)
            return outer;
        const names = [...outer.names.filter((name) => !HOLDERS.has(name)), ...own];
        if (declared.kind === 'scope')
            return { ...outer, names };
        let first = this.withWrappers(node);
        const undecorated = this.undecoratedOffset(first);
        while (first.previous && language.attributes?.(first.previous))
            first = first.previous;
        const definition = {
            names,
            parent: outer.definition,
            start: (0,sorted/* firstIndex */.v)(this.count, (index) => (this.parts.starts[index] ?? 0) >= first.start),
            end: this.count,
            undecoratedStart: undecorated,
            offsets: { start: first.start, end: node.end },
            isPrototype: declared.kind === 'prototype',
        };
        this.parts.definitions.push(definition);
        return { ...outer, names, definition };
    }
    withWrappers(node) {
        const { parent } = node;
        const isAlone = node.next?.type !== ',' && node.previous?.type !== ',' && parent?.children.at(-1)?.type !== ')';
        return parent && isAlone && this.language.wrappers?.(parent) ? this.withWrappers(parent) : node;
    }
    undecoratedOffset(node) {
        for (const child of node.children) {
            if (this.language.attributes?.(child))
                continue;
            const offset = this.undecoratedOffset(child);
            if (offset < child.end)
                return offset;
        }
        return node.children.length === 0 ? node.start : node.end;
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
    addString(node, context) {
        const quoted = this.language.quoted?.(node);
        const interpolations = node.children.filter((child) => this.language.interpolations?.(child));
        const start = this.count;
        if (interpolations.length > 0)
            this.opening.push(node.type);
        let from = node.start;
        for (const next of [...interpolations, null]) {
            const to = next?.start ?? node.end;
            const opening = from === node.start ? (quoted?.opening ?? 0) : 0;
            const text = this.source.slice(from + opening, to - (next ? 0 : (quoted?.closing ?? 0)));
            const unescaped = quoted?.escapesQuotes ? (0,language/* unescapeQuotes */.E9)(text) : text;
            if (to > from)
                this.add(quoted ? `${quoted.prefix}"${unescaped}` : `'${text}`, { start: from, end: to });
            if (next)
                this.visit(next, context);
            from = next?.end ?? to;
        }
        if (interpolations.length > 0)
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
                this.add(word, { start: base + at, end: base + at + word.length });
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

// EXTERNAL MODULE: ./.compiled/syntax/languages/index.js + 10 modules
var languages = __webpack_require__(8628);
// EXTERNAL MODULE: ./.compiled/syntax/tokens.js
var tokens = __webpack_require__(26180);
// EXTERNAL MODULE: ./.compiled/citations/cited-file.js
var cited_file = __webpack_require__(7757);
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
function offsetsOf(file, { unit, start, end }) {
    return unit === 'lines'
        ? { start: file.offsetOfLine(start - 1), end: file.offsetOfLine(end) - 1 }
        : { start: file.offsetOfCharacter(start), end: file.offsetOfCharacter(end) };
}
function spanOver(file, offsets, unit) {
    const [start, end] = [file.characterAtOffset(offsets.start), file.characterAtOffset(offsets.end)];
    if (unit === 'characters')
        return { unit, start, end };
    const lines = file.linesOf({ unit: 'characters', start, end });
    return { unit, start: lines.start_line, end: lines.end_line };
}
const wholeLines = (file, offsets) => offsetsOf(file, spanOver(file, offsets, 'lines'));


/***/ }),

/***/ 41237:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V8: function() { return /* binding */ addedSince; },
/* harmony export */   Vb: function() { return /* binding */ nameOf; },
/* harmony export */   XG: function() { return /* binding */ isOnlyRenamed; },
/* harmony export */   rY: function() { return /* binding */ counterpartOf; },
/* harmony export */   xe: function() { return /* binding */ isRenamed; }
/* harmony export */ });
/* harmony import */ var _collections_groups_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62634);
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56916);
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42532);
/* harmony import */ var _relocate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77516);
/* harmony import */ var _similarity_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21176);





const MAX_COMPARED = 200;
const nameOf = (definition) => definition.names.join('.');
const codeOf = (code, { start, end }) => code.slice(start, end);
const byQualifiedName = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)((code) => (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(code.definitions, nameOf));
const comparisons = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .rememberedWeakly */ .cv)((_old) => new WeakMap());
function counterpartOf(definition, old, now) {
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(comparisons(old), now, () => new Comparison(old, now)).counterpartOf(definition);
}
const isRenamed = (old, now) => old.names.at(-1) !== now.names.at(-1);
function isOnlyRenamed(old, before, now, after) {
    if ((0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y)(before) !== (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_4__/* .lengthOf */ .Y)(after))
        return false;
    const [was, is] = [codeOf(old, before).split('\0'), codeOf(now, after).split('\0')];
    return was.every((part, at) => part === is[at] || (part === before.names.at(-1) && is[at] === after.names.at(-1)));
}
function addedSince(old, now, among = now.definitions) {
    return among.filter((definition) => !old || !byQualifiedName(old).has(nameOf(definition)));
}
function grouped(definitions) {
    const lookUpBy = (keyOf) => {
        const groups = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(definitions, keyOf);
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
    pairsByName = new Map();
    moved = new Map();
    unmatched = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => ({
        removed: grouped(addedSince(this.now, this.old)),
        added: grouped(addedSince(this.old, this.now)),
    }));
    constructor(old, now) {
        this.old = old;
        this.now = now;
    }
    counterpartOf(definition) {
        const name = nameOf(definition);
        const namesakes = byQualifiedName(this.now).get(name);
        if (!namesakes)
            return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.moved, definition, () => this.underAnotherName(definition));
        const pairs = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.pairsByName, name, () => this.pair(byQualifiedName(this.old).get(name) ?? [], namesakes));
        return pairs.get(definition) ?? null;
    }
    pair(olds, nows) {
        const pairs = new Map();
        let [oldsLeft, nowsLeft] = [olds, nows];
        if (olds.length + nows.length > 2) {
            const oldsByCode = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(olds, (one) => codeOf(this.old, one));
            const nowsByCode = (0,_collections_groups_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$)(nows, (one) => codeOf(this.now, one));
            for (const [code, equals] of oldsByCode) {
                const others = nowsByCode.get(code);
                if (others?.length !== equals.length)
                    continue;
                for (const [index, one] of equals.entries())
                    pairs.set(one, others[index]);
            }
            oldsLeft = [...oldsByCode].flatMap(([code, all]) => (nowsByCode.has(code) ? [] : all));
            nowsLeft = [...nowsByCode].flatMap(([code, all]) => (oldsByCode.has(code) ? [] : all));
        }
        const isOneEach = oldsLeft.length === 1 && nowsLeft.length === 1;
        for (const one of oldsLeft.length * nowsLeft.length > MAX_COMPARED ? [] : oldsLeft) {
            const other = isOneEach ? nowsLeft[0] : this.mostAlike(one, oldsLeft, nowsLeft);
            if (other)
                pairs.set(one, other);
        }
        return pairs;
    }
    underAnotherName(definition) {
        const { removed, added } = this.unmatched();
        const [olds, nows] = [removed.siblingsOf(definition), added.siblingsOf(definition)];
        return (this.mostAlike(definition, removed.namesakesOf(definition), added.namesakesOf(definition)) ??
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
        const own = (0,_similarity_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(this.old, definition);
        const best = (0,_relocate_js__WEBPACK_IMPORTED_MODULE_1__/* .soleBest */ .o)(nows, (other) => (0,_similarity_js__WEBPACK_IMPORTED_MODULE_2__/* .similarity */ .k8)(own, (0,_similarity_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(this.now, other)));
        if (best === null || best.score <= 0.5)
            return null;
        const theirs = (0,_similarity_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(this.now, best.range);
        return (0,_relocate_js__WEBPACK_IMPORTED_MODULE_1__/* .soleBest */ .o)(olds, (rival) => (0,_similarity_js__WEBPACK_IMPORTED_MODULE_2__/* .similarity */ .k8)((0,_similarity_js__WEBPACK_IMPORTED_MODULE_2__/* .namesIn */ .wX)(this.old, rival), theirs))?.range === definition
            ? best.range
            : null;
    }
}


/***/ }),

/***/ 25453:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findDefinition: function() { return /* binding */ findDefinition; },
/* harmony export */   followDefinition: function() { return /* binding */ followDefinition; }
/* harmony export */ });
/* harmony import */ var _syntax_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78312);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32682);
/* harmony import */ var _code_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54544);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41237);
/* harmony import */ var _occurrences_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87073);
/* harmony import */ var _other_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14587);






const MAX_NAMESAKES_LISTED = 3;
function definitionsNamed(code, symbol) {
    const segments = (0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_5__/* .segmentsOf */ .O)(symbol);
    return (0,_syntax_names_js__WEBPACK_IMPORTED_MODULE_5__/* .bestNamed */ .e)(code.named(segments.at(-1)), segments);
}
function linesOf({ path, file }, definition) {
    const { start, end } = (0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .spanOver */ .TA)(file, definition.offsets, 'lines');
    return { path, start_line: start, end_line: end };
}
async function findDefinition(tree, path, symbol) {
    const version = await (0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCodeFile */ .S$)(tree, path);
    const inFile = `is in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)}`;
    if (version === null)
        return { unresolved: `${inFile}, which cannot be read as text` };
    if (!(0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isParsed */ .Ep)(version)) {
        return {
            unresolved: `${inFile}, ${version.unparsed ? `which ${version.unparsed}` : 'whose language is not parsed'}`,
        };
    }
    const found = definitionsNamed(version.code, symbol);
    const [only] = found;
    if (only === undefined) {
        return {
            unresolved: `names no definition in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)}${version.code.hasErrors ? ', part of which does not parse' : ''}`,
        };
    }
    if (found.length === 1)
        return { kind: 'code', ...linesOf(version, only) };
    const listed = found
        .slice(0, MAX_NAMESAKES_LISTED)
        .map((one) => `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(one))} at line ${linesOf(version, one).start_line}`);
    const more = found.length > listed.length ? ', …' : '';
    return { unresolved: `names ${found.length} definitions in ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)(path)} (${listed.join(', ')}${more})` };
}
async function followDefinition({ from, path, name }, { to, pathNow }, { budget }) {
    const [old, now] = await Promise.all([(0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCodeFile */ .S$)(from, path), pathNow === null ? null : (0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readCodeFile */ .S$)(to, pathNow)]);
    if (old?.unparsed && pathNow !== null)
        return { state: 'not-searched', path, reason: `it ${old.unparsed}` };
    if (old === null || !(0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .isParsed */ .Ep)(old))
        return { state: 'holds' };
    const [definition] = definitionsNamed(old.code, name);
    if (definition === undefined || (now?.code && definitionsNamed(now.code, name).length > 0))
        return { state: 'holds' };
    const counterpart = now?.code ? (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .counterpartOf */ .rY)(definition, old.code, now.code) : null;
    if (counterpart && !(0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .isRenamed */ .xe)(definition, counterpart))
        return { state: 'holds' };
    if (now && (now.code?.hasErrors ?? true) && (0,_occurrences_js__WEBPACK_IMPORTED_MODULE_3__/* .includesName */ .VH)(now.file, definition.names.at(-1) ?? '')) {
        return { state: 'not-searched', path: now.path, reason: `it ${now.unparsed ?? 'does not parse'}` };
    }
    const moved = await (0,_other_files_js__WEBPACK_IMPORTED_MODULE_4__/* .findDefinitionElsewhere */ .b3)(old, definition, { from, to, pathNow, budget });
    if (moved !== null && moved !== 'not-searched')
        return { state: 'moved', path: moved.now.path };
    const caveat = moved === 'not-searched' && { caveat: _other_files_js__WEBPACK_IMPORTED_MODULE_4__/* .NOT_SEARCHED */ .iZ };
    if (!counterpart || !now?.code) {
        const line = now && Math.max(1, Math.min(linesOf(old, definition).start_line, now.file.lineCount));
        const cited = now && line ? { path: now.path, start_line: line, end_line: line } : null;
        return { state: 'stale', what: now ? 'is gone' : 'is gone with its file', cited, ...caveat };
    }
    const how = (0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .isOnlyRenamed */ .XG)(old.code, definition, now.code, counterpart) ? 'only renamed' : 'edited and renamed';
    return {
        state: 'stale',
        what: `was ${how} to ${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .hD)((0,_definitions_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(counterpart))}`,
        cited: linesOf(now, counterpart),
        ...caveat,
    };
}


/***/ }),

/***/ 14587:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VS: function() { return /* binding */ findExcerptElsewhere; },
/* harmony export */   b3: function() { return /* binding */ findDefinitionElsewhere; },
/* harmony export */   iZ: function() { return /* binding */ NOT_SEARCHED; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56916);
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42532);
/* harmony import */ var _syntax_languages_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8628);
/* harmony import */ var _cited_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7757);
/* harmony import */ var _code_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54544);
/* harmony import */ var _definitions_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41237);
/* harmony import */ var _similarity_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(21176);
/* harmony import */ var _token_search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33327);








const MAX_CHANGED = { files: 1000, characters: 20_000_000 };
const MAX_PARSED = 4_000_000;
const FILES_PER_READ = 200;
const MIN_TOKENS = 20;
const MAX_WORDS_SOUGHT = 8;
const NOT_SEARCHED = 'Other files were not searched, since too much code of its language changed.';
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
    const files = await filesWith([name], old.path, move);
    if (files === null)
        return 'not-searched';
    const candidates = files.flatMap(({ before, after }) => {
        if (!(0,_code_file_js__WEBPACK_IMPORTED_MODULE_2__/* .isParsed */ .Ep)(after) || before?.unparsed)
            return [];
        const hadCopy = before?.code?.named(name).some((one) => (0,_token_search_js__WEBPACK_IMPORTED_MODULE_5__/* .isSame */ .Ft)(old.code, definition, before.code, one));
        const added = hadCopy ? [] : (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .addedSince */ .V8)(before?.code ?? null, after.code, after.code.named(name));
        return added.map((counterpart) => ({ now: after, counterpart }));
    });
    const names = (0,_similarity_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(old.code, definition);
    const alike = candidates.filter(({ now, counterpart }) => (0,_similarity_js__WEBPACK_IMPORTED_MODULE_4__/* .isMostlySame */ .h5)(names, (0,_similarity_js__WEBPACK_IMPORTED_MODULE_4__/* .namesIn */ .wX)(now.code, counterpart)));
    const same = alike.filter(({ now, counterpart }) => (0,_token_search_js__WEBPACK_IMPORTED_MODULE_5__/* .isSame */ .Ft)(old.code, definition, now.code, counterpart));
    const best = same.length > 0 ? same : alike;
    const inSameClass = best.filter(({ counterpart }) => (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(counterpart) === (0,_definitions_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(definition));
    const [only, other] = inSameClass.length > 0 ? inSameClass : best;
    if (new Set(best.map(({ now }) => now)).size > 1)
        return null;
    return only && !other ? only : null;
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
        return 'not-searched';
    const countIn = (version) => countCopies(selection, version && tokensOf(version), move.budget);
    const gained = files.filter(({ before, after }) => countIn(after) > countIn(before));
    const [only, other] = gained;
    return only && !other && countIn(only.before) === 0 && countIn(only.after) === 1 ? only.after : null;
}
function countCopies(selection, tokens, budget) {
    if (!tokens)
        return 0;
    const allowance = budget.allowance(tokens, tokens.length);
    const copies = (0,_token_search_js__WEBPACK_IMPORTED_MODULE_5__/* .copiesOf */ .lS)(selection, tokens, allowance);
    return allowance.spent ? Number.POSITIVE_INFINITY : copies.length;
}


/***/ }),

/***/ 21176:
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

/***/ 33327:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ft: function() { return /* binding */ isSame; },
/* harmony export */   GY: function() { return /* binding */ findTokens; },
/* harmony export */   Lt: function() { return /* binding */ select; },
/* harmony export */   U: function() { return /* binding */ addsNothing; },
/* harmony export */   bn: function() { return /* binding */ allOf; },
/* harmony export */   lS: function() { return /* binding */ copiesOf; },
/* harmony export */   wI: function() { return /* binding */ shifted; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56916);
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42532);
/* harmony import */ var _syntax_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84055);
/* harmony import */ var _code_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54544);
/* harmony import */ var _relocate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77516);
/* harmony import */ var _sequence_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66130);






const NEIGHBOURS = { reach: 200, needed: 3 };
const sequenceOf = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .rememberedWeakly */ .cv)(_sequence_js__WEBPACK_IMPORTED_MODULE_3__/* .tokenSequence */ .VZ);
const verdicts = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .rememberedWeakly */ .cv)((_tokens) => new WeakMap());
function select({ file, span }, tokens) {
    const offsets = (0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .offsetsOf */ .wM)(file, span);
    return { file, tokens, unit: span.unit, offsets, range: tokens.overlapping(offsets) };
}
const allOf = (tokens) => ({ start: 0, end: tokens.length });
function isSame(a, inA, b, inB) {
    if ((0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .lengthOf */ .Y)(inA) !== (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .lengthOf */ .Y)(inB))
        return false;
    const known = (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(verdicts(a), b, () => new Map());
    return (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .remember */ .kY)(known, `${inA.start} ${inA.end} ${inB.start}`, () => {
        return a.slice(inA.start, inA.end) === b.slice(inB.start, inB.end);
    });
}
function shifted(range, from, to) {
    return { start: range.start - from.start + to.start, end: range.end - from.start + to.start };
}
function hasSameEdges({ tokens: old, range }, tokens, copy) {
    if (!(old instanceof _syntax_code_js__WEBPACK_IMPORTED_MODULE_0__/* .Code */ .C && tokens instanceof _syntax_code_js__WEBPACK_IMPORTED_MODULE_0__/* .Code */ .C))
        return true;
    const [oldLast, last] = [range.end - 1, copy.end - 1];
    const isSameStart = old.isAt(range.start, 'startsStatement')
        ? tokens.isAt(copy.start, 'startsStatement')
        : old.opensAt(range.start) === tokens.opensAt(copy.start);
    const isSameEnd = old.isAt(oldLast, 'endsStatement')
        ? tokens.isAt(last, 'endsStatement')
        : old.closesAt(oldLast) === tokens.closesAt(last);
    return isSameStart && isSameEnd;
}
function copiesOf(selection, tokens, allowance) {
    const [excerpt, target] = [{ ...selection.range, of: sequenceOf(selection.tokens) }, sequenceOf(tokens)];
    const candidates = (0,_sequence_js__WEBPACK_IMPORTED_MODULE_3__/* .candidatesIn */ .U$)(target, excerpt);
    if (!allowance.covers(candidates.count))
        return [];
    const copies = [...(0,_sequence_js__WEBPACK_IMPORTED_MODULE_3__/* .copiesAmong */ .uW)(candidates, target, excerpt, allowance)];
    return copies.filter((copy) => hasSameEdges(selection, tokens, copy));
}
function matchingRuns(a, inA, b, inB, reach) {
    const run = (fromA, fromB, step) => {
        let count = 0;
        while (count < reach && a.texts[fromA + count * step] === b.texts[fromB + count * step])
            count++;
        return count;
    };
    return [run(inA.start - 1, inB.start - 1, -1), run(inA.end, inB.end, 1)];
}
function addsNothing(old, now, copy) {
    if (old.unit !== 'lines')
        return true;
    const onLines = now.tokens.overlapping((0,_code_file_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeLines */ .zo)(now.file, now.tokens.offsetsOf(copy)));
    const [leading, trailing] = [copy.start - onLines.start, onLines.end - copy.end];
    const [before, after] = matchingRuns(old.tokens, old.range, now.tokens, copy, Math.max(leading, trailing));
    return before >= leading && after >= trailing;
}
function findTokens(old, now, allowance, scope = { old: allOf(old.tokens), now: allOf(now.tokens) }) {
    if (isSame(old.tokens, scope.old, now.tokens, scope.now))
        return shifted(old.range, scope.old, scope.now);
    const copies = copiesOf(old, now.tokens, allowance).filter((copy) => (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .contains */ .g)(scope.now, copy));
    if (copies.length === 0)
        return null;
    const twins = copiesOf(old, old.tokens, allowance).filter((twin) => (0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_5__/* .contains */ .g)(scope.old, twin));
    const isAlone = twins.length === 1 && copies.length === 1;
    const copy = isAlone ? copies[0] : mutualBest(old, twins, now.tokens, copies, allowance);
    return copy && !allowance.spent && addsNothing(old, now, copy) ? copy : null;
}
function mutualBest(old, twins, tokens, copies, allowance) {
    if (!allowance.take(twins.length + copies.length))
        return undefined;
    const score = (twin, copy) => {
        const [before, after] = matchingRuns(old.tokens, twin, tokens, copy, NEIGHBOURS.reach);
        return before + after;
    };
    const best = (0,_relocate_js__WEBPACK_IMPORTED_MODULE_2__/* .soleBest */ .o)(copies, (copy) => score(old.range, copy));
    if (best === null || best.score < NEIGHBOURS.needed)
        return undefined;
    const claimant = (0,_relocate_js__WEBPACK_IMPORTED_MODULE_2__/* .soleBest */ .o)(twins, (twin) => score(twin, best.range));
    return claimant?.range.start === old.range.start ? best.range : undefined;
}


/***/ }),

/***/ 84055:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: function() { return /* binding */ Code; },
/* harmony export */   K: function() { return /* binding */ EDGE; }
/* harmony export */ });
/* harmony import */ var _collections_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56916);
/* harmony import */ var _collections_ranges_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42532);
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81651);
/* harmony import */ var _tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26180);




const EDGE = { startsStatement: 1, endsStatement: 2, startsSimple: 4, endsSimple: 8 };
function innermost(all, tokens) {
    let found = all[(0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndex */ .v)(all.length, (index) => all[index].start > tokens.start) - 1] ?? null;
    while (found && !(0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .g)(found, tokens))
        found = found.parent;
    return found;
}
class Code extends _tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .Tokens */ .DQ {
    definitions;
    words;
    comments;
    opens;
    closes;
    edges;
    blocks;
    errors;
    byName = new Map();
    constructor(source, parts) {
        super(parts.texts, parts.starts, parts.ends);
        this.opens = parts.opens;
        this.closes = Uint16Array.from(parts.closes);
        this.edges = Uint8Array.from(parts.edges);
        this.definitions = parts.definitions;
        this.blocks = parts.blocks;
        this.errors = parts.errors;
        const comments = parts.comments.toSorted((a, b) => a.start - b.start);
        this.comments = comments;
        this.words = lazyWords(source, comments);
        for (const one of parts.definitions)
            (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .remember */ .kY)(this.byName, one.names.at(-1) ?? '', () => []).push(one);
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
        const from = (offset) => (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndex */ .v)(this.comments.length, (at) => this.comments[at].start >= offset);
        return this.comments.slice(from(start), from(end));
    }
    isCommentOrString(offsets) {
        if ((0,_collections_ranges_js__WEBPACK_IMPORTED_MODULE_1__/* .lengthOf */ .Y)(this.within(offsets)) > 0)
            return false;
        const { comments } = this;
        const comment = comments[(0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndex */ .v)(comments.length, (at) => comments[at].end > offsets.start)];
        const { start, end } = this.overlapping(offsets);
        return ((comment !== undefined && comment.start < offsets.end) || (end > start && /["'`]/.test(this.texts[start] ?? '')));
    }
    named(name) {
        return this.byName.get(name ?? '') ?? [];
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
const lazyWords = (source, comments) => (0,_collections_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => (0,_tokens_js__WEBPACK_IMPORTED_MODULE_2__/* .wordsOf */ .Z9)(source, comments));


/***/ }),

/***/ 8780:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E9: function() { return /* binding */ unescapeQuotes; },
/* harmony export */   KT: function() { return /* binding */ named; },
/* harmony export */   L: function() { return /* binding */ quotedUnless; },
/* harmony export */   Ol: function() { return /* binding */ declaredBy; },
/* harmony export */   UF: function() { return /* binding */ isTrailingComma; },
/* harmony export */   YP: function() { return /* binding */ endsChainWith; },
/* harmony export */   ax: function() { return /* binding */ besideMisread; },
/* harmony export */   vD: function() { return /* binding */ isParenthesized; },
/* harmony export */   y$: function() { return /* binding */ isOnlyComma; }
/* harmony export */ });
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41738);

const isCloser = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .types */ .gK)(') ] } >');
const isTrailingComma = (node) => node.type === ',' && isCloser(node.next) && node.previous?.isNamed === true;
const isOnlyComma = (node) => node.parent?.children.find((child) => child.type === ',') === node;
const isParenthesized = (node) => node.type === 'parenthesized_expression' && (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyChild */ .fO)(node) !== undefined;
const OPERATION = /binary|unary|_operator$|await|^(?:as|satisfies|is|is_pattern|instanceof|cast|ternary|conditional|error_suppression|range|update|sizeof|delete)_expression$|^(?:print_intrinsic|rescue_modifier|type_assertion|(?:union|intersection)_type)$/;
const isOperation = (node) => !!node && OPERATION.test(node.type);
const isPostfix = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .types */ .gK)(`call_expression invocation_expression instantiation_expression non_null_expression
  update_expression postfix_unary_expression member_access_expression element_access_expression
  conditional_access_expression`);
function besideMisread(operators, loose = '') {
    const [isMisread, isLoose] = [(0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .types */ .gK)(operators), (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .types */ .gK)(loose)];
    const hasMisread = (node) => !!node?.children.some((child) => !child.isNamed && isMisread(child));
    return (parentheses) => {
        const inner = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyChild */ .fO)(parentheses);
        let outer = parentheses.parent;
        while (outer?.type.startsWith('parenthesized'))
            outer = outer.parent;
        if (outer?.type === 'constant_pattern')
            outer = outer.parent;
        if (!isOperation(inner))
            return isLoose(inner) && isOperation(outer);
        return isPostfix(outer) || (isOperation(outer) && (hasMisread(outer) || hasMisread(inner)));
    };
}
function endsChainWith(operators, links) {
    const [isOperator, isLink] = [(0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .types */ .gK)(operators), (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .types */ .gK)(links)];
    return (parentheses) => {
        if (!isLink(parentheses.parent) || parentheses.previous !== null)
            return false;
        for (let link = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .onlyChild */ .fO)(parentheses); isLink(link); link = link?.children[0]) {
            if (link?.children.some(isOperator))
                return true;
        }
        return false;
    };
}
const unescapeQuotes = (text) => text.replace(/\\(['"])|(\\.)/gs, '$1$2');
function quotedUnless(special) {
    return (node) => {
        const text = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .textOf */ .b6)(node);
        const isPlain = /^['"]/.test(text) && !special.test(text);
        return isPlain ? { prefix: '', opening: 1, closing: 1, escapesQuotes: false } : null;
    };
}
function declaredBy(name, kind) {
    return name ? { name, kind } : null;
}
function named(list) {
    const isDefinition = (0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .types */ .gK)(list);
    return (node) => (isDefinition(node) ? declaredBy((0,_node_js__WEBPACK_IMPORTED_MODULE_0__/* .childIn */ ._9)(node, 'name')) : null);
}


/***/ }),

/***/ 8628:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ap: function() { return /* binding */ familyOf; },
  eX: function() { return /* binding */ languageOf; }
});

// UNUSED EXPORTS: LANGUAGES

// EXTERNAL MODULE: ./.compiled/text/paths.js
var paths = __webpack_require__(34428);
// EXTERNAL MODULE: ./.compiled/syntax/language.js
var language = __webpack_require__(8780);
// EXTERNAL MODULE: ./.compiled/syntax/node.js
var syntax_node = __webpack_require__(41738);
;// CONCATENATED MODULE: ./.compiled/syntax/languages/cpp.js


const isBracedList = (0,syntax_node/* types */.gK)('initializer_list enumerator_list');
const isType = (0,syntax_node/* types */.gK)('class_specifier struct_specifier union_specifier enum_specifier');
const hasDeclarator = (0,syntax_node/* types */.gK)('function_definition declaration field_declaration type_definition');
const seesParentheses = (0,syntax_node/* types */.gK)('argument_list call_expression decltype');
const isBesideMisread = (0,language/* besideMisread */.ax)('delete', 'assignment_expression');
const macroOrAlias = (0,language/* named */.KT)('preproc_def preproc_function_def alias_declaration concept_definition');
const MACRO_TOKEN = /\w*"(?:\\.|[^"\\])*"\w*|\w*'(?:\\.|[^'\\])*'|\/\/.*|[\w.]+|[-+*/%&|^<>=!#:]+|\S/gs;
function needsParentheses(node) {
    const inner = (0,syntax_node/* onlyChild */.fO)(node);
    const mayBeCast = node.previous === null && node.parent?.type === 'binary_expression' && inner?.type === 'identifier';
    const isMemberPointer = inner?.type === 'qualified_identifier' || !!(0,syntax_node/* childOfType */.uM)(inner, '.*');
    return mayBeCast || isMemberPointer || seesParentheses(node.parent);
}
function declared(node) {
    if (node.type === 'namespace_definition')
        return (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)(node, 'name'), 'scope');
    if (isType(node))
        return (0,syntax_node/* childIn */._9)(node, 'body') ? (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)(node, 'name')) : null;
    if (!hasDeclarator(node))
        return macroOrAlias(node);
    let name = (0,syntax_node/* childIn */._9)(node, 'declarator');
    let isFunction = false;
    while (name?.type.endsWith('_declarator')) {
        isFunction ||= name.type === 'function_declarator';
        name = (0,syntax_node/* childIn */._9)(name, 'declarator') ?? (0,syntax_node/* onlyChild */.fO)(name);
    }
    if (node.type === 'function_definition' || node.type === 'type_definition')
        return (0,language/* declaredBy */.Ol)(name);
    return (0,language/* declaredBy */.Ol)(name, isFunction ? 'prototype' : 'variable');
}
const cpp = {
    grammar: 'cpp',
    endings: ['c', 'h', 'cc', 'cpp', 'cxx', 'c++', 'hh', 'hpp', 'hxx', 'h++', 'ipp', 'inl'],
    strings: (0,syntax_node/* types */.gK)('string_literal raw_string_literal char_literal'),
    isOptional: (node) => (0,language/* isTrailingComma */.UF)(node) && isBracedList(node.parent),
    isGrouping: (node) => (0,language/* isParenthesized */.vD)(node) && !needsParentheses(node) && !isBesideMisread(node),
    normalise(node) {
        if (node.type !== 'preproc_arg' || !(0,syntax_node/* childOfType */.uM)(node.parent, '#define') || (0,syntax_node/* textOf */.b6)(node).includes('R"'))
            return;
        const tokens = (0,syntax_node/* textOf */.b6)(node).replaceAll('\\\n', '').match(MACRO_TOKEN) ?? [];
        node.spelling = tokens.filter((token) => !token.startsWith('//')).join(' ');
    },
    bodies: (0,syntax_node/* types */.gK)(`translation_unit compound_statement declaration_list field_declaration_list case_statement`),
    blocks: (0,syntax_node/* types */.gK)(`if_statement for_statement for_range_loop while_statement do_statement try_statement catch_clause
    switch_statement preproc_if preproc_ifdef preproc_elif preproc_else`),
    functions: (0,syntax_node/* types */.gK)('function_definition lambda_expression'),
    declared,
    wrappers: (0,syntax_node/* types */.gK)('template_declaration'),
};

;// CONCATENATED MODULE: ./.compiled/syntax/languages/csharp.js


const declaration = (0,language/* named */.KT)(`class_declaration interface_declaration struct_declaration enum_declaration
  record_declaration delegate_declaration method_declaration constructor_declaration property_declaration
  event_declaration local_function_statement`);
const csharp_isBesideMisread = (0,language/* besideMisread */.ax)('is as ..', 'assignment_expression');
const isRegion = (0,syntax_node/* types */.gK)('preproc_region preproc_endregion');
const endsOptionalChain = (0,language/* endsChainWith */.YP)('?', `conditional_access_expression member_access_expression element_access_expression
  invocation_expression postfix_unary_expression`);
const decidesCast = (node) => node.parent?.type === 'cast_expression' && (0,syntax_node/* onlyChild */.fO)(node)?.type === 'prefix_unary_expression';
const csharp = {
    grammar: 'c-sharp',
    endings: ['cs'],
    strings: (0,syntax_node/* types */.gK)('string_literal raw_string_literal character_literal interpolated_string_expression'),
    isOptional: (node) => (0,language/* isTrailingComma */.UF)(node) || isRegion(node),
    isGrouping: (node) => (0,language/* isParenthesized */.vD)(node) && !csharp_isBesideMisread(node) && !endsOptionalChain(node) && !decidesCast(node),
    bodies: (0,syntax_node/* types */.gK)('compilation_unit block declaration_list switch_section'),
    blocks: (0,syntax_node/* types */.gK)(`if_statement for_statement foreach_statement while_statement do_statement try_statement catch_clause
    finally_clause switch_statement using_statement lock_statement checked_statement unsafe_statement fixed_statement
    preproc_if preproc_elif preproc_else`),
    functions: (0,syntax_node/* types */.gK)(`method_declaration constructor_declaration destructor_declaration operator_declaration
    accessor_declaration local_function_statement lambda_expression anonymous_method_expression`),
    declared(node) {
        if (node.type === 'namespace_declaration')
            return (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)(node, 'name'), 'scope');
        if (node.type !== 'field_declaration')
            return declaration(node);
        const declarator = (0,syntax_node/* childOfType */.uM)((0,syntax_node/* childOfType */.uM)(node, 'variable_declaration'), 'variable_declarator');
        return (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)(declarator, 'name'), 'variable');
    },
    attributes: (0,syntax_node/* types */.gK)('attribute_list'),
};

;// CONCATENATED MODULE: ./.compiled/syntax/languages/go.js


const isSeparatedByLines = (0,syntax_node/* types */.gK)(`source_file statement_list block field_declaration_list interface_type import_spec_list
  const_declaration var_spec_list type_declaration expression_case default_case type_case communication_case`);
const isVariable = (0,syntax_node/* types */.gK)('const_spec var_spec');
const go_declaration = (0,language/* named */.KT)('function_declaration type_spec type_alias');
const go = {
    grammar: 'go',
    endings: ['go'],
    isDirective: (comment, following) => /^\/\/(?:go:|line |export |extern | ?\+build)/.test(comment) || /^import\s+"C"/.test(following()),
    strings: (0,syntax_node/* types */.gK)('interpreted_string_literal raw_string_literal'),
    isOptional: (node) => (0,language/* isTrailingComma */.UF)(node) || (node.type === ';' && isSeparatedByLines(node.parent)),
    isGrouping(node) {
        const isResult = node.field === 'result' ? (0,syntax_node/* onlyChild */.fO)(node) : node.parent?.field === 'result' ? node : undefined;
        const isLoneResult = isResult?.type === 'parameter_declaration' && (0,syntax_node/* onlyChild */.fO)(isResult.parent) === isResult;
        return (0,language/* isParenthesized */.vD)(node) || (isLoneResult && isResult.children.length === 1);
    },
    bodies: (0,syntax_node/* types */.gK)('source_file statement_list'),
    blocks: (0,syntax_node/* types */.gK)(`if_statement for_statement expression_switch_statement type_switch_statement select_statement
    expression_case type_case default_case communication_case defer_statement go_statement`),
    functions: (0,syntax_node/* types */.gK)('function_declaration method_declaration func_literal'),
    declared(node) {
        if (isVariable(node))
            return (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)(node, 'name'), 'variable');
        if (node.type !== 'method_declaration')
            return go_declaration(node);
        const name = (0,syntax_node/* childIn */._9)(node, 'name');
        return name ? { name, owner: (0,syntax_node/* childIn */._9)((0,syntax_node/* onlyChild */.fO)((0,syntax_node/* childIn */._9)(node, 'receiver')), 'type') } : null;
    },
    wrappers: (0,syntax_node/* types */.gK)('type_declaration const_declaration var_declaration'),
    attributes: (0,syntax_node/* types */.gK)('comment'),
};

;// CONCATENATED MODULE: ./.compiled/syntax/languages/java.js


const bodies = (0,syntax_node/* types */.gK)(`program block class_body interface_body constructor_body enum_body_declarations
  switch_block_statement_group`);
const java_declaration = (0,language/* named */.KT)(`class_declaration interface_declaration enum_declaration record_declaration
  annotation_type_declaration method_declaration constructor_declaration compact_constructor_declaration`);
const java_isBesideMisread = (0,language/* besideMisread */.ax)('instanceof', 'assignment_expression');
const isField = (0,syntax_node/* types */.gK)('field_declaration constant_declaration');
const java = {
    grammar: 'java',
    endings: ['java'],
    isDirective: (comment) => /\\u+00(?:0[ad]|2[af])/i.test(comment),
    strings: (0,syntax_node/* types */.gK)('string_literal'),
    isOptional: (node) => (0,language/* isTrailingComma */.UF)(node) ||
        (node.type === ',' && node.next?.type === 'enum_body_declarations') ||
        (node.type === ';' && bodies(node.parent)),
    isGrouping: (node) => ((0,language/* isParenthesized */.vD)(node) && !java_isBesideMisread(node)) || (node.type === 'inferred_parameters' && !!(0,syntax_node/* onlyChild */.fO)(node)),
    bodies,
    blocks: (0,syntax_node/* types */.gK)(`if_statement for_statement enhanced_for_statement while_statement do_statement try_statement
    try_with_resources_statement catch_clause finally_clause switch_expression switch_rule synchronized_statement
    static_initializer`),
    functions: (0,syntax_node/* types */.gK)('method_declaration constructor_declaration compact_constructor_declaration lambda_expression'),
    declared: (node) => isField(node) ? (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)((0,syntax_node/* childIn */._9)(node, 'declarator'), 'name'), 'variable') : java_declaration(node),
    attributes: (0,syntax_node/* types */.gK)('annotation marker_annotation'),
};

;// CONCATENATED MODULE: ./.compiled/syntax/languages/javascript.js


const functions = (0,syntax_node/* types */.gK)(`function_declaration generator_function_declaration function_expression generator_function
  arrow_function method_definition`);
const isTypeBody = (0,syntax_node/* types */.gK)('object_type interface_body');
const isParenthesized = (0,syntax_node/* types */.gK)('parenthesized_expression parenthesized_type');
const javascript_endsOptionalChain = (0,language/* endsChainWith */.YP)('optional_chain ?.', 'member_expression subscript_expression call_expression non_null_expression');
const isTypeOperator = (0,syntax_node/* types */.gK)('union_type intersection_type');
const isOtherAsStatement = (0,syntax_node/* types */.gK)('string function_expression generator_function class object');
const needsRestOnItsLine = (0,syntax_node/* types */.gK)('return throw yield using abstract accessor');
const javascript_isBesideMisread = (0,language/* besideMisread */.ax)('as satisfies ??');
const isJsxText = (0,syntax_node/* types */.gK)('jsx_text html_character_reference');
const isPrototype = (0,syntax_node/* types */.gK)('function_signature method_signature abstract_method_signature');
const isPlainName = (0,syntax_node/* types */.gK)('identifier property_identifier private_property_identifier member_expression string');
const javascript_declaration = (0,language/* named */.KT)(`function_declaration generator_function_declaration class_declaration method_definition
  abstract_class_declaration interface_declaration type_alias_declaration enum_declaration internal_module module`);
const TARGETS = new Map([
    ['variable_declarator', 'name'],
    ['public_field_definition', 'name'],
    ['field_definition', 'property'],
    ['assignment_expression', 'left'],
    ['pair', 'key'],
]);
function isInForHeader({ parent }) {
    return parent?.type === 'for_statement' || (parent?.parent?.type === 'for_statement' && parent.field !== 'body');
}
const endsKeywordField = ({ parent, previous }) => parent?.type === 'class_body' && previous !== null && /^(?:static\s+)?(?:get|set|static)$/.test((0,syntax_node/* textOf */.b6)(previous));
function isCutByLineBreak(node) {
    const { next, parent } = node;
    if (next === null || next.type === ';')
        return false;
    const mustGoOn = needsRestOnItsLine(node) || (next.type === 'type_arguments' && parent?.type === 'generic_type');
    return mustGoOn && node.source.slice(node.end, next.start).includes('\n');
}
function isGrouping(node) {
    if (isParenthesized(node)) {
        const decidesStatement = node.parent?.type === 'expression_statement' && isOtherAsStatement((0,syntax_node/* onlyChild */.fO)(node));
        return !decidesStatement && !javascript_endsOptionalChain(node) && !javascript_isBesideMisread(node);
    }
    if (node.type === 'formal_parameters')
        return node.parent?.type === 'arrow_function' && !!(0,syntax_node/* onlyChild */.fO)(node);
    if (node.type === 'required_parameter')
        return node.children.length === 1;
    return isTypeOperator(node) && node.children.length === 2;
}
function joinJsxText(element) {
    const children = [];
    let [run, from] = ['', element.start];
    for (const child of element.children) {
        if (isJsxText(child))
            continue;
        run += element.source
            .slice(from, child.start)
            .split('\n')
            .map((line, index) => (index > 0 ? line.replace(/^[ \t]+/, '') : line))
            .map((line, index, lines) => (index < lines.length - 1 ? line.replace(/(?<![ \t])[ \t]+$/, '') : line))
            .filter((line) => line !== '')
            .join(' ');
        from = child.end;
        if (child.type === 'jsx_expression' && child.children.length === 2)
            continue;
        if (child.type === 'jsx_expression' && /^\{(['"]) \1\}$/.test((0,syntax_node/* textOf */.b6)(child))) {
            run += ' ';
            continue;
        }
        const start = children.at(-1)?.end ?? child.start;
        const between = element.source.slice(start, child.start);
        const margin = between.trim() === '' ? 0 : between.length - between.trimStart().length;
        const place = { start: start + margin, end: start + (between.trimEnd().length || between.length) };
        if (run !== '')
            children.push({ ...child, ...place, type: 'jsx_text', children: [], spelling: `>${run}` });
        children.push(child);
        run = '';
    }
    element.children = children;
}
function javascript_declared(node) {
    if (isPrototype(node))
        return (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)(node, 'name'), 'prototype');
    const field = TARGETS.get(node.type);
    if (field === undefined)
        return javascript_declaration(node);
    const [name, value] = [(0,syntax_node/* childIn */._9)(node, field), node.children.at(-1)];
    if (!isPlainName(name))
        return null;
    if (functions(value) || value?.type === 'class')
        return (0,language/* declaredBy */.Ol)(name);
    return node.type === 'pair' ? null : (0,language/* declaredBy */.Ol)(name, 'variable');
}
const javascript = {
    grammar: 'javascript',
    endings: ['js', 'jsx', 'mjs', 'cjs'],
    interpreter: /\bnode\b/,
    isDirective: (comment) => /^\/\/\/\s*<reference|^\/[/*]+\s*@(?:jsx|ts-)/.test(comment),
    strings: (0,syntax_node/* types */.gK)('string template_string template_literal_type regex'),
    interpolations: (0,syntax_node/* types */.gK)('template_substitution'),
    quoted: (node) => node.type === 'string'
        ? { prefix: '', opening: 1, closing: 1, escapesQuotes: node.parent?.type !== 'jsx_attribute' }
        : null,
    isOptional: (node) => (node.type === ';' && !isInForHeader(node) && !endsKeywordField(node)) ||
        (0,language/* isTrailingComma */.UF)(node) ||
        (node.type === ',' && isTypeBody(node.parent)) ||
        (!node.isNamed && node.previous === null && isTypeOperator(node.parent)) ||
        (node.type === 'arguments' && node.children.length === 2 && node.parent?.type === 'new_expression'),
    isGrouping,
    normalise(node) {
        if (node.type === 'jsx_element')
            joinJsxText(node);
        if (isCutByLineBreak(node))
            node.spelling = `${(0,syntax_node/* textOf */.b6)(node)}\n`;
        const isKey = node.type === 'string' && (node.field === 'key' || node.parent?.type === 'property_signature');
        if (isKey && /^.[A-Za-z_$][\w$]*.$/.test((0,syntax_node/* textOf */.b6)(node)))
            node.spelling = (0,syntax_node/* textOf */.b6)(node).slice(1, -1);
    },
    bodies: (0,syntax_node/* types */.gK)('program statement_block class_body switch_case switch_default'),
    blocks: (0,syntax_node/* types */.gK)(`if_statement for_statement for_in_statement while_statement do_statement try_statement catch_clause
    switch_statement switch_case switch_default with_statement`),
    functions,
    declared: javascript_declared,
    wrappers: (0,syntax_node/* types */.gK)(`export_statement lexical_declaration variable_declaration expression_statement
    ambient_declaration`),
    attributes: (0,syntax_node/* types */.gK)('decorator'),
};
const typescript = {
    ...javascript,
    grammar: 'typescript',
    family: 'javascript',
    endings: ['ts', 'mts', 'cts'],
    interpreter: undefined,
};
const tsx = { ...typescript, grammar: 'tsx', endings: ['tsx'] };

;// CONCATENATED MODULE: ./.compiled/syntax/languages/php.js


const php_isBesideMisread = (0,language/* besideMisread */.ax)('** instanceof print');
const php_declaration = (0,language/* named */.KT)(`function_definition method_declaration class_declaration interface_declaration
  trait_declaration enum_declaration`);
const takesName = (0,syntax_node/* types */.gK)(`function_call_expression object_creation_expression scoped_call_expression
  class_constant_access_expression scoped_property_access_expression`);
const php = {
    grammar: 'php',
    endings: ['php', 'phtml'],
    interpreter: /\bphp/,
    strings: (0,syntax_node/* types */.gK)('string encapsed_string heredoc nowdoc shell_command_expression text_interpolation'),
    quoted: (0,language/* quotedUnless */.L)(/[\\$]/),
    isOptional: (node) => (0,language/* isTrailingComma */.UF)(node) ||
        (node.type === 'arguments' && node.children.length === 2 && node.parent?.type === 'object_creation_expression'),
    isGrouping: (node) => (0,language/* isParenthesized */.vD)(node) && !takesName(node.parent) && node.previous?.type !== 'instanceof' && !php_isBesideMisread(node),
    bodies: (0,syntax_node/* types */.gK)('program compound_statement declaration_list colon_block case_statement default_statement'),
    blocks: (0,syntax_node/* types */.gK)(`if_statement else_if_clause else_clause for_statement foreach_statement while_statement do_statement
    try_statement catch_clause finally_clause switch_statement match_expression`),
    functions: (0,syntax_node/* types */.gK)('function_definition method_declaration anonymous_function arrow_function'),
    declared(node) {
        if (node.type === 'const_declaration')
            return (0,language/* declaredBy */.Ol)((0,syntax_node/* childOfType */.uM)(node, 'const_element')?.children[0], 'variable');
        if (node.type !== 'property_declaration')
            return php_declaration(node);
        return (0,language/* declaredBy */.Ol)((0,syntax_node/* childOfType */.uM)((0,syntax_node/* childIn */._9)((0,syntax_node/* childOfType */.uM)(node, 'property_element'), 'name'), 'name'), 'variable');
    },
    attributes: (0,syntax_node/* types */.gK)('attribute_list'),
};

;// CONCATENATED MODULE: ./.compiled/syntax/languages/python.js


const isTuple = (0,syntax_node/* types */.gK)('tuple expression_list tuple_pattern pattern_list');
const hasOptionalParentheses = (0,syntax_node/* types */.gK)('tuple import_from_statement future_import_statement with_clause');
const isParenthesis = (0,syntax_node/* types */.gK)('( )');
const isPlainList = (0,syntax_node/* types */.gK)(`argument_list parameters lambda_parameters list set dictionary list_pattern dict_pattern
  class_pattern import_from_statement future_import_statement with_clause`);
const hasDocstring = (0,syntax_node/* types */.gK)('function_definition class_definition');
const python_isBesideMisread = (0,language/* besideMisread */.ax)('^ await');
const functionOrClass = (0,language/* named */.KT)('function_definition class_definition');
function isOptionalComma(node) {
    const isLast = node.type === ',' && node.next === null && node.parent?.type !== 'print_statement';
    return (isLast || (0,language/* isTrailingComma */.UF)(node)) && (isPlainList(node.parent) || !(0,language/* isOnlyComma */.y$)(node));
}
const misreadsAssignment = (0,syntax_node/* types */.gK)('conditional_expression interpolation');
const boundsAssignment = (parentheses) => misreadsAssignment(parentheses.parent) && (0,syntax_node/* onlyChild */.fO)(parentheses)?.type === 'named_expression';
function quoted(node) {
    const [opening, letters = '', quotes = ''] = /^([a-z]*)('''|"""|'|")/i.exec((0,syntax_node/* textOf */.b6)(node)) ?? [];
    if (opening === undefined)
        return null;
    const prefix = [...letters.toLowerCase().replace('u', '')].sort().join('');
    return { prefix, opening: opening.length, closing: quotes.length, escapesQuotes: !prefix.includes('r') };
}
function joined(strings) {
    const pieces = strings.map((string) => {
        const quotes = quoted(string);
        return quotes?.prefix === '' ? (0,language/* unescapeQuotes */.E9)((0,syntax_node/* textOf */.b6)(string).slice(quotes.opening, -quotes.closing)) : null;
    });
    return pieces.some((piece) => piece === null || /\\\d{1,2}$/.test(piece)) ? undefined : `"${pieces.join('')}`;
}
const isBody = (0,syntax_node/* types */.gK)('module block');
function indentOf({ source, start }) {
    let from = start;
    while (source[from - 1] === ' ' || source[from - 1] === '\t')
        from--;
    return from === 0 || source[from - 1] === '\n' ? source.slice(from, start) : null;
}
function markMisindented(body) {
    const statements = body.children.filter((child) => child.isNamed && child.type !== 'line_continuation');
    const expected = statements[0] && indentOf(statements[0]);
    for (const statement of statements) {
        if ((indentOf(statement) ?? expected) !== expected)
            statement.type = `misindented_${statement.type}`;
    }
}
const python = {
    grammar: 'python',
    endings: ['py', 'pyi', 'pyw'],
    interpreter: /\bpython/,
    isDirective: (comment) => /^#\s*(?:-\*-\s*)?(?:en)?coding[:=]/.test(comment),
    isDocstring(node) {
        const { parent } = node;
        if (node.type !== 'expression_statement' || node.children.length !== 1)
            return false;
        if (node.previous !== null && parent?.children.find((child) => child.type !== 'comment') !== node)
            return false;
        const isDocumented = parent?.type === 'module' || hasDocstring(parent?.parent);
        return isDocumented && (0,syntax_node/* onlyChild */.fO)(node)?.type === 'string' && /^[ru]?['"]/i.test((0,syntax_node/* textOf */.b6)(node));
    },
    strings: (0,syntax_node/* types */.gK)('string format_specifier'),
    interpolations: (0,syntax_node/* types */.gK)('interpolation'),
    quoted,
    isOptional: (node) => node.type === ';' ||
        node.type === 'line_continuation' ||
        isOptionalComma(node) ||
        (isParenthesis(node) && hasOptionalParentheses(node.parent) && node.parent?.children.length !== 2) ||
        (node.field === 'superclasses' && node.children.length === 2),
    isGrouping: (node) => ((0,language/* isParenthesized */.vD)(node) && !python_isBesideMisread(node) && !boundsAssignment(node)) ||
        (node.type === 'tuple_pattern' && node.children.length === 3),
    normalise(node) {
        if (isBody(node))
            markMisindented(node);
        if (isTuple(node) && (0,syntax_node/* childOfType */.uM)(node, ','))
            node.type = 'tuple';
        if (node.type === 'concatenated_string')
            node.spelling = joined(node.children);
        if (node.type === 'interpolation' && (0,syntax_node/* childOfType */.uM)(node, '='))
            node.spelling = (0,syntax_node/* textOf */.b6)(node);
    },
    bodies: isBody,
    blocks: (0,syntax_node/* types */.gK)(`if_statement elif_clause else_clause for_statement while_statement try_statement except_clause
    finally_clause with_statement match_statement case_clause`),
    functions: (0,syntax_node/* types */.gK)('function_definition lambda'),
    declared(node) {
        const target = node.type === 'assignment' ? (0,syntax_node/* childIn */._9)(node, 'left') : undefined;
        return target?.type === 'identifier' ? (0,language/* declaredBy */.Ol)(target, 'variable') : functionOrClass(node);
    },
    wrappers: (0,syntax_node/* types */.gK)('decorated_definition expression_statement'),
    attributes: (0,syntax_node/* types */.gK)('decorator'),
};

;// CONCATENATED MODULE: ./.compiled/syntax/languages/ruby.js


const isList = (0,syntax_node/* types */.gK)('argument_list array hash');
const ruby_isParenthesis = (0,syntax_node/* types */.gK)('( )');
const ruby_hasOptionalParentheses = (0,syntax_node/* types */.gK)('argument_list method_parameters');
const ruby_needsParentheses = (0,syntax_node/* types */.gK)('range splat_argument test_pattern');
const ruby_isBesideMisread = (0,language/* besideMisread */.ax)('rescue');
const ruby_endsOptionalChain = (0,language/* endsChainWith */.YP)('&.', 'call element_reference binary');
const ruby_declaration = (0,language/* named */.KT)('method singleton_method class module');
const ruby = {
    grammar: 'ruby',
    endings: ['rb', 'rake', 'gemspec', 'ru'],
    interpreter: /\bruby/,
    isDirective: (comment) => /^#\s*(?:-\*-.*)?(?:frozen_string_literal|(?:en)?coding|shareable_constant_value):/.test(comment),
    strings: (0,syntax_node/* types */.gK)('string regex subshell delimited_symbol heredoc_body bare_string bare_symbol'),
    interpolations: (0,syntax_node/* types */.gK)('interpolation'),
    quoted: (0,language/* quotedUnless */.L)(/\\|#[{$@]/),
    isOptional: (node) => (node.type === ';' && node.parent?.type !== 'block_parameters') ||
        ((0,language/* isTrailingComma */.UF)(node) && isList(node.parent)) ||
        (ruby_isParenthesis(node) && ruby_hasOptionalParentheses(node.parent) && (node.parent?.children.length ?? 0) > 2),
    isGrouping: (node) => node.type === 'parenthesized_statements' &&
        !!(0,syntax_node/* onlyChild */.fO)(node) &&
        !ruby_needsParentheses((0,syntax_node/* onlyChild */.fO)(node)) &&
        !ruby_isBesideMisread(node) &&
        !ruby_endsOptionalChain(node),
    bodies: (0,syntax_node/* types */.gK)('program body_statement block_body then else do begin ensure'),
    blocks: (0,syntax_node/* types */.gK)(`if unless elsif while until for case case_match when in_clause else begin rescue ensure if_modifier
    unless_modifier while_modifier until_modifier rescue_modifier block do_block`),
    functions: (0,syntax_node/* types */.gK)('method singleton_method lambda'),
    declared(node) {
        const target = node.type === 'assignment' ? (0,syntax_node/* childIn */._9)(node, 'left') : undefined;
        return target?.type === 'constant' ? (0,language/* declaredBy */.Ol)(target, 'variable') : ruby_declaration(node);
    },
};

;// CONCATENATED MODULE: ./.compiled/syntax/languages/rust.js


const rust_isTuple = (0,syntax_node/* types */.gK)('tuple_expression tuple_pattern tuple_type');
const mayEndWithComma = (0,syntax_node/* types */.gK)('match_arm where_clause');
const isJump = (0,syntax_node/* types */.gK)('return_expression break_expression continue_expression');
const takesBareExpression = (0,syntax_node/* types */.gK)('match_arm closure_expression');
const isMacroRule = (0,syntax_node/* types */.gK)('token_tree_pattern token_repetition_pattern token_repetition');
const isStatement = (node) => /_(?:statement|declaration|item|definition)$/.test(node.type);
const rust_declaration = (0,language/* named */.KT)(`function_item struct_item enum_item union_item trait_item type_item mod_item const_item
  static_item macro_definition`);
const isCallee = (node) => node?.type === '!' || (node?.type === 'identifier' && (0,syntax_node/* textOf */.b6)(node) !== 'in');
const keepsCommas = (list) => isMacroRule(list) || (list?.type === 'token_tree' && list.next?.type === '*');
const mayBeTuple = (list) => rust_isTuple(list) || (list?.type === 'token_tree' && list.children[0]?.type === '(' && !isCallee(list.previous));
const isJumpStatement = (node) => node?.type === 'expression_statement' && isJump(node.children[0]);
function rust_isOptionalComma(node) {
    if (node.type !== ',' || keepsCommas(node.parent))
        return false;
    if (node.next === null)
        return mayEndWithComma(node.parent);
    return (0,language/* isTrailingComma */.UF)(node) && !(mayBeTuple(node.parent) && (0,language/* isOnlyComma */.y$)(node));
}
function isBracedExpression(node) {
    if (node?.type !== 'block' || !takesBareExpression(node.parent) || node.children.length !== 3)
        return false;
    const inner = node.children[1];
    return !isStatement(inner) || isJumpStatement(inner) || isBareExpression(inner);
}
const isBareExpression = (node) => node.type === 'expression_statement' && node.children.length === 1;
const rust = {
    grammar: 'rust',
    endings: ['rs'],
    strings: (0,syntax_node/* types */.gK)('string_literal raw_string_literal'),
    isOptional: (node) => rust_isOptionalComma(node) || node.type === 'empty_statement' || (node.type === ';' && isJumpStatement(node.parent)),
    isGrouping: (node) => ((0,language/* isParenthesized */.vD)(node) && !(node.field === 'function' && (0,syntax_node/* onlyChild */.fO)(node)?.type === 'field_expression')) ||
        isJumpStatement(node) ||
        isBareExpression(node) ||
        isBracedExpression(node),
    bodies: (0,syntax_node/* types */.gK)('source_file block declaration_list'),
    blocks: (0,syntax_node/* types */.gK)(`if_expression for_expression while_expression loop_expression match_expression match_arm unsafe_block
    async_block const_block try_block`),
    functions: (0,syntax_node/* types */.gK)('function_item closure_expression'),
    declared(node) {
        if (node.type === 'impl_item')
            return (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)(node, 'type'), 'scope');
        return node.type === 'function_signature_item' ? (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)(node, 'name'), 'prototype') : rust_declaration(node);
    },
    attributes: (0,syntax_node/* types */.gK)('attribute_item'),
};

;// CONCATENATED MODULE: ./.compiled/syntax/languages/shell.js


const shell_declaration = (0,language/* named */.KT)('function_definition');
const shell = {
    grammar: 'bash',
    endings: ['sh', 'bash'],
    interpreter: /\b(?:ba|da)?sh\b/,
    strings: (0,syntax_node/* types */.gK)('string raw_string translated_string expansion heredoc_body'),
    interpolations: (0,syntax_node/* types */.gK)('command_substitution'),
    quoted: (0,language/* quotedUnless */.L)(/[\\$`!]/),
    isOptional: (node) => node.type === ';' && node.parent?.type !== 'c_style_for_statement',
    isGrouping: () => false,
    normalise(node) {
        if (node.type === 'heredoc_body')
            node.start = node.source.indexOf('\n', node.previous?.end) + 1;
        const isTest = node.type === 'test_command' && node.children[0]?.type === '[';
        if (isTest && /(?<!\\)\n/.test((0,syntax_node/* textOf */.b6)(node)))
            node.spelling = (0,syntax_node/* textOf */.b6)(node);
    },
    spacesSeparateWords: true,
    bodies: (0,syntax_node/* types */.gK)('program compound_statement do_group subshell'),
    blocks: (0,syntax_node/* types */.gK)(`if_statement elif_clause else_clause for_statement c_style_for_statement while_statement
    case_statement case_item subshell command_substitution`),
    functions: (0,syntax_node/* types */.gK)('function_definition'),
    declared: (node) => node.type === 'variable_assignment' && node.parent?.type !== 'command'
        ? (0,language/* declaredBy */.Ol)((0,syntax_node/* childIn */._9)(node, 'name'), 'variable')
        : shell_declaration(node),
    wrappers: (0,syntax_node/* types */.gK)('declaration_command'),
};

;// CONCATENATED MODULE: ./.compiled/syntax/languages/index.js











const LANGUAGES = [python, javascript, typescript, tsx, go, rust, java, csharp, cpp, ruby, php, shell];
const BY_ENDING = new Map(LANGUAGES.flatMap((language) => language.endings.map((ending) => [ending, language])));
const endingOf = (path) => /\.([^.]+)$/.exec((0,paths/* fileNameOf */.bV)(path))?.[1]?.toLowerCase() ?? '';
function languageOf(path, text) {
    const ending = endingOf(path);
    if (ending !== '')
        return BY_ENDING.get(ending);
    const [line] = /^#!.{0,200}/.exec(text) ?? [''];
    return LANGUAGES.find(({ interpreter }) => interpreter?.test(line));
}
function familyOf(path) {
    const language = BY_ENDING.get(endingOf(path));
    return language ? (language.family ?? language.grammar) : `.${endingOf(path)}`;
}


/***/ }),

/***/ 41738:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _9: function() { return /* binding */ childIn; },
/* harmony export */   b6: function() { return /* binding */ textOf; },
/* harmony export */   fO: function() { return /* binding */ onlyChild; },
/* harmony export */   gK: function() { return /* binding */ types; },
/* harmony export */   uM: function() { return /* binding */ childOfType; }
/* harmony export */ });
const textOf = (node) => node.source.slice(node.start, node.end);
const childIn = (node, field) => node?.children.find((child) => child.field === field);
const childOfType = (node, type) => node?.children.find((child) => child.type === type);
function onlyChild(node) {
    const named = node?.children.filter((child) => child.isNamed);
    return named?.length === 1 ? named[0] : undefined;
}
function types(list) {
    const names = new Set(list.match(/\S+/g));
    return Object.assign((node) => !!node && names.has(node.type), { names });
}


/***/ }),

/***/ 26180:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: function() { return /* binding */ Tokens; },
/* harmony export */   Dx: function() { return /* binding */ linesOf; },
/* harmony export */   Z9: function() { return /* binding */ wordsOf; }
/* harmony export */ });
/* harmony import */ var _collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81651);

class Tokens {
    texts;
    starts;
    ends;
    constructor(texts, starts, ends) {
        this.texts = texts;
        this.starts = Uint32Array.from(starts);
        this.ends = Uint32Array.from(ends);
    }
    get length() {
        return this.texts.length;
    }
    overlapping(offsets) {
        const start = (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__/* .countBelow */ .B)(this.ends, offsets.start + 1);
        return { start, end: Math.max(start, (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__/* .countBelow */ .B)(this.starts, offsets.end)) };
    }
    within(offsets) {
        const start = (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__/* .countBelow */ .B)(this.starts, offsets.start);
        return { start, end: Math.max(start, (0,_collections_sorted_js__WEBPACK_IMPORTED_MODULE_0__/* .countBelow */ .B)(this.ends, offsets.end + 1)) };
    }
    offsetsOf({ start, end }) {
        return { start: this.starts[start] ?? 0, end: this.ends[end - 1] ?? 0 };
    }
    offsetsAt(token) {
        return this.offsetsOf({ start: token, end: token + 1 });
    }
    slice(start, end) {
        return this.texts.slice(start, end).join('\0');
    }
}
function matchesIn(source, ranges, pattern, blanked = (text) => text) {
    const [texts, starts, ends] = [[], [], []];
    for (const { start, end } of ranges) {
        for (const { 0: text, index } of blanked(source.slice(start, end)).matchAll(pattern)) {
            texts.push(text);
            starts.push(start + index);
            ends.push(start + index + text.length);
        }
    }
    return new Tokens(texts, starts, ends);
}
function linesOf(source) {
    return matchesIn(source, [{ start: 0, end: source.length }], /(?<![^\n])[^\n]*\S/g);
}
const COMMENT_MARKS = /^(?:[ru]?(?:'''|"""|'|")|\/\*+!?|\/\/+!?|#+)|(?:'''|"""|'|"|\*\/)$/gi;
const LEADING_STARS = /(?<=\n)[ \t]*\*+(?!\S)/g;
function wordsOf(source, comments) {
    const blank = (mark) => ' '.repeat(mark.length);
    return matchesIn(source, comments, /\S+/g, (comment) => {
        const isBlock = comment.startsWith('/*');
        return (isBlock ? comment.replace(LEADING_STARS, blank) : comment).replace(COMMENT_MARKS, blank);
    });
}


/***/ })

};
;