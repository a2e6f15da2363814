// An open microphone, with the worker that listens to it. This and all that it imports load when one is first wanted.

import { SAMPLE_RATE } from '../../../../hearing/sample-rate.ts';
import { type MicrophoneTrouble, openMicrophone } from '../../../platform/microphone.ts';
import { soundingUntil } from '../../../platform/sound.ts';
import HearingWorker from './hearing-worker.ts?worker';
import type { Report, Request } from './messages.ts';
import { storedVoiceprint } from './stores.ts';

/** A sound takes this long to leave the speaker, die away in the room and come back from the microphone. */
const ECHO_MS = 120;

/** `offline` is a part of the app that could not be fetched. */
export type Trouble = MicrophoneTrouble | 'offline';

export interface Session {
  send(request: Request): void;
  close(): void;
}

export interface SessionListener {
  onReport(report: Report): void;
  onTrouble(trouble: Trouble): void;
}

export async function openSession({ onReport, onTrouble }: SessionListener): Promise<Session | null> {
  const microphone = await openMicrophone(SAMPLE_RATE, () => onTrouble('busy'));
  if (typeof microphone === 'string') {
    onTrouble(microphone);
    return null;
  }
  const worker = new HearingWorker();
  const send = (request: Request) =>
    worker.postMessage(request, request.type === 'connect' ? [request.port] : []);
  let saved: unknown;
  worker.addEventListener('error', () => onTrouble('offline'));
  worker.addEventListener('message', ({ data: report }: MessageEvent<Report>) => {
    // What was erased in the meantime stays erased.
    if (report.type === 'taught' || (report.type === 'learned' && storedVoiceprint.get())) {
      saved = report.voiceprint;
      storedVoiceprint.set(report.voiceprint);
    }
    onReport(report);
  });
  const stops = [
    storedVoiceprint.subscribe(
      (voiceprint) => voiceprint === saved || send({ type: 'voiceprint', voiceprint }),
    ),
    soundingUntil.subscribe((until) => send({ type: 'mask', ms: until - performance.now() + ECHO_MS })),
    microphone.close,
    () => worker.terminate(),
  ];
  send({ type: 'connect', port: microphone.port });
  return {
    send,
    close() {
      for (const stop of stops) stop();
    },
  };
}
