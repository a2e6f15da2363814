import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import { figures } from '../../../../games/mission007/cards.ts';
import { latestCall, recount } from '../../../../games/mission007/count.ts';
import type { Options, Round } from '../../../../games/mission007/types.ts';
import { useTableTexts } from './texts.ts';
import { useWording } from './wording.ts';

export interface Verdict {
  readonly headline: string;
  readonly reason: string;
  readonly taking: string;
}

/** Where on the pile the call that stopped the round is. */
export function culpritCards({ reason, pile, takers, stoppedIn }: Round): number[] {
  if (reason === 'overruled') return [...pile.keys()].filter((index) => pile[index]?.heard === 'overruled');
  if ('target' in stoppedIn && stoppedIn.target !== null) return latestCall(pile, stoppedIn.target);
  if (reason === 'wrong-call') return latestCall(pile, itemAt(takers, 0));
  return reason === 'too-slow' && stoppedIn.kind === 'call' ? [pile.length - 1] : [];
}

/** How many of the pile's cards went to a seat. */
export const shareOf = ({ pile, takers }: Round, seat: Seat): number =>
  pile.filter((_, index) => takers[index % takers.length] === seat).length;

export const catchers = ({ reason, stoppedIn }: Round): readonly Seat[] =>
  reason === 'wrong-call' && stoppedIn.kind === 'challenge' ? stoppedIn.challengers : [];

/** Why a round stopped and who takes the pile, in words. `viewer` is told of their own catch. */
export function useVerdict() {
  const t = useTableTexts();
  const wording = useWording();

  return (round: Round, names: readonly string[], options: Options, viewer: Seat | null = null): Verdict => {
    const { pile, takers, stoppedIn } = round;
    const nameOf = (seat: Seat) => itemAt(names, seat);
    if (round.reason === 'overruled') {
      const { seat } = itemAt(pile, itemAt(culpritCards(round), 0));
      const reason = t('reason.overruled', { name: nameOf(seat) });
      return { headline: t('headline.overruled'), reason, taking: t('nobodyTakes') };
    }
    const taker = itemAt(takers, 0);
    const name = nameOf(taker);
    const caughtBy = catchers(round);

    const wrongCall = () => {
      const culprits = culpritCards(round);
      const slip = recount(pile, options).find(({ wrong }, index) => wrong && culprits.includes(index));
      if (!slip) return '';
      const calls = { name, said: wording.brief(slip.words), right: wording.brief(slip.right) };
      const what = t(slip.card === 'gun' ? 'reason.spoke' : 'reason.said', calls);
      return caughtBy.length > 0 ? `${what} ${t('reason.caughtBy', { names: caughtBy.map(nameOf) })}` : what;
    };

    const outOfTurn = (due: Seat) => {
      const top = itemAt(pile, -1);
      const skipped = figures(top.card) === 2 && (top.seat + 1) % options.players === taker;
      return t(skipped ? 'reason.skipped' : 'reason.outOfTurn', { name, other: nameOf(due) });
    };

    const reason = () => {
      if (round.reason === 'wrong-call') return wrongCall();
      if (stoppedIn.kind === 'challenge') return t('reason.wasRight', { name: nameOf(stoppedIn.target) });
      if (stoppedIn.kind === 'call')
        return t(itemAt(pile, -1).begunAt === undefined ? 'reason.slowCall' : 'reason.notUnderstood', {
          name,
        });
      if (stoppedIn.kind === 'blame')
        return t(round.reason === 'blamed' ? 'reason.challengedBy' : 'reason.unsettled', {
          names: stoppedIn.challengers.map(nameOf),
        });
      if (stoppedIn.kind !== 'flip') return '';
      return round.reason === 'too-slow' ? t('reason.slowFlip', { name }) : outOfTurn(stoppedIn.seat);
    };

    const caught = viewer !== null && caughtBy.includes(viewer) ? 'youCaught' : 'caught';
    return {
      headline: t(`headline.${caughtBy.length > 0 ? caught : round.reason}`),
      reason: reason(),
      taking: t('taking', { count: pile.length, names: takers.map(nameOf) }),
    };
  };
}
