// What the written rules show beside their text.

import { SUSPECTS } from '../../../../games/sherlock13/cards.ts';
import { Card } from '../art/Card.tsx';
import type { SheetData } from '../sheet/answers.ts';
import { Grid } from '../sheet/Grid.tsx';
import styles from './Guide.module.css';
import { useGuideTexts } from './texts.ts';

export function Gallery() {
  return (
    <div className={styles.gallery}>
      {SUSPECTS.map((suspect) => (
        <Card key={suspect} suspect={suspect} />
      ))}
    </div>
  );
}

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

export function WorkedExample() {
  const t = useGuideTexts();
  return (
    <>
      <Grid data={EXAMPLE} names={t('example.names').split(',')} />
      <div className={styles.solved}>
        <p>{t('example.text')}</p>
        <Card suspect="adler" />
      </div>
    </>
  );
}
