import { useMemo, useState } from 'react';
import type { Seat } from '../../../../core/game.ts';
import { itemAt } from '../../../../core/lists.ts';
import { replayStates } from '../../../../core/record.ts';
import type { Suspect } from '../../../../games/sherlock13/cards.ts';
import type { Question } from '../../../../games/sherlock13/deduction/index.ts';
import { Explainer } from '../../../../games/sherlock13/explain/index.ts';
import { type Review, review } from '../../../../games/sherlock13/review.ts';
import { rules } from '../../../../games/sherlock13/rules.ts';
import type { Notes, Sherlock13, Turn } from '../../../../games/sherlock13/types.ts';
import { useLanguage } from '../../../locales/language.ts';
import { Section } from '../../../ui/Article.tsx';
import { ErrorBoundary } from '../../../ui/ErrorBoundary.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import { Stepper } from '../../../ui/Stepper.tsx';
import type { ReplayProps } from '../../manifest.ts';
import { useNames } from '../names.ts';
import { Desk } from '../sheet/Desk.tsx';
import { LastAnswer, TurnLine } from '../sheet/Log.tsx';
import { reasonsIn } from '../sheet/reasons.ts';
import { chanceText } from '../sheet/Suspects.tsx';
import { Deal } from '../table/Deal.tsx';
import { Hand, SideCards } from '../table/Hand.tsx';
import { useTexts } from '../texts.ts';
import { Chart } from './Chart.tsx';
import styles from './Replay.module.css';
import { useReplayTexts } from './texts.ts';

interface Named {
  readonly names: readonly string[];
}

