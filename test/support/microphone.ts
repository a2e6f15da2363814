// A microphone for Chromium that says what a test tells it to, through the browser's real audio path.
import { SAMPLE_RATE } from '../../src/hearing/sample-rate.ts';
import { button } from './app.ts';

/** Runs in the page. */
function installMicrophone(sampleRate) {
  let [context, voice] = [];
  const streams = [];
  window.microphone = {
    isOpen: () => streams.some((stream) => stream.getTracks()[0].readyState === 'live'),
    /** Resolves at the end of the sound, with its times by `Date.now`. */
    say(base64) {
      const samples = new Float32Array(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(voice);
      source.start();
      const startedAt = Date.now();
      return new Promise((resolve) => {
        source.onended = () => resolve({ startedAt, endedAt: startedAt + buffer.duration * 1000 });
      });
    },
  };
  if (!navigator.mediaDevices) return;
  navigator.mediaDevices.getUserMedia = async () => {
    context ??= new AudioContext();
    voice ??= new GainNode(context);
    void context.resume();
    const { stream } = voice.connect(new MediaStreamAudioDestinationNode(context));
    streams.push(stream);
    return stream;
  };
}

/** Runs in the page. Notes each voice that the page plays, which it can tell from other sounds by its sample rate. */
function watchSpeaker(sampleRate) {
  window.played = [];
  const { start, connect } = AudioBufferSourceNode.prototype;
  const audible = new WeakSet();
  AudioBufferSourceNode.prototype.connect = function (target) {
    if (target instanceof DynamicsCompressorNode) audible.add(this);
    return connect.call(this, target);
  };
  AudioBufferSourceNode.prototype.start = function (at = 0) {
    if (audible.has(this) && this.buffer.sampleRate === sampleRate) {
      const startsAt = Date.now() + Math.max(0, at - this.context.currentTime) * 1000;
      window.played.push({ startsAt, samples: [...this.buffer.getChannelData(0)] });
    }
    return start.call(this, at);
  };
}

/** For a context's `before`. */
export async function withMicrophone(context) {
  // tsx wraps named functions in a helper of its own, which the page lacks.
  await context.addInitScript('window.__name = (named) => named');
  await context.addInitScript(installMicrophone, SAMPLE_RATE);
  await context.addInitScript(watchSpeaker, SAMPLE_RATE);
}

export const speak = (page, sound) =>
  page.evaluate(
    (base64) => window.microphone.say(base64),
    Buffer.from(sound.buffer, sound.byteOffset, sound.byteLength).toString('base64'),
  );

export const isMicrophoneOpen = (page) => page.evaluate(() => window.microphone.isOpen());

/** The voices that the page has played since the last time that this was asked. */
export const takePlayed = (page) => page.evaluate(() => window.played.splice(0));

export const microphoneOpens = (page) => page.locator('[data-microphone=open]').waitFor();

/** The listener needs a moment of the background, and the app's own sounds need to die away. */
export const REACTION_MS = 450;

/** Says each word that the teaching screen asks for, until its check shows. */
export async function answerPrompts(page, say, onPrompt = async () => {}) {
  await microphoneOpens(page);
  const progress = page.locator('progress');
  const total = Number(await progress.getAttribute('max'));
  for (let said = 0; said < total; said++) {
    await page.waitForFunction((count) => document.querySelector('progress').value === count, said);
    await onPrompt(said);
    const word = await page.locator('[data-word]').textContent();
    await page.waitForTimeout(REACTION_MS);
    await speak(page, say(/\d/.test(word) ? word : 'cough'));
  }
  await page.locator('[data-check]').waitFor();
}

export async function teachVoice(page, say) {
  await button(page, 'Teach it my voice').click();
  await answerPrompts(page, say);
}
