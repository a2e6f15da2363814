import { useStore } from '@nanostores/react';
import { ArrowLeft, DoorOpen, Package, Presentation, Smartphone, Tablet as TabletIcon } from 'lucide-react';
import { useEffect } from 'react';
import { useSearchParams } from 'wouter';
import type { GameId } from '../../../games/index.ts';
import { LINKED_ID } from '../../../protocol/codes.ts';
import { listGames, useManifests } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { becomeTablet, guestTable, tabletRoute } from '../../platform/guests.ts';
import { cafe } from '../../player/cafe.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { classes } from '../../ui/classes.ts';
import { OtherLanguage } from '../../ui/LanguageChoice.tsx';
import { LinkList } from '../../ui/LinkList.tsx';
import { FittedName } from '../../ui/Name.tsx';
import { Loading, useTitle } from '../../ui/Page.tsx';
import { useLargeType } from '../../ui/theme.ts';
import { CafeNote } from '../guide/CafeNote.tsx';
import { CutLink } from '../room/cafe/CafeTable.tsx';
import { CallStaff } from '../room/cafe/CallStaff.tsx';
import { cardRoute, nameOnCard } from '../room/cafe/card.ts';
import { useParty } from '../room/cafe/party.ts';
import { Invitation } from '../room/Invitation.tsx';
import OnlineRoom from '../room/OnlineRoom.tsx';
import { isShowingRoom, resetTablet, touchedAt } from './guests.ts';
import styles from './Tablet.module.css';
import { useTabletTexts } from './texts.ts';
import { useUpgrades } from './upgrades.ts';

const LOOK_EVERY_MS = 2000;

function Games() {
  const [t, manifests, language] = [useTabletTexts(), useManifests(), useLanguage()];
  return (
    <nav className={styles.games} aria-label={t('choose')}>
      {listGames(manifests).map((game) => {
        const { Emblem, describe } = manifests[game];
        const { title, tagline, facts } = describe(language);
        return (
          <a key={game} href={`#${tabletRoute({ game })}`} className={`theme-${game}`}>
            <Emblem className={styles.emblem} />
            <div>
              <h2>{title}</h2>
              <p>{tagline}</p>
              <small>{facts}</small>
              <b>{t('tap')}</b>
            </div>
          </a>
        );
      })}
    </nav>
  );
}

function Ways({ game, wantsPhones }: { readonly game: GameId; readonly wantsPhones: boolean }) {
  const t = useTabletTexts();
  const { describe, sharedPage, Emblem } = useManifests()[game];
  const ways = [
    ['learn', `/${game}/guide`, Presentation],
    ['box', `/${game}/box`, Package],
    ['shared', `/${game}/${sharedPage}`, TabletIcon],
    ['phones', tabletRoute({ game, way: 'phones' }), Smartphone],
  ] as const;
  return (
    <section className={classes(styles.ways, `theme-${game}`)}>
      <header>
        <Emblem className={styles.emblem} />
        <h2>{describe(useLanguage()).title}</h2>
      </header>
      <CafeNote game={game} className={styles.cafe} />
      {wantsPhones ? (
        <p className={styles.scan}>{t('scanNow')}</p>
      ) : (
        <LinkList
          links={ways.map(([way, to, Icon]) => ({
            to,
            icon: <Icon />,
            title: t(`${way}.title`),
            text: t(`${way}.text`),
          }))}
        />
      )}
      <LinkButton to={tabletRoute(wantsPhones ? { game } : {})} size="small" icon={<ArrowLeft />}>
        {t(wantsPhones ? 'otherWay' : 'otherGame')}
      </LinkButton>
    </section>
  );
}

/** The code stays in view whatever is chosen, so a TV that nobody can touch needs nothing else. */
function BetweenRooms({ table }: { readonly table: string }) {
  const t = useTabletTexts();
  const [search] = useSearchParams();
  const name = useStore(cafe)?.table ?? nameOnCard(search);
  const game = listGames(useManifests()).find((id) => id === search.get('game'));
  const card = cardRoute(table, name);
  const isUsed = useStore(touchedAt) > 0;
  useTitle(name ?? t('scan'));
  useLargeType();
  useUpgrades(!isUsed);
  return (
    <main className={styles.tablet}>
      <div className={styles.poster}>
        <CafeNote className={styles.cafe} />
        <h1>{name ? <FittedName>{name}</FittedName> : t('scan')}</h1>
        <Invitation poster route={game ? `${card}${name ? '&' : '?'}game=${game}` : card} />
        <div className={styles.tools}>
          <OtherLanguage />
          <CallStaff />
          {isUsed && (
            <ConfirmButton
              icon={<DoorOpen />}
              label={t('finish.title')}
              text={t('finish.text')}
              onConfirm={resetTablet}
            />
          )}
        </div>
      </div>
      {game ? <Ways game={game} wantsPhones={search.get('way') === 'phones'} /> : <Games />}
    </main>
  );
}

function Following({ table }: { readonly table: string }) {
  const code = useParty(table, LOOK_EVERY_MS);
  useEffect(() => {
    isShowingRoom.set(code !== null);
    return () => isShowingRoom.set(false);
  }, [code]);
  return code ? <OnlineRoom key={code} code={code} display /> : <BetweenRooms table={table} />;
}

/** A cafe table's own screen. It shows the room of whichever party is there, and otherwise offers the games. */
export default function Tablet({ params: { table } }: { readonly params: { table: string } }) {
  const [search] = useSearchParams();
  const [name, key] = [search.get('name'), search.get('key')];
  const [isWhole, isTablet] = [
    LINKED_ID.test(table),
    guestTable?.id === table && (key === null || key === guestTable.key),
  ];
  useEffect(() => {
    if (isWhole && !isTablet) becomeTablet(table, name, key);
  }, [isWhole, isTablet, table, name, key]);
  if (!isWhole) return <CutLink />;
  return isTablet ? <Following table={table} /> : <Loading />;
}
