import { Undo2 } from 'lucide-react';
import { use } from 'react';
import { whyRefused } from '../../../../games/mission007/legality.ts';
import type { Mission007 } from '../../../../games/mission007/types.ts';
import type { TableProps } from '../../../game-api/manifest.ts';
import { Button } from '../../../ui/Button.tsx';
import { TableVoicesContext } from './context.ts';
import { useVoiceTexts } from './texts.ts';

type Props = Pick<TableProps<Mission007>, 'view' | 'voices'>;

export const mayOverrule = ({ view, voices }: Props): boolean =>
  Boolean(voices?.allowsOverruling) &&
  view.seat !== null &&
  !whyRefused(view, view.seat, { type: 'overrule' });

/** For a player who has just taken the pile for a call that they say was right. */
export function OverruleButton({ className }: { readonly className?: string }) {
  const t = useVoiceTexts();
  const { overrule } = use(TableVoicesContext);
  return (
    <Button size="small" className={className} icon={<Undo2 />} onClick={() => overrule()}>
      {t('overrule')}
    </Button>
  );
}
