// The player's own taps, shown before the room has answered. Each redraws one small part, and not the table.

import { useStore } from '@nanostores/react';
import { atom, type ReadableAtom } from 'nanostores';
import { use, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { mayCall, whyRefused } from '../../../../games/mission007/legality.ts';
import type { View, Word } from '../../../../games/mission007/types.ts';
import { useStable } from '../../../ui/stable.ts';
import { type OwnWords, TableVoicesContext } from '../voice/context.ts';
import { useCallEntry } from './call-entry.ts';
import type { Props } from './Frame.tsx';
import { IncomingCard } from './Pile.tsx';
import { Bubble } from './Players.tsx';
import styles from './Table.module.css';
import { speak } from './voice.ts';
import { useWording } from './wording.ts';

const momentOf = ({ round, pile }: View): string => `${round} ${pile.length}`;

function OwnCard({
  flippedAt,
  moment,
}: {
  readonly flippedAt: ReadableAtom<string | null>;
  readonly moment: string;
}) {
  return <IncomingCard shown={useStore(flippedAt) === moment} />;
}

export function useOwnFlip({ view, play }: Props) {
  const [flippedAt] = useState(() => atom<string | null>(null));
  const flip = useStable(() => {
    if (view.seat !== null && !whyRefused(view, view.seat, { type: 'flip' })) flippedAt.set(momentOf(view));
    void play({ type: 'flip' }).then(() => flippedAt.set(null));
  });
  return { flip, card: <OwnCard flippedAt={flippedAt} moment={momentOf(view)} /> };
}

function OwnBubble({ ownWords }: { readonly ownWords: OwnWords }) {
  const { id, text } = useStore(ownWords.latest);
  // The table is mounted afresh for each round, and must not show the last round's words again.
  const [before] = useState(id);
  return id !== before && <Bubble key={id} text={text} className={styles.ownBubble} />;
}

export function useOwnCall({ view, play }: Props, seat: Seat) {
  const wording = useWording();
  const { ownWords } = use(TableVoicesContext);
  const callable = mayCall(view, seat);
  const entry = useCallEntry(callable ? momentOf(view) : null, view.pile.at(-1)?.card, (words) => {
    void play({ type: 'call', words }).then(({ refusal }) => refusal && entry.clear());
  });
  const tap = useStable((word: Word) => {
    const words = entry.tap(word);
    if (!words) return;
    ownWords.show(wording.call(words));
    speak([word], seat);
  });
  return { tap, bubble: <OwnBubble ownWords={ownWords} /> };
}
