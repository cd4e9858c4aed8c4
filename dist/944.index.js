"use strict";
exports.id = 944;
exports.ids = [944];
exports.modules = {

/***/ 17750:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: function() { return /* binding */ matchByIdentity; },
/* harmony export */   f: function() { return /* binding */ changesOf; }
/* harmony export */ });
/* harmony import */ var _model_report_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83018);
/* harmony import */ var _fields_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69711);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1677);



function matchByIdentity(base, head, by) {
    return (0,_match_js__WEBPACK_IMPORTED_MODULE_1__/* .matchInPasses */ .s)(base, head, [{ name: by, key: (item) => item.identity, repeats: true }]);
}
function moreSevere(before, after) {
    return before && (!after || (0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(before) < (0,_model_report_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(after)) ? before : after;
}
function changesOf(matching, rules) {
    const about = ({ name, identity, finding }) => ({ collection: rules.collection, name, identity, finding });
    const changes = [];
    for (const { base, head, by } of matching.pairs) {
        const fields = (0,_fields_js__WEBPACK_IMPORTED_MODULE_2__/* .diffFields */ .p)(base.fields, head.fields);
        if (fields.length === 0)
            continue;
        const wordingOnly = fields.every(({ field }) => rules.wording?.includes(field));
        changes.push({
            kind: 'changed',
            ...about(head),
            finding: moreSevere(base.finding, head.finding),
            matchedBy: by,
            pointer: head.pointer,
            basePointer: base.pointer,
            wordingOnly,
            leads: !wordingOnly && rules.leads?.(fields, base),
            fields: fields.map((change) => rules.withheld?.includes(change.field) ? { field: change.field, withheld: true } : change),
        });
    }
    for (const item of matching.onlyHead) {
        changes.push({ kind: rules.kindOfNew?.(item) ?? 'added', ...about(item), pointer: item.pointer, note: item.note });
    }
    for (const item of matching.onlyBase) {
        changes.push({
            kind: rules.kindOfGone?.(item) ?? 'removed',
            ...about(item),
            basePointer: item.pointer,
            note: item.note,
            leads: rules.removalLeads?.(item),
        });
    }
    return changes;
}


/***/ }),

/***/ 7053:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: function() { return /* binding */ withVerdictFirst; }
/* harmony export */ });
function withVerdictFirst(change, name) {
    const verdict = change.fields?.find(({ field }) => field === name);
    if (!verdict)
        return change;
    const word = (value) => (typeof value === 'string' ? value.toUpperCase() : 'none');
    return {
        ...change,
        leads: true,
        headline: `Verdict ${word(verdict.before)} → ${word(verdict.after)}`,
        fields: [verdict, ...(change.fields ?? []).filter((field) => field !== verdict)],
    };
}


/***/ }),

/***/ 5334:
/***/ (function(__unused_webpack_module, __webpack_exports__, __webpack_require__) {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reader: function() { return /* binding */ reader; }
});

// EXTERNAL MODULE: ./.compiled/text/phrases.js
var phrases = __webpack_require__(58052);
// EXTERNAL MODULE: ./.compiled/compare/collection.js
var collection = __webpack_require__(17750);
// EXTERNAL MODULE: ./.compiled/compare/match.js
var match = __webpack_require__(1677);
// EXTERNAL MODULE: ./.compiled/compare/verdict.js
var verdict = __webpack_require__(7053);
// EXTERNAL MODULE: ./.compiled/json/canonical.js
var canonical = __webpack_require__(71097);
;// CONCATENATED MODULE: ./.compiled/formats/qa-state/state.js
const SECTIONS = ['prompt', 'rubric', 'load_bearing_files'];
const STATE = 'state';
const isObjective = (finding) => finding.basis !== 'legal_judgment';
const isBlocking = (finding) => isObjective(finding) && finding.gate !== 'recommended';
const policyVersionOf = (state) => state.qa_policy_version ?? 1;
function isReviewed({ sections, score }, section) {
    return sections?.[section]?.verdict != null || (score?.[section].weight ?? 0) > 0;
}
function located(findings, section, parent) {
    return (findings ?? []).map((finding, index) => ({ finding, section, pointer: `${parent}/findings/${index}` }));
}
function sectionFindings({ sections }) {
    return SECTIONS.flatMap((section) => located(sections?.[section]?.findings, section, `/sections/${section}`));
}
function preflightFindings({ preflight }) {
    return located(preflight?.findings, 'prompt', '/preflight');
}
function findingName({ title, id, criterion }) {
    return title || id || criterion || 'Untitled finding';
}
function stateProblem(rule, pointer, message, part = pointer) {
    return { rule, pointer, message, fault: { item: STATE, part } };
}

;// CONCATENATED MODULE: ./.compiled/formats/qa-state/compare.js





const NAMING_FIELDS = ['task_key', 'task_id', 'task_version_id', 'summary', 'note'];
const WEIGHING_FIELDS = ['gate', 'basis', 'criterion', 'priority'];
const withContent = (key, item) => key && key + JSON.stringify(item.fields);
const PASSES = [
    { name: 'id', key: (item) => withContent(item.byId, item), repeats: true },
    { name: 'id', key: (item) => item.byId, repeats: true },
    { name: 'criterion_and_title', key: (item) => withContent(item.byTitle, item), repeats: true },
    {
        name: 'criterion_and_title',
        key: (item) => item.byTitle,
        allows: (base, head) => Boolean(head.fields.title) || base.byId === null || head.byId === null,
        repeats: true,
    },
];
function compareStates(base, head) {
    return [...compareOutcomes(base, head), ...compareFindings(base, head)];
}
function findingItem({ finding, section, pointer }) {
    const { id, title, criterion } = finding;
    return {
        name: findingName(finding),
        identity: id ? `${section}:${id}` : `${section}:${criterion ?? ''}:${title ?? ''}`,
        pointer,
        section,
        byId: id ? `${section}:${id}` : null,
        byTitle: JSON.stringify([section, criterion ?? null, title ?? null]),
        inPreflight: false,
        note: `${isBlocking(finding) ? 'blocking' : 'not blocking'}, in ${section}${title || !finding.description ? '' : `: ${finding.description}`}`,
        fields: {
            title,
            criterion,
            gate: finding.gate ?? 'required',
            basis: finding.basis ?? 'objective',
            priority: finding.priority,
            issue_type: finding.issue_type,
            evidence_quality: finding.evidence_quality,
            affected_paths: [...new Set(finding.affected_paths)].sort(),
            description: finding.description,
            suggested_fix: finding.suggested_fix,
            writer_position: finding.writer_position,
            alternative: finding.alternative,
        },
    };
}
function findingItems(state) {
    const items = sectionFindings(state).map(findingItem);
    const { pairs, onlyHead } = (0,match/* matchInPasses */.s)(items, preflightFindings(state).map(findingItem), PASSES);
    for (const item of [...pairs.map((pair) => pair.base), ...onlyHead])
        item.inPreflight = true;
    return [...items, ...onlyHead];
}
function whyUnexamined(state, { section, inPreflight }) {
    if (state.status !== 'completed')
        return 'the run is not completed';
    if (inPreflight && state.preflight)
        return null;
    if (!isReviewed(state, section))
        return `${section} was not reviewed`;
    return state.sections?.[section] ? null : `the findings of ${section} are not listed`;
}
function compareFindings(base, head) {
    const matching = (0,match/* matchInPasses */.s)(base ? findingItems(base) : [], findingItems(head), PASSES);
    const otherPolicy = base && policyVersionOf(base) !== policyVersionOf(head) ? 'the QA policy changed' : null;
    const reasons = new Map(matching.onlyBase.map((item) => [item.pointer, whyUnexamined(head, item) ?? otherPolicy]));
    const changes = (0,collection/* changesOf */.f)(matching, {
        collection: 'findings',
        wording: ['title', 'description', 'suggested_fix', 'writer_position', 'alternative'],
        leads: (fields) => fields.some(({ field }) => WEIGHING_FIELDS.includes(field)),
        removalLeads: () => true,
        kindOfGone: (item) => (reasons.get(item.pointer) ? 'not_examined' : 'removed'),
        kindOfNew: (item) => (base && isNewlyExamined(base, item) ? 'newly_examined' : 'added'),
    });
    return changes.map((change) => {
        const reason = reasons.get(change.basePointer ?? '');
        return reason ? { ...change, note: `${change.note}; ${reason}` } : change;
    });
}
function isNewlyExamined(base, item) {
    return !(item.inPreflight && base.preflight) && whyUnexamined(base, item) !== null;
}
function reviewedSections(state) {
    return SECTIONS.filter((section) => isReviewed(state, section));
}
function criteriaWith(wanted, { review_coverage }) {
    const assessments = (review_coverage?.assessments ?? []).filter(({ status }) => status === wanted);
    return [...new Set(assessments.map(({ criterion }) => criterion))].sort();
}
function outcomeFields(state) {
    const bySection = SECTIONS.flatMap((section) => [
        [`sections.${section}.verdict`, state.sections?.[section]?.verdict],
        [`score.${section}`, state.score?.[section].score],
    ]);
    return {
        task_key: state.task_key,
        task_id: state.task_id,
        task_version_id: state.task_version_id,
        qa_policy_version: policyVersionOf(state),
        policy_outdated: state.policy_outdated ?? false,
        status: state.status,
        verdict: state.verdict,
        'preflight.verdict': state.preflight?.verdict,
        failed_criteria: [...new Set(state.failed_criteria)].sort(),
        judgment_call_count: state.judgment_call_count ?? 0,
        reviewed_sections: reviewedSections(state),
        score: state.score?.score,
        meta_issues: (0,canonical/* inCanonicalOrder */.uI)((state.meta_issues ?? []).map(({ type, description, severity }) => `${type ?? description ?? 'unnamed'}${severity ? ` (${severity})` : ''}`)),
        failure_reason: state.failure_reason,
        error: state.error,
        not_assessed: criteriaWith('not_assessed', state),
        defect_found: criteriaWith('defect_found', state),
        summary: state.summary,
        note: state.note,
        ...Object.fromEntries(bySection),
    };
}
function compareOutcomes(base, head) {
    const itemOf = (state) => ({
        name: state.task_key,
        identity: STATE,
        pointer: state.verdict == null ? '/status' : '/verdict',
        fields: outcomeFields(state),
    });
    const changes = (0,collection/* changesOf */.f)((0,collection/* matchByIdentity */.d)(base ? [itemOf(base)] : [], [itemOf(head)], 'document'), {
        collection: STATE,
        wording: ['summary', 'note'],
        leads: (fields) => fields.some(({ field }) => !NAMING_FIELDS.includes(field)),
    });
    const note = base ? whyIncomparable(base, head) : head.verdict && `verdict ${head.verdict}`;
    return changes.map((change) => ({ ...(0,verdict/* withVerdictFirst */.w)(change, 'verdict'), ...(note && { note }) }));
}
function whyIncomparable(base, head) {
    if (base.status !== 'completed' || head.status !== 'completed')
        return null;
    if (policyVersionOf(base) !== policyVersionOf(head))
        return 'scores are not comparable: the QA policy changed';
    const isSameScope = reviewedSections(base).join() === reviewedSections(head).join();
    return isSameScope ? null : 'scores are not comparable: other sections were reviewed';
}

// EXTERNAL MODULE: ./.compiled/json/shape.js
var shape = __webpack_require__(75946);
// EXTERNAL MODULE: ./.compiled/collections/groups.js
var groups = __webpack_require__(89336);
;// CONCATENATED MODULE: ./.compiled/formats/qa-state/criteria.js



function criterionProblems(state) {
    const findings = [...sectionFindings(state), ...preflightFindings(state)].map(({ finding }) => finding);
    const citing = (0,groups/* groupBy */.$z)(findings, ({ criterion }) => criterion);
    return SECTIONS.flatMap((section) => (state.score?.[section].criteria ?? []).flatMap((row, index) => {
        const cited = citing.get(row.criterion);
        const fault = cited && faultOf(row, cited);
        if (!fault)
            return [];
        const { member, expected, because } = fault;
        const message = `${member} of ${(0,phrases/* quote */.hD)(row.criterion)} is ${row[member]}; expected ${expected}, since ${because}. Fetch the state again, or correct the row.`;
        const pointer = `/score/${section}/criteria/${index}/${member}`;
        return stateProblem('qa/score', pointer, message, `${section} ${row.criterion} ${member}`);
    }));
}
function faultOf(row, citing) {
    const [first, repeat] = citing.filter(isObjective);
    if (first && row.satisfied) {
        return {
            member: 'satisfied',
            expected: false,
            because: `the objective finding ${(0,phrases/* quote */.hD)(findingName(first))} cites it`,
        };
    }
    if (row.testable === false)
        return null;
    if (!first && row.earned < row.severity) {
        return {
            member: 'earned',
            expected: row.severity,
            because: 'only legal-judgment findings cite it, and they cost nothing',
        };
    }
    if (repeat && row.earned < 0)
        return { member: 'earned', expected: 0, because: 'repeated findings cost no more than one' };
    return null;
}

