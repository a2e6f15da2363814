import { useState } from 'react';
import { itemAt } from '../../../core/lists.ts';
import { keepWhole } from '../../locales/isolate.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { useTournamentTexts } from './texts.ts';
import type { TournamentProps } from './tournament.ts';

interface ResultDialogProps extends TournamentProps {
  readonly round: number;
  readonly table: number;
  onClose(): void;
}

/** Each player's place at one table. Everyone starts in the last, so naming a winner takes one tap. */
function Places({
  view,
  round,
  table,
  send,
  onClose,
  hasChanged,
}: ResultDialogProps & { readonly hasChanged: boolean }) {
  const t = useTournamentTexts();
  const { players, result } = itemAt(itemAt(view.rounds, round).tables, table);
  const [places, setPlaces] = useState(
    players.map((entrant, seat) => ({ entrant, place: result?.places[seat] ?? players.length })),
  );
  const save = async (chosen: typeof places) =>
    (await send({ type: 'result', round, table, places: chosen, corrects: result?.places })) && onClose();
  const footer = (
    <>
      {view.club !== null && (
        <Button onClick={() => save(places.map((row) => ({ ...row, place: 1 })))}>{t('result.tie')}</Button>
      )}
      <Button
        variant="primary"
        disabled={!places.some(({ place }) => place === 1)}
        onClick={() => save(places)}
      >
        {t('result.save')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('result.title', { number: table + 1 })} footer={footer} onClose={onClose}>
      <div className="stack tight">
        {hasChanged ? <b role="alert">{t('result.changed')}</b> : <p className="soft">{t('result.text')}</p>}
        {places.map(({ entrant, place }, seat) => (
          <Segmented
            key={entrant}
            label={keepWhole(itemAt(view.entrants, entrant).name)}
            value={place}
            options={places.map((_, index) => ({
              value: index + 1,
              label: t('result.place', { place: index + 1 }),
            }))}
            onChange={(chosen) => setPlaces(places.with(seat, { entrant, place: chosen }))}
          />
        ))}
      </div>
    </Dialog>
  );
}

/** It starts again, and says so, if the table's players or result change while it is open. */
export function ResultDialog(props: ResultDialogProps) {
  const { players, result } = itemAt(itemAt(props.view.rounds, props.round).tables, props.table);
  const now = `${players} ${result?.places}`;
  const [atFirst] = useState(now);
  return <Places key={now} {...props} hasChanged={now !== atFirst} />;
}
