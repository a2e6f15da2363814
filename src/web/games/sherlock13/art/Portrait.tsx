import { memo } from 'react';
import type { Suspect } from '../../../../games/sherlock13/cards.ts';
import { Cameo } from './Cameo.tsx';
import type { Drawing } from './drawing.ts';
import * as circle from './portraits/circle.ts';
import * as inspectors from './portraits/inspectors.ts';
import * as principals from './portraits/principals.ts';

const DRAWINGS: Readonly<Record<Suspect, Drawing>> = { ...principals, ...inspectors, ...circle };

interface PortraitProps {
  readonly suspect: Suspect;
  readonly className?: string;
}

/** Decorative: put the name beside it. Five wide by six high. */
export const Portrait = memo(({ suspect, className }: PortraitProps) => (
  <svg viewBox="0 0 100 120" className={className} aria-hidden="true">
    <Cameo drawing={DRAWINGS[suspect]} />
  </svg>
));
