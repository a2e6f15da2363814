// What the guide's pictures show besides the cards.

import { range } from '../../../../core/lists.ts';
import { numberAt } from '../../../../games/mission007/count.ts';
import type { Word as Said } from '../../../../games/mission007/types.ts';
import { Bubble, Label } from '../../../features/guide/Picture.tsx';
import { classes } from '../../../ui/classes.ts';
import { useWording } from '../table/wording.ts';
import styles from './Guide.module.css';
import { type Text, useGuideTexts } from './texts.ts';

export function Word({ text, count }: { readonly text: Text; readonly count?: number }) {
  return <Label>{useGuideTexts()(text, { count })}</Label>;
}

export function Call({ words, isWrong }: { readonly words: readonly Said[]; readonly isWrong?: boolean }) {
  const wording = useWording();
  return <Bubble isAlarm={isWrong}>{words.length === 0 ? '…' : wording.call(words)}</Bubble>;
}

export function CustomWord({ times }: { readonly times: number }) {
  const word = useGuideTexts()('words.custom');
  return (
    <Bubble>
      {range(times)
        .map(() => word)
        .join(' ')}
    </Bubble>
  );
}

interface CountProps {
  /** How many of its numbers to show. */
  readonly length?: number;
  /** The places of those to light. */
  readonly lit?: readonly number[];
  readonly isLarge?: boolean;
}

/** The count, from 1 up to 7 and back. */
export function Count({ length = 13, lit = [], isLarge }: CountProps) {
  return (
    <span className={classes(styles.count, isLarge && styles.large)}>
      {range(length).map((used) => (
        <span key={used} data-now={lit.includes(used) || undefined}>
          {numberAt(used)}
        </span>
      ))}
    </span>
  );
}
