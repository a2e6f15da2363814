import { Phone, Pistol, Spy } from './art/figures.tsx';
import { INK, PAPER, RED, TEAL, YELLOW } from './art/palette.ts';

/** The game's poster. It covers whatever box it is given. */
export default function Emblem({ className }: { readonly className?: string }) {
  return (
    <svg viewBox="-160 -100 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden className={className}>
      <path fill={RED} d="M-160-100h320v200h-320z" />
      <path fill={TEAL} d="M-160-100h130l-70 200h-60z" />
      <path fill={YELLOW} d="M-40-100h80l70 200h-220z" />
      <circle cy="-8" r="66" fill={PAPER} opacity=".6" />
      <Phone transform="translate(-114 -12) rotate(-14) scale(.52)" accent={YELLOW} />
      <Pistol transform="translate(112 -22) rotate(-52) scale(.48)" ink={PAPER} paper={INK} accent={INK} />
      <Spy transform="translate(0 14) scale(.85)" />
    </svg>
  );
}
