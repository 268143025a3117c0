/**
 * The game runs in rounds: a zero, a few ever larger numbers, and at last a new one, which brings the
 * next zero. What a round costs is its cache misses and page faults, so numbers are kept in three tiers:
 *
 *   common  nearly always spoken before  a flat table, small enough to stay in cache
 *   rare    mostly new                   the same table, behind a bitset that answers "new" without it
 *   sparse  almost never spoken at all   the bitset, and a log in place of a table full of holes
 */
export interface Tiers {
  /** The first rare number. It is at least 1, since zero is always a common number. */
  readonly rareFrom: number;
  readonly sparseFrom: number;
}

export function tiersFor(turns: number): Tiers {
  const rareFrom = Math.min(turns, 131_072);
  // How full the table is at a number depends on its share of the turn count, so this bound must scale.
  return { rareFrom, sparseFrom: Math.max(rareFrom, Math.floor(turns / 4)) };
}
