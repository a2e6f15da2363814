import { defineTexts } from '../locales/i18n.ts';

export const useHistoryTexts = defineTexts('history', {
  en: {
    title: 'Past matches',
    none: 'Matches that you finish on this device will be here.',
    kept: 'This device keeps its last {{count}} matches. Download a record to keep it for good.',
    open: 'Open a record file',
    won: '{{name}} won',
    unfinished: 'No winner',
    replay: 'Replay',
    cannotOpen: 'This match cannot be opened',
  },
  ko: {
    title: '지난 게임',
    none: '이 기기에서 끝낸 게임이 여기에 모여요.',
    kept: '이 기기에는 최근 {{count}}판이 남아요. 오래 간직하려면 기록을 받아 두세요.',
    open: '기록 파일 열기',
    won: '{{name}} 승리',
    unfinished: '승자 없음',
    replay: '다시 보기',
    cannotOpen: '이 게임을 열 수 없어요',
  },
});
