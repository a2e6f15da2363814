import type { Notes } from '../../../../games/sherlock13/types.ts';
import { BestMoves } from './BestMoves.tsx';
import { useAnalyses } from './use-engine.ts';

/** The best moves for a player who is on turn. It loads the engine, so a sheet loads it only when it is asked for. */
export default function Advice({
  notes,
  names,
}: {
  readonly notes: Notes;
  readonly names: readonly string[];
}) {
  return <BestMoves moves={useAnalyses([notes])(notes)} seat={notes.seat} names={names} />;
}
