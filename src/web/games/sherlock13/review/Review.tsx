import { RotateCcw, Scale } from 'lucide-react';
import { flushSync } from 'preact/compat';
import { useMemo, useRef, useState } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import { replayStates } from '../../../../core/record.ts';
import { wholePercent } from '../../../../core/statistics.ts';
import { MOST_REVIEWED } from '../../../../games/sherlock13/engine/grades.ts';
import { rules } from '../../../../games/sherlock13/rules.ts';
import type { Action, Sherlock13 } from '../../../../games/sherlock13/types.ts';
import { notesOf } from '../../../../games/sherlock13/view.ts';
import type { ReplayProps } from '../../../game-api/manifest.ts';
import { navigate, useHashPath } from '../../../platform/navigation.ts';
import { useLooksFor } from '../../../player/looks.ts';
import { Section } from '../../../ui/Article.tsx';
import { Button } from '../../../ui/Button.tsx';
import { useChange } from '../../../ui/change.ts';
import { ErrorBoundary } from '../../../ui/ErrorBoundary.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { useControlTexts } from '../../../ui/texts.ts';
import { BestMoves } from '../analysis/BestMoves.tsx';
import { moveAt } from '../analysis/moves.ts';
import { useNames } from '../names.ts';
import { Desk } from '../sheet/Desk.tsx';
import { LastAnswer } from '../sheet/Log.tsx';
import { Deal } from '../table/Deal.tsx';
import { Hand, SideCards } from '../table/Hand.tsx';
import { useTexts } from '../texts.ts';
import { Chart } from './Chart.tsx';
import { Knowers } from './Knowers.tsx';
import { Better, MoveNote } from './MoveNote.tsx';
import { useReviewPlace } from './place.ts';
import styles from './Review.module.css';
import { retryRoute, setUpRetry } from './retry.ts';
import { useReviewTexts } from './texts.ts';
import { useReview } from './use-review.ts';

