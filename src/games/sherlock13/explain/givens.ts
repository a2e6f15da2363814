import type { Seat } from '../../../core/game.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { countSymbol, type Suspect, SYMBOLS, type SymbolId } from '../cards.ts';
import type { Notes, Turn } from '../types.ts';
import type { Areas, Reply } from './areas.ts';
import type { Rule, Step, Zone } from './facts.ts';
import { countFact } from './sheet.ts';

/** The other players who answered on a turn. */
function answering({ options, seat: own }: Notes, turn: Turn): Seat[] {
  const asked = (seat: Seat) =>
    turn.type === 'ask-one' ? seat === turn.target : turn.type === 'ask-all' && seat !== turn.seat;
  return range(options.players).filter((seat) => seat !== own && asked(seat));
}

export const repliesIn = (notes: Notes): Reply[] =>
  notes.turns.flatMap((made, turn) => answering(notes, made).map((seat) => ({ turn, seat })));

/** The cards that a seat has laid down before a turn, by default up to now. */
export const laidBy = ({ turns }: Notes, seat: Seat, before = Infinity): Suspect[] =>
  turns.flatMap((turn, index) =>
    turn.type === 'discard' && turn.seat === seat && index < before ? [turn.card] : [],
  );

/** What a reply says of the cards that spoke. */
export function answerIn(
  { turns }: Notes,
  { seat, turn }: Reply,
): { symbol: SymbolId; min: number; max: number } {
  const question = itemAt(turns, turn);
  if (question.type === 'ask-one')
    return { symbol: question.symbol, min: question.count, max: question.count };
  if (question.type !== 'ask-all') throw new Error('Only a question has replies');
  const isRaised = question.raised.includes(seat);
  return { symbol: question.symbol, min: Number(isRaised), max: isRaised ? Infinity : 0 };
}

function answerStep(notes: Notes, areas: Areas, reply: Reply): Step {
  const { seat, turn } = reply;
  const { symbol, min, max } = answerIn(notes, reply);
  const zone = areas.heldBy(seat, turn);
  if (areas.isFollowed(reply))
    return {
      rule: 'answer',
      fact: countFact(areas.of(areas.speaking(reply)), symbol, min, max),
      premises: [],
      turn,
    };
  const { expert } = notes.options;
  const cards = laidBy(notes, seat, turn);
  const laid = countSymbol(cards, symbol);
  const fact = countFact(areas.of(zone), symbol, min + laid, max + laid + Number(expert));
  if (zone.length > 1) return { rule: 'answer-after-swap', fact, premises: [], turn, cards };
  return { rule: expert ? 'answer-but-silent' : 'answer', fact, premises: [], turn };
}

/** If a hand has one more than its answer, the silent card shows it. Not every silent card in turn can. */
function sameAnswerSteps(notes: Notes, areas: Areas, latest: Reply, replies: readonly Reply[]): Step[] {
  const { seat, turn } = latest;
  const { symbol, max } = answerIn(notes, latest);
  const zone = areas.heldBy(seat, turn);
  const isAlike = (reply: Reply) => {
    const other = answerIn(notes, reply);
    const isSameHand = reply.seat === seat && areas.heldBy(seat, reply.turn).length === zone.length;
    return isSameHand && reply.turn <= turn && other.symbol === symbol && other.max === max;
  };
  const bySilentCard = new Map(replies.filter(isAlike).map((reply) => [areas.silentIn(reply), reply.turn]));
  if (bySilentCard.size !== max + 2) return [];
  const cards = laidBy(notes, seat, turn);
  const count = max + countSymbol(cards, symbol);
  const turns = [...bySilentCard.values()].sort((a, b) => a - b);
  return [
    {
      rule: 'same-answer',
      fact: countFact(areas.of(zone), symbol, count, count),
      premises: [],
      turns,
      cards,
    },
  ];
}

function cardSteps(notes: Notes, areas: Areas, turn: Turn, index: number): Step[] {
  const card = (rule: Rule, kind: 'in' | 'out', zone: Zone, suspect: Suspect | undefined): Step[] =>
    suspect ? [{ rule, fact: { kind, zone, cards: [suspect] }, premises: [], turn: index }] : [];
  if (turn.type === 'accuse')
    return [
      ...card('accused', turn.correct ? 'in' : 'out', ['culprit'], turn.suspect),
      ...card('seen', 'in', ['culprit'], turn.culprit),
    ];
  if (turn.type === 'take') return card('seen', 'in', [turn.side], turn.card);
  // It cannot be the card just taken.
  return turn.type === 'discard' && turn.seat !== notes.seat
    ? card('laid-down', 'in', areas.heldBy(turn.seat, index - 1), turn.card)
    : [];
}

/** What the notes say outright, of the answers only these. */
export function givens(notes: Notes, areas: Areas, replies: readonly Reply[]): Step[] {
  const { seat, hand, turns } = notes;
  const facts = [
    { kind: 'in', zone: [seat], cards: hand } as const,
    ...SYMBOLS.map((symbol) =>
      countFact(areas.of([seat]), symbol, countSymbol(hand, symbol), countSymbol(hand, symbol)),
    ),
  ];
  return [
    ...facts.map((fact): Step => ({ rule: 'own-hand', fact, premises: [] })),
    ...replies.flatMap((reply) => sameAnswerSteps(notes, areas, reply, replies)),
    ...turns.flatMap((turn, index) => [
      ...replies.flatMap((reply) => (reply.turn === index ? answerStep(notes, areas, reply) : [])),
      ...cardSteps(notes, areas, turn, index),
    ]),
  ];
}
