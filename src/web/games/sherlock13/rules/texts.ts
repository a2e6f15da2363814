import { defineTexts } from '../../../locales/i18n.ts';

export const useRuleTexts = defineTexts('sherlock13-rules', {
  en: {
    title: 'Sherlock 13: the rules',
    goal: 'One of 13 suspects lies face down. The rest are dealt out. The first to name the culprit wins.',
    turn: 'On your turn, do one thing',
    askAll: { title: 'Ask everyone.', text: 'Name a symbol. All who hold any raise a hand; you do not.' },
    askOne: { title: 'Ask one player.', text: 'They say how many of one symbol they hold.' },
    accuse: {
      title: 'Accuse.',
      text: 'Right, you win. Wrong, you take no more turns but go on answering. If only one player is left, they win.',
    },
    swap: {
      title: 'Swap.',
      text: 'Take a face-down side card, and lay a different card face up in its place. Answers are then about your new hand.',
    },
    expert: {
      title: 'Expert rules.',
      text: 'Your hand is a row, and its last card counts in no answer. As your turn starts, your first card moves to the end, even if you are out.',
    },
    clock: 'After {{seconds}} seconds, a random question is asked for you.',
    truth: 'Every answer is true, and everyone hears it. There is no passing.',
    setup: 'Setting up',
    deal: 'Four players get 3 cards each, and three get 4. Two get 5 each, with three cards face down between them: the culprit is the middle one.',
    firstRuling:
      'Unless the table chooses, the first player is random, and the start moves one seat on at each rematch.',
    suspects: 'The suspects',
    two: 'Two players',
    twoText:
      'The swap replaces asking everyone. A face-up card cannot be taken, so a game has two swaps at most.',
    expertTitle: 'For experts',
    expertText:
      'In a swap, the new card takes the place of the one laid down. An answer is true only of its moment, so note them turn by turn.',
    expertRuling: 'The row starts in the order dealt, and the position of a swap is not announced.',
    example: 'A worked example',
    exampleNames: 'You,Ada,Ben',
    exampleText:
      'There are 3 skulls. You hold 1, Ada 1 and Ben none, so the last is on the culprit. Of 3 necklaces you hold 1, Ada 1 and Ben none, so the culprit has one of those too. Only Adler has both.',
  },
  ko: {
    title: '셜록 13 규칙',
    goal: '용의자 13명 중 한 장을 엎어 두고 나머지를 나눠 가져요. 엎어 둔 범인을 먼저 맞히면 이겨요.',
    turn: '내 차례에 하나만 해요',
    askAll: {
      title: '모두에게 조사.',
      text: '아이콘 하나를 말하면, 그것을 가진 사람이 모두 손을 들어요. 물은 사람은 빼고요.',
    },
    askOne: { title: '한 사람에게 조사.', text: '그 사람이 아이콘 하나를 몇 개 가졌는지 말해요.' },
    accuse: {
      title: '고발.',
      text: '맞히면 승리. 틀리면 차례는 없어지고 대답만 계속해요. 한 명만 남으면 그 사람이 이겨요.',
    },
    swap: {
      title: '교환.',
      text: '엎어 둔 양옆 카드 중 하나를 가져오고, 다른 카드 한 장을 그 자리에 공개해요. 그 뒤로는 바뀐 손패로 대답해요.',
    },
    expert: {
      title: '숙련자 규칙.',
      text: '손패를 한 줄로 놓고, 맨 끝 카드는 대답에서 빼요. 내 차례가 시작되면 맨 앞 카드를 맨 끝으로 옮겨요. 탈락해도 옮겨요.',
    },
    clock: '{{seconds}}초가 지나면 아무 질문이나 대신 해요.',
    truth: '대답은 늘 사실대로, 모두에게 들리게 해요. 차례를 넘길 수는 없어요.',
    setup: '준비',
    deal: '4명은 3장씩, 3명은 4장씩 받아요. 2명은 5장씩 받고 가운데에 세 장을 엎어 두는데, 그중 한가운데가 범인이에요.',
    firstRuling: '따로 정하지 않으면 시작 플레이어는 무작위이고, 다음 판부터 한 자리씩 넘어가요.',
    suspects: '용의자',
    two: '둘이서 할 때',
    twoText:
      '모두에게 조사하는 대신 교환을 해요. 공개된 카드는 가져올 수 없어서 교환은 한 판에 두 번까지예요.',
    expertTitle: '숙련자라면',
    expertText:
      '교환한 카드는 내려놓은 카드의 자리에 넣어요. 대답은 그 순간에만 맞으니 차례마다 따로 적어 두세요.',
    expertRuling: '처음 순서는 받은 순서 그대로이고, 교환한 자리는 알리지 않아요.',
    example: '풀이 예시',
    exampleNames: '나,민지,준호',
    exampleText:
      '해골은 모두 3개예요. 나 1개, 민지 1개, 준호 0개이니 남은 하나는 범인에게 있어요. 목걸이 3개도 나 1개, 민지 1개, 준호 0개라서 하나가 범인에게 있어요. 둘 다 가진 사람은 애들러뿐이에요.',
  },
});
