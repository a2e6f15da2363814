import { type MatchRecord, replayRecord } from '../../core/record.ts';
import type { Suspect } from './cards.ts';
import { SUSPECT_NAMES } from './names.ts';
import { rules } from './rules.ts';
import type { Action, Sherlock13, State, Turn } from './types.ts';
import { sideCard } from './view.ts';

export function report({ winner, turns, setup }: State): { winner: number | null; turns: Turn[] } {
  return {
    winner,
    turns: turns.map((turn) => (turn.type === 'take' ? { ...turn, card: sideCard(setup, turn.side) } : turn)),
  };
}

const name = (card: Suspect): string => SUSPECT_NAMES[card].en;

/** A move in English, as advice. */
export function describeMove(move: Action): string {
  if (move.type === 'ask-all') return `ask all about ${move.symbol}s`;
  if (move.type === 'ask-one') return `ask seat ${move.target} about ${move.symbol}s`;
  if (move.type === 'take') return `take the ${move.side} card`;
  return move.type === 'accuse' ? `accuse ${name(move.suspect)}` : `lay down ${name(move.card)}`;
}

/** One turn in English. */
export function describeTurn(turn: Turn): string {
  const who = `Seat ${turn.seat}`;
  switch (turn.type) {
    case 'ask-all': {
      const raised = turn.raised.map((seat) => `seat ${seat}`).join(', ') || 'nobody';
      return `${who} asks all about ${turn.symbol}s. Hands up: ${raised}.`;
    }
    case 'ask-one':
      return `${who} asks seat ${turn.target} about ${turn.symbol}s: ${turn.count}.`;
    case 'accuse':
      return `${who} accuses ${name(turn.suspect)}: ${turn.correct ? 'right' : 'wrong'}.`;
    case 'take':
      return `${who} takes the ${turn.side} card${turn.card ? `, ${name(turn.card)}` : ''}.`;
    case 'discard':
      return `${who} lays down ${name(turn.card)}.`;
  }
}

export function narrate(record: MatchRecord<Sherlock13>): string[] {
  const { options, setup } = record;
  const { winner, turns } = report(replayRecord(rules, record));
  return [
    `Sherlock 13: ${options.players} players, ${options.expert ? 'expert' : 'basic'} rules`,
    `Culprit: ${name(setup.culprit)}`,
    ...(setup.sides ? [`Left: ${name(setup.sides.left)}. Right: ${name(setup.sides.right)}.`] : []),
    ...setup.hands.map((hand, seat) => `Seat ${seat}: ${hand.map(name).join(', ')}`),
    '',
    ...turns.map((turn, index) => `${String(index + 1).padStart(3)}. ${describeTurn(turn)}`),
    '',
    winner === null ? 'The record stops before the match ends.' : `Seat ${winner} wins.`,
  ];
}
