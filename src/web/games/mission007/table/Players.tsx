import { Bot, WifiOff } from 'lucide-react';
import { type CSSProperties, memo } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt, range } from '../../../../core/lists.ts';
import type { View } from '../../../../games/mission007/types.ts';
import type { Player } from '../../../game-api/manifest.ts';
import { Face } from '../../../player/Face.tsx';
import { useSeatColours } from '../../../player/looks.ts';
import { classes } from '../../../ui/classes.ts';
import { FittedName, widthsOf } from '../../../ui/Name.tsx';
import { showsTurn } from './events.ts';
import { Press } from './Press.tsx';
import styles from './Table.module.css';
import { useTableTexts } from './texts.ts';
import { useWording } from './wording.ts';

const CHALLENGE_KEYS = 'ASDFG';

/** A call, beside its player for a moment. A new `key` shows it afresh. */
export function Bubble({ text, className }: { readonly text: string; readonly className?: string }) {
  const letters = Math.max(...text.split(' ').map((word) => [...word].length));
  return (
    <span
      className={classes(styles.bubble, className)}
      style={{ '--letters': letters } as CSSProperties}
      aria-hidden
      data-bubble
    >
      {text}
    </span>
  );
}

/** What a seat said for one of the top two cards, if anything. */
export function LatestCall({
  view: { pile, round },
  seat,
  className,
}: {
  readonly view: View;
  readonly seat: Seat;
  readonly className?: string;
}) {
  const wording = useWording();
  const called = pile.findLastIndex((flipped) => flipped.seat === seat && flipped.words !== null);
  const call = called >= pile.length - 2 ? pile[called] : undefined;
  return (
    call?.words && (
      <Bubble
        key={`${round} ${called} ${call.words.length}`}
        text={call.words.length > 0 ? wording.said(call) : '…'}
        className={className}
      />
    )
  );
}

/** The other seats in the order in which they play after the viewer's. */
export const othersOf = ({ seat, options: { players } }: View): Seat[] =>
  range(seat === null ? players : players - 1).map(
    (step) => (step + (seat === null ? 0 : seat + 1)) % players,
  );

interface RivalProps {
  readonly seat: Seat;
  readonly player: Player;
  readonly cards: number;
  readonly isDue: boolean;
  readonly hasFlipped: boolean;
  readonly isAccused: boolean;
  readonly shortcut?: string;
  onChallenge?(target: Seat): void;
}

const Rival = memo(function Rival({
  seat,
  player,
  cards,
  isDue,
  hasFlipped,
  isAccused,
  shortcut,
  onChallenge,
}: RivalProps) {
  const t = useTableTexts();
  const { name, present, level } = player;
  const tag = level ? (
    <Bot aria-label={t('bot')} role="img" />
  ) : (
    !present && <WifiOff aria-label={t('away')} role="img" />
  );
  return (
    <Press
      className={classes(
        styles.player,
        isDue && styles.due,
        hasFlipped && styles.flipped,
        isAccused && styles.accused,
      )}
      data-spot={`seat:${seat}`}
      aria-current={isDue || undefined}
      disabled={!onChallenge}
      shortcut={shortcut}
      onPress={() => onChallenge?.(seat)}
    >
      <span className={styles.name} aria-hidden>
        <FittedName>{name}</FittedName>
      </span>
      <span className={styles.count} aria-hidden>
        <Face of={player} /> {cards}
      </span>
      <span className="sr-only">
        {onChallenge ? t('challenge', { name }) : name}, {t('cards', { count: cards })}
      </span>
      {tag}
      {shortcut && <kbd aria-hidden>{shortcut}</kbd>}
    </Press>
  );
});

interface PlayersProps {
  readonly view: View;
  readonly players: readonly Player[];
  readonly prompts: boolean;
  onChallenge?(target: Seat): void;
}

export const Players = memo(function Players({ view, players, prompts, onChallenge }: PlayersProps) {
  const t = useTableTexts();
  const seatColour = useSeatColours();
  const { phase, pile, stackSizes } = view;
  const isDue = (seat: Seat) => 'seat' in phase && phase.seat === seat && showsTurn(view, prompts);
  // Where the turn is not shown, it has to be worked out from who flipped last.
  const lastFlipper = showsTurn(view, prompts) ? undefined : pile.at(-1)?.seat;
  return (
    <ul className={styles.players} aria-label={t('players')}>
      {othersOf(view).map((seat, place) => (
        <li
          key={seat}
          style={
            {
              '--seat': seatColour(seat),
              ...widthsOf(itemAt(players, seat).name),
            } as CSSProperties
          }
        >
          <Rival
            seat={seat}
            player={itemAt(players, seat)}
            cards={itemAt(stackSizes, seat)}
            isDue={isDue(seat)}
            hasFlipped={seat === lastFlipper}
            isAccused={phase.kind === 'challenge' && phase.target === seat}
            shortcut={onChallenge && CHALLENGE_KEYS[place]}
            onChallenge={onChallenge}
          />
          <LatestCall view={view} seat={seat} />
        </li>
      ))}
    </ul>
  );
});
