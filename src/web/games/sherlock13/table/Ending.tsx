import type { ReactNode } from 'react';
import type { Setup, View } from '../../../../games/sherlock13/types.ts';
import { Card } from '../art/Card.tsx';
import { useNames } from '../names.ts';
import { useTexts } from '../texts.ts';
import styles from './Table.module.css';

interface DealProps {
  readonly hands: Setup['hands'];
  readonly sides: Setup['sides'];
  readonly names: readonly string[];
}

/** Every hidden card but the culprit. */
export function Deal({ hands, sides, names }: DealProps) {
  const t = useTexts();
  const rows = [
    ...hands.map((cards, seat) => ({ label: names[seat], cards })),
    ...(sides ? [{ label: t('ending.sides'), cards: [sides.left, sides.right] }] : []),
  ];
  return (
    <ul className={styles.deal} aria-label={t('ending.hands')}>
      {rows.map(({ label, cards }) => (
        <li key={label}>
          <strong>{label}</strong>
          <div>
            {cards.map((card) => (
              <Card key={card} suspect={card} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Ending({
  view,
  names,
  actions,
}: {
  readonly view: View;
  readonly names: readonly string[];
  readonly actions: ReactNode;
}) {
  const t = useTexts();
  const words = useNames();
  const { reveal, winner, seat, turns } = view;
  if (!reveal || winner === null) return null;
  const { culprit, sides } = reveal.setup;
  return (
    <main className={styles.ending}>
      <div className={styles.verdict}>
        <Card suspect={culprit} className={styles.unmasked} />
        <div>
          <h2 data-winner>
            {winner === seat ? t('ending.youWin') : t('ending.wins', { name: names[winner] })}
          </h2>
          <p>{t('ending.culprit', { name: words.suspect(culprit) })}</p>
          {turns.at(-1)?.seat !== winner && <p>{t('ending.lastStanding')}</p>}
        </div>
      </div>
      {actions}
      <Deal hands={reveal.hands} sides={sides} names={names} />
    </main>
  );
}
