import { itemAt } from '../../../core/lists.ts';
import type { TournamentView } from '../../../protocol/tournament.ts';
import { PeopleTable } from '../../player/PeopleTable.tsx';
import { Steps } from '../room/result/Podium.tsx';
import type { Standings as Finish } from '../room/result/standings.ts';
import styles from './Tournament.module.css';
import { useTournamentTexts } from './texts.ts';

const ON_PODIUM = 3;

/** The rows from `from` on, and at most `most` of them. */
export function Standings({
  view,
  from = 0,
  most = Infinity,
}: {
  readonly view: TournamentView;
  readonly from?: number;
  readonly most?: number;
}) {
  const t = useTournamentTexts();
  const hasFinal = view.standings.some(({ finalPlace }) => finalPlace !== null);
  const rows = view.standings.map(({ entrant, points, wins, opponents, finalPlace }, index) => ({
    ...itemAt(view.entrants, entrant),
    place: index + 1,
    cells: [...(hasFinal ? [finalPlace] : []), points, wins, opponents],
  }));
  const headings = [
    t('standings.player'),
    ...(hasFinal ? [t('final')] : []),
    t('standings.points'),
    t('standings.wins'),
    t('standings.opponents'),
  ];
  return (
    <PeopleTable
      label={t('standings.title')}
      own={view.own}
      headings={headings}
      rows={rows.slice(from, from + most)}
    />
  );
}

/** The first three, as a match's podium and picture take them. */
export function useFinish({ standings, entrants }: TournamentView): Finish {
  const t = useTournamentTexts();
  const top = standings.slice(0, ON_PODIUM).map(({ entrant, points }, seat) => {
    const { name, face } = itemAt(entrants, entrant);
    return {
      seat,
      points,
      hasWon: seat === 0,
      player: { kind: 'person', name, face, colour: seat, place: seat + 1, leftOrder: null } as const,
    };
  });
  return {
    places: top,
    highlights: top.map(({ player, points }) => ({
      player,
      text: t('podium.place', { place: player.place, points, players: standings.length }),
    })),
    headline: t('podium.wins', { name: top[0]?.player.name ?? '' }),
  };
}

export function Podium({ view }: { readonly view: TournamentView }) {
  const { places, headline } = useFinish(view);
  return (
    <div className={styles.podium}>
      <h2 data-winner>{headline}</h2>
      <Steps places={places} />
    </div>
  );
}