;// CONCATENATED MODULE: ./.compiled/formats/qa-state/reliability.js


const FAILED_RUN_MEMBERS = ['failure_reason', 'error', 'report_id'];
function unreliable(pointer, what, part) {
    return stateProblem('qa/unreliable', pointer, `${what}. Run the review again and commit its state.`, part);
}
const aside = (text) => (text ? ` (${(0,phrases/* quote */.hD)(text)})` : '');
function reliabilityProblems(state) {
    const problems = (state.meta_issues ?? []).map(({ type, description }, index) => {
        const what = `The review met a tooling fault${aside([type, description].filter(Boolean).join(': '))}, so it may have missed defects`;
        return unreliable(`/meta_issues/${index}`, what, `meta issue ${type ?? description}`);
    });
    const mark = FAILED_RUN_MEMBERS.find((member) => state[member] != null);
    if (state.status === 'not_found' && mark) {
        const what = `The last run failed${aside(state.failure_reason || state.error)}, so there is no result`;
        problems.unshift(unreliable(`/${mark}`, what, 'failed run'));
    }
    if (state.policy_outdated) {
        problems.unshift(unreliable('/policy_outdated', `The review used QA policy ${policyVersionOf(state)}, which is outdated`));
    }
    return problems;
}

;// CONCATENATED MODULE: ./.compiled/formats/qa-state/score.js

const EPSILON = 1e-6;
const HALF_A_TENTH = 0.05;
const WEIGHT_SUM_TOLERANCE = 0.02;
const isNear = (a, b, tolerance) => Math.abs(a - b) <= tolerance + EPSILON;
const sum = (values) => values.reduce((total, value) => total + value, 0);
const toTenth = (value) => Number(value.toFixed(1));
const tidy = (value) => Number(value.toFixed(6));
function wrongNumber(path, found, expected, because) {
    const message = `${path.join('.')} is ${found}; expected ${expected}, ${because}. Fetch the state again, or correct it.`;
    return stateProblem('qa/score', `/${path.join('/')}`, message);
}
function scoreProblems(state) {
    const { score } = state;
    if (score == null)
        return [];
    const problems = [];
    const scored = SECTIONS.filter((section) => score[section].score != null);
    const weights = scored.map((section) => score[section].weight);
    const weightError = roundingOf(weights.filter((weight) => weight > 0));
    const corrected = SECTIONS.map((section) => {
        const dimension = score[section];
        const report = (member, expected, because) => {
            problems.push(wrongNumber(['score', section, member], dimension[member], expected, because));
        };
        const shares = checkSeverities(dimension, report);
        if (!checkScope(state, section, dimension, report))
            return dimension.contribution;
        if (dimension.score == null)
            return checkUnscored(dimension, report);
        const scores = checkScore(dimension.score, shares, report);
        if (!checkWeight(dimension, scores, sum(weights), weightError, report))
            return dimension.contribution;
        return checkContribution(dimension, scores, weightError, report);
    });
    if (problems.every(({ pointer }) => !pointer.endsWith('/weight')))
        problems.push(...weightSumProblems(scored, weights));
    const total = sum(SECTIONS.map((section) => score[section].contribution));
    if (score.score != null && !isNear(score.score, total, 0) && !isNear(score.score, sum(corrected), 0)) {
        problems.push(wrongNumber(['score', 'score'], score.score, tidy(sum(corrected)), 'the sum of the three contributions'));
    }
    return problems;
}
function weightSumProblems(scored, weights) {
    if (scored.length === 0 || isNear(sum(weights), 1, WEIGHT_SUM_TOLERANCE))
        return [];
    const message = `The weights of the scored dimensions (${scored.join(', ')}) sum to ${tidy(sum(weights))}; expected 1. Fetch the state again, or correct the weights.`;
    return [stateProblem('qa/score', `/score/${scored[0]}/weight`, message, 'weights')];
}
function roundingOf(weights) {
    if (weights.length === SECTIONS.length && isNear(sum(weights), 1, 0))
        return 0;
    const places = Math.max(0, ...weights.map((weight) => String(weight).split('.')[1]?.length ?? 0));
    return places < 2 ? 0 : 0.5 / 10 ** places;
}
function checkSeverities(dimension, report) {
    const stated = { earned: dimension.severity_earned, total: dimension.severity_total };
    const { criteria = [] } = dimension;
    if (criteria.length > 0) {
        const rows = criteria.filter((row) => row.testable !== false);
        const summed = { earned: sum(rows.map((row) => row.earned)), total: sum(rows.map((row) => row.severity)) };
        if (summed.earned !== stated.earned)
            report('severity_earned', summed.earned, 'the sum of earned over its testable criteria');
        if (summed.total !== stated.total)
            report('severity_total', summed.total, 'the sum of severity over its testable criteria');
        if (summed.earned !== stated.earned || summed.total !== stated.total)
            return [summed, stated].filter(isPossible);
    }
    if (stated.total < 0)
        report('severity_total', 'at least 0', 'as a sum of severities');
    else if (!isPossible(stated))
        report('severity_earned', `0 to ${stated.total}`, 'as a part of severity_total');
    return [stated].filter(isPossible);
}
function isPossible({ earned, total }) {
    return earned >= 0 && earned <= total;
}
function checkScope(state, section, { score, weight }, report) {
    const hasVerdict = state.sections?.[section]?.verdict != null;
    if (!hasVerdict && score == null && weight !== 0)
        report('weight', 0, 'since the section has no verdict and no score');
    else if (!isReviewed(state, section) && score != null)
        report('score', 'null', 'since the section was not reviewed');
    else
        return true;
    return false;
}
function checkScore(score, shares, report) {
    const percentOf = ({ earned, total }) => (100 * earned) / total;
    const isInRange = score >= 0 && score <= 100;
    const [best] = shares;
    if (isInRange && (!best || shares.some((share) => isNear(score, percentOf(share), HALF_A_TENTH))))
        return [score];
    if (!best)
        report('score', '0 to 100', 'as a percentage');
    else if (best.total === 0)
        report('score', 'null', 'since severity_total is 0');
    else {
        report('score', toTenth(percentOf(best)), `which is 100 x ${best.earned} / ${best.total} to one decimal`);
        return [toTenth(percentOf(best)), score];
    }
    return [];
}
function checkUnscored({ contribution, weight }, report) {
    if (weight !== 0 || contribution === 0)
        return contribution;
    report('contribution', 0, 'since the dimension has no score and no weight');
    return 0;
}
function follows(contribution, scores, weight, weightError) {
    return scores.some((score) => isNear(contribution, score * weight, HALF_A_TENTH + Math.abs(score) * weightError));
}
function checkWeight({ contribution, weight }, scores, weightSum, weightError, report) {
    if (isNear(weightSum, 1, WEIGHT_SUM_TOLERANCE) || follows(contribution, scores, weight, weightError))
        return true;
    const rest = tidy(1 - (weightSum - weight));
    if (!follows(contribution, scores, rest, weightError))
        return true;
    report('weight', rest, 'which makes the weights sum to 1 and gives its contribution');
    return false;
}
function checkContribution({ contribution, weight }, scores, weightError, report) {
    const [best] = scores;
    if (best === undefined || follows(contribution, scores, weight, weightError))
        return contribution;
    report('contribution', toTenth(best * weight), `which is the score ${best} x the weight ${weight}, rounded`);
    return toTenth(best * weight);
}

// EXTERNAL MODULE: ./.compiled/formats/qa-state/state.generated.cjs
var state_generated = __webpack_require__(35175);
;// CONCATENATED MODULE: ./.compiled/formats/qa-state/verdict.js


function wrongVerdict(state, expected, because) {
    const message = `The verdict is "${state.verdict}"; expected ${expected}, since ${because}. Fetch the state again, or correct the verdict.`;
    return stateProblem('qa/verdict', '/verdict', message, `verdict ${state.verdict}`);
}
function verdictProblems(state) {
    if (state.verdict == null)
        return [];
    if (state.status !== 'completed') {
        return [wrongVerdict(state, 'null', `the status is "${state.status}" and only a completed run has a verdict`)];
    }
    const blocking = sectionFindings(state).filter(({ finding }) => isBlocking(finding));
    if (state.verdict === 'pass')
        return contradictedPass(state, blocking);
    if (blocking.length > 0 || state.preflight?.verdict === 'fail')
        return [];
    return [
        wrongVerdict(state, '"pass"', 'no objective finding is against a required criterion and no preflight failed'),
    ];
}
function contradictedPass(state, blocking) {
    const reasonFor = ({ finding, section }) => `the finding ${(0,phrases/* quote */.hD)(findingName(finding))} in ${section} is objective and required`;
    const reviewed = blocking.filter(({ section }) => isReviewed(state, section));
    const certain = reviewed.find(hasKnownCriterion(state));
    if (certain)
        return [wrongVerdict(state, '"fail"', reasonFor(certain))];
    if (state.preflight?.verdict === 'fail' && SECTIONS.every((section) => isReviewed(state, section))) {
        return [wrongVerdict(state, '"fail"', 'the preflight failed')];
    }
    const [doubtful] = reviewed;
    if (!doubtful)
        return [];
    const problem = wrongVerdict(state, '"fail"', `${reasonFor(doubtful)}, though it cites no known criterion`);
    return [{ ...problem, level: 'warning', fault: problem.fault && { ...problem.fault, gravity: 0 } }];
}
function improvedVerdict(base, head) {
    const isSameVersion = base.task_id === head.task_id && base.task_version_id === head.task_version_id;
    if (!isSameVersion || base.verdict !== 'fail' || head.verdict !== 'pass')
        return [];
    const stillListed = sectionFindings(head).find(({ finding }) => isBlocking(finding));
    const kept = stillListed
        ? ` Its blocking finding ${(0,phrases/* quote */.hD)(findingName(stillListed.finding))} is still listed in ${stillListed.section}.`
        : '';
    const message = `The review of ${(0,phrases/* quote */.hD)(head.task_key)} went from fail to pass with no new version of the task.${kept} Restore the state, or correct the task and commit the review of its new version.`;
    return [{ ...stateProblem('qa/verdict-changed', '/verdict', message, 'verdict changed'), identity: STATE }];
}
const prefixOf = (criterion) => criterion.slice(0, criterion.indexOf('-') + 1);
function hasKnownCriterion({ score }) {
    const scored = new Set(SECTIONS.flatMap((section) => (score?.[section].criteria ?? []).map((row) => row.criterion)));
    const prefixes = new Set([...scored].map(prefixOf));
    return ({ finding: { criterion }, section }) => {
        if (!criterion)
            return false;
        if (scored.has(criterion))
            return true;
        if (score?.[section].unattributed || score?.unattributed)
            return false;
        return !score?.[section].criteria?.length || prefixes.has(prefixOf(criterion));
    };
}
function countProblems(state) {
    const stated = state.judgment_call_count;
    if (state.status !== 'completed' || stated === undefined)
        return [];
    const calls = sectionFindings(state).filter(({ finding }) => !isObjective(finding)).length;
    if (stated === calls)
        return [];
    const message = `judgment_call_count is ${stated}; expected ${calls}, since the sections hold ${(0,phrases/* counted */.hS)(calls, 'legal-judgment finding')}. Fetch the state again, or correct the count.`;
    return [stateProblem('qa/count', '/judgment_call_count', message)];
}
function uncheckedVerdict({ status, verdict }) {
    if (status !== 'completed' || verdict != null)
        return [];
    return [{ pointer: '/verdict', reason: 'The run is completed but states no verdict, so none was checked.' }];
}

;// CONCATENATED MODULE: ./.compiled/formats/qa-state/parse.js







