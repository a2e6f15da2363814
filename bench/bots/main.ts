// Measures every claim about Sherlock 13's bots.
import { flags, isChosen, report, say } from '../flags.ts';
import { CLAIMS, judge } from './claims.ts';

const claims = CLAIMS.filter(({ options }) => isChosen(options.players)).map((claim) => {
  const { line, figures } = judge(flags.quick ? { ...claim, matches: 12 } : claim, flags.seed);
  say(line);
  return figures;
});
if (flags.json) report({ claims });
if (!flags.quick && claims.some(({ met }) => !met)) process.exitCode = 1;
