import { useStore } from '@nanostores/react';
import { DoorOpen, GraduationCap, History, ListOrdered, Package, Printer, Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { listGames, useManifests } from '../game-api/context.ts';
import { useLanguage } from '../locales/language.ts';
import { serverInfo } from '../player/server.ts';
import { classes } from '../ui/classes.ts';
import { LinkList } from '../ui/LinkList.tsx';
import styles from './Home.module.css';
import { useHomeTexts } from './texts.ts';

/** Everything that fewer people come for, behind one line of the first page. */
export function MoreWays() {
  const t = useHomeTexts();
  const [manifests, language, info] = [useManifests(), useLanguage(), useStore(serverInfo)];
  const open = { to: '/open', icon: <DoorOpen />, title: t('open.title'), text: t('open.text') };
  const links = [
    ...(info !== 'asking' && info?.openRooms ? [open] : []),
    { to: '/history', icon: <History />, title: t('history.title'), text: t('history.text') },
    { to: '/paper', icon: <Printer />, title: t('paper.title'), text: t('paper.text') },
  ];
  return (
    <details className={classes(styles.across, styles.ways)}>
      <summary>
        <strong>{t('moreWays')}</strong> <span className="soft">{t('moreWaysText')}</span>
      </summary>
      <div>
        {listGames(manifests).map((game) => {
          const { title, links: own } = manifests[game].describe(language);
          const link = (name: 'box' | 'lessons' | 'ladder' | 'quick', to: string, icon: ReactNode) => ({
            to,
            icon,
            title: t(`ways.${name}.title`),
            text: t(`ways.${name}.text`),
          });
          const all = [
            link('box', `/${game}/box`, <Package />),
            ...own,
            link('lessons', `/${game}/learn`, <GraduationCap />),
            link('ladder', `/ladder/${game}`, <ListOrdered />),
            ...(info !== 'asking' && info?.quickPlay ? [link('quick', `/quick/${game}`, <Zap />)] : []),
          ];
          return (
            <nav key={game} aria-label={title} className={classes(styles.more, `theme-${game}`)}>
              <h2>{title}</h2>
              <LinkList links={all} />
            </nav>
          );
        })}
        <nav aria-label={t('more')} className={styles.more}>
          <h2>{t('more')}</h2>
          <LinkList links={links} />
        </nav>
      </div>
    </details>
  );
}
