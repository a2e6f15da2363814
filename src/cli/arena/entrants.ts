import { onLadder } from '../../core/ladder.ts';
import { InputError } from '../../core/result.ts';
import * as rivals from '../../games/mission007/bots/levels.ts';
import type { Style } from '../../games/sherlock13/bots/index.ts';
import { LADDER } from '../../games/sherlock13/bots/ladder.ts';
import { LEVELS } from '../../games/sherlock13/bots/levels.ts';

export type Entrant = { readonly style: Style } | { readonly command: readonly string[] };

/** A level of Sherlock 13, or else a command. */
export function readEntrant(text: string, thinkMs: number): Entrant {
  const name = text.trim().toLowerCase();
  const level = LEVELS.find((known) => known === name);
  if (level) return { style: { level, thinkMs } };
  const opponent = onLadder(LADDER, name);
  if (opponent) return { style: { ...opponent, thinkMs } };
  const nerve = /^sharp\/([1-9]\d?)$/.exec(name);
  if (nerve) return { style: { level: 'sharp', oneIn: Number(nerve[1]) } };
  return readCommand(text, LEVELS);
}

export type Rival = { readonly level: string } | { readonly command: readonly string[] };

/** A level of Mission 007, or else a command. */
export function readRival(text: string): Rival {
  const level = text.trim().toLowerCase();
  const isKnown = rivals.LEVELS.some((known) => known === level) || onLadder(rivals.LADDER, level);
  return isKnown ? { level } : readCommand(text, rivals.LEVELS);
}

/** Null for an entrant that is built in. */
export const commandOf = (entrant: object): readonly string[] | null =>
  'command' in entrant ? (entrant.command as readonly string[]) : null;

/** Its words are split at spaces outside quotes. No shell reads it. */
function readCommand(text: string, levels: readonly string[]) {
  const words = [...text.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map(([, a, b, c]) => a ?? b ?? c ?? '');
  if (!words[0]) throw new InputError(`A player is empty. Name one of ${levels.join(', ')}, or a command.`);
  return { command: words };
}
