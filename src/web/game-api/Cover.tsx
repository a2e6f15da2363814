import type { GameId } from '../../games/index.ts';
import { useLanguage } from '../locales/language.ts';
import { classes } from '../ui/classes.ts';
import styles from './Cover.module.css';
import { listGames, useManifests } from './context.ts';

/** A game's picture, title and line, filling the box that it is given. With no game, it has them all. */
export function Cover({ game }: { readonly game?: GameId }) {
  const [manifests, language] = [useManifests(), useLanguage()];
  return (game ? [game] : listGames(manifests)).map((id) => {
    const { Emblem, describe } = manifests[id];
    const { title, tagline } = describe(language);
    return (
      <div key={id} className={classes(styles.cover, `theme-${id}`)}>
        <Emblem className={styles.emblem} />
        <p>
          <strong>{title}</strong> {tagline}
        </p>
      </div>
    );
  });
}
