import type { Suspect, SymbolId } from './cards.ts';

interface Name {
  readonly en: string;
  readonly ko: string;
}

export const SUSPECT_NAMES: Readonly<Record<Suspect, Name>> = {
  moran: { en: 'Sebastian Moran', ko: '세바스찬 모런' },
  adler: { en: 'Irene Adler', ko: '아이린 애들러' },
  lestrade: { en: 'Inspector Lestrade', ko: '레스트레이드 경감' },
  gregson: { en: 'Inspector Gregson', ko: '그렉슨 경감' },
  baynes: { en: 'Inspector Baynes', ko: '베인즈 경감' },
  bradstreet: { en: 'Inspector Bradstreet', ko: '브래드스트리트 경감' },
  hopkins: { en: 'Inspector Hopkins', ko: '홉킨스 경감' },
  sherlock: { en: 'Sherlock Holmes', ko: '셜록 홈즈' },
  watson: { en: 'John Watson', ko: '존 왓슨' },
  mycroft: { en: 'Mycroft Holmes', ko: '마이크로프트 홈즈' },
  hudson: { en: 'Mrs. Hudson', ko: '허드슨 부인' },
  morstan: { en: 'Mary Morstan', ko: '메리 모스턴' },
  moriarty: { en: 'James Moriarty', ko: '제임스 모리어티' },
};

export const SYMBOL_NAMES: Readonly<Record<SymbolId, Name>> = {
  pipe: { en: 'pipe', ko: '파이프' },
  bulb: { en: 'bulb', ko: '전구' },
  fist: { en: 'fist', ko: '주먹' },
  badge: { en: 'badge', ko: '배지' },
  book: { en: 'book', ko: '책' },
  necklace: { en: 'necklace', ko: '목걸이' },
  eye: { en: 'eye', ko: '눈' },
  skull: { en: 'skull', ko: '해골' },
};