/** Every step to the culprit, at once. */
export function Proof({
  notes,
  culprit,
  names,
  onlooker,
}: Named & { readonly notes: Notes; readonly culprit: Suspect; readonly onlooker?: boolean }) {
  const t = useTexts();
  const reasons = reasonsIn(useLanguage(), notes, names, onlooker);
  const explanation = useMemo(() => new Explainer(notes).explain({ suspect: culprit }), [notes, culprit]);
  const steps = explanation && reasons.steps(explanation);
  if (steps)
    return (
      <ol className="stack tight">
        {steps.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ol>
    );
  return (
    <div className="stack tight">
      {t('panel.minimal')}
      {explanation?.turns.map((index) => (
        <TurnLine key={index} turn={itemAt(notes.turns, index)} names={names} />
      ))}
    </div>
  );
}

function MoveNote({
  reviewed,
  turn,
  index,
  names,
}: Named & { readonly reviewed: Review; readonly turn: Turn; readonly index: number }) {
  const t = useReplayTexts();
  const words = useNames();
  const { learned, chance, better } = itemAt(reviewed.moves, index);
  const gain = (seat: Seat) => {
    const { cleared, bits } = itemAt(learned, seat);
    return { name: names[seat], cleared, bits: (Math.round(bits * 10) / 10 + 0).toFixed(1) };
  };
  const others = [...names.keys()].filter((seat) => seat !== turn.seat).map((seat) => t('other', gain(seat)));
  const questionText = (question: Question) => {
    if (question.type === 'take') return t('take');
    const symbols = words.symbols(question.symbol);
    return question.type === 'ask-all'
      ? t('askAll', { symbols })
      : t('askOne', { symbols, name: names[question.target] });
  };
  const { suspects } = itemAt(itemAt(reviewed.knowledge, turn.seat), index);
  return (
    <li>
      <strong>
        <TurnLine turn={turn} names={names} />
      </strong>
      {chance === undefined ? (
        <p>
          {t('told', gain(turn.seat))} {t('gave', { others: others.join(', ') })}
        </p>
      ) : (
        <p>{t('chance', { chance: chanceText(chance), suspects })}</p>
      )}
      {better && (
        <p className={styles.better}>
          {t('better', {
            question: questionText(better.question),
            bits: better.bits.toFixed(2),
            asked: Math.abs(better.askedBits).toFixed(2),
          })}
        </p>
      )}
    </li>
  );
}

function Walkthrough({ record, names, seat: own }: ReplayProps<Sherlock13>) {
  const t = useReplayTexts();
  const table = useTexts();
  const words = useNames();
  const states = useMemo(() => replayStates(rules, record), [record]);
  const reviewed = useMemo(() => review(record), [record]);
  const [seat, setSeat] = useState(own ?? 0);
  const [step, setStep] = useState(0);
  const view = rules.view(itemAt(states, step), seat);
  const notesAt = (viewer: Seat, moves: number) => itemAt(itemAt(reviewed.knowledge, viewer), moves).notes;
  const { turns } = notesAt(seat, -1);
  const { culprit, sides } = record.setup;
  const onlooker = seat !== own;
  const hasAccused = (player: Seat) => turns.some((turn) => turn.type === 'accuse' && turn.seat === player);
  const notesOn = (wanted: (turn: Turn) => boolean) => (
    <ErrorBoundary>
      <ul className={styles.notes}>
        {[...turns.entries()]
          .filter(([, turn]) => wanted(turn))
          .map(([index, turn]) => (
            <MoveNote key={index} reviewed={reviewed} turn={turn} index={index} names={names} />
          ))}
      </ul>
    </ErrorBoundary>
  );
  return (
    <>
      <Segmented
        label={t('seat')}
        value={seat}
        options={names.map((label, value) => ({ value, label }))}
        onChange={setSeat}
      />
      <div>
        <div className={styles.controls}>
          <Stepper label={t('move')} step={step} last={record.moves.length} onStep={setStep} />
        </div>
        <div className={styles.desk}>
          <Desk
            data={view}
            names={names}
            onlooker={onlooker}
            turn={view.winner === null ? view.turn : null}
            notes={notesAt(seat, step)}
            help="odds"
            news={<LastAnswer turns={view.turns} names={names} otherwise={t('dealt')} />}
            hand={
              <>
                {sides && <SideCards {...view} />}
                <Hand
                  cards={view.hand}
                  expert={view.options.expert}
                  owner={onlooker ? names[seat] : undefined}
                />
              </>
            }
          />
        </div>
      </div>
      <div className={styles.columns}>
        <Section title={t('narrowing')}>
          <ErrorBoundary>
            <Chart knowledge={reviewed.knowledge} names={names} step={step} />
          </ErrorBoundary>
          <ul className={styles.notes}>
            {reviewed.firstKnew.map((move, knower) => (
              <li key={names[knower]}>
                {move === null
                  ? t(hasAccused(knower) ? 'guessed' : 'neverKnew', { name: names[knower] })
                  : t('knew', { name: names[knower], move })}
                {move !== null && (
                  <details>
                    <summary>{t('why')}</summary>
                    <ErrorBoundary>
                      <Proof
                        notes={notesAt(knower, move)}
                        culprit={culprit}
                        names={names}
                        onlooker={knower !== own}
                      />
                    </ErrorBoundary>
                  </details>
                )}
              </li>
            ))}
          </ul>
        </Section>
        <div className="stack loose">
          <Section title={t('moves', { name: names[seat] })}>
            {notesOn((turn) => turn.seat === seat && turn.type !== 'accuse')}
            <p className="soft">{t('bits')}</p>
          </Section>
          <Section title={t('accusations')}>{notesOn(({ type }) => type === 'accuse')}</Section>
        </div>
      </div>
      <Section title={t('cards')}>
        <p>{table('ending.culprit', { name: words.suspect(culprit) })}</p>
        <ErrorBoundary>
          <Deal setup={record.setup} data={{ ...view, turns }} names={names} />
        </ErrorBoundary>
      </Section>
    </>
  );
}

export default function Replay(props: ReplayProps<Sherlock13>) {
  return (
    <ErrorBoundary>
      <Walkthrough {...props} />
    </ErrorBoundary>
  );
}
