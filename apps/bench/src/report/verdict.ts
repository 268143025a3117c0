/**
 * The sentences that sum up a race or a sweep. They speak of two kinds of step: one that a strategy
 * declares, which is a `MeasuredStep`, and one from any rung of the ladder to the next.
 */

import { formatNumber, MEASURE_NAMES } from "../names.ts";
import {
  fastestFirst,
  isDisputed,
  type RankedRace,
  type RankedRow,
  sizeOf,
  strategyNames,
} from "../results.ts";
import { type MeasuredStep, measureSteps } from "../statistics/steps.ts";
import { formatInterval, formatRatio } from "./format.ts";
import { ladderOf, type Rung } from "./ladder.ts";

const NO_RANKING = "The answers differ, so there is no ranking.";
const MAX_GROUPS_NAMED = 2;
/** A first call this short is mostly V8 getting started. */
const SHORT_CALL_MS = 10;
/** An unclear step is a tie up to this ratio. Above it, the rounds just couldn't tell. */
const MAX_TIE_RATIO = 1.1;

/** Says how far the fastest is ahead, what the steps gain, and what is too close to call. */
export function verdict(race: RankedRace): string {
  if (isDisputed(race)) return NO_RANKING;
  const ladder = ladderOf(race);
  if (ladder.length === 0) return "No strategy could be measured.";
  if (ladder.length === 1) return `${ladder[0]!.row.strategy} is the only strategy measured.`;

  const declaredSteps = measureSteps(race);
  const areAllClose = race.closeGroups.some((group) => group.length === ladder.length);
  const sentences = [areAllClose ? describeNoLead(ladder) : describeLead(ladder)];

  const hasClearStep = ladder.some(({ beatsAbove }) => beatsAbove);
  if (declaredSteps.length > 0) sentences.push(describeDeclaredSteps(declaredSteps));
  else if (hasClearStep && ladder.length > 2) sentences.push(describeLargestStep(ladder));

  // A close pair that is a declared step has been named as such.
  const closeGroups = race.closeGroups.filter((group) => !isDeclaredStep(group, declaredSteps));
  if (!areAllClose && closeGroups.length > 0) sentences.push(describeCloseGroups(closeGroups));

  if (hasTooShortCalls(race)) sentences.push(explainTooShortCalls(race));
  return sentences.join(" ");
}

function describeLead(ladder: readonly Rung[]): string {
  const slowest = ladder[0]!.row;
  const fastest = ladder.at(-1)!.row;
  const isSure = slowest.rank > 1 && slowest.ratioLow !== null && slowest.ratioLow > 1;
  const verb = isSure ? "is" : "seems";
  const ratio = formatRatio(slowest.ratio);
  const claim = `${fastest.strategy} ${verb} ${ratio} as fast as ${slowest.strategy}`;
  const interval = formatInterval(slowest);
  return interval ? `${claim} (${interval}).` : `${claim}.`;
}

function describeNoLead(ladder: readonly Rung[]): string {
  const names = formatList(ladder.map(({ row }) => row.strategy));
  const reason = ladder[0]!.row.ratioLow === null ? ", from so few calls" : "";
  return `${names} are too close to call${reason}.`;
}

function describeDeclaredSteps(steps: readonly MeasuredStep[]): string {
  const sentence = steps
    .map((step) => `${step.change} ${describeGain(step)} (${step.from} to ${step.to})`)
    .join("; ");
  return `${sentence[0]!.toUpperCase()}${sentence.slice(1)}.`;
}

function describeGain({ gain, isClear }: MeasuredStep): string {
  const ratio = Math.max(gain, 1 / gain);
  if (!isClear) return ratio <= MAX_TIE_RATIO ? "is a tie" : "is too close to call";
  return gain > 1 ? `gains ${formatRatio(ratio)}` : `loses ${formatRatio(ratio)}`;
}

/** The ladder must have a clear step. */
function describeLargestStep(ladder: readonly Rung[]): string {
  const largestFirst = ladder.toSorted((a, b) => b.gainOverAbove - a.gainOverAbove);
  const rung = largestFirst.find(({ beatsAbove }) => beatsAbove)!;
  const gain = formatRatio(rung.gainOverAbove);
  if (rung === largestFirst[0]) return `The step to ${rung.row.strategy} gains most, ${gain}.`;
  return `The largest clear step is to ${rung.row.strategy}, ${gain}.`;
}

function isDeclaredStep(group: readonly string[], steps: readonly MeasuredStep[]): boolean {
  return steps.some(({ from, to }) => group.every((name) => name === from || name === to));
}

function describeCloseGroups(groups: RankedRace["closeGroups"]): string {
  if (groups.length > MAX_GROUPS_NAMED) return "The steps marked ~ are too close to call.";
  return `Too close to call: ${groups.map(formatList).join("; ")}.`;
}

/** Whether a strategy is too close to call where warm calls might have told it apart. */
export function hasTooShortCalls(race: RankedRace): boolean {
  const closeNames = race.closeGroups.flat();
  return shortRows(race).some(({ strategy }) => closeNames.includes(strategy));
}

/** Says how to get warm calls, for a race that `hasTooShortCalls`. */
export function explainTooShortCalls(race: RankedRace): string {
  const { rankedBy } = shortRows(race)[0]!;
  const problem = `These ${MEASURE_NAMES[rankedBy]} are too short to tell apart.`;
  if (race.wantedRankedBy === "warm") {
    return `${problem} For warm calls, leave out the slow strategies with --strategy.`;
  }
  if (race.rows.some(({ isScript }) => isScript)) {
    return `${problem} A file with parts can race under --warm.`;
  }
  return `${problem} If no call keeps anything for the next, add --warm.`;
}

function shortRows({ rows }: RankedRace): RankedRow[] {
  return fastestFirst(rows).filter(
    ({ rankedBy, rankedMs }) => rankedBy !== "warm" && rankedMs < SHORT_CALL_MS,
  );
}

/** Says which strategy wins at the largest size, and from what size on it wins alone. */
export function sweepVerdict(races: readonly RankedRace[], sizeParam: string): string {
  if (races.some(isDisputed)) return NO_RANKING;
  const sizeName = (race: RankedRace): string =>
    `${sizeParam}=${formatNumber(sizeOf(race, sizeParam))}`;

  const measured = races.filter(({ rows }) => fastestFirst(rows).length > 0);
  const largest = measured.at(-1) ?? races.at(-1)!;
  const winner = soleWinner(largest);
  if (winner === undefined || strategyNames(races).length === 1) {
    return `At ${sizeName(largest)}: ${verdict(largest)}`;
  }

  const lastNotWon = measured.findLastIndex((race) => soleWinner(race) !== winner);
  const range = lastNotWon < 0 ? "at every size" : `from ${sizeName(measured[lastNotWon + 1]!)} on`;
  const claim = `${winner} wins ${range}.`;
  const tooShort = measured.findLast(hasTooShortCalls);
  if (tooShort === undefined) return claim;
  return `${claim} At ${sizeName(tooShort)}: ${explainTooShortCalls(tooShort)}`;
}

/** Returns the name of the only strategy that no other clearly beats, if there is just one. */
function soleWinner({ rows }: RankedRace): string | undefined {
  const winners = rows.filter(({ rank }) => rank === 1);
  return winners.length === 1 ? winners[0]!.strategy : undefined;
}

function formatList(names: readonly string[]): string {
  return new Intl.ListFormat("en").format(names);
}
