import type { Seat } from '../../core/game.ts';
import { type MatchRecord, replayRecord } from '../../core/record.ts';
import { CARD_NAMES } from './cards.ts';
import { recount } from './count.ts';
import { rules } from './rules.ts';
import type { Flipped, Mission007, Options, Round, State, Word } from './types.ts';

export function report(state: State) {
  return {
    winner: rules.winner(state),
    rounds: state.rounds.map(({ reason, takers, pile }) => ({ reason, takers, cards: pile.length })),
    stacks: state.stacks,
  };
}

const seats = (list: readonly Seat[]): string => list.map((seat) => `seat ${seat}`).join(' and ');
const spoken = (words: readonly Word[]): string => words.join(', ') || 'silence';

function pileLines(pile: readonly Flipped[], options: Options): string[] {
  return recount(pile, options).map(({ seat, card, flippedAt, words, right, wrong, heard }) => {
    const said = words === null ? `(calls for ${spoken(right)})` : spoken(words);
    const time = `${(flippedAt / 1000).toFixed(1)} s`.padStart(9);
    const slip = wrong ? `  <- should be ${spoken(right)}` : '';
    return `${time}  seat ${seat}  ${CARD_NAMES[card].en.padEnd(10)}  ${said}${heard && heard !== 'sure' ? ` (${heard})` : ''}${slip}`;
  });
}

const REASONS: Record<Round['reason'], string> = {
  'wrong-call': 'A wrong call',
  'false-challenge': 'A false challenge',
  'too-slow': 'Too slow',
  'out-of-turn': 'A flip out of turn',
  blamed: 'The table has judged',
  overruled: 'A misheard call is overruled',
};

function verdictLines({ reason, takers, pile, stoppedIn }: Round): string[] {
  const fate = takers.length > 0 ? `goes to ${seats(takers)}` : 'leaves the game';
  const verdict = `  ${REASONS[reason]}: the pile of ${pile.length} ${fate}.`;
  if (!('target' in stoppedIn) || stoppedIn.target === null) return [verdict];
  return [`  Seat ${stoppedIn.target} is challenged by ${seats(stoppedIn.challengers)}.`, verdict];
}

export function narrate(record: MatchRecord<Mission007>): string[] {
  const state = replayRecord(rules, record);
  const { options, rounds, pile, stacks } = state;
  const winner = rules.winner(state);
  return [
    `Mission 007: ${options.players} players, judge ${options.judge}${options.customWord ? ', custom word' : ''}`,
    ...rounds.flatMap((round, index) => [
      '',
      `Round ${index + 1}`,
      ...pileLines(round.pile, options),
      ...verdictLines(round),
    ]),
    ...(pile.length > 0 ? ['', `Round ${rounds.length + 1}`, ...pileLines(pile, options)] : []),
    '',
    `Cards left: ${stacks.map((stack, seat) => `seat ${seat} has ${stack.length}`).join(', ')}.`,
    winner === null ? 'The record stops before the match ends.' : `Seat ${winner} wins.`,
  ];
}
