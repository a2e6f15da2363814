// What the page and the hearing worker say to each other.

import type { Ms } from '../../../../core/game.ts';
import type { Cue, Heard } from '../../../../hearing/listener.ts';
import type { Takes, Voiceprint } from '../../../../hearing/voiceprint.ts';
import type { Sound } from '../../../../protocol/sound.ts';

export type Request =
  | { readonly type: 'connect'; readonly port: MessagePort }
  /** As it is stored. */
  | { readonly type: 'voiceprint'; readonly voiceprint: Voiceprint | null }
  | { readonly type: 'teach'; readonly takes: Takes }
  | { readonly type: 'attend'; readonly cue: Cue | null }
  | { readonly type: 'mask'; readonly ms: Ms }
  | { readonly type: 'overrule' }
  /** While this is on, all that the microphone hears is passed on as talk. */
  | { readonly type: 'talk'; readonly isOn: boolean };

export type Report =
  | Exclude<Heard, { type: 'sound' }>
  | Sound
  /** The first samples have arrived. */
  | { readonly type: 'ready' }
  /** As it is to be stored. */
  | { readonly type: 'taught' | 'learned'; readonly voiceprint: Voiceprint };
