import { Lightbulb } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { SUSPECTS } from '../../../../games/sherlock13/cards.ts';
import { Explainer, type Explanation, type Subject } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import type { Settings } from '../../../../room/protocol.ts';
import { useChange } from '../../../kit/change.ts';
import { classes } from '../../../kit/classes.ts';
import { toast } from '../../../kit/toast.ts';
import { useTexts } from '../texts.ts';
import { answersOn } from './answers.ts';
import type { SheetProps } from './context.ts';
import styles from './Desk.module.css';
import { ExpertHistory, Grid } from './Grid.tsx';
import { Log } from './Log.tsx';
import { type Spot, SUSPICIOUS, spotName } from './marks.ts';
import { SpotPanel, WhyPanel } from './Panel.tsx';
import { spotsOf } from './reasons.ts';
import { Suspects } from './Suspects.tsx';

interface DeskProps extends Pick<SheetProps, 'data' | 'names' | 'tags' | 'turn' | 'marks'> {
  /** All that help may draw on. Some deal must fit them. */
  readonly notes: Notes | null;
  readonly help: Settings['help'];
  /** Makes the hint button explain this, a step at a time, whatever `help` is. */
  readonly puzzle?: { readonly subject: Subject; onStep(step: number): void };
  readonly news: ReactNode;
  readonly hand: ReactNode;
  /** Buttons for a tapped spot. */
  actions?(spot: Spot, close: () => void): ReactNode;
  /** Takes the place of the pencil marks. */
  form?(spot: Spot, close: () => void): ReactNode;
}

type Opened =
  | { readonly spot: Spot }
  | { readonly explanation: Explanation; readonly step: number; readonly notes: Notes };

function litSpots({ explanation, step, notes }: Extract<Opened, { step: number }>): Set<string> {
  const current = explanation.steps?.[step];
  if (current) return new Set(spotsOf(current));
  const answers = answersOn(notes).filter(({ index }) => explanation.turns.includes(index));
  return new Set(answers.map(({ seat, symbol }) => spotName({ kind: 'cell', seat, symbol })));
}

/** The clue sheet with all that goes round it. Matches, the companion, daily cases and replays all sit at one. */
export function Desk({ notes, help, puzzle, news, hand, actions, form, ...shown }: DeskProps) {
  const t = useTexts();
  const { data, names, marks } = shown;
  const [opened, setOpened] = useState<Opened | null>(null);
  const isHelped = help !== 'none' || puzzle !== undefined;
  const explainer = useMemo(() => (notes && isHelped ? new Explainer(notes) : null), [notes, isHelped]);
  const close = () => setOpened(null);
  useChange(data.seat, close);

  const explain = (subject: Subject | undefined, otherwise: string) => {
    const explanation = subject && explainer?.explain(subject);
    if (explanation && notes) setOpened({ explanation, step: 0, notes });
    else toast(otherwise);
  };
  const hint = () => {
    const [only, other] = explainer?.suspects ?? [];
    const overlooked = SUSPECTS.find((suspect) => {
      const isMarked = (marks?.of({ kind: 'suspect', suspect }) ?? SUSPICIOUS) !== SUSPICIOUS;
      return explainer?.solution.culprit[suspect] === 0 && !isMarked && !data.hand.includes(suspect);
    });
    const suspect = overlooked ?? (other ? undefined : only);
    explain(puzzle?.subject ?? (suspect && { suspect }), t('sheet.noHint'));
    puzzle?.onStep(0);
  };

  const spot = opened && 'spot' in opened ? opened.spot : null;
  const sheet: SheetProps = {
    ...shown,
    solution: help === 'odds' ? explainer?.solution : undefined,
    selected: spot,
    lit: opened && 'step' in opened ? litSpots(opened) : undefined,
    onSelect: (tapped) => setOpened(spot && spotName(spot) === spotName(tapped) ? null : { spot: tapped }),
  };
  return (
    <div
      className={classes(styles.desk, (data.options.expert || data.options.players === 2) && styles.crowded)}
    >
      <div className={styles.top}>{news}</div>
      <div className={styles.paper}>
        <div>
          <Grid {...sheet} />
          {data.options.expert && <ExpertHistory {...sheet} />}
        </div>
        <Suspects {...sheet}>
          {explainer && (help === 'hints' || puzzle) && (
            <button type="button" onClick={hint}>
              <Lightbulb /> {t('sheet.hint')}
            </button>
          )}
        </Suspects>
      </div>
      <div className={styles.hand}>{hand}</div>
      {spot && (
        <SpotPanel
          key={spotName(spot)}
          sheet={sheet}
          spot={spot}
          actions={actions?.(spot, close)}
          form={form?.(spot, close)}
          onWhy={
            explainer &&
            help !== 'none' &&
            spot.kind !== 'symbol' &&
            (spot.kind === 'suspect' || spot.seat !== data.seat)
              ? () => explain(spot, t('panel.unsettled'))
              : undefined
          }
          onClose={close}
        />
      )}
      {opened && 'step' in opened && (
        <WhyPanel
          {...opened}
          names={names}
          secret={puzzle !== undefined}
          onStep={(step) => {
            setOpened({ ...opened, step });
            puzzle?.onStep(step);
          }}
          onClose={close}
        />
      )}
      <div className={styles.aside}>
        <Log turns={data.turns} names={names} />
      </div>
    </div>
  );
}
