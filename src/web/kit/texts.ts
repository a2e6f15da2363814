import { defineTexts } from './i18n.ts';

export const useKitTexts = defineTexts('kit', {
  en: {
    back: 'Back',
    home: 'First page',
    first: 'Start',
    previous: 'Previous',
    next: 'Next',
    last: 'End',
    learn: 'Learn by playing',
    ruling: 'Our ruling',
    close: 'Close',
    cancel: 'Cancel',
    loading: 'Loading…',
    soundOn: 'Sound is on. Mute',
    soundOff: 'Sound is off. Turn it on',
  },
  ko: {
    back: '뒤로',
    home: '첫 화면으로',
    first: '처음',
    previous: '이전',
    next: '다음',
    last: '끝',
    learn: '직접 해 보며 배우기',
    ruling: '자체 규정',
    close: '닫기',
    cancel: '취소',
    loading: '불러오는 중…',
    soundOn: '소리 켜짐. 끄기',
    soundOff: '소리 꺼짐. 켜기',
  },
});
