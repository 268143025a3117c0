/** Decides who is measured in a contest's next round, so that the time goes to what is still open. */
import type { BenchOptions } from "../options.ts";
import { Field, median, type Times } from "../statistics/interval.ts";
import type { Contender } from "./contender.ts";

/** An interval that spans more than this says too little, even where the order is clear. */
const WIDEST_INTERVAL = 2.5;
/** A round takes about this long, however short the call. */
const SHORTEST_ROUND_MS = 250;
/** A slow strategy sits rounds out while it has had more than this many times the time of the quickest. */
const LARGEST_SHARE = 2.5;

export interface Turn {
  readonly contender: Contender;
  readonly isCold: boolean;
  /** Without it there would be no figure, so it is taken even when the time is up. */
  readonly isNeeded: boolean;
}

/** Like is compared with like: if one can only be timed cold, all are ranked on first calls. */
export function ranksCold(contenders: readonly Contender[]): boolean {
  return contenders.some(({ isColdOnly }) => isColdOnly);
}

export function timesOf(contender: Contender, isCold: boolean): Times {
  return isCold ? contender.coldTimes : contender.warmTimes;
}

/** `round` counts from 0. Whoever has more rounds than that already sits it out. */
export function turnsOf(round: number, contenders: readonly Contender[], options: BenchOptions): Turn[] {
  const isRankedCold = ranksCold(contenders);
  const open = stillOpen(contenders, isRankedCold);
  // With no rival at hand, only its own rounds can tell a later run how much it varies.
  const isKept = (options.save !== undefined || options.compare !== undefined) && !options.sweep;

  const turns = contenders.flatMap((contender) =>
    [true, false].flatMap((isCold): Turn | [] => {
      const [isRanked, isSaved] = [isCold === isRankedCold, isCold === contender.isColdOnly];
      const { length } = timesOf(contender, isCold);
      const [usual, kept] = contender.isLong ? [1, 3] : [4, 10];
      const needed = isRanked && !contender.isLong ? 2 : 1;
      const wanted = isKept && isSaved ? kept : isRanked ? usual : isSaved ? needed : 0;
      const isDue = length <= round && (length < wanted || (isRanked && open.includes(contender)));
      return isDue ? { contender, isCold, isNeeded: length < needed } : [];
    }),
  );
  return round % 2 ? turns.reverse() : turns;
}

/** Those whose place or ratio is in doubt, and who have not had more than their share of the time. */
function stillOpen(contenders: readonly Contender[], isCold: boolean): Contender[] {
  const measured = new Map(
    contenders.map((each) => [each, timesOf(each, isCold)] as const).filter(([, { length }]) => length > 0),
  );
  const all = [...measured.values()].sort((a, b) => median(a) - median(b));
  const field = new Field(all);
  const isInDoubt = (one: Times, other: Times): boolean => {
    const { low, high } = field.ratioOf(one, other);
    return field.isOpen(one, other) || (high > WIDEST_INTERVAL * low && [one, other].includes(all[0]!));
  };
  const open = [...measured].filter(([, own]) => all.some((other) => other !== own && isInDoubt(own, other)));
  const spent = open.map(([{ callMs }, { length }]) => length * Math.max(callMs, SHORTEST_ROUND_MS));
  return open
    .filter((_, at) => spent[at]! <= LARGEST_SHARE * Math.min(...spent))
    .map(([contender]) => contender);
}
