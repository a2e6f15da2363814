import { useStore } from '@nanostores/react';
import { BookOpen, Bot, GraduationCap, Package, Smartphone, Tablet, X } from 'lucide-react';
import { useMemo, useState } from 'react';
import { z } from 'zod';
import type { GameId } from '../../../games/index.ts';
import {
  type Audience,
  audienceSchema,
  followGuide,
  type GuideRequest,
  type GuideState,
} from '../../../protocol/guide.ts';
import { Cover } from '../../game-api/Cover.tsx';
import { useGuide, useManifests } from '../../game-api/context.ts';
import { FriendsButton } from '../../game-api/FriendsButton.tsx';
import { useLanguage } from '../../locales/language.ts';
import { guestTable, tabletRoute } from '../../platform/guests.ts';
import { routeChange } from '../../platform/navigation.ts';
import { readForTab, writeForTab } from '../../platform/tab-storage.ts';
import { addToTally } from '../../player/cafe.ts';
import { changeParty, namesOf, party, USUAL_PARTY } from '../../player/party.ts';
import { IconButton, LinkButton } from '../../ui/Button.tsx';
import { Page } from '../../ui/Page.tsx';
import { CafeNote } from './CafeNote.tsx';
import { Player } from './Player.tsx';
import { Questions } from './Questions.tsx';
import { useGuideTexts } from './texts.ts';

const keptSchema = z.object({
  audience: audienceSchema,
  step: z.string().nullable(),
  playingSince: z.number().nullable(),
  practice: z.array(z.number()),
  away: z.array(z.number()),
});

/** A reload goes on where the guide was. Coming to the page afresh asks the questions again. */
function useKeptGuide(game: GameId): [GuideState | null, (request: GuideRequest) => void] {
  const key = `guide/${game}`;
  const [state, setState] = useState<GuideState | null>(() => {
    const { data } = keptSchema.safeParse(JSON.parse(readForTab(key) ?? 'null'));
    return data && routeChange.get() === null ? data : null;
  });
  const send = (request: GuideRequest) => {
    const next = followGuide(state, request, Date.now(), 0);
    writeForTab(key, JSON.stringify(next));
    setState(next);
  };
  return [state, send];
}

function Onward({ game, hasBox }: { readonly game: GameId; readonly hasBox: boolean }) {
  const t = useGuideTexts();
  const { sharedPage } = useManifests()[game];
  if (hasBox)
    return (
      <LinkButton to={`/${game}/box`} variant="primary" icon={<Package />}>
        {t('onward.box')}
      </LinkButton>
    );
  return (
    <>
      <LinkButton to={`/${game}/${sharedPage}`} variant="primary" icon={<Tablet />}>
        {t('onward.shared')}
      </LinkButton>
      {guestTable ? (
        <LinkButton to={tabletRoute({ game, way: 'phones' })} icon={<Smartphone />}>
          {t('onward.phones')}
        </LinkButton>
      ) : (
        <>
          <FriendsButton game={game} variant="secondary" />
          <LinkButton to={`/solo/${game}?easy`} icon={<Bot />}>
            {t('onward.bots')}
          </LinkButton>
        </>
      )}
    </>
  );
}

/** The guide on one device, for whoever is round it. */
export function GuidePage({ game }: { readonly game: GameId }) {
  const t = useGuideTexts();
  const guide = useGuide(game);
  const [language, { names, players }] = [useLanguage(), useStore(party)];
  const { title } = useManifests()[game].describe(language);
  const [state, send] = useKeptGuide(game);
  const watching = state?.audience.players ?? 0;
  const learners = useMemo(
    () => namesOf(names, watching, language).map((name) => ({ name, face: null, colour: null })),
    [names, watching, language],
  );
  const start = (audience: Audience) => {
    // The pages that they go on to need not ask again how many they are.
    changeParty({ players: audience.players });
    addToTally('guides', game);
    send({ do: 'start', audience });
  };
  if (state)
    return (
      <Player
        game={game}
        state={state}
        now={Date.now}
        learners={learners}
        own={null}
        send={send}
        narrates
        controls={
          <IconButton label={t('close')} onClick={() => send({ do: 'stop' })}>
            <X />
          </IconButton>
        }
        onward={<Onward game={game} hasBox={state.audience.hasBox} />}
      />
    );
  return (
    <Page title={`${title} · ${t('title')}`} art={<Cover game={game} />} className="stack">
      <CafeNote game={game} />
      <p>{t('intro')}</p>
      <Questions
        guide={guide}
        players={players ?? USUAL_PARTY}
        hasBox={guestTable !== null}
        onStart={start}
      />
      <div className="row">
        <LinkButton to={`/${game}/rules`} variant="quiet" size="small" icon={<BookOpen />}>
          {t('read')}
        </LinkButton>
        <LinkButton to={`/${game}/learn`} variant="quiet" size="small" icon={<GraduationCap />}>
          {t('lessons')}
        </LinkButton>
      </div>
    </Page>
  );
}
