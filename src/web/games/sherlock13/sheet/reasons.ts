import { itemAt } from '../../../../core/lists.ts';
import { countSymbol, SUSPECTS, type Suspect } from '../../../../games/sherlock13/cards.ts';
import {
  type CountFact,
  factsUsed,
  sameZone,
  seatAndIndex,
  spelledOut,
  type Trial,
} from '../../../../games/sherlock13/explain/facts.ts';
import { laidBy } from '../../../../games/sherlock13/explain/givens.ts';
import type { Explanation, Finding, Step } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import type { Language } from '../../../locales/language.ts';
import { namesIn } from '../names.ts';
import { clausesIn, useReasonTexts } from './clauses.ts';
import { openingTurns } from './why.ts';

/** One step in words. `depth` is the number of suppositions that it lies within. */
export interface Line {
  readonly grounds: string;
  readonly conclusion: string;
  readonly depth: number;
}

const joined = (sentences: readonly string[]): string => sentences.filter(Boolean).join(' ');

export const textOf = ({ grounds, conclusion }: Line): string => joined([grounds, conclusion]);

const sentence = (text: string): string => (text ? `${text.charAt(0).toUpperCase()}${text.slice(1)}.` : '');

/** A shorter chain is its own summary. */
const LEAST_STEPS_FOR_IDEA = 4;
const MOST_SYMBOLS_NAMED = 3;

export interface Reader {
  /** They are not the player whose notes these are. */
  readonly onlooker?: boolean;
  /** Their screen does not number the turns, so none is cited by its number. */
  readonly unnumbered?: boolean;
}

