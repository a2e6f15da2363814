// A Sherlock 13 player on Parlour's own deduction. Try it: parlour arena "npx tsx examples/bot.ts" casual
import { createInterface } from 'node:readline';
import { type Action, bestQuestions, type Notes, SUSPECTS, solve } from 'parlour/sherlock13';

function choose(notes: Notes & { legal: Action[] }): Action | undefined {
  // The second half of a swap.
  if (notes.legal[0]?.type === 'discard') return notes.legal[0];
  const { deals, culprit } = solve(notes);
  const suspect = SUSPECTS.find((card) => culprit[card] > deals / 2);
  return suspect ? { type: 'accuse', suspect } : bestQuestions(notes)[0];
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(choose(JSON.parse(line))));
}
