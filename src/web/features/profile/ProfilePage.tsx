import { useStore } from '@nanostores/react';
import { History, Pencil } from 'lucide-react';
import { Suspense, useEffect, useState } from 'react';
import { type GameId, games } from '../../../games/index.ts';
import { Cover } from '../../game-api/Cover.tsx';
import { listGames, useManifests } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { Face } from '../../player/Face.tsx';
import { aliasFor, ownIdentity, playerFace, playerName } from '../../player/identity.ts';
import { ratings } from '../../player/kept.ts';
import type { Heading } from '../../player/results/database.ts';
import { listMatches, tallyOf } from '../../player/results/matches.ts';
import { useMatchRows } from '../../player/results/use-rows.ts';
import { WhoAmI } from '../../player/WhoAmI.tsx';
import { Section } from '../../ui/Article.tsx';
import { IconButton, LinkButton } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FittedName } from '../../ui/Name.tsx';
import { Page } from '../../ui/Page.tsx';
import { rungsBeaten } from '../ladder/progress.ts';
import { Keeping } from './Keeping.tsx';
import styles from './Profile.module.css';
import { syncProfile } from './sync.ts';
import { useProfileTexts } from './texts.ts';

const UNREAD = { matches: '…', wins: '…', streak: '…', bestStreak: '…' };

function GameRecord({ game, all }: { readonly game: GameId; readonly all: readonly Heading[] | undefined }) {
  const t = useProfileTexts();
  const { describe, DailyStatus, Progress } = useManifests()[game];
  const tally = all ? tallyOf(all.filter((match) => match.game === game)) : UNREAD;
  const rating = useStore(ratings).find((one) => one.game === game);
  const figures = {
    ...tally,
    ladder: `${useStore(rungsBeaten)[game] ?? 0}/${games[game].bots.rungs}`,
    [rating?.isProvisional ? 'provisional' : 'rating']: rating?.points ?? '–',
  };
  return (
    <section className={classes(styles.game, `theme-${game}`)}>
      <header>
        <h2>{describe(useLanguage()).title}</h2>
        <DailyStatus />
      </header>
      <dl>
        {Object.entries(figures).map(([name, figure]) => (
          <div key={name}>
            <dt>{t(`figures.${name as 'matches'}`)}</dt>
            <dd data-figure={name}>{figure}</dd>
          </div>
        ))}
      </dl>
      <Suspense>{Progress && <Progress />}</Suspense>
    </section>
  );
}

export default function ProfilePage() {
  const t = useProfileTexts();
  const manifests = useManifests();
  const face = useStore(playerFace) ?? 0;
  const name = useStore(playerName) || aliasFor(face);
  const [isEditing, setEditing] = useState(false);
  // A newcomer gets the portrait now that a file or a link would otherwise give them later.
  useEffect(() => void ownIdentity(), []);
  const all = useMatchRows(listMatches);
  useEffect(() => void (isEditing || syncProfile(manifests).catch(() => {})), [manifests, isEditing]);
  return (
    <Page art={<Cover />} wide title={t('title')} className="columns">
      <div className="stack">
        <div className={styles.who}>
          <Face of={{ face, colour: null }} />
          <h2>
            <FittedName>{name}</FittedName>
          </h2>
          <IconButton label={t('edit')} onClick={() => setEditing(true)}>
            <Pencil />
          </IconButton>
        </div>
        {listGames(manifests).map((game) => (
          <GameRecord key={game} game={game} all={all} />
        ))}
        <p className="soft">{t('aboutRatings')}</p>
        <LinkButton to="/history" icon={<History />}>
          {t('history')}
        </LinkButton>
      </div>
      <Section title={t('keeping')}>
        <Keeping />
      </Section>
      <Dialog open={isEditing} title={t('edit')} placement="centre" onClose={() => setEditing(false)}>
        <WhoAmI
          autoFocus
          submitLabel={t('save')}
          onSubmit={() => undefined}
          onDone={() => setEditing(false)}
        />
      </Dialog>
    </Page>
  );
}
