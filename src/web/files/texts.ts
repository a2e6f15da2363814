import type { IssueCode } from '../../files/issues.ts';
import type { FileProblemCode } from '../../files/problems.ts';
import { defineTexts } from '../locales/i18n.ts';
import { defineCatalogue } from './catalogue.ts';

export const useFileTexts = defineTexts('files', {
  en: {
    title: 'That file cannot be opened',
    kept: 'Nothing was changed.',
    unreadable: 'This device could not read the file. If it is kept online, download it first.',
    unknown: 'Something here is not as Parlour saves it.',
    line: 'Line {{line}}, character {{column}}',
    seat: 'Player {{number}} (seat {{seat}})',
    value: { list: 'a list', group: 'a group of entries', none: 'an empty entry' },
    open: { record: 'Go to Past matches', notes: 'Go to the clue sheet', training: 'Go to Training' },
  },
  ko: {
    title: '파일을 열 수 없어요',
    kept: '바뀐 것은 없어요.',
    unreadable: '이 기기에서 파일을 읽지 못했어요. 클라우드에 있는 파일이라면 먼저 내려받아 주세요.',
    unknown: 'Parlour가 저장하는 것과 다른 내용이 있어요.',
    line: '{{line}}번째 줄, {{column}}번째 글자',
    seat: '{{number}}P({{seat}}번 자리)',
    value: { list: '목록', group: '항목 묶음', none: '빈 값' },
    open: { record: '지난 게임으로 가기', notes: '단서 시트로 가기', training: '훈련으로 가기' },
  },
});

const causes: Record<FileProblemCode | IssueCode, string> = {
  'too-large': 'This file is over {{mebibytes}} MB, far larger than any that Parlour saves.',
  'not-text':
    'This file is not text that Parlour can read. If you edited it, save it again with the encoding UTF-8.',
  empty: 'This file is empty.',
  'cut-off': 'The file stops here, unfinished. Download or copy it again, whole.',
  'not-json':
    '{{value}} does not belong here. If you edited the file, check the commas, quotation marks and brackets nearby. If not, it may not be from Parlour.',
  'extra-comma': 'There is one comma too many, just before this bracket.',
  'too-deep': 'This file has brackets inside brackets more than {{most}} deep, so Parlour did not save it.',
  'too-many-faults': 'Thousands of entries in this file are wrong, so Parlour did not save it.',
  'unknown-kind': 'This file is not {{wanted}}.',
  'other-kind': 'This file is {{kind}}, not {{wanted}}.',
  'later-format':
    'This file was saved by a newer Parlour, in format {{format}}. Reload this page to get the newest, or open the file where it was saved.',
  'unknown-format': 'Parlour’s files have format 1, not {{value}}.',
  'unknown-name': 'This should be {{noun}}, not {{value}}. Write one of these: {{choices}}.',
  'ambiguous-name': '{{value}} could be {{candidates}}. Write the whole name.',
  'seat-out-of-range': 'There is no seat {{value}} in a game of {{players}}. Seats are counted from 0.',
  missing: 'This is missing from the file.',
  'not-a-number': 'This should be a whole number, not {{value}}.',
  'not-true-or-false': 'This should be “true” or “false”, not {{value}}.',
  'not-in-quotes': 'This should be text in quotation marks, not {{value}}.',
  'not-a-list': 'This should be a list in square brackets, not {{value}}.',
  'not-a-choice': 'This cannot be {{value}}. Write one of these: {{choices}}.',
  'too-big': 'This can be {{most}} at most, not {{value}}.',
  'too-small': 'This must be at least {{least}}, not {{value}}.',
  'too-many': 'There are too many here. The most allowed is {{most}}.',
  'too-few': 'There are too few here. There must be at least {{least}}.',
  'bad-value': 'This cannot be {{value}}.',
};

