// Checks the score's arithmetic. Each step may follow from either the stated input or the corrected one, so that one
// wrong number gives one diagnostic.
import type { Problem } from '../../model/problem.js';
import { isReviewed, SECTIONS, stateProblem } from './state.js';
import type { Dimension, QaState, SectionName } from './state.schema.js';

const EPSILON = 1e-6;
/**
 * The tolerance for a number rounded to one decimal. It allows either way of rounding a tie, which is not specified.
 */
const HALF_A_TENTH = 0.05;
const WEIGHT_SUM_TOLERANCE = 0.02;

type ReportWrong = (member: keyof Dimension, expected: number | string, because: string) => void;

const isNear = (a: number, b: number, tolerance: number): boolean => Math.abs(a - b) <= tolerance + EPSILON;
const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const toTenth = (value: number): number => Number(value.toFixed(1));
/** Removes floating-point noise. */
const tidy = (value: number): number => Number(value.toFixed(6));

function wrongNumber(path: string[], found: unknown, expected: number | string, because: string): Problem {
  const message = `${path.join('.')} is ${found}; expected ${expected}, ${because}. Fetch the state again, or correct it.`;
  return stateProblem('qa/score', `/${path.join('/')}`, message);
}

export function scoreProblems(state: QaState): Problem[] {
  const { score } = state;
  if (score == null) return [];
  const problems: Problem[] = [];
  const scored = SECTIONS.filter((section) => score[section].score != null);
  const weights = scored.map((section) => score[section].weight);
  const weightError = roundingOf(weights.filter((weight) => weight > 0));

  const corrected = SECTIONS.map((section) => {
    const dimension = score[section];
    const report: ReportWrong = (member, expected, because) => {
      problems.push(wrongNumber(['score', section, member], dimension[member], expected, because));
    };
    const shares = checkSeverities(dimension, report);
    if (!checkScope(state, section, dimension, report)) return dimension.contribution;
    if (dimension.score == null) return checkUnscored(dimension, report);
    const scores = checkScore(dimension.score, shares, report);
    if (!checkWeight(dimension, scores, sum(weights), weightError, report)) return dimension.contribution;
    return checkContribution(dimension, scores, weightError, report);
  });

  if (problems.every(({ pointer }) => !pointer.endsWith('/weight')))
    problems.push(...weightSumProblems(scored, weights));
  const total = sum(SECTIONS.map((section) => score[section].contribution));
  if (score.score != null && !isNear(score.score, total, 0) && !isNear(score.score, sum(corrected), 0)) {
    problems.push(
      wrongNumber(['score', 'score'], score.score, tidy(sum(corrected)), 'the sum of the three contributions'),
    );
  }
  return problems;
}

function weightSumProblems(scored: readonly SectionName[], weights: readonly number[]): Problem[] {
  if (scored.length === 0 || isNear(sum(weights), 1, WEIGHT_SUM_TOLERANCE)) return [];
  const message = `The weights of the scored dimensions (${scored.join(', ')}) sum to ${tidy(sum(weights))}; expected 1. Fetch the state again, or correct the weights.`;
  return [stateProblem('qa/score', `/score/${scored[0]}/weight`, message, 'weights')];
}

/** How far a weight may be from the one that was used. Renormalised ones may be printed to two places or more. */
function roundingOf(weights: readonly number[]): number {
  if (weights.length === SECTIONS.length && isNear(sum(weights), 1, 0)) return 0;
  const places = Math.max(0, ...weights.map((weight) => String(weight).split('.')[1]?.length ?? 0));
  return places < 2 ? 0 : 0.5 / 10 ** places;
}

interface Share {
  earned: number;
  total: number;
}

