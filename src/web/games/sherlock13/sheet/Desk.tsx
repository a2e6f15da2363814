import { Compass, Lightbulb } from 'lucide-react';
import { type ReactNode, Suspense, useMemo, useRef, useState } from 'react';
import type { Suspect } from '../../../../games/sherlock13/cards.ts';
import { Explainer, type Subject } from '../../../../games/sherlock13/explain/index.ts';
import type { RoomSettings } from '../../../../games/sherlock13/room.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { attempt } from '../../../platform/faults.ts';
import { SeatLooks, useLooksFor } from '../../../player/looks.ts';
import { useChange } from '../../../ui/change.ts';
import { classes } from '../../../ui/classes.ts';
import { ErrorBoundary } from '../../../ui/ErrorBoundary.tsx';
import { lazyScreen } from '../../../ui/lazy-screen.ts';
import { useControlTexts } from '../../../ui/texts.ts';
import { toast } from '../../../ui/toast.ts';
import { useTexts } from '../texts.ts';
import { AnswerStrip } from './AnswerStrip.tsx';
import { hasLaidDown, type SheetProps } from './context.ts';
import styles from './Desk.module.css';
import { Grid } from './Grid.tsx';
import { Log } from './Log.tsx';
import { type Spot, SUSPICIOUS, spotName } from './marks.ts';
import { Panel, PanelHead } from './Panel.tsx';
import { type SpotControls, SpotPanel } from './SpotPanel.tsx';
import { Suspects } from './Suspects.tsx';
import { WhyPanel } from './WhyPanel.tsx';
import { litSpots, nextHint, settledBy, stillHolds, type Why } from './why.ts';

const Advice = lazyScreen(() => import('../analysis/Advice.tsx'));

interface DeskProps
  extends Pick<SheetProps, 'data' | 'names' | 'tags' | 'turn' | 'marks' | 'onlooker' | 'newSince'>,
    SpotControls {
  /** All that help may draw on. Some deal must fit them. */
  readonly notes: Notes | null;
  readonly help: RoomSettings['help'];
  /** Makes the hint button explain this, a step at a time, whatever `help` is. */
  readonly puzzle?: { readonly subject: Subject; onStep(step: number): void };
  /** The number of the move that the player has to make, if any. A spot opened for it closes when it is over. */
  readonly dueMove?: number;
  /** Whether the notes' player could move now, so that help can suggest how. */
  readonly mayMove?: boolean;
  /** Takes the place of the list of recent turns, and shows on a phone too. */
  readonly aside?: ReactNode;
  /** The table, in a match that is being played. */
  readonly stage?: ReactNode;
  readonly news: ReactNode;
  readonly hand: ReactNode;
}

