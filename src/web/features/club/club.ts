import { useEffect } from 'react';
import { firstDate, lastDate } from '../../../club/seasons.ts';
import type { ClubPage } from '../../../protocol/club.ts';
import { MAX_TITLE_LENGTH } from '../../../protocol/constants.ts';
import { fitsAsTitle } from '../../../protocol/names.ts';
import { useLanguage } from '../../locales/language.ts';
import { navigate } from '../../platform/navigation.ts';
import { type Answer, useAnswer } from '../../player/answers.tsx';
import { refreshOwnClubs } from '../../player/clubs.ts';
import { ownIdentity } from '../../player/identity.ts';
import { useToday } from '../daily/today.ts';
import { useClubTexts } from './texts.ts';

const LOOK_EVERY_MS = 5000;

/** The props of a screen at `/club/:club`. */
export interface ClubRoute {
  readonly params: { readonly club: string };
}

export function useClubPage(club: string): Answer<ClubPage> {
  const answer = useAnswer<ClubPage>(
    'clubs/page',
    { club, today: useToday(), ...ownIdentity() },
    LOOK_EVERY_MS,
  );
  const standing = answer.value?.name ?? answer.problem?.code;
  useEffect(() => {
    if (standing) void refreshOwnClubs();
  }, [standing]);
  return answer;
}

export const goToClub = (id: string): void => navigate(`/club/${id}`, { replace: true });

export function usePeriodText(): (period: string) => string {
  const format = new Intl.DateTimeFormat(useLanguage(), { dateStyle: 'medium', timeZone: 'UTC' });
  return (period) => format.formatRange(Date.parse(firstDate(period)), Date.parse(lastDate(period)));
}

/** A name is refused rather than cut. */
export function useTitleProblem(): (typed: string) => string | false {
  const t = useClubTexts();
  return (typed) => !fitsAsTitle(typed) && t('tooLong', { most: MAX_TITLE_LENGTH });
}
