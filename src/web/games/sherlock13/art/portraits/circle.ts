import { BRASS, beads, type Drawing, fill, INK, LINEN, line, oval, pair, SHADE, SHEEN } from '../drawing.ts';
import { brows, cheeks, eyes, head, lashes, lips, mouth, neck, nose, shoulders, suit } from '../figure.ts';

/** Pith helmet, scar and rifle. */
export const moran: Drawing = {
  ground: '#55562f',
  shapes: [
    line('#5b3118', 6, 'M75 104l5-26'),
    line('#c2c6c8', 3, 'M79 84l7-38'),
    neck('#d9a274'),
    shoulders('#b5302a'),
    fill(INK, 'M38 84q12 9 24 0l1 10q-13 8-26 0z'),
    line(LINEN, 6, 'M72 97l-34 26'),
    pair(line(BRASS, 4, 'M18 100l13-5')),
    head('square', '#d9a274'),
    fill(SHADE, 'M31 44h38v7H31z'),
    fill('#efe3c2', 'M28 40c0-17 9-26 22-26s22 9 22 26l11 12c-12-2-20-6-33-4-13-2-21 2-33 4z'),
    fill('#efe3c2', oval(50, 14, 4, 2.6)),
    fill(SHADE, 'M56 15c10 3 16 11 16 25l11 12-17-4c1-14-2-25-10-33'),
    fill('#b79b62', 'M28.5 34q21.5-4 43 0l.5 6q-22-3-44 0z'),
    eyes(0, 2),
    brows('#d9d6cd', 2.6, 'M36.5 52l10 2.6'),
    line('#9c3f30', 1.3, 'M63 60l-2 9M60.5 63l4 1'),
    nose('long'),
    pair(fill('#eceae2', 'M50 70c-7-3-10 3-15 3q-4 0-6-4c-1 13 15 13 21 5z')),
    mouth('M47 79.5h6'),
  ],
};

/** Brown homburg, moustache and stethoscope. */
export const watson: Drawing = {
  ground: '#58a3a3',
  shapes: [
    neck('#efc29c'),
    suit('#54452f', '#24513f'),
    line(INK, 2.2, 'M37 90q-9 12-3 22M63 90q8 6 6 14'),
    fill('#dfe4e6', oval(68.5, 105, 5)),
    fill('#8b9498', oval(68.5, 105, 2.4)),
    head('square', '#efc29c'),
    pair(fill('#7b4a24', 'M30 42h7l-2 9v11l-4-3z')),
    fill(SHADE, 'M31 42h38v6q-19 3-38 0z'),
    fill('#8a5a30', 'M29 40l4-19q7-7 17-2 10-5 17 2l4 19z'),
    line(SHADE, 2, 'M50 20v7'),
    fill('#3a2515', 'M30.5 32h39l1.5 8H29z'),
    fill('#74481f', 'M17 36q10 4 33 3 23 1 33-3-1 10-33 10T17 36'),
    eyes(),
    brows('#7b4a24', 2.1, 'M37 52q4-2.4 9-.8'),
    nose('round'),
    fill('#7b4a24', 'M50 69.5c-7-2-12 2-13 8q8 1 13-2.5 5 3.5 13 2.5c-1-6-6-10-13-8'),
    mouth('M46.5 79q3.5 1.4 7 0'),
  ],
};

/** Bald, with a monocle. */
export const mycroft: Drawing = {
  ground: '#5f4785',
  shapes: [
    neck('#f0c8a8'),
    suit('#26242b', '#c99a35'),
    pair(fill('#c9c7c6', 'M35 36c-10 2-13 14-9 22l9 2z')),
    head('stout', '#f0c8a8'),
    fill('#f0c8a8', 'M30.5 45c0-30 39-30 39 0z'),
    fill('#7a30141c', 'M50 22.5c10 0 19.5 7.5 19.5 22.5h-8q-1-16-11.5-22.5'),
    line('#ffffff70', 2.4, 'M38 33q3-5 9-6'),
    pair(fill('#c9c7c6', 'M31 40q5 7 3 24l-5-4z')),
    line(SHADE, 1.1, 'M41 41q9-2 18 0M42 45q8-1.5 16 0'),
    eyes(0, 2),
    line('#8e8b88', 2.6, 'M36.5 53l9-.5M54.5 50q5-4 10-.5'),
    fill('#ffffff40', oval(58.5, 58, 6.6)),
    line('#a87a1c', 1.8, oval(58.5, 58, 6.6)),
    line(BRASS, 1, 'M65 60c12 14 12 30 2 42'),
    nose('long'),
    mouth('M44 76q6-2 12 0'),
    line(SHADE, 1.3, 'M39 82q11 6 22 0M41 70q-3 3-2 7M59 70q3 3 2 7'),
    fill(LINEN, 'M20 108l5-6 3 4 3-2v5z'),
  ],
};

