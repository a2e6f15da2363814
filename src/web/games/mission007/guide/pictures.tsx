import { EyeOff, Package, Pointer, RotateCw, Timer, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import { CARDS, type Card } from '../../../../games/mission007/cards.ts';
import {
  Bubble,
  beside,
  Label,
  MIDDLE,
  mouthOf,
  type Placing,
  type Point,
  place,
  placePeople,
  Sign,
  towards,
} from '../../../features/guide/Picture.tsx';
import type { Picture } from '../../../game-api/guide.ts';
import { CardBack, CardFace } from '../art/CardFace.tsx';
import { dealOfBox } from '../box/deal.ts';
import { Call, Count, CustomWord, Word } from './Props.tsx';
import { EXAMPLE, type PlayedCard, playedInTurn } from './round.ts';

const PILE = beside(MIDDLE, 0, -1.9);
const UNDER_PILE = beside(MIDDLE, 0, 6.4);

const placeCard = (key: string, card: Card, at: Point, placing: Placing) =>
  place(key, at, <CardFace card={card} />, placing);

/** Each card comes from its player, and lies a little askew. */
const pileOf = (
  cards: readonly Pick<PlayedCard, 'card' | 'seat'>[],
  players: number,
  at = PILE,
  placing: Placing = {},
) =>
  cards.map(({ card, seat }, index) =>
    placeCard(`card ${index}`, card, at, {
      width: 8,
      turn: ((index * 5) % 9) - 4,
      from: towards(seat, players),
      ...placing,
    }),
  );

/** A round as far as its latest card. `isCalled` adds that card's call, its numbers, and whom it skips. */
export function roundSoFar(
  names: readonly string[],
  played: readonly PlayedCard[],
  isCalled: boolean,
  delay = 0,
) {
  const [players, top] = [names.length, played.at(-1)];
  if (!top) return placePeople(names, 0);
  const { seat, right, skipped, numbers, usedBefore } = top;
  const table = [
    ...placePeople(names, seat, isCalled && skipped !== null ? [skipped] : []),
    ...pileOf(played, players),
  ];
  if (!isCalled) return table;
  return [
    ...table,
    place('count', UNDER_PILE, <Count lit={numbers.map((_, index) => (usedBefore + index) % 12)} />),
    place(`call ${played.length}`, mouthOf(seat, players), <Call words={right} />, { delay }),
    ...(skipped === null
      ? []
      : [
          place(
            `skip ${played.length}`,
            beside(towards(skipped, players), 0, -0.6),
            <Word text="words.skipped" />,
            { delay },
          ),
        ]),
  ];
}

/** The example round, up to its card of this number. */
export const roundTo =
  (cards: number): Picture =>
  ({ names }) =>
    roundSoFar(names, playedInTurn(EXAMPLE.slice(0, cards), names.length), true, 0.9);

export const goal: Picture = ({ names }) => [
  ...placePeople(names),
  ...pileOf(playedInTurn(['spy'], names.length), names.length),
  place('count', UNDER_PILE, <Count />, { delay: 0.8 }),
];

export const kinds: Picture = () =>
  CARDS.map((card, index) =>
    placeCard(card, card, index < 3 ? [9.5 + index * 10.5, 7.8] : [14.7 + (index - 3) * 10.5, 22.2], {
      width: 9.6,
      from: MIDDLE,
      delay: index * 0.3,
    }),
  );

const stacks = (players: number) =>
  Array.from({ length: players }, (_, seat) =>
    place(`stack ${seat}`, towards(seat, players, 0.5), <CardBack />, {
      width: 3.6,
      from: MIDDLE,
      delay: seat * 0.25,
    }),
  );

export const deal: Picture = ({ names }) => {
  const { each, left } = dealOfBox(names.length);
  return [
    ...placePeople(names),
    ...stacks(names.length),
    place('each', MIDDLE, <Word text="words.each" count={each} />, { delay: 1.5 }),
    ...(left > 0
      ? [
          place(
            'left',
            [34.5, 27.4],
            <Bubble>
              <Package /> {left}
            </Bubble>,
            { from: MIDDLE, delay: 3 },
          ),
        ]
      : []),
  ];
};

const withSign =
  (icon: ReactElement, lit: Seat | null): Picture =>
  ({ names }) => [
    ...placePeople(names, lit),
    ...stacks(names.length),
    place(`sign ${lit}`, MIDDLE, <Sign>{icon}</Sign>, { delay: 0.6 }),
  ];

export const faceDown = withSign(<EyeOff />, null);
export const clockwise = withSign(<RotateCw />, 0);

export const flip: Picture = ({ names }) => roundSoFar(names, playedInTurn(['spy'], names.length), false);

export const count: Picture = () => [
  placeCard('one', 'spy', [13, 9], { width: 9.6 }),
  placeCard('two', 'two-spies', [27, 9], { width: 9.6, delay: 0.4 }),
  place('uses one', [13, 18], <Word text="words.numbers" count={1} />, { delay: 3 }),
  place('uses two', [27, 18], <Word text="words.numbers" count={2} />, { delay: 3.4 }),
  place('whole count', [20, 25], <Count isLarge lit={[6]} />),
];

export const climbsAgain: Picture = (cast) => [
  ...count(cast).slice(0, -1),
  place('whole count', [20, 25], <Count isLarge length={15} lit={[12, 13, 14]} />),
];

/** The second player says 3 where 2 is right. */
const SLIP = { cards: ['spy', 'spy'], seat: 1, said: [3] } as const;
const slip = (players: number, at?: Point, placing?: Placing) =>
  pileOf(playedInTurn(SLIP.cards, players), players, at, placing);

export const mistake: Picture = ({ names }) => [
  ...placePeople(names, SLIP.seat),
  ...slip(names.length),
  place('count', UNDER_PILE, <Count lit={[1]} />),
  place('slip', mouthOf(SLIP.seat, names.length), <Call words={SLIP.said} isWrong />, { delay: 0.8 }),
  place(
    'limit',
    beside(PILE, 8, 1),
    <Bubble isAlarm>
      <Timer /> 3
    </Bubble>,
    { delay: 2.5 },
  ),
];

const taking =
  (taker: Seat): Picture =>
  ({ names }) => [
    ...slip(names.length, towards(taker, names.length, 0.5), { width: 4.5, delay: 0.8 }),
    ...placePeople(names, taker),
    place('count', taker === 0 ? beside(MIDDLE, 0, -2) : UNDER_PILE, <Count lit={[0]} />, { delay: 1.5 }),
  ];

export const penalty = taking(SLIP.seat);

export const challenge: Picture = ({ names }) => [
  ...placePeople(names, 0),
  ...SLIP.cards.flatMap((card, index) => [
    placeCard(`card ${index}`, card, beside(PILE, index * 8 - 4, 0), { width: 7, delay: 1.5 }),
    place(`right ${index}`, beside(PILE, index * 8 - 4, 7), <Label>{index + 1}</Label>, {
      delay: 2.5 + index,
    }),
  ]),
  place('slip', mouthOf(SLIP.seat, names.length), <Call words={SLIP.said} isWrong />),
  place(
    'pointing',
    mouthOf(0, names.length),
    <Bubble isAlarm>
      <Pointer />!
    </Bubble>,
    { delay: 0.4 },
  ),
];

export const falseChallenge = taking(0);

export const win: Picture = ({ names }) => [
  ...placePeople(names, 0),
  ...stacks(names.length).slice(1),
  place(
    'trophy',
    towards(0, names.length, 0.45),
    <Sign>
      <Trophy />
    </Sign>,
    { delay: 0.8 },
  ),
];

const CUSTOM: readonly Card[] = ['phone', 'two-phones'];

export const customWord =
  (cards: number): Picture =>
  ({ names }) => {
    const played = playedInTurn(CUSTOM.slice(0, cards), names.length);
    return [
      ...roundSoFar(names, played, false),
      place(`word ${cards}`, UNDER_PILE, <CustomWord times={itemAt(played, -1).numbers.length} />, {
        delay: 0.9,
        from: towards(itemAt(played, -1).seat, names.length),
      }),
    ];
  };
