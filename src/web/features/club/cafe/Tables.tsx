import { BellRing, Printer } from 'lucide-react';
import type { LiveTable } from '../../../../protocol/club.ts';
import { useManifests } from '../../../game-api/context.ts';
import { useLanguage } from '../../../locales/language.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { playTones } from '../../../platform/sound.ts';
import { useWakeLock } from '../../../platform/wake-lock.ts';
import { Outage, Unanswered, useAnswer, useSend } from '../../../player/answers.tsx';
import { announce } from '../../../ui/announce.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { ConfirmButton } from '../../../ui/ConfirmButton.tsx';
import { useChange } from '../../../ui/change.ts';
import { useDuration } from '../../../ui/duration.ts';
import { FittedName } from '../../../ui/Name.tsx';
import { Page } from '../../../ui/Page.tsx';
import type { ClubRoute } from '../club.ts';
import styles from './Cafe.module.css';
import { useCafeTexts } from './texts.ts';
import { Week } from './Week.tsx';

const LOOK_EVERY_MS = 3000;
const BELL = [880, 660].map((hz, index) => ({ hz, at: index * 250, ms: 500 }));

function Table({
  table,
  onAction,
}: {
  readonly table: LiveTable;
  onAction(action: 'take-call' | 'reset'): void;
}) {
  const [t, manifests, language, duration] = [useCafeTexts(), useManifests(), useLanguage(), useDuration()];
  const { name, activity, game, forMs, call, callWaitedMs } = table;
  const details =
    activity === 'free' ? [] : [game && manifests[game].describe(language).title, duration(forMs)];
  return (
    <li data-activity={activity} data-call={call}>
      <h2>
        <FittedName>{name}</FittedName>
      </h2>
      <p>
        <strong>{t(`live.${activity}`)}</strong>
        <br />
        {details.filter(Boolean).join(' · ')}
      </p>
      {call === 'waiting' && (
        <Button size="small" variant="primary" icon={<BellRing />} onClick={() => onAction('take-call')}>
          {t('live.take', { time: duration(callWaitedMs) })}
        </Button>
      )}
      {call === 'taken' && <p>{t('live.taken')}</p>}
      <ConfirmButton
        variant="quiet"
        label={t('live.reset')}
        title={t('live.resetOne', { name })}
        text={t('live.resetText')}
        onConfirm={() => onAction('reset')}
      />
    </li>
  );
}

/** Every table as it is now, for staff, and the week's figures. */
export default function Tables({ params: { club } }: ClubRoute) {
  const [t, send] = [useCafeTexts(), useSend()];
  const answer = useAnswer<LiveTable[]>('clubs/tables', { club }, LOOK_EVERY_MS);
  const calling = answer.value?.filter(({ call }) => call === 'waiting') ?? [];
  useWakeLock();
  useChange(calling.map(({ id }) => id).join(), (before) => {
    const names = calling.filter(({ id }) => !before.includes(id)).map(({ name }) => name);
    if (names.length === 0) return;
    playTones(BELL);
    vibrate([200, 100, 200]);
    announce(t('live.calling', { names }), { urgent: true });
  });
  if (!answer.value) return <Unanswered answer={answer} />;
  return (
    <Page wide title={t('live.title')} back={`/club/${club}`} className="stack loose">
      <Outage answer={answer} />
      <ul className={styles.tables}>
        {answer.value.map((table) => (
          <Table
            key={table.id}
            table={table}
            onAction={(action) =>
              send('clubs/attend', { club, table: table.id, action }).then(answer.refresh)
            }
          />
        ))}
      </ul>
      <Week club={club} />
      <LinkButton to={`/club/${club}/cards`} variant="quiet" size="small" icon={<Printer />}>
        {t('cards.title')}
      </LinkButton>
    </Page>
  );
}