/** Mob cap, spectacles and a cup of tea. */
export const hudson: Drawing = {
  ground: '#b8653f',
  shapes: [
    neck('#f3cdb0'),
    shoulders('#4b3a5e'),
    pair(fill(LINEN, 'M40 84l10 8c-2 9-14 11-19 1z')),
    fill(BRASS, oval(50, 95, 3.2, 4)),
    fill('#e9dfc8', oval(50, 33, 26, 19)),
    line(SHADE, 1, 'M50 16v10M38 19l3 9M62 19l-3 9'),
    beads('#b9b6b6', 7, [
      [31, 53],
      [69, 53],
    ]),
    head('soft', '#f3cdb0'),
    pair(fill('#c9c7c6', 'M50.5 35H32l-2 22q16-4 20.5-15z')),
    beads('#fffdf5', 5.6, [
      [25, 50],
      [28, 42],
      [34, 36],
      [42, 33],
      [50, 32],
      [58, 33],
      [66, 36],
      [72, 42],
      [75, 50],
    ]),
    line('#7c9cc9', 2.6, 'M24 40c8-18 44-18 52 0'),
    cheeks('#e0605a55'),
    pair(fill('#ffffff55', oval(41.5, 59, 6))),
    pair(fill(INK, oval(41.5, 58.6, 1.8))),
    pair(line('#6b4a1c', 1.3, `${oval(41.5, 59, 6)}M47.5 58l2.5-1`)),
    nose('small'),
    mouth('M44.5 73q5.5 4.6 11 0'),
    line('#fffdf5', 2, 'M79 95c8-2 6 8-2 7'),
    fill('#fffdf5', 'M60 92h20c0 9-4 12-7 13h9q-2 3-12 3t-12-3h9c-3-1-7-4-7-13'),
    line('#4f78b8', 1.8, 'M61.5 96h17'),
    line('#fbf4e2b0', 1.5, 'M69 89c-3-4 3-5 1-9M75 89c-3-4 3-5 1-9'),
  ],
};

/** Blue bonnet and a sealed letter. */
export const morstan: Drawing = {
  ground: '#c4dcc0',
  shapes: [
    neck('#f8dcc2'),
    shoulders('#e8e2ee'),
    fill('#3f6fae', 'M50 15c21 0 32 17 31 35S68 80 50 86C32 80 20 68 19 50s10-35 31-35'),
    fill('#2a4c80', oval(50, 52, 26, 30)),
    line(SHEEN, 1.6, 'M24 42c3-14 12-23 26-23'),
    beads('#dcab45', 6, [
      [31, 58],
      [69, 58],
      [32, 68],
      [68, 68],
    ]),
    head('soft', '#f8dcc2'),
    pair(fill('#ecc463', 'M50.5 27C35 26 26 40 29 62c8-4 18-11 21.5-22z')),
    pair(line('#b8902f', 0.9, 'M47 32q-11 6-14 21')),
    beads('#fffdf5', 3.6, [
      [26, 33],
      [31, 27],
      [24, 40],
    ]),
    beads('#e08a96', 1.5, [
      [26, 33],
      [31, 27],
      [24, 40],
    ]),
    cheeks('#e0605a40'),
    eyes(0, -0.8),
    lashes,
    brows('#b8902f', 1.1, 'M39 51.5q3.5-1.6 6.5-.6'),
    nose('small'),
    lips('#cf6468'),
    pair(fill('#3f6fae', 'M50 87c-16-9-18 11-3 3l-6 14 6-1 3-12z')),
    fill('#2a4c80', oval(50, 88, 2.8)),
    fill('#d9bd85', 'M60 95l22-6 4 15-22 6z'),
    line('#8a6a35', 0.9, 'M60 95l13 5.5L82 89'),
    fill('#b3202f', oval(73, 100, 2.6)),
  ],
};
