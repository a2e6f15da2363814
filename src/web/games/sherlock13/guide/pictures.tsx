import { Gavel, Hand, MessageCircleQuestion, Pen, RotateCw, Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { range } from '../../../../core/lists.ts';
import {
  countSymbol,
  handSize,
  SUSPECTS,
  type Suspect,
  SYMBOLS,
} from '../../../../games/sherlock13/cards.ts';
import type { Turn } from '../../../../games/sherlock13/types.ts';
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
import type { Cast, Picture } from '../../../game-api/guide.ts';
import { Card, CardBack } from '../art/Card.tsx';
import { Portrait } from '../art/Portrait.tsx';
import { SymbolIcon } from '../art/SymbolIcon.tsx';
import { CULPRIT, handOf, SIDE_CARD } from './deal.ts';
import { BlankSheet, Cleared, Question, RaisedHand, Screen, Sheet, Word } from './Props.tsx';

export const placeCard = (suspect: Suspect, at: Point, placing: Placing) =>
  place(suspect, at, <Card suspect={suspect} />, placing);

/** The place of one of `count` things that stand side by side round a point. */
export const inRow = (middle: Point, index: number, count: number, step: number): Point =>
  beside(middle, (index - (count - 1) / 2) * step, 0);

const row = (cards: readonly Suspect[], y: number, width: number, placing = (_: Suspect): Placing => ({})) =>
  cards.map((card, index) =>
    placeCard(card, inRow([MIDDLE[0], y], index, cards.length, width * 1.08), { width, ...placing(card) }),
  );

const culprit = (width = 5.5) => place('culprit', MIDDLE, <CardBack />, { width });

const side = (way: -1 | 1, placing: Placing = {}) =>
  place(`side ${way}`, beside(MIDDLE, way * 6.2, 0), <CardBack />, { width: 5.5, from: MIDDLE, ...placing });

/** The players, and the cards that lie between them. */
const table = ({ names }: Cast, lit: Seat | null = null, out: readonly Seat[] = []) => [
  ...placePeople(names, lit, out),
  culprit(),
  ...(names.length === 2 ? [side(-1), side(1)] : []),
];

const says = ({ names }: Cast, seat: Seat, content: ReactElement, delay = 0) =>
  place(`says ${seat} ${delay}`, mouthOf(seat, names.length), content, { delay });

export const suspects: Picture = () => [
  ...SUSPECTS.filter((card) => card !== CULPRIT).map((card, index) =>
    placeCard(card, [[3.6, 10.2, 29.8, 36.4][index % 4] ?? 0, 5.4 + Math.floor(index / 4) * 9.6], {
      width: 6.2,
      from: MIDDLE,
      delay: index * 0.08,
    }),
  ),
  culprit(10.5),
  place('what', beside(MIDDLE, 0, 9.4), <Word text="words.culprit" />, { delay: 1.2 }),
];

export const symbols: Picture = () => [
  ...row(['adler', 'sherlock', 'hudson'], 11.5, 12),
  ...SYMBOLS.map((symbol, index) =>
    place(
      symbol,
      inRow([MIDDLE[0], 25], index, SYMBOLS.length, 4.9),
      <Bubble>
        <SymbolIcon symbol={symbol} />
      </Bubble>,
      { delay: 1 + index * 0.15 },
    ),
  ),
];

export const contents: Picture = () => [
  ...range(4).flatMap((index) => [
    place(`deck ${index}`, [5.4 + index * 0.5, 13.5 - index * 0.4], <CardBack />, { width: 8 }),
    place(`screen ${index}`, [20, 9 + index * 2.6], <Screen />, { width: 15, delay: 1 }),
    place(`sheet ${index}`, [33.2 + index * 0.4, 13.5 - index * 0.4], <BlankSheet />, {
      width: 8.5,
      delay: 2,
    }),
  ]),
  place('cards', [6, 23.5], <Word text="words.cards" />, { width: 12 }),
  place('screens', [20, 23.5], <Word text="words.screens" />, { width: 12, delay: 1 }),
  place('sheets', [33.8, 23.5], <Word text="words.sheets" />, { width: 12, delay: 2 }),
];

export const ownThings: Picture = ({ names }) => [
  ...placePeople(names, 0),
  place('screen 3', [20, 12.4], <Screen />, { width: 17 }),
  place('sheet 3', [20, 18], <BlankSheet />, { width: 6.6 }),
  place(
    'pen',
    [26.2, 20],
    <Sign>
      <Pen />
    </Sign>,
    { delay: 1.2 },
  ),
];

export const setAside: Picture = (cast) => [
  ...placePeople(cast.names, cast.hasBox ? 0 : null),
  place('culprit', MIDDLE, <CardBack />, { width: 7, from: towards(0, cast.names.length), delay: 1 }),
  place('what', beside(MIDDLE, 0, 6.6), <Word text="words.culprit" />, { delay: 2 }),
];

export const deal: Picture = (cast) => {
  const players = cast.names.length;
  const size = handSize(players);
  const dealt = range(players).flatMap((seat) =>
    range(size).map((index) => {
      const [x, y] = towards(seat, players);
      // Those at the top and the bottom have their cards beside them, and the others above.
      const middle: Point =
        Math.abs(x - MIDDLE[0]) < 1
          ? [x + 4.5 + size * 1.3, y]
          : [x + Math.sign(MIDDLE[0] - x), y + (y < 12 ? 6 : -6)];
      return place(`dealt ${seat} ${index}`, inRow(middle, index, size, 2.6), <CardBack />, {
        width: 3.2,
        from: MIDDLE,
        delay: (index * players + seat) * 0.18,
      });
    }),
  );
  return [...table(cast), ...dealt];
};

/** Seat 0's sheet, with room for cards under it. */
const sheet = ({ names }: Cast, turns: readonly Turn[], lit: readonly string[]) =>
  place('sheet', [MIDDLE[0], 9], <Sheet names={names} turns={turns} lit={lit} />, { width: 39 });

const UNDER_SHEET = 24.6;

export const tally: Picture = (cast) => {
  const hand = handOf(0, cast.names.length);
  const counted = SYMBOLS.filter((symbol) => countSymbol(hand, symbol) > 0).map(
    (symbol) => `cell:0:${symbol}`,
  );
  return [sheet(cast, [], counted), ...row(hand, UNDER_SHEET, 7)];
};

export const turn: Picture = (cast) => [
  ...placePeople(cast.names, 0),
  place(
    'round',
    beside(MIDDLE, 0, -4),
    <Sign>
      <RotateCw />
    </Sign>,
  ),
  place(
    'choice',
    beside(MIDDLE, 0, 3),
    <Bubble>
      <MessageCircleQuestion /> / <Gavel />
    </Bubble>,
    { delay: 1.5 },
  ),
];

const holders = (players: number, symbol: (typeof SYMBOLS)[number], asker: Seat) =>
  range(players).filter((seat) => seat !== asker && countSymbol(handOf(seat, players), symbol) > 0);

export const askAll: Picture = (cast) => [
  ...table(cast, 0),
  says(
    cast,
    0,
    <Question symbol="eye">
      <Hand />
    </Question>,
  ),
  ...holders(cast.names.length, 'eye', 0).map((seat) => says(cast, seat, <RaisedHand />, 2)),
];

export const askOne: Picture = (cast) => {
  const asked = cast.names.length - 1;
  const count = countSymbol(handOf(asked, cast.names.length), 'badge');
  return [
    ...table(cast, 0),
    says(cast, 0, <Question symbol="badge">#</Question>, 0.1),
    says(cast, asked, <Bubble>{count}</Bubble>, 2.1),
  ];
};

const SWAPPED: Suspect = 'watson';
const HAND_Y = 22.5;

export const takeSide: Picture = () => [
  place('culprit', [20, 7], <CardBack />, { width: 6.6 }),
  place('side 1', [27.4, 7], <CardBack />, { width: 6.6 }),
  ...row(handOf(0, 2), HAND_Y, 7),
  placeCard(SIDE_CARD, [8, 12], { width: 7, from: [12.6, 7], delay: 0.6, isRinged: true, turn: -8 }),
];

export const layDown: Picture = () => [
  place('culprit', [20, 7], <CardBack />, { width: 6.6 }),
  place('side 1', [27.4, 7], <CardBack />, { width: 6.6 }),
  ...row(
    handOf(0, 2).map((card) => (card === SWAPPED ? SIDE_CARD : card)),
    HAND_Y,
    7,
  ),
  placeCard(SWAPPED, [12.6, 7], { width: 6.6, isRinged: true }),
];

/** What the earlier pictures asked, and then the question that clears a suspect. */
function answers(players: number, hasThird: boolean): Turn[] {
  const last = players - 1;
  const eyes: Turn = { seat: 0, type: 'ask-all', symbol: 'eye', raised: holders(players, 'eye', 0) };
  const badges: Turn = {
    seat: 0,
    type: 'ask-one',
    target: last,
    symbol: 'badge',
    count: countSymbol(handOf(last, players), 'badge'),
  };
  const necklaces: Turn = { seat: 0, type: 'ask-one', target: 1, symbol: 'necklace', count: 1 };
  return [...(players > 2 ? [eyes] : []), badges, ...(hasThird ? [necklaces] : [])];
}

export const notes: Picture = (cast) => [
  sheet(cast, answers(cast.names.length, false), []),
  ...row(handOf(0, cast.names.length), UNDER_SHEET, 7),
];

const NECKLACES: readonly Suspect[] = ['hudson', 'morstan', 'adler'];
const OWN_NECKLACES = ['symbol:necklace', 'cell:0:necklace'];

export const twoOfThree: Picture = (cast) => [
  sheet(cast, answers(cast.names.length, false), OWN_NECKLACES),
  ...row(NECKLACES, UNDER_SHEET, 7, (card) => ({ isRinged: card === 'adler', isDim: card !== 'adler' })),
];

export const threeOfThree: Picture = (cast) => [
  sheet(cast, answers(cast.names.length, true), [...OWN_NECKLACES, 'cell:1:necklace']),
  ...row(NECKLACES, UNDER_SHEET, 7, (card) => ({ isDim: card !== 'adler' })),
  place('sum', [35.8, UNDER_SHEET], <Label>2+1=3</Label>, { delay: 1.5 }),
];

export const cleared: Picture = (cast) => [
  sheet(cast, answers(cast.names.length, true), []),
  ...row(NECKLACES, UNDER_SHEET, 7, () => ({ isDim: true })).slice(0, 2),
  place('adler', [27.6, UNDER_SHEET], <Cleared suspect="adler" />, { width: 7, isRinged: true }),
];

const naming = (suspect: Suspect) => (
  <Bubble isAlarm>
    <Gavel /> <Portrait suspect={suspect} />
  </Bubble>
);

export const accusation: Picture = (cast) => [
  ...placePeople(cast.names, 0),
  place('culprit', towards(0, cast.names.length, 0.3), <CardBack />, { width: 5.5, turn: -12, delay: 1.5 }),
  says(cast, 0, naming('mycroft'), 0.2),
];

export const putBack: Picture = (cast) => [...table(cast, null, [0]), says(cast, 0, <Bubble>…</Bubble>, 0.3)];

export const stillAnswering: Picture = (cast) => [
  ...table(cast, 1, [0]),
  says(cast, 1, <Question symbol="pipe">#</Question>, 0.4),
  says(cast, 0, <Bubble>{countSymbol(handOf(0, cast.names.length), 'pipe')}</Bubble>, 2.4),
];

const trophy = (at: Point) =>
  place(
    'trophy',
    at,
    <Sign>
      <Trophy />
    </Sign>,
    { delay: 1.5 },
  );

export const rightAccusation: Picture = (cast) => [
  ...placePeople(cast.names, 1),
  says(cast, 1, naming(CULPRIT), 0.5),
  placeCard(CULPRIT, MIDDLE, { width: 9, delay: 1 }),
  trophy(beside(MIDDLE, 8, 0)),
];

export const lastPlayer: Picture = ({ names }) => [
  ...placePeople(
    names,
    1,
    range(names.length).filter((seat) => seat !== 1),
  ),
  trophy(towards(1, names.length, 0.45)),
];

/** A row with all three skulls, one of them on its last card. */
const expertHand = (players: number): Suspect[] => [
  'moran',
  'moriarty',
  ...(['watson', 'hudson'] as const).slice(0, handSize(players) - 3),
  'adler',
];

function expertRow(hand: readonly Suspect[], delay = 0) {
  const width = Math.min(10, 36 / hand.length);
  const last = inRow([MIDDLE[0], 25], hand.length - 1, hand.length, width * 1.08);
  return [
    ...row(hand, 15, width, (card) => ({ isDim: card === hand.at(-1), delay })),
    place('silent', last, <Word text="words.silent" />, { width: width + 0.6 }),
  ];
}

export const lastCard: Picture = ({ names }) => expertRow(expertHand(names.length));

export const twoSkulls: Picture = (cast) => [
  ...lastCard(cast),
  place('asked', [13, 4], <Question symbol="skull">#</Question>),
  place('answer', [24, 4], <Bubble>2</Bubble>, { delay: 2.5 }),
];

export const firstToEnd: Picture = ({ names }) => {
  const hand = expertHand(names.length);
  return expertRow([...hand.slice(1), ...hand.slice(0, 1)], 1.5);
};
