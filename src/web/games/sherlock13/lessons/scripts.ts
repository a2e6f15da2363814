import type { Sherlock13 } from '../../../../games/sherlock13/types.ts';
import type { Lesson } from '../../../features/lessons/script.ts';
import { SKULLS_AND_NECKLACES } from './deal.ts';
import { STRATEGY } from './strategy.ts';
import type { LessonText } from './texts.ts';

const basics: Lesson<Sherlock13, LessonText> = {
  id: 'basics',
  title: 'basics.title',
  summary: 'basics.summary',
  minutes: 3,
  options: { players: 3, expert: false },
  setup: SKULLS_AND_NECKLACES,
  steps: [
    { say: 'basics.goal', spots: ['hand'] },
    { say: 'basics.totals', spots: ['symbol:skull', 'cell:0:skull'] },
    { say: 'basics.askAll', beats: [{ seat: 0, type: 'ask-all', symbol: 'skull' }] },
    { say: 'basics.raised', spots: ['cell:1:skull', 'cell:2:skull'] },
    {
      say: 'basics.listen',
      spots: ['answer'],
      beats: [
        { seat: 1, type: 'ask-one', target: 0, symbol: 'pipe' },
        { seat: 2, type: 'ask-one', target: 1, symbol: 'book' },
      ],
    },
    { say: 'basics.askOne', beats: [{ seat: 0, type: 'ask-one', target: 1, symbol: 'skull' }] },
    { say: 'basics.missing', spots: ['cell:0:skull', 'cell:1:skull', 'cell:2:skull'] },
    { say: 'basics.narrow', spots: ['suspect:adler', 'suspect:moriarty'] },
    {
      say: 'basics.choose',
      spots: ['cell:1:necklace'],
      beats: [
        { seat: 1, type: 'ask-one', target: 2, symbol: 'necklace' },
        { seat: 2, type: 'ask-one', target: 0, symbol: 'eye' },
        { seat: 0, type: 'ask-one', target: 1, symbol: 'necklace' },
      ],
    },
    {
      say: 'basics.risk',
      spots: ['answer'],
      beats: [
        { seat: 1, type: 'ask-all', symbol: 'fist' },
        { seat: 2, type: 'accuse', suspect: 'hopkins' },
      ],
    },
    { say: 'basics.accuse', spots: ['suspects'], beats: [{ seat: 0, type: 'accuse', suspect: 'adler' }] },
    { say: 'basics.won' },
  ],
};

const swap: Lesson<Sherlock13, LessonText> = {
  id: 'swap',
  title: 'swap.title',
  summary: 'swap.summary',
  minutes: 1,
  options: { players: 2, expert: false },
  setup: {
    first: 0,
    culprit: 'sherlock',
    sides: { left: 'moran', right: 'mycroft' },
    hands: [
      ['lestrade', 'gregson', 'baynes', 'watson', 'hudson'],
      ['adler', 'bradstreet', 'hopkins', 'morstan', 'moriarty'],
    ],
  },
  steps: [
    { say: 'swap.row', spots: ['side:left', 'side:right'] },
    { say: 'swap.take', beats: [{ seat: 0, type: 'take', side: 'left' }] },
    { say: 'swap.lay', beats: [{ seat: 0, type: 'discard', card: 'baynes' }] },
    {
      say: 'swap.ask',
      beats: [
        { seat: 1, type: 'ask-one', target: 0, symbol: 'skull' },
        { seat: 0, type: 'ask-one', target: 1, symbol: 'badge' },
      ],
    },
    {
      say: 'swap.outdated',
      spots: ['cell:1:badge'],
      beats: [
        { seat: 1, type: 'take', side: 'right' },
        { seat: 1, type: 'discard', card: 'hopkins' },
      ],
    },
    { say: 'swap.spent', spots: ['side:left', 'side:right'] },
  ],
};

const expert: Lesson<Sherlock13, LessonText> = {
  id: 'expert',
  title: 'expert.title',
  summary: 'expert.summary',
  minutes: 1,
  options: { players: 3, expert: true },
  setup: {
    first: 1,
    culprit: 'gregson',
    hands: [
      ['moran', 'hudson', 'lestrade', 'adler'],
      ['watson', 'baynes', 'mycroft', 'morstan'],
      ['hopkins', 'bradstreet', 'sherlock', 'moriarty'],
    ],
  },
  steps: [
    { say: 'expert.silent', spots: ['card:adler'] },
    {
      say: 'expert.answer',
      spots: ['answer'],
      beats: [{ seat: 1, type: 'ask-one', target: 0, symbol: 'skull' }],
    },
    { say: 'expert.rotate', spots: ['hand'], beats: [{ seat: 2, type: 'ask-all', symbol: 'book' }] },
    { say: 'expert.ask', beats: [{ seat: 0, type: 'ask-one', target: 1, symbol: 'eye' }] },
    {
      say: 'expert.again',
      beats: [
        { seat: 1, type: 'ask-one', target: 2, symbol: 'pipe' },
        { seat: 2, type: 'ask-one', target: 0, symbol: 'fist' },
        { seat: 0, type: 'ask-one', target: 1, symbol: 'eye' },
      ],
    },
    { say: 'expert.moment', spots: ['answer'] },
  ],
};

export const LESSONS = [basics, swap, expert, ...STRATEGY];
