import { useCallback, useEffect, useState } from 'react';
import { useSearchParams } from 'wouter';
import { mayMend } from '../../../client/routes.ts';
import type { Refusal } from '../../../core/result.ts';
import type { FinishedMatch } from '../../../protocol/match-result.ts';
import { useManifests } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { keepTrying } from '../../platform/retry.ts';
import { SeatLooks } from '../../player/looks.ts';
import { useRefusalText } from '../../player/refusals.ts';
import { FROM_FILE, findMatch } from '../../player/results/matches.ts';
import { fetchReplay, findReplay } from '../../player/results/replays.ts';
import { markSeen } from '../../player/results/signals.ts';
import { useMatchRows } from '../../player/results/use-rows.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Loading, Page } from '../../ui/Page.tsx';
import { useGameTheme } from '../../ui/theme.ts';
import { named } from '../room/handle.ts';
import { ShareButton, useLinkTo } from '../room/Invitation.tsx';
import { DownloadButton } from '../room/result/DownloadButton.tsx';
import { useShownPlayers } from '../room/talk/hidden-names.ts';
import { MatchSummary } from './MatchList.tsx';
import { useHistoryTexts } from './texts.ts';

interface Found {
  readonly match?: FinishedMatch;
  /** Whether anyone who has its link can open it. */
  readonly isShared?: boolean;
  readonly refusal?: Refusal;
  readonly mayCome?: boolean;
}

/** This device's copy at once, if it has one. The server is asked all the same, since only it knows whether the link works. */
function useReplay(id: string): Found {
  const [found, setFound] = useState<Found>({});
  useEffect(
    () =>
      keepTrying(async () => {
        const [match, own] = await Promise.all([findReplay(id), findMatch(id)]);
        if (match) setFound((before) => (before.match ? before : { match }));
        if (match?.kind === FROM_FILE) return true;
        const answer = await fetchReplay(id, own !== undefined && !match);
        setFound((before) =>
          answer.ok
            ? { match: before.match ?? answer.value.match, isShared: answer.value.isFromRoom }
            : { match: before.match, refusal: answer.error, mayCome: mayMend(answer) },
        );
        return !mayMend(answer);
      }),
    [id],
  );
  return found;
}

/** A finished match, from this device or else from the server. */
export default function Replay({ params: { id } }: { readonly params: { id: string } }) {
  const manifests = useManifests();
  const t = useHistoryTexts();
  const language = useLanguage();
  const refusalText = useRefusalText();
  const shownPlayers = useShownPlayers();
  const [search] = useSearchParams();
  const [from, page] = [search.get('from'), search.get('page')];
  // A room in this browser shows a finished match only if its address names it.
  const back = from ? `${from}?ended=${id}` : page ? `/history?page=${page}` : '/history';
  const own = useMatchRows(useCallback(async () => (await findMatch(id)) ?? null, [id]));
  const { match, isShared, refusal, mayCome } = useReplay(id);
  // The link leads to the place that the review is showing.
  const place = new URLSearchParams(
    [...search].filter(([name]) => name === 'seat' || name === 'turn'),
  ).toString();
  const { url, isLocal } = useLinkTo(place ? `/m/${id}?${place}` : `/m/${id}`);
  useGameTheme((match ?? own)?.game);
  useEffect(() => void (own && markSeen(own.id)), [own]);

  if (own === undefined || (!match && !refusal)) return <Loading />;
  if (!match)
    return own ? (
      <Page back={back} title={t('result')} className="stack">
        <MatchSummary match={own} />
        <p>{t(mayCome ? 'replayOutOfReach' : 'replayGone')}</p>
      </Page>
    ) : (
      <Notice title={t('cannotOpen')} text={refusal && refusalText(refusal)} />
    );
  const { Replay: Viewer, describe } = manifests[match.game];
  const result = own && 'seat' in own ? own : undefined;
  const players = named(shownPlayers(result ?? match), language);
  const names = players.map(({ name }) => name);
  const seat = result?.seat ?? null;
  const replaced = players.filter(({ kind, level }) => kind !== 'bot' && level !== null);
  return (
    <Page wide back={back} title={`${describe(language).title} · ${t('replay')}`} className="stack">
      {result?.rating && <MatchSummary match={result} />}
      {replaced.length > 0 && <p>{t('standIns', { names: replaced.map(({ name }) => name) })}</p>}
      <SeatLooks value={players}>
        <Viewer key={id} record={match.record} names={names} seat={seat} result={result} />
      </SeatLooks>
      <div className="row">
        <DownloadButton id={id} record={match.record} names={names} seat={seat} />
        {isShared && !isLocal && <ShareButton url={url} />}
      </div>
    </Page>
  );
}
