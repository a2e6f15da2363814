// Takes the microphone's samples straight from the audio thread, so that a busy page delays no verdict.

import { Listener } from '../../../../hearing/listener.ts';
import {
  NO_VOICEPRINT,
  packVoiceprint,
  unpackVoiceprint,
  voiceprintOf,
} from '../../../../hearing/voiceprint.ts';
import { PIECE_BYTES } from '../../../../protocol/constants.ts';
import type { Sound } from '../../../../protocol/sound.ts';
import { encodeSamples } from './coding.ts';
import type { Report, Request } from './messages.ts';

const report = (message: Report) => postMessage(message);

const listener = new Listener();
let reportedVoiceprint = listener.voiceprint;
let isReady = false;
let isTalking = false;
/** Samples that do not yet fill a piece. */
let unsent: number[] = [];

function passOn(samples: Float32Array, { call, atMs }: Pick<Sound, 'call' | 'atMs'>, isLast: boolean): void {
  unsent.push(...samples);
  while (unsent.length >= (isLast ? 1 : PIECE_BYTES))
    report({ type: 'sound', call, atMs, data: encodeSamples(unsent.splice(0, PIECE_BYTES)) });
}

function reportLearning(type: 'taught' | 'learned'): void {
  if (listener.voiceprint === reportedVoiceprint) return;
  reportedVoiceprint = listener.voiceprint;
  report({ type, voiceprint: packVoiceprint(reportedVoiceprint) });
}

function hear(samples: Float32Array): void {
  if (!isReady) report({ type: 'ready' });
  isReady = true;
  if (isTalking) passOn(samples, { call: null, atMs: 0 }, false);
  for (const heard of listener.push(samples)) {
    if (heard.type !== 'sound') report(heard);
    else if (!isTalking) passOn(heard.samples, { call: heard.cue, atMs: heard.atMs }, heard.isLast);
  }
}

function carryOut(request: Request): void {
  switch (request.type) {
    case 'connect':
      request.port.onmessage = ({ data }) => hear(data);
      break;
    case 'voiceprint':
      listener.voiceprint = request.voiceprint ? unpackVoiceprint(request.voiceprint) : NO_VOICEPRINT;
      reportedVoiceprint = listener.voiceprint;
      break;
    case 'teach':
      listener.voiceprint = voiceprintOf(request.takes);
      reportLearning('taught');
      break;
    case 'attend':
      listener.attend(request.cue);
      // Storing takes the page some time, so it waits until no verdict is about to be shown.
      if (request.cue === null) reportLearning('learned');
      break;
    case 'mask':
      listener.mask(request.ms);
      break;
    case 'overrule':
      listener.overrule();
      reportLearning('learned');
      break;
    case 'talk':
      isTalking = request.isOn;
      unsent = [];
  }
}

addEventListener('message', ({ data }) => carryOut(data));
