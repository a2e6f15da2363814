import type { Plan } from '../../../core/definition.ts';
import { itemAt } from '../../../core/lists.ts';
import { fraction, pick } from '../../../core/random.ts';
import { figures, isPhone } from '../cards.ts';
import { race } from '../clock.ts';
import type { Action, Word } from '../types.ts';
import { HOUSE_WORDS } from '../words.ts';
import { happens, inTime, type Mind, reactionMs } from './mind.ts';
import { lastNumberHeard, type Trap, trapsAt } from './traps.ts';
import { doubts } from './watching.ts';

const SETS_A_WORD = 0.7;
/** Pulls, as of a trap, of the two slips that are not calls. */
const PULL = { flipWhenSkipped: 1.2, freeze: 0.08 };
/** Under a longer limit a rival that froze would only keep everyone waiting. */
const LONGEST_FREEZE_MS = 5000;
/** How long things take beside a plain call or flip. */
const PACE = { lead: 1.5, secondWord: 1.3, perPull: 0.03, reflex: 0.6 };

function slipInto(mind: Mind, traps: readonly Trap[]): Trap | undefined {
  const { cards, temper } = mind;
  const dice = mind.dice('slip', cards.length - 1);
  const followed = traps.find(({ kind }) => kind === 'followed');
  if (followed && !doubts(mind, lastNumberHeard(cards)) && happens(dice, temper.follows)) return followed;
  let roll = fraction(dice);
  return traps.find(({ pull }) => {
    roll -= pull * mind.slipChance;
    return roll < 0;
  });
}

function intendedWords({ cards, view, dice }: Mind): readonly Word[] {
  const index = cards.length - 1;
  const { right } = itemAt(cards, index);
  const mayChoose = view.options.customWord && cards.findIndex(({ card }) => isPhone(card)) === index;
  if (!mayChoose || !happens(dice('set', index), SETS_A_WORD)) return right;
  const word = pick(dice('word', index), HOUSE_WORDS);
  return right.map(() => word);
}

function call(mind: Mind): Plan<Action> | null {
  const { cards, temper, view } = mind;
  const index = cards.length - 1;
  const { card, flippedAt } = itemAt(cards, index);
  const traps = trapsAt(cards);
  const words = slipInto(mind, traps)?.words ?? intendedWords(mind);
  if (words.length === 0) return null;

  const dice = mind.dice('call', index);
  const limitMs = race(view)?.limitMs ?? view.options.limitMs;
  const action = { type: 'call', words } as const;
  if (card === 'gun')
    return { action, at: flippedAt + reactionMs(dice, temper.callMs * PACE.reflex, view.options.limitMs) };
  if (limitMs <= LONGEST_FREEZE_MS && index > 1 && happens(dice, PULL.freeze * mind.slipChance)) return null;
  // A tricky card takes a moment's thought, whether or not the answer comes out right.
  const thought = 1 + PACE.perPull * Math.max(0, ...traps.map(({ pull }) => pull));
  const typicalMs = temper.callMs * thought * (words.length === 2 ? PACE.secondWord : 1);
  return { action, at: inTime(mind, flippedAt + reactionMs(dice, typicalMs, limitMs)) };
}

function flip(mind: Mind, pace: number): Plan<Action> {
  const { view, temper } = mind;
  const limitMs = race(view)?.limitMs ?? view.options.limitMs;
  const delayMs = reactionMs(mind.dice('flip', view.pile.length), temper.flipMs * pace, limitMs);
  return { action: { type: 'flip' }, at: inTime(mind, view.phase.since + delayMs) };
}

function missesItsSkip({ view, seat, dice, slipChance }: Mind): boolean {
  const top = itemAt(view.pile, -1);
  const skipped = figures(top.card) === 2 && (top.seat + 1) % view.options.players === seat;
  return skipped && happens(dice('skip', view.pile.length), PULL.flipWhenSkipped * slipChance);
}

/** The rival's next flip or call, right or wrong. */
export function ownMove(mind: Mind): Plan<Action> | null {
  const { seat, view } = mind;
  const { phase } = view;
  if (phase.kind === 'lead') return phase.seat === seat ? flip(mind, PACE.lead) : null;
  if (phase.kind === 'call') return phase.seat === seat ? call(mind) : null;
  if (phase.kind !== 'flip') return null;
  if (phase.seat === seat) return flip(mind, 1);
  const top = itemAt(view.pile, -1);
  // A short silence may end before the word that spoils it is out.
  if (top.seat === seat && top.words?.length === 0) return call(mind);
  return missesItsSkip(mind) ? flip(mind, PACE.reflex) : null;
}