/** For what can be wrong with a file of any game. */
export const commonCatalogue = defineCatalogue('file-problems', {
  en: {
    causes,
    places: {
      format: 'Format number',
      game: 'Name of the game',
      options: 'Options',
      players: 'Number of players',
      setup: 'The deal',
      first: 'Who starts',
      moves: 'Moves',
      'moves[]': 'Move {{number}}',
      seat: 'Player’s seat',
      target: 'Other player’s seat',
      type: 'Kind of move',
      kind: 'Kind of file',
    },
    terms: {
      game: 'one of Parlour’s games',
      record: 'the record of a match',
      notes: 'notes from Sherlock 13’s clue sheet',
      training: 'progress in Mission 007’s training',
    },
  },
  ko: {
    causes: {
      'too-large': '파일이 {{mebibytes}}MB를 넘어요. Parlour가 저장하는 파일은 이렇게 크지 않아요.',
      'not-text':
        '글자로 읽을 수 없는 파일이에요. 직접 고친 파일이라면 인코딩을 UTF-8로 해서 다시 저장해 주세요.',
      empty: '빈 파일이에요.',
      'cut-off': '파일이 여기서 끊겼어요. 끝까지 다시 받거나 복사해 주세요.',
      'not-json':
        '여기에 {{value, 이/가}} 올 수 없어요. 직접 고친 파일이라면 근처의 쉼표, 따옴표, 괄호를 살펴보세요. 아니라면 Parlour 파일이 아닐 수 있어요.',
      'extra-comma': '이 괄호 바로 앞의 쉼표를 지워 주세요.',
      'too-deep': '괄호가 {{most}}겹 넘게 겹쳐 있어요. Parlour가 저장한 파일이 아니에요.',
      'too-many-faults': '잘못된 항목이 수천 개가 넘어요. Parlour가 저장한 파일이 아니에요.',
      'unknown-kind': '{{wanted}} 파일이 아니에요.',
      'other-kind': '{{wanted}} 파일이 아니라 {{kind}} 파일이에요.',
      'later-format':
        '더 새로운 Parlour에서 저장한 파일(형식 {{format}})이에요. 새로고침해서 최신 버전을 받거나, 저장한 곳에서 열어 주세요.',
      'unknown-format': 'Parlour 파일의 형식은 {{value, 이/가}} 아니라 1이에요.',
      'unknown-name': '{{value, 은/는}} {{noun}} 이름이 아니에요. 이 중 하나를 적어 주세요: {{choices}}',
      'ambiguous-name':
        '{{value}}만으로는 {{candidates}} 중 어느 쪽인지 알 수 없어요. 이름을 다 적어 주세요.',
      'seat-out-of-range': '{{players}}명이 하는 게임에는 {{value}}번 자리가 없어요. 자리는 0번부터 세요.',
      missing: '이 내용이 파일에 빠져 있어요.',
      'not-a-number': '{{value}} 대신 정수를 적어야 해요.',
      'not-true-or-false': '{{value}} 대신 “true”나 “false”를 적어야 해요.',
      'not-in-quotes': '{{value}} 대신 따옴표로 묶은 글자를 적어야 해요.',
      'not-a-list': '{{value}} 대신 대괄호로 묶은 목록을 적어야 해요.',
      'not-a-choice': '{{value, 은/는}} 쓸 수 없어요. 이 중 하나를 적어 주세요: {{choices}}',
      'too-big': '{{value, 은/는}} 너무 커요. {{most}} 이하여야 해요.',
      'too-small': '{{value, 은/는}} 너무 작아요. {{least}} 이상이어야 해요.',
      'too-many': '너무 많아요. {{most}}개까지만 적을 수 있어요.',
      'too-few': '너무 적어요. 적어도 {{least}}개는 있어야 해요.',
      'bad-value': '여기에는 {{value, 을/를}} 쓸 수 없어요.',
    },
    places: {
      format: '형식 번호',
      game: '게임 이름',
      options: '설정',
      players: '인원',
      setup: '나눠 준 카드',
      first: '먼저 하는 사람',
      moves: '진행 내용',
      'moves[]': '{{number}}번째 수',
      seat: '자리 번호',
      target: '상대의 자리 번호',
      type: '행동 종류',
      kind: '파일 종류',
    },
    terms: {
      game: 'Parlour에 있는 게임',
      record: '게임 기록',
      notes: '셜록 13 단서 시트',
      training: '미션 007 훈련',
    },
  },
});