/** Checks the severity sums. Returns the values that the score may follow from, the most likely first. */
function checkSeverities(dimension: Dimension, report: ReportWrong): Share[] {
  const stated = { earned: dimension.severity_earned, total: dimension.severity_total };
  const { criteria = [] } = dimension;
  if (criteria.length > 0) {
    const rows = criteria.filter((row) => row.testable !== false);
    const summed = { earned: sum(rows.map((row) => row.earned)), total: sum(rows.map((row) => row.severity)) };
    if (summed.earned !== stated.earned)
      report('severity_earned', summed.earned, 'the sum of earned over its testable criteria');
    if (summed.total !== stated.total)
      report('severity_total', summed.total, 'the sum of severity over its testable criteria');
    if (summed.earned !== stated.earned || summed.total !== stated.total) return [summed, stated].filter(isPossible);
  }
  if (stated.total < 0) report('severity_total', 'at least 0', 'as a sum of severities');
  else if (!isPossible(stated)) report('severity_earned', `0 to ${stated.total}`, 'as a part of severity_total');
  return [stated].filter(isPossible);
}

function isPossible({ earned, total }: Share): boolean {
  return earned >= 0 && earned <= total;
}

/** Reports a score or a weight on a section that was not reviewed. False if it reported one. */
function checkScope(state: QaState, section: SectionName, { score, weight }: Dimension, report: ReportWrong): boolean {
  const hasVerdict = state.sections?.[section]?.verdict != null;
  if (!hasVerdict && score == null && weight !== 0)
    report('weight', 0, 'since the section has no verdict and no score');
  else if (!isReviewed(state, section) && score != null) report('score', 'null', 'since the section was not reviewed');
  else return true;
  return false;
}

/** Checks the score. Returns the values that the contribution may follow from, the most likely first. */
function checkScore(score: number, shares: readonly Share[], report: ReportWrong): number[] {
  const percentOf = ({ earned, total }: Share): number => (100 * earned) / total;
  const isInRange = score >= 0 && score <= 100;
  const [best] = shares;
  if (isInRange && (!best || shares.some((share) => isNear(score, percentOf(share), HALF_A_TENTH)))) return [score];
  if (!best) report('score', '0 to 100', 'as a percentage');
  else if (best.total === 0) report('score', 'null', 'since severity_total is 0');
  else {
    report('score', toTenth(percentOf(best)), `which is 100 x ${best.earned} / ${best.total} to one decimal`);
    return [toTenth(percentOf(best)), score];
  }
  return [];
}

/** Returns the contribution, corrected if it is wrong. */
function checkUnscored({ contribution, weight }: Dimension, report: ReportWrong): number {
  if (weight !== 0 || contribution === 0) return contribution;
  report('contribution', 0, 'since the dimension has no score and no weight');
  return 0;
}

function follows(contribution: number, scores: readonly number[], weight: number, weightError: number): boolean {
  return scores.some((score) => isNear(contribution, score * weight, HALF_A_TENTH + Math.abs(score) * weightError));
}

/**
 * Reports the weight when correcting it would fix both the sum of the weights and the contribution. False if it did.
 */
function checkWeight(
  { contribution, weight }: Dimension,
  scores: readonly number[],
  weightSum: number,
  weightError: number,
  report: ReportWrong,
): boolean {
  if (isNear(weightSum, 1, WEIGHT_SUM_TOLERANCE) || follows(contribution, scores, weight, weightError)) return true;
  const rest = tidy(1 - (weightSum - weight));
  if (!follows(contribution, scores, rest, weightError)) return true;
  report('weight', rest, 'which makes the weights sum to 1 and gives its contribution');
  return false;
}

/** Returns the contribution, corrected if it is wrong. */
function checkContribution(
  { contribution, weight }: Dimension,
  scores: readonly number[],
  weightError: number,
  report: ReportWrong,
): number {
  const [best] = scores;
  if (best === undefined || follows(contribution, scores, weight, weightError)) return contribution;
  report('contribution', toTenth(best * weight), `which is the score ${best} x the weight ${weight}, rounded`);
  return toTenth(best * weight);
}
