import { onLadder } from '../../core/ladder.ts';
import { InputError } from '../../core/result.ts';
import type { Style } from '../../games/sherlock13/bots/index.ts';
import { LADDER } from '../../games/sherlock13/bots/ladder.ts';
import { LEVELS } from '../../games/sherlock13/bots/levels.ts';

export type Entrant = { readonly style: Style } | { readonly command: readonly string[] };

/** A level, or else a command, whose words are split at spaces outside quotes. No shell reads it. */
export function readEntrant(text: string, thinkMs: number): Entrant {
  const name = text.trim().toLowerCase();
  const level = LEVELS.find((known) => known === name);
  if (level) return { style: { level, thinkMs } };
  const opponent = onLadder(LADDER, name);
  if (opponent) return { style: { ...opponent, thinkMs } };
  const nerve = /^sharp\/([1-9]\d?)$/.exec(name);
  if (nerve) return { style: { level: 'sharp', oneIn: Number(nerve[1]) } };
  const words = [...text.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(([, a, b, c]) => a ?? b ?? c ?? '');
  if (!words[0]) throw new InputError(`A player is empty. Name one of ${LEVELS.join(', ')}, or a command.`);
  return { command: words };
}
