// What the guide's pictures show besides the cards.

import { Hand, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { range } from '../../../../core/lists.ts';
import type { Suspect, SymbolId } from '../../../../games/sherlock13/cards.ts';
import type { Turn } from '../../../../games/sherlock13/types.ts';
import { Bubble, Label } from '../../../features/guide/Picture.tsx';
import { Card } from '../art/Card.tsx';
import { SymbolIcon } from '../art/SymbolIcon.tsx';
import { Grid } from '../sheet/Grid.tsx';
import { handOf } from './deal.ts';
import styles from './Guide.module.css';
import { type Text, useGuideTexts } from './texts.ts';

export function Word({ text }: { readonly text: Text }) {
  return <Label>{useGuideTexts()(text)}</Label>;
}

export function Question({ symbol, children }: { readonly symbol: SymbolId; readonly children?: ReactNode }) {
  return (
    <Bubble>
      {children}
      <SymbolIcon symbol={symbol} />?
    </Bubble>
  );
}

export function RaisedHand() {
  return (
    <Bubble>
      <Hand />
    </Bubble>
  );
}

export function Cleared({ suspect }: { readonly suspect: Suspect }) {
  return (
    <span className={styles.cleared}>
      <Card suspect={suspect} />
      <X strokeWidth={3} />
    </span>
  );
}

interface SheetProps {
  readonly names: readonly string[];
  readonly turns: readonly Turn[];
  /** The names of the spots to ring. */
  readonly lit: readonly string[];
}

/** The top of seat 0's clue sheet. */
export function Sheet({ names, turns, lit }: SheetProps) {
  const players = names.length;
  const data = { options: { players, expert: false }, first: 0, seat: 0, hand: handOf(0, players), turns };
  return (
    <div className={styles.sheet}>
      <Grid data={data} names={names} lit={new Set(lit)} />
    </div>
  );
}

/** A sheet from the box's pad. */
export function BlankSheet() {
  return (
    <svg viewBox="0 0 50 70" aria-hidden="true">
      <rect width="50" height="70" rx="2" fill="#faf1d9" stroke="#241d14" />
      <g fill="none" stroke="#241d14" strokeWidth=".7">
        {range(6).map((row) => (
          <path key={row} d={`M5 ${6 + row * 5}h40M5 ${39 + row * 5}h17m6 0h17`} />
        ))}
        {range(9).map((column) => (
          <path key={column} d={`M${5 + column * 5} 6v25`} />
        ))}
      </g>
    </svg>
  );
}

/** The folded card that hides a sheet. */
export function Screen() {
  return (
    <svg viewBox="0 0 100 60" stroke="#d9b65f" strokeWidth="1.5" strokeLinejoin="round" aria-hidden="true">
      <path d="M2 3l20 12v43L2 46zM98 3 78 15v43l20-12z" fill="#5c1f1a" />
      <path d="M22 15h56v43H22z" fill="#7d2a22" />
      <path d="M50 25a6 6 0 0 0-3 11.2L44 48h12l-3-11.8A6 6 0 0 0 50 25" fill="#d9b65f" stroke="none" />
    </svg>
  );
}
