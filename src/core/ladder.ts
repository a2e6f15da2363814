// A ladder's opponents are bots whose level is `rung/1`, `rung/2` and so on.

export const rungLevel = (rung: number): string => `rung/${rung}`;

/** The opponent that a level names, if it names one. */
export const onLadder = <Opponent>(ladder: readonly Opponent[], level: string): Opponent | undefined =>
  level.startsWith('rung/') ? ladder[Number(level.slice('rung/'.length)) - 1] : undefined;
