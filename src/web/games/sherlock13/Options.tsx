import { HELP_LEVELS } from '../../../games/sherlock13/room.ts';
import type { Sherlock13 } from '../../../games/sherlock13/types.ts';
import { Segmented } from '../../ui/Segmented.tsx';
import { Switch } from '../../ui/Switch.tsx';
import type { OptionsProps } from '../manifest.ts';
import { useTexts } from './texts.ts';

const CLOCK_SECONDS = [30, 60, 120];

export function Options({
  options,
  settings,
  editable,
  mode,
  onOptions,
  onSettings,
}: OptionsProps<Sherlock13>) {
  const t = useTexts();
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
      <Segmented
        label={t('options.help')}
        hint={t(`options.${settings.help}Hint`)}
        disabled={disabled}
        value={settings.help}
        options={HELP_LEVELS.map((value) => ({ value, label: t(`options.${value}`) }))}
        onChange={(help) => onSettings({ help })}
      />
      {mode === 'room' && (
        <Segmented
          label={t('options.clock')}
          hint={t('options.clockHint')}
          disabled={disabled}
          value={settings.turnMs}
          options={[
            { value: null, label: t('options.off') },
            ...CLOCK_SECONDS.map((count) => ({ value: count * 1000, label: t('status.seconds', { count }) })),
          ]}
          onChange={(turnMs) => onSettings({ turnMs })}
        />
      )}
    </>
  );
}
