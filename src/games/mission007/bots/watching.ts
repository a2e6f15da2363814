import type { Plan } from '../../../core/definition.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { isPhone } from '../cards.ts';
import { latestCall, latestCallIsUnsure, latestCallIsWrong, type Recounted } from '../count.ts';
import type { Action } from '../types.ts';
import { happens, inTime, type Mind, reactionMs } from './mind.ts';

/** A rival whose own last call was wrong hears right calls as wrong this much more often. */
const MUDDLE = 4;

/** Wrong even to someone who has lost the count: an 8, a word at a gun, a number at a phone. */
function isGlaring({ card, words, right }: Recounted): boolean {
  if (words?.length !== right.length) return true;
  return words.some((word) =>
    typeof word === 'number' ? isPhone(card) || word < 1 || word > 7 : !isPhone(card),
  );
}

/** Whether the rival believes that someone else's call on this card was wrong. */
export function doubts(mind: Mind, index: number): boolean {
  const { cards, seat, temper, view } = mind;
  const called = itemAt(cards, index);
  if (called.seat === seat || called.words === null) return false;
  const dice = mind.dice('doubt', index);
  if (called.wrong) return happens(dice, isGlaring(called) ? 1 - (1 - temper.notices) ** 2 : temper.notices);
  if (called.card === 'gun' || index === 0) return false;
  const muddled = cards.findLast((own, at) => at < index && own.seat === seat)?.wrong;
  // Shared among those it watches, so that a full table is not one long false alarm.
  return happens(dice, (temper.imagines * (muddled ? MUDDLE : 1)) / (view.options.players - 1));
}

/** A challenge for each call that it doubts and that is not yet safe, the earliest first. It leaves unsure calls to people. */
export function challenges(mind: Mind): Plan<Action>[] {
  const { pile, options } = mind.view;
  if (options.judge !== 'table') return [];
  return range(options.players)
    .filter((target) => !latestCallIsUnsure(pile, target) || latestCallIsWrong(pile, target, options))
    .flatMap((target) => latestCall(pile, target))
    .filter((index) => doubts(mind, index))
    .map((index): Plan<Action> => {
      const { seat: target, calledAt } = itemAt(pile, index);
      const delayMs = reactionMs(mind.dice('point', index), mind.temper.challengeMs, options.limitMs);
      return { action: { type: 'challenge', target }, at: inTime(mind, (calledAt ?? 0) + delayMs) };
    })
    .sort((one, other) => one.at - other.at);
}
