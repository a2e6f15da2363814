import { defineTexts } from '../../../locales/i18n.ts';

export const useRuleTexts = defineTexts('mission007-rules', {
  en: {
    title: 'Mission 007: the rules',
    goal: 'In turn, flip your top card and make its call. The first player out of cards wins.',
    count: 'The count',
    countText: 'Every round starts at 1. Each figure on a card uses one number, spoken or not.',
    countRuling:
      'After 1 it climbs again. The cards alone fix it, so following someone’s wrong number is a mistake too.',
    cards: 'The five cards',
    card: {
      spy: 'Say the number.',
      'two-spies': 'Say two numbers. The next player is skipped.',
      phone: 'Cough instead of the number.',
      'two-phones': 'Cough twice. The next player is skipped.',
      gun: 'Keep silent. It still uses a number.',
    },
    deal: 'The 110 cards are dealt evenly, face down, and nobody looks at their stack.',
    deckRuling:
      'The mix is 56 spies, 18 pairs of spies, 14 phones, 8 pairs of phones and 14 guns. The table chooses who starts.',
    mistakes: 'Mistakes and challenges',
    mistake:
      'A wrong call, flipping out of turn, or taking over {{seconds}} seconds: you put the pile under your stack, and lead a new round.',
    challenge:
      'Point at whoever erred. If they did, they take the pile; if not, you do. Several challengers share it.',
    screenRuling:
      'On a screen, only a player’s latest call can be challenged, and a last card is always checked. Time-outs and flips out of turn need no challenge.',
    judge: {
      table: 'Tap a player to challenge their latest call. If you are wrong, you take the pile.',
      referee: 'The referee catches every wrong call at once.',
      aloud: 'Speak your calls. After a challenge, read the recount and tap who takes the pile.',
    },
    aloudMistake: 'Whoever errs or hesitates takes the pile, and leads a new round.',
    tighten: 'Each card on the pile shortens the limit.',
    word: 'The custom word',
    wordText:
      'Whoever flips a round’s first phone may say any word instead of coughing. For that round, every phone calls for it.',
    wordRuling:
      'The first word called on that card is the round’s word. If a number was called there, the cough stays.',
    example: 'A counted round',
    exampleNames: 'Ada,Ben,Cleo,Dev',
    exampleText:
      'Ben’s two spies skip Cleo. The phone and the gun use up 5 and 6 unspoken, so Cleo says 7, and Dev’s two phones start the way down.',
  },
  ko: {
    title: '미션 007 규칙',
    goal: '돌아가며 맨 위 카드를 뒤집고, 카드에 맞게 외쳐요. 카드를 먼저 다 낸 사람이 이겨요.',
    count: '숫자 세기',
    countText: '라운드마다 1부터 시작해요. 카드의 그림 하나가 숫자 하나를 써요. 말하지 않는 카드도요.',
    countRuling:
      '1까지 내려오면 다시 올라가요. 숫자는 카드만으로 정해지니, 남의 틀린 숫자를 따라가도 실수예요.',
    cards: '다섯 가지 카드',
    card: {
      spy: '숫자를 말해요.',
      'two-spies': '숫자 둘을 말해요. 다음 사람은 건너뛰어요.',
      phone: '숫자 대신 “큼” 하고 헛기침해요.',
      'two-phones': '“큼큼” 두 번. 다음 사람은 건너뛰어요.',
      gun: '침묵해요. 그래도 숫자 하나를 써요.',
    },
    deal: '카드 110장을 똑같이 나눠 엎어 두고, 자기 카드도 보지 않아요.',
    deckRuling:
      '스파이 56장, 스파이 둘 18장, 휴대폰 14장, 휴대폰 둘 8장, 총 14장이에요. 시작할 사람은 함께 정해요.',
    mistakes: '실수와 지적',
    mistake:
      '틀리게 외치거나, 차례가 아닌데 뒤집거나, {{seconds}}초를 넘기면 더미를 모두 가져가고 새 라운드를 시작해요.',
    challenge:
      '틀린 사람을 지적하세요. 정말 틀렸으면 그 사람이, 아니면 지적한 사람이 더미를 가져가요. 여럿이 지적했으면 나눠 가져요.',
    screenRuling:
      '화면에서는 그 사람의 마지막 외침만 지적할 수 있고, 마지막 카드는 늘 확인해요. 시간 초과와 차례 실수는 지적 없이 바로 벌칙이에요.',
    judge: {
      table: '사람을 누르면 그 사람의 마지막 외침을 지적해요. 잘못 지적하면 내가 더미를 가져가요.',
      referee: '틀리게 외치면 심판이 바로 잡아내요.',
      aloud: '소리 내어 외치세요. 지적이 나오면 다시 세어 보고, 가져갈 사람을 누르세요.',
    },
    aloudMistake: '틀리거나 머뭇거린 사람이 더미를 가져가고 새 라운드를 시작해요.',
    tighten: '더미가 쌓일수록 제한 시간이 줄어요.',
    word: '나만의 단어',
    wordText:
      '라운드의 첫 휴대폰을 낸 사람은 “큼” 대신 아무 말이나 할 수 있어요. 그 라운드의 휴대폰은 모두 그 말이에요.',
    wordRuling: '그 카드에서 처음 외친 말이 그 라운드의 단어예요. 거기서 숫자를 외쳤다면 “큼” 그대로예요.',
    example: '한 라운드 예시',
    exampleNames: '민지,준호,서연,도윤',
    exampleText:
      '준호의 스파이 둘이 서연을 건너뛰어요. 휴대폰과 총이 말없이 5와 6을 썼으니 서연은 7이고, 도윤의 휴대폰 둘부터 내려가요.',
  },
});
