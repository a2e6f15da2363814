import { Trophy } from 'lucide-react';
import { Suspense, useState } from 'react';
import { minutesFor } from '../../../club/tournament.ts';
import { itemAt, range } from '../../../core/lists.ts';
import { GAME_IDS, type GameId, games } from '../../../games/index.ts';
import { cleanLine } from '../../../protocol/names.ts';
import { MOST_ROUNDS, type TournamentSetup } from '../../../protocol/tournament.ts';
import { Cover } from '../../game-api/Cover.tsx';
import { useGameUi, useManifests } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { navigate } from '../../platform/navigation.ts';
import { Unanswered, useSend } from '../../player/answers.tsx';
import { Button } from '../../ui/Button.tsx';
import { Field } from '../../ui/Field.tsx';
import { Page } from '../../ui/Page.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { playerCounts } from '../room/lobby/Choices.tsx';
import { useTournamentTexts } from '../tournament/texts.ts';
import { withDefaults } from './choices.ts';
import { type ClubRoute, useClubPage, useTitleProblem } from './club.ts';

const USUAL_TABLE = 4;

const forGame = (game: GameId) => ({
  game,
  options: { ...games[game].room.firstOptions },
  settings: {},
  tableSize: USUAL_TABLE,
});

function GameOptions({
  setup,
  onChange,
}: {
  readonly setup: TournamentSetup;
  onChange(change: Partial<TournamentSetup>): void;
}) {
  const { Options, Question } = useGameUi(setup.game);
  const props = {
    ...withDefaults(setup.game, setup.tableSize, setup),
    editable: true,
    mode: 'tournament' as const,
    isSlow: false,
  };
  const handlers = {
    onOptions: (change: object) => onChange({ options: { ...setup.options, ...change } }),
    onSettings: (change: object) => onChange({ settings: { ...setup.settings, ...change } }),
  };
  return (
    <>
      {Question && <Question {...props} {...handlers} />}
      <Options {...props} {...handlers} />
    </>
  );
}

export default function NewTournament({ params: { club } }: ClubRoute) {
  const [t, manifests, language] = [useTournamentTexts(), useManifests(), useLanguage()];
  const [send, answer, titleProblem] = [useSend(), useClubPage(club), useTitleProblem()];
  const [setup, setSetup] = useState<TournamentSetup>({
    title: '',
    rounds: 3,
    hasFinal: true,
    isBoxed: false,
    ...forGame(itemAt(GAME_IDS, 0)),
  });
  if (!answer.value) return <Unanswered answer={answer} />;
  const change = (part: Partial<TournamentSetup>) => setSetup((before) => ({ ...before, ...part }));
  const { game, tableSize } = setup;
  const usualTitle = t('create.usualTitle', { title: manifests[game].describe(language).title });
  const create = async () => {
    const made = await send<{ id: string }>('clubs/create-tournament', {
      club,
      setup: { ...setup, title: cleanLine(setup.title) || usualTitle },
    });
    if (made) navigate(`/e/${made.id}`, { replace: true });
  };
  const minutes = minutesFor(setup);
  const footer = (
    <div className="stack tight">
      <p role="status">
        {t(minutes < 60 ? 'create.minutes' : 'create.hours', {
          hours: Math.floor(minutes / 60),
          minutes: minutes % 60,
        })}
      </p>
      <Button
        wide
        size="large"
        variant="primary"
        icon={<Trophy />}
        disabled={Boolean(titleProblem(setup.title))}
        onClick={create}
      >
        {t('create.submit')}
      </Button>
    </div>
  );
  return (
    <Page
      title={t('create.title')}
      back={`/club/${club}`}
      art={<Cover game={game} />}
      footer={footer}
      className="stack"
    >
      <Field
        label={t('create.name')}
        placeholder={usualTitle}
        value={setup.title}
        problem={titleProblem(setup.title)}
        onChange={(title) => change({ title })}
      />
      <Segmented
        label={t('create.game')}
        value={game}
        options={GAME_IDS.map((value) => ({ value, label: manifests[value].describe(language).title }))}
        onChange={(chosen) => change(forGame(chosen))}
      />
      <Segmented
        label={t('create.rounds')}
        value={setup.rounds}
        options={range(MOST_ROUNDS).map((index) => ({ value: index + 1, label: index + 1 }))}
        onChange={(rounds) => change({ rounds })}
      />
      <Segmented
        label={t('create.tableSize')}
        hint={tableSize < (games[game].room.smallestUsualTable ?? 0) && t('create.differentGame')}
        value={tableSize}
        options={playerCounts(games[game].players)}
        onChange={(size) => change({ tableSize: size })}
      />
      <Switch
        label={t('create.final')}
        hint={t('create.finalHint')}
        checked={setup.hasFinal}
        onChange={(hasFinal) => change({ hasFinal })}
      />
      <Switch
        label={t('create.boxed')}
        hint={t('create.boxedHint')}
        checked={setup.isBoxed}
        onChange={(isBoxed) => change({ isBoxed })}
      />
      <Suspense>
        <GameOptions setup={setup} onChange={change} />
      </Suspense>
    </Page>
  );
}
