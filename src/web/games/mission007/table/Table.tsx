import { type CSSProperties, type ReactNode, useMemo, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import { whyRefused } from '../../../../games/mission007/legality.ts';
import type { Mission007, Word } from '../../../../games/mission007/types.ts';
import type { DisplayProps } from '../../../game-ui.ts';
import { classes } from '../../../kit/classes.ts';
import { vibrate } from '../../../kit/haptics.ts';
import { useStable } from '../../../kit/stable.ts';
import { useAloudTexts } from '../aloud/texts.ts';
import { CardBack } from '../art/CardFace.tsx';
import { seatColour } from '../art/palette.ts';
import { useCallEntry } from './call-entry.ts';
import { useStatus } from './events.ts';
import { Frame, type Props, TimeLeft } from './Frame.tsx';
import { Pad, padWords } from './Pad.tsx';
import { Pile } from './Pile.tsx';
import { Bubble, othersOf, Players } from './Players.tsx';
import { FlipPress, Press } from './Press.tsx';
import styles from './Table.module.css';
import { useTableTexts } from './texts.ts';
import { speak } from './voice.ts';
import { useWording } from './wording.ts';

interface StageProps extends Props {
  readonly incoming?: boolean;
  readonly children?: ReactNode;
}

/** The pile, whose turn it is, and the time left. */
function Stage({ incoming, children, ...props }: StageProps) {
  const t = useTableTexts();
  const { view, players } = props;
  const { pile, phase, seat, stackSizes } = view;
  const status = useStatus(
    view,
    players.map(({ name }) => name),
  );
  const top = pile.at(-1);
  const others = othersOf(view);
  const from = top && top.seat !== seat ? ((others.indexOf(top.seat) + 0.5) / others.length) * 2 - 1 : -1;
  return (
    <>
      <div className={classes(styles.stage, status.isMine && styles.mine)}>
        <Pile card={top?.card ?? null} size={pile.length} from={from} incoming={incoming} />
        {seat !== null && (
          <p className={styles.own} style={{ '--seat': seatColour(seat) } as CSSProperties}>
            <CardBack />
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
        {status.text}
      </p>
      <TimeLeft {...props} />
    </>
  );
}

/** Shows the player's own card on its way before the room has said what it is. */
function useFlip({ view, play }: Props) {
  const [incoming, setIncoming] = useState<string | null>(null);
  const moment = `${view.round} ${view.pile.length}`;
  const flip = useStable(() => {
    if (view.seat !== null && !whyRefused(view, view.seat, { type: 'flip' })) setIncoming(moment);
    void play({ type: 'flip' }).then(() => setIncoming(null));
  });
  return { flip, incoming: incoming === moment };
}

function Tapped(props: Props & { readonly seat: Seat }) {
  const t = useTableTexts();
  const wording = useWording();
  const { view, players, settings, play, seat } = props;
  const { pile, phase, round, options } = view;
  const { flip, incoming } = useFlip(props);
  const [said, setSaid] = useState({ id: 0, text: '' });
  const callable = whyRefused(view, seat, { type: 'call', words: [] }) === null;
  const entry = useCallEntry(callable ? `${round} ${pile.length}` : null, pile.at(-1)?.card, (words) => {
    void play({ type: 'call', words }).then(({ refusal }) => refusal && entry.clear());
  });
  const tap = useStable((word: Word) => {
    const words = entry.tap(word);
    if (!words) return;
    setSaid(({ id }) => ({ id: id + 1, text: wording.call(words) }));
    speak([word], seat);
  });
  const challenge = useStable((target: Seat) => {
    vibrate(25);
    void play({ type: 'challenge', target });
  });
  const words = useMemo(() => padWords(options, settings.words), [options, settings.words]);
  const isJudged = options.judge === 'table';
  return (
    <main className={styles.live}>
      <Players view={view} players={players} onChallenge={isJudged ? challenge : undefined} />
      <Stage {...props} incoming={incoming}>
        {said.text && <Bubble key={said.id} text={said.text} className={styles.ownBubble} />}
        {isJudged && round === 0 && <p className={styles.tip}>{t('challengeHint')}</p>}
      </Stage>
      <Pad
        words={words}
        flipReady={(phase.kind === 'lead' || phase.kind === 'flip') && phase.seat === seat}
        onWord={tap}
        onFlip={flip}
      />
    </main>
  );
}

/** A phone under `aloud`: two big buttons, and the pile for tables without a shared display. */
function Spoken(props: Props) {
  const t = useTableTexts();
  const { flip, incoming } = useFlip(props);
  return (
    <main className={styles.live}>
      <Press
        className={styles.bigChallenge}
        shortcut="Enter"
        onPress={() => props.play({ type: 'challenge' })}
      >
        {useAloudTexts()('challenge')}
      </Press>
      <Stage {...props} incoming={incoming} />
      <FlipPress className={styles.bigFlip} onPress={flip}>
        {t('flip')}
      </FlipPress>
    </main>
  );
}

function Watched(props: Props) {
  return (
    <main className={styles.live}>
      <Players view={props.view} players={props.players} />
      <Stage {...props} />
    </main>
  );
}

export function Table(props: Props) {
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
