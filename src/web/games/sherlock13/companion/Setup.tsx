import { Play, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { randomToken } from '../../../platform/random.ts';
import { Button } from '../../../ui/Button.tsx';
import { Page } from '../../../ui/Page.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { OpenNotesButton } from './FileButtons.tsx';
import { type Notebook, otherSeats } from './notebook.ts';
import { HandFields, handProgress, notebookFrom, PlayerFields, type Start } from './StartFields.tsx';
import { undo, usePrevious, write } from './store.ts';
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

export function Setup() {
  const t = useCompanionTexts();
  const previous = usePrevious();
  const [start, setStart] = useState(previous ? gameAfter(previous) : FIRST_GAME);
  const begun = notebookFrom(start, []);
  return (
    <Page
      title={t('title')}
      className="stack"
      footer={
        <Button
          wide
          size="large"
          variant="primary"
          icon={<Play />}
          disabled={!begun}
          onClick={() => begun && write({ id: randomToken(), help: 'none', ...begun })}
        >
          {begun ? t('begin') : t('hand', handProgress(start))}
        </Button>
      }
    >
      <p>{t('intro')}</p>
      {previous && (
        <Button icon={<Undo2 />} onClick={undo}>
          {t('bringBack')}
        </Button>
      )}
      <Segmented
        label={t('players')}
        value={start.options.players}
        options={[2, 3, 4].map((value) => ({ value, label: value }))}
        onChange={(players) =>
          setStart({ ...start, options: { ...start.options, players }, first: start.first % players })
        }
      />
      <HandFields start={start} onChange={setStart} />
      <PlayerFields start={start} onChange={setStart} />
      <OpenNotesButton replaces={false} />
    </Page>
  );
}
