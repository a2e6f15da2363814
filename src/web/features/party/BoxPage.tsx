import { useStore } from '@nanostores/react';
import { Dices, Presentation, RotateCcw } from 'lucide-react';
import { type ReactNode, useMemo, useRef } from 'react';
import { below, secureRandom } from '../../../core/random.ts';
import type { GameId } from '../../../games/index.ts';
import { useGuide, useManifests } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { useWakeLock } from '../../platform/wake-lock.ts';
import { addToTally } from '../../player/cafe.ts';
import { SeatLooks, withLooks } from '../../player/looks.ts';
import {
  changeParty,
  namesOf,
  type Party,
  party,
  setWins,
  USUAL_PARTY,
  winsOf,
  withName,
} from '../../player/party.ts';
import { Section } from '../../ui/Article.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { ConfirmButton } from '../../ui/ConfirmButton.tsx';
import { Page } from '../../ui/Page.tsx';
import { Segmented } from '../../ui/Segmented.tsx';
import { toast } from '../../ui/toast.ts';
import { CafeNote } from '../guide/CafeNote.tsx';
import { fitPlayers } from '../guide/Questions.tsx';
import WhatIf from '../guide/WhatIf.tsx';
import { CallStaff } from '../room/cafe/CallStaff.tsx';
import { ScoreBoard } from '../room/result/ScoreBoard.tsx';
import { visitedRoom } from '../room/visit.ts';
import { NameFields } from './NameFields.tsx';
import { usePartyTexts } from './texts.ts';

/** The people at a real table, clockwise, and who starts if they have chosen. */
export interface BoxedTable {
  readonly names: readonly string[];
  readonly first: number | null;
}

interface BoxPageProps {
  readonly game: GameId;
  /** What the game's own rules say of who starts. */
  readonly whoStarts: string;
  /** The game's own help. */
  children(table: BoxedTable): ReactNode;
}

/** What a device on the table can do for a party that plays with real cards. */
export function BoxPage({ game, whoStarts, children }: BoxPageProps) {
  const [t, language, guide, stored] = [usePartyTexts(), useLanguage(), useGuide(game), useStore(party)];
  const { title } = useManifests()[game].describe(language);
  const players = fitPlayers(guide, stored.players ?? USUAL_PARTY);
  const people = useMemo(
    () =>
      withLooks(
        namesOf(stored.names, players, language).map((name) => ({
          name,
          wins: winsOf(name) ?? 0,
          face: null,
          colour: null,
        })),
      ),
    [stored, players, language],
  );
  const names = people.map(({ name }) => name);
  const first = stored.first !== null && stored.first < players ? stored.first : null;
  const draw = () => {
    const drawn = below(secureRandom(crypto), players);
    changeParty({ first: drawn });
    toast(t('starts', { name: names[drawn] }));
  };
  // Each letter is applied to the party as it was, so that a name which is half typed changes nothing for good.
  const beforeTyping = useRef<Party>(null);
  // A party that has stepped aside from its room keeps its score there.
  const hasOwnScore = useStore(visitedRoom) === '';
  useWakeLock();
  return (
    <Page wide title={t('title', { title })} className="columns">
      <SeatLooks value={people}>
        <div className="stack">
          <CafeNote game={game} />
          <Segmented
            label={t('players')}
            value={players}
            options={guide.players.map((value) => ({ value, label: value }))}
            onChange={(count) => changeParty({ players: count })}
          />
          <NameFields
            players={players}
            typed={stored.names}
            onFocus={() => {
              beforeTyping.current = party.get();
            }}
            onType={(seat, name) =>
              party.set(withName(beforeTyping.current ?? stored, seat, name, players, language))
            }
          />
          <Segmented
            label={t('first')}
            hint={whoStarts}
            value={first}
            options={names.map((label, value) => ({ value, label }))}
            onChange={(chosen) => changeParty({ first: chosen })}
          />
          <Button size="small" icon={<Dices />} onClick={draw}>
            {t('draw')}
          </Button>
          {hasOwnScore && (
            <Section title={t('score')}>
              <ScoreBoard
                people={people}
                onWins={(person, wins) => {
                  if (wins > person.wins) addToTally('matches', game);
                  setWins(person.name, wins);
                }}
              />
              <p className="soft">{t('scoreHint')}</p>
            </Section>
          )}
          <div className="row">
            <LinkButton to={`/${game}/guide`} variant="quiet" size="small" icon={<Presentation />}>
              {t('guide')}
            </LinkButton>
            <ConfirmButton
              variant="quiet"
              icon={<RotateCcw />}
              label={t('newParty')}
              text={t('newPartyText')}
              onConfirm={party.clear}
            />
            <CallStaff />
          </div>
        </div>
        <div className="stack loose">
          {children({ names, first })}
          <WhatIf game={game} hasBox />
        </div>
      </SeatLooks>
    </Page>
  );
}
