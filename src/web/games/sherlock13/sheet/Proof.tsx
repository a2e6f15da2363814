import { useMemo } from 'react';
import type { Suspect } from '../../../../games/sherlock13/cards.ts';
import { Explainer } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { useLanguage } from '../../../locales/language.ts';
import { reasonsIn, textOf } from './reasons.ts';
import { indented, NeededClues } from './Steps.tsx';

interface ProofProps {
  readonly notes: Notes;
  readonly culprit: Suspect;
  readonly names: readonly string[];
  readonly onlooker?: boolean;
}

/** Every step to the culprit, at once. */
export function Proof({ notes, culprit, names, onlooker }: ProofProps) {
  const reasons = reasonsIn(useLanguage(), notes, names, onlooker);
  const explanation = useMemo(() => new Explainer(notes).explain({ suspect: culprit }), [notes, culprit]);
  const lines = explanation && reasons.lines(explanation);
  if (!lines)
    return (
      <div className="stack tight">
        {explanation && <NeededClues explanation={explanation} notes={notes} names={names} />}
      </div>
    );
  return (
    <ol className="stack tight">
      {lines.map((line, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a step's number is its identity
        <li key={index} style={indented(line.depth)}>
          {textOf(line)}
        </li>
      ))}
    </ol>
  );
}
