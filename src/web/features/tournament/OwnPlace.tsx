import { ClipboardCheck, DoorOpen, LogOut, Package, Pencil } from 'lucide-react';
import { useState } from 'react';
import { AVERAGE_POINTS } from '../../../club/points.ts';
import { itemAt } from '../../../core/lists.ts';
import { vibrate } from '../../platform/haptics.ts';
import type { Identity } from '../../player/identity.ts';
import { WhoAmI } from '../../player/WhoAmI.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { useChange } from '../../ui/change.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { ResultDialog } from './ResultDialog.tsx';
import { TableCard } from './Tables.tsx';
import styles from './Tournament.module.css';
import { useTournamentTexts } from './texts.ts';
import { havePhones, isOpenToNewcomers, type TournamentProps, tableOf } from './tournament.ts';

function SignUp({ view, send, onDone }: TournamentProps & { onDone(): void }) {
  const t = useTournamentTexts();
  const signUp = async (identity: Identity) =>
    (await send({ type: 'sign-up', ...identity, namedAt: 0 })) ? undefined : t('own.notSignedUp');
  return (
    <WhoAmI
      submitLabel={t(view.own === null ? 'own.signUp' : 'own.save')}
      taken={view.entrants.map(({ face }) => face)}
      onSubmit={signUp}
      onDone={onDone}
    />
  );
}

function OwnTable({ view, send, index }: TournamentProps & { readonly index: number }) {
  const t = useTournamentTexts();
  const round = view.rounds.length - 1;
  const { code, isBoxed, isPlaying, players, result } = itemAt(itemAt(view.rounds, round).tables, index);
  const [isEntering, setEntering] = useState(false);
  const setBoxed = () => send({ type: 'box', round, table: index, isBoxed: !isBoxed });
  return (
    <>
      <h2 className={styles.call} role="status">
        {result ? t('own.finished') : t('own.sitAt', { number: index + 1 })}
      </h2>
      {!result && code && (
        <LinkButton to={`/r/${code}`} size="large" variant="primary" icon={<DoorOpen />}>
          {t(isPlaying ? 'own.rejoin' : 'own.open')}
        </LinkButton>
      )}
      {isBoxed && (result?.from ?? 'players') === 'players' && (
        <Button
          size="large"
          variant={result ? 'secondary' : 'primary'}
          icon={<ClipboardCheck />}
          onClick={() => setEntering(true)}
        >
          {t(result ? 'result.correct' : 'result.enter')}
        </Button>
      )}
      <TableCard view={view} round={round} index={index} />
      {!result && !isPlaying && havePhones(view, players) && (
        <Button variant="quiet" size="small" icon={<Package />} onClick={setBoxed}>
          {t(isBoxed ? 'toPhones' : 'toBox')}
        </Button>
      )}
      {isEntering && (
        <ResultDialog
          view={view}
          send={send}
          round={round}
          table={index}
          onClose={() => setEntering(false)}
        />
      )}
    </>
  );
}

function Entered({ view, send, own }: TournamentProps & { readonly own: number }) {
  const t = useTournamentTexts();
  const [round, index, { name }] = [view.rounds.at(-1), tableOf(view, own), itemAt(view.entrants, own)];
  useChange(`${view.rounds.length} ${index}`, () => index >= 0 && vibrate([100, 60, 100]));
  if (index >= 0) return <OwnTable key={view.rounds.length} view={view} send={send} index={index} />;
  const wait = !round ? 'signedUp' : round.byes.includes(own) ? 'bye' : round.isFinal ? 'notInFinal' : 'late';
  return (
    <p className={styles.wait} role="status">
      {t(`own.${wait}`, { name, points: AVERAGE_POINTS })}
    </p>
  );
}

/** The reader's own part: signing up, and then where to sit. An organiser need not play. */
export function OwnPlace(props: TournamentProps) {
  const t = useTournamentTexts();
  const { view, send } = props;
  const [isAsking, setAsking] = useState(false);
  const entrant = view.own === null ? null : itemAt(view.entrants, view.own);
  if (!entrant && !isOpenToNewcomers(view)) return null;
  if (!entrant && view.club === null) return <SignUp {...props} onDone={() => {}} />;
  const isIn = entrant !== null && !entrant.isWithdrawn;
  return (
    <div className="stack tight">
      {isIn ? <Entered {...props} own={entrant.id} /> : entrant && <p role="status">{t('own.withdrawn')}</p>}
      <div className="row">
        <Button
          variant={isIn ? 'quiet' : 'secondary'}
          size="small"
          icon={<Pencil />}
          onClick={() => setAsking(true)}
        >
          {t(isIn ? 'own.rename' : entrant ? 'own.comeBack' : 'own.playToo')}
        </Button>
        {isIn && (
          <ConfirmButton
            variant="quiet"
            icon={<LogOut />}
            label={t('own.leave')}
            text={t('own.leaveText')}
            onConfirm={() => send({ type: 'withdraw', entrant: entrant.id })}
          />
        )}
      </div>
      <Dialog open={isAsking} title={t('own.signUp')} onClose={() => setAsking(false)}>
        <SignUp {...props} onDone={() => setAsking(false)} />
      </Dialog>
    </div>
  );
}
