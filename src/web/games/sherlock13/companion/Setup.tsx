import { Play, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { randomToken } from '../../../platform/random.ts';
import { Button } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { OpenNotesButton } from './FileButtons.tsx';
import { type Notebook, otherSeats } from './notebook.ts';
import { HandFields, handProgress, notebookFrom, PlayerFields, type Start } from './StartFields.tsx';
import { undo, usePrevious, write } from './store.ts';
import type { LinkedTable } from './table-link.ts';
import { useCompanionTexts } from './texts.ts';

const FIRST_GAME: Start = { options: { players: 4, expert: false }, seat: 0, first: 0, hand: [], names: [] };

/** The same people usually play again, and the start moves one seat on. */
function gameAfter({ notes, names }: Notebook): Start {
  const { options, first, seat } = notes;
  return {
    ...FIRST_GAME,
    options,
    first: (first + 1 - seat + options.players) % options.players,
    names: ['', ...otherSeats(notes).map((other) => names[other] ?? '')],
  };
}

const gameAt = ({ names, expert, first }: LinkedTable): Start => ({
  ...FIRST_GAME,
  options: { players: names.length, expert },
  first,
  names,
});

interface SetupProps {
  /** The table that a link has set it up for. */
  readonly table?: LinkedTable;
  /** Shown first. */
  readonly children?: ReactNode;
  onBegun?(): void;
}

export function Setup({ table, children, onBegun }: SetupProps) {
  const t = useCompanionTexts();
  const previous = usePrevious();
  const [start, setStart] = useState(table ? gameAt(table) : previous ? gameAfter(previous) : FIRST_GAME);
  const [isSeated, setSeated] = useState(!table);
  const begun = isSeated ? notebookFrom(start, []) : null;
  const begin = () => {
    if (begun) write({ id: randomToken(), help: 'none', ...begun });
    onBegun?.();
  };
  const toDo = isSeated ? t('hand', handProgress(start)) : t('whoAreYou');
  return (
    <Page
      title={t('title')}
      className="stack"
      footer={
        <Button wide size="large" variant="primary" icon={<Play />} disabled={!begun} onClick={begin}>
          {begun ? t('begin') : toDo}
        </Button>
      }
    >
      {children}
      <p>{t('intro')}</p>
      {previous && !table && (
        <Button icon={<Undo2 />} onClick={undo}>
          {t('bringBack')}
        </Button>
      )}
      {table ? (
        <Segmented
          label={t('whoAreYou')}
          value={isSeated ? start.seat : null}
          options={table.names.map((label, value) => ({ value, label }))}
          onChange={(seat) => {
            setSeated(true);
            setStart({ ...start, seat: seat ?? 0 });
          }}
        />
      ) : (
        <Segmented
          label={t('players')}
          value={start.options.players}
          options={[2, 3, 4].map((value) => ({ value, label: value }))}
          onChange={(players) =>
            setStart({ ...start, options: { ...start.options, players }, first: start.first % players })
          }
        />
      )}
      <HandFields start={start} onChange={setStart} />
      {isSeated && <PlayerFields start={start} onChange={setStart} />}
      {!table && <OpenNotesButton replaces={false} />}
    </Page>
  );
}
