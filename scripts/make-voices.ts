// Makes Mission 007's cough, and each language's spoken numbers. It needs espeak-ng and sox, with sox's MP3 support.
import { execFileSync } from 'node:child_process';
import { fraction, seededRandom } from '../src/core/random.ts';

const RATE = 22_050;
const NUMBERS = {
  en: 'zero one two three four five six seven eight nine',
  ko: '영 일 이 삼 사 오 육 칠 팔 구',
};
const TRIM = ['silence', '1', '0.005', '0.5%', 'reverse'];

function save(path: string, input: Uint8Array, format: string[]): void {
  const effects = ['gain', '-6', ...TRIM, ...TRIM, 'norm', '-2'];
  execFileSync('sox', ['-R', ...format, '-', '-C', '48', `src/web/${path}.mp3`, ...effects], { input });
}

/** A cough is a burst of air, a breathy middle, and a short falling voice, all through the throat's resonances. */
function cough(): Float32Array {
  const random = seededRandom('cough');
  const formants = [
    [620, 130, 1],
    [1350, 200, 0.7],
    [2500, 320, 0.35],
    [3600, 500, 0.15],
  ].map(([hz = 0, width = 0, gain = 0]) => {
    const decay = Math.exp((-Math.PI * width) / RATE);
    return {
      a: 2 * decay * Math.cos((2 * Math.PI * hz) / RATE),
      b: -(decay ** 2),
      gain: gain * (1 - decay),
      last: 0,
      before: 0,
    };
  });
  let phase = 0;
  return Float32Array.from({ length: RATE * 0.3 }, (_, sample) => {
    const time = sample / RATE;
    const air = Math.min(1, time / 0.004) * (Math.exp(-time / 0.035) + 0.25 * Math.exp(-time / 0.12));
    const voice = Math.exp(-(((time - 0.02) / 0.02) ** 2)) + 0.6 * Math.exp(-(((time - 0.17) / 0.045) ** 2));
    phase = (phase + ((230 - 420 * time) * (0.7 + 0.6 * fraction(random))) / RATE) % 1;
    const source = air * (fraction(random) - 0.5) * 2 + voice * (0.5 - phase) * 0.9;
    return formants.reduce((level, formant) => {
      [formant.before, formant.last] = [
        formant.last,
        source * formant.gain + formant.a * formant.last + formant.b * formant.before,
      ];
      return level + formant.last * 0.25;
    }, 0);
  });
}

for (const [language, words] of Object.entries(NUMBERS)) {
  for (const [number, word] of words.split(' ').entries()) {
    save(
      `locales/${language}/voice/${number}`,
      execFileSync('espeak-ng', ['-v', `${language}+f3`, '-s', '165', '--stdout', `${word}!`]),
      ['-t', 'wav', '--ignore-length'],
    );
  }
}
save('games/mission007/table/cough', new Uint8Array(cough().buffer), [
  '-t',
  'f32',
  '-r',
  `${RATE}`,
  '-c',
  '1',
]);
