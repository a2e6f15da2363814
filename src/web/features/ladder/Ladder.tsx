import { useStore } from '@nanostores/react';
import { Check, ListOrdered, Play, RotateCcw } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Redirect, useSearchParams } from 'wouter';
import { rungLevel } from '../../../core/ladder.ts';
import { itemAt } from '../../../core/lists.ts';
import { GAME_IDS, type GameId } from '../../../games/index.ts';
import { creditedWinner, type FinishedMatch } from '../../../protocol/match-result.ts';
import { Cover } from '../../game-api/Cover.tsx';
import { useGameUi, useManifests } from '../../game-api/context.ts';
import { defineTexts } from '../../locales/i18n.ts';
import { useLanguage } from '../../locales/language.ts';
import { Face } from '../../player/Face.tsx';
import { ownIdentity } from '../../player/identity.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { NotFound } from '../../ui/Recovery.tsx';
import { useGameTheme } from '../../ui/theme.ts';
import { SetMatch } from '../local/SetMatch.tsx';
import { isResumed, newLocalRoom, savedRoom } from '../local/saved-rooms.ts';
import { unfinishedMatches } from '../local/stored-matches.ts';
import styles from './Ladder.module.css';
import { rungsBeaten } from './progress.ts';

const useTexts = defineTexts('ladder');

interface RungProps {
  readonly game: GameId;
  readonly rung: number;
}

function useOpponents(game: GameId) {
  const opponents = useGameUi(game).ladder.opponents(useLanguage());
  return opponents.map((opponent, index) => ({
    ...opponent,
    rung: index + 1,
    kind: 'bot' as const,
    colour: (index + 1) % 8,
  }));
}

const useBeaten = (game: GameId): number => useStore(rungsBeaten)[game] ?? 0;

const isWon = (match: FinishedMatch): boolean => creditedWinner(match) === 0;

function AfterRung({
  game,
  rung,
  hasWon,
  onAgain,
}: RungProps & { readonly hasWon: boolean; onAgain(): void }) {
  const t = useTexts();
  const next = useOpponents(game)[rung];
  return (
    <>
      {hasWon && !next && <h2>{t('top')}</h2>}
      {hasWon && next ? (
        <LinkButton to={`/ladder/${game}/${next.rung}`} size="large" variant="primary">
          <Face of={next} /> {t('next', { name: next.name })}
        </LinkButton>
      ) : (
        <Button size="large" variant="primary" icon={<RotateCcw />} onClick={onAgain}>
          {t('again')}
        </Button>
      )}
      <LinkButton to={`/ladder/${game}`} size="small" icon={<ListOrdered />}>
        {t('title')}
      </LinkButton>
    </>
  );
}

function Duel({ game, rung, isAgain, onAgain }: RungProps & { readonly isAgain: boolean; onAgain(): void }) {
  const { table: defaults } = useGameUi(game).ladder;
  const { name, face, colour } = itemAt(useOpponents(game), rung - 1);
  const store = savedRoom(`/ladder/${game}/${rung}`, 'ladder');
  const [search] = useSearchParams();
  const [isDealt, setDealt] = useState(() => !isAgain && isResumed(store, search));
  // Back has led to a result that is no longer stored, and must not deal a match.
  const isGone = !isDealt && !isAgain && search.has('ended');
  useEffect(() => {
    if (isDealt || isGone) return;
    const [level, people, opponents] = [rungLevel(rung), [ownIdentity()], [{ name, face, colour }]];
    store.set(newLocalRoom({ game, kind: 'ladder', ...defaults, people, level, opponents, ready: true }));
    setDealt(true);
  }, [isDealt, isGone, store, game, rung, defaults, name, face, colour]);
  if (isGone) return <Redirect to={`/ladder/${game}`} replace />;
  const noteEnd = (match: FinishedMatch) => {
    if (isWon(match)) rungsBeaten.update((all) => ({ ...all, [game]: Math.max(rung, all[game] ?? 0) }));
  };
  return (
    isDealt && (
      <SetMatch
        store={store}
        onEnd={noteEnd}
        onward={(match) => <AfterRung game={game} rung={rung} hasWon={isWon(match)} onAgain={onAgain} />}
      />
    )
  );
}

function Rungs({ game }: Pick<RungProps, 'game'>) {
  const t = useTexts();
  const { title } = useManifests()[game].describe(useLanguage());
  const opponents = useOpponents(game);
  const beaten = useBeaten(game);
  const next = opponents[beaten];
  const begun = useStore(unfinishedMatches);
  const isBegun = (rung: number) => begun.some(({ route }) => route === `/ladder/${game}/${rung}`);
  const footer = next && (
    <LinkButton to={`/ladder/${game}/${next.rung}`} wide size="large" variant="primary" icon={<Play />}>
      {t(isBegun(next.rung) ? 'resume' : 'play', { name: next.name })}
    </LinkButton>
  );
  return (
    <Page art={<Cover game={game} />} title={`${title} · ${t('title')}`} footer={footer} className="stack">
      <p>{next ? t('intro', { beaten, all: opponents.length }) : t('top')}</p>
      <ol className={styles.rungs}>
        {opponents.map((opponent) => {
          const { rung, name, habit } = opponent;
          return (
            <li key={rung}>
              <a href={`#/ladder/${game}/${rung}`} aria-current={opponent === next ? 'step' : undefined}>
                <b>{rung}</b>
                <Face of={opponent} />
                <span>
                  <strong>{name}</strong>
                  <small>{isBegun(rung) ? t('begun') : habit}</small>
                </span>
                {rung <= beaten && <Check role="img" aria-label={t('beaten')} />}
              </a>
            </li>
          );
        })}
      </ol>
    </Page>
  );
}

function GameLadder({ game, rung }: RungProps) {
  const [tries, setTries] = useState(0);
  const highest = useOpponents(game).length;
  useGameTheme(game);
  if (rung === 0) return <Rungs game={game} />;
  if (!Number.isInteger(rung) || rung < 1 || rung > highest)
    return <Redirect to={`/ladder/${game}`} replace />;
  return <Duel key={tries} game={game} rung={rung} isAgain={tries > 0} onAgain={() => setTries(tries + 1)} />;
}

/** A game's named opponents, weakest first. Any can be challenged, and a win counts for all below. */
export default function Ladder({ params }: { readonly params: { game: string; rung?: string } }) {
  const game = GAME_IDS.find((id) => id === params.game);
  return game ? <GameLadder game={game} rung={Number(params.rung ?? 0)} /> : <NotFound />;
}
