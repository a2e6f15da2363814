import { EyeOff, MenuIcon, Pencil, TriangleAlert, Undo2 } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import { type Side, SUSPECTS } from '../../../../games/sherlock13/cards.ts';
import { findConflict, timeline } from '../../../../games/sherlock13/deduction/index.ts';
import { hasOrder } from '../../../../games/sherlock13/notes.ts';
import type { Turn } from '../../../../games/sherlock13/types.ts';
import { Button, IconButton } from '../../../kit/Button.tsx';
import { classes } from '../../../kit/classes.ts';
import { Dialog } from '../../../kit/Dialog.tsx';
import { BackLink, useTitle } from '../../../kit/Page.tsx';
import { TableBar } from '../../../kit/TableBar.tsx';
import { toast } from '../../../kit/toast.ts';
import { useWakeLock } from '../../../kit/wake-lock.ts';
import { CardBack } from '../art/Card.tsx';
import styles from '../companion/Companion.module.css';
import { Conflict, Editor } from '../companion/Editor.tsx';
import { AnswerEntry } from '../companion/Entry.tsx';
import { Menu } from '../companion/Menu.tsx';
import { type Notebook, rowNow, useNotebook } from '../companion/notebook.ts';
import { CardPicker, Setup, useSeatNames } from '../companion/Setup.tsx';
import { useCompanionTexts } from '../companion/texts.ts';
import desk from '../sheet/Desk.module.css';
import { Desk } from '../sheet/Desk.tsx';
import { LastAnswer, Log } from '../sheet/Log.tsx';
import { useMarks } from '../sheet/marks.ts';
import { Hand, SideCards } from '../table/Hand.tsx';
import table from '../table/Table.module.css';

type Opened = 'menu' | 'conflict' | 'hidden' | { readonly edit: number } | { readonly taking: Side } | null;

interface SheetProps {
  readonly notebook: Notebook;
  write(notebook: Notebook | null): boolean;
  undo?(): void;
}

function faceUpCards(turns: readonly Turn[]) {
  const laidAt = (side: Side) => {
    const taken = turns.findIndex((turn) => turn.type === 'take' && turn.side === side);
    const next = taken < 0 ? undefined : turns[taken + 1];
    return next?.type === 'discard' ? next.card : null;
  };
  return { left: laidAt('left'), right: laidAt('right') };
}