/** Puts explanations into words. */
export function reasonsIn(
  language: Language,
  notes: Notes,
  names: readonly string[],
  { onlooker = false, unnumbered }: Reader = {},
) {
  const t = useReasonTexts.in(language);
  const words = namesIn(language);
  const { clause, share, sizeOf, silentBeside } = clausesIn({ language, notes, names, onlooker });
  const named = (suspects: readonly Suspect[]) => {
    const cards = suspects.map(words.short);
    return { cards, listed: cards.join(', '), count: cards.length };
  };

  /** Adds where a fact comes from: an earlier step, or an answer. The reader's own cards are in front of them. */
  function cited(text: string, source: Step, all: readonly Step[]): string {
    if (all.includes(source)) return t('from.step', { text, step: all.indexOf(source) + 1 });
    if (source.turn === undefined || unnumbered) return text;
    const silent = silentBeside(source.fact.zone);
    return t(silent ? 'from.silent' : 'from.turn', { text, turn: source.turn + 1, silent });
  }

  /** Every number that goes into a sum, even one that follows from a zone's size alone. */
  function addingUp(fact: CountFact, { premises, sum }: Step, all: readonly Step[]): string[] {
    const { parts = [], whole = null } = sum ?? {};
    const { symbol } = fact;
    const total = countSymbol(SUSPECTS, symbol);
    const isPart = parts.some((zone) => sameZone(zone, fact.zone));
    const isLeast = fact.min > 0;
    const terms = [...(whole ? [whole] : []), ...parts]
      .filter((zone) => !sameZone(zone, fact.zone))
      .flatMap((zone) => {
        const word = whole ? clause : share;
        const source = premises.find((premise) => sameZone(premise.fact.zone, zone));
        if (source?.fact.kind === 'count') return cited(word(source.fact), source, all);
        const needsMost = zone === whole ? !isLeast : isPart === isLeast;
        const limit = Math.min(sizeOf(zone), total);
        const text = word({ kind: 'count', zone, symbol, min: 0, max: limit, limit });
        return needsMost ? t(limit < sizeOf(zone) ? 'from.total' : 'from.size', { text, count: limit }) : [];
      });
    return whole
      ? terms.map(sentence)
      : [t('total', { total, symbols: words.symbols(symbol) }), sentence(terms.join(', '))];
  }

  /** What a step reads from the turns. */
  function reading({ rule, fact, cards = [], turn = 0, turns = [turn] }: Step): string[] {
    const made = notes.turns[itemAt(turns, 0)];
    const values = {
      name: names[notes.seat],
      turn: turn + 1,
      ...named(fact.kind === 'count' ? [] : fact.cards),
    };
    if (rule === 'own-hand' && laidBy(notes, notes.seat).length > 0)
      return [t(`${onlooker ? 'onlooker' : 'rule'}.dealt`, values)];
    if (rule === 'own-hand' || rule === 'seen')
      return [t(`${onlooker ? 'onlooker' : 'rule'}.${rule}`, values)];
    if (rule === 'accused') return [t(fact.kind === 'in' ? 'rule.convicted' : 'rule.accused', values)];
    if (rule === 'laid-down') return [t('rule.laid-down', values)];
    if (rule === 'answer' || fact.kind !== 'count') return [t('rule.answer', values)];
    const symbols = words.symbols(fact.symbol);
    const numbers = turns.map((index) => `${index + 1}`);
    const answer = {
      ...values,
      name: names[Number(fact.zone[0])],
      symbols,
      numbers,
      listed: numbers.join(', '),
      number: made?.type === 'ask-one' ? made.count : 0,
    };
    const counted = cards.filter((card) => countSymbol([card], fact.symbol) > 0);
    const isSame = rule === 'same-answer';
    return [
      isSame
        ? t('rule.same-answer', { ...answer, more: answer.number + 1, times: turns.length })
        : t('answered', answer),
      !isSame && notes.options.expert ? t('maybeSilent') : '',
      counted.length > 0 ? t('plusLaid', { ...named(counted), symbols, number: counted.length }) : '',
    ];
  }

  /** What the facts that a step quotes come to. */
  function remark({ rule, fact, symbol, cards = [], among }: Step): string {
    const symbols = symbol && words.symbols(symbol);
    const shows = (card: Suspect) => symbol !== undefined && countSymbol([card], symbol) > 0;
    const left = among ?? SUSPECTS.filter((card) => shows(card) && !cards.includes(card));
    const isLeast = fact.kind === 'count' && fact.min > 0;
    if (rule === 'all-needed' || rule === 'possible-cards')
      return t(`among.${isLeast ? 'without' : 'with'}${left.length > 0 ? '' : 'None'}`, {
        symbols,
        ...named(left),
      });
    if (rule === 'known-cards') return t(isLeast ? 'shows' : 'lacks', { symbols, ...named(cards) });
    if (rule === 'no-more' || rule === 'must-show')
      return t(`rule.${rule}${cards.length > 0 ? '-other' : ''}`, { symbols });
    return rule === 'only-place' || rule === 'only-cards' || rule === 'full' ? t(`rule.${rule}`) : '';
  }

  const clashIn = ({ steps, clash: { card } }: Trial, all: readonly Step[]): string =>
    t(card ? 'clash.card' : 'clash.count', {
      name: card && words.short(card),
      step: all.indexOf(itemAt(steps, 0)) + 1,
    });

  function grounds(step: Step, all: readonly Step[]): string[] {
    const { rule, fact, cards = [], trial } = step;
    if (rule === 'supposed') return [];
    if (rule === 'own-hand' || step.turns || step.turn !== undefined) return reading(step);
    if (step.sum && fact.kind === 'count') return addingUp(fact, step, all);
    const own = cards.filter((card) => notes.hand.includes(card));
    return [
      ...factsUsed(step).map((used) => sentence(cited(clause(used.fact), used.source, all))),
      own.length > 0 ? sentence(clause({ kind: 'in', zone: [notes.seat], cards: own })) : '',
      trial ? clashIn(trial, all) : remark(step),
    ];
  }

  /** From the last step's fact to the finding. Steps count every card that a player has held, but a cell counts the hand as it is. */
  function closing(finding: Finding, last: Step): string {
    if (finding.kind !== 'count')
      return last.fact.zone[0] === 'culprit' ? '' : t('elsewhere', { name: words.short(finding.suspect) });
    const cards = laidBy(notes, finding.seat).filter((card) => countSymbol([card], finding.symbol) > 0);
    return cards.length > 0 ? t('lessLaid', { ...named(cards), number: finding.count }) : '';
  }

  function lines({ steps, finding }: Explanation): Line[] | null {
    const all = spelledOut(steps ?? []);
    let depth = 0;
    const worded = all.map((step) => {
      depth += Number(step.rule === 'supposed') - Number(step.rule === 'refuted');
      const conclusion = t(step.rule === 'supposed' ? 'suppose' : 'so', { fact: clause(step.fact) });
      return {
        grounds: joined(grounds(step, all)),
        conclusion: joined([conclusion, step === all.at(-1) ? closing(finding, step) : '']),
        depth,
      };
    });
    return steps && worded;
  }

  function symbolsIn(turns: readonly number[]): string[] {
    const asked = turns.map((index) => itemAt(notes.turns, index)).filter((turn) => 'symbol' in turn);
    return [...new Set(asked.map(({ symbol }) => words.symbols(symbol)))];
  }

  return {
    /** A long chain's idea, in one sentence: the answers that it uses, and the fact that settles it. */
    idea({ steps, turns }: Explanation): string {
      const all = spelledOut(steps ?? []);
      if (all.length < LEAST_STEPS_FOR_IDEA) return '';
      const [last, symbols] = [itemAt(all, -1), symbolsIn(turns)];
      const answers = t(
        symbols.length > 0 && symbols.length <= MOST_SYMBOLS_NAMED ? 'idea.answersAbout' : 'idea.answers',
        { symbols },
      );
      if (last.trial) return t('idea.supposing', { answers, fact: clause(itemAt(last.trial.steps, 0).fact) });
      const before = all.findLast((step) => last.premises.includes(step));
      if (last.rule === 'only-cards' || !before)
        return t('idea.direct', { answers, fact: clause(last.fact) });
      return t('idea.through', { answers, first: clause(before.fact), fact: clause(last.fact) });
    },

    /** How a row's cards are numbered, if the chain speaks of any. */
    numbering({ steps }: Explanation): string {
      const isOfRow = ({ fact }: Step) => seatAndIndex(fact.zone[0])[1] !== undefined;
      return spelledOut(steps ?? []).some((step) => [step, ...step.premises].some(isOfRow))
        ? t('numbering')
        : '';
    },

    /** Null where no chain was found. */
    lines,
    steps: (explanation: Explanation): string[] | null => lines(explanation)?.map(textOf) ?? null,

    /** The first stage of a hint. */
    whereToLook(explanation: Explanation): string {
      const turns = openingTurns(explanation);
      const symbols = symbolsIn(turns);
      if (unnumbered && symbols.length > 0) return t('look.symbols', { symbols });
      const numbers = turns.map((index) => `${index + 1}`);
      const values = { symbols, numbers, listed: numbers.join(', '), count: numbers.length };
      return t(turns.length === 0 ? 'look.hand' : symbols.length > 0 ? 'look.answers' : 'look.turns', values);
    },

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