const bySection = (parent, ...members) => SECTIONS.flatMap((section) => members.map((member) => `${parent}/${section}/${member}`));
const CITING = ['id', 'title', 'criterion', 'basis'].map((member) => `findings/${member}`);
const ROWS = ['severity', 'earned', 'testable'].map((member) => `criteria/${member}`);
const REVIEWED = [...bySection('sections', 'verdict'), ...bySection('score', 'weight')];
const CHECKS = [
    {
        reads: [
            'status',
            'verdict',
            'preflight/verdict',
            ...REVIEWED,
            ...bySection('sections', 'findings/gate', ...CITING),
            ...bySection('score', 'criteria/criterion'),
        ],
        run: verdictProblems,
    },
    { reads: ['status', 'judgment_call_count', ...bySection('sections', 'findings/basis')], run: countProblems },
    {
        reads: [
            ...bySection('sections', ...CITING),
            ...CITING.map((part) => `preflight/${part}`),
            ...bySection('score', 'criteria/criterion', 'criteria/satisfied', ...ROWS),
        ],
        run: criterionProblems,
    },
    {
        reads: [
            'score/score',
            ...REVIEWED,
            ...bySection('score', 'score', 'contribution', 'severity_earned', 'severity_total', ...ROWS),
        ],
        run: scoreProblems,
    },
    {
        reads: ['status', 'policy_outdated', 'qa_policy_version', 'meta_issues', 'failure_reason', 'error'],
        run: reliabilityProblems,
    },
];
function parseState({ value }) {
    const { problems, usable, isSound } = (0,shape/* checkShape */.eA)(state_generated/* validateState */.o, value);
    const state = value;
    return {
        data: usable ? state : undefined,
        problems: problems.concat(CHECKS.flatMap((check) => (isSound(check.reads) ? check.run(state) : []))),
    };
}

;// CONCATENATED MODULE: ./.compiled/formats/qa-state/reader.js





function describe({ data }) {
    const unreviewed = data.status === 'completed' ? SECTIONS.filter((section) => !isReviewed(data, section)) : [];
    const notes = unreviewed.length === 0 ? [] : [`The review did not cover ${(0,phrases/* listed */.KE)(unreviewed, 'or')}.`];
    if (data.verdict === 'pass') {
        notes.push('The recorded pass says only that the review found no objective fault against a required criterion; a person decides whether the task is good.');
    }
    return { problems: [], unchecked: uncheckedVerdict(data), notes };
}
const reader = {
    parse: parseState,
    verify: async (doc) => describe(doc),
    verifyAlone: describe,
    compare: async (base, head) => ({
        changes: compareStates(base?.data ?? null, head.data),
        problems: base ? improvedVerdict(base.data, head.data) : [],
    }),
};


/***/ }),

