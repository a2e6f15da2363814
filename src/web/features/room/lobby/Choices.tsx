import { useStore } from '@nanostores/react';
import { ChevronDown, SlidersHorizontal } from 'lucide-react';
import type { GameTypes } from '../../../../core/game.ts';
import { range } from '../../../../core/lists.ts';
import { type GameCommand, games } from '../../../../games/index.ts';
import type { OptionsProps } from '../../../game-api/manifest.ts';
import { useLanguage } from '../../../locales/language.ts';
import { serverInfo } from '../../../player/server.ts';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Switch } from '../../../ui/Switch.tsx';
import type { RoomContext } from '../handle.ts';
import { useRoomTexts } from '../texts.ts';
import { useVoices } from '../voices.ts';
import styles from './Lobby.module.css';

const TARGETS = [2, 3, 5];

export const playerCounts = ({ min, max }: { min: number; max: number }) =>
  range(max - min + 1).map((step) => ({ value: min + step, label: min + step }));

const isPartOf = (whole: object, part: object): boolean =>
  Object.entries(part).every(([key, value]) => Reflect.get(whole, key) === value);

/** The choices in one line. */
export function useSummary({ ui, table }: RoomContext): string {
  const t = useRoomTexts();
  const { firstTo } = table.settings;
  return [
    ...ui.summary(table, useLanguage()),
    ...(firstTo ? [t('lobby.firstToCount', { count: firstTo })] : []),
    ...(table.policy.isListed ? [t('lobby.listed')] : []),
  ].join(' · ');
}

/** What the game asks outright, a few presets, and every other choice behind one line. */
export function Choices({ room }: { readonly room: RoomContext }) {
  const t = useRoomTexts();
  const { table, isHost, handle, ui, ask } = room;
  const { options, settings } = table;
  const info = useStore(serverInfo);
  const mayList = room.may('list') && info !== 'asking' && info?.openRooms;
  const presets = ui.presets(table, useLanguage());
  const voices = useVoices(room);
  const onCommand = async (command: object) => {
    const { refusal } = await handle.send(command as GameCommand);
    return refusal && room.refusalText(refusal);
  };
  const props: OptionsProps<GameTypes> = {
    options,
    settings,
    editable: isHost,
    mode: table.policy.isLocal ? 'solo' : table.policy.isInPerson ? 'cafe' : 'room',
    isSlow: table.policy.absence === 'expected',
    onOptions: (change) => ask({ type: 'configure', options: change }),
    onSettings: (change) => ask({ type: 'configure', settings: change }),
    onCommand: room.may('game-command') ? onCommand : undefined,
  };
  return (
    <>
      {isHost && !table.policy.isLocal && ui.Question && <ui.Question {...props} />}
      {voices && ui.Preparation && <ui.Preparation options={options} settings={settings} voices={voices} />}
      {isHost && (
        <Segmented
          hideLabel
          label={t('lobby.presets')}
          value={presets.findIndex(
            (preset) => isPartOf(options, preset.options) && isPartOf(settings, preset.settings),
          )}
          options={presets.map(({ label }, value) => ({ value, label }))}
          onChange={(chosen) =>
            ask({ type: 'configure', options: presets[chosen]?.options, settings: presets[chosen]?.settings })
          }
        />
      )}
      <details className={styles.fold}>
        <summary>
          <SlidersHorizontal />
          <span>
            <b>{t('lobby.options')}</b> {useSummary(room)}
          </span>
          <ChevronDown />
        </summary>
        <div className="stack">
          {!isHost && <p className="soft">{t('lobby.hostChooses')}</p>}
          <Segmented
            label={t('lobby.count')}
            disabled={!isHost}
            value={options.players}
            options={playerCounts(games[table.game].players)}
            onChange={(players) => props.onOptions({ players })}
          />
          <ui.Options {...props} />
          {mayList && (
            <Switch
              label={t('lobby.list')}
              hint={t('lobby.listHint')}
              checked={table.policy.isListed}
              onChange={(open) => ask({ type: 'list', open })}
            />
          )}
          <Segmented
            label={t('lobby.firstTo')}
            hint={t('lobby.firstToHint')}
            disabled={!isHost}
            value={settings.firstTo}
            options={[
              { value: null, label: t('lobby.noTarget') },
              ...TARGETS.map((value) => ({ value, label: t('lobby.wins', { count: value }) })),
            ]}
            onChange={(firstTo) => props.onSettings({ firstTo })}
          />
          <Segmented
            label={t('lobby.first')}
            hint={t('lobby.firstHint')}
            disabled={!isHost}
            value={settings.first}
            options={[
              { value: null, label: t('lobby.random') },
              ...room.players.map(({ name }, value) => ({ value, label: name })),
            ]}
            onChange={(first) => props.onSettings({ first })}
          />
        </div>
      </details>
    </>
  );
}
