import { BRASS, beads, type Drawing, fill, INK, LINEN, line, oval, pair, SHADE, SHEEN } from '../drawing.ts';
import { brows, cheeks, eyes, head, mouth, neck, nose, shoulders, suit } from '../figure.ts';

/** Black bowler and notebook. */
export const lestrade: Drawing = {
  ground: '#9db7c4',
  shapes: [
    neck('#e6c095'),
    suit('#7b6c55', INK),
    head('lean', '#e6c095'),
    pair(fill(INK, 'M31 42h6l-2 9v14l-3-4z')),
    fill(SHADE, 'M32 42h36v6q-18 3-36 0z'),
    fill('#2b292e', 'M29 40c-1-17 8-26 21-26s22 9 21 26z'),
    line(SHEEN, 3, 'M35 29q2-8 10-10'),
    fill('#55505a', 'M29 34h42v6H29z'),
    fill('#2b292e', 'M21 37q7 3 29 2 22 1 29-2 1 9-29 9t-29-9'),
    eyes(-1.8, 1.4),
    brows(INK, 1.6, 'M37 52l9 1.5'),
    nose('long'),
    pair(fill(INK, 'M49.5 70.5q-5-.5-8 2-3 1-4-2 0 6 6 4.5l6-2z')),
    mouth('M47 78h6'),
    fill('#8c2a26', 'M62 88l20-4 5 26-20 4z'),
    fill(LINEN, 'M65.5 92l14-2.8 1.6 8-14 2.8z'),
    line(INK, 0.9, 'M68.5 94l9-1.8M69 97l6-1.2'),
  ],
};

/** Flaxen whiskers, and a pencil behind his ear. */
export const gregson: Drawing = {
  ground: '#2d4674',
  shapes: [
    neck('#f5d3b6'),
    suit('#8c9097', '#a82b2b'),
    line('#d9482f', 3, 'M66 58l17-17'),
    fill(LINEN, 'M82 39.6l5-2.6-2.6 5z'),
    head('square', '#f5d3b6'),
    pair(fill('#e9c55f', 'M50.5 25C40 15 24 26 28 46l3 10h3c0-8 2-12 5-15 6 0 10-3 11.5-7z')),
    pair(line('#b8902f', 1, 'M48 28q-10-3-15 10M47 33q-5 3-10 4')),
    pair(fill('#e9c55f', 'M31 52h4q0 12 8 17 0 9-9 14l-2-3-4 1v-5l-3-2q5-9 6-22')),
    pair(line('#b8902f', 1, 'M33 66q0 6-2 10M37 70l-2 7')),
    eyes(0, 0.6),
    brows('#b8902f', 2.2, 'M37.5 51q4-2.5 8.5-.5'),
    nose('long'),
    mouth('M45 75q5 1.5 10-1'),
    line(SHADE, 1.2, 'M50 80.5v3'),
  ],
};

/** Straw boater, and a stalk of wheat. */
export const baynes: Drawing = {
  ground: '#6f9444',
  shapes: [
    neck('#efb791'),
    suit('#7a4526', LINEN),
    pair(fill('#b9531f', 'M27 42h10v16H27z')),
    head('stout', '#efb791'),
    pair(fill('#b9531f', 'M29 42h8l-3 8-1 11-3-3z')),
    fill(SHADE, 'M30 41h40v6q-20 3-40 0z'),
    fill('#f0d587', 'M29 22q21-5 42 0l1 18H28z'),
    line('#b8902f88', 0.9, 'M30 26q20-4 40 0'),
    fill('#a82b2b', 'M28.5 30q21.5-3 43 0l.5 9H28z'),
    fill('#f0d587', 'M13 41c8-6 66-6 74 0-8 5-66 5-74 0'),
    line('#b8902f', 1, 'M14 41.5c10 4 62 4 72 0'),
    cheeks('#d8483a66'),
    pair(fill(INK, oval(41.5, 57.5, 1.9))),
    pair(line(SHADE, 1.3, 'M37 61.5q4.5-2 9 0')),
    brows('#b9531f', 2.2, 'M37 53q4-3 8.5-1'),
    nose('round'),
    mouth('M42 73.5q8 7 16 0'),
    line(SHADE, 1.3, 'M41 83q9 4 18 0'),
    line('#f7e3a1', 1.3, 'M55 76q12 0 22-8'),
    fill('#f7e3a1', 'M75 70q1-9 13-10-2 10-13 10'),
    pair(fill('#24513f', 'M50 94l-11-5v12z')),
    fill('#17382b', oval(50, 94.5, 2.6)),
  ],
};

