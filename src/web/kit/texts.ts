import { defineTexts } from './i18n.ts';

export const useKitTexts = defineTexts('kit', {
  en: {
    back: 'Back',
    close: 'Close',
    cancel: 'Cancel',
    loading: 'Loading…',
    soundOn: 'Sound is on. Mute',
    soundOff: 'Sound is off. Turn it on',
  },
  ko: {
    back: '뒤로',
    close: '닫기',
    cancel: '취소',
    loading: '불러오는 중…',
    soundOn: '소리 켜짐. 끄기',
    soundOff: '소리 꺼짐. 켜기',
  },
});