function Sheet({ notebook, write, undo }: SheetProps) {
  const t = useCompanionTexts();
  const { notes } = notebook;
  const { options, seat, turns } = notes;
  const names = useSeatNames(options.players, seat, notebook.names);
  const marks = useMarks(notebook.id);
  const conflict = useMemo(() => findConflict(notes), [notes]);
  const [opened, setOpened] = useState<Opened>(null);
  const [otherAsker, setOtherAsker] = useState<Seat | null>(null);
  const { turn, swapping, over } = itemAt(timeline(notes), -1);
  const asker = otherAsker ?? turn;
  const hand = rowNow(notes);
  const unseen = SUSPECTS.filter((card) => !hand.includes(card));
  const close = () => setOpened(null);
  const setTurns = (changed: readonly Turn[]) => write({ ...notebook, notes: { ...notes, turns: changed } });
  const add = (made: Turn, then = close) => {
    if (!setTurns([...turns, made])) return;
    setOtherAsker(null);
    then();
  };
  const editButton = (index: number) => (
    <IconButton label={t('edit', { number: index + 1 })} onClick={() => setOpened({ edit: index })}>
      <Pencil size={20} />
    </IconButton>
  );
  useTitle(t('title'));
  useWakeLock();

  if (opened === 'hidden')
    return (
      // biome-ignore lint/a11y/noAutofocus: it replaces the button that had the focus
      <button type="button" className={styles.hidden} autoFocus onClick={close}>
        <CardBack /> {t('hidden')}
      </button>
    );
  const controls = (
    <>
      <IconButton label={t('undo')} disabled={!undo} onClick={undo}>
        <Undo2 />
      </IconButton>
      <IconButton label={t('hide')} onClick={() => setOpened('hidden')}>
        <EyeOff />
      </IconButton>
      <IconButton label={t('menu')} onClick={() => setOpened('menu')}>
        <MenuIcon />
      </IconButton>
    </>
  );
  const editing = { notes, names, onTurns: setTurns, onClose: close };
  return (
    <div className={desk.screen}>
      <TableBar controls={controls}>
        <BackLink />
        {over || hasOrder(notes) ? (
          t(over ? 'over' : 'asks', { name: names[asker] })
        ) : (
          <select
            className={styles.asker}
            aria-label={t('asker')}
            value={asker}
            onChange={({ target }) => setOtherAsker(Number(target.value))}
          >
            {[...names.keys()].map((value) => (
              <option key={value} value={value}>
                {t('asks', { name: names[value] })}
              </option>
            ))}
          </select>
        )}
      </TableBar>
      <main className={table.main}>
        <Desk
          data={{ ...notes, hand }}
          names={names}
          turn={asker}
          marks={marks}
          notes={conflict.length > 0 ? null : notes}
          help={notebook.help}
          news={
            conflict.length > 0 ? (
              <div role="alert">
                <button
                  type="button"
                  className={classes(desk.news, styles.alarm)}
                  onClick={() => setOpened('conflict')}
                >
                  <TriangleAlert color="var(--surface)" /> {t('look')}
                </button>
              </div>
            ) : (
              <LastAnswer
                turns={turns}
                names={names}
                otherwise={t('how')}
                log={<Log turns={turns} names={names} after={editButton} />}
              />
            )
          }
          hand={
            <>
              {options.players === 2 && (
                <SideCards
                  faceUp={faceUpCards(turns)}
                  swapping={swapping}
                  taken={null}
                  onTake={(side) =>
                    asker === seat ? setOpened({ taking: side }) : add({ seat: asker, type: 'take', side })
                  }
                />
              )}
              <Hand cards={hand} expert={options.expert} />
            </>
          }
          form={(spot, done) =>
            spot.kind !== 'suspect' &&
            !over &&
            (spot.kind === 'cell' || options.players > 2) && (
              <AnswerEntry
                notes={notes}
                names={names}
                asker={asker}
                spot={spot}
                onTurn={(made) => add(made, done)}
              />
            )
          }
          actions={(spot, done) =>
            spot.kind === 'suspect' &&
            !over && (
              <Button
                size="small"
                onClick={() =>
                  add({ seat: asker, type: 'accuse', suspect: spot.suspect, correct: false }, done)
                }
              >
                {t('accused', { name: names[asker] })}
              </Button>
            )
          }
        />
      </main>
      {opened === 'menu' && <Menu notebook={notebook} write={write} onClose={close} />}
      {opened === 'conflict' && conflict.length > 0 && (
        <Conflict {...editing} conflict={conflict} editButton={editButton} />
      )}
      {opened && typeof opened === 'object' && 'edit' in opened && (
        <Editor {...editing} index={opened.edit} />
      )}
      {opened && typeof opened === 'object' && 'taking' in opened && (
        <Dialog title={t('taken')} onClose={close}>
          <CardPicker
            cards={unseen}
            onPick={(card) => add({ seat, type: 'take', side: opened.taking, card })}
          />
        </Dialog>
      )}
      <Dialog open={swapping !== null} title={t('laid')} onClose={undo}>
        <CardPicker
          cards={turn === seat ? hand : unseen}
          onPick={(card) => add({ seat: turn, type: 'discard', card })}
        />
      </Dialog>
    </div>
  );
}

export default function Companion() {
  const t = useCompanionTexts();
  const { notebook, write, undo } = useNotebook();
  const writeOrSay = (next: Notebook | null) => {
    const isWritten = write(next);
    if (!isWritten) toast(t('impossible'));
    return isWritten;
  };
  return notebook ? (
    <Sheet notebook={notebook} write={writeOrSay} undo={undo} />
  ) : (
    <Setup onBegin={write} onUndo={undo} />
  );
}