/***/ 35175:
/***/ (function(__unused_webpack_module, exports) {


exports.o = validate10;
const schema11 = {"title":"CounselDesk task QA state","type":"object","required":["task_key","task_id","task_version_id","status"],"properties":{"task_key":{"type":"string"},"task_id":{"type":"string"},"task_version_id":{"type":"string"},"qa_policy_version":{"default":1,"type":"integer"},"policy_outdated":{"default":false,"type":"boolean"},"status":{"enum":["not_found","in_progress","completed"]},"workflow_id":{"type":["string","null"]},"report_id":{"type":["string","null"]},"summary":{"type":["string","null"]},"verdict":{"enum":["pass","fail",null]},"score":{"type":["object","null"],"required":["prompt","rubric","load_bearing_files"],"properties":{"score":{"type":["number","null"]},"unattributed":{"default":0,"type":"integer"},"prompt":{"type":"object","required":["weight","severity_earned","severity_total","contribution"],"properties":{"score":{"type":["number","null"]},"weight":{"type":"number"},"severity_earned":{"type":"integer"},"severity_total":{"type":"integer"},"contribution":{"type":"number"},"unattributed":{"default":0,"type":"integer"},"criteria":{"type":"array","items":{"type":"object","required":["criterion","severity","occurrences","satisfied","earned"],"properties":{"criterion":{"type":"string"},"severity":{"type":"integer"},"occurrences":{"type":"integer"},"satisfied":{"type":"boolean"},"earned":{"type":"integer"},"testable":{"default":true,"type":"boolean"}}}}}},"rubric":{"type":"object","required":["weight","severity_earned","severity_total","contribution"],"properties":{"score":{"type":["number","null"]},"weight":{"type":"number"},"severity_earned":{"type":"integer"},"severity_total":{"type":"integer"},"contribution":{"type":"number"},"unattributed":{"default":0,"type":"integer"},"criteria":{"type":"array","items":{"type":"object","required":["criterion","severity","occurrences","satisfied","earned"],"properties":{"criterion":{"type":"string"},"severity":{"type":"integer"},"occurrences":{"type":"integer"},"satisfied":{"type":"boolean"},"earned":{"type":"integer"},"testable":{"default":true,"type":"boolean"}}}}}},"load_bearing_files":{"type":"object","required":["weight","severity_earned","severity_total","contribution"],"properties":{"score":{"type":["number","null"]},"weight":{"type":"number"},"severity_earned":{"type":"integer"},"severity_total":{"type":"integer"},"contribution":{"type":"number"},"unattributed":{"default":0,"type":"integer"},"criteria":{"type":"array","items":{"type":"object","required":["criterion","severity","occurrences","satisfied","earned"],"properties":{"criterion":{"type":"string"},"severity":{"type":"integer"},"occurrences":{"type":"integer"},"satisfied":{"type":"boolean"},"earned":{"type":"integer"},"testable":{"default":true,"type":"boolean"}}}}}}}},"review_coverage":{"type":["object","null"],"required":["assessments"],"properties":{"assessments":{"type":"array","items":{"type":"object","required":["criterion","section","status"],"properties":{"criterion":{"type":"string"},"section":{"enum":["prompt","rubric","load_bearing_files"]},"status":{"enum":["reviewed_no_defect","defect_found","not_assessed"]},"evidence":{"type":"array","items":{"type":"string"}},"limitation":{"type":["string","null"]},"ambiguity":{"type":["string","null"]}}}}}},"preflight":{"type":["object","null"],"required":["verdict"],"properties":{"verdict":{"enum":["pass","fail"]},"findings":{"type":"array","items":{"type":"object","properties":{"id":{"type":["string","null"]},"title":{"type":["string","null"]},"description":{"type":["string","null"]},"priority":{"type":["string","null"]},"suggested_fix":{"type":["string","null"]},"evidence_quality":{"type":["string","null"]},"issue_type":{"type":["string","null"]},"criterion":{"type":["string","null"]},"gate":{"enum":["required","recommended"],"default":"required"},"basis":{"enum":["objective","legal_judgment"],"default":"objective"},"writer_position":{"type":["string","null"]},"alternative":{"type":["string","null"]},"affected_paths":{"type":"array","items":{"type":"string"}}}}},"prompt_word_count":{"minimum":0,"type":["integer","null"]}}},"failed_criteria":{"type":"array","items":{"type":"string"}},"judgment_call_count":{"default":0,"type":"integer"},"sections":{"type":["object","null"],"properties":{"prompt":{"type":"object","properties":{"findings":{"type":"array","items":{"type":"object","properties":{"id":{"type":["string","null"]},"title":{"type":["string","null"]},"description":{"type":["string","null"]},"priority":{"type":["string","null"]},"suggested_fix":{"type":["string","null"]},"evidence_quality":{"type":["string","null"]},"issue_type":{"type":["string","null"]},"criterion":{"type":["string","null"]},"gate":{"enum":["required","recommended"],"default":"required"},"basis":{"enum":["objective","legal_judgment"],"default":"objective"},"writer_position":{"type":["string","null"]},"alternative":{"type":["string","null"]},"affected_paths":{"type":"array","items":{"type":"string"}}}}},"verdict":{"enum":["pass","fail",null]},"failed_criteria":{"type":"array","items":{"type":"string"}}}},"rubric":{"type":"object","properties":{"findings":{"type":"array","items":{"type":"object","properties":{"id":{"type":["string","null"]},"title":{"type":["string","null"]},"description":{"type":["string","null"]},"priority":{"type":["string","null"]},"suggested_fix":{"type":["string","null"]},"evidence_quality":{"type":["string","null"]},"issue_type":{"type":["string","null"]},"criterion":{"type":["string","null"]},"gate":{"enum":["required","recommended"],"default":"required"},"basis":{"enum":["objective","legal_judgment"],"default":"objective"},"writer_position":{"type":["string","null"]},"alternative":{"type":["string","null"]},"affected_paths":{"type":"array","items":{"type":"string"}}}}},"verdict":{"enum":["pass","fail",null]},"failed_criteria":{"type":"array","items":{"type":"string"}}}},"load_bearing_files":{"type":"object","properties":{"findings":{"type":"array","items":{"type":"object","properties":{"id":{"type":["string","null"]},"title":{"type":["string","null"]},"description":{"type":["string","null"]},"priority":{"type":["string","null"]},"suggested_fix":{"type":["string","null"]},"evidence_quality":{"type":["string","null"]},"issue_type":{"type":["string","null"]},"criterion":{"type":["string","null"]},"gate":{"enum":["required","recommended"],"default":"required"},"basis":{"enum":["objective","legal_judgment"],"default":"objective"},"writer_position":{"type":["string","null"]},"alternative":{"type":["string","null"]},"affected_paths":{"type":"array","items":{"type":"string"}}}}},"verdict":{"enum":["pass","fail",null]},"failed_criteria":{"type":"array","items":{"type":"string"}}}}}},"meta_issues":{"type":"array","items":{"type":"object","properties":{"type":{"type":["string","null"]},"severity":{"type":["string","null"]},"description":{"type":["string","null"]}}}},"failure_reason":{"type":["string","null"]},"error":{"type":["string","null"]},"note":{"type":["string","null"]}}};

function validate10(data, {instancePath="", parentData, parentDataProperty, rootData=data}={}){
let vErrors = null;
let errors = 0;
if(data && typeof data == "object" && !Array.isArray(data)){
if(data.task_key === undefined){
const err0 = {instancePath,keyword:"required",params:{missingProperty: "task_key"},parentSchema:schema11,data};
vErrors = keep(vErrors, err0);
errors++;
}
if(data.task_id === undefined){
const err1 = {instancePath,keyword:"required",params:{missingProperty: "task_id"},parentSchema:schema11,data};
vErrors = keep(vErrors, err1);
errors++;
}
if(data.task_version_id === undefined){
const err2 = {instancePath,keyword:"required",params:{missingProperty: "task_version_id"},parentSchema:schema11,data};
vErrors = keep(vErrors, err2);
errors++;
}
if(data.status === undefined){
const err3 = {instancePath,keyword:"required",params:{missingProperty: "status"},parentSchema:schema11,data};
vErrors = keep(vErrors, err3);
errors++;
}
if(data.task_key !== undefined){
let data0 = data.task_key;
if(typeof data0 !== "string"){
const err4 = {instancePath:instancePath+"/task_key",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.task_key,data:data0};
vErrors = keep(vErrors, err4);
errors++;
}
}
if(data.task_id !== undefined){
let data1 = data.task_id;
if(typeof data1 !== "string"){
const err5 = {instancePath:instancePath+"/task_id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.task_id,data:data1};
vErrors = keep(vErrors, err5);
errors++;
}
}
if(data.task_version_id !== undefined){
let data2 = data.task_version_id;
if(typeof data2 !== "string"){
const err6 = {instancePath:instancePath+"/task_version_id",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.task_version_id,data:data2};
vErrors = keep(vErrors, err6);
errors++;
}
}
if(data.qa_policy_version !== undefined){
let data3 = data.qa_policy_version;
if(!(((typeof data3 == "number") && (!(data3 % 1) && !isNaN(data3))) && (isFinite(data3)))){
const err7 = {instancePath:instancePath+"/qa_policy_version",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.qa_policy_version,data:data3};
vErrors = keep(vErrors, err7);
errors++;
}
}
if(data.policy_outdated !== undefined){
let data4 = data.policy_outdated;
if(typeof data4 !== "boolean"){
const err8 = {instancePath:instancePath+"/policy_outdated",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.policy_outdated,data:data4};
vErrors = keep(vErrors, err8);
errors++;
}
}
if(data.status !== undefined){
let data5 = data.status;
if(!(((data5 === "not_found") || (data5 === "in_progress")) || (data5 === "completed"))){
const err9 = {instancePath:instancePath+"/status",keyword:"enum",params:{allowedValues: schema11.properties.status.enum},parentSchema:schema11.properties.status,data:data5};
vErrors = keep(vErrors, err9);
errors++;
}
}
if(data.workflow_id !== undefined){
let data6 = data.workflow_id;
if((typeof data6 !== "string") && (data6 !== null)){
const err10 = {instancePath:instancePath+"/workflow_id",keyword:"type",params:{type: schema11.properties.workflow_id.type},parentSchema:schema11.properties.workflow_id,data:data6};
vErrors = keep(vErrors, err10);
errors++;
}
}
if(data.report_id !== undefined){
let data7 = data.report_id;
if((typeof data7 !== "string") && (data7 !== null)){
const err11 = {instancePath:instancePath+"/report_id",keyword:"type",params:{type: schema11.properties.report_id.type},parentSchema:schema11.properties.report_id,data:data7};
vErrors = keep(vErrors, err11);
errors++;
}
}
if(data.summary !== undefined){
let data8 = data.summary;
if((typeof data8 !== "string") && (data8 !== null)){
const err12 = {instancePath:instancePath+"/summary",keyword:"type",params:{type: schema11.properties.summary.type},parentSchema:schema11.properties.summary,data:data8};
vErrors = keep(vErrors, err12);
errors++;
}
}
if(data.verdict !== undefined){
let data9 = data.verdict;
if(!(((data9 === "pass") || (data9 === "fail")) || (data9 === null))){
const err13 = {instancePath:instancePath+"/verdict",keyword:"enum",params:{allowedValues: schema11.properties.verdict.enum},parentSchema:schema11.properties.verdict,data:data9};
vErrors = keep(vErrors, err13);
errors++;
}
}
if(data.score !== undefined){
let data10 = data.score;
if((!(data10 && typeof data10 == "object" && !Array.isArray(data10))) && (data10 !== null)){
const err14 = {instancePath:instancePath+"/score",keyword:"type",params:{type: schema11.properties.score.type},parentSchema:schema11.properties.score,data:data10};
vErrors = keep(vErrors, err14);
errors++;
}
if(data10 && typeof data10 == "object" && !Array.isArray(data10)){
if(data10.prompt === undefined){
const err15 = {instancePath:instancePath+"/score",keyword:"required",params:{missingProperty: "prompt"},parentSchema:schema11.properties.score,data:data10};
vErrors = keep(vErrors, err15);
errors++;
}
if(data10.rubric === undefined){
const err16 = {instancePath:instancePath+"/score",keyword:"required",params:{missingProperty: "rubric"},parentSchema:schema11.properties.score,data:data10};
vErrors = keep(vErrors, err16);
errors++;
}
if(data10.load_bearing_files === undefined){
const err17 = {instancePath:instancePath+"/score",keyword:"required",params:{missingProperty: "load_bearing_files"},parentSchema:schema11.properties.score,data:data10};
vErrors = keep(vErrors, err17);
errors++;
}
if(data10.score !== undefined){
let data11 = data10.score;
if((!((typeof data11 == "number") && (isFinite(data11)))) && (data11 !== null)){
const err18 = {instancePath:instancePath+"/score/score",keyword:"type",params:{type: schema11.properties.score.properties.score.type},parentSchema:schema11.properties.score.properties.score,data:data11};
vErrors = keep(vErrors, err18);
errors++;
}
}
if(data10.unattributed !== undefined){
let data12 = data10.unattributed;
if(!(((typeof data12 == "number") && (!(data12 % 1) && !isNaN(data12))) && (isFinite(data12)))){
const err19 = {instancePath:instancePath+"/score/unattributed",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.unattributed,data:data12};
vErrors = keep(vErrors, err19);
errors++;
}
}
if(data10.prompt !== undefined){
let data13 = data10.prompt;
if(data13 && typeof data13 == "object" && !Array.isArray(data13)){
if(data13.weight === undefined){
const err20 = {instancePath:instancePath+"/score/prompt",keyword:"required",params:{missingProperty: "weight"},parentSchema:schema11.properties.score.properties.prompt,data:data13};
vErrors = keep(vErrors, err20);
errors++;
}
if(data13.severity_earned === undefined){
const err21 = {instancePath:instancePath+"/score/prompt",keyword:"required",params:{missingProperty: "severity_earned"},parentSchema:schema11.properties.score.properties.prompt,data:data13};
vErrors = keep(vErrors, err21);
errors++;
}
if(data13.severity_total === undefined){
const err22 = {instancePath:instancePath+"/score/prompt",keyword:"required",params:{missingProperty: "severity_total"},parentSchema:schema11.properties.score.properties.prompt,data:data13};
vErrors = keep(vErrors, err22);
errors++;
}
if(data13.contribution === undefined){
const err23 = {instancePath:instancePath+"/score/prompt",keyword:"required",params:{missingProperty: "contribution"},parentSchema:schema11.properties.score.properties.prompt,data:data13};
vErrors = keep(vErrors, err23);
errors++;
}
if(data13.score !== undefined){
let data14 = data13.score;
if((!((typeof data14 == "number") && (isFinite(data14)))) && (data14 !== null)){
const err24 = {instancePath:instancePath+"/score/prompt/score",keyword:"type",params:{type: schema11.properties.score.properties.prompt.properties.score.type},parentSchema:schema11.properties.score.properties.prompt.properties.score,data:data14};
vErrors = keep(vErrors, err24);
errors++;
}
}
if(data13.weight !== undefined){
let data15 = data13.weight;
if(!((typeof data15 == "number") && (isFinite(data15)))){
const err25 = {instancePath:instancePath+"/score/prompt/weight",keyword:"type",params:{type: "number"},parentSchema:schema11.properties.score.properties.prompt.properties.weight,data:data15};
vErrors = keep(vErrors, err25);
errors++;
}
}
if(data13.severity_earned !== undefined){
let data16 = data13.severity_earned;
if(!(((typeof data16 == "number") && (!(data16 % 1) && !isNaN(data16))) && (isFinite(data16)))){
const err26 = {instancePath:instancePath+"/score/prompt/severity_earned",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.prompt.properties.severity_earned,data:data16};
vErrors = keep(vErrors, err26);
errors++;
}
}
if(data13.severity_total !== undefined){
let data17 = data13.severity_total;
if(!(((typeof data17 == "number") && (!(data17 % 1) && !isNaN(data17))) && (isFinite(data17)))){
const err27 = {instancePath:instancePath+"/score/prompt/severity_total",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.prompt.properties.severity_total,data:data17};
vErrors = keep(vErrors, err27);
errors++;
}
}
if(data13.contribution !== undefined){
let data18 = data13.contribution;
if(!((typeof data18 == "number") && (isFinite(data18)))){
const err28 = {instancePath:instancePath+"/score/prompt/contribution",keyword:"type",params:{type: "number"},parentSchema:schema11.properties.score.properties.prompt.properties.contribution,data:data18};
vErrors = keep(vErrors, err28);
errors++;
}
}
if(data13.unattributed !== undefined){
let data19 = data13.unattributed;
if(!(((typeof data19 == "number") && (!(data19 % 1) && !isNaN(data19))) && (isFinite(data19)))){
const err29 = {instancePath:instancePath+"/score/prompt/unattributed",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.prompt.properties.unattributed,data:data19};
vErrors = keep(vErrors, err29);
errors++;
}
}
if(data13.criteria !== undefined){
let data20 = data13.criteria;
if(Array.isArray(data20)){
const len0 = data20.length;
for(let i0=0; i0<len0; i0++){
let data21 = data20[i0];
if(data21 && typeof data21 == "object" && !Array.isArray(data21)){
if(data21.criterion === undefined){
const err30 = {instancePath:instancePath+"/score/prompt/criteria/" + i0,keyword:"required",params:{missingProperty: "criterion"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items,data:data21};
vErrors = keep(vErrors, err30);
errors++;
}
if(data21.severity === undefined){
const err31 = {instancePath:instancePath+"/score/prompt/criteria/" + i0,keyword:"required",params:{missingProperty: "severity"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items,data:data21};
vErrors = keep(vErrors, err31);
errors++;
}
if(data21.occurrences === undefined){
const err32 = {instancePath:instancePath+"/score/prompt/criteria/" + i0,keyword:"required",params:{missingProperty: "occurrences"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items,data:data21};
vErrors = keep(vErrors, err32);
errors++;
}
if(data21.satisfied === undefined){
const err33 = {instancePath:instancePath+"/score/prompt/criteria/" + i0,keyword:"required",params:{missingProperty: "satisfied"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items,data:data21};
vErrors = keep(vErrors, err33);
errors++;
}
if(data21.earned === undefined){
const err34 = {instancePath:instancePath+"/score/prompt/criteria/" + i0,keyword:"required",params:{missingProperty: "earned"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items,data:data21};
vErrors = keep(vErrors, err34);
errors++;
}
if(data21.criterion !== undefined){
let data22 = data21.criterion;
if(typeof data22 !== "string"){
const err35 = {instancePath:instancePath+"/score/prompt/criteria/" + i0+"/criterion",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items.properties.criterion,data:data22};
vErrors = keep(vErrors, err35);
errors++;
}
}
if(data21.severity !== undefined){
let data23 = data21.severity;
if(!(((typeof data23 == "number") && (!(data23 % 1) && !isNaN(data23))) && (isFinite(data23)))){
const err36 = {instancePath:instancePath+"/score/prompt/criteria/" + i0+"/severity",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items.properties.severity,data:data23};
vErrors = keep(vErrors, err36);
errors++;
}
}
if(data21.occurrences !== undefined){
let data24 = data21.occurrences;
if(!(((typeof data24 == "number") && (!(data24 % 1) && !isNaN(data24))) && (isFinite(data24)))){
const err37 = {instancePath:instancePath+"/score/prompt/criteria/" + i0+"/occurrences",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items.properties.occurrences,data:data24};
vErrors = keep(vErrors, err37);
errors++;
}
}
if(data21.satisfied !== undefined){
let data25 = data21.satisfied;
if(typeof data25 !== "boolean"){
const err38 = {instancePath:instancePath+"/score/prompt/criteria/" + i0+"/satisfied",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items.properties.satisfied,data:data25};
vErrors = keep(vErrors, err38);
errors++;
}
}
if(data21.earned !== undefined){
let data26 = data21.earned;
if(!(((typeof data26 == "number") && (!(data26 % 1) && !isNaN(data26))) && (isFinite(data26)))){
const err39 = {instancePath:instancePath+"/score/prompt/criteria/" + i0+"/earned",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items.properties.earned,data:data26};
vErrors = keep(vErrors, err39);
errors++;
}
}
if(data21.testable !== undefined){
let data27 = data21.testable;
if(typeof data27 !== "boolean"){
const err40 = {instancePath:instancePath+"/score/prompt/criteria/" + i0+"/testable",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items.properties.testable,data:data27};
vErrors = keep(vErrors, err40);
errors++;
}
}
}
else {
const err41 = {instancePath:instancePath+"/score/prompt/criteria/" + i0,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria.items,data:data21};
vErrors = keep(vErrors, err41);
errors++;
}
}
}
else {
const err42 = {instancePath:instancePath+"/score/prompt/criteria",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.score.properties.prompt.properties.criteria,data:data20};
vErrors = keep(vErrors, err42);
errors++;
}
}
}
else {
const err43 = {instancePath:instancePath+"/score/prompt",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.score.properties.prompt,data:data13};
vErrors = keep(vErrors, err43);
errors++;
}
}
if(data10.rubric !== undefined){
let data28 = data10.rubric;
if(data28 && typeof data28 == "object" && !Array.isArray(data28)){
if(data28.weight === undefined){
const err44 = {instancePath:instancePath+"/score/rubric",keyword:"required",params:{missingProperty: "weight"},parentSchema:schema11.properties.score.properties.rubric,data:data28};
vErrors = keep(vErrors, err44);
errors++;
}
if(data28.severity_earned === undefined){
const err45 = {instancePath:instancePath+"/score/rubric",keyword:"required",params:{missingProperty: "severity_earned"},parentSchema:schema11.properties.score.properties.rubric,data:data28};
vErrors = keep(vErrors, err45);
errors++;
}
if(data28.severity_total === undefined){
const err46 = {instancePath:instancePath+"/score/rubric",keyword:"required",params:{missingProperty: "severity_total"},parentSchema:schema11.properties.score.properties.rubric,data:data28};
vErrors = keep(vErrors, err46);
errors++;
}
if(data28.contribution === undefined){
const err47 = {instancePath:instancePath+"/score/rubric",keyword:"required",params:{missingProperty: "contribution"},parentSchema:schema11.properties.score.properties.rubric,data:data28};
vErrors = keep(vErrors, err47);
errors++;
}
if(data28.score !== undefined){
let data29 = data28.score;
if((!((typeof data29 == "number") && (isFinite(data29)))) && (data29 !== null)){
const err48 = {instancePath:instancePath+"/score/rubric/score",keyword:"type",params:{type: schema11.properties.score.properties.rubric.properties.score.type},parentSchema:schema11.properties.score.properties.rubric.properties.score,data:data29};
vErrors = keep(vErrors, err48);
errors++;
}
}
if(data28.weight !== undefined){
let data30 = data28.weight;
if(!((typeof data30 == "number") && (isFinite(data30)))){
const err49 = {instancePath:instancePath+"/score/rubric/weight",keyword:"type",params:{type: "number"},parentSchema:schema11.properties.score.properties.rubric.properties.weight,data:data30};
vErrors = keep(vErrors, err49);
errors++;
}
}
if(data28.severity_earned !== undefined){
let data31 = data28.severity_earned;
if(!(((typeof data31 == "number") && (!(data31 % 1) && !isNaN(data31))) && (isFinite(data31)))){
const err50 = {instancePath:instancePath+"/score/rubric/severity_earned",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.rubric.properties.severity_earned,data:data31};
vErrors = keep(vErrors, err50);
errors++;
}
}
if(data28.severity_total !== undefined){
let data32 = data28.severity_total;
if(!(((typeof data32 == "number") && (!(data32 % 1) && !isNaN(data32))) && (isFinite(data32)))){
const err51 = {instancePath:instancePath+"/score/rubric/severity_total",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.rubric.properties.severity_total,data:data32};
vErrors = keep(vErrors, err51);
errors++;
}
}
if(data28.contribution !== undefined){
let data33 = data28.contribution;
if(!((typeof data33 == "number") && (isFinite(data33)))){
const err52 = {instancePath:instancePath+"/score/rubric/contribution",keyword:"type",params:{type: "number"},parentSchema:schema11.properties.score.properties.rubric.properties.contribution,data:data33};
vErrors = keep(vErrors, err52);
errors++;
}
}
if(data28.unattributed !== undefined){
let data34 = data28.unattributed;
if(!(((typeof data34 == "number") && (!(data34 % 1) && !isNaN(data34))) && (isFinite(data34)))){
const err53 = {instancePath:instancePath+"/score/rubric/unattributed",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.rubric.properties.unattributed,data:data34};
vErrors = keep(vErrors, err53);
errors++;
}
}
if(data28.criteria !== undefined){
let data35 = data28.criteria;
if(Array.isArray(data35)){
const len1 = data35.length;
for(let i1=0; i1<len1; i1++){
let data36 = data35[i1];
if(data36 && typeof data36 == "object" && !Array.isArray(data36)){
if(data36.criterion === undefined){
const err54 = {instancePath:instancePath+"/score/rubric/criteria/" + i1,keyword:"required",params:{missingProperty: "criterion"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items,data:data36};
vErrors = keep(vErrors, err54);
errors++;
}
if(data36.severity === undefined){
const err55 = {instancePath:instancePath+"/score/rubric/criteria/" + i1,keyword:"required",params:{missingProperty: "severity"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items,data:data36};
vErrors = keep(vErrors, err55);
errors++;
}
if(data36.occurrences === undefined){
const err56 = {instancePath:instancePath+"/score/rubric/criteria/" + i1,keyword:"required",params:{missingProperty: "occurrences"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items,data:data36};
vErrors = keep(vErrors, err56);
errors++;
}
if(data36.satisfied === undefined){
const err57 = {instancePath:instancePath+"/score/rubric/criteria/" + i1,keyword:"required",params:{missingProperty: "satisfied"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items,data:data36};
vErrors = keep(vErrors, err57);
errors++;
}
if(data36.earned === undefined){
const err58 = {instancePath:instancePath+"/score/rubric/criteria/" + i1,keyword:"required",params:{missingProperty: "earned"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items,data:data36};
vErrors = keep(vErrors, err58);
errors++;
}
if(data36.criterion !== undefined){
let data37 = data36.criterion;
if(typeof data37 !== "string"){
const err59 = {instancePath:instancePath+"/score/rubric/criteria/" + i1+"/criterion",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items.properties.criterion,data:data37};
vErrors = keep(vErrors, err59);
errors++;
}
}
if(data36.severity !== undefined){
let data38 = data36.severity;
if(!(((typeof data38 == "number") && (!(data38 % 1) && !isNaN(data38))) && (isFinite(data38)))){
const err60 = {instancePath:instancePath+"/score/rubric/criteria/" + i1+"/severity",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items.properties.severity,data:data38};
vErrors = keep(vErrors, err60);
errors++;
}
}
if(data36.occurrences !== undefined){
let data39 = data36.occurrences;
if(!(((typeof data39 == "number") && (!(data39 % 1) && !isNaN(data39))) && (isFinite(data39)))){
const err61 = {instancePath:instancePath+"/score/rubric/criteria/" + i1+"/occurrences",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items.properties.occurrences,data:data39};
vErrors = keep(vErrors, err61);
errors++;
}
}
if(data36.satisfied !== undefined){
let data40 = data36.satisfied;
if(typeof data40 !== "boolean"){
const err62 = {instancePath:instancePath+"/score/rubric/criteria/" + i1+"/satisfied",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items.properties.satisfied,data:data40};
vErrors = keep(vErrors, err62);
errors++;
}
}
if(data36.earned !== undefined){
let data41 = data36.earned;
if(!(((typeof data41 == "number") && (!(data41 % 1) && !isNaN(data41))) && (isFinite(data41)))){
const err63 = {instancePath:instancePath+"/score/rubric/criteria/" + i1+"/earned",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items.properties.earned,data:data41};
vErrors = keep(vErrors, err63);
errors++;
}
}
if(data36.testable !== undefined){
let data42 = data36.testable;
if(typeof data42 !== "boolean"){
const err64 = {instancePath:instancePath+"/score/rubric/criteria/" + i1+"/testable",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items.properties.testable,data:data42};
vErrors = keep(vErrors, err64);
errors++;
}
}
}
else {
const err65 = {instancePath:instancePath+"/score/rubric/criteria/" + i1,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria.items,data:data36};
vErrors = keep(vErrors, err65);
errors++;
}
}
}
else {
const err66 = {instancePath:instancePath+"/score/rubric/criteria",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.score.properties.rubric.properties.criteria,data:data35};
vErrors = keep(vErrors, err66);
errors++;
}
}
}
else {
const err67 = {instancePath:instancePath+"/score/rubric",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.score.properties.rubric,data:data28};
vErrors = keep(vErrors, err67);
errors++;
}
}
if(data10.load_bearing_files !== undefined){
let data43 = data10.load_bearing_files;
if(data43 && typeof data43 == "object" && !Array.isArray(data43)){
if(data43.weight === undefined){
const err68 = {instancePath:instancePath+"/score/load_bearing_files",keyword:"required",params:{missingProperty: "weight"},parentSchema:schema11.properties.score.properties.load_bearing_files,data:data43};
vErrors = keep(vErrors, err68);
errors++;
}
if(data43.severity_earned === undefined){
const err69 = {instancePath:instancePath+"/score/load_bearing_files",keyword:"required",params:{missingProperty: "severity_earned"},parentSchema:schema11.properties.score.properties.load_bearing_files,data:data43};
vErrors = keep(vErrors, err69);
errors++;
}
if(data43.severity_total === undefined){
const err70 = {instancePath:instancePath+"/score/load_bearing_files",keyword:"required",params:{missingProperty: "severity_total"},parentSchema:schema11.properties.score.properties.load_bearing_files,data:data43};
vErrors = keep(vErrors, err70);
errors++;
}
if(data43.contribution === undefined){
const err71 = {instancePath:instancePath+"/score/load_bearing_files",keyword:"required",params:{missingProperty: "contribution"},parentSchema:schema11.properties.score.properties.load_bearing_files,data:data43};
vErrors = keep(vErrors, err71);
errors++;
}
if(data43.score !== undefined){
let data44 = data43.score;
if((!((typeof data44 == "number") && (isFinite(data44)))) && (data44 !== null)){
const err72 = {instancePath:instancePath+"/score/load_bearing_files/score",keyword:"type",params:{type: schema11.properties.score.properties.load_bearing_files.properties.score.type},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.score,data:data44};
vErrors = keep(vErrors, err72);
errors++;
}
}
if(data43.weight !== undefined){
let data45 = data43.weight;
if(!((typeof data45 == "number") && (isFinite(data45)))){
const err73 = {instancePath:instancePath+"/score/load_bearing_files/weight",keyword:"type",params:{type: "number"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.weight,data:data45};
vErrors = keep(vErrors, err73);
errors++;
}
}
if(data43.severity_earned !== undefined){
let data46 = data43.severity_earned;
if(!(((typeof data46 == "number") && (!(data46 % 1) && !isNaN(data46))) && (isFinite(data46)))){
const err74 = {instancePath:instancePath+"/score/load_bearing_files/severity_earned",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.severity_earned,data:data46};
vErrors = keep(vErrors, err74);
errors++;
}
}
if(data43.severity_total !== undefined){
let data47 = data43.severity_total;
if(!(((typeof data47 == "number") && (!(data47 % 1) && !isNaN(data47))) && (isFinite(data47)))){
const err75 = {instancePath:instancePath+"/score/load_bearing_files/severity_total",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.severity_total,data:data47};
vErrors = keep(vErrors, err75);
errors++;
}
}
if(data43.contribution !== undefined){
let data48 = data43.contribution;
if(!((typeof data48 == "number") && (isFinite(data48)))){
const err76 = {instancePath:instancePath+"/score/load_bearing_files/contribution",keyword:"type",params:{type: "number"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.contribution,data:data48};
vErrors = keep(vErrors, err76);
errors++;
}
}
if(data43.unattributed !== undefined){
let data49 = data43.unattributed;
if(!(((typeof data49 == "number") && (!(data49 % 1) && !isNaN(data49))) && (isFinite(data49)))){
const err77 = {instancePath:instancePath+"/score/load_bearing_files/unattributed",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.unattributed,data:data49};
vErrors = keep(vErrors, err77);
errors++;
}
}
if(data43.criteria !== undefined){
let data50 = data43.criteria;
if(Array.isArray(data50)){
const len2 = data50.length;
for(let i2=0; i2<len2; i2++){
let data51 = data50[i2];
if(data51 && typeof data51 == "object" && !Array.isArray(data51)){
if(data51.criterion === undefined){
const err78 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2,keyword:"required",params:{missingProperty: "criterion"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items,data:data51};
vErrors = keep(vErrors, err78);
errors++;
}
if(data51.severity === undefined){
const err79 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2,keyword:"required",params:{missingProperty: "severity"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items,data:data51};
vErrors = keep(vErrors, err79);
errors++;
}
if(data51.occurrences === undefined){
const err80 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2,keyword:"required",params:{missingProperty: "occurrences"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items,data:data51};
vErrors = keep(vErrors, err80);
errors++;
}
if(data51.satisfied === undefined){
const err81 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2,keyword:"required",params:{missingProperty: "satisfied"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items,data:data51};
vErrors = keep(vErrors, err81);
errors++;
}
if(data51.earned === undefined){
const err82 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2,keyword:"required",params:{missingProperty: "earned"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items,data:data51};
vErrors = keep(vErrors, err82);
errors++;
}
if(data51.criterion !== undefined){
let data52 = data51.criterion;
if(typeof data52 !== "string"){
const err83 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2+"/criterion",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items.properties.criterion,data:data52};
vErrors = keep(vErrors, err83);
errors++;
}
}
if(data51.severity !== undefined){
let data53 = data51.severity;
if(!(((typeof data53 == "number") && (!(data53 % 1) && !isNaN(data53))) && (isFinite(data53)))){
const err84 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2+"/severity",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items.properties.severity,data:data53};
vErrors = keep(vErrors, err84);
errors++;
}
}
if(data51.occurrences !== undefined){
let data54 = data51.occurrences;
if(!(((typeof data54 == "number") && (!(data54 % 1) && !isNaN(data54))) && (isFinite(data54)))){
const err85 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2+"/occurrences",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items.properties.occurrences,data:data54};
vErrors = keep(vErrors, err85);
errors++;
}
}
if(data51.satisfied !== undefined){
let data55 = data51.satisfied;
if(typeof data55 !== "boolean"){
const err86 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2+"/satisfied",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items.properties.satisfied,data:data55};
vErrors = keep(vErrors, err86);
errors++;
}
}
if(data51.earned !== undefined){
let data56 = data51.earned;
if(!(((typeof data56 == "number") && (!(data56 % 1) && !isNaN(data56))) && (isFinite(data56)))){
const err87 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2+"/earned",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items.properties.earned,data:data56};
vErrors = keep(vErrors, err87);
errors++;
}
}
if(data51.testable !== undefined){
let data57 = data51.testable;
if(typeof data57 !== "boolean"){
const err88 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2+"/testable",keyword:"type",params:{type: "boolean"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items.properties.testable,data:data57};
vErrors = keep(vErrors, err88);
errors++;
}
}
}
else {
const err89 = {instancePath:instancePath+"/score/load_bearing_files/criteria/" + i2,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria.items,data:data51};
vErrors = keep(vErrors, err89);
errors++;
}
}
}
else {
const err90 = {instancePath:instancePath+"/score/load_bearing_files/criteria",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.score.properties.load_bearing_files.properties.criteria,data:data50};
vErrors = keep(vErrors, err90);
errors++;
}
}
}
else {
const err91 = {instancePath:instancePath+"/score/load_bearing_files",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.score.properties.load_bearing_files,data:data43};
vErrors = keep(vErrors, err91);
errors++;
}
}
}
}
if(data.review_coverage !== undefined){
let data58 = data.review_coverage;
if((!(data58 && typeof data58 == "object" && !Array.isArray(data58))) && (data58 !== null)){
const err92 = {instancePath:instancePath+"/review_coverage",keyword:"type",params:{type: schema11.properties.review_coverage.type},parentSchema:schema11.properties.review_coverage,data:data58};
vErrors = keep(vErrors, err92);
errors++;
}
if(data58 && typeof data58 == "object" && !Array.isArray(data58)){
if(data58.assessments === undefined){
const err93 = {instancePath:instancePath+"/review_coverage",keyword:"required",params:{missingProperty: "assessments"},parentSchema:schema11.properties.review_coverage,data:data58};
vErrors = keep(vErrors, err93);
errors++;
}
if(data58.assessments !== undefined){
let data59 = data58.assessments;
if(Array.isArray(data59)){
const len3 = data59.length;
for(let i3=0; i3<len3; i3++){
let data60 = data59[i3];
if(data60 && typeof data60 == "object" && !Array.isArray(data60)){
if(data60.criterion === undefined){
const err94 = {instancePath:instancePath+"/review_coverage/assessments/" + i3,keyword:"required",params:{missingProperty: "criterion"},parentSchema:schema11.properties.review_coverage.properties.assessments.items,data:data60};
vErrors = keep(vErrors, err94);
errors++;
}
if(data60.section === undefined){
const err95 = {instancePath:instancePath+"/review_coverage/assessments/" + i3,keyword:"required",params:{missingProperty: "section"},parentSchema:schema11.properties.review_coverage.properties.assessments.items,data:data60};
vErrors = keep(vErrors, err95);
errors++;
}
if(data60.status === undefined){
const err96 = {instancePath:instancePath+"/review_coverage/assessments/" + i3,keyword:"required",params:{missingProperty: "status"},parentSchema:schema11.properties.review_coverage.properties.assessments.items,data:data60};
vErrors = keep(vErrors, err96);
errors++;
}
if(data60.criterion !== undefined){
let data61 = data60.criterion;
if(typeof data61 !== "string"){
const err97 = {instancePath:instancePath+"/review_coverage/assessments/" + i3+"/criterion",keyword:"type",params:{type: "string"},parentSchema:schema11.properties.review_coverage.properties.assessments.items.properties.criterion,data:data61};
vErrors = keep(vErrors, err97);
errors++;
}
}
if(data60.section !== undefined){
let data62 = data60.section;
if(!(((data62 === "prompt") || (data62 === "rubric")) || (data62 === "load_bearing_files"))){
const err98 = {instancePath:instancePath+"/review_coverage/assessments/" + i3+"/section",keyword:"enum",params:{allowedValues: schema11.properties.review_coverage.properties.assessments.items.properties.section.enum},parentSchema:schema11.properties.review_coverage.properties.assessments.items.properties.section,data:data62};
vErrors = keep(vErrors, err98);
errors++;
}
}
if(data60.status !== undefined){
let data63 = data60.status;
if(!(((data63 === "reviewed_no_defect") || (data63 === "defect_found")) || (data63 === "not_assessed"))){
const err99 = {instancePath:instancePath+"/review_coverage/assessments/" + i3+"/status",keyword:"enum",params:{allowedValues: schema11.properties.review_coverage.properties.assessments.items.properties.status.enum},parentSchema:schema11.properties.review_coverage.properties.assessments.items.properties.status,data:data63};
vErrors = keep(vErrors, err99);
errors++;
}
}
if(data60.evidence !== undefined){
let data64 = data60.evidence;
if(Array.isArray(data64)){
const len4 = data64.length;
for(let i4=0; i4<len4; i4++){
let data65 = data64[i4];
if(typeof data65 !== "string"){
const err100 = {instancePath:instancePath+"/review_coverage/assessments/" + i3+"/evidence/" + i4,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.review_coverage.properties.assessments.items.properties.evidence.items,data:data65};
vErrors = keep(vErrors, err100);
errors++;
}
}
}
else {
const err101 = {instancePath:instancePath+"/review_coverage/assessments/" + i3+"/evidence",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.review_coverage.properties.assessments.items.properties.evidence,data:data64};
vErrors = keep(vErrors, err101);
errors++;
}
}
if(data60.limitation !== undefined){
let data66 = data60.limitation;
if((typeof data66 !== "string") && (data66 !== null)){
const err102 = {instancePath:instancePath+"/review_coverage/assessments/" + i3+"/limitation",keyword:"type",params:{type: schema11.properties.review_coverage.properties.assessments.items.properties.limitation.type},parentSchema:schema11.properties.review_coverage.properties.assessments.items.properties.limitation,data:data66};
vErrors = keep(vErrors, err102);
errors++;
}
}
if(data60.ambiguity !== undefined){
let data67 = data60.ambiguity;
if((typeof data67 !== "string") && (data67 !== null)){
const err103 = {instancePath:instancePath+"/review_coverage/assessments/" + i3+"/ambiguity",keyword:"type",params:{type: schema11.properties.review_coverage.properties.assessments.items.properties.ambiguity.type},parentSchema:schema11.properties.review_coverage.properties.assessments.items.properties.ambiguity,data:data67};
vErrors = keep(vErrors, err103);
errors++;
}
}
}
else {
const err104 = {instancePath:instancePath+"/review_coverage/assessments/" + i3,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.review_coverage.properties.assessments.items,data:data60};
vErrors = keep(vErrors, err104);
errors++;
}
}
}
else {
const err105 = {instancePath:instancePath+"/review_coverage/assessments",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.review_coverage.properties.assessments,data:data59};
vErrors = keep(vErrors, err105);
errors++;
}
}
}
}
if(data.preflight !== undefined){
let data68 = data.preflight;
if((!(data68 && typeof data68 == "object" && !Array.isArray(data68))) && (data68 !== null)){
const err106 = {instancePath:instancePath+"/preflight",keyword:"type",params:{type: schema11.properties.preflight.type},parentSchema:schema11.properties.preflight,data:data68};
vErrors = keep(vErrors, err106);
errors++;
}
if(data68 && typeof data68 == "object" && !Array.isArray(data68)){
if(data68.verdict === undefined){
const err107 = {instancePath:instancePath+"/preflight",keyword:"required",params:{missingProperty: "verdict"},parentSchema:schema11.properties.preflight,data:data68};
vErrors = keep(vErrors, err107);
errors++;
}
if(data68.verdict !== undefined){
let data69 = data68.verdict;
if(!((data69 === "pass") || (data69 === "fail"))){
const err108 = {instancePath:instancePath+"/preflight/verdict",keyword:"enum",params:{allowedValues: schema11.properties.preflight.properties.verdict.enum},parentSchema:schema11.properties.preflight.properties.verdict,data:data69};
vErrors = keep(vErrors, err108);
errors++;
}
}
if(data68.findings !== undefined){
let data70 = data68.findings;
if(Array.isArray(data70)){
const len5 = data70.length;
for(let i5=0; i5<len5; i5++){
let data71 = data70[i5];
if(data71 && typeof data71 == "object" && !Array.isArray(data71)){
if(data71.id !== undefined){
let data72 = data71.id;
if((typeof data72 !== "string") && (data72 !== null)){
const err109 = {instancePath:instancePath+"/preflight/findings/" + i5+"/id",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.id.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.id,data:data72};
vErrors = keep(vErrors, err109);
errors++;
}
}
if(data71.title !== undefined){
let data73 = data71.title;
if((typeof data73 !== "string") && (data73 !== null)){
const err110 = {instancePath:instancePath+"/preflight/findings/" + i5+"/title",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.title.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.title,data:data73};
vErrors = keep(vErrors, err110);
errors++;
}
}
if(data71.description !== undefined){
let data74 = data71.description;
if((typeof data74 !== "string") && (data74 !== null)){
const err111 = {instancePath:instancePath+"/preflight/findings/" + i5+"/description",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.description.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.description,data:data74};
vErrors = keep(vErrors, err111);
errors++;
}
}
if(data71.priority !== undefined){
let data75 = data71.priority;
if((typeof data75 !== "string") && (data75 !== null)){
const err112 = {instancePath:instancePath+"/preflight/findings/" + i5+"/priority",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.priority.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.priority,data:data75};
vErrors = keep(vErrors, err112);
errors++;
}
}
if(data71.suggested_fix !== undefined){
let data76 = data71.suggested_fix;
if((typeof data76 !== "string") && (data76 !== null)){
const err113 = {instancePath:instancePath+"/preflight/findings/" + i5+"/suggested_fix",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.suggested_fix.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.suggested_fix,data:data76};
vErrors = keep(vErrors, err113);
errors++;
}
}
if(data71.evidence_quality !== undefined){
let data77 = data71.evidence_quality;
if((typeof data77 !== "string") && (data77 !== null)){
const err114 = {instancePath:instancePath+"/preflight/findings/" + i5+"/evidence_quality",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.evidence_quality.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.evidence_quality,data:data77};
vErrors = keep(vErrors, err114);
errors++;
}
}
if(data71.issue_type !== undefined){
let data78 = data71.issue_type;
if((typeof data78 !== "string") && (data78 !== null)){
const err115 = {instancePath:instancePath+"/preflight/findings/" + i5+"/issue_type",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.issue_type.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.issue_type,data:data78};
vErrors = keep(vErrors, err115);
errors++;
}
}
if(data71.criterion !== undefined){
let data79 = data71.criterion;
if((typeof data79 !== "string") && (data79 !== null)){
const err116 = {instancePath:instancePath+"/preflight/findings/" + i5+"/criterion",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.criterion.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.criterion,data:data79};
vErrors = keep(vErrors, err116);
errors++;
}
}
if(data71.gate !== undefined){
let data80 = data71.gate;
if(!((data80 === "required") || (data80 === "recommended"))){
const err117 = {instancePath:instancePath+"/preflight/findings/" + i5+"/gate",keyword:"enum",params:{allowedValues: schema11.properties.preflight.properties.findings.items.properties.gate.enum},parentSchema:schema11.properties.preflight.properties.findings.items.properties.gate,data:data80};
vErrors = keep(vErrors, err117);
errors++;
}
}
if(data71.basis !== undefined){
let data81 = data71.basis;
if(!((data81 === "objective") || (data81 === "legal_judgment"))){
const err118 = {instancePath:instancePath+"/preflight/findings/" + i5+"/basis",keyword:"enum",params:{allowedValues: schema11.properties.preflight.properties.findings.items.properties.basis.enum},parentSchema:schema11.properties.preflight.properties.findings.items.properties.basis,data:data81};
vErrors = keep(vErrors, err118);
errors++;
}
}
if(data71.writer_position !== undefined){
let data82 = data71.writer_position;
if((typeof data82 !== "string") && (data82 !== null)){
const err119 = {instancePath:instancePath+"/preflight/findings/" + i5+"/writer_position",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.writer_position.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.writer_position,data:data82};
vErrors = keep(vErrors, err119);
errors++;
}
}
if(data71.alternative !== undefined){
let data83 = data71.alternative;
if((typeof data83 !== "string") && (data83 !== null)){
const err120 = {instancePath:instancePath+"/preflight/findings/" + i5+"/alternative",keyword:"type",params:{type: schema11.properties.preflight.properties.findings.items.properties.alternative.type},parentSchema:schema11.properties.preflight.properties.findings.items.properties.alternative,data:data83};
vErrors = keep(vErrors, err120);
errors++;
}
}
if(data71.affected_paths !== undefined){
let data84 = data71.affected_paths;
if(Array.isArray(data84)){
const len6 = data84.length;
for(let i6=0; i6<len6; i6++){
let data85 = data84[i6];
if(typeof data85 !== "string"){
const err121 = {instancePath:instancePath+"/preflight/findings/" + i5+"/affected_paths/" + i6,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.preflight.properties.findings.items.properties.affected_paths.items,data:data85};
vErrors = keep(vErrors, err121);
errors++;
}
}
}
else {
const err122 = {instancePath:instancePath+"/preflight/findings/" + i5+"/affected_paths",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.preflight.properties.findings.items.properties.affected_paths,data:data84};
vErrors = keep(vErrors, err122);
errors++;
}
}
}
else {
const err123 = {instancePath:instancePath+"/preflight/findings/" + i5,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.preflight.properties.findings.items,data:data71};
vErrors = keep(vErrors, err123);
errors++;
}
}
}
else {
const err124 = {instancePath:instancePath+"/preflight/findings",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.preflight.properties.findings,data:data70};
vErrors = keep(vErrors, err124);
errors++;
}
}
if(data68.prompt_word_count !== undefined){
let data86 = data68.prompt_word_count;
if((!(((typeof data86 == "number") && (!(data86 % 1) && !isNaN(data86))) && (isFinite(data86)))) && (data86 !== null)){
const err125 = {instancePath:instancePath+"/preflight/prompt_word_count",keyword:"type",params:{type: schema11.properties.preflight.properties.prompt_word_count.type},parentSchema:schema11.properties.preflight.properties.prompt_word_count,data:data86};
vErrors = keep(vErrors, err125);
errors++;
}
if((typeof data86 == "number") && (isFinite(data86))){
if(data86 < 0 || isNaN(data86)){
const err126 = {instancePath:instancePath+"/preflight/prompt_word_count",keyword:"minimum",params:{comparison: ">=", limit: 0},parentSchema:schema11.properties.preflight.properties.prompt_word_count,data:data86};
vErrors = keep(vErrors, err126);
errors++;
}
}
}
}
}
if(data.failed_criteria !== undefined){
let data87 = data.failed_criteria;
if(Array.isArray(data87)){
const len7 = data87.length;
for(let i7=0; i7<len7; i7++){
let data88 = data87[i7];
if(typeof data88 !== "string"){
const err127 = {instancePath:instancePath+"/failed_criteria/" + i7,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.failed_criteria.items,data:data88};
vErrors = keep(vErrors, err127);
errors++;
}
}
}
else {
const err128 = {instancePath:instancePath+"/failed_criteria",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.failed_criteria,data:data87};
vErrors = keep(vErrors, err128);
errors++;
}
}
if(data.judgment_call_count !== undefined){
let data89 = data.judgment_call_count;
if(!(((typeof data89 == "number") && (!(data89 % 1) && !isNaN(data89))) && (isFinite(data89)))){
const err129 = {instancePath:instancePath+"/judgment_call_count",keyword:"type",params:{type: "integer"},parentSchema:schema11.properties.judgment_call_count,data:data89};
vErrors = keep(vErrors, err129);
errors++;
}
}
if(data.sections !== undefined){
let data90 = data.sections;
if((!(data90 && typeof data90 == "object" && !Array.isArray(data90))) && (data90 !== null)){
const err130 = {instancePath:instancePath+"/sections",keyword:"type",params:{type: schema11.properties.sections.type},parentSchema:schema11.properties.sections,data:data90};
vErrors = keep(vErrors, err130);
errors++;
}
if(data90 && typeof data90 == "object" && !Array.isArray(data90)){
if(data90.prompt !== undefined){
let data91 = data90.prompt;
if(data91 && typeof data91 == "object" && !Array.isArray(data91)){
if(data91.findings !== undefined){
let data92 = data91.findings;
if(Array.isArray(data92)){
const len8 = data92.length;
for(let i8=0; i8<len8; i8++){
let data93 = data92[i8];
if(data93 && typeof data93 == "object" && !Array.isArray(data93)){
if(data93.id !== undefined){
let data94 = data93.id;
if((typeof data94 !== "string") && (data94 !== null)){
const err131 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/id",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.id.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.id,data:data94};
vErrors = keep(vErrors, err131);
errors++;
}
}
if(data93.title !== undefined){
let data95 = data93.title;
if((typeof data95 !== "string") && (data95 !== null)){
const err132 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/title",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.title.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.title,data:data95};
vErrors = keep(vErrors, err132);
errors++;
}
}
if(data93.description !== undefined){
let data96 = data93.description;
if((typeof data96 !== "string") && (data96 !== null)){
const err133 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/description",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.description.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.description,data:data96};
vErrors = keep(vErrors, err133);
errors++;
}
}
if(data93.priority !== undefined){
let data97 = data93.priority;
if((typeof data97 !== "string") && (data97 !== null)){
const err134 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/priority",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.priority.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.priority,data:data97};
vErrors = keep(vErrors, err134);
errors++;
}
}
if(data93.suggested_fix !== undefined){
let data98 = data93.suggested_fix;
if((typeof data98 !== "string") && (data98 !== null)){
const err135 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/suggested_fix",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.suggested_fix.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.suggested_fix,data:data98};
vErrors = keep(vErrors, err135);
errors++;
}
}
if(data93.evidence_quality !== undefined){
let data99 = data93.evidence_quality;
if((typeof data99 !== "string") && (data99 !== null)){
const err136 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/evidence_quality",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.evidence_quality.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.evidence_quality,data:data99};
vErrors = keep(vErrors, err136);
errors++;
}
}
if(data93.issue_type !== undefined){
let data100 = data93.issue_type;
if((typeof data100 !== "string") && (data100 !== null)){
const err137 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/issue_type",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.issue_type.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.issue_type,data:data100};
vErrors = keep(vErrors, err137);
errors++;
}
}
if(data93.criterion !== undefined){
let data101 = data93.criterion;
if((typeof data101 !== "string") && (data101 !== null)){
const err138 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/criterion",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.criterion.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.criterion,data:data101};
vErrors = keep(vErrors, err138);
errors++;
}
}
if(data93.gate !== undefined){
let data102 = data93.gate;
if(!((data102 === "required") || (data102 === "recommended"))){
const err139 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/gate",keyword:"enum",params:{allowedValues: schema11.properties.sections.properties.prompt.properties.findings.items.properties.gate.enum},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.gate,data:data102};
vErrors = keep(vErrors, err139);
errors++;
}
}
if(data93.basis !== undefined){
let data103 = data93.basis;
if(!((data103 === "objective") || (data103 === "legal_judgment"))){
const err140 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/basis",keyword:"enum",params:{allowedValues: schema11.properties.sections.properties.prompt.properties.findings.items.properties.basis.enum},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.basis,data:data103};
vErrors = keep(vErrors, err140);
errors++;
}
}
if(data93.writer_position !== undefined){
let data104 = data93.writer_position;
if((typeof data104 !== "string") && (data104 !== null)){
const err141 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/writer_position",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.writer_position.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.writer_position,data:data104};
vErrors = keep(vErrors, err141);
errors++;
}
}
if(data93.alternative !== undefined){
let data105 = data93.alternative;
if((typeof data105 !== "string") && (data105 !== null)){
const err142 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/alternative",keyword:"type",params:{type: schema11.properties.sections.properties.prompt.properties.findings.items.properties.alternative.type},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.alternative,data:data105};
vErrors = keep(vErrors, err142);
errors++;
}
}
if(data93.affected_paths !== undefined){
let data106 = data93.affected_paths;
if(Array.isArray(data106)){
const len9 = data106.length;
for(let i9=0; i9<len9; i9++){
let data107 = data106[i9];
if(typeof data107 !== "string"){
const err143 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/affected_paths/" + i9,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.affected_paths.items,data:data107};
vErrors = keep(vErrors, err143);
errors++;
}
}
}
else {
const err144 = {instancePath:instancePath+"/sections/prompt/findings/" + i8+"/affected_paths",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items.properties.affected_paths,data:data106};
vErrors = keep(vErrors, err144);
errors++;
}
}
}
else {
const err145 = {instancePath:instancePath+"/sections/prompt/findings/" + i8,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sections.properties.prompt.properties.findings.items,data:data93};
vErrors = keep(vErrors, err145);
errors++;
}
}
}
else {
const err146 = {instancePath:instancePath+"/sections/prompt/findings",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sections.properties.prompt.properties.findings,data:data92};
vErrors = keep(vErrors, err146);
errors++;
}
}
if(data91.verdict !== undefined){
let data108 = data91.verdict;
if(!(((data108 === "pass") || (data108 === "fail")) || (data108 === null))){
const err147 = {instancePath:instancePath+"/sections/prompt/verdict",keyword:"enum",params:{allowedValues: schema11.properties.sections.properties.prompt.properties.verdict.enum},parentSchema:schema11.properties.sections.properties.prompt.properties.verdict,data:data108};
vErrors = keep(vErrors, err147);
errors++;
}
}
if(data91.failed_criteria !== undefined){
let data109 = data91.failed_criteria;
if(Array.isArray(data109)){
const len10 = data109.length;
for(let i10=0; i10<len10; i10++){
let data110 = data109[i10];
if(typeof data110 !== "string"){
const err148 = {instancePath:instancePath+"/sections/prompt/failed_criteria/" + i10,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sections.properties.prompt.properties.failed_criteria.items,data:data110};
vErrors = keep(vErrors, err148);
errors++;
}
}
}
else {
const err149 = {instancePath:instancePath+"/sections/prompt/failed_criteria",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sections.properties.prompt.properties.failed_criteria,data:data109};
vErrors = keep(vErrors, err149);
errors++;
}
}
}
else {
const err150 = {instancePath:instancePath+"/sections/prompt",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sections.properties.prompt,data:data91};
vErrors = keep(vErrors, err150);
errors++;
}
}
if(data90.rubric !== undefined){
let data111 = data90.rubric;
if(data111 && typeof data111 == "object" && !Array.isArray(data111)){
if(data111.findings !== undefined){
let data112 = data111.findings;
if(Array.isArray(data112)){
const len11 = data112.length;
for(let i11=0; i11<len11; i11++){
let data113 = data112[i11];
if(data113 && typeof data113 == "object" && !Array.isArray(data113)){
if(data113.id !== undefined){
let data114 = data113.id;
if((typeof data114 !== "string") && (data114 !== null)){
const err151 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/id",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.id.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.id,data:data114};
vErrors = keep(vErrors, err151);
errors++;
}
}
if(data113.title !== undefined){
let data115 = data113.title;
if((typeof data115 !== "string") && (data115 !== null)){
const err152 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/title",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.title.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.title,data:data115};
vErrors = keep(vErrors, err152);
errors++;
}
}
if(data113.description !== undefined){
let data116 = data113.description;
if((typeof data116 !== "string") && (data116 !== null)){
const err153 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/description",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.description.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.description,data:data116};
vErrors = keep(vErrors, err153);
errors++;
}
}
if(data113.priority !== undefined){
let data117 = data113.priority;
if((typeof data117 !== "string") && (data117 !== null)){
const err154 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/priority",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.priority.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.priority,data:data117};
vErrors = keep(vErrors, err154);
errors++;
}
}
if(data113.suggested_fix !== undefined){
let data118 = data113.suggested_fix;
if((typeof data118 !== "string") && (data118 !== null)){
const err155 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/suggested_fix",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.suggested_fix.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.suggested_fix,data:data118};
vErrors = keep(vErrors, err155);
errors++;
}
}
if(data113.evidence_quality !== undefined){
let data119 = data113.evidence_quality;
if((typeof data119 !== "string") && (data119 !== null)){
const err156 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/evidence_quality",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.evidence_quality.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.evidence_quality,data:data119};
vErrors = keep(vErrors, err156);
errors++;
}
}
if(data113.issue_type !== undefined){
let data120 = data113.issue_type;
if((typeof data120 !== "string") && (data120 !== null)){
const err157 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/issue_type",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.issue_type.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.issue_type,data:data120};
vErrors = keep(vErrors, err157);
errors++;
}
}
if(data113.criterion !== undefined){
let data121 = data113.criterion;
if((typeof data121 !== "string") && (data121 !== null)){
const err158 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/criterion",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.criterion.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.criterion,data:data121};
vErrors = keep(vErrors, err158);
errors++;
}
}
if(data113.gate !== undefined){
let data122 = data113.gate;
if(!((data122 === "required") || (data122 === "recommended"))){
const err159 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/gate",keyword:"enum",params:{allowedValues: schema11.properties.sections.properties.rubric.properties.findings.items.properties.gate.enum},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.gate,data:data122};
vErrors = keep(vErrors, err159);
errors++;
}
}
if(data113.basis !== undefined){
let data123 = data113.basis;
if(!((data123 === "objective") || (data123 === "legal_judgment"))){
const err160 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/basis",keyword:"enum",params:{allowedValues: schema11.properties.sections.properties.rubric.properties.findings.items.properties.basis.enum},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.basis,data:data123};
vErrors = keep(vErrors, err160);
errors++;
}
}
if(data113.writer_position !== undefined){
let data124 = data113.writer_position;
if((typeof data124 !== "string") && (data124 !== null)){
const err161 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/writer_position",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.writer_position.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.writer_position,data:data124};
vErrors = keep(vErrors, err161);
errors++;
}
}
if(data113.alternative !== undefined){
let data125 = data113.alternative;
if((typeof data125 !== "string") && (data125 !== null)){
const err162 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/alternative",keyword:"type",params:{type: schema11.properties.sections.properties.rubric.properties.findings.items.properties.alternative.type},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.alternative,data:data125};
vErrors = keep(vErrors, err162);
errors++;
}
}
if(data113.affected_paths !== undefined){
let data126 = data113.affected_paths;
if(Array.isArray(data126)){
const len12 = data126.length;
for(let i12=0; i12<len12; i12++){
let data127 = data126[i12];
if(typeof data127 !== "string"){
const err163 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/affected_paths/" + i12,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.affected_paths.items,data:data127};
vErrors = keep(vErrors, err163);
errors++;
}
}
}
else {
const err164 = {instancePath:instancePath+"/sections/rubric/findings/" + i11+"/affected_paths",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items.properties.affected_paths,data:data126};
vErrors = keep(vErrors, err164);
errors++;
}
}
}
else {
const err165 = {instancePath:instancePath+"/sections/rubric/findings/" + i11,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sections.properties.rubric.properties.findings.items,data:data113};
vErrors = keep(vErrors, err165);
errors++;
}
}
}
else {
const err166 = {instancePath:instancePath+"/sections/rubric/findings",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sections.properties.rubric.properties.findings,data:data112};
vErrors = keep(vErrors, err166);
errors++;
}
}
if(data111.verdict !== undefined){
let data128 = data111.verdict;
if(!(((data128 === "pass") || (data128 === "fail")) || (data128 === null))){
const err167 = {instancePath:instancePath+"/sections/rubric/verdict",keyword:"enum",params:{allowedValues: schema11.properties.sections.properties.rubric.properties.verdict.enum},parentSchema:schema11.properties.sections.properties.rubric.properties.verdict,data:data128};
vErrors = keep(vErrors, err167);
errors++;
}
}
if(data111.failed_criteria !== undefined){
let data129 = data111.failed_criteria;
if(Array.isArray(data129)){
const len13 = data129.length;
for(let i13=0; i13<len13; i13++){
let data130 = data129[i13];
if(typeof data130 !== "string"){
const err168 = {instancePath:instancePath+"/sections/rubric/failed_criteria/" + i13,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sections.properties.rubric.properties.failed_criteria.items,data:data130};
vErrors = keep(vErrors, err168);
errors++;
}
}
}
else {
const err169 = {instancePath:instancePath+"/sections/rubric/failed_criteria",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sections.properties.rubric.properties.failed_criteria,data:data129};
vErrors = keep(vErrors, err169);
errors++;
}
}
}
else {
const err170 = {instancePath:instancePath+"/sections/rubric",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sections.properties.rubric,data:data111};
vErrors = keep(vErrors, err170);
errors++;
}
}
if(data90.load_bearing_files !== undefined){
let data131 = data90.load_bearing_files;
if(data131 && typeof data131 == "object" && !Array.isArray(data131)){
if(data131.findings !== undefined){
let data132 = data131.findings;
if(Array.isArray(data132)){
const len14 = data132.length;
for(let i14=0; i14<len14; i14++){
let data133 = data132[i14];
if(data133 && typeof data133 == "object" && !Array.isArray(data133)){
if(data133.id !== undefined){
let data134 = data133.id;
if((typeof data134 !== "string") && (data134 !== null)){
const err171 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/id",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.id.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.id,data:data134};
vErrors = keep(vErrors, err171);
errors++;
}
}
if(data133.title !== undefined){
let data135 = data133.title;
if((typeof data135 !== "string") && (data135 !== null)){
const err172 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/title",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.title.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.title,data:data135};
vErrors = keep(vErrors, err172);
errors++;
}
}
if(data133.description !== undefined){
let data136 = data133.description;
if((typeof data136 !== "string") && (data136 !== null)){
const err173 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/description",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.description.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.description,data:data136};
vErrors = keep(vErrors, err173);
errors++;
}
}
if(data133.priority !== undefined){
let data137 = data133.priority;
if((typeof data137 !== "string") && (data137 !== null)){
const err174 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/priority",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.priority.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.priority,data:data137};
vErrors = keep(vErrors, err174);
errors++;
}
}
if(data133.suggested_fix !== undefined){
let data138 = data133.suggested_fix;
if((typeof data138 !== "string") && (data138 !== null)){
const err175 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/suggested_fix",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.suggested_fix.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.suggested_fix,data:data138};
vErrors = keep(vErrors, err175);
errors++;
}
}
if(data133.evidence_quality !== undefined){
let data139 = data133.evidence_quality;
if((typeof data139 !== "string") && (data139 !== null)){
const err176 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/evidence_quality",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.evidence_quality.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.evidence_quality,data:data139};
vErrors = keep(vErrors, err176);
errors++;
}
}
if(data133.issue_type !== undefined){
let data140 = data133.issue_type;
if((typeof data140 !== "string") && (data140 !== null)){
const err177 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/issue_type",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.issue_type.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.issue_type,data:data140};
vErrors = keep(vErrors, err177);
errors++;
}
}
if(data133.criterion !== undefined){
let data141 = data133.criterion;
if((typeof data141 !== "string") && (data141 !== null)){
const err178 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/criterion",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.criterion.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.criterion,data:data141};
vErrors = keep(vErrors, err178);
errors++;
}
}
if(data133.gate !== undefined){
let data142 = data133.gate;
if(!((data142 === "required") || (data142 === "recommended"))){
const err179 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/gate",keyword:"enum",params:{allowedValues: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.gate.enum},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.gate,data:data142};
vErrors = keep(vErrors, err179);
errors++;
}
}
if(data133.basis !== undefined){
let data143 = data133.basis;
if(!((data143 === "objective") || (data143 === "legal_judgment"))){
const err180 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/basis",keyword:"enum",params:{allowedValues: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.basis.enum},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.basis,data:data143};
vErrors = keep(vErrors, err180);
errors++;
}
}
if(data133.writer_position !== undefined){
let data144 = data133.writer_position;
if((typeof data144 !== "string") && (data144 !== null)){
const err181 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/writer_position",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.writer_position.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.writer_position,data:data144};
vErrors = keep(vErrors, err181);
errors++;
}
}
if(data133.alternative !== undefined){
let data145 = data133.alternative;
if((typeof data145 !== "string") && (data145 !== null)){
const err182 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/alternative",keyword:"type",params:{type: schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.alternative.type},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.alternative,data:data145};
vErrors = keep(vErrors, err182);
errors++;
}
}
if(data133.affected_paths !== undefined){
let data146 = data133.affected_paths;
if(Array.isArray(data146)){
const len15 = data146.length;
for(let i15=0; i15<len15; i15++){
let data147 = data146[i15];
if(typeof data147 !== "string"){
const err183 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/affected_paths/" + i15,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.affected_paths.items,data:data147};
vErrors = keep(vErrors, err183);
errors++;
}
}
}
else {
const err184 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14+"/affected_paths",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items.properties.affected_paths,data:data146};
vErrors = keep(vErrors, err184);
errors++;
}
}
}
else {
const err185 = {instancePath:instancePath+"/sections/load_bearing_files/findings/" + i14,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings.items,data:data133};
vErrors = keep(vErrors, err185);
errors++;
}
}
}
else {
const err186 = {instancePath:instancePath+"/sections/load_bearing_files/findings",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.findings,data:data132};
vErrors = keep(vErrors, err186);
errors++;
}
}
if(data131.verdict !== undefined){
let data148 = data131.verdict;
if(!(((data148 === "pass") || (data148 === "fail")) || (data148 === null))){
const err187 = {instancePath:instancePath+"/sections/load_bearing_files/verdict",keyword:"enum",params:{allowedValues: schema11.properties.sections.properties.load_bearing_files.properties.verdict.enum},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.verdict,data:data148};
vErrors = keep(vErrors, err187);
errors++;
}
}
if(data131.failed_criteria !== undefined){
let data149 = data131.failed_criteria;
if(Array.isArray(data149)){
const len16 = data149.length;
for(let i16=0; i16<len16; i16++){
let data150 = data149[i16];
if(typeof data150 !== "string"){
const err188 = {instancePath:instancePath+"/sections/load_bearing_files/failed_criteria/" + i16,keyword:"type",params:{type: "string"},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.failed_criteria.items,data:data150};
vErrors = keep(vErrors, err188);
errors++;
}
}
}
else {
const err189 = {instancePath:instancePath+"/sections/load_bearing_files/failed_criteria",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.sections.properties.load_bearing_files.properties.failed_criteria,data:data149};
vErrors = keep(vErrors, err189);
errors++;
}
}
}
else {
const err190 = {instancePath:instancePath+"/sections/load_bearing_files",keyword:"type",params:{type: "object"},parentSchema:schema11.properties.sections.properties.load_bearing_files,data:data131};
vErrors = keep(vErrors, err190);
errors++;
}
}
}
}
if(data.meta_issues !== undefined){
let data151 = data.meta_issues;
if(Array.isArray(data151)){
const len17 = data151.length;
for(let i17=0; i17<len17; i17++){
let data152 = data151[i17];
if(data152 && typeof data152 == "object" && !Array.isArray(data152)){
if(data152.type !== undefined){
let data153 = data152.type;
if((typeof data153 !== "string") && (data153 !== null)){
const err191 = {instancePath:instancePath+"/meta_issues/" + i17+"/type",keyword:"type",params:{type: schema11.properties.meta_issues.items.properties.type.type},parentSchema:schema11.properties.meta_issues.items.properties.type,data:data153};
vErrors = keep(vErrors, err191);
errors++;
}
}
if(data152.severity !== undefined){
let data154 = data152.severity;
if((typeof data154 !== "string") && (data154 !== null)){
const err192 = {instancePath:instancePath+"/meta_issues/" + i17+"/severity",keyword:"type",params:{type: schema11.properties.meta_issues.items.properties.severity.type},parentSchema:schema11.properties.meta_issues.items.properties.severity,data:data154};
vErrors = keep(vErrors, err192);
errors++;
}
}
if(data152.description !== undefined){
let data155 = data152.description;
if((typeof data155 !== "string") && (data155 !== null)){
const err193 = {instancePath:instancePath+"/meta_issues/" + i17+"/description",keyword:"type",params:{type: schema11.properties.meta_issues.items.properties.description.type},parentSchema:schema11.properties.meta_issues.items.properties.description,data:data155};
vErrors = keep(vErrors, err193);
errors++;
}
}
}
else {
const err194 = {instancePath:instancePath+"/meta_issues/" + i17,keyword:"type",params:{type: "object"},parentSchema:schema11.properties.meta_issues.items,data:data152};
vErrors = keep(vErrors, err194);
errors++;
}
}
}
else {
const err195 = {instancePath:instancePath+"/meta_issues",keyword:"type",params:{type: "array"},parentSchema:schema11.properties.meta_issues,data:data151};
vErrors = keep(vErrors, err195);
errors++;
}
}
if(data.failure_reason !== undefined){
let data156 = data.failure_reason;
if((typeof data156 !== "string") && (data156 !== null)){
const err196 = {instancePath:instancePath+"/failure_reason",keyword:"type",params:{type: schema11.properties.failure_reason.type},parentSchema:schema11.properties.failure_reason,data:data156};
vErrors = keep(vErrors, err196);
errors++;
}
}
if(data.error !== undefined){
let data157 = data.error;
if((typeof data157 !== "string") && (data157 !== null)){
const err197 = {instancePath:instancePath+"/error",keyword:"type",params:{type: schema11.properties.error.type},parentSchema:schema11.properties.error,data:data157};
vErrors = keep(vErrors, err197);
errors++;
}
}
if(data.note !== undefined){
let data158 = data.note;
if((typeof data158 !== "string") && (data158 !== null)){
const err198 = {instancePath:instancePath+"/note",keyword:"type",params:{type: schema11.properties.note.type},parentSchema:schema11.properties.note,data:data158};
vErrors = keep(vErrors, err198);
errors++;
}
}
}
else {
const err199 = {instancePath,keyword:"type",params:{type: "object"},parentSchema:schema11,data};
vErrors = keep(vErrors, err199);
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