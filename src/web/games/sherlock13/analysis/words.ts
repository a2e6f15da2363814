// Puts the engine's findings into words.

import { itemAt, sum } from '../../../../core/lists.ts';
import { SUSPECTS, SYMBOLS_OF } from '../../../../games/sherlock13/cards.ts';
import type { ExplainedMove } from '../../../../games/sherlock13/engine/analysis.ts';
import type { Action } from '../../../../games/sherlock13/types.ts';
import { chanceText } from '../chance-text.ts';
import { useNames } from '../names.ts';
import { useAnalysisTexts } from './texts.ts';

/** A smaller difference between two moves is not given as a reason. */
const WORTH_SAYING = 0.025;

const MOST_COMPARED = 7;

const chanceOfCertainty = ({ answers }: ExplainedMove): number =>
  sum(answers.map(({ chance, suspects }) => (suspects.length === 1 ? chance : 0)));

export function useMoveWords(names: readonly string[]) {
  const [t, words] = [useAnalysisTexts(), useNames()];

  function describe(move: Action): string {
    if (move.type === 'take') return t(`move.${move.side}`);
    if (move.type === 'discard') return t('move.discard', { card: words.short(move.card) });
    if (move.type === 'accuse') return t('move.accuse', { card: words.short(move.suspect) });
    return t(`move.${move.type}`, {
      symbols: words.symbols(move.symbol),
      name: move.type === 'ask-one' ? names[move.target] : '',
    });
  }

  function answer({ type }: Action, given: number): string {
    if (type === 'take') return words.short(itemAt(SUSPECTS, given));
    if (type === 'ask-one') return t('answer.count', { number: given });
    const raised = names.filter((_, seat) => (given >> seat) & 1);
    return raised.length > 0 ? t('answer.raised', { names: raised }) : t('answer.nobody');
  }

  /** Why an accusation's chance is not the one on the sheet. It is empty if they are the same. */
  function inference({ move, chance, plainChance = 0, tell }: ExplainedMove): string {
    const [now, plain] = [chanceText(chance), chanceText(plainChance)];
    if (move.type !== 'accuse' || !tell || now === plain) return '';
    return t(chance > plainChance ? 'why.inferredUp' : 'why.inferredDown', {
      card: words.short(move.suspect),
      name: names[tell.seat],
      turn: tell.turn + 1,
      now,
      plain,
    });
  }

  /** Between an accusation and a move that lets the others play on. */
  function timing(accusation: ExplainedMove, other: ExplainedMove, kind: 'late' | 'early'): string {
    if (accusation.plainChance === 1) return t('why.certain');
    const closest = other.opponents.reduce((one, next) => (next.after > one.after ? next : one));
    const reason = t(`why.${kind}`, {
      now: chanceText(accusation.chance),
      later: chanceText(other.own.after),
      name: names[closest.seat],
      theirs: chanceText(closest.after),
    });
    return `${inference(accusation)} ${reason}`.trim();
  }

  /** Which of a few suspects a question picks out. */
  function split({ move, answers }: ExplainedMove): string | false {
    const left = SUSPECTS.filter((suspect) => answers.some(({ suspects }) => suspects.includes(suspect)));
    if (!('symbol' in move) || left.length > MOST_COMPARED) return false;
    const showing = left.filter((suspect) => SYMBOLS_OF[suspect].includes(move.symbol));
    const values = {
      cards: showing.map(words.short),
      symbols: words.symbols(move.symbol),
      count: showing.length,
    };
    return showing.length > 0 && showing.length < left.length && t('why.split', values);
  }

  /** Between two questions, swaps or discards: what each teaches its player, and what it tells the others. */
  function trade(better: ExplainedMove, made: ExplainedMove): string[] {
    const gain = (kind: 'certainty' | 'learns' | 'sets-up', of: (move: ExplainedMove) => number) =>
      of(better) - of(made) >= WORTH_SAYING &&
      t(`why.${kind}`, { better: chanceText(of(better)), made: chanceText(of(made)) });
    const learns = gain('certainty', chanceOfCertainty) || gain('learns', ({ own }) => own.after);
    const leaks = made.opponents.flatMap(({ seat, after }, index) => {
      const less = itemAt(better.opponents, index).after;
      return after - less >= WORTH_SAYING
        ? t('why.hides', { name: names[seat], better: chanceText(less), made: chanceText(after) })
        : [];
    });
    const reasons = [
      made.isPass && t('why.pass', { move: describe(made.move) }),
      learns && split(better),
      learns || gain('sets-up', ({ own }) => own.afterNext ?? 0),
      leaks.length > 0 && made.own.after - better.own.after >= WORTH_SAYING && t('why.teachesLess'),
      ...leaks,
      made.threat - better.threat >= WORTH_SAYING &&
        t('why.threat', {
          name: names[itemAt(made.opponents, 0).seat],
          better: chanceText(better.threat),
          made: chanceText(made.threat),
        }),
    ].filter((reason) => reason !== false);
    if (reasons.length > 0) return reasons;
    if (made.move.type === 'take') return [t('why.keepSwap')];
    return [t(better.move.type === 'take' ? 'why.takeSwap' : 'why.subtle')];
  }

  /** Why one move is rated above another. */
  function compare(better: ExplainedMove, made: ExplainedMove): string {
    const [shouldAccuse, hasAccused] = [better, made].map(({ move }) => move.type === 'accuse');
    if (made.plainChance === 0) return t('why.cleared');
    if (shouldAccuse && hasAccused) {
      const isHinted = (better.plainChance ?? 0) <= (made.plainChance ?? 0);
      if (isHinted) return inference(better) || inference(made);
      return t('why.likelier', {
        better: chanceText(better.plainChance ?? 0),
        made: chanceText(made.plainChance ?? 0),
      });
    }
    if (shouldAccuse) return timing(better, made, 'late');
    return hasAccused ? timing(made, better, 'early') : trade(better, made).join(' ');
  }

  return { describe, answer, inference, compare };
}
