import { Gavel, Timer } from 'lucide-react';
import { type ReactNode, useMemo, useRef, useState } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import type { Side } from '../../../../games/sherlock13/cards.ts';
import type { Action, Sherlock13 } from '../../../../games/sherlock13/types.ts';
import { notesOf } from '../../../../games/sherlock13/view.ts';
import type { DisplayProps, TableProps } from '../../../game-api/manifest.ts';
import { Button } from '../../../ui/Button.tsx';
import { useChange } from '../../../ui/change.ts';
import { useSecondsUntil } from '../../../ui/clock.ts';
import { Confirm } from '../../../ui/Dialog.tsx';
import { useDuration } from '../../../ui/duration.ts';
import { ErrorBoundary } from '../../../ui/ErrorBoundary.tsx';
import { widthInEm } from '../../../ui/Name.tsx';
import { TableBar } from '../../../ui/TableBar.tsx';
import { Card } from '../art/Card.tsx';
import { useNames } from '../names.ts';
import desk from '../sheet/Desk.module.css';
import { Desk } from '../sheet/Desk.tsx';
import { Grid } from '../sheet/Grid.tsx';
import { LastAnswer, Log } from '../sheet/Log.tsx';
import { type Spot, sheetOf, spotName, useMarks } from '../sheet/marks.ts';
import { Suspects } from '../sheet/Suspects.tsx';
import { Stage } from '../stage/Stage.tsx';
import { useTexts } from '../texts.ts';
import { Ending } from './Ending.tsx';
import { useTableEvents } from './events.ts';
import { Culprit, Hand, MiddleRow, useSideCaption } from './Hand.tsx';
import { hasStandIn, isPlaying, mustMove, useStatusText } from './status.ts';
import styles from './Table.module.css';

const SHORT_NAME_EM = 4;

type Props = TableProps<Sherlock13>;
type Weighty = Extract<Action, { type: 'accuse' | 'take' | 'discard' }>;

const namesOf = ({ players }: Props) => players.map(({ name }) => name);

/** Says under a name that its player is not the one answering. */
function useTags({ players }: Props): (string | null)[] {
  const t = useTexts();
  return players.map((player) => {
    if (hasStandIn(player)) return t('sheet.bot');
    if (player.kind === 'bot') return t('sheet.isBot');
    return player.present ? null : t('sheet.away');
  });
}

/** The bar, and under it either the match or its ending. */
function Frame({ children, ...props }: Props & { readonly children: ReactNode }) {
  const t = useTexts();
  const { view, players, controls, ending, forcedAt, matchNow } = props;
  const seconds = useSecondsUntil(forcedAt, matchNow);
  const status = useStatusText(view, players);
  const duration = useDuration();
  useTableEvents(view, players);
  return (
    <div className={desk.screen}>
      <TableBar controls={controls} lit={mustMove(view, players)}>
        {ending ? t('ending.closed') : status}
        {seconds !== null && (
          <span className={styles.clock} role="timer">
            <Timer /> {duration(seconds * 1000)}
          </span>
        )}
      </TableBar>
      {ending ? <Ending view={view} players={players} {...ending} /> : children}
    </div>
  );
}

/** The moves that cannot be taken back are confirmed first. */
function ConfirmMove({
  move,
  onConfirm,
  onClose,
}: {
  readonly move: Weighty;
  onConfirm(): void;
  onClose(): void;
}) {
  const t = useTexts();
  const words = useNames();
  if (move.type === 'take')
    return (
      <Confirm
        title={t('hand.take', { side: t(`side.${move.side}`) })}
        confirmLabel={t('hand.takeIt')}
        onConfirm={onConfirm}
        onClose={onClose}
      >
        {t('hand.takeText')}
      </Confirm>
    );
  const accuses = move.type === 'accuse';
  const card = accuses ? move.suspect : move.card;
  return (
    <Confirm
      danger={accuses}
      title={t(accuses ? 'accuse.title' : 'hand.lay', { name: words.short(card) })}
      confirmLabel={t(accuses ? 'panel.accuse' : 'hand.layIt')}
      onConfirm={onConfirm}
      onClose={onClose}
    >
      <div className={styles.confirm}>
        <Card suspect={card} />
        <p>{t(accuses ? 'accuse.text' : 'hand.layText')}</p>
      </div>
    </Confirm>
  );
}

