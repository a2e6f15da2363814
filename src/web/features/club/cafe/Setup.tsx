import { Plus, Printer, X } from 'lucide-react';
import { Suspense, useState } from 'react';
import { range } from '../../../../core/lists.ts';
import { GAME_IDS, type GameId, games } from '../../../../games/index.ts';
import { type Cafe, type CafeSetup, type Choices, CLUB_LIMITS } from '../../../../protocol/club.ts';
import { cleanLine, looksAlike } from '../../../../protocol/names.ts';
import { useGameUi, useManifests } from '../../../game-api/context.ts';
import type { Preset } from '../../../game-api/manifest.ts';
import { LANGUAGE_NAMES, LANGUAGES, useLanguage } from '../../../locales/language.ts';
import { navigate } from '../../../platform/navigation.ts';
import { Unanswered, useAnswer, useSend } from '../../../player/answers.tsx';
import { Section } from '../../../ui/Article.tsx';
import { Button, IconButton } from '../../../ui/Button.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { withDefaults } from '../choices.ts';
import { type ClubRoute, useTitleProblem } from '../club.ts';
import { useCafeTexts } from './texts.ts';

const FIRST_TABLES = 4;

/** A table that has yet to be saved has no id. */
interface Row {
  readonly key: number;
  readonly id?: string;
  readonly name: string;
}

function HouseOptions({
  game,
  chosen,
  onChange,
}: {
  readonly game: GameId;
  readonly chosen: Choices | undefined;
  onChange(choices: Choices | undefined): void;
}) {
  const t = useCafeTexts();
  const presets = useGameUi(game).presets(withDefaults(game, games[game].players.min), useLanguage());
  const isChosen = (preset: Preset) =>
    (['options', 'settings'] as const).every((part) =>
      Object.entries(preset[part]).every(([name, value]) => chosen?.[part][name] === value),
    );
  return (
    <Segmented
      label={t('setup.house')}
      value={chosen ? presets.findIndex(isChosen) : -1}
      options={[
        { value: -1, label: t('setup.usual') },
        ...presets.map(({ label }, value) => ({ value, label })),
      ]}
      onChange={(index) => {
        const preset = presets[index];
        onChange(preset && { options: { ...preset.options }, settings: { ...preset.settings } });
      }}
    />
  );
}

function Form({
  club,
  saved,
  onOutdated,
}: {
  readonly club: string;
  readonly saved: CafeSetup;
  onOutdated(): void;
}) {
  const [t, manifests, language] = [useCafeTexts(), useManifests(), useLanguage()];
  const [send, titleProblem] = [useSend(), useTitleProblem()];
  const numbered = (key: number): Row => ({ key, name: t('setup.table', { number: key + 1 }) });
  const [name, setName] = useState(saved.name);
  const [cafe, setCafe] = useState<Cafe>(saved.cafe ?? { language, shelves: {}, house: {} });
  const [rows, setRows] = useState<readonly Row[]>(() =>
    saved.tables.length > 0
      ? saved.tables.map((table, key) => ({ key, id: table.id, name: table.name }))
      : range(FIRST_TABLES).map(numbered),
  );
  const nameProblem = (typed: string) => (cleanLine(typed) === '' ? t('setup.unnamed') : titleProblem(typed));
  const rowProblem = (row: Row, index: number) =>
    nameProblem(row.name) ||
    (rows.slice(0, index).some((other) => looksAlike(other.name, row.name)) && t('setup.repeated'));
  const hasProblem =
    Boolean(nameProblem(name)) || rows.some(rowProblem) || Object.values(cafe.shelves).some(titleProblem);
  const save = async () => {
    const tables = rows.map((row) => ({ id: row.id, name: row.name }));
    const isSaved = await send('clubs/save-cafe', {
      club,
      name,
      cafe,
      tables,
      known: saved.tables.map(({ id }) => id),
    });
    if (isSaved) navigate(`/club/${club}${rows.length > 0 ? '/cards' : ''}`, { replace: true });
    else onOutdated();
  };
  const footer = (
    <Button wide size="large" variant="primary" icon={<Printer />} disabled={hasProblem} onClick={save}>
      {t('setup.save')}
    </Button>
  );
  return (
    <Page wide title={t('setup.title')} back={`/club/${club}`} footer={footer} className="columns">
      <div className="stack">
        <Field label={t('setup.name')} value={name} problem={nameProblem(name)} onChange={setName} />
        <Section title={t('setup.tables', { tables: rows.length })}>
          {rows.map((row, index) => (
            <Field
              key={row.key}
              hideLabel
              label={t('setup.tableName', { number: index + 1 })}
              value={row.name}
              problem={rowProblem(row, index)}
              onChange={(typed) => setRows(rows.with(index, { ...row, name: typed }))}
            >
              <IconButton
                label={t('setup.remove', { name: row.name })}
                onClick={() => setRows(rows.toSpliced(index, 1))}
              >
                <X />
              </IconButton>
            </Field>
          ))}
          <Button
            size="small"
            icon={<Plus />}
            disabled={rows.length >= CLUB_LIMITS.tables}
            onClick={() => setRows([...rows, numbered(Math.max(-1, ...rows.map(({ key }) => key)) + 1)])}
          >
            {t('setup.add')}
          </Button>
          <p className="soft">{t('setup.oldCards')}</p>
        </Section>
      </div>
      <div className="stack">
        <Segmented
          label={t('setup.language')}
          value={cafe.language}
          options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
          onChange={(chosen) => setCafe({ ...cafe, language: chosen })}
        />
        {GAME_IDS.map((game) => (
          <Section key={game} title={manifests[game].describe(language).title}>
            <Field
              label={t('setup.shelf')}
              placeholder={t('setup.shelfExample')}
              value={cafe.shelves[game] ?? ''}
              problem={titleProblem(cafe.shelves[game] ?? '')}
              onChange={(shelf) => setCafe({ ...cafe, shelves: { ...cafe.shelves, [game]: shelf } })}
            />
            <Suspense>
              <HouseOptions
                game={game}
                chosen={cafe.house[game]}
                onChange={(choices) => setCafe({ ...cafe, house: { ...cafe.house, [game]: choices } })}
              />
            </Suspense>
          </Section>
        ))}
      </div>
    </Page>
  );
}

/** All that a cafe has to say about itself, on one screen. It starts afresh if other staff change the tables first. */
export default function Setup({ params: { club } }: ClubRoute) {
  const answer = useAnswer<CafeSetup>('clubs/cafe', { club });
  const saved = answer.value;
  return saved ? (
    <Form
      key={saved.tables.map(({ id }) => id).join()}
      club={club}
      saved={saved}
      onOutdated={answer.refresh}
    />
  ) : (
    <Unanswered answer={answer} />
  );
}
