import { CARDS } from '../../../../games/mission007/cards.ts';
import type { Flipped } from '../../../../games/mission007/types.ts';
import { Ruling, Section } from '../../../ui/Article.tsx';
import { RecountCards } from '../table/Recount.tsx';
import { CardRule, Count } from './Reminder.tsx';
import { useRuleTexts } from './texts.ts';

const ROUND = [
  [0, 'spy'],
  [1, 'two-spies'],
  [3, 'spy'],
  [0, 'phone'],
  [1, 'gun'],
  [2, 'spy'],
  [3, 'two-phones'],
  [1, 'spy'],
] as const;
const EXAMPLE = ROUND.map(
  ([seat, card]): Flipped => ({ seat, card, flippedAt: 0, words: null, calledAt: null }),
);

/** All the rules, for the screen and for one printed page. */
export function Guide() {
  const t = useRuleTexts();
  return (
    <>
      <Section title={t('count')}>
        <p>
          {t('goal')} {t('deal')}
        </p>
        <Count />
        <p>{t('countText')}</p>
        <Ruling>{t('countRuling')}</Ruling>
      </Section>
      <Section title={t('cards')}>
        {CARDS.map((card) => (
          <CardRule key={card} card={card} />
        ))}
        <Ruling>{t('deckRuling')}</Ruling>
      </Section>
      <Section title={t('example')}>
        <RecountCards
          pile={EXAMPLE}
          options={{ judge: 'aloud', customWord: false }}
          names={t('exampleNames').split(',')}
        />
        <p>{t('exampleText')}</p>
      </Section>
      <Section title={t('mistakes')}>
        <p>{t('mistake', { seconds: 3 })}</p>
        <p>{t('challenge')}</p>
        <Ruling>{t('screenRuling')}</Ruling>
      </Section>
      <Section title={t('word')}>
        <p>{t('wordText')}</p>
        <Ruling>{t('wordRuling')}</Ruling>
      </Section>
    </>
  );
}
