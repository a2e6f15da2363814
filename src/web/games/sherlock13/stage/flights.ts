import type { RefObject } from 'react';
import type { Turn } from '../../../../games/sherlock13/types.ts';
import { useChange } from '../../../ui/change.ts';
import { prefersStillness } from '../../../ui/motion.ts';
import { spotName } from '../sheet/marks.ts';
import styles from './Stage.module.css';

// What a move sends across the screen: an answer to its cell, and a swapped card to its place. Only copies fly,
// so the sheet is right, and takes input, from the first moment.

const ANSWER = { delay: 900, duration: 550 };
const CARD = { delay: 0, duration: 650 };

function centreOf(element: Element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return `translate(${left + width / 2}px, ${top + height / 2}px) translate(-50%, -50%)`;
}

function fly(thing: Element | null, from: Element | null, to: Element | null, timing: EffectTiming): void {
  if (!thing || !from || !to) return;
  const copy = Object.assign(document.createElement('div'), { className: styles.flying, ariaHidden: 'true' });
  copy.style.fontSize = getComputedStyle(thing).fontSize;
  copy.style.setProperty('--card-width', `${thing.clientWidth}px`);
  copy.append(thing.cloneNode(true));
  document.body.append(copy);
  const flight = copy.animate(
    { transform: [centreOf(from), centreOf(to)], opacity: [1, 1, 1, 0.3] },
    { ...timing, easing: 'ease-in-out' },
  );
  flight.onfinish = () => copy.remove();
}

export function useFlights(stage: RefObject<HTMLElement | null>, turns: readonly Turn[]): void {
  useChange(turns.length, (before) => {
    const latest = turns[before];
    if (!latest || turns.length > before + 1 || prefersStillness.get()) return;
    const onStage = (selector: string) => stage.current?.querySelector(selector) ?? null;
    if (latest.type === 'ask-all' || latest.type === 'ask-one') {
      for (const answer of stage.current?.querySelectorAll<HTMLElement>('[data-answer]') ?? []) {
        const cell = spotName({ kind: 'cell', seat: Number(answer.dataset.answer), symbol: latest.symbol });
        fly(answer, answer, document.querySelector(`[data-spot="${cell}"]`), ANSWER);
      }
      return;
    }
    const take = turns.findLast((turn) => turn.type === 'take');
    if (latest.type === 'accuse' || !take) return;
    const [side, seat] = [
      onStage(`[data-spot="side:${take.side}"] > *`),
      onStage(`[data-seat="${latest.seat}"]`),
    ];
    if (latest.type === 'take') fly(side, side, seat, CARD);
    else fly(side, seat, side, CARD);
  });
}
