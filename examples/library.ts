// The library, in Node or in a browser: play a match between bots, then ask what one seat knew and why.
import { FORMAT, readRecord, seededRandom } from 'parlour';
import * as mission007 from 'parlour/mission007';
import { chooseMove, Explainer, notesOf, review, rules, solve } from 'parlour/sherlock13';

const random = seededRandom('example');
const options = { players: 3, expert: false };
const setup = rules.deal(options, random);
const moves = [];
let state = rules.start(options, setup);

while (state.winner === null) {
  const notes = notesOf(rules.view(state, state.turn));
  const move = { seat: state.turn, ...chooseMove(notes, { level: 'sharp' }, random) };
  const played = rules.play(state, move);
  if (!played.ok) throw new Error(played.error.message);
  moves.push(move);
  state = played.value;
}
console.log(`Seat ${state.winner} wins after ${moves.length} moves.`);

const record = { format: FORMAT, game: 'sherlock13', options, setup, moves } as const;
console.log(`The record reads back as ${readRecord(JSON.parse(JSON.stringify(record))).game}.`);
console.log(
  'Suspects left for seat 0:',
  review(record)
    .knowledge[0]?.map(({ suspects }) => suspects)
    .join(' '),
);

const notes = notesOf(rules.view(state, 0));
console.log(`${solve(notes).deals} deals fit its notes.`);
console.log(`The culprit is ${new Explainer(notes).explain({ suspect: setup.culprit })?.finding.kind}.`);

console.log('Mission 007 counts', [0, 1, 2, 3, 4, 5, 6, 7].map(mission007.numberAt).join(' '));
