import type { Suspect, SymbolId } from './cards.ts';
import { SUSPECT_NAMES, SYMBOL_NAMES } from './names.ts';

/** What the stories, their Korean translations and other programs call the suspects. Files may use any word of these. */
const OTHER_NAMES: Readonly<Record<Suspect, readonly string[]>> = {
  moran: ['Sebastien', '모란', '모랜', '세바스천', '세바스티안', '서배스천', '시배스천'],
  adler: ['아들러', '에들러', '아이린느', '이레네'],
  lestrade: ['G. Lestrade', 'Greg', '레스트레이트', '레스트라드', '레스트라데', '레스트래드'],
  gregson: ['Tobias Gregson', '그레그슨', '그랙슨', '토비아스', '토바이어스'],
  baynes: ['베인스', '베이니스'],
  bradstreet: ['브레드스트리트', '브래드스트릿', '브레드스트릿'],
  hopkins: ['Stanley Hopkins', '홉킨즈', '스탠리'],
  sherlock: ['홈스', '셜럭', '샬록'],
  watson: ['John H. Watson', 'Hamish', '와트슨', '왓손'],
  mycroft: ['홈스', '마이크로포트', '마이크롭트'],
  hudson: ['Martha Hudson', '헛슨', '마사'],
  morstan: ['모스탄', '모스튼', '모스톤', '마리', '매리'],
  moriarty: ['Jim', '모리아티', '모리아르티', '제임즈', '짐'],
};

const POLICE = [
  'Inspector',
  'Insp.',
  'Inspecteur',
  'Detective',
  'Det.',
  'Mr.',
  '경감',
  '경위',
  '경부',
  '형사',
];
const DOCTOR = ['Doctor', 'Dr.', '박사', '닥터'];

/** A title must fit as well as the name: "Mrs. Watson" is not the doctor. */
export const TITLES: Readonly<Record<Suspect, readonly string[]>> = {
  moran: ['Colonel', 'Col.', 'Mr.', '대령'],
  adler: ['Miss', 'Ms.', '양'],
  lestrade: POLICE,
  gregson: POLICE,
  baynes: POLICE,
  bradstreet: POLICE,
  hopkins: POLICE,
  sherlock: ['Detective', 'Mr.', '탐정', '명탐정'],
  watson: [...DOCTOR, 'Mr.', 'MD', '선생', '의사'],
  mycroft: ['Mr.'],
  hudson: ['Mrs.', 'Ms.', 'Madame', 'Mme', '부인', '여사', '미세스'],
  morstan: ['Miss', 'Ms.', '양'],
  moriarty: ['Professor', 'Prof.', ...DOCTOR, 'Mr.', '교수'],
};

export const suspectSpellings = (suspect: Suspect): string[] => [
  ...Object.values(SUSPECT_NAMES[suspect]),
  ...OTHER_NAMES[suspect],
];

/** The cards show pictures with no captions, so people name them as they see them. */
const OTHER_SYMBOL_NAMES: Readonly<Record<SymbolId, readonly string[]>> = {
  pipe: ['smoking pipe', 'tobacco', 'cigarette', '담배', '담뱃대'],
  bulb: ['light bulb', 'lamp', 'ampoule', '전등', '백열전구'],
  fist: ['punch', 'hand', 'poing', '손'],
  badge: ['police badge', 'medal', 'shield', 'crown', 'couronne', '경찰 배지', '뱃지', '훈장', '메달'],
  book: ['notebook', 'journal', 'diary', 'carnet', '수첩', '공책', '노트'],
  necklace: ['jewel', 'gem', 'pendant', 'collier', '보석'],
  eye: ['oeil', 'œil', '눈알', '눈동자'],
  skull: ['crâne', '두개골'],
};

export const symbolSpellings = (symbol: SymbolId): string[] => [
  ...Object.values(SYMBOL_NAMES[symbol]),
  `${symbol}s`,
  ...OTHER_SYMBOL_NAMES[symbol],
];
