import { type Chapter, type GameGuide, questionsAbout } from '../../../game-api/guide.ts';
import { Gallery, WorkedExample } from './figures.tsx';
import { Practice } from './Practice.tsx';
import * as pictures from './pictures.tsx';
import { type Text, useGuideTexts } from './texts.ts';

const THREE_OR_FOUR = [3, 4];

const chapters: readonly Chapter<Text>[] = [
  {
    title: 'game.title',
    Figure: Gallery,
    steps: [
      { say: 'game.goal', seconds: 6, picture: pictures.suspects },
      { say: 'game.symbols', seconds: 6, picture: pictures.symbols },
    ],
  },
  {
    title: 'box.title',
    steps: [
      { say: 'box.contents', seconds: 6, picture: pictures.contents, only: 'box' },
      { say: 'box.take', seconds: 6, picture: pictures.ownThings, only: 'box' },
    ],
  },
  {
    title: 'setup.title',
    steps: [
      { say: 'setup.aside', seconds: 8, picture: pictures.setAside, only: 'box' },
      { say: 'setup.shuffled', seconds: 5, picture: pictures.setAside, only: 'screen' },
      { say: 'setup.four', seconds: 5, picture: pictures.deal, players: [4] },
      { say: 'setup.three', seconds: 5, picture: pictures.deal, players: [3] },
      { say: 'setup.two', seconds: 8, picture: pictures.deal, players: [2] },
      { say: 'setup.tally', seconds: 9, picture: pictures.tally, only: 'box' },
      { say: 'setup.tallied', seconds: 7, picture: pictures.tally, only: 'screen' },
    ],
    notes: [{ say: 'setup.first', kind: 'ruling', only: 'screen' }],
  },
  {
    title: 'turn.title',
    steps: [
      { say: 'turn.choice', seconds: 8, picture: pictures.turn },
      { say: 'turn.askOne', seconds: 8, picture: pictures.askOne },
      { say: 'turn.askAll', seconds: 9, picture: pictures.askAll, players: THREE_OR_FOUR },
    ],
  },
  {
    title: 'two.title',
    steps: [
      { say: 'two.take', seconds: 7, picture: pictures.takeSide, players: [2] },
      { say: 'two.lay', seconds: 7, picture: pictures.layDown, players: [2] },
      { say: 'two.limit', seconds: 5, picture: pictures.layDown, players: [2] },
    ],
  },
  {
    title: 'sheet.title',
    Figure: WorkedExample,
    steps: [
      { say: 'sheet.note', seconds: 8, picture: pictures.notes, only: 'box' },
      { say: 'sheet.noted', seconds: 7, picture: pictures.notes, only: 'screen' },
      { say: 'sheet.two', seconds: 7, picture: pictures.twoOfThree, kind: 'example' },
      { say: 'sheet.three', seconds: 7, picture: pictures.threeOfThree, kind: 'example' },
      { say: 'sheet.cleared', seconds: 7, picture: pictures.cleared, kind: 'example' },
    ],
  },
  {
    title: 'accusing.title',
    steps: [
      { say: 'accusing.look', seconds: 6, picture: pictures.accusation, only: 'box' },
      { say: 'accusing.name', seconds: 6, picture: pictures.accusation, only: 'screen' },
      { say: 'accusing.putBack', seconds: 6, picture: pictures.putBack, only: 'box' },
      { say: 'accusing.out', seconds: 7, picture: pictures.stillAnswering, players: THREE_OR_FOUR },
    ],
  },
  {
    title: 'end.title',
    steps: [
      { say: 'end.right', seconds: 5, picture: pictures.rightAccusation },
      { say: 'end.last', seconds: 5, picture: pictures.lastPlayer },
    ],
  },
  {
    title: 'expert.title',
    isOptional: true,
    steps: [
      { say: 'expert.row', seconds: 8, picture: pictures.lastCard },
      { say: 'expert.fromHand', seconds: 8, picture: pictures.twoSkulls, only: 'box' },
      { say: 'expert.skulls', seconds: 6, picture: pictures.twoSkulls, only: 'screen' },
      { say: 'expert.rotate', seconds: 7, picture: pictures.firstToEnd },
      { say: 'expert.out', seconds: 6, picture: pictures.firstToEnd, players: THREE_OR_FOUR },
      { say: 'expert.swap', seconds: 6, picture: pictures.layDown, players: [2] },
      { say: 'expert.moment', seconds: 6, picture: pictures.firstToEnd },
    ],
    notes: [{ say: 'expert.order', kind: 'ruling' }],
  },
];

const TOPICS = [
  'asker',
  'howMany',
  'repeat',
  'pass',
  'ownCard',
  'askOut',
  'saw',
  'wrongAnswer',
  'both',
  'first',
  'swapBack',
  'lastCard',
] as const;

const ON_SCREEN: Partial<Record<(typeof TOPICS)[number], Text>> = {
  pass: 'whatIf.pass.onScreen',
  wrongAnswer: 'whatIf.wrongAnswer.onScreen',
  first: 'setup.first',
};

export const guide: GameGuide<Text> = {
  players: [2, 3, 4],
  chapters,
  questions: questionsAbout(TOPICS, ON_SCREEN),
  Practice,
  say: (text, language) => useGuideTexts.in(language)(text),
};
