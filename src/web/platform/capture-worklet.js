// Runs on the audio thread. It resamples the microphone by linear interpolation, and posts it in small chunks.
// It is plain JavaScript, because a worklet is loaded as it is and cannot run what the build puts before a worker.

/** 16 ms at 16 kHz. */
const CHUNK_SAMPLES = 256;

class Capture extends AudioWorkletProcessor {
  constructor({ processorOptions }) {
    super();
    this.step = sampleRate / processorOptions.sampleRate;
    this.chunk = new Float32Array(CHUNK_SAMPLES);
    this.filled = 0;
    this.previous = 0;
    /** Where the next output lies, in input samples after `previous`. */
    this.position = 0;
  }

  process([[input = []]]) {
    for (const sample of input) {
      for (; this.position < 1; this.position += this.step) {
        this.chunk[this.filled++] = this.previous + (sample - this.previous) * this.position;
        if (this.filled < CHUNK_SAMPLES) continue;
        this.port.postMessage(this.chunk);
        this.filled = 0;
      }
      this.position -= 1;
      this.previous = sample;
    }
    return true;
  }
}

registerProcessor('capture', Capture);
