/** The sentences that sum up a contest or a sweep. */
import { type Contest, isDisputed, rankedRows, sizeOf, strategyNames, winners } from "../rows.ts";
import { type LadderEntry, ladderOf } from "./ladder.ts";
import { type MeasuredStep, measureSteps } from "./steps.ts";
import { formatInterval, formatNumber, formatRatio, MEASURES } from "./wording.ts";

const NO_RANKING = "The answers differ, so there is no ranking.";
const MAX_GROUPS_NAMED = 2;
/** A first call this short is mostly V8 getting started. */
const SHORT_CALL_MS = 10;
/** An unclear step is a tie up to this ratio. Above it, the rounds were too few or too scattered to tell. */
const MAX_TIE = 1.1;

/** Says how far the fastest is ahead of the slowest, what the steps gain, and what is too close to call. */
export function verdict(contest: Contest): string {
  if (isDisputed(contest)) return NO_RANKING;
  const ladder = ladderOf(contest);
  if (ladder.length === 0) return "No strategy could be measured.";
  if (ladder.length === 1) return `${ladder[0]!.row.strategy} is the only strategy measured.`;

  const steps = measureSteps(contest);
  const [firstGroup = []] = contest.closeCalls;
  const sentences =
    firstGroup.length === ladder.length
      ? [describeNoLead(ladder), describeSteps(steps)]
      : [
          describeLead(ladder),
          describeSteps(steps) || describeLargestStep(ladder),
          describeCloseCalls(contest, steps),
        ];
  return [...sentences, explainShortCalls(contest)].filter(Boolean).join(" ");
}

function describeLead(ladder: readonly LadderEntry[]): string {
  const slowest = ladder[0]!.row;
  const fastest = ladder.at(-1)!.row;
  const verb = slowest.rank > 1 && (slowest.ratioLow ?? 0) > 1 ? "is" : "seems";
  const interval = formatInterval(slowest);
  return `${fastest.strategy} ${verb} ${formatRatio(slowest.ratio)} as fast as ${slowest.strategy}${interval && ` (${interval})`}.`;
}

function describeNoLead(ladder: readonly LadderEntry[]): string {
  const reason = ladder[0]!.row.ratioLow === null ? ", from so few calls" : "";
  return `${formatList(ladder.map(({ row }) => row.strategy))} are too close to call${reason}.`;
}

function describeSteps(steps: readonly MeasuredStep[]): string {
  const clauses = steps.map(
    (step) => `${step.change} ${describeGain(step)} (${step.from} to ${step.to})`,
  );
  const sentence = clauses.join("; ");
  return sentence && `${sentence[0]!.toUpperCase()}${sentence.slice(1)}.`;
}

function describeGain({ gain, isClear }: MeasuredStep): string {
  const ratio = Math.max(gain, 1 / gain);
  if (isClear) return `${gain > 1 ? "gains" : "loses"} ${formatRatio(ratio)}`;
  return ratio <= MAX_TIE ? "is a tie" : "is too close to call";
}

/** Says so if first calls are too short to tell apart, and how to get warm ones. Otherwise it returns nothing. */
export function explainShortCalls({ rows, closeCalls, wantedMeasure }: Contest): string {
  const short = rankedRows(rows).filter(
    ({ rankedBy, rankedMs }) => rankedBy !== "warm" && rankedMs < SHORT_CALL_MS,
  );
  if (!short.some(({ strategy }) => closeCalls.flat().includes(strategy))) return "";
  const problem = `These ${MEASURES[short[0]!.rankedBy]} are too short to tell apart.`;
  if (wantedMeasure === "warm")
    return `${problem} For warm calls, leave out the slow strategies with --strategy.`;
  if (rows.some(({ isScript }) => isScript))
    return `${problem} A file with parts can race under --warm.`;
  return `${problem} If no call keeps anything for the next, add --warm.`;
}

function describeLargestStep(ladder: readonly LadderEntry[]): string {
  const steps = ladder.toSorted((a, b) => b.step - a.step);
  const clear = steps.find(({ isClear }) => isClear);
  if (clear === undefined || ladder.length <= 2) return "";
  return clear === steps[0]
    ? `The step to ${clear.row.strategy} gains most, ${formatRatio(clear.step)}.`
    : `The largest clear step is to ${clear.row.strategy}, ${formatRatio(clear.step)}.`;
}

/** Leaves out a pair that the sentence on the steps has covered. */
function describeCloseCalls({ closeCalls }: Contest, steps: readonly MeasuredStep[]): string {
  const groups = closeCalls.filter(
    (group) => !steps.some(({ from, to }) => group.every((name) => name === from || name === to)),
  );
  if (groups.length > MAX_GROUPS_NAMED) return "The steps marked ~ are too close to call.";
  return groups.length > 0 ? `Too close to call: ${groups.map(formatList).join("; ")}.` : "";
}

/** Says which strategy wins at the largest size, and from what size on it wins alone. */
export function sweepVerdict(contests: readonly Contest[], size: string): string {
  if (contests.some(isDisputed)) return NO_RANKING;
  const measured = contests.filter(({ rows }) => rankedRows(rows).length > 0);
  const largest = measured.at(-1) ?? contests.at(-1)!;
  const at = (contest: Contest): string => `${size}=${formatNumber(sizeOf(contest, size))}`;
  const [best, ...tied] = winners(largest.rows);
  if (best === undefined || tied.length > 0 || strategyNames(contests).length === 1)
    return `At ${at(largest)}: ${verdict(largest)}`;

  const winsAlone = ({ rows }: Contest): boolean =>
    formatList(winners(rows).map(({ strategy }) => strategy)) === best.strategy;
  const from = measured.findLastIndex((contest) => !winsAlone(contest)) + 1;
  const lead = `${best.strategy} wins ${from === 0 ? "at every size" : `from ${at(measured[from]!)} on`}.`;
  const tooShort = measured.findLast(explainShortCalls);
  return tooShort ? `${lead} At ${at(tooShort)}: ${explainShortCalls(tooShort)}` : lead;
}

function formatList(names: readonly string[]): string {
  return new Intl.ListFormat("en").format(names);
}