function Walkthrough(props: ReplayProps<Sherlock13>) {
  const [t, table, controlText, words] = [useReviewTexts(), useTexts(), useControlTexts(), useNames()];
  const [{ names, seat: own }, [record], [path]] = [props, useState(props.record), useHashPath()];
  const looks = useLooksFor(names.length);
  const states = useMemo(() => replayStates(rules, record), [record]);
  const positions = useMemo(
    () => record.moves.map((move, index) => notesOf(rules.view(itemAt(states, index), move.seat))),
    [record, states],
  );
  const place = useReviewPlace(own ?? 0, { seat: names.length - 1, turn: record.moves.length });
  const { seat, turn: step } = place;
  const { overview, analysisAt, faults, accuracy, isBusy } = useReview(
    { ...props, record },
    positions,
    place,
  );
  const view = useMemo(() => rules.view(itemAt(states, step), seat), [states, step, seat]);
  const notes = useMemo(() => notesOf(view), [view]);
  const { turns } = rules.view(itemAt(states, -1), seat);
  const [onlooker, next] = [seat !== own, turns[step]];
  const [picked, setPicked] = useState<Action | null>(null);
  useChange(step, () => setPicked(null));
  const board = useRef<HTMLDivElement>(null);
  const onBoard = (change: () => void) => {
    // It is drawn first, so that the browser scrolls to where it then is.
    flushSync(change);
    board.current?.scrollIntoView({ block: 'nearest' });
  };
  const showTurn = (turn: number) => onBoard(() => place.goTo({ turn }));
  const isOver = view.winner !== null || view.out.includes(seat);
  const retry = () => {
    const route = retryRoute(path, seat, step);
    place.save();
    setUpRetry(
      route,
      record,
      seat,
      step,
      names.map((name, other) => ({ ...itemAt(looks, other), name })),
    );
    navigate(route);
  };
  return (
    <>
      <div className={styles.review} aria-busy={isBusy} data-widest>
        <div className={styles.summary}>
          <Segmented
            label={t('seat')}
            value={seat}
            options={names.map((label, value) => ({ value, label }))}
            onChange={(chosen) => place.goTo({ seat: chosen })}
          />
          <Section title={t('chart')}>
            {overview ? (
              <ErrorBoundary>
                <Chart
                  chances={overview.chances}
                  names={names}
                  seat={seat}
                  faults={faults}
                  step={step}
                  onStep={(turn) => (faults.includes(turn) ? showTurn(turn) : place.goTo({ turn }))}
                />
              </ErrorBoundary>
            ) : (
              <p className={styles.awaited}>{overview === null ? controlText('failed') : t('thinking')}</p>
            )}
          </Section>
          <Section title={t('moves', { name: names[seat] })}>
            <p data-figure="accuracy">
              <b>{t('accuracy', { accuracy: accuracy === null ? '…' : wholePercent(accuracy) })}</b>
            </p>
            <ErrorBoundary>
              <ul className={styles.notes}>
                {[...turns.entries()].map(
                  ([index, turn]) =>
                    overview &&
                    turn.seat === seat && (
                      <MoveNote
                        key={index}
                        overview={overview}
                        turn={turn}
                        index={index}
                        moves={analysisAt(index)}
                        names={names}
                        isCurrent={index === step}
                        onShow={() => showTurn(index)}
                      />
                    ),
                )}
              </ul>
            </ErrorBoundary>
            <p className="soft">{t('method')}</p>
          </Section>
        </div>
        <div>
          <div className={styles.controls}>
            <Stepper
              label={t('step')}
              step={step}
              last={record.moves.length}
              onStep={(turn) => place.goTo({ turn })}
            />
          </div>
          <div className={styles.retry}>
            <span>{step === 0 ? t('atDeal') : t('afterTurn', { step })}</span>
            <Button size="small" icon={<RotateCcw />} disabled={isOver} onClick={retry}>
              {t('retry')}
            </Button>
            <small className="soft">{t(isOver ? 'retryOver' : 'retryNote')}</small>
          </div>
          <div className={styles.desk}>
            <Desk
              data={view}
              names={names}
              onlooker={onlooker}
              turn={view.winner === null ? view.turn : null}
              notes={notes}
              help="odds"
              news={<LastAnswer turns={view.turns} names={names} otherwise={t('dealt')} />}
              hand={
                <>
                  {record.setup.sides && <SideCards {...view} />}
                  <Hand
                    cards={view.hand}
                    expert={view.options.expert}
                    owner={onlooker ? names[seat] : undefined}
                  />
                </>
              }
              actions={(spot, close) => {
                const move = next?.seat === seat && !view.swapping ? moveAt(spot, notes) : null;
                const pick = () => {
                  close();
                  setPicked(move);
                };
                return (
                  move && (
                    <Button size="small" icon={<Scale />} onClick={() => onBoard(pick)}>
                      {t('analyse')}
                    </Button>
                  )
                );
              }}
              aside={
                next && (
                  <div ref={board} className={styles.board}>
                    <h2>{t('choices', { name: names[next.seat], turn: step + 1 })}</h2>
                    <Better turn={next} moves={analysisAt(step)} names={names} />
                    <BestMoves
                      key={step}
                      moves={analysisAt(step)}
                      seat={next.seat}
                      names={names}
                      played={next}
                      picked={picked}
                    />
                  </div>
                )
              }
            />
          </div>
        </div>
      </div>
      <Section title={t('cards')}>
        <p>{table('ending.culprit', { name: words.suspect(record.setup.culprit) })}</p>
        <ErrorBoundary>
          {overview && <Knowers record={record} names={names} seat={own} review={overview} />}
          <Deal setup={record.setup} data={{ ...view, turns }} names={names} />
        </ErrorBoundary>
      </Section>
    </>
  );
}

export default function Review(props: ReplayProps<Sherlock13>) {
  const t = useReviewTexts();
  if (props.record.moves.length > MOST_REVIEWED) return <p>{t('tooLong', { most: MOST_REVIEWED })}</p>;
  return (
    <ErrorBoundary>
      <Walkthrough {...props} />
    </ErrorBoundary>
  );
}
