import { useStore } from '@nanostores/react';
import { convertHangulToQwerty } from 'es-hangul';
import { Bot, DoorOpen, GraduationCap, History, Play, Printer, Settings2, Users } from 'lucide-react';
import { useState } from 'react';
import { createRoom, findRoom } from '../../client/routes.ts';
import type { GameId } from '../../games/index.ts';
import { findLink, readCode } from '../../protocol/codes.ts';
import { listGames, useManifests } from '../games/context.ts';
import { useLanguage } from '../locales/language.ts';
import { navigate } from '../platform/navigation.ts';
import { Button, IconButton, LinkButton } from '../ui/Button.tsx';
import { classes } from '../ui/classes.ts';
import { OtherLanguage } from '../ui/LanguageChoice.tsx';
import { LinkList } from '../ui/LinkList.tsx';
import { TextForm } from '../ui/TextForm.tsx';
import { toast } from '../ui/toast.ts';
import styles from './Home.module.css';
import { isRecent, lastRoom, soloMatches } from './player.ts';
import { useRefusalText } from './refusals.ts';
import { Settings } from './Settings.tsx';
import { SERVER, serverInfo } from './server.ts';
import { useHomeTexts } from './texts.ts';

function GameCard({ game, hasServer }: { readonly game: GameId; readonly hasServer: boolean }) {
  const manifests = useManifests();
  const t = useHomeTexts();
  const refusalText = useRefusalText();
  const { Emblem, describe, room } = manifests[game];
  const { title, tagline, facts } = describe(useLanguage());
  const resumes = useStore(soloMatches).includes(game);
  const [opening, setOpening] = useState(false);

  const openRoom = async () => {
    setOpening(true);
    const created = await createRoom(SERVER, { game, ...room });
    setOpening(false);
    if (created.ok) navigate(`/r/${created.value.code}`);
    else toast(refusalText(created.error));
  };

  return (
    <section className={classes(styles.game, `theme-${game}`)} aria-labelledby={game}>
      <div className={styles.cover}>
        <Emblem className={styles.emblem} />
        <div className={styles.about}>
          <h2 id={game}>{title}</h2>
          <p>{tagline}</p>
          <small>{facts}</small>
        </div>
      </div>
      <div className={styles.play}>
        {hasServer && (
          <Button variant="primary" icon={<Users />} disabled={opening} onClick={openRoom}>
            {t('friends')}
          </Button>
        )}
        <LinkButton
          to={`/solo/${game}`}
          variant={hasServer ? 'secondary' : 'primary'}
          icon={resumes ? <Play /> : <Bot />}
        >
          {t(resumes ? 'resume' : 'bots')}
        </LinkButton>
        <LinkButton
          to={`/${game}/learn`}
          variant="quiet"
          size="small"
          icon={<GraduationCap />}
          className={styles.learn}
        >
          {t('learn')}
        </LinkButton>
      </div>
    </section>
  );
}

function JoinForm() {
  const t = useHomeTexts();
  const refusalText = useRefusalText();
  const join = async (typed: string) => {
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
      label={t('code')}
      submitLabel={t('join')}
      placeholder="ABC234"
      autoCapitalize="characters"
      spellCheck={false}
      onSubmit={join}
    />
  );
}

export function Home() {
  const manifests = useManifests();
  const t = useHomeTexts();
  const current = useLanguage();
  const hasServer = useStore(serverInfo) !== null;
  const room = useStore(lastRoom);
  const [settings, setSettings] = useState(false);
  return (
    <div className={styles.home}>
      <header className={styles.head}>
        <div>
          <h1>Parlour</h1>
          <p>{t('motto')}</p>
        </div>
        <OtherLanguage />
        <IconButton label={t('settings.title')} onClick={() => setSettings(true)}>
          <Settings2 />
        </IconButton>
      </header>
      <main className={styles.main}>
        {hasServer && room && isRecent(room) && (
          <LinkButton to={`/r/${room.code}`} icon={<DoorOpen />} className={styles.across}>
            {t('backToRoom', { code: room.code })}
          </LinkButton>
        )}
        {listGames(manifests).map((game) => (
          <GameCard key={game} game={game} hasServer={hasServer} />
        ))}
        <div className={styles.join}>
          {hasServer ? <JoinForm /> : <p className="soft">{t('noServer')}</p>}
        </div>
        {listGames(manifests).map((game) => {
          const { title, links } = manifests[game].describe(current);
          return (
            <nav key={game} aria-label={title} className={classes(styles.more, `theme-${game}`)}>
              <h2>{title}</h2>
              <LinkList links={links} />
            </nav>
          );
        })}
        <nav aria-label={t('more')} className={classes(styles.more, styles.across)}>
          <h2>{t('more')}</h2>
          <LinkList
            links={[
              { to: '/history', icon: <History />, title: t('history.title'), text: t('history.text') },
              { to: '/paper', icon: <Printer />, title: t('paper.title'), text: t('paper.text') },
            ]}
          />
        </nav>
        <p className={classes('soft', styles.across)}>{t('unofficial')}</p>
      </main>
      {settings && <Settings onClose={() => setSettings(false)} />}
    </div>
  );
}
