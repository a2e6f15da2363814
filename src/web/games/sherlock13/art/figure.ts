import { fill, INK, LINEN, line, oval, pair, SHADE, type Shape } from './drawing.ts';

/** The right half of each face, from the crown to the chin. */
const JAWS = {
  lean: 'M50 28c12 0 18 8 18 22 0 9-1 16-4 23-3 7-8 13-14 13',
  square: 'M50 28c13 0 19 8 19 22v18c0 10-9 17-19 17',
  stout: 'M50 27c13 0 20 9 20 23 0 6 4 12 4 20 0 12-11 19-24 19',
  soft: 'M50 29c12 0 18 8 18 22v8c0 13-9 24-18 24',
};

/** Neck, ears and face, lit from the left. */
export function head(jaw: keyof typeof JAWS, skin: string): Shape[] {
  const ear = oval(jaw === 'stout' ? 29 : 31, 59, 3.6, 5.6);
  return [
    ...pair(fill(skin, ear)),
    ...pair(fill(SHADE, ear)),
    line(skin, 1, 'M50 30v52'),
    ...pair(fill(skin, JAWS[jaw])),
    fill('#7a30141c', `${JAWS[jaw]}c9-5 13-17 12-30 0-12-3-22-12-28`),
  ];
}

export const neck = (skin: string): Shape[] => [
  fill(skin, 'M41 76h18v26H41z'),
  fill(SHADE, 'M41 76h18v10q-9 7-18 1z'),
];

export const shoulders = (colour: string): Shape =>
  fill(colour, 'M4 122c1-17 10-23 22-27l14-7 10 9 10-9 14 7c12 4 21 10 22 27z');

/** A shirt front, a tie and lapels. */
export const suit = (coat: string, tie: string): Shape[] => [
  shoulders(coat),
  fill(LINEN, 'M39 85l11 7 11-7 1 10-12 25-12-25z'),
  fill(tie, 'M46.5 92h7l-1.5 5 3 13-5 10-5-10 3-13z'),
  ...pair(line(SHADE, 1, 'M49 92l-5 6-5-6')),
  ...pair(fill('#00000038', 'M39 88l-10 7 3 8 5 1-3 4 14 14h2l-11-26z')),
];

/** `glance` moves the pupils sideways; `lid` lowers the eyelids. */
export function eyes(glance = 0, lid = 0): Shape[] {
  return [41.5, 58.5].flatMap((x) => [
    fill(LINEN, `M${x - 4} 57.5q4 ${lid - 5} 8 0q-4 3.6-8 0`),
    fill(INK, oval(x + glance, 57.2 + lid / 5, 1.9, 2 - lid / 5)),
    line(INK, 1.2, `M${x - 4.2} 57.4q4.2 ${lid - 5} 8.4 0`),
  ]);
}

export const lashes = pair(line(INK, 1.2, 'M38 57l-2.4-1.6'));
export const brows = (colour: string, width: number, path: string): Shape[] =>
  pair(line(colour, width, path));
export const cheeks = (colour: string): Shape[] => pair(fill(colour, oval(38, 67, 4.4, 3.4)));
export const mouth = (path: string): Shape => line('#7d3a2c', 1.4, path);
export const lips = (colour: string): Shape =>
  fill(colour, 'M44.5 73q3.5-3.2 5.5-1.4 2-1.8 5.5 1.4-5.5 6-11 0');

const NOSES = {
  long: 'M51 56l3 12-4 2-3-1.5',
  round: 'M51.5 60c5 6 3 9-1.5 9q-3 0-4-2',
  small: 'M51 62l1.5 4.5-3.5 1',
};

export const nose = (kind: keyof typeof NOSES): Shape => line('#8a452b99', 1.3, NOSES[kind]);
