import { useCallback } from 'react';
import type { Refusal } from '../../core/result.ts';
import type { RefusalCode } from '../../protocol/refusals.ts';
import { defineTexts } from '../locales/i18n.ts';

const ROOM: Record<RefusalCode, string> = {
  'bad-message': 'The room could not read that. Try reloading.',
  'bad-options': 'Those options cannot be played.',
  'bad-name': 'A name needs 1 to 16 characters.',
  'not-seated': 'Only a seated player can do that.',
  'not-host': 'Only the host can do that.',
  'wrong-stage': 'That cannot be done right now.',
  'seat-taken': 'That seat is not free.',
  'seat-count': 'The game cannot be played with that many seats.',
  'not-ready': 'Not everyone is ready.',
  'no-bots': 'Bots cannot play aloud. Wait for another player.',
  'seat-active': 'Only an absent or idle seat can be handed to a bot.',
  'bot-is-playing': 'A bot is playing this seat.',
  'no-pauses-left': 'You have used all your pauses.',
  'still-away': 'The table is waiting for a player to reconnect.',
  paused: 'The game is paused.',
  outdated: 'The table had already moved on.',
  'too-fast': 'A little slower, please.',
  'storage-failing': 'The server cannot save the game at the moment.',
  'internal-error': 'Something went wrong on our side. Nothing was changed.',
  offline: 'There is no connection.',
};

const en = {
  ...ROOM,
  'room-not-found': 'There is no room with that code.',
  'room-expired': 'That room has expired. Open a new one.',
  'match-not-found': 'There is no finished match at this link.',
  'match-expired': 'This match’s record has expired.',
  'too-many-requests': 'Too many requests from this network. Try again in a minute.',
  'too-many-rooms': 'This network has opened too many rooms. Try again later.',
  'too-many-guesses': 'Too many wrong codes. Try again in a minute.',
  'server-full': 'The server is full. Try again in a few minutes, or play bots meanwhile.',
  unavailable: 'The server is busy. Nothing is lost.',
};

const useTexts = defineTexts('refusals', {
  en,
  ko: {
    'bad-message': '방에서 요청을 읽지 못했어요. 새로고침해 보세요.',
    'bad-options': '그 설정으로는 할 수 없어요.',
    'bad-name': '이름은 1~16자로 지어 주세요.',
    'not-seated': '자리에 앉은 사람만 할 수 있어요.',
    'not-host': '방장만 할 수 있어요.',
    'wrong-stage': '지금은 할 수 없어요.',
    'seat-taken': '빈자리가 아니에요.',
    'seat-count': '그 인원으로는 할 수 없는 게임이에요.',
    'not-ready': '아직 준비하지 않은 사람이 있어요.',
    'no-bots': '봇은 소리 내어 할 수 없어요. 사람을 더 기다려 주세요.',
    'seat-active': '자리를 비웠거나 오래 멈춘 사람만 봇에게 맡길 수 있어요.',
    'bot-is-playing': '지금은 봇이 대신하고 있어요.',
    'no-pauses-left': '일시 정지를 모두 썼어요.',
    'still-away': '다시 연결되기를 기다리는 중이에요.',
    paused: '일시 정지 중이에요.',
    outdated: '이미 다음으로 넘어갔어요.',
    'too-fast': '조금만 천천히요.',
    'storage-failing': '서버가 지금 게임을 저장하지 못하고 있어요.',
    'internal-error': '서버 쪽에서 문제가 생겼어요. 바뀐 것은 없어요.',
    offline: '연결되어 있지 않아요.',
    'room-not-found': '그 코드의 방이 없어요.',
    'room-expired': '기간이 지나 닫힌 방이에요. 새 방을 만들어 주세요.',
    'match-not-found': '이 링크에는 끝난 게임이 없어요.',
    'match-expired': '보관 기간이 지난 기록이에요.',
    'too-many-requests': '이 네트워크에서 요청이 너무 많아요. 1분 뒤에 다시 해 보세요.',
    'too-many-rooms': '이 네트워크에서 방을 너무 많이 만들었어요. 나중에 다시 해 보세요.',
    'too-many-guesses': '틀린 코드를 너무 많이 넣었어요. 1분 뒤에 다시 해 보세요.',
    'server-full': '서버가 가득 찼어요. 몇 분 뒤에 다시 해 보세요. 그동안 봇과 할 수 있어요.',
    unavailable: '서버가 잠시 바빠요. 하던 게임은 그대로 있어요.',
  },
});

/** Words the refusals of rooms and servers. One that it does not know keeps its English. */
export function useRefusalText(): (refusal: Refusal) => string {
  const t = useTexts();
  return useCallback(({ code, message }) => (code in en ? t(code as keyof typeof en) : message), [t]);
}
