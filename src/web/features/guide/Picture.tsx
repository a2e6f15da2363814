// A picture is drawn on a canvas of 40 by 30 em, whose font size is set so that it fills its box.

import { type CSSProperties, type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Seat } from '../../../core/game.ts';
import { SeatFace } from '../../player/Face.tsx';
import { classes } from '../../ui/classes.ts';
import { FittedName } from '../../ui/Name.tsx';
import styles from './Picture.module.css';

const SIZE = { width: 40, height: 30 };

/** It is for the eye alone: the caption says all that it shows. */
export function Picture({ children }: { readonly children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const resize = () =>
      element.style.setProperty(
        '--em',
        `${Math.min(element.clientWidth / SIZE.width, element.clientHeight / SIZE.height)}px`,
      );
    resize();
    const watcher = new ResizeObserver(resize);
    watcher.observe(element);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={box} className={styles.box} aria-hidden inert data-picture>
      <div className={styles.canvas}>{children}</div>
    </div>
  );
}

/** A point of the canvas, in em from its top left corner. */
export type Point = readonly [x: number, y: number];

export interface Placing {
  /** In degrees. */
  readonly turn?: number;
  /** In seconds: how long into the step it appears or moves. */
  readonly delay?: number;
  /** Where it comes from, if it is new. */
  readonly from?: Point;
  /** In em. It also sets `--card-width`. */
  readonly width?: number;
  readonly isDim?: boolean;
  readonly isRinged?: boolean;
}

/** Puts the middle of something at a point. */
export function place(key: string, [x, y]: Point, content: ReactNode, placing: Placing = {}): ReactElement {
  const { turn = 0, delay = 0, from = [x, y], width, isDim, isRinged } = placing;
  const style = {
    // In em, a change of the picture's size would set everything gliding.
    left: `${(100 * x) / SIZE.width}%`,
    top: `${(100 * y) / SIZE.height}%`,
    '--turn': `${turn}deg`,
    '--delay': `${delay}s`,
    '--from-x': `${from[0] - x}em`,
    '--from-y': `${from[1] - y}em`,
    ...(width && { width: `${width}em`, '--card-width': `calc(var(--em) * ${width})` }),
  } as CSSProperties;
  return (
    <div
      key={key}
      className={classes(styles.placed, isDim && styles.dim, isRinged && styles.ringed)}
      style={style}
    >
      {content}
    </div>
  );
}

export const MIDDLE: Point = [SIZE.width / 2, SIZE.height / 2];

/** A point on the way from the middle to a seat. Seat 0 is at the bottom, and the others follow clockwise. */
export function towards(seat: Seat, players: number, share = 1): Point {
  const angle = (seat / players) * 2 * Math.PI;
  return [MIDDLE[0] - Math.sin(angle) * 16.5 * share, MIDDLE[1] + Math.cos(angle) * 11.8 * share];
}

export const beside = ([x, y]: Point, right: number, down: number): Point => [x + right, y + down];

export function Person({ seat, name }: { readonly seat: Seat; readonly name: string }) {
  return (
    <span className={styles.person}>
      <SeatFace seat={seat} />
      <b>
        <FittedName>{name}</FittedName>
      </b>
    </span>
  );
}

/** Everyone round the table. `lit` is whose turn it is. */
export const placePeople = (names: readonly string[], lit: Seat | null = null, dim: readonly Seat[] = []) =>
  names.map((name, seat) =>
    place(
      `seat ${seat}`,
      towards(seat, names.length),
      <span className={classes(seat === lit && styles.lit)}>
        <Person seat={seat} name={name} />
      </span>,
      {
        width: 6.6,
        isDim: dim.includes(seat),
      },
    ),
  );

export function Bubble({ children, isAlarm }: { readonly children: ReactNode; readonly isAlarm?: boolean }) {
  return <span className={classes(styles.bubble, isAlarm && styles.alarm)}>{children}</span>;
}

export function Label({ children }: { readonly children: ReactNode }) {
  return <span className={styles.label}>{children}</span>;
}

/** An icon, large. */
export function Sign({ children }: { readonly children: ReactNode }) {
  return <span className={styles.sign}>{children}</span>;
}

/** Where a seat's words go: beside its face, on the side that has room. */
export function mouthOf(seat: Seat, players: number): Point {
  const at = towards(seat, players);
  const isAtSide = Math.abs(at[0] - MIDDLE[0]) > 8;
  return isAtSide ? beside(at, at[0] < MIDDLE[0] ? 3 : -3, -5) : beside(at, 8, -0.6);
}
