import { useId } from 'react';
import { type Drawing, oval } from './drawing.ts';

const FRAME = oval(50, 60, 47.5, 57.5);

/** A drawing in its brass oval, as a group on a 100 × 120 canvas. */
export function Cameo({ drawing }: { readonly drawing: Drawing }) {
  const clip = useId();
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      <clipPath id={clip}>
        <path d={FRAME} />
      </clipPath>
      <path d={FRAME} fill={drawing.ground} />
      <path d={oval(50, 54, 37, 42)} fill="#fff" opacity={0.13} />
      <g clipPath={`url(#${clip})`}>
        {drawing.shapes.flat().map(({ colour, path, width, mirrored }, layer) => (
          <path
            // biome-ignore lint/suspicious/noArrayIndexKey: a drawing's layers never move
            key={layer}
            d={path}
            fill={width ? 'none' : colour}
            stroke={width ? colour : undefined}
            strokeWidth={width}
            transform={mirrored ? 'matrix(-1 0 0 1 100 0)' : undefined}
          />
        ))}
      </g>
      <path d={FRAME} fill="none" stroke="#7d5e1e" strokeWidth={4.6} />
      <path d={FRAME} fill="none" stroke="#d9b65f" strokeWidth={2.8} />
      <path d={FRAME} fill="none" stroke="#fff3c9" strokeWidth={1.3} strokeDasharray="0 3.31" />
    </g>
  );
}
