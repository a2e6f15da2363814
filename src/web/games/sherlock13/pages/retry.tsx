import { Clapperboard, RotateCcw } from 'lucide-react';
import { useState } from 'react';
import { Redirect, useParams } from 'wouter';
import type { Sherlock13 } from '../../../../games/sherlock13/types.ts';
import type { FinishedMatch } from '../../../../protocol/match-result.ts';
import { SetMatch } from '../../../features/local/SetMatch.tsx';
import { WayBack } from '../../../features/room/way-back.ts';
import { useHashPath } from '../../../platform/navigation.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { retryRoom, setUpRetry } from '../review/retry.ts';
import { useReviewTexts } from '../review/texts.ts';

/** The match that a review has set up, at the route that `retryRoute` gives. */
export default function Retry() {
  const t = useReviewTexts();
  const [[route]] = useState(useHashPath());
  const [, seat = '0', after = '0', path] = /^(\d+)\/(\d+)(\/.+)/.exec(useParams()['*'] ?? '') ?? [];
  const review = path ? `${path}?seat=${seat}&turn=${after}` : '/history';
  const [tries, setTries] = useState(0);
  const store = retryRoom(route);
  if (!store.get()) return <Redirect to={review} replace />;
  const again = ({ record, players }: FinishedMatch<Sherlock13>) => {
    setUpRetry(route, record, 0, Math.min(Number(after), record.moves.length - 1), players);
    setTries(tries + 1);
  };
  const back = { to: review, label: t('backToReview') };
  return (
    <WayBack value={back}>
      <SetMatch
        key={tries}
        store={store}
        onward={(match) => (
          <>
            <Button
              size="large"
              variant="primary"
              icon={<RotateCcw />}
              onClick={() => again(match as FinishedMatch<Sherlock13>)}
            >
              {t('retryAgain')}
            </Button>
            <LinkButton size="small" to={back.to} icon={<Clapperboard />}>
              {back.label}
            </LinkButton>
          </>
        )}
      />
    </WayBack>
  );
}
