import type { Plan } from '../../src/core/definition.ts';
import type { Ms } from '../../src/core/game.ts';
import { itemAt } from '../../src/core/lists.ts';
import { below, fraction, type Random, seededRandom } from '../../src/core/random.ts';
import { isPhone } from '../../src/games/mission007/cards.ts';
import { latestCall, numberAt, type Recounted, recount } from '../../src/games/mission007/count.ts';
import type { Action, Word } from '../../src/games/mission007/types.ts';
import type { Player } from './simulate.ts';

// Scripted opponents for two-player matches. They share no code with the rivals that they measure.

interface Script {
  /** For each flip, call and challenge. */
  delayMs(dice: Random): Ms;
  /** No words lets the clock run. */
  words(card: Recounted, dice: Random): readonly Word[];
  challenges(call: Recounted, dice: Random): boolean;
  readonly onlyLeads?: boolean;
}

const scripted =
  (script: Script): Player =>
  ({ seat, phase, pile, options, round }, seed): Plan<Action> | null => {
    if (phase.kind !== 'lead' && phase.kind !== 'flip' && phase.kind !== 'call') return null;
    const dice = (matter: string, index: number) => seededRandom(seed, round, index, matter);
    const cards = recount(pile, options);
    const target = seat === 0 ? 1 : 0;
    const doubted = latestCall(pile, target).find((index) =>
      script.challenges(itemAt(cards, index), dice('doubt', index)),
    );
    if (doubted !== undefined && options.judge === 'table') {
      const at = (itemAt(pile, doubted).calledAt ?? 0) + script.delayMs(dice('point', doubted));
      return { action: { type: 'challenge', target }, at };
    }
    if (phase.seat !== seat || (script.onlyLeads && phase.kind !== 'lead')) return null;
    const at = phase.since + script.delayMs(dice(phase.kind, pile.length));
    if (phase.kind !== 'call') return { action: { type: 'flip' }, at };
    const top = itemAt(cards, -1);
    const words = script.words(top, dice('words', pile.length));
    if (words.length === 0) return null;
    // A word at a gun comes within its silence, so that the slip is never lost to the next flip.
    return {
      action: { type: 'call', words },
      at: top.card === 'gun' ? phase.since + options.silenceMs / 2 : at,
    };
  };

const isSpy = ({ card }: Recounted): boolean => card !== 'gun' && !isPhone(card);

/** The next number up from the right one at a spy, and the card's number where none is wanted. */
const wrongWords = (card: Recounted): readonly Word[] =>
  isSpy(card) ? card.numbers.map((number) => (number === 7 ? 6 : numberAt(number))) : card.numbers;

/** Slips on 10% of calls, takes 1 to 2 s, and catches a third of slips. */
export const beginner = scripted({
  delayMs: (dice) => 1000 + below(dice, 1001),
  words: (card, dice) => (fraction(dice) < 0.1 ? wrongWords(card) : card.right),
  challenges: ({ wrong }, dice) => wrong && fraction(dice) < 1 / 3,
});

/** Each cheap trick is played quickly, and with no other fault. */
const flawless: Script = { delayMs: () => 300, words: ({ right }) => right, challenges: () => false };

export const TRICKS: Readonly<Record<string, Player>> = {
  'never counting': scripted({
    ...flawless,
    words: (card, dice) => (isSpy(card) ? card.numbers.map(() => 1 + below(dice, 7)) : card.right),
  }),
  'challenging blindly': scripted({ ...flawless, challenges: () => true }),
  stalling: scripted({ ...flawless, onlyLeads: true }),
};
