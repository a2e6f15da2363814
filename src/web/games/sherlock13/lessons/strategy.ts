import type { Seat } from '../../../../core/game.ts';
import type { SymbolId } from '../../../../games/sherlock13/cards.ts';
import type { Sherlock13 } from '../../../../games/sherlock13/types.ts';
import type { Lesson } from '../../../features/lessons/script.ts';
import { SKULLS_AND_NECKLACES } from './deal.ts';
import type { LessonText } from './texts.ts';

const ask = (seat: Seat, target: Seat, symbol: SymbolId) =>
  ({ seat, type: 'ask-one', target, symbol }) as const;

const options = { players: 3, expert: false };

const choosing: Lesson<Sherlock13, LessonText> = {
  id: 'choosing',
  title: 'choosing.title',
  summary: 'choosing.summary',
  minutes: 1,
  options,
  setup: {
    first: 1,
    culprit: 'hopkins',
    hands: [
      ['moran', 'sherlock', 'gregson', 'morstan'],
      ['adler', 'baynes', 'watson', 'hudson'],
      ['lestrade', 'bradstreet', 'mycroft', 'moriarty'],
    ],
  },
  steps: [
    { say: 'choosing.listen', spots: ['answer'], beats: [ask(1, 2, 'badge'), ask(2, 1, 'badge')] },
    {
      say: 'choosing.four',
      spots: ['suspect:lestrade', 'suspect:baynes', 'suspect:bradstreet', 'suspect:hopkins'],
    },
    { say: 'choosing.split', beats: [ask(0, 2, 'eye')] },
    { say: 'choosing.finish', spots: ['cell:1:eye'], beats: [ask(1, 0, 'skull'), ask(2, 1, 'eye')] },
    { say: 'choosing.two', spots: ['suspect:lestrade', 'suspect:hopkins'] },
    { say: 'choosing.moral' },
  ],
};

const telling: Lesson<Sherlock13, LessonText> = {
  id: 'telling',
  title: 'telling.title',
  summary: 'telling.summary',
  minutes: 1,
  options,
  setup: { ...SKULLS_AND_NECKLACES, first: 1 },
  steps: [
    { say: 'telling.listen', spots: ['cell:0:fist'], beats: [ask(1, 2, 'fist'), ask(2, 0, 'fist')] },
    { say: 'telling.ask', beats: [ask(0, 1, 'fist')] },
    { say: 'telling.shared', spots: ['cell:0:fist', 'cell:1:fist', 'cell:2:fist'] },
    { say: 'telling.secret', spots: ['cell:0:skull'], beats: [ask(1, 2, 'skull'), ask(2, 1, 'pipe')] },
    { say: 'telling.askAgain', beats: [ask(0, 1, 'skull')] },
    { say: 'telling.moral', spots: ['suspect:adler', 'suspect:moriarty'] },
  ],
};

const risking: Lesson<Sherlock13, LessonText> = {
  id: 'risking',
  title: 'risking.title',
  summary: 'risking.summary',
  minutes: 1,
  options,
  setup: { ...SKULLS_AND_NECKLACES, first: 1 },
  steps: [
    { say: 'risking.listen', spots: ['answer'], beats: [ask(1, 2, 'skull'), ask(2, 0, 'skull')] },
    { say: 'risking.early', beats: [ask(0, 1, 'skull')] },
    {
      say: 'risking.watch',
      spots: ['suspect:adler', 'suspect:moriarty'],
      beats: [{ seat: 1, type: 'ask-all', symbol: 'bulb' }, ask(2, 0, 'bulb')],
    },
    { say: 'risking.threat', spots: ['cell:0:bulb', 'cell:2:bulb'] },
    { say: 'risking.accuse', beats: [{ seat: 0, type: 'accuse', suspect: 'adler' }] },
    { say: 'risking.moral' },
  ],
};

export const STRATEGY = [choosing, telling, risking];
