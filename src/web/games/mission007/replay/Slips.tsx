import { useMemo, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { slipsOf } from '../../../../games/mission007/slips.ts';
import type { State } from '../../../../games/mission007/types.ts';
import { navigate } from '../../../platform/navigation.ts';
import { Section } from '../../../ui/Article.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { useTexts } from '../texts.ts';
import { drillLink } from '../training/links.ts';
import { WeakSpots } from '../training/WeakSpots.tsx';

interface SlipsProps {
  readonly ended: State;
  readonly names: readonly string[];
  readonly own: Seat | null;
}

/** Each player's slips by situation, worst first, each with its drill. */
export function Slips({ ended, names, own }: SlipsProps) {
  const t = useTexts();
  const [seat, setSeat] = useState(own ?? 0);
  const spots = useMemo(() => slipsOf(ended, seat), [ended, seat]);
  return (
    <Section title={t('replay.slips')}>
      <Segmented
        label={t('replay.whose')}
        value={seat}
        options={names.map((label, value) => ({ value, label }))}
        onChange={setSeat}
      />
      {spots.length === 0 && <p>{t('replay.noSlips')}</p>}
      <WeakSpots spots={spots} onDrill={(drill) => navigate(drillLink(drill))} />
    </Section>
  );
}
