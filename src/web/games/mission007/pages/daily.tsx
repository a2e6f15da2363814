import { useStore } from '@nanostores/react';
import { CalendarDays, Flame, GraduationCap, Play } from 'lucide-react';
import { useState } from 'react';
import { Redirect, useParams, useSearchParams } from 'wouter';
import { secureRandom } from '../../../../core/random.ts';
import { type MatchRecord, replayRecord } from '../../../../core/record.ts';
import { rules } from '../../../../games/mission007/rules.ts';
import { dailyMatch } from '../../../../games/mission007/solo.ts';
import type { Mission007 } from '../../../../games/mission007/types.ts';
import type { FinishedMatch } from '../../../../protocol/match-result.ts';
import { beginMatch } from '../../../../room/state/lifecycle.ts';
import { Calendar } from '../../../features/daily/Calendar.tsx';
import { useStatusTexts } from '../../../features/daily/DailyStatus.tsx';
import { isDate, isPublished } from '../../../features/daily/dates.ts';
import { ShareDay } from '../../../features/daily/ShareDay.tsx';
import { useDateText, useToday } from '../../../features/daily/today.ts';
import { SetMatch } from '../../../features/local/SetMatch.tsx';
import { isResumed, newLocalRoom, savedRoom } from '../../../features/local/saved-rooms.ts';
import { unfinishedMatches } from '../../../features/local/stored-matches.ts';
import { EndingCost } from '../../../features/room/ending-cost.ts';
import { Cover } from '../../../game-api/Cover.tsx';
import { ALONE } from '../../../game-api/voice.ts';
import { defineTexts } from '../../../locales/i18n.ts';
import { navigate, useHashPath } from '../../../platform/navigation.ts';
import { randomToken } from '../../../platform/random.ts';
import { ownIdentity } from '../../../player/identity.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { NotFound } from '../../../ui/Recovery.tsx';
import { days, streakOn } from '../daily/attempts.ts';
import { MicrophoneChoice } from '../voice/Preparation.tsx';

const useTexts = defineTexts('mission007', 'daily');
const routeOf = (date: string): string => `/mission007/daily/${date}`;
const roomOf = (date: string) => savedRoom(routeOf(date), 'daily');

function begin(date: string, today: string): void {
  const { options, setup, botSeed, level } = dailyMatch(date);
  const { table } = newLocalRoom({
    game: 'mission007',
    kind: 'daily',
    options,
    people: [ownIdentity()],
    level,
    ready: true,
  });
  const id = randomToken();
  const begun = beginMatch(table, secureRandom(crypto));
  const match = { id, setup, botSeed, result: null };
  roomOf(date).set({ table: { ...begun, title: date, match, waitingSince: Date.now() }, log: [] });
  if (!days.get()[date]) days.put(date, { matchId: id, at: Date.now(), begunOn: today, outcome: null });
}

/** Only the day's first attempt has an outcome, and only if it was played out. */
function noteOutcome(date: string, { id, winner, record }: FinishedMatch): void {
  const attempt = days.get()[date];
  if (attempt?.matchId !== id || attempt.outcome || winner === null) return;
  const { stacks, rounds } = replayRecord(rules, record as MatchRecord<Mission007>);
  const outcome = {
    cardsLeft: stacks[0]?.length ?? 0,
    piles: rounds.map(({ takers }) => takers.includes(0)),
  };
  days.put(date, { ...attempt, outcome });
}

function Counted({ date }: { readonly date: string }) {
  const t = useTexts();
  const status = useStatusTexts();
  const all = days.useAll();
  const streak = streakOn(useToday(), all);
  const outcome = all[date]?.outcome;
  if (!outcome) return null;
  const { cardsLeft, piles } = outcome;
  const verdict = cardsLeft === 0 ? t('won') : t('lost', { count: cardsLeft });
  const marks = `${piles.map((isOwn) => (isOwn ? '🟥' : '🟩')).join('')}${cardsLeft === 0 ? '🏆' : '🏁'} ${verdict}`;
  return (
    <>
      <p>
        <strong>{marks}</strong>
        <br />
        <small>{t('legend')}</small>
      </p>
      {streak > 0 && (
        <p>
          <Flame size={16} /> {status('streak', { count: streak })}
        </p>
      )}
      <ShareDay route={routeOf(date)} heading={`${t('title')} ${date}`} marks={marks} streak={streak} />
    </>
  );
}

