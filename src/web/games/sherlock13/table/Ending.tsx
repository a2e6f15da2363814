import type { ReactNode } from 'react';
import type { View } from '../../../../games/sherlock13/types.ts';
import { ErrorBoundary } from '../../../ui/ErrorBoundary.tsx';
import type { Player } from '../../manifest.ts';
import { Card } from '../art/Card.tsx';
import { useNames } from '../names.ts';
import { useTexts } from '../texts.ts';
import { Deal } from './Deal.tsx';
import { useStatusText } from './status.ts';
import styles from './Table.module.css';

interface EndingProps {
  readonly view: View;
  readonly players: readonly Player[];
  readonly actions: ReactNode;
}

function Verdict({ view, players }: Omit<EndingProps, 'actions'>) {
  const t = useTexts();
  const words = useNames();
  const status = useStatusText(view, players);
  const { reveal, winner, turns } = view;
  if (!reveal) return null;
  const { culprit } = reveal.setup;
  return (
    <>
      <Card suspect={culprit} className={styles.unmasked} />
      <div>
        <h2 data-winner>{status}</h2>
        <p>{t('ending.culprit', { name: words.suspect(culprit) })}</p>
        {turns.at(-1)?.seat !== winner && <p>{t('ending.lastStanding')}</p>}
      </div>
    </>
  );
}

export function Ending({ view, players, actions }: EndingProps) {
  return (
    <main className={styles.ending}>
      <div className={styles.verdict}>
        <ErrorBoundary>
          <Verdict view={view} players={players} />
        </ErrorBoundary>
      </div>
      <div className={styles.ways}>
        <ErrorBoundary>{actions}</ErrorBoundary>
      </div>
      <div className={styles.dealt}>
        <ErrorBoundary>
          {view.reveal && (
            <Deal setup={view.reveal.setup} data={view} names={players.map(({ name }) => name)} />
          )}
        </ErrorBoundary>
      </div>
    </main>
  );
}
