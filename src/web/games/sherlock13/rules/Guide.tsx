import { SUSPECTS } from '../../../../games/sherlock13/cards.ts';
import { Ruling, Section } from '../../../ui/Article.tsx';
import { Card } from '../art/Card.tsx';
import type { SheetData } from '../sheet/answers.ts';
import { Grid } from '../sheet/Grid.tsx';
import { RulePoint } from './Reminder.tsx';
import styles from './Rules.module.css';
import { useRuleTexts } from './texts.ts';

const EXAMPLE: SheetData = {
  options: { players: 3, expert: false },
  first: 0,
  seat: 0,
  hand: ['moran', 'lestrade', 'watson', 'hudson'],
  turns: [
    { seat: 0, type: 'ask-all', symbol: 'skull', raised: [1] },
    { seat: 1, type: 'ask-one', target: 2, symbol: 'necklace', count: 0 },
    { seat: 2, type: 'ask-one', target: 1, symbol: 'necklace', count: 1 },
    { seat: 0, type: 'ask-one', target: 1, symbol: 'skull', count: 1 },
  ],
};

/** All the rules, for the screen and for one printed page. */
export function Guide() {
  const t = useRuleTexts();
  return (
    <>
      <Section title={t('suspects')}>
        <p>{t('goal')}</p>
        <div className={styles.gallery}>
          {SUSPECTS.map((suspect) => (
            <Card key={suspect} suspect={suspect} />
          ))}
        </div>
      </Section>
      <Section title={t('setup')}>
        <p>{t('deal')}</p>
        <Ruling>{t('firstRuling')}</Ruling>
      </Section>
      <Section title={t('turn')}>
        <RulePoint rule="askAll" />
        <RulePoint rule="askOne" />
        <RulePoint rule="accuse" />
        <p>{t('truth')}</p>
      </Section>
      <Section title={t('example')}>
        <Grid data={EXAMPLE} names={t('exampleNames').split(',')} />
        <div className={styles.solved}>
          <p>{t('exampleText')}</p>
          <Card suspect="adler" />
        </div>
      </Section>
      <Section title={t('two')}>
        <RulePoint rule="swap" />
        <p>{t('twoText')}</p>
      </Section>
      <Section title={t('expertTitle')}>
        <RulePoint rule="expert" />
        <p>{t('expertText')}</p>
        <Ruling>{t('expertRuling')}</Ruling>
      </Section>
    </>
  );
}
