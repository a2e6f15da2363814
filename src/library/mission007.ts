export { bots } from '../games/mission007/bots/index.ts';
export { CARDS, type Card } from '../games/mission007/cards.ts';
export { numberAt, recount } from '../games/mission007/count.ts';
export { readRecord } from '../games/mission007/record.ts';
export { rules } from '../games/mission007/rules.ts';
export { DEFAULT_OPTIONS } from '../games/mission007/schemas.ts';
export type { Action, Options, Setup, State, View, Word } from '../games/mission007/types.ts';
