import { expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { seededRandom } from '../../src/core/random.ts';
import { Listener } from '../../src/hearing/listener.ts';
import { unpackVoiceprint } from '../../src/hearing/voiceprint.ts';
import { amplified, hiss, samplesIn, silence } from '../support/sounds.ts';
import { hear, storedVoiceprintOf, syntheticVoice, TAUGHT } from '../support/voices.ts';

const teach = (say) => unpackVoiceprint(storedVoiceprintOf(say));

const say = syntheticVoice();
const taught = teach(say);

function listening(voiceprint = taught) {
  const listener = new Listener();
  listener.voiceprint = voiceprint;
  hear(listener, silence(1500));
  return listener;
}

/** Every event but the sound itself, for one card. */
function judged(expected, sounds, listener = listening()) {
  listener.attend({ id: 'card', type: 'judge', expected });
  return hear(listener, silence(400), ...sounds, silence(900)).filter(({ type }) => type !== 'sound');
}

const callIn = (events) => events.find(({ type }) => type === 'call');

test.each(TAUGHT)('%s is understood when it is right, and when it is a slip', (word) => {
  const other = word === '3' ? '4' : '3';
  expect(callIn(judged({ words: [word] }, [say(word)]))).toMatchObject({ words: [word], isSure: true });
  expect(callIn(judged({ words: [other] }, [say(word)]))).toMatchObject({ words: [word], isSure: true });
});

test.each([0, 100, 600])('two words with a gap of %i ms make one call, which begins once', (gapMs) => {
  for (const [right, said] of [
    [
      ['4', '5'],
      ['4', '5'],
    ],
    [
      ['7', '6'],
      ['7', '8'],
    ],
    [
      ['cough', 'cough'],
      ['cough', 'cough'],
    ],
  ]) {
    const events = judged({ words: right }, [say(said[0]), silence(gapMs), say(said[1])]);
    expect(callIn(events).words).toEqual(said);
    expect(events.filter(({ type }) => type === 'began')).toHaveLength(1);
  }
});

test('one word of two is no call', () => {
  expect(judged({ words: ['4', '5'] }, [say(4)]).map(({ type }) => type)).toEqual(['began', 'partial']);
});

test('a mumble is no call, and the word after it still is', () => {
  expect(callIn(judged({ words: ['5'] }, [say('mumble')]))).toBeUndefined();
  const events = judged({ words: ['5'] }, [say('mumble'), silence(400), say(5)]);
  expect(events.map(({ type }) => type)).toEqual(['began', 'no-call', 'began', 'call']);
  expect(events[1].why).toBe('unknown');
});

test("on a gun the player's word is a call, and a neighbour's, a tap's or the app's own is not", () => {
  const neighbour = syntheticVoice({ pitch: 210, size: 1.17, level: -36 });
  expect(callIn(judged({ words: [] }, [say(3)])).words).toEqual(['3']);
  for (const word of TAUGHT) expect(callIn(judged({ words: [] }, [neighbour(word)]))).toBeUndefined();
  expect(callIn(judged({ words: [] }, [hiss(samplesIn(15), -15, seededRandom('tap'))]))).toBeUndefined();
  const masked = listening();
  masked.mask(1000);
  expect(judged({ words: [] }, [say(3)], masked)).toEqual([]);
});

test('a word that is much too quiet is no call, and is said to be faint', () => {
  expect(judged({ words: ['3'] }, [amplified(say(4), -16)]).at(-1)).toMatchObject({
    type: 'no-call',
    why: 'faint',
  });
});

test('in teaching, a breath after a word is not taken for the next word', () => {
  const listener = listening();
  listener.attend({ id: 'teaching', type: 'collect' });
  const events = hear(
    listener,
    say(1),
    silence(400),
    amplified(say('cough'), -22),
    silence(600),
    say(2),
    silence(600),
  );
  expect(events.filter(({ type }) => type === 'take')).toHaveLength(2);
});

test('words that sound alike are named, and doubt between them goes to the player', () => {
  const slurring = syntheticVoice({ words: { 4: 'sii' } });
  const voiceprint = teach(slurring);
  expect([taught.alike, voiceprint.alike]).toEqual([[], [['3', '4']]]);
  const calls = range(8).map(() => callIn(judged({ words: ['3'] }, [slurring(4)], listening(voiceprint))));
  expect(calls.map(({ words }) => words)).toEqual(Array(8).fill(['3']));
  expect(calls.some(({ isSure }) => !isSure)).toBe(true);
});

test('a custom word is learned when it is first said, apart from the voiceprint, until there is another', () => {
  const listener = listening();
  const first = { words: ['cough'], newWord: 'first' };
  expect(callIn(judged(first, [say('cough')])).words).toEqual(['cough']);
  expect(callIn(judged(first, [say(4)])).words).toEqual(['4']);
  expect(callIn(judged(first, [say('custom')], listener)).words).toEqual(['first']);
  const later = { words: ['first'], newWord: 'first' };
  expect(callIn(judged(later, [say('custom')], listener))).toMatchObject({ words: ['first'], isSure: true });
  expect(callIn(judged(later, [say('cough')], listener)).words).toEqual(['cough']);
  expect(listener.voiceprint).toBe(taught);
  const next = { words: ['second'], newWord: 'second' };
  expect(callIn(judged(next, [say('mumble')], listener))).toMatchObject({ words: ['second'], isSure: false });
});

test('it learns from clear calls and overruled ones, never from a slip, and keeps what it was taught', () => {
  const listener = listening();
  judged({ words: ['2'] }, [say(3)], listener);
  expect(listener.voiceprint).toBe(taught);
  listener.overrule();
  expect(listener.voiceprint.takes[2]).toHaveLength(4);
  for (const _ of range(5)) judged({ words: ['5'] }, [say(5)], listener);
  expect(listener.voiceprint.takes[5]).toHaveLength(6);
  expect(listener.voiceprint.takes[5].slice(0, 3)).toEqual(taught.takes[5]);
});

test('a recording has its time, and stays with its card when the next is flipped', () => {
  const listener = listening();
  const word = say(5);
  listener.attend({ id: 'first', type: 'record' });
  const events = hear(listener, silence(800), word.subarray(0, 2000));
  listener.attend({ id: 'second', type: 'record' });
  events.push(...hear(listener, word.subarray(2000), silence(600)));
  expect(new Set(events.map(({ cue, type }) => `${cue} ${type}`))).toEqual(new Set(['first sound']));
  expect(Math.abs(events[0].atMs - 800)).toBeLessThanOrEqual(30);
  expect(events.length * samplesIn(10)).toBeGreaterThan(word.length);
  listener.attend(null);
  expect(hear(listener, word, silence(600))).toEqual([]);
});
