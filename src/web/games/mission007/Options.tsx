import { Minus, Plus, X } from 'lucide-react';
import { CARDS } from '../../../games/mission007/cards.ts';
import type { Mission007 } from '../../../games/mission007/types.ts';
import { HOUSE_WORDS } from '../../../games/mission007/words.ts';
import type { OptionsProps } from '../../game-api/manifest.ts';
import { SHARED_DEVICE } from '../../game-api/voice.ts';
import { IconButton } from '../../ui/Button.tsx';
import { Chip } from '../../ui/Chip.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { TextForm } from '../../ui/TextForm.tsx';
import { toast } from '../../ui/toast.ts';
import { CardFace } from './art/CardFace.tsx';
import {
  placeSettings,
  TIGHTEN_MS,
  toAloud,
  toTapped,
  type Whereabouts,
  whereaboutsOf,
  withLimit,
} from './presets.ts';
import styles from './rules/Rules.module.css';
import { useWording } from './table/wording.ts';
import { useTexts } from './texts.ts';
import { MicrophoneChoice } from './voice/Preparation.tsx';

type Props = OptionsProps<Mission007>;

const LIMIT_SECONDS = [2, 3, 5, 10, 30];
const LENGTHS = [5, 10, 15];
const DECK_STEP = 2;
/** Enough for a card each at a full table. */
const FEWEST_SPIES = 6;

function Words({ settings, onCommand }: Props) {
  const t = useTexts();
  const remove = (word: string) =>
    onCommand?.({ type: 'remove-word', word }).then((reason) => reason && toast(reason));
  return (
    onCommand && (
      <div className="stack tight">
        <div className="row">
          {HOUSE_WORDS.join(' · ')}
          {settings.words.map((word) => (
            <Chip key={word} aria-label={t('word.remove', { word })} onClick={() => remove(word)}>
              {word} <X size={16} />
            </Chip>
          ))}
        </div>
        <TextForm
          hideLabel
          clearOnSubmit
          label={t('word.add')}
          placeholder={t('word.add')}
          submitLabel={t('word.submit')}
          onSubmit={(word) => onCommand({ type: 'add-word', word })}
        />
      </div>
    )
  );
}

function DeckMix({ options: { deck }, editable, onOptions }: Props) {
  const t = useTexts();
  const wording = useWording();
  return (
    <details className={styles.mix}>
      <summary>{t('deck.label')}</summary>
      {CARDS.map((card) => {
        const name = { card: wording.card(card) };
        const add = (count: number) => () =>
          onOptions({ deck: { ...deck, [card]: Math.max(0, deck[card] + count) } });
        return (
          <div key={card}>
            <CardFace card={card} />
            <span>{name.card}</span>
            <IconButton
              label={t('deck.fewer', name)}
              disabled={!editable || deck[card] <= (card === 'spy' ? FEWEST_SPIES : 0)}
              onClick={add(-DECK_STEP)}
            >
              <Minus />
            </IconButton>
            <b>{deck[card]}</b>
            <IconButton label={t('deck.more', name)} disabled={!editable} onClick={add(DECK_STEP)}>
              <Plus />
            </IconButton>
          </div>
        );
      })}
    </details>
  );
}

/** The first answer also chooses to play aloud, which is how the game is meant. A switch then offers the other way. */
export function Question(props: Props) {
  const t = useTexts();
  const { options, onOptions, onSettings } = props;
  const where = whereaboutsOf(props);
  const isAloud = options.judge === 'aloud';
  const speakAloud = (at: Whereabouts) => {
    const change = toAloud(props, at);
    onSettings({ ...change.settings, ...placeSettings(at) });
    onOptions(change.options);
  };
  const choose = (at: Whereabouts) => {
    if (isAloud || where === null) speakAloud(at);
    else onSettings(placeSettings(at));
  };
  return (
    <>
      <Segmented
        label={t('where.label')}
        hint={t(`where.${where ?? 'unsaid'}Hint`)}
        value={where}
        options={(['together', 'apart', 'call'] as const).map((value) => ({
          value,
          label: t(`where.${value}`),
        }))}
        onChange={(at) => at && choose(at)}
      />
      {where && (
        <Switch
          label={t('where.judged')}
          hint={t(isAloud ? 'where.aloudHint' : 'where.judgedHint')}
          checked={!isAloud}
          onChange={(isJudged) => {
            if (!isJudged) return speakAloud(where);
            onSettings(placeSettings(where));
            onOptions(toTapped(props));
          }}
        />
      )}
    </>
  );
}

export function Options(props: Props) {
  const t = useTexts();
  const { options, settings, editable, onOptions, onSettings } = props;
  const disabled = !editable;
  const isTapped = options.judge !== 'aloud';
  return (
    <>
      {props.mode === 'shared' && <MicrophoneChoice voices={SHARED_DEVICE} isJudged={false} />}
      {isTapped && (
        <>
          <Segmented
            label={t('judge.label')}
            hint={t(options.judge === 'table' ? 'judge.tableHint' : 'judge.refereeHint')}
            disabled={disabled}
            value={options.judge}
            options={(['table', 'referee'] as const).map((value) => ({ value, label: t(`judge.${value}`) }))}
            onChange={(judge) => onOptions({ judge })}
          />
          <Switch
            label={t('prompts.label')}
            hint={t('prompts.hint')}
            disabled={disabled}
            checked={settings.prompts}
            onChange={(prompts) => onSettings({ prompts })}
          />
        </>
      )}
      <Segmented
        label={t('length.label')}
        disabled={disabled}
        value={options.cardsEach}
        options={[
          ...LENGTHS.map((value) => ({ value, label: value })),
          { value: null, label: t('length.all') },
        ]}
        onChange={(cardsEach) => onOptions({ cardsEach })}
      />
      <Switch
        label={t('word.label')}
        hint={t('word.hint')}
        disabled={disabled}
        checked={options.customWord}
        onChange={(customWord) => onOptions({ customWord })}
      />
      {isTapped && options.customWord && <Words {...props} />}
      <Segmented
        label={t('limit.label')}
        hint={t(isTapped ? 'limit.hint' : 'limit.aloudHint')}
        disabled={disabled}
        value={options.limitMs}
        options={LIMIT_SECONDS.map((count) => ({
          value: count * 1000,
          label: t('limit.seconds', { count }),
        }))}
        onChange={(limitMs) => onOptions(withLimit(limitMs))}
      />
      {isTapped && (
        <Switch
          label={t('tighten.label')}
          hint={t('tighten.hint')}
          disabled={disabled}
          checked={options.tightenMs > 0}
          onChange={(on) => onOptions({ tightenMs: on ? TIGHTEN_MS : 0 })}
        />
      )}
      <DeckMix {...props} />
    </>
  );
}
