import type { KeyboardEvent } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { range } from '../../../../core/lists.ts';
import { countSymbol, SUSPECTS, SYMBOLS, type SymbolId } from '../../../../games/sherlock13/cards.ts';
import { classes } from '../../../kit/classes.ts';
import { SymbolIcon } from '../art/SymbolIcon.tsx';
import { useNames } from '../names.ts';
import { useTexts } from '../texts.ts';
import { type Answer, answerIn, answersOn, SOME } from './answers.ts';
import { type SheetProps, spotProps } from './context.ts';
import styles from './Grid.module.css';

const ARROWS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -SYMBOLS.length,
  ArrowDown: SYMBOLS.length,
};

function moveFocus(event: KeyboardEvent<HTMLTableElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll('button')];
  const step = ARROWS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + step]?.focus();
}

function Cell({
  sheet,
  seat,
  symbol,
  answer,
}: {
  sheet: SheetProps;
  seat: Seat;
  symbol: SymbolId;
  answer?: Answer;
}) {
  const t = useTexts();
  const { data, names, marks, solution } = sheet;
  const spot = { kind: 'cell', seat, symbol } as const;
  const isOwn = seat === data.seat;
  const given = isOwn ? `${countSymbol(data.hand, symbol)}` : answer?.value;
  const [settled, other] = solution?.countsOf(seat, symbol) ?? [];
  const deduced =
    !isOwn && other === undefined && settled !== undefined && (given !== `${settled}` || answer?.outdated);
  const value = deduced ? `${settled}` : given;
  const outdated = !isOwn && !deduced && answer?.outdated;
  const mark = marks?.of(spot);
  const spoken = [
    value === SOME ? t('sheet.some') : (value ?? t('sheet.unasked')),
    outdated && t('sheet.outdated'),
    mark && t('sheet.noted', { mark }),
  ];
  const isFresh = answer?.index === data.turns.length - 1;
  return (
    <td>
      <button
        type="button"
        aria-label={t('sheet.cell', {
          name: names[seat],
          symbols: useNames().symbols(symbol),
          value: spoken.filter(Boolean).join(', '),
        })}
        className={classes(styles.cell, isFresh && styles.fresh)}
        {...spotProps(sheet, spot)}
      >
        {value && (
          <span
            key={answer?.index}
            className={classes(styles.value, outdated && styles.outdated, deduced && styles.deduced)}
          >
            {outdated ? `(${value})` : value}
          </span>
        )}
        {mark && <span className={classes(styles.mark, value && styles.corner)}>{mark}</span>}
      </button>
    </td>
  );
}

/** The top of the clue sheet: players by symbols, under the totals. */
export function Grid(sheet: SheetProps) {
  const t = useTexts();
  const words = useNames();
  const { data, names, tags, turn } = sheet;
  const answers = answersOn(data);
  const isOut = (seat: Seat) =>
    data.turns.some((made) => made.type === 'accuse' && made.seat === seat && !made.correct);
  return (
    <table className={styles.grid} aria-label={t('sheet.title')} onKeyDown={moveFocus}>
      <thead>
        <tr>
          <th scope="col" className={styles.name}>
            <span className="sr-only">{t('sheet.player')}</span>
          </th>
          {SYMBOLS.map((symbol) => {
            const total = countSymbol(SUSPECTS, symbol);
            return (
              <th key={symbol} scope="col">
                <button
                  type="button"
                  className={styles.symbol}
                  aria-label={t('sheet.total', { symbols: words.symbols(symbol), total })}
                  {...spotProps(sheet, { kind: 'symbol', symbol })}
                >
                  <SymbolIcon symbol={symbol} />
                  {total}
                </button>
              </th>
            );
          })}
        </tr>
      </thead>
      <tbody>
        {range(data.options.players).map((seat) => (
          <tr
            key={seat}
            className={classes(seat === data.seat && styles.own)}
            aria-current={seat === turn || undefined}
          >
            <th scope="row" className={styles.name}>
              <span className={classes(isOut(seat) && styles.out)}>{names[seat]}</span>
              <small>
                {isOut(seat)
                  ? t('sheet.out')
                  : (tags?.[seat] ?? (seat === data.seat && names[seat] !== t('you') && t('you')))}
              </small>
            </th>
            {SYMBOLS.map((symbol) => (
              <Cell
                key={symbol}
                sheet={sheet}
                seat={seat}
                symbol={symbol}
                answer={answerIn(answers, seat, symbol)}
              />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** An expert answer is true only of its moment, so each is kept, newest first, with the card that was silent. */
export function ExpertHistory({ data, names }: SheetProps) {
  const t = useTexts();
  const answers = answersOn(data)
    .filter(({ seat }) => seat !== data.seat)
    .reverse();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section className={styles.history} aria-label={t('sheet.history')} tabIndex={0}>
      {answers.length === 0 && <p>{t('sheet.history')}</p>}
      {answers.map(({ index, seat, symbol, value, silent }) => (
        <p key={`${index} ${seat}`}>
          <small>{index + 1}.</small> <b>{names[seat]}</b> <SymbolIcon symbol={symbol} labelled />{' '}
          <b>{value}</b> <small>{t('sheet.silentCard', { number: silent })}</small>
        </p>
      ))}
    </section>
  );
}
