import { SkipForward } from 'lucide-react';
import { useMemo, useState } from 'react';
import { advance } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import { type MatchRecord, replayStates } from '../../../../core/record.ts';
import { rules } from '../../../../games/mission007/rules.ts';
import type { Mission007, State } from '../../../../games/mission007/types.ts';
import type { ReplayProps } from '../../../game-api/manifest.ts';
import { keepWhole } from '../../../locales/isolate.ts';
import { Button } from '../../../ui/Button.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import { Story } from '../table/Ending.tsx';
import { useStatus } from '../table/events.ts';
import { RecountCards, RecountLegend } from '../table/Recount.tsx';
import { useTableTexts } from '../table/texts.ts';
import { culpritCards, useVerdict } from '../table/verdict.ts';
import { useTexts } from '../texts.ts';
import { Slips } from './Slips.tsx';

/** The state after each move, and after each deadline that stopped a round in between. */
function stepsOf(record: MatchRecord<Mission007>): State[] {
  const states = replayStates(rules, record);
  const steps = states.flatMap((state, index) => {
    const later = advance(rules, state, record.moves[index]?.at ?? 0);
    return later.rounds.length > state.rounds.length ? [state, later] : [state];
  });
  return [...new Set(steps)];
}

export default function Replay({ record, names, seat: own }: ReplayProps<Mission007>) {
  const t = useTexts();
  const table = useTableTexts();
  const verdictOf = useVerdict();
  const steps = useMemo(() => stepsOf(record), [record]);
  const [step, setStep] = useState(0);
  const state = itemAt(steps, step);
  const { options, phase, rounds, stacks } = state;
  const stopped = state.pile.length === 0 ? rounds.at(-1) : undefined;
  const verdict = stopped && verdictOf(stopped, names, options);
  const status = useStatus(rules.view(state, 'public'), names);
  const nextStop = steps.findIndex((later) => later.rounds.length > rounds.length);
  return (
    <>
      <Stepper label={t('replay.step')} step={step} last={steps.length - 1} onStep={setStep} />
      <div className="row">
        <Button
          size="small"
          icon={<SkipForward />}
          onClick={() => setStep(nextStop < 0 ? steps.length - 1 : nextStop)}
        >
          {t('replay.jump')}
        </Button>
        <span className="soft">
          {names.map((name, seat) => `${keepWhole(name)} ${stacks[seat]?.length}`).join(' · ')}
        </span>
      </div>
      <div role="status">
        <h2>
          {table('round', { round: rounds.length + (stopped ? 0 : 1) })}
          {verdict && `: ${verdict.headline}`}
        </h2>
        <p>
          {verdict ? verdict.reason : step === 0 ? t('replay.start') : phase.kind !== 'over' && status.text}
        </p>
        {verdict && <p>{verdict.taking}</p>}
        {phase.kind === 'over' && <strong>{table('ending.wins', { name: names[phase.winner] })}</strong>}
      </div>
      <RecountCards
        pile={stopped?.pile ?? state.pile}
        options={options}
        names={names}
        culprits={stopped && culpritCards(stopped)}
      />
      <RecountLegend pile={stopped?.pile ?? state.pile} />
      <Story state={itemAt(steps, -1)} names={names} />
      {options.judge !== 'aloud' && <Slips ended={itemAt(steps, -1)} names={names} own={own} />}
    </>
  );
}
