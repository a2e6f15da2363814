import type { Seat } from '../../../core/game.ts';
import { range } from '../../../core/lists.ts';
import { countSymbol, type Suspect, SYMBOLS, type SymbolId } from '../cards.ts';
import type { Turn } from '../types.ts';
import type { Rule, Step, Zone } from './facts.ts';
import type { Sheet } from './sheet.ts';

function stepsFrom(sheet: Sheet, turn: Turn, index: number): Step[] {
  const { options, seat: own } = sheet.notes;
  const card = (rule: Rule, kind: 'in' | 'out', zone: Zone, suspect: Suspect): Step => ({
    rule,
    fact: { kind, zone, cards: [suspect] },
    premises: [],
    turn: index,
  });
  const answer = (seat: Seat, symbol: SymbolId, min: number, max: number): Step[] => {
    if (seat === own) return [];
    const zone = sheet.zoneOf(seat, index);
    const laid = countSymbol(sheet.laidBy(seat, index), symbol);
    const plain = options.expert ? 'answer-but-silent' : 'answer';
    const fact = sheet.count(zone, symbol, min + laid, max + laid + Number(options.expert));
    return [{ rule: zone.length > 1 ? 'answer-after-swap' : plain, fact, premises: [], turn: index }];
  };
  const seen = (zone: Zone, suspect: Suspect | undefined) =>
    suspect ? [card('seen', 'in', zone, suspect)] : [];

  switch (turn.type) {
    case 'ask-one':
      return answer(turn.target, turn.symbol, turn.count, turn.count);
    case 'ask-all':
      return range(options.players)
        .filter((seat) => seat !== turn.seat)
        .flatMap((seat) =>
          turn.raised.includes(seat)
            ? answer(seat, turn.symbol, 1, Infinity)
            : answer(seat, turn.symbol, 0, 0),
        );
    case 'accuse':
      return [
        card('accused', turn.correct ? 'in' : 'out', ['culprit'], turn.suspect),
        ...seen(['culprit'], turn.culprit),
      ];
    case 'take':
      return seen([turn.side], turn.card);
    case 'discard':
      // It cannot be the card just taken.
      return turn.seat === own
        ? []
        : [card('laid-down', 'in', sheet.zoneOf(turn.seat, index - 1), turn.card)];
  }
}

/** What the notes say outright. */
export function givens(sheet: Sheet): Step[] {
  const { seat, hand, turns } = sheet.notes;
  const facts = [
    { kind: 'in', zone: [seat], cards: hand } as const,
    ...SYMBOLS.map((symbol) =>
      sheet.count([seat], symbol, countSymbol(hand, symbol), countSymbol(hand, symbol)),
    ),
  ];
  return [
    ...facts.map((fact): Step => ({ rule: 'own-hand', fact, premises: [] })),
    ...turns.flatMap((turn, index) => stepsFrom(sheet, turn, index)),
  ];
}
