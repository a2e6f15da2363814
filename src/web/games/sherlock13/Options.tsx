import { HELP_LEVELS } from '../../../games/sherlock13/room.ts';
import type { Sherlock13 } from '../../../games/sherlock13/types.ts';
import type { OptionsProps } from '../../game-api/manifest.ts';
import { useDuration } from '../../ui/duration.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { useTexts } from './texts.ts';

const HOUR_MS = 3_600_000;
const CLOCKS_MS = [30_000, 60_000, 120_000, 3 * HOUR_MS, 24 * HOUR_MS, 72 * HOUR_MS];

/** Whether the party plays now, or a move at a time over days. */
export function Question({ mode, isSlow, onSettings }: OptionsProps<Sherlock13>) {
  const t = useTexts();
  if (mode !== 'room') return null;
  return (
    <Segmented
      hideLabel
      label={t('options.pace')}
      hint={isSlow && t('options.slowHint')}
      value={isSlow}
      options={[false, true].map((value) => ({ value, label: t(value ? 'options.slow' : 'options.now') }))}
      onChange={(slow) => onSettings({ turnMs: slow ? 24 * HOUR_MS : null })}
    />
  );
}

export function Options({
  options,
  settings,
  editable,
  mode,
  onOptions,
  onSettings,
}: OptionsProps<Sherlock13>) {
  const t = useTexts();
  const duration = useDuration();
  const disabled = !editable;
  return (
    <>
      <Switch
        label={t('options.expert')}
        hint={t('options.expertHint')}
        disabled={disabled}
        checked={options.expert}
        onChange={(expert) => onOptions({ expert })}
      />
      {mode !== 'tournament' && (
        <Segmented
          label={t('options.help')}
          hint={t(`options.${settings.help}Hint`)}
          disabled={disabled}
          value={settings.help}
          options={HELP_LEVELS.map((value) => ({ value, label: t(`options.${value}`) }))}
          onChange={(help) => onSettings({ help })}
        />
      )}
      {(mode === 'room' || mode === 'cafe') && (
        <Segmented
          label={t('options.clock')}
          hint={t('options.clockHint')}
          disabled={disabled}
          value={settings.turnMs}
          options={[
            { value: null, label: t('options.off') },
            ...CLOCKS_MS.filter((ms) => mode === 'room' || ms < HOUR_MS).map((value) => ({
              value,
              label: duration(value),
            })),
          ]}
          onChange={(turnMs) => onSettings({ turnMs })}
        />
      )}
    </>
  );
}
