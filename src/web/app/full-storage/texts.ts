import { defineTexts } from '../../locales/i18n.ts';

export const useStorageTexts = defineTexts('storage', {
  en: {
    full: 'This browser’s storage is full. If you close this tab, your latest progress will be lost.',
    blocked: 'This browser does not let Parlour save. If you close this tab, your progress will be lost.',
    advice: 'You can make room in Settings.',
    makeRoom: 'Make room',
    question: 'Delete the older half of your past matches?',
    kept: 'Games in progress, notes and training records are kept.',
    delete: 'Delete',
    freed: 'There is room again, and everything is saved.',
    stillFull: 'There is still too little room. Free some space on this device, or keep this tab open.',
  },
  ko: {
    full: '브라우저 저장 공간이 가득 찼어요. 이 탭을 닫으면 최근 진행 내용이 사라져요.',
    blocked: '이 브라우저에서는 저장할 수 없어요. 이 탭을 닫으면 진행 내용이 사라져요.',
    advice: '설정에서 공간을 비울 수 있어요.',
    makeRoom: '공간 비우기',
    question: '지난 게임 중 오래된 절반을 지울까요?',
    kept: '진행 중인 게임과 메모, 훈련 기록은 그대로 남아요.',
    delete: '지우기',
    freed: '공간이 생겨서 모두 저장했어요.',
    stillFull: '아직 공간이 부족해요. 기기의 저장 공간을 비우거나 이 탭을 열어 두세요.',
  },
});
