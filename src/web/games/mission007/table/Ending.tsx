import { useMemo } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import { replayRecord } from '../../../../core/record.ts';
import { rules } from '../../../../games/mission007/rules.ts';
import { storyOf } from '../../../../games/mission007/story.ts';
import type { Mission007, State, View } from '../../../../games/mission007/types.ts';
import { ResultLayout } from '../../../features/room/result/ResultLayout.tsx';
import type { TableProps } from '../../../game-api/manifest.ts';
import { defineTexts } from '../../../locales/i18n.ts';
import { keepWhole } from '../../../locales/isolate.ts';
import { SeatFace } from '../../../player/Face.tsx';
import { useSeatColours } from '../../../player/looks.ts';
import { Point, Section } from '../../../ui/Article.tsx';
import { classes } from '../../../ui/classes.ts';
import { FittedName, Name, widthsOf } from '../../../ui/Name.tsx';
import { CardFace } from '../art/CardFace.tsx';
import Emblem from '../Emblem.tsx';
import styles from './Ending.module.css';
import { useTableTexts } from './texts.ts';
import { useWording } from './wording.ts';

const useTexts = defineTexts('mission007', 'story');

const seconds = (ms: number) => ({ seconds: (ms / 1000).toFixed(1) });

export function Story({ state, names }: { readonly state: State; readonly names: readonly string[] }) {
  const t = useTexts();
  const table = useTableTexts();
  const seatColour = useSeatColours();
  const { biggestPile, bestCatch, gotAway, paceMs } = useMemo(() => storyOf(state), [state]);
  const nameOf = (seat: number) => itemAt(names, seat);
  const figure = (value: number) => <b className={styles.figure}>{value}</b>;
  const slowest = Math.max(1, ...paceMs.map((pace) => pace ?? 0));
  const escapes = gotAway.flatMap((count, seat) => (count > 0 ? `${keepWhole(nameOf(seat))} ${count}` : []));
  return (
    <Section title={t('title')}>
      <Point art={figure(biggestPile?.pile.length ?? 0)} title={t('pile')}>
        {biggestPile
          ? table('taking', { count: biggestPile.pile.length, names: biggestPile.takers.map(nameOf) })
          : t('clean')}
      </Point>
      {bestCatch && (
        <Point art={figure(bestCatch.round.pile.length)} title={t('catch')}>
          {t('caught', {
            by: nameOf(bestCatch.by),
            name: nameOf(itemAt(bestCatch.round.takers, 0)),
            ...seconds(bestCatch.afterMs),
          })}
        </Point>
      )}
      {state.options.judge === 'table' && (
        <Point art={figure(gotAway.reduce((total, count) => total + count))} title={t('away')}>
          {escapes.join(' · ') || t('none')}
        </Point>
      )}
      {slowest > 1 && <strong>{t('pace')}</strong>}
      {paceMs.map(
        (pace, seat) =>
          pace !== null && (
            <p key={nameOf(seat)} className={styles.pace}>
              <span>
                <FittedName>{nameOf(seat)}</FittedName>
              </span>
              <i style={{ width: `${(pace / slowest) * 50}%`, background: seatColour(seat) }} />
              {t('seconds', seconds(pace))}
            </p>
          ),
      )}
    </Section>
  );
}

type EndingProps = NonNullable<TableProps<Mission007>['ending']> & {
  readonly view: View;
  readonly names: readonly string[];
};

export function Ending({
  view: { phase, seat, reveal },
  names,
  record,
  standInVerdict,
  podium,
  actions,
}: EndingProps) {
  const t = useTableTexts();
  const wording = useWording();
  const state = useMemo(() => replayRecord(rules, record), [record]);
  const winner = phase.kind === 'over' ? phase.winner : null;
  const hasWon = winner === seat && standInVerdict === null;
  const verdict = (
    <div className={styles.poster}>
      <Emblem className={styles.emblem} />
      <div>
        <p>{t(hasWon ? 'ending.youWon' : 'ending.over')}</p>
        <h2 data-winner style={widthsOf(hasWon ? '' : (names[winner ?? 0] ?? ''))}>
          {hasWon ? t('ending.youWin') : (standInVerdict ?? t('ending.wins', { name: names[winner ?? 0] }))}
        </h2>
      </div>
    </div>
  );
  return (
    <ResultLayout verdict={verdict} podium={podium} actions={actions}>
      <Story state={state} names={names} />
      <div
        className={classes(
          styles.stacks,
          state.options.judge !== 'aloud' && names.length > 2 && styles.crowded,
        )}
      >
        <Section title={t('ending.stacks')}>
          {reveal?.map((stack, owner) => (
            <div key={names[owner]}>
              <SeatFace seat={owner} />{' '}
              <strong>
                <Name>{names[owner]}</Name>
              </strong>{' '}
              {stack.length > 0 ? t('cards', { count: stack.length }) : t('ending.none')}
              <div className={styles.stack}>
                {[...stack.entries()].map(([place, card]) => (
                  <CardFace key={place} card={card} label={wording.card(card)} />
                ))}
              </div>
            </div>
          ))}
        </Section>
      </div>
    </ResultLayout>
  );
}
