import { useEffect } from 'react';
import type { RoomSettings } from '../../../../games/mission007/room.ts';
import type { View } from '../../../../games/mission007/types.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { playTones, type Tone } from '../../../platform/sound.ts';
import { announce } from '../../../ui/announce.ts';
import { useChange } from '../../../ui/change.ts';
import { useTableTexts } from './texts.ts';
import { loadVoice, speak } from './voice.ts';
import { useWording } from './wording.ts';

export const SOUNDS = {
  flip: [{ hz: 900, toHz: 200, ms: 60, wave: 'triangle', gain: 0.12 }],
  challenge: [233, 330, 466].map((hz) => ({ hz, ms: 380, wave: 'sawtooth', gain: 0.06 }) as const),
  tick: [{ hz: 520, ms: 35, wave: 'triangle', gain: 0.08 }],
  bad: [{ hz: 190, toHz: 70, ms: 520, wave: 'sawtooth', gain: 0.1 }],
  good: [523, 659, 784, 1047].map(
    (hz, index) => ({ hz, at: index * 85, ms: 260, wave: 'square', gain: 0.05 }) as const,
  ),
} satisfies Record<string, Tone[]>;

/** Whether the screen may say who must flip. If not, that is for the players to remember, as in the printed game. */
export const showsTurn = ({ phase, options }: View, prompts: boolean): boolean =>
  phase.kind !== 'flip' || (prompts && options.judge !== 'aloud');

/** What the table is waiting for, in words. */
export function useStatus(
  view: View,
  names: readonly string[],
  prompts = true,
): { text: string; isMine: boolean } {
  const { phase, seat, options } = view;
  const t = useTableTexts();
  const plain = (text: string) => ({ text, isMine: false });
  if (phase.kind === 'over') return plain(t('stamp.won'));
  if (phase.kind === 'blame')
    return plain(t('said.recount', { names: phase.challengers.map((other) => names[other] ?? '') }));
  if (phase.kind === 'challenge')
    return plain(
      t('status.challenge', {
        names: phase.challengers.map((other) => names[other] ?? ''),
        name: names[phase.target],
      }),
    );
  const name = names[phase.seat];
  if (phase.kind === 'last-card') return plain(t('status.lastCard', { name }));
  if (!showsTurn(view, prompts)) {
    if (options.judge !== 'aloud') return plain(t('status.whoseTurn'));
    const caller = view.pile.at(-1)?.seat ?? 0;
    return plain(
      seat === null || seat === caller ? t('status.playing') : t('status.listen', { name: names[caller] }),
    );
  }
  if (phase.seat !== seat) return plain(t(phase.kind === 'lead' ? 'status.lead' : 'status.turn', { name }));
  return {
    text: t(
      phase.kind === 'lead' ? 'status.youLead' : phase.kind === 'flip' ? 'status.youFlip' : 'status.youCall',
    ),
    isMine: true,
  };
}

/** Sounds each card, call and challenge, and tells a screen reader. The player's own calls sound as they are tapped. */
export function useTableEvents(
  view: View,
  names: readonly string[],
  { prompts, place, voiceCall }: RoomSettings,
): void {
  const t = useTableTexts();
  const wording = useWording();
  const status = useStatus(view, names, prompts);
  useEffect(loadVoice, []);
  useChange(view, (before) => {
    const { pile, phase, seat } = view;
    const news: string[] = [];
    if (view.round !== before.round) return;
    pile.forEach(({ card, words, heard, seat: player }, index) => {
      const [name, known] = [names[player], before.pile[index]];
      if (!known) {
        playTones(SOUNDS.flip);
        news.push(player === seat ? wording.card(card) : t('said.flip', { name, card: wording.card(card) }));
      }
      if (!words || words.length === known?.words?.length || player === seat) return;
      // Once the party has said where it is, everyone hears a spoken call in its player's own voice.
      if (!heard || (place === null && !voiceCall)) speak(words, player);
      news.push(
        t(words.length > 0 ? 'said.call' : 'said.silence', { name, call: wording.said({ words, heard }) }),
      );
    });
    const isNewPhase = phase.kind !== before.phase.kind;
    if (isNewPhase && (phase.kind === 'challenge' || phase.kind === 'blame')) {
      playTones(SOUNDS.challenge);
      vibrate([50, 40, 50]);
      news.push(
        phase.kind === 'blame'
          ? status.text
          : t('said.challenge', {
              names: phase.challengers.map((other) => names[other] ?? ''),
              name: names[phase.target],
            }),
      );
    }
    if (isNewPhase && (phase.kind === 'last-card' || (status.isMine && phase.kind === 'flip')))
      news.push(status.text);
    if (isNewPhase && phase.kind === 'over') playTones(SOUNDS.good);
    if (news.length > 0) announce(news.join('. '), { urgent: true });
  });
}
