import { Gavel, Pencil, TriangleAlert } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import type { Side, Suspect } from '../../../../games/sherlock13/cards.ts';
import { findConflict, timeline } from '../../../../games/sherlock13/deduction/index.ts';
import { hasOrder } from '../../../../games/sherlock13/notes.ts';
import { Button } from '../../../ui/Button.tsx';
import { Chip } from '../../../ui/Chip.tsx';
import { classes } from '../../../ui/classes.ts';
import { toast } from '../../../ui/toast.ts';
import desk from '../sheet/Desk.module.css';
import { Desk } from '../sheet/Desk.tsx';
import lines from '../sheet/Log.module.css';
import { LastAnswer } from '../sheet/Log.tsx';
import { useMarks } from '../sheet/marks.ts';
import { Hand, SideCards } from '../table/Hand.tsx';
import table from '../table/Table.module.css';
import { AnswerEntry } from './AnswerEntry.tsx';
import { Bar } from './Bar.tsx';
import styles from './Companion.module.css';
import { Corrections, type Subject } from './Corrections.tsx';
import { faceUpCards, rowAt } from './cards.ts';
import { EntryList } from './EntryList.tsx';
import { type Entry, entryAt, placeBefore, placeOf, withEntry, withoutEntry } from './entries.ts';
import { findFault } from './faults.ts';
import { Menu, NewGameButton } from './Menu.tsx';
import { AccusationDialog, SwapDialog } from './MoveDialogs.tsx';
import type { Notebook } from './notebook.ts';
import { useSeatNames } from './StartFields.tsx';
import { adjust, write } from './store.ts';
import { useCompanionTexts } from './texts.ts';

/** State that lapses when the notes change, as they may by Undo or in another tab. */
function useStateOf<Value>({ notes }: Notebook): [Value | null, (value: Value | null) => void] {
  const [state, setState] = useState({ notes, value: null as Value | null });
  return [state.notes === notes ? state.value : null, (value) => setState({ notes, value })];
}

type Opened =
  | { readonly dialog: 'menu' }
  | { readonly dialog: 'corrections'; readonly subject: Subject }
  | { readonly dialog: 'accusation'; readonly suspect: Suspect }
  | { readonly dialog: 'swap'; readonly side: Side };

export function Sheet({ notebook }: { readonly notebook: Notebook }) {
  const t = useCompanionTexts();
  const { notes } = notebook;
  const { options, turns } = notes;
  const names = useSeatNames(notes, notebook.names);
  const marks = useMarks(notebook.id);
  const conflict = useMemo(() => findConflict(notes), [notes]);
  const [opened, setOpened] = useStateOf<Opened>(notebook);
  const [otherAsker, setOtherAsker] = useStateOf<Seat>(notebook);
  const [isPencilling, setPencilling] = useStateOf<boolean>(notebook);
  const { turn, swapping, over, out } = itemAt(timeline(notes), -1);
  const asker = otherAsker ?? turn;
  const hand = rowAt(notes);
  // Notes from a file may stop in the middle of a swap, which the next entry must finish.
  const next = swapping ? placeOf(notes, turns.length - 1) : placeBefore(turns.length);

  const close = () => setOpened(null);
  const correct = (subject: Subject) => setOpened({ dialog: 'corrections', subject });
  const add = (entry: Entry) => {
    const added = withEntry(notes, next, entry);
    if (!added) return;
    const fault = findFault(added);
    if (fault) toast(t(`faults.${fault.cause}`, { number: fault.index + 1, name: names[fault.due] }));
    else if (swapping) adjust({ notes: added });
    else write({ ...notebook, notes: added });
  };

  const news =
    conflict.length > 0 ? (
      <div role="alert">
        <button
          type="button"
          className={classes(lines.news, styles.alarm)}
          onClick={() => correct('conflict')}
        >
          <TriangleAlert color="var(--surface)" /> {t('look')}
        </button>
      </div>
    ) : (
      <LastAnswer
        turns={turns}
        names={names}
        otherwise={t('how')}
        log={<EntryList notes={notes} names={names} onEdit={correct} />}
      />
    );
  const cards = over ? (
    <div className={styles.over}>
      <p>{t('over')}</p>
      <NewGameButton />
    </div>
  ) : (
    <>
      {options.players === 2 && (
        <SideCards
          faceUp={faceUpCards(turns)}
          swapping={opened?.dialog === 'swap' ? opened.side : swapping}
          taken={null}
          onTake={(side) => setOpened({ dialog: 'swap', side })}
        />
      )}
      {/* While a mistake stands a card may be in the row twice, which Preact cannot update in place. */}
      <Hand key={new Set(hand).size} cards={hand} expert={options.expert} />
    </>
  );
  return (
    <div className={desk.screen}>
      <Bar
        notebook={notebook}
        names={names}
        asker={asker}
        onAsker={setOtherAsker}
        onMenu={() => setOpened({ dialog: 'menu' })}
      />
      <main className={table.main}>
        <Desk
          data={{ ...notes, hand }}
          names={names}
          turn={over ? null : asker}
          marks={marks}
          notes={conflict.length > 0 ? null : notes}
          help={notebook.help}
          mayMove={!over && !out.includes(notes.seat) && (turn === notes.seat || !hasOrder(notes))}
          news={news}
          hand={cards}
          form={(spot, done) =>
            spot.kind !== 'suspect' &&
            !over &&
            (spot.kind === 'cell' ? !isPencilling : options.players > 2) && (
              <AnswerEntry
                notes={notes}
                names={names}
                asker={asker}
                spot={spot}
                onEntry={(entry) => {
                  done();
                  add(entry);
                }}
              />
            )
          }
          actions={(spot, done) =>
            !over &&
            (spot.kind === 'cell' ? (
              <Chip on={Boolean(isPencilling)} onClick={() => setPencilling(!isPencilling)}>
                <Pencil /> {t('pencil')}
              </Chip>
            ) : (
              spot.kind === 'suspect' && (
                <Button
                  size="small"
                  icon={<Gavel />}
                  onClick={() => {
                    done();
                    setOpened({ dialog: 'accusation', suspect: spot.suspect });
                  }}
                >
                  {t('kinds.accuse')}
                </Button>
              )
            ))
          }
        />
      </main>
      {opened?.dialog === 'menu' && (
        <Menu
          notebook={notebook}
          onEntries={() => correct('entries')}
          onStart={() => correct('start')}
          onClose={close}
        />
      )}
      {opened?.dialog === 'corrections' && (
        <Corrections notebook={notebook} conflict={conflict} subject={opened.subject} onClose={close} />
      )}
      {opened?.dialog === 'accusation' && (
        <AccusationDialog
          accuser={itemAt(names, asker)}
          suspect={opened.suspect}
          onOutcome={(isRight) =>
            add({ kind: 'accuse', seat: asker, suspect: opened.suspect, correct: isRight })
          }
          onClose={close}
        />
      )}
      {(swapping || opened?.dialog === 'swap') && (
        <SwapDialog
          notes={notes}
          index={next.index}
          begun={
            opened?.dialog === 'swap'
              ? { kind: 'swap', seat: asker, side: opened.side }
              : entryAt(notes, next)
          }
          onEntry={add}
          onClose={swapping ? () => adjust({ notes: withoutEntry(notes, next) }) : close}
        />
      )}
    </div>
  );
}
