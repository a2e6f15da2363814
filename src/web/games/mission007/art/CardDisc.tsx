import { memo, type ReactNode } from 'react';
import { type Card, figures, isPhone } from '../../../../games/mission007/cards.ts';
import { Phone, Pistol, Spy } from './figures.tsx';
import { BLUE, GROUND, INK, PAPER, RED, YELLOW } from './palette.ts';

const SIDES = [0, 90, 180, 270];

/** A pair stands head to foot, as on a playing card. */
const CENTRES: Readonly<Record<Card, ReactNode>> = {
  spy: <Spy transform="translate(0 10) scale(.95)" />,
  'two-spies': [0, 180].map((turn) => (
    <Spy key={turn} transform={`rotate(${turn}) translate(-46 -4) scale(.57)`} accent={YELLOW} />
  )),
  phone: <Phone transform="rotate(20) translate(0 12) scale(.8)" accent={YELLOW} />,
  'two-phones': [0, 180].map((turn) => (
    <Phone key={turn} transform={`rotate(${turn}) translate(-38 10) scale(.68)`} ink={PAPER} paper={BLUE} />
  )),
  gun: <Pistol transform="rotate(-20) translate(2 -2) scale(.85)" ink={PAPER} paper={INK} accent={RED} />,
};

/** The card again, small and upright for whoever sits on that side. */
function Index({ card, turn }: { readonly card: Card; readonly turn: number }) {
  const Figure = card === 'gun' ? Pistol : isPhone(card) ? Phone : Spy;
  const gap = isPhone(card) ? 13 : 19;
  return (figures(card) === 2 ? [-gap, gap] : [0]).map((x) => (
    <Figure key={x} transform={`rotate(${turn}) translate(${x} 133) scale(.19)`} accent={PAPER} />
  ));
}

/** The round form of a card, for a screen that lies flat: it has no top, and an index faces each side. */
export const CardDisc = memo(function CardDisc({ card, className }: { card: Card; className?: string }) {
  return (
    <svg viewBox="-162 -162 324 324" aria-hidden className={className}>
      <circle r="110" fill={GROUND[card]} />
      {CENTRES[card]}
      <circle r="134" fill="none" stroke={PAPER} strokeWidth="52" />
      <circle r="160" fill="none" stroke={INK} strokeWidth="3" />
      <circle
        r="133"
        fill="none"
        stroke={GROUND[card]}
        strokeWidth="26"
        pathLength="360"
        strokeDasharray="42 48"
        strokeDashoffset="-24"
      />
      {SIDES.map((turn) => (
        <Index key={turn} card={card} turn={turn} />
      ))}
    </svg>
  );
});
