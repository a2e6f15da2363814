import { useStore } from '@nanostores/react';
import { convertHangulToQwerty } from 'es-hangul';
import {
  BookOpen,
  Bot,
  CalendarDays,
  Play,
  Presentation,
  Settings2,
  Tablet,
  Trophy,
  Zap,
} from 'lucide-react';
import { useEffect, useState } from 'react';
import { fetchQueues, findRoom } from '../../client/routes.ts';
import type { GameId } from '../../games/index.ts';
import { findLink, readCode } from '../../protocol/codes.ts';
import type { Queues } from '../../protocol/http.ts';
import { AwayResults } from '../features/history/AwayResults.tsx';
import { unfinishedMatches } from '../features/local/stored-matches.ts';
import { RecoveryOffer } from '../features/profile/RecoveryOffer.tsx';
import { listGames, useManifests } from '../game-api/context.ts';
import { FriendsButton } from '../game-api/FriendsButton.tsx';
import { useLanguage } from '../locales/language.ts';
import { navigate } from '../platform/navigation.ts';
import { isInstalledOnIphone } from '../platform/offline.ts';
import { hasNewlySetAside, setAsideKeys } from '../platform/set-aside.ts';
import { ownClubs } from '../player/clubs.ts';
import { Face } from '../player/Face.tsx';
import { playerFace } from '../player/identity.ts';
import { useRefusalText } from '../player/refusals.ts';
import { SERVER, serverInfo } from '../player/server.ts';
import { IconButton, LinkButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { OtherLanguage } from '../ui/LanguageChoice.tsx';
import { TextForm } from '../ui/TextForm.tsx';
import { useStorageTexts } from './full-storage/texts.ts';
import styles from './Home.module.css';
import { MoreWays } from './MoreWays.tsx';
import { MyGames } from './MyGames.tsx';
import { Settings } from './Settings.tsx';
import { useHomeTexts } from './texts.ts';

interface GameCardProps {
  readonly game: GameId;
  readonly hasServer: boolean;
  /** How many are waiting in quick play. */
  readonly waiting: number;
}

function GameCard({ game, hasServer, waiting }: GameCardProps) {
  const t = useHomeTexts();
  const { Emblem, DailyStatus, describe, sharedPage } = useManifests()[game];
  const { title, tagline, facts } = describe(useLanguage());
  const resumes = useStore(unfinishedMatches).some(({ route }) => route === `/solo/${game}`);
  return (
    <section className={classes(styles.game, `theme-${game}`)} aria-labelledby={game}>
      <div className={styles.cover}>
        <Emblem className={styles.emblem} />
        <div className={styles.about}>
          <h2 id={game}>{title}</h2>
          <p>{tagline}</p>
          <small>{facts}</small>
        </div>
        {/* It lies on the picture, so that nothing moves when someone begins to wait. */}
        {waiting > 0 && (
          <LinkButton to={`/quick/${game}`} size="small" className={styles.waiting} icon={<Zap />}>
            {t('quick')} <small>{t('waiting', { count: waiting })}</small>
          </LinkButton>
        )}
      </div>
      <div className={styles.play}>
        <LinkButton to={`/${game}/guide`} icon={<Presentation />}>
          {t('guide')}
        </LinkButton>
        <FriendsButton game={game} variant="primary" />
        <LinkButton
          to={`/solo/${game}`}
          variant={hasServer ? 'secondary' : 'primary'}
          icon={resumes ? <Play /> : <Bot />}
        >
          {t(resumes ? 'resume' : 'bots')}
        </LinkButton>
      </div>
      <div className={styles.alone}>
        <LinkButton to={`/${game}/${sharedPage}`} variant="quiet" size="small" icon={<Tablet />}>
          {t('oneDevice')}
        </LinkButton>
        <LinkButton to={`/${game}/rules`} variant="quiet" size="small" icon={<BookOpen />}>
          {t('rules')}
        </LinkButton>
        <LinkButton to={`/${game}/daily`} variant="quiet" size="small" icon={<CalendarDays />}>
          {t('daily')} <DailyStatus />
        </LinkButton>
      </div>
    </section>
  );
}

function JoinForm() {
  const t = useHomeTexts();
  const refusalText = useRefusalText();
  const join = async (typed: string) => {
    // A profile's link may have been cut short, which its own page then says.
    const secret = /#\/me\/([\w-]+)/.exec(typed)?.[1];
    if (secret) return navigate(`/me/${secret}/join`);
    const link = findLink(typed);
    if (link) return navigate(link.route);
    // A code typed with the keyboard still set to Korean comes out as Hangul.
    const code = readCode(convertHangulToQwerty(typed));
    if (!code) return t('badCode');
    const room = await findRoom(SERVER, code);
    return room.ok ? navigate(`/r/${code}`) : refusalText(room.error);
  };
  return (
    <TextForm
      label={t(isInstalledOnIphone ? 'codeOrLink' : 'code')}
      submitLabel={t('join')}
      placeholder="ABC234"
      autoCapitalize="characters"
      spellCheck={false}
      onSubmit={join}
    />
  );
}

const LOOK_EVERY_MS = 10_000;

/** How many are waiting for each game. */
function useQueues(): Partial<Queues> {
  const info = useStore(serverInfo);
  const isOn = info === 'asking' || Boolean(info?.quickPlay);
  const [queues, setQueues] = useState<Partial<Queues>>({});
  useEffect(() => {
    if (!isOn || info === 'asking') return;
    const look = () =>
      document.hidden || fetchQueues(SERVER).then((answer) => setQueues(answer.ok ? answer.value : {}));
    void look();
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isOn, info]);
  return queues;
}

/** One line: to the player's club, or to where one is made. */
function ClubLine() {
  const t = useHomeTexts();
  const [info, clubs] = [useStore(serverInfo), useStore(ownClubs)];
  const [only] = clubs.length === 1 ? clubs : [];
  if (info === null || (info !== 'asking' && !info.clubs)) return null;
  return (
    <LinkButton
      to={only ? `/club/${only.id}` : '/clubs'}
      variant="quiet"
      size="small"
      icon={<Trophy />}
      className={styles.across}
    >
      {only ? <bdi>{only.name}</bdi> : t(clubs.length > 0 ? 'ownClubs' : 'clubs')}
    </LinkButton>
  );
}

function UnreadableNote() {
  const t = useStorageTexts();
  const [isNews, copies] = [useStore(hasNewlySetAside), useStore(setAsideKeys)];
  return (
    isNews &&
    copies.length > 0 && (
      <p role="status" className={classes(styles.across, styles.news, styles.note)}>
        {t('unreadable')}
      </p>
    )
  );
}

export function Home() {
  const manifests = useManifests();
  const t = useHomeTexts();
  const hasServer = useStore(serverInfo) !== null;
  const queues = useQueues();
  const face = useStore(playerFace);
  const [settings, setSettings] = useState(false);
  return (
    <div className={styles.home}>
      <header className={styles.head}>
        <div>
          <h1>Parlour</h1>
          <p>{t('motto')}</p>
        </div>
        <OtherLanguage />
        <a href="#/me" aria-label={t('profile')} className={styles.me}>
          <Face of={{ face, colour: null }} />
        </a>
        <IconButton label={t('settings.title')} onClick={() => setSettings(true)}>
          <Settings2 />
        </IconButton>
      </header>
      <main className={styles.main}>
        <UnreadableNote />
        <AwayResults className={classes(styles.across, styles.offer, styles.news)} />
        <MyGames className={classes(styles.across, styles.own)} />
        {listGames(manifests).map((game) => (
          <GameCard key={game} game={game} hasServer={hasServer} waiting={queues[game] ?? 0} />
        ))}
        <div className={styles.join}>
          {hasServer ? <JoinForm /> : <p className="soft">{t('noServer')}</p>}
        </div>
        <ClubLine />
        {hasServer && <RecoveryOffer className={classes(styles.across, styles.offer)} />}
        <MoreWays />
        <p className={classes('soft', styles.across)}>{t('unofficial')}</p>
      </main>
      {settings && <Settings onClose={() => setSettings(false)} />}
    </div>
  );
}