export function Table(props: Props) {
  const t = useTexts();
  const words = useNames();
  const { matchId, view, players, settings, play } = props;
  const { seat, options, turns } = view;
  const names = namesOf(props);
  const tags = useTags(props);
  const marks = useMarks(sheetOf(matchId, seat));
  const notes = useMemo(() => (view.seat === null ? null : notesOf(view)), [view]);
  const [weighing, setWeighing] = useState<Weighty | null>(null);
  const isMine = mustMove(view, players);
  const dueMove = isMine ? turns.length : undefined;
  const mayAsk = isMine && !view.swapping;
  // Whoever looked away can see all that has happened since their own last move.
  const newSince = seat === null ? undefined : turns.findLastIndex((turn) => turn.seat === seat) + 1;
  const isTwo = options.players === 2;
  const seen = turns.flatMap((turn) => (turn.type === 'accuse' && turn.culprit ? turn.culprit : [])).at(0);
  const sides = {
    ...view,
    mustLay: isMine,
    onTake: mayAsk ? (side: Side) => setWeighing({ type: 'take', side }) : undefined,
  };
  const sideCaption = useSideCaption(sides, 'hand');
  // The clock or a bot can make the move while its confirmation is open.
  useChange(dueMove, () => setWeighing(null));
  // Each half of a swap disables the card that was pressed, so the focus moves on to what is needed next.
  const main = useRef<HTMLElement>(null);
  const mustLay = isMine && Boolean(view.swapping);
  useChange(mustLay, () =>
    main.current?.querySelector<HTMLElement>(`[data-spot^="${mustLay ? 'card' : 'symbol'}:"]`)?.focus(),
  );

  const actions = (spot: Spot, close: () => void) => {
    if (!isPlaying(view, players) || view.out.some((out) => out === seat)) return null;
    if ((spot.kind === 'cell' && spot.seat === seat) || (spot.kind === 'symbol' && isTwo)) return null;
    const button = (label: ReactNode, act: () => void, icon?: ReactNode) => (
      <Button
        size="small"
        variant={icon ? 'danger' : 'primary'}
        icon={icon}
        disabled={!mayAsk}
        data-move={spotName(spot)}
        onClick={() => {
          close();
          act();
        }}
      >
        {label}
      </Button>
    );
    if (spot.kind === 'suspect')
      return button(
        t('panel.accuse'),
        () => setWeighing({ type: 'accuse', suspect: spot.suspect }),
        <Gavel />,
      );
    const { symbol } = spot;
    if (spot.kind === 'symbol') return button(t('panel.askAll'), () => play({ type: 'ask-all', symbol }));
    const name = itemAt(names, spot.seat);
    const asking = t('panel.askOne', { name });
    // The panel's heading has the name too, and a long one does not fit its row twice.
    const label =
      widthInEm(name) <= SHORT_NAME_EM ? (
        asking
      ) : (
        <>
          <span aria-hidden>{t('panel.ask')}</span>
          <span className="sr-only">{asking}</span>
        </>
      );
    return button(label, () => play({ type: 'ask-one', target: spot.seat, symbol }));
  };

  return (
    <Frame {...props}>
      <main ref={main} className={styles.main}>
        <Desk
          key={matchId}
          data={view}
          names={names}
          tags={tags}
          dueMove={dueMove}
          mayMove={isMine}
          turn={view.turn}
          marks={seat === null ? undefined : marks}
          notes={notes}
          help={settings.help}
          actions={actions}
          newSince={newSince}
          stage={
            <Stage view={view} players={players} middle={isTwo ? <MiddleRow {...sides} /> : <Culprit />} />
          }
          news={
            <LastAnswer
              newSince={newSince}
              turns={turns}
              names={names}
              otherwise={t(!isMine ? 'status.noAnswers' : isTwo ? 'status.beginTwo' : 'status.begin')}
            />
          }
          hand={
            <>
              {isTwo && <p className={styles.aside}>{sideCaption}</p>}
              {seen && <p className={styles.aside}>{t('status.out', { name: words.short(seen) })}</p>}
              {seat === null ? (
                <p className={styles.aside}>{t('status.watching')}</p>
              ) : (
                <Hand
                  cards={view.hand}
                  expert={options.expert}
                  onPick={mustLay ? (card) => setWeighing({ type: 'discard', card }) : undefined}
                />
              )}
            </>
          }
        />
      </main>
      {weighing && isMine && (
        <ConfirmMove move={weighing} onConfirm={() => play(weighing)} onClose={() => setWeighing(null)} />
      )}
    </Frame>
  );
}

export function Display({ invitation, ...props }: DisplayProps<Sherlock13>) {
  const { view } = props;
  const names = namesOf(props);
  return (
    <Frame {...props}>
      <main className={styles.display}>
        <ErrorBoundary>
          <Stage
            view={view}
            players={props.players}
            middle={view.options.players === 2 ? <MiddleRow {...view} /> : <Culprit />}
          />
        </ErrorBoundary>
        <div className={styles.board}>
          <Grid data={view} names={names} tags={useTags(props)} turn={view.turn} />
          <Suspects data={view} names={names} onlooker />
        </div>
        <div className={styles.recent}>
          <ErrorBoundary>
            <Log turns={view.turns} names={names} />
          </ErrorBoundary>
          {invitation}
        </div>
      </main>
    </Frame>
  );
}
