import type { Case } from '../../../../games/sherlock13/cases.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import styles from './Daily.module.css';
import type { CaseResult } from './results.ts';
import { useDailyTexts } from './texts.ts';

/** What a case's two screens, unsolved and solved, are drawn from. */
export interface CaseProps {
  readonly id: string;
  readonly puzzle: Case;
  readonly title: string;
  /** Null for practice. */
  readonly date: string | null;
  readonly today: string;
  readonly names: readonly string[];
  readonly result: CaseResult;
}

export function TodayLink({ inBar }: { readonly inBar?: boolean }) {
  return (
    <LinkButton
      to="/sherlock13/daily"
      size={inBar ? 'small' : 'medium'}
      className={inBar ? styles.inBar : undefined}
    >
      {useDailyTexts()('today')}
    </LinkButton>
  );
}
