import { SUSPECTS, SYMBOLS_OF } from '../../src/games/sherlock13/cards.ts';

// The plain way to count deals, sharing no code with the deduction: deal every one, and play the notes on it.

/** The hands and side cards at the end of the notes, or null if this deal would have answered otherwise. */
function playOut({ options: { players, expert }, first, turns }, culprit, dealtSides, dealt) {
  const hands = dealt.map((hand) => [...hand]);
  const sides = { ...dealtSides };
  const out = [];
  let lifted = null;
  const begin = (seat) => {
    if (expert) hands[seat].push(hands[seat].shift());
    if (out.includes(seat) && out.length < players - 1) begin((seat + 1) % players);
  };
  const count = (seat, symbol) =>
    hands[seat].filter(
      (card, index) => SYMBOLS_OF[card].includes(symbol) && !(expert && index === hands[seat].length - 1),
    ).length;
  begin(first);
  for (const turn of turns) {
    const { type, seat } = turn;
    if (type === 'ask-one' && count(turn.target, turn.symbol) !== turn.count) return null;
    if (
      type === 'ask-all' &&
      hands.some(
        (_, other) => other !== seat && count(other, turn.symbol) > 0 !== turn.raised.includes(other),
      )
    )
      return null;
    if (
      type === 'accuse' &&
      ((turn.suspect === culprit) !== turn.correct || (turn.culprit ?? culprit) !== culprit)
    )
      return null;
    if (type === 'accuse') out.push(seat);
    if (type === 'take') {
      lifted = { seat, side: turn.side, card: sides[turn.side] };
      sides[turn.side] = null;
      if ((turn.card ?? lifted.card) !== lifted.card) return null;
      continue;
    }
    if (type === 'discard') {
      if (!hands[seat].includes(turn.card)) return null;
      hands[seat][hands[seat].indexOf(turn.card)] = lifted.card;
      sides[lifted.side] = turn.card;
      lifted = null;
    }
    begin((seat + 1) % players);
  }
  if (lifted) hands[lifted.seat].push(lifted.card);
  return { hands, sides };
}

/** Calls back with every deal that fits: as dealt, and as it stands now. */
export function forEachFittingDeal(notes, visit) {
  const { players, expert } = notes.options;
  const size = notes.hand.length;
  const onTable = players === 2 ? 3 : 1;
  const row = [];
  const place = (rest) => {
    if (rest.length === 0) {
      const [culprit, left, right] = row;
      const sides = players === 2 ? { left, right } : {};
      const hands = Array.from({ length: players - 1 }, (_, index) =>
        row.slice(onTable + index * size, onTable + (index + 1) * size),
      );
      hands.splice(notes.seat, 0, notes.hand);
      const now = playOut(notes, culprit, sides, hands);
      if (now) visit({ culprit, sides, hands }, now);
    }
    const isInsideHand = row.length > onTable && (row.length - onTable) % size !== 0;
    for (const card of rest) {
      // Under the basic rules a hand's order does not count, so only one order of it is dealt.
      if (!expert && isInsideHand && card < row.at(-1)) continue;
      row.push(card);
      place(rest.filter((other) => other !== card));
      row.pop();
    }
  };
  place(SUSPECTS.filter((card) => !notes.hand.includes(card)));
}

export function bruteForce(notes) {
  const places = Object.fromEntries(
    SUSPECTS.map((card) => [
      card,
      { culprit: 0, seats: Array(notes.options.players).fill(0), left: 0, right: 0 },
    ]),
  );
  let deals = 0;
  forEachFittingDeal(notes, ({ culprit }, { hands, sides }) => {
    deals++;
    places[culprit].culprit++;
    for (const [seat, hand] of hands.entries()) for (const card of hand) places[card].seats[seat]++;
    for (const [side, card] of Object.entries(sides)) if (card) places[card][side]++;
  });
  return { deals, places };
}