/** The clue sheet with all that goes round it. Matches, the companion, daily cases and replays all sit at one. */
export function Desk({
  notes,
  help,
  puzzle,
  dueMove,
  mayMove,
  aside,
  stage,
  news,
  hand,
  actions,
  form,
  ...shown
}: DeskProps) {
  const t = useTexts();
  const controlText = useControlTexts();
  const { data, names, marks, onlooker } = shown;
  const { expert, players } = data.options;
  // A mark shows a card's holder by their face, so players who have only names get one too.
  const looks = useLooksFor(players, onlooker ? null : data.seat);
  const [opened, setOpened] = useState<Spot | (Why & { opening: number }) | { adviceOn: string } | null>(
    null,
  );
  const openings = useRef(0);
  const [hinted, setHinted] = useState<readonly Suspect[]>([]);
  const spot = opened && 'kind' in opened ? opened : null;
  const why = opened && 'step' in opened ? opened : null;
  const position = JSON.stringify(notes);
  const mayAdvise = help !== 'none' && mayMove;
  const isAdvising = mayAdvise && opened !== null && 'adviceOn' in opened && opened.adviceOn === position;
  // An open panel may lie over the buttons that open one.
  const helpTabIndex = spot || why || isAdvising ? -1 : undefined;
  const isHelped = help !== 'none' || puzzle !== undefined;
  const explainer = useMemo(
    () => (notes && isHelped ? attempt(() => new Explainer(notes)) : undefined),
    [notes, isHelped],
  );
  const close = () => setOpened(null);
  useChange(data.seat, close);
  useChange(dueMove, (before) => spot && before !== undefined && close());
  useChange(notes, () => why && !stillHolds(why, notes) && close());

  const explain = (subject: Subject | undefined, otherwise: string, isHint = false) => {
    const explanation = subject ? attempt(() => explainer?.explain(subject)) : null;
    if (explanation && notes) setOpened({ explanation, step: 0, notes, isHint, opening: ++openings.current });
    else toast(explanation === null ? otherwise : controlText('failed'));
    return explanation;
  };
  const hint = () => {
    const isUnmarked = (suspect: Suspect) =>
      (marks?.of({ kind: 'suspect', suspect }) ?? SUSPICIOUS) === SUSPICIOUS &&
      !data.hand.includes(suspect) &&
      !hasLaidDown(data, suspect);
    const suspect = puzzle ? undefined : explainer && attempt(() => nextHint(explainer, isUnmarked, hinted));
    const given = explain(puzzle?.subject ?? (suspect && { suspect }), t('sheet.noHint'), true);
    const settled = given ? settledBy(given) : [];
    setHinted([...hinted.filter((other) => !settled.includes(other)), ...settled]);
    puzzle?.onStep(0);
  };
  const askWhy = (about: Spot) => {
    if (!explainer || help === 'none' || about.kind === 'symbol') return undefined;
    if (about.kind === 'cell' && about.seat === data.seat) return undefined;
    return () =>
      explain(about, t(expert && about.kind === 'cell' ? 'panel.handUnsettled' : 'panel.unsettled'));
  };

  const sheet: SheetProps = {
    ...shown,
    solution: help === 'odds' ? explainer?.solution : undefined,
    selected: spot,
    lit: why ? attempt(() => litSpots(why)) : undefined,
    onSelect: (tapped) => setOpened(spot && spotName(spot) === spotName(tapped) ? null : tapped),
  };
  return (
    <SeatLooks value={looks}>
      <div
        className={classes(
          styles.desk,
          (expert || players === 2) && styles.crowded,
          Boolean(stage) && styles.staged,
          players === 2 && styles.duel,
        )}
      >
        {stage && (
          <div className={styles.stage}>
            <ErrorBoundary>{stage}</ErrorBoundary>
          </div>
        )}
        <div className={styles.top}>
          <ErrorBoundary>{news}</ErrorBoundary>
        </div>
        <div className={styles.paper}>
          <div className={styles.answers}>
            <Grid {...sheet} />
            <ErrorBoundary>{expert && <AnswerStrip {...sheet} />}</ErrorBoundary>
          </div>
          <Suspects {...sheet}>
            {explainer && (help === 'hints' || puzzle) && (
              <button type="button" tabIndex={helpTabIndex} onClick={hint}>
                <Lightbulb /> {t('sheet.hint')}
              </button>
            )}
            {explainer && mayAdvise && (
              <button type="button" tabIndex={helpTabIndex} onClick={() => setOpened({ adviceOn: position })}>
                <Compass /> {t('sheet.advice')}
              </button>
            )}
          </Suspects>
        </div>
        <div className={styles.hand}>{hand}</div>
        <div className={styles.aside}>
          {spot && (
            <Panel key={spotName(spot)} onClose={close}>
              <SpotPanel
                sheet={sheet}
                spot={spot}
                actions={actions}
                form={form}
                onWhy={askWhy(spot)}
                onClose={close}
              />
            </Panel>
          )}
          {why && (
            <Panel key={why.opening} overlays={Boolean(stage)} onClose={close}>
              <WhyPanel
                {...why}
                names={names}
                onlooker={onlooker}
                unnumbered={puzzle !== undefined}
                onStep={(step) => {
                  setOpened({ ...why, step });
                  puzzle?.onStep(step);
                }}
                onClose={close}
              />
            </Panel>
          )}
          {isAdvising && notes && (
            <Panel overlays onClose={close}>
              <PanelHead title={<span>{t('sheet.bestMoves')}</span>} onClose={close} />
              <Suspense fallback={<p>{controlText('loading')}</p>}>
                <Advice notes={notes} names={names} />
              </Suspense>
            </Panel>
          )}
          <div className={aside ? undefined : styles.recent}>
            <ErrorBoundary>
              {aside || <Log turns={data.turns} names={names} newSince={shown.newSince} />}
            </ErrorBoundary>
          </div>
        </div>
      </div>
    </SeatLooks>
  );
}