/** Peaked cap, black beard and frogged jacket. */
export const bradstreet: Drawing = {
  ground: '#dd9440',
  shapes: [
    neck('#d9a47a'),
    shoulders('#1f2c4a'),
    pair(line(BRASS, 1.6, 'M50 104H33c-6-5-6 5 0 0M50 112H36c-6-5-6 5 0 0')),
    head('square', '#d9a47a'),
    fill('#2e211c', 'M30 46h4c0 14 3 19 8 21h16c5-2 8-7 8-21h4c5 30-4 50-20 53-16-3-25-23-20-53'),
    pair(line(SHEEN, 1, 'M37 78q1 7 5 11M46 84l1 9')),
    pair(fill('#4a362c', 'M50 68c-7-2-12 2-14 8 6 1 12-1 14-4z')),
    line('#d9927a', 1.8, 'M46.5 77h7'),
    fill('#1f2c4a', 'M30 40l-6-15c8-10 44-10 52 0l-6 15z'),
    fill(SHEEN, 'M24 25c8-10 44-10 52 0-12-4-40-4-52 0'),
    fill(INK, 'M28 34h44l-1 8H29z'),
    fill(SHADE, 'M32 44h36v5q-18 4-36 0z'),
    fill('#10101a', 'M27 42h46c-5 9-41 9-46 0'),
    line(BRASS, 1.6, 'M29.5 41h41'),
    fill(BRASS, 'M45 25l5-2 5 2v5q0 4-5 6-5-2-5-6z'),
    eyes(0, 0.8),
    brows('#2e211c', 2.8, 'M37 52.5l9 .8'),
    nose('round'),
  ],
};

/** Constable's helmet and whistle. */
export const hopkins: Drawing = {
  ground: '#ecd9a0',
  shapes: [
    neck('#f3c9a4'),
    shoulders('#2a4380'),
    fill('#1d2f5e', 'M38 84q12 9 24 0l1 10q-13 8-26 0z'),
    beads('#e8ecf0', 1.9, [
      [42, 92],
      [58, 92],
      [50, 103],
      [50, 112],
    ]),
    line('#e8ecf0', 1, 'M50 103q10 10 19-1'),
    line('#e8ecf0', 4.4, 'M69 102l4-9'),
    head('soft', '#f3c9a4'),
    pair(fill('#8a4a22', 'M31 44h8l-4 7-1 8-3-2z')),
    line(INK, 1.5, 'M32 48c-1 22 6 33 18 33s19-11 18-33'),
    fill('#2a4380', 'M29 43c0-22 8-33 21-33s21 11 21 33z'),
    line(SHEEN, 2.6, 'M35 31q1-11 8-15'),
    fill('#e8ecf0', 'M45 11q5-9 10 0z'),
    fill('#1d2f5e', 'M29 39h42l6 9q-12-2-27 2-15-4-27-2z'),
    fill(
      '#e8ecf0',
      'M50 18l2.4 4.8 5-1.7-1.6 5 4.7 2.4-4.7 2.4 1.6 5-5-1.7L50 39l-2.4-4.8-5 1.7 1.6-5-4.7-2.4 4.7-2.4-1.6-5 5 1.7z',
    ),
    fill(BRASS, oval(50, 28.5, 3)),
    cheeks('#e0605a38'),
    beads('#a85c32', 0.6, [
      [38, 65],
      [41, 66.5],
      [38.5, 68],
      [62, 65],
      [59, 66.5],
      [61.5, 68],
    ]),
    eyes(0, -1),
    brows('#8a4a22', 1.4, 'M38 52q4-1.8 7.5-.4'),
    nose('small'),
    mouth('M45 72.5q5 4 10 0'),
  ],
};
