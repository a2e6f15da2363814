import { useMemo } from 'react';
import type { Suspect } from '../../../../games/sherlock13/cards.ts';
import { Explainer } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { useLanguage } from '../../../locales/language.ts';
import { type Reader, reasonsIn, textOf } from './reasons.ts';
import { indented, NeededClues } from './Steps.tsx';

interface ProofProps extends Reader {
  readonly notes: Notes;
  readonly culprit: Suspect;
  readonly names: readonly string[];
}

/** Every step to the culprit, at once. */
export function Proof({ notes, culprit, names, ...reader }: ProofProps) {
  const reasons = reasonsIn(useLanguage(), notes, names, reader);
  const explanation = useMemo(() => new Explainer(notes).explain({ suspect: culprit }), [notes, culprit]);
  const lines = explanation && reasons.lines(explanation);
  if (!explanation || !lines)
    return (
      <div className="stack tight">
        {explanation && <NeededClues explanation={explanation} notes={notes} names={names} />}
      </div>
    );
  const [idea, numbering] = [reasons.idea(explanation), reasons.numbering(explanation)];
  return (
    <div className="stack tight">
      {idea && (
        <p>
          <b>{idea}</b>
        </p>
      )}
      {numbering && <p className="soft">{numbering}</p>}
      <ol className="stack tight">
        {lines.map((line, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a step's number is its identity
          <li key={index} style={indented(line.depth)}>
            {textOf(line)}
          </li>
        ))}
      </ol>
    </div>
  );
}
