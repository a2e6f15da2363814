import { createContext, use, useMemo } from 'react';
import type { Seat } from '../../core/game.ts';
import { range } from '../../core/lists.ts';
import type { Person } from '../../protocol/person.ts';
import { ANIMAL_DRAWINGS } from './animals.ts';
import { playerFace } from './identity.ts';
import { robotDrawing } from './robots.ts';
import type { Drawing } from './shapes.ts';

/** Ink is legible on each of them, in both schemes. */
const COLOURS = ['#f9b915', '#4fd1c0', '#ff8a66', '#8db4ff', '#f7a1cf', '#b4dc5a', '#c7a5f5', '#e3cfa8'];

/** Whoever has a portrait drawn. Bots and programs are robots. */
export interface Look extends Pick<Person, 'face' | 'colour'> {
  readonly kind?: 'empty' | 'person' | 'program' | 'bot';
}

export const colourOf = ({ colour, face }: Look): string =>
  COLOURS[(colour ?? face ?? 0) % COLOURS.length] ?? '';

export const drawingOf = ({ kind = 'person', face }: Look): Drawing =>
  kind === 'person' ? (ANIMAL_DRAWINGS[(face ?? 0) % ANIMAL_DRAWINGS.length] ?? []) : robotDrawing(face ?? 0);

/** Gives a face and a colour that nobody else has to those who brought none: bots, programs, and players of old matches. */
export function withLooks<Seated extends Look>(seats: readonly Seated[]): Seated[] {
  const unused = (field: 'face' | 'colour', count: number) =>
    [...Array(count).keys()].filter((value) => !seats.some((seat) => seat[field] === value));
  const [faces, colours] = [unused('face', ANIMAL_DRAWINGS.length), unused('colour', COLOURS.length)];
  return seats.map((seat) => ({
    ...seat,
    face: seat.face ?? faces.shift(),
    colour: seat.colour ?? colours.shift(),
  }));
}

/** The looks of the match on the screen, by seat. It is empty where there are only names, as on the boxed game's sheet. */
export const SeatLooks = createContext<readonly Look[]>([]);

/** The looks of the match on the screen or, if it has none, one for each of this many seats, with the player's own at `own`. */
export function useLooksFor(seats: number, own: Seat | null = null): readonly Look[] {
  const looks = use(SeatLooks);
  return useMemo(
    () =>
      looks.length > 0
        ? looks
        : withLooks(
            range(seats).map((seat) => ({ face: seat === own ? playerFace.get() : null, colour: null })),
          ),
    [looks, seats, own],
  );
}

export function useSeatColours(): (seat: Seat) => string {
  const looks = use(SeatLooks);
  return (seat) => colourOf(looks[seat] ?? { face: null, colour: seat });
}
