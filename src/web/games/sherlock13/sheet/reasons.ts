import { countSymbol, SUSPECTS } from '../../../../games/sherlock13/cards.ts';
import { type CountFact, type Rule, sameZone } from '../../../../games/sherlock13/explain/facts.ts';
import type { Explanation, Fact, Finding, Step, Zone } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { defineTexts } from '../../../locales/i18n.ts';
import type { Language } from '../../../locales/language.ts';
import { namesIn } from '../names.ts';
import { spotName } from './marks.ts';

const useTexts = defineTexts('sherlock13-reasons', {
  en: {
    zone: {
      culprit: 'the culprit',
      left: 'the left card',
      right: 'the right card',
      leftTaken: 'the card taken from the left',
      rightTaken: 'the card taken from the right',
      own: 'your hand',
      ownFirst: 'your first hand',
      seat: '{{name}}',
      first: '{{name}}’s first hand',
      held: 'all that {{name}} has held',
      heldOnce: 'all that {{name}} held before the second swap',
    },
    amount: {
      none: 'none',
      exactly: '{{min}}',
      least: 'at least {{min}}',
      most: 'at most {{max}}',
      between: '{{min}} to {{max}}',
    },
    fact: {
      share: '{{zone}} has {{amount}}',
      counts: '{{zone}} has {{counts, list}}',
      count: '{{amount}} {{symbol}}',
      zero: 'no {{symbols}}',
      none: '{{zone}} has no {{symbols}}',
      in: '{{zone}} has {{cards, list}}',
      out: '{{zone}} cannot have {{alternatives}}',
      is: '{{zone}} is {{cards, list}}',
      isNot: '{{zone}} is not {{alternatives}}',
    },
    among: {
      with: 'Of the cards with {{symbols}}, only {{cards, list}} could still be there.',
      without: 'Of the cards without {{symbols}}, only {{cards, list}} could still be there.',
      noneWith: 'Every card with {{symbols}} is ruled out there.',
      noneWithout: 'Every card without {{symbols}} is ruled out there.',
    },
    so: 'So {{fact}}.',
    total: 'There are {{total}} {{symbols}} in all.',
    rule: {
      'own-hand': 'Look at your own cards.',
      answer: 'That was the answer on turn {{turn}}.',
      'answer-but-silent': 'The answer on turn {{turn}} left out one silent card.',
      'answer-after-swap': 'Add what was laid down to the answer on turn {{turn}}.',
      accused: 'There was an accusation on turn {{turn}}.',
      seen: 'You saw that card on turn {{turn}}.',
      'laid-down': 'That card was laid down on turn {{turn}}.',
      total: '',
      'swap-sum': 'A swap adds just the card taken.',
      'known-cards': '',
      'possible-cards': '',
      'no-more': '',
      'must-show': '',
      'all-needed': 'Only just enough such cards are left.',
      'only-place': 'It can be nowhere else.',
      'only-cards': 'Every other card is ruled out.',
      full: 'That leaves no room.',
      'every-hand': 'Try the hands that fit this.',
    },
    onlooker: {
      'own-hand': 'Look at {{name}}’s own cards.',
      seen: '{{name}} saw that card on turn {{turn}}.',
    },
    lessLaid: 'With {{cards, list}} laid down, the hand now has {{number}}.',
    finding: {
      cleared: '{{name}} is innocent',
      guilty: '{{name}} is the culprit',
      count: '{{name}}, {{symbols}}: {{number}}',
    },
  },
  ko: {
    zone: {
      culprit: '범인',
      left: '왼쪽 카드',
      right: '오른쪽 카드',
      leftTaken: '왼쪽에서 가져간 카드',
      rightTaken: '오른쪽에서 가져간 카드',
      own: '내 손패',
      ownFirst: '내 처음 손패',
      seat: '{{name}} 손패',
      first: '{{name}}의 처음 손패',
      held: '{{name}}의 손을 거친 카드',
      heldOnce: '두 번째 교환 전까지 {{name}}의 손을 거친 카드',
    },
    amount: {
      none: '0개',
      exactly: '{{min}}개',
      least: '{{min}}개 이상',
      most: '{{max}}개 이하',
      between: '{{min}}~{{max}}개',
    },
    fact: {
      share: '{{zone}}에 {{amount}}',
      counts: '{{zone}}{{at}} {{listed, 이/가}} 있어요',
      count: '{{symbol}} {{amount}}',
      zero: '{{symbol}} 0개',
      none: '{{zone}}{{at}} {{symbol, 이/가}} 없어요',
      in: '{{zone}}에 {{listed, 이/가}} 있어요',
      out: '{{zone}}에는 {{listed, 이/가}} 없어요',
      is: '{{zone, 은/는}} {{listed, 이에요/예요}}',
      isNot: '{{listed, 은/는}} {{zone, 이/가}} 아니에요',
    },
    among: {
      with: '{{symbols, 이/가}} 있는 카드 중 남은 후보는 {{cards, list}}뿐이에요.',
      without: '{{symbols, 이/가}} 없는 카드 중 남은 후보는 {{cards, list}}뿐이에요.',
      noneWith: '{{symbols, 이/가}} 있는 카드는 모두 지워졌어요.',
      noneWithout: '{{symbols, 이/가}} 없는 카드는 모두 지워졌어요.',
    },
    so: '그러니 {{fact}}.',
    total: '{{symbols, 은/는}} 모두 {{total}}개예요.',
    rule: {
      'own-hand': '내 카드를 보세요.',
      answer: '{{turn}}번째 차례의 대답이에요.',
      'answer-but-silent': '{{turn}}번째 차례의 대답에는 카드 한 장이 빠져 있어요.',
      'answer-after-swap': '{{turn}}번째 차례의 대답에 내려놓은 카드를 더해요.',
      accused: '{{turn}}번째 차례에 고발이 있었어요.',
      seen: '{{turn}}번째 차례에 직접 본 카드예요.',
      'laid-down': '{{turn}}번째 차례에 내려놓은 카드예요.',
      total: '',
      'swap-sum': '교환으로 늘어나는 건 가져온 한 장뿐이에요.',
      'known-cards': '',
      'possible-cards': '',
      'no-more': '',
      'must-show': '',
      'all-needed': '그런 카드가 딱 그만큼만 남았어요.',
      'only-place': '다른 곳에는 있을 수 없어요.',
      'only-cards': '다른 카드는 모두 지워졌어요.',
      full: '그러면 남는 자리가 없어요.',
      'every-hand': '여기에 맞는 손패를 따져 보세요.',
    },
    onlooker: {
      'own-hand': '{{name}}의 카드를 보세요.',
      seen: '{{name, 이/가}} {{turn}}번째 차례에 직접 본 카드예요.',
    },
    lessLaid: '내려놓은 {{listed, 을/를}} 빼면 지금 손패에는 {{number}}개예요.',
    finding: {
      cleared: '{{name, 은/는}} 범인이 아니에요',
      guilty: '범인은 {{name, 이에요/예요}}',
      count: '{{name}}의 {{symbols}}: {{number}}개',
    },
  },
});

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
    return [
      ...[...(here.length > 0 ? [countsClause(fact.zone, here)] : []), ...others.map(clause)].map(sentence),
      onlooker && (rule === 'own-hand' || rule === 'seen')
        ? t(`onlooker.${rule}`, { name: names[notes.seat], turn: turn + 1 })
        : t(`rule.${rule}`, { turn: turn + 1 }),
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
