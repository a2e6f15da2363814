import { Presentation, Tv } from 'lucide-react';
import { activeEntrants } from '../../../club/tournament.ts';
import { range } from '../../../core/lists.ts';
import { LINKED_ID } from '../../../protocol/codes.ts';
import type { TournamentView } from '../../../protocol/tournament.ts';
import { useManifests } from '../../game-api/context.ts';
import { useLanguage } from '../../locales/language.ts';
import { Outage, Unanswered, useSend } from '../../player/answers.tsx';
import { Section } from '../../ui/Article.tsx';
import { LinkButton } from '../../ui/Button.tsx';
import { OtherLanguage } from '../../ui/LanguageChoice.tsx';
import { Page } from '../../ui/Page.tsx';
import { useGameTheme } from '../../ui/theme.ts';
import { CutLink } from '../room/cafe/CafeTable.tsx';
import { Invitation, ShareButton, useLinkTo } from '../room/Invitation.tsx';
import { SharePicture } from '../room/result/PictureButton.tsx';
import { Entrants, NextStep, TableControls, Tools } from './Organiser.tsx';
import { OwnPlace } from './OwnPlace.tsx';
import { Podium, Standings, useFinish } from './Standings.tsx';
import { Tables } from './Tables.tsx';
import styles from './Tournament.module.css';
import { useTournamentTexts } from './texts.ts';
import { isOpenToNewcomers, type TournamentProps, useRoundName, useTournament } from './tournament.ts';

function Finish({ view }: { readonly view: TournamentView }) {
  const route = `/e/${view.id}`;
  return (
    <>
      <Podium view={view} />
      <div className="row">
        <SharePicture
          title={view.setup.title}
          standings={useFinish(view)}
          name="parlour-tournament.png"
          route={route}
        />
        <ShareButton url={useLinkTo(route).url} />
      </div>
    </>
  );
}

/** The latest first. An organiser can correct the earlier ones too. */
function Rounds(props: TournamentProps) {
  const { view } = props;
  const roundName = useRoundName(view);
  const tablesOf = (round: number) => (
    <Tables
      view={view}
      round={round}
      controls={(table, index) =>
        view.club !== null && <TableControls {...props} table={table} round={round} index={index} />
      }
    />
  );
  return range(view.rounds.length)
    .reverse()
    .map((round, age) =>
      age === 0 && !view.isOver ? (
        <Section key={round} title={roundName(round)}>
          {tablesOf(round)}
        </Section>
      ) : (
        <details key={round} className={styles.earlier}>
          <summary>{roundName(round)}</summary>
          {tablesOf(round)}
        </details>
      ),
    );
}

/** One page for everyone. It shows an organiser's controls to the club's staff. */
export default function TournamentPage({ params: { id } }: { readonly params: { id: string } }) {
  const [t, manifests, language] = [useTournamentTexts(), useManifests(), useLanguage()];
  const [answer, post] = [useTournament(id), useSend()];
  const view = answer.value;
  useGameTheme(view?.setup.game);
  if (!LINKED_ID.test(id)) return <CutLink />;
  if (!view) return <Unanswered answer={answer} />;
  const send: TournamentProps['send'] = async (command) => {
    const changed = await post<TournamentView>(`tournaments/${id}/command`, { command });
    if (changed) answer.set(changed);
    else void answer.refresh();
    return changed !== null;
  };
  const { setup, club, isOver, rounds } = view;
  const [props, isOrganising] = [{ view, send }, club !== null && !isOver];
  return (
    <Page
      wide
      title={setup.title}
      back={club === null ? '/' : `/club/${club}`}
      actions={<OtherLanguage />}
      footer={isOrganising && <NextStep {...props} />}
      className="columns"
    >
      <div className="stack">
        <Outage answer={answer} />
        <p>
          {t(setup.hasFinal ? 'summaryWithFinal' : 'summary', {
            title: manifests[setup.game].describe(language).title,
            rounds: setup.rounds,
            players: activeEntrants(view).length,
          })}
        </p>
        {isOver ? <Finish view={view} /> : <OwnPlace {...props} />}
        {rounds.length === 0 && (club !== null || view.own !== null) && (
          <Invitation route={`/e/${id}`} label={t('scan')} />
        )}
        <Rounds {...props} />
        {club !== null ? (
          <Tools {...props} />
        ) : (
          <div className="row">
            <LinkButton to={`/${setup.game}/guide`} variant="quiet" size="small" icon={<Presentation />}>
              {t('howToPlay')}
            </LinkButton>
            <LinkButton to={`/e/${id}/display`} variant="quiet" size="small" icon={<Tv />}>
              {t('tools.display')}
            </LinkButton>
          </div>
        )}
      </div>
      <div className="stack loose">
        {(rounds.length > 0 || club === null) && view.standings.length > 0 && (
          <Section title={t('standings.title')}>
            <Standings view={view} />
            <p className="soft">{t('standings.rule')}</p>
          </Section>
        )}
        {isOrganising && <Entrants {...props} />}
        {isOrganising && rounds.length > 0 && isOpenToNewcomers(view) && (
          <Invitation route={`/e/${id}`} label={t('scan')} />
        )}
      </div>
    </Page>
  );
}
