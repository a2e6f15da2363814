import { ArrowLeftRight, Gavel, Hand, MessageCircleQuestion, RotateCw } from 'lucide-react';
import type { RoomSettings } from '../../../../games/sherlock13/room.ts';
import type { Options } from '../../../../games/sherlock13/types.ts';
import { Point } from '../../../ui/Article.tsx';
import { useRuleTexts } from './texts.ts';

const ICONS = {
  askAll: Hand,
  askOne: MessageCircleQuestion,
  accuse: Gavel,
  swap: ArrowLeftRight,
  expert: RotateCw,
};

function RulePoint({ rule }: { readonly rule: keyof typeof ICONS }) {
  const t = useRuleTexts();
  const Icon = ICONS[rule];
  return (
    <Point art={<Icon size={28} />} title={t(`${rule}.title`)}>
      {t(`${rule}.text`)}
    </Point>
  );
}

export function Reminder({
  options,
  settings,
}: {
  readonly options: Options;
  readonly settings: RoomSettings;
}) {
  const t = useRuleTexts();
  return (
    <div className="stack tight">
      <p>{t('goal')}</p>
      <RulePoint rule={options.players === 2 ? 'swap' : 'askAll'} />
      <RulePoint rule="askOne" />
      <RulePoint rule="accuse" />
      {options.expert && <RulePoint rule="expert" />}
      <p className="soft">
        {t('truth')} {settings.turnMs !== null && t('clock', { seconds: settings.turnMs / 1000 })}
      </p>
    </div>
  );
}
