import type { Progress, Situation } from '../../../../games/mission007/training.ts';
import { Point } from '../../../ui/Article.tsx';
import { Button } from '../../../ui/Button.tsx';
import { CardFace } from '../art/CardFace.tsx';
import { useWording } from '../table/wording.ts';
import { useTrainingTexts } from './texts.ts';

export function useSituationText(): (situation: Situation) => string {
  const t = useTrainingTexts();
  const wording = useWording();
  return ({ card, after, way }) =>
    t(after ? 'situation' : 'opening', {
      card: wording.card(card),
      after: after ? wording.card(after) : '',
      way: t(`way.${way}`),
    });
}

export function WeakSpots({
  spots,
  onDrill,
}: {
  readonly spots: Progress['situations'];
  onDrill(drill: Situation): void;
}) {
  const t = useTrainingTexts();
  const describe = useSituationText();
  return spots.map(({ seen, slips, ...drill }) => (
    <Point key={describe(drill)} art={<CardFace card={drill.card} />} title={describe(drill)}>
      <span className="row">
        {t('tally', { seen, slips })}
        <Button
          size="small"
          aria-label={t('drilled', { situation: describe(drill) })}
          onClick={() => onDrill(drill)}
        >
          {t('drill')}
        </Button>
      </span>
    </Point>
  ));
}
