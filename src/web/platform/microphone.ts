import workletUrl from './capture-worklet.js?url';
import { isInApp } from './in-app.ts';
import { GESTURES, openMicrophones } from './sound.ts';

export type MicrophoneTrouble = 'insecure' | 'in-app' | 'unsupported' | 'refused' | 'missing' | 'busy';

export interface Microphone {
  /** Gets each chunk of samples from the audio thread. It can be handed to a worker. */
  readonly port: MessagePort;
  close(): void;
}

/** A recogniser goes by loudness and by the background noise, so the browser must not even those out. */
const CONSTRAINTS = {
  echoCancellation: true,
  noiseSuppression: false,
  autoGainControl: false,
  channelCount: 1,
};
/** Of the new sample rate. Anything above half of it would fold back into the speech. */
const CUTOFF_SHARE = 0.45;

function troubleOf(error: unknown): MicrophoneTrouble {
  const { name } = Object(error);
  if (name === 'NotFoundError' || name === 'OverconstrainedError') return 'missing';
  if (name === 'NotReadableError' || name === 'AbortError') return 'busy';
  if (isInApp) return 'in-app';
  return name === 'NotAllowedError' || name === 'SecurityError' ? 'refused' : 'unsupported';
}

async function capture(context: AudioContext, stream: MediaStream, sampleRate: number): Promise<MessagePort> {
  await context.audioWorklet.addModule(workletUrl);
  const frequency = Math.min(sampleRate, context.sampleRate) * CUTOFF_SHARE;
  const lowPass = () => new BiquadFilterNode(context, { type: 'lowpass', frequency });
  const node = new AudioWorkletNode(context, 'capture', {
    channelCount: 1,
    channelCountMode: 'explicit',
    processorOptions: { sampleRate },
  });
  // The node's output is silent. Some browsers run only the nodes that lead to the speakers.
  context
    .createMediaStreamSource(stream)
    .connect(lowPass())
    .connect(lowPass())
    .connect(node)
    .connect(context.destination);
  return node.port;
}

/** Asks for the microphone, or says why there is none. `onLost` is called if it is taken away, as by a phone call. */
export async function openMicrophone(
  sampleRate: number,
  onLost: () => void,
): Promise<Microphone | MicrophoneTrouble> {
  if (!isSecureContext) return 'insecure';
  const closing = new AbortController();
  const { signal } = closing;
  const onClose = (undo: () => unknown) => signal.addEventListener('abort', undo);
  openMicrophones.set(openMicrophones.get() + 1);
  onClose(() => openMicrophones.set(openMicrophones.get() - 1));
  try {
    const stream = await navigator.mediaDevices.getUserMedia({ audio: CONSTRAINTS });
    for (const track of stream.getTracks()) {
      track.addEventListener('ended', onLost, { signal });
      onClose(() => track.stop());
    }
    const context = new AudioContext();
    onClose(() => context.close());
    // After a reload, a browser may hold sound back until the first tap.
    for (const gesture of GESTURES)
      addEventListener(gesture, () => context.resume(), { signal, capture: true });
    return { port: await capture(context, stream, sampleRate), close: () => closing.abort() };
  } catch (error) {
    closing.abort();
    return troubleOf(error);
  }
}
