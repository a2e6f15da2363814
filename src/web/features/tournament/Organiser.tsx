// What only an organiser sees of a tournament.

import { Flag, Shuffle, Trash2, Tv, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { hasFreeSeat } from '../../../club/seating.ts';
import { activeEntrants, isPending } from '../../../club/tournament.ts';
import { MAX_NAME_LENGTH } from '../../../protocol/constants.ts';
import { ENTRANTS, type TableView } from '../../../protocol/tournament.ts';
import { navigate } from '../../platform/navigation.ts';
import { useSend } from '../../player/answers.tsx';
import { PeopleList, PersonLine } from '../../player/PeopleTable.tsx';
import { Section } from '../../ui/Article.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { TextForm } from '../../ui/TextForm.tsx';
import { ResultDialog } from './ResultDialog.tsx';
import { useTournamentTexts } from './texts.ts';
import { havePhones, type TournamentProps, tableOf, useRoundName } from './tournament.ts';

const pendingTables = ({ rounds }: TournamentProps['view']): number[] =>
  rounds.at(-1)?.tables.flatMap((table, index) => (isPending(table) ? index + 1 : [])) ?? [];

/** The one thing to do next or, while that must wait, what it waits for and the way round. */
export function NextStep({ view, send }: TournamentProps) {
  const t = useTournamentTexts();
  const { rounds, next } = view;
  const pending = pendingTables(view);
  const missing = rounds.length === 0 ? ENTRANTS.min - activeEntrants(view).length : 0;
  if (pending.length > 0) return <p role="status">{t('next.waiting', { tables: pending.join(', ') })}</p>;
  if (missing > 0) return <p role="status">{t('next.missing', { missing })}</p>;
  return (
    <Button
      wide
      size="large"
      variant="primary"
      icon={next === 'finish' ? <Flag /> : <Shuffle />}
      onClick={() => send(next === 'finish' ? { type: 'finish' } : { type: 'draw', rounds: rounds.length })}
    >
      {t(`next.${next}`, { number: rounds.length + 1 })}
    </Button>
  );
}

export function TableControls({
  table,
  round,
  index,
  ...props
}: TournamentProps & { readonly table: TableView; readonly round: number; readonly index: number }) {
  const t = useTournamentTexts();
  const [isEntering, setEntering] = useState(false);
  const { result, isBoxed, isPlaying, players } = table;
  const at = { round, table: index };
  const maySwitch = !result && havePhones(props.view, players);
  const toggle = () => props.send({ type: 'box', ...at, isBoxed: !isBoxed });
  return (
    <div className="row">
      {result?.from === 'players' && (
        <Button size="small" variant="primary" onClick={() => props.send({ type: 'confirm', ...at })}>
          {t('result.confirm')}
        </Button>
      )}
      <Button size="small" variant={result ? 'quiet' : 'secondary'} onClick={() => setEntering(true)}>
        {t(result ? 'result.correct' : 'result.enter')}
      </Button>
      {maySwitch && isPlaying && (
        <ConfirmButton variant="quiet" label={t('toBox')} text={t('toBoxText')} onConfirm={toggle} />
      )}
      {maySwitch && !isPlaying && (
        <Button size="small" variant="quiet" onClick={toggle}>
          {t(isBoxed ? 'toPhones' : 'toBox')}
        </Button>
      )}
      {isEntering && <ResultDialog {...props} {...at} onClose={() => setEntering(false)} />}
    </div>
  );
}

export function Entrants({ view, send }: TournamentProps) {
  const t = useTournamentTexts();
  const { entrants, rounds } = view;
  const round = rounds.at(-1);
  const maySeat =
    round && !round.isFinal && round.tables.some((table) => hasFreeSeat(table, view.setup.tableSize));
  const action = (type: 'seat' | 'reinstate', entrant: number, name: string) => (
    <Button
      size="small"
      aria-label={t(`entrants.${type}One`, { name })}
      onClick={() => send({ type, entrant })}
    >
      {t(`entrants.${type}`)}
    </Button>
  );
  const add = async (name: string) =>
    (await send({ type: 'add', name, entrants: entrants.length })) ? undefined : t('own.notSignedUp');
  return (
    <Section title={t('entrants.title', { players: activeEntrants(view).length })}>
      <TextForm
        clearOnSubmit
        label={t('entrants.add')}
        submitLabel={t('entrants.addButton')}
        maxLength={MAX_NAME_LENGTH}
        onSubmit={add}
      />
      <PeopleList>
        {entrants.map(({ id, name, face, hasPhone, isWithdrawn }) => (
          <li key={id}>
            <PersonLine person={{ name, face }} />
            <small>{isWithdrawn ? t('entrants.out') : !hasPhone && t('entrants.noPhone')}</small>
            {!isWithdrawn && maySeat && tableOf(view, id) < 0 && action('seat', id, name)}
            {isWithdrawn ? (
              action('reinstate', id, name)
            ) : (
              <ConfirmButton
                variant="quiet"
                label={t('entrants.withdraw')}
                title={t('entrants.withdrawOne', { name })}
                text={t('entrants.withdrawText')}
                onConfirm={() => send({ type: 'withdraw', entrant: id })}
              />
            )}
          </li>
        ))}
      </PeopleList>
    </Section>
  );
}

export function Tools({ view, send }: TournamentProps) {
  const [t, sendToClub, roundName] = [useTournamentTexts(), useSend(), useRoundName(view)];
  const { id, club, rounds, isOver, next } = view;
  const erase = async () =>
    (await sendToClub('clubs/delete-tournament', { club, tournament: id })) && navigate(`/club/${club}`);
  const isUnderWay = rounds.length > 0 && !isOver;
  return (
    <div className="row">
      <LinkButton to={`/e/${id}/display`} target="_blank" size="small" icon={<Tv />}>
        {t('tools.display')}
      </LinkButton>
      {isUnderWay && (
        <ConfirmButton
          icon={<Undo2 />}
          label={t('tools.undo')}
          text={t('tools.undoText', { round: roundName(rounds.length - 1) })}
          onConfirm={() => send({ type: 'undo', rounds: rounds.length })}
        />
      )}
      {isUnderWay && next !== 'finish' && (
        <ConfirmButton
          icon={<Flag />}
          label={t('tools.finish')}
          text={t('tools.finishText')}
          onConfirm={() => send({ type: 'finish' })}
        />
      )}
      {isOver && (
        <Button size="small" icon={<Undo2 />} onClick={() => send({ type: 'reopen' })}>
          {t('tools.reopen')}
        </Button>
      )}
      <ConfirmButton
        variant="quiet"
        icon={<Trash2 />}
        label={t('tools.delete')}
        text={t('tools.deleteText')}
        onConfirm={erase}
      />
    </div>
  );
}
