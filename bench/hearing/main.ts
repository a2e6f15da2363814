// How often Parlour mishears recorded voices. docs/hearing.md explains each figure.
import { flags, report, say } from '../flags.ts';
import { readSpeakers } from './recordings.ts';
import { type Condition, type Trials, tryVoice } from './trials.ts';

if (!flags.voices) {
  console.error('Give a folder of SPEAKER/WORD/TAKE.wav: npm run bench -- hearing --voices DIR');
  process.exit(2);
}

const everyone = readSpeakers(flags.voices);
const chosen = everyone.filter(({ name }) => flags.speakers?.split(',').includes(name) ?? true);
if (everyone.length < 2 || chosen.length === 0) {
  console.error(
    'The folder needs two speakers or more, since babble is made of the others, and --speakers must name one.',
  );
  process.exit(2);
}

function sharesOf(results: readonly { trials: Trials }[], figures = Object.keys(results[0].trials)) {
  const share = (counted: boolean[]) => counted.filter(Boolean).length / counted.length;
  return Object.fromEntries(
    figures.map((figure) => [figure, share(results.flatMap(({ trials }) => trials[figure]))]),
  );
}

function measure(condition: Condition) {
  const results = chosen.map((speaker) => {
    say(`${condition}: ${speaker.name}`);
    const others = everyone.filter((other) => other !== speaker);
    return { name: speaker.name, ...tryVoice(speaker, others, condition, flags.seed) };
  });
  const headline = (some: typeof results) => sharesOf(some, ['wronglyPunished', 'slipsCaught']);
  const languageOf = ({ name }: { name: string }) => name.split('-')[0];
  const languages = [...new Set(results.map(languageOf))].map((language) => [
    language,
    headline(results.filter((result) => languageOf(result) === language)),
  ]);
  const [worstSpeaker] = results
    .map((result) => ({ name: result.name, ...headline([result]) }))
    .sort((one, other) => other.wronglyPunished - one.wronglyPunished || one.slipsCaught - other.slipsCaught);
  return {
    ...headline(results),
    rightCalls: results.flatMap(({ trials }) => trials.wronglyPunished).length,
    ...sharesOf(results),
    languages: Object.fromEntries(languages),
    worstSpeaker,
    warnedOfAlikeWords: results.filter(({ alike }) => alike.length > 0).map(({ name }) => name),
  };
}

report({ speakers: chosen.length, quiet: measure('quiet'), babble: measure('babble') });
