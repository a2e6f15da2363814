import { describe, expect, test } from 'vitest';
import { range } from '../../src/core/lists.ts';
import { LEVELS } from '../../src/games/sherlock13/bots/levels.ts';
import { analyse } from '../../src/games/sherlock13/engine/analysis.ts';
import { rules } from '../../src/games/sherlock13/rules.ts';
import { readCases } from '../support/cases.ts';
import { parlour } from '../support/cli.ts';
import { DAWDLED } from '../support/records.ts';
import { affordable, IS_FULL, sampleSize } from '../support/samples.ts';
import { notesAt, randomState, VARIANTS } from '../support/sherlock.ts';
import { parlourHere } from './in-process.ts';

const CASES = readCases('sherlock13-notes');
const fitting = CASES.find(({ input }) => input.turns.length > 2 && input.options.players === 3);
const clashing = CASES.find(({ expected }) => expected.deals === 0);
const solve = (notes, ...flags) => parlourHere(['solve', '-', ...flags], { input: JSON.stringify(notes) });

test('every command has help, and the program a version', async () => {
  for (const command of [
    'serve',
    'replay',
    'solve',
    'analyse',
    'review',
    'bot',
    'arena',
    'join',
    'backup',
    'check',
    'copy-database',
  ])
    expect(await parlourHere([command, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(`Usage: parlour ${command}`),
    });
  expect((await parlourHere(['--version'])).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  const { stdout } = await parlourHere(['serve', '--help']);
  expect(stdout.match(/PARLOUR_\w+/g)).toHaveLength(stdout.match(/^ {2}--/gm).length);
});

describe('solve', () => {
  test('gives counts as JSON, and a table for people', async () => {
    expect(JSON.parse((await solve(fitting.input, '--json')).stdout)).toMatchObject(fitting.expected);
    expect((await solve(fitting.input)).stdout).toMatch(/deals fit\.\n\n +Culprit .*\n.* \d+\.\d%/);
  });

  test('exits with 1 and the conflict when no deal fits', async () => {
    const input = JSON.stringify(clashing.input);
    const { status, stdout } = await parlour(['solve', '-', '--json'], { input });
    expect([status, JSON.parse(stdout).conflict.length > 0]).toEqual([1, true]);
    expect((await solve(clashing.input)).stdout).toContain('cannot all be true');
  });

  test('lists the candidates for an ambiguous name', async () => {
    const { status, stderr } = await solve({ ...fitting.input, hand: fitting.input.hand.with(0, 'Holmes') });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/hand\[0\].*sherlock.*mycroft/)]);
  });
});

describe('analyse and review', () => {
  const run = (command, json, ...flags) =>
    parlourHere([command, '-', ...flags], { input: JSON.stringify(json) });

  test('analyse lists the moves, and says why it cannot', async () => {
    const state = randomState({ players: 3, expert: false }, 1, 2);
    const notes = notesAt(state, state.turn);
    expect(JSON.parse((await run('analyse', notes, '--json')).stdout)).toEqual(analyse(notes));
    expect((await run('analyse', notes)).stdout).toMatch(/^ *\d+\.\d% {2}ask /);
    const { status, stdout } = await run('analyse', clashing.input, '--json');
    expect([status, JSON.parse(stdout)]).toEqual([1, { moves: [], conflict: expect.any(Array) }]);
  });

  test('review grades each move, and refuses a move that the rules do', async () => {
    const { chances, moves } = JSON.parse((await run('review', DAWDLED, '--json')).stdout);
    expect([chances.at(-1), chances[5], moves[5].grade]).toEqual([[0, 1, 0], [1, 0, 0], 'blunder']);
    expect((await run('review', DAWDLED)).stdout).toMatch(/blunder .*better: accuse Irene Adler, 100\.0%/);
    const { status, stderr } = await run('review', { ...DAWDLED, moves: DAWDLED.moves.slice(1) });
    expect([status, stderr]).toEqual([2, expect.stringContaining('turn')]);
  });

  test('review refuses a match that is too long', async () => {
    const moves = range(501).map((turn) => ({
      seat: (DAWDLED.setup.first + turn) % 3,
      type: 'ask-all',
      symbol: 'eye',
    }));
    const { status, stderr } = await run('review', { ...DAWDLED, moves });
    expect([status, stderr]).toEqual([2, expect.stringContaining('501 moves')]);
  });
});

