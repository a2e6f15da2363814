import { type Chapter, type GameGuide, questionsAbout } from '../../../game-api/guide.ts';
import { RecountCards } from '../table/Recount.tsx';
import { Practice } from './Practice.tsx';
import * as pictures from './pictures.tsx';
import { EXAMPLE, playedInTurn } from './round.ts';
import { type Text, useGuideTexts } from './texts.ts';

function CountedRound() {
  const t = useGuideTexts();
  const names = t('example.names').split(',');
  return (
    <>
      <RecountCards
        pile={playedInTurn(EXAMPLE, names.length)}
        options={{ judge: 'aloud', customWord: false, limitMs: Infinity }}
        names={names}
      />
      <p>{t('example.text')}</p>
    </>
  );
}

const chapters: readonly Chapter<Text>[] = [
  {
    title: 'game.title',
    steps: [
      { say: 'game.goal', seconds: 8, picture: pictures.goal },
      { say: 'game.kinds', seconds: 5, picture: pictures.kinds, only: 'screen' },
    ],
  },
  {
    title: 'box.title',
    steps: [{ say: 'box.contents', seconds: 7, picture: pictures.kinds, only: 'box' }],
    notes: [{ say: 'box.mix', kind: 'ruling', only: 'screen' }],
  },
  {
    title: 'setup.title',
    steps: [
      { say: 'setup.deal', seconds: 6, picture: pictures.deal, only: 'box' },
      { say: 'setup.hold', seconds: 5, picture: pictures.faceDown, only: 'box' },
      { say: 'setup.dealt', seconds: 6, picture: pictures.faceDown, only: 'screen' },
      { say: 'setup.youngest', seconds: 5, picture: pictures.clockwise, only: 'box' },
    ],
    notes: [{ say: 'setup.first', kind: 'ruling', only: 'screen' }],
  },
  {
    title: 'turn.title',
    steps: [
      { say: 'turn.flip', seconds: 9, picture: pictures.flip, only: 'box' },
      { say: 'turn.tap', seconds: 7, picture: pictures.flip, only: 'screen' },
      { say: 'turn.count', seconds: 9, picture: pictures.count },
      { say: 'turn.again', seconds: 4, picture: pictures.climbsAgain, kind: 'ruling' },
    ],
    notes: [{ say: 'turn.cardsAlone', kind: 'ruling' }],
  },
  {
    title: 'cards.title',
    Figure: CountedRound,
    steps: [
      { say: 'cards.spy', seconds: 4, picture: pictures.roundTo(1) },
      { say: 'cards.twoSpies', seconds: 6, picture: pictures.roundTo(2) },
      { say: 'cards.duel', seconds: 5, picture: pictures.roundTo(2), players: [2] },
      { say: 'cards.phone', seconds: 6, picture: pictures.roundTo(3) },
      { say: 'cards.gun', seconds: 5, picture: pictures.roundTo(4) },
      { say: 'cards.six', seconds: 6, picture: pictures.roundTo(5), kind: 'example' },
      { say: 'cards.seven', seconds: 5, picture: pictures.roundTo(6), kind: 'example' },
      { say: 'cards.twoPhones', seconds: 7, picture: pictures.roundTo(7) },
      { say: 'cards.four', seconds: 5, picture: pictures.roundTo(8), kind: 'example' },
    ],
  },
  {
    title: 'mistakes.title',
    steps: [
      { say: 'mistakes.kinds', seconds: 8, picture: pictures.mistake },
      { say: 'mistakes.penalty', seconds: 6, picture: pictures.penalty },
      { say: 'mistakes.point', seconds: 8, picture: pictures.challenge, only: 'box' },
      { say: 'mistakes.challenge', seconds: 6, picture: pictures.challenge, only: 'screen' },
      { say: 'mistakes.falsely', seconds: 9, picture: pictures.falseChallenge },
      { say: 'mistakes.onScreen', seconds: 8, picture: pictures.challenge, only: 'screen', kind: 'ruling' },
    ],
  },
  {
    title: 'end.title',
    steps: [{ say: 'end.win', seconds: 5, picture: pictures.win }],
    notes: [{ say: 'end.lastCard', kind: 'ruling', only: 'screen' }],
  },
  {
    title: 'word.title',
    isOptional: true,
    steps: [
      { say: 'word.first', seconds: 7, picture: pictures.customWord(1) },
      { say: 'word.rest', seconds: 7, picture: pictures.customWord(2) },
      { say: 'word.silly', seconds: 4, picture: pictures.customWord(2), only: 'box' },
    ],
    notes: [{ say: 'word.which', kind: 'ruling' }],
  },
];

const TOPICS = [
  'seven',
  'one',
  'followed',
  'gun',
  'skipped',
  'corrected',
  'slow',
  'unnoticed',
  'several',
  'nextRound',
  'lastCard',
  'word',
] as const;

const ON_SCREEN: Partial<Record<(typeof TOPICS)[number], Text>> = {
  slow: 'whatIf.slow.onScreen',
  unnoticed: 'mistakes.onScreen',
  lastCard: 'end.lastCard',
  word: 'word.which',
};

export const guide: GameGuide<Text> = {
  players: [2, 3, 4, 5, 6],
  chapters,
  questions: questionsAbout(TOPICS, ON_SCREEN),
  Practice,
  say: (text, language) => useGuideTexts.in(language)(text),
};
