import { range } from '../../../../core/lists.ts';
import {
  type CountFact,
  type Fact,
  seatAndIndex,
  type Zone,
} from '../../../../games/sherlock13/explain/facts.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { defineTexts } from '../../../locales/i18n.ts';
import type { Language } from '../../../locales/language.ts';
import { namesIn } from '../names.ts';

export const useReasonTexts = defineTexts('sherlock13', 'reasons');

/** Whose notes are being explained, and to whom. */
export interface Reading {
  readonly language: Language;
  readonly notes: Notes;
  readonly names: readonly string[];
  readonly onlooker: boolean;
}

/** The numbers, from 1, of the cards of a row that a zone names. Empty for any other zone. */
const numbersIn = (zone: Zone): number[] =>
  zone.map((place) => (seatAndIndex(place)[1] ?? -1) + 1).filter((number) => number > 0);

/** Puts single facts into words. */
export function clausesIn({ language, notes, names, onlooker }: Reading) {
  const t = useReasonTexts.in(language);
  const words = namesIn(language);
  const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  const takes = notes.turns.filter((turn) => turn.type === 'take');

  function zoneName(zone: Zone): string {
    const [place, ...taken] = zone;
    if (place === 'culprit') return t('zone.culprit');
    // A side that was taken from shows another card than the one dealt there.
    if (place === 'left' || place === 'right')
      return t(takes.some(({ side }) => side === place) ? `zone.${place}Taken` : `zone.${place}`);
    const [seat = 0] = seatAndIndex(place);
    const name = names[seat];
    const swaps = takes.filter((take) => take.seat === seat).length;
    const numbers = numbersIn(zone).map(String);
    if (numbers.length > 0)
      return t('zone.cards', {
        name,
        numbers,
        listed: numbers.join(', '),
        count: numbers.length,
      });
    if (seat === notes.seat && !onlooker) return t(swaps > 0 ? 'zone.ownFirst' : 'zone.own');
    if (taken.length > 0) return t(taken.length < swaps ? 'zone.heldOnce' : 'zone.held', { name });
    return t(swaps > 0 ? 'zone.first' : notes.options.expert ? 'zone.whole' : 'zone.seat', { name });
  }

  const subject = (zone: Zone) => ({
    zone: zoneName(zone),
    has: t(`has.${zone[0] === 'culprit' ? 'culprit' : zone.length > 1 ? 'cards' : 'other'}`),
  });

  function amountOf({ min, max, limit }: CountFact): string {
    const kind =
      max === 0
        ? 'none'
        : min === max
          ? 'exactly'
          : max === limit && min > 0
            ? 'least'
            : min === 0
              ? 'most'
              : 'between';
    return t(`amount.${kind}`, { min, max });
  }

  const sizeOf = (zone: Zone): number =>
    zone.reduce<number>((size, place) => size + (typeof place === 'number' ? notes.hand.length : 1), 0);

  function clause(fact: Fact): string {
    if (fact.kind === 'count') {
      const isOne = fact.max === 1 || (fact.min === 1 && fact.max === fact.limit);
      const symbols = words.symbols(fact.symbol);
      return t(fact.max === 0 ? 'fact.none' : 'fact.count', {
        ...subject(fact.zone),
        symbols,
        symbol: isOne ? words.symbol(fact.symbol) : symbols,
        amount: amountOf(fact),
      });
    }
    const cards = fact.cards.map(words.short);
    const values = {
      ...subject(fact.zone),
      cards,
      listed: cards.join(', '),
      alternatives: either.format(cards),
    };
    if (fact.zone.length > 1) return t(fact.kind === 'in' ? 'fact.among' : 'fact.notAmong', values);
    if (sizeOf(fact.zone) > 1) return t(`fact.${fact.kind}`, values);
    return t(fact.kind === 'in' ? 'fact.is' : 'fact.isNot', values);
  }

  return {
    clause,
    sizeOf,
    /** For a sum, which has named its symbol already. */
    share: (fact: CountFact): string => t('fact.share', { ...subject(fact.zone), amount: amountOf(fact) }),
    /** The number of the card that an expert answer about this zone left out. */
    silentBeside: (zone: Zone): number | undefined =>
      numbersIn(zone).length > 0
        ? range(notes.hand.length + 1).findLast((number) => !numbersIn(zone).includes(number))
        : undefined,
  };
}
