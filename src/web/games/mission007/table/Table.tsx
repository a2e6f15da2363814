import { type CSSProperties, type ReactNode, use, useMemo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import type { Mission007 } from '../../../../games/mission007/types.ts';
import type { DisplayProps } from '../../../game-api/manifest.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { SeatFace } from '../../../player/Face.tsx';
import { useSeatColours } from '../../../player/looks.ts';
import { classes } from '../../../ui/classes.ts';
import { useStable } from '../../../ui/stable.ts';
import { useAloudTexts } from '../aloud/texts.ts';
import { isApart } from '../presets.ts';
import { TableVoicesContext } from '../voice/context.ts';
import { mayOverrule, OverruleButton } from '../voice/OverruleButton.tsx';
import { showsTurn, useStatus } from './events.ts';
import { Frame, type Props, TimeLeft } from './Frame.tsx';
import { useOwnCall, useOwnFlip } from './own-moves.tsx';
import { Pad, padWords } from './Pad.tsx';
import { Pile } from './Pile.tsx';
import { othersOf, Players } from './Players.tsx';
import { FlipPress, Press } from './Press.tsx';
import { SeatRing } from './SeatRing.tsx';
import styles from './Table.module.css';
import { useTableTexts } from './texts.ts';

interface StageProps extends Props {
  readonly incoming?: ReactNode;
  /** The seats stand round the card, for those who cannot see each other. */
  readonly ringed?: boolean;
  readonly children?: ReactNode;
}

/** The pile, whose turn it is, and the time left. */
function Stage({ incoming, ringed, children, ...props }: StageProps) {
  const t = useTableTexts();
  const { view, players } = props;
  const { pile, phase, seat, stackSizes } = view;
  const seatColour = useSeatColours();
  const status = useStatus(
    view,
    players.map(({ name }) => name),
    props.settings.prompts,
  );
  const isSpoken = use(TableVoicesContext).isListening && status.isMine && phase.kind === 'call';
  const top = pile.at(-1);
  const others = othersOf(view);
  const from = top && top.seat !== seat ? ((others.indexOf(top.seat) + 0.5) / others.length) * 2 - 1 : -1;
  const cards = (
    <Pile card={top?.card ?? null} size={pile.length} from={from}>
      {incoming}
    </Pile>
  );
  return (
    <>
      <div className={classes(styles.stage, status.isMine && styles.mine)}>
        {ringed ? (
          <SeatRing view={view} players={players} prompts={props.settings.prompts}>
            {cards}
          </SeatRing>
        ) : (
          cards
        )}
        {seat !== null && !ringed && (
          <p className={styles.own} style={{ '--seat': seatColour(seat) } as CSSProperties}>
            <SeatFace seat={seat} />
            <span className={styles.count}>{itemAt(stackSizes, seat)}</span>
            <span className={styles.name}>{t('you')}</span>
          </p>
        )}
        {phase.kind === 'challenge' && <strong className={styles.stamp}>{t('stamp.challenge')}</strong>}
        {children}
      </div>
      <p
        className={classes(styles.status, status.isMine && styles.myStatus)}
        data-status={status.isMine ? phase.kind : 'waiting'}
      >
        {isSpoken ? t('status.youSay') : status.text}
      </p>
      <TimeLeft {...props} />
    </>
  );
}

function Tapped(props: Props & { readonly seat: Seat }) {
  const t = useTableTexts();
  const { view, players, settings, play, seat } = props;
  const { phase, round, options } = view;
  const { flip, card } = useOwnFlip(props);
  const { tap, bubble } = useOwnCall(props, seat);
  const challenge = useStable((target: Seat) => {
    vibrate(25);
    void play({ type: 'challenge', target });
  });
  const maySpeak = use(TableVoicesContext).isListening || Boolean(props.voices?.link);
  const words = useMemo(
    () => padWords(options, settings.words, maySpeak),
    [options, settings.words, maySpeak],
  );
  const isJudged = options.judge === 'table';
  return (
    <main className={classes(styles.live, styles.twoHalves)}>
      <Players
        view={view}
        players={players}
        prompts={settings.prompts}
        onChallenge={isJudged ? challenge : undefined}
      />
      <Stage {...props} incoming={card}>
        {bubble}
        {mayOverrule(props) && <OverruleButton className={styles.overrule} />}
        {isJudged && round === 0 && <p className={styles.tip}>{t('challengeHint')}</p>}
      </Stage>
      <Pad
        words={words}
        flipReady={
          (phase.kind === 'lead' || phase.kind === 'flip') &&
          phase.seat === seat &&
          showsTurn(view, settings.prompts)
        }
        onWord={tap}
        onFlip={flip}
      />
    </main>
  );
}

/** A phone under `aloud`: the table, and two big buttons. */
function Spoken(props: Props) {
  const t = useTableTexts();
  const { view, players, settings, play } = props;
  const { flip, card } = useOwnFlip(props);
  return (
    <main className={classes(styles.live, styles.twoHalves)}>
      {!isApart(settings) && <Players view={view} players={players} prompts={false} />}
      <Stage {...props} incoming={card} ringed={isApart(settings)} />
      <div className={styles.twoButtons}>
        <Press className={styles.bigChallenge} shortcut="Enter" onPress={() => play({ type: 'challenge' })}>
          {useAloudTexts()('challenge')}
        </Press>
        <FlipPress className={styles.bigFlip} onPress={flip}>
          {t('flip')}
        </FlipPress>
      </div>
    </main>
  );
}

function Watched(props: Props) {
  return (
    <main className={styles.live}>
      <Stage {...props} ringed />
    </main>
  );
}

/** Whoever has resigned, or has a bot playing for them, watches like anyone else. */
function useOwnView({ view, players }: Props): Props['view'] {
  const own = view.seat === null ? undefined : players[view.seat];
  const isWatching = Boolean(own?.left || own?.level);
  return useMemo(() => (isWatching ? { ...view, seat: null } : view), [view, isWatching]);
}

export function Table(given: Props) {
  const props = { ...given, view: useOwnView(given) };
  const { seat, options } = props.view;
  const playing =
    seat !== null && (options.judge === 'aloud' ? <Spoken {...props} /> : <Tapped {...props} seat={seat} />);
  return <Frame {...props}>{playing || <Watched {...props} />}</Frame>;
}

export function Display({ invitation, ...props }: DisplayProps<Mission007>) {
  return (
    <Frame {...props} className={styles.display}>
      <Watched {...props} />
      <aside className={styles.invitation}>{invitation}</aside>
    </Frame>
  );
}
