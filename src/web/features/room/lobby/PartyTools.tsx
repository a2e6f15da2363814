import { Package, Presentation } from 'lucide-react';
import { Suspense, useState } from 'react';
import { changeParty } from '../../../player/party.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { lazyScreen } from '../../../ui/lazy-screen.ts';
import type { RoomContext } from '../handle.ts';
import { ScoreBoard } from '../result/ScoreBoard.tsx';
import { useRoomTexts } from '../texts.ts';

const StartGuide = lazyScreen(() => import('./StartGuide.tsx'));

/** Starts the guide for the whole lobby, or goes back to the one that this viewer looked away from. */
export function LearnTogether({ room }: { readonly room: RoomContext }) {
  const t = useRoomTexts();
  const [isAsking, setAsking] = useState(false);
  const { guide, game } = room.table;
  if (!room.may('guide'))
    return (
      <LinkButton to={`/${game}/guide`} size="small" icon={<Presentation />}>
        {t('lobby.howToPlay')}
      </LinkButton>
    );
  const rejoin = () => room.ask({ type: 'guide', request: { do: 'look', isAway: false } });
  return (
    <>
      <Button size="small" icon={<Presentation />} onClick={guide ? rejoin : () => setAsking(true)}>
        {t(guide ? 'lobby.rejoinGuide' : 'lobby.learnTogether')}
      </Button>
      <Dialog open={isAsking} title={t('lobby.learnTogether')} onClose={() => setAsking(false)}>
        <Suspense>
          <StartGuide room={room} />
        </Suspense>
      </Dialog>
    </>
  );
}

/** For a party that plays some of its games with real cards, and keeps one score. */
export function BoxedGames({ room }: { readonly room: RoomContext }) {
  const t = useRoomTexts();
  const [isOpen, setOpen] = useState(false);
  const people = room.members.filter(({ isPlayer, kind }) => isPlayer && kind === 'person');
  return (
    <>
      <Button variant="quiet" size="small" icon={<Package />} onClick={() => setOpen(true)}>
        {t('boxed.title')}
      </Button>
      <Dialog open={isOpen} title={t('boxed.title')} onClose={() => setOpen(false)}>
        <div className="stack">
          <p>{t('boxed.text')}</p>
          <ScoreBoard
            people={people}
            onWins={({ id, wins: from }, wins) => room.ask({ type: 'score', member: id, from, wins })}
          />
          <LinkButton
            to={`/${room.table.game}/box`}
            icon={<Package />}
            onClick={() => changeParty({ players: people.length, names: people.map(({ name }) => name) })}
          >
            {t('boxed.helpers')}
          </LinkButton>
        </div>
      </Dialog>
    </>
  );
}
