import { useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import type { Overview } from '../../../../games/sherlock13/review.ts';
import type { Sherlock13 } from '../../../../games/sherlock13/types.ts';
import type { ReplayProps } from '../../../game-api/manifest.ts';
import { ErrorBoundary } from '../../../ui/ErrorBoundary.tsx';
import { Proof } from '../sheet/Proof.tsx';
import styles from './Review.module.css';
import { useReviewTexts } from './texts.ts';

type KnowersProps = ReplayProps<Sherlock13> & { readonly review: Overview };

function Knower({ record, names, seat: own, review, knower }: KnowersProps & { readonly knower: Seat }) {
  const t = useReviewTexts();
  // A proof can take a while, so it waits to be asked for.
  const [isAsked, setAsked] = useState(false);
  const move = review.firstKnew[knower] ?? null;
  const name = names[knower];
  const hasAccused = record.moves.some(({ type, seat }) => type === 'accuse' && seat === knower);
  if (move === null) return <li>{t(hasAccused ? 'guessed' : 'neverKnew', { name })}</li>;
  const { notes } = itemAt(itemAt(review.knowledge, knower), move);
  return (
    <li>
      {t('knew', { name, move })}
      <details onToggle={() => setAsked(true)}>
        <summary>{t('why')}</summary>
        <ErrorBoundary>
          {isAsked && (
            <Proof notes={notes} culprit={record.setup.culprit} names={names} onlooker={knower !== own} />
          )}
        </ErrorBoundary>
      </details>
    </li>
  );
}

/** When each player could have been certain, and why. */
export const Knowers = (props: KnowersProps) => (
  <ul className={styles.notes}>
    {[...props.names.keys()].map((knower) => (
      <Knower key={knower} {...props} knower={knower} />
    ))}
  </ul>
);
