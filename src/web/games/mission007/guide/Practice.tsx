// Each player flips a card and calls it aloud, and then the screen shows the right call. Moves alternate between the two.

import { Check, Layers } from 'lucide-react';
import type { Card } from '../../../../games/mission007/cards.ts';
import { PracticeLayout } from '../../../features/guide/PracticeLayout.tsx';
import type { PracticeProps } from '../../../game-api/guide.ts';
import { Button } from '../../../ui/Button.tsx';
import { useWording } from '../table/wording.ts';
import { roundSoFar } from './pictures.tsx';
import { type PlayedCard, playedInTurn } from './round.ts';
import { useGuideTexts } from './texts.ts';

/** It has every kind of card and the turn at seven, and its skips leave nobody without a turn at any size of table. */
const DECK: readonly Card[] = ['spy', 'spy', 'phone', 'two-spies', 'gun', 'spy', 'two-phones', 'spy', 'spy'];

export function Practice(props: PracticeProps) {
  const [t, wording] = [useGuideTexts(), useWording()];
  const { names, moves, onMove } = props;
  const round = playedInTurn(DECK, names.length);
  const played = round.slice(0, Math.ceil(moves.length / 2));
  const top = played.at(-1);
  const isCalled = moves.length >= 2 * played.length;
  const picture = roundSoFar(names, played, isCalled);
  if (top && !isCalled)
    return (
      <PracticeLayout
        {...props}
        picture={picture}
        turn={top.seat}
        caption={t('practice.call', { name: names[top.seat], card: wording.card(top.card) })}
      >
        <Button variant="primary" icon={<Check />} onClick={() => onMove?.(0)}>
          {t('practice.show')}
        </Button>
      </PracticeLayout>
    );
  const verdictOn = ({ right, numbers, skipped }: PlayedCard) => [
    right.length === 0 ? t('practice.silence') : t('practice.right', { call: wording.call(right) }),
    typeof right[0] !== 'number' && t('practice.used', { numbers: numbers.join(', ') }),
    skipped !== null && t('practice.skipped', { name: names[skipped] }),
  ];
  const turn = round[played.length]?.seat ?? null;
  const caption = [
    ...(top ? verdictOn(top) : [t('practice.begin')]),
    turn === null ? t('practice.done') : t('practice.turn', { name: names[turn] }),
  ];
  return (
    <PracticeLayout {...props} picture={picture} turn={turn} caption={caption.filter(Boolean).join(' ')}>
      <Button variant="primary" icon={<Layers />} onClick={() => onMove?.(0)}>
        {t('practice.flip')}
      </Button>
    </PracticeLayout>
  );
}
