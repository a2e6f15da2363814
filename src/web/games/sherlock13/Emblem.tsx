import { Cameo } from './art/Cameo.tsx';
import { adler, moriarty, sherlock } from './art/portraits/principals.ts';

const FAN = [
  { drawing: adler, transform: 'translate(14 38) rotate(-14) scale(.84)' },
  { drawing: moriarty, transform: 'translate(144.5 17.7) rotate(14) scale(.84)' },
  { drawing: sherlock, transform: 'translate(70 8)' },
];

/** The game's picture for the first page: three suspects, fanned. */
export default function Emblem({ className }: { readonly className?: string }) {
  return (
    <svg viewBox="0 0 240 160" className={className} aria-hidden="true">
      {FAN.map(({ drawing, transform }) => (
        <g key={transform} transform={transform}>
          <rect x={-1} y={2} width={102} height={142} rx={8} opacity={0.3} />
          <rect width={100} height={140} rx={7} fill="#faf1d9" />
          <rect x={4} y={4} width={92} height={132} rx={4} fill="none" stroke="#cdb374" />
          <g transform="translate(8 10) scale(.84)">
            <Cameo drawing={drawing} />
          </g>
          <path d="M20 123h22M58 123h22M50 119l4 4-4 4-4-4z" fill="#a07c2c" stroke="#a07c2c" />
        </g>
      ))}
    </svg>
  );
}
