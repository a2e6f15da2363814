import type { CSSProperties } from 'react';
import { itemAt } from '../../../../core/lists.ts';
import type { Explanation } from '../../../../games/sherlock13/explain/index.ts';
import type { Notes } from '../../../../games/sherlock13/types.ts';
import { useTexts } from '../texts.ts';
import { TurnLine } from './Log.tsx';

interface NeededCluesProps {
  readonly explanation: Explanation;
  readonly notes: Notes;
  readonly names: readonly string[];
}

/** Stands in for a chain where there is none. */
export function NeededClues({ explanation, notes, names }: NeededCluesProps) {
  const t = useTexts();
  return (
    <>
      {t('panel.minimal')}
      {explanation.turns.map((index) => (
        <span key={index} className="row">
          {index + 1}. <TurnLine turn={itemAt(notes.turns, index)} names={names} />
        </span>
      ))}
    </>
  );
}

/** Sets a step in by the suppositions that it lies within. */
export const indented = (depth: number): CSSProperties =>
  depth > 0 ? { paddingLeft: `${depth * 0.6}em`, borderLeft: `${depth * 2}px solid var(--pencil)` } : {};
