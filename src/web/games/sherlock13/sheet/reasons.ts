import { countSymbol, SUSPECTS } from '../../../../games/sherlock13/cards.ts';
import { type CountFact, type Rule, sameZone } from '../../../../games/sherlock13/explain/facts.ts';
import type { Explanation, Fact, Finding, Step, Zone } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { defineTexts } from '../../../locales/i18n.ts';
import type { Language } from '../../../locales/language.ts';
import { namesIn } from '../names.ts';
import { spotName } from './marks.ts';

const useTexts = defineTexts('sherlock13', 'reasons');

/** These rest on so many crossed-off cards that saying each again would bury the point. */
const QUOTES_COUNTS_ONLY: readonly Rule[] = ['all-needed', 'only-place', 'only-cards'];

const sentence = (text: string): string => (text ? `${text.charAt(0).toUpperCase()}${text.slice(1)}.` : '');

/** Puts explanations into words, for the player whose notes they are or for an `onlooker`. */
export function reasonsIn(language: Language, notes: Notes, names: readonly string[], onlooker = false) {
  const t = useTexts.in(language);
  const words = namesIn(language);
  const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  const takes = notes.turns.filter((turn) => turn.type === 'take');

  function zoneName([place, ...taken]: Zone): string {
    if (place === 'culprit') return t('zone.culprit');
    // A side that was taken from shows another card than the one dealt there.
    if (typeof place !== 'number')
      return t(takes.some(({ side }) => side === place) ? `zone.${place}Taken` : `zone.${place}`);
    const swaps = takes.filter(({ seat }) => seat === place).length;
    if (place === notes.seat && !onlooker) return t(swaps > 0 ? 'zone.ownFirst' : 'zone.own');
    const name = names[place];
    if (taken.length === 0) return t(swaps > 0 ? 'zone.first' : 'zone.seat', { name });
    return t(taken.length < swaps ? 'zone.heldOnce' : 'zone.held', { name });
  }

  function amountOf({ min, max, limit }: CountFact): string {
    const kind =
      max === 0 ? 'none' : min === max ? 'exactly' : max === limit ? 'least' : min === 0 ? 'most' : 'between';
    return t(`amount.${kind}`, { min, max });
  }

  /** Counts that are all about one zone. */
  function countsClause(zone: Zone, facts: readonly CountFact[]): string {
    const values = facts.map((fact) => {
      const isOne = fact.max === 1 || (fact.min === 1 && fact.max === fact.limit);
      const symbols = words.symbols(fact.symbol);
      return {
        symbols,
        symbol: isOne ? words.symbol(fact.symbol) : symbols,
        amount: amountOf(fact),
        isZero: Number(fact.max === 0),
      };
    });
    const where = { zone: zoneName(zone), at: zone[0] === 'culprit' ? '에게는' : '에는' };
    if (values.length === 1 && values[0]?.isZero) return t('fact.none', { ...where, ...values[0] });
    const counts = values.map((value) => t(value.isZero ? 'fact.zero' : 'fact.count', value));
    return t('fact.counts', { ...where, counts, listed: counts.join(', ') });
  }

  function clause(fact: Fact): string {
    if (fact.kind === 'count') return countsClause(fact.zone, [fact]);
    const zone = zoneName(fact.zone);
    const cards = fact.cards.map(words.short);
    const values = { zone, cards, listed: cards.join(', '), alternatives: either.format(cards) };
    if (typeof fact.zone[0] === 'number') return t(`fact.${fact.kind}`, values);
    return t(fact.kind === 'in' ? 'fact.is' : 'fact.isNot', values);
  }

  function grounds({ rule, fact, premises, among, turn = 0 }: Step): string[] {
    const facts = premises.map((premise) => premise.fact);
    if (rule === 'total' && fact.kind === 'count') {
      const shares = facts.flatMap((share) =>
        share.kind === 'count'
          ? t('fact.share', { zone: zoneName(share.zone), amount: amountOf(share) })
          : [],
      );
      return [
        t('total', { total: countSymbol(SUSPECTS, fact.symbol), symbols: words.symbols(fact.symbol) }),
        sentence(shares.join(', ')),
      ];
    }
    if (among && fact.kind === 'count') {
      const [some, none] =
        fact.min > 0 ? (['without', 'noneWithout'] as const) : (['with', 'noneWith'] as const);
      return [
        t(`among.${among.length > 0 ? some : none}`, {
          symbols: words.symbols(fact.symbol),
          cards: among.map(words.short),
        }),
      ];
    }
    const counts = facts.filter((premise) => premise.kind === 'count');
    const here = counts.filter(({ zone }) => sameZone(zone, fact.zone));
    const others = (QUOTES_COUNTS_ONLY.includes(rule) ? counts : facts).filter(
      (premise) => !here.includes(premise as CountFact),
    );
    // Some rules need no remark.
    const remark: string = `rule.${rule}`;
    return [
      ...[...(here.length > 0 ? [countsClause(fact.zone, here)] : []), ...others.map(clause)].map(sentence),
      onlooker && (rule === 'own-hand' || rule === 'seen')
        ? t(`onlooker.${rule}`, { name: names[notes.seat], turn: turn + 1 })
        : t.has(remark)
          ? t(remark, { turn: turn + 1 })
          : '',
    ];
  }

  /** Steps count every card that a player has held, but a cell counts the hand as it is. */
  function lessLaid(finding: Finding): string {
    if (finding.kind !== 'count') return '';
    const cards = notes.turns.flatMap((turn) =>
      turn.type === 'discard' && turn.seat === finding.seat ? words.short(turn.card) : [],
    );
    return cards.length > 0 ? t('lessLaid', { cards, listed: cards.join(', '), number: finding.count }) : '';
  }

  return {
    /** A text for each step. Null where no chain was found. */
    steps: ({ steps, finding }: Explanation): string[] | null =>
      steps?.map((step) =>
        [...grounds(step), t('so', { fact: clause(step.fact) }), step === steps.at(-1) && lessLaid(finding)]
          .filter(Boolean)
          .join(' '),
      ) ?? null,
    finding: (finding: Finding): string =>
      finding.kind === 'count'
        ? t('finding.count', {
            name: names[finding.seat],
            symbols: words.symbols(finding.symbol),
            number: finding.count,
          })
        : t(`finding.${finding.kind}`, { name: words.short(finding.suspect) }),
  };
}

/** The spots on the sheet that a step reads or settles. */
export function spotsOf({ fact, premises }: Step): string[] {
  return [fact, ...premises.map((premise) => premise.fact)].flatMap((used) => {
    if (used.kind !== 'count') return used.cards.map((suspect) => spotName({ kind: 'suspect', suspect }));
    const {
      symbol,
      zone: [seat],
    } = used;
    return spotName(typeof seat === 'number' ? { kind: 'cell', seat, symbol } : { kind: 'symbol', symbol });
  });
}
