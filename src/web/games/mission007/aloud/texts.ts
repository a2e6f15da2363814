import { defineTexts } from '../../../locales/i18n.ts';

export const useAloudTexts = defineTexts('mission007-aloud', {
  en: {
    intro:
      'Lay the device flat. Each player flips at their own edge and calls aloud; anyone hits the middle to challenge.',
    who: 'Who takes the pile?',
    how: 'Check the calls, then tap each taker.',
    giving: 'To {{names, list}}.',
    undo: 'No, choose again',
    challenge: 'Challenge!',
    middle: 'Hit the middle to challenge',
    leads: 'Lead!',
  },
  ko: {
    intro:
      '기기를 가운데 눕혀 놓으세요. 자기 쪽을 눌러 뒤집고 소리 내어 외쳐요. 지적할 때는 누구든 가운데를 치세요.',
    who: '더미는 누가 가져가나요?',
    how: '정답을 확인하고, 가져갈 사람을 누르세요.',
    giving: '{{names, list}}에게 가요.',
    undo: '다시 고르기',
    challenge: '지적!',
    middle: '가운데를 치면 지적',
    leads: '먼저 시작!',
  },
});
