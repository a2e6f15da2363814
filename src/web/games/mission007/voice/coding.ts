import { mulaw } from 'alawmulaw';

const FULL_SCALE = 32_767;

/** Samples from -1 to 1, as the `data` of a piece of sound. */
export function encodeSamples(samples: readonly number[]): string {
  const whole = Int16Array.from(samples, (sample) => Math.max(-1, Math.min(1, sample)) * FULL_SCALE);
  return btoa(String.fromCharCode(...mulaw.encode(whole)));
}

export function decodeSamples(pieces: readonly string[]): Float32Array<ArrayBuffer> {
  const bytes = Uint8Array.from(pieces.map((piece) => atob(piece)).join(''), (byte) => byte.charCodeAt(0));
  return Float32Array.from(mulaw.decode(bytes), (sample) => sample / FULL_SCALE);
}
