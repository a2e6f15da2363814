import { memo, type ReactNode } from 'react';
import type { Card } from '../../../../games/mission007/cards.ts';
import { Phone, Pistol, Spy } from './figures.tsx';
import { BLUE, GROUND, INK, PAPER, RED, TEAL, YELLOW } from './palette.ts';

interface FrameProps {
  /** Without one, the picture is hidden from screen readers. */
  readonly label?: string;
  readonly className?: string;
}

function Frame({ label, className, ground, children }: FrameProps & { ground: string; children: ReactNode }) {
  return (
    <svg viewBox="0 0 220 308" role="img" aria-label={label} aria-hidden={!label} className={className}>
      <rect x="1" y="1" width="218" height="306" rx="14" fill={PAPER} stroke={INK} strokeWidth="2" />
      <svg x="10" y="10" width="200" height="288" viewBox="-100 -144 200 288" aria-hidden>
        <path fill={ground} d="M-100-144h200v288h-200z" />
        {children}
      </svg>
    </svg>
  );
}

/** A single figure stands in a spotlight; a pair splits the card between them. */
const SCENES: Readonly<Record<Card, ReactNode>> = {
  spy: (
    <>
      <path fill={PAPER} opacity=".55" d="M-22-144h44l112 288h-268z" />
      <Spy transform="translate(0 26) scale(1.140)" />
    </>
  ),
  'two-spies': (
    <>
      <Spy transform="translate(-36 -62) scale(.72)" accent={YELLOW} />
      <path fill={PAPER} d="M-100 30 100-50v194h-200z" />
      <path fill={RED} d="M-100 38 100-42v186h-200z" />
      <Spy transform="translate(34 68) scale(-.76 .76)" accent={YELLOW} />
    </>
  ),
  phone: (
    <>
      <circle cy="14" r="88" fill={PAPER} />
      <Phone transform="translate(-2 16) rotate(12) scale(1.100)" accent={YELLOW} />
    </>
  ),
  'two-phones': (
    <>
      <path fill={INK} d="M22-144h78v288H-22z" opacity=".35" />
      <Phone transform="translate(-46 -12) rotate(6) scale(.9)" ink={PAPER} paper={BLUE} />
      <Phone transform="translate(48 42) rotate(6) scale(.9)" ink={PAPER} paper={BLUE} />
    </>
  ),
  gun: (
    <>
      <g fill="none" stroke={RED} strokeWidth="5">
        <circle r="86" />
        <path d="M0-144v74M0 70v74" />
      </g>
      <Pistol transform="translate(5 -8) rotate(-38) scale(1.020)" ink={PAPER} paper={INK} accent={RED} />
    </>
  ),
};

/** Five by seven, as wide as its box. */
export const CardFace = memo(function CardFace({ card, ...frame }: FrameProps & { readonly card: Card }) {
  return (
    <Frame ground={GROUND[card]} {...frame}>
      {SCENES[card]}
    </Frame>
  );
});

export const CardBack = memo(function CardBack(frame: FrameProps) {
  return (
    <Frame ground={INK} {...frame}>
      <g fill="none" strokeWidth="13">
        {[RED, YELLOW, TEAL].map((colour, index) => (
          <path
            key={colour}
            stroke={colour}
            d="M0-86 62 0 0 86-62 0z"
            transform={`scale(${1.3 + index * 0.52})`}
            strokeWidth={13 / (1.3 + index * 0.52)}
          />
        ))}
      </g>
      <path fill={PAPER} d="M0-74 53 0 0 74-53 0z" />
      <path fill={INK} d="M-8 0a16 16 0 1 1 16 0l7 30h-30z" />
    </Frame>
  );
});