function AfterAttempt({
  date,
  ended,
  onDone,
}: {
  readonly date: string;
  readonly ended: FinishedMatch;
  onDone(): void;
}) {
  const t = useTexts();
  const counts = days.useAll()[date]?.matchId === ended.id;
  return (
    <>
      {counts ? <Counted date={date} /> : <p>{t('wasPractice')}</p>}
      <Button icon={<CalendarDays />} onClick={onDone}>
        {t('days')}
      </Button>
    </>
  );
}

function Day({ date }: { readonly date: string }) {
  const t = useTexts();
  const [today, dateText, all] = [useToday(), useDateText(), days.useAll()];
  const [store, [search], [path]] = [roomOf(date), useSearchParams(), useHashPath()];
  const [isPlaying, setPlaying] = useState(() => isResumed(store, search));
  const begun = useStore(unfinishedMatches).filter(
    ({ game, kind }) => game === 'mission007' && kind === 'daily',
  );
  const isUnfinished = begun.some(({ route }) => route === routeOf(date));
  const leave = () => {
    setPlaying(false);
    navigate(routeOf(date), { replace: true });
  };
  // A match is played under its own date, so that a reload after midnight returns to it.
  if (isPlaying && path !== routeOf(date)) return <Redirect to={routeOf(date)} replace />;
  const attempt = all[date];
  const isFirstAttempt = attempt?.matchId === store.get()?.table.match?.id;
  if (isPlaying)
    return (
      <EndingCost value={isFirstAttempt ? t('endingCost') : null}>
        <SetMatch
          store={store}
          onEnd={(match) => noteOutcome(date, match)}
          onward={(ended) => <AfterAttempt date={date} ended={ended} onDone={leave} />}
        />
      </EndingCost>
    );
  const play = () => {
    // Another tab may have begun it meanwhile.
    if (store.get()?.table.stage !== 'playing') begin(date, today);
    setPlaying(true);
  };
  const footer = isPublished(date) && (
    <Button
      wide
      size="large"
      variant={attempt && !isUnfinished ? 'secondary' : 'primary'}
      icon={<Play />}
      onClick={play}
    >
      {t(isUnfinished ? 'resume' : attempt ? 'practise' : 'play')}
    </Button>
  );
  return (
    <Page
      art={<Cover game="mission007" />}
      title={`${t('title')} · ${dateText(date)}`}
      footer={footer}
      className="stack"
    >
      {attempt?.outcome ? (
        <Counted date={date} />
      ) : (
        <p>{t(!footer ? 'notOut' : attempt && !isUnfinished ? 'givenUp' : 'intro')}</p>
      )}
      {begun
        .filter(({ route }) => route !== routeOf(date))
        .map(({ route }) => (
          <LinkButton key={route} to={route} icon={<Play />}>
            {t('resumeDay', { date: dateText(route.slice(-date.length)) })}
          </LinkButton>
        ))}
      {!attempt && (
        <LinkButton to="/mission007/learn" size="small" icon={<GraduationCap />}>
          {t('learn')}
        </LinkButton>
      )}
      <Calendar
        route="/mission007/daily"
        markOf={(day) => (!all[day] ? 'open' : all[day].outcome?.cardsLeft === 0 ? 'done' : 'tried')}
      />
      <MicrophoneChoice voices={ALONE} isJudged />
    </Page>
  );
}

/** `daily` is the day on which it was opened, and `daily/DATE` any other. */
export default function Daily() {
  const [opened] = useState(useToday());
  const date = useParams()['*'] || opened;
  return isDate(date) ? <Day date={date} /> : <NotFound />;
}
