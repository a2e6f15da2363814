import { defineTexts } from '../locales/i18n.ts';

export const useCoachTexts = defineTexts('lessons', {
  en: {
    you: 'You',
    coach: 'Lesson',
    minutes: '{{count}} min',
    resume: 'Resume at step {{step}}',
    done: 'Done',
    next: 'Next',
    finish: 'Finish',
    exit: 'Skip this lesson',
    wait: 'Not yet: read the lesson, and do what it says.',
    finished: 'Lesson done! Try a real game, or a short extra lesson.',
    play: 'Play the easiest bots',
    rules: 'Read the rules',
  },
  ko: {
    you: '나',
    coach: '레슨',
    minutes: '{{count}}분',
    resume: '{{step}}단계부터 이어서',
    done: '완료',
    next: '다음',
    finish: '끝내기',
    exit: '이 레슨 건너뛰기',
    wait: '아직이에요. 위의 안내를 읽고 따라 해 보세요.',
    finished: '레슨 완료! 진짜 게임을 해 보거나 짧은 추가 레슨을 들어 보세요.',
    play: '가장 쉬운 봇과 한 판',
    rules: '규칙 읽기',
  },
});
