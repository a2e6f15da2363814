import { useEffect, useEffectEvent, useState } from 'react';
import { useSearchParams } from 'wouter';
import type { Seat } from '../../../../core/game.ts';
import { currentPath, navigate } from '../../../platform/navigation.ts';
import { useChange } from '../../../ui/change.ts';
import { useKeys } from '../../../ui/keys.ts';

/** Whose sheet a review shows, and after how many moves. */
export interface ReviewPlace {
  readonly seat: Seat;
  readonly turn: number;
}

/** Safari refuses a page that changes its address many times a second, as a held arrow key would. */
const ADDRESS_AFTER_MS = 150;

const within = (text: string | null, most: number): number | null =>
  text !== null && /^\d+$/.test(text) ? Math.min(Number(text), most) : null;

/** The place is kept in the address, and the left and right arrow keys move it. `last` has the highest seat and turn. */
export function useReviewPlace(own: Seat, last: ReviewPlace) {
  const [search] = useSearchParams();
  const [path] = useState(currentPath);
  const inAddress = {
    seat: within(search.get('seat'), last.seat) ?? own,
    turn: within(search.get('turn'), last.turn) ?? 0,
  };
  const [place, setPlace] = useState<ReviewPlace>(inAddress);
  useChange(`${inAddress.seat} ${inAddress.turn}`, () => setPlace(inAddress));
  const isSaved = place.seat === inAddress.seat && place.turn === inAddress.turn;

  const save = () => {
    const query = new URLSearchParams({
      ...Object.fromEntries(search),
      seat: `${place.seat}`,
      turn: `${place.turn}`,
    });
    // A route ends at its first percent sign, so the slashes in `from` must stay as they are.
    if (currentPath() === path) navigate(`${path}?${decodeURIComponent(`${query}`)}`, { replace: true });
  };
  const saveLater = useEffectEvent(save);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each change of place starts the wait again
  useEffect(() => {
    const timer = isSaved ? undefined : setTimeout(() => saveLater(), ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [isSaved, place]);

  // The slider and the row of seats give up these two keys. The up and down arrows still work there.
  useKeys((key) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (step) setPlace(({ seat, turn }) => ({ seat, turn: Math.max(0, Math.min(last.turn, turn + step)) }));
    return step !== undefined;
  });

  return { ...place, save, goTo: (change: Partial<ReviewPlace>) => setPlace({ ...place, ...change }) };
}