describe('bot', () => {
  test.each(LEVELS)('%s answers each line alone with a legal move', async (level) => {
    const states = affordable(VARIANTS).flatMap((options) =>
      [1, 2, 3].map((moves) => randomState(options, moves, moves)),
    );
    const input = states.map((state) => JSON.stringify(notesAt(state, state.turn))).join('\r\n\n');
    const { stdout } = await parlourHere(['bot', 'sherlock13', '--level', level, '--think', '5'], { input });
    const moves = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(states.map((state, index) => rules.play(state, moves[index]).ok)).toEqual(states.map(() => true));
  });

  test('refuses a level that the game does not have', async () => {
    expect(await parlourHere(['bot', 'sherlock13', '--level', 'ace'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/no level "ace".*novice, casual/),
    });
  });

  test('says which line it cannot play', async () => {
    const state = randomState({ players: 2, expert: false }, 1, 0);
    const input = `\n${JSON.stringify(notesAt(state, 1 - state.turn))}`;
    expect(await parlourHere(['bot', 'sherlock13'], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/line 2: It is seat \d's turn/),
    });
  });
});

describe('arena', () => {
  const arena = async (...args) => JSON.parse((await parlourHere(['arena', '--json', ...args])).stdout);
  const node = (code) => `"${process.execPath}" -e "${code}"`;

  test('gives the same result for a seed, however many jobs share it', async () => {
    const args = ['master', 'sharp/2', 'novice', '--games', '10', '--think', '5', '--seed', 'x'];
    const results = [await arena(...args, '--jobs', '1'), await arena(...args, '--jobs', '2')];
    const [one, other] = results.map(({ players }) => players.map(({ wins }) => wins));
    expect([one, results[0].games, one[0] + one[1] + one[2]]).toEqual([other, 12, 12]);
  });

  test.each([[[]], [['--expert']]])('the example bots play without a forfeit %j', async (flags) => {
    const examples = [
      IS_FULL ? 'python3 examples/bot.py' : 'casual',
      `"${process.execPath}" --import tsx examples/bot.ts`,
    ];
    for (const others of [[], ['novice']])
      expect(
        await arena(
          ...examples,
          ...others,
          '--games',
          `${sampleSize({ quick: 1, full: 4 })}`,
          '--jobs',
          '1',
          '--timeout',
          '120000',
          ...flags,
        ),
      ).toMatchObject({
        forfeits: [],
        draws: 0,
      });
  });

  test.each([
    ['crashed', "console.error('boom'); process.exit(3)", /status 3.*boom/, '120000'],
    ['hung', 'setInterval(() => {}, 1000)', /wrote no line within 300 ms/, '300'],
    [
      'bad-move',
      "console.log(JSON.stringify({type:'ask-all',symbol:'eye'})); process.stdin.resume()",
      /not among the legal moves/,
      '120000',
    ],
  ])('a program that has %s forfeits, with a report', async (code, program, message, timeout) => {
    const { players, forfeits } = await arena(node(program), 'sharp', '--games', '2', '--timeout', timeout);
    expect(players.map(({ wins }) => wins)).toEqual([0, 2]);
    expect(forfeits).toMatchObject(
      [1, 2].map((game) => ({ player: 0, game, code, message: expect.stringMatching(message) })),
    );
  });

  test('a misspelled level is bad input', async () => {
    expect(await parlour(['arena', 'shrap', 'sharp'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('The levels are novice'),
    });
  });
});
